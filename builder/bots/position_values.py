"""How good a place is for a disk, and moves to better ones."""

from typing import Final, final

from builder.bots.combat_values import attack_value, standing_threat
from builder.bots.pathfinding import HAZARDS
from builder.bots.plans import ActionPlan, hold_value, insert_ranked, move_to
from builder.bots.priorities import ObjectivePull, Priorities
from builder.engine.core.geometry import distance, heading, snap
from builder.engine.core.pieces import GameDisk
from builder.engine.rules.pinning import covers
from builder.engine.rules.shooting import magic_reach, weapon_reach
from builder.engine.rules.stats import profile_of
from builder.engine.rules.terrain import ground_at, hindrances_for
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.state import GameState

_FLANKS: Final = [heading(angle) for angle in (40.0, -40.0)]
_GOOD_GROUND: Final = terrain_flags.COVER | terrain_flags.DEFENSIVE | terrain_flags.FORTIFIED


@final
class EnemyThreat:
    """One enemy: what its charge would cost us and from how far, and what ours would gain."""

    def __init__(self, disk: GameDisk, threat: float, reach: float, prize: float) -> None:
        self.disk = disk
        self.threat = threat
        self.reach = reach
        self.prize = prize


@final
class PositionScorer:
    """Values the places that one disk could go to."""

    def __init__(self, state: GameState, priorities: Priorities, disk: GameDisk) -> None:
        profile = profile_of(state, disk)
        self.disk = disk
        self.stride = 2.0 * disk.radius * max(0, profile.movement)
        self.last_round = state.round >= state.matchup.rounds
        self.pull = (
            ObjectivePull(state, priorities, disk, self.stride) if priorities.objective_places else None
        )
        self.standing_threat = standing_threat(profile)
        self.range = weapon_reach(state, disk, profile.weapons[0]) if profile.weapons else 0.0
        # Whether it can shoot or cast at the end of this very move.
        self.strikes_at_once = profile.flags & disk_flags.MOBILE != 0 and self.range > 0.0
        if profile.flags & disk_flags.MAGIC and self.range == 0.0:
            self.range = magic_reach(state, disk)
            self.strikes_at_once = True
        self.hazards = HAZARDS & (hindrances_for(profile.flags) | terrain_flags.IMPASSABLE)
        self.enemies: list[EnemyThreat] = []
        self.target: GameDisk | None = None
        nearest = 1e9
        for enemy in state.field:
            if enemy.team == disk.team:
                continue
            enemy_profile = profile_of(state, enemy)
            gap = disk.gap(enemy)
            reach = 2.0 * enemy.radius * max(0, enemy_profile.movement)
            threat = 0.0
            prize = 0.0
            if (
                gap < self.stride + reach
                and not enemy.pinned_by
                and not (enemy.activated and self.last_round)
            ):
                threat = attack_value(state, priorities, enemy, enemy_profile, disk, profile, True) * (
                    0.15 if enemy.activated else 0.95
                )
            if gap < 2.0 * self.stride and not self.last_round:
                prize = 0.25 * attack_value(state, priorities, disk, profile, enemy, enemy_profile, True)
            self.enemies.append(EnemyThreat(enemy, threat, reach, prize))
            if gap - 400.0 * prize < nearest:
                nearest = gap - 400.0 * prize
                self.target = enemy

    def value_at(self, state: GameState, x: float, y: float) -> float:
        disk = self.disk
        radius = disk.radius
        threat = 0.0
        prize = 0.0
        nearest = 1e9
        for other in self.enemies:
            enemy = other.disk
            gap = distance(x, y, enemy.x, enemy.y) - radius - enemy.radius
            if gap < nearest:
                nearest = gap
            if gap < other.reach and other.threat > threat:
                threat = other.threat
            if gap < self.stride and other.prize > prize:
                prize = other.prize
        value = prize - threat
        if nearest <= self.range and (self.strikes_at_once or not self.last_round):
            value += self.standing_threat * (0.9 if self.strikes_at_once else 0.5)
        elif not self.last_round:
            value -= 0.0007 * (nearest - self.range)
        return value if self.pull is None else value + self.pull.at(state, x, y)

    def footing_at(self, state: GameState, x: float, y: float) -> float:
        """What the ground and the disks there add: at most 0.04, and -99 where the disk should not go."""
        disk = self.disk
        if not state.table.holds_circle(x, y, disk.radius):
            return -99.0
        value = 0.0
        for other in state.field:
            if other is not disk and covers(x, y, disk.radius, other):
                if other.team != disk.team:
                    return -99.0
                value -= 0.1 if other.activated else 0.3
        ground = ground_at(state, x, y, disk.radius, self.hazards | _GOOD_GROUND)
        if ground & self.hazards:
            return -99.0
        return value + (0.04 if ground else 0.0)


def best_moves(
    state: GameState, priorities: Priorities, disk: GameDisk, flips: int, keep: int
) -> list[ActionPlan]:
    """Up to `keep` places to move to, best first, whether or not they beat staying."""
    scorer = PositionScorer(state, priorities, disk)
    here = scorer.value_at(state, disk.x, disk.y) + (
        hold_value(state, priorities, disk) if disk.pins else 0.0
    )
    found: list[ActionPlan] = []
    for x, y in _destinations(scorer, flips, here < -0.25):
        value = scorer.value_at(state, x, y) - here
        if len(found) < keep or value + 0.04 > found[keep - 1].value:
            value += scorer.footing_at(state, x, y)
            if value > -50.0:
                insert_ranked(found, ActionPlan(value, move_to(disk, x, y)))
    return found[:keep]


def _destinations(scorer: PositionScorer, flips: int, is_threatened: bool) -> list[tuple[float, float]]:
    disk = scorer.disk
    width = 2.0 * disk.radius
    points: list[tuple[float, float]] = []
    target = scorer.target
    if target is not None:
        apart = max(1.0, distance(disk.x, disk.y, target.x, target.y))
        dx = (target.x - disk.x) * width / apart
        dy = (target.y - disk.y) * width / apart
        most = max(1, min(flips, int(disk.gap(target) / width)))
        for count in range(most, max(0, most - 4), -1):
            points.append((snap(disk.x + count * dx), snap(disk.y + count * dy)))
        for cos, sin in _FLANKS:
            points.append(
                (snap(disk.x + most * (dx * cos - dy * sin)), snap(disk.y + most * (dx * sin + dy * cos)))
            )
            if is_threatened:
                points.append(
                    (
                        snap(disk.x - flips * (dx * cos - dy * sin)),
                        snap(disk.y - flips * (dx * sin + dy * cos)),
                    )
                )
        if is_threatened or disk.pins:
            points.append((snap(disk.x - dx), snap(disk.y - dy)))
    for place in scorer.pull.objective_places if scorer.pull is not None else []:
        x, y = place.aim(disk)
        apart = max(1.0, distance(disk.x, disk.y, x, y))
        share = width * flips / apart if flips == 1 or apart > width * flips else 1.0
        dx = (x - disk.x) * share
        dy = (y - disk.y) * share
        points.append((snap(disk.x + dx), snap(disk.y + dy)))
        if flips > 1 and apart > width:
            # Short of the point, in case another disk is on it.
            share = 1.0 - width / (apart * share)
            points.append((snap(disk.x + dx * share), snap(disk.y + dy * share)))
    return points
