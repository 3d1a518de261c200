"""What terrain is, as bits: its keywords and rules.

Each constant is named after its word in the model, and is spelt out because mypyc inlines only literal ones.
"""

# The constants are where integers become flags.
# mypy: disable-error-code="assignment"

from collections.abc import Iterable
from typing import Final

from builder.engine.specs.flag_types import TerrainFlags
from builder.model.vocabulary.terms import TerrainKeyword, TerrainRule

NONE: Final[TerrainFlags] = 0
BLOCKS_SIGHT: Final[TerrainFlags] = 1 << 0
ROUGH: Final[TerrainFlags] = 1 << 1
COVER: Final[TerrainFlags] = 1 << 2
DEFENSIVE: Final[TerrainFlags] = 1 << 3
FORTIFIED: Final[TerrainFlags] = 1 << 4
HIGH_GROUND: Final[TerrainFlags] = 1 << 5
DANGEROUS: Final[TerrainFlags] = 1 << 6
IMPASSABLE: Final[TerrainFlags] = 1 << 7
STOPS_MOVES: Final[TerrainFlags] = 1 << 8
NO_DEPLOYING: Final[TerrainFlags] = 1 << 9
ENCLOSED: Final[TerrainFlags] = 1 << 10
OUTPOST: Final[TerrainFlags] = 1 << 11
GARRISONED: Final[TerrainFlags] = 1 << 12
# Rough terrain that slows only a disk that lands on it. It has no word in the model.
FREE_TO_LEAVE: Final[TerrainFlags] = 1 << 13
OVERLAY: Final[TerrainFlags] = 1 << 14


def bits(words: Iterable[TerrainKeyword | TerrainRule]) -> TerrainFlags:
    """The flags of these words of the model."""
    mask = NONE
    for word in words:
        mask |= globals()[word.upper().replace("-", "_")]
    return mask
