"""The table's model for one try at a lesson or puzzle, and its tools."""

from PySide6.QtCore import QObject

from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.panel_items import PanelItem, TextSpec
from builder.app.workspaces.table.model.tool import TableTool
from builder.app.workspaces.table.tools.spectating import WatchTool
from builder.app.workspaces.table.tools.toolbox import make_tool
from builder.app.workspaces.table.tools.turn import TurnTool
from builder.battles.narration.log import narrate
from builder.battles.timeline import BattleTimeline
from builder.learning.attempt import PRACTICE_BOT, Attempt, Verdict
from builder.learning.course import Lesson
from builder.learning.position import LEARNER


def _is_scored(attempt: Attempt) -> bool:
    return not isinstance(attempt.exercise, Lesson) or attempt.exercise.shows_score


class AttemptController(BattleController):
    """A table that stops at the verdict, and cannot be taken back to before it was set out."""

    def __init__(self, attempt: Attempt, parent: QObject | None = None) -> None:
        self.attempt = attempt
        super().__init__(BattleTimeline(attempt), lambda _: self._choose_tool(), parent)
        # A lesson shows one idea, and most are no game that could be won or lost.
        self.danger.tells_threats = _is_scored(attempt)
        # A lesson speaks of disks by name, before a newcomer knows their pictures.
        self.display = self.display._replace(shows_disk_names=isinstance(attempt.exercise, Lesson))

    @property
    def verdict(self) -> Verdict | None:
        """It waits for the animation to catch up."""
        return self.attempt.verdict() if self.playback.is_at_end else None

    @property
    def is_live(self) -> bool:
        return super().is_live and self.verdict is None

    @property
    def deciding_bot(self) -> str:
        if self.game.decision is None or self.attempt.verdict() is not None:
            return ""
        return PRACTICE_BOT if self.attempt.is_demonstration else super().deciding_bot

    @property
    def can_hint(self) -> bool:
        """An exercise has a hint of its own, which owes nothing to the bots."""
        return False

    @property
    def can_undo(self) -> bool:
        attempt = self.attempt
        has_moved = any(step.player == LEARNER for step in attempt.steps[attempt.first_step + 1 :])
        return has_moved and not attempt.is_demonstration

    def _choose_tool(self) -> TableTool:
        if self.verdict is not None:
            return RecapTool(self.attempt)
        if not isinstance(self.attempt.exercise, Lesson):
            return make_tool(self)
        if self.awaits_person and self.game.decision is not None and self.game.decision.kind == "turn":
            return LessonTurnTool(self)
        tool = make_tool(self)
        return LessonWatchTool(self) if isinstance(tool, WatchTool) else tool


class LessonTurnTool(TurnTool):
    """A turn that leaves out the command card's name, which is no part of what is being taught."""

    def panel_items(self) -> list[PanelItem]:
        card = self.state.card
        return [item for item in super().panel_items() if not card or item != TextSpec(card.name, "heading")]


class LessonWatchTool(WatchTool):
    """Leaves out the command card that is being played, for the same reason."""

    shows_card = False


class RecapTool(TableTool):
    """Tells what happened in a try that is over."""

    key_help = "Tab goes to the buttons."

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt

    def panel_items(self) -> list[PanelItem]:
        attempt = self._attempt
        lines = narrate(attempt.steps[attempt.first_step + 1 :], attempt.names, LEARNER)
        told = [
            TextSpec(line.text, "strong") if line.style != "plain" else line.text
            for line in lines
            if line.style in ("plain", "loss") or (line.style == "result" and _is_scored(attempt))
        ]
        return [TextSpec("What happened", "heading"), *told]
