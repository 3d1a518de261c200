"""Choosing a kind of disk, such as "unpinned enemy hero"."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from builder.app.ui.forms.controls import PhraseButton
from builder.app.ui.forms.form import Form, term_choices
from builder.app.ui.widgets import button, column, default_button, label, row
from builder.english.nouns import disk_noun
from builder.english.words import capitalised, name_from_id
from builder.model.catalogue import Catalogue
from builder.model.vocabulary.selectors import Filter, State
from builder.model.vocabulary.terms import Size, Trait

SIDES = {"any": "Either side", "ally": "Allies", "enemy": "Enemies"}


def groups(catalogue: Catalogue) -> list[tuple[str, str]]:
    tags = sorted({tag for disk in catalogue.disks.values() for tag in disk.tags})
    return [(name_from_id(tag), tag) for tag in tags]


class FilterForm(Form[Filter]):
    """The form of a filter on disks."""

    def __init__(
        self, catalogue: Catalogue, sides: Sequence[str] = tuple(SIDES), names: Sequence[str] = ()
    ) -> None:
        super().__init__(catalogue)
        self._sides, self._names = sides, names

    def build(self) -> None:
        races = [(race.name, race.id) for race in self.catalogue.races.values()]
        disks = [(disk.name, disk.id) for disk in self.catalogue.disks.values()]
        if names := [(capitalised(name), name) for name in dict.fromkeys((*self._names, *self.value.names))]:
            self.add_row("Its own name", self.multi_choice("Own name", ("names",), names, "Any"))
        if len(self._sides) > 1:
            self.add_row(
                "Side", self.choice("Side", ("side",), [(SIDES[side], side) for side in self._sides])
            )
        for title, field, choices in (("Race", "races", races), ("Trait", "traits", term_choices(Trait))):
            barred = self.multi_choice(f"{title} barred", (f"not_{field}",), choices, "None")
            self.add_row(title, self.multi_choice(title, (field,), choices, "Any"), "except", barred)
        self.add_row("Size", self.multi_choice("Size", ("sizes",), term_choices(Size), "Any"))
        self.add_row(
            "While it is", self.multi_choice("State", ("states",), term_choices(State), "In any state")
        )
        self.add_row("Group", self.multi_choice("Group", ("tags",), groups(self.catalogue), "Any"))
        self.add_row("Named", self.multi_choice("Named", ("disks",), disks, "Any"))


def _phrase(value: Filter | None, catalogue: Catalogue) -> str:
    return capitalised(disk_noun(value, catalogue).one) if value else "Any disk"


def ask_which_disks(
    parent: QWidget,
    catalogue: Catalogue,
    value: Filter | None,
    choose: Callable[[Filter | None], object],
    sides: Sequence[str] = tuple(SIDES),
    names: Sequence[str] = (),
) -> None:
    """Opens a filter's form, and gives `choose` each change. `names` are a scenario's for its disks."""
    dialog = QDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle("Which disks?")
    phrase = label(_phrase(value, catalogue), "heading", wrap=True)
    form = FilterForm(catalogue, sides, names)

    def make_room() -> None:
        # Qt does not make a window taller when a label in it takes another line.
        dialog.setMinimumHeight(dialog.heightForWidth(dialog.width()))

    def chosen(new: Filter) -> None:
        kept = None if new == Filter() else new
        phrase.setText(_phrase(kept, catalogue))
        make_room()
        choose(kept)

    form.show_value(value or Filter())
    form.changed.connect(chosen)
    done = default_button("Done", dialog.accept)
    buttons = row(button("Any disk", lambda: form.set((), Filter())), None, done)
    dialog.setLayout(column(phrase, form, None, buttons, margin=18, spacing=12))
    dialog.resize(520, dialog.heightForWidth(520))
    dialog.setModal(True)
    dialog.show()


class FilterButton(PhraseButton):
    """A button that shows a filter in words, and opens its form. None is any disk."""

    changed = Signal(object)

    def __init__(self, catalogue: Catalogue, name: str, sides: Sequence[str] = tuple(SIDES)) -> None:
        super().__init__(name)
        self.catalogue, self._sides = catalogue, sides
        self.disk_names: Sequence[str] = ()
        self.show_value(None)
        self.clicked.connect(self._open)

    def show_value(self, value: Filter | None) -> None:
        self.value = value
        self.show_phrase(_phrase(value, self.catalogue))

    def _open(self) -> None:
        ask_which_disks(self, self.catalogue, self.value, self._chosen, self._sides, self.disk_names)

    def _chosen(self, value: Filter | None) -> None:
        self.show_value(value)
        self.changed.emit(value)
