"""The sandbox's edits: selecting, picking up, putting down and removing."""

from dataclasses import replace
from functools import partial

from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.panel_items import ButtonSpec
from builder.app.workspaces.table.model.selection import TableSelection
from builder.app.workspaces.table.model.tool import BoardPointer
from builder.app.workspaces.table.tools.base import DecisionTool
from builder.app.workspaces.table.tools.placement import ROTATION_DEGREES
from builder.engine.actions import Action
from builder.engine.core.pieces import NOBODY


class SandboxEditor(DecisionTool):
    """What the sandbox can do to the selection, whichever way it is asked."""

    def __init__(self, controller: BattleController) -> None:
        super().__init__(controller)
        options, selection = controller.tool_options, controller.selection
        options.sandbox_seat = min(options.sandbox_seat, len(self.state.players) - 1)
        is_on_field = any(disk.id == selection.disk for disk in self.state.field)
        if not (is_on_field or 0 <= selection.piece < len(self.state.terrain)):
            controller.selection = TableSelection()
        # An edit that waits for its point on the field.
        self.held: Action | None = None
        self.drag_start: BoardPointer | None = None

    @property
    def selection(self) -> TableSelection:
        return self.controller.selection

    def select(self, disk: int = NOBODY, piece: int = NOBODY) -> None:
        self.controller.selection = TableSelection(disk, piece)
        self.hold(None)

    def select_next(self, direction: int) -> None:
        """Goes through the disks from the top down, and then the terrain."""
        order = [(disk.number, NOBODY) for disk in reversed(self.controller.playback.frame.field)]
        order += [(NOBODY, piece) for piece in range(len(self.state.terrain))]
        current = (self.selection.disk, self.selection.piece)
        if order:
            self.select(*order[(order.index(current) + direction) % len(order) if current in order else 0])
        if edit := self.move_action():
            self.controller.requests.show_point.emit(edit.x, edit.y)

    def hold(self, edit: Action | None) -> None:
        """Takes an edit in hand. Taking the same again lets go of it."""
        self.held, self.drag_start = None if edit == self.held else edit, None
        self.controller.refresh_tool()

    def move_action(self, rotation: int = 0, *, turned_over: bool = False) -> Action | None:
        """The edit that puts the selection down again where it is."""
        if self.selection.disk != NOBODY:
            disk = self.state.disks[self.selection.disk]
            return Action.edit_move(disk.id, disk.x, disk.y)
        if self.selection.piece == NOBODY:
            return None
        piece = self.state.terrain[self.selection.piece]
        angle = (piece.angle + rotation * ROTATION_DEGREES) % 360
        side = 1 - piece.side if turned_over else piece.side
        return Action.edit_terrain_move(self.selection.piece, side, piece.x, piece.y, angle)

    def pick_up_selection(self) -> None:
        if edit := self.move_action():
            self.hold(edit)
            self.controller.requests.focus_board.emit(False)
            self.controller.requests.show_point.emit(edit.x, edit.y)

    def remove_selection(self) -> None:
        selection = self.selection
        if selection.piece == NOBODY:
            self.play(Action.edit_remove(selection.disk, "absent"))
        else:
            # The next piece takes its number.
            self.controller.selection = replace(selection, piece=NOBODY)
            self.play(Action.edit_terrain_remove(selection.piece))

    def edit_button(
        self, key: str, title: str, edit: Action, *, checked: bool | None = None, tooltip: str = ""
    ) -> ButtonSpec:
        """A button that makes an edit, or says why it cannot."""
        return ButtonSpec(key, title, partial(self.play, edit), tooltip, checked, self.game.refusal(edit))
