"""What a bot is, and playing a game out with bots."""

from typing import Final

from builder.engine.actions import Action
from builder.engine.core.random_streams import RandomStream
from builder.engine.game import Game
from builder.engine.outcome import Outcome
from builder.engine.state import GameState

# A prime small enough that compiled code squares numbers below it in a machine word.
_PRIME: Final = 1073741789


class Bot:
    """A player for one seat of one game. It changes nothing in the game, and reads only what its view holds.

    Its answer depends only on its seed and the position, so a game that is resumed or taken back goes on as
    the unbroken one would, and a hint changes nothing.
    """

    def __init__(self, rng: RandomStream) -> None:
        self._first = rng.below(_PRIME)
        self._second = rng.below(_PRIME)
        self._third = rng.below(_PRIME)

    def decide(self, game: Game) -> Action:
        raise NotImplementedError

    def decision_stream(self, state: GameState) -> RandomStream:
        """Random numbers for the pending decision."""
        a = (state.actions_taken * 625341585 + self._first) % _PRIME
        b = (a * a + self._second) % _PRIME
        c = (b * b + self._third) % _PRIME
        return RandomStream(c * c % _PRIME * 4, b * 3, c, a)


def play_out(game: Game, bots: list[Bot]) -> Outcome:
    """Plays to the end, with a bot for each seat."""
    state = game.state
    while state.decision is not None:
        game.apply(bots[state.decision.player].decide(game))
    assert state.outcome is not None
    return state.outcome
