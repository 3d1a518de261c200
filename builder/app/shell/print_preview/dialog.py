"""The print preview that every workspace uses: options, pages, and saving or printing them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QLineEdit, QWidget

from builder.app.shell.dialogs.preferences import PAPERS
from builder.app.shell.jobs import Job, JobBar
from builder.app.shell.print_preview.page_ranges import select_pages
from builder.app.shell.print_preview.pages import PagesView, choose_printer, print_pages
from builder.app.shell.workspace import Workspace
from builder.app.ui import dialogs
from builder.app.ui.theme import styled
from builder.app.ui.widgets import (
    button,
    column,
    combo,
    default_button,
    delayed,
    label,
    literal,
    row,
    scrolling,
)
from builder.english.words import counted
from builder.formats.atomic import write_atomically

Values = Mapping[str, Any]
Control = QComboBox | QCheckBox | QLineEdit
TYPING_PAUSE_MS = 350
LONGEST_TEXT = 200


@dataclass(frozen=True)
class Option:
    """A setting of a printout: one of `choices` (text and value) or, with none, a tick box or a text."""

    key: str
    title: str
    default: Any
    choices: Sequence[tuple[str, Any]] = ()


class PrintPreviewDialog(QDialog):
    """Options beside the pages that they give, with buttons to save or print.

    `html(values)` runs off the UI thread. `values` has each option by key, and "paper" and "unit".
    `stem(values)` suggests a name for the file, which is otherwise the tab's title.
    """

    def __init__(
        self,
        workspace: Workspace,
        title: str,
        html: Callable[[Values], str],
        options: Sequence[Option] = (),
        stem: Callable[[Values], str] | None = None,
    ) -> None:
        super().__init__(workspace)
        self.setWindowTitle(title)
        self._workspace, self._make_html, self._stem = workspace, html, stem
        self._job: Job | None = None
        self._stale = self._save_when_ready = False
        self._saved = QUrl()
        self._pause = delayed(self, TYPING_PAUSE_MS, self._render)
        self.html = ""
        self.pdf = self._whole_pdf = b""
        self.pages = PagesView()
        self.status = label(role="muted", wrap=True)
        self._progress = JobBar()
        self._progress.cancel_button.hide()
        self.controls: dict[str, Control] = {}
        side = column(label(title, "title", wrap=True))
        for option in (*options, Option("paper", "Paper", workspace.session.settings.paper, PAPERS)):
            self.controls[option.key] = control = self._control(option)
            if not isinstance(control, QCheckBox):
                side.addWidget(label(option.title.upper(), "caption"))
            side.addWidget(control)
        self.page_ranges = QLineEdit()
        self.page_ranges.setAccessibleName("Pages to print")
        self.page_ranges.setPlaceholderText("All, or such as 1, 3-4")
        self.page_ranges.textChanged.connect(self._show_pages)
        side.addWidget(label("PAGES", "caption"))
        side.addWidget(self.page_ranges)
        self.open_saved = button("Open it", lambda: QDesktopServices.openUrl(self._saved), glyph="open")
        self.open_saved.hide()
        self.save_pdf = default_button("Save PDF…", self._save_pdf)
        self.print_button = button("Print…", self._print, glyph="print")
        self.save_html = button("Save HTML…", self._save_html, glyph="export")
        buttons = (self.save_pdf, self.print_button, self.save_html, button("Close", self.reject))
        panel = QWidget()
        panel.setFixedWidth(280)
        panel.setLayout(column(side, None, self.status, self._progress, self.open_saved, *buttons, margin=18))
        self._sheets = styled(scrolling(column(self.pages)), "pages")
        self._sheets.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._sheets.setAccessibleName("Pages")
        self.setLayout(row(panel, (self._sheets, 1), spacing=0))
        self.resize(1080, max(560, workspace.window().height() - 60))
        self._render()

    def _control(self, option: Option) -> Control:
        if option.choices:
            box = combo(option.title, option.choices, option.default)
            box.currentIndexChanged.connect(self._render)
            return box
        if isinstance(option.default, str):
            line = QLineEdit(option.default)
            line.setAccessibleName(option.title)
            line.setMaxLength(LONGEST_TEXT)
            line.textChanged.connect(self._typed)
            return line
        tick = QCheckBox(literal(option.title))
        tick.setChecked(option.default)
        tick.toggled.connect(self._render)
        return tick

    @property
    def values(self) -> Values:
        return {"unit": self._workspace.session.settings.unit} | {
            key: _value(control) for key, control in self.controls.items()
        }

    def _disable_output(self) -> None:
        """What is shown no longer matches the options."""
        for each in (self.save_pdf, self.print_button, self.save_html):
            each.setEnabled(False)
        self.open_saved.hide()

    def _typed(self) -> None:
        self._whole_pdf = b""
        self._disable_output()
        self._pause.start()

    def _render(self) -> None:
        self._whole_pdf = b""
        self._disable_output()
        self._pause.stop()
        # One at a time: a change made meanwhile starts another when this one ends.
        self._stale = self._job is not None and self._job.running
        if self._stale:
            return
        make_html, values = self._make_html, self.values
        self._job = Job(self, lambda job: _typeset(make_html, values), self._show)
        self._progress.follow(self._job, "Preparing")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter saves even if it comes before the pages do."""
        is_waiting = self._pause.isActive() or (self._job is not None and self._job.running)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and is_waiting:
            self._save_when_ready = True
        else:
            super().keyPressEvent(event)

    def _show(self, result: tuple[str, bytes, str]) -> None:
        if self._stale or self._pause.isActive():
            self._render()
            return
        self.html, self._whole_pdf, advice = result
        if advice:
            self.pdf = b""
            self.pages.hide()
            self.save_html.setEnabled(bool(self.html))
            in_browser = "\n\n“Save HTML…” opens the same sheet in your browser, to print there."
            self.status.setText(advice + in_browser if self.html else advice)
        else:
            self._show_pages()
        wanted, self._save_when_ready = self._save_when_ready, False
        if wanted and self.save_pdf.isEnabled():
            self._save_pdf()

    def _show_pages(self) -> None:
        """Shows the chosen pages of the PDF, which are then what is saved or printed."""
        if not self._whole_pdf:
            return
        self._disable_output()
        try:
            self.pdf, total = select_pages(self._whole_pdf, self.page_ranges.text())
        except ValueError as why:
            self.status.setText(str(why))
            return
        self.pages.show()
        self.pages.show_pdf(self.pdf)
        whole, count = self.pages.count == total, counted(total, "page")
        self.status.setText(count if whole else f"{self.pages.count} of {count}")
        self.save_pdf.setEnabled(True)
        self.print_button.setEnabled(True)
        # A web page has no pages to choose from.
        self.save_html.setEnabled(whole)

    def done(self, result: int) -> None:
        if self._job:
            self._job.cancel()
        self._pause.stop()
        self.pages.close_pdf()
        session, paper = self._workspace.session, self.values["paper"]
        if paper != session.settings.paper:
            session.update_settings(paper=paper)
        super().done(result)

    def _printout_name(self) -> str:
        return self._stem(self.values) if self._stem else self._workspace.title

    def _save(self, ending: str, name: str, data: bytes) -> bool:
        path = dialogs.choose_save_path(self, f"Save {name}", self._printout_name(), {ending: name})
        if path is None or not dialogs.try_to_write(self, path, lambda: write_atomically(path, data)):
            return False
        self.status.setText(f"Saved {path.name}")
        self._saved = QUrl.fromLocalFile(path)
        self.open_saved.show()
        return True

    def _save_pdf(self) -> None:
        self._save(".pdf", "PDF", self.pdf)

    def _save_html(self) -> None:
        if self._save(".html", "HTML", self.html.encode()) and not self.pdf:
            self.open_saved.click()

    def _print(self) -> None:
        printer = choose_printer(self, self.pages.pdf, self._printout_name())
        if printer and not print_pages(self.pages.pdf, printer):
            dialogs.tell(self, "The printer did not take the pages.", "Save the PDF and print that.")


def _value(control: Control) -> Any:
    if isinstance(control, QComboBox):
        return control.currentData()
    return control.isChecked() if isinstance(control, QCheckBox) else control.text().strip()


def _typeset(make_html: Callable[[Values], str], values: Values) -> tuple[str, bytes, str]:
    """The HTML and its PDF, or else advice on why either is missing."""
    from builder.printing import pdf
    from builder.printing.cut_outs import TooMuchToPrint

    try:
        html = make_html(values)
    except TooMuchToPrint as why:
        return "", b"", str(why)
    try:
        return html, pdf.to_pdf(html), ""
    except pdf.PdfUnavailable as advice:
        return html, b"", str(advice)


def show_preview(
    workspace: Workspace,
    title: str,
    html: Callable[[Values], str],
    options: Sequence[Option] = (),
    stem: Callable[[Values], str] | None = None,
) -> Values:
    """Gives the options as the user left them."""
    with dialogs.disposing(PrintPreviewDialog(workspace, title, html, options, stem)) as dialog:
        dialog.exec()
        return dialog.values
