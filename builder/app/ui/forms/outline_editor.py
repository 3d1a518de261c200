"""A piece of terrain's outline, to be dragged into shape and set to size."""

from math import dist

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from builder.app.ui.forms.controls import LengthBox
from builder.app.ui.painting import draw_rounded_rect
from builder.app.ui.theme import colours
from builder.app.ui.widgets import column, label, row
from builder.art.scatter import bounds
from builder.art.svg import XY
from builder.english.lengths import Unit

Outline = tuple[XY, ...]
MAX_CORNERS = 200
GRIP = 9
SMALLEST = 10
LARGEST = 1000
NUDGE = 2
_ARROWS: dict[int, XY] = {
    Qt.Key.Key_Left: (-NUDGE, 0), Qt.Key.Key_Right: (NUDGE, 0),
    Qt.Key.Key_Up: (0, -NUDGE), Qt.Key.Key_Down: (0, NUDGE),
}  # fmt: skip


def _within_limits(x: float, y: float) -> XY:
    x, y = (min(LARGEST, max(-LARGEST, round(each, 1))) for each in (x, y))
    return x, y


class _OutlineCanvas(QWidget):
    """The outline, whose corners are moved by mouse or keys."""

    dragged = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Outline")
        self.setFixedHeight(210)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._focused_corner = 0
        self.outline: Outline = ()
        self._dragged_corner: int | None = None
        self._scale = 1.0

    def to_screen(self, corner: XY) -> QPointF:
        # The scale holds still under a drag.
        if self._dragged_corner is None:
            reach = [max(20, *(abs(point[axis]) for point in self.outline)) for axis in (0, 1)]
            self._scale = 0.4 * min(self.width() / reach[0], self.height() / reach[1])
        return QRectF(self.rect()).center() + QPointF(*corner) * self._scale

    def _to_outline(self, event: QMouseEvent) -> XY:
        x = min(max(event.position().x(), 0), self.width()) - self.width() / 2
        y = min(max(event.position().y(), 0), self.height()) - self.height() / 2
        return _within_limits(x / self._scale, y / self._scale)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        corners, at = list(self.outline), self._to_outline(event)
        nearest = min(range(len(corners)), key=lambda i: dist(corners[i], at))
        gripped = dist(corners[nearest], at) * self._scale <= GRIP
        if event.button() == Qt.MouseButton.RightButton:
            if gripped and len(corners) > 3:
                del corners[nearest]
        elif gripped:
            self._dragged_corner = nearest
        elif len(corners) < MAX_CORNERS:
            detours = [
                dist(corners[i - 1], at) + dist(at, c) - dist(corners[i - 1], c)
                for i, c in enumerate(corners)
            ]
            self._dragged_corner = detours.index(min(detours))
            corners.insert(self._dragged_corner, at)
        self._redraw(tuple(corners))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (held := self._dragged_corner) is not None:
            self._redraw((*self.outline[:held], self._to_outline(event), *self.outline[held + 1 :]))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._dragged_corner = None
        self.dragged.emit(self.outline)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        corners, key = list(self.outline), event.key()
        at = self._focused_corner = self._focused_corner % len(corners)
        x, y = corners[at]
        if key in _ARROWS:
            corners[at] = _within_limits(x + _ARROWS[key][0], y + _ARROWS[key][1])
        elif key == Qt.Key.Key_Space:
            self._focused_corner += 1
        elif key == Qt.Key.Key_Plus and len(corners) < MAX_CORNERS:
            last_x, last_y = corners[at - 1]
            corners.insert(at, _within_limits((x + last_x) / 2, (y + last_y) / 2))
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and len(corners) > 3:
            del corners[at]
        else:
            event.ignore()
        self.update()
        if tuple(corners) != self.outline:
            self.dragged.emit(tuple(corners))

    def _redraw(self, outline: Outline) -> None:
        self.outline = outline
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_rounded_rect(painter, QRectF(self.rect()), colours().felt)
            centre = self.to_screen((0, 0))
            corners = [centre + QPointF(*corner) * self._scale for corner in self.outline]
            painter.setPen(QPen(QColor("#f3e9d2"), 1.5))
            painter.setBrush(QColor(243, 233, 210, 60))
            painter.drawPolygon(QPolygonF(corners))
            painter.setBrush(QColor("#d9ab4f"))
            for corner in corners:
                painter.drawEllipse(corner, 4, 4)
            if self.hasFocus():
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(corners[self._focused_corner % len(corners)], GRIP, GRIP)


class OutlineEditor(QWidget):
    """The editor of an outline: its width and depth, over the canvas."""

    changed = Signal(object)

    def __init__(self, unit: Unit) -> None:
        super().__init__()
        self.canvas = _OutlineCanvas()
        self.sizes = (
            LengthBox("Width", unit, SMALLEST, LARGEST),
            LengthBox("Depth", unit, SMALLEST, LARGEST),
        )
        self.canvas.dragged.connect(self._set_outline)
        self.sizes[0].changed.connect(lambda length: self._stretch(0, length))
        self.sizes[1].changed.connect(lambda length: self._stretch(1, length))
        hint = (
            "Drag a corner to move it. Click elsewhere to add one, and right-click one to remove it. "
            "With keys: Space for the next corner, arrows to move it, + to add and Delete to remove."
        )
        sizes = row(label("Width", "muted"), self.sizes[0], label("Depth", "muted"), self.sizes[1], None)
        self.setLayout(column(sizes, self.canvas, label(hint, "muted", wrap=True), spacing=6))

    def show_value(self, outline: Outline) -> None:
        self.canvas.outline = outline
        self.canvas.update()
        for box, length in zip(self.sizes, bounds(outline)[2:], strict=True):
            box.show_length(length)

    def _stretch(self, axis: int, length: float) -> None:
        across, down = (
            length / max(1, bounds(self.canvas.outline)[2 + axis]) if a == axis else 1 for a in (0, 1)
        )
        self._set_outline(tuple((x * across, y * down) for x, y in self.canvas.outline))

    def _set_outline(self, outline: Outline) -> None:
        left, top, width, height = bounds(outline)
        centred = tuple((round(x - left - width / 2, 1), round(y - top - height / 2, 1)) for x, y in outline)
        self.show_value(centred)
        self.changed.emit(centred)
