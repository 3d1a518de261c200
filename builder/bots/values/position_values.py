"""How good a place is for a disk."""

import math
from typing import Final, final

from mypy_extensions import mypyc_attr

from builder.bots.pathfinding import HAZARDS
from builder.bots.values.disk_outlook import DiskOutlook, charge_profit
from builder.bots.values.enemy_threat import EnemyThreat
from builder.bots.values.melee_forecast import falls
from builder.bots.values.objectives import ObjectivePull
from builder.bots.values.outlook import HIGH_STAKE, Outlook
from builder.bots.values.weights import Weights
from builder.engine.core.geometry import distance
from builder.engine.core.pieces import FIELD
from builder.engine.rules.pinning import covers
from builder.engine.rules.sight import targeting_refusal
from builder.engine.rules.stats import profile_of
from builder.engine.rules.terrain import ground_at, hindrances_for
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.specs.flag_types import TerrainFlags
from builder.engine.state import GameState

FORBIDDEN: Final = -99.0
# Lying on an ally that has yet to act wastes it. This is not left to training, which would trade it away.
BURIAL: Final = 0.7
_GOOD_GROUND: Final = terrain_flags.COVER | terrain_flags.DEFENSIVE | terrain_flags.FORTIFIED
# About a move and a half: the length that weights for distances go by.
_LEAGUE: Final = 350.0
# Allies that stand closer than this can be pinned or shot together, and get in each other's way.
_ELBOW_ROOM: Final = 250.0


@final
class Attraction:
    """A point that draws a disk, by `strength` for each millimetre that it is further off than `slack`."""

    def __init__(self, x: float, y: float, slack: float, strength: float) -> None:
        self.x = x
        self.y = y
        self.slack = slack
        self.strength = strength


def burial_cost(outlook: Outlook, ally: DiskOutlook) -> float:
    """What it costs to end an activation on an ally."""
    weights = outlook.weights
    cost = (
        0.0 if outlook.is_last_round else weights.on_spent_ally + weights.on_ally_firepower * ally.firepower
    )
    cost = max(0.0, cost) + weights.unseating * ally.holding
    return cost if ally.disk.activated else cost + BURIAL + ally.firepower


def shelter_value(weights: Weights, ground: TerrainFlags) -> float:
    """What the cover and defences of some ground are worth."""
    value = weights.cover if ground & terrain_flags.COVER else 0.0
    return value + weights.defences if ground & (terrain_flags.DEFENSIVE | terrain_flags.FORTIFIED) else value


def _is_blind(state: GameState, outlook: Outlook, disk: DiskOutlook) -> bool:
    """Whether it has enemies in range, and can target none of them."""
    is_blind = False
    if disk.disk.place == FIELD:
        for enemy in outlook.enemies:
            if disk.gap(enemy) <= disk.range:
                if not targeting_refusal(state, disk.disk, enemy.disk):
                    return False
                is_blind = True
    return is_blind


@final
@mypyc_attr(free_list_len=1)
class PositionScorer:
    """Values the places that one disk could go to, until the outlook has another scorer.

    `target` is the enemy that the disk would make for.
    """

    def __init__(self, state: GameState, outlook: Outlook, disk: DiskOutlook) -> None:
        weights = outlook.weights
        flags = profile_of(state, disk.disk).flags
        self.outlook = outlook
        self.disk = disk
        self.pull = ObjectivePull(state, weights, outlook.places, disk) if outlook.places else None
        self.minded = hindrances_for(flags) | terrain_flags.IMPASSABLE
        self.threats: list[EnemyThreat] = []
        self.attractions: list[Attraction] = []
        self.target: DiskOutlook | None = None
        self.per_width = 2.0 / state.table.right
        self.per_height = 2.0 / state.table.bottom
        self.in_range = 0.0
        self.approach = 0.0
        if flags & (disk_flags.MOBILE | disk_flags.MAGIC) and disk.disk.place == FIELD:
            self.in_range = weights.in_range_at_once * disk.firepower
        elif not outlook.is_last_round:
            self.in_range = weights.in_range * disk.firepower
        if not outlook.is_last_round:
            self.approach = (
                weights.approach
                + (weights.approach_in_first_round if state.round <= 1 else 0.0)
                + (weights.approach_by_shooter if disk.range > 0.0 else 0.0)
                + weights.approach_by_worth * min(3.0, disk.worth)
                + (
                    weights.approach_when_ahead * outlook.lead
                    if outlook.kills_score
                    else weights.approach_without_kills
                )
            ) / _LEAGUE
        # A shooter that has no view must close in, as if it had no weapon.
        self.range = 0.0 if disk.range > 0.0 and _is_blind(state, outlook, disk) else disk.range
        self._read_enemies(state)
        if self._is_fight_a_distraction(state):
            self.approach = 0.0
        if outlook.quarry is not None or outlook.ward is not None:
            self._hunt_and_escort(state)
        if outlook.aims is not None and not outlook.enemies and state.round > 0:
            # With every enemy in hiding, the middle of the field is as good a place as any to wait.
            middle_x, middle_y = state.table.right / 2.0, state.table.bottom / 2.0
            self.attractions.append(Attraction(middle_x, middle_y, disk.stride, max(0.0, self.approach)))

    def _is_fight_a_distraction(self, state: GameState) -> bool:
        """Whether making for the target scores nothing, and leaves no time to reach the disk's objective."""
        pull = self.pull
        target = self.target
        if self.outlook.kills_score or pull is None or target is None:
            return False
        return target.stake < HIGH_STAKE and pull.is_given_up_at(state, target.x, target.y)

    def _read_enemies(self, state: GameState) -> None:
        outlook = self.outlook
        weights = outlook.weights
        disk = self.disk
        is_placed = disk.disk.place == FIELD
        has_future = not outlook.is_last_round
        now = weights.threat + (weights.threat_in_first_round if state.round <= 1 else 0.0)
        now += weights.threat_to_hero if disk.disk.spec.is_hero else 0.0
        later = max(0.05, 1.0 + weights.later_threat_when_opening * outlook.opening)
        nearest = 1e9
        for enemy in outlook.enemies:
            gap = disk.gap(enemy) if is_placed else 0.0
            detour = disk.detour_to(enemy.x, enemy.y, disk.x, disk.y) if is_placed else 0.0
            prize = 0.0
            if gap < disk.stride + max(max(disk.stride, disk.range), max(enemy.stride, enemy.range)):
                threat = enemy.fresh_threat(disk)
                self.threats.append(threat)
                if enemy.detours is not None:
                    threat.reach -= max(0.0, detour - disk.stride)
                lives = threat.lives = has_future and not falls(enemy)
                if gap < disk.stride + enemy.stride and enemy.stride > 0.0 and (enemy.ready or lives):
                    cost = max(0.0, charge_profit(weights, enemy, disk))
                    # An enemy charges only once, so it matters less if it already has another target.
                    outlook.count_foes(enemy)
                    is_busy = enemy.targets > (1 if is_placed and gap < enemy.stride else 0)
                    if enemy.ready:
                        threat.now = (now * cost + weights.threat_at_all * disk.wound) * (
                            weights.threat_of_busy_enemy if is_busy else 1.0
                        )
                    if lives:
                        threat.later = later * cost * (weights.later_threat_of_busy_enemy if is_busy else 1.0)
                if enemy.range > 0.0:
                    threat.fire = (enemy.firepower * disk.wound * 4.0 / disk.toughness) * (
                        (weights.under_fire if enemy.ready else 0.0)
                        + (weights.under_later_fire if lives else 0.0)
                    )
                if lives and gap < 2.0 * disk.stride:
                    prize = threat.prize = max(0.0, charge_profit(weights, disk, enemy))
            if gap + detour - 100.0 * prize < nearest:
                nearest = gap + detour - 100.0 * prize
                self.target = enemy

    def _hunt_and_escort(self, state: GameState) -> None:
        outlook = self.outlook
        disk = self.disk
        quarry = outlook.quarry
        if quarry is not None and not outlook.is_last_round:
            x = quarry.x
            y = quarry.y
            slack = max(0.6 * disk.stride, disk.range)
            for place in outlook.places:
                if place.site is None and place.concerns(quarry):
                    # A runner is headed off, which also blocks any gap that it must pass.
                    to_x, to_y = place.aim(x, y, quarry.radius)
                    ahead = min(0.8 * quarry.stride, distance(x, y, to_x, to_y))
                    x, y = quarry.toward(to_x, to_y, ahead)
                    slack = disk.range
                    break
            strength = outlook.weights.hunting * (quarry.stake - HIGH_STAKE) / _LEAGUE
            self.attractions.append(Attraction(x, y, slack, strength))
        ward = outlook.ward
        if ward is not None and ward is not disk and outlook.enemies:
            nearest = outlook.enemies[0]
            for enemy in outlook.enemies:
                if ward.gap(enemy) - enemy.stride < ward.gap(nearest) - nearest.stride:
                    nearest = enemy
            # Between the two, where a charge would land on the escort instead.
            x, y = ward.toward(nearest.x, nearest.y, ward.radius + 2.0 * disk.radius + 0.3 * ward.stride)
            strength = outlook.weights.escorting * (ward.stake - HIGH_STAKE) / _LEAGUE
            self.attractions.append(Attraction(x, y, 2.0 * disk.radius, strength))

    def value_at(self, state: GameState, x: float, y: float) -> float:
        weights = self.outlook.weights
        disk = self.disk
        stride = disk.open_stride
        now = 0.0
        all_now = 0.0
        later = 0.0
        prize = 0.0
        all_prizes = 0.0
        value = 0.0
        nearest = 1e9
        chargers = later_chargers = targets = 0.0
        for other in self.threats:
            dx = other.x - x
            dy = other.y - y
            gap = math.sqrt(dx * dx + dy * dy) - other.apart
            if gap < nearest:
                nearest = gap
            if gap < other.reach:
                all_now += other.now
                now = max(now, other.now)
                later = max(later, other.later)
                chargers += 1.0 if other.is_ready else 0.0
                later_chargers += 1.0 if other.lives else 0.0
            if gap < stride and other.lives:
                targets += 1.0
                all_prizes += other.prize
                prize = max(prize, other.prize)
            if gap < other.range:
                value -= other.fire
        pull = 0.0 if self.pull is None else self.pull.at(state, x, y)
        if self.outlook.ready_enemies:
            pull *= weights.place_before_the_enemy
        value += weights.each_target * min(3.0, targets)
        value += pull + (weights.prize + weights.prize_when_opening * self.outlook.opening) * prize
        value += weights.further_prizes * (all_prizes - prize)
        if later == 0.0:
            value += weights.safe_prize * prize
        if chargers > 0.0 or later_chargers > 0.0 or prize > 0.0:
            now += weights.further_threats * (all_now - now)
            value += self._company_at(x, y, now, later, min(3.0, chargers), min(3.0, later_chargers))
            if now > 0.0:
                value -= weights.threat_on_place * pull
        off_x = x * self.per_width - 1.0
        off_y = y * self.per_height - 1.0
        value -= weights.centre * (off_x * off_x + off_y * off_y)
        target = self.target
        if nearest <= self.range:
            value += self.in_range
        elif target is not None:
            gap = min(nearest, distance(x, y, target.x, target.y) - disk.radius - target.radius)
            gap += min(3.0 * _LEAGUE, disk.detour_to(x, y, target.x, target.y))
            value -= self.approach * max(0.0, gap - self.range)
        for each in self.attractions:
            gap = distance(x, y, each.x, each.y) + min(3.0 * _LEAGUE, disk.detour_to(x, y, each.x, each.y))
            value -= each.strength * max(0.0, gap - each.slack)
        return value

    def _company_at(
        self, x: float, y: float, now: float, later: float, chargers: float, later_chargers: float
    ) -> float:
        """What threats cost, given the allies that could charge whatever charges the disk."""
        weights = self.outlook.weights
        disk = self.disk
        near = 0.0
        backers = 0.0
        closest = _ELBOW_ROOM * _ELBOW_ROOM
        for ally in self.outlook.allies:
            if ally is not disk and ally.reaches(x, y, disk.radius):
                near += 1.0
                backers += 1.0 if ally.ready else 0.0
                closest = min(closest, (ally.x - x) * (ally.x - x) + (ally.y - y) * (ally.y - y))
        near = min(3.0, near)
        return (
            weights.contact
            + weights.company * near
            - (now * weights.backed_threat if backers > 0.0 else now)
            - weights.each_charger * chargers
            - weights.outnumbered * max(0.0, chargers - backers)
            - weights.outnumbered_later * max(0.0, later_chargers - near)
            + weights.elbow_room * (math.sqrt(closest) / _ELBOW_ROOM - 0.5)
            - later * (weights.later_threat - weights.backed_later_threat * near)
        )

    def footing_at(self, state: GameState, x: float, y: float) -> float:
        """What the ground and the disks there add, or FORBIDDEN where the disk should not go."""
        weights = self.outlook.weights
        disk = self.disk
        if not state.table.holds_circle(x, y, disk.radius):
            return FORBIDDEN
        value = 0.0
        for other in self.outlook.field:
            if other is not disk and covers(x, y, disk.radius, other.disk):
                if other.disk.team != disk.disk.team:
                    return FORBIDDEN
                value -= burial_cost(self.outlook, other)
        if self.outlook.aims is not None:
            value -= self.outlook.aims.cost_of_entering(state, disk, x, y)
        ground = ground_at(state, x, y, disk.radius, self.minded | _GOOD_GROUND)
        if not ground:
            return value
        if ground & terrain_flags.IMPASSABLE:
            return FORBIDDEN
        # A disk that is already in a swamp loses nothing by wading on.
        if ground & HAZARDS & ~(disk.disk.ground & terrain_flags.STOPS_MOVES):
            value -= max(0.2, weights.hazard) * disk.wound
        if ground & terrain_flags.ROUGH:
            value -= weights.rough_ground
        return value + shelter_value(weights, ground)
