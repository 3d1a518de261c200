"""Small changes that bring an uneven scenario nearer to fair."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from typing import NamedTuple

from builder.english.words import counted
from builder.lab.balancing.fairness import TOLERANCE, fairness_trial, seat_names
from builder.lab.intervals import Rate
from builder.lab.simulation import Simulation
from builder.lab.simulation.scheduling import ProgressCallback, SimulationStopped
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario, Wave
from builder.scenarios.items import with_seat
from builder.scenarios.seats import allies_of, sides

SEARCH_GAMES, CHECK_GAMES = 240, 1000
_STEPS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 20, 24, 30)
_MAX_ADJUSTMENT = 99
_MAX_ROUNDS = 8


class ScenarioChange(NamedTuple):
    """A changed scenario, and the change in words."""

    words: str
    scenario: Scenario


class BalanceResult(NamedTuple):
    """How a version of the scenario played. `rates` go by seat."""

    words: str
    scenario: Scenario
    rates: tuple[Rate, ...]

    @property
    def gap(self) -> float:
        """How far the seat that is worst off, or best off, is from its share."""
        return max(abs(rate.value - 1 / sides(self.scenario)) for rate in self.rates)

    @property
    def is_fair(self) -> bool:
        return self.gap <= TOLERANCE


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


def even_out(
    scenario: Scenario,
    catalogue: Catalogue,
    executor: Executor,
    seed: int = 1,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Iterator[BalanceResult]:
    """First the scenario as it is and then, unless that is fair, each kind of change that clearly helps.

    Each verdict comes from games that the search has not seen. Raises `Unplayable` or `SimulationStopped`.
    """

    def judge(change: ScenarioChange, games: int, seed: int, on_progress: ProgressCallback) -> BalanceResult:
        trial = fairness_trial(change.scenario, catalogue, seed)
        played = Simulation(catalogue, [trial], games).run(executor, on_progress)
        if played.stopped:
            raise SimulationStopped(played.stopped)
        return BalanceResult(*change, tuple(map(played.entrant_rate, range(len(scenario.seats)))))

    yield (now := judge(ScenarioChange("As it is", scenario), CHECK_GAMES, seed, lambda: progress(0, 0)))
    if now.is_fair:
        return
    order = sorted(range(len(scenario.seats)), key=lambda seat: now.rates[seat].value)
    weak = order[0]
    strong = [seat for seat in order if seat not in allies_of(scenario, weak)][-1]
    low, high = now.rates[weak].interval
    ways = candidate_changes(scenario, catalogue, weak, strong)
    for done, steps in enumerate(ways):

        def on_progress(done: int = done) -> None:
            progress(done, len(ways))

        best = _search(steps, weak, lambda change: judge(change, SEARCH_GAMES, seed + 1, on_progress))
        if best.gap < now.gap:
            checked = judge(ScenarioChange(*best[:2]), CHECK_GAMES, seed, on_progress)
            if checked.is_fair or checked.gap < now.gap - (high - low):
                yield checked


def _search(
    steps: list[ScenarioChange], weak: int, judge: Callable[[ScenarioChange], BalanceResult]
) -> BalanceResult:
    """The fairest of these steps, by bisection. The strongest goes first, as it bounds what can be had."""
    tried: list[BalanceResult] = []
    first, last = 0, len(steps) - 1
    while first <= last:
        place = (first + last) // 2 if tried else last
        tried.append(verdict := judge(steps[place]))
        if verdict.rates[weak].value < 1 / sides(verdict.scenario):
            first = place + 1
        else:
            last = place - 1
    return min(tried, key=lambda each: each.gap)
