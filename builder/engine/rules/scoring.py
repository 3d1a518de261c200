"""Objectives, points, and the ways in which a game ends."""

from typing import Final, assert_never, final

from builder.engine.core.geometry import SLACK, TOUCH, distance
from builder.engine.core.pieces import ABSENT, CASUALTY, NOBODY, GameDisk, Player, edge_strip
from builder.engine.matchup import MarkerSpec
from builder.engine.outcome import Outcome
from builder.engine.rules.selection import matches
from builder.engine.specs.components import Objective
from builder.engine.specs.ruleset import SHORT
from builder.engine.state import GameState
from builder.model.battle_kinds import OutcomeReason
from builder.model.vocabulary.terms import Edge

FAR_EDGE: Final[dict[Edge, Edge]] = {"south": "north", "north": "south", "west": "east", "east": "west"}


@final
class ObjectiveSite:
    """A place that an objective wants held or reached, with a point to make for. Just one shape is set."""

    def __init__(
        self, x: float, y: float, spot: MarkerSpec | None = None, zone: int = NOBODY, piece: int = NOBODY
    ) -> None:
        self.x = x
        self.y = y
        self.spot = spot
        self.zone = zone
        self.piece = piece

    def distance_to(self, state: GameState, x: float, y: float) -> float:
        spot = self.spot
        if spot is not None:
            return distance(x, y, spot.x, spot.y) - spot.radius
        if self.zone != NOBODY:
            return state.zones[self.zone].box.distance_to(x, y)
        return state.terrain[self.piece].shape.distance_to(x, y)

    def is_under(self, state: GameState, disk: GameDisk) -> bool:
        if self.piece != NOBODY:
            return disk.pieces >> self.piece & 1 != 0
        return self.distance_to(state, disk.x, disk.y) < disk.radius - TOUCH


def sites_of(state: GameState, player: Player, objective: Objective) -> list[ObjectiveSite]:
    """The places of a `hold` objective."""
    place = objective.place
    wanted = objective.spot
    if place == "centre":
        x = state.table.right / 2.0
        y = state.table.bottom / 2.0
        return [ObjectiveSite(x, y, MarkerSpec("", x, y, state.rules.ranges[SHORT]))]
    if place == "marker":
        return [
            ObjectiveSite(spot.x, spot.y, spot)
            for spot in state.matchup.markers
            if not wanted or spot.name == wanted
        ]
    if place == "terrain":
        return [
            ObjectiveSite(piece.x, piece.y, None, NOBODY, index)
            for index, piece in enumerate(state.terrain)
            if not wanted or piece.name == wanted
        ]
    if place == "own-zone" or place == "enemy-zone":
        return [
            ObjectiveSite(
                (zone.box.left + zone.box.right) / 2.0, (zone.box.top + zone.box.bottom) / 2.0, None, index
            )
            for index, zone in enumerate(state.zones)
            if (state.players[zone.owner].team == player.team) == (place == "own-zone")
        ]
    if place == "edge":
        return []
    assert_never(place)


def goal_edge(player: Player, objective: Objective) -> Edge:
    return objective.edge or FAR_EDGE[player.edge]


def counts_for(state: GameState, objective: Objective, disk: GameDisk, team: int) -> bool:
    """Whether a disk is of the kind that an objective is about."""
    return matches(state, objective.where, disk, team, disk.spec.blank.traits)


def is_kill(disk: GameDisk, team: int) -> bool:
    return disk.place == CASUALTY and disk.team != team and (disk.killer == team or disk.killer == NOBODY)


def is_held_by(state: GameState, site: ObjectiveSite, objective: Objective, team: int) -> bool:
    """Whether a team alone has unpinned disks on a site, one of which the objective counts."""
    held = False
    for disk in state.field:
        if not disk.pinned_by and site.is_under(state, disk):
            if disk.team != team:
                return False
            held = held or counts_for(state, objective, disk, team)
    return held


def count_now(state: GameState, player: Player, objective: Objective) -> int:
    """How many of the things that an objective counts there are at this moment."""
    team = player.team
    kind = objective.kind
    if kind == "hold":
        return len(
            [site for site in sites_of(state, player, objective) if is_held_by(state, site, objective, team)]
        )
    if kind == "destroy":
        disks = [disk for disk in state.disks if is_kill(disk, team)]
    elif kind == "survive":
        disks = [disk for disk in state.field if disk.team == team]
    elif kind == "reach":
        strip = edge_strip(state.table, goal_edge(player, objective), state.rules.ranges[SHORT])
        disks = [
            disk
            for disk in state.field
            if disk.team == team
            and not disk.pinned_by
            and strip.distance_to(disk.x, disk.y) <= disk.radius + SLACK
        ]
    elif kind == "escape" or kind == "carry" or kind == "deliver":
        return 0
    else:
        assert_never(kind)
    return len([disk for disk in disks if counts_for(state, objective, disk, team)])


def _count(state: GameState, player: Player, index: int) -> int:
    objective = player.objectives[index]
    return player.tallies[index] if objective.each_round else count_now(state, player, objective)


def objective_points(state: GameState, player: Player, index: int) -> int:
    """What one of a player's objectives would be worth if the game ended now."""
    objective = player.objectives[index]
    points = objective.points * _count(state, player, index)
    return points if objective.limit < 0 else min(points, objective.limit)


def kill_points(state: GameState, team: int) -> int:
    return state.matchup.points_per_kill * len([disk for disk in state.disks if is_kill(disk, team)])


def score(state: GameState, team: int) -> int:
    """A team's points as things stand. In a view, it leaves out the objectives that the viewer cannot see."""
    total = kill_points(state, team)
    for player in state.players:
        if player.team == team:
            total += state.matchup.sides[player.id].head_start
            for index in range(len(player.objectives)):
                total += objective_points(state, player, index)
    return total


def tally_round(state: GameState) -> None:
    for player in state.players:
        for index, objective in enumerate(player.objectives):
            if objective.each_round:
                before = objective_points(state, player, index)
                tallies = list(player.tallies)
                tallies[index] += count_now(state, player, objective)
                player.tallies = tuple(tallies)
                gained = objective_points(state, player, index) - before
                if gained:
                    state.record_player_event("score", player.id, gained, objective.name, objective.secret)


def _teams_left(state: GameState) -> list[int]:
    """The teams that are still in, in initiative order."""
    teams: list[int] = []
    for seat in state.initiative:
        player = state.players[seat]
        if not player.out and player.team not in teams:
            teams.append(player.team)
    return teams


def _knock_out(state: GameState, losers: list[Player], reason: OutcomeReason) -> None:
    before = _teams_left(state)
    for player in losers:
        player.out = True
        state.record_player_event("out", player.id)
    after = _teams_left(state)
    if not after:
        _end(state, before[0], "initiative")
    elif len(after) == 1:
        _end(state, after[0], reason)


def check_eliminations(state: GameState) -> None:
    state.has_fallen = False
    if state.round == 0 or state.outcome is not None:
        return
    losers = [
        player
        for player in state.players
        if not player.out and not any(disk.owner == player.id for disk in state.field)
    ]
    if losers:
        _knock_out(state, losers, "elimination")
    check_sudden_death(state, True)


def check_sudden_death(state: GameState, casualties_only: bool = False) -> None:
    """Ends the game if an objective says so. Casualties count at once, places between activations."""
    beaten: list[int] = []
    for seat in state.initiative:
        player = state.players[seat]
        for index, objective in enumerate(player.objectives):
            if not objective.sudden_death or player.out or state.outcome is not None:
                continue
            if objective.kind == "survive":
                if _survivors(state, player, objective) < objective.sudden_death:
                    beaten.append(player.team)
            elif (objective.kind == "destroy" or not casualties_only) and (
                _count(state, player, index) >= objective.sudden_death
            ):
                _end(state, player.team, "sudden-death")
    if beaten and state.outcome is None:
        _knock_out(
            state, [each for each in state.players if each.team in beaten and not each.out], "sudden-death"
        )


def _survivors(state: GameState, player: Player, objective: Objective) -> int:
    alive = [disk for disk in state.disks if disk.place != CASUALTY and disk.place != ABSENT]
    return len([d for d in alive if d.team == player.team and counts_for(state, objective, d, player.team)])


def score_game(state: GameState) -> None:
    teams = _teams_left(state)
    points = [score(state, team) for team in teams]
    best = max(points)
    _end(state, teams[points.index(best)], "points" if points.count(best) == 1 else "initiative")


def _end(state: GameState, team: int, reason: OutcomeReason) -> None:
    winners = tuple([player.id for player in state.players if player.team == team])
    scores = tuple([score(state, player.team) for player in state.players])
    state.outcome = Outcome(winners, scores, state.round, reason)
    state.phase = "over"
    state.record_player_event("over", winners[0], 0, reason)
