"""What every tool of the canvas is, and the strokes that they share."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from builder.app.ui.field.scene import Camera
from builder.app.ui.field.sprites import draw_caption
from builder.app.workspaces.designer.model import DesignerModel, Pointer
from builder.art.palette import INK, WHITE
from builder.english.lengths import format_length

HIGHLIGHT = "#ffe27a"


class CanvasTool:
    """A way for the mouse and keys to act on the model. `camera` gives the view's present zoom and pan."""

    name = glyph = ""
    # Its shortcut, and how to use it.
    key = hint = ""
    uses_measured_disk = uses_line_kind = False
    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, model: DesignerModel, camera: Callable[[], Camera]) -> None:
        self.model, self._camera = model, camera

    @property
    def camera(self) -> Camera:
        return self._camera()

    def activate(self) -> None:
        """It has become the tool in use, or one of its options has changed."""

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

    def format_length(self, millimetres: float) -> str:
        return format_length(millimetres, self.model.unit)

    def draw_note(self, painter: QPainter, text: str, pixel: QPointF) -> None:
        """A few words above a place, kept inside the canvas."""
        width = painter.window().width()
        margin = min(width / 2, 12 + 3.6 * len(text))
        x = min(width - margin, max(margin, pixel.x()))
        draw_caption(painter, text, QPointF(x, max(12, pixel.y() - 24)), 12, INK, WHITE)


def stroke(painter: QPainter, colour: str, width: float = 2, *, dashed: bool = False, wash: int = 0) -> None:
    """Sets the pen, and a brush of the same colour with the opacity `wash`, out of 255."""
    painter.setPen(QPen(QColor(colour), width, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
    fill = QColor(colour)
    fill.setAlpha(wash)
    painter.setBrush(fill if wash else Qt.BrushStyle.NoBrush)


def draw_handle(painter: QPainter, pixel: QPointF, radius: float = 5) -> None:
    painter.setPen(QPen(QColor(INK), 1.2))
    painter.setBrush(QColor(HIGHLIGHT))
    painter.drawEllipse(pixel, radius, radius)
