"""Plane geometry, in millimetres.

Play uses only arithmetic and square roots, which every system rounds alike. What needs trigonometry is
snapped to 0.001 mm before it is used.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, final

from mypy_extensions import mypyc_attr

# Less overlap than this is touching: a flip lands touching the place where it started.
TOUCH: Final = 0.01
# What snapping can add to or take from a length.
SLACK: Final = 0.002
# A float this large has no fraction, so adding it rounds. Compiled, that is far quicker than `math.floor`.
_WHOLE: Final = 6755399441055744.0


def snap(length: float) -> float:
    raised = length * 1000.0 + 0.5
    whole = raised + _WHOLE - _WHOLE
    return (whole - 1.0 if whole > raised else whole) / 1000.0


def distance(x0: float, y0: float, x1: float, y1: float) -> float:
    dx = x1 - x0
    dy = y1 - y0
    return math.sqrt(dx * dx + dy * dy)


@lru_cache
def heading(degrees: float) -> tuple[float, float]:
    """The unit vector turned that far clockwise from east, the same on every system."""
    angle = math.radians(degrees)
    return round(math.cos(angle), 9), round(math.sin(angle), 9)


HEADINGS: Final = [heading(5.0 * step) for step in range(72)]


@final
@mypyc_attr(free_list_len=1)
class Box:
    """An upright rectangle."""

    def __init__(self, left: float, top: float, right: float, bottom: float) -> None:
        self.left = left
        self.top = top
        self.right = right
        self.bottom = bottom

    def distance_to(self, x: float, y: float) -> float:
        """How far a point is from the box; 0 inside it."""
        dx = self.left - x if x < self.left else x - self.right if x > self.right else 0.0
        dy = self.top - y if y < self.top else y - self.bottom if y > self.bottom else 0.0
        return math.sqrt(dx * dx + dy * dy)

    def overlaps(self, other: "Box", margin: float = -TOUCH) -> bool:
        return (
            self.left < other.right + margin
            and other.left < self.right + margin
            and self.top < other.bottom + margin
            and other.top < self.bottom + margin
        )

    def meets(self, x0: float, y0: float, x1: float, y1: float) -> bool:
        """Whether it touches the box that has these two corners."""
        return (
            max(x0, x1) >= self.left
            and min(x0, x1) <= self.right
            and max(y0, y1) >= self.top
            and min(y0, y1) <= self.bottom
        )

    def holds(self, other: "Box") -> bool:
        return (
            other.left >= self.left - SLACK
            and other.right <= self.right + SLACK
            and other.top >= self.top - SLACK
            and other.bottom <= self.bottom + SLACK
        )

    def holds_circle(self, x: float, y: float, radius: float) -> bool:
        inset = radius - SLACK
        return self.left + inset <= x <= self.right - inset and self.top + inset <= y <= self.bottom - inset

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def clipped(self, to: "Box") -> "Box":
        return Box(
            max(self.left, to.left),
            max(self.top, to.top),
            min(self.right, to.right),
            min(self.bottom, to.bottom),
        )


@final
@mypyc_attr(free_list_len=1)
class Segment:
    """A straight line between two points."""

    def __init__(self, x: float, y: float, to_x: float, to_y: float) -> None:
        self.x = x
        self.y = y
        self.dx = to_x - x
        self.dy = to_y - y

    def squared_distance_to(self, x: float, y: float) -> float:
        x -= self.x
        y -= self.y
        along = x * self.dx + y * self.dy
        if along > 0.0:
            length = self.dx * self.dx + self.dy * self.dy
            share = 1.0 if along >= length else along / length
            x -= share * self.dx
            y -= share * self.dy
        return x * x + y * y

    def share_to(self, other: "Segment") -> float:
        """How far along this line, from 0 to 1, the other crosses it; negative if it does not."""
        turn = self.dx * other.dy - self.dy * other.dx
        if turn == 0.0:
            return -1.0
        x = other.x - self.x
        y = other.y - self.y
        share = (x * other.dy - y * other.dx) / turn
        return share if 0.0 <= share <= 1.0 and 0.0 <= (x * self.dy - y * self.dx) / turn <= 1.0 else -1.0

    def crosses(self, other: "Segment") -> bool:
        return self.share_to(other) >= 0.0


@final
class Polygon:
    """A closed outline, with the box round it."""

    def __init__(self, points: list[tuple[float, float]]) -> None:
        self.points = points
        self.sides: list[Segment] = []
        last_x, last_y = points[-1]
        box = Box(last_x, last_y, last_x, last_y)
        for x, y in points:
            self.sides.append(Segment(last_x, last_y, x, y))
            last_x, last_y = x, y
            box.left = min(box.left, x)
            box.right = max(box.right, x)
            box.top = min(box.top, y)
            box.bottom = max(box.bottom, y)
        self.box = box

    def contains(self, x: float, y: float) -> bool:
        inside = False
        for side in self.sides:
            if (side.y > y) != (side.y + side.dy > y) and x < side.x + side.dx * (y - side.y) / side.dy:
                inside = not inside
        return inside

    def distance_to(self, x: float, y: float) -> float:
        """How far a point is from the outline; 0 inside it."""
        return 0.0 if self.contains(x, y) else self.distance_to_edge(x, y)

    def distance_to_edge(self, x: float, y: float) -> float:
        nearest = 1e18
        for side in self.sides:
            squared = side.squared_distance_to(x, y)
            if squared < nearest:
                nearest = squared
        return math.sqrt(nearest)

    def overlaps_circle(self, x: float, y: float, radius: float) -> bool:
        box = self.box
        if x + radius < box.left or x - radius > box.right or y + radius < box.top or y - radius > box.bottom:
            return False
        return self.distance_to(x, y) < radius - TOUCH

    def is_crossed_by(self, line: Segment) -> bool:
        return self.box.meets(line.x, line.y, line.x + line.dx, line.y + line.dy) and any(
            side.crosses(line) for side in self.sides
        )

    def crossings(self, line: Segment) -> list[float]:
        """How far along a line, from 0 to 1, it crosses each side that it does cross."""
        shares = [line.share_to(side) for side in self.sides]
        return [share for share in shares if share >= 0.0]

    def is_within(self, gap: float, other: "Polygon") -> bool:
        """Whether the two overlap or come as close as `gap`."""
        if not self.box.overlaps(other.box, gap + SLACK):
            return False
        return (
            self._has_corner_within(gap, other)
            or other._has_corner_within(gap, self)
            or any(other.is_crossed_by(side) for side in self.sides)
        )

    def _has_corner_within(self, gap: float, other: "Polygon") -> bool:
        for side in self.sides:
            if other.box.distance_to(side.x, side.y) <= gap and other.distance_to(side.x, side.y) <= gap:
                return True
        return False


def placed_outline(
    outline: Iterable[tuple[float, float]], side: int, x: float, y: float, angle: float
) -> Polygon:
    """A terrain card's outline where it lies: mirrored for its second side, turned, then moved."""
    cos, sin = heading(angle)
    mirror = -1.0 if side else 1.0
    return Polygon(
        [
            (snap(x + mirror * across * cos - down * sin), snap(y + mirror * across * sin + down * cos))
            for across, down in outline
        ]
    )


def sight_line(
    x0: float, y0: float, radius0: float, x1: float, y1: float, radius1: float, side: float
) -> Segment:
    """The line between two circles' centres (`side` 0), or one of their outer tangents (-1 or 1)."""
    apart = distance(x0, y0, x1, y1)
    if side == 0.0 or apart <= abs(radius0 - radius1):
        return Segment(x0, y0, x1, y1)
    along = (radius0 - radius1) / apart
    across = side * math.sqrt(1.0 - along * along)
    normal_x = ((x1 - x0) * along - (y1 - y0) * across) / apart
    normal_y = ((y1 - y0) * along + (x1 - x0) * across) / apart
    return Segment(
        x0 + normal_x * radius0, y0 + normal_y * radius0, x1 + normal_x * radius1, y1 + normal_y * radius1
    )


def flips_needed(length: float, diameter: float) -> int:
    """The fewest flips that end exactly that far away on open ground."""
    if abs(length - diameter) <= SLACK:
        return 1
    return max(2, math.ceil((length - SLACK) / diameter))


def flip_toward(x: float, y: float, to_x: float, to_y: float, diameter: float) -> tuple[float, float]:
    """Where one flip in the direction of a point lands; east if the point is the start."""
    length = distance(x, y, to_x, to_y)
    if length < SLACK:
        return snap(x + diameter), y
    return snap(x + (to_x - x) * diameter / length), snap(y + (to_y - y) * diameter / length)


def dogleg(x: float, y: float, to_x: float, to_y: float, diameter: float, side: float) -> tuple[float, float]:
    """The first of two flips that end on a point at most two diameters away, bending to `side` (-1 or 1)."""
    length = distance(x, y, to_x, to_y)
    if length < SLACK:
        return snap(x + side * diameter), y
    bend = side * math.sqrt(max(0.0, diameter * diameter - length * length / 4.0)) / length
    return snap((x + to_x) / 2.0 - (to_y - y) * bend), snap((y + to_y) / 2.0 + (to_x - x) * bend)


def flip_path(
    x: float, y: float, to_x: float, to_y: float, diameter: float, side: float = 1.0
) -> list[tuple[float, float]]:
    """The landings of a shortest path to a point on open ground: straight, with a bend at the end."""
    path: list[tuple[float, float]] = []
    for left in range(flips_needed(distance(x, y, to_x, to_y), diameter), 1, -1):
        x, y = (
            dogleg(x, y, to_x, to_y, diameter, side) if left == 2 else flip_toward(x, y, to_x, to_y, diameter)
        )
        path.append((x, y))
    path.append((snap(to_x), snap(to_y)))
    return path
