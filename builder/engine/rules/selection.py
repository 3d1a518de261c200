"""Which disks a filter, selector or condition means."""

from builder.engine.core.geometry import SLACK
from builder.engine.core.pieces import CASUALTY, FIELD, NOBODY, RESERVE, Disk
from builder.engine.rules.pinning import are_engaged, has_enemy, is_embattled
from builder.engine.specs import flags
from builder.engine.specs.abilities import Match, Pick, Power
from builder.engine.state import State


def is_activated(state: State, disk: Disk) -> bool:
    """The active disk counts as activated before it has its token."""
    return disk.activated or (state.activation is not None and state.activation.disk == disk.id)


def is_in_state(state: State, disk: Disk, name: str) -> bool:
    if name == "empowered":
        return disk.empowered
    if name == "pinning-enemy":
        return has_enemy(state, disk, disk.pins)
    if name == "pinned":
        return len(disk.pinned_by) > 0
    if name == "unpinned":
        return len(disk.pinned_by) == 0
    if name == "activated":
        return is_activated(state, disk)
    if name == "unactivated":
        return not is_activated(state, disk)
    if name == "embattled":
        return is_embattled(state, disk)
    if name == "not-embattled":
        return not is_embattled(state, disk)
    if name == "wounded":
        return disk.wounds > 0
    if name == "on-rough":
        return disk.ground & flags.ROUGH != 0
    raise NotImplementedError(name)


def is_on_side(match: Match, disk: Disk, team: int) -> bool:
    """With no team to be an ally or enemy of, only a filter for any side holds."""
    return match.side == "any" or (team != NOBODY and (disk.team == team) == (match.side == "ally"))


def matches(state: State, match: Match, disk: Disk, team: int, traits: int) -> bool:
    if not is_on_side(match, disk, team) or not disk.spec.fits(match, traits):
        return False
    return all(is_in_state(state, disk, name) for name in match.states)


def place_of(pick: Pick) -> int:
    return FIELD if pick.among == "field" else RESERVE if pick.among == "reserve" else CASUALTY


def is_placed_for(pick: Pick, disk: Disk, anchor: Disk | None, player: int) -> bool:
    """Whether a disk is where a selector looks. Off the field, allies are the player's own disks."""
    if disk.place != place_of(pick):
        return False
    if disk.place != FIELD:
        return pick.match.side != "ally" or player == NOBODY or disk.owner == player
    if anchor is None:
        return True
    if (pick.other and disk is anchor) or (pick.engaged and not are_engaged(anchor, disk)):
        return False
    return pick.within < 0.0 or anchor.gap(disk) <= pick.within + SLACK


def count_of(state: State, pick: Pick, anchor: Disk, most: int = 9999) -> int:
    """How many disks fit, by their printed traits, so that working out one profile never needs another."""
    count = 0
    for disk in state.field if pick.among == "field" else state.disks:
        if (
            is_on_side(pick.match, disk, anchor.team)
            and is_placed_for(pick, disk, anchor, anchor.owner)
            and matches(state, pick.match, disk, anchor.team, disk.spec.bare.traits)
        ):
            count += 1
            if count == most:
                break
    return count


def condition_holds(state: State, power: Power, disk: Disk) -> bool:
    """The parts of a condition that need no dice."""
    this = power.needs_this
    if this is not None and not matches(state, this, disk, disk.team, disk.spec.bare.traits):
        return False
    return power.needs_disk is None or count_of(state, power.needs_disk, disk, 1) > 0
