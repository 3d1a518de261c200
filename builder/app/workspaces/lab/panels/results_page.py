"""One kind of experiment's page: the run that is shown, and the way to its other runs."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from builder.app.ui.widgets import column, combo, fill, label, row
from builder.app.workspaces.lab.experiment_kinds import ExperimentKind
from builder.app.workspaces.lab.model import LabModel, LabRun
from builder.app.workspaces.lab.panels.findings_view import FindingsView, NextStep, NextSteps
from builder.lab.optimiser.search import IllegalList


def _describe(run: LabRun) -> str:
    subject = run.scenario if "seated" in run.kind.form_parts else run.army
    words = run.findings.headline if run.has_verdict and run.findings else subject.document.name
    state = {
        "waiting": " (waiting)",
        "running": " (under way)",
        "checking": " (strong bots are checking)",
        "stopped": " (stopped early)",
        "finished": "",
    }
    return f"{run.started:%H:%M}  {words}{state[run.state]}"


class ResultsPage(QWidget):
    """The results of one kind of experiment. `steps_for` gives the buttons for a run that has a verdict."""

    def __init__(
        self,
        model: LabModel,
        kind: ExperimentKind,
        steps_for: Callable[[LabRun], NextSteps] = lambda run: NextSteps(),
    ) -> None:
        super().__init__()
        self._model, self._kind, self._steps_for = model, kind, steps_for
        self._drawn: object = None
        self._steps: tuple[object, NextSteps] = None, NextSteps()
        self.view = FindingsView(kind)
        self.history = combo("Results shown")
        self.history.setSizeAdjustPolicy(self.history.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.history.currentIndexChanged.connect(lambda index: model.show(model.runs_of(kind)[index]))
        self._history_bar = QWidget()
        bar = row(label("Showing", "muted"), (self.history, 1))
        bar.setContentsMargins(12, 10, 12, 0)
        self._history_bar.setLayout(bar)
        self.setLayout(column(self._history_bar, (self.view, 1), spacing=0))
        model.runs_changed.connect(self._refresh)
        model.progressed.connect(self._show_run)
        model.choices.changed.connect(self._mark_out_of_date)
        self._refresh()

    def _refresh(self) -> None:
        runs, shown = self._model.runs_of(self._kind), self._model.shown_for(self._kind)
        lines = [(_describe(run), index) for index, run in enumerate(runs)]
        fill(self.history, lines, runs.index(shown) if shown else None)
        self._history_bar.setVisible(len(runs) > 1)
        self._show_run()

    def _show_run(self) -> None:
        run = self._model.shown_for(self._kind)
        waits_for = self._model.playing if run and run.state == "waiting" else None
        # Redrawing would replace the buttons, perhaps under the pointer.
        drawn = run and (run, run.state, run.progress, waits_for)
        if drawn == self._drawn:
            return
        self._drawn = drawn
        if run and waits_for:
            self._show_waiting(run, waits_for)
        elif run and run.refusal:
            headline = (
                "Mend this list first"
                if isinstance(run.refusal, IllegalList)
                else "This cannot be played yet"
            )
            self.view.show_message(headline, str(run.refusal), self._steps_for(run).main)
        elif run and run.findings:
            if self._steps[0] != (run, run.state):
                self._steps = (run, run.state), self._steps_for(run) if run.has_verdict else NextSteps()
            session, steps = self._model.session, self._steps[1]
            pictures = session.pictures_for(run.result.catalogue)
            self.view.show_findings(run.findings, pictures, session.settings.unit, steps)
            if not run.is_over:
                games = "games of strong bots" if run.state == "checking" else "games"
                progress = [f"{run.progress[0]:,} of {run.progress[1]:,} {games} so far", run.time_left]
                self.view.show_progress(", ".join(filter(None, progress)))
            self._mark_out_of_date()
        elif run and not run.is_over:
            self.view.show_message("Setting up…", "")
        else:
            self.view.show_message(self._kind.headline, self._kind.invitation)

    def _show_waiting(self, run: LabRun, playing: LabRun) -> None:
        other = (
            f"The earlier “{playing.kind.title}”" if playing.kind is run.kind else f"“{playing.kind.title}”"
        )
        hint = "The one that is stopped keeps its results so far"
        self.view.show_message(
            "Waiting for its turn",
            f"{other} is still playing its games. This starts by itself afterwards.",
            [
                NextStep("Stop that and start this", partial(self._model.start_now, run), "play", hint),
                NextStep("Do not run this", partial(self._model.stop, run)),
            ],
        )

    def _mark_out_of_date(self) -> None:
        run = self._model.shown_for(self._kind)
        self.view.stale.setVisible(
            bool(run and run.has_verdict and run.findings and self._model.is_out_of_date(run))
        )
