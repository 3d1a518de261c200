"""The score, explained."""

from collections.abc import Sequence

from builder.battles.narration.display_names import DisplayName, DisplayNames
from builder.engine.core.pieces import NOBODY, Player
from builder.engine.game import Game
from builder.engine.rules.scoring import is_kill, kill_points, objective_points
from builder.engine.state import GameState
from builder.english.goal_summaries import how_it_decided
from builder.english.goals import describe_goal
from builder.english.scenario_names import ScenarioNames
from builder.english.words import counted, in_sentence, join
from builder.model.battle import Contestant, Result, ScorePart
from builder.model.battle_kinds import OutcomeReason

UNNAMED_OBJECTIVE = "Objective"
WAYS_TO_WIN: dict[OutcomeReason, str] = {
    "points": "on points",
    "initiative": "on initiative, which breaks the tie",
    "elimination": "as the last side on the field",
    "sudden-death": "by an objective that ends the battle",
    "event": "by one of the scenario's events",
}


def _parts(state: GameState, reader: int) -> list[ScorePart]:
    matchup = state.matchup
    parts = []
    for player in state.players:
        if player.id == player.team and matchup.points_per_kill:
            kills = counted(sum(is_kill(disk, player.team) for disk in state.disks), "enemy disk")
            each = f", at {matchup.points_per_kill} points each" if matchup.points_per_kill > 1 else ""
            parts.append(ScorePart(player.id, kill_points(state, player.team), f"{kills} destroyed{each}."))
        if head_start := matchup.sides[player.id].head_start:
            parts.append(ScorePart(player.id, head_start, "The scenario's head start."))
        if state.story and (from_events := state.story.points[player.id]):
            parts.append(ScorePart(player.id, from_events, "The scenario's events."))
        parts += _objectives(state, player, reader)
    return parts


def _objectives(state: GameState, player: Player, reader: int) -> list[ScorePart]:
    matchup, parts = state.matchup, []
    for index, objective in enumerate(player.objectives):
        goal = describe_goal(
            objective.model, matchup.components.catalogue, matchup.scenario, is_own=player.id == reader
        )
        reason = f"{objective.name or UNNAMED_OBJECTIVE}: {goal}"
        parts.append(ScorePart(player.id, objective_points(state, player, index), reason))
    return parts


def result_of(state: GameState, contestants: Sequence[Contestant] = ()) -> Result | None:
    """It says “you” only to a person who is alone among the `contestants`."""
    people = [seat for seat, who in enumerate(contestants) if not who.bot]
    outcome = state.outcome
    if outcome is None:
        return None
    return Result(
        winners=outcome.winners,
        scores=outcome.scores,
        rounds=outcome.rounds,
        reason=outcome.reason,
        parts=tuple(_parts(state, people[0] if len(people) == 1 else NOBODY)),
    )


def way_to_win(reason: str, names: DisplayNames) -> str:
    """How a battle was won, to follow “wins”."""
    if reason == "sudden-death" and names.decider:
        seat, goal = names.decider
        holder = names.player(seat)
        has = f"{in_sentence(holder.name)} {holder.verb('has')}"
        return how_it_decided(goal, ScenarioNames(names.scenario, names.catalogue), has)
    if reason == "event" and names.deciding_event:
        return f"by the event “{names.deciding_event}”"
    return next((way for known, way in WAYS_TO_WIN.items() if known == reason), reason)


def verdict(result: Result, names: DisplayNames) -> str:
    """Who won, how and when."""
    winners = [names.player(seat) for seat in result.winners]
    side = winners[0] if len(winners) == 1 else DisplayName(join(map(str, winners)), plural=True)
    return f"{side.does('wins')} in round {result.rounds} {way_to_win(result.reason, names)}."


def objectives_of(game: Game, viewer: int, reader: int = NOBODY) -> list[ScorePart]:
    """Every seat's objectives that `viewer` may know of, each with its points as things stand.

    Only the `reader`'s say “you”.
    """
    state = (game if game.outcome else game.view(viewer)).state
    return [part for player in state.players for part in _objectives(state, player, reader)]
