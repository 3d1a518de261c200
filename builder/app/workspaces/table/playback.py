"""Runs through a step's beats in time."""

from collections import deque

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from builder.battles.keyframes import Beat

FRAME_MS = 16
# By name, how many times faster than normal. At 0 nothing is animated.
SPEEDS = {"Slow": 0.6, "Normal": 1.0, "Fast": 2.5, "Instant": 0.0}


class Playback(QObject):
    """`progress` runs from 0 to 1 through each `beat`."""

    ticked = Signal()
    beat_began = Signal()
    finished = Signal()
    # The last choice is kept for the next battle.
    usual_speed = 1.0

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self.speed = Playback.usual_speed
        self.beat: Beat | None = None
        self.progress = 0.0
        self._rest: deque[Beat] = deque()
        self._clock = QElapsedTimer()
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.setInterval(FRAME_MS)
        self._timer.timeout.connect(self._tick)

    def play(self, beats: list[Beat]) -> None:
        self._rest = deque(beats)
        self._timer.start()
        self.next_beat()

    def stop(self) -> None:
        self._timer.stop()
        self.beat = None

    def next_beat(self) -> None:
        if not self._rest:
            self.stop()
            self.finished.emit()
            return
        self.beat, self.progress = self._rest.popleft(), 0.0
        self._clock.start()
        self.beat_began.emit()
        self.ticked.emit()

    def _tick(self) -> None:
        assert self.beat is not None
        self.progress += self._clock.restart() * self.speed / self.beat.milliseconds
        if self.progress >= 1 or not self.speed:
            self.next_beat()
        else:
            self.ticked.emit()
