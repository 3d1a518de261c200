"""The lab's tab: a form on the left, and each experiment's findings on the right."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QStackedWidget, QTabBar
from shiboken6 import isValid

from builder.app.shell.jobs import Job, JobBar
from builder.app.shell.print_preview.dialog import Values, show_preview
from builder.app.shell.workspace import Shell, Workspace
from builder.app.ui import dialogs
from builder.app.ui.menus import Command, Menus, StandardMenu
from builder.app.ui.widgets import button, column, delayed, framed, row, scrolling
from builder.app.workspaces.lab.applying import go_to
from builder.app.workspaces.lab.document_sources import Offer
from builder.app.workspaces.lab.experiments import EXPERIMENTS, IMPROVE, ODDS, Experiment, Run
from builder.app.workspaces.lab.form import Form
from builder.app.workspaces.lab.next_steps import extras, next_steps
from builder.app.workspaces.lab.results import Extras, Results, Step
from builder.engine.specs.components import Unplayable
from builder.formats.atomic import write_atomically
from builder.lab.optimiser.search import IllegalList
from builder.lab.reports.findings import Findings, to_csv
from builder.model.army import Army
from builder.model.scenario import Scenario
from builder.printing.options import PrintOptions

FORM_WIDTH = 330


class LabWorkspace(Workspace):
    """One experiment runs at a time, since it takes every core. Each keeps its last findings."""

    icon = "lab"
    manual_page = "lab"

    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self.runs: dict[Experiment, Run] = {}
        self.job: Job | None = None
        self._latest: Experiment | None = None
        self.results = {experiment: Results(experiment) for experiment in EXPERIMENTS}
        self._tabs, self._stack = QTabBar(), QStackedWidget()
        self._tabs.setExpanding(False)
        self._tabs.setAccessibleName("Experiments")
        for experiment, results in self.results.items():
            self._tabs.addTab(experiment.title)
            self._stack.addWidget(results)
        self.form, self.progress = Form(window), JobBar()
        hint = "Tick the heroes, units and cards that must stay in the list."
        self.results[IMPROVE].add_page("Locks", "Lock what you want to keep", hint, self.form.locks)
        for box in (self.form.army, self.form.enemy):
            box.currentIndexChanged.connect(self._follow_odds)
        self.run_button = button("Run", self.start, role="primary", keys="F5")
        self.run_button.setMinimumHeight(34)
        self._exports = (
            button(
                "Export CSV",
                self.export_csv,
                glyph="export",
                hint="Every figure, for a spreadsheet",
                keys="Ctrl+E",
            ),
            button(
                "Report PDF", self.print_preview, glyph="print", hint="Preview, save or print", keys="Ctrl+P"
            ),
        )
        header = row(self._tabs, None, (self.progress, 3), *self._exports, margin=(12, 7), spacing=8)
        form = scrolling(column(self.form))
        side = framed(column((form, 1), self.run_button, margin=10))
        side.setFixedWidth(FORM_WIDTH)
        beside = column(side)
        beside.setContentsMargins(12, 10, 0, 6)
        self.body.addWidget(framed(header, "bar"))
        self.body.addLayout(row(beside, (self._stack, 1), spacing=0), 1)
        self.first_focus = self.run_button
        # The form passes through states that make no sense while it refills its lists.
        self._form_settled = delayed(self, 0, self._mark_stale)
        self.form.changed.connect(self._form_settled.start)
        self._tabs.currentChanged.connect(self._turned)
        self._turned()

    @property
    def title(self) -> str:
        return "Lab"

    @property
    def experiment(self) -> Experiment:
        return EXPERIMENTS[self._tabs.currentIndex()]

    @property
    def running(self) -> bool:
        return self.job is not None and self.job.running

    @property
    def findings(self) -> Findings | None:
        run = self.runs.get(self.experiment)
        return run.findings if run else None

    def turn_to(self, experiment: Experiment) -> None:
        self._tabs.setCurrentIndex(EXPERIMENTS.index(experiment))

    def _turned(self) -> None:
        self.form.turn_to(self.experiment)
        self._stack.setCurrentWidget(self.results[self.experiment])
        self.run_button.setText(self.experiment.action)
        self.run_button.setAccessibleName(self.experiment.action)
        self._follow_odds()
        self._mark_stale()
        self._sync()

    def _mark_stale(self) -> None:
        run = self.runs.get(self.experiment)
        if run and run.findings:
            self.results[run.experiment].stale.setVisible(
                run.order.differs(self.form.order(), run.experiment)
            )

    def _follow_odds(self) -> None:
        """They take a moment, so need no asking for, unless that would stop other work."""
        if self.experiment is ODDS and (not self.running or self._latest is ODDS):
            self.start()

    def _sync(self) -> None:
        for each in self._exports:
            each.setEnabled(self.findings is not None)
        self.state_changed.emit()

    def came_forward(self) -> None:
        super().came_forward()
        self.form.restock()
        self._mark_stale()

    def catalogue_changed(self) -> None:
        if self.runs:
            self.notify("rules", "The packs or rules have changed. Earlier results are from the old ones.")

    def closed(self) -> None:
        self.stop()

    def stop(self) -> None:
        if self.job:
            self.job.cancel()

    # Running

    def start(self) -> None:
        """Any run that is under way stops, and keeps its results so far."""
        self.stop()
        self.form.restock()
        self.dismiss("rules")
        run, source = Run(self.experiment, self.form.order()), self.form.chosen
        self.runs[run.experiment], self._latest = run, run.experiment
        self.results[run.experiment].say("Setting up…", "")
        self.job = job = Job(self, run.carry_out, None, partial(self._refused, run, source))
        job.progressed.connect(partial(self._progressed, run))
        job.ended.connect(partial(self._ended, run, source, self.form.chosen_scenario))
        self.progress.follow(job, run.experiment.title)
        self._sync()

    def _progressed(self, run: Run, done: int, total: int, news: object) -> None:
        if isinstance(news, Findings):
            self._show(run, news, {}, ())
            self.results[run.experiment].show_progress(done, total)

    def _ended(self, run: Run, source: Offer[Army], scenario: Offer[Scenario]) -> None:
        if not isValid(self) or self.runs[run.experiment] is not run:
            return
        if run.findings:
            self._show(run, run.findings, extras(self, run, source), next_steps(self, run, scenario))
            self._mark_stale()
        else:
            self.results[run.experiment].say(run.experiment.headline, run.experiment.invitation)
        self._sync()

    def _refused(self, run: Run, source: Offer[Army], error: Exception) -> None:
        if not isinstance(error, Unplayable | IllegalList | OSError):
            raise error
        if isinstance(error, IllegalList):
            mend = Step("Go to the army", partial(go_to, self, source), is_main=True)
            self.results[run.experiment].say("Mend this list first", str(error), [mend])
        else:
            self.results[run.experiment].say("This cannot be played yet", str(error))

    def _show(self, run: Run, findings: Findings, beside: dict[str, Extras], steps: Sequence[Step]) -> None:
        pictures, unit = self.session.pictures_for(run.catalogue), self.session.settings.unit
        self.results[run.experiment].show_findings(findings, pictures, unit, beside, steps)

    # Exporting

    def export_csv(self) -> None:
        findings = self.findings
        if findings is None:
            return
        path = dialogs.choose_save_path(self, "Export", findings.title, {".csv": "CSV"})
        if path and dialogs.written(self, path, lambda: write_atomically(path, to_csv(findings))):
            self.say(f"Exported {path}")

    def print_preview(self) -> None:
        if findings := self.findings:
            catalogue = self.runs[self.experiment].catalogue

            def html(values: Values) -> str:
                from builder.printing.lab_report import findings_html

                return findings_html(findings, catalogue, PrintOptions(**values))

            show_preview(self, "Lab report", html, stem=lambda _: findings.title)

    def menus(self) -> Menus:
        def has_findings() -> bool:
            return self.findings is not None

        return {
            StandardMenu.FILE: [
                Command("&Export CSV…", self.export_csv, "Ctrl+E", "export", has_findings),
                Command(
                    "&Print or save PDF…",
                    self.print_preview,
                    QKeySequence.StandardKey.Print,
                    "print",
                    has_findings,
                ),
            ],
            "&Lab": [
                Command(lambda: self.experiment.action, self.start, ("F5", "Ctrl+Return"), "play"),
                Command("&Stop", self.stop, "Esc", "close", lambda: self.running),
                None,
                *(
                    Command(each.title, partial(self.turn_to, each), f"Ctrl+{n}")
                    for n, each in enumerate(EXPERIMENTS, 1)
                ),
            ],
        }
