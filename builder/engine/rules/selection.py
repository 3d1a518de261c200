"""Which disks a filter, selector or condition means."""

from typing import assert_never

from builder.engine.core.geometry import SLACK
from builder.engine.core.pieces import CASUALTY, FIELD, NOBODY, RESERVE, GameDisk
from builder.engine.rules.pinning import are_engaged, has_enemy, in_contact, is_embattled
from builder.engine.specs import terrain_flags
from builder.engine.specs.abilities import AbilitySpec, FilterSpec, SelectorSpec
from builder.engine.state import GameState
from builder.model.vocabulary.selectors import Among, State


def is_activated(state: GameState, disk: GameDisk) -> bool:
    """The active disk counts as activated before it has its token."""
    return disk.activated or (state.activation is not None and state.activation.disk == disk.id)


def is_in_state(state: GameState, disk: GameDisk, name: State) -> bool:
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
        return disk.ground & terrain_flags.ROUGH != 0
    if name == "carrying":
        return disk.token != NOBODY
    if name == "neutral":
        return disk.owner == NOBODY
    assert_never(name)


def is_on_side(where: FilterSpec, disk: GameDisk, team: int) -> bool:
    """Whether a disk is on the side that a filter wants. With no team, only a filter for any side holds."""
    if team == NOBODY:
        return where.takes_allies and where.takes_enemies
    return where.takes_allies if disk.team == team else where.takes_enemies


def matches(state: GameState, where: FilterSpec, disk: GameDisk, team: int, traits: int) -> bool:
    return disk.spec.fits(where, traits) and matches_now(state, where, disk, team)


def matches_now(state: GameState, where: FilterSpec, disk: GameDisk, team: int) -> bool:
    """The parts of a filter that are not about the kind of disk."""
    return is_on_side(where, disk, team) and (
        not where.states or all(is_in_state(state, disk, name) for name in where.states)
    )


def place_of(selector: SelectorSpec) -> int:
    return FIELD if selector.is_on_field else _place_named(selector.among)


def _place_named(among: Among) -> int:
    if among == "field":
        return FIELD
    if among == "reserve":
        return RESERVE
    if among == "casualties":
        return CASUALTY
    assert_never(among)


def is_placed_for(selector: SelectorSpec, disk: GameDisk, anchor: GameDisk | None, player: int) -> bool:
    """Whether a disk is where a selector looks. Off the field, allies are the player's own disks."""
    if disk.place != place_of(selector):
        return False
    if disk.place != FIELD:
        return selector.where.takes_enemies or player == NOBODY or disk.owner == player
    if anchor is None:
        return True
    if selector.within >= 0.0 and not anchor.is_within(selector.within + SLACK, disk):
        return False
    return not (selector.other and disk is anchor) and (not selector.engaged or are_engaged(anchor, disk))


def count_of(state: GameState, selector: SelectorSpec, anchor: GameDisk, most: int = 9999) -> int:
    """How many disks fit, by their printed traits, so that working out one profile never needs another."""
    if selector.engaged and not (anchor.pins or anchor.pinned_by):
        return 0
    count = 0
    place = place_of(selector)
    for disk in state.field if selector.is_on_field else state.disks:
        if (
            disk.place == place
            and (not selector.engaged or in_contact(anchor, disk))
            and is_placed_for(selector, disk, anchor, anchor.owner)
            and matches(state, selector.where, disk, anchor.team, disk.spec.blank.traits)
        ):
            count += 1
            if count == most:
                break
    return count


def condition_holds(state: GameState, ability: AbilitySpec, disk: GameDisk) -> bool:
    """The parts of a condition that need no dice."""
    this = ability.needs_this
    if this is not None and not matches(state, this, disk, disk.team, disk.spec.blank.traits):
        return False
    return ability.needs_disk is None or count_of(state, ability.needs_disk, disk, 1) > 0
