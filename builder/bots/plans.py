"""What one disk could do with an activation: stay and act, charge, or move to a better place."""

from typing import Final, final

from builder.bots.combat_values import (
    clash,
    denial,
    harm,
    melee_value,
    menace,
    shot_value,
    taken,
    wound_value,
)
from builder.bots.effect_values import power_value
from builder.bots.pathfinding import Walk
from builder.bots.priorities import Outlook, Pull
from builder.engine.abilities.targets import use_refusal
from builder.engine.actions import DONE, Action
from builder.engine.core.geometry import distance, flip_toward, heading, snap
from builder.engine.core.pieces import NOBODY, Disk
from builder.engine.phases.activation import action_refusal, focus_powers, reanimations
from builder.engine.rules.landing import footing_refusal, repels
from builder.engine.rules.movement import flips_left
from builder.engine.rules.pinning import ground_at, would_pin
from builder.engine.rules.shooting import magic_reach, magic_refusal, shot_refusal, weapon_reach
from builder.engine.rules.stats import profile
from builder.engine.specs import flags
from builder.engine.state import Activation, State

# What the `option` of an activate action says the bot has in mind; 0 is nothing yet.
STAY: Final = 1
MOVE: Final = 2
_ROUND_TARGET: Final = [heading(angle) for angle in (0.0, 50.0, -50.0, 110.0, -110.0, 180.0)]
# How far a charge that is aimed at an edge overlaps it.
_BITE: Final = 4.0


@final
class Plan:
    """An action, and what it gains over doing nothing."""

    def __init__(self, value: float, action: Action) -> None:
        self.value = value
        self.action = action


NO_PLAN: Final = Plan(0.0, DONE)


def stay(disk: Disk) -> Action:
    return Action("activate", disk.id, NOBODY, STAY)


def move_to(disk: Disk, x: float, y: float, enemy: int = NOBODY) -> Action:
    return Action("activate", disk.id, enemy, MOVE, x, y)


def best_deed(state: State, outlook: Outlook, disk: Disk, activation: Activation) -> Plan:
    """The best shot or focus ability from where the disk is."""
    now = profile(state, disk)
    best = NO_PLAN
    if not (now.weapons or disk.spec.focus) or action_refusal(state, disk, activation):
        return best
    for index, weapon in enumerate(now.weapons):
        reach = weapon_reach(state, disk, weapon)
        for enemy in state.field:
            if enemy.team != disk.team and disk.gap(enemy) <= reach:
                value = shot_value(state, outlook, now, weapon, enemy)
                if value > best.value and not shot_refusal(state, disk, weapon, enemy):
                    best = Plan(value, Action("shoot", disk.id, enemy.id, index))
    for index, power in enumerate(focus_powers(state, disk)):
        value = power_value(state, outlook, power, disk)
        if value > best.value and not use_refusal(state, power, disk):
            best = Plan(value, Action("ability", disk.id, NOBODY, index))
    return best


def best_spell(state: State, outlook: Outlook, disk: Disk, activation: Activation) -> Plan:
    """The best use of magic or reanimate, which cost the disk nothing else."""
    now = profile(state, disk)
    best = NO_PLAN
    if now.flags & flags.MAGIC and not activation.used_magic:
        reach = magic_reach(state, disk)
        for enemy in state.field:
            if enemy.team != disk.team and disk.gap(enemy) <= reach:
                amount = taken(state, profile(state, enemy), now.mean(flags.MAGIC), "magic")
                value = harm(state, outlook, enemy, amount)
                if value > best.value and not magic_refusal(state, disk, enemy):
                    best = Plan(value, Action("magic", disk.id, enemy.id))
    if now.flags & flags.REANIMATE and not activation.reanimated:
        for index, power in enumerate(reanimations(state, disk)):
            value = power_value(state, outlook, power, disk) * (1.0 if index else 0.6)
            if value > best.value and not use_refusal(state, power, disk):
                best = Plan(value, Action("reanimate", disk.id, NOBODY, index))
    return best


def charge_value(state: State, outlook: Outlook, disk: Disk, enemy: Disk) -> float:
    """What pinning an enemy gains, before what the disk gives up by leaving its place."""
    its = profile(state, enemy)
    value = clash(state, outlook, disk, profile(state, disk), enemy, its, True) + denial(state, enemy)
    return value if enemy.pinned_by else value + 0.3 * menace(its)


def burden(state: State, disk: Disk) -> float:
    """What a disk costs the allies that it holds down, now or in the next round."""
    cost = 0.0
    for lower in disk.pins:
        under = state.disks[lower]
        if under.team == disk.team and not (under.activated and state.round >= state.matchup.rounds):
            cost += (0.25 + menace(profile(state, under))) * (0.5 if under.activated else 1.0)
    return cost


def hold_value(state: State, outlook: Outlook, disk: Disk) -> float:
    """What a disk gains by staying on the disks that it pins."""
    value = melee_value(state, outlook, disk, profile(state, disk)) - burden(state, disk)
    for lower in disk.pins:
        under = state.disks[lower]
        if under.team != disk.team and not under.activated:
            value += 0.1 + menace(profile(state, under))
    return value


def charges(state: State, outlook: Outlook, disk: Disk, flips: int, floor: float) -> list[Plan]:
    """The enemies in reach that are worth more than `floor`, best first, with no path found yet."""
    found: list[Plan] = []
    stride = 2.0 * disk.radius * flips
    held = hold_value(state, outlook, disk) if disk.pins else 0.0
    pull: Pull | None = None
    for enemy in state.field:
        if enemy.team == disk.team or disk.gap(enemy) >= stride - 1.0 or enemy.id in disk.pins:
            continue
        value = charge_value(state, outlook, disk, enemy) - held
        if outlook.lures:
            pull = pull or Pull(state, outlook, disk, stride)
            value += pull.at(state, enemy.x, enemy.y) - pull.at(state, disk.x, disk.y)
        if value > floor:
            rank(found, Plan(value, Action("activate", disk.id, enemy.id)))
    return found


def rank(plans: list[Plan], plan: Plan) -> None:
    """Adds a plan to a list that is kept best first."""
    place = len(plans)
    plans.append(plan)
    while place > 0 and plans[place - 1].value < plan.value:
        plans[place] = plans[place - 1]
        place -= 1
    plans[place] = plan


def aimed_charge(state: State, outlook: Outlook, charge: Plan, activation: Activation) -> Plan:
    """The charge with a landing point that can be reached, or NO_PLAN."""
    disk = state.disks[charge.action.disk]
    enemy = state.disks[charge.action.target]
    width = 2.0 * disk.radius
    stride = width * flips_left(state, disk, activation)
    flies = profile(state, disk).flags & flags.FLYING != 0 and stride > width
    apart = max(distance(disk.x, disk.y, enemy.x, enemy.y), 0.001)
    back_x = (disk.x - enemy.x) / apart
    back_y = (disk.y - enemy.y) / apart
    ring = disk.radius + enemy.radius - _BITE
    best = NO_PLAN
    for attempt in range(len(_ROUND_TARGET) + 1):
        if attempt == 0:
            # Straight at it, for as many flips as it takes to touch.
            flips = 1 + int((disk.gap(enemy) + 0.5) / width)
            x = disk.x
            y = disk.y
            for _ in range(flips):
                x, y = flip_toward(x, y, enemy.x, enemy.y, width)
        else:
            cos, sin = _ROUND_TARGET[attempt - 1]
            x = snap(enemy.x + ring * (back_x * cos - back_y * sin))
            y = snap(enemy.y + ring * (back_x * sin + back_y * cos))
        if distance(disk.x, disk.y, x, y) > stride + 0.001:
            continue
        value = charge.value - _landing_cost(state, outlook, disk, enemy, x, y)
        if value > best.value and (flies or Walk(state, disk, activation).arrives(state, x, y)):
            best = Plan(value, move_to(disk, x, y, enemy.id))
            if value >= charge.value:
                break
    return best


def _landing_cost(state: State, outlook: Outlook, disk: Disk, enemy: Disk, x: float, y: float) -> float:
    """What else a charge lands on takes from it; 99 if it cannot pin its enemy there."""
    pinned = would_pin(state, disk, x, y)
    if enemy not in pinned or footing_refusal(state, disk, x, y):
        return 99.0
    now = profile(state, disk)
    cost = 0.0
    for other in pinned:
        if other.team == disk.team:
            cost += 0.02 + denial(state, other)
        elif repels(state, other, disk):
            return 99.0
        elif other is not enemy:
            if now.flags & flags.FRENZY:
                cost -= charge_value(state, outlook, disk, other)
            else:
                cost += 0.5 * wound_value(outlook, disk) - denial(state, other)
    if not now.flags & flags.STRIDER and ground_at(state, x, y, disk.radius, flags.DANGEROUS):
        cost += 0.5 * wound_value(outlook, disk)
    return cost
