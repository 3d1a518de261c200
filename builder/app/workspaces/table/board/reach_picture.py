"""The ground that an enemy threatens, as a picture that is laid over the field."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPolygonF

from builder.app.ui.field.scene import Camera
from builder.app.workspaces.table.model.overlays import THREAT
from builder.art.palette import lighter
from builder.battles.assist.reach import Area
from builder.battles.assist.threats import DiskReach
from builder.battles.assist.work import Work
from builder.scenarios.layout import Layout

_MOST_PIXELS = 700
_BATCH = 60
_Mode = QPainter.CompositionMode


def _blank(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def reach_picture(reach: DiskReach, field: Layout, pixels_per_mm: float) -> Work[QImage]:
    """Where it can charge is shaded, and where it can shoot is hatched. Each has an outline."""
    scale = min(pixels_per_mm, _MOST_PIXELS / max(field.width, field.height))
    width, height = max(1, round(field.width * scale)), max(1, round(field.height * scale))
    picture, shade = _blank(width, height), QColor(THREAT)
    shade.setAlpha(72)
    hatching = QColor(lighter(THREAT, 0.55))
    hatching.setAlpha(150)
    for area, edge, brush in (
        (reach.shooting_area, lighter(THREAT, 0.55), QBrush(hatching, Qt.BrushStyle.BDiagPattern)),
        (reach.charge_area, THREAT, QBrush(shade)),
    ):
        if area.circles or area.polygons:
            mask = _blank(width, height)
            yield from _fill(mask, area, scale, QColor(edge))
            yield from _add_outlined(picture, mask, brush)
    return picture


def _fill(mask: QImage, area: Area, scale: float, colour: QColor) -> Work[None]:
    shapes: Sequence[tuple[float, float, float] | list[tuple[float, float]]] = [*area.circles, *area.polygons]
    for start in range(0, len(shapes), _BATCH):
        with QPainter(mask) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            for shape in shapes[start : start + _BATCH]:
                if isinstance(shape, list):
                    painter.drawPolygon(QPolygonF([QPointF(x * scale, y * scale) for x, y in shape]))
                else:
                    x, y, radius = (each * scale for each in shape)
                    painter.drawEllipse(QPointF(x, y), radius, radius)
        yield


def _add_outlined(picture: QImage, mask: QImage, brush: QBrush) -> Work[None]:
    """The outline is what shows of the mask when it is nudged each way, and then cut out of itself."""
    outline = _blank(mask.width(), mask.height())
    with QPainter(outline) as painter:
        for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
            painter.drawImage(dx, dy, mask)
        painter.setCompositionMode(_Mode.CompositionMode_DestinationOut)
        painter.drawImage(0, 0, mask)
    yield
    with QPainter(mask) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_SourceIn)
        painter.fillRect(mask.rect(), _tiled(brush))
    yield
    with QPainter(picture) as painter:
        painter.drawImage(0, 0, mask)
        painter.drawImage(0, 0, outline)


def _tiled(brush: QBrush) -> QBrush:
    """A pattern leaves its gaps unpainted, and a picture of it clears them."""
    tile = _blank(32, 32)
    with QPainter(tile) as painter:
        painter.fillRect(tile.rect(), brush)
    return QBrush(tile)


def paint_reach(painter: QPainter, picture: QImage, field: Layout, camera: Camera) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setTransform(camera.transform, True)
    painter.drawImage(QRectF(0, 0, field.width, field.height), picture)
    painter.restore()
