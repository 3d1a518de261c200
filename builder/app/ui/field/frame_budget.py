"""The time that one frame may spend on drawing pictures afresh."""

from collections.abc import Hashable
from time import perf_counter

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from builder.app.ui.widgets import delayed

FRAME_SHARE_SECONDS = 0.004


class FrameBudget:
    """One frame's time for drawing new pictures.

    What it does not grant is drawn roughly for now, and another frame follows.

    The time runs from the first request, so any budget but an empty one gets something done.
    """

    def __init__(self, seconds: float = FRAME_SHARE_SECONDS) -> None:
        self.is_overdrawn = False
        self._seconds = seconds
        self._first: float | None = None

    def grants(self) -> bool:
        now = perf_counter()
        self._first = self._first or now
        granted = now - self._first < self._seconds
        self.is_overdrawn |= not granted
        return granted


class PictureBudget(QObject):
    """A budget in each frame for a widget's new pictures. It repaints the widget until all are drawn."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget, self._budget = widget, FrameBudget()
        self._drawn: set[Hashable] = set()
        self._frame_over = delayed(self, 0, self._next_frame)

    def grants(self, picture: Hashable) -> bool:
        """What has been drawn once is always granted, or a slow frame would make it blink."""
        if picture not in self._drawn:
            self._frame_over.start()
            if self._budget.grants():
                self._drawn.add(picture)
        return picture in self._drawn

    def _next_frame(self) -> None:
        if self._budget.is_overdrawn:
            self._widget.update()
        self._budget = FrameBudget()
