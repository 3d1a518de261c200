"""Paints a layout with any QPainter: for the view, a thumbnail or an exported picture."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QPainter, QPen, QRegion, QTransform

from builder.app.ui.field import sprites
from builder.app.ui.field.frame_budget import FrameBudget
from builder.app.ui.painting import draw_rounded_rect, draw_text
from builder.app.ui.pictures import Pictures, draw_cached
from builder.app.ui.theme import font
from builder.art.field import FRAME, LATER_OPACITY, edge_line, name_drop, thing_names, ticks
from builder.art.palette import INK, PARCHMENT, SEAT_COLOURS, WHITE, lighter, readable_on
from builder.english.lengths import Unit
from builder.english.words import counted
from builder.model.vocabulary.terms import Edge
from builder.scenarios.layout import Layout, MapPiece, MapZone

# The wooden frame's width, in pixels at any zoom.
BORDER = 20
# Below this many pixels per millimetre, words would cover the map.
_LEAST_SCALE_FOR_WORDS = 0.2
_MARKER_NAME_SIZE, _LABEL_SIZE = 10, 12
CLOCKWISE: tuple[Edge, ...] = ("north", "east", "south", "west")


@dataclass(frozen=True)
class Camera:
    """Where a field lies among pixels: `scale` pixels per millimetre, its north-west corner at (x, y).

    It is turned about that corner by `turns` quarters, clockwise.
    """

    scale: float
    x: float
    y: float
    turns: int = 0

    @classmethod
    def fitting(cls, layout: Layout, area: QRectF, turns: int = 0) -> "Camera":
        across, down = (layout.height, layout.width) if turns % 2 else (layout.width, layout.height)
        scale = max(0.02, min(area.width() / across, area.height() / down))
        exact = cls(scale, 0, 0, turns).placing(layout.width / 2, layout.height / 2, area.center(), scale)
        return cls(scale, round(exact.x), round(exact.y), turns)

    def placing(self, x: float, y: float, pixel: QPointF, scale: float) -> "Camera":
        """The camera, turned as this one is, that shows a place at a pixel."""
        corner = pixel - Camera(scale, 0, 0, self.turns).pixel(x, y)
        return Camera(scale, corner.x(), corner.y(), self.turns)

    def moved(self, by: QPointF) -> "Camera":
        return Camera(self.scale, self.x + by.x(), self.y + by.y(), self.turns)

    def pixel(self, x: float, y: float) -> QPointF:
        for _ in range(self.turns):
            x, y = -y, x
        return QPointF(self.x + x * self.scale, self.y + y * self.scale)

    def point(self, pixel: QPointF) -> tuple[float, float]:
        x, y = (pixel.x() - self.x) / self.scale, (pixel.y() - self.y) / self.scale
        for _ in range(self.turns):
            x, y = y, -x
        return x, y

    def area(self, left: float, top: float, right: float, bottom: float) -> QRectF:
        return QRectF(self.pixel(left, top), self.pixel(right, bottom)).normalized()

    @property
    def transform(self) -> QTransform:
        """For painting in millimetres."""
        return QTransform(self.scale, 0, 0, self.scale, self.x, self.y).rotate(90 * self.turns)

    def side_of(self, edge: Edge) -> Edge:
        """Where an edge of the field is on the screen, whose top is north."""
        return CLOCKWISE[(CLOCKWISE.index(edge) + self.turns) % 4]

    def turned(self, piece: MapPiece) -> MapPiece:
        """A piece at the angle that it has on the screen."""
        return piece._replace(angle=piece.angle + 90 * self.turns) if self.turns else piece


def paint_felt(painter: QPainter, layout: Layout, camera: Camera) -> None:
    painter.setBrushOrigin(camera.pixel(0, 0).toPoint())
    painter.fillRect(camera.area(0, 0, layout.width, layout.height).toRect(), QBrush(sprites.felt_tile()))


def paint_seats(painter: QPainter, layout: Layout, camera: Camera) -> None:
    """Each seat's colour along its edge."""
    for seat, colour in zip(layout.seats, SEAT_COLOURS, strict=False):
        painter.setPen(QPen(QColor(colour), 3, c=Qt.PenCapStyle.FlatCap))
        painter.drawLine(*(camera.pixel(*end) for end in edge_line(layout, seat.edge, 1.5 / camera.scale)))


def paint_frame(painter: QPainter, layout: Layout, camera: Camera, unit: Unit) -> None:
    """The frame, with the scale along the top and the left, and each seat's colour along its own."""
    field = camera.area(0, 0, layout.width, layout.height)
    painter.save()
    # The felt covers the middle.
    painter.setClipRegion(QRegion(painter.viewport()) - QRegion(field.toRect()))
    draw_rounded_rect(
        painter, field.adjusted(-BORDER, -BORDER, BORDER, BORDER), FRAME, lighter(FRAME, 0.15), 9
    )
    painter.restore()
    face, ink = font(10), lighter(FRAME, 0.7)
    across, down = (layout.height, layout.width) if camera.turns % 2 else (layout.width, layout.height)
    for tick in ticks(across, unit, 40 / camera.scale):
        x = camera.pixel(tick.at, tick.at).x()
        draw_text(
            painter, QRectF(x - 20, field.top() - BORDER, 40, 14), tick.text if tick.at else unit, face, ink
        )
        painter.drawLine(QLineF(x, field.top() - 6, x, field.top()))
    for tick in ticks(down, unit, 40 / camera.scale)[1:]:
        y = camera.pixel(tick.at, tick.at).y()
        draw_text(painter, QRectF(field.left() - BORDER - 2, y - 13, BORDER + 2, 12), tick.text, face, ink)
        painter.drawLine(QLineF(field.left() - 9, y, field.left(), y))
    paint_seats(painter, layout, camera)
    for (name, edge), colour in zip(layout.seats, SEAT_COLOURS, strict=False):
        side = camera.side_of(edge)
        beyond = BORDER / 2 + (BORDER - 2 if side in ("north", "west") else 2)
        start, end = (camera.pixel(*end) for end in edge_line(layout, edge, beyond / camera.scale))
        painter.save()
        painter.translate(QLineF(start, end).center().toPoint())
        painter.rotate({"west": -90, "east": 90}.get(side, 0))
        sprites.draw_caption(painter, name, QPointF(), 11, colour, readable_on(colour))
        painter.restore()


def paint_zone(painter: QPainter, zone: MapZone, camera: Camera) -> None:
    area, colour = camera.area(zone.left, zone.top, zone.right, zone.bottom), QColor(SEAT_COLOURS[zone.seat])
    edge = colour.lighter(125)
    colour.setAlpha(95)
    paint_box(painter, area, colour, edge, 1)
    if area.width() < 34 or area.height() < 30:
        return
    size = next((n for n in (12, 9) if _widest_word(zone.name, n) + 4 <= area.width()), 8)
    lines = 2 if " " in zone.name.strip() and area.height() > 3.8 * size else 1

    def paint(fresh: QPainter, whole: QRectF) -> None:
        name = whole if lines == 2 else whole.adjusted(0, 0, 0, -size * 1.3)
        used = draw_text(fresh, name, zone.name, font(size), WHITE, lines=lines)
        below = QRectF(0, size * 1.3 * used, whole.width(), size * 1.3)
        draw_text(fresh, below, counted(zone.disks, "disk"), font(size, bold=True), WHITE)

    # In steps, so that a zoom seldom writes it anew.
    words = QRectF(0, 0, min(152, (area.width() - 2) // 4 * 4 + 2), round(size * 1.3 * (lines + 1)))
    words.moveCenter(area.center())
    words.moveTopLeft(words.topLeft().toPoint())
    draw_cached(painter, words, ("zone", zone.name, zone.disks, size), paint)


@lru_cache(maxsize=256)
def _widest_word(name: str, size: int) -> float:
    return max([5.5 * size, *map(QFontMetricsF(font(size)).horizontalAdvance, name.split())])


def paint_box(painter: QPainter, area: QRectF, fill: QColor | None, edge: QColor, width: int) -> None:
    """On whole pixels, which is sharper than a smoothed rectangle and many times faster."""
    box = area.toRect()
    left, top, across, down = box.x(), box.y(), box.width(), box.height()
    if fill is not None:
        painter.fillRect(box, fill)
    for y in (top, top + down - width):
        painter.fillRect(left, y, across, width, edge)
    for x in (left, left + across - width):
        painter.fillRect(x, top, width, down, edge)


def paint_things(
    painter: QPainter, layout: Layout, camera: Camera, pictures: Pictures, budget: FrameBudget | None = None
) -> None:
    """Terrain, zones, markers, disks, tokens and labels, from the bottom up."""
    opacity = painter.opacity()

    def fade(thing: object) -> None:
        painter.setOpacity(opacity * LATER_OPACITY if thing in layout.later else opacity)

    for piece in layout.stacked_pieces:
        painter.save()
        fade(piece)
        if piece.card.line:
            # A river or a road runs off the field.
            field = camera.area(0, 0, layout.width, layout.height).toRect()
            painter.setClipRect(field, Qt.ClipOperation.IntersectClip)
        centre = camera.pixel(piece.x, piece.y)
        sprites.draw_piece(painter, camera.turned(piece), centre, camera.scale, budget)
        painter.restore()
    for zone in layout.zones:
        paint_zone(painter, zone, camera)
    for marker in layout.markers:
        sprites.draw_marker(painter, marker, camera.pixel(marker.x, marker.y), camera.scale)
    for disk in layout.disks:
        fade(disk)
        sprites.draw_disk(painter, disk, camera.pixel(disk.x, disk.y), camera.scale, pictures)
    for token in layout.tokens:
        fade(token)
        sprites.draw_token(painter, token, camera.pixel(token.x, token.y), camera.scale)
    painter.setOpacity(opacity)
    if camera.scale >= _LEAST_SCALE_FOR_WORDS:
        for name, x, y, radius in thing_names(layout, pictures.catalogue):
            below = camera.pixel(x, y) + QPointF(0, radius * camera.scale + 12)
            sprites.draw_caption(painter, name, below, _MARKER_NAME_SIZE, INK, PARCHMENT)
    for text, centre, size in written_names(layout, camera):
        fill, ink = (INK, PARCHMENT) if size == _MARKER_NAME_SIZE else (PARCHMENT, INK)
        sprites.draw_caption(painter, text, centre, size, fill, ink)
    painter.setBrush(Qt.BrushStyle.NoBrush)


def written_names(layout: Layout, camera: Camera) -> list[tuple[str, QPointF, int]]:
    """The markers' names and the labels, each with its middle and the size of its letters."""
    if camera.scale < _LEAST_SCALE_FOR_WORDS:
        return []
    names = [
        (
            each.name,
            camera.pixel(each.x, each.y) + QPointF(0, name_drop(each) * camera.scale + 11),
            _MARKER_NAME_SIZE,
        )
        for each in layout.markers
        if each.name
    ]
    return [*names, *((label.text, camera.pixel(label.x, label.y), _LABEL_SIZE) for label in layout.labels)]
