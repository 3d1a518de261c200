"""Armies and a scenario: choosing one, checking some against it, and the game-night pack."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QDialog, QWidget

from builder.app import dialogs
from builder.app.designer.sheets import preview_pack
from builder.app.field.armies import read_army
from builder.app.menus import Command, Item, Submenu, pop_up
from builder.app.widgets import button, clear, column, combo, framed, label, literal, row, scrolling
from builder.army.edits import STANDARD_REGIMENTS
from builder.army.random_army import NoLegalArmy
from builder.english.words import join
from builder.formats.documents import read_data, read_document
from builder.formats.examples import example_files
from builder.lab.stand_ins import stand_in_army
from builder.model.army import Army
from builder.scenarios.checks import check_army_for
from builder.scenarios.layout import seat_name
from builder.scenarios.seats import seats_for_guests

if TYPE_CHECKING:
    from builder.app.designer.workspace import ScenarioWorkspace


def _read(workspace: "ScenarioWorkspace", paths: list[Path], take: Callable[[Army], object]) -> None:
    for path in paths:
        if army := read_army(workspace, path.name, partial(read_document, path, workspace.catalogue)):
            take(army.but(name=army.name or path.stem.removesuffix(".army")[:200]))


def _paste(workspace: "ScenarioWorkspace", take: Callable[[Army], object]) -> None:
    data = QGuiApplication.clipboard().text().encode(errors="replace")
    if army := read_army(workspace, "The copied list", partial(read_data, data, workspace.catalogue)):
        take(army)


def _sources(workspace: "ScenarioWorkspace", take: Callable[[Army], object]) -> list[Item]:
    examples = [
        Command(
            path.name.removesuffix(".army.json").replace("-", " ").title(),
            partial(_read, workspace, [path], take),
        )
        for path in example_files("army")
    ]
    return [
        *(
            Command(literal(tab.title), partial(take, tab.document), icon="army")
            for tab in workspace.shell.documents("army")
        ),
        Command(
            "From a file…",
            lambda: _read(workspace, dialogs.choose_files(workspace, "Armies"), take),
            icon="open",
        ),
        Command("From a copied list", partial(_paste, workspace, take), icon="paste"),
        Submenu("An example", examples),
    ]


def _recruit(workspace: "ScenarioWorkspace", seat: int, take: Callable[[Army], object]) -> None:
    terms = workspace.document.seats[seat]
    try:
        take(
            stand_in_army(
                workspace.catalogue, Random(), terms.regiments or STANDARD_REGIMENTS, terms.handicap
            )
        )
    except NoLegalArmy as why:
        dialogs.tell(workspace, "No legal army can be made.", str(why))


def choose_army(
    workspace: "ScenarioWorkspace", under: QWidget, take: Callable[[Army | None], object], now: Army | None
) -> None:
    items = [Command("The player's own", partial(take, None)), None, *_sources(workspace, take)]
    items.append(Command("A random army", partial(_recruit, workspace, workspace.seat, take), icon="dice"))
    if now is not None:
        items += [None, Command("Open a copy to edit", partial(workspace.shell.open_document, now))]
    pop_up(workspace, under.mapToGlobal(under.rect().bottomLeft()), items)


class GameNight(QDialog):
    """Starts with the armies that are open."""

    def __init__(self, workspace: "ScenarioWorkspace") -> None:
        super().__init__(workspace)
        self.setWindowTitle("Game night")
        self._workspace = workspace
        self.armies: list[Army] = []
        self.seats: list[int] = []
        self._open = seats_for_guests(workspace.document)
        for tab in workspace.shell.documents("army"):
            self._admit(tab.document)
        self._cards = column()
        add = button(
            "Add an army",
            lambda: pop_up(self, add.mapToGlobal(add.rect().bottomLeft()), self._offers()),
            glyph="plus",
        )
        pack = button(
            "Print the pack…",
            lambda: preview_pack(workspace, list(self.armies), list(self.seats)),
            role="primary",
        )
        about = "Each army is checked against every open seat. The pack has the sheet and all the rosters."
        listed = scrolling(column(self._cards, None))
        buttons = row(add, None, button("Close", self.reject), pack)
        self.setLayout(
            column(
                label("Game night", "title"),
                label(about, "muted", wrap=True),
                (listed, 1),
                buttons,
                margin=18,
            )
        )
        self.resize(640, 560)
        self._show()

    def _offers(self) -> list[Item]:
        workspace = self._workspace
        randoms = [
            Command(
                literal(f"A random army for {seat_name(workspace.document, seat)}"),
                partial(_recruit, workspace, seat, partial(self._add, seats=[seat])),
                icon="dice",
            )
            for seat in self._open
        ]
        return [*_sources(workspace, self._add), None, *randoms]

    def _faults(self, army: Army, seat: int) -> tuple[str, ...]:
        report = check_army_for(self._workspace.document, seat, army, self._workspace.catalogue)
        return tuple(fault.message for fault in report.errors)

    def _admit(self, army: Army, seats: Sequence[int] = ()) -> None:
        """It takes the emptiest of the seats in which it is legal."""
        self.armies.append(army)
        self.seats.append(
            min(seats or self._open, key=lambda n: (bool(self._faults(army, n)), self.seats.count(n)))
        )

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
        scenario, seats = self._workspace.document, self._open
        clear(self._cards)
        self._sitting: list[QComboBox] = []
        if not self.armies:
            self._cards.addWidget(
                label("Add the players' armies: files, lists copied from a chat, or random ones.", wrap=True)
            )
        for place, army in enumerate(self.armies):
            remove = button("", partial(self._remove, place), glyph="close", role="quiet", hint="Leave out")
            sits = combo(
                f"Seat of army {place + 1}",
                ((seat_name(scenario, seat)[:30], seat) for seat in seats),
                self.seats[place],
            )
            self._sitting.append(sits)
            sits.currentIndexChanged.connect(partial(self._seat, place))
            card = column(
                row((label(army.name or "Unnamed army", "heading", wrap=True), 1), sits, remove),
                margin=(12, 8),
                spacing=3,
            )
            by_faults: dict[tuple[str, ...], list[int]] = {}
            for seat in seats:
                by_faults.setdefault(self._faults(army, seat), []).append(seat)
            # A fault in a seat that the army does not take is worth knowing, but is no alarm.
            for faults, alike in sorted(by_faults.items(), key=lambda pair: self.seats[place] not in pair[1]):
                names = join((seat_name(scenario, seat) for seat in alike), "or")
                is_taken = self.seats[place] in alike
                role = ("error" if faults else "good") if is_taken else "muted"
                card.addWidget(label(f"{'Not legal' if faults else 'Legal'} as {names}", role, wrap=True))
                for fault in faults:
                    card.addWidget(label(fault, "" if is_taken else "muted", wrap=True))
            self._cards.addWidget(framed(card))


def show_game_night(workspace: "ScenarioWorkspace") -> None:
    with dialogs.disposing(GameNight(workspace)) as dialog:
        dialog.exec()
