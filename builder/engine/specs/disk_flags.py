"""What a disk has, as bits: keywords, special rules, and lasting effects with numbers of their own.

Each constant is named after its word in the model, and is spelt out because mypyc inlines only literal ones.
"""

# The constants are where integers become flags.
# mypy: disable-error-code="assignment"

from collections.abc import Iterable
from typing import Final

from builder.engine.specs.flag_types import DiskFlags
from builder.model.vocabulary.effects import SpecialRule
from builder.model.vocabulary.terms import KeywordName

NONE: Final[DiskFlags] = 0
IMPACT: Final[DiskFlags] = 1 << 0
GUARD: Final[DiskFlags] = 1 << 1
MAGIC: Final[DiskFlags] = 1 << 2
REANIMATE: Final[DiskFlags] = 1 << 3
SWIFT_ATTACK: Final[DiskFlags] = 1 << 4
SWIFT_COUNTER: Final[DiskFlags] = 1 << 5
SLOW_ATTACK: Final[DiskFlags] = 1 << 6
SLOW_COUNTER: Final[DiskFlags] = 1 << 7
FRENZY: Final[DiskFlags] = 1 << 8
MOBILE: Final[DiskFlags] = 1 << 9
STALWART: Final[DiskFlags] = 1 << 10
RESISTANT_PHYSICAL: Final[DiskFlags] = 1 << 11
RESISTANT_MAGIC: Final[DiskFlags] = 1 << 12
IMMUNE_PHYSICAL: Final[DiskFlags] = 1 << 13
IMMUNE_MAGIC: Final[DiskFlags] = 1 << 14
IMMUNE_FEAR: Final[DiskFlags] = 1 << 15
IMMUNE_RANGED: Final[DiskFlags] = 1 << 16
FLYING: Final[DiskFlags] = 1 << 17
STRIDER: Final[DiskFlags] = 1 << 18
RELENTLESS: Final[DiskFlags] = 1 << 19
SCOUT: Final[DiskFlags] = 1 << 20
FLANK: Final[DiskFlags] = 1 << 21
EMPLACE: Final[DiskFlags] = 1 << 22
FEAR: Final[DiskFlags] = 1 << 23
STEALTH: Final[DiskFlags] = 1 << 24
POISON: Final[DiskFlags] = 1 << 25
BLANK: Final[DiskFlags] = 1 << 26
HARMLESS_DEFENDER: Final[DiskFlags] = 1 << 27
SPELLPROOF: Final[DiskFlags] = 1 << 28
NEVER_EMPOWERED: Final[DiskFlags] = 1 << 29
LONGER_SHOTS: Final[DiskFlags] = 1 << 30
LONGER_MAGIC: Final[DiskFlags] = 1 << 31
TUNNELS: Final[DiskFlags] = 1 << 32
LAUNCHED: Final[DiskFlags] = 1 << 33
WARD: Final[DiskFlags] = 1 << 34
SAVE: Final[DiskFlags] = 1 << 35
SNARE: Final[DiskFlags] = 1 << 36
REPEL: Final[DiskFlags] = 1 << 37
MASS_REANIMATE: Final[DiskFlags] = 1 << 38


def bits(words: Iterable[KeywordName | SpecialRule]) -> DiskFlags:
    """The flags of these words of the model."""
    mask = NONE
    for word in words:
        mask |= globals()[word.upper().replace("-", "_")]
    return mask
