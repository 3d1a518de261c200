"""Finding a change that makes the scenario fair, and making it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QFrame, QWidget

from builder.app.shell.jobs import Job, JobBar
from builder.app.ui.painting import draw_rounded_rect
from builder.app.ui.theme import colours, styled
from builder.app.ui.widgets import button, clear, column, label, row, scrolling, show_if_any
from builder.app.workspaces.designer.model import DesignerModel
from builder.art.palette import SEAT_COLOURS
from builder.engine.specs.components import Unplayable
from builder.lab.balancing.cures import BalanceResult, CureSearch
from builder.lab.intervals import Rate
from builder.lab.reports.cure_report import check_words, cure_advice, cure_headline, standing_words
from builder.lab.workers import Workers
from builder.model.scenario import Scenario


class WinShareBar(QWidget):
    """The wins as one bar in the seats' colours, with a notch where each would end in a fair game."""

    def __init__(self) -> None:
        super().__init__()
        self._rates: list[float] = []
        self.setFixedHeight(14)

    def show_rates(self, rates: Sequence[Rate]) -> None:
        self._rates = [rate.value for rate in rates]
        self.update()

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


def _is_proven(result: BalanceResult) -> bool:
    """Until strong bots have played a cure, it may be one for the wrong side."""
    return result.rates.is_fair and bool(result.rates.strong)


class _ResultCard(QFrame):
    """One version of the scenario, and how it played. Strong bots may yet change what it says."""

    def __init__(self, words: str, use: Callable[[], object]) -> None:
        super().__init__()
        styled(self, "panel")
        self._bar, self._standing, self._check = (
            WinShareBar(),
            label(wrap=True),
            label("", "muted", wrap=True),
        )
        self.use = button("Use this", use)
        self.use.setAccessibleName(words)
        # Its room is kept where it is hidden, so that the bars line up.
        policy = self.use.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.use.setSizePolicy(policy)
        figures = row((self._bar, 1), (self._standing, 1), spacing=12)
        text = column(label(words, "heading", wrap=True), figures, self._check, spacing=2)
        self.setLayout(row((text, 1), self.use, margin=(12, 5), spacing=16))

    def show_result(self, result: BalanceResult, as_it_is: BalanceResult) -> None:
        is_fair = result.rates.is_fair
        self._bar.show_rates(result.rates.deciding)
        styled(self._standing, "good" if is_fair else "warning-text").setText(
            standing_words(result, as_it_is)
        )
        self._check.setText(check_words(result))
        styled(self.use, "primary" if _is_proven(result) else "").setVisible(result is not as_it_is)


class EvenOutDialog(QDialog):
    """A search for fair changes. It starts as it opens, and again after a change that is not proven fair."""

    def __init__(
        self, parent: QWidget, model: DesignerModel, as_played: Callable[[Scenario], Scenario] | None = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Even it out")
        self._model, self._as_played = model, as_played
        self.verdicts: list[BalanceResult] = []
        self._shown: dict[str, _ResultCard] = {}
        self._cards, self._bar, self._advice = column(), JobBar(), label(wrap=True)
        self._headline = label("", "title", wrap=True)
        self._bar.cancel_button.hide()
        armies = (
            "the sides' usual armies, or else random ones" if as_played else "random armies in its open seats"
        )
        about = (
            f"Quick bots play it with {armies}, and try one change at a time. "
            "Strong bots then check each result, which takes a few minutes."
        )
        self._changed = label(role="good", wrap=True)
        self._changed.hide()
        top = self._headline, label(about, "muted", wrap=True), self._changed
        foot = row((self._bar, 9), None, button("Close", self.reject))
        self.setLayout(column(*top, (scrolling(column(self._cards, None)), 1), self._advice, foot, margin=20))
        self.resize(720, 620)
        self._search()

    def _search(self) -> None:
        scenario, catalogue = self._model.document, self._model.catalogue

        def work(job: Job) -> CureSearch:
            with Workers() as workers:
                search = CureSearch(scenario, catalogue, as_played=self._as_played)
                return search.run(
                    workers, lambda: job.report(search.done, search.total, (search.stage, search.results))
                )

        self._show_results([])
        self._advice.setText("Each change that helps appears here as it is found.")
        self.job = Job(self, work, self._finished, self._failed)
        self.job.progressed.connect(self._on_progress)
        self._bar.follow(self.job, "Playing")

    def _on_progress(self, _done: int, _total: int, news: tuple[str, list[BalanceResult]]) -> None:
        stage, results = news
        self._advice.setText(f"{stage}…")
        if results != self.verdicts:
            self._show_results(results)

    def _show_results(self, results: list[BalanceResult]) -> None:
        """Cards keep their places, so that none moves from under the pointer, unless cures are withdrawn."""
        if not self._shown.keys() <= {result.words for result in results}:
            clear(self._cards)
            self._shown = {}
        had_a_cure = any(map(_is_proven, self.verdicts[1:]))
        self.verdicts = results
        self._headline.setText(cure_headline(results) if results else "Even it out")
        for result in results:
            if result.words not in self._shown:
                self._shown[result.words] = _ResultCard(result.words, partial(self._use, result.words))
                self._cards.addWidget(self._shown[result.words])
            self._shown[result.words].show_result(result, results[0])
        if not had_a_cure and (cure := next(filter(_is_proven, results[1:]), None)):
            self._shown[cure.words].use.setFocus()

    def _finished(self, search: CureSearch) -> None:
        self._show_results(search.results)
        self._advice.setText(search.stopped or cure_advice(search.results))
        if best := search.best:
            for card in self._shown.values():
                styled(card.use, "")
            styled(self._shown[best.words].use, "primary").setFocus()

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, Unplayable):
            raise error
        self._advice.setText(f"It cannot be played yet. {error}")

    def _use(self, words: str) -> None:
        result = next(each for each in self.verdicts if each.words == words)
        self.job.cancel()
        self._model.edit("evening out", result.scenario)
        self._model.announce(f"Changed: {words}. Edit > Undo takes it back.")
        if _is_proven(result):
            self.accept()
        else:
            show_if_any(
                self._changed, f"Changed: {words}. You can close this, or wait for the bots to check it."
            )
            self._search()

    def done(self, result: int) -> None:
        self.job.cancel()
        super().done(result)
