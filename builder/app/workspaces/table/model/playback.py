"""Which step of a battle is on show, and the animation that leads to the next."""

from collections import deque
from collections.abc import Container

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from builder.battles.frames import Frame
from builder.battles.keyframes import Keyframe
from builder.battles.timeline import BattleTimeline
from builder.model.battle import StepRecord

FRAME_MS = 16


class Playback(QObject):
    """A position in a timeline: a `step` and, while the next is animated, a `keyframe` of that.

    `progress` runs from 0 to 1 through each keyframe. `speed` is how many times faster than normal, and at
    0 nothing is animated.
    """

    ticked = Signal()
    keyframe_started = Signal()
    finished = Signal()
    skipped = Signal()
    # The last choice is kept for the next battle.
    default_speed = 1.0

    def __init__(self, owner: QObject, timeline: BattleTimeline) -> None:
        super().__init__(owner)
        self.timeline = timeline
        self.step = timeline.last
        self.speed = Playback.default_speed
        self.is_skipping = False
        # The seats whose hidden disks are on show.
        self.seen_seats: Container[int] = ()
        self.keyframe: Keyframe | None = None
        self.progress = 0.0
        self._queue: deque[Keyframe] = deque()
        self._clock = QElapsedTimer()
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.setInterval(FRAME_MS)
        self._timer.timeout.connect(self._tick)

    @property
    def is_at_end(self) -> bool:
        return self.step == self.timeline.last

    @property
    def frame(self) -> Frame:
        """The table after `step`."""
        return self.timeline.frames[self.step].seen_by(self.seen_seats)

    @property
    def visible_frame(self) -> Frame:
        """The table at this moment of the animation."""
        return self.keyframe.frame.seen_by(self.seen_seats) if self.keyframe else self.frame

    @property
    def hidden_disks(self) -> set[int]:
        """Those on show that the enemy cannot see."""
        disks = (self.keyframe.frame if self.keyframe else self.timeline.frames[self.step]).disks
        return {disk.number for disk in disks if disk.place == "hidden" and disk.owner in self.seen_seats}

    @property
    def visible_steps(self) -> list[StepRecord]:
        """The steps up to this moment of the animation, so the last may be cut short."""
        steps = list(self.timeline.steps[: self.step + 1])
        if self.keyframe:
            step = self.timeline.steps[self.step + 1]
            steps.append(step.model_copy(update={"events": step.events[: self.keyframe.events_shown]}))
        return steps

    def set_speed(self, speed: float) -> None:
        self.speed = Playback.default_speed = speed

    def seek(self, step: int) -> None:
        """Goes straight to a step, or to the nearest that there is."""
        self.stop()
        self.step = min(max(0, step), self.timeline.last)

    def animate(self, keyframes: list[Keyframe]) -> None:
        """Goes on to the next step by way of its keyframes."""
        self._queue = deque(keyframes)
        self._timer.start()
        self.next_keyframe()

    def next_keyframe(self) -> None:
        if not self._queue:
            self.seek(self.step + 1)
            self.finished.emit()
            return
        self.keyframe, self.progress = self._queue.popleft(), 0.0
        self._clock.start()
        self.keyframe_started.emit()
        self.ticked.emit()

    def skip(self) -> None:
        """Drops the animation, for as long as `is_skipping` is left set."""
        self.is_skipping = True
        self.stop()
        self.skipped.emit()

    def stop(self) -> None:
        self._timer.stop()
        self.keyframe = None

    def _tick(self) -> None:
        assert self.keyframe is not None
        self.progress += self._clock.restart() * self.speed / self.keyframe.milliseconds
        if self.progress >= 1 or not self.speed:
            self.next_keyframe()
        else:
            self.ticked.emit()
