"""Forms over an immutable value, which offer only the choices that keep it valid.

A subclass writes `build`, which is run again whenever a choice may have changed what there is to ask. A
control is bound to a path into the value, such as `("effects", 0, "amount")`. The controls made here outlast
a build, so set their properties in `build`, but connect nothing to them.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from typing import Any, Generic, TypeVar, cast, get_args

from pydantic import ValidationError
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)
from shiboken6 import isValid

from builder.app.ui.column_menu import choose_under
from builder.app.ui.forms.controls import ChoiceBox, Choices, MultiChoiceButton, ProseBox, configure_input
from builder.app.ui.forms.rows import FormRows
from builder.app.ui.menus import Command, pop_under
from builder.app.ui.number_fields import IntegerBox
from builder.app.ui.undo import share_undo, show_text
from builder.app.ui.widgets import Part, button, column, label, literal, show_if_any
from builder.english.words import capitalised
from builder.model.catalogue import Catalogue

V = TypeVar("V")
W = TypeVar("W", bound=QWidget)
Path = tuple[str | int, ...]
_LONGEST_MENU = 14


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


def _why(error: ValidationError) -> str:
    first = error.errors()[0]
    if most := first.get("ctx", {}).get("max_length"):
        return f"there is room for only {most}{' letters' if first['type'] == 'string_too_long' else ''}"
    return first["msg"]


def term_choices(terms: Any) -> list[tuple[str, Any]]:
    """The values of a Literal, each with its words."""
    return [(capitalised(term.replace("-", " ")), term) for term in get_args(terms)]


class Form(QWidget, Generic[V]):
    """A form over an immutable value.

    `changed` gives each new value. `last_typed` is the path being typed at, for merging undo steps.
    """

    changed = Signal(object)
    value: V

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__()
        self.catalogue = catalogue
        self.last_typed: Path | None = None
        self.tab_after: QWidget | None = None
        self._page = FormRows(self)
        self._is_built = False
        self._presses: dict[QWidget, Callable[[], object]] = {}
        self._kept: dict[str, QWidget] = {}
        self._problem = label(role="error-text", wrap=True)
        self._problem.hide()
        self.setLayout(column(self._problem, self._page, spacing=4))

    def build(self) -> None:
        raise NotImplementedError

    def normalise(self, value: V) -> V:
        """The value as it is to be kept. Raises ValueError if it makes no sense here."""
        return value

    def show_value(self, value: V) -> None:
        if not self._is_built or value != self.value:
            self.value = value
            self.rebuild()

    def rebuild(self) -> None:
        # The window's own, since the app has none just after a dialog has closed.
        focused = self.window().focusWidget()
        name = focused.accessibleName() if focused and self._page.isAncestorOf(focused) else None
        self._is_built, self._presses = True, {}
        self._page.begin()
        self.build()
        gone = self._page.finish()
        # Without this, a row that goes would hand the focus to its neighbour.
        if focused and any(old.isAncestorOf(focused) for old in gone):
            self.setFocus()
        for old in gone:
            old.hide()
            old.deleteLater()
        outermost = self._outermost()
        outermost._page.order_tabs(outermost.tab_after)
        if name is not None:
            (self.find_control(name) or self).setFocus()

    def _outermost(self) -> "Form[Any]":
        outer = self.parentWidget()
        while outer and not isinstance(outer, Form):
            outer = outer.parentWidget()
        return outer._outermost() if isinstance(outer, Form) and outer.window() is self.window() else self

    def show_subject(self, value: V) -> None:
        """Shows another subject, with nothing left open from the last."""
        self._problem.hide()
        self.clear_subforms()
        self.value = value
        self.rebuild()

    def clear_subforms(self) -> None:
        while self._kept:
            part = self._kept.popitem()[1]
            if isValid(part):
                part.hide()
                part.deleteLater()

    def find_control(self, name: str) -> QWidget | None:
        """The visible control with this accessible name, by which the focus is kept through a new build."""
        found: Iterable[QWidget] = self._page.findChildren(QWidget)
        return next((w for w in found if w.accessibleName() == name and w.isVisibleTo(self)), None)

    def try_change(self, path: Path, new: Any) -> V | None:
        try:
            return self.normalise(put(self.value, path, new))
        except ValueError:
            return None

    def set(self, path: Path, new: Any, *, typed: bool = False) -> None:
        """What is `typed` leaves the controls as they are."""
        self.last_typed = path if typed else None
        try:
            value = self.normalise(put(self.value, path, new))
        except ValueError as error:
            why = _why(error) if isinstance(error, ValidationError) else str(error)
            self.show_problem(f"That change was not made: {why.removeprefix('Value error, ')}.")
            self.rebuild()
            return
        self._problem.hide()
        self.value = value
        if not typed:
            self.rebuild()
        self.changed.emit(value)

    def show_problem(self, text: str) -> None:
        """Above the rows, until the next change."""
        show_if_any(self._problem, text)

    # Laying out

    def add_row(self, title: str, *parts: Part | str) -> None:
        """A row of controls, and of words between them."""
        self._page.add_row(title, *parts)

    def add_wide_row(self, widget: QWidget) -> None:
        self._page.add_wide_row(widget)

    def add_heading(self, title: str, *buttons: QWidget) -> None:
        self._page.add_heading(title, *buttons)

    # Controls

    def bind(self, control: W, path: Path) -> W:
        """Binds anything that has `show_value` and `changed` to a path."""
        editor: Any = control
        editor.show_value(get(self.value, path))
        editor.changed.connect(partial(self._on_bound_change, editor, path))
        return control

    def bound_control(self, key: Hashable, make: Callable[[], W], path: Path) -> W:
        """The same, for a control to keep for as long as builds ask for it by this key."""
        control: Any = self._page.reuse((key, path), lambda: self.bind(make(), path))
        control.show_value(get(self.value, path))
        return cast(W, control)

    def _on_bound_change(self, editor: Any, path: Path, new: Any) -> None:
        self.set(path, new, typed=True)
        inner = getattr(editor, "last_typed", None)
        self.last_typed = None if inner is None else (*path, *inner)

    def add_subform(self, path: Path, make: Callable[[], QWidget]) -> None:
        """A whole inner form, which outlives rebuilding so that what is open in it stays open."""
        # One that a build left out has gone with its row.
        if (key := repr(path)) not in self._kept or not isValid(self._kept[key]):
            self._kept[key] = self.bind(make(), path)
        editor: Any = self._kept[key]
        editor.show_value(get(self.value, path))
        self.add_wide_row(editor)

    def choice_box(
        self, name: str, choices: Choices, current: Any, choose: Callable[[Any], None]
    ) -> ChoiceBox:
        box = self._page.reuse(("pick", name), partial(ChoiceBox, name))
        box.set_choices(choices, current, choose)
        return box

    def choice(self, name: str, path: Path, choices: Choices) -> tuple[ChoiceBox, int]:
        sound = [(text, value) for text, value in choices if self.try_change(path, value) is not None]
        return self.choice_box(name, sound, get(self.value, path), partial(self.set, path)), 1

    def number(self, name: str, path: Path, least: int, most: int, *, nothing: str = "") -> QSpinBox:
        """With words for `nothing`, one step below the least stands for None."""

        def make() -> QSpinBox:
            box = configure_input(IntegerBox(), name)
            box.setRange(least - 1 if nothing else least, most)
            box.setSpecialValueText(nothing)
            box.setMinimumWidth(52)
            box.valueChanged.connect(lambda new: self.set(path, None if new < least else new, typed=True))
            return box

        box, value = self._page.reuse((name, path, least, most, nothing), make), get(self.value, path)
        with QSignalBlocker(box):
            box.setValue(box.minimum() if value is None else value)
        return box

    def check_box(self, text: str, path: Path, name: str = "") -> QCheckBox:
        def make() -> QCheckBox:
            box = QCheckBox(literal(text))
            box.setAccessibleName(name or text)
            box.toggled.connect(partial(self.set, path))
            return box

        box, held = self._page.reuse((text, path, name), make), get(self.value, path)
        with QSignalBlocker(box):
            box.setChecked(held)
        box.setEnabled(self.try_change(path, not held) is not None)
        return box

    def text(self, name: str, path: Path, hint: str = "", longest: int = 200) -> QLineEdit:
        field = self.text_field(name, path, hint, lambda typed: typed)
        field.setMaxLength(longest)
        show_text(field, get(self.value, path))
        return field

    def prose(self, name: str, path: Path, hint: str, lines: int = 2) -> ProseBox:
        box = self.bound_control(("prose", name), partial(ProseBox, name, lines), path)
        box.setPlaceholderText(hint)
        return box

    def text_field(self, name: str, path: Path, hint: str, read: Callable[[str], Any]) -> QLineEdit:
        """`read` turns what is typed into the path's value."""

        def make() -> QLineEdit:
            field = QLineEdit()
            field.setAccessibleName(name)
            share_undo(field)
            field.textEdited.connect(lambda typed: self.set(path, read(typed), typed=True))
            return field

        field = self._page.reuse(("text", name, path), make)
        field.setPlaceholderText(hint)
        return field

    def multi_choice(self, name: str, path: Path, choices: Choices, nothing: str) -> MultiChoiceButton:
        return self.bound_control((name, *choices), partial(MultiChoiceButton, name, choices, nothing), path)

    def quiet_button(self, text: str, run: Callable[[], object], glyph: str, hint: str = "") -> QPushButton:
        def make() -> QPushButton:
            return button(text, lambda: self._presses[made](), glyph=glyph, role="quiet", hint=hint)

        made = self._page.reuse(("button", text, glyph, hint), make)
        self._presses[made] = run
        return made

    def add_button(self, text: str, offers: Iterable[tuple[str, Path, Any]]) -> QPushButton:
        """A button for the offers that make sense: words, a list's path and an item. Several make a menu."""
        offered = list(offers)

        def sound() -> Iterator[tuple[str, Callable[[], object]]]:
            for words, path, item in offered:
                if self.try_change(path, longer := (*get(self.value, path), item)) is not None:
                    yield words, partial(self.set, path, longer)

        def offer() -> None:
            if len(choices := list(sound())) == 1:
                choices[0][1]()
            elif len(choices) > _LONGEST_MENU:
                if (place := choose_under(made, [words for words, _ in choices])) is not None:
                    choices[place][1]()
            elif choices:
                pop_under(made, [Command(literal(words), run) for words, run in choices])

        made = self.quiet_button(text, offer, "plus")
        made.setEnabled(next(sound(), None) is not None)
        return made

    def clear_button(self, hint: str, path: Path, left: Any) -> QPushButton:
        return self._removing_button(hint, path, lambda: left)

    def remove_button(self, hint: str, path: Path, index: int) -> QPushButton:
        """Takes one item out of a list, as the list stands when it is clicked."""

        def rest() -> tuple[Any, ...]:
            items = get(self.value, path)
            return (*items[:index], *items[index + 1 :])

        return self._removing_button(hint, path, rest)

    def _removing_button(self, hint: str, path: Path, left: Callable[[], Any]) -> QPushButton:
        made = self.quiet_button("", lambda: self.set(path, left()), "close", hint)
        made.setEnabled(self.try_change(path, left()) is not None)
        return made
