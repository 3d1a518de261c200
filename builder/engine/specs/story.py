"""A scenario's areas, tokens, named rules and events as the engine holds them."""

from typing import Final, final

from builder.engine.specs.abilities import AbilitySpec, FilterSpec, filter_spec
from builder.engine.specs.ruleset import Ruleset
from builder.model.scenario import ObjectiveToken
from builder.model.vocabulary import story
from builder.model.vocabulary.abilities import Ability
from builder.model.vocabulary.areas import Area, AreaKind
from builder.model.vocabulary.effects import Lasting
from builder.model.vocabulary.story import Consequence, InRounds, Moment, NamedRule, ScenarioEvent
from builder.model.vocabulary.terms import Edge

# Later than any round. A disk that waits for an event arrives then, or so many rounds after for each arrival.
NEVER: Final = 1000
UNNAMED_EVENT: Final = "an event"


@final
class AreaSpec:
    """A place: the model's `Area`. `spot` is empty for each one."""

    def __init__(self, model: Area) -> None:
        self.model = model
        self.place: AreaKind = model.place
        self.spot: str = model.spot or ""
        self.edge: Edge | None = model.edge


def area_spec(model: Area | None) -> AreaSpec | None:
    return None if model is None else AreaSpec(model)


def standing_ability(effects: tuple[Lasting, ...], rules: Ruleset, name: str) -> AbilitySpec:
    """Lasting effects as an ability that one disk always has."""
    return AbilitySpec(Ability.model_construct(when="always", effects=effects), rules, name)


@final
class Scope:
    """Whose disks something keeps to, where, and in which rounds. Set-up counts as round 1."""

    def __init__(self, seats: tuple[int, ...], area: Area | None, rounds: InRounds | None = None) -> None:
        self.seats = seats
        self.area = area_spec(area)
        self.first_round: int = (rounds.first_round or 0) if rounds else 0
        self.last_round: int = (rounds.last_round or NEVER) if rounds else NEVER

    def has_seat(self, seat: int) -> bool:
        return not self.seats or seat in self.seats

    def has_round(self, number: int) -> bool:
        return self.first_round <= max(1, number) <= self.last_round


@final
class RuleSpec:
    """A named rule."""

    def __init__(self, model: NamedRule, rules: Ruleset) -> None:
        self.model = model
        self.scope = Scope(model.seats, model.area, model)
        self.ability = AbilitySpec(model.ability, rules, model.name or "a special rule")


@final
class TokenSpec:
    """Something to carry. `name` is as it stands in a sentence."""

    def __init__(self, model: ObjectiveToken, name: str) -> None:
        self.model = model
        self.id: str = model.id
        self.name = name
        self.radius = float(model.radius)
        self.scope = Scope(model.seats, None)
        self.carriers = filter_spec(model.carriers)


@final
class ConsequenceSpec:
    """One thing that an event does. What is not here is read from its `model`, since events are rare.

    `ability` has its selector and any effects, and `for_good` those that last for the battle. `arrives` marks
    the disks that it brings.
    """

    def __init__(self, model: Consequence, rules: Ruleset, name: str, arrives: int) -> None:
        self.model = model
        self.arrives = arrives
        self.scope = Scope((), None)
        self.ability: AbilitySpec | None = None
        self.for_good: AbilitySpec | None = None
        if isinstance(model, story.Affect):
            self.scope = Scope(model.seats, model.area)
            self.ability = AbilitySpec(model.ability, rules, name)
            lasting = tuple([effect for effect in model.effects if isinstance(effect, Lasting)])
            if lasting and model.lasts == "battle":
                self.for_good = standing_ability(lasting, rules, name)
        elif isinstance(model, story.Leave):
            self.scope = Scope(model.seats, model.area)
            bare = Ability.model_construct(when="lands", select=model.select, effects=())
            self.ability = AbilitySpec(bare, rules, name)


@final
class EventSpec:
    """An event, and its `index` among the scenario's. `roll` and `points` are 0 where there are none."""

    def __init__(self, model: ScenarioEvent, index: int, then: list[ConsequenceSpec]) -> None:
        self.model = model
        self.index = index
        self.name: str = model.name or UNNAMED_EVENT
        self.when: Moment = model.when
        self.scope = Scope(model.seats, model.area, model)
        self.where: FilterSpec = filter_spec(model.disks)
        self.has_condition: bool = model.disks is not None or model.area is not None
        self.token: str = model.token or ""
        self.points: int = model.points or 0
        self.roll: int = model.roll or 0
        self.repeats: bool = model.repeats
        self.then = then

    def ends_game_by(self) -> int:
        """The last round to be played before it gives a victory whatever anyone does, or `NEVER`."""
        if self.when not in story.ROUND_MOMENTS or self.has_condition or self.roll:
            return NEVER
        for each in self.then:
            model = each.model
            if isinstance(model, story.Victory) and (isinstance(model.to, int) or self.scope.seats):
                return max(1, self.scope.first_round - (1 if self.when == "round-starts" else 0))
        return NEVER


def event_specs(events: tuple[ScenarioEvent, ...], rules: Ruleset) -> list[EventSpec]:
    """Each seat's arrivals are numbered from 1, in the order that `Scenario.arrivals` gives."""
    arrivals = [0, 0, 0, 0]
    specs: list[EventSpec] = []
    for event in events:
        then: list[ConsequenceSpec] = []
        for each in event.then:
            arrives = 0
            if isinstance(each, story.Arrive):
                arrivals[each.seat] += 1
                arrives = NEVER + arrivals[each.seat]
            then.append(ConsequenceSpec(each, rules, event.name or UNNAMED_EVENT, arrives))
        specs.append(EventSpec(event, len(specs), then))
    return specs
