"""What the scenario designer adds to the app."""

from builder.app.shell.registry import Plugin, Starter
from builder.app.shell.requests import DesignForArmies, EvenOut

_HERE = "builder.app.workspaces.designer"

PLUGIN = Plugin(
    kind="scenario",
    icon="map",
    workspace=f"{_HERE}.workspace:ScenarioWorkspace",
    thumbnail=f"{_HERE}.thumbnail:paint_scenario",
    starters=(
        Starter(
            "New scenario",
            "Lay out a field and say how to win",
            "map",
            f"{_HERE}.workspace:new",
            "Ctrl+Shift+N",
        ),
    ),
    handlers={
        EvenOut: f"{_HERE}.workspace:even_out",
        DesignForArmies: f"{_HERE}.workspace:design_for_armies",
    },
)
