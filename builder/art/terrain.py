"""Terrain seen from above: a soft-edged ground of any outline, scattered with its texture's marks."""

import math
import random
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from builder.art.palette import WHITE, darker, lighter, mix
from builder.art.svg import XY, Picture, element, number, path, polar, polygon, polyline, round_path
from builder.model.components import TerrainCard, TerrainSide, Texture

# How far the soft edge spreads beyond the outline, in millimetres.
MARGIN = 4
_MOST_MARKS = 130
_TRIES = 700

GROUNDS: dict[Texture, str] = {
    "woods": "#3b5a2b",
    "water": "#58a3c4",
    "swamp": "#62693a",
    "hill": "#86a04c",
    "rocks": "#8b8676",
    "gully": "#a98a5b",
    "cave": "#77706a",
    "building": "#a39880",
    "ruin": "#7f8a66",
    "field": "#b99a4c",
}


class _Ground:
    """An outline, and seeded ways to find room inside it. QtSvg cannot clip, so marks must fit."""

    def __init__(self, outline: Sequence[XY], colour: str) -> None:
        self.outline, self.colour = outline, colour
        self.edges = list(zip(outline, [*outline[1:], outline[0]], strict=True))
        self.left, self.top, self.width, self.height = bounds(outline)
        self.random = random.Random(len(outline))
        steps = [i / 12 for i in range(1, 12)]
        grid = [(self.left + self.width * i, self.top + self.height * j) for i in steps for j in steps]
        mid = (self.left + self.width / 2, self.top + self.height / 2)
        self.heart = max(grid, key=lambda point: self.depth(*point) - 0.1 * math.dist(point, mid))
        self.room = max(0.0, self.depth(*self.heart))

    def depth(self, x: float, y: float) -> float:
        """The distance to the outline; negative outside it."""
        inside, nearest = False, math.inf
        for (ax, ay), (bx, by) in self.edges:
            dx, dy = bx - ax, by - ay
            if (ay > y) != (by > y) and x < ax + (y - ay) * dx / dy:
                inside = not inside
            along = min(1, max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1)))
            nearest = min(nearest, math.hypot(ax + along * dx - x, ay + along * dy - y))
        return nearest if inside else -nearest

    def spots(self, radius: float, spacing: float, clear: float = 0) -> Iterator[tuple[float, float, float]]:
        """Circles inside the outline, `spacing` radii apart and `clear` of the heart."""
        sparse = math.sqrt(self.width * self.height / _MOST_MARKS) / spacing
        radius = min(max(radius, sparse), self.room * 0.6)
        found: list[XY] = []
        for _ in range(_TRIES if radius else 0):
            x, y = (
                self.left + self.random.random() * self.width,
                self.top + self.random.random() * self.height,
            )
            size = radius * self.random.uniform(0.7, 1.15)
            crowded = any(math.dist((x, y), other) < radius * spacing for other in found)
            if not crowded and math.dist((x, y), self.heart) >= clear and self.depth(x, y) >= size:
                found.append((x, y))
                yield x, y, size

    def lump(self, x: float, y: float, radius: float, corners: int = 7) -> list[XY]:
        turn = self.random.uniform(0, 360)
        bearings = (turn + 360 * i / corners for i in range(corners))
        return [polar(radius * self.random.uniform(0.75, 1), bearing, x, y) for bearing in bearings]

    def contour(self, share: float) -> list[XY]:
        """A ring round the heart, `share` of the way to the nearest edge in each direction."""
        ring = []
        for bearing in range(0, 360, 15):
            reach = 0.0
            for _ in range(7):
                reach += max(0, self.depth(*polar(reach, bearing, *self.heart)))
            ring.append(polar(reach * share, bearing, *self.heart))
        return ring


def bounds(outline: Sequence[XY]) -> tuple[float, float, float, float]:
    """Left, top, width and height."""
    xs, ys = [x for x, _ in outline], [y for _, y in outline]
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def side_outline(card: TerrainCard, side: int) -> tuple[XY, ...]:
    return tuple((-x, y) for x, y in card.outline) if side else card.outline


def _rounded(points: Sequence[XY], radius: float = math.inf) -> str:
    """A closed path whose corners are cut back by at most `radius`."""

    def towards(corner: XY, other: XY) -> str:
        share = min(0.5, radius / (math.dist(corner, other) or 1))
        return " ".join(number(a + (b - a) * share) for a, b in zip(corner, other, strict=True))

    corners = (
        f"{towards(at, points[i - 1])}Q{number(at[0])} {number(at[1])} {towards(at, points[(i + 1) % len(points)])}"
        for i, at in enumerate(points)
    )
    return "M" + "L".join(corners) + "Z"


def _tufts(ground: _Ground, colour: str, spacing: float = 6) -> str:
    blades = (
        polyline([(x + lean * r * 0.3, y + r * 0.6), (x + lean * r * 0.8, y - r * (0.8 - 0.4 * abs(lean)))])
        for x, y, r in ground.spots(3, spacing)
        for lean in (-1, 0, 1)
    )
    return path("".join(blades), "none", colour, 0.7, stroke_linecap="round")


def _stones(ground: _Ground, radius: float, spacing: float, clear: float = 0) -> str:
    lumps = [(ground.lump(x, y, r), x, y, r) for x, y, r in ground.spots(radius, spacing, clear)]
    shadows = "".join(polygon((a + r * 0.16, b + r * 0.2) for a, b in lump) for lump, _, _, r in lumps)
    tops = "".join(
        polygon(((a + x) / 2 - r * 0.16, (b + y) / 2 - r * 0.2) for a, b in lump) for lump, x, y, r in lumps
    )
    sides = "".join(polygon(lump) for lump, *_ in lumps)
    return (
        path(shadows, darker(ground.colour, 0.45))
        + path(sides, "#9b9890", "#4f4c46", 0.5)
        + path(tops, "#c4c1b8")
    )


def _terraces(ground: _Ground, towards: str, strength: float, shares: Sequence[float]) -> str:
    return "".join(
        path(_rounded(ground.contour(share)), mix(ground.colour, towards, strength * (i + 1) / len(shares)))
        for i, share in enumerate(shares)
    )


def _trees(ground: _Ground, spacing: float, clear: float = 0) -> str:
    layers = ["", "", "", ""]
    for x, y, r in ground.spots(12, spacing, clear):
        for i, (shift, size) in enumerate(((0.16, 0.98), (0, 0.95), (-0.13, 0.68), (-0.26, 0.34))):
            rim = ground.lump(x + shift * r, y + shift * r, r * size * 0.92, 8)
            bulge = f"A{number(r * size * 0.38)} {number(r * size * 0.38)} 0 0 1 "
            layers[i] += polyline([*rim, rim[0]]).replace("L", bulge) + "Z"
    return "".join(map(path, layers, ("#1f3518", "#3f7533", "#5a9440", "#82b456")))


def _woods(ground: _Ground) -> str:
    return _tufts(ground, "#5d7f3c") + _trees(ground, 1.45)


def _water(ground: _Ground) -> str:
    waves = "".join(
        f"M{number(x - r)} {number(y)}" + f"q{number(r / 2)} {number(r / 2)} {number(r)} 0" * 2
        for x, y, r in ground.spots(6, 3.6)
    )
    deeps = _terraces(ground, "#17507f", 0.8, (0.9, 0.76, 0.6, 0.42))
    return deeps + path(waves, "none", "#c9e9f5", 0.8, stroke_linecap="round")


def _swamp(ground: _Ground) -> str:
    spots = list(ground.spots(17, 1.5))
    pools = "".join(_rounded(ground.lump(x, y, r)) for x, y, r in spots)
    pads = "".join(round_path(x + r * 0.2, y - r * 0.2, r * 0.12) for x, y, r in spots)
    return path(pools, "#36574f", "#4a5530", 2) + path(pads, "#86ad58") + _tufts(ground, "#c0bd6c", 4.5)


def _hill(ground: _Ground) -> str:
    shares = (0.84, 0.62, 0.38)
    lines = path("".join(_rounded(ground.contour(share)) for share in shares), "none", "#66803a", 0.9)
    return _terraces(ground, "#dfe09a", 0.75, shares) + lines + _tufts(ground, "#5f7a35", 8)


def _rocks(ground: _Ground) -> str:
    return _stones(ground, 2.5, 6) + _stones(ground, 13, 1.7)


def _gully(ground: _Ground) -> str:
    slopes = "".join(map(polyline, zip(ground.contour(0.9), ground.contour(0.68), strict=True)))
    floor = _terraces(ground, "#3d2a17", 0.8, (0.88, 0.68, 0.48, 0.28))
    return floor + path(slopes, "none", "#614727", 0.8) + _stones(ground, 2.6, 9)


def _cave(ground: _Ground) -> str:
    return _terraces(ground, "#0d0b0c", 1, (0.74, 0.62, 0.5, 0.38)) + _stones(
        ground, 9, 1.5, ground.room * 0.78
    )


def _at_heart(ground: _Ground, markup: str) -> str:
    """Places a drawing of radius 10 in the roomiest spot."""
    x, y = ground.heart
    where = f"translate({number(x)} {number(y)}) rotate(-12) scale({max(ground.room, 0.01) / 10.5:.4f})"
    return element("g", markup, transform=where)


def _building(ground: _Ground) -> str:
    cobbles = "".join(_rounded(ground.lump(x, y, r, 5)) for x, y, r in ground.spots(4.5, 1.9))
    tiles = "".join(f"M{-8 + i} {-5 + i}H{8 - i}V{5 - i}H{-8 + i}Z" for i in (0, 1.25, 2.5, 3.75))
    house = (
        path("M-7.4 -4.2H8.7V5.9H-7.4Z", "#4d4538")
        + path("M-8 -5H8V5H-8Z", "#8c3f2b")
        + path("M-8 -5H8L3 0H-3Z", "#c26c48")
        + path("M-8 -5L-3 0L-8 5Z", "#ab5638")
        + path(tiles, "none", "#67291b", 0.12)
        + path("M-8 -5L-3 0H3L8 -5M-8 5L-3 0M3 0L8 5", "none", "#4f1f14", 0.32)
        + path("M2.6 -3.8H4.6V-1.8H2.6Z", "#2a2522", "#bdb6a8", 0.5)
    )
    return path(cobbles, lighter(ground.colour, 0.2), darker(ground.colour, 0.2), 0.4) + _at_heart(
        ground, house
    )


def _ruin(ground: _Ground) -> str:
    walls = "M-7 1V-5.5H-1M2.5 -5.5H7V-1M7 3V5.5H1M-3.5 5.5H-7V4M0 -2V1.5H3"
    flags = "".join(f"M{x} -5.5V5.5M-7 {x * 0.8:g}H7" for x in (-4.2, -1.4, 1.4, 4.2))
    remains = (
        path("M-7 -5.5H7V5.5H-7Z", "#96937f")
        + path(flags, "none", "#77755f", 0.15)
        + path(walls, "none", "#45483a", 1.7, transform="translate(0.4 0.5)")
        + path(walls, "none", "#d0ccbf", 1.5)
        + path(walls, "none", "#7a766c", 1.5, stroke_dasharray="0.15 1.5")
    )
    return _at_heart(ground, remains) + _tufts(ground, "#4d6a33") + _stones(ground, 3.4, 5)


def _field(ground: _Ground) -> str:
    furrows, pitch = "", max(6, ground.height / 40)
    for row in range(1, int(ground.height / pitch) + 1):
        y = ground.top + row * pitch
        cuts = sorted(
            a + (y - b) * (c - a) / (d - b) for (a, b), (c, d) in ground.edges if (b > y) != (d > y)
        )
        for start, end in zip(cuts[::2], cuts[1::2], strict=True):
            inside = [
                x for x in (start + (end - start) * i / 24 for i in range(25)) if ground.depth(x, y) > 3
            ]
            furrows += polyline([(inside[0], y), (inside[-1], y)]) if inside else ""
    crop = path(furrows, "none", "#ecd27a", 1.8, stroke_dasharray="1.6 1.4")
    return path(furrows, "none", "#8a6b2e", 3.2, stroke_linecap="round") + crop


_MARKS: dict[Texture, Callable[[_Ground], str]] = {
    "woods": _woods,
    "water": _water,
    "swamp": _swamp,
    "hill": _hill,
    "rocks": _rocks,
    "gully": _gully,
    "cave": _cave,
    "building": _building,
    "ruin": _ruin,
    "field": _field,
}


@lru_cache(maxsize=256)
def terrain_shapes(outline: tuple[XY, ...], texture: Texture, low_ink: bool = False) -> str:
    """A piece in its outline's own coordinates, as part of a larger picture such as a map."""
    colour = GROUNDS[texture]
    edge = _rounded(outline, 6)
    rim = "#d8c997" if texture == "water" else darker(colour, 0.25)
    marks = _MARKS[texture](_Ground(outline, colour))
    if low_ink:
        return path(edge, WHITE) + path(edge, "none", darker(colour, 0.5), 0.8) + _faded(marks)
    halo = "".join(
        path(edge, "none", rim, MARGIN * spread, stroke_opacity=0.22, stroke_linejoin="round")
        for spread in (2, 1.45, 0.9)
    )
    return halo + path(edge, colour, rim, 1.2) + marks


def _faded(markup: str) -> str:
    return re.sub(r"#[0-9a-f]{6}", lambda colour: lighter(colour[0], 0.68), markup)


def terrain_svg(outline: Sequence[XY], side: TerrainSide, *, low_ink: bool = False) -> str:
    """The viewBox is the outline's bounds plus `MARGIN`, in the outline's own coordinates."""
    left, top, width, height = bounds(outline)
    picture = Picture(width + 2 * MARGIN, height + 2 * MARGIN, side.name, left - MARGIN, top - MARGIN)
    picture.add(terrain_shapes(tuple((x, y) for x, y in outline), side.texture, low_ink))
    return picture.svg()
