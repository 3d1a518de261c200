"""What an army can be printed as."""

from functools import partial
from typing import TYPE_CHECKING

from builder.app.preview import Option, Values, show_preview
from builder.model.army import Army
from builder.model.catalogue import Catalogue

if TYPE_CHECKING:
    from builder.app.army.workspace import ArmyWorkspace

LAYOUTS = (("Full roster", "full"), ("Compact, low ink", "compact"), ("Tournament sheet", "tournament"))


def roster(army: Army, catalogue: Catalogue, values: Values) -> str:
    from builder.printing.options import PrintOptions
    from builder.printing.roster import roster_html

    return roster_html([army], catalogue, PrintOptions(**values))


def preview_roster(workspace: "ArmyWorkspace") -> None:
    army = workspace.document
    army = army.but(player=army.player or workspace.session.settings.player)
    options = (
        Option("layout", "Layout", "tournament" if army.format == "tournament" else "full", LAYOUTS),
        Option("cut_outs", "House cards to cut out", False),
    )
    show_preview(workspace, "Roster", partial(roster, army, workspace.catalogue), options)
