"""What a player is playing for: what each disk is worth, and which places draw its disks.

Values throughout the bots are in victory points, roughly. The weights are judgement, tuned by play.
"""

from typing import final

from builder.engine.core.geometry import Box
from builder.engine.core.pieces import GameDisk, Player, edge_strip
from builder.engine.rules.scoring import ObjectiveSite, goal_edge, sites_of
from builder.engine.specs.components import Objective
from builder.engine.specs.ruleset import SHORT
from builder.engine.state import GameState


@final
class ObjectivePlace:
    """A place to hold, an edge to reach or, if it is not `ours`, a place to keep an opponent from holding."""

    def __init__(self, player: int, index: int, objective: Objective, ours: bool) -> None:
        self.player = player
        self.index = index
        self.objective = objective
        self.ours = ours
        self.site: ObjectiveSite | None = None
        self.strip = Box(0.0, 0.0, 0.0, 0.0)
        self.value = float(objective.points) + (
            6.0 / objective.sudden_death if objective.sudden_death else 0.0
        )

    def distance_to(self, state: GameState, x: float, y: float) -> float:
        return self.strip.distance_to(x, y) if self.site is None else self.site.distance_to(state, x, y)

    def aim(self, disk: GameDisk) -> tuple[float, float]:
        if self.site is not None:
            return self.site.x, self.site.y
        strip = self.strip
        inset = disk.radius + 1.0
        return (
            min(max(disk.x, strip.left + inset), strip.right - inset),
            min(max(disk.y, strip.top + inset), strip.bottom - inset),
        )

    def value_for(self, state: GameState, disk: GameDisk) -> float:
        """What it is worth for this disk to be there when it counts."""
        objective = self.objective
        if self.ours and not disk.spec.fits(objective.where, disk.spec.blank.traits):
            return 0.0
        if objective.each_round and not objective.sudden_death and objective.limit >= 0:
            player = state.players[self.player]
            if player.tallies[player.objectives.index(objective)] * objective.points >= objective.limit:
                return 0.0
        site = self.site
        if site is None:
            return self.value
        for other in state.field:
            if (
                other.team == disk.team
                and other is not disk
                and not other.pinned_by
                and site.is_under(state, other)
            ):
                return 0.12 * self.value
        return self.value if self.ours else 0.6 * self.value


@final
class Priorities:
    """What each disk and place is worth to a player, by its own objectives and everyone's open ones."""

    def __init__(self, state: GameState, seat: int) -> None:
        self.seat = seat
        self.team = state.players[seat].team
        self._objectives = state.players[seat].objectives
        self._zones = state.zones
        self._terrain = state.terrain
        per_kill = float(state.matchup.points_per_kill)
        self.worth = [
            0.2 + 0.6 * per_kill + (0.7 if disk.spec.is_hero else 0.045 * disk.spec.points)
            for disk in state.disks
        ]
        self.objective_places: list[ObjectivePlace] = []
        for player in state.players:
            for index, objective in enumerate(player.objectives):
                if player.id == seat or not objective.secret:
                    self._weigh(state, player, index, objective)

    def is_current(self, state: GameState, seat: int) -> bool:
        return (
            self.seat == seat
            and self._zones is state.zones
            and self._terrain is state.terrain
            and self._objectives is state.players[seat].objectives
            and len(self.worth) == len(state.disks)
        )

    def _weigh(self, state: GameState, player: Player, index: int, objective: Objective) -> None:
        ours = player.team == self.team
        if objective.kind == "hold":
            for site in sites_of(state, player, objective):
                self.objective_places.append(ObjectivePlace(player.id, index, objective, ours))
                self.objective_places[-1].site = site
        elif objective.kind == "reach":
            if ours:
                self.objective_places.append(ObjectivePlace(player.id, index, objective, ours))
                self.objective_places[-1].strip = edge_strip(
                    state.table, goal_edge(player, objective), state.rules.ranges[SHORT]
                )
        else:
            disks = [
                disk
                for disk in state.disks
                if (disk.team == player.team) == (objective.kind == "survive")
                and disk.spec.fits(objective.where, disk.spec.blank.traits)
            ]
            each = float(objective.points)
            if objective.limit >= 0 and disks:
                each = min(each, 1.5 * objective.limit / len(disks))
            if objective.sudden_death:
                spare = len(disks) - objective.sudden_death + 1
                each += 6.0 / max(1, spare if objective.kind == "survive" else objective.sudden_death)
            for disk in disks:
                self.worth[disk.id] += 0.65 * each


@final
class ObjectivePull:
    """How strongly the objectives' places draw one disk in this round."""

    def __init__(self, state: GameState, priorities: Priorities, disk: GameDisk, stride: float) -> None:
        self.radius = disk.radius
        self.stride = stride
        self.rounds_left = state.matchup.rounds - state.round
        self.objective_places: list[ObjectivePlace] = []
        self.values: list[float] = []
        for place in priorities.objective_places:
            if place.distance_to(state, disk.x, disk.y) - disk.radius <= stride * (self.rounds_left + 1):
                value = place.value_for(state, disk)
                if value > 0.0:
                    self.objective_places.append(place)
                    self.values.append(value)

    def at(self, state: GameState, x: float, y: float) -> float:
        best = 0.0
        left = self.rounds_left
        for index, place in enumerate(self.objective_places):
            objective = place.objective
            counts_now = left == 0 or objective.each_round or objective.sudden_death > 0
            gap = place.distance_to(state, x, y) - self.radius + 0.5
            if gap <= 0.0:
                share = 1.0 if counts_now else 0.55 / left
            elif gap <= self.stride * left:
                share = (0.55 if counts_now else 0.35 / left) * (1.0 - 0.6 * gap / (self.stride * left))
            else:
                continue
            best = max(best, share * self.values[index])
        return best
