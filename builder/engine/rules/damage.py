"""Damage, wounds, casualties and tokens."""

from typing import Final, Literal, assert_never

from builder.engine.core.pieces import CASUALTY, FIELD, NEUTRAL, NOBODY, GameDisk
from builder.engine.progress import GameToken
from builder.engine.rules.pinning import repin, take_off
from builder.engine.rules.stats import profile_of
from builder.engine.rules.triggers import note_moment, trigger, trigger_engagements
from builder.engine.specs import disk_flags
from builder.engine.specs.flag_types import DiskFlags
from builder.engine.specs.profile import Profile
from builder.engine.state import GameState
from builder.model.vocabulary.effects import TokenChange
from builder.model.vocabulary.terms import DamageType

_NO_HITS: Final[list[tuple[GameDisk, int]]] = []


def is_immune(profile: Profile, damage_type: DamageType) -> bool:
    return _has_flag_for_type(profile, damage_type, disk_flags.IMMUNE_PHYSICAL, disk_flags.IMMUNE_MAGIC)


def is_resistant(profile: Profile, damage_type: DamageType) -> bool:
    return _has_flag_for_type(profile, damage_type, disk_flags.RESISTANT_PHYSICAL, disk_flags.RESISTANT_MAGIC)


def _has_flag_for_type(
    profile: Profile, damage_type: DamageType, physical: DiskFlags, magic: DiskFlags
) -> bool:
    if not profile.flags & (physical | magic) or damage_type == "untyped":
        return False
    return profile.flags & (physical if damage_type == "physical" else magic) != 0


def add_damage(
    state: GameState, disk: GameDisk, amount: int, damage_type: DamageType, source: int, cause: str
) -> int:
    """One instance of damage, less what the disk is spared. It gives what was taken, and deals no wound."""
    if amount <= 0 or disk.place != FIELD:
        return 0
    profile = profile_of(state, disk)
    if is_immune(profile, damage_type):
        amount = _reduce(state, disk, amount, amount, "immune")
    elif is_resistant(profile, damage_type):
        amount = _reduce(state, disk, amount, state.rules.resistance, "resistant")
    for modifier in profile.details:
        if modifier.flag == disk_flags.WARD and amount:
            amount = _reduce(
                state, disk, amount, state.roll(modifier.amount, modifier.source), modifier.source
            )
    if amount:
        disk.damage += amount
        disk.checked_penalty = profile.toughness_penalty
        state.record_disk_event("damage", disk, source, amount, cause)
    return amount


def _reduce(state: GameState, disk: GameDisk, amount: int, by: int, cause: str) -> int:
    spared = min(amount, by)
    if spared:
        state.record_disk_event("blocked", disk, NOBODY, spared, cause)
    return amount - spared


def add_attack_damage(
    state: GameState, disk: GameDisk, amount: int, damage_type: DamageType, source: GameDisk, cause: str
) -> int:
    """Melee or ranged damage, which may poison."""
    taken = add_damage(state, disk, amount, damage_type, source.id, cause)
    if taken and profile_of(state, source).flags & disk_flags.POISON:
        change_token(state, disk, "poison", source.id)
    return taken


def has_wounding_damage(state: GameState, disk: GameDisk) -> bool:
    """Whether its damage is enough for a wound."""
    return disk.damage > 0 and disk.damage >= profile_of(state, disk).toughness + state.rules.wound_margin


def deal_damage(
    state: GameState, disk: GameDisk, amount: int, damage_type: DamageType, source: int, cause: str
) -> None:
    """Damage that comes alone, so that its wound follows at once."""
    if add_damage(state, disk, amount, damage_type, source, cause) and has_wounding_damage(state, disk):
        wound(state, disk, source)


def wound_together(state: GameState, hits: list[tuple[GameDisk, int]]) -> list[GameDisk]:
    """The wounds that follow simultaneous damage. Each hit is a disk and its source; the last one counts."""
    due: list[tuple[GameDisk, int]] = []
    wounded: list[GameDisk] = []
    for index in range(len(hits) - 1, -1, -1):
        disk, source = hits[index]
        if disk not in wounded and has_wounding_damage(state, disk):
            wounded.append(disk)
            due.append((disk, source))
    for disk, source in due:
        wound(state, disk, source)
    return wounded


def wound(state: GameState, disk: GameDisk, source: int) -> None:
    if disk.place != FIELD:
        return
    disk.damage = 0
    if disk.wounds < disk.spec.stamina:
        disk.wounds += 1
        state.mark_changed(disk)
        state.record_disk_event("wound", disk, source)
        if state.rules.empowered_until_wounded:
            change_token(state, disk, "disempower", source)
        trigger(state, disk, "wounded", source)
        return
    for modifier in profile_of(state, disk).details:
        if modifier.flag == disk_flags.SAVE and state.d6(modifier.source) >= modifier.amount.plus:
            state.record_disk_event("saved", disk, source, 0, modifier.source)
            return
    destroy(state, disk, source)


def destroy(state: GameState, disk: GameDisk, source: int) -> None:
    state.record_disk_event("casualty", disk, source, 0, "" if disk.place == FIELD else "reserve")
    team = NOBODY if source == NOBODY else state.disks[source].team
    disk.killer = NOBODY if team == disk.team or team == NEUTRAL else team
    if state.story is not None and disk.place == FIELD:
        note_moment(state, state.story, "falls", disk)
    remove(state, disk, CASUALTY)
    state.has_fallen = True


def remove(state: GameState, disk: GameDisk, place: int) -> None:
    """Takes a disk off the field, and its tokens off it. What it carries stays where it lay."""
    if disk.token != NOBODY and state.story is not None:
        state.story.put_token(disk.token, GameToken("field", disk.x, disk.y, NOBODY))
        state.record_disk_event("drops", disk, NOBODY, disk.token, state.matchup.tokens[disk.token].name)
        disk.token = NOBODY
    disk.damage = 0
    disk.wounds = 0
    disk.activated = False
    disk.empowered = False
    disk.poisoned = False
    disk.lasting_effects = ()
    take_off(state, disk, place)


def change_token(
    state: GameState, disk: GameDisk, change: TokenChange | Literal["disempower"], source: int
) -> None:
    """A token effect, or `disempower`. One that would change nothing is not recorded."""
    if disk.place != FIELD:
        return
    if change == "wound":
        wound(state, disk, source)
        return
    if change == "activate" or change == "ready":
        changed = disk.activated != (change == "activate")
        disk.activated = change == "activate"
    elif change == "empower":
        changed = not disk.empowered and not profile_of(state, disk).flags & disk_flags.NEVER_EMPOWERED
        disk.empowered = disk.empowered or changed
    elif change == "disempower":
        changed = disk.empowered
        disk.empowered = False
    elif change == "poison":
        changed = not disk.poisoned
        disk.poisoned = True
    elif change == "heal":
        changed = disk.poisoned or disk.wounds > 0
        if disk.poisoned:
            disk.poisoned = False
        elif changed:
            disk.wounds -= 1
    elif change == "clear-damage":
        changed = disk.damage > 0
        disk.damage = 0
    elif change == "dispel":
        kept = tuple([lasting for lasting in disk.lasting_effects if lasting.when != "battle"])
        changed = len(kept) < len(disk.lasting_effects)
        disk.lasting_effects = kept
    else:
        assert_never(change)
    if changed:
        state.mark_changed(disk)
        state.record_disk_event("token", disk, source, 0, change)


def _is_due_a_check(state: GameState, disk: GameDisk) -> bool:
    """Whether old damage can wound now: when an effect has lowered toughness, but not when a bonus ends."""
    penalty = profile_of(state, disk).toughness_penalty
    is_lowered = penalty > disk.checked_penalty
    disk.checked_penalty = penalty
    return is_lowered or state.rules.losing_bonus_wounds


def follow_up_changes(state: GameState) -> None:
    """Follows up changes: pins that form when a disk between goes, lost empowerment, fallen toughness."""
    while state.settled != state.version:
        if state.pins_stale:
            formed = repin(state)
            for upper, lower in formed:
                state.record_disk_event("engage", upper, lower.id)
            trigger_engagements(state, formed)
        state.settled = state.version
        hurt = _NO_HITS
        for disk in state.field:
            if disk.empowered and profile_of(state, disk).flags & disk_flags.NEVER_EMPOWERED:
                change_token(state, disk, "disempower", NOBODY)
            if disk.damage and _is_due_a_check(state, disk) and has_wounding_damage(state, disk):
                hurt = [*hurt, (disk, NOBODY)]
        if hurt:
            wound_together(state, hurt)
