"""How much was the dice: each roll as it fell, against the same roll made afresh."""

from collections.abc import Sequence
from math import sqrt

from builder.battles.narration.display_names import DisplayName, DisplayNames
from builder.battles.review.findings import Luck, Roll
from builder.battles.review.rollouts import (
    Mean,
    Rollouts,
    guess_secrets,
    holds_dealt_objective,
    with_new_dice,
)
from builder.engine.actions import Action
from builder.engine.core.pieces import NOBODY
from builder.engine.game import Game
from builder.english.words import in_sentence, join

_FEWEST_ROLLS, _MOST_ROLLS = 8, 120
_LEAST_WORTH_TELLING = 0.06
_MOST_TOLD = 3


def weigh_roll(before: Game, action: Action, step: int, budget: float, *, knows_secrets: bool) -> Roll:
    """What the dice that followed an action added to each seat's chance. On average that is nothing."""
    rollouts, state = Rollouts(before, f"dice {step}", budget), before.state
    gains, are_dealt = [Mean() for _ in state.players], holds_dealt_objective(before, 0)
    actual = before.copy()
    actual.apply(action)
    while gains[0].count < (_FEWEST_ROLLS if rollouts.is_spent else _MOST_ROLLS):
        other = with_new_dice(before, rollouts.rng)
        rollouts.make_move(other, [action])
        after = [[0.0] * len(gains)] * 2
        if other.state.key(True) != actual.state.key(True):
            rollouts.new_bots()
            # Both go on with the same dice, so that little but this roll tells them apart.
            worlds = [
                with_new_dice(game, rollouts.rng.copy())
                if knows_secrets
                else guess_secrets(game, NOBODY, rollouts.rng.copy(), are_dealt=are_dealt)
                for game in (actual, other)
            ]
            after = [rollouts.chances_after(world, (), state.round) for world in worlds]
        for gain, as_it_fell, afresh in zip(gains, *after, strict=True):
            gain.add(as_it_fell - afresh)
    return Roll(step, state.round, tuple(g.value for g in gains), tuple(g.error for g in gains))


def team_name(seats: Sequence[int], names: DisplayNames) -> DisplayName:
    if len(seats) == 1:
        return names.player(seats[0])
    return DisplayName(join(names.player(seat).name for seat in seats), plural=True)


def sum_up(rolls: Sequence[Roll], teams: Sequence[Sequence[int]], names: DisplayNames) -> Luck:
    seats = range(len(names.players))
    gains = tuple(sum((roll.gains[seat] for roll in rolls), 0.0) for seat in seats)
    luckiest = max(teams, key=lambda team: gains[team[0]])
    gain, error = gains[luckiest[0]], sqrt(sum(roll.errors[luckiest[0]] ** 2 for roll in rolls))
    if not rolls:
        verdict = "No dice were rolled in play, so none of it was the dice."
    elif gain < max(0.05, 2 * error):
        verdict = "The dice came out about even: they did not clearly favour anyone."
    else:
        how = "heavily" if gain >= 0.35 else "clearly" if gain >= 0.15 else "slightly"
        who = in_sentence(team_name(luckiest, names).name)
        whose = "your" if who == "you" else "that side's"
        verdict = (
            f"The dice {how} favoured {who}: over average dice, they added about {5 * round(20 * gain)}% to "
            f"{whose} chance of winning."
        )
    told = [r for r in rolls if max(r.gains) >= max(_LEAST_WORTH_TELLING, 3 * max(r.errors))]
    return Luck(gains, verdict, tuple(sorted(sorted(told, key=lambda r: -max(r.gains))[:_MOST_TOLD])))
