"""A field that zooms and pans.

Give it a `builder.scenarios.layout.Layout` with `show_layout`. A subclass paints on top in `paint_over`,
where `self.camera` turns millimetres into pixels, and takes input in `pressed`, `moved` and `released`, which
get millimetres. The field is cached, so `update()` costs one copy plus `paint_over`.

The wheel zooms, as do + and −, and 0 fits. The middle button pans, as does the left while Space is held or
when `pressed` declines it. On a trackpad, two fingers pan and a pinch zooms.
"""

import math

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from builder.app.ui.field.frame_budget import FrameBudget
from builder.app.ui.field.scene import BORDER, CLOCKWISE, Camera, paint_felt, paint_frame, paint_things
from builder.app.ui.menus import Command
from builder.app.ui.session import AppSession
from builder.app.ui.theme import colours
from builder.app.ui.widgets import delayed
from builder.model.vocabulary.terms import Edge
from builder.scenarios.layout import Layout

ZOOM_STEP = 1.25
_MOST_SCALE = 6.0
# Until the scale has been the same for this long, pictures are stretched and not drawn afresh.
_ZOOM_REST_MS = 50
# Millimetres across a close-up.
_CLOSE_UP = 280
# Round a fitted field, for the frame and the seats' names.
_MARGIN = 2 * BORDER


class FieldView(QWidget):
    """A view of a field's layout that zooms and pans.

    `pictures` draws the layout's disks; set it to show disks that the session's catalogue lacks.
    """

    def __init__(self, session: AppSession) -> None:
        super().__init__()
        self.session = session
        self.pictures = session.pictures
        size = session.catalogue.rules.field_size
        self.field = Layout(size, size)
        self.camera = Camera(1, 0, 0)
        # Whether Space is kept for panning. A view that has another use for it turns this off.
        self.space_pans = True
        self._fitted = True
        self._space_held = False
        self._grip: QPointF | None = None
        self._ground, self._scene = QPixmap(), QPixmap()
        self._ground_key: object = None
        self._scene_is_stale = True
        # How long a frame may draw pictures for, before it leaves the rest to the next.
        self.drawing_seconds = math.inf
        self.budget = FrameBudget()
        self._zooming = delayed(self, _ZOOM_REST_MS, self.update)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(240, 240)
        self.setAccessibleName("The field")
        session.settings_changed.connect(self.redraw)

    def show_layout(self, layout: Layout) -> None:
        if layout != self.field:
            resized = (layout.width, layout.height) != (self.field.width, self.field.height)
            self.field = layout
            if resized:
                self.fit()
            self.redraw()

    @property
    def is_sharp(self) -> bool:
        """Whether all that was last painted has been drawn in full."""
        return not (self.budget.is_overdrawn or self._scene_is_stale)

    def redraw(self) -> None:
        """Call this when what `paint_under` or `paint_on` draws has changed."""
        self._scene_is_stale = True
        self.update()

    # Hooks

    def paint_under(self, painter: QPainter) -> None:
        """Paints on the felt, under the terrain, in pixels. It is cached until `redraw`."""

    def paint_on(self, painter: QPainter) -> None:
        """As `paint_under`, but on top of the layout."""

    def paint_over(self, painter: QPainter) -> None:
        """Paints on top of everything, in pixels, every frame."""

    def pressed(self, x: float, y: float, event: QMouseEvent) -> bool:
        """Whether the press was used. A double click comes as a second press, of its own event type."""
        return False

    def moved(self, x: float, y: float, event: QMouseEvent) -> None:
        """Also with no button down."""

    def released(self, x: float, y: float, event: QMouseEvent) -> None:
        pass

    # Zooming

    def _fitting(self) -> Camera:
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -BORDER - 4, -BORDER - 4)
        return Camera.fitting(self.field, room, self.camera.turns)

    def turn_to(self, edge: Edge) -> None:
        """Puts that edge of the field at the foot of the view."""
        turns = (2 - CLOCKWISE.index(edge)) % 4
        if turns != self.camera.turns:
            self.camera = Camera(self.camera.scale, 0, 0, turns)
            self.fit()

    def fit(self) -> None:
        self._look(self._fitting(), fitted=True)

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        """The pixel `about`, by default the middle, stays over the same place."""
        about = QRectF(self.rect()).center() if about is None else about
        x, y = self.camera.point(about)
        scale = min(_MOST_SCALE, max(self._fitting().scale / 2, self.camera.scale * factor))
        self._look(self.camera.placing(x, y, about, scale))

    def close_up(self, x: float, y: float) -> None:
        """Fills the view with what lies round a place or, if it is zoomed already, fits the field again."""
        middle, scale = QRectF(self.rect()).center(), min(self.width(), self.height()) / _CLOSE_UP
        if self.camera.scale >= scale:
            self.fit()
        else:
            self._look(self.camera.placing(x, y, middle, scale))

    def pan(self, by: QPointF) -> None:
        self._look(self.camera.moved(by))

    def reveal(self, x: float, y: float) -> None:
        """Pans to a place, if it is out of sight."""
        whole, pixel = QRectF(self.rect()), self.camera.pixel(x, y)
        if not whole.adjusted(BORDER, BORDER, -BORDER, -BORDER).contains(pixel):
            self._look(self.camera.moved(whole.center() - pixel), anywhere=True)

    def _look(self, camera: Camera, *, fitted: bool = False, anywhere: bool = False) -> None:
        if not anywhere:
            # Some of the field always stays in sight.
            field = camera.area(0, 0, self.field.width, self.field.height)
            x = min(self.width() - _MARGIN, max(_MARGIN - field.width(), field.left()))
            y = min(self.height() - _MARGIN, max(_MARGIN - field.height(), field.top()))
            camera = camera.moved(QPointF(x, y) - field.topLeft())
        if camera.scale != self.camera.scale and self.drawing_seconds < math.inf:
            self._zooming.start()
        self.camera, self._fitted = camera, fitted
        self.redraw()

    def zoom_commands(self) -> list[Command]:
        return [
            Command("Zoom &in", lambda: self.zoom(ZOOM_STEP), (QKeySequence.StandardKey.ZoomIn, "Ctrl+=")),
            Command("Zoom &out", lambda: self.zoom(1 / ZOOM_STEP), QKeySequence.StandardKey.ZoomOut),
            Command("&Fit the field", self.fit, "Ctrl+0"),
        ]

    # Events

    def paintEvent(self, event: QPaintEvent) -> None:
        is_zooming = self._zooming.isActive()
        self.budget = FrameBudget(0) if is_zooming else FrameBudget(self.drawing_seconds)
        self._paint_ground()
        if self._scene_is_stale:
            with QPainter(self._scene) as painter:
                painter.drawPixmap(0, 0, self._ground)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.paint_under(painter)
                paint_things(painter, self.field, self.camera, self.pictures, self.budget)
                self.paint_on(painter)
            self._scene_is_stale = self.budget.is_overdrawn
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._scene)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_over(painter)
        if self.budget.is_overdrawn and not is_zooming:
            self.update()

    def _paint_ground(self) -> None:
        ratio, field, unit = self.devicePixelRatioF(), self.field, self.session.settings.unit
        size = QSize(math.ceil(self.width() * ratio), math.ceil(self.height() * ratio))
        key = (size, ratio, self.camera, field.width, field.height, field.seats, unit, colours().sunken)
        if key == self._ground_key:
            return
        self._ground_key, self._scene_is_stale = key, True
        if size != self._ground.size():
            self._ground, self._scene = QPixmap(size), QPixmap(size)
        for pixmap in (self._ground, self._scene):
            pixmap.setDevicePixelRatio(ratio)
        self._ground.fill(QColor(colours().sunken))
        with QPainter(self._ground) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_frame(painter, field, self.camera, unit)
            paint_felt(painter, field, self.camera)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._fitted:
            self.fit()

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        is_trackpad = event.phase() != Qt.ScrollPhase.NoScrollPhase
        if is_trackpad and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan(QPointF(event.pixelDelta()))
        else:
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        left = event.button() == Qt.MouseButton.LeftButton
        pans = event.button() == Qt.MouseButton.MiddleButton or (left and self._space_held)
        if pans or (not self.pressed(*self.camera.point(event.position()), event) and left):
            self._grip = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            self.moved(*self.camera.point(event.position()), event)
        else:
            self.pan(event.position() - self._grip)
            self._grip = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            self.released(*self.camera.point(event.position()), event)
        self._grip = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.space_pans:
            self._space_held = True
        elif event.key() in (Qt.Key.Key_Plus, Qt.Key.Key_Equal):
            self.zoom(ZOOM_STEP)
        elif event.key() == Qt.Key.Key_Minus:
            self.zoom(1 / ZOOM_STEP)
        elif event.key() == Qt.Key.Key_0:
            self.fit()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._space_held = False
        super().keyReleaseEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._space_held = False
        super().focusOutEvent(event)
