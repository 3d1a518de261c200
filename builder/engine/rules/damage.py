"""Damage, wounds, casualties and tokens."""

from builder.engine.core.pieces import CASUALTY, FIELD, NOBODY, Disk
from builder.engine.rules.pinning import repin, take_off
from builder.engine.rules.stats import profile
from builder.engine.rules.triggers import fire, fire_engagements
from builder.engine.specs import flags
from builder.engine.specs.profile import Profile
from builder.engine.state import State


def is_immune(now: Profile, damage_type: str) -> bool:
    return _has_for(now, damage_type, flags.IMMUNE_PHYSICAL, flags.IMMUNE_MAGIC)


def is_resistant(now: Profile, damage_type: str) -> bool:
    return _has_for(now, damage_type, flags.RESISTANT_PHYSICAL, flags.RESISTANT_MAGIC)


def _has_for(now: Profile, damage_type: str, physical: int, magic: int) -> bool:
    if not now.flags & (physical | magic) or damage_type == "untyped":
        return False
    return now.flags & (physical if damage_type == "physical" else magic) != 0


def add_damage(state: State, disk: Disk, amount: int, damage_type: str, source: int, cause: str) -> int:
    """One instance of damage, less what the disk is spared. It gives what was taken, and deals no wound."""
    if amount <= 0 or disk.place != FIELD:
        return 0
    now = profile(state, disk)
    if is_immune(now, damage_type):
        amount = _spare(state, disk, amount, amount, "immune")
    elif is_resistant(now, damage_type):
        amount = _spare(state, disk, amount, state.rules.resistance, "resistant")
    for mod in now.details:
        if mod.flag == flags.WARD and amount:
            amount = _spare(state, disk, amount, state.roll(mod.amount, mod.source), mod.source)
    if amount:
        disk.damage += amount
        state.show("damage", disk, source, amount, cause)
    return amount


def _spare(state: State, disk: Disk, amount: int, by: int, cause: str) -> int:
    spared = min(amount, by)
    if spared:
        state.show("blocked", disk, NOBODY, spared, cause)
    return amount - spared


def add_blow(state: State, disk: Disk, amount: int, damage_type: str, source: Disk, cause: str) -> int:
    """Melee or ranged damage, which may poison."""
    taken = add_damage(state, disk, amount, damage_type, source.id, cause)
    if taken and profile(state, source).flags & flags.POISON:
        change_token(state, disk, "poison", source.id)
    return taken


def is_overwhelmed(state: State, disk: Disk) -> bool:
    """Whether its damage is enough for a wound."""
    return disk.damage > 0 and disk.damage >= profile(state, disk).toughness + state.rules.wound_margin


def deal(state: State, disk: Disk, amount: int, damage_type: str, source: int, cause: str) -> None:
    """Damage that comes alone, so that its wound follows at once."""
    if add_damage(state, disk, amount, damage_type, source, cause) and is_overwhelmed(state, disk):
        wound(state, disk, source)


def wound_together(state: State, hits: list[tuple[Disk, int]]) -> list[Disk]:
    """The wounds that follow simultaneous damage. Each hit is a disk and its source; the last one counts."""
    due: list[tuple[Disk, int]] = []
    wounded: list[Disk] = []
    for index in range(len(hits) - 1, -1, -1):
        disk, source = hits[index]
        if disk not in wounded and is_overwhelmed(state, disk):
            wounded.append(disk)
            due.append((disk, source))
    for disk, source in due:
        wound(state, disk, source)
    return wounded


def wound(state: State, disk: Disk, source: int) -> None:
    if disk.place != FIELD:
        return
    disk.damage = 0
    if disk.wounds < disk.spec.stamina:
        disk.wounds += 1
        state.touch(disk)
        state.show("wound", disk, source)
        if state.rules.empowered_until_wounded:
            change_token(state, disk, "disempower", source)
        fire(state, disk, "wounded", source)
        return
    for mod in profile(state, disk).details:
        if mod.flag == flags.SAVE and state.d6(mod.source) >= mod.amount.plus:
            state.show("saved", disk, source, 0, mod.source)
            return
    destroy(state, disk, source)


def destroy(state: State, disk: Disk, source: int) -> None:
    state.show("casualty", disk, source, 0, "" if disk.place == FIELD else "reserve")
    team = NOBODY if source == NOBODY else state.disks[source].team
    disk.killer = NOBODY if team == disk.team else team
    remove(state, disk, CASUALTY)
    state.has_fallen = True


def remove(state: State, disk: Disk, place: int) -> None:
    """Takes a disk off the field, and its tokens off it."""
    disk.damage = 0
    disk.wounds = 0
    disk.activated = False
    disk.empowered = False
    disk.poisoned = False
    disk.boons = ()
    take_off(state, disk, place)


def change_token(state: State, disk: Disk, change: str, source: int) -> None:
    """A token effect, or `disempower`. One that would change nothing is not recorded."""
    if disk.place != FIELD:
        return
    if change == "wound":
        wound(state, disk, source)
    elif _changes(state, disk, change):
        state.touch(disk)
        state.show("token", disk, source, 0, change)


def _changes(state: State, disk: Disk, change: str) -> bool:
    if change == "activate" or change == "ready":
        changed = disk.activated != (change == "activate")
        disk.activated = change == "activate"
    elif change == "empower":
        changed = not disk.empowered and not profile(state, disk).flags & flags.NEVER_EMPOWERED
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
        kept = tuple([boon for boon in disk.boons if boon.when != "battle"])
        changed = len(kept) < len(disk.boons)
        disk.boons = kept
    else:
        raise NotImplementedError(change)
    return changed


def settle(state: State) -> None:
    """Follows up changes: pins that form when a disk between goes, lost empowerment, fallen toughness."""
    while state.settled != state.version:
        if state.pins_stale:
            formed = repin(state)
            for upper, lower in formed:
                state.show("engage", upper, lower.id)
            fire_engagements(state, formed)
        state.settled = state.version
        hurt: list[tuple[Disk, int]] = []
        for disk in state.field:
            if disk.empowered and profile(state, disk).flags & flags.NEVER_EMPOWERED:
                change_token(state, disk, "disempower", NOBODY)
            if disk.damage and is_overwhelmed(state, disk):
                hurt.append((disk, NOBODY))
        if hurt:
            wound_together(state, hurt)
