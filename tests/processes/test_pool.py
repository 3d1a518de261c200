import os
import select
import signal
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor

import pytest

from builder.processes.pool import ProcessPool

posix = pytest.mark.skipif(os.name != "posix", reason="uses signals, and select on a pipe")


def test_an_error_comes_back_with_its_traceback_and_the_worker_goes_on():
    with ProcessPool(1) as pool:
        with pytest.raises(ValueError, match="invalid literal") as raised:
            pool.submit(int, "x").result()
        assert "In the worker process" in raised.value.__notes__[0]
        assert pool.submit(int, "7").result() == 7


@posix
def test_a_worker_gives_way_to_its_parent():
    with ProcessPool(1) as pool:
        assert pool.submit(os.nice, 0).result() == min(19, os.nice(0) + 10)


def test_what_the_work_prints_does_not_reach_the_pipe():
    with ProcessPool(1) as pool:
        assert pool.submit(os.write, 1, b"noise").result() == 5
        assert pool.submit(print, "noise").result() is None


def test_a_pool_of_one_keeps_state_between_calls_and_loads_only_what_it_is_told_to():
    with ProcessPool(1, preload=["colorsys"]) as pool:
        pool.submit(sys.setrecursionlimit, 1234)
        assert pool.submit(sys.getrecursionlimit).result() == 1234
        modules = pool.submit(eval, "list(__import__('sys').modules)").result()
    assert "colorsys" in modules
    assert "builder.model" not in modules


def test_leaving_ends_a_busy_worker():
    with ProcessPool(1) as workers:
        busy = workers.submit(time.sleep, 600)
        while not busy.running():
            time.sleep(0.001)
    assert workers.processes[0].returncode is not None
    assert isinstance(busy.exception(), BrokenExecutor)


@posix
def test_workers_die_with_a_parent_that_is_killed():
    script = (
        "import time; from builder.processes.pool import ProcessPool; workers = ProcessPool(2); "
        "workers.submit(time.sleep, 60); workers.submit(int).result(); print(flush=True); time.sleep(60)"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as parent:
        parent.stdout.readline()
        parent.send_signal(signal.SIGKILL)
        # The workers share the parent's stderr, so it ends only when they all have.
        assert select.select([parent.stderr], [], [], 20)[0]
        assert parent.stderr.read() == b""
