"""What one disk could do with an activation: stay and act, charge, or move to a better place."""

from typing import Final, final

from builder.bots.combat_values import (
    attack_value,
    damage_taken,
    damage_value,
    denial_value,
    melee_value,
    shot_value,
    standing_threat,
    wound_value,
)
from builder.bots.effect_values import ability_value
from builder.bots.pathfinding import Pathfinder
from builder.bots.priorities import ObjectivePull, Priorities
from builder.engine.abilities.targets import use_refusal
from builder.engine.actions import DONE, Action
from builder.engine.core.geometry import distance, flip_toward, heading, snap
from builder.engine.core.pieces import NOBODY, GameDisk
from builder.engine.phases.activation import action_refusal, focus_abilities, reanimations
from builder.engine.progress import Activation
from builder.engine.rules.landing import footing_refusal, repels
from builder.engine.rules.movement import flips_left
from builder.engine.rules.pinning import would_pin
from builder.engine.rules.shooting import magic_reach, magic_refusal, shot_refusal, weapon_reach
from builder.engine.rules.stats import profile_of
from builder.engine.rules.terrain import ground_at, hindrances_for
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.state import GameState

# What the `option` of an activate action says the bot has in mind; 0 is nothing yet.
STAY: Final = 1
MOVE: Final = 2
_ROUND_TARGET: Final = [heading(angle) for angle in (0.0, 50.0, -50.0, 110.0, -110.0, 180.0)]
# How far a charge that is aimed at an edge overlaps it.
_CHARGE_OVERLAP: Final = 4.0


@final
class ActionPlan:
    """An action, and what it gains over doing nothing."""

    def __init__(self, value: float, action: Action) -> None:
        self.value = value
        self.action = action


NO_PLAN: Final = ActionPlan(0.0, DONE)


def stay(disk: GameDisk) -> Action:
    return Action("activate", disk.id, option=STAY)


def move_to(disk: GameDisk, x: float, y: float, enemy: int = NOBODY) -> Action:
    return Action("activate", disk.id, target=enemy, option=MOVE, x=x, y=y)


def _charge_at(disk: GameDisk, enemy: GameDisk) -> Action:
    """A charge whose landing point has yet to be found."""
    return Action("activate", disk.id, target=enemy.id)


def best_shot_or_focus(
    state: GameState, priorities: Priorities, disk: GameDisk, activation: Activation
) -> ActionPlan:
    """The best shot or focus ability from where the disk is."""
    profile = profile_of(state, disk)
    best = NO_PLAN
    if not (profile.weapons or disk.spec.focus) or action_refusal(state, disk, activation):
        return best
    for index, weapon in enumerate(profile.weapons):
        reach = weapon_reach(state, disk, weapon)
        for enemy in state.field:
            if enemy.team != disk.team and disk.gap(enemy) <= reach:
                value = shot_value(state, priorities, profile, weapon, enemy)
                if value > best.value and not shot_refusal(state, disk, weapon, enemy):
                    best = ActionPlan(value, Action.shoot(disk.id, enemy.id, index))
    for index, ability in enumerate(focus_abilities(state, disk)):
        value = ability_value(state, priorities, ability, disk)
        if value > best.value and not use_refusal(state, ability, disk):
            best = ActionPlan(value, Action.use_ability(disk.id, index))
    return best


def best_magic_or_reanimate(
    state: GameState, priorities: Priorities, disk: GameDisk, activation: Activation
) -> ActionPlan:
    """The best use of magic or reanimate, which cost the disk nothing else."""
    profile = profile_of(state, disk)
    best = NO_PLAN
    if profile.flags & disk_flags.MAGIC and not activation.used_magic:
        reach = magic_reach(state, disk)
        for enemy in state.field:
            if enemy.team != disk.team and disk.gap(enemy) <= reach:
                amount = damage_taken(
                    state, profile_of(state, enemy), profile.mean(disk_flags.MAGIC), "magic"
                )
                value = damage_value(state, priorities, enemy, amount)
                if value > best.value and not magic_refusal(state, disk, enemy):
                    best = ActionPlan(value, Action.use_magic(disk.id, enemy.id))
    if profile.flags & disk_flags.REANIMATE and not activation.reanimated:
        for index, ability in enumerate(reanimations(state, disk)):
            value = ability_value(state, priorities, ability, disk) * (1.0 if index else 0.6)
            if value > best.value and not use_refusal(state, ability, disk):
                best = ActionPlan(value, Action.reanimate(disk.id, index))
    return best


def charge_value(state: GameState, priorities: Priorities, disk: GameDisk, enemy: GameDisk) -> float:
    """What pinning an enemy gains, before what the disk gives up by leaving its place."""
    enemy_profile = profile_of(state, enemy)
    value = attack_value(
        state, priorities, disk, profile_of(state, disk), enemy, enemy_profile, True
    ) + denial_value(state, enemy)
    return value if enemy.pinned_by else value + 0.3 * standing_threat(enemy_profile)


def ally_pin_cost(state: GameState, disk: GameDisk) -> float:
    """What a disk costs the allies that it holds down, now or in the next round."""
    cost = 0.0
    for lower in disk.pins:
        under = state.disks[lower]
        if under.team == disk.team and not (under.activated and state.round >= state.matchup.rounds):
            cost += (0.25 + standing_threat(profile_of(state, under))) * (0.5 if under.activated else 1.0)
    return cost


def hold_value(state: GameState, priorities: Priorities, disk: GameDisk) -> float:
    """What a disk gains by staying on the disks that it pins."""
    value = melee_value(state, priorities, disk, profile_of(state, disk)) - ally_pin_cost(state, disk)
    for lower in disk.pins:
        under = state.disks[lower]
        if under.team != disk.team and not under.activated:
            value += 0.1 + standing_threat(profile_of(state, under))
    return value


def charges(
    state: GameState, priorities: Priorities, disk: GameDisk, flips: int, floor: float
) -> list[ActionPlan]:
    """The enemies in reach that are worth more than `floor`, best first, with no path found yet."""
    found: list[ActionPlan] = []
    stride = 2.0 * disk.radius * flips
    held = hold_value(state, priorities, disk) if disk.pins else 0.0
    pull: ObjectivePull | None = None
    for enemy in state.field:
        if enemy.team == disk.team or disk.gap(enemy) >= stride - 1.0 or enemy.id in disk.pins:
            continue
        value = charge_value(state, priorities, disk, enemy) - held
        if priorities.objective_places:
            pull = pull or ObjectivePull(state, priorities, disk, stride)
            value += pull.at(state, enemy.x, enemy.y) - pull.at(state, disk.x, disk.y)
        if value > floor:
            insert_ranked(found, ActionPlan(value, _charge_at(disk, enemy)))
    return found


def insert_ranked(plans: list[ActionPlan], plan: ActionPlan) -> None:
    """Adds a plan to a list that is kept best first."""
    place = len(plans)
    plans.append(plan)
    while place > 0 and plans[place - 1].value < plan.value:
        plans[place] = plans[place - 1]
        place -= 1
    plans[place] = plan


def aimed_charge(
    state: GameState, priorities: Priorities, charge: ActionPlan, activation: Activation
) -> ActionPlan:
    """The charge with a landing point that can be reached, or NO_PLAN."""
    disk = state.disks[charge.action.disk]
    enemy = state.disks[charge.action.target]
    width = 2.0 * disk.radius
    stride = width * flips_left(state, disk, activation)
    flies = profile_of(state, disk).flags & disk_flags.FLYING != 0 and stride > width
    apart = max(distance(disk.x, disk.y, enemy.x, enemy.y), 0.001)
    back_x = (disk.x - enemy.x) / apart
    back_y = (disk.y - enemy.y) / apart
    ring = disk.radius + enemy.radius - _CHARGE_OVERLAP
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
        value = charge.value - _landing_cost(state, priorities, disk, enemy, x, y)
        if value > best.value and (flies or Pathfinder(state, disk, activation).arrives(state, x, y)):
            best = ActionPlan(value, move_to(disk, x, y, enemy.id))
            if value >= charge.value:
                break
    return best


def _landing_cost(
    state: GameState, priorities: Priorities, disk: GameDisk, enemy: GameDisk, x: float, y: float
) -> float:
    """What else a charge lands on takes from it; 99 if it cannot pin its enemy there."""
    pinned = would_pin(state, disk, x, y)
    if enemy not in pinned or footing_refusal(state, disk, x, y):
        return 99.0
    profile = profile_of(state, disk)
    cost = 0.0
    for other in pinned:
        if other.team == disk.team:
            cost += 0.02 + denial_value(state, other)
        elif repels(state, other, disk):
            return 99.0
        elif other is not enemy:
            if profile.flags & disk_flags.FRENZY:
                cost -= charge_value(state, priorities, disk, other)
            else:
                cost += 0.5 * wound_value(priorities, disk) - denial_value(state, other)
    if ground_at(state, x, y, disk.radius, terrain_flags.DANGEROUS & hindrances_for(profile.flags)):
        cost += 0.5 * wound_value(priorities, disk)
    return cost
