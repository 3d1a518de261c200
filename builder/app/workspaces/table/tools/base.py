"""The base of the tools that answer the engine."""

from collections.abc import Callable
from functools import partial

from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.overlays import CHOSEN, ActionPreview
from builder.app.workspaces.table.model.panel_items import ButtonSpec, TileSpec
from builder.app.workspaces.table.model.tool import BoardPointer, TableTool
from builder.battles.assist.routes import XY
from builder.battles.narration.prompts import prompt
from builder.battles.set_up_steps import set_up_step
from builder.engine.actions import DONE, Action
from builder.english.words import capitalised


class DecisionTool(TableTool):
    """A tool for the game's pending decision. A click plays whatever `preview` gives."""

    def __init__(self, controller: BattleController) -> None:
        self.controller = controller
        self.timeline = controller.timeline
        self.names = controller.timeline.names
        self.game = controller.game
        self.state = self.game.state
        assert self.game.decision is not None
        self.decision = self.game.decision
        self.options = self.game.options()
        self.prompt = prompt(self.game, self.names)

    def play(self, *actions: Action) -> None:
        self.controller.submit(ActionPreview(actions))

    def press(self, pointer: BoardPointer) -> bool:
        return self.controller.submit(self.preview(pointer))

    def press_key(self, key: str) -> bool:
        if key == "Esc" and self.controller.can_cancel_ability:
            self.controller.cancel_ability()
            return True
        is_end = key == "E" and bool(self.prompt.done)
        if is_end:
            self.play(DONE)
        return is_end

    def footer_buttons(self) -> list[ButtonSpec]:
        controller, buttons = self.controller, []
        if self.prompt.done:
            end = partial(self.play, DONE)
            buttons.append(ButtonSpec("done", self.prompt.done, end, "E", primary=not self.has_more_to_do))
        if controller.can_cancel_ability:
            hint = "Nothing is spent, and it can still be used (Esc)"
            buttons.append(ButtonSpec("cancel-ability", "Cancel ability", controller.cancel_ability, hint))
        if set_up_step(self.game) and not controller.is_in_manual_melee:
            this_step, the_rest = (
                "Leave this step of set-up to the bot",
                "Leave the rest of set-up to the bot",
            )
            buttons.append(ButtonSpec("delegate-step", "Bot: this step", controller.delegate_step, this_step))
            buttons.append(
                ButtonSpec("delegate-all", "Bot: all set-up", controller.delegate_set_up, the_rest)
            )
        return buttons

    @property
    def has_more_to_do(self) -> bool:
        """Whether stopping here would waste something, so is not the choice to put forward."""
        return any(option.kind in ("place", "pick") for option in self.options)

    def pointer_stops(self) -> list[XY]:
        marks, disks = self.marks(), self.controller.playback.frame.disks
        lit = [disks[disk] for disk, colour in marks.halos.items() if colour != CHOSEN]
        middles = [((box.left + box.right) / 2, (box.top + box.bottom) / 2) for box in marks.boxes]
        return [*((disk.x, disk.y) for disk in lit if disk.place == "field"), *middles, *marks.dots[:1]]

    def disk_tile(self, disk: int, run: Callable[[], object], checked: bool = False) -> TileSpec:
        laid = self.state.disks[disk]
        return TileSpec(
            capitalised(self.names.disk(disk).name), laid.spec.model, run, checked, disk, laid.owner
        )
