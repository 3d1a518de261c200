"""Tracing a piece of terrain over its photo, with one measured length for scale."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QDialog, QWidget

from builder.app.ui.forms.controls import LengthBox
from builder.app.ui.forms.outline_editor import GRIP, LARGEST, MAX_CORNERS, SMALLEST, Outline
from builder.app.ui.looks.crop_dialog import ARROWS
from builder.app.ui.looks.images import as_photo
from builder.app.ui.widgets import button, column, default_button, label, row
from builder.art.palette import GOLD, INK, WHITE
from builder.english.lengths import Unit, format_length
from builder.model.photo import Photo

_RULER = "#4fd0ff"
_HINT = (
    "Photograph the piece from straight above. Click round its edge, corner by corner; drag a corner to move "
    "it, and right-click to remove it. Then drag the blue line's ends onto a length that you have measured. "
    "With keys: + adds a corner, Space goes to the next, arrows move it and Delete removes it."
)


class TraceCanvas(QWidget):
    """A photo under an outline and a measuring line. `points` are the line's ends, and then the corners."""

    changed = Signal()

    def __init__(self, image: QImage) -> None:
        super().__init__()
        self.setAccessibleName("Photo")
        self.setMinimumSize(560, 340)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.image = image
        self.points = [QPointF(image.width() * share, image.height() / 2) for share in (0.35, 0.65)]
        self._current = 0

    @property
    def corners(self) -> QPolygonF:
        return QPolygonF(self.points[2:])

    @property
    def line(self) -> QLineF:
        return QLineF(self.points[0], self.points[1])

    def to_screen(self) -> QTransform:
        across, down = self.image.width(), self.image.height()
        scale = min((self.width() - 2 * GRIP) / across, (self.height() - 2 * GRIP) / down)
        middle = QTransform.fromTranslate(self.width() / 2, self.height() / 2)
        return middle.scale(scale, scale).translate(-across / 2, -down / 2)

    def clear(self) -> None:
        del self.points[2:]
        self._select(0)

    def _select(self, index: int) -> None:
        self._current = index % len(self.points)
        self.update()
        self.changed.emit()

    def _move_to(self, on_screen: QPointF) -> None:
        at = self.to_screen().inverted()[0].map(on_screen)
        self.points[self._current] = QPointF(
            min(max(at.x(), 0), self.image.width()), min(max(at.y(), 0), self.image.height())
        )
        self._select(self._current)

    def _add_corner(self, on_screen: QPointF) -> None:
        """After the current corner, so that one can be put between two others."""
        if len(self.points) - 2 < MAX_CORNERS:
            self._current = self._current + 1 if self._current >= 2 else len(self.points)
            self.points.insert(self._current, QPointF())
            self._move_to(on_screen)

    def _remove_corner(self, index: int) -> None:
        if index >= 2:
            del self.points[index]
            self._select(index - 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        gaps = [QLineF(self.to_screen().map(point), event.position()).length() for point in self.points]
        nearest, is_gripped = gaps.index(min(gaps)), min(gaps) <= GRIP
        if event.button() == Qt.MouseButton.RightButton:
            if is_gripped:
                self._remove_corner(nearest)
        elif is_gripped:
            self._select(nearest)
        else:
            self._add_corner(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._move_to(event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, at = event.key(), self.to_screen().map(self.points[self._current])
        if key in ARROWS:
            self._move_to(at + ARROWS[key] * 3)
        elif key == Qt.Key.Key_Space:
            self._select(self._current + 1)
        elif key == Qt.Key.Key_Plus:
            self._add_corner(at + QPointF(GRIP, GRIP))
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._remove_corner(self._current)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        to_screen = self.to_screen()
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.fillRect(self.rect(), QColor(INK))
            painter.drawImage(to_screen.mapRect(QRectF(self.image.rect())), self.image)
            # Each line has a dark one under it, so that it shows on any photo.
            for edge, ruler, width in ((INK, INK, 4), (GOLD, _RULER, 2)):
                painter.setPen(QPen(QColor(edge), width))
                painter.drawPolygon(to_screen.map(self.corners))
                painter.setPen(QPen(QColor(ruler), width + 1))
                painter.drawLine(to_screen.map(self.line))
            for index, point in enumerate(self.points):
                painter.setPen(QPen(QColor(WHITE if index == self._current else INK), 2))
                painter.setBrush(QColor(_RULER if index < 2 else GOLD))
                radius = 7 if index < 2 else 5
                painter.drawEllipse(to_screen.map(point), radius, radius)


class TraceDialog(QDialog):
    """A photo to trace a piece's outline over, and the one length that gives its size."""

    def __init__(self, parent: QWidget, image: QImage, unit: Unit) -> None:
        super().__init__(parent)
        self.setWindowTitle("Trace the outline")
        self._unit = unit
        self._millimetres = 0.0
        self.canvas = TraceCanvas(image)
        self.length = LengthBox("Length of the blue line", unit, 0, LARGEST)
        self.length.setKeyboardTracking(True)
        self.length.setMinimumWidth(100)
        self.status = label(role="muted")
        self.go = default_button("Use it", self.accept)
        measured = row(label("The blue line is"), self.length, label("long."), (self.status, 1))
        buttons = row(button("Start again", self.canvas.clear), None, button("Cancel", self.reject), self.go)
        title, hint = label("Trace the outline", "title"), label(_HINT, "muted", wrap=True)
        self.setLayout(column(title, hint, (self.canvas, 1), measured, buttons, margin=20))
        self.resize(900, 660)
        self.canvas.changed.connect(self._refresh)
        self.length.changed.connect(self._set_length)
        self._refresh()
        self.canvas.setFocus()

    def traced(self) -> tuple[Outline, Photo]:
        """The outline in millimetres round its centre, and the part of the photo within its bounds."""
        area, scale = self.canvas.corners.boundingRect(), self._scale
        offsets = ((corner - area.center()) * scale for corner in self.canvas.points[2:])
        outline = tuple((round(offset.x(), 1), round(offset.y(), 1)) for offset in offsets)
        return outline, as_photo(self.canvas.image.copy(area.toAlignedRect()))

    @property
    def _scale(self) -> float:
        """Millimetres to each of the photo's pixels."""
        return self._millimetres / max(self.canvas.line.length(), 1)

    def _set_length(self, millimetres: float) -> None:
        self._millimetres = millimetres
        self._refresh()

    def _refresh(self) -> None:
        size = self.canvas.corners.boundingRect().size() * self._scale
        lengths = size.width(), size.height()
        width, depth, least, most = (format_length(n, self._unit) for n in (*lengths, SMALLEST, LARGEST))
        is_ready = False
        if self.canvas.corners.size() < 3:
            status = "Click at least three corners."
        elif not self._millimetres:
            status = "Type the length that you measured."
        elif min(lengths) < SMALLEST or max(lengths) > LARGEST:
            status = f"That makes it {width} by {depth}, but a piece is from {least} to {most} each way."
        else:
            status, is_ready = f"That makes the piece {width} wide and {depth} deep.", True
        self.status.setText(status)
        self.go.setEnabled(is_ready)
