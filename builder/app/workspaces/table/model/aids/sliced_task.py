"""A long sum that is done on the UI thread, a little between frames."""

from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any, TypeVar

from PySide6.QtCore import QObject
from shiboken6 import isValid

from builder.app.ui.widgets import delayed
from builder.battles.assist.work import Work

T = TypeVar("T")
SLICE_SECONDS = 0.003
# Between one slice and the next of any task, so that no two fall in one frame.
_BREATH_SECONDS = 0.0005


class SlicedTask(QObject):
    """Runs the latest work that it is given. A process would take longer to start than these sums do."""

    _last_ended = 0.0

    def __init__(self, owner: QObject, delay_ms: int = 1) -> None:
        """It waits `delay_ms` before it begins, in case other work takes this one's place."""
        super().__init__(owner)
        self._job: tuple[Work[Any], Callable[[Any], object]] | None = None
        self._delay_ms = delay_ms
        self._timer = delayed(self, delay_ms, self._advance)

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def start(self, work: Work[T], on_result: Callable[[T], object]) -> None:
        self._job = (work, on_result)
        self._timer.start(self._delay_ms)

    def cancel(self) -> None:
        self._job = None
        self._timer.stop()

    def _advance(self) -> None:
        if self._job is None:
            return
        if perf_counter() - SlicedTask._last_ended < _BREATH_SECONDS:
            self._timer.start(1)
            return
        (work, on_result), self._job = self._job, None
        end = perf_counter() + SLICE_SECONDS
        follow_up: Callable[[], object]
        try:
            while perf_counter() < end:
                next(work)
        except StopIteration as done:
            follow_up = partial(on_result, done.value)
        else:
            follow_up = partial(self._go_on, work, on_result)
        # The work may have set off a collection of garbage, which took an abandoned owner and this with it.
        if isValid(self):
            follow_up()
        SlicedTask._last_ended = perf_counter()

    def _go_on(self, work: Work[T], on_result: Callable[[T], object]) -> None:
        self._job = (work, on_result)
        self._timer.start(1)
