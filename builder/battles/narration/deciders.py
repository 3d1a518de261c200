"""Which objective or event ended a battle at once."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.engine.rules.scoring import count_now
from builder.engine.specs.story import UNNAMED_EVENT
from builder.engine.state import GameState
from builder.model.battle import Battle, StepRecord
from builder.model.vocabulary.goals import Goal


class Decider(NamedTuple):
    """A goal that its `seat` won by or, for `survive`, lost by."""

    seat: int
    goal: Goal


def _could_decide(goal: Goal, *, has_won: bool) -> bool:
    return bool(goal.sudden_death) and has_won != (goal.kind == "survive")


def decider_of_game(state: GameState) -> Decider | None:
    """A winner's deed comes before a loser's loss, as in the engine."""
    outcome = state.outcome
    if outcome is None or outcome.reason != "sudden-death":
        return None
    for player in sorted(state.players, key=lambda each: each.id not in outcome.winners):
        has_won = player.id in outcome.winners
        for index, objective in enumerate(player.objectives):
            if _could_decide(objective.model, has_won=has_won):
                count = player.tallies[index] if objective.is_tallied else count_now(state, player, objective)
                if (count >= objective.sudden_death) == has_won:
                    return Decider(player.id, objective.model)
    return None


def decider_of_record(battle: Battle) -> Decider | None:
    """A record does not say which it was, so it is known only if no other could have been."""
    result = battle.result
    if result is None or result.reason != "sudden-death" or battle.scenario.objective_mode != "fixed":
        return None
    possible = [
        Decider(number, goal)
        for number, seat in enumerate(battle.scenario.seats)
        for goal in seat.goals
        if _could_decide(goal, has_won=number in result.winners)
    ]
    return possible[0] if len(possible) == 1 else None


def deciding_event(steps: Sequence[StepRecord]) -> str:
    """The name of the scenario's event that ended the battle, if one did and it has a name."""
    name = ""
    for event in steps[-1].events if steps else ():
        if event.kind == "event":
            name = event.text
        elif (event.kind, event.text) == ("over", "event"):
            return "" if name == UNNAMED_EVENT else name
    return ""
