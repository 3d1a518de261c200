"""How good a place is for a disk, and moves to better ones."""

from typing import Final, final

from builder.bots.combat_values import clash, menace
from builder.bots.plans import Plan, hold_value, move_to, rank
from builder.bots.priorities import Outlook, Pull
from builder.engine.core.geometry import distance, heading, snap
from builder.engine.core.pieces import Disk
from builder.engine.rules.pinning import covers, ground_at
from builder.engine.rules.shooting import magic_reach, weapon_reach
from builder.engine.rules.stats import profile
from builder.engine.specs import flags
from builder.engine.state import State

_FLANKS: Final = [heading(angle) for angle in (40.0, -40.0)]
_BAD_GROUND: Final = flags.IMPASSABLE | flags.DANGEROUS | flags.STOPS_MOVES
_GOOD_GROUND: Final = flags.COVER | flags.DEFENSIVE | flags.FORTIFIED


@final
class Foe:
    """One enemy: what its charge would cost us and from how far, and what ours would gain."""

    def __init__(self, disk: Disk, threat: float, reach: float, prize: float) -> None:
        self.disk = disk
        self.threat = threat
        self.reach = reach
        self.prize = prize


@final
class Survey:
    """The field as it matters to one disk that has yet to pick a place."""

    def __init__(self, state: State, outlook: Outlook, disk: Disk) -> None:
        now = profile(state, disk)
        self.disk = disk
        self.stride = 2.0 * disk.radius * max(0, now.movement)
        self.last_round = state.round >= state.matchup.rounds
        self.pull = Pull(state, outlook, disk, self.stride) if outlook.lures else None
        self.menace = menace(now)
        self.range = weapon_reach(state, disk, now.weapons[0]) if now.weapons else 0.0
        # Whether it can shoot or cast at the end of this very move.
        self.strikes_at_once = now.flags & flags.MOBILE != 0 and self.range > 0.0
        if now.flags & flags.MAGIC and self.range == 0.0:
            self.range = magic_reach(state, disk)
            self.strikes_at_once = True
        self.hazards = _BAD_GROUND if not now.flags & flags.STRIDER else flags.IMPASSABLE
        self.foes: list[Foe] = []
        self.quarry: Disk | None = None
        nearest = 1e9
        for enemy in state.field:
            if enemy.team == disk.team:
                continue
            its = profile(state, enemy)
            gap = disk.gap(enemy)
            reach = 2.0 * enemy.radius * max(0, its.movement)
            threat = 0.0
            prize = 0.0
            if (
                gap < self.stride + reach
                and not enemy.pinned_by
                and not (enemy.activated and self.last_round)
            ):
                threat = clash(state, outlook, enemy, its, disk, now, True) * (
                    0.15 if enemy.activated else 0.95
                )
            if gap < 2.0 * self.stride and not self.last_round:
                prize = 0.25 * clash(state, outlook, disk, now, enemy, its, True)
            self.foes.append(Foe(enemy, threat, reach, prize))
            if gap - 400.0 * prize < nearest:
                nearest = gap - 400.0 * prize
                self.quarry = enemy

    def value_at(self, state: State, x: float, y: float) -> float:
        disk = self.disk
        radius = disk.radius
        threat = 0.0
        prize = 0.0
        nearest = 1e9
        for foe in self.foes:
            enemy = foe.disk
            gap = distance(x, y, enemy.x, enemy.y) - radius - enemy.radius
            if gap < nearest:
                nearest = gap
            if gap < foe.reach and foe.threat > threat:
                threat = foe.threat
            if gap < self.stride and foe.prize > prize:
                prize = foe.prize
        value = prize - threat
        if nearest <= self.range and (self.strikes_at_once or not self.last_round):
            value += self.menace * (0.9 if self.strikes_at_once else 0.5)
        elif not self.last_round:
            value -= 0.0007 * (nearest - self.range)
        return value if self.pull is None else value + self.pull.at(state, x, y)

    def footing_at(self, state: State, x: float, y: float) -> float:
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


def moves(state: State, outlook: Outlook, disk: Disk, flips: int, keep: int) -> list[Plan]:
    """Up to `keep` places to move to, best first, whether or not they beat staying."""
    survey = Survey(state, outlook, disk)
    here = survey.value_at(state, disk.x, disk.y) + (hold_value(state, outlook, disk) if disk.pins else 0.0)
    found: list[Plan] = []
    for x, y in _destinations(survey, flips, here < -0.25):
        value = survey.value_at(state, x, y) - here
        if len(found) < keep or value + 0.04 > found[keep - 1].value:
            value += survey.footing_at(state, x, y)
            if value > -50.0:
                rank(found, Plan(value, move_to(disk, x, y)))
    return found[:keep]


def _destinations(survey: Survey, flips: int, uneasy: bool) -> list[tuple[float, float]]:
    disk = survey.disk
    width = 2.0 * disk.radius
    points: list[tuple[float, float]] = []
    quarry = survey.quarry
    if quarry is not None:
        apart = max(1.0, distance(disk.x, disk.y, quarry.x, quarry.y))
        dx = (quarry.x - disk.x) * width / apart
        dy = (quarry.y - disk.y) * width / apart
        most = max(1, min(flips, int(disk.gap(quarry) / width)))
        for count in range(most, max(0, most - 4), -1):
            points.append((snap(disk.x + count * dx), snap(disk.y + count * dy)))
        for cos, sin in _FLANKS:
            points.append(
                (snap(disk.x + most * (dx * cos - dy * sin)), snap(disk.y + most * (dx * sin + dy * cos)))
            )
            if uneasy:
                points.append(
                    (
                        snap(disk.x - flips * (dx * cos - dy * sin)),
                        snap(disk.y - flips * (dx * sin + dy * cos)),
                    )
                )
        if uneasy or disk.pins:
            points.append((snap(disk.x - dx), snap(disk.y - dy)))
    for lure in survey.pull.lures if survey.pull is not None else []:
        x, y = lure.aim(disk)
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
