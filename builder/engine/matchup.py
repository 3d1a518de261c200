"""Armies seated at a scenario: all that is known before the first roll. Many games can share one."""

from collections.abc import Sequence
from typing import Literal, final

from builder.engine.core.geometry import Box
from builder.engine.core.pieces import GameZone, Terrain
from builder.engine.specs.components import (
    CardSpec,
    Components,
    DiskSpec,
    Objective,
    ScenarioCardSpec,
    TerrainSpec,
    Unplayable,
    ZoneSpec,
    ability_specs,
    components_of,
    missing,
)
from builder.engine.specs.story import (
    NEVER,
    AreaSpec,
    RuleSpec,
    TokenSpec,
    area_spec,
    event_specs,
    standing_ability,
)
from builder.english.scenario_names import ScenarioNames
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.pack import ENTRY_NOUNS
from builder.model.scenario import MarkedDisk, Scenario, StartingDisk
from builder.model.vocabulary.areas import Area
from builder.model.vocabulary.story import Award
from builder.model.vocabulary.terms import Edge
from builder.packs.game_data import game_data

# Whether a step is left to the normal set-up, fixed by the scenario, or left out.
SetUpMode = Literal["setup", "fixed", "off"]


@final
class Recruit:
    """A disk, the round in which it joins the reserve (0 for from the start), and where it starts, if set.

    One that waits for an event `arrives` at `NEVER` or later.
    """

    def __init__(self, spec: DiskSpec, arrives: int, entry: Area | None = None) -> None:
        self.spec = spec
        self.arrives = arrives
        self.entry = area_spec(entry)
        self.start: tuple[float, float] | None = None
        self.marked: MarkedDisk | None = None
        self.wounds = 0

    def stand_at(self, starter: StartingDisk, components: Components) -> "Recruit":
        self.start = (starter.x, starter.y)
        self.arrives = NEVER if starter.later else 0
        if starter.name:
            self.spec = DiskSpec(self.spec.model, components.rules, starter.name)
        return self

    def mark(self, marked: MarkedDisk, components: Components) -> None:
        self.marked = marked
        self.spec = DiskSpec(self.spec.model, components.rules, self.spec.own_name or marked.name)
        self.wounds = min(marked.wounds, self.spec.stamina)
        if marked.effects:
            name = marked.name or "its reward"
            self.spec.abilities.append(standing_ability(marked.effects, components.rules, name))


@final
class SeatedArmy:
    """One seat and its army. `team` is the number of the team's first seat."""

    def __init__(
        self, scenario: Scenario, number: int, army: Army, team: int, components: Components
    ) -> None:
        seat = scenario.seats[number]
        self.team = team
        self.edge: Edge = seat.edge
        self.head_start: int = seat.head_start
        self.hidden_until: int = seat.hidden_until or 0
        self.held_places = [AreaSpec(area) for area in seat.held_places]
        self.regiments: int = len(army.regiments)
        self.cards: list[CardSpec] = [components.card(card) for card in army.command_cards]
        self.zone_cards: list[ZoneSpec] = [components.zone(card) for card in army.deployment_cards]
        self.objectives = [Objective(goal, "", goal.secret) for goal in seat.goals]
        self.recruits: list[Recruit] = []
        self.unspent = 0
        waves = [(wave.regiment, wave.disks, wave.round, wave.entry) for wave in seat.waves]
        for count, arrival in enumerate(scenario.arrivals(number)):
            waves.append((arrival.regiment, arrival.disks, NEVER + count + 1, arrival.entry))
        late = {regiment: (arrives, entry) for regiment, _, arrives, entry in waves}
        for place, regiment in enumerate(army.regiments):
            arrives, entry = late.get(place, (0, None))
            self.recruits += [Recruit(components.disk(disk), arrives, entry) for disk in regiment.disks]
            if regiment.hero:
                spent = sum(components.disk(unit).points for unit in regiment.units)
                self.unspent += max(0, components.disk(regiment.hero).points + seat.handicap - spent)
        listed = self.recruits.copy()
        for starter in seat.disks:
            self._unplaced(components.disk(starter.disk)).stand_at(starter, components)
        for _, extras, arrives, entry in waves:
            self.recruits += [Recruit(components.disk(disk), arrives, entry) for disk in extras]
        for marked in seat.marked_disks:
            for recruit in listed:
                if recruit.marked is None and recruit.spec.original_id == marked.disk:
                    recruit.mark(marked, components)
                    break

    def _unplaced(self, spec: DiskSpec) -> Recruit:
        """A disk of this kind that has no place yet: the army's own, or else an extra one."""
        for recruit in self.recruits:
            if recruit.spec is spec and recruit.start is None and not recruit.arrives:
                return recruit
        self.recruits.append(Recruit(spec, 0))
        return self.recruits[-1]

    def starting_wounds(self, spec: DiskSpec) -> int:
        return max([0] + [recruit.wounds for recruit in self.recruits if recruit.spec is spec])


@final
class MarkerSpec:
    """A scenario's marker: a round place that objectives can name."""

    def __init__(self, name: str, x: float, y: float, radius: float) -> None:
        self.name = name
        self.x = x
        self.y = y
        self.radius = radius


@final
class Matchup:
    """A scenario with an army in each seat. The caller puts in the scenario's fixed armies.

    Each file plays by its own data, and `scenario` and `armies` are kept as `game_data` gives them.
    Raises `Unplayable` if something that they name is missing. It does not judge whether they are legal.
    """

    def __init__(self, catalogue: Catalogue, scenario: Scenario, armies: Sequence[Army]) -> None:
        if len(armies) != len(scenario.seats):
            raise Unplayable(f"This battle has {len(scenario.seats)} seats, so it needs as many armies.")
        data = game_data(catalogue, scenario, armies)
        for kind, entry_id in data.missing:
            raise missing(ENTRY_NOUNS[kind], entry_id)
        catalogue, scenario, armies = data.catalogue, data.scenario, data.armies
        seats = scenario.seats
        self.scenario = scenario
        self.armies = tuple(armies)
        components = components_of(catalogue)
        self.components: Components = components
        rules = components.rules
        size = catalogue.rules.field_size
        self.table = Box(0.0, 0.0, scenario.width or size, scenario.height or size)
        self.rounds: int = scenario.rounds or catalogue.rules.rounds
        self.points_per_kill: int = rules.points_per_kill if scenario.kills_score else 0
        named = [seat.team for seat in seats]
        teams = [number if team is None else named.index(team) for number, team in enumerate(named)]
        if len(set(teams)) < 2:
            raise Unplayable("Every seat is on the same team, so there is no one to fight.")
        self.sides = [SeatedArmy(scenario, n, armies[n], teams[n], components) for n in range(len(seats))]
        self.initiative: tuple[int, ...] = scenario.initiative
        self.zone_mode: SetUpMode = scenario.zone_mode
        self.terrain_mode: SetUpMode = scenario.terrain_mode
        self.ability_mode: SetUpMode = scenario.ability_mode
        self.objective_mode: SetUpMode = scenario.objective_mode
        self.terrain_each: int = (
            catalogue.rules.terrain_each_of_two if len(seats) == 2 else catalogue.rules.terrain_each_of_more
        )
        self.special_rules = ability_specs(scenario.special_rules, rules, scenario.name or "The scenario")
        self.markers = [
            MarkerSpec(marker.id, marker.x, marker.y, marker.radius) for marker in scenario.markers
        ]
        self.scenario_card: ScenarioCardSpec | None = _fixed_card(scenario, components)
        # Every fixed piece, and those of them that are there from the start.
        self.pieces: list[Terrain] = _fixed_terrain(scenario, components)
        self.terrain: list[Terrain] = [
            piece for index, piece in enumerate(self.pieces) if not scenario.pieces[index].later
        ]
        self.zones: list[GameZone] = [
            GameZone(
                components.zone(zone.card),
                number,
                zone.edge or seat.edge,
                zone.along,
                rules.zone_width,
                self.table,
                zone.inset,
            )
            for number, seat in enumerate(seats)
            for zone in (seat.zones if scenario.zone_mode == "fixed" else ())
        ]
        self.neutrals = [
            Recruit(components.disk(each.disk), 0).stand_at(each, components)
            for each in scenario.neutral_disks
        ]
        names = ScenarioNames(scenario, catalogue)
        self.tokens = [TokenSpec(token, names.token(token.id)) for token in scenario.tokens]
        self.named_rules = [RuleSpec(rule, rules) for rule in scenario.named_rules]
        self.events = event_specs(scenario.events, rules)
        # The round after which a game is sure to be over, by an event or by running its course.
        self.last_round: int = min([self.rounds, *[event.ends_game_by() for event in self.events]])
        awards = [each.points for event in scenario.events for each in event.then if isinstance(each, Award)]
        self.richest_award: int = max([0, *awards])
        goals = [objective for side in self.sides for objective in side.objectives]
        goals += [card.objective for card in components.scenario_cards]
        self.has_story: bool = (
            bool(self.tokens or self.events or self.named_rules)
            or any(side.hidden_until > 0 for side in self.sides)
            or any(objective.kind == "escape" for objective in goals)
        )


def _fixed_card(scenario: Scenario, components: Components) -> ScenarioCardSpec | None:
    if scenario.ability_mode != "fixed" or scenario.ability_card is None:
        return None
    for card in components.scenario_cards:
        if card.model.id == scenario.ability_card:
            return card
    raise missing("scenario card", scenario.ability_card)


def _fixed_terrain(scenario: Scenario, components: Components) -> list[Terrain]:
    own = [TerrainSpec(card, components.rules) for card in scenario.own_terrain]
    cards = {card.model.id: card for card in components.terrain + own}
    terrain = []
    for piece in scenario.pieces if scenario.terrain_mode == "fixed" else ():
        if piece.card not in cards:
            raise missing("terrain card", piece.card)
        card = cards[piece.card]
        terrain.append(Terrain(card, piece.side % len(card.sides), piece.x, piece.y, piece.angle, piece.id))
    return terrain
