"""Fields for numbers. Each takes a comma or a point as the decimal separator, whatever the system's locale.

Qt's own spin boxes drop the separator that is not the locale's, and so read "7,5" as 75.
A field that cannot take a number as it was typed says so, and says what it took.
"""

import re
from decimal import ROUND_HALF_UP, Decimal

from PySide6.QtCore import QLocale, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QDoubleSpinBox, QLabel, QSpinBox

State = QValidator.State
# With the Arabic decimal separator.
_SEPARATORS = re.compile("[.,\u066b]")
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)")
_START_OF_NUMBER = re.compile(r"[+-]?\.?")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(\.\d{3})+")
_START_OF_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(\.\d{3})+\.\d{0,2}")
_NOTE_MS, _NOTE_WIDTH = 6000, 300


def _digits(box: QSpinBox | QDoubleSpinBox, text: str) -> str:
    """The number in a box's text, with a point for its separator."""
    bare = text.removeprefix(box.prefix()).removesuffix(box.suffix()).strip()
    return _SEPARATORS.sub(".", bare).replace("\N{MINUS SIGN}", "-")


def _state(digits: str) -> State:
    """A key is never refused for making the number too large, which would leave another number behind."""
    if _NUMBER.fullmatch(digits):
        return State.Acceptable
    return State.Intermediate if _START_OF_NUMBER.fullmatch(digits) else State.Invalid


class _ChangeNote(QLabel):
    """A passing note under a field. A tooltip would go at the very click or key that ends the typing."""

    def __init__(self, box: QSpinBox | QDoubleSpinBox, text: str) -> None:
        window = box.window()
        super().__init__(text, window)
        self.setObjectName("change-note")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.ensurePolished()
        self.resize(_NOTE_WIDTH, self.heightForWidth(_NOTE_WIDTH))
        field = window.mapFromGlobal(box.mapToGlobal(QPoint()))
        below = field.y() + box.height() + 2
        top = below if below + self.height() <= window.height() else field.y() - self.height() - 2
        self.move(max(0, min(field.x(), window.width() - self.width())), max(0, top))
        self.show()
        box.lineEdit().textEdited.connect(self.hide)
        QTimer.singleShot(_NOTE_MS, self, self.deleteLater)


class TypingWatcher(QObject):
    """Tells the player when a field takes another number than the one that they typed."""

    def __init__(self, box: "IntegerBox | DecimalBox") -> None:
        super().__init__(box)
        self._typed = ""
        box.lineEdit().textEdited.connect(self._remember)
        box.editingFinished.connect(self.finish)

    def _remember(self, text: str) -> None:
        self._typed = text

    def finish(self) -> None:
        box, text, self._typed = self.parent(), self._typed, ""
        assert isinstance(box, IntegerBox | DecimalBox)
        if (number := box.number_in(text)) is None:
            return
        typed, taken = f"{number:f}{box.suffix()}", f"{box.valueFromText(text):.12g}{box.suffix()}"
        if float(number) < box.minimum():
            _ChangeNote(box, f"{typed} is too little, so this is now {taken}.")
        elif float(number) > box.maximum():
            _ChangeNote(box, f"{typed} is too much, so this is now {taken}.")
        elif isinstance(box, IntegerBox) and number != number.to_integral_value():
            _ChangeNote(box, f"{typed} is not a whole number, so this is now {taken}.")


class IntegerBox(QSpinBox):
    """A whole number. A fraction is rounded, and a number out of range becomes the nearest in range."""

    def __init__(self) -> None:
        super().__init__()
        self.setLocale(QLocale.c())
        self.typing = TypingWatcher(self)

    def number_in(self, text: str) -> Decimal | None:
        digits = _digits(self, text)
        if self.maximum() >= 1000 and _THOUSANDS.fullmatch(digits):
            digits = digits.replace(".", "")
        return Decimal(digits) if _NUMBER.fullmatch(digits) else None

    def _clamped(self, value: int) -> int:
        return min(self.maximum(), max(self.minimum(), value))

    def validate(self, text: str, position: int) -> object:
        if text and text == self.specialValueText():
            return State.Acceptable, text, position
        digits = _digits(self, text)
        if self.number_in(text) is not None:
            return State.Acceptable, text, position
        if self.maximum() >= 1000 and _START_OF_THOUSANDS.fullmatch(digits):
            return State.Intermediate, text, position
        return _state(digits), text, position

    def valueFromText(self, text: str) -> int:
        if text and text == self.specialValueText():
            return self.minimum()
        number = self.number_in(text)
        return self.value() if number is None else self._clamped(int(number.to_integral_value(ROUND_HALF_UP)))


class DecimalBox(QDoubleSpinBox):
    """A number with a fraction, rounded to `decimals`. One out of range becomes the nearest in range."""

    def __init__(self) -> None:
        super().__init__()
        # The app writes every length with a point.
        self.setLocale(QLocale.c())
        self.typing = TypingWatcher(self)

    def number_in(self, text: str) -> Decimal | None:
        digits = _digits(self, text)
        return Decimal(digits) if _NUMBER.fullmatch(digits) else None

    def validate(self, text: str, position: int) -> object:
        return _state(_digits(self, text)), text, position

    def valueFromText(self, text: str) -> float:
        if (number := self.number_in(text)) is None:
            return self.value()
        return min(self.maximum(), max(self.minimum(), round(float(number), self.decimals())))
