"""The effect vocabulary translated into plain objects. A power is an ability as the engine holds it."""

from typing import Final, assert_never, final

from builder.engine.specs import flags
from builder.engine.specs.ruleset import Ruleset
from builder.model import effects
from builder.model.abilities import Ability, Condition
from builder.model.selectors import Count, Filter, Roll, Selector


@final
class Match:
    """A `Filter`."""

    def __init__(self, model: Filter) -> None:
        self.side: str = model.side
        self.races: tuple[str, ...] = model.races
        self.not_races: tuple[str, ...] = model.not_races
        self.traits = flags.trait_bits(model.traits)
        self.not_traits = flags.trait_bits(model.not_traits)
        self.sizes: tuple[str, ...] = model.sizes
        self.tags: tuple[str, ...] = model.tags
        self.disks: tuple[str, ...] = model.disks
        self.states: tuple[str, ...] = model.states


def match_of(model: Filter | None) -> Match:
    return Match(model or Filter())


@final
class Pick:
    """A `Selector`. `within` and `spread` are lengths, or negative for none."""

    def __init__(self, model: Selector, rules: Ruleset) -> None:
        self.how: str = model.pick
        self.count: int = 99 if model.count == "any" else model.count
        self.optional: bool = model.up_to or model.count == "any"
        self.match = match_of(model.where)
        self.among: str = model.among
        self.around_it: bool = model.around == "it"
        self.within: float = rules.length(model.within) if model.within else -1.0
        self.engaged: bool = model.engaged
        self.other: bool = model.other
        self.on_terrain: bool = model.on_terrain
        spread = model.spread
        self.spreads_to_engaged: bool = spread == "engaged"
        self.spread: float = -1.0 if spread is None or spread == "engaged" else rules.length(spread)
        self.is_chosen: bool = model.pick in ("target", "choose")


@final
class Quantity:
    """`plus`, added to the lowest of `dice` d6 if there are any. `mean` is what to expect."""

    def __init__(self, model: int | Roll) -> None:
        self.dice: int = model.lowest_of if isinstance(model, Roll) else 0
        self.plus: int = model.plus if isinstance(model, Roll) else model
        self.mean = float(self.plus)
        if self.dice:
            ways = [((7 - die) ** self.dice - (6 - die) ** self.dice) for die in range(1, 7)]
            self.mean = sum(way * max(0, die + 1 + self.plus) for die, way in enumerate(ways)) / 6**self.dice


NOTHING: Final = Quantity(0)


@final
class Mod:
    """A lasting effect. Which fields matter goes by `flag`; a change of a stat or trait has none."""

    def __init__(self, model: effects.Lasting, rules: Ruleset, name: str) -> None:
        self.flag = 0
        self.trait = 0
        self.stat = ""
        self.minimum = 0
        self.amount = NOTHING
        self.damage_type = ""
        self.per: Pick | None = None
        self.match: Match | None = None
        self.power: Power | None = None
        if isinstance(model, effects.Keyword):
            self.flag = flags.bits([model.name])
            if isinstance(model.value, Count):
                self.per = Pick(model.value.per, rules)
            else:
                self.amount = Quantity(model.value)
        elif isinstance(model, effects.StatChange):
            self.stat = model.stat
            self.amount = Quantity(model.by)
            self.minimum = model.minimum
        elif isinstance(model, effects.GainTrait):
            self.trait = flags.TRAITS[model.trait]
        elif isinstance(model, effects.Special):
            self.flag = flags.bits([model.rule])
        elif isinstance(model, effects.Ward):
            self.flag = flags.WARD
            self.amount = Quantity(model.amount)
        elif isinstance(model, effects.Save):
            self.flag = flags.SAVE
            self.amount = Quantity(model.on)
        elif isinstance(model, effects.Snare):
            self.flag = flags.SNARE
            self.amount = Quantity(model.amount)
            self.damage_type = model.type
        elif isinstance(model, effects.Repel):
            self.flag = flags.REPEL
            self.match = match_of(model.by)
            self.match.side = "enemy"
        elif isinstance(model, effects.MassReanimate):
            self.flag = flags.MASS_REANIMATE
            self.amount = Quantity(model.count)
            self.power = reanimation(model.where, rules)
        else:
            assert_never(model)
        self.source = name


@final
class Op:
    """An instant effect. `do` is the effect's name, or for a token the change's."""

    def __init__(self, model: effects.Instant, rules: Ruleset) -> None:
        self.do: str = model.do
        self.amount = NOTHING
        self.damage_type = ""
        self.to: Pick | None = None
        self.within = 0.0
        self.toward_nearest = False
        # Whether it needs work of its own on the stack for each disk.
        self.stepwise = True
        if isinstance(model, effects.Damage):
            self.amount = Quantity(model.amount)
            self.damage_type = model.type
            self.stepwise = False
        elif isinstance(model, effects.Token):
            self.do = model.change
            self.stepwise = False
        elif isinstance(model, effects.PassActivation):
            self.to = Pick(model.to, rules)
        elif isinstance(model, effects.Flip):
            self.toward_nearest = model.toward == "nearest"
        elif isinstance(model, effects.Summon):
            self.within = rules.length(model.within)
        elif not isinstance(model, effects.Fight):
            assert_never(model)


@final
class Power:
    """`name` is that of the disk, card or terrain that it is printed on."""

    def __init__(self, model: Ability, rules: Ruleset, name: str) -> None:
        self.model = model
        self.name = name
        self.when: str = model.when
        self.user = match_of(model.user)
        self.unstable: bool = model.unstable
        self.pick = Pick(model.select, rules)
        condition = model.condition or Condition()
        self.needs_this: Match | None = Match(condition.this) if condition.this else None
        self.needs_disk: Pick | None = Pick(condition.exists, rules) if condition.exists else None
        self.needs_roll: int = condition.roll or 0
        self.needs_faces: tuple[str, ...] = condition.faces
        self.needs_at_least: int = condition.at_least
        self.mods: list[Mod] = []
        self.ops: list[Op] = []
        # How many of the instant effects come before the lasting ones.
        self.mods_at = 0
        for effect in model.effects:
            if isinstance(effect, effects.Instant):
                self.ops.append(Op(effect, rules))
            else:
                self.mods_at = len(self.ops)
                self.mods.append(Mod(effect, rules, name))
        self.blanks: bool = any(mod.flag == flags.BLANK for mod in self.mods)
        self.counts: bool = any(mod.per is not None for mod in self.mods)
        self.stepwise: bool = any(op.stepwise for op in self.ops)


def reanimation(where: Filter, rules: Ruleset) -> Power:
    """The reanimate keyword, for the casualties that fit."""
    ability = Ability(
        when="focus",
        select=Selector(pick="choose", count="any", among="casualties", where=where.but(side="ally")),
        effects=(effects.Summon(within=rules.model.reanimate_range),),
    )
    return Power(ability, rules, "Reanimate")
