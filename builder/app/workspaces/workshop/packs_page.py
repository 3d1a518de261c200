"""The packs, the chosen one's entries, the chosen entry's form, and its face.

A shipped box is shown as it is played, and editing anything in it makes a correction.
"""

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from builder.app.ui.entry_list import EntryList
from builder.app.ui.faults_panel import Checks
from builder.app.ui.menus import Menus, pop_under
from builder.app.ui.theme import styled
from builder.app.ui.undo import share_undo, show_text
from builder.app.ui.widgets import button, clear, column, framed, label, row, scrolling
from builder.app.workspaces.workshop.entry_forms import FORMS, EntryForm
from builder.app.workspaces.workshop.entry_preview import WIDTH, EntryPreview
from builder.app.workspaces.workshop.pack_actions import PackActions
from builder.english.components import contents_line
from builder.english.words import counted
from builder.model.catalogue import BOXES, CORE_BOX, standing
from builder.model.components import Disk, Entry, Race, ScenarioCard
from builder.model.pack import SECTIONS, Pack
from builder.model.report import Fault
from builder.packs.checks import check_pack, entry_key
from builder.packs.edits import with_entry

if TYPE_CHECKING:
    from builder.app.workspaces.workshop.workspace import Workshop

KEY = Qt.ItemDataRole.UserRole
BOX_WELCOME = (
    "Choose any disk, card or terrain on the left, and change whatever differs from your copy. "
    "The shipped data stays as it is: your version is kept as a correction, and can be reverted.\n\n"
    "For a race, heroes or cards of your own, start a new pack."
)
PACK_WELCOME = (
    "Add a race, then a hero to lead it and units to follow. Or give an existing race something new.\n\n"
    "Whatever you add can be fielded, printed and played at once."
)


class PacksPage(QWidget):
    def __init__(self, workshop: "Workshop") -> None:
        super().__init__()
        self.workshop, self.bench, self.session = workshop, workshop.bench, workshop.session
        self.pack_id, self.key = CORE_BOX, ""
        self.catalogue = self.bench.catalogue()
        self.entry: Entry | None = None
        self.form: EntryForm[Any] | None = None
        self._form_kind: object = None
        self._form_for: object = None
        self._listed: object = None
        self.do = PackActions(self)
        self.setLayout(row(self._packs_column(), (self._pack_panel(), 1), margin=(10, 8), spacing=10))
        self.bench.changed.connect(self.refresh)
        self.select(CORE_BOX)

    def _packs_column(self) -> QWidget:
        self.pack_list = QListWidget()
        self.pack_list.setAccessibleName("Packs")
        self.pack_list.setSpacing(3)
        self.pack_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.pack_list.currentRowChanged.connect(self._pack_picked)
        self.pack_list.itemChanged.connect(self._pack_switched)
        self.checks = Checks("No faults", 204, 200)
        self.checks.followed.connect(self._follow)
        new = button("New pack", self.do.new_pack, glyph="plus")
        bring = button("Import", self.do.import_packs, glyph="open", hint="Add a pack from a file")
        side = QWidget()
        side.setFixedWidth(204)
        side.setLayout(column(row(new, bring, spacing=4), (self.pack_list, 1), self.checks, spacing=6))
        return side

    def _pack_panel(self) -> Any:
        self.name = styled(QLineEdit(), "title")
        self.name.setAccessibleName("Pack name")
        self.name.setMaxLength(200)
        self.name.textEdited.connect(self._renamed)
        share_undo(self.name)
        self.contents = label(role="muted")
        self.export = button("Export", self.do.export, glyph="export", hint="Save the pack as one file")
        self.delete = button("", self.do.delete_pack, glyph="trash", hint="Remove the pack from the library")
        printing = button("Print and play", self.do.print_pack, glyph="print")
        self.missing = label(wrap=True)
        enter = button("Enter a missing disk", self.do.missing_disk, role="primary")
        self.missing_strip = framed(row((self.missing, 1), enter, margin=(12, 5)), "notice")
        self.entries = EntryList("Search this pack")
        self.entries.picked.connect(lambda entry: self.select(self.pack_id, entry))
        self.add = button("Add…", self._offer_additions, role="primary")
        listing = QWidget()
        listing.setFixedWidth(226)
        listing.setLayout(column(self.add, self.entries, spacing=6))
        self.welcome = label(role="sentence", wrap=True)
        self._form_slot = column()
        self.sheet = scrolling(column(self.welcome, self._form_slot, None, margin=(10, 4)))
        heading = row((self.name, 1), self.contents, printing, self.export, self.delete, spacing=6)
        work = row(listing, (self.sheet, 1), self._face_column(), spacing=4)
        return column(heading, self.missing_strip, (work, 1), spacing=6)

    def _face_column(self) -> QWidget:
        self.preview = EntryPreview()
        self.standing = label(role="muted", wrap=True)
        self.drop = button("", self.do.drop_entry)
        self.field = button("Field it", self.do.field, glyph="army", hint="Start an army with it")
        copy = button("Copy", self.do.copy_entry, glyph="copy", hint="Start a new one from this")
        self.print_one = button("Print", self.do.print_entry, glyph="print", hint="Print this piece alone")
        self.recruiting = [
            button(f"Add a {what}", partial(self.do.new_entry, what), glyph="plus")
            for what in ("hero", "unit")
        ]
        hint = "It lays out a whole game, so it opens in the designer"
        self.special = button("The special scenario card", self.do.open_special, glyph="map", hint=hint)
        buttons = column(
            row(*self.recruiting, spacing=4),
            self.special,
            row(copy, self.print_one, spacing=4),
            row(self.field, self.drop, spacing=4),
            spacing=4,
        )
        self.face = framed(column((scrolling(column(self.preview)), 1), self.standing, buttons, margin=8))
        self.face.setFixedWidth(WIDTH + 30)
        return self.face

    # Showing

    @property
    def pack(self) -> Pack:
        return self.catalogue.packs[self.pack_id]

    @property
    def is_box(self) -> bool:
        return self.pack_id in BOXES

    def shown_entries(self) -> list[Entry]:
        if not self.is_box:
            return self.pack.entries
        everything = (entry for kind in SECTIONS for entry in self.catalogue.section(kind).values())
        return [entry for entry in everything if self.catalogue.box_of(entry) == self.pack_id]

    def select(self, pack_id: str, entry: Entry | None = None) -> None:
        moved = pack_id != self.pack_id
        if moved:
            self.entries.search.clear()
        self.pack_id, self.key = pack_id, entry_key(entry) if entry else ""
        self.refresh()
        if moved or not entry:
            self.check()

    def refresh(self) -> None:
        if self.pack_id not in self.bench.packs:
            self.pack_id, self.key = CORE_BOX, ""
        self.catalogue = catalogue = self.bench.catalogue(self.pack_id)
        self._show_packs()
        show_text(self.name, self.pack.name)
        self.name.setReadOnly(self.is_box)
        entries = self.shown_entries()
        self.contents.setText("" if self.bench.is_on(self.pack_id) else "Switched off")
        for own in (self.export, self.delete):
            own.setVisible(not self.is_box)
        missing = catalogue.missing_disks() if self.pack_id == CORE_BOX else 0
        self.missing.setText(
            f"The box holds {counted(missing, 'disk')} more than the public data lists. "
            "Enter any that you have, or raise a listed disk's copies."
        )
        self.missing_strip.setVisible(missing > 0)
        self.entries.show_entries(entries, catalogue, self.key)
        self.entry = self.entries.current
        self._show_entry()
        if not self.entry:
            holds = f"It holds {contents_line(self.pack)}."
            self.welcome.setText(
                f"{holds}\n\n{BOX_WELCOME if self.is_box else self.pack.note or PACK_WELCOME}"
            )
        self.workshop.state_changed.emit()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def check(self) -> None:
        self.checks.setVisible(not self.is_box and bool(self.pack.entries))
        if not self.is_box:
            self.checks.show_faults(*check_pack(self.pack, self.catalogue))

    def _show_packs(self) -> None:
        packs = [(key, pack.name, self.bench.is_on(key)) for key, pack in self.bench.packs.items()]
        self.pack_list.blockSignals(True)
        if [key for key, *_ in packs] != self._listed:
            self._listed = [key for key, *_ in packs]
            self.pack_list.clear()
            for key, *_ in packs:
                QListWidgetItem(self.pack_list).setData(KEY, key)
        for place, (key, name, on) in enumerate(packs):
            item = self.pack_list.item(place)
            item.setText(name or "Unnamed")
            item.setCheckState(Qt.CheckState.Checked if on or key == CORE_BOX else Qt.CheckState.Unchecked)
            if key == self.pack_id:
                self.pack_list.setCurrentRow(place)
        self.pack_list.blockSignals(False)

    def _show_entry(self) -> None:
        entry, unit = self.entry, self.session.settings.unit
        self.welcome.setVisible(entry is None)
        self.face.setVisible(entry is not None)
        if (wanted := entry and (type(entry), unit)) != self._form_kind:
            self._form_kind = wanted
            self.form = FORMS[type(entry)](self.catalogue, unit) if entry else None
            clear(self._form_slot)
            if self.form:
                self.form.changed.connect(self._edited)
                self.form.tab_after = self.entries.view
                self._form_slot.addWidget(self.form)
        subject, self._form_for = self._form_for, (self.pack_id, self.key)
        if entry is None or self.form is None:
            return
        self.form.catalogue = self.catalogue
        if subject == self._form_for:
            self.form.show_value(entry)
        else:
            self.form.turn_to(entry)
            self.sheet.verticalScrollBar().setValue(0)
        self.preview.show_entry(entry, self.catalogue, unit)
        kind, source = standing(entry), self.catalogue.packs[self.catalogue.sources(entry)[-1]].name
        said = {
            "shipped": "As shipped. Any change is kept as a correction.",
            "corrected": f"A correction, kept in “{source if self.is_box else self.pack.name}”.",
            "added": "Counts as one of its box's own disks.",
        }
        self.standing.setText(said.get(kind, "Home-made."))
        self.drop.setText("Revert" if kind in ("shipped", "corrected") else "Delete")
        self.drop.setEnabled(kind != "shipped" or not self.is_box)
        self.field.setVisible(isinstance(entry, Disk))
        self.special.setVisible(isinstance(entry, ScenarioCard) and self.is_box)
        for each in self.recruiting:
            each.setVisible(isinstance(entry, Race))
        self.print_one.setVisible(not isinstance(entry, Race))

    # Editing

    def _edited(self, entry: Entry) -> None:
        typed = self.form.last_typed if self.form else None
        merge = None if typed is None else (self.pack_id, self.key, typed)
        if self.is_box:
            self.bench.keep(entry, f"correcting {entry.name}", merge)
        else:
            self.bench.change(f"changing {entry.name}", self.pack_id, with_entry(self.pack, entry), merge)

    def _renamed(self, name: str) -> None:
        self.bench.change("renaming the pack", self.pack_id, self.pack.but(name=name), (self.pack_id, "name"))

    def _pack_picked(self, place: int) -> None:
        if place >= 0:
            self.select(self.pack_list.item(place).data(KEY))

    def _pack_switched(self, item: QListWidgetItem) -> None:
        if item.data(KEY) == CORE_BOX:
            self.workshop.say("The core box is always on.")
            self._show_packs()
        else:
            on = item.checkState() == Qt.CheckState.Checked
            self.bench.flush()
            self.session.switch_pack(item.data(KEY), on)

    def _follow(self, fault: Fault) -> None:
        self.select(
            self.pack_id, next((e for e in self.pack.entries if entry_key(e) == fault.place.item), None)
        )

    def _offer_additions(self) -> None:
        pop_under(self.add, self.do.additions())

    def menus(self) -> Menus:
        return self.do.menus()
