"""What is chosen before a battle, and the battle that comes of it. It knows no widget."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from builder.army.edits import STANDARD_REGIMENTS
from builder.army.random_army import NoLegalArmy
from builder.army.summary import ArmySummary, summarise
from builder.battles.session import Session
from builder.engine.specs.components import Unplayable
from builder.english.words import does
from builder.lab.stand_ins import recruiting_catalogue, stand_in_army
from builder.model.army import Army
from builder.model.battle import Contestant
from builder.model.box_rules import NOTHING_CHECKED
from builder.model.catalogue import Catalogue
from builder.model.house_rules import HouseRules
from builder.model.rules import Rules
from builder.model.scenario import SEATING, Scenario, pitched_battle
from builder.model.settings import Settings
from builder.packs.game_data import game_rules
from builder.packs.pairing import catalogue_for
from builder.scenarios.editing.seats import open_seats
from builder.scenarios.layout import seat_name
from builder.scenarios.seating import army_in_seat, check_seat, default_seats, without_options
from builder.scenarios.stock import on_the_table

PERSON, USUAL_BOT, BEGINNERS_BOT = "", "quick", "gentle"


@dataclass
class SeatChoice:
    """Who plays a seat, and with which army. With no army it gets a random one."""

    bot: str = USUAL_BOT
    army: Army | None = None


class PlannedBattle(NamedTuple):
    """A battle that is ready to start, unless `session` is None. Then the `problems` say why."""

    session: Session | None
    problems: list[str]
    # Each seat's budget and initiative, with its handicap.
    summaries: list[ArmySummary]


class BattleSetup:
    """The scenario, players, armies and rules for a new battle. It starts with choices that can be played."""

    def __init__(
        self,
        catalogue: Catalogue,
        settings: Settings,
        seed: int,
        *,
        in_hand: Army | None = None,
        own_armies: Sequence[Army] = (),
        examples: Sequence[Army] = (),
    ) -> None:
        """`in_hand` is the army to be tried out. With none, one of `own_armies` that fits takes its place."""
        self.seats = [SeatChoice() for _ in SEATING]
        self.terrain = self.scenario_cards = True
        self._catalogue, self._settings, self._seed = catalogue, settings, seed
        self._in_hand, self._own_armies, self._examples = in_hand, own_armies, examples
        self._switched: dict[str, bool] = {}
        self._are_players_chosen = False
        self.set_scenario(pitched_battle(2))

    def set_scenario(self, scenario: Scenario, wanted_seat: int | None = None) -> None:
        """Seats everyone afresh: the player's army first, in `wanted_seat` if that is open, then examples."""
        self.scenario = scenario
        free = open_seats(scenario)
        own_seat = free[0] if free else 0
        if wanted_seat is not None and wanted_seat in free:
            own_seat = wanted_seat
        elif self._in_hand and free:
            (own_seat,) = default_seats(scenario, [self._in_hand], self._catalogue)
        seated: list[Army] = []
        for seat in sorted(free, key=lambda seat: seat != own_seat):
            if seat == own_seat:
                army = self._in_hand or self._fitting_army(seat, [*self._own_armies, *self._examples], seated)
            else:
                army = self._fitting_army(seat, self._examples, seated)
            self.seats[seat].army = army
            seated.append(army or Army())
        if not self._are_players_chosen:
            person = own_seat if self._in_hand else 0
            for seat, choice in enumerate(self.seats):
                choice.bot = PERSON if seat == person else USUAL_BOT

    def go_gently(self) -> None:
        """Gives a beginner's opponents to the gentle bot, unless the players have been chosen."""
        for choice in self.seats:
            if choice.bot == USUAL_BOT and not self._are_players_chosen:
                choice.bot = BEGINNERS_BOT

    def set_player(self, seat: int, bot: str) -> None:
        self.seats[seat].bot, self._are_players_chosen = bot, True

    def set_switch(self, name: str, on: bool) -> None:
        """Sets a rules switch for this battle, whatever the scenario and armies would have."""
        self._switched.pop(name, None)
        if getattr(self.rules, name) != on:
            self._switched[name] = on

    @property
    def played_scenario(self) -> Scenario:
        """The scenario, less what has been turned off."""
        return without_options(self.scenario, terrain=self.terrain, scenario_cards=self.scenario_cards)

    @property
    def rules(self) -> Rules:
        """The rules that the scenario and armies would be played by, with the switches that have been set."""
        armies = [army or Army() for army in self._chosen_armies()]
        return game_rules(self._catalogue, self.scenario, armies).rules.but(**self._switched)

    def plan(self) -> PlannedBattle:
        scenario, rules = self.played_scenario, self.rules if self._switched else None
        try:
            armies = self._armies()
            session = Session.begin(
                self._catalogue, scenario, armies, self._seed, self._contestants(), rules=rules
            )
        except (Unplayable, NoLegalArmy) as error:
            return PlannedBattle(None, [str(error)], [])
        # The switches also say what is legal.
        judged = (
            scenario.but(box_rules=None, house_rules=HouseRules.of(rules, "", NOTHING_CHECKED))
            if rules
            else scenario
        )
        summaries = [self._summary(judged, seat, army) for seat, army in enumerate(armies)]
        if empty := [seat for seat, side in enumerate(session.matchup.sides) if not side.recruits]:
            problems = [f"{seat_name(scenario, seat)} has no disks. Choose another army." for seat in empty]
            return PlannedBattle(None, problems, summaries)
        problems = [self._problem(judged, seat, army) for seat, army in enumerate(armies)]
        return PlannedBattle(session, list(filter(None, problems)), summaries)

    def _problem(self, scenario: Scenario, seat: int, army: Army) -> str:
        """The worst that is wrong with an army that does not stop the battle, if anything is."""
        name = seat_name(scenario, seat)
        if not army.command_cards:
            return (
                f"{does(name, 'has')} no command cards, and so will never get a turn to move or shoot. "
                "Add command cards to that army, or choose another."
            )
        faults = check_seat(scenario, seat, army, self._catalogue).errors
        return f"{name} can play, but is not legal: {faults[0].message}" if faults else ""

    def _chosen_armies(self) -> list[Army | None]:
        return [
            seat.army or choice.army for seat, choice in zip(self.scenario.seats, self.seats, strict=False)
        ]

    def _contestants(self) -> list[Contestant]:
        bots = [choice.bot for choice in self.seats[: len(self.scenario.seats)]]
        you = (self._settings.player or "You") if bots.count(PERSON) == 1 else ""
        return [Contestant(bot=bot, name="" if bot else you) for bot in bots]

    def _summary(self, scenario: Scenario, seat: int, army: Army) -> ArmySummary:
        seated = army_in_seat(scenario, seat, army)
        return summarise(
            seated, catalogue_for(seated, self._catalogue), handicap=scenario.seats[seat].handicap
        )

    def _regiments_for(self, seat: int) -> int:
        in_hand = len(self._in_hand.regiments) if self._in_hand else 0
        return self.scenario.seats[seat].regiments or in_hand or STANDARD_REGIMENTS

    def _armies(self) -> list[Army]:
        """The chosen armies, with a random one for each other seat."""
        armies = self._chosen_armies()
        for seat, army in enumerate(armies):
            armies[seat] = army or self._random_army(seat, armies)
        return list(filter(None, armies))

    def _random_army(self, seat: int, others: Sequence[Army | None]) -> Army:
        """If armies are kept within the collection, it takes what the `others` leave of that."""
        collection = self._settings.collection if self._settings.use_collection else None
        return stand_in_army(
            recruiting_catalogue(self._catalogue, self.scenario, self.rules),
            Random(self._seed + seat),
            self._regiments_for(seat),
            self.scenario.seats[seat].handicap,
            collection,
            sharing=on_the_table(self.scenario, others) if collection else (),
            house_designs=self._settings.house_designs,
        )

    def _fitting_army(self, seat: int, candidates: Sequence[Army], seated: list[Army]) -> Army | None:
        """One that is legal in the seat and, if it can be, an enemy of the last to sit down."""
        fitting = [
            army
            for army in candidates
            if army not in seated
            and len(army.regiments) == self._regiments_for(seat)
            and check_seat(self.scenario, seat, army, self._catalogue).legal
        ]
        opposed = self._faction(seated[-1]) if seated else "destruction"
        # The core box's armies have the plainest rules.
        plain = [army for army in fitting if army.format == "core"]
        rivals = (army for army in plain + fitting if self._faction(army) != opposed)
        return next(rivals, fitting[0] if fitting else None)

    def _faction(self, army: Army) -> str:
        catalogue = catalogue_for(army, self._catalogue)
        heroes = [catalogue.disks.get(regiment.hero or "") for regiment in army.regiments]
        races = [catalogue.races.get(hero.race) for hero in heroes if hero]
        return next((race.faction for race in races if race), "")
