"""The row that shows and changes one rules setting."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtWidgets import QComboBox, QFrame, QSpinBox, QWidget

from builder.app.ui.forms.controls import LengthBox, configure_input
from builder.app.ui.number_fields import IntegerBox
from builder.app.ui.theme import styled
from builder.app.ui.widgets import button, combo, label, row, tip
from builder.english.lengths import Unit, format_length
from builder.english.words import capitalised
from builder.model.box_rules import BoxRules
from builder.model.rules import Rules, Setting, shipped_rules

ASSUMED = "The published wording was not available, so this is our reading."
_YES_OR_NO = {True: "yes", False: "no"}


class SettingRow(QFrame):
    """One rules setting: its words, its control, and a button that puts back the box's value."""

    def __init__(self, setting: Setting, unit: Unit, change: Callable[[object], object]) -> None:
        super().__init__()
        self.setting, self._unit = setting, unit
        self.usual = getattr(shipped_rules(), setting.name)
        self._shown: object = None
        self._change = change
        self.control = self._control(self._on_edited)
        self.control.setFixedWidth(250 if setting.is_reading else 96)
        self.reset_button = button(
            "", lambda: change(self.usual), glyph="undo", role="quiet", hint="Put it back"
        )
        self.reset_button.setAccessibleName(f"Put back: {setting.title}")
        self.source = label()
        self.setMinimumHeight(32)
        self.setLayout(
            row(
                (label(setting.title, wrap=True), 1),
                self.reset_button,
                self.source,
                self.control,
                margin=(8, 1),
            )
        )

    def _on_edited(self, value: object) -> None:
        # The change may be refused, and then the control has to be put back.
        self._shown = None
        self._change(value)

    def _control(self, change: Callable[[object], object]) -> QWidget:
        setting = self.setting
        if setting.kind is float:
            length = LengthBox(setting.title, self._unit, setting.least, setting.most)
            length.changed.connect(change)
            return length
        if setting.kind is int:
            number = IntegerBox()
            number.setRange(int(setting.least), int(setting.most))
            number.setKeyboardTracking(False)
            number.valueChanged.connect(change)
            return configure_input(number, setting.title)
        choices: Mapping[Any, str] = _YES_OR_NO if setting.kind is bool else setting.choices
        box = combo(setting.title, [(capitalised(words), value) for value, words in choices.items()])
        box.currentIndexChanged.connect(lambda: change(box.currentData()))
        return configure_input(box, setting.title)

    def _show_source(self, box: BoxRules) -> None:
        self.is_assumed = box.is_assumed(self.setting.name)
        if self.is_changed:
            # The value on show is the player's own: neither our guess nor what was checked.
            words = role = hint = ""
        elif self.is_assumed:
            words, role, hint = "assumed", "warning-text", ASSUMED
        elif self.setting.name in box.settings:
            words, role, hint = "checked", "muted", "It has been checked against your box."
        else:
            words = role = hint = ""
        styled(self.source, role).setText(words)
        self.source.setToolTip(tip(hint))

    def show_rules(self, rules: Rules, box: BoxRules) -> None:
        value, control = getattr(rules, self.setting.name), self.control
        if (value, box) == self._shown:
            return
        self._shown = value, box
        self.usual = getattr(box.rules(), self.setting.name)
        self.is_changed = value != self.usual
        self._show_source(box)
        control.blockSignals(True)
        if isinstance(control, QSpinBox):
            control.setValue(value)
        elif isinstance(control, QComboBox):
            control.setCurrentIndex(control.findData(value))
        elif isinstance(control, LengthBox):
            control.show_length(value)
        control.blockSignals(False)
        words: Any = _YES_OR_NO[self.usual] if self.setting.kind is bool else self.usual
        if self.setting.kind is float:
            words = format_length(words, self._unit)
        self.reset_button.setText("" if self.setting.is_reading else f" was {words}")
        self.reset_button.setVisible(self.is_changed)
        styled(self, "marked" if self.is_changed else "")
