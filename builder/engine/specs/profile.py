"""A disk's numbers and keywords at one moment."""

from typing import Final, assert_never, final

from mypy_extensions import i64, mypyc_attr

from builder.engine.specs import disk_flags
from builder.engine.specs.abilities import AmountSpec, ModifierSpec
from builder.engine.specs.flag_types import DiskFlags
from builder.engine.specs.ruleset import BANDS
from builder.model.vocabulary.abilities import RangedAttack, ScatterRule
from builder.model.vocabulary.terms import DamageType, Stat

# A stat printed as a dash, which nothing changes.
DASH: Final = -1
_NUMBERED: Final = disk_flags.IMPACT | disk_flags.GUARD | disk_flags.MAGIC | disk_flags.REANIMATE
_DETAILED: Final = (
    disk_flags.WARD | disk_flags.SAVE | disk_flags.SNARE | disk_flags.REPEL | disk_flags.MASS_REANIMATE
)


@final
class Weapon:
    """A ranged attack: the model's `RangedAttack`."""

    def __init__(self, model: RangedAttack) -> None:
        self.model = model
        self.band: int = BANDS.index(model.range)
        self.dice: int = model.dice
        self.damage = AmountSpec(model.damage)
        self.damage_type: DamageType = model.type
        self.chaos_hits: bool = model.chaos_hits
        self.scatter: ScatterRule = model.scatter
        self.hits_scatter: bool = model.hits_scatter


@final
@mypyc_attr(free_list_len=1)
class Profile:
    """A disk's stats, keywords and weapons. It never changes once in use, so copies of a game share it.

    `details` holds the modifiers that a flag and a sum cannot stand for: wards, saves, rolled keywords and
    such.
    """

    __slots__ = (
        "attack", "counter", "details", "flags", "guard", "impact", "is_empowered", "magic", "movement",
        "ranged_damage", "reanimate", "toughness", "toughness_penalty", "traits", "weapons",
    )  # fmt: skip

    def __init__(self, movement: int, attack: int, counter: int, toughness: int, traits: int) -> None:
        self.movement = movement
        self.attack = attack
        self.counter = counter
        self.toughness = toughness
        # How much effects have taken off its toughness.
        self.toughness_penalty = 0
        self.traits: i64 = traits
        self.is_empowered = False
        self.flags: DiskFlags = disk_flags.NONE
        self.impact = 0
        self.guard = 0
        self.magic = 0
        self.reanimate = 0
        self.ranged_damage = 0
        self.weapons: tuple[Weapon, ...] = ()
        self.details: tuple[ModifierSpec, ...] = ()

    def copy(self) -> "Profile":
        twin = Profile(self.movement, self.attack, self.counter, self.toughness, self.traits)
        twin.toughness_penalty = self.toughness_penalty
        twin.is_empowered = self.is_empowered
        twin.flags = self.flags
        twin.impact = self.impact
        twin.guard = self.guard
        twin.magic = self.magic
        twin.reanimate = self.reanimate
        twin.ranged_damage = self.ranged_damage
        twin.weapons = self.weapons
        twin.details = self.details
        return twin

    def gain(self, modifier: ModifierSpec, amount: int) -> None:
        flag = modifier.flag
        self.flags |= flag
        self.traits |= modifier.trait
        if modifier.stat is not None:
            self.change(modifier.stat, amount, modifier.minimum)
        elif flag & _DETAILED or (flag & _NUMBERED and modifier.amount.dice):
            self.details = (*self.details, modifier)
        elif flag == disk_flags.IMPACT:
            self.impact += amount
        elif flag == disk_flags.GUARD:
            self.guard += amount
        elif flag == disk_flags.MAGIC:
            self.magic += amount
        elif flag == disk_flags.REANIMATE:
            self.reanimate += amount

    def empower(self, bonus: int) -> None:
        self.is_empowered = True
        self.attack = _changed(self.attack, bonus, 0)
        self.counter = _changed(self.counter, bonus, 0)
        self.toughness += bonus

    def change(self, stat: Stat, by: int, minimum: int) -> None:
        if stat == "movement":
            self.movement = _changed(self.movement, by, minimum)
        elif stat == "attack":
            self.attack = _changed(self.attack, by, minimum)
        elif stat == "counter":
            self.counter = _changed(self.counter, by, minimum)
        elif stat == "toughness":
            self.toughness = _changed(self.toughness, by, minimum)
            self.toughness_penalty += max(0, -by)
        elif stat == "ranged-damage":
            self.ranged_damage += by
        else:
            assert_never(stat)

    def fixed(self, keyword: DiskFlags) -> int:
        """The part of a numbered keyword's value that is not rolled."""
        if keyword == disk_flags.IMPACT:
            return self.impact
        if keyword == disk_flags.GUARD:
            return self.guard
        return self.magic if keyword == disk_flags.MAGIC else self.reanimate

    def mean(self, keyword: DiskFlags) -> float:
        """What to expect of a numbered keyword."""
        total = float(self.fixed(keyword))
        for modifier in self.details:
            if modifier.flag == keyword:
                total += modifier.amount.mean
        return total


def _changed(value: int, by: int, minimum: int) -> int:
    return DASH if value == DASH else max(value + by, min(value, minimum))
