"""The odds of whatever is pointed at."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from builder.app.ui.widgets import delayed
from builder.app.workspaces.table.model import worker
from builder.app.workspaces.table.model.worker_client import BattleWorker
from builder.battles.timeline import BattleTimeline
from builder.engine.actions import Action, Refused
from builder.lab.odds.branching import TooManyOutcomes
from builder.lab.odds.summary import OddsSummary, summarise_odds

# As many ways for the dice to fall as fit in a frame. Longer sums go to a process of their own.
QUICK_BRANCHES = 100
DWELL_MS = 30
NO_ODDS = OddsSummary([], [])


class LiveOdds(QObject):
    """The summary for some `actions`. It stays until the next is ready, so that it does not flicker."""

    changed = Signal()

    def __init__(self, owner: QObject, timeline: BattleTimeline) -> None:
        super().__init__(owner)
        self.actions: Sequence[Action] = ()
        self.forecast = NO_ODDS
        self._timeline = timeline
        self._timer = delayed(self, DWELL_MS, self._calculate)
        self._worker = BattleWorker(self, timeline)

    def set_actions(self, actions: Sequence[Action]) -> None:
        if tuple(actions) == self.actions:
            return
        self.actions = tuple(actions)
        self._worker.cancel()
        if not actions:
            self._timer.stop()
            self._set_forecast(NO_ODDS)
        elif not self._timer.isActive():
            self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self._worker.stop()

    def _calculate(self) -> None:
        assert self._timeline.session is not None
        game = self._timeline.session.game
        try:
            self._set_forecast(summarise_odds(worker.deciders_view(game), self.actions, QUICK_BRANCHES))
        except Refused:
            self._set_forecast(NO_ODDS)
        except TooManyOutcomes:
            self._set_forecast(OddsSummary(["Working out the odds…"], []))
            fields = [action.fields() for action in self.actions]
            self._worker.submit(
                worker.odds_of_actions, fields, on_result=self._set_forecast, on_failure=self._on_failure
            )

    def _on_failure(self, reason: str) -> None:
        self._set_forecast(OddsSummary([f"The odds could not be worked out: {reason}"], []))

    def _set_forecast(self, odds: OddsSummary) -> None:
        self.forecast = odds
        self.changed.emit()
