"""The search for a change that makes a scenario fair."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import NamedTuple

from builder.lab.balancing.adjustments import ScenarioChange, candidate_changes
from builder.lab.balancing.check import seat_rates, strong_simulation
from builder.lab.balancing.fairness import TOLERANCE, even_share, fairness_trial
from builder.lab.balancing.verdict import SeatRates
from builder.lab.intervals import Rate
from builder.lab.simulation import Simulation
from builder.lab.simulation.scheduling import ProgressCallback, SimulationStopped, recording_stop_reason
from builder.lab.trials import Trial
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario
from builder.scenarios.editing.seats import allies_of

SEARCH_GAMES, CHECK_GAMES, STRONG_GAMES = 240, 1000, 48
# Within this of a fair share, a milder change is better than a fairer one.
_NEAR_ENOUGH = TOLERANCE / 2


class BalanceResult(NamedTuple):
    """How a version of the scenario played. `size` is that of its change."""

    words: str
    scenario: Scenario
    rates: SeatRates
    size: float = 0


def best_cure(results: Sequence[BalanceResult]) -> BalanceResult | None:
    """The smallest fair change, or else the nearest. One that strong bots have played comes first."""
    if not results or results[0].rates.is_fair:
        return None

    def rank(cure: BalanceResult) -> tuple[bool, bool, float, float]:
        rates = cure.rates
        return not rates.is_fair, not rates.strong, cure.size if rates.is_fair else 0, rates.gap

    cures = [cure for cure in results[1:] if cure.rates.is_fair or cure.rates.gap < results[0].rates.gap]
    return min(cures, key=rank, default=None)


class CureSearch:
    """Tries each kind of change on an uneven scenario. Every result is from games that the search never saw.

    Quick bots search first, and strong bots then check the scenario and each cure. If that leaves no fair
    cure, and they disagree with the quick ones, they search for themselves until they have one.

    `results` has the scenario as it is, and then the changes that help. `stage` says what is being played.
    `as_played` readies each version for play, as a campaign seats its armies. The results are without that.
    Raises `Unplayable` at once if the scenario cannot be played.
    """

    def __init__(
        self,
        scenario: Scenario,
        catalogue: Catalogue,
        seed: int = 1,
        strong_games: int | None = None,
        *,
        as_played: Callable[[Scenario], Scenario] | None = None,
    ) -> None:
        self.scenario, self.catalogue, self.seed = scenario, catalogue, seed
        self.strong_games = STRONG_GAMES if strong_games is None else strong_games
        self.results: list[BalanceResult] = []
        self.stage = self.stopped = ""
        self._share = even_share(scenario)
        self._as_played = as_played
        self._playing = Simulation(catalogue, [self._trial(scenario, seed)], 0)
        self.notices = self._playing.notices

    @property
    def done(self) -> int:
        """Of the games of one version, since how many versions will be needed is not known."""
        return self._playing.done

    @property
    def total(self) -> int:
        return self._playing.total

    @property
    def best(self) -> BalanceResult | None:
        return best_cure(self.results)

    def run(self, executor: Executor, on_progress: ProgressCallback = lambda: None) -> "CureSearch":
        self._executor, self._on_progress = executor, on_progress
        with recording_stop_reason(self):
            self.stage = "Quick bots are playing it as it is"
            self.results = [self._measure(ScenarioChange("As it is", self.scenario), is_strong=False)]
            self._search(is_strong=False)
            if self.strong_games:
                self._check()
        return self

    def _check(self) -> None:
        self._check_one(0)
        if self.results[0].rates.is_overruled:
            # They were cures for a fault that it does not have.
            self.results = self.results[:1]
        for place in sorted(range(1, len(self.results)), key=lambda n: _smallest_first(self.results[n])):
            self._check_one(place)
        rates = [result.rates for result in self.results]
        if any(each.is_overruled for each in rates) and not any(each.is_fair for each in rates):
            self._search(is_strong=True)

    def _check_one(self, place: int) -> None:
        result = self.results[place]
        self.stage = f"Strong bots are checking “{result.words}”"
        strong = self._play(result.scenario, self.strong_games, self.seed, is_strong=True)
        checked = result._replace(rates=result.rates._replace(strong=strong))
        self.results = [checked if each is result else each for each in self.results]

    def _search(self, *, is_strong: bool) -> None:
        now = self.results[0].rates
        if now.is_fair:
            return
        order = sorted(range(len(self.scenario.seats)), key=lambda seat: now.deciding[seat].value)
        weak = order[0]
        favoured = [seat for seat in order if seat not in allies_of(self.scenario, weak)][-1]
        low, high = now.deciding[weak].interval
        games = max(1, self.strong_games // 2) if is_strong else SEARCH_GAMES

        def judge(change: ScenarioChange) -> tuple[Rate, ...]:
            self.stage = f"{'Strong' if is_strong else 'Quick'} bots are trying “{change.words}”"
            return self._play(change.scenario, games, self.seed + 1, is_strong=is_strong)

        for steps in candidate_changes(self.scenario, self.catalogue, weak, favoured):
            change, gap = _fairest(steps, weak, self._share, judge)
            if gap >= now.gap or any(each.scenario == change.scenario for each in self.results):
                continue
            result = self._measure(change, is_strong=is_strong)
            if result.rates.is_fair or result.rates.gap < now.gap - (high - low):
                self.results = [*self.results, result]
            if is_strong and result.rates.is_fair:
                return

    def _measure(self, change: ScenarioChange, *, is_strong: bool) -> BalanceResult:
        games = self.strong_games if is_strong else CHECK_GAMES
        rates = self._play(change.scenario, games, self.seed, is_strong=is_strong)
        main, strong = ((), rates) if is_strong else (rates, ())
        return BalanceResult(change.words, change.scenario, SeatRates(self._share, main, strong), change.size)

    def _trial(self, scenario: Scenario, seed: int) -> Trial:
        return fairness_trial(
            self._as_played(scenario) if self._as_played else scenario, self.catalogue, seed
        )

    def _play(self, scenario: Scenario, games: int, seed: int, *, is_strong: bool) -> tuple[Rate, ...]:
        trial = self._trial(scenario, seed)
        if is_strong:
            self._playing = strong_simulation(self.catalogue, trial, games)
        else:
            self._playing = Simulation(self.catalogue, [trial], games)
        if stopped := self._playing.run(self._executor, self._on_progress).stopped:
            raise SimulationStopped(stopped)
        return seat_rates(self._playing)


def _smallest_first(result: BalanceResult) -> tuple[bool, float]:
    return not result.rates.is_fair, result.size


def _fairest(
    steps: list[ScenarioChange], weak: int, share: float, judge: Callable[[ScenarioChange], tuple[Rate, ...]]
) -> tuple[ScenarioChange, float]:
    """The mildest step that looks fair, or else the fairest, and its gap.

    It is found by bisection. The strongest goes first, as it bounds what can be had.
    """
    tried: list[tuple[ScenarioChange, float]] = []
    first, last = 0, len(steps) - 1
    while first <= last:
        place = (first + last) // 2 if tried else last
        rates = judge(steps[place])
        tried.append((steps[place], SeatRates(share, rates).gap))
        if rates[weak].value < share - _NEAR_ENOUGH:
            first = place + 1
        else:
            last = place - 1
    return min(tried, key=lambda each: (max(each[1], _NEAR_ENOUGH), each[0].size))
