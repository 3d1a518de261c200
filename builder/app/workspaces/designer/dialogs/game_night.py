"""Checking the players' armies against a scenario, and printing them with it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QComboBox, QDialog, QLabel, QWidget

from builder.app.shell.document_chooser import DocumentChooser
from builder.app.ui.menus import Command, Item, pop_under
from builder.app.ui.widgets import (
    button,
    clear,
    column,
    combo,
    default_button,
    framed,
    label,
    literal,
    row,
    scrolling,
)
from builder.app.workspaces.designer.dialogs.random_army import random_army_for
from builder.app.workspaces.designer.model import DesignerModel
from builder.english.words import join
from builder.model.army import Army
from builder.packs.pairing import catalogue_for
from builder.scenarios.editing.seats import seats_for_guests
from builder.scenarios.layout import seat_name
from builder.scenarios.seating import check_seat, default_seats

FACE = 52


class GameNightDialog(QDialog):
    """The players' armies, each in a seat, starting with those that are open.

    `print_pack` is given the armies and their seats.
    """

    def __init__(
        self,
        parent: QWidget | None,
        model: DesignerModel,
        chooser: DocumentChooser[Army],
        print_pack: Callable[[list[Army], list[int]], object],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Game night")
        self._model, self._chooser = model, chooser
        self.armies: list[Army] = []
        self.seats: list[int] = []
        self._open = seats_for_guests(model.document)
        for choice in chooser.tabs():
            self._seat_army(choice.document)
        self._cards = column(spacing=6)
        self._adder = button("Add an army", lambda: pop_under(self._adder, self._add_menu()), glyph="plus")
        self._pack = default_button(
            "Print the pack…", lambda: print_pack(list(self.armies), list(self.seats))
        )
        about = (
            "The pack has the scenario's sheet and everyone's roster. Add the players' armies from files, "
            "or from lists copied out of a chat, and each is checked against its seat."
        )
        buttons = row(self._adder, None, button("Close", self.reject), self._pack)
        top = label("Game night", "title"), label(about, "muted", wrap=True)
        self.setLayout(column(*top, (scrolling(column(self._cards, None)), 1), buttons, margin=20))
        self.resize(680, 580)
        self._refresh()

    def _name(self, seat: int) -> str:
        return seat_name(self._model.document, seat)

    def _add_random(self, seat: int) -> None:
        if army := random_army_for(self, self._model, seat, self.armies):
            self._add(army, [seat])

    def _add_menu(self) -> list[Item]:
        randoms = [
            Command(
                literal(f"A random army for {self._name(seat)}"), partial(self._add_random, seat), icon="dice"
            )
            for seat in self._open
        ]
        return [*self._chooser.menu(self, self._add), None, *randoms]

    def _faults(self, army: Army, seat: int) -> tuple[str, ...]:
        report = check_seat(self._model.document, seat, army, self._model.catalogue)
        return tuple(fault.message for fault in report.errors)

    def _seat_army(self, army: Army, seats: Sequence[int] = ()) -> None:
        model = self._model
        self.armies.append(army)
        self.seats += seats or default_seats(model.document, [army], model.catalogue, self.seats)

    def _add(self, army: Army, seats: Sequence[int] = ()) -> None:
        self._seat_army(army, seats)
        self._refresh()

    def _move_to_seat(self, place: int, choice: int) -> None:
        self.seats[place] = self._open[choice]
        self._refresh()
        self._seat_boxes[place].setFocus()

    def _remove(self, place: int) -> None:
        del self.armies[place], self.seats[place]
        self._refresh()

    def _refresh(self) -> None:
        clear(self._cards)
        self._seat_boxes: list[QComboBox] = []
        seats = self._model.document.seats
        for seat in self._open:
            if seat not in self.seats and seats[seat].army is None:
                self._cards.addWidget(self._empty_seat_card(seat))
        for place in range(len(self.armies)):
            self._cards.addWidget(self._card(place))
        self._pack.setFocus()

    def _empty_seat_card(self, seat: int) -> QWidget:
        fill = button("A random army", partial(self._add_random, seat), glyph="dice")
        fill.setAccessibleName(f"A random army for {self._name(seat)}")
        words = label(f"{self._name(seat)}: no army yet", "warning", wrap=True)
        return framed(row((words, 1), fill, margin=(12, 6)))

    def _card(self, place: int) -> QWidget:
        army, taken = self.armies[place], self.seats[place]
        remove = button("", partial(self._remove, place), glyph="close", role="quiet", hint="Leave out")
        sits = combo(
            f"Seat of army {place + 1}", ((self._name(seat)[:30], seat) for seat in self._open), taken
        )
        self._seat_boxes.append(sits)
        sits.currentIndexChanged.connect(partial(self._move_to_seat, place))
        card = column(
            row((label(army.name or f"Army {place + 1}", "heading", wrap=True), 1), sits, remove), spacing=2
        )
        by_faults: dict[tuple[str, ...], list[int]] = {}
        for seat in self._open:
            by_faults.setdefault(self._faults(army, seat), []).append(seat)
        # A fault in a seat that the army does not take is worth knowing, but is no alarm.
        for faults, alike in sorted(by_faults.items(), key=lambda pair: taken not in pair[1]):
            verdict = f"{'Not legal' if faults else 'Legal'} as {join(map(self._name, alike), 'or')}"
            if taken in alike:
                card.addWidget(label(verdict, "error" if faults else "good", wrap=True))
                for fault in faults:
                    card.addWidget(label(fault, wrap=True))
            else:
                card.addWidget(label(". ".join((verdict, *faults)), "muted", wrap=True))
        return framed(row(self._hero_picture(army), (card, 1), margin=(12, 8), spacing=12))

    def _hero_picture(self, army: Army) -> QLabel:
        picture, catalogue = QLabel(), catalogue_for(army, self._model.catalogue)
        picture.setFixedWidth(FACE)
        if hero := next(filter(None, (catalogue.disks.get(r.hero or "") for r in army.regiments)), None):
            picture.setPixmap(
                self._model.session.pictures_for(catalogue).face(hero, FACE, FACE, self.devicePixelRatioF())
            )
        return picture
