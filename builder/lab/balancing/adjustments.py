"""Small changes that bring an uneven scenario nearer to fair."""

from collections.abc import Iterator
from typing import NamedTuple

from builder.english.words import counted, possessive
from builder.lab.balancing.fairness import seat_names
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario, Wave
from builder.model.vocabulary.goals import Goal
from builder.scenarios.editing.seats import is_shared, with_goal
from builder.scenarios.items import with_seat

_STEPS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 20, 24, 30)
_MAX_ADJUSTMENT = 99
_MAX_ROUNDS = 8
_MOST_GOAL_STEPS = 6
# The size of one step of each kind of change, in points of a head start.
_SIZES = {"head_start": 1, "handicap": 0.5, "goal": 1, "wave": 2, "rounds": 3, "holding back": 5}


class ScenarioChange(NamedTuple):
    """A changed scenario, and the change in words. `size` is how much players would notice it."""

    words: str
    scenario: Scenario
    size: float = 0


def candidate_changes(
    scenario: Scenario, catalogue: Catalogue, weak: int, strong: int
) -> list[list[ScenarioChange]]:
    """The changes that may help the weak seat: a list for each kind, from mildest to strongest."""
    names, rounds = seat_names(scenario), scenario.rounds or catalogue.rules.rounds

    def adjusting(seat: int, field: str, sign: int, words: str) -> list[ScenarioChange]:
        values = ((getattr(scenario.seats[seat], field) + sign * step, step) for step in _STEPS)
        return [
            ScenarioChange(
                words.format(value).replace("-", "−") + names[seat],
                with_seat(scenario, seat, **{field: value}),
                step * _SIZES[field],
            )
            for value, step in values
            if abs(value) <= _MAX_ADJUSTMENT
        ]

    def lasting(lengths: range) -> list[ScenarioChange]:
        return [
            ScenarioChange(
                f"Play {counted(n, 'round')}", scenario.but(rounds=n), abs(n - rounds) * _SIZES["rounds"]
            )
            for n in lengths
        ]

    found = [adjusting(weak, "head_start", 1, "A head start of {} for ")]
    for seat, sign in ((weak, 1), (strong, -1)):
        found += [*_goal_changes(scenario, seat, sign), *_wave_changes(scenario, seat, sign, rounds)]
        if scenario.seats[seat].army is None:
            found.append(adjusting(seat, "handicap", sign, "A handicap of {:+} a hero for "))
    last_wave = _last_round_named(scenario)
    found += [lasting(range(rounds - 1, max(2, last_wave) - 1, -1))]
    found += [lasting(range(rounds + 1, _MAX_ROUNDS + 1))]
    ahead = scenario.seats[strong]
    regiments = len(ahead.army.regiments) if ahead.army else ahead.regiments or 0
    if regiments > 1 and not ahead.waves and not scenario.arrivals(strong):
        found.append(
            [
                ScenarioChange(
                    f"Hold regiment {regiments} of {names[strong]} back until round {late}",
                    with_seat(scenario, strong, waves=(Wave(round=late, regiment=regiments - 1),)),
                    _SIZES["holding back"] + (late - 2) * _SIZES["wave"],
                )
                for late in range(2, rounds + 1)
            ]
        )
    return [steps for steps in found if steps]


def _last_round_named(scenario: Scenario) -> int:
    """A shorter game would leave out some of the story."""
    waves = (wave.round for seat in scenario.seats for wave in seat.waves)
    parts = (part.first_round for part in scenario.events + scenario.named_rules)
    return max(filter(None, (*waves, *parts, *(seat.hidden_until for seat in scenario.seats))), default=0)


def _goal_changes(scenario: Scenario, seat: int, sign: int) -> Iterator[list[ScenarioChange]]:
    """More or fewer points for each goal that is the seat's own. None is left worthless."""
    name = possessive(seat_names(scenario)[seat])
    for place, goal in enumerate(scenario.seats[seat].goals if scenario.objective_mode == "fixed" else ()):
        if goal.points and not is_shared(scenario, goal):
            yield [
                ScenarioChange(
                    f"{counted(points, 'point')}, not {goal.points}, for {name} condition {place + 1}",
                    with_goal(scenario, seat, place, _worth(goal, points), shared=False),
                    step * _SIZES["goal"],
                )
                for step in range(1, _MOST_GOAL_STEPS + 1)
                if 1 <= (points := goal.points + sign * step) <= _MAX_ADJUSTMENT
            ]


def _worth(goal: Goal, points: int) -> Goal:
    """A limit goes on allowing as many things to be counted."""
    limit = goal.limit and min(_MAX_ADJUSTMENT, -(-goal.limit * points // goal.points))
    return goal.but(points=points, limit=limit)


def _wave_changes(scenario: Scenario, seat: int, sign: int, rounds: int) -> Iterator[list[ScenarioChange]]:
    """Each wave sooner to help the seat, or else later."""
    name, waves = possessive(seat_names(scenario)[seat]), scenario.seats[seat].waves
    for place, wave in enumerate(waves):
        which = f" {place + 1}" if len(waves) > 1 else ""
        yield [
            ScenarioChange(
                f"{name} reinforcements{which} come in round {new}, not {wave.round}",
                with_seat(scenario, seat, waves=(*waves[:place], wave.but(round=new), *waves[place + 1 :])),
                abs(new - wave.round) * _SIZES["wave"],
            )
            for new in (range(wave.round - 1, 0, -1) if sign > 0 else range(wave.round + 1, rounds + 1))
        ]
