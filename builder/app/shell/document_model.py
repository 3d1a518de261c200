"""An open document and its undo history. It knows no widget, so a workspace's model can extend it.

model.edit("Move the wood", moved, merge="drag")   # on each mouse move: one undo step in all
model.end_gesture()                                # on release; on Esc, `cancel_gesture()`
"""

from collections.abc import Hashable
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from builder.app.ui.undo import SwapCommand
from builder.formats.documents import title_of
from builder.formats.json.documents import kind_of
from builder.model.base import Frozen
from builder.model.scenario import Scenario

D = TypeVar("D", bound=Frozen)
LONGEST_NAME = 200


def with_name(document: D, otherwise: str) -> D:
    """The document, named `otherwise` if it has a place for a name but none yet."""
    return document if getattr(document, "name", "?").strip() else document.but(name=otherwise[:LONGEST_NAME])


class DocumentModel(QObject, Generic[D]):
    """An immutable document that is swapped for another by each edit, undo and redo."""

    changed = Signal()
    announced = Signal(str)

    def __init__(self, document: D) -> None:
        super().__init__()
        self.document = document
        self.path: Path | None = None
        self.history = QUndoStack(self)
        self._gesture = 0

    @property
    def title(self) -> str:
        stem = title_of(self.path) if self.path else ""
        return getattr(self.document, "name", "").strip() or stem or f"Untitled {kind_of(self.document)}"

    @property
    def named(self) -> D:
        """The document, under its title if it has no name, for printouts and results."""
        return with_name(self.document, self.title)

    @property
    def intended_seat(self) -> tuple[Scenario, int] | None:
        """The scenario and seat that an army is being built for, so that it can be tried out there."""
        return None

    def edit(self, what: str, document: D, merge: Hashable | None = None) -> None:
        """`what` follows "Undo" in the menu. Edits in a row with the same `merge` are one step."""
        if document != self.document:
            key = None if merge is None else (merge, self._gesture)
            self.history.push(SwapCommand(what, self.document, document, self.set_document, key))

    def announce(self, text: str) -> None:
        """Has a passing word shown in the status bar."""
        self.announced.emit(text)

    def end_gesture(self) -> None:
        """Makes the next edit start a step of its own."""
        self._gesture += 1

    def cancel_gesture(self) -> None:
        """Takes back the merged edits since the last `end_gesture`, leaving nothing to redo."""
        last = self.history.command(self.history.index() - 1)
        if isinstance(last, SwapCommand) and isinstance(last.merge, tuple) and last.merge[1] == self._gesture:
            self.edit(last.text(), last.before, last.merge[0])
        self.end_gesture()

    def set_document(self, document: D) -> None:
        """Called by the history alone. Extend it to bring what is derived from the document up to date."""
        self.document = document
        self.changed.emit()
