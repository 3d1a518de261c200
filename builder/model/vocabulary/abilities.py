"""An ability is a trigger, a condition, a selector and effects."""

from collections.abc import Iterator
from itertools import groupby
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from builder.model.base import Frozen, Many
from builder.model.vocabulary.effects import Effect, Keyword, Lasting, PassActivation, StatChange, Summon
from builder.model.vocabulary.selectors import Amount, Count, Filter, Selector
from builder.model.vocabulary.terms import DamageType, Face, Range

Trigger = Literal[
    "always",  # holds while its condition does; on a command card, until the round ends
    "focus",  # the disk's action
    "battle",  # a command card's optional ability, used by one disk that fits `user`
    "engages",  # `it` is the enemy
    "wounded",
    "uses-magic",  # `it` is the target
    "lands",  # after each of its flips
    "deals-impact",  # `it` is the enemy
    "shoots",  # after the volley; `it` is the target
    "enemy-wounded",  # in an engagement that this disk is in; `it` is the enemy
    "activated",  # a disk is activated with this command card; `choose` picks one such disk only
    "reinforced",  # a disk is reinforced with this command card, or into this zone
    "deployed",  # a disk is deployed into this zone
]

# Which triggers mean something on which kind of component.
DISK_TRIGGERS: tuple[Trigger, ...] = (
    "always", "focus", "engages", "wounded", "uses-magic", "lands", "deals-impact", "shoots",
    "enemy-wounded",
)  # fmt: skip
COMMAND_TRIGGERS: tuple[Trigger, ...] = ("always", "battle", "activated", "reinforced")
DEPLOYMENT_TRIGGERS: tuple[Trigger, ...] = ("deployed", "reinforced")
STANDING_TRIGGERS: tuple[Trigger, ...] = ("always",)
_WITH_ANOTHER: tuple[Trigger, ...] = ("engages", "uses-magic", "deals-impact", "shoots", "enemy-wounded")


class Condition(Frozen):
    """Every part that is given must hold.

    `this` describes the disk itself, `exists` needs at least one such disk, `roll` needs that or more on a
    d6, and `faces` needs `at_least` such faces in the volley just shot.
    """

    this: Filter | None = None
    exists: Selector | None = None
    roll: Annotated[int, Field(ge=2, le=6)] | None = None
    faces: Many[Face] = ()
    at_least: Annotated[int, Field(ge=1, le=20)] = 1


class Ability(Frozen):
    """Lasting effects hold for the activation under `activated`, and otherwise until the round ends."""

    when: Trigger
    user: Filter | None = None
    unstable: bool = False
    condition: Condition | None = None
    select: Selector = Field(default_factory=Selector)
    effects: Annotated[Many[Effect], Field(min_length=1, max_length=12)]

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        for faults in (_trigger_faults, _selector_faults, _arrival_faults, _effect_faults):
            for fault in faults(self):
                raise ValueError(fault)
        return self

    @property
    def counted(self) -> list[Selector]:
        """The selectors that it only looks at: its condition's, and those that give a keyword its value."""
        values = [effect.value for effect in self.effects if isinstance(effect, Keyword)]
        exists = [self.condition.exists] if self.condition and self.condition.exists else []
        return exists + [value.per for value in values if isinstance(value, Count)]

    @property
    def selectors(self) -> list[Selector]:
        """The selectors of the disks that it acts on."""
        return [self.select, *(effect.to for effect in self.effects if isinstance(effect, PassActivation))]


def _is_relative(select: Selector) -> bool:
    return select.within is not None or select.engaged


def _trigger_faults(ability: Ability) -> Iterator[str]:
    condition = ability.condition or Condition()
    if ability.when == "always":
        if not all(isinstance(effect, Lasting) for effect in ability.effects):
            yield "an ability that always holds can have only lasting effects"
        if ability.select.pick not in ("self", "each") or ability.select.spread:
            yield "an ability that always holds applies to this disk or to each that fits"
        if condition.roll or ability.unstable:
            yield "an ability that always holds cannot depend on a roll"
    if condition.faces and ability.when != "shoots":
        yield "only an ability that follows shooting can depend on battle dice"
    if ability.user and ability.when != "battle":
        yield "only a battle ability names the kind of disk that uses it"
    itself = [ability.user, condition.this, *(s.where for s in ability.selectors if s.pick == "self")]
    if any(where and where.side == "enemy" for where in itself):
        yield "the disk that has or uses an ability is never an enemy"


def _selector_faults(ability: Ability) -> Iterator[str]:
    for select in ability.selectors:
        if (select.pick == "it" and ability.when not in (*_WITH_ANOTHER, "wounded")) or (
            select.around == "it" and ability.when not in _WITH_ANOTHER
        ):
            yield f"the trigger '{ability.when}' involves no other disk"
        if select.among != "field" and (select.pick in ("self", "it") or select.spread):
            yield "disks off the field can only be picked by their kind"
    for select in (*ability.selectors, *ability.counted):
        if select.among != "field" and (_is_relative(select) or select.other or select.on_terrain):
            yield "disks off the field are not near, engaged with or on anything"
    if any(select.around == "it" or select.on_terrain for select in ability.counted):
        yield "a condition or a count can look only around the disk itself"
    if ability.condition and ability.condition.exists and ability.condition.exists.pick in ("self", "it"):
        yield "a condition that needs some disk must look at each disk that fits"


def _arrival_faults(ability: Ability) -> Iterator[str]:
    """A card's `activated`, `reinforced` and `deployed` abilities are about the disk that triggers them."""
    if ability.when not in ("activated", "reinforced", "deployed"):
        return
    select = ability.select
    if _is_relative(select) or select.among != "field" or select.pick == "target":
        yield f"this ability applies to the disk that is {ability.when}, so it cannot look for others"
    if ability.condition and select.pick != "self":
        yield f"with a condition, this ability applies to this disk: the one that is {ability.when}"
    if ability.when == "activated" and select.spread and any(isinstance(e, Lasting) for e in ability.effects):
        yield "what lasts for one disk's activation cannot spread to others"


def _effect_faults(ability: Ability) -> Iterator[str]:
    effects, among = ability.effects, ability.select.among
    lasting = [isinstance(effect, Lasting) for effect in effects]
    if [key for key, _ in groupby(lasting)].count(True) > 1:
        yield "an ability's lasting effects must come one after another"
    if any(isinstance(effect, Summon) for effect in (effects if among == "field" else effects[1:])):
        yield "only a disk in reserve or a casualty can be summoned, and that must be the first effect"
    if among != "field" and not isinstance(effects[0], Summon) and not (among == "reserve" and all(lasting)):
        yield "a disk off the field must be summoned before this can happen to it"
    for effect in effects:
        if isinstance(effect, StatChange) and effect.stat == "ranged-damage" and effect.minimum:
            yield "a change of ranged damage cannot have a minimum"
        if isinstance(effect, PassActivation):
            to = effect.to
            if to.pick == "each" or to.count != 1 or to.up_to or to.spread or to.among != "field":
                yield "an activation token passes to exactly one disk on the field"


Abilities = Annotated[Many[Ability], Field(max_length=12)]


def require_triggers(abilities: tuple[Ability, ...], allowed: tuple[Trigger, ...], holder: str) -> None:
    """Refuses the abilities that mean nothing on this kind of component."""
    for ability in abilities:
        if ability.when not in allowed:
            raise ValueError(f"{holder} cannot have an ability with the trigger '{ability.when}'")
        if holder != "terrain" and any(select.on_terrain for select in ability.selectors):
            raise ValueError("only terrain can have an ability for the disks on it")
        where = ability.select.where
        if allowed == STANDING_TRIGGERS and holder != "terrain" and where and where.side != "any":
            raise ValueError(f"{holder} belongs to no one, so it has no allies or enemies")
        exists = ability.condition.exists if ability.condition else None
        if allowed != DISK_TRIGGERS and ability.when == "always" and exists and _is_relative(exists):
            raise ValueError(f"{holder} is not a disk, so its condition cannot look for disks near it")


ScatterRule = Literal["rerolls", "misses", "hits"]


class RangedAttack(Frozen):
    """`scatter` says what that face does: reroll on the nearest disk, miss, or hit the nearest disk."""

    range: Range
    dice: Annotated[int, Field(ge=1, le=12)]
    damage: Amount
    type: DamageType = "physical"
    chaos_hits: bool = False
    scatter: ScatterRule = "rerolls"
    hits_scatter: bool = False
