"""Fitting the chance of winning to positions from games between quick bots."""

from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np

from builder.bots.evaluation.features import feature_rows, teams_left
from builder.bots.quick_bot import QuickBot
from builder.bots.values.weights import fitted_weights
from builder.engine.core.random_streams import random_stream
from builder.engine.game import new_game
from scripts.training.matchups import made_up_matchup, race
from scripts.training.parallel import in_parallel

GAMES_OF_A_MATCHUP, MOST_TEAMS = 4, 4
HIDDEN, EPOCHS, BATCH, RATE, DECAY = 24, 14, 512, 0.004, 0.03
# How much of a position's target is the next position's target, rather than the chance given there.
CARRIED_BACK = 0.65


@dataclass
class Positions:
    """A row of `features` for each team of each position, in the order played.

    `rows` has each position's row numbers and `won` a 1 for its winner. Both are padded for absent teams,
    `rows` with -1. A position `is_last` if it is the last one taken from its game.
    """

    features: np.ndarray
    rows: np.ndarray
    won: np.ndarray
    is_last: np.ndarray


def sampled_game(matchup, seed, weights):
    """The winning team, and (teams, rows) at the start of most rounds and at a few other decisions."""
    rng, game, taken, last_round = Random(seed), new_game(matchup, seed), [], 0
    bots = [QuickBot(random_stream(seed, f"bot {seat}"), weights) for seat in range(len(matchup.sides))]
    state = game.state
    while (decision := state.decision) is not None:
        if rng.random() < (
            0.8 if state.round > last_round else 0.07 if decision.kind == "command" else 0.011
        ):
            # Some are as one player sees them, without the others' secret objectives.
            seen = game.view(decision.player).state if rng.random() < 0.1 else state
            taken.append((teams_left(seen), np.array(feature_rows(seen, weights), np.float32)))
        last_round = state.round
        game.apply(bots[decision.player].decide(game))
    return state.players[state.outcome.winner].team, taken


def sampled_games(with_races, number):
    plot = race if with_races and number % 8 == 4 else None
    matchup = made_up_matchup(f"evaluation {number}", crowded=number % 8 == 0, plot=plot)
    seeds = range(number * GAMES_OF_A_MATCHUP, (number + 1) * GAMES_OF_A_MATCHUP)
    return [sampled_game(matchup, seed, fitted_weights()) for seed in seeds]


def play_positions(games, with_races):
    """Races are short, so without extra ones the network underrates a runner that is about to win."""
    features, rows, won, is_last, count = [], [], [], [], 0
    for winner, taken in in_parallel(partial(sampled_games, with_races), games // GAMES_OF_A_MATCHUP):
        for place, (teams, each) in enumerate(taken, 1):
            features.append(each)
            rows.append([count + teams.index(team) if team in teams else -1 for team in range(MOST_TEAMS)])
            won.append([team == winner for team in range(MOST_TEAMS)])
            is_last.append(place == len(taken))
            count += len(teams)
    return Positions(np.concatenate(features), np.array(rows), np.array(won, np.float32), np.array(is_last))


def forward(network, positions, chosen):
    """The chances in some positions, with what the slopes need. It mirrors `Network.strength`."""
    direct, inner, bias, outer = network
    rows = positions.rows[chosen]
    features = positions.features[rows[rows >= 0]]
    hidden = np.maximum(0, features @ inner + bias)
    strengths = np.full(rows.shape, -np.inf, np.float32)
    strengths[rows >= 0] = features @ direct + hidden @ outer
    odds = np.exp(strengths - strengths.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True), features, hidden


def targets_from(network, positions):
    """The winner, blended with the chances later in the game, which are less noisy: TD(λ)."""
    later, targets = forward(network, positions, slice(None))[0], positions.won.copy()
    for index in np.flatnonzero(~positions.is_last)[::-1]:
        targets[index] = CARRIED_BACK * targets[index + 1] + (1 - CARRIED_BACK) * later[index + 1]
    return targets


def log_loss(network, positions, chosen):
    chances = forward(network, positions, chosen)[0]
    return -np.log((chances * positions.won[chosen]).sum(axis=1) + 1e-6).mean()


def tempering(network, positions, unseen):
    """The scale for strengths that best suits battles which were not learnt from, where it is less sure."""
    direct, inner, bias, outer = network
    return min(
        np.arange(0.5, 1.3, 0.02),
        key=lambda scale: log_loss((scale * direct, inner, bias, scale * outer), positions, unseen),
    )


def fit_network(positions, report):
    """Minimises cross-entropy by AdamW. The last eighth of the positions is kept for tempering."""
    rng, width = np.random.default_rng(0), positions.features.shape[1]
    starts = (
        np.zeros(width),
        rng.normal(0, 0.15, (width, HIDDEN)),
        np.zeros(HIDDEN),
        rng.normal(0, 0.1, HIDDEN),
    )
    network = [each.astype(np.float32) for each in starts]
    means, squares = ([np.zeros_like(each) for each in network] for _ in range(2))
    learnt, targets, step = len(positions.rows) * 7 // 8, positions.won, 0
    for epoch in range(EPOCHS):
        if epoch and epoch % 3 == 0:
            targets = targets_from(network, positions)
        rate = RATE * (1 - epoch / EPOCHS) ** 2
        for chosen in np.array_split(rng.permutation(learnt), max(1, learnt // BATCH)):
            chances, features, hidden = forward(network, positions, chosen)
            error = (chances - targets[chosen])[positions.rows[chosen] >= 0] / len(chosen)
            inside = np.outer(error, network[3]) * (hidden > 0)
            slopes = features.T @ error, features.T @ inside, inside.sum(axis=0), hidden.T @ error
            step += 1
            for values, mean, square, slope in zip(network, means, squares, slopes, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.002 * (slope * slope - square)
                values -= rate * (mean / (np.sqrt(square / (1 - 0.998**step)) + 1e-7) + DECAY * values)
        report(epoch, log_loss(network, positions, slice(learnt, None)))
    direct, inner, bias, outer = (each.astype(float) for each in network)
    scale = tempering(network, positions, slice(learnt, None))
    hidden = np.c_[inner.T, bias, scale * outer]
    return {
        "direct": (scale * direct).round(4).tolist(),
        "hidden": hidden.round(4).tolist(),
        "sureness": [1, 0, 0, 0],
    }
