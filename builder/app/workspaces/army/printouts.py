"""What an army can be printed as."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from builder.app.shell.document_workspace import DocumentWorkspace, open_documents
from builder.app.shell.print_preview.dialog import Option, Values, show_preview
from builder.app.shell.print_preview.print_and_play import preview_pieces
from builder.app.shell.workspace import Workspace
from builder.army.summary import pick_list
from builder.english.words import join
from builder.model.army import Army
from builder.packs.pairing import catalogue_for
from builder.printing.options import PrintOptions
from builder.printing.print_and_play import army_selection

if TYPE_CHECKING:
    pass

LAYOUTS = (("Full roster", "full"), ("Compact, low ink", "compact"), ("Tournament sheet", "tournament"))
MOST_OTHERS = 6
LONGEST_NAME = 24


def preview_rosters(
    workspace: Workspace, armies: list[Army], others: Sequence[Army] = (), player: str | None = None
) -> Values:
    """`others` can be ticked to print as well. Given a `player`, it asks for the first army's."""
    catalogue, collection = (
        workspace.session.catalogue,
        workspace.session.collection,
    )
    usual_player = workspace.session.settings.player if player is None else ""

    def chosen(values: Values) -> list[Army]:
        first = armies[0].but(player=values.get("player", armies[0].player))
        return [first, *armies[1:], *(army for n, army in enumerate(others) if values[f"also {n}"])]

    def html(values: Values) -> str:
        from builder.printing.roster import roster_html

        options = PrintOptions(
            values["layout"],
            values["paper"],
            values["unit"],
            values.get("cut_outs", False),
            player=usual_player,
        )
        return roster_html(chosen(values), catalogue, options, collection)

    def stem(values: Values) -> str:
        names = join(army.name for army in chosen(values))
        return f"{names}, tournament sheet" if values["layout"] == "tournament" else names

    options = [
        Option("layout", "Layout", "tournament" if armies[0].format == "tournament" else "full", LAYOUTS)
    ]
    if any(
        box.box is None
        for army in (*armies, *others)
        for box in pick_list(army, catalogue_for(army, catalogue))
    ):
        options.append(Option("cut_outs", "House cards to cut out", False))
    if player is not None:
        options.append(Option("player", "Player's name", player))
    for number, army in enumerate(others):
        name = army.name[:LONGEST_NAME] + "…" * (len(army.name) > LONGEST_NAME)
        options.append(Option(f"also {number}", f"Also print {name}", False))
    return show_preview(workspace, "Rosters" if armies[1:] else "Roster", html, options, stem)


def preview_roster(workspace: DocumentWorkspace[Army]) -> None:
    """A name that is typed for the sheet stays with the army."""
    player = workspace.document.player or workspace.session.settings.player
    others = [tab.named for tab in open_documents(workspace.shell, "army") if tab is not workspace]
    typed = preview_rosters(workspace, [workspace.named], others[-MOST_OTHERS:], player)["player"]
    if typed != player.strip():
        workspace.edit("player's name", workspace.document.but(player=typed))


def preview_print_and_play(workspace: DocumentWorkspace[Army]) -> None:
    preview_pieces(workspace, army_selection([workspace.named], workspace.catalogue), workspace.catalogue)
