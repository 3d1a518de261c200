"""Where to lay each thing on a real table, in round measures from the nearest edges."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist
from typing import NamedTuple

from builder.engine.core.geometry import Box
from builder.english.lengths import MILLIMETRES, Unit, format_length
from builder.english.words import capitalised, in_sentence
from builder.scenarios.editing.terrain import handles_of
from builder.scenarios.items import XY
from builder.scenarios.layout import Layout, MapPiece

# Nobody lays a table finer than this.
_STEPS: dict[Unit, float] = {"cm": MILLIMETRES["cm"], "in": MILLIMETRES["in"] / 2}
_TURN_STEP = 5


class LayingRow(NamedTuple):
    """One thing to lay, or one more point of a line. Terrain has the `number` that the map gives it."""

    name: str
    aside: str
    across: str
    down: str
    number: str = ""
    turn: str = ""


class Measurer(NamedTuple):
    """Words for places on a field."""

    field: Box
    unit: Unit

    def rounded(self, length: float) -> str:
        step = _STEPS[self.unit]
        return format_length(max(1, round(length / step)) * step, self.unit)

    def _between(self, low: float, high: float, length: float, edges: tuple[str, str]) -> str:
        """For something that spans from `low` to `high`: against an edge, or else by its middle."""
        near, middle = _STEPS[self.unit] / 2, (low + high) / 2
        if low <= near or high >= length - near:
            return f"on the {edges[low > near]} edge"
        if abs(middle - length / 2) <= near:
            return "in the middle"
        return f"{self.rounded(min(middle, length - middle))} from {edges[middle > length / 2]}"

    def box(self, left: float, top: float, right: float, bottom: float) -> tuple[str, str]:
        return (
            self._between(left, right, self.field.right, ("west", "east")),
            self._between(top, bottom, self.field.bottom, ("north", "south")),
        )

    def point(self, x: float, y: float) -> tuple[str, str]:
        return self.box(x, y, x, y)


def _onto_field(outer: XY, inner: XY, field: Box) -> XY:
    """Where the way from a point to one further in first lies on the field."""
    steps = max(1, round(dist(outer, inner)))
    way = (
        (outer[0] + (inner[0] - outer[0]) * n / steps, outer[1] + (inner[1] - outer[1]) * n / steps)
        for n in range(steps + 1)
    )
    return next((at for at in way if not field.distance_to(*at)), outer)


def _piece_rows(number: int, piece: MapPiece, aside: str, measure: Measurer) -> Iterator[LayingRow]:
    name, line = piece.face.name, piece.card.line
    if line is None:
        turn = round(piece.angle / _TURN_STEP) * _TURN_STEP % 360
        yield LayingRow(
            name, aside, *measure.point(piece.x, piece.y), str(number), f"{turn}°" if turn else ""
        )
        return
    points = handles_of(piece)
    (first, second), (before, last) = next(pairwise(points)), points[-2:]
    wide = ", ".join(filter(None, (f"{measure.rounded(line.width)} wide", aside)))
    yield LayingRow(
        name, f"{wide}, from", *measure.point(*_onto_field(first, second, measure.field)), str(number)
    )
    for point in points[1:-1]:
        yield LayingRow("", "through", *measure.point(*point))
    yield LayingRow("", "to", *measure.point(*_onto_field(last, before, measure.field)))


def laying_rows(layout: Layout, unit: Unit) -> list[list[LayingRow]]:
    """The rows of each thing: terrain in the map's order, then zones, markers, tokens and disks."""
    measure = Measurer(Box(0.0, 0.0, float(layout.width), float(layout.height)), unit)

    def aside(thing: object, *words: str) -> str:
        return ", ".join(filter(None, (*words, "laid later" if thing in layout.later else "")))

    def whose(seat: int) -> str:
        return f"for {in_sentence(layout.seats[seat].name)}" if seat >= 0 else "neutral"

    rows = [list(_piece_rows(n, piece, aside(piece), measure)) for n, piece in enumerate(layout.pieces, 1)]
    others = [
        LayingRow(zone.name, whose(zone.seat), *measure.box(zone.left, zone.top, zone.right, zone.bottom))
        for zone in layout.zones
    ]
    for marker in layout.markers:
        size = f"marker, {measure.rounded(2 * marker.radius)} across"
        others.append(
            LayingRow(capitalised(marker.name or "Marker"), size, *measure.point(marker.x, marker.y))
        )
    for token in layout.tokens:
        name = capitalised(token.name or "Token")
        others.append(LayingRow(name, aside(token, "token"), *measure.point(token.x, token.y)))
    for laid in layout.disks:
        name, kind = capitalised(laid.name or laid.disk.name), laid.disk.name
        note = aside(laid, "" if name.casefold().endswith(kind.casefold()) else kind, whose(laid.seat))
        others.append(LayingRow(name, note, *measure.point(laid.x, laid.y)))
    return rows + [[row] for row in others]
