"""Who can see, and so target, whom."""

from typing import Final

from builder.engine.core.geometry import Segment, sight_line
from builder.engine.core.pieces import GameDisk, Terrain
from builder.engine.rules.pinning import covers, in_contact
from builder.engine.rules.terrain import is_on_overlay
from builder.engine.specs import terrain_flags
from builder.engine.state import GameState

_LINES: Final = [0.0, -1.0, 1.0]


def can_see(state: GameState, disk: GameDisk, other: GameDisk) -> bool:
    if disk is other or (disk.ground | other.ground) & terrain_flags.HIGH_GROUND:
        return True
    if not state.rules.disks_block_sight and not _has_screen_between(state.terrain, disk, other):
        return True
    for side in _LINES:
        line = sight_line(disk.x, disk.y, disk.radius, other.x, other.y, other.radius, side)
        if not _terrain_blocks(state.terrain, disk.pieces | other.pieces, line) and not (
            state.rules.disks_block_sight and _disk_blocks(state, disk, other, line)
        ):
            return True
    return False


def _has_screen_between(terrain: list[Terrain], disk: GameDisk, other: GameDisk) -> bool:
    """Whether any piece that blocks sight is in the box round two disks' centres."""
    for piece in terrain:
        if piece.flags & terrain_flags.BLOCKS_SIGHT and piece.shape.box.meets(
            disk.x, disk.y, other.x, other.y
        ):
            return True
    return False


def _terrain_blocks(terrain: list[Terrain], ignored: int, line: Segment) -> bool:
    for index, piece in enumerate(terrain):
        if (
            piece.flags & terrain_flags.BLOCKS_SIGHT
            and not ignored >> index & 1
            and piece.shape.is_crossed_by(line)
            and not _is_opened(terrain, piece, line)
        ):
            return True
    return False


def _is_opened(terrain: list[Terrain], piece: Terrain, line: Segment) -> bool:
    """Whether overlays, such as a gate in a wall, cover all of a line's way through a piece."""
    if piece.flags & terrain_flags.OVERLAY:
        return False
    cuts: list[float] = []
    has_overlay = False
    for other in terrain:
        if other.flags & terrain_flags.OVERLAY and other.shape.box.overlaps(piece.shape.box):
            has_overlay = True
            cuts += other.shape.crossings(line)
    if not has_overlay:
        return False
    last = 0.0
    for cut in sorted([1.0, *cuts, *piece.shape.crossings(line)]):
        x = line.x + line.dx * (last + cut) / 2.0
        y = line.y + line.dy * (last + cut) / 2.0
        if piece.shape.contains(x, y) and not is_on_overlay(terrain, x, y):
            return False
        last = cut
    return True


def _disk_blocks(state: GameState, disk: GameDisk, other: GameDisk, line: Segment) -> bool:
    """Whether a third disk blocks a line of sight. Like terrain, one under either end does not."""
    for third in state.field:
        if line.squared_distance_to(third.x, third.y) < third.radius * third.radius and not (
            covers(disk.x, disk.y, disk.radius, third) or covers(other.x, other.y, other.radius, third)
        ):
            return True
    return False


def targeting_refusal(state: GameState, disk: GameDisk, target: GameDisk) -> str:
    if (disk.ground | target.ground) & terrain_flags.ENCLOSED and not in_contact(disk, target):
        parted = disk.pieces ^ target.pieces
        for index, piece in enumerate(state.terrain):
            if piece.flags & terrain_flags.ENCLOSED and parted >> index & 1:
                return f"Nothing can target into or out of the {piece.spec.name}."
    return "" if can_see(state, disk, target) else "That disk is out of sight."
