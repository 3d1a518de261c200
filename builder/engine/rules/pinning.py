"""Putting disks down and picking them up, and who pins whom."""

from typing import Final

from builder.engine.core.geometry import TOUCH
from builder.engine.core.pieces import FIELD, NOBODY, GameDisk
from builder.engine.rules.terrain import update_ground
from builder.engine.specs import terrain_flags
from builder.engine.state import GameState

# Most landings are on nothing, and share this. It is only read.
_NO_DISKS: Final[list[GameDisk]] = []


def overlaps(disk: GameDisk, other: GameDisk) -> bool:
    return covers(disk.x, disk.y, disk.radius, other)


def covers(x: float, y: float, radius: float, other: GameDisk) -> bool:
    reach = radius + other.radius - TOUCH
    dx = other.x - x
    dy = other.y - y
    return dx * dx + dy * dy < reach * reach


def would_pin(state: GameState, disk: GameDisk, x: float, y: float, height: int = NOBODY) -> list[GameDisk]:
    """The disks that this one would pin there: from the top, or from the given height."""
    under = _NO_DISKS
    radius = disk.radius
    for other in state.field:
        if covers(x, y, radius, other) and other is not disk and (height == NOBODY or other.height < height):
            if under:
                under.append(other)
            else:
                under = [other]
    if len(under) < 2:
        return under
    return [
        lower
        for lower in under
        if not any(between.height > lower.height and overlaps(between, lower) for between in under)
    ]


def would_cover_enemy(state: GameState, disk: GameDisk, x: float, y: float) -> bool:
    return any(covers(x, y, disk.radius, other) and other.team != disk.team for other in state.field)


def would_pin_enemy(state: GameState, disk: GameDisk, x: float, y: float) -> bool:
    return would_cover_enemy(state, disk, x, y) and any(
        lower.team != disk.team for lower in would_pin(state, disk, x, y)
    )


def put_on_field(state: GameState, disk: GameDisk, x: float, y: float) -> None:
    """Lays a disk, from wherever it is, on top of whatever is at the point."""
    if disk.place != FIELD:
        disk.place = FIELD
        state.field.append(disk)
        state.mark_changed(disk)
    elif disk.pins or disk.pinned_by:
        _unpin(state, disk)
    disk.x = x
    disk.y = y
    state.top += 1
    disk.height = state.top
    for lower in would_pin(state, disk, x, y):
        disk.pins = _with(disk.pins, lower.id)
        lower.pinned_by = _with(lower.pinned_by, disk.id)
        state.mark_moved(lower)
    update_ground(state, disk)


def take_off(state: GameState, disk: GameDisk, place: int) -> None:
    """Moves a disk to a place off the field. It keeps its last position, for dice that scatter from it."""
    if disk.place == FIELD:
        _unpin(state, disk)
        state.field = [other for other in state.field if other is not disk]
    disk.place = place
    disk.pieces = 0
    disk.ground = terrain_flags.NONE
    state.mark_changed(disk)


def _unpin(state: GameState, disk: GameDisk) -> None:
    if disk.pins and disk.pinned_by:
        state.pins_stale = True
    for lower_id in disk.pins:
        lower = state.disks[lower_id]
        lower.pinned_by = _without(lower.pinned_by, disk.id)
        state.mark_moved(lower)
    for upper_id in disk.pinned_by:
        upper = state.disks[upper_id]
        upper.pins = _without(upper.pins, disk.id)
        state.mark_moved(upper)
    disk.pins = ()
    disk.pinned_by = ()


def _with(ids: tuple[int, ...], added: int) -> tuple[int, ...]:
    return (*ids, added) if ids else (added,)


def _without(ids: tuple[int, ...], gone: int) -> tuple[int, ...]:
    return () if len(ids) == 1 else tuple([each for each in ids if each != gone])


def repin(state: GameState) -> list[tuple[GameDisk, GameDisk]]:
    """Works out every pin afresh, and gives the new ones between enemies, upper disk first."""
    state.pins_stale = False
    state.version += 1
    formed: list[tuple[GameDisk, GameDisk]] = []
    for disk in state.field:
        disk.pinned_by = ()
        state.mark_moved(disk)
    for disk in state.field:
        pinned = would_pin(state, disk, disk.x, disk.y, disk.height)
        for lower in pinned:
            lower.pinned_by = (*lower.pinned_by, disk.id)
            if lower.team != disk.team and lower.id not in disk.pins:
                formed.append((disk, lower))
        disk.pins = tuple([lower.id for lower in pinned])
    return formed


def has_enemy(state: GameState, disk: GameDisk, ids: tuple[int, ...]) -> bool:
    return any(state.disks[other].team != disk.team for other in ids)


def in_contact(disk: GameDisk, other: GameDisk) -> bool:
    """Whether either pins the other."""
    return _contains(disk.pins, other.id) or _contains(disk.pinned_by, other.id)


def _contains(ids: tuple[int, ...], wanted: int) -> bool:
    """Whether an id is among these. Compiled, this is several times quicker than `in`."""
    return len(ids) > 0 and any(each == wanted for each in ids)


def are_engaged(disk: GameDisk, other: GameDisk) -> bool:
    return disk.team != other.team and in_contact(disk, other)


def engaged_with(state: GameState, disk: GameDisk) -> list[GameDisk]:
    touching = [state.disks[other] for other in disk.pins + disk.pinned_by]
    return [other for other in touching if other.team != disk.team]


def is_embattled(state: GameState, disk: GameDisk) -> bool:
    return has_enemy(state, disk, disk.pinned_by) and has_enemy(state, disk, disk.pins)
