"""The catalogue's entries as the engine holds them. Each keeps its `model` for whoever draws or names it."""

from functools import lru_cache
from typing import final

from builder.engine.specs.abilities import AbilitySpec, FilterSpec, ModifierSpec, filter_spec, reanimation
from builder.engine.specs.keyword_flags import flags_of_terrain
from builder.engine.specs.profile import DASH, Profile, Weapon
from builder.engine.specs.ruleset import Ruleset
from builder.engine.specs.story import area_spec
from builder.engine.specs.traits import trait_bits
from builder.model.catalogue import Catalogue
from builder.model.components import CommandCard, DeploymentCard, Disk, ScenarioCard, TerrainCard, TerrainSide
from builder.model.vocabulary.abilities import Ability
from builder.model.vocabulary.goals import ROUND_GOALS, Goal, GoalKind
from builder.model.vocabulary.selectors import Count, Filter
from builder.model.vocabulary.terms import Edge, Size, Strategy


def ability_specs(abilities: tuple[Ability, ...], rules: Ruleset, name: str) -> list[AbilitySpec]:
    return [AbilitySpec(ability, rules, name) for ability in abilities]


def _stat(printed: int | None) -> int:
    return DASH if printed is None else printed


def _is_among(word: str, words: tuple[str, ...]) -> bool:
    """Compiled, this is several times quicker than `in`."""
    return any(each == word for each in words)


@final
class DiskSpec:
    """A kind of disk. `printed` is its profile, and `blank` the same with an empty text box.

    A disk that its scenario names or changes has a spec to itself, with its `own_name`.
    """

    def __init__(self, model: Disk, rules: Ruleset, own_name: str = "") -> None:
        self.model = model
        self.own_name = own_name
        self.id: str = model.id
        self.original_id: str = model.original_id
        self.name: str = model.name
        self.race: str = model.race
        self.size: Size = model.size
        self.tags: tuple[str, ...] = model.tags
        self.points: int = model.points
        self.stamina: int = model.stamina
        self.is_hero: bool = model.is_hero
        self.radius: float = rules.model.diameter(model.size) / 2.0
        traits = trait_bits(model.traits)
        self.blank = Profile(
            _stat(model.movement), _stat(model.attack), _stat(model.counter), model.toughness, traits
        )
        self.printed = self.blank.copy()
        self.printed.weapons = tuple([Weapon(attack) for attack in model.ranged])
        self.abilities = ability_specs(model.played_abilities, rules, model.name)
        for keyword in model.keywords:
            if isinstance(keyword.value, Count):
                standing = Ability.model_construct(when="always", effects=(keyword,))
                self.abilities.append(AbilitySpec(standing, rules, model.name))
            else:
                modifier = ModifierSpec(keyword, rules, model.name)
                self.printed.gain(modifier, modifier.amount.plus)
        # Whether it has an aura for other disks.
        self.radiates = any(each.when == "always" and not each.selector.is_self for each in self.abilities)
        self.focus: list[AbilitySpec] = [ability for ability in self.abilities if ability.when == "focus"]
        self.triggered: list[AbilitySpec] = [p for p in self.abilities if p.when not in ("focus", "always")]

    def fits(self, where: FilterSpec, traits: int) -> bool:
        """Whether the parts of a filter that are about the kind of disk hold, given its traits."""
        if (where.traits and not traits & where.traits) or traits & where.not_traits:
            return False
        return not where.asks_for_words or self._fits_words(where)

    def _fits_words(self, where: FilterSpec) -> bool:
        return (
            (not where.races or _is_among(self.race, where.races))
            and not _is_among(self.race, where.not_races)
            and (not where.sizes or _is_among(self.size, where.sizes))
            and (not where.disks or _is_among(self.original_id, where.disks))
            and (not where.names or _is_among(self.own_name, where.names))
            and (not where.tags or any(_is_among(tag, where.tags) for tag in self.tags))
        )


@final
class CardSpec:
    """A command card."""

    def __init__(self, model: CommandCard, rules: Ruleset) -> None:
        self.model = model
        self.name: str = model.name
        self.activations: int = model.activations
        self.strategy: Strategy = model.strategy
        self.abilities = ability_specs(model.abilities, rules, model.name)


@final
class ZoneSpec:
    """A deployment card."""

    def __init__(self, model: DeploymentCard, rules: Ruleset) -> None:
        self.model = model
        self.name: str = model.name
        self.disks: int = model.disks
        self.depth = rules.length(model.range)
        self.abilities = ability_specs(model.abilities, rules, model.name)


@final
class TerrainSideSpec:
    """One side of a terrain piece."""

    def __init__(self, model: TerrainSide, rules: Ruleset) -> None:
        self.model = model
        self.name: str = model.name
        self.flags = flags_of_terrain(model, rules)
        self.abilities = ability_specs(model.abilities, rules, model.name)


@final
class TerrainSpec:
    """A terrain card: an outline and its sides."""

    def __init__(self, model: TerrainCard, rules: Ruleset) -> None:
        self.model = model
        self.outline: list[tuple[float, float]] = list(model.corners)
        self.sides = [TerrainSideSpec(side, rules) for side in model.sides]


@final
class Objective:
    """A way to score: the model's `Goal`. `limit` is negative and `sudden_death` 0 where there is none."""

    def __init__(self, model: Goal, name: str, secret: bool) -> None:
        self.model = model
        self.name = name
        self.secret = secret
        self.kind: GoalKind = model.kind
        self.where = filter_spec(model.disks)
        self.area = area_spec(model.area)
        self.token: str = model.token or ""
        self.edge: Edge | None = model.edge
        self.each_round: bool = model.each_round and model.kind in ROUND_GOALS
        # Whether its count is a running total, and not of things as they stand.
        self.is_tallied: bool = self.each_round or model.kind in ("escape", "deliver")
        self.points: int = model.points
        self.limit: int = -1 if model.limit is None else model.limit
        self.sudden_death: int = model.sudden_death or 0


@final
class ScenarioCardSpec:
    """A scenario card: abilities for everyone, or one player's secret objective."""

    def __init__(self, model: ScenarioCard, rules: Ruleset) -> None:
        self.model = model
        self.name: str = model.name
        self.abilities = ability_specs(model.abilities, rules, model.name)
        self.objective = Objective(model.objective, model.objective_name, True)


class Unplayable(ValueError):
    """Raised for a battle that cannot be set up as asked."""


@final
class Components:
    """A catalogue, translated as far as it is used."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        rules = Ruleset(catalogue.rules)
        self.rules = rules
        self.plain_zone = ZoneSpec(catalogue.plain_zone, rules)
        zones = [ZoneSpec(card, rules) for card in catalogue.deployment_cards.values()]
        # The deck that is drafted from, which one army's own version of a card does not join.
        self.zones = [zone for zone in zones if zone.model.variant_of is None]
        self._all_zones = [self.plain_zone, *zones]
        self.terrain = [TerrainSpec(card, rules) for card in catalogue.terrain.values()]
        self.scenario_cards = [ScenarioCardSpec(card, rules) for card in catalogue.scenario_cards.values()]
        self.reanimation = reanimation(Filter(traits=("undead",), sizes=("small",)), rules)
        self._disks: dict[str, DiskSpec] = {}
        self._cards: dict[str, CardSpec] = {}

    def disk(self, disk_id: str) -> DiskSpec:
        if disk_id not in self._disks:
            if disk_id not in self.catalogue.disks:
                raise missing("disk", disk_id)
            self._disks[disk_id] = DiskSpec(self.catalogue.disks[disk_id], self.rules)
        return self._disks[disk_id]

    def card(self, card_id: str) -> CardSpec:
        if card_id not in self._cards:
            if card_id not in self.catalogue.command_cards:
                raise missing("command card", card_id)
            self._cards[card_id] = CardSpec(self.catalogue.command_cards[card_id], self.rules)
        return self._cards[card_id]

    def zone(self, card_id: str) -> ZoneSpec:
        for spec in self._all_zones:
            if spec.model.id == card_id:
                return spec
        raise missing("deployment card", card_id)


def missing(kind: str, entry_id: str) -> Unplayable:
    return Unplayable(f"The {kind} '{entry_id}' is in no pack that is switched on.")


@lru_cache(maxsize=4)
def components_of(catalogue: Catalogue) -> Components:
    return Components(catalogue)
