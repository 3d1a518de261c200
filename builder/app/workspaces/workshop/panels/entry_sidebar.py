"""The picture of the selected entry, and what can be done with it."""

from functools import partial

from builder.app.ui.entries.entry_preview import WIDTH, EntryPreview
from builder.app.ui.widgets import button, column, framed, label, row, scrolling
from builder.app.workspaces.workshop.model import WorkshopModel
from builder.app.workspaces.workshop.pack_commands import PackCommands
from builder.app.workspaces.workshop.panels.base import WorkshopPanel
from builder.english.components import origin_label
from builder.model.catalogue import is_as_shipped, standing
from builder.model.components import Disk, KeywordDefinition, Race, ScenarioCard
from builder.packs.edits import can_copy


class EntrySidebar(WorkshopPanel):
    """The selected entry's preview, where it is kept, and its buttons."""

    def __init__(self, model: WorkshopModel, commands: PackCommands) -> None:
        super().__init__(model)
        self.preview = EntryPreview()
        self._standing = label(role="muted", wrap=True)
        self._remove = button("", model.remove_entry)
        self._field = button("Field it", commands.field_disk, glyph="army", hint="Start an army with it")
        self._copy = button("Copy", commands.copy_entry, glyph="copy", hint="Start a new one from this")
        self._print = button("Print", commands.print_entry, glyph="print", hint="Print this piece alone")
        self._recruit = [
            button(f"Add a {kind}", partial(commands.new_entry, kind), glyph="plus")
            for kind in ("hero", "unit")
        ]
        hint = "It lays out a whole game, so it opens in the designer"
        self._special = button(
            "The special scenario card", commands.open_special_scenario, glyph="map", hint=hint
        )
        hint = "It then counts as the real thing, and not as our guess or as home-made"
        self._confirm = button("It matches my box", model.confirm_entry, glyph="check", hint=hint)
        buttons = column(
            self._confirm,
            row(*self._recruit, spacing=4),
            self._special,
            row(self._copy, self._print, spacing=4),
            row(self._field, self._remove, spacing=4),
            spacing=4,
        )
        content = column((scrolling(column(self.preview)), 1), self._standing, buttons, margin=8)
        self.setLayout(column(framed(content)))
        self.setFixedWidth(WIDTH + 30)

    def refresh(self) -> None:
        model, catalogue = self.model, self.model.catalogue
        if (entry := model.entry) is None:
            return
        self.preview.show_entry(entry, catalogue, model.session.settings.unit)
        kind = standing(entry)
        kept_in = catalogue.packs[catalogue.sources(entry)[-1]] if model.is_box else model.pack
        words = {
            "shipped": "Built in. Any change is kept as a correction.",
            "corrected": f"A correction, kept in “{kept_in.name}”.",
            "added": "Counts as one of its box's own disks.",
        }
        if kind == "shipped" and not is_as_shipped(entry):
            words[kind] = f"It plays as usual. Its new look is kept in “{kept_in.name}”."
        checked = f"Checked against your box, and kept in “{kept_in.name}”."
        self._standing.setText(checked if entry.is_checked else words.get(kind, "Home-made."))
        self._confirm.setVisible(model.is_box and bool(origin_label(entry)))
        self._remove.setText("Revert" if kind in ("shipped", "corrected") else "Delete")
        self._remove.setEnabled(not is_as_shipped(entry) or not model.is_box)
        self._field.setVisible(isinstance(entry, Disk))
        self._special.setVisible(isinstance(entry, ScenarioCard) and model.is_box)
        for each in self._recruit:
            each.setVisible(isinstance(entry, Race))
        self._print.setVisible(not isinstance(entry, Race | KeywordDefinition))
        self._copy.setVisible(can_copy(entry))
