"""An ability is a trigger, a condition, a selector and effects."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from builder.model.base import Frozen
from builder.model.effects import Effect, Lasting
from builder.model.selectors import Amount, Filter, Selector
from builder.model.terms import DamageType, Face, Range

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


class Condition(Frozen):
    """Every part that is given must hold.

    `this` describes the disk itself, `exists` needs at least one such disk, `roll` needs that or more on a
    d6, and `faces` needs `at_least` such faces in the volley just shot.
    """

    this: Filter | None = None
    exists: Selector | None = None
    roll: Annotated[int, Field(ge=2, le=6)] | None = None
    faces: tuple[Face, ...] = ()
    at_least: Annotated[int, Field(ge=1, le=20)] = 1


class Ability(Frozen):
    """Lasting effects hold for the activation under `activated`, and otherwise until the round ends."""

    when: Trigger
    user: Filter | None = None
    unstable: bool = False
    condition: Condition | None = None
    select: Selector = Field(default_factory=Selector)
    effects: Annotated[tuple[Effect, ...], Field(min_length=1, max_length=12)]

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.when == "always":
            if not all(isinstance(effect, Lasting) for effect in self.effects):
                raise ValueError("an ability that always holds can have only lasting effects")
            if self.select.pick not in ("self", "each"):
                raise ValueError("an ability that always holds applies to this disk or to each that fits")
            if self.condition and self.condition.roll:
                raise ValueError("an ability that always holds cannot depend on a roll")
        if self.condition and self.condition.faces and self.when != "shoots":
            raise ValueError("only an ability that follows shooting can depend on battle dice")
        return self


Abilities = Annotated[tuple[Ability, ...], Field(max_length=12)]


def require_triggers(abilities: tuple[Ability, ...], allowed: tuple[Trigger, ...], holder: str) -> None:
    for ability in abilities:
        if ability.when not in allowed:
            raise ValueError(f"{holder} cannot have an ability with the trigger '{ability.when}'")


class RangedAttack(Frozen):
    """`scatter` says what that face does: reroll on the nearest disk, miss, or hit the nearest disk."""

    range: Range
    dice: Annotated[int, Field(ge=1, le=12)]
    damage: Amount
    type: DamageType = "physical"
    chaos_hits: bool = False
    scatter: Literal["rerolls", "misses", "hits"] = "rerolls"
    hits_scatter: bool = False
