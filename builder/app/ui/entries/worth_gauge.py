"""A picture of a disk's worth beside its cost."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from builder.app.ui.painting import draw_rounded_rect, draw_text
from builder.app.ui.theme import colours, font
from builder.app.ui.widgets import tip
from builder.lab.worth.figures import AS_BOTS_PLAY, Worth, points_text

_HEIGHT = 50
_MARGIN = 6


def verdict_colour(worth: Worth) -> str:
    theme = colours()
    return {"bargain": theme.good, "fair": theme.muted, "dear": theme.warning}[worth.verdict]


def _par(worth: Worth) -> float:
    """What it would be worth if it were an even choice."""
    return worth.value - worth.bargain


class WorthGauge(QWidget):
    """A line of points, with a dot in a band for the worth and its likely range, and a post for the cost.

    A bargain is good news to a recruiter. To a disk's maker, who `wants_fair`, it is as wrong as a dear one.
    """

    def __init__(self, *, wants_fair: bool = False) -> None:
        super().__init__()
        self._wants_fair = wants_fair
        self.worth: Worth | None = None
        self._ends = 0.0, 1.0
        self.setFixedHeight(_HEIGHT)

    def show_worth(self, worth: Worth | None, same_scale: Sequence[Worth] = ()) -> None:
        """It hides if there is none."""
        self.worth = worth
        # Shown with no parent, it would open as a window.
        if worth is None or self.parentWidget():
            self.setVisible(worth is not None)
        if worth:
            marks = [mark for each in (worth, *same_scale) for mark in (*each.interval, _par(each))]
            self._ends = min(0, *marks), max(15, 1.15 * max(marks))
            self.setAccessibleName(worth.sentence)
            self.setToolTip(tip(worth.sentence, AS_BOTS_PLAY))
            self.update()

    def _x(self, points: float) -> float:
        low, high = self._ends
        return _MARGIN + (self.width() - 2 * _MARGIN) * (points - low) / (high - low)

    def _caption(
        self, painter: QPainter, points: float, top: float, text: str, colour: str, bold: bool
    ) -> None:
        face = font(12, bold=bold)
        width = QFontMetricsF(face).horizontalAdvance(text) + 4
        left = max(0, min(self.width() - width, self._x(points) - width / 2))
        draw_text(painter, QRectF(left, top, width, 16), text, face, colour)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (worth := self.worth) is None:
            return
        theme, colour, middle = colours(), verdict_colour(worth), _HEIGHT / 2
        if self._wants_fair:
            colour = theme.good if worth.verdict == "fair" else theme.warning
        low, high = map(self._x, worth.interval)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_rounded_rect(painter, QRectF(0, middle - 3, self.width(), 6), theme.line, radius=3)
            draw_rounded_rect(painter, QRectF(low, middle - 7, high - low, 14), f"#66{colour[1:]}", radius=6)
            painter.fillRect(QRectF(self._x(_par(worth)) - 1, middle - 8, 2, 17), QColor(theme.text))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            painter.drawEllipse(QPointF(self._x(worth.value), middle), 4.5, 4.5)
            self._caption(
                painter, worth.value, 0, worth.label, theme.text if not worth.arrow else colour, True
            )
            par = (
                f"average hero {points_text(_par(worth))}"
                if worth.disk.is_hero
                else f"costs {worth.disk.points}"
            )
            self._caption(painter, _par(worth), _HEIGHT - 16, par, theme.muted, False)
