"""The window's end of a process that runs the functions of `worker`."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from builder.app.workspaces.table.model import worker
from builder.battles.session import Session
from builder.battles.timeline import BattleTimeline
from builder.processes.pool import ProcessPool

T = TypeVar("T")


class _PendingCall(NamedTuple):
    """The latest question, and who waits for its answer."""

    future: Future[Any]
    on_result: Callable[[Any], object]
    on_failure: Callable[[str], object]


class BattleWorker(QObject):
    """A worker process for questions about a battle. It starts with the first, and answers the latest."""

    _finished = Signal(object)

    def __init__(self, owner: QObject, timeline: BattleTimeline) -> None:
        super().__init__(owner)
        self.pool: ProcessPool | None = None
        self._timeline = timeline
        self._mirrored: Session | None = None
        self._pending: _PendingCall | None = None
        self._finished.connect(self._on_finished, Qt.ConnectionType.QueuedConnection)

    def submit(
        self,
        function: Callable[..., T],
        *arguments: object,
        on_result: Callable[[T], object],
        on_failure: Callable[[str], object],
    ) -> None:
        """Calls a function with the battle's actions so far, and then `arguments`."""
        self.cancel()
        try:
            pool = self._started_pool()
        except OSError as error:
            on_failure(str(error))
            return
        history = [tuple(step.action) for step in self._timeline.steps if step.action]
        self._pending = _PendingCall(pool.submit(function, history, *arguments), on_result, on_failure)
        self._pending.future.add_done_callback(self._finished.emit)

    def cancel(self) -> None:
        """The latest question goes unanswered."""
        pending, self._pending = self._pending, None
        if pending:
            pending.future.cancel()

    def stop(self) -> None:
        """Ends the process. Another question would start a new one."""
        self.cancel()
        pool, self.pool = self.pool, None
        if pool:
            pool.shutdown(cancel_futures=True)

    def _started_pool(self) -> ProcessPool:
        session = self._timeline.session
        assert session is not None
        if session is not self._mirrored:
            self.stop()
        if self.pool is None:
            self.pool, self._mirrored = ProcessPool(1), session
            sides = (session.catalogue, session.matchup.scenario, session.matchup.armies)
            self.pool.submit(worker.start_mirror, *sides, session.seed, session.sandbox)
        return self.pool

    def _on_finished(self, future: Future[Any]) -> None:
        pending = self._pending
        if pending is None or pending.future is not future:
            return
        self._pending = None
        if error := future.exception():
            self.stop()
            pending.on_failure(str(error) or type(error).__name__)
        else:
            pending.on_result(future.result())
