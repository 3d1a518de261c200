"""`Simulation`, which plays many games on any `concurrent.futures.Executor`."""

import pickle
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from functools import cached_property
from time import perf_counter
from typing import TYPE_CHECKING

from builder.engine.matchup import Matchup
from builder.lab.intervals import Gain, Rate
from builder.lab.simulation.batches import Batch, pickled_trials
from builder.lab.simulation.scheduling import (
    ProgressCallback,
    batches_in_flight,
    check_failure_limit,
    play_batches,
    recording_stop_reason,
)
from builder.lab.simulation.totals import GameTotals
from builder.lab.trials import Fixture, Trial, armies_of
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.scenario import pitched_battle
from builder.packs.game_data import GameData, game_data
from builder.packs.notices import series_notices
from builder.packs.pairing import as_seated
from builder.scenarios.seating import check_seat

if TYPE_CHECKING:
    from builder.battles.session import Session

MAX_GAMES = 10_000_000
_BATCH_SECONDS = 0.1


def _check_playable(catalogue: Catalogue, trials: Sequence[Trial]) -> None:
    """Raises `Unplayable` if need be. Each scenario is set up once, as laying a large field is slow."""
    fixtures = [fixture for trial in trials for fixture in trial.fixtures]
    for fixture in {id(fixture.scenario): fixture for fixture in fixtures}.values():
        Matchup(catalogue, fixture.scenario, fixture.armies)
    bare = pitched_battle(2)
    for army in {as_seated(army, fixtures[0].scenario) for army in armies_of(trials)}:
        Matchup(catalogue, bare, [army, army])


class Simulation:
    """A run of many games, with the same game numbers in each trial.

    `trial_totals` always hold the games so far, with no gap. Each game is set up from its own files alone,
    so no army's data reaches a game that it is not in.

    Raises `Unplayable` at once if a trial names something that the catalogue lacks.
    """

    def __init__(
        self,
        catalogue: Catalogue,
        trials: Sequence[Trial],
        games: int,
        *,
        detail: bool = False,
        first: int = 0,
    ) -> None:
        self.library = catalogue.library
        _check_playable(self.library, trials)
        self.trials = tuple(trials)
        self.numbers = range(first, first + games)
        self.detail = detail
        self.trial_totals = [GameTotals() for _ in trials]
        # By the clock, and summed over the workers.
        self.seconds = self.busy_seconds = 0.0
        # Why it ended before its last game, if it did.
        self.stopped = ""
        self._batch_size = 1

    @property
    def done(self) -> int:
        return self.trial_totals[0].games + len(self.trial_totals[0].failures)

    @property
    def total(self) -> int:
        return len(self.numbers)

    @cached_property
    def catalogue(self) -> Catalogue:
        """The catalogue for naming and drawing results: every army's disks, by their ids in play."""
        return self._data(armies_of(self.trials)).catalogue

    def army_as_played(self, entrant: int, version: int = 0) -> Army:
        """An entrant's army, with the ids that `catalogue` and the results know its disks and cards by."""
        return self._data([self.trials[version].army(entrant)]).armies[0]

    def _data(self, armies: Sequence[Army]) -> GameData:
        return game_data(self.library, self.trials[0].fixtures[0].scenario, armies)

    @cached_property
    def notices(self) -> list[str]:
        """Sentences on the home-made data, house rules and illegal armies that the games rest on."""
        library, fixtures = self.library, [f for trial in self.trials for f in trial.fixtures]
        scenario = fixtures[0].scenario
        seated = dict.fromkeys((seat, army) for f in fixtures for seat, army in enumerate(f.armies))
        illegal = {
            army: f"{army.name or 'An army'} breaks the rules: {faults[0].message}."
            for seat, army in seated
            if (faults := check_seat(scenario, seat, army, library).errors)
        }
        line_ups = {frozenset(map(id, fixture.armies)): fixture.armies for fixture in fixtures}
        said = [*series_notices(library, scenario, list(line_ups.values())), *illegal.values()]
        seats = fixtures[0].scenario.seats
        sizes = {
            len(army.regiments) for seat, army in seated if not (seats[seat].regiments or seats[seat].army)
        }
        if len(sizes) > 1:
            said.append(
                f"The armies are not all the same size: they have {min(sizes)} to {max(sizes)} regiments."
            )
        return said

    def run(
        self, executor: Executor, on_progress: ProgressCallback = lambda: None, *, workers: int | None = None
    ) -> "Simulation":
        """Plays the games. A dead worker, or too many failed games, ends it early with `stopped` set.

        Give `workers` for an executor that has more of them than this computer has cores.
        """
        at_once = batches_in_flight(executor, workers)
        start = perf_counter()
        with recording_stop_reason(self):
            for trial_totals, seconds in play_batches(executor, self._batches(at_once), on_progress, workers):
                for totals, more in zip(self.trial_totals, trial_totals, strict=True):
                    totals.add(more)
                self.busy_seconds += seconds
                self.seconds = perf_counter() - start
                pace = self.done / (self.busy_seconds + 1e-6)
                self._batch_size = min(4 * self.done, int(_BATCH_SECONDS * pace))
                check_failure_limit(sum(len(totals.failures) for totals in self.trial_totals))
        return self

    def _batches(self, at_once: int) -> Iterator[Batch]:
        catalogue, trials = pickle.dumps(self.library), pickled_trials(self.trials)
        left = self.numbers
        while left:
            # The last ones are short, so that the workers finish together.
            size = max(1, min(self._batch_size, len(left) // at_once + 2))
            size += -(left.start + size) % self.trials[0].line_up_games
            yield Batch(catalogue, trials, left[:size], self.detail)
            left = left[size:]

    def rate(self, counts: Callable[[Fixture, int], bool], version: int = 0) -> Rate:
        """The win rate over the seats that `counts` picks from each fixture."""
        totals = self.trial_totals[version]
        seats = [
            (index, seat)
            for index, fixture in enumerate(self.trials[version].fixtures)
            for seat in range(len(fixture.armies))
            if counts(fixture, seat)
        ]
        return Rate(sum(totals.won[key] for key in seats), sum(totals.played[index] for index, _ in seats))

    def entrant_rate(self, entrant: int, version: int = 0, opponent: int | None = None) -> Rate:
        if self.trials[version].line_ups:
            return self.trial_totals[version].rate(("seat", entrant, ""))
        return self.rate(lambda f, s: f.entrants[s] == entrant and opponent in (None, f.opponent), version)

    def gain(self, version: int, over: int = 0, opponent: int | None = None) -> Gain:
        """How much more often the subject wins in one trial than in another."""

        def won_over(winner: int, loser: int) -> int:
            sums = self.trial_totals[winner].won_over.items()
            return sum(games for key, games in sums if key[0] == loser and opponent in (None, key[1]))

        games = min(self.entrant_rate(self.trials[0].subject, n, opponent).games for n in (version, over))
        return Gain(won_over(version, over), won_over(over, version), games)

    def replay(self, number: int, version: int = 0) -> "Session":
        """The very game that was counted under that number, played again and recorded."""
        from builder.battles.session import Session
        from builder.model.battle import Contestant

        trial = self.trials[version]
        fixture = trial.seated(number, self.library)
        bots = [Contestant(bot=bot) for bot in fixture.bots]
        session = Session.begin(self.library, fixture.scenario, fixture.armies, trial.game_seed(number), bots)
        session.play_bots()
        return session
