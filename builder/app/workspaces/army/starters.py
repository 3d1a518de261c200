"""The ways to begin an army."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QPlainTextEdit

from builder.app.shell.opening import read_with_help, show_loaded
from builder.app.shell.workspace import Shell
from builder.app.ui.dialogs import disposing
from builder.app.ui.widgets import button, column, default_button, key_name, label, row, tip
from builder.app.workspaces.army.commands import roll_or_say_why
from builder.app.workspaces.army.model import ArmyModel
from builder.app.workspaces.army.open_armies import open_army_models
from builder.army import edits
from builder.formats.documents import read_data
from builder.model.army import Army

# Far above any list, and short of what would stall the text box.
LONGEST_PREFILL = 100_000


def _blank(window: Shell) -> Army:
    return edits.new_army("core").but(player=window.session.settings.player)


def new(window: Shell) -> None:
    window.open_document(_blank(window))


def random(window: Shell) -> None:
    model = ArmyModel(_blank(window), window.session, partial(open_army_models, window))
    if army := roll_or_say_why(model, window):
        window.open_document(army, unsaved=True)


class ListText(QPlainTextEdit):
    """With all of it selected, as it opens, Enter is left to the dialog: a new line would wipe the list."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor = self.textCursor()
        all_selected = cursor.selectionEnd() - cursor.selectionStart() == self.document().characterCount() - 1
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and cursor.hasSelection() and all_selected:
            event.ignore()
        else:
            super().keyPressEvent(event)


class PasteDialog(QDialog):
    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self.setWindowTitle("Paste a list")
        self._window = window
        copied = QGuiApplication.clipboard().text()
        self.text = ListText(copied if len(copied) <= LONGEST_PREFILL else "")
        self.text.setPlaceholderText("Karl Franz\n3x Marienburg Swordsmen\nKnights Panther\n…")
        self.text.setAccessibleName("The list")
        self.text.setTabChangesFocus(True)
        self.text.selectAll()
        self.read_button = default_button("Read the list", self._read)
        self.read_button.setToolTip(tip(key_name("Ctrl+Return")))
        # While typing, Enter starts a line.
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self, self._read)
        hint = "Each hero, then its units, then the cards. Short names and slips of spelling are fine."
        buttons = row(None, button("Cancel", self.reject), self.read_button)
        title = label("Paste a list", "title")
        self.setLayout(column(title, label(hint, "muted", wrap=True), self.text, buttons, margin=20))
        self.resize(600, 520)

    def _read(self) -> None:
        data, catalogue = self.text.toPlainText().encode(errors="replace"), self._window.session.catalogue
        if loaded := read_with_help(self, "The list", lambda choices: read_data(data, catalogue, choices)):
            self.accept()
            show_loaded(self._window, loaded._replace(imported=True))


def paste(window: Shell) -> None:
    with disposing(PasteDialog(window)) as dialog:
        dialog.exec()
