"""Handing batches of games to any `concurrent.futures.Executor`, and stopping early."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import contextmanager
from typing import Protocol

from builder.lab.simulation.batches import Batch, play_batch
from builder.lab.simulation.totals import GameTotals
from builder.processes.pool import ProcessPool, default_worker_count

MAX_FAILURES = 100
CANCELLED = "It was stopped early."
_POLL_SECONDS = 0.1

# Called after each batch, and ten times a second in between. Whatever it raises stops the work.
ProgressCallback = Callable[[], object]


class Stoppable(Protocol):
    """Work that says why it ended before its last game, if it did."""

    stopped: str


class SimulationStopped(Exception):
    """Raised when the games cannot go on. The message says why."""


def batches_in_flight(executor: Executor) -> int:
    """How many batches to keep handed out, so that no worker waits for one."""
    return 3 * (executor.count if isinstance(executor, ProcessPool) else default_worker_count())


def play_batches(
    executor: Executor, batches: Iterable[Batch], on_progress: ProgressCallback
) -> Iterator[tuple[list[GameTotals], float]]:
    """Plays the batches, and gives their results in order. Raises `SimulationStopped` if a worker dies."""
    pending: deque[Future[tuple[list[GameTotals], float]]] = deque()
    waiting, most = iter(batches), batches_in_flight(executor)
    try:
        while True:
            while len(pending) < most and (batch := next(waiting, None)):
                pending.append(executor.submit(play_batch, batch))
            if not pending:
                return
            if wait([pending[0]], _POLL_SECONDS).done:
                yield pending.popleft().result()
            on_progress()
    except BrokenExecutor as error:
        raise SimulationStopped("A worker process died, so it stopped early.") from error
    finally:
        for future in pending:
            future.cancel()


@contextmanager
def recording_stop_reason(work: Stoppable) -> Iterator[None]:
    """Sets `work.stopped` if the block ends early. Any error but `SimulationStopped` is passed on."""
    try:
        yield
    except SimulationStopped as why:
        work.stopped = str(why)
    except BaseException:
        work.stopped = CANCELLED
        raise


def check_failure_limit(failures: int) -> None:
    if failures >= MAX_FAILURES:
        raise SimulationStopped("So many games failed that it stopped early.")
