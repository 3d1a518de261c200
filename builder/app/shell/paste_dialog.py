"""The dialog in which a list is pasted or typed, and read as it changes."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QPlainTextEdit

from builder.app.shell.list_import.review_dialog import ListReviewDialog
from builder.app.shell.opening import show_loaded
from builder.app.shell.workspace import Shell
from builder.app.ui.dialogs import disposing
from builder.app.ui.widgets import delayed, key_name, tip
from builder.formats.documents import Loaded, list_reader, read_data
from builder.formats.errors import Unreadable

# Far above any list, and short of what would stall the text box.
_LONGEST_PREFILL = 100_000
_PAUSE_MS = 120
_HINT = "Each hero, then its units, then the cards. Short names and slips of spelling are fine."


class ListText(QPlainTextEdit):
    """The box for the list's text.

    With all of it selected, as it opens, Enter is left to the dialog: a new line would wipe the list.
    """

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor = self.textCursor()
        all_selected = cursor.selectionEnd() - cursor.selectionStart() == self.document().characterCount() - 1
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and cursor.hasSelection() and all_selected:
            event.ignore()
        else:
            super().keyPressEvent(event)


class PasteDialog(ListReviewDialog):
    """The review of a list, beside its text. It opens with what is on the clipboard, and gives `loaded`."""

    def __init__(self, window: Shell) -> None:
        super().__init__(window, window.session, "Paste a list", may_open_several=True)
        self.loaded: Loaded | None = None
        copied = QGuiApplication.clipboard().text()
        self.text = ListText(copied if len(copied) <= _LONGEST_PREFILL else "")
        self.text.setPlaceholderText("Karl Franz\n3x Marienburg Swordsmen\nKnights Panther\n…")
        self.text.setAccessibleName("The list")
        self.text.setTabChangesFocus(True)
        self.text.selectAll()
        self.panes.insertWidget(0, self.text, 2)
        self.setTabOrder(self.open_button, self.text)
        self.text.setFocus()
        self.open_button.setToolTip(tip(key_name("Ctrl+Return")))
        # While typing, Enter starts a line.
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self, self.accept)
        self._pause = delayed(self, _PAUSE_MS, self._read_typed_text)
        self.text.textChanged.connect(self._pause.start)
        self.text.cursorPositionChanged.connect(self._follow_cursor)
        self.resize(1160, 660)
        self._read_text()

    def _read_text(self) -> None:
        self._pause.stop()
        text = self.text.toPlainText()
        try:
            if not text.strip():
                self.show_no_reading(_HINT, "muted")
            elif read := list_reader(text, self.session.catalogue):
                self.review(read)
            else:
                self.show_no_reading("This is a saved file, which opens as it is.", "muted", can_open=True)
        except Unreadable as error:
            self.show_no_reading(str(error), "warning")

    def _read_typed_text(self) -> None:
        self._read_text()
        self._follow_cursor(or_stay=True)

    def _follow_cursor(self, *, or_stay: bool = False) -> None:
        """Shows the reading of the line that is being typed. With `or_stay`, a question keeps its place."""
        number = self.text.textCursor().blockNumber() + 1
        rows = [row for row in self.table.rows if row.line.number == number]
        if rows and not self._pause.isActive() and not (or_stay and self.table.current):
            self.table.go_to(min(rows, key=lambda row: row.part.kind != "question"))

    def accept(self) -> None:
        if self._pause.isActive():
            self._read_text()
        if self.open_button.isEnabled():
            data = self.text.toPlainText().encode(errors="replace")
            try:
                self.loaded = read_data(data, self.session.catalogue, self.choices)
            except Unreadable as error:
                self.show_no_reading(str(error), "warning")
            else:
                super().accept()
        elif question := self.first_question():
            self.table.go_to(question)
            self.table.setFocus()


def paste_list(window: Shell) -> None:
    """Opens the armies of a list that the player pastes or types."""
    with disposing(PasteDialog(window)) as dialog:
        if dialog.exec() and dialog.loaded:
            show_loaded(window, dialog.loaded._replace(imported=True))
