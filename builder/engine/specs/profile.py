"""A disk's numbers and keywords at one moment."""

from typing import Final, final

from builder.engine.specs import flags
from builder.engine.specs.abilities import Mod, Quantity
from builder.engine.specs.ruleset import BANDS
from builder.model.abilities import RangedAttack

# A stat printed as a dash, which nothing changes.
DASH: Final = -1
_NUMBERED: Final = flags.IMPACT | flags.GUARD | flags.MAGIC | flags.REANIMATE
_DETAILED: Final = flags.WARD | flags.SAVE | flags.SNARE | flags.REPEL | flags.MASS_REANIMATE


@final
class Weapon:
    """A `RangedAttack`."""

    def __init__(self, model: RangedAttack) -> None:
        self.model = model
        self.band: int = BANDS.index(model.range)
        self.dice: int = model.dice
        self.damage = Quantity(model.damage)
        self.damage_type: str = model.type
        self.chaos_hits: bool = model.chaos_hits
        self.scatter: str = model.scatter
        self.hits_scatter: bool = model.hits_scatter


@final
class Profile:
    """Never changed once it is in use, so copies of a game share it.

    `details` holds the mods that a flag and a sum cannot stand for: wards, saves, rolled keywords and such.
    """

    __slots__ = (
        "attack", "counter", "details", "flags", "guard", "impact", "magic", "movement", "ranged_damage",
        "reanimate", "toughness", "traits", "weapons",
    )  # fmt: skip

    def __init__(self, movement: int, attack: int, counter: int, toughness: int, traits: int) -> None:
        self.movement = movement
        self.attack = attack
        self.counter = counter
        self.toughness = toughness
        self.traits = traits
        self.flags = 0
        self.impact = 0
        self.guard = 0
        self.magic = 0
        self.reanimate = 0
        self.ranged_damage = 0
        self.weapons: tuple[Weapon, ...] = ()
        self.details: tuple[Mod, ...] = ()

    def copy(self) -> "Profile":
        twin = Profile(self.movement, self.attack, self.counter, self.toughness, self.traits)
        twin.flags = self.flags
        twin.impact = self.impact
        twin.guard = self.guard
        twin.magic = self.magic
        twin.reanimate = self.reanimate
        twin.ranged_damage = self.ranged_damage
        twin.weapons = self.weapons
        twin.details = self.details
        return twin

    def gain(self, mod: Mod, amount: int) -> None:
        flag = mod.flag
        self.flags |= flag
        self.traits |= mod.trait
        if mod.stat:
            self.change(mod.stat, amount, mod.minimum)
        elif flag & _DETAILED or (flag & _NUMBERED and mod.amount.dice):
            self.details = (*self.details, mod)
        elif flag == flags.IMPACT:
            self.impact += amount
        elif flag == flags.GUARD:
            self.guard += amount
        elif flag == flags.MAGIC:
            self.magic += amount
        elif flag == flags.REANIMATE:
            self.reanimate += amount

    def empower(self, bonus: int) -> None:
        self.attack = _changed(self.attack, bonus, 0)
        self.counter = _changed(self.counter, bonus, 0)
        self.toughness += bonus

    def change(self, stat: str, by: int, minimum: int) -> None:
        if stat == "movement":
            self.movement = _changed(self.movement, by, minimum)
        elif stat == "attack":
            self.attack = _changed(self.attack, by, minimum)
        elif stat == "counter":
            self.counter = _changed(self.counter, by, minimum)
        elif stat == "toughness":
            self.toughness = _changed(self.toughness, by, minimum)
        else:
            self.ranged_damage += by

    def fixed(self, keyword: int) -> int:
        """The part of a numbered keyword's value that is not rolled."""
        if keyword == flags.IMPACT:
            return self.impact
        if keyword == flags.GUARD:
            return self.guard
        return self.magic if keyword == flags.MAGIC else self.reanimate

    def mean(self, keyword: int) -> float:
        """What to expect of a numbered keyword."""
        total = float(self.fixed(keyword))
        for mod in self.details:
            if mod.flag == keyword:
                total += mod.amount.mean
        return total


def _changed(value: int, by: int, minimum: int) -> int:
    return DASH if value == DASH else max(value + by, min(value, minimum))
