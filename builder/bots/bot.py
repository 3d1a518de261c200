"""What a bot is, and playing a game out with bots."""

from builder.engine.actions import Action
from builder.engine.game import Game
from builder.engine.state import Outcome


class Bot:
    """Plays one seat of one game. It changes nothing in the game, and reads only what its view holds."""

    def decide(self, game: Game) -> Action:
        raise NotImplementedError


def play_out(game: Game, bots: list[Bot]) -> tuple[Outcome, int]:
    """Plays to the end, with a bot for each seat, and gives the outcome and the number of actions."""
    actions = 0
    state = game.state
    while state.decision is not None:
        game.apply(bots[state.decision.player].decide(game))
        actions += 1
    assert state.outcome is not None
    return state.outcome, actions
