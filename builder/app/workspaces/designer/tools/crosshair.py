"""Working a tool without a mouse: the arrow keys move a crosshair, and Enter clicks."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from builder.app.ui.field.scene import Camera
from builder.app.workspaces.designer.model import DesignerModel, Pointer
from builder.app.workspaces.designer.tools.base import CanvasTool, stroke
from builder.art.palette import INK, WHITE
from builder.scenarios.items import XY, middle

ARROWS: dict[int, XY] = {
    Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1),
}  # fmt: skip
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_STEP_MM = 10
_ARM = 11


class Crosshair:
    """A pointer for the keyboard, shown from the first key until the mouse moves.

    After a click it drags, as the ruler needs.
    """

    def __init__(self, model: DesignerModel) -> None:
        self._model = model
        self.is_shown = self._has_clicked = False

    def hide(self) -> None:
        self.is_shown = self._has_clicked = False

    def key_pressed(self, event: QKeyEvent, tool: CanvasTool) -> bool:
        key = event.key()
        if key in ARROWS:
            free = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
            step = 1 if free else self._model.grid_mm or _STEP_MM
            step *= 10 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            tool.move(self._move_by(ARROWS[key][0] * step, ARROWS[key][1] * step, free))
        elif key in ENTER and (self.is_shown or not tool.key_pressed(key)):
            at = self._move_by(0, 0, self._model.pointer.free)
            self._has_clicked = True
            tool.press(at)
            tool.release(at)
        return key in ARROWS or key in ENTER

    def _move_by(self, dx: float, dy: float, free: bool) -> Pointer:
        model = self._model
        x, y = model.pointer[:2] if model.has_pointer else middle(model.plan.field)
        at = Pointer(*model.on_field(Pointer(x + dx, y + dy, free=free)), free=free, held=self._has_clicked)
        self.is_shown = True
        model.set_pointer(at)
        model.reveal_requested.emit(at.x, at.y)
        return at

    def paint(self, painter: QPainter, camera: Camera) -> None:
        if self.is_shown:
            centre = camera.pixel(*self._model.pointer[:2])
            for colour, width in ((INK, 3), (WHITE, 1)):
                stroke(painter, colour, width)
                painter.drawLines(
                    [QLineF(centre - arm, centre + arm) for arm in (QPointF(_ARM, 0), QPointF(0, _ARM))]
                )
