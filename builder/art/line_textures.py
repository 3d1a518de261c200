"""The marks of terrain that is drawn as a line: they follow it, where an area's are scattered."""

import math
import random
from collections.abc import Callable, Iterator
from itertools import pairwise

from builder.art.palette import darker, lighter, mix
from builder.art.svg import XY, circle_path, path, polygon, polyline
from builder.model.components import Texture
from builder.model.terrain_line import TerrainLine

_MOST_STATIONS = 300
# From a distance along the line, and a share of its width to the right, to a point.
Locator = Callable[[float, float], XY]


def _stations(line: TerrainLine, pitch: float) -> Iterator[Locator]:
    """Evenly spaced places along a line, about `pitch` apart and half of that from its ends."""
    count = max(1, min(_MOST_STATIONS, round(line.length / pitch)))
    pitch = line.length / count
    ahead = pitch / 2
    for start, end in pairwise(line.curve):
        length = math.dist(start, end)
        while ahead < length:
            yield _locator(start, end, ahead, line.width)
            ahead += pitch
        ahead -= length


def _locator(start: XY, end: XY, at: float, width: float) -> Locator:
    dx, dy = ((b - a) / math.dist(start, end) for a, b in zip(start, end, strict=True))
    return lambda along, share: (
        start[0] + dx * (at + along) - dy * share * width,
        start[1] + dy * (at + along) + dx * share * width,
    )


def _band(line: TerrainLine, left: float, right: float) -> str:
    return polygon((*line.beside(right), *reversed(line.beside(left))))


def _shaded(line: TerrainLine, colour: str, towards: str, strength: float) -> str:
    shares = (0.43, 0.34, 0.23, 0.12)
    return "".join(
        path(_band(line, -share, share), mix(colour, towards, strength * (n + 1) / len(shares)))
        for n, share in enumerate(shares)
    )


def _pebbles(line: TerrainLine, pitch: float, radius: float, spread: float, fill: str, rim: str) -> str:
    dice = random.Random(len(line.points))
    radius = min(radius, line.width * (0.5 - spread) * 0.9)
    stones = "".join(
        circle_path(*at(0, dice.uniform(-spread, spread)), radius * dice.uniform(0.55, 1))
        for at in _stations(line, pitch)
    )
    return path(stones, fill, rim, 0.5)


def _ripples(line: TerrainLine, colour: str) -> str:
    dice, marks = random.Random(len(line.points)), ""
    for at in _stations(line, 20):
        share, lift = dice.uniform(-0.3, 0.3), min(0.1, 1.4 / line.width)
        marks += polyline(at(2.4 * n - 7.2, share + lift * math.sin(n * 1.57)) for n in range(7))
    return path(marks, "none", colour, 0.9, stroke_linecap="round", stroke_linejoin="round")


def _river(line: TerrainLine, colour: str) -> str:
    return _shaded(line, colour, "#17507f", 0.75) + _ripples(line, "#c9e9f5")


def _ford(line: TerrainLine, colour: str) -> str:
    """Gravel banks, and shallows between them."""
    places, shallows = list(_stations(line, line.length / 16)), ""
    for depth in range(1, 5):
        under = places[depth + 1 : -depth - 1]
        edge = polygon([*(at(0, 0.5) for at in under), *(at(0, -0.5) for at in reversed(under))])
        shallows += path(edge, mix(colour, "#6fb3cc", depth / 4))
    return shallows + _pebbles(line, 3.5, 5, 0.42, "#b9b5aa", "#5f5c55")


def _road(line: TerrainLine, colour: str) -> str:
    ruts = polyline(line.beside(-0.22)) + polyline(line.beside(0.22))
    return (
        _shaded(line, colour, "#e6d3a3", 0.5)
        + path(ruts, "none", darker(colour, 0.16), min(2.6, line.width / 14), stroke_dasharray="46 5 18 7")
        + _pebbles(line, 15, 1.7, 0.42, lighter(colour, 0.3), darker(colour, 0.3))
    )


def _wall(line: TerrainLine, colour: str) -> str:
    joints = polyline(line.curve)
    for number, at in enumerate(_stations(line, max(5, line.width * 0.45))):
        joints += polyline([at(0, 0), at(0, 0.48 if number % 2 else -0.48)])
    return path(_band(line, -0.4, 0.25), lighter(colour, 0.3)) + path(joints, "none", "#4f4c46", 0.8)


def _bridge(line: TerrainLine, colour: str) -> str:
    planks = "".join(polyline([at(0, -0.49), at(0, 0.49)]) for at in _stations(line, 9))
    rail = min(0.14, 6 / line.width)
    rails = _band(line, -0.5, rail - 0.5) + _band(line, 0.5 - rail, 0.5)
    posts = "".join(
        circle_path(*at(0, side * (0.5 - rail / 2)), rail * line.width * 0.55)
        for at in _stations(line, 34)
        for side in (-1, 1)
    )
    return (
        _shaded(line, colour, "#d9b27a", 0.35)
        + path(planks, "none", darker(colour, 0.4), 0.8)
        + path(rails, darker(colour, 0.35), darker(colour, 0.6), 0.6)
        + path(posts, lighter(colour, 0.2), darker(colour, 0.6), 0.7)
    )


# Any other texture is scattered over the line's outline.
LINE_DRAWERS: dict[Texture, Callable[[TerrainLine, str], str]] = {
    "water": _river,
    "ford": _ford,
    "road": _road,
    "wall": _wall,
    "bridge": _bridge,
    "hill": lambda line, colour: _shaded(line, colour, "#dfe09a", 0.75),
    "gully": lambda line, colour: _shaded(line, colour, "#3d2a17", 0.8),
}
