"""Text fields that edit a document as they are typed in."""

from typing import Any

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from builder.app.shell.document_model import DocumentModel
from builder.app.ui.undo import share_undo, show_text


def bind_text(model: DocumentModel[Any], field: QLineEdit | QPlainTextEdit, name: str, what: str) -> None:
    """Keeps a text field and the document's field `name` the same, with typing merged for undo."""
    limits = type(model.document).model_fields[name].metadata
    longest = min(limit.max_length for limit in limits if hasattr(limit, "max_length"))

    def show() -> None:
        show_text(field, getattr(model.document, name))

    def typed(*_: object) -> None:
        text = field.text() if isinstance(field, QLineEdit) else field.toPlainText()
        model.edit(what, model.document.but(**{name: text[:longest]}), merge=name)
        if len(text) > longest:
            show()
            model.announce(f"There is room for {longest:,} characters here; the rest was left off.")

    show()
    share_undo(field)
    field.textChanged.connect(typed)
    model.changed.connect(show)
