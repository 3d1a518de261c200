"""Seating armies at a scenario: who sits where, and the one verdict on an army in a seat."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from operator import contains

from builder.army.checks import check_army
from builder.engine.specs.components import Unplayable
from builder.english.words import counted
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.report import Fault, Report
from builder.model.scenario import Scenario
from builder.packs.pairing import as_seated, catalogue_for
from builder.scenarios.editing.seats import open_seats, seats_for_guests
from builder.scenarios.goal_checks import goal_findings
from builder.scenarios.items import FieldPlan, with_seat
from builder.scenarios.measurements import FieldSurvey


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


def check_seat(
    scenario: Scenario, seat: int, army: Army, catalogue: Catalogue, collection: Collection | None = None
) -> Report:
    """The verdict on an army in a seat: it must be legal there, and able to play for the objectives.

    Secret objectives are left out, since the army's player may not be the only one to read this.
    """
    report = check_list_for_seat(scenario, seat, army, catalogue, collection)
    if army == scenario.seats[seat].army or not any(each.goals for each in scenario.seats):
        return report
    known = _goal_faults(scenario, catalogue)
    seated = _goal_faults(with_seat(scenario, seat, army=army), catalogue)
    return report._replace(errors=(*report.errors, *(fault for fault in seated if fault not in known)))


def check_list_for_seat(
    scenario: Scenario, seat: int, army: Army, catalogue: Catalogue, collection: Collection | None = None
) -> Report:
    """The part of `check_seat` that is about building: handicap, size and the scenario's rules."""
    report = check_army(
        army_in_seat(scenario, seat, army), catalogue, collection, handicap=scenario.seats[seat].handicap
    )
    if scenario.zone_mode != "fixed":
        return report
    # The scenario lays the zones, so the army's own cards stay in the box.
    unplayed = [fault for fault in report.shortages if fault.place.section == "deployment"]
    return report._replace(warnings=tuple(fault for fault in report.warnings if fault not in unplayed))


def army_in_seat(scenario: Scenario, seat: int, army: Army) -> Army:
    """The army as that seat holds it to account: with its number of regiments, and the scenario's rules."""
    regiments = scenario.seats[seat].regiments or army.regiment_count
    return as_seated(army, scenario).model_copy(update={"regiment_count": regiments})


@lru_cache(maxsize=16)
def _goal_faults(scenario: Scenario, catalogue: Catalogue) -> tuple[Fault, ...]:
    found = goal_findings(FieldSurvey(FieldPlan(scenario, catalogue_for(scenario, catalogue))))
    return tuple(Fault(each.code, each.message) for each in found if each.is_error and not each.secret)


def default_seats(
    scenario: Scenario, armies: Sequence[Army], catalogue: Catalogue, taken: Sequence[int] = ()
) -> list[int]:
    """A seat for each army, a table at a time: where the most are legal, then the emptiest, then in order.

    `taken` are the seats of the armies that have sat down already.
    """
    free, chosen = seats_for_guests(scenario), list(taken)
    for first in range(0, len(armies), len(free)):
        table = armies[first : first + len(free)]
        illegal = [{s for s in free if not check_seat(scenario, s, army, catalogue).legal} for army in table]
        costs = {
            seats: (sum(map(contains, illegal, seats)), sum(map(chosen.count, seats)))
            for seats in permutations(free, len(table))
        }
        chosen += min(costs, key=costs.__getitem__)
    return chosen[len(taken) :]


def without_options(scenario: Scenario, *, terrain: bool = True, scenario_cards: bool = True) -> Scenario:
    """Turns off terrain, or the scenario cards. A scenario's own goals are not cards, so they stay."""
    changes = {} if terrain else {"terrain_mode": "off"}
    if not scenario_cards:
        changes["ability_mode"] = "off"
        if scenario.objective_mode == "setup":
            changes["objective_mode"] = "off"
    return scenario.but(**changes)


def gauntlet_seat(scenario: Scenario, armies: Sequence[Army], catalogue: Catalogue) -> int:
    """The open seat for lists that are tried against opponents: the first in which the most are legal."""

    def illegal(seat: int) -> int:
        return sum(not check_seat(scenario, seat, army, catalogue).legal for army in armies)

    return min(seats_for_guests(scenario), key=illegal)
