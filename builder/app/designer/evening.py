"""Finding a change that makes the scenario fair, and making it."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialog

from builder.app.dialogs import disposing
from builder.app.jobs import Job, JobBar
from builder.app.widgets import button, clear, column, framed, label, row, scrolling
from builder.engine.specs import Unplayable
from builder.lab import evening
from builder.lab.evening import Verdict
from builder.lab.fairness import seat_names
from builder.lab.simulation import Stopped
from builder.lab.workers import Workers

if TYPE_CHECKING:
    from builder.app.designer.workspace import ScenarioWorkspace


class EvenOut(QDialog):
    """Starts to search as it opens, and again after a change that leaves the scenario uneven."""

    def __init__(self, workspace: "ScenarioWorkspace") -> None:
        super().__init__(workspace)
        self.setWindowTitle("Even it out")
        self._workspace = workspace
        self.verdicts: list[Verdict] = []
        self._cards, self._bar, self._advice = column(), JobBar(), label(wrap=True)
        about = (
            "Bots play the scenario, with random armies in its open seats, and try one change at a time. "
            f"Each result is from {evening.CHECK_GAMES:,} games, so may be out by a few in 100."
        )
        top = label("Even it out", "title"), label(about, "muted", wrap=True)
        foot = row((self._bar, 9), None, button("Close", self.reject))
        self.setLayout(column(*top, (scrolling(column(self._cards, None)), 1), self._advice, foot, margin=18))
        self.resize(640, 600)
        self._search()

    def _search(self) -> None:
        scenario, catalogue = self._workspace.document, self._workspace.catalogue

        def work(job: Job) -> None:
            with Workers() as workers:
                for verdict in evening.even_out(scenario, catalogue, workers, progress=job.report):
                    job.report(0, 0, verdict)

        self.verdicts = []
        clear(self._cards)
        self._advice.clear()
        self.job = Job(self, work, self._finished, self._failed)
        self.job.progressed.connect(self._found)
        self._bar.follow(self.job, "Playing")

    def _found(self, _done: int, _total: int, verdict: Verdict | None) -> None:
        """Cards are only added, so that none moves from under the pointer."""
        if verdict is None:
            return
        shares = zip(seat_names(verdict.scenario), verdict.rates, strict=True)
        wins = ", ".join(f"{name} {rate.value:.0%}" for name, rate in shares)
        standing = "Fair" if verdict.is_fair else "Nearer" if self.verdicts else "Uneven"
        words = column(
            label(verdict.words, "heading", wrap=True),
            label(f"{standing}: {wins}", "good" if verdict.is_fair else "warning-text", wrap=True),
            spacing=2,
        )
        card = row((words, 1), margin=(12, 7))
        if self.verdicts:
            use = button("Use this", partial(self._use, verdict), role="primary" * verdict.is_fair)
            use.setAccessibleName(verdict.words)
            card.addWidget(use)
        self.verdicts.append(verdict)
        self._cards.addWidget(framed(card))

    def _finished(self, _: None) -> None:
        if self.verdicts[0].is_fair:
            self._advice.setText("It needs no change.")
        elif not self.verdicts[1:]:
            self._advice.setText("No such change helps. Try moving the zones, or other victory conditions.")
        elif not any(verdict.is_fair for verdict in self.verdicts):
            self._advice.setText("No one change is enough. Use one, and the search goes on from there.")

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, Unplayable | Stopped):
            raise error
        self._advice.setText(f"It cannot be played yet. {error}")

    def _use(self, verdict: Verdict) -> None:
        self.job.cancel()
        self._workspace.edit("evening out", verdict.scenario)
        self._workspace.say(f"{verdict.words}.")
        if verdict.is_fair:
            self.accept()
        else:
            self._search()


def even_out(workspace: "ScenarioWorkspace") -> None:
    with disposing(EvenOut(workspace)) as dialog:
        dialog.exec()
        dialog.job.cancel()
