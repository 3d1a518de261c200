"""A rules setting whose rival readings are all shown at once."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtWidgets import QRadioButton, QWidget

from builder.app.ui.widgets import column
from builder.model.box_rules import BoxRules
from builder.model.rules import Rules, Setting, shipped_rules


class ReadingChoice(QWidget):
    """A radio button for each reading of a setting. Ours is marked."""

    def __init__(self, setting: Setting, readings: Mapping[Any, str], change: Callable[[Any], None]) -> None:
        super().__init__()
        self._name = setting.name
        ours = getattr(shipped_rules(), setting.name)
        self.buttons: dict[Any, QRadioButton] = {}
        for value in sorted(readings, key=lambda each: each != ours):
            words = readings[value]
            choice = self.buttons[value] = QRadioButton(f"{words} (our reading)" if value == ours else words)
            choice.setAccessibleName(words)
            choice.toggled.connect(lambda is_on, value=value: change(value) if is_on else None)
        self.setLayout(column(*self.buttons.values(), margin=(8, 6), spacing=8))

    def show_rules(self, rules: Rules, box: BoxRules) -> None:
        chosen = self.buttons[getattr(rules, self._name)]
        chosen.blockSignals(True)
        chosen.setChecked(True)
        chosen.blockSignals(False)
