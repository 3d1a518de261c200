"""Fields for numbers. Each takes a comma or a point as the decimal separator, whatever the system's locale.

Qt's own spin boxes drop the separator that is not the locale's, and so read "7,5" as 75.
"""

import re
from decimal import ROUND_HALF_UP, Decimal

from PySide6.QtCore import QLocale
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QDoubleSpinBox, QSpinBox

State = QValidator.State
# With the Arabic decimal separator.
_SEPARATORS = re.compile("[.,\u066b]")
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)")
_START_OF_NUMBER = re.compile(r"[+-]?\.?")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(\.\d{3})+")
_START_OF_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(\.\d{3})+\.\d{0,2}")


def _digits(box: QSpinBox | QDoubleSpinBox, text: str) -> str:
    """The number in a box's text, with a point for its separator."""
    bare = text.removeprefix(box.prefix()).removesuffix(box.suffix()).strip()
    return _SEPARATORS.sub(".", bare).replace("\N{MINUS SIGN}", "-")


def _state(digits: str) -> State:
    """A key is never refused for making the number too large, which would leave another number behind."""
    if _NUMBER.fullmatch(digits):
        return State.Acceptable
    return State.Intermediate if _START_OF_NUMBER.fullmatch(digits) else State.Invalid


class IntegerBox(QSpinBox):
    """A whole number. A fraction is rounded, and a number out of range becomes the nearest in range."""

    def __init__(self) -> None:
        super().__init__()
        self.setLocale(QLocale.c())

    def _read(self, digits: str) -> int | None:
        if self.maximum() >= 1000 and _THOUSANDS.fullmatch(digits):
            digits = digits.replace(".", "")
        return int(Decimal(digits).to_integral_value(ROUND_HALF_UP)) if _NUMBER.fullmatch(digits) else None

    def _clamped(self, value: int) -> int:
        return min(self.maximum(), max(self.minimum(), value))

    def validate(self, text: str, position: int) -> object:
        if text and text == self.specialValueText():
            return State.Acceptable, text, position
        digits = _digits(self, text)
        if self._read(digits) is not None:
            return State.Acceptable, text, position
        if self.maximum() >= 1000 and _START_OF_THOUSANDS.fullmatch(digits):
            return State.Intermediate, text, position
        return _state(digits), text, position

    def valueFromText(self, text: str) -> int:
        if text and text == self.specialValueText():
            return self.minimum()
        value = self._read(_digits(self, text))
        return self.value() if value is None else self._clamped(value)


class DecimalBox(QDoubleSpinBox):
    """A number with a fraction, rounded to `decimals`. One out of range becomes the nearest in range."""

    def __init__(self) -> None:
        super().__init__()
        # The app writes every length with a point.
        self.setLocale(QLocale.c())

    def _read(self, digits: str) -> float | None:
        return round(float(digits), self.decimals()) if _NUMBER.fullmatch(digits) else None

    def validate(self, text: str, position: int) -> object:
        return _state(_digits(self, text)), text, position

    def valueFromText(self, text: str) -> float:
        value = self._read(_digits(self, text))
        return self.value() if value is None else min(self.maximum(), max(self.minimum(), value))
