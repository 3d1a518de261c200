"""A terrain piece as an upright picture, drawn a strip at a time so that no frame waits for the whole."""

import math
from functools import lru_cache
from itertools import count

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache, QPolygonF
from PySide6.QtSvg import QSvgRenderer

from builder.app.ui.field.frame_budget import FrameBudget
from builder.art.svg import for_qt
from builder.art.terrain import MARGIN, Footprint, corners_of, terrain_svg
from builder.art.textures import GROUNDS
from builder.model.components import TerrainSide, Texture
from builder.model.photo import Photo

# Any larger, and a few pictures would crowd all others out of the cache.
_MOST_PIXELS = 1400
# A strip's height in pixels at one pixel a millimetre. Qt takes far more than twice as long over twice the
# detail, so strips get lower as the scale grows, and are faster in all than the whole would be.
_STRIP, _LEAST_STRIP = 160, 24
_serials = count()


def blank(width: float, height: float) -> QPixmap:
    pixmap = QPixmap(math.ceil(width), math.ceil(height))
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


class TerrainPicture:
    """The cached picture of one outline and look. `box` is its extent, in the outline's coordinates."""

    def __init__(self, footprint: Footprint, texture: Texture, photo: Photo | None = None) -> None:
        self.serial = next(_serials)
        self._footprint, self._texture, self._photo = footprint, texture, photo
        self._shape = QPolygonF([QPointF(*point) for point in corners_of(footprint)])
        self.box = self._shape.boundingRect().adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN)
        self._renderer = QSvgRenderer()
        self._last_key = ""
        # The picture that is being drawn: its key, its pixels, and how far down it has got.
        self._begun = ("", QPixmap(), 0)

    def prepare(self, pixels: float, budget: FrameBudget) -> bool:
        """Whether it is now ready to `draw` sharply at that many pixels a millimetre.

        It comes in a few sizes, a little over what is wanted, so that zooming and turning seldom draw anew.
        """
        scale = 2 ** (math.ceil(2 * math.log2(pixels * 1.2)) / 2)
        scale = min(scale, _MOST_PIXELS / max(self.box.width(), self.box.height()))
        key = f"terrain|{self.serial}|{scale}"
        if QPixmapCache.find(key, QPixmap()) or self._render(key, scale, budget):
            self._last_key = key
            return True
        return False

    def _render(self, key: str, scale: float, budget: FrameBudget) -> bool:
        if not self._renderer.isValid() and budget.grants():
            svg = terrain_svg(self._footprint, TerrainSide(name="", texture=self._texture, photo=self._photo))
            self._renderer.load(QByteArray(for_qt(svg)))
        if not budget.grants():
            return False
        if self._begun[0] != key:
            self._begun = (key, blank(self.box.width() * scale, self.box.height() * scale), 0)
        _, whole, top = self._begun
        while top < whole.height():
            strip = blank(whole.width(), min(whole.height(), max(_LEAST_STRIP, _STRIP / scale)))
            with QPainter(strip) as painter:
                self._renderer.render(painter, QRectF(whole.rect()).translated(0, -top))
            with QPainter(whole) as painter:
                painter.drawPixmap(0, top, strip)
            top += strip.height()
            if top < whole.height() and not budget.grants():
                self._begun = (key, whole, top)
                return False
        self._begun = ("", QPixmap(), 0)
        QPixmapCache.insert(key, whole)
        return True

    def draw(self, painter: QPainter, *, smooth: bool) -> None:
        """Into `box`: the last picture that was ready or, with none, the bare shape."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
        if QPixmapCache.find(self._last_key, pixmap := QPixmap()):
            painter.drawPixmap(self.box, pixmap, QRectF(pixmap.rect()))
        else:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(GROUNDS[self._texture]))
            painter.drawPolygon(self._shape)


terrain_picture = lru_cache(maxsize=256)(TerrainPicture)
