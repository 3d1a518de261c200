"""Small changes that bring an uneven scenario nearer to fair."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from typing import NamedTuple

from builder.english.words import counted
from builder.lab.balancing.fairness import TOLERANCE, fairness_trial, seat_names
from builder.lab.intervals import Rate
from builder.lab.simulation import Pulse, Simulation, Stopped
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario, Wave
from builder.scenarios.items import with_seat
from builder.scenarios.seats import allies_of, sides

SEARCH_GAMES, CHECK_GAMES = 240, 1000
_STEPS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 20, 24, 30)
_MOST_ADJUSTMENT = 99
_MOST_ROUNDS = 8


class Change(NamedTuple):
    words: str
    scenario: Scenario


class Verdict(NamedTuple):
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


def levers(scenario: Scenario, catalogue: Catalogue, weak: int, strong: int) -> list[list[Change]]:
    """Each is one kind of change that may help the weak seat, from its mildest to its strongest."""
    names, rounds = seat_names(scenario), scenario.rounds or catalogue.rules.rounds

    def adjusting(seat: int, field: str, sign: int, words: str) -> list[Change]:
        values = (getattr(scenario.seats[seat], field) + sign * step for step in _STEPS)
        return [
            Change(
                words.format(value).replace("-", "−") + names[seat],
                with_seat(scenario, seat, **{field: value}),
            )
            for value in values
            if abs(value) <= _MOST_ADJUSTMENT
        ]

    def lasting(lengths: range) -> list[Change]:
        return [Change(f"Play {counted(n, 'round')}", scenario.but(rounds=n)) for n in lengths]

    found = [adjusting(weak, "head_start", 1, "A head start of {} for ")]
    for seat, sign in ((weak, 1), (strong, -1)):
        if scenario.seats[seat].army is None:
            found.append(adjusting(seat, "handicap", sign, "A handicap of {:+} a hero for "))
    last_wave = max((wave.round for seat in scenario.seats for wave in seat.waves), default=0)
    found += [lasting(range(rounds - 1, max(2, last_wave) - 1, -1))]
    found += [lasting(range(rounds + 1, _MOST_ROUNDS + 1))]
    ahead = scenario.seats[strong]
    regiments = len(ahead.army.regiments) if ahead.army else ahead.regiments or 0
    if regiments > 1 and not ahead.waves:
        found.append(
            [
                Change(
                    f"Hold regiment {regiments} of {names[strong]} back until round {late}",
                    with_seat(scenario, strong, waves=(Wave(round=late, regiment=regiments - 1),)),
                )
                for late in range(2, rounds + 1)
            ]
        )
    return [lever for lever in found if lever]


def even_out(
    scenario: Scenario,
    catalogue: Catalogue,
    executor: Executor,
    seed: int = 1,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Iterator[Verdict]:
    """First the scenario as it is and then, unless that is fair, the best of each lever that clearly helps.

    Each verdict comes from games that the search has not seen. Raises `Unplayable` or `Stopped`.
    """

    def judge(change: Change, games: int, seed: int, pulse: Pulse) -> Verdict:
        trial = fairness_trial(change.scenario, catalogue, seed)
        played = Simulation(catalogue, [trial], games).run(executor, pulse)
        if played.stopped:
            raise Stopped(played.stopped)
        return Verdict(*change, tuple(map(played.entrant_rate, range(len(scenario.seats)))))

    yield (now := judge(Change("As it is", scenario), CHECK_GAMES, seed, lambda: progress(0, 0)))
    if now.is_fair:
        return
    order = sorted(range(len(scenario.seats)), key=lambda seat: now.rates[seat].value)
    weak = order[0]
    strong = [seat for seat in order if seat not in allies_of(scenario, weak)][-1]
    low, high = now.rates[weak].interval
    ways = levers(scenario, catalogue, weak, strong)
    for done, lever in enumerate(ways):

        def pulse(done: int = done) -> None:
            progress(done, len(ways))

        best = _search(lever, weak, lambda change: judge(change, SEARCH_GAMES, seed + 1, pulse))
        if best.gap < now.gap:
            checked = judge(Change(*best[:2]), CHECK_GAMES, seed, pulse)
            if checked.is_fair or checked.gap < now.gap - (high - low):
                yield checked


def _search(lever: list[Change], weak: int, judge: Callable[[Change], Verdict]) -> Verdict:
    """By halves. The strongest setting goes first, since nothing milder can help if that falls short."""
    tried: list[Verdict] = []
    first, last = 0, len(lever) - 1
    while first <= last:
        place = (first + last) // 2 if tried else last
        tried.append(verdict := judge(lever[place]))
        if verdict.rates[weak].value < 1 / sides(verdict.scenario):
            first = place + 1
        else:
            last = place - 1
    return min(tried, key=lambda each: each.gap)
