"""Working a tool without a mouse: the arrow keys move a crosshair, and Enter clicks."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from builder.app.workspaces.designer.tools.base import Pointer, stroke
from builder.art.palette import INK, WHITE
from builder.scenarios.items import XY, middle

if TYPE_CHECKING:
    from builder.app.workspaces.designer.canvas import Canvas

ARROWS: dict[int, XY] = {
    Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1),
}  # fmt: skip
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_STEP_MM = 10
_ARM = 11


class Crosshair:
    """`is_shown` from the first key until the mouse moves. After a click it drags, as the ruler needs."""

    def __init__(self, canvas: "Canvas") -> None:
        self._canvas = canvas
        self.is_shown = self._has_clicked = False

    def put_away(self) -> None:
        self.is_shown = self._has_clicked = False

    def key_pressed(self, event: QKeyEvent) -> bool:
        canvas, key = self._canvas, event.key()
        if key in ARROWS:
            free = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
            step = 1 if free else canvas.grid_step or _STEP_MM
            step *= 10 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            canvas.tool.move(self._moved(ARROWS[key][0] * step, ARROWS[key][1] * step, free))
        elif key in ENTER and (self.is_shown or not canvas.tool.key_pressed(key)):
            at, tool = self._moved(0, 0, canvas.pointer.free), canvas.tool
            self._has_clicked = True
            tool.press(at)
            tool.release(at)
        return key in ARROWS or key in ENTER

    def _moved(self, dx: float, dy: float, free: bool) -> Pointer:
        canvas = self._canvas
        x, y = canvas.pointer[:2] if canvas.has_pointer else middle(canvas.workspace.plan.field)
        at = Pointer(*canvas.on_field(Pointer(x + dx, y + dy, free=free)), free=free, held=self._has_clicked)
        canvas.pointer, canvas.has_pointer, self.is_shown = at, True, True
        canvas.reveal(at.x, at.y)
        canvas.pointer_moved.emit()
        return at

    def paint(self, painter: QPainter) -> None:
        if self.is_shown:
            centre = self._canvas.lens.pixel(*self._canvas.pointer[:2])
            for colour, width in ((INK, 3), (WHITE, 1)):
                stroke(painter, colour, width)
                painter.drawLines(
                    [QLineF(centre - arm, centre + arm) for arm in (QPointF(_ARM, 0), QPointF(0, _ARM))]
                )
