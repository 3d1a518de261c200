"""Handing batches of games to any `concurrent.futures.Executor`, and stopping early."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import contextmanager
from itertools import islice
from typing import Protocol, TypeVar

from builder.lab.simulation.batches import Batch, play_batch
from builder.lab.simulation.totals import GameTotals
from builder.processes.pool import ProcessPool, default_worker_count

T = TypeVar("T")
R = TypeVar("R")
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


def batches_in_flight(executor: Executor, workers: int | None = None) -> int:
    """How many batches to keep handed out, so that no worker waits for one."""
    return 3 * (workers or (executor.count if isinstance(executor, ProcessPool) else default_worker_count()))


def play_batches(
    executor: Executor, batches: Iterable[Batch], on_progress: ProgressCallback, workers: int | None = None
) -> Iterator[tuple[list[GameTotals], float]]:
    """Plays the batches, and gives their results in order. Raises `SimulationStopped` if a worker dies."""
    return map_in_order(executor, play_batch, batches, on_progress, workers)


def map_in_order(
    executor: Executor,
    function: Callable[[T], R],
    tasks: Iterable[T],
    on_progress: ProgressCallback,
    workers: int | None = None,
) -> Iterator[R]:
    """As `Executor.map`, but it takes tasks only as workers come free, and reports while it waits."""
    pending: deque[Future[R]] = deque()
    waiting, most = iter(tasks), batches_in_flight(executor, workers)
    try:
        while True:
            pending.extend(executor.submit(function, task) for task in islice(waiting, most - len(pending)))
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
