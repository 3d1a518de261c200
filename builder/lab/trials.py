"""What is to be played. A game is known by its number, which alone decides its seed and who sits where."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple, Protocol

from builder.engine.core.random_streams import random_stream
from builder.engine.specs.components import Unplayable
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario
from builder.scenarios.editing.seats import open_seats
from builder.scenarios.seating import seat_armies


class Fixture(NamedTuple):
    """One way to sit down. Each tuple goes by seat, and `entrants` says whose results a seat's are."""

    scenario: Scenario
    armies: tuple[Army, ...]
    bots: tuple[str, ...]
    entrants: tuple[int, ...]
    opponent: int = 0


class LineUps(Protocol):
    """A supply of new armies, for a trial whose games are not all between the same ones."""

    @property
    def games(self) -> int:
        """How many games in a row each line-up plays."""

    def armies(self, number: int, catalogue: Catalogue) -> tuple[Army, ...]:
        """The armies of the game with that number, by seat."""

    def one_game_each(self) -> "LineUps":
        """The same supply, with a new line-up for every game."""


class Trial(NamedTuple):
    """A series of games, which go round its fixtures. `names` are the entrants'; `subject` is studied.

    With `line_ups`, the fixtures' own armies are only a sample of those that play.
    """

    fixtures: tuple[Fixture, ...]
    names: tuple[str, ...]
    seed: int
    subject: int = 0
    line_ups: LineUps | None = None

    @property
    def line_up_games(self) -> int:
        return self.line_ups.games if self.line_ups else 1

    def seated(self, number: int, catalogue: Catalogue) -> Fixture:
        """A game's fixture, with the very armies that play it."""
        fixture = self.fixture(number)
        return fixture._replace(armies=self.line_ups.armies(number, catalogue)) if self.line_ups else fixture

    def fixture(self, number: int) -> Fixture:
        return self.fixtures[number % len(self.fixtures)]

    def game_seed(self, number: int) -> int:
        """A game's seed. No two in a trial are the same, and trials with neighbouring seeds share none."""
        return random_stream(self.seed, "lab").word() * 1000 + number

    def army(self, entrant: int) -> Army:
        return next(f.armies[f.entrants.index(entrant)] for f in self.fixtures if entrant in f.entrants)


def armies_of(trials: Sequence[Trial]) -> list[Army]:
    """Each army that takes part, once."""
    taking_part = (army for trial in trials for fixture in trial.fixtures for army in fixture.armies)
    return list({id(army): army for army in taking_part}.values())


def distinct_names(names: Sequence[str]) -> tuple[str, ...]:
    named = [name.strip() or f"Army {number}" for number, name in enumerate(names, 1)]
    return tuple(
        f"{name} ({named[: place + 1].count(name)})" if name in named[:place] else name
        for place, name in enumerate(named)
    )


def rotations(seats: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Every order, in runs that each give everyone every place once."""
    for rest in permutations(seats[1:]):
        order = (*seats[:1], *rest)
        for shift in range(len(order) or 1):
            yield order[shift:] + order[:shift]


def seatings(scenario: Scenario) -> list[tuple[int, ...]]:
    """Who may sit where, by the seat that each started in.

    Allies stay allies, an army that the scenario fixes stays put, and none moves to a seat with another
    handicap or number of regiments, where it might be illegal.
    """
    seats, free = scenario.seats, open_seats(scenario)
    everyone = range(len(seats))

    def allied(a: int, b: int) -> bool:
        return seats[a].team is not None and seats[a].team == seats[b].team

    found = []
    for order in rotations(free):
        moved = dict(zip(free, order, strict=True))
        sitting = tuple(moved.get(seat, seat) for seat in everyone)
        if all(
            (seats[a].regiments, seats[a].handicap) == (seats[b].regiments, seats[b].handicap)
            for a, b in moved.items()
        ) and all(allied(a, b) == allied(sitting[a], sitting[b]) for a in everyone for b in range(a)):
            found.append(sitting)
    return found


def contest(scenario: Scenario, armies: Sequence[Army], bots: Sequence[str], seed: int) -> Trial:
    """A trial of these armies against each other. `armies` and `bots` go by seat, and move together."""
    fixtures = tuple(
        Fixture(scenario, tuple(armies[e] for e in sitting), tuple(bots[e] for e in sitting), sitting)
        for sitting in seatings(scenario)
    )
    names = distinct_names([army.name for army in armies])
    return Trial(fixtures, names, seed, next(iter(open_seats(scenario)), 0))


def gauntlet(
    scenario: Scenario,
    army: Army,
    opponents: Sequence[Army],
    seed: int,
    bots: Sequence[str] = ("quick",),
    *,
    seat: int | None = None,
) -> Trial:
    """The army, which is entrant 0, meets each opponent in turn. `bots` are its own and then the others'.

    It takes that `seat`, or the first that is open. An opponent takes every other open seat, allied ones too.
    """
    free = open_seats(scenario)
    if len(free) < 2:
        raise Unplayable("This scenario fixes its armies, so it has no room for an army and an opponent.")
    if not opponents:
        raise Unplayable("Choose at least one opponent.")
    own_seat = free[0] if seat is None else seat
    if own_seat not in free:
        raise Unplayable(f"Seat {own_seat + 1} is not one of this scenario's open seats.")
    fixed = [seat for seat in range(len(scenario.seats)) if seat not in free]
    line_ups = [
        seat_armies(scenario, [army if each == own_seat else other for each in free]) for other in opponents
    ]
    fixtures = []
    for sitting in seatings(scenario):
        for number, armies in enumerate(line_ups, 1):
            who = {own_seat: 0} | {seat: len(opponents) + place for place, seat in enumerate(fixed, 1)}
            entrants = tuple(who.get(seat, number) for seat in sitting)
            playing = tuple(bots[-1] if entrant else bots[0] for entrant in entrants)
            fixtures.append(Fixture(scenario, tuple(armies[s] for s in sitting), playing, entrants, number))
    everyone = [army, *opponents, *(line_ups[0][seat] for seat in fixed)]
    return Trial(tuple(fixtures), distinct_names([each.name for each in everyone]), seed)


def with_army(trial: Trial, army: Army) -> Trial:
    """The same games, with another list in the subject's place."""

    def changed(fixture: Fixture) -> Fixture:
        seated = zip(fixture.entrants, fixture.armies, strict=True)
        return fixture._replace(armies=tuple(army if e == trial.subject else old for e, old in seated))

    return trial._replace(fixtures=tuple(map(changed, trial.fixtures)))


def with_bot(trial: Trial, bot: str) -> Trial:
    """The same games, with that bot in every seat."""
    return trial._replace(
        fixtures=tuple(each._replace(bots=(bot,) * len(each.bots)) for each in trial.fixtures)
    )
