"""The games that show whether a scenario favours a seat."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from random import Random

from builder.army.edits import STANDARD_REGIMENTS
from builder.army.random_army import NoLegalArmy, random_army
from builder.engine.specs.components import Unplayable
from builder.lab.optimiser.variations import Variations
from builder.lab.trials import Fixture, Trial, distinct_names, rotations
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario
from builder.scenarios.layout import seat_name
from builder.scenarios.seating import seat_armies
from builder.scenarios.seats import open_seats

# A seat is fair if it wins within this much of its share.
TOLERANCE = 0.05
_RANDOM_ARMIES = 40


def seat_names(scenario: Scenario) -> tuple[str, ...]:
    return distinct_names([seat_name(scenario, seat) for seat in range(len(scenario.seats))])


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

    With no `armies`, random legal ones of every race are made to suit each seat, and draft their zones.
    What the scenario fixes is part of its balance, so stays. `bots` has one name, or one for each seat.
    """
    free, everyone = open_seats(scenario), tuple(range(len(scenario.seats)))
    playing = tuple(bots) * len(everyone) if len(bots) == 1 else tuple(bots)
    orders = [scenario.initiative]
    if swap_fixed_initiative or not scenario.initiative:
        orders = list(rotations(everyone))[: len(everyone)]
    versions = [scenario.but(initiative=order) for order in orders]
    races = list(catalogue.races)
    usual = next((seat.regiments for seat in scenario.seats if seat.regiments), STANDARD_REGIMENTS)

    @cache
    def recruit(number: int, regiments: int, handicap: int) -> Army:
        rng = Random(f"{seed} {number}")
        try:
            army = random_army(catalogue, rng, regiments=regiments, race=races[number % len(races)])
        except NoLegalArmy:
            army = random_army(catalogue, rng, regiments=regiments)
        army = army.but(deployment_cards=())
        return Variations(army, catalogue, rng, handicap=handicap).refitted(army) if handicap else army

    def army_for(number: int, seat: int) -> Army:
        terms = scenario.seats[seat]
        return armies[number] if armies else recruit(number, terms.regiments or usual, terms.handicap)

    pool = Random(seed).sample(range(len(armies) or _RANDOM_ARMIES), len(armies) or _RANDOM_ARMIES)
    fixtures = []
    try:
        for first in range(0, len(pool), len(free)) if free else [0]:
            line_up = [pool[(first + place) % len(pool)] for place in range(len(free))]
            for order in list(rotations(line_up))[: len(free) or 1]:
                seated = seat_armies(scenario, [army_for(n, s) for n, s in zip(order, free, strict=True)])
                fixtures += [Fixture(version, seated, playing, everyone) for version in versions]
    except NoLegalArmy as error:
        raise Unplayable(str(error)) from error
    return Trial(tuple(fixtures), seat_names(scenario), seed)
