"""A disk's traits as bits."""

from collections.abc import Iterable
from typing import Final, get_args

from builder.model.vocabulary.terms import Trait

_BITS: Final[dict[Trait, int]] = {trait: 1 << place for place, trait in enumerate(get_args(Trait))}


def trait_bits(traits: Iterable[Trait]) -> int:
    mask = 0
    for trait in traits:
        mask |= _BITS[trait]
    return mask
