"""Choosing an army for a scenario: from a tab, a file, a copied list or an example, or at random."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from builder.app.shell.document_workspace import open_documents
from builder.app.shell.opening import read_as
from builder.app.ui import dialogs
from builder.app.ui.menus import Command, Item, Submenu, pop_under
from builder.app.ui.widgets import literal
from builder.army.edits import STANDARD_REGIMENTS
from builder.army.random_army import NoLegalArmy
from builder.formats.documents import read_data, read_document, title_of
from builder.lab.stand_ins import stand_in_army
from builder.library.examples import example_files
from builder.model.army import Army

if TYPE_CHECKING:
    from builder.app.workspaces.designer.workspace import ScenarioWorkspace


def _read(workspace: "ScenarioWorkspace", paths: list[Path], take: Callable[[Army], object]) -> None:
    for path in paths:
        if army := read_as(Army, workspace, path.name, partial(read_document, path, workspace.catalogue)):
            take(army.but(name=army.name or title_of(path)[:200]))


def _paste(workspace: "ScenarioWorkspace", take: Callable[[Army], object]) -> None:
    data = QGuiApplication.clipboard().text().encode(errors="replace")
    if army := read_as(Army, workspace, "The copied list", partial(read_data, data, workspace.catalogue)):
        take(army)


def sources(workspace: "ScenarioWorkspace", take: Callable[[Army], object]) -> list[Item]:
    examples = [
        Command(
            title_of(path).replace("-", " ").title(),
            partial(_read, workspace, [path], take),
        )
        for path in example_files("army")
    ]
    return [
        *(
            Command(literal(tab.title), partial(take, tab.named), icon="army")
            for tab in open_documents(workspace.shell, "army")
        ),
        Command(
            "From a file…",
            lambda: _read(workspace, dialogs.choose_files(workspace, "Armies"), take),
            icon="open",
        ),
        Command("From a copied list", partial(_paste, workspace, take), icon="paste"),
        Submenu("An example", examples),
    ]


def recruit(workspace: "ScenarioWorkspace", seat: int, take: Callable[[Army], object]) -> None:
    terms = workspace.document.seats[seat]
    try:
        take(
            stand_in_army(
                workspace.catalogue,
                Random(),
                terms.regiments or STANDARD_REGIMENTS,
                terms.handicap,
                workspace.session.collection,
            )
        )
    except NoLegalArmy as why:
        dialogs.tell(workspace, "No legal army can be made.", str(why))


def choose_army(
    workspace: "ScenarioWorkspace", under: QWidget, take: Callable[[Army | None], object], now: Army | None
) -> None:
    items = [Command("The player's own", partial(take, None)), None, *sources(workspace, take)]
    items.append(Command("A random army", partial(recruit, workspace, workspace.seat, take), icon="dice"))
    if now is not None:
        items += [None, Command("Open a copy to edit", partial(workspace.shell.open_document, now))]
    pop_under(under, items)
