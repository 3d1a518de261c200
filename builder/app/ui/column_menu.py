"""A menu of many entries, set in columns so that all can be seen at once."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QListWidget, QMenu, QWidget, QWidgetAction

_LONGEST_COLUMN = 9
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
        cell = QSize(min(self.sizeHintForColumn(0) + 16, _WIDEST), self.sizeHintForRow(0) + 8)
        for place in range(self.count()):
            self.item(place).setSizeHint(cell)
        columns = ceil(len(entries) / _LONGEST_COLUMN)
        # Long entries make longer columns before they make the player scroll.
        columns = max(min(columns, _WIDEST // cell.width()), ceil(columns / 2))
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
