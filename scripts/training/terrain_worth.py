"""Fitting what terrain is worth, by least squares over games in which it was laid at random."""

from random import Random

import numpy as np

from builder.army.random_army import random_army
from builder.bots.choices.terrain_choice import choose_laying
from builder.bots.quick_bot import QuickBot
from builder.bots.values.terrain_values import DEPTHS, TRAITS, army_terms, traits_of
from builder.bots.values.weights import fitted_values, weights_of
from builder.engine.core.random_streams import random_stream
from builder.engine.game import new_game
from builder.engine.matchup import Matchup
from builder.model.catalogue import shipped_catalogue
from builder.model.scenario import pitched_battle
from scripts.training.parallel import in_parallel
from scripts.training.quick_weights import result_from

SHAPE = len(DEPTHS), TRAITS, 3
GAMES_OF_A_MATCHUP = 16
# How many games' worth of evidence it takes to move a weight halfway from nothing.
INERTIA = 600


def laid_at_random(matchup, seed, weights):
    """The first seat's terms less the second's, its initiative, and its result in hundredths of a win."""
    game, terms, rng = new_game(matchup, seed), np.zeros(SHAPE), random_stream(seed, "terrain")
    bots, state = [QuickBot(rng, weights) for _ in matchup.sides], game.state
    while state.round == 0:
        seat = state.decision.player
        is_laying = state.decision.kind == "terrain"
        laying = choose_laying(game, weights.terrain, state.players[seat], rng) if is_laying else None
        game.apply(laying.action if laying else bots[seat].decide(game))
        if laying:
            army = np.array([1, *army_terms(state, state.players[laying.zone.owner])])
            terms[laying.depth, traits_of(state.terrain[-1].spec)] += -army if laying.zone.owner else army
    return [*terms.ravel(), 1 - 2 * state.initiative[0], 50 * result_from(game, bots)]


def rows_of(number):
    """A matchup's games, each less their mean. Weights from `weights_of` think all terrain alike."""
    rng, catalogue, weights = Random(f"terrain {number}"), shipped_catalogue(), weights_of(fitted_values())
    armies = [random_army(catalogue, rng, regiments=2, house_designs=rng.random() < 0.4) for _ in range(2)]
    matchup = Matchup(catalogue, pitched_battle(2), armies if number % 2 else armies[:1] * 2)
    seeds = range(number * GAMES_OF_A_MATCHUP, (number + 1) * GAMES_OF_A_MATCHUP)
    rows = np.array([laid_at_random(matchup, seed, weights) for seed in seeds])
    return rows - rows.mean(axis=0)


def fit_terrain_worth(games):
    rows = np.array(in_parallel(rows_of, games // GAMES_OF_A_MATCHUP))
    terms, results = rows[:, :-1], rows[:, -1]
    fitted = np.linalg.solve(terms.T @ terms + INERTIA * np.eye(terms.shape[1]), terms.T @ results)
    return fitted[:-1].reshape(SHAPE).round(2).tolist()
