"""A list of things to tick."""

from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSizePolicy

from builder.app.ui.widgets import tip

K = TypeVar("K", bound=Hashable)


class CheckList(QListWidget, Generic[K]):
    """A list of lines to tick.

    A click anywhere on a line ticks it. Ticks go by key, so they outlast a change of the lines.
    """

    # Once for each change of the ticks, and not for a change of the lines.
    changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setMinimumHeight(76)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.keys: list[K] = []
        self.itemChanged.connect(self.changed)

    def set_items(self, lines: Iterable[tuple[str, K]]) -> None:
        ticked, scrolled = self.ticked(), self.verticalScrollBar().value()
        self.blockSignals(True)
        self.clear()
        self.keys = []
        for text, key in lines:
            self.keys.append(key)
            QListWidgetItem(text, self).setToolTip(tip(text))
        self._mark(ticked)
        self.blockSignals(False)
        self.verticalScrollBar().setValue(scrolled)

    def ticked(self) -> list[K]:
        return [key for n, key in enumerate(self.keys) if self.item(n).checkState() == Qt.CheckState.Checked]

    def tick(self, keys: Iterable[K]) -> None:
        """These, and no others."""
        self.blockSignals(True)
        self._mark(keys)
        self.blockSignals(False)
        self.changed.emit()

    def _mark(self, keys: Iterable[K]) -> None:
        wanted = set(keys)
        for place, key in enumerate(self.keys):
            self.item(place).setCheckState(
                Qt.CheckState.Checked if key in wanted else Qt.CheckState.Unchecked
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        place = self.indexAt(event.position().toPoint()).row()
        if place >= 0 and event.button() == Qt.MouseButton.LeftButton:
            self.tick({self.keys[place]} ^ set(self.ticked()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
