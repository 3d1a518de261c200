"""The things on a field as cached pixmaps. `scale` is in pixels per millimetre."""

import math
import random
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QImage,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer

from builder.app.ui.field.frame_budget import FrameBudget
from builder.app.ui.field.terrain_picture import blank, terrain_picture
from builder.app.ui.painting import draw_rounded_rect, draw_text
from builder.app.ui.pictures import Pictures, cached, draw_cached, draw_centred
from builder.app.ui.theme import font
from builder.art.field import marker_shapes, token_shapes
from builder.art.palette import FELT, INK, PARCHMENT, seat_colour
from builder.art.svg import Picture
from builder.art.terrain import side_footprint
from builder.model.scenario import Marker, ObjectiveToken
from builder.scenarios.layout import MapDisk, MapPiece

# Past this many pixels across, a thing gets no pixmap of its own, which would crowd others out of the cache.
_LARGEST_SPRITE = 900
_FELT_TILE = 128


@cache
def felt_tile() -> QImage:
    grain = random.Random(1).randbytes(_FELT_TILE**2)
    tile = QImage(grain, _FELT_TILE, _FELT_TILE, QImage.Format.Format_Indexed8)
    tile.setColorTable([QColor(FELT).lighter(96 + shade * 2 // 3).rgb() for shade in range(16)] * 16)
    return tile.convertToFormat(QImage.Format.Format_RGB32)


def draw_piece(
    painter: QPainter, piece: MapPiece, centre: QPointF, scale: float, budget: FrameBudget | None = None
) -> None:
    budget = budget or FrameBudget(math.inf)
    picture = terrain_picture(side_footprint(piece.card, piece.side), piece.face.texture, piece.face.photo)
    ratio = painter.device().devicePixelRatioF()
    placed = QTransform().translate(centre.x(), centre.y()).scale(scale, scale).rotate(piece.angle)
    # A widget's viewport is in logical pixels. A pixmap's is in real ones, which errs towards drawing.
    if not placed.mapRect(picture.box).intersects(QRectF(painter.viewport())):
        return
    turned = QTransform().scale(scale * ratio, scale * ratio).rotate(piece.angle)
    box = turned.mapRect(picture.box)
    key, sprite = f"piece|{picture.serial}|{scale:.5f}|{ratio}|{piece.angle}", QPixmap()
    if not QPixmapCache.find(key, sprite):
        is_sharp = picture.prepare(scale * ratio, budget)
        if not is_sharp or max(box.width(), box.height()) > _LARGEST_SPRITE or not budget.grants():
            painter.save()
            painter.setTransform(placed, True)
            picture.draw(painter, smooth=not budget.is_overdrawn)
            painter.restore()
            return
        sprite = blank(box.width() + 1, box.height() + 1)
        with QPainter(sprite) as fresh:
            fresh.setTransform(turned * QTransform.fromTranslate(-box.left(), -box.top()))
            picture.draw(fresh, smooth=True)
        sprite.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, sprite)
    painter.drawPixmap((centre + box.topLeft() * (1 / ratio)).toPoint(), sprite)


def draw_marker(painter: QPainter, marker: Marker, centre: QPointF, scale: float) -> None:
    _draw_round(painter, marker_shapes, marker.radius, centre, scale)


def draw_token(painter: QPainter, token: ObjectiveToken, centre: QPointF, scale: float) -> None:
    """Never so small that it cannot be seen."""
    _draw_round(painter, token_shapes, token.radius, centre, max(scale, 9 / token.radius))


def _draw_round(
    painter: QPainter, shapes: Callable[[float], str], radius: float, centre: QPointF, scale: float
) -> None:
    reach = radius + 2

    def svg() -> str:
        picture = Picture(2 * reach, 2 * reach, "", -reach, -reach)
        picture.add(shapes(radius))
        return picture.svg()

    across = max(2, 2 * reach * scale)
    if across > _LARGEST_SPRITE:
        area = QRectF(centre.x() - across / 2, centre.y() - across / 2, across, across)
        QSvgRenderer(QByteArray(svg().encode())).render(painter, area)
    else:
        ratio = painter.device().devicePixelRatioF()
        draw_centred(painter, centre, cached(f"{shapes.__name__}|{radius}", svg, across, across, ratio))


def draw_disk(painter: QPainter, laid: MapDisk, centre: QPointF, scale: float, pictures: Pictures) -> None:
    """A disk's face with a shadow, in a ring of its seat's colour."""
    across = max(2, pictures.catalogue.rules.diameter(laid.disk.size) * scale)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 80))
    painter.drawEllipse(centre + QPointF(1.5, 2.5), across / 2 + 1, across / 2 + 1)
    face = pictures.face(laid.disk, across, across, painter.device().devicePixelRatioF())
    area = draw_centred(painter, centre, face)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(seat_colour(laid.seat)), max(2, 2.5 * scale)))
    painter.drawEllipse(area)


def caption_area(text: str, centre: QPointF, size: int = 12) -> QRectF:
    width = min(320, math.ceil(QFontMetricsF(font(size, bold=True)).horizontalAdvance(text)) + size + 2)
    return QRectF(round(centre.x() - width / 2), round(centre.y() - size / 2 - 4), width, size + 8)


def draw_caption(
    painter: QPainter, text: str, centre: QPointF, size: int = 12, fill: str = PARCHMENT, ink: str = INK
) -> None:
    """A few words on a small plate."""

    def paint(fresh: QPainter, area: QRectF) -> None:
        draw_rounded_rect(fresh, area, fill, None, 5)
        draw_text(fresh, area.adjusted(3, 0, -3, 0), " ".join(text.split()), font(size, bold=True), ink)

    draw_cached(painter, caption_area(text, centre, size), ("caption", text, fill, ink), paint)
