"""Judging a move by what its player could know. Everything here starts from that player's view.

`shortlist` looks for a better move in short games. `compare` then tries the two in whole games that had no
part in the search, so that a move which only looked better by luck is found out.
"""

from collections.abc import Sequence
from typing import NamedTuple

from builder.battles.review.consequences import Consequences
from builder.battles.review.moves import Move
from builder.battles.review.rollouts import Mean, Rollouts, near_horizon
from builder.engine.game import Game

# A smaller loss of the chance of winning is no mistake, however sure.
LEAST_LOSS = 0.06
# How many standard errors a loss must be above nothing.
_PROOF = 2.5
_AMPLE_PROOF = 5.0
# Advice about the disk that was moved is the easier to learn from.
_SAME_DISK_BONUS = 0.015
_MOST_SHORT_GAMES = 80
_BATCH = 40
_MOST_WHOLE_GAMES = 800


class Rival(NamedTuple):
    """Another move, and what it seems to gain over the one that was played."""

    gain: float
    move: Move


def shortlist(
    game: Game, played: Move, others: Sequence[Move], purpose: str, budget: float, *, keeps_all: bool = False
) -> list[Rival]:
    """`others`, best first. All meet the same games and, unless it `keeps_all`, half drop out midway."""
    seat = game.state.deciding_player().id
    view = game.view(seat)
    rollouts, horizon = Rollouts(view, purpose, budget), near_horizon(view)
    gains = {move: Mean() for move in others}

    def ranked() -> list[Move]:
        return sorted(gains, key=lambda m: -gains[m].value - _SAME_DISK_BONUS * (m[0].disk == played[0].disk))

    is_halved = keeps_all
    for count in range(1, _MOST_SHORT_GAMES + 1):
        world = rollouts.imagine(seat)
        base = rollouts.chances_after(world, played, horizon)[seat]
        if count == 1 and not keeps_all:
            # A large battle has the budget for fewer rivals.
            gains = dict(list(gains.items())[: max(2, int(budget / rollouts.spent / 3))])
        for move, gain in gains.items():
            gain.add(rollouts.chances_after(world, move, horizon)[seat] - base)
        if rollouts.is_spent:
            break
        if not is_halved and (rollouts.spent > budget / 2 or 2 * count >= _MOST_SHORT_GAMES):
            gains, is_halved = {move: gains[move] for move in ranked()[: max(2, len(gains) // 2)]}, True
    return [Rival(gains[move].value, move) for move in ranked()]


class Comparison:
    """What came of two ways to play in the same whole games. `gain` is the second's wins less the first's."""

    def __init__(self, view: Game, seat: int) -> None:
        self.first, self.second = Consequences(view, seat), Consequences(view, seat)
        self.gain = Mean()

    @property
    def shows_mistake(self) -> bool:
        gain = self.gain
        return gain.count >= _BATCH and gain.value >= max(LEAST_LOSS, _PROOF * gain.error)

    @property
    def is_settled(self) -> bool:
        """Whether more games would hardly show a mistake, or are not needed to."""
        gain = self.gain
        is_ample = gain.count >= 5 * _BATCH and gain.value > LEAST_LOSS + _AMPLE_PROOF * gain.error
        return is_ample or gain.value + gain.error < LEAST_LOSS


def compare(
    game: Game, firsts: Sequence[Move], second: Move, purpose: str, budget: float, *, in_full: bool = False
) -> Comparison:
    """Tries `second` against each of `firsts` in turn. Unless `in_full`, it stops once that is settled."""
    seat = game.state.deciding_player().id
    view = game.view(seat)
    rollouts, found = Rollouts(view, purpose, budget), Comparison(view, seat)
    while not rollouts.is_spent and found.gain.count < _MOST_WHOLE_GAMES:
        world = rollouts.imagine(seat)
        base = found.first.follow(rollouts, world, firsts[found.gain.count % len(firsts)])
        found.gain.add(found.second.follow(rollouts, world, second) - base)
        if not in_full and found.gain.count % _BATCH == 0 and found.is_settled:
            break
    return found
