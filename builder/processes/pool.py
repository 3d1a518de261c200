"""A pool of worker processes that can be stopped at once, and that never outlive their parent.

`ProcessPoolExecutor` cannot stop a running call, and leaves its workers behind if the parent is killed.
"""

import os
import pickle
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from queue import SimpleQueue
from typing import Any, ParamSpec, TypeVar

from builder.processes.worker import WorkerProcess

P = ParamSpec("P")
T = TypeVar("T")
MAX_WORKERS = 256
# Each worker takes about 40 MB, so more than this have to be asked for.
_MAX_BY_DEFAULT = 16


def default_worker_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MAX_BY_DEFAULT)


class ProcessPool(Executor):
    """An executor of worker processes. Leaving its `with` block ends them, whatever they are doing.

    They start at once, and import the modules in `preload` while the first call is being got ready.
    A pool of one runs its calls in order in the same process, so they can share what a module keeps.
    """

    def __init__(self, count: int | None = None, preload: Sequence[str] = ()) -> None:
        self.count = count or default_worker_count()
        self.processes: list[WorkerProcess] = []
        self._idle: SimpleQueue[WorkerProcess] = SimpleQueue()
        self._callers = ThreadPoolExecutor(self.count)
        try:
            for _ in range(self.count):
                self.processes.append(WorkerProcess(preload))
                self._idle.put(self.processes[-1])
        except BaseException:
            self.shutdown(cancel_futures=True)
            raise

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self._callers.submit(self._call, pickle.dumps((fn, args, kwargs)))

    def _call(self, request: bytes) -> Any:
        process = self._idle.get()
        try:
            return process.call(request)
        finally:
            self._idle.put(process)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Always waits, but with `cancel_futures` only for the processes to be killed."""
        self._callers.shutdown(wait=not cancel_futures, cancel_futures=cancel_futures)
        for process in self.processes:
            process.kill()
        self._callers.shutdown()
        for process in self.processes:
            process.close()

    def __exit__(self, *_: object) -> None:
        self.shutdown(cancel_futures=True)
