"""The review of the battle on the table: working it out in the background, and what is chosen in it."""

from concurrent.futures import Future

from PySide6.QtCore import QObject, Signal

from builder.app.shell.jobs import Job
from builder.app.ui.widgets import delayed
from builder.battles.review.findings import Mistake, Review, Roll, TurningPoint, Unreviewable
from builder.battles.review.reviewer import ReviewWorkers, review_battle
from builder.battles.timeline import BattleTimeline

Moment = Mistake | TurningPoint | Roll

# How long after a battle's last decision its review starts by itself, in milliseconds.
START_DELAY = 500
_PROGRESS_STEPS = 100


def step_to_show(moment: Moment) -> int:
    """A mistake is shown as its player faced it, and anything else once it has happened."""
    return moment.step - 1 if isinstance(moment, Mistake) else moment.step


def outcome_of(review: Future[Review]) -> Review | str:
    """Waits for a review, or for the reason that there is none. Not for the UI thread."""
    error = review.exception()
    return review.result() if error is None else _failure(error)


def _failure(error: BaseException) -> str:
    return str(error) if isinstance(error, Unreviewable) else f"The review could not be worked out: {error}"


class GameReview(QObject):
    """The `review` of the record as it stands, which has only its graph while `is_running`.

    `failure` says why there is none. `is_open` is whether it is on show, and `chosen` is what is picked out.
    """

    changed = Signal()
    progressed = Signal(int)  # in per cent
    chosen_changed = Signal()

    def __init__(self, owner: QObject, timeline: BattleTimeline) -> None:
        super().__init__(owner)
        self.review: Review | None = None
        self.failure = ""
        self.can_retry = True
        self.is_open = False
        self.chosen: Moment | None = None
        self.pool: ReviewWorkers | None = None
        self._timeline = timeline
        self._job: Job | None = None
        self._outcome: Future[Review] | None = None
        self._starter = delayed(self, START_DELAY, self._start_by_itself)

    @property
    def is_running(self) -> bool:
        return self._job is not None

    def mistake_at(self, step: int) -> Mistake | None:
        """The mistake that was made with the table as it stood after a step."""
        mistakes = self.review.mistakes if self.review else ()
        return next((each for each in mistakes if step_to_show(each) == step), None)

    def choose(self, moment: Moment | None) -> None:
        if moment != self.chosen:
            self.chosen = moment
            self.chosen_changed.emit()

    def forget(self) -> None:
        """The record has changed. If that ended the battle, a new review starts shortly."""
        if self._outcome is not None:
            self.stop()
            self.review, self.failure, self.chosen, self._outcome = None, "", None, None
            self.changed.emit()
        if self._timeline.is_over:
            self._starter.start()

    def _start_by_itself(self) -> None:
        if self._timeline.is_over:
            self.start()

    def start(self) -> Future[Review]:
        """Starts the work, unless it is done or under way. Another thread may wait for what this returns."""
        if self._outcome is not None and not self.failure:
            return self._outcome
        outcome = self._outcome = Future()
        battle, self.failure = self._timeline.record, ""
        try:
            pool = self.pool = ReviewWorkers()
        except OSError as error:
            outcome.set_exception(error)
            self._on_failed(error)
            return outcome

        def work(job: Job) -> Review:
            def report(share: float, so_far: Review | None) -> None:
                job.report(round(share * _PROGRESS_STEPS), _PROGRESS_STEPS, so_far)

            try:
                outcome.set_result(review_battle(battle, pool, report))
            except Exception as error:
                outcome.set_exception(error)
            finally:
                pool.shutdown(cancel_futures=True)
            return outcome.result()

        self._job = Job(self, work, self._on_done, self._on_failed)
        self._job.progressed.connect(self._on_progress)
        self.progressed.emit(0)
        self.changed.emit()
        return outcome

    def cancel(self) -> None:
        if self.is_running:
            self.stop()
            self.failure, self.can_retry = "The review was stopped.", True
            self.changed.emit()

    def stop(self) -> None:
        """Ends the work and its processes."""
        self._starter.stop()
        job, self._job = self._job, None
        if job and self.pool:
            job.cancel()
            for process in self.pool.processes:
                process.kill()

    def _on_progress(self, done: int, _total: int, so_far: Review | None) -> None:
        self.progressed.emit(done)
        if so_far is not None and so_far is not self.review:
            self.review = so_far
            self.changed.emit()

    def _on_done(self, review: Review) -> None:
        self.review, self._job = review, None
        self.changed.emit()

    def _on_failed(self, error: Exception) -> None:
        self.can_retry = not isinstance(error, Unreviewable)
        self.failure = _failure(error)
        self._job = None
        self.changed.emit()
