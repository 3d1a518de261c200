"""Checking the players' armies against a scenario, and printing them with it."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QComboBox, QDialog, QLabel, QWidget

from builder.app.shell.document_workspace import open_documents
from builder.app.ui import dialogs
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
from builder.app.workspaces.designer.dialogs.army_chooser import recruit, sources
from builder.app.workspaces.designer.printouts import preview_pack
from builder.english.words import join
from builder.model.army import Army
from builder.packs.pairing import catalogue_for
from builder.scenarios.layout import seat_name
from builder.scenarios.seating import check_seat, default_seats
from builder.scenarios.seats import seats_for_guests

if TYPE_CHECKING:
    from builder.app.workspaces.designer.workspace import ScenarioWorkspace

FACE = 52


class GameNight(QDialog):
    """Starts with the armies that are open."""

    def __init__(self, workspace: "ScenarioWorkspace") -> None:
        super().__init__(workspace)
        self.setWindowTitle("Game night")
        self._workspace = workspace
        self.armies: list[Army] = []
        self.seats: list[int] = []
        self._open = seats_for_guests(workspace.document)
        for tab in open_documents(workspace.shell, "army"):
            self._admit(tab.named)
        self._cards = column(spacing=6)
        self._adder = button("Add an army", lambda: pop_under(self._adder, self._offers()), glyph="plus")
        self._pack = default_button(
            "Print the pack…", lambda: preview_pack(workspace, list(self.armies), list(self.seats))
        )
        about = (
            "The pack has the scenario's sheet and everyone's roster. Add the players' armies from files, "
            "or from lists copied out of a chat, and each is checked against its seat."
        )
        buttons = row(self._adder, None, button("Close", self.reject), self._pack)
        top = label("Game night", "title"), label(about, "muted", wrap=True)
        self.setLayout(column(*top, (scrolling(column(self._cards, None)), 1), buttons, margin=20))
        self.resize(680, 580)
        self._show()

    def _name(self, seat: int) -> str:
        return seat_name(self._workspace.document, seat)

    def _recruit(self, seat: int) -> None:
        recruit(self._workspace, seat, partial(self._add, seats=[seat]))

    def _offers(self) -> list[Item]:
        randoms = [
            Command(
                literal(f"A random army for {self._name(seat)}"), partial(self._recruit, seat), icon="dice"
            )
            for seat in self._open
        ]
        return [*sources(self._workspace, self._add), None, *randoms]

    def _faults(self, army: Army, seat: int) -> tuple[str, ...]:
        report = check_seat(self._workspace.document, seat, army, self._workspace.catalogue)
        return tuple(fault.message for fault in report.errors)

    def _admit(self, army: Army, seats: Sequence[int] = ()) -> None:
        workspace = self._workspace
        self.armies.append(army)
        self.seats += seats or default_seats(workspace.document, [army], workspace.catalogue, self.seats)

    def _add(self, army: Army, seats: Sequence[int] = ()) -> None:
        self._admit(army, seats)
        self._show()

    def _seat(self, place: int, choice: int) -> None:
        self.seats[place] = self._open[choice]
        self._show()
        self._sitting[place].setFocus()

    def _remove(self, place: int) -> None:
        del self.armies[place], self.seats[place]
        self._show()

    def _show(self) -> None:
        clear(self._cards)
        self._sitting: list[QComboBox] = []
        seats = self._workspace.document.seats
        for seat in self._open:
            if seat not in self.seats and seats[seat].army is None:
                self._cards.addWidget(self._vacancy(seat))
        for place in range(len(self.armies)):
            self._cards.addWidget(self._card(place))
        self._pack.setFocus()

    def _vacancy(self, seat: int) -> QWidget:
        fill = button("A random army", partial(self._recruit, seat), glyph="dice")
        fill.setAccessibleName(f"A random army for {self._name(seat)}")
        words = label(f"{self._name(seat)}: no army yet", "warning", wrap=True)
        return framed(row((words, 1), fill, margin=(12, 6)))

    def _card(self, place: int) -> QWidget:
        army, taken = self.armies[place], self.seats[place]
        remove = button("", partial(self._remove, place), glyph="close", role="quiet", hint="Leave out")
        sits = combo(
            f"Seat of army {place + 1}", ((self._name(seat)[:30], seat) for seat in self._open), taken
        )
        self._sitting.append(sits)
        sits.currentIndexChanged.connect(partial(self._seat, place))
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
        return framed(row(self._leader(army), (card, 1), margin=(12, 8), spacing=12))

    def _leader(self, army: Army) -> QLabel:
        picture, catalogue = QLabel(), catalogue_for(army, self._workspace.catalogue)
        picture.setFixedWidth(FACE)
        if hero := next(filter(None, (catalogue.disks.get(r.hero or "") for r in army.regiments)), None):
            picture.setPixmap(
                self._workspace.session.pictures_for(catalogue).face(
                    hero, FACE, FACE, self.devicePixelRatioF()
                )
            )
        return picture


def show_game_night(workspace: "ScenarioWorkspace") -> None:
    with dialogs.disposing(GameNight(workspace)) as dialog:
        dialog.exec()
