"""What the board and the action panel need of a tool."""

from typing import NamedTuple

from builder.app.workspaces.table.model.overlays import ActionPreview, BoardMarks
from builder.app.workspaces.table.model.panel_items import ButtonSpec, PanelItem
from builder.battles.assist.routes import XY
from builder.engine.core.pieces import NOBODY

POINTER_KEYS = "The arrows move the pointer, and Enter clicks."


class BoardPointer(NamedTuple):
    """Where the mouse or the keys point, in millimetres, and what lies there."""

    x: float
    y: float
    disks: tuple[int, ...] = ()  # the top one first
    piece: int = NOBODY
    shift: bool = False
    pixels_per_mm: float = 1.0


class TableTool:
    """The controls for one kind of decision. This base class offers nothing.

    The controller makes a new tool at each refresh. One that changes itself calls `refresh_tool` there.
    """

    # For the status bar, when the field is worked by keyboard.
    key_help = f"{POINTER_KEYS} T: next lit place. Tab: the panel."
    # Whether the panel items change with each keyframe.
    follows_animation = False

    def panel_items(self) -> list[PanelItem]:
        """What the action panel shows."""
        return []

    def footer_buttons(self) -> list[ButtonSpec]:
        """The buttons at the action panel's foot."""
        return []

    def marks(self) -> BoardMarks:
        """What the field shows."""
        return BoardMarks()

    def preview(self, pointer: BoardPointer) -> ActionPreview:
        """What a click would do."""
        return ActionPreview()

    def press(self, pointer: BoardPointer) -> bool:
        """Takes a press of the left button. Returns whether it was used."""
        return False

    def release(self, pointer: BoardPointer) -> None:
        """Takes the left button's release."""

    def press_key(self, key: str) -> bool:
        """Takes a key, such as "Esc" or "Shift+R". Returns whether it was used."""
        return False

    def pointer_stops(self) -> list[XY]:
        """The places that the T key takes the pointer to, in turn."""
        return []
