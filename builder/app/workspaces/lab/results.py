"""An experiment's findings on screen. It is updated in place as the games come in."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QTabBar, QWidget

from builder.app.ui.pictures import Pictures
from builder.app.ui.theme import styled
from builder.app.ui.widgets import button, clear, column, framed, label, literal, row, scrolling, show_if_any
from builder.app.workspaces.lab.chart_view import ChartView
from builder.app.workspaces.lab.experiments import Experiment
from builder.english.lengths import Unit
from builder.lab.reports.findings import Findings, Section


class Step(NamedTuple):
    """A button: something to do about the findings."""

    text: str
    run: Callable[[], object]
    glyph: str = ""
    hint: str = ""
    is_main: bool = False


class Extras(NamedTuple):
    """What goes with a section. `picture` makes a widget to go above its lines."""

    steps: Sequence[Step] = ()
    picture: Callable[[], QWidget] | None = None


def _offer(where: QHBoxLayout, steps: Sequence[Step]) -> None:
    clear(where)
    for step in steps:
        where.addWidget(
            button(step.text, step.run, glyph=step.glyph, hint=step.hint, role="primary" * step.is_main)
        )


def _selectable(role: str) -> QLabel:
    made = label("", role, wrap=True)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


def _pages_of(findings: Findings) -> list[str]:
    """Each section's page. One figure is not worth a page, so the next page's sections follow it."""
    pages = [section.page for section in findings.sections]
    if pages[1:] and pages.count(pages[0]) == len(findings.sections[0].rows) == 1:
        return [pages[0] if page == pages[1] else page for page in pages]
    return pages


class _Panel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        styled(self, "panel")
        self.title, self.lines, self.note = (
            label("", "heading", wrap=True),
            _selectable(""),
            _selectable("muted"),
        )
        self.chart, self.buttons, self._picture = ChartView(), row(), row()
        top = row((self.title, 1), self.buttons)
        self.setLayout(
            column(top, self.chart, self._picture, self.lines, self.note, margin=(14, 10), spacing=6)
        )

    def show_section(self, section: Section, pictures: Pictures, unit: Unit, extras: Extras) -> None:
        listed = section.chart == "list"
        self.title.setText(section.title)
        show_if_any(self.lines, "\n".join(each.label for each in section.rows) if listed else "")
        show_if_any(self.note, section.note)
        self.chart.setVisible(not listed)
        if not listed:
            self.chart.show_section(section, pictures, unit)
        _offer(self.buttons, extras.steps)
        clear(self._picture)
        if extras.picture:
            self._picture.addWidget(extras.picture())


class Results(QWidget):
    def __init__(self, experiment: Experiment) -> None:
        super().__init__()
        self._shown: tuple[Findings, Pictures, Unit] | None = None
        self._extras: Mapping[str, Extras] = {}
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
        self._buttons, self._next, self._stack = row(), row(), column(spacing=10)
        self.stale = label(
            f"The choices have changed since. Press “{experiment.action}” for new results.",
            "warning",
            wrap=True,
        )
        self._own_pages: dict[str, QWidget] = {}
        top = framed(
            column(
                self.subject,
                row((self.headline, 1), self._next),
                self.verdict,
                self.stale,
                self.problems,
                self.notices,
                margin=(14, 10),
                spacing=3,
            )
        )
        bar = row(self.pages, None, self._buttons)
        self.area = scrolling(column(top, bar, self._stack, self.basis, None, margin=(12, 10), spacing=8))
        styled(self.area, "pages").setAccessibleName("Results")
        self.area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(column(self.area))
        self.say(experiment.headline, experiment.invitation)

    def add_page(self, page: str, title: str, hint: str, widget: QWidget) -> None:
        """A panel that shows while there are no findings, and is then one of their pages."""
        parts = (label(title, "heading"), label(hint, "muted", wrap=True), widget)
        self._own_pages[page] = framed(column(*parts, margin=(14, 10), spacing=4))
        self._stack.addWidget(self._own_pages[page])

    def say(self, headline: str, detail: str, steps: Sequence[Step] = ()) -> None:
        """Words in place of findings."""
        self._shown = None
        self.headline.setText(headline)
        show_if_any(self.verdict, detail)
        for each in (
            self.subject,
            self.stale,
            self.problems,
            self.notices,
            self.basis,
            self.pages,
            *self._panels,
        ):
            each.hide()
        for page in self._own_pages.values():
            page.show()
            # The next findings open at their first page.
            self._pages = []
        clear(self._buttons)
        _offer(self._next, steps)

    def show_findings(
        self,
        findings: Findings,
        pictures: Pictures,
        unit: Unit,
        extras: Mapping[str, Extras],
        steps: Sequence[Step],
    ) -> None:
        """`extras` go by the title of their section, or by "" beside the pages. `steps` go at the top."""
        self._shown, self._extras = (findings, pictures, unit), extras
        self.headline.setText(findings.headline)
        show_if_any(self.subject, f"{findings.title} · {self._caveat}".upper())
        show_if_any(self.verdict, findings.verdict)
        show_if_any(self.problems, "\n".join(findings.problems))
        show_if_any(self.notices, "\n".join(findings.notices))
        show_if_any(self.basis, " ".join(findings.basis))
        _offer(self._next, steps)
        _offer(self._buttons, extras.get("", Extras()).steps)
        pages = [*dict.fromkeys(_pages_of(findings)), *self._own_pages]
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
        sections = [
            each for each, its in zip(findings.sections, _pages_of(findings), strict=True) if its == page
        ]
        for name, own in self._own_pages.items():
            own.setVisible(name == page)
        while len(self._panels) < len(sections):
            self._panels.append(_Panel())
            self._stack.addWidget(self._panels[-1])
        for panel, section in zip(self._panels, sections, strict=False):
            panel.show_section(section, pictures, unit, self._extras.get(section.title, Extras()))
        for place, panel in enumerate(self._panels):
            panel.setVisible(place < len(sections))
