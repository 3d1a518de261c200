"""The model's abilities and their parts, translated into plain objects that compiled code reads quickly."""

from typing import Final, Literal, assert_never, final

from builder.engine.specs import disk_flags
from builder.engine.specs.flag_types import DiskFlags
from builder.engine.specs.keyword_flags import flags_of_keyword
from builder.engine.specs.ruleset import Ruleset
from builder.engine.specs.traits import trait_bits
from builder.model.base import nested_models
from builder.model.vocabulary import effects
from builder.model.vocabulary.abilities import Ability, Condition, Trigger
from builder.model.vocabulary.effects import TokenChange
from builder.model.vocabulary.selectors import (
    Among,
    Count,
    Filter,
    Pick,
    Roll,
    Selector,
    State,
    mean_of,
)
from builder.model.vocabulary.terms import DamageType, Face, Size, Stat

# The instant effects that need work of their own on the stack for each disk, and those that happen at once.
StepwiseKind = Literal["pass-activation", "flip", "summon", "fight"]
ImmediateKind = Literal["damage", TokenChange]


@final
class FilterSpec:
    """A kind of disk: the model's `Filter`."""

    def __init__(self, model: Filter) -> None:
        self.takes_allies: bool = model.side != "enemy"
        self.takes_enemies: bool = model.side != "ally"
        self.races: tuple[str, ...] = model.races
        self.not_races: tuple[str, ...] = model.not_races
        self.traits = trait_bits(model.traits)
        self.not_traits = trait_bits(model.not_traits)
        self.sizes: tuple[Size, ...] = model.sizes
        self.tags: tuple[str, ...] = model.tags
        self.disks: tuple[str, ...] = model.disks
        self.states: tuple[State, ...] = model.states
        self.names: tuple[str, ...] = model.names
        self.asks_for_words = any(
            (model.races, model.not_races, model.sizes, model.tags, model.disks, model.names)
        )
        # Goals and events pass neutral disks by, unless they ask for them.
        self.asks_for_neutrals: bool = bool(model.names) or "neutral" in model.states


def filter_spec(model: Filter | None) -> FilterSpec:
    return FilterSpec(model or Filter())


@final
class SelectorSpec:
    """The disks that an ability acts on: the model's `Selector`.

    `within` and `spread` are lengths, or negative for none.
    """

    def __init__(self, model: Selector, rules: Ruleset) -> None:
        self.pick: Pick = model.pick
        self.count: int = 99 if model.count == "any" else model.count
        self.optional: bool = model.up_to or model.count == "any"
        self.where = filter_spec(model.where)
        self.among: Among = model.among
        self.is_on_field: bool = model.among == "field"
        self.is_self: bool = model.pick == "self"
        self.around_it: bool = model.around == "it"
        self.within: float = rules.length(model.within) if model.within else -1.0
        self.engaged: bool = model.engaged
        self.other: bool = model.other
        self.on_terrain: bool = model.on_terrain
        spread = model.spread
        self.spreads_to_engaged: bool = spread == "engaged"
        self.spread: float = -1.0 if spread is None or spread == "engaged" else rules.length(spread)
        self.spreads: bool = spread is not None
        self.is_chosen: bool = model.pick in ("target", "choose")


@final
class AmountSpec:
    """A number or a roll: `plus`, added to the lowest of `dice` d6 if there are any."""

    def __init__(self, model: int | Roll) -> None:
        self.dice: int = model.lowest_of if isinstance(model, Roll) else 0
        self.plus: int = model.plus if isinstance(model, Roll) else model
        self.mean: float = mean_of(model)


NO_AMOUNT: Final = AmountSpec(0)


@final
class ModifierSpec:
    """A lasting effect. Which fields matter goes by `flag`; a change of a stat or trait has none."""

    def __init__(self, model: effects.Lasting, rules: Ruleset, name: str) -> None:
        self.flag: DiskFlags = disk_flags.NONE
        self.trait = 0
        self.stat: Stat | None = None
        self.minimum = 0
        self.amount = NO_AMOUNT
        self.damage_type: DamageType = "untyped"
        self.per: SelectorSpec | None = None
        self.where: FilterSpec | None = None
        self.ability: AbilitySpec | None = None
        if isinstance(model, effects.Keyword):
            self.flag = flags_of_keyword(model.name, rules)
            if isinstance(model.value, Count):
                self.per = SelectorSpec(model.value.per, rules)
            else:
                self.amount = AmountSpec(model.value)
        elif isinstance(model, effects.StatChange):
            self.stat = model.stat
            self.amount = AmountSpec(model.by)
            self.minimum = model.minimum
        elif isinstance(model, effects.GainTrait):
            self.trait = trait_bits([model.trait])
        elif isinstance(model, effects.Special):
            self.flag = disk_flags.bits([model.rule])
        elif isinstance(model, effects.Ward):
            self.flag = disk_flags.WARD
            self.amount = AmountSpec(model.amount)
        elif isinstance(model, effects.Save):
            self.flag = disk_flags.SAVE
            self.amount = AmountSpec(model.on)
        elif isinstance(model, effects.Snare):
            self.flag = disk_flags.SNARE
            self.amount = AmountSpec(model.amount)
            self.damage_type = model.type
        elif isinstance(model, effects.Repel):
            self.flag = disk_flags.REPEL
            self.where = filter_spec(model.by)
            self.where.takes_allies = False
            self.where.takes_enemies = True
        elif isinstance(model, effects.MassReanimate):
            self.flag = disk_flags.MASS_REANIMATE
            self.amount = AmountSpec(model.count)
            self.ability = reanimation(model.where, rules)
        else:
            assert_never(model)
        self.source = name
        self.is_drawback: bool = effects.is_drawback(model)


@final
class InstantSpec:
    """An instant effect. Its kind is in either `immediate` or `stepwise`, and says which fields matter."""

    def __init__(self, model: effects.Instant, rules: Ruleset) -> None:
        self.immediate: ImmediateKind | None = None
        self.stepwise: StepwiseKind | None = None
        self.amount = NO_AMOUNT
        self.damage_type: DamageType = "untyped"
        self.to: SelectorSpec | None = None
        self.within = 0.0
        self.toward_nearest = False
        if isinstance(model, effects.Damage):
            self.immediate = model.do
            self.amount = AmountSpec(model.amount)
            self.damage_type = model.type
        elif isinstance(model, effects.Token):
            self.immediate = model.change
        elif isinstance(model, effects.PassActivation):
            self.stepwise = model.do
            self.to = SelectorSpec(model.to, rules)
        elif isinstance(model, effects.Flip):
            self.stepwise = model.do
            self.toward_nearest = model.toward == "nearest"
        elif isinstance(model, effects.Summon):
            self.stepwise = model.do
            self.within = rules.length(model.within)
        elif isinstance(model, effects.Fight):
            self.stepwise = model.do
        else:
            assert_never(model)


@final
class AbilitySpec:
    """An ability: its trigger, condition, selector and effects.

    `name` is that of the disk, card or terrain that it is printed on.
    """

    def __init__(self, model: Ability, rules: Ruleset, name: str) -> None:
        self.model = model
        self.name = name
        self.when: Trigger = model.when
        self.user = filter_spec(model.user)
        self.unstable: bool = model.unstable
        self.selector = SelectorSpec(model.select, rules)
        condition = model.condition or Condition()
        self.needs_this: FilterSpec | None = FilterSpec(condition.this) if condition.this else None
        self.needs_disk: SelectorSpec | None = (
            SelectorSpec(condition.exists, rules) if condition.exists else None
        )
        self.needs_roll: int = condition.roll or 0
        self.needs_faces: tuple[Face, ...] = condition.faces
        self.needs_at_least: int = condition.at_least
        self.modifiers: list[ModifierSpec] = []
        self.instants: list[InstantSpec] = []
        # How many of the instant effects come before the lasting ones.
        self.modifiers_at = 0
        for effect in model.effects:
            if isinstance(effect, effects.Instant):
                self.instants.append(InstantSpec(effect, rules))
            else:
                self.modifiers_at = len(self.instants)
                self.modifiers.append(ModifierSpec(effect, rules, name))
        self.blanks: bool = any(modifier.flag == disk_flags.BLANK for modifier in self.modifiers)
        self.counts: bool = any(modifier.per is not None for modifier in self.modifiers)
        self.reads_activation_tokens: bool = reads_activation_tokens(model)
        # Whether it goes only by the place, pins, wounds and empowerment of its own disk and of its target.
        self.is_local: bool = model.when == "always" and not (
            self.reads_activation_tokens or _reads_any(model, ("carrying",)) or _looks_round(self.needs_disk)
        )
        selector = self.selector
        self.holds_anywhere: bool = not (
            model.condition is not None
            or selector.where.states
            or selector.within >= 0.0
            or selector.engaged
            or selector.on_terrain
        )
        self.stepwise: bool = any(instant.stepwise is not None for instant in self.instants)


def reads_activation_tokens(ability: Ability) -> bool:
    """Whether what an ability does can depend on which disks have activation tokens."""
    passes = any(isinstance(effect, effects.PassActivation) for effect in ability.effects)
    return passes or _reads_any(ability, ("activated", "unactivated"))


def _reads_any(ability: Ability, states: tuple[State, ...]) -> bool:
    return any(
        state in states
        for part in nested_models(ability)
        if isinstance(part, Filter)
        for state in part.states
    )


def _looks_round(selector: SelectorSpec | None) -> bool:
    """Whether a condition asks more than which kinds of disk its own is engaged with."""
    return selector is not None and not (
        selector.engaged and selector.is_on_field and not selector.where.states
    )


def reanimation(where: Filter, rules: Ruleset) -> AbilitySpec:
    """The reanimate keyword as an ability, for the casualties that fit."""
    ability = Ability(
        when="focus",
        select=Selector(pick="choose", count="any", among="casualties", where=where.but(side="ally")),
        effects=(effects.Summon(within=rules.model.reanimate_range),),
    )
    return AbilitySpec(ability, rules, "Reanimate")
