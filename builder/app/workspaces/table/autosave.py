"""Keeps a battle safe from a crash without costing the table a frame."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from PySide6.QtCore import QObject

from builder.app.shell.jobs import SWITCH_SECONDS
from builder.app.ui.widgets import delayed

# A decision is safe this long after it is made, and the time that it takes to write.
DELAY_MS = 700


class Keeper(QObject):
    """`prepare` gives the writing to do, which runs on a thread. If that fails, `fall_back` is called."""

    def __init__(
        self, owner: QObject, prepare: Callable[[], Callable[[], None]], fall_back: Callable[[], None]
    ) -> None:
        super().__init__(owner)
        self._prepare, self._fall_back = prepare, fall_back
        self._timer = delayed(self, DELAY_MS, self._tick)
        self._thread = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        self._is_due = False

    @property
    def is_safe(self) -> bool:
        return not self._is_due and self._writing is None

    def soon(self) -> None:
        self._is_due = True
        if not self._timer.isActive():
            self._timer.start()

    def stop(self) -> None:
        """Waits for any writing, so that it cannot bring back a draft that is then discarded."""
        self._timer.stop()
        if self._writing:
            wait([self._writing])
        self._writing, self._is_due = None, False

    def _tick(self) -> None:
        if self._writing and self._writing.done():
            failed, self._writing = self._writing.exception(), None
            if failed:
                self._fall_back()
        if self._is_due and self._writing is None:
            self._is_due = False
            sys.setswitchinterval(SWITCH_SECONDS)
            self._writing = self._thread.submit(self._prepare())
        if not self.is_safe:
            self._timer.start()
