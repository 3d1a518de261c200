"""Keywords, traits and terrain rules as bits.

Each constant is spelt out because mypyc inlines only literal ones. It is named after its word in the model.
"""

from collections.abc import Iterable
from typing import Final, get_args

from builder.model.terms import Trait

# What a disk has: keywords, special rules, and the lasting effects that carry numbers of their own.
IMPACT: Final = 1 << 0
GUARD: Final = 1 << 1
MAGIC: Final = 1 << 2
REANIMATE: Final = 1 << 3
SWIFT_ATTACK: Final = 1 << 4
SWIFT_COUNTER: Final = 1 << 5
SLOW_ATTACK: Final = 1 << 6
SLOW_COUNTER: Final = 1 << 7
FRENZY: Final = 1 << 8
MOBILE: Final = 1 << 9
STALWART: Final = 1 << 10
RESISTANT_PHYSICAL: Final = 1 << 11
RESISTANT_MAGIC: Final = 1 << 12
IMMUNE_PHYSICAL: Final = 1 << 13
IMMUNE_MAGIC: Final = 1 << 14
IMMUNE_FEAR: Final = 1 << 15
IMMUNE_RANGED: Final = 1 << 16
FLYING: Final = 1 << 17
STRIDER: Final = 1 << 18
RELENTLESS: Final = 1 << 19
SCOUT: Final = 1 << 20
FLANK: Final = 1 << 21
EMPLACE: Final = 1 << 22
FEAR: Final = 1 << 23
STEALTH: Final = 1 << 24
POISON: Final = 1 << 25
BLANK: Final = 1 << 26
HARMLESS_DEFENDER: Final = 1 << 27
SPELLPROOF: Final = 1 << 28
NEVER_EMPOWERED: Final = 1 << 29
LONGER_SHOTS: Final = 1 << 30
LONGER_MAGIC: Final = 1 << 31
TUNNELS: Final = 1 << 32
LAUNCHED: Final = 1 << 33
WARD: Final = 1 << 34
SAVE: Final = 1 << 35
SNARE: Final = 1 << 36
REPEL: Final = 1 << 37
MASS_REANIMATE: Final = 1 << 38

# What terrain is.
BLOCKS_SIGHT: Final = 1 << 0
ROUGH: Final = 1 << 1
COVER: Final = 1 << 2
DEFENSIVE: Final = 1 << 3
FORTIFIED: Final = 1 << 4
HIGH_GROUND: Final = 1 << 5
DANGEROUS: Final = 1 << 6
IMPASSABLE: Final = 1 << 7
STOPS_MOVES: Final = 1 << 8
NO_DEPLOYING: Final = 1 << 9
ENCLOSED: Final = 1 << 10
OUTPOST: Final = 1 << 11
GARRISONED: Final = 1 << 12

TRAITS: Final[dict[str, int]] = {trait: 1 << place for place, trait in enumerate(get_args(Trait))}


def bits(words: Iterable[str]) -> int:
    """The flags of these keywords or rules. A word that the engine does not know is a KeyError."""
    mask = 0
    for word in words:
        mask |= globals()[word.upper().replace("-", "_")]
    return mask


def trait_bits(traits: Iterable[str]) -> int:
    mask = 0
    for trait in traits:
        mask |= TRAITS[trait]
    return mask
