"""Asking for a hint, and the hint on show. `builder.battles.assist.hints` plans it."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from builder.app.workspaces.table.model import worker
from builder.app.workspaces.table.model.overlays import (
    ActionPreview,
    ghost_of,
    line_of_fire,
    placement_preview,
)
from builder.app.workspaces.table.model.worker_client import BattleWorker
from builder.battles.assist.action_options import instruction_for
from builder.battles.narration.display_names import DisplayNames
from builder.battles.review.scope import open_seats
from builder.battles.timeline import BattleTimeline
from builder.engine.actions import Action
from builder.engine.core.geometry import flip_path
from builder.engine.game import Game


def hint_preview(game: Game, actions: Sequence[Action], names: DisplayNames) -> ActionPreview:
    """A hint's actions, in words and as they are drawn."""
    is_placement = actions[0].kind in ("place", "zone", "terrain")
    hint = placement_preview(game, actions[0]) if is_placement else ActionPreview()
    hint.actions, hint.text = actions, instruction_for(game, actions, names)
    hint.highlighted = [disk for action in actions for disk in (action.disk, action.target) if disk >= 0]
    if flips := [action for action in actions if action.kind == "flip"]:
        disk = game.state.disks[flips[0].disk]
        trail = [(disk.x, disk.y)]
        for flip in flips:
            trail += flip_path(*trail[-1], flip.x, flip.y, 2 * disk.radius)
        hint.trail, hint.ghosts = trail, [ghost_of(game, disk.id, *landing) for landing in trail[1:]]
    elif shots := [action for action in actions if action.kind in ("shoot", "magic")]:
        hint.trail = line_of_fire(game, shots[-1].disk, shots[-1].target)
    return hint


class HintAdviser(QObject):
    """Fetches a hint for the step on show, and keeps it as `current`, with its `reason`."""

    changed = Signal()
    status_changed = Signal(str)

    def __init__(self, owner: QObject, timeline: BattleTimeline, battle_worker: BattleWorker) -> None:
        super().__init__(owner)
        self.current: ActionPreview | None = None
        self.reason = ""
        self._timeline, self._worker = timeline, battle_worker

    def can_look_back(self, step: int) -> bool:
        """Whether an earlier step has a decision whose hint would give away no secret."""
        timeline = self._timeline
        game = timeline.game_at(step)
        if timeline.session is None or game is None or game.decision is None:
            return False
        is_open = game.decision.player in open_seats(timeline.session.game, timeline.contestants)
        return is_open and game.decision.kind != "sandbox"

    def request(self, step: int) -> None:
        self.status_changed.emit("Thinking…")
        self._worker.submit(
            worker.hint_at,
            step,
            self._timeline.contestants,
            on_result=lambda found: self.show(step, *found),
            on_failure=self._on_failure,
        )

    def show(self, step: int, planned: Sequence[worker.ActionFields], reason: str) -> None:
        """Draws actions for the table after a step."""
        game = self._timeline.game_at(step)
        assert game is not None
        self.current = hint_preview(game, [Action(*fields) for fields in planned], self._timeline.names)
        self.reason = reason
        self.status_changed.emit("")
        self.changed.emit()

    def dismiss(self) -> None:
        self.current = None
        self.changed.emit()

    def _on_failure(self, reason: str) -> None:
        self.status_changed.emit(f"The hint could not be worked out: {reason}")
