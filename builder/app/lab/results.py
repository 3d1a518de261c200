"""An experiment's findings on screen. It is updated in place as the games come in."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QTabBar, QWidget

from builder.app.lab.chart_view import ChartView
from builder.app.lab.experiments import Experiment
from builder.app.pictures import Pictures
from builder.app.theme import styled
from builder.app.widgets import button, clear, column, framed, label, literal, row, scrolling
from builder.english.lengths import Unit
from builder.lab.findings import Findings, Section

# Buttons, each with its text and what it does.
Offers = Sequence[tuple[str, Callable[[], object]]]


def _set(widget: QLabel, text: str) -> None:
    widget.setText(text)
    widget.setVisible(bool(text))


def _selectable(role: str) -> QLabel:
    made = label("", role, wrap=True)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


class _Panel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        styled(self, "panel")
        self.title, self.lines, self.note = (
            label("", "heading", wrap=True),
            _selectable(""),
            _selectable("muted"),
        )
        self.chart, self.buttons = ChartView(), row()
        top = row((self.title, 1), self.buttons)
        self.setLayout(column(top, self.chart, self.lines, self.note, margin=(14, 10), spacing=6))

    def show_section(self, section: Section, pictures: Pictures, unit: Unit, offers: Offers) -> None:
        listed = section.chart == "list"
        self.title.setText(section.title)
        _set(self.lines, "\n".join(each.label for each in section.rows) if listed else "")
        _set(self.note, section.note)
        self.chart.setVisible(not listed)
        if not listed:
            self.chart.show_section(section, pictures, unit)
        clear(self.buttons)
        for text, run in offers:
            self.buttons.addWidget(button(text, run))


class Results(QWidget):
    def __init__(self, experiment: Experiment) -> None:
        super().__init__()
        self._shown: tuple[Findings, Pictures, Unit] | None = None
        self._offers: Mapping[str, Offers] = {}
        self._caveat = "as played by bots" if "play" in experiment.asks else "exact odds"
        self._pages: list[str] = []
        self._panels: list[_Panel] = []
        self.subject, self.headline = (
            label("", "caption", wrap=True),
            label(experiment.headline, "title", wrap=True),
        )
        self.verdict = _selectable("")
        self.problems, self.notices, self.basis = (
            _selectable("error-text"),
            _selectable("warning-text"),
            _selectable("muted"),
        )
        # Room for two lines, so that the charts hold still as the words change.
        self.verdict.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.pages = QTabBar()
        self.pages.setExpanding(False)
        self.pages.setAccessibleName("Pages of the results")
        self.pages.currentChanged.connect(self._turn)
        self._buttons, self._stack = row(), column(spacing=10)
        self._own_pages: dict[str, QWidget] = {}
        top = framed(
            column(
                self.subject,
                self.headline,
                self.verdict,
                self.problems,
                self.notices,
                margin=(14, 10),
                spacing=3,
            )
        )
        bar = row(self.pages, None, self._buttons)
        self.area = scrolling(column(top, bar, self._stack, self.basis, None, margin=(12, 10), spacing=8))
        self.area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(column(self.area))
        self.say(experiment.headline, experiment.invitation)

    def add_page(self, page: str, title: str, hint: str, widget: QWidget) -> None:
        """A panel that shows while there are no findings, and is then one of their pages."""
        parts = (label(title, "heading"), label(hint, "muted", wrap=True), widget)
        self._own_pages[page] = framed(column(*parts, margin=(14, 10), spacing=4))
        self._stack.addWidget(self._own_pages[page])

    def say(self, headline: str, detail: str, offers: Offers = ()) -> None:
        """Words in place of findings."""
        self._shown = None
        self.headline.setText(headline)
        _set(self.verdict, detail)
        for each in (self.subject, self.problems, self.notices, self.basis, self.pages, *self._panels):
            each.hide()
        for page in self._own_pages.values():
            page.show()
            # The next findings open at their first page.
            self._pages = []
        clear(self._buttons)
        for text, run in offers:
            self._buttons.addWidget(button(text, run, role="primary"))

    def show_findings(
        self, findings: Findings, pictures: Pictures, unit: Unit, offers: Mapping[str, Offers] | None = None
    ) -> None:
        """`offers` go by the title of the section that they belong to, or by "" for the whole."""
        self._shown, self._offers = (findings, pictures, unit), offers or {}
        self.headline.setText(findings.headline)
        _set(self.subject, f"{findings.title} · {self._caveat}".upper())
        _set(self.verdict, findings.verdict)
        _set(self.problems, "\n".join(findings.problems))
        _set(self.notices, "\n".join(findings.notices))
        _set(self.basis, " ".join(findings.basis))
        clear(self._buttons)
        for text, run in self._offers.get("", ()):
            self._buttons.addWidget(
                button(text, run, glyph="play", hint="Watch this very game on the battle table")
            )
        pages = [*dict.fromkeys(section.page for section in findings.sections), *self._own_pages]
        if pages != self._pages:
            current = (
                self._pages[self.pages.currentIndex()] if len(self._pages) > len(self._own_pages) else ""
            )
            self._pages = pages
            self.pages.blockSignals(True)
            while self.pages.count():
                self.pages.removeTab(0)
            for page in pages:
                self.pages.addTab(literal(page))
            self.pages.setCurrentIndex(pages.index(current) if current in pages else 0)
            self.pages.blockSignals(False)
        self.pages.setVisible(len(pages) > 1)
        self._turn()

    def show_progress(self, done: int, total: int) -> None:
        """After `show_findings`, so that they are not taken for the last word."""
        self.subject.setText(f"{self.subject.text()} · {done:,} OF {total:,} GAMES SO FAR")

    def _turn(self) -> None:
        if self._shown is None:
            return
        findings, pictures, unit = self._shown
        page = self._pages[self.pages.currentIndex()] if self._pages else ""
        sections = [section for section in findings.sections if section.page == page]
        for name, own in self._own_pages.items():
            own.setVisible(name == page)
        while len(self._panels) < len(sections):
            self._panels.append(_Panel())
            self._stack.addWidget(self._panels[-1])
        for panel, section in zip(self._panels, sections, strict=False):
            panel.show_section(section, pictures, unit, self._offers.get(section.title, ()))
        for place, panel in enumerate(self._panels):
            panel.setVisible(place < len(sections))
