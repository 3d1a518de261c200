"""Fitting the quick bot's priorities, with the strong bot's imagined games as its teacher.

At some decisions every option is played on, with the same dice. Least squares then finds what each term of
`TurnRanker` adds to the chance of winning, beside the other options of the same decision.
"""

from random import Random

import numpy as np

from builder.bots.choices.candidates import LONG_SHOT
from builder.bots.choices.turn_choice import reinforcement
from builder.bots.choices.turn_options import URGENT, is_arrival, settle, turn_options
from builder.bots.choices.turn_ranking import TurnRanker
from builder.bots.evaluation.chances import win_chances
from builder.bots.quick_bot import QuickBot
from builder.bots.strong_bot import Search
from builder.bots.values.objectives import ObjectivePull
from builder.bots.values.priorities import Priorities
from builder.bots.values.weights import fitted_weights, weights_of
from builder.engine.core.random_streams import random_stream
from builder.engine.game import new_game
from scripts.training.matchups import made_up_matchup
from scripts.training.parallel import in_parallel

NAMES = sorted(name for name in dir(Priorities) if not name.startswith("_"))
START = np.array([getattr(Priorities(), name) for name in NAMES])
# With one priority at 1 and the rest at 0, a ranker gives that priority's term.
ONE_AT_A_TIME = [weights_of({name: float(name == one) for name in NAMES}).priorities for one in NAMES]
GAMES_OF_A_MATCHUP, SHARE_OF_TURNS = 3, 0.2
# How many lessons' worth of evidence it takes to move a priority halfway from its start.
INERTIA = 200_000
# Decisions whose options differ wildly count for less, down from this variance.
QUIET_VARIANCE = 4000


def terms_of(ranker, look, *arguments):
    row = np.zeros(len(NAMES), np.float32)
    for place, priorities in enumerate(ONE_AT_A_TIME):
        ranker.priorities = priorities
        row[place] = look(*arguments)
    return row


def looks_at(ranker, option, first_plan):
    """The terms of the first look and of the second, at a settled option whose plan was `first_plan`."""
    outlook, disk, nothing = ranker.outlook, option.disk, np.zeros(len(NAMES), np.float32)
    if is_arrival(option):
        return terms_of(ranker, ranker.arrival), nothing
    if option.is_move:
        pull = ObjectivePull(ranker.state, outlook.weights, outlook.places, disk) if outlook.places else None
        return (
            terms_of(ranker, ranker.move, disk, option.forgone, pull),
            terms_of(ranker, ranker.after_search, disk, option.plan, option.forgone),
        )
    if option.plan is first_plan:
        return terms_of(ranker, ranker.shot, disk, first_plan), nothing
    return (
        terms_of(ranker, ranker.charge, disk, first_plan),
        terms_of(ranker, ranker.after_aim, disk, first_plan, option.plan),
    )


def lesson(game, outlook, rng):
    """For each option of a turn: both looks' terms, and its result in thousandths of a win."""
    ranker = TurnRanker(game.state, outlook)
    options, tried = turn_options(ranker, LONG_SHOT), []
    if len(options) < 2 or any(option.priority > URGENT for option in options):
        return []
    for option in options:
        first_plan = option.plan
        if is_arrival(option):
            action = reinforcement(game, outlook, option.disk.disk, rng)
        else:
            action = option.plan.action if option.is_settled or settle(ranker, option) else None
        if action is not None:
            tried.append((*looks_at(ranker, option, first_plan), action))
    search = Search(game, outlook.seat, outlook.weights, rng)
    bots = [QuickBot(rng, outlook.weights) for _ in game.state.players]
    return [(first, second, 1000 * search.play(game.copy(), action, bots)) for first, second, action in tried]


def lessons_of(number):
    """From a matchup's games between quick bots, for as long as each is in the balance."""
    matchup, lessons = made_up_matchup(f"priorities {number}", equal_armies=number % 2 == 0), []
    for seed in range(number * GAMES_OF_A_MATCHUP, (number + 1) * GAMES_OF_A_MATCHUP):
        game, sampler, rng = new_game(matchup, seed), Random(seed), random_stream(seed, "priorities")
        bots, state = [QuickBot(rng, fitted_weights()) for _ in matchup.sides], game.state
        while (decision := state.decision) is not None:
            bot = bots[decision.player]
            if decision.kind == "turn" and state.activations and sampler.random() < SHARE_OF_TURNS:
                doubt = min(win_chances(game))
                if doubt < 0.04:
                    break
                if doubt > 0.1 and len(tried := lesson(game, bot.outlook(state, decision.player), rng)) > 1:
                    lessons.append([np.array(column) for column in zip(*tried, strict=True)])
            game.apply(bot.decide(game))
    return lessons


def take_lessons(games):
    return in_parallel(lessons_of, games // GAMES_OF_A_MATCHUP)


def fit_priorities(lessons):
    """The first look is fitted to the results, and the second to what the first leaves unexplained."""
    rows = []
    for first, second, results in lessons:
        weight = (QUIET_VARIANCE / (QUIET_VARIANCE + results.var(ddof=1))) ** 0.25
        table = np.c_[first, second, results]
        rows.append((weight * (table - table.mean(axis=0))).astype(np.float32))
    firsts, seconds, left = np.split(np.concatenate(rows), [len(NAMES), 2 * len(NAMES)], axis=1)
    left, fitted = left[:, 0].astype(float), START.copy()
    for terms in (firsts, seconds):
        left -= terms @ START
        change = np.linalg.solve(terms.T @ terms + INERTIA * np.eye(len(NAMES)), terms.T @ left)
        left -= terms @ change
        fitted += change
    return dict(zip(NAMES, fitted.round(2).tolist(), strict=True))
