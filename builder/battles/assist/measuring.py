"""Measuring on the table, as the rules do: from edge to edge."""

from typing import NamedTuple

from builder.battles.assist.routes import XY
from builder.engine.core.geometry import SLACK, distance, flip_toward
from builder.engine.core.pieces import NOBODY
from builder.engine.rules.sight import targeting_refusal
from builder.engine.state import GameState
from builder.english.lengths import Unit, format_length
from builder.model.vocabulary.terms import Range

BANDS: tuple[Range, ...] = ("short", "medium", "long")


class RulerEnd(NamedTuple):
    """A point, or the disk with that centre and radius."""

    x: float
    y: float
    radius: float = 0.0
    disk: int = NOBODY


class Measurement(NamedTuple):
    """A length, and the line that was measured. `sight` is known only between two disks."""

    length: float
    line: tuple[XY, XY]
    band: Range | None
    sight: str

    def in_words(self, unit: Unit) -> list[str]:
        band = f"within {self.band} range" if self.band else "beyond long range"
        return [f"{format_length(self.length, unit)}: {band}", self.sight]


def measure(
    start: RulerEnd, end: RulerEnd, ranges: dict[Range, float], state: GameState | None
) -> Measurement:
    length = max(0.0, distance(start.x, start.y, end.x, end.y) - start.radius - end.radius)
    line = (
        flip_toward(start.x, start.y, end.x, end.y, start.radius),
        flip_toward(end.x, end.y, start.x, start.y, end.radius),
    )
    sight = ""
    if state is not None and NOBODY not in (start.disk, end.disk):
        sight = (
            targeting_refusal(state, state.disks[start.disk], state.disks[end.disk])
            or "That disk is in sight."
        )
    return Measurement(length, line, next((b for b in BANDS if length <= ranges[b] + SLACK), None), sight)
