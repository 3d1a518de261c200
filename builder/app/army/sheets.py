"""What an army can be printed as."""

from typing import TYPE_CHECKING

from builder.app.preview import Option, Values, show_preview
from builder.app.workspace import Workspace
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.components import Entry
from builder.printing.options import PrintOptions

if TYPE_CHECKING:
    from builder.app.army.workspace import ArmyWorkspace

LAYOUTS = (("Full roster", "full"), ("Compact, low ink", "compact"), ("Tournament sheet", "tournament"))


def preview_rosters(workspace: Workspace, armies: list[Army], catalogue: Catalogue) -> None:
    player, collection = workspace.session.settings.player, workspace.session.collection

    def html(values: Values) -> str:
        from builder.printing.roster import roster_html

        return roster_html(armies, catalogue, PrintOptions(**values, player=player), collection)

    layout = Option("layout", "Layout", "tournament" if armies[0].format == "tournament" else "full", LAYOUTS)
    cut_outs = Option("cut_outs", "House cards to cut out", False)
    show_preview(workspace, "Rosters" if armies[1:] else "Roster", html, (layout, cut_outs))


def preview_print_and_play(workspace: "ArmyWorkspace") -> None:
    from builder.app.printouts import preview_pieces
    from builder.printing.print_and_play import army_selection

    preview_pieces(workspace, army_selection([workspace.document], workspace.catalogue), workspace.catalogue)


def preview_piece(workspace: "ArmyWorkspace", piece: Entry) -> None:
    from builder.app.printouts import preview_pieces
    from builder.printing.print_and_play import piece_selection

    preview_pieces(workspace, piece_selection(piece), workspace.catalogue)
