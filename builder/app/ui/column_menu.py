"""A menu of many entries, set in columns so that all can be seen at once."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QListWidget, QMenu, QWidget, QWidgetAction

LONGEST_COLUMN = 12
_WIDEST = 900


class _Columns(QListWidget):
    def __init__(self, entries: Sequence[str]) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("QListWidget { border: none; padding: 0; }")
        self.setMouseTracking(True)
        self.setWrapping(True)
        self.addItems(list(entries))
        self.ensurePolished()
        cell = self.sizeHintForIndex(self.model().index(0, 0))
        cell.setWidth(min(self.sizeHintForColumn(0) + 16, _WIDEST))
        for place in range(self.count()):
            self.item(place).setSizeHint(cell)
        columns = ceil(len(entries) / LONGEST_COLUMN)
        width, height = columns * cell.width(), ceil(len(entries) / columns) * cell.height()
        # Qt leaves room for a scroll bar under the columns, unless it is told that there will be none.
        if width > _WIDEST:
            height += self.horizontalScrollBar().sizeHint().height()
        else:
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedSize(min(width, _WIDEST) + 4, height + 4)
        self.itemEntered.connect(self.setCurrentItem)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentItem():
            self.itemClicked.emit(self.currentItem())
        else:
            super().keyPressEvent(event)


def choose_under(button: QWidget, entries: Sequence[str]) -> int | None:
    """The place of the entry that was chosen, if any. Typing goes to the entry that starts so."""
    menu, columns, chosen = QMenu(button.window()), _Columns(entries), list[int]()

    def choose() -> None:
        chosen.append(columns.currentRow())
        menu.close()

    columns.setAccessibleName(button.accessibleName() or "Choices")
    columns.itemClicked.connect(choose)
    holder = QWidgetAction(menu)
    holder.setDefaultWidget(columns)
    menu.addAction(holder)
    columns.setCurrentRow(0)
    columns.setFocus()
    menu.exec(button.mapToGlobal(button.rect().bottomLeft()))
    menu.deleteLater()
    return chosen[0] if chosen else None
