"""Small changes that bring an uneven scenario nearer to fair."""

from typing import NamedTuple

from builder.english.words import counted
from builder.lab.balancing.fairness import seat_names
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario, Wave
from builder.scenarios.items import with_seat

_STEPS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 20, 24, 30)
_MAX_ADJUSTMENT = 99
_MAX_ROUNDS = 8


class ScenarioChange(NamedTuple):
    """A changed scenario, and the change in words."""

    words: str
    scenario: Scenario


def candidate_changes(
    scenario: Scenario, catalogue: Catalogue, weak: int, strong: int
) -> list[list[ScenarioChange]]:
    """The changes that may help the weak seat: a list for each kind, from mildest to strongest."""
    names, rounds = seat_names(scenario), scenario.rounds or catalogue.rules.rounds

    def adjusting(seat: int, field: str, sign: int, words: str) -> list[ScenarioChange]:
        values = (getattr(scenario.seats[seat], field) + sign * step for step in _STEPS)
        return [
            ScenarioChange(
                words.format(value).replace("-", "−") + names[seat],
                with_seat(scenario, seat, **{field: value}),
            )
            for value in values
            if abs(value) <= _MAX_ADJUSTMENT
        ]

    def lasting(lengths: range) -> list[ScenarioChange]:
        return [ScenarioChange(f"Play {counted(n, 'round')}", scenario.but(rounds=n)) for n in lengths]

    found = [adjusting(weak, "head_start", 1, "A head start of {} for ")]
    for seat, sign in ((weak, 1), (strong, -1)):
        if scenario.seats[seat].army is None:
            found.append(adjusting(seat, "handicap", sign, "A handicap of {:+} a hero for "))
    last_wave = max((wave.round for seat in scenario.seats for wave in seat.waves), default=0)
    found += [lasting(range(rounds - 1, max(2, last_wave) - 1, -1))]
    found += [lasting(range(rounds + 1, _MAX_ROUNDS + 1))]
    ahead = scenario.seats[strong]
    regiments = len(ahead.army.regiments) if ahead.army else ahead.regiments or 0
    if regiments > 1 and not ahead.waves:
        found.append(
            [
                ScenarioChange(
                    f"Hold regiment {regiments} of {names[strong]} back until round {late}",
                    with_seat(scenario, strong, waves=(Wave(round=late, regiment=regiments - 1),)),
                )
                for late in range(2, rounds + 1)
            ]
        )
    return [steps for steps in found if steps]
