"""The games that show whether a scenario favours a seat."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from builder.army.random_army import NoLegalArmy, random_army
from builder.engine.specs.components import Unplayable
from builder.lab.balancing.line_ups import RandomLineUps
from builder.lab.trials import Fixture, Trial, distinct_names, rotations
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario
from builder.scenarios.editing.seats import open_seats, sides
from builder.scenarios.layout import seat_name
from builder.scenarios.seating import seat_armies

# A seat is fair if it wins within this much of its share.
TOLERANCE = 0.05
_MOST_LINE_UP_GAMES = 4


def seat_names(scenario: Scenario) -> tuple[str, ...]:
    return distinct_names([seat_name(scenario, seat) for seat in range(len(scenario.seats))])


def even_share(scenario: Scenario) -> float:
    """How often each side would win a fair game."""
    return 1 / sides(scenario)


def sparring_partners(catalogue: Catalogue, regiments: int) -> list[Army]:
    """A random legal army for each race that can field so many regiments. They are always the same ones."""
    armies = []
    for race in catalogue.races:
        with suppress(NoLegalArmy):
            armies.append(random_army(catalogue, Random(race), regiments=regiments, race=race))
    return armies


def fairness_trial(
    scenario: Scenario,
    catalogue: Catalogue,
    seed: int,
    armies: Sequence[Army] = (),
    bots: Sequence[str] = ("quick",),
    *,
    swap_fixed_initiative: bool = False,
) -> Trial:
    """A trial whose entrants are the seats. Each line-up goes round the open seats, under each initiative.

    With no `armies`, new random legal ones are made every few games, to suit each seat.
    What the scenario fixes is part of its balance, so stays. A fixed army's unspent points add to its roll
    for initiative, so with one the initiative is rolled. `bots` has one name, or one for each seat.
    """
    free, everyone = open_seats(scenario), tuple(range(len(scenario.seats)))
    playing = tuple(bots) * len(everyone) if len(bots) == 1 else tuple(bots)
    orders = [scenario.initiative]
    if swap_fixed_initiative if scenario.initiative else len(free) == len(everyone):
        # Every order, since it matters whom a seat follows as well as how early it goes.
        orders = list(rotations(everyone))
    versions = [scenario.but(initiative=order) for order in orders]
    names = seat_names(scenario)
    if free and not armies:
        cycle = len(free) * len(versions)
        line_ups = RandomLineUps(scenario, seed, cycle if cycle <= _MOST_LINE_UP_GAMES else len(free))
        try:
            samples = [line_ups.armies(number, catalogue.library) for number in range(len(free))]
        except NoLegalArmy as error:
            raise Unplayable(str(error)) from error
        fixtures = [Fixture(version, seated, playing, everyone) for version in versions for seated in samples]
        return Trial(tuple(fixtures), names, seed, line_ups=line_ups)
    pool, seatings = Random(seed).sample(range(len(armies)), len(armies)), []
    for first in range(0, len(pool), len(free)) if free else [0]:
        line_up = [pool[(first + place) % len(pool)] for place in range(len(free))]
        for order in list(rotations(line_up))[: len(free) or 1]:
            seatings.append(seat_armies(scenario, [armies[number] for number in order]))
    # A few orders at a time, so that a short test gets round all the armies.
    runs = [versions[first : first + len(everyone)] for first in range(0, len(versions), len(everyone))]
    fixtures = [
        Fixture(each, seated, playing, everyone) for run in runs for seated in seatings for each in run
    ]
    return Trial(tuple(fixtures), names, seed)
