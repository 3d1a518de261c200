"""Disks as they lie on the table, with their tokens, kept as pixmaps."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache, partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QRadialGradient

from builder.app.ui.field.frame_budget import FrameBudget
from builder.app.ui.field.terrain_picture import blank
from builder.app.ui.painting import draw_rounded_rect, draw_text
from builder.app.ui.pictures import Pictures, cached, draw_centred
from builder.app.ui.theme import font
from builder.app.workspaces.table.model.field_layout import disk_radii
from builder.art.icons import TOKEN_COLOURS, token_svg
from builder.art.palette import WHITE, seat_colour
from builder.model.battle import DiskState

# Paints about a centre, for a disk of that radius in pixels.
Painting = Callable[[QPainter, QPointF, float], None]

_MARGIN = 10
_CACHE_SIZE = 400
# Where each kind of token sits round the rim, in degrees.
_TOKEN_ANGLES = {
    "activation": -135,
    "damage": -45,
    "wound": 0,
    "empowered": 180,
    "poison": 135,
    "battle-ability": 45,
}


class DiskSprites:
    """Draws disks from a cache of pixmaps.

    With no time to draw a face, an old one is stretched, or the disk is only a rim for now.
    """

    def __init__(self, pictures: Pictures) -> None:
        self.pictures = pictures
        self._cache: dict[Hashable, tuple[float, QPixmap]] = {}
        self._scale, self._ratio, self._budget = 1.0, 1.0, FrameBudget()
        self._sized: dict[float, DiskSprites] = {}
        self.radii = disk_radii(pictures.catalogue)

    def begin_frame(self, scale: float, ratio: float, budget: FrameBudget) -> None:
        if ratio != self._ratio:
            self._cache.clear()
        self._scale, self._ratio, self._budget = scale, ratio, budget

    def draw(self, painter: QPainter, disk: DiskState, centre: QPointF, glow: str | None = None) -> None:
        radius, face = self.radii[disk.id], (disk.id, disk.owner)
        if face in self._cache or self._budget.grants():
            self._draw(painter, centre, radius, face, partial(self._paint_face, disk))
        else:
            self._draw(painter, centre, radius, (radius, disk.owner), partial(self._paint_rim, disk.owner))
        if glow:
            self.draw_halo(painter, disk, centre, glow)
        counts = (
            disk.activated,
            disk.damage,
            disk.wounds,
            disk.empowered,
            disk.poisoned,
            bool(disk.lasting_effects),
        )
        if any(counts):
            self._draw(painter, centre, radius, (radius, counts), partial(self._paint_tokens, counts))

    def draw_sized(self, painter: QPainter, disk: DiskState, centre: QPointF, radius: float) -> None:
        """Draws a disk with that radius in pixels, whatever the zoom."""
        scale = radius / self.radii[disk.id]
        if scale not in self._sized:
            self._sized[scale] = DiskSprites(self.pictures)
        self._sized[scale].begin_frame(scale, self._ratio, self._budget)
        self._sized[scale].draw(painter, disk, centre)

    def draw_halo(self, painter: QPainter, disk: DiskState, centre: QPointF, colour: str) -> None:
        draw_centred(painter, centre, _halo(round(self.radii[disk.id] * self._scale), colour, self._ratio))

    def _draw(
        self, painter: QPainter, centre: QPointF, radius: float, key: Hashable, paint: Painting
    ) -> None:
        scale, pixmap = self._cache.get(key, (0.0, None))
        if pixmap is None or (scale != self._scale and self._budget.grants()):
            if len(self._cache) > _CACHE_SIZE:
                del self._cache[next(iter(self._cache))]
            pixels = max(2.0, radius * self._scale)
            side = 2 * math.ceil(pixels + _MARGIN)
            scale, pixmap = self._cache[key] = self._scale, _blank(side, self._ratio)
            with QPainter(pixmap) as fresh:
                fresh.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint(fresh, QPointF(side / 2, side / 2), pixels)
        if scale == self._scale:
            draw_centred(painter, centre, pixmap)
        else:
            area = QRectF(QPointF(), pixmap.deviceIndependentSize() * (self._scale / scale))
            area.moveCenter(centre)
            painter.drawPixmap(area.toRect(), pixmap)

    @property
    def _rim_width(self) -> float:
        return 3.2 * max(1, self._scale)

    def _paint_face(self, disk: DiskState, painter: QPainter, centre: QPointF, radius: float) -> None:
        shadow = QRadialGradient(centre + QPointF(1.5, 2.5), radius + 5)
        shadow.setColorAt((radius - 1) / (radius + 5), QColor(0, 0, 0, 170))
        shadow.setColorAt(1, QColor(0, 0, 0, 0))
        painter.fillRect(painter.viewport(), shadow)
        across, model = max(2.0, 2 * (radius - self._rim_width) + 1), self.pictures.catalogue.disks[disk.id]
        draw_centred(painter, centre, self.pictures.face(model, across, across, self._ratio))
        self._paint_rim(disk.owner, painter, centre, radius)

    def _paint_rim(self, seat: int, painter: QPainter, centre: QPointF, radius: float) -> None:
        painter.setPen(QPen(QColor(seat_colour(seat)), self._rim_width))
        painter.drawEllipse(centre, radius - self._rim_width / 2, radius - self._rim_width / 2)

    def _paint_tokens(
        self, counts: tuple[int, ...], painter: QPainter, centre: QPointF, radius: float
    ) -> None:
        if counts[0]:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(20, 22, 26, 105))
            painter.drawEllipse(centre, radius - self._rim_width + 0.5, radius - self._rim_width + 0.5)
        size = round(min(24, max(13, 15 * self._scale)))
        for (name, degrees), count in zip(_TOKEN_ANGLES.items(), counts, strict=True):
            angle, out = math.radians(degrees), radius - size * 0.2
            spot = centre + QPointF(math.cos(angle) * out, math.sin(angle) * out)
            if count > 1 or (count and name == "damage"):
                area = QRectF(spot.x() - size / 2 - 1, spot.y() - size / 2 - 1, size + 2, size + 2)
                draw_rounded_rect(painter, area, TOKEN_COLOURS[name], WHITE, size)
                draw_text(painter, area.adjusted(-4, 0, 4, 0), str(count), font(size - 3, bold=True), WHITE)
            elif count:
                token = cached(f"token|{name}", partial(token_svg, name), size, size, self._ratio)
                draw_centred(painter, spot, token)


def _blank(side: int, ratio: float) -> QPixmap:
    pixmap = blank(side * ratio, side * ratio)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


@lru_cache(maxsize=60)
def _halo(radius: int, colour: str, ratio: float) -> QPixmap:
    """A glow round a disk of that many pixels."""
    outer = radius + 8
    pixmap = _blank(2 * outer, ratio)
    glow, clear = QRadialGradient(QPointF(outer, outer), outer), QColor(colour)
    clear.setAlpha(0)
    for at, shade in ((radius - 0.5, clear), (radius + 0.5, colour), (radius + 2.5, colour), (outer, clear)):
        glow.setColorAt(max(0, at / outer), QColor(shade))
    with QPainter(pixmap) as painter:
        painter.fillRect(pixmap.rect(), glow)
    return pixmap
