"""Every tool of the canvas."""

from builder.app.workspaces.designer.model import ToolId
from builder.app.workspaces.designer.tools.base import CanvasTool
from builder.app.workspaces.designer.tools.drawing import DrawLineTool, DrawTerrainTool
from builder.app.workspaces.designer.tools.measuring import ReachTool, RulerTool, SightTool
from builder.app.workspaces.designer.tools.placing import LabelTool, MarkerTool, PlaceTool, TokenTool
from builder.app.workspaces.designer.tools.selecting import SelectTool

# Those with a button and a key, in their order.
BAR_TOOLS: dict[ToolId, type[CanvasTool]] = {
    "select": SelectTool,
    "draw": DrawTerrainTool,
    "line": DrawLineTool,
    "marker": MarkerTool,
    "token": TokenTool,
    "label": LabelTool,
    "ruler": RulerTool,
    "sight": SightTool,
    "reach": ReachTool,
}
TOOLS: dict[ToolId, type[CanvasTool]] = {**BAR_TOOLS, "place": PlaceTool}
