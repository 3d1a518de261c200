"""The lab's tab: a form on the left, and each experiment's findings on the right."""

from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QStackedWidget, QTabBar

from builder.app.shell.document_chooser import DocumentChooser
from builder.app.shell.engine_status import slow_engine_notice
from builder.app.shell.jobs import JobBar
from builder.app.shell.workspace import Shell, Workspace
from builder.app.ui.dialogs import CANCEL, ask
from builder.app.ui.menus import Command, Menus, StandardMenu
from builder.app.ui.widgets import button, column, framed, label, row, scrolling, show_if_any
from builder.app.workspaces.lab.choices import LabChoices
from builder.app.workspaces.lab.experiment_kinds import EXPERIMENT_KINDS, IMPROVE
from builder.app.workspaces.lab.exporting import export_csv, preview_report
from builder.app.workspaces.lab.model import LabModel, LabRun
from builder.app.workspaces.lab.next_steps import next_steps
from builder.app.workspaces.lab.panels.choices_form import ChoicesForm
from builder.app.workspaces.lab.panels.lock_list import LockList
from builder.app.workspaces.lab.panels.results_page import ResultsPage
from builder.english.words import counted, join
from builder.model.army import Army
from builder.model.campaign import Campaign
from builder.model.scenario import Scenario

FORM_WIDTH = 330


class LabWorkspace(Workspace):
    """The lab's tab, which puts its model and panels together."""

    icon = "lab"
    manual_page = "lab"

    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self._engine_notice = ""
        choosers = DocumentChooser.of(window, Army), DocumentChooser.of(window, Scenario)
        choices = LabChoices(self.session, *choosers, self, DocumentChooser.of(window, Campaign))
        self.model = model = LabModel(choices, self)
        self.form, self.locks = ChoicesForm(choices), LockList(choices)
        steps_for = partial(next_steps, self, choices)
        self.pages = {kind: ResultsPage(model, kind, steps_for) for kind in EXPERIMENT_KINDS}
        # There is more room for the locks beside the form than in it.
        hint = "Tick the heroes, units and cards that must stay in the list."
        self.pages[IMPROVE].view.add_page("Locks", "Lock what you want to keep", hint, self.locks)
        self._tabs, self._stack = QTabBar(), QStackedWidget()
        self._tabs.setExpanding(False)
        self._tabs.setAccessibleName("Experiments")
        for kind, page in self.pages.items():
            self._tabs.addTab(kind.title)
            self._stack.addWidget(page)
        self._progress = JobBar()
        self._followed: LabRun | None = None
        self.run_button = self.first_focus = button("Run", self._start, role="primary", keys="F5")
        self.run_button.setMinimumHeight(34)
        self._duration = label("", "muted", wrap=True)
        csv_hint, pdf_hint = "Every figure, for a spreadsheet", "Preview, save or print"
        self._exports = (
            button("Export CSV", self._export_csv, glyph="export", hint=csv_hint, keys="Ctrl+E"),
            button("Report PDF", self._preview_report, glyph="print", hint=pdf_hint, keys="Ctrl+P"),
        )
        header = row(self._tabs, None, (self._progress, 3), *self._exports, margin=(12, 7), spacing=8)
        side = framed(column((scrolling(column(self.form)), 1), self._duration, self.run_button, margin=10))
        side.setFixedWidth(FORM_WIDTH)
        beside = column(side)
        beside.setContentsMargins(12, 10, 0, 6)
        self.body.addWidget(framed(header, "bar"))
        self.body.addLayout(row(beside, (self._stack, 1), spacing=0), 1)

        self._tabs.currentChanged.connect(lambda index: choices.set_kind(EXPERIMENT_KINDS[index]))
        choices.changed.connect(self._refresh)
        model.runs_changed.connect(self._refresh)
        self._refresh()

    @property
    def title(self) -> str:
        return "Lab"

    def _refresh(self) -> None:
        kind, playing = self.model.choices.kind, self.model.playing
        self._tabs.setCurrentIndex(EXPERIMENT_KINDS.index(kind))
        self._stack.setCurrentWidget(self.pages[kind])
        self.run_button.setText(kind.action)
        self.run_button.setAccessibleName(kind.action)
        show_if_any(self._duration, self.model.duration)
        if playing and playing.job and playing is not self._followed:
            self._followed = playing
            self._progress.follow(playing.job, playing.kind.title)
        for each in self._exports:
            each.setEnabled(self._has_findings())
        self.state_changed.emit()

    def on_activated(self) -> None:
        super().on_activated()
        self.model.choices.reload()
        # Once dismissed, it comes back only with news.
        if (notice := slow_engine_notice()) != self._engine_notice:
            self._engine_notice = notice
            self.notify("engine", notice)

    def settings_changed(self) -> None:
        self.model.choices.changed.emit()

    def catalogue_changed(self) -> None:
        if self.model.runs:
            self.notify("rules", "The packs or rules have changed. Earlier results are from the old ones.")

    def may_close(self) -> bool:
        running = [run for run in self.model.runs if not run.is_over and run.kind.plays_games]
        losses = []
        if running:
            titles = join(dict.fromkeys(f"“{run.kind.title}”" for run in running))
            losses.append(f"Closing it ends {titles}, with games still to play.")
        if unsaved := self.model.unsaved:
            results = counted(len(unsaved), "result")
            losses.append(
                f"Its {results} will be gone. Export CSV or Report PDF keeps the one that is shown."
            )
        if not losses:
            return True
        self.shell.bring_forward(self)
        return ask(self, "Close the lab?", " ".join(losses), "Close the lab", CANCEL) != CANCEL

    def closed(self) -> None:
        self.model.close()

    # Commands

    def _start(self) -> None:
        self.dismiss("rules")
        self.model.start()

    def _stoppable(self) -> LabRun | None:
        shown = self.model.shown
        return shown if shown and not shown.is_over else self.model.playing

    def _stop_title(self) -> str:
        return f"&Stop “{run.kind.title}”" if (run := self._stoppable()) else "&Stop"

    def _stop(self) -> None:
        if run := self._stoppable():
            self.model.stop(run)

    def _has_findings(self) -> bool:
        run = self.model.shown
        return bool(run and run.has_verdict and run.findings)

    def _export_csv(self) -> None:
        if (run := self.model.shown) and run.findings:
            run.is_exported |= export_csv(self, run.findings)

    def _preview_report(self) -> None:
        if (run := self.model.shown) and run.findings:
            preview_report(self, run.findings, run.result.catalogue)

    def menus(self) -> Menus:
        choices, print_keys = self.model.choices, QKeySequence.StandardKey.Print
        return {
            StandardMenu.FILE: [
                Command("&Export CSV…", self._export_csv, "Ctrl+E", "export", self._has_findings),
                Command("&Print or save PDF…", self._preview_report, print_keys, "print", self._has_findings),
            ],
            "&Lab": [
                Command(lambda: choices.kind.action, self._start, ("F5", "Ctrl+Return"), "play"),
                Command(self._stop_title, self._stop, "Esc", "close", lambda: bool(self._stoppable())),
                None,
                *(
                    Command(kind.title, partial(choices.set_kind, kind), f"Ctrl+{number}")
                    for number, kind in enumerate(EXPERIMENT_KINDS, 1)
                ),
            ],
        }
