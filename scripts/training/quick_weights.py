"""Fitting the quick bot's weights by an evolution strategy.

Every weight and priority is nudged up or down at random. A bot with the nudges plays one with the opposite
nudges, once in each seat with the same dice, and the weights move toward the winner's.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from random import Random

import numpy as np

from builder.bots.evaluation.chances import win_chances
from builder.bots.quick_bot import QuickBot
from builder.bots.values.priorities import Priorities
from builder.bots.values.weights import Weights, weights_of
from builder.engine.core.random_streams import random_stream
from builder.engine.game import new_game
from scripts.training.matchups import made_up_matchup

# Left as they are: they make the bot settle for a choice sooner, and training would not count the time saved.
HASTE = ("resolve", "moving")
UNFITTED = {
    name: getattr(kind(), name)
    for kind in (Weights, Priorities)
    for name in dir(kind)
    if not name.startswith("_") and name not in ("priorities", "terrain", *HASTE)
}
NAMES = sorted(UNFITTED)
# The least nudge, for weights whose names start so. They multiply larger or smaller numbers than most.
LEAST_NUDGE = {
    "card_": 0.3, "arrival_by_points": 0.05, "arrival_": 0.3, "might_of_point": 0.012, "scatter": 0.008,
    "might_of_attack": 0.015, "might_of_toughness": 0.015, "idle_boon": 0.012, "company": 0.025,
    "charge_among": 0.03, "cover": 0.04, "defences": 0.04, "rough_ground": 0.03,
    "backed_later": 0.03, "further_prizes": 0.04, "garrison_by_points": 0.1,
    "hunting": 0.05, "escorting": 0.05, "surplus_attack": 0.03, "choice_of_targets": 0.04,
    "later_threat_when": 0.5, "prize_when": 0.2, "": 0.08,
}  # fmt: skip
LEAST_NUDGE_OF_A_PRIORITY = 1.6
MATCHUPS, ROWS_IN_A_STEP, PAIRS_IN_A_ROW = 1500, 50, 8
FIRST_RATE, LAST_RATE = 3.0, 2.0
# A weight that makes no difference would wander off, so each is drawn back toward its start.
DRAWN_BACK = 0.0004
# How much of a game's result is left to be judged by later rounds, after each from the second on.
LEFT_TO_LATER = 0.7


def nudge(name):
    least = next(size for start, size in LEAST_NUDGE.items() if name.startswith(start))
    least = LEAST_NUDGE_OF_A_PRIORITY if hasattr(Priorities, name) else least
    return 1.25 * max(0.3 * abs(UNFITTED[name]), least)


NUDGES = np.array([nudge(name) for name in NAMES])


@cache
def matchup(number):
    """One that either side could win, since a foregone conclusion teaches nothing."""
    attempt = 0
    while True:
        battle = made_up_matchup(f"quick {number} {attempt}", equal_armies=number % 3 > 0)
        game = new_game(battle, number)
        play_until(game, [QuickBot(random_stream(number, "bot"), Weights()) for _ in battle.sides], 1)
        if 0.15 < win_chances(game)[0] < 0.85:
            return battle
        attempt += 1


def play_until(game, bots, round_number):
    state = game.state
    while state.round < round_number and (decision := state.decision) is not None:
        game.apply(bots[decision.player].decide(game))


def named(values):
    return dict(zip(NAMES, values.tolist(), strict=True))


def result(matchup, seed, weights):
    bots = [QuickBot(random_stream(seed, f"bot {seat}"), each) for seat, each in enumerate(weights)]
    return result_from(new_game(matchup, seed), bots)


def result_from(game, bots):
    """From -1 to 1, for the first seat. The chances after each round say more than the bare win does."""
    total, left = 0.0, 1.0
    while True:
        play_until(game, bots, max(3, game.state.round + 1))
        lead = 2 * win_chances(game)[0] - 1
        if abs(lead) > 0.9:
            return total + left * lead
        total += left * (1 - LEFT_TO_LATER) * lead
        left *= LEFT_TO_LATER


def slope(values, row):
    """How much better a nudge up is than a nudge down, for each weight, in a row of games of one matchup."""
    rng, total = Random(f"row {row}"), np.zeros(len(NAMES))
    battle = matchup(rng.randrange(MATCHUPS))
    for _ in range(PAIRS_IN_A_ROW):
        seed, signs = rng.randrange(10**9), np.array(rng.choices((-1.0, 1.0), k=len(NAMES)))
        up, down = (weights_of(named(values + way * signs * NUDGES)) for way in (1, -1))
        total += signs * (result(battle, seed, (up, down)) - result(battle, seed, (down, up))) / 2
    return total / PAIRS_IN_A_ROW


def fit_quick_weights(fitted, steps, report):
    """Goes on from the `fitted` values. The result is the mean of the last third of the noisy steps."""
    start = np.array([(UNFITTED | fitted)[name] for name in NAMES])
    values, path = start, []
    with ProcessPoolExecutor() as pool:
        for step in range(steps):
            rows = range(step * ROWS_IN_A_STEP, (step + 1) * ROWS_IN_A_STEP)
            uphill = np.mean(list(pool.map(partial(slope, values), rows)), axis=0)
            rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * step / steps
            values = values + rate * (NUDGES * uphill - DRAWN_BACK * (values - start))
            path.append(values)
            report(step)
    return named(np.mean(path[2 * steps // 3 :], axis=0).round(4))
