"""Which tool is used when."""

from collections.abc import Callable

from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.tool import TableTool
from builder.app.workspaces.table.tools.activation import ActivationTool
from builder.app.workspaces.table.tools.choices import ChoiceTool, ConfirmTool, HandOverTool, PickTool
from builder.app.workspaces.table.tools.placement import PlacementTool
from builder.app.workspaces.table.tools.sandbox import SandboxTool
from builder.app.workspaces.table.tools.spectating import ReplayTool, ResultTool, WatchTool
from builder.app.workspaces.table.tools.turn import TurnTool
from builder.engine.decisions import DecisionKind

# By the kind of decision.
TOOLS: dict[DecisionKind, Callable[[BattleController], TableTool]] = {
    "initiative": ChoiceTool,
    "scenario-card": ChoiceTool,
    "draft": ChoiceTool,
    "command": ChoiceTool,
    "zone": PlacementTool,
    "terrain": PlacementTool,
    "deploy": PlacementTool,
    "place": PlacementTool,
    "scout": TurnTool,
    "turn": TurnTool,
    "activation": ActivationTool,
    "flip": ActivationTool,
    "pick": PickTool,
    "confirm": ConfirmTool,
    "sandbox": SandboxTool,
}


def make_tool(controller: BattleController) -> TableTool:
    """The tool for the table as it now stands."""
    if controller.mode.is_review:
        return ReplayTool(controller)
    if controller.is_editable:
        return SandboxTool(controller)
    if controller.awaits_hand_over:
        return HandOverTool(controller)
    if controller.awaits_person and controller.game.decision:
        return TOOLS[controller.game.decision.kind](controller)
    return (
        ResultTool(controller) if controller.playback.frame.clock.phase == "over" else WatchTool(controller)
    )
