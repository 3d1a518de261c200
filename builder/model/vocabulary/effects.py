"""What an ability does to each disk that it selects."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from builder.model.base import Frozen, Signed, Small
from builder.model.vocabulary.selectors import Amount, Count, Filter, Selector
from builder.model.vocabulary.terms import DRAWBACK_KEYWORDS, DamageType, KeywordName, Range, Stat, Trait


class Damage(Frozen):
    """One roll serves every selected disk."""

    do: Literal["damage"] = "damage"
    amount: Amount
    type: DamageType


TokenChange = Literal["wound", "heal", "empower", "poison", "activate", "ready", "clear-damage", "dispel"]


class Token(Frozen):
    """A change to the tokens on a disk. `heal` removes a poison token if there is one, else a wound."""

    do: Literal["token"] = "token"
    change: TokenChange


class PassActivation(Frozen):
    """Moves the selected disk's activation token to another disk."""

    do: Literal["pass-activation"] = "pass-activation"
    to: Selector


class Flip(Frozen):
    """One forced flip: where the ability's owner likes, or at the nearest disk that this one does not pin."""

    do: Literal["flip"] = "flip"
    toward: Literal["anywhere", "nearest"] = "anywhere"


class Summon(Frozen):
    """Puts the selected disk on the field near the user.

    A disk from reserve lands within range. A casualty lands completely within it, and returns once per game.
    """

    do: Literal["summon"] = "summon"
    within: Range


class Fight(Frozen):
    """Resolves at once one engagement that the disk is in."""

    do: Literal["fight"] = "fight"


class Keyword(Frozen):
    """A keyword, printed or gained. Only impact, guard, magic and reanimate take a value."""

    do: Literal["keyword"] = "keyword"
    name: KeywordName
    value: Amount | Count = 0


class StatChange(Frozen):
    do: Literal["stat"] = "stat"
    stat: Stat
    by: Signed
    minimum: Small = 0


class GainTrait(Frozen):
    do: Literal["trait"] = "trait"
    trait: Trait


class Ward(Frozen):
    """Each instance of damage to the disk is less by a fresh roll of `amount`."""

    do: Literal["ward"] = "ward"
    amount: Amount


class Save(Frozen):
    """When the disk would become a casualty, a d6 of `on` or more clears its damage instead."""

    do: Literal["save"] = "save"
    on: Annotated[int, Field(ge=2, le=6)]


class Snare(Frozen):
    """The disk takes damage each time it flips."""

    do: Literal["snare"] = "snare"
    amount: Amount
    type: DamageType


class Repel(Frozen):
    """Enemies that fit `by` cannot flip onto the disk."""

    do: Literal["repel"] = "repel"
    by: Filter | None = None


class MassReanimate(Frozen):
    """The disk's reanimate may instead return up to `count` disks that fit `where`."""

    do: Literal["mass-reanimate"] = "mass-reanimate"
    count: Small
    where: Filter


SpecialRule = Literal[
    "blank",  # loses its keywords, ranged attacks and abilities
    "harmless-defender",  # deals no damage as a defender
    "spellproof",  # opponents' battle abilities cannot target it
    "never-empowered",  # loses its empowerment and gains none
    "longer-shots",  # its ranged attacks reach one band further
    "longer-magic",  # its magic reaches one band further
    "tunnels",  # may reinforce onto any terrain
    "launched",  # enters the field only by a summon that names its tag, and with no activation token
]


class Special(Frozen):
    do: Literal["special"] = "special"
    rule: SpecialRule


Instant = Damage | Token | PassActivation | Flip | Summon | Fight
Lasting = Keyword | StatChange | GainTrait | Ward | Save | Snare | Repel | MassReanimate | Special
Effect = Annotated[Instant | Lasting, Field(discriminator="do")]


def is_drawback(effect: Instant | Lasting) -> bool:
    """Whether an effect is bad for the disk that it falls on."""
    match effect:
        case Damage() | Snare():
            return True
        case Token():
            return effect.change in ("wound", "poison", "activate")
        case Keyword():
            return effect.name in DRAWBACK_KEYWORDS
        case StatChange():
            return effect.by < 0
        case Special():
            return effect.rule in ("blank", "harmless-defender", "never-empowered", "launched")
        case PassActivation() | Flip() | Summon() | Fight():
            return False
        case GainTrait() | Ward() | Save() | Repel() | MassReanimate():
            return False
        case _:
            assert_never(effect)
