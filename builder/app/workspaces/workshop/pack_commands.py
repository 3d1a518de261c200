"""The commands on packs and their entries: each asks the player what it must, and then tells the model."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from builder.app.ui import dialogs
from builder.app.ui.dialogs import CANCEL, ask, disposing
from builder.app.ui.entries.entry_list import NewEntryDialog, kind_name
from builder.app.ui.menus import Command, Item
from builder.app.workspaces.workshop.model import WorkshopModel
from builder.english.words import capitalised
from builder.formats.documents import write_document
from builder.library.examples import special_scenario_file
from builder.model.catalogue import shipped_catalogue
from builder.model.components import Disk, Entry
from builder.packs.edits import blanks, can_copy


class _NameAndEntry(NamedTuple):
    """The player's answer to the dialog that starts something new."""

    name: str
    entry: Entry | None


class PackCommands(QObject):
    """The workshop's commands. What needs another tab or the print preview leaves by a signal."""

    pack_added = Signal()
    # With a list of paths; with an army; with a print-and-play selection.
    open_files_requested = Signal(object)
    open_army_requested = Signal(object)
    print_requested = Signal(object)

    def __init__(self, model: WorkshopModel, dialog_parent: QWidget) -> None:
        super().__init__(dialog_parent)
        self._model, self._parent = model, dialog_parent

    def _ask(self, title: str, entries: Sequence[Entry] = (), name: str | None = "") -> _NameAndEntry | None:
        with disposing(
            NewEntryDialog(self._parent, title, self._model.catalogue, entries, name=name)
        ) as dialog:
            return (
                _NameAndEntry(dialog.name.text().strip(), dialog.entries.current) if dialog.exec() else None
            )

    # Packs

    def new_pack(self) -> None:
        if answer := self._ask("New pack"):
            self._model.add_pack(answer.name)
            self.pack_added.emit()

    def import_packs(self) -> None:
        self._model.library.save()
        self.open_files_requested.emit(dialogs.choose_files(self._parent, "Import packs", (".pack.json",)))

    def export_pack(self) -> None:
        pack, catalogue = self._model.pack, self._model.session.catalogue
        path = dialogs.choose_save_path(self._parent, "Export the pack", pack.name, {".pack.json": "Pack"})
        if path and dialogs.try_to_write(self._parent, path, lambda: write_document(path, pack, catalogue)):
            self._model.message.emit(f"Exported {path}")

    def remove_pack(self) -> None:
        question = f"Remove “{self._model.pack.name}” from your library?"
        detail = "Armies that use it will say what they lack. To set it aside for a while, switch it off."
        if ask(self._parent, question, detail, "Remove", CANCEL) != CANCEL:
            self._model.remove_pack()

    def print_pack(self) -> None:
        from builder.printing.print_and_play import pack_selection

        model = self._model
        whole = pack_selection(model.pack.holding(model.entries))
        # Whoever adds a pack to their box has tokens and a ruler already.
        self.print_requested.emit(replace(whole, tokens=model.is_box, ruler=model.is_box))

    # Entries

    def new_entry(self, kind: str) -> None:
        section = self._model.catalogue.section(type(blanks("any")[kind]))
        if answer := self._ask(
            f"New {kind}", [e for e in section.values() if kind_name(e) == kind and can_copy(e)]
        ):
            self._model.new_entry(kind, *answer)

    def copy_entry(self) -> None:
        entry = self._model.entry
        if (
            entry
            and can_copy(entry)
            and (answer := self._ask(f"Copy the {kind_name(entry)}", name=f"{entry.name[:190]} II"))
        ):
            self._model.copy_entry(entry, answer.name)

    def start_correction(self) -> None:
        shipped = [entry for box in shipped_catalogue().packs.values() for entry in box.entries]
        if (answer := self._ask("What needs correcting?", shipped, None)) and answer.entry:
            self._model.start_correction(answer.entry)

    def add_missing_disk(self) -> None:
        if answer := self._ask("Enter a missing disk", self._model.core_disks()):
            self._model.add_missing_disk(*answer)

    def print_entry(self) -> None:
        from builder.printing.print_and_play import piece_selection

        if entry := self._model.entry:
            self.print_requested.emit(piece_selection(entry))

    def open_special_scenario(self) -> None:
        self.open_files_requested.emit([special_scenario_file()])

    def field_disk(self) -> None:
        if isinstance(disk := self._model.entry, Disk):
            self.open_army_requested.emit(self._model.start_army(disk))

    def add_menu(self) -> list[Item]:
        """The menu of everything that can be added to a pack."""
        return [
            *(Command(f"{capitalised(kind)}…", partial(self.new_entry, kind)) for kind in blanks("any")),
            None,
            Command("Correction to a box’s disk or card…", self.start_correction),
            Command("Missing core disk…", self.add_missing_disk),
        ]
