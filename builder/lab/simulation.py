"""Many games, spread over any `concurrent.futures.Executor`."""

import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import contextmanager
from functools import cached_property
from time import perf_counter
from typing import TYPE_CHECKING

from builder.engine.matchup import Matchup
from builder.lab.batches import Batch, play_batch
from builder.lab.intervals import Rate
from builder.lab.totals import Ledger
from builder.lab.trials import Fixture, Trial, armies_of
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.scenario import pitched_battle
from builder.packs.game_data import GameData, game_data
from builder.packs.notices import series_notices
from builder.packs.pairing import as_seated
from builder.processes.pool import ProcessPool, default_worker_count
from builder.scenarios.seating import check_seat

if TYPE_CHECKING:
    from builder.battles.session import Session
    from builder.lab.optimiser.search import Improvement

MOST_GAMES = 10_000_000
MOST_FAILURES = 100
CANCELLED = "It was stopped early."
_BATCH_SECONDS = 0.1
_PATIENCE_SECONDS = 0.1

# Called after each batch, and ten times a second in between. Whatever it raises stops the work.
Pulse = Callable[[], object]


class Stopped(Exception):
    """The work cannot go on. The message says why."""


def backlog(executor: Executor) -> int:
    """How many batches to keep handed out, so that no worker waits for one."""
    return 3 * (executor.count if isinstance(executor, ProcessPool) else default_worker_count())


def play_batches(
    executor: Executor, batches: Iterable[Batch], pulse: Pulse
) -> Iterator[tuple[list[Ledger], float]]:
    """The results in order. Raises `Stopped` if a worker dies."""
    pending: deque[Future[tuple[list[Ledger], float]]] = deque()
    waiting, most = iter(batches), backlog(executor)
    try:
        while True:
            while len(pending) < most and (batch := next(waiting, None)):
                pending.append(executor.submit(play_batch, batch))
            if not pending:
                return
            if wait([pending[0]], _PATIENCE_SECONDS).done:
                yield pending.popleft().result()
            pulse()
    except BrokenExecutor as error:
        raise Stopped("A worker process died, so it stopped early.") from error
    finally:
        for future in pending:
            future.cancel()


@contextmanager
def noting_why_it_stops(work: "Simulation | Improvement") -> Iterator[None]:
    """`Stopped` ends the work quietly, and anything else is passed on."""
    try:
        yield
    except Stopped as why:
        work.stopped = str(why)
    except BaseException:
        work.stopped = CANCELLED
        raise


def stop_after_too_many(failures: int) -> None:
    if failures >= MOST_FAILURES:
        raise Stopped("So many games failed that it stopped early.")


def _check_playable(catalogue: Catalogue, trials: Sequence[Trial]) -> None:
    """Each scenario and army is set up once, since laying a large field for every fixture is slow."""
    fixtures = [fixture for trial in trials for fixture in trial.fixtures]
    for fixture in {id(fixture.scenario): fixture for fixture in fixtures}.values():
        Matchup(catalogue, fixture.scenario, fixture.armies)
    bare = pitched_battle(2)
    for army in {as_seated(army, fixtures[0].scenario) for army in armies_of(trials)}:
        Matchup(catalogue, bare, [army, army])


class Simulation:
    """Plays the same game numbers in each trial. `ledgers` always hold the games so far, with no gap.

    Each game is set up from its own files alone, so no army's data reaches a game that it is not in.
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
        self.ledgers = [Ledger() for _ in trials]
        self.seconds = 0.0
        # Why it ended before its last game, if it did.
        self.stopped = ""
        self._batch_size = 1

    @property
    def done(self) -> int:
        return self.ledgers[0].games + len(self.ledgers[0].failures)

    @property
    def total(self) -> int:
        return len(self.numbers)

    @cached_property
    def catalogue(self) -> Catalogue:
        """For naming and drawing results: it has every army's disks, by the ids that they have in play."""
        return self._data(armies_of(self.trials)).catalogue

    def army_as_played(self, entrant: int, version: int = 0) -> Army:
        """With the ids that `catalogue` and the results know its disks and cards by."""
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

    def run(self, executor: Executor, pulse: Pulse = lambda: None) -> "Simulation":
        """A dead worker, or too many failed games, ends it early with `stopped` set."""
        start, busy = perf_counter(), 0.0
        with noting_why_it_stops(self):
            for ledgers, seconds in play_batches(executor, self._batches(backlog(executor)), pulse):
                for ledger, more in zip(self.ledgers, ledgers, strict=True):
                    ledger.add(more)
                busy += seconds
                self.seconds = perf_counter() - start
                self._batch_size = min(4 * self.done, int(_BATCH_SECONDS * self.done / (busy + 1e-6)))
                stop_after_too_many(sum(len(ledger.failures) for ledger in self.ledgers))
        return self

    def _batches(self, at_once: int) -> Iterator[Batch]:
        catalogue, trials = pickle.dumps(self.library), pickle.dumps(self.trials)
        left = self.numbers
        while left:
            # The last ones are short, so that the workers finish together.
            size = max(1, min(self._batch_size, len(left) // at_once + 2))
            yield Batch(catalogue, trials, left[:size], self.detail)
            left = left[size:]

    def rate(self, counts: Callable[[Fixture, int], bool], version: int = 0) -> Rate:
        """The win rate over the seats that `counts` picks from each fixture."""
        ledger = self.ledgers[version]
        seats = [
            (index, seat)
            for index, fixture in enumerate(self.trials[version].fixtures)
            for seat in range(len(fixture.armies))
            if counts(fixture, seat)
        ]
        return Rate(sum(ledger.won[key] for key in seats), sum(ledger.played[index] for index, _ in seats))

    def entrant_rate(self, entrant: int, version: int = 0, opponent: int | None = None) -> Rate:
        return self.rate(lambda f, s: f.entrants[s] == entrant and opponent in (None, f.opponent), version)

    def replay(self, number: int, version: int = 0) -> "Session":
        """The very game that was counted under that number, played again and recorded."""
        from builder.battles.session import Session
        from builder.model.battle import Contestant

        trial = self.trials[version]
        fixture = trial.fixture(number)
        bots = [Contestant(bot=bot) for bot in fixture.bots]
        session = Session.begin(self.library, fixture.scenario, fixture.armies, trial.game_seed(number), bots)
        session.play_bots()
        return session
