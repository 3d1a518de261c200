"""The things on a field as cached pixmaps. `scale` is in pixels per millimetre."""

import math
import random
from functools import cache, lru_cache
from itertools import count

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QImage,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
    QPolygonF,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer

from builder.app.field.allowance import Allowance
from builder.app.painting import plate, write
from builder.app.pictures import Pictures, cached, draw_centred, stamp
from builder.app.theme import font
from builder.art.field import marker_shapes
from builder.art.palette import FELT, INK, PARCHMENT, SEAT_COLOURS
from builder.art.svg import XY, Picture
from builder.art.terrain import MARGIN, side_outline, terrain_svg
from builder.art.textures import GROUNDS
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


class _Terrain:
    """A piece's drawing, in its outline's own coordinates."""

    def __init__(self, outline: tuple[XY, ...], texture: Texture) -> None:
        self.serial, self.last_step = next(_serials), 0
        self.renderer = QSvgRenderer()
        self._outline, self._texture = outline, texture
        self._shape = QPolygonF([QPointF(*point) for point in outline])
        self.box = self._shape.boundingRect().adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN)

    def load(self, allowance: Allowance) -> bool:
        """Whether `renderer` is ready."""
        if not self.renderer.isValid() and allowance.grants():
            svg = terrain_svg(self._outline, TerrainSide(name="", texture=self._texture))
            self.renderer.load(QByteArray(svg.encode()))
        return self.renderer.isValid()

    def sketch(self, painter: QPainter, upright: QPixmap) -> None:
        """Stretches a picture of another size or, with none, fills the outline."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if upright.isNull():
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(GROUNDS[self._texture]))
            painter.drawPolygon(self._shape)
        else:
            painter.drawPixmap(self.box, upright, QRectF(upright.rect()))


_terrain = lru_cache(maxsize=256)(_Terrain)


def _pixmap(size: QRectF) -> QPixmap:
    pixmap = QPixmap(math.ceil(size.width()) + 1, math.ceil(size.height()) + 1)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def _upright(terrain: _Terrain, pixels: float, allowance: Allowance) -> tuple[QPixmap, bool]:
    """At one of a few sizes, a little over what is wanted, so that zooming and turning seldom draw anew.

    Also whether it is of that size: with no time to draw it, it is the last that was drawn, or null.
    """
    step, pixmap = math.ceil(2 * math.log2(pixels * 1.2)), QPixmap()
    if not QPixmapCache.find(f"terrain|{terrain.serial}|{step}", pixmap):
        if not (terrain.load(allowance) and allowance.grants()):
            QPixmapCache.find(f"terrain|{terrain.serial}|{terrain.last_step}", pixmap)
            return pixmap, False
        pixmap = _pixmap(QRectF(QPointF(), terrain.box.size() * 2 ** (step / 2)))
        with QPainter(pixmap) as painter:
            terrain.renderer.render(painter, QRectF(pixmap.rect()))
        QPixmapCache.insert(f"terrain|{terrain.serial}|{step}", pixmap)
    terrain.last_step = step
    return pixmap, True


def draw_piece(
    painter: QPainter, piece: MapPiece, centre: QPointF, scale: float, allowance: Allowance | None = None
) -> None:
    allowance = allowance or Allowance(math.inf)
    terrain = _terrain(side_outline(piece.card, piece.side), piece.face.texture)
    ratio = painter.device().devicePixelRatioF()
    placed = QTransform().translate(centre.x(), centre.y()).scale(scale, scale).rotate(piece.angle)
    # A widget's viewport is in logical pixels. A pixmap's is in real ones, which errs towards drawing.
    if not placed.mapRect(terrain.box).intersects(QRectF(painter.viewport())):
        return
    turned = QTransform().scale(scale * ratio, scale * ratio).rotate(piece.angle)
    box = turned.mapRect(terrain.box)
    key, sprite = f"piece|{terrain.serial}|{scale:.5f}|{ratio}|{piece.angle}", QPixmap()
    if not QPixmapCache.find(key, sprite):
        is_large = max(box.width(), box.height()) > _LARGEST_SPRITE
        upright, is_sharp = _upright(terrain, scale * ratio, Allowance(0) if is_large else allowance)
        if is_large or not is_sharp or allowance.is_empty:
            painter.save()
            painter.setTransform(placed, True)
            if is_large and not allowance.is_empty and terrain.load(allowance):
                terrain.renderer.render(painter, terrain.box)
            else:
                allowance.owes = True
                terrain.sketch(painter, upright)
            painter.restore()
            return
        sprite = _pixmap(box)
        with QPainter(sprite) as fresh:
            fresh.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            fresh.setTransform(turned * QTransform.fromTranslate(-box.left(), -box.top()))
            fresh.drawPixmap(terrain.box, upright, QRectF(upright.rect()))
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
