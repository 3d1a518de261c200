"""The board on which a list's disks and cards are locked against the search."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from builder.app.ui.check_list import Ticks
from builder.app.ui.pictures import Pictures
from builder.app.ui.theme import styled
from builder.lab.optimiser.variations import entry_at, places
from builder.model.army import Army
from builder.model.report import Place

_FACE = 44
_LEAST_WIDTH, _HEIGHT = 250, 52


class Locks(Ticks[Place]):
    """As tall as its tiles need, so that it never scrolls by itself."""

    def __init__(self) -> None:
        super().__init__("Locked disks and cards")
        styled(self, "bare")
        self.setFlow(self.Flow.LeftToRight)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setWrapping(True)
        self.setIconSize(QSize(_FACE, _FACE))
        self.setVerticalScrollBarPolicy(self.horizontalScrollBarPolicy())

    def show_army(self, army: Army, pictures: Pictures) -> None:
        held = places(army)
        entries = {place: entry for place in held if (entry := entry_at(place, pictures.catalogue))}
        lines = []
        for place, entry in entries.items():
            where = f"{place.section} card" if place.regiment is None else f"regiment {place.regiment + 1}"
            copies = f", {held[place]} copies" * (held[place] > 1)
            lines.append((f"{entry.name}\n{where.capitalize()}{copies}", place))
        self.offer(lines)
        for number, entry in enumerate(entries.values()):
            self.item(number).setIcon(QIcon(pictures.face(entry, _FACE, _FACE, self.devicePixelRatioF())))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        across = max(1, self.width() // _LEAST_WIDTH)
        tile = QSize((self.width() - 4) // across, _HEIGHT)
        for number in range(self.count()):
            self.item(number).setSizeHint(tile)
        self.setGridSize(tile)
        self.setFixedHeight(_HEIGHT * -(-self.count() // across) + 4)
