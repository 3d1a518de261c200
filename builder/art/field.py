"""The field as one picture, for paper and for export. `builder.app.ui.field` shows the same on screen."""

import math
from typing import NamedTuple

from builder.art.disk import disk_svg, disk_token_svg
from builder.art.lettering import can_letter, letters
from builder.art.palette import (
    FELT,
    GOLD,
    INK,
    PARCHMENT,
    SEAT_COLOURS,
    WHITE,
    darker,
    lighter,
    readable_on,
    seat_colour,
)
from builder.art.svg import (
    XY,
    Picture,
    box,
    circle,
    circle_path,
    element,
    format_number,
    path,
    polar,
    polygon,
    polyline,
    rotated_at,
    star,
    translated,
)
from builder.art.terrain import side_footprint, side_shapes
from builder.art.text_fitting import draw_heading
from builder.engine.core.geometry import placed_outline
from builder.english.lengths import MILLIMETRES, Unit
from builder.english.words import capitalised, counted
from builder.model.catalogue import Catalogue
from builder.model.scenario import Marker, ObjectiveToken
from builder.model.terrain_line import evenly
from builder.model.vocabulary.terms import Edge
from builder.scenarios.layout import Layout, MapDisk, MapPiece, MapZone

FRAME = "#3a2a1c"
# The frame's width on a field of the usual size. Lettering and lines grow with the field, as the frame does.
_BORDER = 52
_USUAL_SIZE = 914
_NUMBER_ROOM = 34
_TOKEN_RADIUS = 15
# How faint a thing is drawn that an event brings later.
LATER_OPACITY = 0.55


class Tick(NamedTuple):
    """A mark on the scale along an edge."""

    at: float
    text: str


def ticks(length: float, unit: Unit, least_gap: float) -> list[Tick]:
    """Round numbers of the unit along an edge, at least `least_gap` millimetres apart."""
    steps = (1, 2, 5, 10, 20, 50, 100) if unit == "cm" else (1, 2, 3, 6, 12, 24, 48)
    size = MILLIMETRES[unit]
    step = next((step for step in steps if step * size >= least_gap), steps[-1])
    return [Tick(count * size, str(count)) for count in range(0, int((length + 1) / size) + 1, step)]


def edge_line(layout: Layout, edge: Edge, outside: float = 0) -> tuple[XY, XY]:
    """The ends of an edge, moved `outside` the field."""
    if edge in ("north", "south"):
        y = -outside if edge == "north" else layout.height + outside
        return (0, y), (layout.width, y)
    x = -outside if edge == "west" else layout.width + outside
    return (x, 0), (x, layout.height)


def piece_shapes(piece: MapPiece, *, low_ink: bool = False) -> str:
    """A piece round the origin, not yet turned."""
    return side_shapes(side_footprint(piece.card, piece.side), piece.face, low_ink)


def name_drop(marker: Marker) -> float:
    """How far below its centre a marker's name hangs: off a small one, and inside a large area."""
    return marker.radius if marker.radius < 4 * _TOKEN_RADIUS else _TOKEN_RADIUS


def thing_names(layout: Layout, catalogue: Catalogue) -> list[tuple[str, float, float, float]]:
    """The own names of tokens and disks, each with the centre and radius of its thing."""
    sized: list[tuple[ObjectiveToken | MapDisk, float]] = [(token, token.radius) for token in layout.tokens]
    things = [*sized, *((laid, catalogue.rules.diameter(laid.disk.size) / 2) for laid in layout.disks)]
    return [(capitalised(each.name), each.x, each.y, radius) for each, radius in things if each.name]


def marker_shapes(radius: float, *, low_ink: bool = False) -> str:
    """A marker round the origin: a token, in a dashed ring if it is an area."""
    token, ink = min(radius, _TOKEN_RADIUS), INK if low_ink else darker(GOLD, 0.6)
    area = ""
    if radius > token:
        ring = circle_path(0, 0, radius)
        area = path(ring, GOLD, fill_opacity=0.22) + path(
            ring, "none", INK if low_ink else GOLD, 2, stroke_dasharray="8 5"
        )
    return (
        area + circle(0, 0, token, GOLD, ink, token / 9) + path(star(0, 0, token * 0.72, token * 0.3, 5), ink)
    )


def token_shapes(radius: float, *, low_ink: bool = False) -> str:
    """Something to carry, round the origin: a chest, on a plate whose eight sides tell it from a marker."""
    plate = polygon(polar(1.08, 22.5 + 45 * corner) for corner in range(8))
    wood, iron = (WHITE, INK) if low_ink else ("#8a5526", darker(GOLD, 0.7))
    chest = (
        path("M-.6 .5V-.15C-.6 -.62 .6 -.62 .6 -.15V.5Z", wood, iron, 0.09, stroke_linejoin="round")
        + path("M-.6 -.05H.6M-.32 -.45V.5M.32 -.45V.5", "none", iron, 0.07)
        + path("M-.11 -.14H.11V.18H-.11Z", GOLD, iron, 0.05)
    )
    return translated(path(plate, WHITE if low_ink else PARCHMENT, iron, 0.1) + chest, 0, 0, radius / 1.13)


def _named_cut_out(shapes: str, radius: float, name: str) -> str:
    half = max(radius + 1, 14)
    picture = Picture(2 * half, half + radius + 7, name, -half, -half)
    picture.add(shapes)
    draw_heading(picture, name, 0, radius + 3.5, 2.6, 2 * half - 1, INK)
    return picture.svg()


def objective_token_svg(token: ObjectiveToken, *, low_ink: bool = False) -> str:
    """At true size, over its name."""
    return _named_cut_out(token_shapes(token.radius, low_ink=low_ink), token.radius, token.name or "Token")


def marker_svg(marker: Marker, *, low_ink: bool = False) -> str:
    """At true size, over its name. An area is measured from such a marker at its centre."""
    radius = min(marker.radius, _TOKEN_RADIUS)
    return _named_cut_out(marker_shapes(radius, low_ink=low_ink), radius + 1, marker.name or "Marker")


class FieldMap(Picture):
    """A map of the field. `add` draws on top, in millimetres on the field.

    `numbered` puts each piece's number, from 1, on its centre, with a pointer to the piece's own top.
    `shading` is markup to lie over the terrain and under the markers and disks, such as a heat map.
    `small` is for a map on which faces could not be read: its disks show just their emblems.
    """

    def __init__(
        self,
        layout: Layout,
        catalogue: Catalogue,
        *,
        unit: Unit = "cm",
        low_ink: bool = False,
        numbered: bool = False,
        title: str = "Map",
        shading: str = "",
        small: bool = False,
    ) -> None:
        self.layout, self.low_ink = layout, low_ink
        self.detail_scale = max(layout.width, layout.height) / _USUAL_SIZE
        border = _BORDER * self.detail_scale
        super().__init__(layout.width + 2 * border, layout.height + 2 * border, title, -border, -border)
        self.ink = INK if low_ink else PARCHMENT
        self._draw_ground(unit)
        for piece in layout.stacked_pieces:
            where = rotated_at(piece.x, piece.y, piece.angle)
            self._add_thing(piece, element("g", piece_shapes(piece, low_ink=low_ink), transform=where))
        self._draw_frame(unit)
        self.add(shading)
        for zone in layout.zones:
            self._draw_zone(zone)
        for marker in layout.markers:
            self._draw_marker(marker)
        for disk in layout.disks:
            self._draw_disk(disk, catalogue, small)
        for token in layout.tokens:
            shapes = token_shapes(max(token.radius, 16 * self.detail_scale), low_ink=low_ink)
            self._add_thing(token, translated(shapes, token.x, token.y))
        for name, x, y, radius in thing_names(layout, catalogue):
            self._draw_caption(name, x, y + radius + 18 * self.detail_scale, 11)
        for label in layout.labels:
            self._draw_caption(label.text, label.x, label.y, 13)
        for count, piece in enumerate(layout.pieces if numbered else (), 1):
            self._draw_piece_number(count, piece)

    def _add_thing(self, thing: MapPiece | MapDisk | ObjectiveToken, markup: str) -> None:
        self.add(element("g", markup, opacity=LATER_OPACITY) if thing in self.layout.later else markup)

    def _scale_marks(self, length: float, unit: Unit) -> list[Tick]:
        return ticks(length, unit, 90 * self.detail_scale)

    def _draw_ground(self, unit: Unit) -> None:
        layout = self.layout
        self.add(box(0, 0, layout.width, layout.height, fill=WHITE if self.low_ink else lighter(FELT, 0.1)))
        lines = [[(x, 0), (x, layout.height)] for x, _ in self._scale_marks(layout.width, unit)]
        lines += [[(0, y), (layout.width, y)] for y, _ in self._scale_marks(layout.height, unit)]
        colour = "#cfcac0" if self.low_ink else lighter(FELT, 0.24)
        self.add(path("".join(map(polyline, lines)), "none", colour, 0.9 * self.detail_scale))

    def _draw_frame(self, unit: Unit) -> None:
        """It lies over the terrain, to hide the end of a river that runs off the field."""
        layout, detail_scale = self.layout, self.detail_scale
        right, bottom = self.left + self.width, self.top + self.height
        inner = [(0, 0), (layout.width, 0), (layout.width, layout.height), (0, layout.height)]
        outer = polygon([(self.left, self.top), (right, self.top), (right, bottom), (self.left, bottom)])
        self.add(
            path(outer + polygon(reversed(inner)), WHITE if self.low_ink else FRAME),
            path(polygon(inner), "none", INK, 1.5 * detail_scale),
        )
        for tick in self._scale_marks(layout.width, unit):
            self.text(
                tick.text if tick.at else f"0 {unit}", tick.at, -6 * detail_scale, 18 * detail_scale, self.ink
            )
        for tick in self._scale_marks(layout.height, unit)[1:]:
            self.text(tick.text, -14 * detail_scale, tick.at + 5 * detail_scale, 18 * detail_scale, self.ink)
        for seat, (name, edge) in enumerate(layout.seats):
            self._draw_seat(SEAT_COLOURS[seat], name if name.lower() == edge else f"{name} - {edge}", edge)

    def _draw_seat(self, colour: str, text: str, edge: Edge) -> None:
        start, end = edge_line(self.layout, edge, 37 * self.detail_scale)
        x, y, height = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2, 11 * self.detail_scale
        length = min(math.dist(start, end), 460 * self.detail_scale)
        fill = lighter(colour, 0.75) if self.low_ink else colour
        plate, ink = box(-length / 2, -height, length, 2 * height, rx=height, fill=fill), readable_on(fill)
        if edge in ("north", "south"):
            self.add(translated(plate, x, y))
            draw_heading(self, text, x, y, height, length - 2 * height, ink)
        else:
            # Only our own lettering can be turned, so a name in another script gives way to the edge's.
            words = letters(text if can_letter(text) else edge, 0, 0, height, ink, length - 2 * height)
            where = rotated_at(x, y, -90 if edge == "west" else 90)
            self.add(element("g", plate + words, transform=where))

    def _draw_zone(self, zone: MapZone) -> None:
        colour, across, down = SEAT_COLOURS[zone.seat], zone.right - zone.left, zone.bottom - zone.top
        rim = darker(colour, 0.3) if self.low_ink else lighter(colour, 0.25)
        opacity = 0.18 if self.low_ink else 0.5
        self.add(
            box(
                zone.left,
                zone.top,
                across,
                down,
                fill=colour,
                fill_opacity=opacity,
                stroke=rim,
                stroke_width=2,
            )
        )
        first, _, rest = zone.name.partition(" ")
        lines = list(filter(None, (first, rest, counted(zone.disks, "disk"))))
        pitch, ink = min(21, down / 3.4), INK if self.low_ink else WHITE
        for row, line in enumerate(lines):
            y = zone.top + down / 2 + (row - (len(lines) - 1) / 2) * pitch
            draw_heading(self, line, zone.left + across / 2, y, pitch * 0.6, across - 9, ink)

    def _draw_marker(self, marker: Marker) -> None:
        self.add(translated(marker_shapes(marker.radius, low_ink=self.low_ink), marker.x, marker.y))
        self._draw_caption(marker.name, marker.x, marker.y + name_drop(marker) + 15 * self.detail_scale, 12)

    def _draw_disk(self, laid: MapDisk, catalogue: Catalogue, small: bool) -> None:
        radius = catalogue.rules.diameter(laid.disk.size) / 2
        draw = disk_token_svg if small else disk_svg
        face = draw(laid.disk, catalogue, low_ink=self.low_ink).partition("</title>")[2]
        ring = circle(laid.x, laid.y, radius + 3, seat_colour(laid.seat), INK, 0.8)
        self._add_thing(
            laid, ring + translated(face.partition("<text")[0].removesuffix("</svg>"), laid.x, laid.y)
        )

    def _draw_caption(self, text: str, x: float, y: float, size: float) -> None:
        if text.strip():
            size *= self.detail_scale
            room = min(len(text) * size * 0.95, self.layout.width * 0.6)
            fill, rim = (WHITE, INK) if self.low_ink else (PARCHMENT, darker(PARCHMENT, 0.5))
            x0, y0 = x - room / 2 - size * 0.6, y - size
            self.add(box(x0, y0, room + size * 1.2, size * 2, rx=size / 2, fill=fill, stroke=rim))
            draw_heading(self, text, x, y, size, room, INK)

    def _draw_piece_number(self, count: int, piece: MapPiece) -> None:
        radius, (x, y) = 17 * self.detail_scale, self._number_place(piece)
        pointer = (
            f"M{format_number(-radius * 0.6)} {format_number(-radius * 0.7)}L0 {format_number(-radius * 1.9)}"
        )
        pointer += f"L{format_number(radius * 0.6)} {format_number(-radius * 0.7)}Z"
        if not piece.card.line:
            self.add(path(pointer, INK, WHITE, 1.2, transform=rotated_at(x, y, piece.angle)))
        self.add(circle(x, y, radius, INK, WHITE, 1.5))
        draw_heading(self, str(count), x, y, radius * 0.95, radius * 1.4, WHITE)

    def _number_place(self, piece: MapPiece) -> XY:
        """A piece's centre or, for a long line, its point that is furthest from everything else.

        It steps aside for a disk, token or zone that lies on the centre.
        """
        layout, line = self.layout, piece.card.line
        on_top = [(each.x, each.y) for things in (layout.disks, layout.tokens) for each in things]
        on_top += [((zone.left + zone.right) / 2, (zone.top + zone.bottom) / 2) for zone in layout.zones]
        if line is None or line.length < 3 * line.width:
            is_covered = any(math.dist(at, (piece.x, piece.y)) < _NUMBER_ROOM for at in on_top)
            return piece.x - (2 * _NUMBER_ROOM if is_covered else 0), piece.y
        laid = placed_outline(
            line.curve, piece.side, float(piece.x), float(piece.y), float(piece.angle)
        ).points
        busy = [(each.x, each.y) for things in (layout.pieces, layout.markers) for each in things] + on_top

        def room(at: XY) -> float:
            edges = (at[0], at[1], layout.width - at[0], layout.height - at[1])
            return min(2 * min(edges), *(math.dist(at, other) for other in busy[:100]))

        return max(evenly(laid, line.length / 12), key=room)


def field_svg(
    layout: Layout, catalogue: Catalogue, *, unit: Unit = "cm", low_ink: bool = False, numbered: bool = False
) -> str:
    """A map of the field at true size, so give it a width when printing."""
    return FieldMap(layout, catalogue, unit=unit, low_ink=low_ink, numbered=numbered).svg()
