"""The table's long sums, as they run in a worker process. Nothing here may import Qt.

A thread would stall the window, as compiled code never lets go of the interpreter. The process keeps its own
copy of the game, and each call brings that up to date from the battle's actions.
"""

from collections.abc import Sequence

from builder.battles.assist.hints import plan_hint
from builder.battles.narration.display_names import DisplayNames
from builder.battles.review.findings import ActionFields as ActionFields
from builder.battles.review.hint_reasons import hint_reason
from builder.bots.roster import make_bot
from builder.engine.actions import Action
from builder.engine.game import Game, new_game
from builder.engine.matchup import Matchup
from builder.lab.odds.branching import TooManyOutcomes
from builder.lab.odds.summary import OddsSummary, summarise_odds
from builder.model.army import Army
from builder.model.battle import Contestant
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario


class GameMirror:
    """A copy of a game that follows the original's actions."""

    def __init__(self, matchup: Matchup, seed: int, sandbox: bool) -> None:
        self.seed = seed
        self._start = new_game(matchup, seed, False, sandbox)
        self._game = self._start.copy()
        self._played: list[ActionFields] = []

    def game_after(self, history: list[ActionFields]) -> Game:
        """The game after these actions. It is played afresh only if some were taken back."""
        if history[: len(self._played)] != self._played:
            self._game, self._played = self._start.copy(), []
        for fields in history[len(self._played) :]:
            self._game.apply(Action(*fields))
        self._played = history
        return self._game


_mirror: GameMirror


def start_mirror(
    catalogue: Catalogue, scenario: Scenario, armies: Sequence[Army], seed: int, sandbox: bool
) -> None:
    """The first call in each process."""
    global _mirror
    _mirror = GameMirror(Matchup(catalogue, scenario, armies), seed, sandbox)


def bot_action(history: list[ActionFields], bot: str) -> ActionFields:
    game = _mirror.game_after(history)
    return make_bot(bot, _mirror.seed, game.state.deciding_player().id).decide(game.copy()).fields()


def hint_at(
    history: list[ActionFields], step: int, contestants: Sequence[Contestant]
) -> tuple[list[ActionFields], str]:
    """The hint for the table after a step, and its reason."""
    game = _mirror.game_after(history[:step])
    actions = plan_hint(game, _mirror.seed)
    reason = hint_reason(game, tuple(actions), DisplayNames.of_state(game.state, contestants))
    return [action.fields() for action in actions], reason


def deciders_view(game: Game) -> Game:
    """Odds are worked out on this, or they would give away hidden disks."""
    return game.view(game.decision.player) if game.decision else game


def odds_of_actions(history: list[ActionFields], actions: list[ActionFields]) -> OddsSummary:
    try:
        return summarise_odds(
            deciders_view(_mirror.game_after(history)), [Action(*fields) for fields in actions]
        )
    except TooManyOutcomes as error:
        return OddsSummary([str(error)], [])
