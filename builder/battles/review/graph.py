"""Each side's chance of winning through a battle, and where it swung."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from builder.battles.review.findings import Chances
from builder.battles.review.moves import has_dice
from builder.battles.review.rollouts import (
    Mean,
    Rollouts,
    guess_secrets,
    holds_dealt_objective,
    near_horizon,
    with_new_dice,
)
from builder.bots.evaluation.chances import win_chances
from builder.engine.actions import Action
from builder.engine.core.pieces import NOBODY
from builder.engine.game import Game
from builder.model.battle import StepRecord

LEAST_SWING = 0.12
_FEWEST_GAMES, _MOST_GAMES = 6, 400
# How far the true chance tends to drift with an ordinary move.
_DRIFT = 0.035
# No game that is still going on is shown as certain.
_LEAST_DOUBT = 0.005


class Estimate(NamedTuple):
    """Each seat's chance, and the largest standard error among them."""

    chances: Chances
    error: float


def estimate_chances(game: Game, purpose: str, budget: float, *, knows_secrets: bool) -> Estimate:
    """Plays to the end of the next round many times, and judges how things then stand."""
    if game.outcome is not None:
        return Estimate(tuple(win_chances(game)), 0.0)
    state, rollouts = game.state, Rollouts(game, purpose, budget)
    means, are_dealt = [Mean() for _ in state.players], holds_dealt_objective(game, 0)
    while means[0].count < (_FEWEST_GAMES if rollouts.is_spent else _MOST_GAMES):
        rollouts.new_bots()
        if knows_secrets:
            world = with_new_dice(game, rollouts.rng)
        else:
            world = guess_secrets(game, NOBODY, rollouts.rng, are_dealt=are_dealt)
        chances = rollouts.chances_after(world, (), near_horizon(game))
        for mean, chance in zip(means, chances, strict=True):
            mean.add(chance)
    teams_left = len({player.team for player in state.players if not player.out})
    doubt = [0.0 if player.out else _LEAST_DOUBT for player in state.players]
    scale = 1 - _LEAST_DOUBT * teams_left
    return Estimate(
        tuple(mean.value * scale + floor for mean, floor in zip(means, doubt, strict=True)),
        max(_LEAST_DOUBT, *(mean.error for mean in means)),
    )


def smoothed(estimates: Mapping[int, Estimate]) -> dict[int, Chances]:
    """Steadies each estimate with those before it, by a Kalman filter that lets a true leap through.

    It never looks ahead, so the graph has no hindsight.
    """
    points: dict[int, Chances] = {}
    held: Chances = ()
    variance = 0.0
    for step, (chances, error) in sorted(estimates.items()):
        noise = error * error
        if held and noise:
            leap = swing(held, chances)
            variance += _DRIFT * _DRIFT
            variance += max(0.0, leap * leap - 3 * (variance + noise))
            share = variance / (variance + noise)
            held = tuple(new and old + share * (new - old) for old, new in zip(held, chances, strict=True))
            variance *= 1 - share
        else:
            held, variance = chances, noise
        points[step] = held
    return points


def without_false_dips(points: Mapping[int, Chances], steps: Sequence[StepRecord]) -> dict[int, Chances]:
    """Fills a dip that a player makes good in the same turn, before anyone else decides or a die is rolled.

    Such a dip says only that the bot would have finished the turn badly. No rival ever had that chance.
    """
    filled, numbers = dict(points), sorted(points)
    for place, (before, step) in enumerate(pairwise(numbers), 2):
        seat = steps[step].player
        ahead = [points[later] for later in numbers[place:] if _is_one_go(steps[before + 1 : later + 1])]
        if ahead:
            regained = max(ahead, key=itemgetter(seat))
            floor = min(filled[before], regained, key=itemgetter(seat))
            filled[step] = max(points[step], floor, key=itemgetter(seat))
    return filled


def _is_one_go(steps: Sequence[StepRecord]) -> bool:
    """Whether one player made all these decisions, and learned nothing from them."""
    return all(
        step.player == steps[0].player
        and not (step.action and Action(*step.action).is_edit)
        and not has_dice(step.events)
        for step in steps
    ) and not any(event.kind in ("turn", "melee") for step in steps[:-1] for event in step.events)


def swing(before: Chances, after: Chances) -> float:
    """The most that any seat gained."""
    return max(new - old for old, new in zip(before, after, strict=True))


def for_each_step(points: Mapping[int, Chances], last: int) -> tuple[Chances, ...]:
    """A step within a move keeps the chances from before it."""
    chances = [points[min(points)]]
    for step in range(1, last + 1):
        chances.append(points.get(step, chances[-1]))
    return tuple(chances)


def largest_swings(
    points: Mapping[int, Chances], pairs: Sequence[tuple[int, int]], most: int
) -> list[tuple[int, int]]:
    """The pairs of steps between which the chances changed most, if by enough to count, in order."""
    sizes = {pair: swing(points[pair[0]], points[pair[1]]) for pair in pairs}
    large = sorted((pair for pair in pairs if sizes[pair] >= LEAST_SWING), key=lambda pair: -sizes[pair])
    return sorted(large[:most])
