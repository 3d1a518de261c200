"""Seating armies at a scenario."""

from collections.abc import Sequence

from builder.army.checks import check_army
from builder.engine.specs.components import Unplayable
from builder.english.words import counted
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.report import Fault
from builder.model.scenario import Scenario


def open_seats(scenario: Scenario) -> list[int]:
    """The seats whose army the scenario does not fix."""
    return [number for number, seat in enumerate(scenario.seats) if seat.army is None]


def check_count(scenario: Scenario, armies: int) -> None:
    """Raises `Unplayable` unless that many armies fill the open seats."""
    wanted = len(open_seats(scenario))
    if armies != wanted:
        fixed = len(scenario.seats) - wanted
        own = f" and brings {counted(fixed, 'army', 'armies')} of its own" if fixed else ""
        raise Unplayable(
            f"The scenario has {len(scenario.seats)} seats{own}, so it needs "
            f"{counted(wanted, 'army', 'armies')}, not {armies}."
        )


def seat_armies(scenario: Scenario, armies: Sequence[Army]) -> tuple[Army, ...]:
    """An army for each seat: the scenario's own, and `armies` in order in the open seats."""
    check_count(scenario, len(armies))
    given = iter(armies)
    return tuple(next(given) if seat.army is None else seat.army for seat in scenario.seats)


def seat_faults(scenario: Scenario, number: int, army: Army, catalogue: Catalogue) -> tuple[Fault, ...]:
    """Why an army is illegal in a seat, with that seat's handicap and number of regiments.

    An army that the scenario fixes is as its designer meant it, so has none.
    """
    seat = scenario.seats[number]
    if army == seat.army:
        return ()
    if seat.regiments is not None:
        army = army.but(regiment_count=seat.regiments)
    return check_army(army, catalogue, handicap=seat.handicap).errors


def without_options(scenario: Scenario, *, terrain: bool = True, scenario_cards: bool = True) -> Scenario:
    """Turns off terrain, or the scenario cards. A scenario's own goals are not cards, so they stay."""
    changes = {} if terrain else {"terrain_mode": "off"}
    if not scenario_cards:
        changes["ability_mode"] = "off"
        if scenario.objective_mode == "setup":
            changes["objective_mode"] = "off"
    return scenario.but(**changes)
