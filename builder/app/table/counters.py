"""Disks as they lie on the table, with their tokens, kept as pixmaps."""

import math
from time import perf_counter

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QRadialGradient

from builder.app.painting import plate, write
from builder.app.pictures import Pictures, cached, draw_centred
from builder.app.theme import font
from builder.art.icons import TOKEN_COLOURS, token_svg
from builder.art.palette import SEAT_COLOURS, WHITE
from builder.model.battle import DiskState

# Drawing a face afresh takes milliseconds, so a zoom stretches the old ones and renews a few each frame.
RENEWING_SECONDS = 0.003
_MARGIN = 10
_MOST_KEPT = 400


class Counters:
    def __init__(self, pictures: Pictures) -> None:
        self.pictures = pictures
        self.has_stale = False
        self._kept: dict[object, tuple[float, QPixmap]] = {}
        self._scale, self._ratio, self._allowance = 1.0, 1.0, 0.0
        rules, disks = pictures.catalogue.rules, pictures.catalogue.disks
        self.radii = {key: rules.diameter(disk.size) / 2 for key, disk in disks.items()}

    def begin_frame(self, scale: float, ratio: float) -> None:
        if ratio != self._ratio or len(self._kept) > _MOST_KEPT:
            self._kept.clear()
        self._scale, self._ratio, self._allowance, self.has_stale = scale, ratio, RENEWING_SECONDS, False

    def draw(self, painter: QPainter, disk: DiskState, centre: QPointF) -> None:
        key = (disk.id, disk.owner, disk.activated, *disk[9:13], bool(disk.boons))
        scale, pixmap = self._kept.get(key, (0.0, None))
        if pixmap is None or (scale != self._scale and self._allowance > 0):
            began = perf_counter()
            scale, pixmap = self._kept[key] = self._scale, self._paint(disk)
            self._allowance -= perf_counter() - began
        if scale == self._scale:
            draw_centred(painter, centre, pixmap)
            return
        self.has_stale = True
        area = QRectF(QPointF(), pixmap.deviceIndependentSize() * (self._scale / scale))
        area.moveCenter(centre)
        painter.drawPixmap(area, pixmap, QRectF(pixmap.rect()))

    def _paint(self, disk: DiskState) -> QPixmap:
        radius, ratio = max(2.0, self.radii[disk.id] * self._scale), self._ratio
        side = 2 * math.ceil(radius + _MARGIN)
        pixmap = QPixmap(math.ceil(side * ratio), math.ceil(side * ratio))
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        centre, rim = QPointF(side / 2, side / 2), max(3.2, 3.2 * self._scale)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            shadow = QRadialGradient(centre + QPointF(1.5, 2.5), radius + 5)
            shadow.setColorAt((radius - 1) / (radius + 5), QColor(0, 0, 0, 170))
            shadow.setColorAt(1, QColor(0, 0, 0, 0))
            painter.fillRect(pixmap.rect(), shadow)
            across, model = max(2.0, 2 * (radius - rim) + 1), self.pictures.catalogue.disks[disk.id]
            draw_centred(painter, centre, self.pictures.face(model, across, across, ratio))
            painter.setPen(QPen(QColor(SEAT_COLOURS[disk.owner]), rim))
            painter.setBrush(QColor(20, 22, 26, 105 * disk.activated))
            painter.drawEllipse(centre, radius - rim / 2, radius - rim / 2)
            self._tokens(painter, disk, centre, radius)
        return pixmap

    def _tokens(self, painter: QPainter, disk: DiskState, centre: QPointF, radius: float) -> None:
        """Each kind has its own place round the rim."""
        size = round(min(24, max(13, 15 * self._scale)))
        for degrees, name, count in (
            (-135, "activation", disk.activated),
            (-45, "damage", disk.damage),
            (0, "wound", disk.wounds),
            (180, "empowered", disk.empowered),
            (135, "poison", disk.poisoned),
            (45, "battle-ability", bool(disk.boons)),
        ):
            if not count:
                continue
            angle, out = math.radians(degrees), radius - size * 0.2
            spot = centre + QPointF(math.cos(angle) * out, math.sin(angle) * out)
            if name == "damage" or count > 1:
                area = QRectF(spot.x() - size / 2 - 1, spot.y() - size / 2 - 1, size + 2, size + 2)
                plate(painter, area, TOKEN_COLOURS[name], WHITE, size)
                write(painter, area.adjusted(-4, 0, 4, 0), str(count), font(size - 3, bold=True), WHITE)
            else:
                token = cached(f"token|{name}", lambda n=name: token_svg(n), size, size, self._ratio)  # type: ignore[misc]
                draw_centred(painter, spot, token)


def halo(radius: int, colour: str, ratio: float) -> QPixmap:
    """A glow round a disk of that many pixels."""
    key = (radius, colour, ratio)
    if key not in _halos:
        if len(_halos) > 60:
            _halos.clear()
        outer = radius + 8
        pixmap = _halos[key] = QPixmap(round(2 * outer * ratio), round(2 * outer * ratio))
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        glow, clear = QRadialGradient(QPointF(outer, outer), outer), QColor(colour)
        clear.setAlpha(0)
        for at, shade in (
            (radius - 0.5, clear),
            (radius + 0.5, colour),
            (radius + 2.5, colour),
            (outer, clear),
        ):
            glow.setColorAt(max(0, at / outer), QColor(shade))
        with QPainter(pixmap) as painter:
            painter.fillRect(pixmap.rect(), glow)
    return _halos[key]


_halos: dict[tuple[int, str, float], QPixmap] = {}
