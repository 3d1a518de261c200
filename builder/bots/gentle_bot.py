"""An opponent for beginners, which plays sensibly but for a beginner's oversights."""

from functools import cache
from typing import Final

from builder.bots.quick_bot import QuickBot
from builder.bots.values.weights import Weights, fitted_values, weights_of
from builder.engine.actions import Action
from builder.engine.core.random_streams import RandomStream
from builder.engine.game import Game

# What it never thinks of: who goes first, holding disks back to strike last, and the next round's dangers.
_HABITS: Final = {
    "card_first": 0.0, "card_first_for_charges": 0.0, "card_first_for_threats": 0.0,
    "card_first_at_round_start": 0.0, "card_first_and_big": 0.0,
    "card_size_when_quiet": 0.0, "card_first_in_danger": 0.0, "card_first_for_prizes": 0.0,
    "move_by_worth": 0.5, "move_of_guard": 0.0, "move_by_blow": 0.0, "second_pin": 0.0,
    "exposed_landing": 0.0, "outnumbered": 0.0, "outnumbered_later": 0.0, "later_threat": 0.0,
    "backed_later_threat": 0.0, "countercharge": 0.0, "move_with_menace": 0.0, "charge_on_menace": 0.0,
    "charge_from_danger": 0.0, "charge_from_danger_at_last": 0.0, "each_target": 0.0,
    "weak_countercharge": 0.0, "teaming_up": 0.0, "denial_of_charge": 0.0, "rescue": 0.2, "company": 0.0,
}  # fmt: skip
# One of these lasts for each command card.
LAPSES: Final = {
    "rushes in without looking at who can charge it": {
        "threat": 0.0, "threat_at_all": 0.0, "threat_on_place": 0.0, "under_fire": 0.0, "approach": 1.2,
        "each_charger": 0.0, "threat_to_hero": 0.0,
    },
    "forgets that the defender strikes back": {"counter_blow": 0.0, "second_defender": 0.0, "charge": 0.2},
    "passes up all but the most tempting attack": {"worthwhile": 1.5, "threat": 0.3},
    "forgets its card's ability and its reserves": {
        "ability_early": 99.0, "ability_late": 99.0, "arrival": -99.0, "threat": 0.3,
    },
    "takes its eye off the objective": {
        "on_place": 0.0, "near_place": 0.0, "on_place_early": 0.0, "near_place_early": 0.0, "near_edge": 0.0,
        "hunting": 0.0, "escorting": 0.0, "unseating": 0.0, "threat": 0.3,
    },
}  # fmt: skip


@cache
def weights_in_lapse(lapse: str) -> Weights:
    return weights_of({**fitted_values(), **_HABITS, **LAPSES[lapse]})


class GentleBot(QuickBot):
    """A quick bot that overlooks something with each card. Every action still has a reason."""

    def __init__(self, rng: RandomStream, weights: Weights) -> None:
        super().__init__(rng, weights)
        self._lapses = [list(LAPSES)[rng.below(len(LAPSES))] for _ in range(61)]

    def decide(self, game: Game) -> Action:
        state = game.state
        card = 8 * state.round + len(state.deciding_player().hand)
        self.weights = weights_in_lapse(self._lapses[card % len(self._lapses)])
        return super().decide(game)
