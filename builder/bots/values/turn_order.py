"""The chance that a command card goes first."""

from builder.bots.values.weights import Weights
from builder.engine.core.pieces import Player
from builder.engine.phases.rounds import GOES_BEFORE
from builder.engine.specs.components import CardSpec
from builder.engine.state import GameState


def chance_to_go_first(
    state: GameState, weights: Weights, player: Player, card: CardSpec, afresh: bool
) -> float:
    """Against an opponent's next card or, if `afresh`, its first of a round. Big, fast cards are expected."""
    wins = 0.0
    total = 0.0
    has_initiative = False
    beats = "" if card.strategy == "slow" else GOES_BEFORE[card.strategy]
    for seat in state.initiative:
        other = state.players[seat]
        if seat == player.id:
            has_initiative = True
        elif other.team != player.team and not other.out:
            for index in range(len(other.cards) if afresh else len(other.hand)):
                theirs = other.cards[index if afresh else other.hand[index]]
                likelihood = _likelihood(weights, theirs)
                total += likelihood
                if theirs.strategy == card.strategy:
                    wins += likelihood if has_initiative else 0.0
                elif theirs.strategy == "slow" or theirs.strategy == beats:
                    wins += likelihood
    return wins / total if total > 0.0 else 0.0


def _likelihood(weights: Weights, card: CardSpec) -> float:
    likelihood = max(0.01, weights.expects_slow_card) if card.strategy == "slow" else 1.0
    for _ in range(min(card.activations, 6)):
        likelihood *= max(1.0, weights.expects_big_card)
    return likelihood


def chance_to_open_rounds(state: GameState, weights: Weights, player: Player) -> float:
    """With the player's best card for it, counting a small card for less."""
    best = 0.0
    for card in player.cards:
        best = max(
            best, chance_to_go_first(state, weights, player, card, True) * min(4, card.activations) / 4.0
        )
    return best
