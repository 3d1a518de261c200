"""The one undoable command, and text fields that share their document's undo."""

from collections.abc import Callable, Hashable
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence, QUndoCommand, QUndoStack
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from builder.app.ui.menus import Command
from builder.app.ui.pending_input import has_pending_input
from builder.app.ui.widgets import literal

Key = QKeySequence.StandardKey


class SwapCommand(QUndoCommand):
    """An undo step that swaps one document for another. Neighbours with the same `merge` become one."""

    def __init__(
        self, text: str, before: Any, after: Any, show: Callable[[Any], None], merge: Hashable | None
    ) -> None:
        super().__init__(text)
        self.before, self.after, self.show, self.merge = before, after, show, merge

    def redo(self) -> None:
        self.show(self.after)

    def undo(self) -> None:
        self.show(self.before)

    def id(self) -> int:
        return -1 if self.merge is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, SwapCommand) or other.merge != self.merge:
            return False
        self.after = other.after
        # A drag that ends where it began, or is cancelled, leaves no step behind.
        self.setObsolete(self.after == self.before)
        return True


def undo_commands(history: QUndoStack) -> list[Command]:
    undo = Command(
        lambda: f"&Undo {literal(history.undoText())}",
        history.undo,
        Key.Undo,
        "undo",
        lambda: history.canUndo() or has_pending_input(),
    )
    redo = Command(
        lambda: f"&Redo {literal(history.redoText())}",
        history.redo,
        (Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z"),
        "redo",
        history.canRedo,
    )
    return [undo, redo]


class _SharedUndo(QObject):
    """An event filter that keeps the undo and redo keys from a field."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return isinstance(event, QKeyEvent) and (event.matches(Key.Undo) or event.matches(Key.Redo))


def share_undo(field: QWidget) -> None:
    """Makes the undo and redo keys reach the document, which a text field would keep for itself."""
    field.installEventFilter(_SharedUndo(field))


def show_text(field: QLineEdit | QPlainTextEdit, text: str) -> None:
    """Shows a document's text in its field, with no signal, leaving the cursor alone while the user types."""
    field.blockSignals(True)
    if isinstance(field, QLineEdit):
        if field.text() != text:
            field.setText(text)
            field.setCursorPosition(len(text) if field.hasFocus() else 0)
    elif field.toPlainText() != text:
        field.setPlainText(text)
        field.moveCursor(field.textCursor().MoveOperation.End)
    field.blockSignals(False)
