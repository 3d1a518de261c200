"""An experiment's findings on screen. It is updated in place as the games come in."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QTabBar, QWidget

from builder.app.ui.pictures import Pictures
from builder.app.ui.theme import styled
from builder.app.ui.widgets import button, clear, column, framed, label, literal, row, scrolling, show_if_any
from builder.app.workspaces.lab.experiment_kinds import ExperimentKind
from builder.app.workspaces.lab.panels.chart_view import ChartView
from builder.english.lengths import Unit
from builder.lab.reports.findings import Findings, ReportSection


class NextStep(NamedTuple):
    """A button: something to do about the findings."""

    text: str
    run: Callable[[], object]
    glyph: str = ""
    hint: str = ""
    is_main: bool = False


class SectionExtras(NamedTuple):
    """What goes with a section. `picture` makes a widget to go above its lines."""

    steps: Sequence[NextStep] = ()
    picture: Callable[[], QWidget] | None = None


class NextSteps(NamedTuple):
    """All the buttons that go with some findings: at the top, beside the pages, and by a section's title."""

    main: Sequence[NextStep] = ()
    beside_pages: Sequence[NextStep] = ()
    by_section: Mapping[str, SectionExtras] = {}


def _show_buttons(where: QHBoxLayout, steps: Sequence[NextStep]) -> None:
    clear(where)
    for step in steps:
        where.addWidget(
            button(
                step.text, step.run, glyph=step.glyph, hint=step.hint, role="primary" if step.is_main else ""
            )
        )


def _selectable_label(role: str) -> QLabel:
    made = label("", role, wrap=True)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


def _pages_of(findings: Findings) -> list[str]:
    """Each section's page. One figure is not worth a page, so the next page's sections follow it."""
    pages = [section.page for section in findings.sections]
    if pages[1:] and pages.count(pages[0]) == len(findings.sections[0].rows) == 1:
        return [pages[0] if page == pages[1] else page for page in pages]
    return pages


class _SectionPanel(QFrame):
    """One section: its title and buttons, over its chart or its lines."""

    def __init__(self) -> None:
        super().__init__()
        styled(self, "panel")
        self.title, self.lines, self.note = (
            label("", "heading", wrap=True),
            _selectable_label(""),
            _selectable_label("muted"),
        )
        self.chart, self.buttons, self._picture = ChartView(), row(), row()
        top = row((self.title, 1), self.buttons)
        self.setLayout(
            column(top, self.chart, self._picture, self.lines, self.note, margin=(14, 10), spacing=6)
        )

    def show_section(
        self, section: ReportSection, pictures: Pictures, unit: Unit, extras: SectionExtras
    ) -> None:
        listed = section.chart == "list"
        self.title.setText(section.title)
        show_if_any(self.lines, "\n".join(each.label for each in section.rows) if listed else "")
        show_if_any(self.note, section.note)
        self.chart.setVisible(not listed)
        if not listed:
            self.chart.show_section(section, pictures, unit)
        _show_buttons(self.buttons, extras.steps)
        clear(self._picture)
        if extras.picture:
            self._picture.addWidget(extras.picture())


class FindingsView(QWidget):
    """An experiment's findings, with its sections in pages."""

    def __init__(self, kind: ExperimentKind) -> None:
        super().__init__()
        self._shown: tuple[Findings, Pictures, Unit] | None = None
        self._steps: NextSteps | None = None
        self._extras: Mapping[str, SectionExtras] = {}
        self._caveat = "as played by bots" if kind.plays_games else "exact odds"
        self._pages: list[str] = []
        self._panels: list[_SectionPanel] = []
        self.subject, self.headline = (
            label("", "caption", wrap=True),
            label(kind.headline, "title", wrap=True),
        )
        self.verdict = _selectable_label("")
        self.problems, self.notices, self.basis = (
            _selectable_label("error-text"),
            _selectable_label("warning-text"),
            _selectable_label("muted"),
        )
        # Room for two lines, so that the charts hold still as the words change.
        self.verdict.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.pages = QTabBar()
        self.pages.setExpanding(False)
        self.pages.setAccessibleName("Pages of the results")
        self.pages.currentChanged.connect(self._show_page)
        self._buttons, self._next, self._stack = row(), row(), column(spacing=10)
        self.stale = label(
            f"The choices have changed since. Press “{kind.action}” for new results.",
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
        self.show_message(kind.headline, kind.invitation)

    def add_page(self, page: str, title: str, hint: str, widget: QWidget) -> None:
        """A panel that shows while there are no findings, and is then one of their pages."""
        parts = (label(title, "heading"), label(hint, "muted", wrap=True), widget)
        self._own_pages[page] = framed(column(*parts, margin=(14, 10), spacing=4))
        self._stack.addWidget(self._own_pages[page])

    def show_message(self, headline: str, detail: str, steps: Sequence[NextStep] = ()) -> None:
        """Shows words in place of findings."""
        self._shown = self._steps = None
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
        _show_buttons(self._next, steps)

    def show_findings(
        self,
        findings: Findings,
        pictures: Pictures,
        unit: Unit,
        steps: NextSteps,
    ) -> None:
        self._shown, self._extras = (findings, pictures, unit), steps.by_section
        self.headline.setText(findings.headline)
        show_if_any(self.subject, f"{findings.title} · {self._caveat}".upper())
        show_if_any(self.verdict, findings.verdict)
        show_if_any(self.problems, "\n".join(findings.problems))
        show_if_any(self.notices, "\n".join(findings.notices))
        show_if_any(self.basis, " ".join(findings.basis))
        # The same buttons stay, since one may be half pressed.
        if steps is not self._steps:
            self._steps = steps
            _show_buttons(self._next, steps.main)
            _show_buttons(self._buttons, steps.beside_pages)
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
        self._show_page()

    def show_progress(self, words: str) -> None:
        """Marks the findings just shown as unfinished, so that they are not taken for the last word."""
        self.subject.setText(f"{self.subject.text()} · {words.upper()}")

    def _show_page(self) -> None:
        if self._shown is None:
            return
        findings, pictures, unit = self._shown
        page = self._pages[self.pages.currentIndex()] if self._pages else ""
        sections = [
            each
            for each, its_page in zip(findings.sections, _pages_of(findings), strict=True)
            if its_page == page
        ]
        for name, own in self._own_pages.items():
            own.setVisible(name == page)
        while len(self._panels) < len(sections):
            self._panels.append(_SectionPanel())
            self._stack.addWidget(self._panels[-1])
        for panel, section in zip(self._panels, sections, strict=False):
            panel.show_section(section, pictures, unit, self._extras.get(section.title, SectionExtras()))
        for place, panel in enumerate(self._panels):
            panel.setVisible(place < len(sections))
