"""The disks and cards that a scenario itself takes out of the box."""

from collections import Counter
from collections.abc import Sequence

from builder.model.army import Army, Regiment
from builder.model.scenario import Scenario
from builder.packs.pairing import as_seated
from builder.scenarios.editing.own_disks import own_disks


def on_the_table(scenario: Scenario, armies: Sequence[Army | None] = ()) -> list[Army]:
    """For each seat, its army with the scenario's extra disks and zones. They are for counting, and no more.

    `armies` go by seat. With none, only those that the scenario fixes are counted. Neutral disks are counted
    with the first seat's.
    """
    seated = armies or [seat.army for seat in scenario.seats]
    return [_with_extras(scenario, seat, army or Army()) for seat, army in enumerate(seated)]


def with_scenarios_own(scenario: Scenario, guests: Sequence[Army]) -> list[Army]:
    """For counting: the guests' armies as they are played there, and then all that the scenario brings.

    A starting disk that a guest has is taken to be that guest's.
    """
    listed = {disk for army in guests for regiment in army.regiments for disk in regiment.disks}
    seats = tuple(
        seat if seat.army else seat.but(disks=tuple(each for each in seat.disks if each.disk not in listed))
        for seat in scenario.seats
    )
    if scenario.zone_mode == "fixed":
        guests = [army.model_copy(update={"deployment_cards": ()}) for army in guests]
    return [*guests, *on_the_table(scenario.model_copy(update={"seats": seats}))]


def _with_extras(scenario: Scenario, number: int, army: Army) -> Army:
    seat, army = scenario.seats[number], as_seated(army, scenario)
    listed = Counter(disk for regiment in army.regiments for disk in regiment.disks)
    starting = Counter(each.disk for each in seat.disks) - listed
    extras = (*starting.elements(), *(disk for wave in seat.waves for disk in wave.disks))
    extras += tuple(disk for arrival in scenario.arrivals(number) for disk in arrival.disks)
    if number == 0:
        extras += tuple(neutral.disk for neutral in scenario.neutral_disks)
    # A disk that was made for the scenario is cut out of its sheet.
    made = {disk.id for disk in own_disks(scenario)}
    extras = tuple(disk for disk in extras if disk not in made)
    zones = (
        tuple(zone.card for zone in seat.zones) if scenario.zone_mode == "fixed" else army.deployment_cards
    )
    return army.model_copy(
        update={
            "regiments": (*army.regiments, Regiment.model_construct(units=extras)),
            "reserve": None,
            "deployment_cards": zones,
            "packs": (*scenario.packs, *army.packs),
        }
    )
