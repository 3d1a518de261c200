"""The print preview that every workspace uses: options, pages, and saving or printing them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QWidget

from builder.app import dialogs
from builder.app.jobs import Job, JobBar
from builder.app.pages import Pages, prepare_printer, print_pages
from builder.app.preferences import PAPERS
from builder.app.widgets import button, column, combo, label, row, scrolling
from builder.app.workspace import Workspace
from builder.english.words import counted
from builder.formats.atomic import write_atomically

Values = Mapping[str, Any]


@dataclass(frozen=True)
class Option:
    """One of `choices`, which are pairs of text and value; with none, a tick box."""

    key: str
    title: str
    default: Any
    choices: Sequence[tuple[str, Any]] = ()


class Preview(QDialog):
    """`html(values)` runs off the UI thread. `values` has each option by key, and "paper" and "unit"."""

    def __init__(
        self, workspace: Workspace, title: str, html: Callable[[Values], str], options: Sequence[Option] = ()
    ) -> None:
        super().__init__(workspace)
        self.setWindowTitle(title)
        self._workspace, self._make_html = workspace, html
        self._job: Job | None = None
        self._stale = False
        self.html = ""
        self.pdf = b""
        self.pages = Pages()
        self.status = label(role="muted", wrap=True)
        self._progress = JobBar()
        self._progress.cancel_button.hide()
        self.controls: dict[str, QComboBox | QCheckBox] = {}
        side = column(label(title, "title", wrap=True))
        for option in (Option("paper", "Paper", workspace.session.settings.paper, PAPERS), *options):
            self.controls[option.key] = control = self._control(option)
            if option.choices:
                side.addWidget(label(option.title.upper(), "caption"))
            side.addWidget(control)
        self.save_pdf = button("Save PDF…", self._save_pdf, role="primary")
        self.print_button = button("Print…", self._print, glyph="print")
        self.save_html = button("Save HTML…", self._save_html, glyph="export")
        buttons = (self.save_pdf, self.print_button, self.save_html, button("Close", self.reject))
        panel = QWidget()
        panel.setFixedWidth(280)
        panel.setLayout(column(side, self.status, self._progress, None, *buttons, margin=18))
        sheets = scrolling(column(self.pages))
        sheets.setFocusPolicy(self.save_pdf.focusPolicy())
        self.setLayout(row(panel, (sheets, 1), spacing=0))
        self.resize(1080, max(560, workspace.window().height() - 60))
        self._render()

    def _control(self, option: Option) -> QComboBox | QCheckBox:
        if option.choices:
            box = combo(option.title, option.choices, option.default)
            box.currentIndexChanged.connect(self._render)
            return box
        tick = QCheckBox(option.title)
        tick.setChecked(option.default)
        tick.toggled.connect(self._render)
        return tick

    def _render(self) -> None:
        for each in (self.save_pdf, self.print_button, self.save_html):
            each.setEnabled(False)
        # One at a time: a change made meanwhile starts another when this one ends.
        self._stale = self._job is not None and self._job.running
        if self._stale:
            return
        values = {"unit": self._workspace.session.settings.unit} | {
            key: control.currentData() if isinstance(control, QComboBox) else control.isChecked()
            for key, control in self.controls.items()
        }
        make_html = self._make_html
        self._job = Job(self, lambda job: _typeset(make_html, values), self._show)
        self._progress.follow(self._job, "Typesetting")

    def _show(self, result: tuple[str, bytes, str]) -> None:
        if self._stale:
            self._render()
            return
        self.html, self.pdf, advice = result
        self.save_html.setEnabled(bool(self.html))
        self.save_pdf.setEnabled(not advice)
        self.print_button.setEnabled(not advice)
        self.pages.setVisible(not advice)
        if advice:
            in_browser = "\n\n“Save HTML…” opens the same sheet in your browser, to print there."
            self.status.setText(advice + in_browser * bool(self.html))
        else:
            self.pages.show_pdf(self.pdf)
            self.status.setText(counted(self.pages.count, "page"))

    def done(self, result: int) -> None:
        if self._job:
            self._job.cancel()
        self.pages.let_go()
        super().done(result)

    def _save(self, ending: str, name: str, data: bytes) -> QUrl | None:
        path = dialogs.choose_save_path(self, f"Save {name}", self._workspace.title, {ending: name})
        if path is None or not dialogs.written(self, path, lambda: write_atomically(path, data)):
            return None
        self.status.setText(f"Saved {path.name}")
        return QUrl.fromLocalFile(path)

    def _save_pdf(self) -> None:
        self._save(".pdf", "PDF", self.pdf)

    def _save_html(self) -> None:
        saved = self._save(".html", "HTML", self.html.encode())
        if saved is not None and not self.pdf:
            QDesktopServices.openUrl(saved)

    def _print(self) -> None:
        printer = prepare_printer(self.pages.pdf)
        with dialogs.disposing(QPrintDialog(printer, self)) as dialog:
            if dialog.exec() and not print_pages(self.pages.pdf, printer):
                dialogs.tell(self, "The printer did not take the pages.", "Save the PDF and print that.")


def _typeset(make_html: Callable[[Values], str], values: Values) -> tuple[str, bytes, str]:
    """The HTML and its PDF, or else advice on why either is missing."""
    from builder.printing import pdf
    from builder.printing.pieces import TooMuchToPrint

    try:
        html = make_html(values)
    except TooMuchToPrint as why:
        return "", b"", str(why)
    try:
        return html, pdf.to_pdf(html), ""
    except pdf.PdfUnavailable as advice:
        return html, b"", str(advice)


def show_preview(
    workspace: Workspace, title: str, html: Callable[[Values], str], options: Sequence[Option] = ()
) -> None:
    with dialogs.disposing(Preview(workspace, title, html, options)) as dialog:
        dialog.exec()
