"""Finding a change that makes the scenario fair, and making it."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from builder.app.shell.jobs import Job, JobBar
from builder.app.ui.painting import draw_rounded_rect
from builder.app.ui.theme import colours, styled
from builder.app.ui.widgets import button, clear, column, framed, label, row, scrolling
from builder.app.workspaces.designer.model import DesignerModel
from builder.art.palette import SEAT_COLOURS
from builder.engine.specs.components import Unplayable
from builder.lab.balancing import adjustments
from builder.lab.balancing.adjustments import BalanceResult
from builder.lab.balancing.fairness import seat_names
from builder.lab.simulation.scheduling import SimulationStopped
from builder.lab.workers import Workers


class WinShareBar(QWidget):
    """The wins as one bar in the seats' colours, with a notch where each would end in a fair game."""

    def __init__(self, verdict: BalanceResult) -> None:
        super().__init__()
        self._rates = [rate.value for rate in verdict.rates]
        self.setFixedHeight(14)

    def paintEvent(self, event: QPaintEvent) -> None:
        left, seats = 0.0, len(self._rates)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for seat, rate in enumerate(self._rates):
                width = self.width() * rate / (sum(self._rates) or 1)
                draw_rounded_rect(painter, QRectF(left, 3, max(2, width), 8), SEAT_COLOURS[seat], radius=3)
                left += width
            for seat in range(1, seats):
                painter.fillRect(QRectF(self.width() * seat / seats - 1, 0, 2, 14), QColor(colours().text))


class EvenOutDialog(QDialog):
    """A search for fair changes. It starts as it opens, and again after a change that is not enough."""

    def __init__(self, parent: QWidget, model: DesignerModel) -> None:
        super().__init__(parent)
        self.setWindowTitle("Even it out")
        self._model = model
        self.verdicts: list[BalanceResult] = []
        self._uses: list[QPushButton] = []
        self._cards, self._bar, self._advice = column(), JobBar(), label(wrap=True)
        self._bar.cancel_button.hide()
        about = (
            "Bots play the scenario, with random armies in its open seats, and try one change at a time. "
            f"Each result is from {adjustments.CHECK_GAMES:,} games, so may be out by a few in 100."
        )
        top = label("Even it out", "title"), label(about, "muted", wrap=True)
        foot = row((self._bar, 9), None, button("Close", self.reject))
        self.setLayout(column(*top, (scrolling(column(self._cards, None)), 1), self._advice, foot, margin=20))
        self.resize(720, 620)
        self._search()

    def _search(self) -> None:
        scenario, catalogue = self._model.document, self._model.catalogue

        def work(job: Job) -> None:
            with Workers() as workers:
                for verdict in adjustments.even_out(scenario, catalogue, workers, progress=job.report):
                    job.report(0, 0, verdict)

        self.verdicts, self._uses = [], []
        clear(self._cards)
        self._advice.setText("Each change that helps appears here as it is found.")
        self.job = Job(self, work, self._finished, self._failed)
        self.job.progressed.connect(self._add_verdict)
        self._bar.follow(self.job, "Playing")

    def _add_verdict(self, _done: int, _total: int, verdict: BalanceResult | None) -> None:
        """Cards are only added, so that none moves from under the pointer."""
        if verdict is None:
            return
        shares = zip(seat_names(verdict.scenario), verdict.rates, strict=True)
        wins = ", ".join(f"{name}\N{NO-BREAK SPACE}{rate.value:.1%}" for name, rate in shares)
        standing = "Fair" if verdict.is_fair else "Nearer" if self.verdicts else "Uneven"
        rates = label(f"{standing}: {wins}", "good" if verdict.is_fair else "warning-text", wrap=True)
        words = column(
            label(verdict.words, "heading", wrap=True),
            row((WinShareBar(verdict), 1), (rates, 1), spacing=12),
            spacing=2,
        )
        card = row((words, 1), margin=(12, 5), spacing=16)
        use = button("Use this", partial(self._use, verdict), role="primary" if verdict.is_fair else "")
        use.setAccessibleName(verdict.words)
        card.addWidget(use)
        self._cards.addWidget(framed(card))
        if not self.verdicts:
            # Its room is kept, so that the bars line up.
            card.addSpacing(use.sizeHint().width() + card.spacing())
            use.hide()
        elif verdict.is_fair and not any(each.is_fair for each in self.verdicts):
            use.setFocus()
        self.verdicts.append(verdict)
        self._uses.append(use)

    def _finished(self, _: None) -> None:
        if self.verdicts[0].is_fair:
            self._advice.setText("It needs no change.")
        elif not self.verdicts[1:]:
            self._advice.setText("No such change helps. Try moving the zones, or other victory conditions.")
        elif not any(verdict.is_fair for verdict in self.verdicts):
            self._advice.setText("No one change is enough. Use one, and the search goes on from there.")
            _verdict, nearest = min(
                zip(self.verdicts[1:], self._uses[1:], strict=True), key=lambda pair: pair[0].gap
            )
            styled(nearest, "primary").setFocus()
        else:
            self._advice.setText("Use the fair change that suits your story.")

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, Unplayable | SimulationStopped):
            raise error
        self._advice.setText(f"It cannot be played yet. {error}")

    def _use(self, verdict: BalanceResult) -> None:
        self.job.cancel()
        self._model.edit("evening out", verdict.scenario)
        self._model.announce(f"Changed: {verdict.words}. Edit > Undo takes it back.")
        if verdict.is_fair:
            self.accept()
        else:
            self._search()

    def done(self, result: int) -> None:
        self.job.cancel()
        super().done(result)
