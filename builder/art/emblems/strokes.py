"""The notation that an emblem's parts are drawn in.

A part fills a circle of radius 50 round the origin, with y downwards. Each line is one shape, from the back
to the front: an ink, perhaps `sym` or `pair`, and a path.

- A path has SVG's absolute M, L, Q, C and Z, and `O x y radius` for a circle.
- `sym` closes a path that runs from the centre line back to it with its mirror image.
- `pair` adds the mirror image as a shape of its own.
- The ink `line` is a dark stroke, `dark` a dark fill, and any other a fill with a dark outline.
- A line that starts with `+` carries on the one before.
"""

import math
import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from builder.art.svg import XY, circle_path

_COMMAND = re.compile(r"([MLQCZ])([^MLQCZ]*)")
_CIRCLE = re.compile(r"O(\S+) (\S+) ([\d.]+)")

Segment = tuple[str, tuple[XY, ...]]


class InkedShape(NamedTuple):
    """One shape of a part."""

    ink: str
    segments: tuple[Segment, ...]


class PartPlacing(NamedTuple):
    """Where a part's origin goes, its scale, and its turn in degrees clockwise. `mirrored` comes first."""

    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0
    mirrored: bool = False

    def within(self, outer: "PartPlacing") -> "PartPlacing":
        """The same placing in a drawing that is itself moved and scaled."""
        x, y = outer.x + self.x * outer.scale, outer.y + self.y * outer.scale
        return self._replace(x=x, y=y, scale=self.scale * outer.scale)

    def placed(self, points: Iterable[XY]) -> list[XY]:
        angle = math.radians(self.turn)
        cos, sin = self.scale * math.cos(angle), self.scale * math.sin(angle)
        if self.mirrored:
            points = [(-x, y) for x, y in points]
        return [(self.x + x * cos - y * sin, self.y + x * sin + y * cos) for x, y in points]

    def path_data(self, shape: InkedShape) -> str:
        """In the picture's own coordinates, since transforms and groups would slow a PDF down."""
        return "".join(
            command + " ".join(f"{x:.1f} {y:.1f}" for x, y in self.placed(points))
            for command, points in shape.segments
        )


@cache
def parse_part(drawing: str) -> tuple[InkedShape, ...]:
    lines = re.sub(r"\n\s*\+", " ", drawing).splitlines()
    return tuple(_shape(line.strip()) for line in lines if line.strip())


def _shape(line: str) -> InkedShape:
    ink, _, data = line.partition(" ")
    data = _CIRCLE.sub(lambda found: circle_path(*map(float, found.groups())), data)
    segments: list[Segment] = []
    for command, text in _COMMAND.findall(data):
        numbers = [float(number) for number in text.split()]
        segments.append((command, tuple(zip(numbers[::2], numbers[1::2], strict=True))))
    mirrored = [(command, tuple((-x, y) for x, y in points)) for command, points in segments]
    if data.startswith("sym"):
        segments += [*_backwards(mirrored), ("Z", ())]
    elif data.startswith("pair"):
        segments += mirrored
    return InkedShape(ink, tuple(segments))


def _backwards(segments: list[Segment]) -> list[Segment]:
    """The way back along a path, from its last point."""
    steps = zip(segments[1:], segments, strict=False)
    return [(command, (*points[-2::-1], before[-1])) for (command, points), (_, before) in steps][::-1]
