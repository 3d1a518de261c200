"""The tool for changing the table by hand. `sandbox_controls` has its buttons and shelves."""

from functools import partial
from math import dist

from builder.app.workspaces.table.model.mode import TableMode
from builder.app.workspaces.table.model.overlays import (
    CHOSEN,
    ActionPreview,
    BoardMarks,
    ghost_of,
    placement_preview,
)
from builder.app.workspaces.table.model.panel_items import ButtonSpec, PanelItem
from builder.app.workspaces.table.model.tool import POINTER_KEYS, BoardPointer
from builder.app.workspaces.table.tools.placement import ROTATION_DEGREES, ROTATION_KEYS
from builder.app.workspaces.table.tools.sandbox_controls import SandboxControls
from builder.app.workspaces.table.tools.sandbox_editor import SandboxEditor
from builder.battles.assist.routes import XY
from builder.battles.rulings.fates import start_of_melee
from builder.engine.actions import DONE, Action
from builder.engine.core.pieces import NOBODY
from builder.scenarios.layout import MapDisk, MapPiece

_LEAST_DRAG_PIXELS = 3


class SandboxTool(SandboxEditor):
    """Adds, drags and changes disks and terrain, by mouse or keys."""

    key_help = f"{POINTER_KEYS} N: next disk or piece. M: move it. R: turn it. Del: remove it."

    def panel_items(self) -> list[PanelItem]:
        return SandboxControls(self).panel_items()

    def footer_buttons(self) -> list[ButtonSpec]:
        fight = self.edit_button("every-melee", "Resolve every melee", Action.edit_melee())
        if self.decision.kind != "sandbox":
            resume = partial(self.controller.set_mode, TableMode.PLAYING)
            return [fight, ButtonSpec("resume", "Play on", resume, primary=True)]
        start = self.edit_button("start", "Start play", DONE, tooltip="Play a battle from here")
        return [fight._replace(primary=not (fight.refusal or start_of_melee(self.timeline.steps))), start]

    def marks(self) -> BoardMarks:
        marks = BoardMarks({self.selection.disk: CHOSEN})
        if self.selection.piece != NOBODY:
            marks.outlines.append(self.state.terrain[self.selection.piece].shape.points)
        return marks

    def pointer_stops(self) -> list[XY]:
        return [(disk.x, disk.y) for disk in reversed(self.controller.playback.frame.field)]

    def press_key(self, key: str) -> bool:
        held, has_selection = self.held, self.move_action() is not None
        rotation = ROTATION_KEYS.get(key, 0)
        if key == "Esc" and (held or self.drag_start):
            self.hold(None)
        elif key == "Esc" and has_selection:
            self.select()
        elif key in ("N", "Shift+N"):
            self.select_next(1 if key == "N" else -1)
        elif key == "M" and has_selection:
            self.pick_up_selection()
        elif key in ("Del", "Backspace") and has_selection:
            self.remove_selection()
        elif rotation and held and held.kind in ("edit-terrain", "edit-terrain-move"):
            self.held = held.at(held.x, held.y, (held.angle + ROTATION_DEGREES * rotation) % 360)
            self.controller.hover.refresh()
        elif rotation and self.selection.piece != NOBODY and (rotated := self.move_action(rotation)):
            self.play(rotated)
        else:
            return False
        return True

    def preview(self, pointer: BoardPointer) -> ActionPreview:
        edit = self.held.at(pointer.x, pointer.y, self.held.angle) if self.held else self._dragged(pointer)
        if edit is None:
            return ActionPreview()
        preview = self._edit_preview(edit)
        preview.refusal = self.game.refusal(edit)
        return preview

    def _dragged(self, pointer: BoardPointer) -> Action | None:
        """The edit that a drag has come to, once it is more than a shaky click."""
        start, lying = self.drag_start, self.move_action()
        if start is None or lying is None:
            return None
        if dist((start.x, start.y), (pointer.x, pointer.y)) * pointer.pixels_per_mm <= _LEAST_DRAG_PIXELS:
            return None
        return lying.at(lying.x + pointer.x - start.x, lying.y + pointer.y - start.y, lying.angle)

    def _edit_preview(self, edit: Action) -> ActionPreview:
        if edit.kind == "edit-terrain":
            return placement_preview(self.game, edit)
        if edit.kind == "edit-terrain-move":
            card = self.state.terrain[edit.option].card.model
            return ActionPreview([edit], piece=MapPiece(card, edit.side, edit.x, edit.y, edit.angle))
        if edit.kind == "edit-add":
            ghost = MapDisk(self.timeline.catalogue.disks[edit.name], edit.option, edit.x, edit.y)
        else:
            ghost = ghost_of(self.game, edit.disk, edit.x, edit.y)
        # Who pins whom is the whole of a dispute, so it is told before the click.
        trial, pins = self.game.copy(), ""
        if not trial.refusal(edit):
            trial.apply(edit)
            laid = trial.state.disks[edit.disk] if edit.kind == "edit-move" else trial.state.disks[-1]
            pins = self.names.disk_list(laid.pins)
        return ActionPreview([edit], f"Pinning {pins}" if pins else "", ghosts=[ghost])

    def press(self, pointer: BoardPointer) -> bool:
        if self.held:
            preview = self.preview(pointer)
            if not preview.refusal and self.held.kind == "edit-add":
                self.controller.session.add_notice_for(self.timeline.catalogue.disks[self.held.name])
            return self.controller.submit(preview)
        if not pointer.disks:
            self.select(piece=pointer.piece)
        elif self.selection.disk not in pointer.disks:
            self.select(pointer.disks[0])
        self.drag_start = pointer if self.move_action() else None
        return self.drag_start is not None

    def release(self, pointer: BoardPointer) -> None:
        if self.drag_start:
            preview, self.drag_start = self.preview(pointer), None
            self.controller.submit(preview)
            self.controller.hover.refresh()
