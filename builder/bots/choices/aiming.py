"""Where a charge lands."""

from typing import Final

from builder.bots.choices.plans import NO_PLAN, ActionPlan, move_to
from builder.bots.pathfinding import Pathfinder
from builder.bots.values.combat_values import (
    charge_value,
    denial_value,
)
from builder.bots.values.disk_outlook import DiskOutlook
from builder.bots.values.exposure import danger_at
from builder.bots.values.outlook import Outlook
from builder.bots.values.position_values import burial_cost
from builder.engine.core.geometry import distance, flip_toward, heading, snap
from builder.engine.core.pieces import NOBODY
from builder.engine.progress import Activation
from builder.engine.rules.landing import footing_refusal, repels
from builder.engine.rules.movement import flips_left
from builder.engine.rules.pinning import would_pin
from builder.engine.rules.stats import profile_of
from builder.engine.rules.terrain import ground_at, hindrances_for
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.state import GameState

_ROUND_TARGET: Final = [heading(angle) for angle in (0.0, 50.0, -50.0, 110.0, -110.0, 180.0)]
# How far a charge that is aimed at an edge overlaps it.
_CHARGE_OVERLAP: Final = 4.0


def best_of(
    state: GameState, outlook: Outlook, plans: list[ActionPlan], activation: Activation, floor: float
) -> ActionPlan:
    """The best of ranked plans, if it beats `floor`, finding paths only for the charges that could be it."""
    best = NO_PLAN
    for plan in plans:
        if plan.value <= floor:
            break
        found = aimed(state, outlook, plan, activation, floor)
        if found is not NO_PLAN:
            best = found
            floor = found.value
    return best


def aimed(
    state: GameState, outlook: Outlook, plan: ActionPlan, activation: Activation, floor: float
) -> ActionPlan:
    """The plan, with a landing point if it is a charge. NO_PLAN if none in reach beats `floor`."""
    if plan.action.target == NOBODY:
        return plan
    disk = outlook.disks[plan.action.disk]
    enemy = outlook.disks[plan.action.target]
    width = 2.0 * disk.radius
    stride = width * flips_left(state, disk.disk, activation)
    flies = profile_of(state, disk.disk).flags & disk_flags.FLYING != 0 and stride > width
    apart = max(distance(disk.x, disk.y, enemy.x, enemy.y), 0.001)
    back_x = (disk.x - enemy.x) / apart
    back_y = (disk.y - enemy.y) / apart
    ring = disk.radius + enemy.radius - _CHARGE_OVERLAP
    best = NO_PLAN
    second = _second_target(outlook, disk, enemy)
    for attempt in range(-1 if second is not None else 0, len(_ROUND_TARGET) + 1):
        if attempt < 0 and second is not None:
            # Midway between their edges, to pin both.
            share = (enemy.radius + enemy.gap(second) / 2.0) / distance(enemy.x, enemy.y, second.x, second.y)
            x = snap(enemy.x + (second.x - enemy.x) * share)
            y = snap(enemy.y + (second.y - enemy.y) * share)
        elif attempt == 0:
            # Straight at it, for as many flips as it takes to touch.
            x = disk.x
            y = disk.y
            for _ in range(1 + int(max(0.0, disk.gap(enemy) + 0.5) / width)):
                x, y = flip_toward(x, y, enemy.x, enemy.y, width)
        else:
            cos, sin = _ROUND_TARGET[attempt - 1]
            x = snap(enemy.x + ring * (back_x * cos - back_y * sin))
            y = snap(enemy.y + ring * (back_x * sin + back_y * cos))
        if distance(disk.x, disk.y, x, y) > stride + 0.001:
            continue
        value = plan.value - landing_cost(state, outlook, disk, enemy, x, y)
        if value > floor and (
            flies or Pathfinder(state, disk.disk, activation, disk.detours).arrives(state, x, y)
        ):
            best = ActionPlan(value, move_to(disk, x, y, enemy.disk.id))
            floor = value
            if value >= plan.value:
                break
    return best


def _second_target(outlook: Outlook, disk: DiskOutlook, enemy: DiskOutlook) -> DiskOutlook | None:
    """The nearest other enemy that has yet to act, if one landing could pin both."""
    nearest: DiskOutlook | None = None
    least = 2.0 * (disk.radius - _CHARGE_OVERLAP)
    for other in outlook.enemies:
        if other.ready and other is not enemy and 0.0 < enemy.gap(other) < least:
            nearest = other
            least = enemy.gap(other)
    return nearest


def landing_cost(
    state: GameState, outlook: Outlook, seen: DiskOutlook, enemy: DiskOutlook, x: float, y: float
) -> float:
    """What its landing takes from a charge; 99 if it cannot pin its enemy there."""
    disk = seen.disk
    cost = 99.0
    others = 0.0
    for lower in would_pin(state, disk, x, y):
        other = outlook.disks[lower.id]
        if lower.team == disk.team:
            others += 0.02 + burial_cost(outlook, other)
        elif repels(state, lower, disk):
            return 99.0
        elif other is enemy:
            cost = 0.0
        elif seen.is_frenzied:
            others -= charge_value(outlook, seen, other)
        else:
            share = min(1.0, other.counter_on(seen) / seen.room)
            others += outlook.weights.second_defender * seen.wound * share
            others -= outlook.weights.second_pin * denial_value(outlook, other)
    if cost > 0.0 or footing_refusal(state, disk, x, y):
        return 99.0
    if ground_at(
        state, x, y, disk.radius, terrain_flags.DANGEROUS & hindrances_for(profile_of(state, disk).flags)
    ):
        others += 0.5 * seen.wound
    return others + outlook.weights.exposed_landing * danger_at(outlook, seen, x, y)
