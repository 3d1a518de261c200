"""What an army can be printed as."""

from typing import TYPE_CHECKING

from builder.app.preview import Option, Values, show_preview
from builder.model.components import Entry
from builder.printing.options import PrintOptions

if TYPE_CHECKING:
    from builder.app.army.workspace import ArmyWorkspace

LAYOUTS = (("Full roster", "full"), ("Compact, low ink", "compact"), ("Tournament sheet", "tournament"))


def preview_roster(workspace: "ArmyWorkspace") -> None:
    state, player = workspace.state, workspace.session.settings.player

    def html(values: Values) -> str:
        from builder.printing.roster import roster_html

        return roster_html(
            [state.army], state.catalogue, PrintOptions(**values, player=player), state.collection
        )

    layout = Option(
        "layout", "Layout", "tournament" if state.army.format == "tournament" else "full", LAYOUTS
    )
    show_preview(workspace, "Roster", html, (layout, Option("cut_outs", "House cards to cut out", False)))


def preview_print_and_play(workspace: "ArmyWorkspace") -> None:
    from builder.app.printouts import preview_pieces
    from builder.printing.print_and_play import army_selection

    preview_pieces(workspace, army_selection([workspace.document], workspace.catalogue), workspace.catalogue)


def preview_piece(workspace: "ArmyWorkspace", piece: Entry) -> None:
    from builder.app.printouts import preview_pieces
    from builder.printing.print_and_play import piece_selection

    preview_pieces(workspace, piece_selection(piece), workspace.catalogue)
