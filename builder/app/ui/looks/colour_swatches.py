"""Choosing a race's colour with one click."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QColorDialog, QWidget

from builder.app.ui.painting import draw_rounded_rect
from builder.app.ui.theme import colours
from builder.app.ui.widgets import button, row
from builder.packs.edits import RACE_COLOURS


class _Swatch(QAbstractButton):
    """A patch of colour, with a frame while it is the chosen one."""

    def __init__(self, name: str, colour: str) -> None:
        super().__init__()
        self.colour = colour
        self.setCheckable(True)
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setFixedSize(QSize(28, 28))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked() or self.hasFocus():
                edge = theme.accent if self.hasFocus() else theme.text
                draw_rounded_rect(painter, area, theme.hover, edge, 7)
            draw_rounded_rect(painter, area.adjusted(3, 3, -3, -3), self.colour, radius=5)


class ColourSwatches(QWidget):
    """Some colours that no published race has, and a way to any other."""

    changed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._colour = ""
        self._own = _Swatch("Its own colour", "")
        self._swatches = [*(_Swatch(name, colour) for name, colour in RACE_COLOURS.items()), self._own]
        for swatch in self._swatches:
            swatch.clicked.connect(partial(self._pick, swatch))
        other = button("Another…", self._mix, role="quiet", hint="Choose any other colour")
        self.setLayout(row(*self._swatches, other, None, spacing=2))

    def show_value(self, colour: str) -> None:
        self._colour = self._own.colour = colour
        self._own.setVisible(colour not in RACE_COLOURS.values())
        for swatch in self._swatches:
            swatch.setChecked(swatch.colour == colour)
        self._own.update()

    def _pick(self, swatch: _Swatch, _checked: bool = False) -> None:
        self._choose(swatch.colour)

    def _mix(self) -> None:
        colour = QColorDialog.getColor(QColor(self._colour), self, "The race's colour")
        if colour.isValid():
            self._choose(colour.name())

    def _choose(self, colour: str) -> None:
        self.show_value(colour)
        self.changed.emit(colour)
