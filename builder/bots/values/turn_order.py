"""The chance that a command card goes first."""

from typing import final

from builder.bots.values.weights import Weights
from builder.engine.core.pieces import Player
from builder.engine.phases.rounds import GOES_BEFORE
from builder.engine.specs.components import CardSpec
from builder.engine.state import GameState


@final
class ExpectedCard:
    """A card that its `holder` may play, and how likely that is beside the others."""

    def __init__(self, holder: Player, card: CardSpec, likelihood: float) -> None:
        self.holder = holder
        self.card = card
        self.likelihood = likelihood


def chance_to_go_first(
    state: GameState, player: Player, card: CardSpec, expected: list[ExpectedCard]
) -> float:
    """Against one of the `expected` cards."""
    wins = 0.0
    total = 0.0
    beats = "" if card.strategy == "slow" else GOES_BEFORE[card.strategy]
    for each in expected:
        total += each.likelihood
        theirs = each.card.strategy
        if theirs == card.strategy:
            wins += each.likelihood if _has_initiative_over(state, player, each.holder) else 0.0
        elif theirs == "slow" or theirs == beats:
            wins += each.likelihood
    return wins / total if total > 0.0 else 0.0


def _has_initiative_over(state: GameState, player: Player, other: Player) -> bool:
    for seat in state.initiative:
        if seat == other.id:
            return False
        if seat == player.id:
            return True
    return False


def _usual_cards(weights: Weights, holder: Player, afresh: bool) -> list[ExpectedCard]:
    """A player's next card or, if `afresh`, its first of a round. Slow ones are unlikely."""
    cards = holder.cards if afresh else [holder.cards[index] for index in holder.hand]
    slow = max(0.01, weights.expects_slow_card)
    return [ExpectedCard(holder, card, slow if card.strategy == "slow" else 1.0) for card in cards]


def expected_cards(state: GameState, weights: Weights, player: Player) -> list[ExpectedCard]:
    """The opponents' next cards. The likeliest would beat this player's, or have led rounds before."""
    own = _usual_cards(weights, player, False)
    expected: list[ExpectedCard] = []
    for other in state.players:
        if other.team != player.team and not other.out:
            first = len(expected)
            total = 0.0
            for index in other.hand:
                card = other.cards[index]
                appeal = max(0.01, weights.expects_any_card) + chance_to_go_first(state, other, card, own)
                size = max(0.1, 1.0 + weights.expects_big_card * (min(card.activations, 6) - 3))
                expected.append(ExpectedCard(other, card, appeal * appeal * appeal * size * size))
                total += expected[-1].likelihood
            for place, index in enumerate(other.hand):
                each = expected[first + place]
                each.likelihood = each.likelihood / total + _habit(weights, other, index)
    return expected


def _habit(weights: Weights, player: Player, card: int) -> float:
    """How much it counts, as a round opens, that the player has opened others with this card."""
    times = 0.0
    if len(player.hand) == len(player.cards):
        for lead in player.leads:
            times = max(0.0, weights.expects_older_lead) * times + (1.0 if lead == card else 0.0)
    return max(0.0, weights.expects_same_lead) * times


def chance_to_open_rounds(state: GameState, weights: Weights, player: Player) -> float:
    """With the player's best card for it, counting a small card for less."""
    expected: list[ExpectedCard] = []
    for other in state.players:
        if other.team != player.team and not other.out:
            expected += _usual_cards(weights, other, True)
    best = 0.0
    for card in player.cards:
        best = max(best, chance_to_go_first(state, player, card, expected) * min(4, card.activations) / 4.0)
    return best
