"""The panel beside the field, which shows the tool's cards, disks and buttons, and the odds."""

from itertools import pairwise

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QFrame, QWidget

from builder.app.ui.field.frame_budget import Rationing
from builder.app.ui.pictures import Pictures
from builder.app.ui.theme import styled
from builder.app.ui.widgets import column, scrolling
from builder.app.workspaces.table.panels.controls import TileButton
from builder.app.workspaces.table.panels.tool_layout import Sheet
from builder.app.workspaces.table.tools.base import Heading, Offer, Part

WIDTH = 330


class Panel(QFrame):
    tile_pointed = Signal(object)
    tile_dropped = Signal(object, QPointF)
    offer_pointed = Signal(object)
    left = Signal(bool)  # the keys should go back to the field; whether a key brought that about

    def __init__(self, pictures: Pictures, comes_after: QWidget) -> None:
        """`comes_after` is the widget from which Tab enters it."""
        super().__init__()
        self.pictures, self.comes_after = pictures, comes_after
        styled(self, "panel")
        self.setFixedWidth(WIDTH)
        self._parts, self._odds, self._closing = Sheet(self), Sheet(self), Sheet(self)
        self._scroll = scrolling(column(self._parts, self._odds, None))
        whole = column((self._scroll, 1), self._closing)
        # The scroll bar takes the place of the margin on the right.
        whole.setContentsMargins(13, 10, 2, 10)
        self.setLayout(whole)
        self._opening: object = None
        # A new hand of cards takes longer than a frame.
        self.rationing = Rationing(self._parts)

    @property
    def controls(self) -> list[QWidget]:
        return [*self._parts.controls, *self._closing.controls]

    def show_parts(self, parts: list[Part], closing: list[Offer]) -> None:
        """`closing` goes in pairs, with any odd one on top, so that the last row keeps its place."""
        focused = QApplication.focusWidget()
        name = focused.accessibleName() if focused and focused in self.controls else None
        if name is not None:
            # Or Qt would hand the focus on, from each control that is hidden or disabled to the next.
            self.setFocus()
        opening = [part for part in parts if isinstance(part, str | Heading)][:1]
        if opening != self._opening:
            self._opening = opening
            self._scroll.verticalScrollBar().setValue(0)
        self._parts.show_parts(parts)
        odd = len(closing) % 2
        self._closing.show_parts([closing[:odd], *(closing[n : n + 2] for n in range(odd, len(closing), 2))])
        self._order_tabs()
        if name is not None:
            self._focus_on(name)

    def _order_tabs(self) -> None:
        """Qt passes over a widget that takes no focus, so each grid's one stop is chosen afterwards."""
        for one, after in pairwise([self.comes_after, *self.controls]):
            after.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            QWidget.setTabOrder(one, after)
        for first in self.controls:
            if isinstance(first, TileButton) and first is first.grid[0]:
                max(first.grid, key=lambda button: button.tile.checked).be_the_stop()

    def _focus_on(self, name: str) -> None:
        """The control of that name or, if it has been used up, the nearest one that has not."""
        controls = self.controls
        place = next((n for n, each in enumerate(controls) if each.accessibleName() == name), None)
        usable = [n for n, each in enumerate(controls) if each.isEnabled()]
        if place is None or not usable:
            self.left.emit(True)
        else:
            controls[min(usable, key=lambda n: abs(n - place - 0.1))].setFocus()

    def show_odds(self, title: str, outcomes: list[str], working: list[str]) -> None:
        told = [Heading(title), Heading("\n".join(outcomes), "strong"), Heading("\n".join(working), "small")]
        self._odds.show_parts(told if outcomes else [])

    def reveal(self, control: QWidget) -> None:
        self._scroll.ensureWidgetVisible(control, 0, 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """For the keys that the control with the focus has no use for."""
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QAbstractButton):
            focused.click()
        elif event.key() == Qt.Key.Key_Escape:
            self.left.emit(True)
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._scroll.keyPressEvent(event)
        else:
            super().keyPressEvent(event)
