"""The chance of winning."""

import json
from functools import cache
from typing import Final, final

from builder.bots.evaluation.features import feature_rows, teams_left
from builder.bots.values.weights import fitted_weights
from builder.engine.game import Game
from builder.engine.state import GameState
from builder.model.base import data_folder

# No game that is still going on is given as more certain than this, in the logarithm of the odds.
_SUREST: Final = 12.0


@final
class Network:
    """A team's strength from its features: a weighted sum of them, and of one layer of rectified sums.

    Each row of `hidden` has a weight for each feature, then its bias, and then its own weight in the total.
    `sureness` has a weight for each of `sureness_terms`, and their sum scales the total.
    """

    def __init__(self, direct: list[float], hidden: list[list[float]], sureness: list[float]) -> None:
        self.direct = direct
        self.hidden = hidden
        self.sureness = sureness

    def strength(self, state: GameState, features: list[float]) -> float:
        count = len(features)
        total = _weighted(self.direct, features)
        for unit in self.hidden:
            total += unit[count + 1] * max(0.0, _weighted(unit, features) + unit[count])
        return total * _weighted(self.sureness, sureness_terms(state, features))


def sureness_terms(state: GameState, features: list[float]) -> list[float]:
    """A one and the cube of the time left. Both come again if a scenario sets its own goals."""
    early = features[0] * features[0] * features[0]
    has_own_goals = state.matchup.objective_mode == "fixed" or state.story is not None
    return [1.0, early, 1.0, early] if has_own_goals else [1.0, early, 0.0, 0.0]


def _weighted(weights: list[float], features: list[float]) -> float:
    # Not `sum`, which rounds differently from one Python to the next.
    total = 0.0
    for index in range(len(features)):
        total += weights[index] * features[index]
    return total


@cache
def fitted_network() -> Network:
    numbers = json.loads((data_folder() / "bots" / "evaluation.json").read_bytes())
    return Network(numbers["direct"], numbers["hidden"], numbers["sureness"])


def _exp(power: float) -> float:
    """Close to `math.exp`, which systems round differently."""
    value = 1.0 + power / 65536.0
    for _ in range(16):
        value *= value
    return value


def win_chances(game: Game) -> list[float]:
    """Each seat's chance of winning from here, at any moment of any game. Teammates have the same chance.

    It is calibrated on games that quick bots play out. It goes by the secret objectives that the game holds,
    so pass a player's `view` for what that player can know.
    """
    state = game.state
    outcome = state.outcome
    if outcome is not None:
        return [1.0 if player.id in outcome.winners else 0.0 for player in state.players]
    network = fitted_network()
    strengths = [network.strength(state, row) for row in feature_rows(state, fitted_weights())]
    most = max(strengths)
    odds = [0.0 for _ in state.players]
    total = 0.0
    for index, team in enumerate(teams_left(state)):
        odds[team] = _exp(max(-_SUREST, strengths[index] - most))
        total += odds[team]
    return [odds[player.team] / total for player in state.players]
