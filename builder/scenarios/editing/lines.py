"""Drawing and redrawing a scenario's rivers, roads, walls, bridges and fords."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from builder.engine.core.geometry import Box
from builder.model.catalogue import Catalogue
from builder.model.components import TerrainCard, TerrainSide
from builder.model.scenario import Scenario
from builder.model.terrain_line import MOST_LINE_POINTS, TerrainLine
from builder.scenarios.editing.terrain import crosses_itself, with_piece_drawn
from builder.scenarios.items import XY, ItemRef
from builder.scenarios.layout import field_of

LineKind = Literal["river", "road", "wall", "bridge", "ford"]
# An end this near the field's edge, in millimetres, is meant to run off it.
_NEAR_EDGE = 12


class LinePreset(NamedTuple):
    """What a kind of line is when first drawn. One that `is_straight` has only two points."""

    side: TerrainSide
    width: float
    is_straight: bool = False


def line_presets() -> dict[LineKind, LinePreset]:
    return {
        "river": LinePreset(TerrainSide(name="River", texture="water", keywords=("impassable",)), 70),
        "road": LinePreset(TerrainSide(name="Road", texture="road", rules=("overlay",)), 60),
        "wall": LinePreset(
            TerrainSide(name="Wall", texture="wall", keywords=("blocks-sight", "impassable")), 20
        ),
        "bridge": LinePreset(TerrainSide(name="Bridge", texture="bridge", rules=("overlay",)), 90, True),
        "ford": LinePreset(
            TerrainSide(name="Ford", texture="ford", keywords=("rough",), rules=("overlay",)), 110, True
        ),
    }


def line_refusal(points: Sequence[XY], width: float) -> str:
    """Why these points make no line, or ""."""
    if not 2 <= len(points) <= MOST_LINE_POINTS:
        return f"A line needs from 2 to {MOST_LINE_POINTS} points."
    if any(math.dist(*pair) < 10 for pair in pairwise(points)):
        return "Two points of that line are too close together."
    if crosses_itself(TerrainLine(points=tuple(points), width=width).outline):
        return "A line cannot cross itself, or bend so sharply that it does."
    return ""


def _run_off(end: XY, before: XY, width: float, field: Box) -> XY:
    if field.grown(-_NEAR_EDGE).holds_circle(*end, 0) or field.distance_to(*end) or end == before:
        return end
    dx, dy = ((a - b) / math.dist(end, before) for a, b in zip(end, before, strict=True))
    inside, half = field.grown(-0.01), width / 2
    for more in range(0, int(width) + _NEAR_EDGE, 2):
        x, y = end[0] + dx * more, end[1] + dy * more
        if all(inside.distance_to(x - side * dy, y + side * dx) for side in (-half, half)):
            return round(x, 2), round(y, 2)
    return end


def running_off(points: Sequence[XY], width: float, field: Box) -> tuple[XY, ...]:
    """The points, with an end at the field's edge carried on until it leaves no gap there."""
    if len(points) < 2:
        return tuple(points)
    first, last = _run_off(points[0], points[1], width, field), _run_off(points[-1], points[-2], width, field)
    return (first, *points[1:-1], last)


def with_line(
    scenario: Scenario, catalogue: Catalogue, points: Sequence[XY], kind: LineKind
) -> tuple[Scenario, list[ItemRef]]:
    """A new card with a line through these points of the field, and a piece of it where it was drawn."""
    side, width, _ = line_presets()[kind]
    line = TerrainLine(points=running_off(points, width, field_of(scenario, catalogue)), width=width)
    return with_piece_drawn(
        scenario, catalogue, TerrainCard(id="drawn", name=side.name, line=line, sides=(side,))
    )
