"""The heading of the selected pack."""

from PySide6.QtWidgets import QLineEdit

from builder.app.ui.theme import styled
from builder.app.ui.undo import share_undo, show_text
from builder.app.ui.widgets import button, column, framed, label, row
from builder.app.workspaces.workshop.model import WorkshopModel
from builder.app.workspaces.workshop.pack_commands import PackCommands
from builder.app.workspaces.workshop.panels.base import WorkshopPanel
from builder.english.words import counted
from builder.model.catalogue import CORE_BOX


class PackHeader(WorkshopPanel):
    """The pack's name and buttons and, for the core box, how many of its disks are still to be entered."""

    def __init__(self, model: WorkshopModel, commands: PackCommands) -> None:
        super().__init__(model)
        self.name = styled(QLineEdit(), "title")
        self.name.setAccessibleName("Pack name")
        self.name.setMaxLength(200)
        self.name.textEdited.connect(model.rename_pack)
        self.name.editingFinished.connect(model.finish_renaming)
        share_undo(self.name)
        self._status = label(role="muted")
        printing = button("Print and play", commands.print_pack, glyph="print")
        self._own_pack_buttons = (
            button("Export", commands.export_pack, glyph="export", hint="Save the pack as one file"),
            button("", commands.remove_pack, glyph="trash", hint="Remove the pack from the library"),
        )
        self._missing = label(wrap=True)
        enter = button("Enter a missing disk", commands.add_missing_disk, role="primary")
        self._missing_strip = framed(row((self._missing, 1), enter, margin=(12, 5)), "notice")
        heading = row((self.name, 1), self._status, printing, *self._own_pack_buttons, spacing=6)
        self.setLayout(column(heading, self._missing_strip, spacing=6))

    def refresh(self) -> None:
        model = self.model
        show_text(self.name, model.pack.name)
        self.name.setReadOnly(model.is_box)
        self._status.setText("" if model.library.is_on(model.pack_id) else "Switched off")
        for each in self._own_pack_buttons:
            each.setVisible(not model.is_box)
        missing = model.catalogue.missing_disks() if model.pack_id == CORE_BOX else 0
        self._missing.setText(
            f"The box holds {counted(missing, 'disk')} that we know nothing of. "
            "Enter any that you find, or add copies of a disk below."
        )
        self._missing_strip.setVisible(missing > 0)
