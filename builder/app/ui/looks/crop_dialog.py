"""Fitting a picture to a disk, card or side of terrain."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QCheckBox, QDialog, QLabel, QSlider, QWidget

from builder.app.ui.looks.images import as_photo
from builder.app.ui.pictures import entry_svg, render
from builder.app.ui.widgets import button, column, default_button, delayed, label, row
from builder.art.cards import card_photo_frame
from builder.art.disk import disk_photo_frame
from builder.art.palette import GOLD, INK
from builder.art.svg import XY
from builder.art.terrain import side_outline, terrain_svg
from builder.formats.photos import KEPT_BYTES, KEPT_DISK_BYTES, KEPT_SIDE
from builder.model.catalogue import Catalogue
from builder.model.components import Disk, PicturedEntry, TerrainCard
from builder.model.photo import Photo

ARROWS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(-1, 0), Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1), Qt.Key.Key_Down: QPointF(0, 1),
}  # fmt: skip
_DISK_PIXELS = 480
_PREVIEW = 220
# The zoom slider's steps to each doubling, and the turn slider's to each degree.
_ZOOM_STEPS = 50
_TURN_STEPS = 2


class CropCanvas(QWidget):
    """A picture that is dragged about behind a fixed frame. `zoomed` asks for steps of zoom."""

    moved = Signal()
    zoomed = Signal(int)

    def __init__(self, image: QImage) -> None:
        super().__init__()
        self.setAccessibleName("Picture")
        self.setMinimumSize(460, 380)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self._image = image
        self._frame = QPolygonF()
        # The point of the picture that is in the middle of the frame.
        self._centre = QRectF(image.rect()).center()
        self._zoom, self._turn = 1.0, 0.0
        self._held = QPointF()

    def set_view(self, frame: tuple[XY, ...], zoom: float, turn: float) -> None:
        """At a zoom of 1, the picture just covers the frame."""
        self._frame = QPolygonF([QPointF(*corner) for corner in frame])
        self._frame.translate(-self._frame.boundingRect().center())
        self._zoom, self._turn = zoom, turn
        self._move_by(QPointF())

    def cropped(self, longest: int) -> QImage:
        """What is within the frame's bounds."""
        size = self._frame_size.scaled(longest, longest, Qt.AspectRatioMode.KeepAspectRatio)
        scale = size.width() / self._frame_size.width()
        # Qt samples only four pixels for each that it draws, so it draws large and then averages.
        pixels = size.toSize().expandedTo(QSize(1, 1))
        large = QImage(3 * pixels.width(), 3 * pixels.height(), QImage.Format.Format_RGB32)
        large.fill(QColor(INK))
        with QPainter(large) as painter:
            painter.translate(large.width() / 2, large.height() / 2)
            painter.scale(3 * scale, 3 * scale)
            self._draw_image(painter)
        return large.scaled(
            pixels, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
        )

    @property
    def _frame_size(self) -> QSizeF:
        return self._frame.boundingRect().size().expandedTo(QSizeF(1, 1))

    @property
    def _screen_scale(self) -> float:
        return 0.84 * min(self.width() / self._frame_size.width(), self.height() / self._frame_size.height())

    def _placing(self) -> QTransform:
        """From the picture's pixels, about `_centre`, to the frame's units."""
        across, down = self._image.width(), self._image.height()
        if round(self._turn / 90) % 2:
            across, down = down, across
        scale = self._zoom * max(self._frame_size.width() / across, self._frame_size.height() / down)
        return QTransform().rotate(self._turn).scale(scale, scale)

    def _draw_image(self, painter: QPainter) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(self._placing(), True)
        painter.drawImage(-self._centre, self._image)
        painter.restore()

    def _move_by(self, pixels: QPointF) -> None:
        centre = self._centre - self._placing().inverted()[0].map(pixels * (1 / self._screen_scale))
        self._centre = QPointF(
            min(max(centre.x(), 0), self._image.width()), min(max(centre.y(), 0), self._image.height())
        )
        self.update()
        self.moved.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move_by(event.position() - self._held)
        self._held = event.position()

    def wheelEvent(self, event: QWheelEvent) -> None:
        turned = event.angleDelta().y() / 24
        self.zoomed.emit(int(math.copysign(math.ceil(abs(turned)), turned)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self._move_by(ARROWS[event.key()] * 4)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(INK))
            painter.translate(QRectF(self.rect()).center())
            painter.scale(self._screen_scale, self._screen_scale)
            self._draw_image(painter)
            outside = QPainterPath()
            outside.addRect(painter.transform().inverted()[0].mapRect(QRectF(self.rect())))
            outside.addPolygon(self._frame)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outside, QColor(0, 0, 0, 150))
            painter.setPen(QPen(QColor(GOLD), 2 / self._screen_scale))
            painter.drawPolygon(self._frame)


def _slider(name: str, least: int, most: int) -> QSlider:
    slider = QSlider(Qt.Orientation.Horizontal)
    slider.setAccessibleName(name)
    slider.setRange(least, most)
    return slider


class CropDialog(QDialog):
    """A picture to move, zoom and turn in an entry's frame, beside how it will look."""

    def __init__(
        self,
        parent: QWidget,
        image: QImage,
        entry: PicturedEntry | TerrainCard,
        side: int,
        catalogue: Catalogue,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Crop the picture")
        self._entry, self._side, self._catalogue = entry, side, catalogue
        self._quarter_turns = 0
        self.canvas = CropCanvas(image)
        self.zoom = _slider("Zoom", -_ZOOM_STEPS, 3 * _ZOOM_STEPS)
        self.turn = _slider("Straighten", -45 * _TURN_STEPS, 45 * _TURN_STEPS)
        self.whole = QCheckBox(f"It is the whole {'disk' if isinstance(entry, Disk) else 'card'}")
        self.whole.setToolTip("For a photo of the real one: our name, numbers and rules are left off")
        self.whole.setChecked(isinstance(entry, PicturedEntry) and bool(entry.photo and entry.photo.whole))
        self._preview = QLabel()
        self._preview.setFixedWidth(_PREVIEW)
        self._preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sliders = row(
            label("Zoom", "muted"), (self.zoom, 1), label("Straighten", "muted"), (self.turn, 1),
            button("Turn", self._turn_a_quarter, glyph="redo", hint="A quarter turn clockwise"),
        )  # fmt: skip
        hint = label("Drag the picture, or use the arrow keys, until the frame holds what you want.", "muted")
        beside = column(None, self._preview, self.whole, None)
        buttons = row(None, button("Cancel", self.reject), default_button("Use it", self.accept))
        body = row((column((self.canvas, 1), sliders), 1), beside, spacing=16)
        self.setLayout(column(label("Crop the picture", "title"), hint, (body, 1), buttons, margin=20))
        self.whole.setVisible(isinstance(entry, PicturedEntry))
        self.resize(860, 600)
        self.canvas.moved.connect(delayed(self, 120, self._show_preview).start)
        self.canvas.zoomed.connect(lambda steps: self.zoom.setValue(self.zoom.value() + steps))
        for changed in (self.zoom.valueChanged, self.turn.valueChanged, self.whole.toggled):
            changed.connect(self._set_view)
        self._set_view()
        self._show_preview()
        self.canvas.setFocus()

    def photo(self) -> Photo:
        side, most = (
            (_DISK_PIXELS, KEPT_DISK_BYTES) if isinstance(self._entry, Disk) else (KEPT_SIDE, KEPT_BYTES)
        )
        return as_photo(self.canvas.cropped(side), whole=self.whole.isChecked(), most_bytes=most)

    def _frame(self) -> tuple[XY, ...]:
        entry, whole = self._entry, self.whole.isChecked()
        if isinstance(entry, TerrainCard):
            return side_outline(entry, self._side)
        return disk_photo_frame(whole) if isinstance(entry, Disk) else card_photo_frame(entry, whole)

    def _turn_a_quarter(self) -> None:
        self._quarter_turns += 1
        self._set_view()

    def _set_view(self) -> None:
        degrees = 90 * self._quarter_turns + self.turn.value() / _TURN_STEPS
        self.canvas.set_view(self._frame(), 2 ** (self.zoom.value() / _ZOOM_STEPS), degrees)

    def _show_preview(self) -> None:
        entry, photo = self._entry, as_photo(self.canvas.cropped(2 * _PREVIEW), whole=self.whole.isChecked())
        if isinstance(entry, TerrainCard):
            svg = terrain_svg(self._frame(), entry.sides[self._side].but(photo=photo))
        else:
            svg = entry_svg(entry.but(photo=photo), self._catalogue)
        self._preview.setPixmap(render(svg, _PREVIEW, 310, self.devicePixelRatioF()))
