"""Terrain that is drawn as a smooth line with a width: rivers, roads, walls and bridges.

Saved battles depend on the outline that a line gives, so the arithmetic here is part of the file format. It
uses only square roots, which every system rounds alike.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, model_validator

from builder.model.base import Frozen, Many, Point

MOST_LINE_POINTS = 24
LINE_WIDTHS = (5, 300)
_STEPS = 8
# A point that strays less than this from the straight way, in millimetres, is left out of a curve.
_FLATNESS = 0.25


class TerrainLine(Frozen):
    """A curve through `points`, `width` millimetres wide and cut square at both ends."""

    points: Annotated[Many[Point], Field(min_length=2, max_length=MOST_LINE_POINTS)]
    width: Annotated[float, Field(ge=LINE_WIDTHS[0], le=LINE_WIDTHS[1])]

    @model_validator(mode="after")
    def _has_length(self) -> Self:
        if any(_gap(one, other) < 1 for one, other in pairwise(self.points)):
            raise ValueError("each point of a line must be at least 1 mm from the one before")
        return self

    @property
    def curve(self) -> tuple[Point, ...]:
        """Its centre line, in short straight steps."""
        return _curve(self.points)

    @property
    def length(self) -> float:
        return sum(_gap(one, other) for one, other in pairwise(self.curve))

    @property
    def middle(self) -> Point:
        """The point halfway along it."""
        return list(evenly(self.curve, self.length / 2))[1]

    @property
    def outline(self) -> tuple[Point, ...]:
        return (*self.beside(0.5), *reversed(self.beside(-0.5)))

    def beside(self, share: float) -> tuple[Point, ...]:
        """The curve that runs this share of the width to the right of the centre line."""
        return _offset(self.curve, share * self.width)

    def mapped(self, move: Callable[[float, float], Point]) -> Self:
        return self.but(points=tuple(move(x, y) for x, y in self.points))


def _gap(one: Point, other: Point) -> float:
    dx, dy = other[0] - one[0], other[1] - one[1]
    return math.sqrt(dx * dx + dy * dy)


def _between(one: Point, other: Point, share: float) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


def evenly(curve: Sequence[Point], pitch: float) -> Iterator[Point]:
    """Points along a curve from its start, `pitch` apart."""
    ahead = 0.0
    for start, end in pairwise(curve):
        length = _gap(start, end)
        while length and ahead <= length + 1e-6:
            yield _between(start, end, ahead / length)
            ahead += pitch
        ahead -= length


def _gap_to_step(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    return _gap(point, _between(start, end, min(1.0, max(0.0, along))))


def _span(before: Point, start: Point, end: Point, after: Point) -> Iterator[Point]:
    """A centripetal Catmull-Rom spline, which makes no loops between points that are unevenly spaced."""
    first, middle, last = (math.sqrt(_gap(*pair)) for pair in pairwise((before, start, end, after)))
    for step in range(1, _STEPS + 1):
        at = middle * step / _STEPS
        inner = _between(start, end, at / middle)
        early = _between(_between(before, start, 1 + at / first), inner, (first + at) / (first + middle))
        late = _between(inner, _between(end, after, (at - middle) / last), at / (middle + last))
        yield _between(early, late, at / middle)


@lru_cache(maxsize=512)
def _curve(points: tuple[Point, ...]) -> tuple[Point, ...]:
    guides = (_between(points[1], points[0], 2), *points, _between(points[-2], points[-1], 2))
    steps = [points[0], *(at for n in range(len(points) - 1) for at in _span(*guides[n : n + 4]))]
    kept, since = [steps[0]], 0
    for place in range(1, len(steps) - 1):
        passed = steps[since + 1 : place + 1]
        if any(_gap_to_step(at, kept[-1], steps[place + 1]) > _FLATNESS for at in passed):
            kept.append(steps[place])
            since = place
    return (*kept, steps[-1])


def _direction(start: Point, end: Point) -> Point:
    length = _gap(start, end) or 1
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


@lru_cache(maxsize=1024)
def _offset(curve: Sequence[Point], by: float) -> tuple[Point, ...]:
    steps = list(pairwise(curve))
    headings = [_direction(*step) for step in steps]
    found = []
    for place, (x, y) in enumerate(curve):
        into, out = headings[max(0, place - 1)], headings[min(place, len(steps) - 1)]
        dx, dy = _direction((0, 0), (into[0] + out[0], into[1] + out[1]))
        at = round(x - dy * by, 2), round(y + dx * by, 2)
        # Inside a tight bend a bank would double back through the line.
        if place in (0, len(steps)) or all(_gap_to_step(at, *step) > 0.95 * abs(by) for step in steps):
            found.append(at)
    return tuple(found)
