"""What every tool of the canvas is, and the strokes that they share."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from builder.app.ui.field.sprites import draw_caption
from builder.art.palette import INK, WHITE
from builder.english.lengths import format_length

if TYPE_CHECKING:
    from builder.app.workspaces.designer.canvas import Canvas

HIGHLIGHT = "#ffe27a"


class Pointer(NamedTuple):
    """Where the mouse is, in millimetres. `adds` is Shift, and `free` is Ctrl, which suspends snapping."""

    x: float
    y: float
    adds: bool = False
    free: bool = False
    held: bool = False
    double: bool = False


class Tool:
    """`key` is its shortcut, and `hint` tells how to use it."""

    name = key = glyph = hint = ""
    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, canvas: "Canvas") -> None:
        self.canvas, self.workspace = canvas, canvas.workspace

    def chosen(self) -> None:
        pass

    def press(self, at: Pointer) -> None:
        pass

    def move(self, at: Pointer) -> None:
        pass

    def release(self, at: Pointer) -> None:
        pass

    def key_pressed(self, key: int) -> bool:
        return False

    def cancel(self) -> bool:
        """Gives up what is under way, and says whether anything was."""
        return False

    def interrupt(self) -> None:
        """The scenario has been changed by something else, such as undo."""

    def paint(self, painter: QPainter) -> None:
        pass

    def length(self, millimetres: float) -> str:
        return format_length(millimetres, self.canvas.session.settings.unit)

    def note(self, painter: QPainter, text: str, pixel: QPointF) -> None:
        """A few words above a place, kept inside the canvas."""
        margin = min(self.canvas.width() / 2, 12 + 3.6 * len(text))
        x = min(self.canvas.width() - margin, max(margin, pixel.x()))
        draw_caption(painter, text, QPointF(x, max(12, pixel.y() - 24)), 12, INK, WHITE)


def stroke(painter: QPainter, colour: str, width: float = 2, *, dashed: bool = False, wash: int = 0) -> None:
    """Sets the pen, and a brush of the same colour with the opacity `wash`, out of 255."""
    painter.setPen(QPen(QColor(colour), width, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
    fill = QColor(colour)
    fill.setAlpha(wash)
    painter.setBrush(fill if wash else Qt.BrushStyle.NoBrush)


def handle(painter: QPainter, pixel: QPointF, radius: float = 5) -> None:
    painter.setPen(QPen(QColor(INK), 1.2))
    painter.setBrush(QColor(HIGHLIGHT))
    painter.drawEllipse(pixel, radius, radius)
