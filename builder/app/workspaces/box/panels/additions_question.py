"""The body of a step that asks for the disks or keywords that we lack."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QStackedWidget, QWidget

from builder.app.ui.forms.controls import configure_input
from builder.app.ui.number_fields import IntegerBox
from builder.app.ui.widgets import button, clear, column, framed, label, row, scrolling
from builder.app.workspaces.box.model import BoxModel
from builder.app.workspaces.box.panels.entry_question import EntryQuestion
from builder.english.components import KIND_NAMES
from builder.model.catalogue import CORE_BOX
from builder.model.components import Disk, Entry

_FACE = 36
_KEYWORD_COLUMNS = 4


class AdditionsQuestion(QWidget):
    """What we list, to compare with the box, and a form for each thing that the owner adds."""

    def __init__(self, model: BoxModel, kind: type[Entry]) -> None:
        super().__init__()
        self._model, self._kind = model, kind
        self.copies: dict[str, IntegerBox] = {}
        self.editor = EntryQuestion(model, kind)
        self._tally = label(role="sentence")
        self._added = row(spacing=4)
        self._shown_added: object = None
        self._list = button("Back to the list", partial(model.open_new_entry, None))
        self._remove = button("", model.remove_new_entry, glyph="trash", hint="Remove this one")
        add = button(f"Enter a {KIND_NAMES[kind]} that is not listed", self._add, glyph="plus")
        self._pages = QStackedWidget()
        self._pages.addWidget(scrolling(column(self._disks() if kind is Disk else self._keywords(), None)))
        self._pages.addWidget(self.editor)
        top = row(self._tally, self._added, None, self._remove, self._list, add, spacing=6)
        self.setLayout(column(top, (self._pages, 1)))

    def _disks(self) -> QLayout:
        catalogue = self._model.catalogue
        pictures = self._model.session.pictures_for(catalogue)
        races: dict[str, list[QLayout]] = {}
        for disk in (each for each in catalogue.disks.values() if catalogue.box_of(each) == CORE_BOX):
            face = QLabel()
            face.setPixmap(pictures.face(disk, _FACE, _FACE, self.devicePixelRatioF()))
            copies = self.copies[disk.id] = configure_input(IntegerBox(), f"Copies of {disk.name}")
            copies.setRange(0, 99)
            copies.setFixedWidth(52)
            copies.valueChanged.connect(partial(self._set_copies, disk))
            races.setdefault(disk.race, []).append(
                row(face, (label(disk.name, wrap=True), 1), copies, spacing=6)
            )
        grid = QGridLayout()
        for place, (race, lines) in enumerate(races.items()):
            heading = label(catalogue.races[race].name if race in catalogue.races else race, "heading")
            grid.addWidget(framed(column(heading, *lines, None, margin=8, spacing=3)), *divmod(place, 4))
            grid.setColumnStretch(place % 4, 1)
        return grid

    def _keywords(self) -> QWidget:
        names = sorted(keyword.name for keyword in self._model.catalogue.keywords.values())
        depth = -(-len(names) // _KEYWORD_COLUMNS)
        columns = (names[first : first + depth] for first in range(0, len(names), depth))
        return framed(row(*((column(*map(label, each), None), 1) for each in columns), margin=14))

    def _set_copies(self, disk: Disk, copies: int) -> None:
        self._model.set_entry(disk.but(copies=copies))

    def _add(self) -> None:
        self._model.add_entry()
        self.editor.focus_name()

    def refresh(self) -> None:
        model, catalogue = self._model, self._model.draft_catalogue
        is_editing = model.entry is not None
        self._pages.setCurrentIndex(int(is_editing))
        self._list.setVisible(is_editing)
        self._remove.setVisible(is_editing)
        self.editor.refresh()
        if self._kind is Disk:
            size = catalogue.packs[CORE_BOX].disks_in_box
            self._tally.setText(f"{catalogue.disks_listed(CORE_BOX)} of the box’s {size} disks are listed.")
        for key, box in self.copies.items():
            with QSignalBlocker(box):
                box.setValue(catalogue.disks[key].copies if key in catalogue.disks else 0)
        added = [entry for entry in model.draft.entries if not model.catalogue.version_of(entry)]
        if (shown := [(entry.id, entry.name) for entry in added]) != self._shown_added:
            self._shown_added = shown
            clear(self._added)
            for entry in added:
                chip = button(entry.name[:20] or "Unnamed", partial(model.open_new_entry, entry), role="chip")
                self._added.addWidget(chip)
