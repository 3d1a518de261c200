"""Objectives, points, and the ways in which a game ends."""

from typing import assert_never

from builder.engine.core.geometry import SLACK
from builder.engine.core.pieces import ABSENT, CASUALTY, ESCAPED, FIELD, NOBODY, GameDisk, Player, edge_strip
from builder.engine.outcome import Outcome
from builder.engine.rules.areas import FAR_EDGE as FAR_EDGE
from builder.engine.rules.areas import ObjectiveSite as ObjectiveSite
from builder.engine.rules.areas import area_sites
from builder.engine.rules.selection import matches
from builder.engine.specs.components import Objective
from builder.engine.specs.ruleset import SHORT
from builder.engine.state import GameState
from builder.model.battle_kinds import OutcomeReason
from builder.model.vocabulary.terms import Edge


def sites_of(state: GameState, player: Player, objective: Objective) -> list[ObjectiveSite]:
    """The places of an objective."""
    return [] if objective.area is None else area_sites(state, objective.area, player.id)


def goal_edge(player: Player, objective: Objective) -> Edge:
    return objective.edge or FAR_EDGE[player.edge]


def counts_for(state: GameState, objective: Objective, disk: GameDisk, team: int) -> bool:
    """Whether a disk is of the kind that an objective is about."""
    return matches(state, objective.where, disk, team, disk.spec.blank.traits)


def is_kill(disk: GameDisk, team: int) -> bool:
    """Whether a disk is an enemy whose fall scores for a team."""
    return _fell_to(disk, team) and disk.owner != NOBODY


def _fell_to(disk: GameDisk, team: int) -> bool:
    return disk.place == CASUALTY and disk.team != team and (disk.killer == team or disk.killer == NOBODY)


def is_about(objective: Objective, disk: GameDisk, team: int) -> bool:
    """Whether a disk is on the side that a team's objective counts, whatever its kind."""
    if disk.owner == NOBODY:
        return objective.where.asks_for_neutrals and objective.kind in ("destroy", "survive")
    return (disk.team != team) == (objective.kind == "destroy")


def is_held_by(state: GameState, site: ObjectiveSite, objective: Objective, team: int) -> bool:
    """Whether a team alone has unpinned disks on a site, one of which the objective counts."""
    held = False
    for disk in state.field:
        if not disk.pinned_by and disk.owner != NOBODY and site.is_under(state, disk):
            if disk.team != team:
                return False
            held = held or counts_for(state, objective, disk, team)
    return held


def count_now(state: GameState, player: Player, objective: Objective) -> int:
    """How many of the things that an objective counts there are at this moment.

    Escapes and deliveries are tallied as they happen, so there are none.
    """
    team = player.team
    kind = objective.kind
    if kind == "hold":
        return len(
            [site for site in sites_of(state, player, objective) if is_held_by(state, site, objective, team)]
        )
    if kind == "destroy":
        disks = [disk for disk in state.disks if _fell_to(disk, team) and is_about(objective, disk, team)]
    elif kind == "survive":
        disks = [
            d
            for d in state.disks
            if (d.place == FIELD or d.place == ESCAPED) and is_about(objective, d, team)
        ]
    elif kind == "reach":
        strip = edge_strip(state.table, goal_edge(player, objective), state.rules.ranges[SHORT])
        disks = [
            disk
            for disk in state.field
            if disk.team == team
            and not disk.pinned_by
            and strip.distance_to(disk.x, disk.y) <= disk.radius + SLACK
        ]
    elif kind == "carry":
        disks = [disk for disk in _carriers(state, objective) if disk.team == team]
    elif kind == "escape" or kind == "deliver":
        return 0
    else:
        assert_never(kind)
    return len([disk for disk in disks if counts_for(state, objective, disk, team)])


def _carriers(state: GameState, objective: Objective) -> list[GameDisk]:
    """The disks that carry an objective's tokens, or have left with them."""
    carriers: list[GameDisk] = []
    if state.story is not None:
        for index, token in enumerate(state.story.tokens):
            if token.place in ("carried", "gone") and objective.token in ("", state.matchup.tokens[index].id):
                carriers.append(state.disks[token.disk])
    return carriers


def _count(state: GameState, player: Player, index: int) -> int:
    objective = player.objectives[index]
    return player.tallies[index] if objective.is_tallied else count_now(state, player, objective)


def objective_points(state: GameState, player: Player, index: int) -> int:
    """What one of a player's objectives would be worth if the game ended now."""
    objective = player.objectives[index]
    points = objective.points * _count(state, player, index)
    return points if objective.limit < 0 else min(points, objective.limit)


def kill_points(state: GameState, team: int) -> int:
    return state.matchup.points_per_kill * len([disk for disk in state.disks if is_kill(disk, team)])


def given_points(state: GameState, seat: int) -> int:
    """A seat's head start, and what events have given it."""
    return state.matchup.sides[seat].head_start + (0 if state.story is None else state.story.points[seat])


def score(state: GameState, team: int) -> int:
    """A team's points as things stand. In a view, it leaves out the objectives that the viewer cannot see."""
    return _total(state, team, False)


def points_so_far(state: GameState, team: int) -> int:
    """A team's score without what is secret, or is counted only as the game ends."""
    return _total(state, team, True)


def _total(state: GameState, team: int, so_far: bool) -> int:
    total = kill_points(state, team)
    for player in state.players:
        if player.team == team:
            total += given_points(state, player.id)
            for index, objective in enumerate(player.objectives):
                if not so_far or (
                    not objective.secret and (objective.is_tallied or objective.kind == "destroy")
                ):
                    total += objective_points(state, player, index)
    return total


def add_to_tally(state: GameState, player: Player, index: int, count: int) -> None:
    objective = player.objectives[index]
    before = objective_points(state, player, index)
    tallies = list(player.tallies)
    tallies[index] += count
    player.tallies = tuple(tallies)
    gained = objective_points(state, player, index) - before
    if gained:
        state.record_player_event("score", player.id, gained, objective.name, objective.secret)


def tally_round(state: GameState) -> None:
    for player in state.players:
        for index, objective in enumerate(player.objectives):
            if objective.each_round:
                add_to_tally(state, player, index, count_now(state, player, objective))


def teams_in(state: GameState) -> list[int]:
    """The teams that are still in, in initiative order."""
    teams: list[int] = []
    for seat in state.initiative:
        player = state.players[seat]
        if not player.out and player.team not in teams:
            teams.append(player.team)
    return teams


def knock_out(state: GameState, losers: list[Player], reason: OutcomeReason) -> None:
    before = teams_in(state)
    for player in losers:
        player.out = True
        state.record_player_event("out", player.id)
    after = teams_in(state)
    if not after:
        end_game(state, before[0], "initiative")
    elif len(after) == 1:
        end_game(state, after[0], reason)


def check_eliminations(state: GameState) -> None:
    state.has_fallen = False
    if state.round == 0 or state.outcome is not None:
        return
    losers = [
        player
        for player in state.players
        if not player.out
        and not any(disk.owner == player.id for disk in state.field)
        and not _is_excused(state, player.id)
    ]
    if losers:
        knock_out(state, losers, "elimination")
    check_sudden_death(state, True)


def _is_excused(state: GameState, seat: int) -> bool:
    """Whether a seat stays in with no disk on the field: it is still hiding, or has got a disk away."""
    story = state.story
    return story is not None and (
        story.hiding >> seat & 1 != 0
        or any(disk.owner == seat and disk.place == ESCAPED for disk in state.disks)
    )


def check_sudden_death(state: GameState, deeds_only: bool = False) -> None:
    """Ends the game if an objective says so. What is done counts at once, and places between activations."""
    if not any(objective.sudden_death for player in state.players for objective in player.objectives):
        return
    beaten: list[int] = []
    for seat in state.initiative:
        player = state.players[seat]
        for index, objective in enumerate(player.objectives):
            if not objective.sudden_death or player.out or state.outcome is not None:
                continue
            if objective.kind == "survive":
                if _survivors(state, player, objective) < objective.sudden_death:
                    beaten.append(player.team)
            elif (objective.kind in ("destroy", "escape", "deliver") or not deeds_only) and (
                _count(state, player, index) >= objective.sudden_death
            ):
                end_game(state, player.team, "sudden-death")
    if beaten and state.outcome is None:
        knock_out(
            state, [each for each in state.players if each.team in beaten and not each.out], "sudden-death"
        )


def _survivors(state: GameState, player: Player, objective: Objective) -> int:
    alive = [disk for disk in state.disks if disk.place != CASUALTY and disk.place != ABSENT]
    return len(
        [
            d
            for d in alive
            if is_about(objective, d, player.team) and counts_for(state, objective, d, player.team)
        ]
    )


def score_game(state: GameState) -> None:
    teams = teams_in(state)
    points = [score(state, team) for team in teams]
    best = max(points)
    end_game(state, teams[points.index(best)], "points" if points.count(best) == 1 else "initiative")


def end_game(state: GameState, team: int, reason: OutcomeReason) -> None:
    winners = tuple([player.id for player in state.players if player.team == team])
    scores = tuple([score(state, player.team) for player in state.players])
    state.outcome = Outcome(winners, scores, state.round, reason)
    state.phase = "over"
    state.record_player_event("over", winners[0], 0, reason)
