"""The active disk's move: how many flips it has, and what ends it."""

from builder.engine.core.geometry import distance, flips_needed
from builder.engine.core.pieces import Disk
from builder.engine.rules.landing import land, landing_refusal, length_refusal
from builder.engine.rules.stats import profile
from builder.engine.specs import flags
from builder.engine.specs.profile import DASH
from builder.engine.state import Activation, State


def flips_allowed(movement: int, made: int, met_rough: bool, rough_cost: int) -> int:
    """What is left of a move. Rough terrain never takes its first flip."""
    left = movement - made - (rough_cost if met_rough else 0)
    return 1 if left < 1 and made == 0 and movement > 0 else max(0, left)


def flips_left(state: State, disk: Disk, activation: Activation) -> int:
    """For a disk that is not active yet, pass a new `Activation`."""
    now = profile(state, disk)
    if activation.move_over or disk.pinned_by or now.movement == DASH:
        return 0
    if activation.acted and not activation.scouting and not now.flags & flags.MOBILE:
        return 0
    movement = state.rules.scout_flips if activation.scouting else now.movement
    met_rough = activation.met_rough or _is_slowed(state, disk)
    left = flips_allowed(movement, activation.flips, met_rough, state.rules.rough_cost)
    return left if activation.last_flip < 0 else min(left, activation.last_flip - activation.flips)


def _is_slowed(state: State, disk: Disk) -> bool:
    return disk.ground & flags.ROUGH != 0 and not profile(state, disk).flags & (flags.STRIDER | flags.FLYING)


def _flips_to(disk: Disk, x: float, y: float) -> int:
    return flips_needed(distance(disk.x, disk.y, x, y), 2.0 * disk.radius)


def flip_refusal(state: State, disk: Disk, activation: Activation, x: float, y: float) -> str:
    left = flips_left(state, disk, activation)
    if left == 0:
        if disk.pinned_by:
            return "A pinned disk cannot move."
        if activation.flips:
            return "This disk's move is over."
        if activation.acted and not activation.scouting:
            return "Only a mobile disk can move as well as shoot or use a focus ability."
        return "This disk has no movement."
    if left > 1 and profile(state, disk).flags & flags.FLYING:
        refusal = "That is further than this disk can fly." if _flips_to(disk, x, y) > left else ""
    else:
        refusal = length_refusal(disk, x, y)
    return refusal or landing_refusal(state, disk, x, y, activation.scouting)


def flip(state: State, disk: Disk, activation: Activation, x: float, y: float) -> None:
    has = profile(state, disk).flags
    flips = _flips_to(disk, x, y) if has & flags.FLYING else 1
    activation.met_rough = activation.met_rough or _is_slowed(state, disk)
    activation.flips += flips
    on_enemy = land(state, disk, x, y, flips, activation.met_danger)
    if disk.ground & flags.DANGEROUS:
        activation.met_danger = True
    if disk.ground & flags.STOPS_MOVES and not has & flags.STRIDER:
        activation.move_over = True
    elif on_enemy and has & flags.RELENTLESS and activation.last_flip < 0:
        activation.last_flip = activation.flips + state.rules.relentless_flips
    elif on_enemy or has & flags.FLYING:
        activation.move_over = True
