"""A pool of worker processes that can be stopped at once, and that never outlive their parent.

`ProcessPoolExecutor` cannot stop a running call, and leaves its workers behind if the parent is killed.
These are fresh interpreters on every system, as under `spawn`, and are spoken to through their own pipes.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
MOST_WORKERS = 256
# Each worker takes about 40 MB, so more than this have to be asked for.
_USUAL_MOST = 16


def usual_workers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _USUAL_MOST)


class Workers(Executor):
    """Starts its processes at once. Leaving its `with` block ends them, whatever they are doing."""

    def __init__(self, count: int | None = None) -> None:
        self.count = count or usual_workers()
        self.processes: list[subprocess.Popen[bytes]] = []
        self._idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()
        self._callers = ThreadPoolExecutor(self.count)
        try:
            for _ in range(self.count):
                self.processes.append(_start())
                self._idle.put(self.processes[-1])
        except BaseException:
            self.shutdown(cancel_futures=True)
            raise

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self._callers.submit(self._call, pickle.dumps((fn, args, kwargs)))

    def _call(self, request: bytes) -> Any:
        process = self._idle.get()
        assert process.stdin and process.stdout
        try:
            pickle.dump(request, process.stdin)
            process.stdin.flush()
            result, error = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as cause:
            raise BrokenExecutor("A worker process died.") from cause
        finally:
            self._idle.put(process)
        if error is not None:
            raise error
        return result

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Always waits, but with `cancel_futures` only for the processes to be killed."""
        self._callers.shutdown(wait=not cancel_futures, cancel_futures=cancel_futures)
        for process in self.processes:
            process.kill()
        self._callers.shutdown()
        for process in self.processes:
            process.wait()
            for pipe in filter(None, (process.stdin, process.stdout)):
                with suppress(OSError):
                    pipe.close()

    def __exit__(self, *_: object) -> None:
        self.shutdown(cancel_futures=True)


def _start() -> "subprocess.Popen[bytes]":
    # In a group of its own, or with no console, a worker never sees Ctrl-C: its parent deals with that.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "builder.lab.worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        process_group=0,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
