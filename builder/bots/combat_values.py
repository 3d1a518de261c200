"""Quick estimates of what blows, charges and shots are worth. The engine alone knows what they do."""

import math
from typing import Final

from builder.bots.priorities import Outlook
from builder.engine.core.pieces import Disk
from builder.engine.rules.damage import is_immune, is_resistant
from builder.engine.rules.melee import step_of
from builder.engine.rules.stats import profile
from builder.engine.specs import flags
from builder.engine.specs.profile import Profile, Weapon
from builder.engine.state import State

_SPARED: Final = (
    flags.RESISTANT_PHYSICAL | flags.RESISTANT_MAGIC | flags.IMMUNE_PHYSICAL | flags.IMMUNE_MAGIC | flags.WARD
)
_ODD_SPEED: Final = flags.SWIFT_ATTACK | flags.SWIFT_COUNTER | flags.SLOW_ATTACK | flags.SLOW_COUNTER
# The share of a wound's value that damage short of it has, since more may follow before the round ends.
_DENT: Final = 0.3


def taken(state: State, now: Profile, amount: float, damage_type: str) -> float:
    if not now.flags & _SPARED:
        return amount
    if is_immune(now, damage_type):
        return 0.0
    amount -= now.mean(flags.WARD) + (state.rules.resistance if is_resistant(now, damage_type) else 0)
    return amount if amount > 0.0 else 0.0


def wound_value(outlook: Outlook, disk: Disk) -> float:
    spare = disk.spec.stamina - disk.wounds
    return outlook.worth[disk.id] if spare <= 0 else outlook.worth[disk.id] * 0.58 / math.sqrt(spare)


def blow(state: State, striker: Disk, its: Profile, attacking: bool, target: Profile) -> float:
    """The damage of one melee strike."""
    amount = its.attack if attacking else its.counter
    if amount <= 0 or (not attacking and its.flags & flags.HARMLESS_DEFENDER):
        return 0.0
    if not attacking and striker.ground & flags.DEFENSIVE:
        amount += state.rules.defensive_bonus
    if target.flags & flags.FEAR and not its.flags & (flags.FEAR | flags.IMMUNE_FEAR):
        amount -= state.rules.fear_penalty
    return taken(state, target, float(amount), state.rules.melee_damage)


def incoming(state: State, disk: Disk, now: Profile) -> float:
    """The melee damage that a disk faces from the enemies engaged with it."""
    total = 0.0
    for upper in disk.pinned_by:
        enemy = state.disks[upper]
        if enemy.team != disk.team:
            total += blow(state, enemy, profile(state, enemy), True, now)
    for lower in disk.pins:
        enemy = state.disks[lower]
        if enemy.team != disk.team:
            total += blow(state, enemy, profile(state, enemy), False, now) / len(enemy.pinned_by)
    return total


def _room(state: State, disk: Disk, now: Profile) -> float:
    """The damage that would wound a disk."""
    return float(max(1, now.toughness + state.rules.wound_margin - disk.damage))


def _share(amount: float, room: float) -> float:
    return 1.0 if amount >= room else _DENT * amount / room


def harm(state: State, outlook: Outlook, disk: Disk, amount: float, spread: float = 0.0) -> float:
    """What its enemies gain if a disk takes this much, give or take `spread`, before the melee."""
    if amount <= 0.0:
        return 0.0
    now = profile(state, disk)
    room = _room(state, disk, now)
    value = wound_value(outlook, disk)
    pending = incoming(state, disk, now) if disk.pins or disk.pinned_by else 0.0
    outright = _chance_of(amount, spread, room)
    if pending >= room:
        return value * outright * (0.8 if disk.wounds < disk.spec.stamina else 0.35)
    helped = _chance_of(amount + pending, spread, room)
    return value * (helped + 0.15 * outright + (1.0 - helped) * _DENT * min(1.0, amount / room))


def _chance_of(amount: float, spread: float, room: float) -> float:
    if spread == 0.0:
        return 1.0 if amount >= room else 0.0
    return min(1.0, max(0.0, 0.5 + (amount + 0.5 - room) / (2.0 * spread)))


def menace(now: Profile) -> float:
    """What a disk can do from where it stands, which a pin or an activation token denies it."""
    value = 0.1 * now.magic + 0.3 * now.reanimate
    if now.weapons:
        weapon = now.weapons[0]
        value += 0.1 + 0.045 * weapon.dice * weapon.damage.mean
    return value


def denial(state: State, disk: Disk) -> float:
    if disk.activated or disk.pinned_by:
        return 0.0
    return 0.12 + menace(profile(state, disk))


def clash(
    state: State, outlook: Outlook, disk: Disk, now: Profile, enemy: Disk, its: Profile, charging: bool
) -> float:
    """What a disk gains, less what it loses, by attacking an enemy: after a flip onto it, if `charging`."""
    room = _room(state, enemy, its)
    own_room = _room(state, disk, now)
    value = wound_value(outlook, enemy)
    last = enemy.wounds >= enemy.spec.stamina
    gain = 0.0
    if charging and (now.flags & flags.IMPACT or its.flags & flags.GUARD):
        own_room -= taken(state, now, its.mean(flags.GUARD), "physical")
        impact = (
            0.0 if enemy.ground & flags.FORTIFIED else taken(state, its, now.mean(flags.IMPACT), "physical")
        )
        room -= impact
        if room <= 0.0:
            if last:
                return value * 1.1
            gain = value
            last = enemy.wounds + 1 >= enemy.spec.stamina
            value = outlook.worth[enemy.id] - gain if last else gain
            room = float(max(1, its.toughness + state.rules.wound_margin))
    attack = blow(state, disk, now, True, its)
    risk = _share(blow(state, enemy, its, False, now), own_room) if own_room > 0.0 else 1.0
    others = 0.0
    if enemy.pinned_by or enemy.pins:
        others = incoming(state, enemy, its) - (0.0 if charging else attack)
        if len(enemy.pinned_by) > (0 if charging else 1) and not its.flags & flags.FRENZY:
            risk *= 0.6
    share = _share(attack + others, room)
    if others >= room:
        share = 0.25
    elif share == 1.0 and enemy.pins and last:
        share = 1.2
    if (now.flags | its.flags) & _ODD_SPEED:
        lead = step_of(its, False) - step_of(now, True)
        if lead > 0 and attack >= room and last:
            risk = 0.0
        elif lead < 0 and risk == 1.0 and disk.wounds >= disk.spec.stamina:
            share = 0.0
    return gain + share * value - risk * wound_value(outlook, disk)


def melee_value(state: State, outlook: Outlook, disk: Disk, now: Profile) -> float:
    """What a disk's side stands to gain from the melee that it is in, if the disk had this profile."""
    best = -99.0
    for lower in disk.pins:
        enemy = state.disks[lower]
        if enemy.team != disk.team:
            best = max(best, clash(state, outlook, disk, now, enemy, profile(state, enemy), False))
    total = 0.0 if best == -99.0 else best
    for upper in disk.pinned_by:
        enemy = state.disks[upper]
        if enemy.team != disk.team:
            total -= clash(state, outlook, enemy, profile(state, enemy), disk, now, False)
    return total


def shot_value(state: State, outlook: Outlook, now: Profile, weapon: Weapon, target: Disk) -> float:
    rules = state.rules
    chance = rules.chaos_hit_chance if weapon.chaos_hits else rules.hit_chance
    if target.ground & flags.COVER:
        chance *= 0.65
    each = taken(state, profile(state, target), weapon.damage.mean + now.ranged_damage, weapon.damage_type)
    spread = 3.0 if weapon.damage.dice else 0.0
    value = 0.17 * weapon.dice * denial(state, target)
    miss = 1.0 - chance
    # The chance of exactly one hit, and then of two or more, which are counted as two.
    # No `**`, which systems round differently.
    others_miss = 1.0
    for _ in range(weapon.dice - 1):
        others_miss *= miss
    none = others_miss * miss
    one = weapon.dice * chance * others_miss
    value += one * harm(state, outlook, target, each, spread)
    if weapon.dice > 1:
        value += (1.0 - none - one) * harm(state, outlook, target, 2.0 * each, spread * 1.4)
    if (target.pins or target.pinned_by) and weapon.scatter != "misses":
        value -= 0.012 * weapon.dice * each
    return value
