"""The things on a field as cached pixmaps. `scale` is in pixels per millimetre."""

import math
import random
from functools import cache, lru_cache
from itertools import count

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPen, QPixmap, QPixmapCache, QTransform
from PySide6.QtSvg import QSvgRenderer

from builder.app.painting import plate, write
from builder.app.pictures import Pictures, cached, draw_centred, stamp
from builder.app.theme import font
from builder.art.field import marker_shapes
from builder.art.palette import FELT, INK, PARCHMENT, SEAT_COLOURS
from builder.art.svg import XY, Picture
from builder.art.terrain import side_outline, terrain_svg
from builder.model.components import TerrainSide, Texture
from builder.model.scenario import Marker
from builder.scenarios.layout import MapDisk, MapPiece

# Past this many pixels across, a picture is drawn afresh: a pixmap would crowd all others out of the cache.
_LARGEST_SPRITE = 900
_FELT_TILE = 128
_serials = count()


@cache
def felt_tile() -> QImage:
    chance = random.Random(1)
    tile = QImage(
        bytes(chance.choices(range(16), k=_FELT_TILE**2)),
        _FELT_TILE,
        _FELT_TILE,
        QImage.Format.Format_Indexed8,
    )
    tile.setColorTable([QColor(FELT).lighter(96 + shade * 2 // 3).rgb() for shade in range(16)])
    return tile.convertToFormat(QImage.Format.Format_RGB32)


@lru_cache(maxsize=256)
def _terrain(outline: tuple[XY, ...], texture: Texture) -> tuple[int, QSvgRenderer]:
    svg = terrain_svg(outline, TerrainSide(name="", texture=texture))
    return next(_serials), QSvgRenderer(QByteArray(svg.encode()))


def _pixmap(size: QRectF) -> QPixmap:
    pixmap = QPixmap(math.ceil(size.width()) + 1, math.ceil(size.height()) + 1)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def _upright(serial: int, renderer: QSvgRenderer, pixels: float) -> QPixmap:
    """At one of a few sizes, a little over what is wanted, so that zooming and turning seldom draw anew."""
    step = math.ceil(2 * math.log2(pixels * 1.2))
    key, pixmap = f"terrain|{serial}|{step}", QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = _pixmap(QRectF(QPointF(), renderer.viewBoxF().size() * 2 ** (step / 2)))
        with QPainter(pixmap) as painter:
            renderer.render(painter, QRectF(pixmap.rect()))
        QPixmapCache.insert(key, pixmap)
    return pixmap


def draw_piece(painter: QPainter, piece: MapPiece, centre: QPointF, scale: float) -> None:
    serial, renderer = _terrain(side_outline(piece.card, piece.side), piece.face.texture)
    ratio = painter.device().devicePixelRatioF()
    turned = QTransform().scale(scale * ratio, scale * ratio).rotate(piece.angle)
    box = turned.mapRect(renderer.viewBoxF())
    # A widget's viewport is in logical pixels. A pixmap's is in real ones, which errs towards drawing.
    logical = QTransform.fromScale(1 / ratio, 1 / ratio).mapRect(box)
    if not logical.translated(centre).intersects(QRectF(painter.viewport())):
        return
    if max(box.width(), box.height()) > _LARGEST_SPRITE:
        painter.save()
        painter.setTransform(
            QTransform().translate(centre.x(), centre.y()).scale(scale, scale).rotate(piece.angle), True
        )
        renderer.render(painter, renderer.viewBoxF())
        painter.restore()
        return
    key, sprite = f"piece|{serial}|{scale:.5f}|{ratio}|{piece.angle}", QPixmap()
    if not QPixmapCache.find(key, sprite):
        sprite, upright = _pixmap(box), _upright(serial, renderer, scale * ratio)
        with QPainter(sprite) as fresh:
            fresh.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            fresh.setTransform(turned * QTransform.fromTranslate(-box.left(), -box.top()))
            fresh.drawPixmap(renderer.viewBoxF(), upright, QRectF(upright.rect()))
        sprite.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, sprite)
    painter.drawPixmap((centre + box.topLeft() * (1 / ratio)).toPoint(), sprite)


def draw_marker(painter: QPainter, marker: Marker, centre: QPointF, scale: float) -> None:
    reach = marker.radius + 2

    def svg() -> str:
        picture = Picture(2 * reach, 2 * reach, "", -reach, -reach)
        picture.add(marker_shapes(marker.radius))
        return picture.svg()

    across = max(2, 2 * reach * scale)
    if across > _LARGEST_SPRITE:
        area = QRectF(centre.x() - across / 2, centre.y() - across / 2, across, across)
        QSvgRenderer(QByteArray(svg().encode())).render(painter, area)
    else:
        ratio = painter.device().devicePixelRatioF()
        draw_centred(painter, centre, cached(f"marker|{marker.radius}", svg, across, across, ratio))


def draw_disk(painter: QPainter, laid: MapDisk, centre: QPointF, scale: float, pictures: Pictures) -> None:
    """A disk's face with a shadow, in a ring of its seat's colour."""
    across = max(2, pictures.catalogue.rules.diameter(laid.disk.size) * scale)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 80))
    painter.drawEllipse(centre + QPointF(1.5, 2.5), across / 2 + 1, across / 2 + 1)
    face = pictures.face(laid.disk, across, across, painter.device().devicePixelRatioF())
    area = draw_centred(painter, centre, face)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(SEAT_COLOURS[laid.seat]), max(2, 2.5 * scale)))
    painter.drawEllipse(area)


def caption_area(text: str, centre: QPointF, size: int = 12) -> QRectF:
    width = min(320, math.ceil(QFontMetricsF(font(size, bold=True)).horizontalAdvance(text)) + size + 2)
    return QRectF(round(centre.x() - width / 2), round(centre.y() - size / 2 - 4), width, size + 8)


def draw_caption(
    painter: QPainter, text: str, centre: QPointF, size: int = 12, fill: str = PARCHMENT, ink: str = INK
) -> None:
    """A few words on a small plate."""

    def paint(fresh: QPainter, area: QRectF) -> None:
        plate(fresh, area, fill, None, 5)
        write(fresh, area.adjusted(3, 0, -3, 0), " ".join(text.split()), font(size, bold=True), ink)

    stamp(painter, caption_area(text, centre, size), ("caption", text, fill, ink), paint)
