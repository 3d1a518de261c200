"""The rows of a form, which keep the widgets that a new build still wants.

Making a widget costs a hundred times more than updating one, and most edits change few rows.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from itertools import pairwise
from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLayout, QWidget
from shiboken6 import isValid

from builder.app.ui.widgets import Part, column, label, row

W = TypeVar("W", bound=QWidget)
LABEL_WIDTH = 92


def holder(layout: QLayout) -> QWidget:
    made = QWidget()
    made.setLayout(layout)
    return made


def _controls(layout: QLayout) -> Iterator[QWidget]:
    """What Tab stops at, in reading order."""
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        widget = item.widget()
        if widget and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget
        elif inner := (widget or item).layout():
            yield from _controls(inner)


class FormRows(QWidget):
    """The rows of a form.

    Add the rows between `begin` and `finish`. A row is kept if it has the same words and widgets.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._column = column(spacing=6)
        self.setLayout(self._column)
        self._widgets: dict[Hashable, Any] = {}
        self._shown: list[QWidget] = []
        self.begin()

    def begin(self) -> None:
        self._spare, self._widgets = self._widgets, {}
        self._asked: Counter[Hashable] = Counter()
        self._wanted: list[QWidget] = []
        self._titles: list[QLabel] = []

    def reuse(self, key: Hashable, make: Callable[[], W]) -> W:
        """The last build's widget for this key, or a new one. The key must hold all that `make` fixes."""
        self._asked[key] += 1
        key = (key, self._asked[key])
        old = self._spare.get(key)
        # One that was left out of every row has gone with its old row.
        widget: W = old if old is not None and isValid(old) else make()
        self._widgets[key] = widget
        return widget

    def add_row(self, title: str, *parts: Part | str) -> None:
        words = self.reuse(("title", title), lambda: label(title, "muted"))
        self._titles.append(words)

        def make() -> QWidget:
            controls = row(*(label(part) if isinstance(part, str) else part for part in parts), spacing=6)
            return holder(row(words, (controls, 1), spacing=6))

        self._wanted.append(self.reuse((words, parts), make))

    def add_wide_row(self, widget: QWidget) -> None:
        self._wanted.append(self.reuse(widget, lambda: holder(column(widget))))

    def add_heading(self, title: str, *buttons: QWidget) -> None:
        def make() -> QWidget:
            made = holder(row(label(title, "heading"), None, *buttons))
            made.setContentsMargins(0, 8, 0, 0)
            return made

        self._wanted.append(self.reuse(("heading", title, buttons), make))

    def finish(self) -> list[QWidget]:
        """Shows the rows in order. It gives the old ones, to discard once the focus has left them."""
        gone = [each for each in self._shown if each not in self._wanted]
        for each in gone:
            self._column.removeWidget(each)
        for place, each in enumerate(self._wanted):
            if self._column.indexOf(each) != place:
                self._column.removeWidget(each)
                self._column.insertWidget(place, each)
                each.show()
        width = max([LABEL_WIDTH, *(title.sizeHint().width() for title in self._titles)])
        for title in self._titles:
            title.setFixedWidth(width)
        self._shown, self._spare = self._wanted, {}
        return gone

    def order_tabs(self, after: QWidget | None) -> None:
        """Qt puts a new widget last in the whole window's order."""
        for first, second in pairwise(filter(None, (after, *_controls(self._column)))):
            QWidget.setTabOrder(first, second)
