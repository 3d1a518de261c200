"""Numbers, dice, damage and ranges."""

from builder.english.words import signed
from builder.model.vocabulary.selectors import Amount
from builder.model.vocabulary.terms import DamageType, Range


def amount(value: Amount) -> str:
    """A number or a roll in words: “3”, “d6−1”, “the lower of 2d6”."""
    if isinstance(value, int):
        return str(value)
    plus = signed(value.plus) if value.plus else ""
    if value.lowest_of == 1:
        return f"d6{plus}"
    lowest = f"the {'lower' if value.lowest_of == 2 else 'lowest'} of {value.lowest_of}d6"
    return f"{lowest} ({plus})" if plus else lowest


def is_short(value: Amount) -> bool:
    """Whether it can stand before a noun as a number does."""
    return isinstance(value, int) or value.lowest_of == 1


def damage(value: Amount, damage_type: DamageType) -> str:
    if is_short(value):
        return f"{amount(value)} {damage_type} damage"
    return f"{damage_type} damage equal to {amount(value)}"


def d6_result(least: int) -> str:
    return "6" if least == 6 else f"{least} or more"


def within(band: Range) -> str:
    return "at any distance" if band == "siege" else f"within {band} range"
