"""The time that one frame may spend on drawing pictures afresh."""

from time import perf_counter

FRAME_SHARE_SECONDS = 0.004


class Allowance:
    """What it does not grant is drawn roughly for now, and then it `owes` another frame.

    The time runs from the first request, so any allowance but an empty one gets something done.
    """

    def __init__(self, seconds: float = FRAME_SHARE_SECONDS) -> None:
        self.owes = False
        self._seconds = seconds
        self._first: float | None = None

    def grants(self) -> bool:
        now = perf_counter()
        self._first = self._first or now
        granted = now - self._first < self._seconds
        self.owes |= not granted
        return granted
