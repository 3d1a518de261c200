"""What terrain a disk is on, who controls a piece, and what the ground does to a move.

The engine, the bots, the table's routes and the designer's measurements all move disks by these rules.
"""

from typing import Final

from builder.engine.core.pieces import NOBODY, GameDisk, Terrain
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.specs.flag_types import DiskFlags, TerrainFlags
from builder.engine.specs.ruleset import Ruleset
from builder.engine.state import GameState

_HINDRANCES: Final = terrain_flags.ROUGH | terrain_flags.DANGEROUS | terrain_flags.STOPS_MOVES


def is_on_overlay(terrain: list[Terrain], x: float, y: float) -> bool:
    """Whether a bridge or the like replaces the other terrain at this point."""
    for piece in terrain:  # noqa: SIM110 - compiled, a loop is the faster
        if piece.flags & terrain_flags.OVERLAY and piece.shape.contains(x, y):
            return True
    return False


def is_on_piece(terrain: list[Terrain], piece: Terrain, x: float, y: float, radius: float) -> bool:
    """Whether a disk there is under the rules of this piece, one of all the `terrain`."""
    return piece.shape.overlaps_circle(x, y, radius) and (
        piece.flags & terrain_flags.OVERLAY != 0 or not is_on_overlay(terrain, x, y)
    )


def ground_at(state: GameState, x: float, y: float, radius: float, wanted: TerrainFlags) -> TerrainFlags:
    """Which of the `wanted` terrain flags a disk there would be on."""
    found = terrain_flags.NONE
    for piece in state.terrain:
        if piece.flags & wanted and is_on_piece(state.terrain, piece, x, y, radius):
            found |= piece.flags & wanted
    return found


def update_ground(state: GameState, disk: GameDisk) -> None:
    """Works out which terrain a disk is on, and marks it as moved."""
    terrain = state.terrain
    pieces = 0
    ground = terrain_flags.NONE
    for index, piece in enumerate(terrain):
        if is_on_piece(terrain, piece, disk.x, disk.y, disk.radius):
            pieces |= 1 << index
            ground |= piece.flags
    disk.ground = ground
    disk.pieces = pieces
    state.mark_moved(disk)


def controller(state: GameState, piece: int) -> int:
    """The team that alone has unpinned disks on a terrain piece, or NOBODY."""
    team = NOBODY
    for disk in state.field:
        if disk.pieces != 0 and disk.pieces >> piece & 1 and not disk.pinned_by and disk.owner != NOBODY:
            if team != NOBODY and team != disk.team:
                return NOBODY
            team = disk.team
    return team


def hindrances_for(flags: DiskFlags) -> TerrainFlags:
    """The ground that slows, stops or hurts a disk with these flags when it lands there."""
    if flags & disk_flags.STRIDER:
        return terrain_flags.NONE
    return _HINDRANCES & ~terrain_flags.ROUGH if flags & disk_flags.FLYING else _HINDRANCES


def met_at_start(ground: TerrainFlags, flags: DiskFlags) -> TerrainFlags:
    """What of the ground that a disk flips from affects its move."""
    if ground & terrain_flags.FREE_TO_LEAVE:
        return terrain_flags.NONE
    return ground & terrain_flags.ROUGH & hindrances_for(flags)


def flips_remaining(rules: Ruleset, movement: int, made: int, met: TerrainFlags) -> int:
    """What is left of a move that has met this ground. Rough terrain never takes its first flip."""
    if met & terrain_flags.STOPS_MOVES:
        return 0
    left = movement - made - (rules.rough_cost if met & terrain_flags.ROUGH else 0)
    return 1 if left < 1 and made == 0 and movement > 0 else max(0, left)
