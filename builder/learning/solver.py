"""Playing the rest of a round perfectly, by trying every candidate move. It uses no bot and no weight."""

from typing import NamedTuple

from builder.engine.game import Game
from builder.learning.moves import Candidate, after, candidates
from builder.learning.position import ENEMY, LEARNER

# The lead of a side that is the last on the field, which no points can make up for.
WIPE_OUT = 1000


class TooManyPositions(ValueError):
    """Raised when a search has used up its budget."""


class Prospect(NamedTuple):
    """The learner's final `lead` with best play, and the `chance` of reaching it by moving at random."""

    lead: int
    chance: float = 1.0


def final_lead(game: Game) -> int:
    """By how many points the learner has won. Any tie is lost."""
    outcome = game.outcome
    assert outcome is not None
    if any(player.out for player in game.state.players):
        return WIPE_OUT if outcome.winner == LEARNER else -WIPE_OUT
    return outcome.scores[LEARNER] - outcome.scores[ENEMY]


class Solver:
    """A minimax search to the end of the game, which looks at no more than `budget` positions."""

    def __init__(self, budget: int = 200_000) -> None:
        self._left = budget

    def prospect(self, game: Game) -> Prospect:
        if game.decision is None:
            return Prospect(final_lead(game))
        prospects = [prospect for _, prospect in self.ranked(game)]
        best = prospects[0]
        if game.decision.player == ENEMY:
            return best
        return Prospect(best.lead, sum(p.chance for p in prospects if p.lead == best.lead) / len(prospects))

    def ranked(self, game: Game) -> list[tuple[Candidate, Prospect]]:
        """The deciding side's moves, its best first. Of equals, the enemy takes the hardest to answer."""
        moves = candidates(game)
        self._left -= len(moves)
        if self._left < 0:
            raise TooManyPositions
        tried = [(move, self.prospect(after(game, move))) for move in moves]
        return sorted(tried, key=lambda each: each[1], reverse=game.state.deciding_player().id == LEARNER)

    def best_move(self, game: Game) -> Candidate:
        moves = candidates(game)
        return moves[0] if len(moves) == 1 else self.ranked(game)[0][0]


def can_win(game: Game) -> bool:
    """Whether the learner wins with best play. It is quicker than a `Solver`, since any win will do."""
    if game.decision is None:
        return final_lead(game) > 0
    wins = (can_win(after(game, move)) for move in candidates(game))
    return any(wins) if game.decision.player == LEARNER else all(wins)
