"""Fitting how sure the chance of winning should be, early and late, in battles that people would set up.

Random armies are often lopsided in ways that show at set-up. Considered lists and scenarios are not, so a
network that has learnt from the former is too sure of the latter. These four numbers are all that is fitted
to the example armies and the shipped scenarios, and with other line-ups and dice than the benchmarks use.
"""

from itertools import chain
from math import log
from random import Random

import numpy as np

from benchmarks.held_out import scenarios_in_turn, seated
from builder.bots.evaluation.chances import sureness_terms, win_chances
from builder.bots.evaluation.features import feature_rows
from builder.bots.roster import make_bot
from builder.bots.values.weights import fitted_weights
from builder.engine.game import new_game
from builder.model.scenario import pitched_battle
from scripts.training.matchups import made_up_matchup

FIRST_SEED, SHARE_OF_DECISIONS, NEWTON_STEPS = 9000, 0.025, 12


def fit_sureness(games):
    """A logistic regression of who wins on the odds of the shipped network, whose sureness must be plain."""
    rng, rows, won = Random("sureness"), [], []
    scenarios = [*scenarios_in_turn(games // 3), *[pitched_battle(2)] * (games // 3)]
    matchups = chain(
        (seated(scenario, rng) for scenario in scenarios),
        # The examples are only ten lists, and have been tuned to be even.
        (made_up_matchup(f"sureness {number}", equal_armies=True) for number in range(games // 3)),
    )
    for seed, matchup in enumerate(matchups, FIRST_SEED):
        game = new_game(matchup, seed)
        bots = [make_bot("quick", seed, player.id) for player in game.state.players]
        while decision := game.decision:
            if rng.random() < SHARE_OF_DECISIONS:
                chance = win_chances(game)[0]
                odds = log(chance / (1 - chance))
                features = feature_rows(game.state, fitted_weights())[0]
                rows.append(odds * np.array(sureness_terms(game.state, features)))
            game.apply(bots[decision.player].decide(game))
        won += [0 in game.outcome.winners] * (len(rows) - len(won))
    terms, fitted = np.array(rows), np.zeros(len(rows[0]))
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-terms @ fitted))
        fitted += np.linalg.solve(terms.T * (chances * (1 - chances)) @ terms, terms.T @ (won - chances))
    return fitted.round(2).tolist()
