"""Which disks an ability means, and how much it does."""

from typing import Annotated, Literal

from pydantic import Field

from builder.model.base import Frozen, Id, Many, Name, Signed, Small
from builder.model.vocabulary.terms import Range, Size, Trait

Side = Literal["any", "ally", "enemy"]
Pick = Literal["self", "it", "each", "target", "choose"]
Among = Literal["field", "reserve", "casualties"]
State = Literal[
    "pinned", "unpinned", "activated", "unactivated", "empowered", "wounded", "embattled",
    "not-embattled", "pinning-enemy", "on-rough", "carrying", "neutral",
]  # fmt: skip

Ids = Annotated[Many[Id], Field(max_length=50)]
Names = Annotated[Many[Name], Field(max_length=50)]


class Filter(Frozen):
    """A kind of disk. Every field must hold; a list needs one of its values, but `states` needs all.

    `side` is relative to the ability's owner. Terrain belongs to whoever controls it. A disk is its own ally.
    `disks` are kinds of disk in the catalogue, and `names` are those that a scenario gives to single disks.
    """

    side: Side = "any"
    races: Ids = ()
    not_races: Ids = ()
    traits: Many[Trait] = ()
    not_traits: Many[Trait] = ()
    sizes: Many[Size] = ()
    tags: Ids = ()
    disks: Ids = ()
    states: Many[State] = ()
    names: Names = ()


class Selector(Frozen):
    """The disks that an ability acts on.

    `pick` is one of:
    - `self`: the disk that has or uses the ability;
    - `it`: the other disk of the trigger, such as the enemy engaged or shot at;
    - `each`: every disk that fits;
    - `target`: `count` disks that the owner chooses, which must be in sight;
    - `choose`: the same without sight.

    `within`, `engaged` and `other` are relative to the disk that `around` names. On terrain, `within` and
    `engaged` mean nothing and `on_terrain` keeps to the disks on that piece. `spread` adds each disk that
    is engaged with a chosen one, or within that range of it.
    """

    pick: Pick = "self"
    count: Annotated[int, Field(ge=1, le=99)] | Literal["any"] = 1
    up_to: bool = False
    where: Filter | None = None
    among: Among = "field"
    around: Literal["self", "it"] = "self"
    within: Range | None = None
    engaged: bool = False
    other: bool = False
    on_terrain: bool = False
    spread: Literal["engaged"] | Range | None = None


class Roll(Frozen):
    """The lowest of `lowest_of` six-sided dice, plus `plus`, and never under 0."""

    plus: Signed = 0
    lowest_of: Annotated[int, Field(ge=1, le=4)] = 1


class Count(Frozen):
    """The number of disks that fit."""

    per: Selector


Amount = Small | Roll


def mean_of(amount: Amount) -> float:
    """What an amount comes to on average."""
    if not isinstance(amount, Roll):
        return float(amount)
    dice = amount.lowest_of
    ways = {lowest: (7 - lowest) ** dice - (6 - lowest) ** dice for lowest in range(1, 7)}
    return float(sum(count * max(0, lowest + amount.plus) for lowest, count in ways.items()) / 6**dice)
