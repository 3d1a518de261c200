"""The geometry of scattering marks inside an outline."""

import math
import random
from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import nlargest

from builder.art.svg import (
    XY,
    format_number,
    polar,
)

_MAX_MARKS = 130
_TRIES = 700


class TerrainArea:
    """The inside of a terrain outline, with seeded ways to find room in it.

    QtSvg cannot clip, so marks must fit. `inner_centre` and `inner_radius` give about the largest circle.
    """

    def __init__(self, outline: Sequence[XY], colour: str) -> None:
        # Not at the top: an army's cards need this module, and should not wait for the engine to load.
        from builder.engine.core.geometry import Polygon

        self.outline, self.colour = outline, colour
        self._shape = Polygon([(float(x), float(y)) for x, y in outline])
        self.edges = list(zip(outline, [*outline[1:], outline[0]], strict=True))
        self.left, self.top, self.width, self.height = bounds(outline)
        self.random = random.Random(len(outline))
        steps = [i / 12 for i in range(1, 12)]
        grid = [(self.left + self.width * i, self.top + self.height * j) for i in steps for j in steps]
        mid = (self.left + self.width / 2, self.top + self.height / 2)
        self.inner_centre = max(
            grid, key=lambda point: self.distance_inside(*point) - 0.1 * math.dist(point, mid)
        )
        self.inner_radius = max(0.0, self.distance_inside(*self.inner_centre))

    def distance_inside(self, x: float, y: float) -> float:
        """The distance to the outline; negative outside it."""
        nearest = self._shape.distance_to_edge(x, y)
        return nearest if self._shape.contains(x, y) else -nearest

    def scatter_circles(
        self, radius: float, spacing: float, clear: float = 0
    ) -> Iterator[tuple[float, float, float]]:
        """Circles inside the outline, `spacing` radii apart and `clear` of the inner centre."""
        sparse = math.sqrt(self.width * self.height / _MAX_MARKS) / spacing
        radius = min(max(radius, sparse), self.inner_radius * 0.6)
        found: list[XY] = []
        for _ in range(_TRIES if radius else 0):
            x, y = (
                self.left + self.random.random() * self.width,
                self.top + self.random.random() * self.height,
            )
            size = radius * self.random.uniform(0.7, 1.15)
            crowded = any(math.dist((x, y), other) < radius * spacing for other in found)
            if (
                not crowded
                and math.dist((x, y), self.inner_centre) >= clear
                and self.distance_inside(x, y) >= size
            ):
                found.append((x, y))
                yield x, y, size

    def rough_polygon(self, x: float, y: float, radius: float, corners: int = 7) -> list[XY]:
        turn = self.random.uniform(0, 360)
        bearings = (turn + 360 * i / corners for i in range(corners))
        return [polar(radius * self.random.uniform(0.75, 1), bearing, x, y) for bearing in bearings]

    def contour(self, share: float) -> list[XY]:
        """A ring round the inner centre, `share` of the way to the nearest edge in each direction."""
        return [polar(reach * share, bearing, *self.inner_centre) for bearing, reach in self._reaches.items()]

    @cached_property
    def _reaches(self) -> dict[int, float]:
        reaches = dict.fromkeys(range(0, 360, 15), 0.0)
        for bearing in reaches:
            for _ in range(7):
                reaches[bearing] += max(
                    0, self.distance_inside(*polar(reaches[bearing], bearing, *self.inner_centre))
                )
        return reaches

    def rows(self, pitch: float, margin: float) -> Iterator[tuple[XY, XY]]:
        """Lines from west to east, which keep this far inside. With too many, it gives the longest."""
        pitch, spans = max(pitch, self.height / 40), []
        for row in range(1, int(self.height / pitch) + 1):
            y = self.top + row * pitch
            cuts = sorted(
                a + (y - b) * (c - a) / (d - b) for (a, b), (c, d) in self.edges if (b > y) != (d > y)
            )
            spans += [(y, start, end) for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
        for y, start, end in sorted(nlargest(_MAX_MARKS, spans, key=lambda span: span[2] - span[1])):
            steps = [(start + (end - start) * i / 24, y) for i in range(25)]
            if west := self._first_inside(steps, margin):
                yield west, self._first_inside(steps[::-1], margin) or west

    def _first_inside(self, points: Sequence[XY], margin: float) -> XY | None:
        return next((point for point in points if self.distance_inside(*point) > margin), None)


def bounds(outline: Sequence[XY]) -> tuple[float, float, float, float]:
    """Left, top, width and height."""
    xs, ys = [x for x, _ in outline], [y for _, y in outline]
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def rounded_path(points: Sequence[XY], radius: float = math.inf) -> str:
    """A closed path whose corners are cut back by at most `radius`."""

    def towards(corner: XY, other: XY) -> str:
        share = min(0.5, radius / (math.dist(corner, other) or 1))
        return " ".join(format_number(a + (b - a) * share) for a, b in zip(corner, other, strict=True))

    corners = (
        f"{towards(at, before)}Q{format_number(at[0])} {format_number(at[1])} {towards(at, after)}"
        for before, at, after in zip([points[-1], *points], points, [*points[1:], points[0]], strict=False)
    )
    return "M" + "L".join(corners) + "Z"
