"""The lab's model: the choices, and the runs that are waiting, under way or over. It knows no widget."""

from datetime import datetime
from functools import partial
from time import monotonic
from typing import Literal

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from builder.app.shell.jobs import Cancelled, Job
from builder.app.workspaces.lab.choices import LabChoices
from builder.app.workspaces.lab.experiment_kinds import ExperimentKind
from builder.engine.specs.components import Unplayable
from builder.lab.balancing.check import FairnessCheck
from builder.lab.durations import DurationEstimates, time_left
from builder.lab.experiments import ExperimentRun, OddsExperiment
from builder.lab.optimiser.search import IllegalList
from builder.lab.reports.findings import Findings

# Of each kind of experiment.
MAX_KEPT_RESULTS = 8


class LabRun:
    """An experiment that the player has started, with where its army and scenario came from."""

    def __init__(self, choices: LabChoices) -> None:
        self.kind, self.army, self.scenario = choices.kind, choices.army, choices.scenario
        self.opponent_keys, self.ranked = choices.values.opponents, choices.ranked
        self.result = ExperimentRun(choices.experiment(), choices.session.catalogue)
        self.started = datetime.now()
        self.state: Literal["waiting", "running", "checking", "stopped", "finished"] = "waiting"
        self.job: Job | None = None
        # The latest findings that the UI thread was given, and of how many games out of how many.
        self.findings: Findings | None = None
        self.progress = (0, 0)
        # Why it could not be played.
        self.refusal: Exception | None = None
        self.is_exported = False
        # When the games that `progress` counts began.
        self.games_began = monotonic()

    @property
    def is_over(self) -> bool:
        return self.state in ("stopped", "finished")

    @property
    def has_verdict(self) -> bool:
        """Whether its main games are over, though strong bots may be checking them."""
        return self.is_over or self.state == "checking"

    @property
    def time_left(self) -> str:
        return time_left(*self.progress, monotonic() - self.games_began)

    def work(self, job: Job) -> None:
        """What its job's thread does."""

        def report(done: int, total: int, findings: Findings | None) -> None:
            if job.cancelled:
                raise Cancelled
            if findings:
                work = self.result.work
                job.report(done, total, (findings, isinstance(work, FairnessCheck) and work.is_checking))

        try:
            self.result.run(report)
        except (Unplayable, IllegalList, OSError) as error:
            self.refusal = error


class LabModel(QObject):
    """The lab's runs. One that plays games takes every core, so the next waits its turn.

    Nothing waits for strong bots that are checking a verdict. Only the player stops a run,
    and a new run leaves the earlier results to go back to.
    """

    # A run was added, shown, started or ended.
    runs_changed = Signal()
    # With the run, whose findings have grown.
    progressed = Signal(object)

    def __init__(self, choices: LabChoices, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.choices, self.session = choices, choices.session
        self.runs: list[LabRun] = []
        self.durations = DurationEstimates()
        self._shown: dict[ExperimentKind, LabRun] = {}
        choices.changed.connect(self._follow_choices)

    @property
    def playing(self) -> LabRun | None:
        """The run that has the cores."""
        return next((run for run in self.runs if run.state == "running" and run.kind.plays_games), None)

    @property
    def is_busy(self) -> bool:
        return not all(run.is_over for run in self.runs)

    @property
    def unsaved(self) -> list[LabRun]:
        """The results of games that would be lost if the lab closed."""
        finished = (run for run in self.runs if run.is_over and run.kind.plays_games and run.findings)
        return [run for run in finished if not run.is_exported]

    @property
    def duration(self) -> str:
        """How long the chosen experiment would take, in words."""
        experiment = self.choices.experiment()
        return "" if isinstance(experiment, OddsExperiment) else self.durations.in_words(experiment)

    @property
    def shown(self) -> LabRun | None:
        """The run on the page that is in front."""
        return self.shown_for(self.choices.kind)

    def shown_for(self, kind: ExperimentKind) -> LabRun | None:
        return self._shown.get(kind)

    def runs_of(self, kind: ExperimentKind) -> list[LabRun]:
        return [run for run in self.runs if run.kind is kind]

    def show(self, run: LabRun) -> None:
        self._shown[run.kind] = run
        self.runs_changed.emit()

    def is_out_of_date(self, run: LabRun) -> bool:
        """Whether the choices, for the kind of experiment in front, are no longer those of this run."""
        return run.kind is self.choices.kind and run.result.experiment != self.choices.experiment()

    def _is_current(self, run: LabRun) -> bool:
        same_data = run.result.library is self.session.catalogue
        return same_data and run.kind is self.choices.kind and not self.is_out_of_date(run)

    def start(self) -> None:
        """Runs the chosen experiment, now or in its turn. If just that is under way already, shows it."""
        self.choices.reload()
        same = (run for run in self.runs if not run.is_over and self._is_current(run))
        if run := next((run for run in same if not (run.job and run.job.cancelled)), None):
            self.show(run)
        else:
            self._add(LabRun(self.choices))

    def stop(self, run: LabRun) -> None:
        """Stops a run, which keeps its results so far, or takes it out of the queue."""
        if run.job:
            run.job.cancel()
        else:
            self._forget(run)
            self.runs_changed.emit()

    def start_now(self, run: LabRun) -> None:
        """Stops the run that has the cores, and gives them to this waiting one."""
        first = next(each for each in self.runs if each.state == "waiting")
        if first is not run:
            self.runs.remove(run)
            self.runs.insert(self.runs.index(first), run)
        if playing := self.playing:
            self.stop(playing)

    def close(self) -> None:
        for run in list(self.runs):
            self._forget(run)

    def _follow_choices(self) -> None:
        """An experiment that plays no games needs no asking for."""
        if not self.choices.kind.plays_games and not (self.shown and self._is_current(self.shown)):
            self._add(LabRun(self.choices))

    def _add(self, run: LabRun) -> None:
        earlier = self.runs_of(run.kind)
        if run.kind.plays_games:
            results = [each for each in earlier if each.is_over and each.findings]
            kept = results[1 - MAX_KEPT_RESULTS :]
            earlier = [each for each in earlier if each.is_over and each not in kept]
        for each in earlier:
            self._forget(each)
        self.runs.append(run)
        self._shown[run.kind] = run
        self._start_waiting()

    def _forget(self, run: LabRun) -> None:
        if run.job:
            run.job.cancel()
        self.runs.remove(run)
        if self._shown.get(run.kind) is run:
            del self._shown[run.kind]
            if others := self.runs_of(run.kind):
                self._shown[run.kind] = others[-1]

    def _start_waiting(self) -> None:
        for run in self.runs:
            if run.state == "waiting" and not (run.kind.plays_games and self.playing):
                run.state, run.job = "running", Job(self, run.work)
                run.games_began = monotonic()
                run.job.progressed.connect(partial(self._on_progress, run))
                run.job.ended.connect(partial(self._on_ended, run, run.job))
        self.runs_changed.emit()

    def _on_progress(self, run: LabRun, done: int, total: int, news: tuple[Findings, bool]) -> None:
        (run.findings, is_checking), run.progress = news, (done, total)
        if is_checking and run.state == "running":
            run.state, run.games_began = "checking", monotonic()
            self._start_waiting()
        self.progressed.emit(run)

    def _on_ended(self, run: LabRun, job: Job) -> None:
        work = run.result.work
        was_cut_short = bool(work.stopped) if work else job.cancelled
        run.state, run.findings = "stopped" if was_cut_short else "finished", run.result.findings
        if isValid(self):
            if work and not isinstance(experiment := run.result.experiment, OddsExperiment):
                self.durations.learn(experiment, work)
            if results := run.result.list_results():
                self.session.lab_results.add(results)
                self.session.lab_results_changed.emit()
            self._start_waiting()
