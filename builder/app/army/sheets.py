"""What an army can be printed as."""

from dataclasses import replace
from typing import TYPE_CHECKING

from builder.app.preview import Option, Values, show_preview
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
    state = workspace.state

    def html(values: Values) -> str:
        from builder.printing.print_and_play import army_selection, print_and_play_html

        rest = dict(values)
        selection = army_selection([state.army], state.catalogue)
        selection = replace(selection, tokens=rest.pop("tokens"), ruler=rest.pop("ruler"))
        return print_and_play_html(selection, state.catalogue, PrintOptions(**rest))

    options = (
        Option("backs", "Backs, for printing on both sides", True),
        Option("tokens", "Tokens", True),
        Option("ruler", "Range ruler", True),
        Option("low_ink", "Low ink", False),
    )
    show_preview(workspace, "Print and play", html, options)
