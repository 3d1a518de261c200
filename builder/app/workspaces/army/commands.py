"""The army's menus, and what they do."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from builder.app.shell.requests import ShowEntry
from builder.app.ui.menus import Command, Item, Submenu
from builder.app.ui.widgets import literal
from builder.app.workspaces.army.panels.army_layout import HERO, Panel, id_in
from builder.app.workspaces.army.starters import rolled
from builder.army import edits
from builder.model.army import Army
from builder.model.components import Disk, Entry

if TYPE_CHECKING:
    from builder.app.workspaces.army.workspace import ArmyWorkspace

STYLES = {"plain": "plain text", "markdown": "Markdown", "bbcode": "BBCode"}


def copy_list(workspace: "ArmyWorkspace", style: str) -> None:
    from builder.formats.lists.writer import write_list

    QGuiApplication.clipboard().setText(write_list(workspace.document, workspace.catalogue, style))
    workspace.say(f"Copied the list as {STYLES[style]}.")


def copying(workspace: "ArmyWorkspace") -> list[Item]:
    return [
        Command(f"Copy as {name}", partial(copy_list, workspace, style), "Ctrl+Shift+C" * (style == "plain"))
        for style, name in STYLES.items()
    ]


def roll(workspace: "ArmyWorkspace") -> None:
    if army := rolled(workspace.shell, workspace.document):
        workspace.edit("random army", army)
        workspace.say("A random legal army. Roll again, or undo to get yours back.")


def complete(workspace: "ArmyWorkspace", regiment: int) -> None:
    from builder.app.workspaces.army.dialogs.completion import complete_regiment

    if workspace.state.hero_of(regiment):
        complete_regiment(workspace, regiment)
    else:
        workspace.say("Choose a hero first: the hero says how many points there are to spend.")


def moved(army: Army, source: int, target: int, key: str) -> Army:
    """One unit changes regiment. Heroes change places."""
    if not key.startswith(HERO):
        return edits.move_unit(army, source, target, id_in(key))
    other = edits.regiment_at(army, target).hero
    return edits.set_hero(edits.set_hero(army, source, other), target, id_in(key))


def print_replacement(workspace: "ArmyWorkspace", piece: Entry) -> None:
    # Imported on first use, since printing is heavy.
    from builder.app.shell.print_preview.print_and_play import preview_pieces
    from builder.printing.print_and_play import piece_selection

    preview_pieces(workspace, piece_selection(piece), workspace.catalogue)


def for_offer(workspace: "ArmyWorkspace", key: str) -> list[Item]:
    """The context menu of a disk or card in the catalogue."""
    state, page = workspace.state, workspace.page
    if (piece := state.find(page.section, key)) is None:
        return []
    targets = range(len(state.regiments)) if isinstance(piece, Disk) else ()
    adding = [Command(f"Add to {state.name_of(t)}", partial(workspace.put_in, piece, t)) for t in targets]
    return [
        *(adding or [Command("Add\t+", partial(workspace.put_in, piece))]),
        None,
        Command(
            "Remove one\tDel",
            partial(workspace.pick, page, "remove", key),
            enabled=lambda: state.copies(piece) > 0,
        ),
        None,
        Command(
            "Correct or edit in the workshop",
            partial(workspace.shell.request, ShowEntry(piece)),
            icon="workshop",
            enabled=lambda: workspace.session.catalogue.version_of(piece) == piece,
        ),
        Command(
            "Print a replacement…",
            partial(print_replacement, workspace, piece),
            icon="print",
        ),
    ]


def for_piece(workspace: "ArmyWorkspace", panel: Panel, key: str) -> list[Item]:
    """The context menu of a disk or card in the army."""
    if not id_in(key):
        return [Command("Choose…", partial(workspace.browse, panel))]
    state = workspace.state
    remove = Command("Remove\tDel", partial(workspace.take_out, panel, key), icon="minus")
    if panel.regiment is None:
        return [remove]
    another = Command("Add another\t+", partial(workspace.repeat, panel, key), icon="plus")
    moves: list[Item] = [
        Command(f"Move to {literal(state.name_of(other))}", partial(workspace.transfer, panel, key, other))
        for other in range(len(state.regiments))
        if other != panel.regiment
    ]
    return [*[another] * (not key.startswith(HERO)), remove, None, *moves]


def for_regiment(workspace: "ArmyWorkspace", regiment: int) -> list[Item]:
    state = workspace.state

    def change(title: str, what: str, army: Army, icon: str = "") -> Command:
        return Command(
            title, partial(workspace.edit, what, army), icon=icon, enabled=lambda: army != state.army
        )

    army = state.army
    swaps = [
        change(f"Swap with {state.name_of(other)}", "swap", edits.swap_regiments(army, regiment, other))
        for other in range(len(state.regiments))
        if other != regiment
    ]
    return [
        change("Remove the units", "removing the units", edits.set_units(army, regiment, ())),
        change("Empty the regiment", "emptying a regiment", edits.clear_regiment(army, regiment)),
        change("Delete the regiment", "deleting a regiment", edits.remove_regiment(army, regiment), "trash"),
        None,
        *swaps,
    ]


def army_menu(workspace: "ArmyWorkspace") -> list[Item]:
    session = workspace.session
    pages = [
        Command(title, partial(workspace.search_page, page), f"Ctrl+{page + 1}")
        for page, title in enumerate(("&Disks", "&Command cards", "De&ployment cards"))
    ]
    return [
        Command("&Search the catalogue", workspace.search_page, "Ctrl+F", "search"),
        *pages,
        None,
        Command("&Next regiment", partial(workspace.step_regiment, 1), "Ctrl+Down"),
        Command("Pre&vious regiment", partial(workspace.step_regiment, -1), "Ctrl+Up"),
        Command("Go to the regiment's dis&ks", workspace.enter_regiment, "F6"),
        Command("Move disk to next regiment", partial(workspace.shift_disk, 1), "Alt+Down"),
        Command("Move disk to previous regiment", partial(workspace.shift_disk, -1), "Alt+Up"),
        workspace.checks.next_command(),
        None,
        Command(
            "C&omplete this regiment…", lambda: complete(workspace, workspace.state.active), "Ctrl+K", "wand"
        ),
        Command("&Random legal army", partial(roll, workspace), "Ctrl+R", "dice"),
        Command(
            "&Add a regiment", lambda: workspace.edit("new regiment", edits.add_regiment(workspace.document))
        ),
        Command(
            "Keep within &my collection",
            lambda: session.update_settings(use_collection=not session.settings.use_collection),
            checked=lambda: session.settings.use_collection,
        ),
        None,
        Submenu("Cop&y the list", copying(workspace)),
    ]
