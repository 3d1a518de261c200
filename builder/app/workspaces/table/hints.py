"""Help with a decision: the odds of what is pointed at, and hints."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from builder.app.ui.widgets import delayed
from builder.app.workspaces.table.tools.base import Intent
from builder.app.workspaces.table.tools.placing import outline_of
from builder.app.workspaces.table.worker_client import Thinker
from builder.battles.assist.action_options import advice
from builder.engine.actions import Action, Refused
from builder.engine.core.geometry import flip_path
from builder.lab.branching import TooManyOutcomes
from builder.lab.odds_summary import Forecast, forecast

if TYPE_CHECKING:
    from builder.app.workspaces.table.workspace import TableWorkspace

# As many ways for the dice to fall as fit in a frame. Longer sums go to a process of their own.
QUICK_BRANCHES = 100
DWELL_MS = 30
ADVISER = "strong"


class Counsel(QObject):
    def __init__(self, table: "TableWorkspace") -> None:
        super().__init__(table)
        self.table, self.match = table, table.match
        self.hint: Intent | None = None
        self._actions: Sequence[Action] = ()
        self._timer = delayed(self, DWELL_MS, self._work_out)
        self._reckoner = Thinker(self, self.match.reel)
        self._reckoner.failed.connect(self._failed)

    def foresee(self, actions: Sequence[Action]) -> None:
        """The odds on show stay until the next are ready, so that they do not flicker."""
        if tuple(actions) == self._actions:
            return
        self._actions = tuple(actions)
        self._reckoner.forget()
        if not actions:
            self._timer.stop()
            self._show(Forecast([], []))
        elif not self._timer.isActive():
            self._timer.start()

    def _work_out(self) -> None:
        try:
            self._show(forecast(self.match.game, self._actions, QUICK_BRANCHES))
        except Refused:
            self._show(Forecast([], []))
        except TooManyOutcomes:
            self._show(Forecast(["Working out the odds…"], []))
            self._reckoner.ask("odds", [action.fields() for action in self._actions], self._answered)

    def _answered(self, answer: list[list[str]]) -> None:
        self._show(Forecast(*answer))

    def _failed(self, why: str) -> None:
        self._show(Forecast([f"The odds could not be worked out: {why}"], []))

    def _show(self, odds: Forecast) -> None:
        is_move = bool(self._actions) and self._actions[-1].kind == "flip"
        title = "TO EXPECT, WITH THE MELEE AS IT WOULD STAND" if is_move else "TO EXPECT"
        self.table.panel.show_odds(title, *odds)
        if odds.outcomes != self.table.board.outcomes:
            self.table.board.outcomes = odds.outcomes
            self.table.board.update()

    @property
    def can_hint(self) -> bool:
        return self.match.asks_person and not self.match.is_veiled

    def ask_for_hint(self) -> None:
        if self.can_hint:
            self.table.say("Thinking…")
            self.match.thinker.ask("hint", ADVISER, self._advised)

    def _advised(self, moves: list[list[object]]) -> None:
        game, tool = self.match.game, self.table.board.tool
        actions = [Action(*move) for move in moves]  # type: ignore[arg-type]
        hint = outline_of(game, actions[0]) if actions[0].kind in ("place", "zone", "terrain") else Intent()
        hint.actions, hint.words = actions, advice(game, actions, self.match.reel.cast)
        hint.lit = [disk for action in actions for disk in (action.disk, action.target) if disk >= 0]
        if flips := [action for action in actions if action.kind == "flip"]:
            disk = game.state.disks[flips[0].disk]
            trail = [(disk.x, disk.y)]
            for flip in flips:
                trail += flip_path(*trail[-1], flip.x, flip.y, 2 * disk.radius)
            hint.trail, hint.ghosts = trail, [tool.ghost(disk.id, *landing) for landing in trail[1:]]
        elif actions[-1].kind in ("shoot", "magic"):
            hint.trail = tool.shot(actions[-1].disk, actions[-1].target)
        self.hint = hint
        self.table.say("")
        self.table.show_tool()

    def follow_hint(self) -> None:
        if self.hint:
            self.table.carry_out(self.hint)

    def stop(self) -> None:
        self._timer.stop()
        self._reckoner.stop()
