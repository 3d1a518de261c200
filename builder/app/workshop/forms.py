"""Forms over an immutable value, which offer only the choices that keep it valid.

A subclass writes `build`, which is run again whenever a choice may have changed what there is to ask. A
control is tied to a path into the value, such as `("effects", 0, "amount")`.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Generic, TypeVar, get_args

from pydantic import ValidationError
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)

from builder.app.menus import Command, pop_up
from builder.app.undo import share_undo
from builder.app.widgets import Part, button, column, label, literal, row
from builder.app.workshop.controls import Choices, Several, steady
from builder.english.words import capitalised
from builder.model.catalogue import Catalogue

V = TypeVar("V")
W = TypeVar("W", bound=QWidget)
Path = tuple[str | int, ...]
LABEL_WIDTH = 92


def get(value: Any, path: Path) -> Any:
    for step in path:
        value = value[step] if isinstance(step, int) else getattr(value, step)
    return value


def put(value: Any, path: Path, new: Any) -> Any:
    """A validated copy with one part replaced."""
    if not path:
        return new
    step, inner = path[0], put(get(value, path[:1]), path[1:], new)
    return (*value[:step], inner, *value[step + 1 :]) if isinstance(step, int) else value.but(**{step: inner})


def worded(terms: Any) -> list[tuple[str, Any]]:
    """The values of a Literal, each with its words."""
    return [(capitalised(term.replace("-", " ")), term) for term in get_args(terms)]


class Form(QWidget, Generic[V]):
    """`changed` gives each new value. `last_typed` is the path being typed at, for merging undo steps."""

    changed = Signal(object)
    value: V

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__()
        self.catalogue = catalogue
        self.last_typed: Path | None = None
        self._page: QWidget | None = None
        self._kept: dict[str, QWidget] = {}
        self._problem = label(role="error-text", wrap=True)
        self._problem.hide()
        self._column = column(self._problem, spacing=4)
        self.setLayout(self._column)

    def build(self) -> None:
        raise NotImplementedError

    def checked(self, value: V) -> V:
        """The value as it is to be kept. Raises ValueError if it makes no sense here."""
        return value

    def show_value(self, value: V) -> None:
        if self._page is None or value != self.value:
            self.value = value
            self.rebuild()

    def rebuild(self) -> None:
        focused, old = QApplication.focusWidget(), self._page
        name = focused.accessibleName() if focused and old and old.isAncestorOf(focused) else None
        self._page = page = QWidget(self)
        self._grid = QGridLayout(page)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(6)
        self._grid.setColumnMinimumWidth(0, LABEL_WIDTH)
        self._grid.setColumnStretch(1, 1)
        for kept in self._kept.values():
            kept.setParent(self)
        self.build()
        self._column.addWidget(page)
        page.show()
        if name is not None:
            (self.control(name) or self).setFocus()
        if old:
            old.hide()
            old.deleteLater()

    def control(self, name: str) -> Any:
        """The control with this accessible name, if there is one."""
        found: Iterable[QWidget] = self._page.findChildren(QWidget) if self._page else []
        return next((w for w in found if w.accessibleName() == name and w.isVisibleTo(self)), None)

    def tried(self, path: Path, new: Any) -> V | None:
        try:
            return self.checked(put(self.value, path, new))
        except ValueError:
            return None

    def set(self, path: Path, new: Any, *, typed: bool = False) -> None:
        """What is `typed` leaves the controls as they are."""
        self.last_typed = path if typed else None
        try:
            value = self.checked(put(self.value, path, new))
        except ValueError as error:
            why = error.errors()[0]["msg"] if isinstance(error, ValidationError) else str(error)
            self._problem.setText(f"That change was not made: {why.removeprefix('Value error, ')}.")
            self._problem.show()
            self.rebuild()
            return
        self._problem.hide()
        self.value = value
        if not typed:
            self.rebuild()
        self.changed.emit(value)

    # Laying out

    def line(self, title: str, *parts: Part | str) -> None:
        """A row of controls, and of words between them."""
        place = self._grid.rowCount()
        self._grid.addWidget(label(title, "muted"), place, 0)
        self._grid.addLayout(
            row(*(label(p) if isinstance(p, str) else p for p in parts), spacing=6), place, 1
        )

    def across(self, widget: QWidget) -> None:
        self._grid.addWidget(widget, self._grid.rowCount(), 0, 1, 2)
        widget.show()

    def heading(self, title: str, *buttons: QWidget) -> None:
        heading = row(label(title, "heading"), None, *buttons)
        heading.setContentsMargins(0, 8, 0, 0)
        self._grid.addLayout(heading, self._grid.rowCount(), 0, 1, 2)

    # Controls

    def tie(self, control: W, path: Path) -> W:
        """Ties anything that has `show_value` and `changed` to a path."""
        editor: Any = control
        editor.show_value(get(self.value, path))
        editor.changed.connect(partial(self._relay, editor, path))
        return control

    def _relay(self, editor: Any, path: Path, new: Any) -> None:
        self.set(path, new, typed=True)
        inner = getattr(editor, "last_typed", None)
        self.last_typed = None if inner is None else (*path, *inner)

    def part(self, path: Path, make: Callable[[], QWidget]) -> None:
        """A whole inner form, which outlives rebuilding so that what is open in it stays open."""
        if (key := repr(path)) not in self._kept:
            self._kept[key] = self.tie(make(), path)
        editor: Any = self._kept[key]
        editor.show_value(get(self.value, path))
        self.across(editor)

    def pick(self, name: str, choices: Choices, current: Any, choose: Callable[[Any], None]) -> QComboBox:
        box = steady(QComboBox(), name)
        values = [value for _, value in choices]
        box.addItems([text for text, _ in choices])
        if current not in values:
            values.append(current)
            box.addItem(str(current))
        box.setCurrentIndex(values.index(current))
        box.setMaxVisibleItems(30)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setMinimumContentsLength(min(9, max(len(box.itemText(i)) for i in range(box.count()))))
        box.view().setTextElideMode(Qt.TextElideMode.ElideNone)
        box.view().setMinimumWidth(min(480, box.view().sizeHintForColumn(0) + 30))
        box.currentIndexChanged.connect(lambda index: choose(values[index]))
        return box

    def choice(self, name: str, path: Path, choices: Choices) -> tuple[QComboBox, int]:
        sound = [(text, value) for text, value in choices if self.tried(path, value) is not None]
        return self.pick(name, sound, get(self.value, path), partial(self.set, path)), 1

    def number(self, name: str, path: Path, least: int, most: int, *, nothing: str = "") -> QSpinBox:
        """With words for `nothing`, one step below the least stands for None."""
        box = steady(QSpinBox(), name)
        box.setRange(least - bool(nothing), most)
        box.setSpecialValueText(nothing)
        box.setMinimumWidth(52)
        value = get(self.value, path)
        box.setValue(box.minimum() if value is None else value)
        box.valueChanged.connect(lambda new: self.set(path, None if new < least else new, typed=True))
        return box

    def switch(self, text: str, path: Path, name: str = "") -> QCheckBox:
        box = QCheckBox(literal(text))
        box.setAccessibleName(name or text)
        box.setChecked(held := get(self.value, path))
        box.setEnabled(self.tried(path, not held) is not None)
        box.toggled.connect(partial(self.set, path))
        return box

    def text(self, name: str, path: Path, hint: str = "", longest: int = 200) -> QLineEdit:
        field = QLineEdit(get(self.value, path))
        field.setAccessibleName(name)
        field.setPlaceholderText(hint)
        field.setMaxLength(longest)
        field.setCursorPosition(0)
        share_undo(field)
        field.textEdited.connect(lambda new: self.set(path, new, typed=True))
        return field

    def several(self, name: str, path: Path, choices: Choices, nothing: str) -> Several:
        return self.tie(Several(name, choices, nothing), path)

    def adder(self, text: str, offers: Iterable[tuple[str, Path, Any]]) -> QPushButton:
        """A button for the offers that make sense: words, a list's path and an item. Several make a menu."""

        def add(path: Path, item: Any) -> None:
            self.set(path, (*get(self.value, path), item))

        commands = [
            Command(literal(words), partial(add, path, item))
            for words, path, item in offers
            if self.tried(path, (*get(self.value, path), item)) is not None
        ]

        def offer() -> None:
            if len(commands) == 1:
                commands[0].run()
            else:
                pop_up(self, made.mapToGlobal(made.rect().bottomLeft()), commands)

        made = button(text, offer, glyph="plus", role="quiet")
        made.setEnabled(bool(commands))
        return made

    def remover(self, hint: str, path: Path, left: Any) -> QPushButton:
        made = button("", partial(self.set, path, left), glyph="close", role="quiet", hint=hint)
        made.setEnabled(self.tried(path, left) is not None)
        return made

    def dropper(self, hint: str, path: Path, index: int) -> QPushButton:
        """Takes one item out of a list, as the list stands when it is clicked."""

        def rest() -> tuple[Any, ...]:
            items = get(self.value, path)
            return (*items[:index], *items[index + 1 :])

        made = button("", lambda: self.set(path, rest()), glyph="close", role="quiet", hint=hint)
        made.setEnabled(self.tried(path, rest()) is not None)
        return made
