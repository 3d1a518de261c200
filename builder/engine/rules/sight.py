"""Who can see, and so target, whom."""

from typing import Final

from builder.engine.core.geometry import Segment, sight_line
from builder.engine.core.pieces import Disk, Terrain
from builder.engine.rules.pinning import covers, in_contact
from builder.engine.specs import flags
from builder.engine.state import State

_LINES: Final = [0.0, -1.0, 1.0]


def terrain_allows_sight(
    terrain: list[Terrain], x0: float, y0: float, radius0: float, x1: float, y1: float, radius1: float
) -> bool:
    """Whether a disk at one place could see one at another, on a field with no other disks."""
    under = 0
    for index, piece in enumerate(terrain):
        if piece.shape.overlaps_circle(x0, y0, radius0) or piece.shape.overlaps_circle(x1, y1, radius1):
            if piece.flags & flags.HIGH_GROUND:
                return True
            under |= 1 << index
    return any(
        not _terrain_blocks(terrain, under, sight_line(x0, y0, radius0, x1, y1, radius1, side))
        for side in _LINES
    )


def can_see(state: State, disk: Disk, other: Disk) -> bool:
    if disk is other or (disk.ground | other.ground) & flags.HIGH_GROUND:
        return True
    for side in _LINES:
        line = sight_line(disk.x, disk.y, disk.radius, other.x, other.y, other.radius, side)
        if not _terrain_blocks(state.terrain, disk.pieces | other.pieces, line) and not (
            state.rules.disks_block_sight and _disk_blocks(state, disk, other, line)
        ):
            return True
    return False


def _terrain_blocks(terrain: list[Terrain], ignored: int, line: Segment) -> bool:
    for index, piece in enumerate(terrain):
        if piece.flags & flags.BLOCKS_SIGHT and not ignored >> index & 1 and piece.shape.is_crossed_by(line):
            return True
    return False


def _disk_blocks(state: State, disk: Disk, other: Disk, line: Segment) -> bool:
    """Like terrain, a disk that overlaps either end does not block."""
    for third in state.field:
        if line.squared_distance_to(third.x, third.y) < third.radius * third.radius and not (
            covers(disk.x, disk.y, disk.radius, third) or covers(other.x, other.y, other.radius, third)
        ):
            return True
    return False


def targeting_refusal(state: State, disk: Disk, target: Disk) -> str:
    if (disk.ground | target.ground) & flags.ENCLOSED and not in_contact(disk, target):
        parted = disk.pieces ^ target.pieces
        for index, piece in enumerate(state.terrain):
            if piece.flags & flags.ENCLOSED and parted >> index & 1:
                return f"Nothing can target into or out of the {piece.spec.name}."
    return "" if can_see(state, disk, target) else "That disk is out of sight."
