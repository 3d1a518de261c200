"""Putting disks down and picking them up, and who pins whom."""

from builder.engine.core.geometry import TOUCH
from builder.engine.core.pieces import FIELD, NOBODY, Disk
from builder.engine.state import State


def overlaps(disk: Disk, other: Disk) -> bool:
    return covers(disk.x, disk.y, disk.radius, other)


def covers(x: float, y: float, radius: float, other: Disk) -> bool:
    reach = radius + other.radius - TOUCH
    dx = other.x - x
    dy = other.y - y
    return dx * dx + dy * dy < reach * reach


def would_pin(state: State, disk: Disk, x: float, y: float, height: int = NOBODY) -> list[Disk]:
    """The disks that this one would pin there: from the top, or from the given height."""
    under: list[Disk] = []
    radius = disk.radius
    for other in state.field:
        reach = radius + other.radius
        if (
            -reach < other.x - x < reach
            and other is not disk
            and covers(x, y, radius, other)
            and (height == NOBODY or other.height < height)
        ):
            under.append(other)
    if len(under) < 2:
        return under
    return [
        lower
        for lower in under
        if not any(between.height > lower.height and overlaps(between, lower) for between in under)
    ]


def would_pin_enemy(state: State, disk: Disk, x: float, y: float) -> bool:
    return any(lower.team != disk.team for lower in would_pin(state, disk, x, y))


def ground_at(state: State, x: float, y: float, radius: float, wanted: int) -> int:
    """Which of the `wanted` terrain flags a disk there would be on."""
    found = 0
    for piece in state.terrain:
        if piece.flags & wanted and piece.shape.overlaps_circle(x, y, radius):
            found |= piece.flags & wanted
    return found


def survey(state: State, disk: Disk) -> None:
    """Works out which terrain a disk is on."""
    disk.pieces = 0
    disk.ground = 0
    for index, piece in enumerate(state.terrain):
        if piece.shape.overlaps_circle(disk.x, disk.y, disk.radius):
            disk.pieces |= 1 << index
            disk.ground |= piece.flags


def put(state: State, disk: Disk, x: float, y: float) -> None:
    """Lays a disk, from wherever it is, on top of whatever is at the point."""
    if disk.place == FIELD:
        _unpin(state, disk)
    else:
        disk.place = FIELD
        state.field.append(disk)
        state.touch(disk)
    disk.x = x
    disk.y = y
    state.top += 1
    disk.height = state.top
    for lower in would_pin(state, disk, x, y):
        disk.pins = (*disk.pins, lower.id)
        lower.pinned_by = (*lower.pinned_by, disk.id)
    survey(state, disk)
    state.version += 1


def take_off(state: State, disk: Disk, place: int) -> None:
    """Moves a disk to a place off the field. It keeps its last position, for dice that scatter from it."""
    if disk.place == FIELD:
        _unpin(state, disk)
        state.field = [other for other in state.field if other is not disk]
    disk.place = place
    disk.pieces = 0
    disk.ground = 0
    state.touch(disk)


def _unpin(state: State, disk: Disk) -> None:
    if disk.pins and disk.pinned_by:
        state.pins_stale = True
    for lower_id in disk.pins:
        lower = state.disks[lower_id]
        lower.pinned_by = _without(lower.pinned_by, disk.id)
    for upper_id in disk.pinned_by:
        upper = state.disks[upper_id]
        upper.pins = _without(upper.pins, disk.id)
    disk.pins = ()
    disk.pinned_by = ()


def _without(ids: tuple[int, ...], gone: int) -> tuple[int, ...]:
    return () if len(ids) == 1 else tuple([each for each in ids if each != gone])


def repin(state: State) -> list[tuple[Disk, Disk]]:
    """Works out every pin afresh, and gives the new ones between enemies, upper disk first."""
    state.pins_stale = False
    state.version += 1
    formed: list[tuple[Disk, Disk]] = []
    for disk in state.field:
        disk.pinned_by = ()
    for disk in state.field:
        pinned = would_pin(state, disk, disk.x, disk.y, disk.height)
        for lower in pinned:
            lower.pinned_by = (*lower.pinned_by, disk.id)
            if lower.team != disk.team and lower.id not in disk.pins:
                formed.append((disk, lower))
        disk.pins = tuple([lower.id for lower in pinned])
    return formed


def has_enemy(state: State, disk: Disk, ids: tuple[int, ...]) -> bool:
    return any(state.disks[other].team != disk.team for other in ids)


def in_contact(disk: Disk, other: Disk) -> bool:
    """Whether either pins the other."""
    return _holds(disk.pins, other.id) or _holds(disk.pinned_by, other.id)


def _holds(ids: tuple[int, ...], wanted: int) -> bool:
    """Compiled, this is several times quicker than `in`."""
    return len(ids) > 0 and any(each == wanted for each in ids)


def are_engaged(disk: Disk, other: Disk) -> bool:
    return disk.team != other.team and in_contact(disk, other)


def engaged_with(state: State, disk: Disk) -> list[Disk]:
    touching = [state.disks[other] for other in disk.pins + disk.pinned_by]
    return [other for other in touching if other.team != disk.team]


def is_embattled(state: State, disk: Disk) -> bool:
    return has_enemy(state, disk, disk.pinned_by) and has_enemy(state, disk, disk.pins)


def controller(state: State, piece: int) -> int:
    """The team that alone has unpinned disks on a terrain piece, or NOBODY."""
    team = NOBODY
    for disk in state.field:
        if disk.pieces >> piece & 1 and not disk.pinned_by:
            if team != NOBODY and team != disk.team:
                return NOBODY
            team = disk.team
    return team
