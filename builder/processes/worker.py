"""One worker process and its pipe, as its parent sees them."""

import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from typing import Any

from builder.processes import worker_main

# Workers fill every core, and must give way to the window.
_NICENESS = 10
_WINDOWS_FLAGS = ("CREATE_NO_WINDOW", "BELOW_NORMAL_PRIORITY_CLASS")


class WorkerProcess:
    """A fresh interpreter that runs one call at a time, and never outlives its parent."""

    def __init__(self, preload: Sequence[str] = ()) -> None:
        # -P keeps the folder that the program was started in out of the import path.
        # In a group of its own, or with no console, a worker never sees Ctrl-C: its parent deals with that.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", worker_main.__name__, *preload],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            process_group=0,
            creationflags=sum(getattr(subprocess, flag, 0) for flag in _WINDOWS_FLAGS),
        )
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.pid, os.getpriority(os.PRIO_PROCESS, 0) + _NICENESS)

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def returncode(self) -> int | None:
        """None while it runs."""
        return self._process.poll()

    def call(self, request: bytes) -> Any:
        """Runs a pickled `(function, args, kwargs)` and waits. Raises `BrokenExecutor` if it dies."""
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        try:
            pickle.dump(request, requests)
            requests.flush()
            reply = pickle.load(replies)
        except (OSError, EOFError, pickle.UnpicklingError) as cause:
            raise BrokenExecutor("A worker process died.") from cause
        result, error = pickle.loads(reply)
        if error is not None:
            raise error
        return result

    def kill(self) -> None:
        """Ends the process, and with it any call that another thread is waiting for."""
        self._process.kill()

    def close(self) -> None:
        """Waits for a killed process to go, and closes its pipes."""
        self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()
