"""What has been typed into a field, and has not yet reached the document.

A number field may wait for Enter or Tab, since half a number is another number, and an input method holds a
word back while it is composed. Every command and button, and closing, first calls `commit_pending_input`.
"""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QDoubleSpinBox, QLineEdit, QSpinBox, QWidget
from shiboken6 import isValid

from builder.app.ui.number_fields import DecimalBox, IntegerBox


def _field_with_pending_input() -> QSpinBox | QDoubleSpinBox | None:
    """Only the field with the focus can have any, since a field commits as it loses the focus."""
    field = QApplication.focusWidget()
    if isinstance(field, QSpinBox | QDoubleSpinBox) and field.valueFromText(field.text()) != field.value():
        return field
    return None


def has_pending_input(within: QWidget | None = None) -> bool:
    field = _field_with_pending_input()
    return field is not None and (within is None or within.isAncestorOf(field))


def commit_pending_input() -> None:
    QApplication.inputMethod().commit()
    if field := _field_with_pending_input():
        field.interpretText()
    if isinstance(focused := QApplication.focusWidget(), IntegerBox | DecimalBox):
        focused.typing.finish()


class PendingInputWatcher(QObject):
    """A source of a signal for each time that `has_pending_input` may have changed."""

    changed = Signal()

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self._text: QLineEdit | None = None
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._on_focus_changed)

    def _on_focus_changed(self, _old: QWidget | None, new: QWidget | None) -> None:
        if self._text is not None and isValid(self._text):
            self._text.textChanged.disconnect(self._on_text_changed)
        self._text = new.lineEdit() if isinstance(new, QSpinBox | QDoubleSpinBox) else None
        if self._text is not None:
            self._text.textChanged.connect(self._on_text_changed)

    def _on_text_changed(self) -> None:
        # Later, when the field has finished with its new text.
        QTimer.singleShot(0, self, self.changed.emit)
