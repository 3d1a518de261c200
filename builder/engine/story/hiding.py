"""Disks that are deployed in secret: hiding them, keeping them from a view, and bringing them out."""

from typing import Final

from builder.engine.core.pieces import FIELD, HIDDEN, NOBODY, RESERVE, GameDisk
from builder.engine.core.random_streams import RandomStream
from builder.engine.progress import StoryState
from builder.engine.rules.landing import footing_refusal
from builder.engine.rules.pinning import put_on_field, take_off
from builder.engine.rules.placement import region_of
from builder.engine.rules.stats import profile_of
from builder.engine.rules.triggers import trigger_engagements
from builder.engine.specs import disk_flags
from builder.engine.state import GameState

_TRIES: Final = 8


def hide_deployed(state: GameState, seat: int) -> None:
    """Takes a seat's secret disks off the table. Each keeps its place and its height."""
    for disk in state.disks:
        if disk.owner == seat and disk.place == FIELD and state.is_hidden(disk):
            take_off(state, disk, HIDDEN)


def appear(state: GameState, disk: GameDisk, cause: str) -> None:
    """Lays a disk at the place that waits for it, with no impact. If it cannot lie there, it is a reserve."""
    if footing_refusal(state, disk, disk.x, disk.y):
        if disk.owner != NOBODY:
            take_off(state, disk, RESERVE)
            state.record_disk_event("arrives", disk)
        return
    put_on_field(state, disk, disk.x, disk.y)
    state.record_disk_event("place", disk, NOBODY, 0, cause)
    pins: list[tuple[GameDisk, GameDisk]] = []
    for lower in disk.pins:
        if state.disks[lower].team != disk.team:
            state.record_disk_event("engage", disk, lower)
            pins.append((disk, state.disks[lower]))
    trigger_engagements(state, pins)


def reveal(state: GameState, story: StoryState, seat: int) -> None:
    if not story.hiding >> seat & 1:
        return
    story.hiding &= ~(1 << seat)
    order = sorted(
        [(disk.height, disk.id) for disk in state.disks if disk.owner == seat and disk.place == HIDDEN]
    )
    for _, number in order:
        appear(state, state.disks[number], "reveal")
    state.has_fallen = True


def forget_hidden(state: GameState, story: StoryState, team: int) -> bool:
    """Makes other teams' hidden disks look like reserves that never moved. False if there were none."""
    found = False
    for disk in state.disks:
        if disk.team != team and state.is_hidden(disk):
            found = True
            take_off(state, disk, RESERVE)
            blank = GameDisk(disk.id, disk.spec, disk.owner, disk.team)
            blank.auras = disk.auras
            blank.volatile = disk.volatile
            blank.minds_place = disk.minds_place
            blank.wounds = state.matchup.sides[disk.owner].starting_wounds(disk.spec)
            state.disks[disk.id] = blank
            story.hidden &= ~(1 << disk.id)
    if found and state.turn == NOBODY:
        state.used_ways = ()
        state.used_abilities = ()
    return found


def make_up_hidden(state: GameState, story: StoryState, team: int, rng: RandomStream) -> None:
    """In a view, fills the zones of other teams that are hiding with reserves of theirs, heroes first."""
    for player in state.players:
        if player.team == team or not story.hiding >> player.id & 1:
            continue
        shuffled = [state.disks[number] for number in rng.shuffled(len(state.disks))]
        reserve = [disk for disk in shuffled if _could_be_hidden(state, disk, player.id)]
        reserve = [d for d in reserve if not d.spec.is_hero] + [d for d in reserve if d.spec.is_hero]
        for way, zone in enumerate(state.zones):
            for _ in range(zone.spec.disks if zone.owner == player.id else 0):
                if reserve:
                    _hide_in_zone(state, reserve.pop(), way, rng)


def _could_be_hidden(state: GameState, disk: GameDisk, seat: int) -> bool:
    return (
        disk.owner == seat
        and disk.place == RESERVE
        and not disk.arrives
        and not profile_of(state, disk).flags & disk_flags.LAUNCHED
    )


def _hide_in_zone(state: GameState, disk: GameDisk, way: int, rng: RandomStream) -> None:
    box = region_of(state, disk, way)
    for _ in range(_TRIES):
        disk.x = rng.between(box.left, box.right)
        disk.y = rng.between(box.top, box.bottom)
        if not footing_refusal(state, disk, disk.x, disk.y):
            break
    take_off(state, disk, HIDDEN)
