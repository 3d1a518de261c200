"""The active disk's move: how many flips it has, and what ends it."""

from typing import Final

from builder.engine.core.geometry import distance, flips_needed
from builder.engine.core.pieces import GameDisk
from builder.engine.progress import Activation
from builder.engine.rules.landing import land, landing_refusal, length_refusal
from builder.engine.rules.stats import profile_of
from builder.engine.rules.terrain import flips_remaining, hindrances_for, met_at_start
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.specs.flag_types import TerrainFlags
from builder.engine.specs.profile import DASH, Profile
from builder.engine.state import GameState

_NO_LIMIT: Final = 1 << 20


def full_move(state: GameState, profile: Profile, activation: Activation) -> int:
    """The flips of the whole move, on open ground."""
    return state.rules.scout_flips if activation.scouting else profile.movement


def terrain_met(disk: GameDisk, profile: Profile, activation: Activation) -> TerrainFlags:
    """The ground that has affected the move so far, with what the next flip starts from."""
    return activation.terrain_met | met_at_start(disk.ground, profile.flags)


def flips_left(state: GameState, disk: GameDisk, activation: Activation) -> int:
    """How many more flips a disk may make. For one that is not active yet, pass a new `Activation`."""
    profile = profile_of(state, disk)
    if activation.move_over or disk.pinned_by or profile.movement == DASH:
        return 0
    if activation.acted and not activation.scouting and not profile.flags & disk_flags.MOBILE:
        return 0
    met = terrain_met(disk, profile, activation)
    left = flips_remaining(state.rules, full_move(state, profile, activation), activation.flips, met)
    if activation.last_flip < 0:
        return left
    extra = activation.last_flip - activation.flips
    if state.rules.relentless_is_free and not met & terrain_flags.STOPS_MOVES:
        return extra
    return min(left, extra)


def _flips_to(disk: GameDisk, x: float, y: float) -> int:
    return flips_needed(distance(disk.x, disk.y, x, y), 2.0 * disk.radius)


def flip_refusal(state: GameState, disk: GameDisk, activation: Activation, x: float, y: float) -> str:
    left = flips_left(state, disk, activation)
    if left == 0:
        if disk.pinned_by:
            return "A pinned disk cannot move."
        if activation.flips:
            return "This disk's move is over."
        if activation.acted and not activation.scouting:
            if state.rules.magic_is_action:
                return "Only a mobile disk can move as well as shoot, use magic or use a focus ability."
            return "Only a mobile disk can move as well as shoot or use a focus ability."
        return "This disk has no movement."
    if left > 1 and profile_of(state, disk).flags & disk_flags.FLYING:
        refusal = "That is further than this disk can fly." if _flips_to(disk, x, y) > left else ""
    else:
        refusal = length_refusal(disk, x, y)
    return refusal or landing_refusal(state, disk, x, y, activation.scouting)


def flip(state: GameState, disk: GameDisk, activation: Activation, x: float, y: float) -> None:
    profile = profile_of(state, disk)
    flags = profile.flags
    flips = _flips_to(disk, x, y) if flags & disk_flags.FLYING else 1
    met = terrain_met(disk, profile, activation)
    activation.flips += flips
    on_enemy = land(state, disk, x, y, flips, met)
    activation.terrain_met = met | (disk.ground & hindrances_for(flags))
    if state.rules.magic_is_action and not flags & disk_flags.MOBILE:
        activation.used_magic = True
    if on_enemy and flags & disk_flags.RELENTLESS and state.rules.relentless_never_stops:
        activation.last_flip = _NO_LIMIT
    elif on_enemy and flags & disk_flags.RELENTLESS and activation.last_flip < 0:
        activation.last_flip = activation.flips + state.rules.relentless_flips
    elif on_enemy or flags & disk_flags.FLYING:
        activation.move_over = True
