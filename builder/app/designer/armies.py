"""Armies and a scenario: choosing one, checking some against it, and the game-night pack."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialog, QWidget

from builder.app import dialogs
from builder.app.designer.sheets import preview_pack
from builder.app.menus import Command, Item, Submenu, pop_up
from builder.app.opening import read_with_help
from builder.app.widgets import button, clear, column, combo, framed, label, literal, row, scrolling
from builder.english.words import join
from builder.formats.documents import read_document
from builder.formats.examples import example_files
from builder.model.army import Army
from builder.scenarios.checks import check_army_for
from builder.scenarios.layout import seat_name
from builder.scenarios.seats import seats_for_guests

if TYPE_CHECKING:
    from builder.app.designer.workspace import ScenarioWorkspace


def _read(workspace: "ScenarioWorkspace", paths: list[Path], take: Callable[[Army], object]) -> None:
    for path in paths:
        loaded = read_with_help(workspace, path.name, partial(read_document, path, workspace.catalogue))
        if loaded and isinstance(loaded.document, Army):
            take(loaded.document.but(name=loaded.document.name or path.stem.removesuffix(".army")[:200]))
            if loaded.notes:
                dialogs.tell(workspace, f"Check how {path.name} was read:", "\n".join(loaded.notes[:12]))
        elif loaded:
            dialogs.tell(workspace, f"{path.name} is not an army.")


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
        Submenu("An example", examples),
    ]


def choose_army(
    workspace: "ScenarioWorkspace", under: QWidget, take: Callable[[Army | None], object], now: Army | None
) -> None:
    items = [Command("The player's own", partial(take, None)), None, *_sources(workspace, take)]
    if now is not None:
        items += [None, Command("Open a copy to edit", partial(workspace.shell.open_document, now))]
    pop_up(workspace, under.mapToGlobal(under.rect().bottomLeft()), items)


class GameNight(QDialog):
    """Starts with the armies that are open."""

    def __init__(self, workspace: "ScenarioWorkspace") -> None:
        super().__init__(workspace)
        self.setWindowTitle("Game night")
        self._workspace = workspace
        self.armies: list[Army] = [tab.document for tab in workspace.shell.documents("army")]
        self._open = seats_for_guests(workspace.document)
        self.seats = [self._open[place % len(self._open)] for place in range(len(self.armies))]
        self._cards = column()
        add = button(
            "Add an army",
            lambda: pop_up(self, add.mapToGlobal(add.rect().bottomLeft()), _sources(workspace, self._add)),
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

    def _add(self, army: Army) -> None:
        self.armies.append(army)
        self.seats.append(min(self._open, key=self.seats.count))
        self._show()

    def _seat(self, place: int, choice: int) -> None:
        self.seats[place] = self._open[choice]

    def _remove(self, place: int) -> None:
        del self.armies[place], self.seats[place]
        self._show()

    def _show(self) -> None:
        scenario, catalogue = self._workspace.document, self._workspace.catalogue
        seats = self._open
        clear(self._cards)
        if not self.armies:
            self._cards.addWidget(label("Add the players' armies, from files or typed lists.", wrap=True))
        for place, army in enumerate(self.armies):
            remove = button("", partial(self._remove, place), glyph="close", role="quiet", hint="Leave out")
            sits = combo(
                f"Seat of army {place + 1}",
                ((seat_name(scenario, seat)[:30], seat) for seat in seats),
                self.seats[place],
            )
            sits.currentIndexChanged.connect(partial(self._seat, place))
            card = column(
                row((label(army.name or "Unnamed army", "heading", wrap=True), 1), sits, remove),
                margin=(12, 8),
                spacing=3,
            )
            by_faults: dict[tuple[str, ...], list[str]] = {}
            for seat in seats:
                errors = check_army_for(scenario, seat, army, catalogue).errors
                by_faults.setdefault(tuple(fault.message for fault in errors), []).append(
                    seat_name(scenario, seat)
                )
            for faults, names in by_faults.items():
                verdict = f"{'Not legal' if faults else 'Legal'} as {join(names, 'or')}"
                card.addWidget(label(verdict, "error" if faults else "good", wrap=True))
                for fault in faults:
                    card.addWidget(label(fault, wrap=True))
            self._cards.addWidget(framed(card))


def show_game_night(workspace: "ScenarioWorkspace") -> None:
    with dialogs.disposing(GameNight(workspace)) as dialog:
        dialog.exec()
