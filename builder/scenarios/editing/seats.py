"""Changes to a scenario's seats and their victory conditions."""

from builder.army.edits import STANDARD_REGIMENTS
from builder.model.scenario import SEATING, Scenario, Seat
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.terms import Edge
from builder.scenarios.items import with_seat
from builder.scenarios.mentions import without_mentions_of_seat


def new_scenario() -> Scenario:
    """Two seats and a bare field, with zones and scenario cards left to the normal set-up."""
    seats = tuple(Seat(edge=edge, regiments=STANDARD_REGIMENTS) for edge in SEATING[:2])
    return Scenario(seats=seats, terrain_mode="fixed")


def with_another_seat(scenario: Scenario) -> Scenario:
    """It takes a free edge, and the victory conditions that all the others share."""
    seats = scenario.seats
    edge = next(edge for edge in SEATING if all(seat.edge != edge for seat in seats))
    goals = tuple(goal for goal in seats[0].goals if is_shared(scenario, goal))
    return scenario.but(
        seats=(*seats, Seat(edge=edge, regiments=seats[0].regiments, goals=goals)),
        initiative=scenario.initiative and (*scenario.initiative, len(seats)),
    )


def without_seat(scenario: Scenario, gone: int) -> Scenario:
    """The events, rules and tokens that were for it alone go too."""
    scenario = without_mentions_of_seat(scenario, gone)
    return scenario.but(
        seats=scenario.seats[:gone] + scenario.seats[gone + 1 :],
        initiative=tuple(seat - 1 if seat > gone else seat for seat in scenario.initiative if seat != gone),
    )


def with_edge(scenario: Scenario, seat: int, edge: Edge) -> Scenario:
    """Whoever sits there changes places."""
    for other, sitting in enumerate(scenario.seats):
        if sitting.edge == edge and other != seat:
            scenario = with_seat(scenario, other, edge=scenario.seats[seat].edge)
    return with_seat(scenario, seat, edge=edge)


def allies_of(scenario: Scenario, seat: int) -> list[int]:
    """With the seat itself."""
    team = scenario.seats[seat].team
    return [n for n, other in enumerate(scenario.seats) if n == seat or (team and other.team == team)]


def sides(scenario: Scenario) -> int:
    return len({seat.team or -number for number, seat in enumerate(scenario.seats, 1)})


def open_seats(scenario: Scenario) -> list[int]:
    """The seats whose army the scenario does not fix."""
    return [number for number, seat in enumerate(scenario.seats) if seat.army is None]


def seats_for_guests(scenario: Scenario) -> list[int]:
    """Where an army that a player brings can sit: the open seats or, with none, in place of a fixed army."""
    return open_seats(scenario) or list(range(len(scenario.seats)))


def is_shared(scenario: Scenario, goal: Goal) -> bool:
    return all(goal in seat.goals for seat in scenario.seats)


def with_new_goal(scenario: Scenario, goal: Goal, only: int | None = None) -> Scenario:
    """Every seat gets it, or `only` one, and the objectives become the scenario's own."""
    for number, seat in enumerate(scenario.seats):
        if only in (None, number):
            scenario = with_seat(scenario, number, goals=(*seat.goals, goal))
    return scenario.but(objective_mode="fixed")


def _swapped(scenario: Scenario, seat: int, place: int, goal: Goal | None) -> Scenario:
    goals = scenario.seats[seat].goals
    return with_seat(scenario, seat, goals=(*goals[:place], *filter(None, [goal]), *goals[place + 1 :]))


def _for_the_others(scenario: Scenario, seat: int, old: Goal, new: Goal | None) -> Scenario:
    for other, sitting in enumerate(scenario.seats):
        if other != seat and old in sitting.goals:
            scenario = _swapped(scenario, other, sitting.goals.index(old), new)
    return scenario


def with_goal(scenario: Scenario, seat: int, place: int, goal: Goal | None, *, shared: bool) -> Scenario:
    """Changes a goal, or removes it. If `shared`, the other seats' copies follow."""
    if shared:
        scenario = _for_the_others(scenario, seat, scenario.seats[seat].goals[place], goal)
    return _swapped(scenario, seat, place, goal)


def with_sharing(scenario: Scenario, seat: int, place: int, *, shared: bool) -> Scenario:
    """Gives a seat's goal to all the others, or takes it from them."""
    goal = scenario.seats[seat].goals[place]
    if not shared:
        return _for_the_others(scenario, seat, goal, None)
    seats = (each if goal in each.goals else each.but(goals=(*each.goals, goal)) for each in scenario.seats)
    return scenario.but(seats=tuple(seats))
