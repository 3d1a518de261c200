"""The list in which a list's disks and cards are locked against the search."""

from dataclasses import replace

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from builder.app.ui.check_list import CheckList
from builder.app.ui.theme import styled
from builder.app.workspaces.lab.choices import LabChoices
from builder.lab.optimiser.variations import entry_at, places
from builder.model.report import Place
from builder.packs.pairing import catalogue_for

_FACE = 44
_MIN_WIDTH, _HEIGHT = 250, 52


class LockList(CheckList[Place]):
    """The chosen army's disks and cards, to tick. It is as tall as its tiles need, so never scrolls."""

    def __init__(self, choices: LabChoices) -> None:
        super().__init__("Locked disks and cards")
        styled(self, "bare")
        self.setFlow(self.Flow.LeftToRight)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setWrapping(True)
        self.setIconSize(QSize(_FACE, _FACE))
        self.setVerticalScrollBarPolicy(self.horizontalScrollBarPolicy())
        self._choices = choices
        self.changed.connect(self._on_ticked)
        choices.offers_changed.connect(self._show_army)
        self._show_army()

    def _on_ticked(self) -> None:
        self._choices.set_values(replace(self._choices.values, locked=frozenset(self.ticked())))

    def _show_army(self) -> None:
        army, session = self._choices.army.document, self._choices.session
        pictures = session.pictures_for(catalogue_for(army, session.catalogue))
        held = places(army)
        entries = {place: entry for place in held if (entry := entry_at(place, pictures.catalogue))}
        lines = []
        for place, entry in entries.items():
            where = f"{place.section} card" if place.regiment is None else f"regiment {place.regiment + 1}"
            copies = f", {held[place]} copies" if held[place] > 1 else ""
            lines.append((f"{entry.name}\n{where.capitalize()}{copies}", place))
        self.set_items(lines)
        for number, entry in enumerate(entries.values()):
            self.item(number).setIcon(QIcon(pictures.face(entry, _FACE, _FACE, self.devicePixelRatioF())))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        across = max(1, self.width() // _MIN_WIDTH)
        tile = QSize((self.width() - 4) // across, _HEIGHT)
        for number in range(self.count()):
            self.item(number).setSizeHint(tile)
        self.setGridSize(tile)
        self.setFixedHeight(_HEIGHT * -(-self.count() // across) + 4)
