"""Long work off the UI thread, with progress and cancel."""

import sys
import threading
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from builder.app.ui.widgets import button, label, row

_running: set["Job"] = set()
# A frame needs the interpreter hundreds of times, and waits this long for each while a job runs.
# Windows waits in whole milliseconds, and would round less to none, so that the waiting thread spins.
SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0001


class Cancelled(Exception):
    """Raised inside the work by `Job.report` once the job is cancelled."""


class Job(QObject):
    """A piece of work on a thread of its own.

    Runs `work(job)` on a thread. The work touches no widget, and calls `job.report` as it goes.

    `done(result)`, `failed(error)` and the signals arrive on the UI thread. After `cancel`, or once `owner`
    is deleted, only `ended` does. With no `failed`, an error goes to the exception hook.
    """

    progressed = Signal(int, int, object)  # steps done, steps in all, and whatever the work passed along
    ended = Signal()
    _posted = Signal(object)

    def __init__(
        self,
        owner: QObject,
        work: Callable[["Job"], Any],
        done: Callable[[Any], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        super().__init__()
        self.cancelled = False
        self._work, self._done, self._failed = work, done, failed
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        owner.destroyed.connect(self.cancel)
        self._thread = threading.Thread(target=self._run)
        _running.add(self)
        sys.setswitchinterval(SWITCH_SECONDS)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self in _running

    def cancel(self) -> None:
        self.cancelled = True

    def report(self, done: int, total: int, news: object = None) -> None:
        if self.cancelled:
            raise Cancelled
        self._posted.emit(lambda: None if self.cancelled else self.progressed.emit(done, total, news))

    def _run(self) -> None:
        result, failure = None, None
        try:
            result = self._work(self)
        except Exception as error:
            failure = error
        self._posted.emit(lambda: self._finish(result, failure))

    def _deliver(self, call: Callable[[], object]) -> None:
        call()

    def _finish(self, result: Any, failure: Exception | None) -> None:
        _running.discard(self)
        self.ended.emit()
        if self.cancelled:
            return
        if failure is None:
            if self._done:
                self._done(result)
        elif self._failed:
            self._failed(failure)
        else:
            raise failure


def any_running() -> bool:
    return bool(_running)


def stop_all() -> None:
    """Cancels every job and waits for its work to stop."""
    for job in _running:
        job.cancel()
    for job in list(_running):
        job._thread.join()


class JobBar(QWidget):
    """A job's progress bar and Stop button, shown for as long as it runs."""

    def __init__(self) -> None:
        super().__init__()
        self._job: Job | None = None
        self._text = label(role="muted")
        self._bar = QProgressBar()
        self._bar.setTextVisible(False)
        self.cancel_button = button("Stop", self._cancel)
        self.setLayout(row(self._text, (self._bar, 1), self.cancel_button))
        self.hide()

    def follow(self, job: Job, text: str) -> None:
        self._job = job
        self._text.setText(text)
        self._bar.setRange(0, 0)
        job.progressed.connect(self._advance)
        job.ended.connect(self._ended)
        self.show()

    def _advance(self, done: int, total: int) -> None:
        self._bar.setRange(0, total)
        self._bar.setValue(done)

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._text.setText("Stopping…")

    def _ended(self) -> None:
        self.setVisible(self._job is not None and self._job.running)
