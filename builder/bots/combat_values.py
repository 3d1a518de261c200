"""Quick estimates of what blows, charges and shots are worth. The engine alone knows what they do."""

import math
from typing import Final

from builder.bots.priorities import Priorities
from builder.engine.core.pieces import GameDisk
from builder.engine.rules.damage import is_immune, is_resistant
from builder.engine.rules.melee.swift_and_slow import strike_step
from builder.engine.rules.stats import profile_of
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.specs.profile import Profile, Weapon
from builder.engine.state import GameState
from builder.model.terms import DamageType

_REDUCES_DAMAGE: Final = (
    disk_flags.RESISTANT_PHYSICAL
    | disk_flags.RESISTANT_MAGIC
    | disk_flags.IMMUNE_PHYSICAL
    | disk_flags.IMMUNE_MAGIC
    | disk_flags.WARD
)
_SWIFT_OR_SLOW: Final = (
    disk_flags.SWIFT_ATTACK | disk_flags.SWIFT_COUNTER | disk_flags.SLOW_ATTACK | disk_flags.SLOW_COUNTER
)
# The share of a wound's value that damage short of it has, since more may follow before the round ends.
_DAMAGE_SHARE: Final = 0.3


def damage_taken(state: GameState, profile: Profile, amount: float, damage_type: DamageType) -> float:
    if not profile.flags & _REDUCES_DAMAGE:
        return amount
    if is_immune(profile, damage_type):
        return 0.0
    amount -= profile.mean(disk_flags.WARD) + (
        state.rules.resistance if is_resistant(profile, damage_type) else 0
    )
    return amount if amount > 0.0 else 0.0


def wound_value(priorities: Priorities, disk: GameDisk) -> float:
    spare = disk.spec.stamina - disk.wounds
    return priorities.worth[disk.id] if spare <= 0 else priorities.worth[disk.id] * 0.58 / math.sqrt(spare)


def strike_damage(
    state: GameState, striker: GameDisk, profile: Profile, attacking: bool, target: Profile
) -> float:
    """The damage of one melee strike."""
    amount = profile.attack if attacking else profile.counter
    if amount <= 0 or (not attacking and profile.flags & disk_flags.HARMLESS_DEFENDER):
        return 0.0
    if not attacking and striker.ground & terrain_flags.DEFENSIVE:
        amount += state.rules.defensive_bonus
    if target.flags & disk_flags.FEAR and not profile.flags & (disk_flags.FEAR | disk_flags.IMMUNE_FEAR):
        amount -= state.rules.fear_penalty
    return damage_taken(state, target, float(amount), state.rules.melee_damage)


def incoming_melee_damage(state: GameState, disk: GameDisk, profile: Profile) -> float:
    """The melee damage that a disk faces from the enemies engaged with it."""
    total = 0.0
    for upper in disk.pinned_by:
        enemy = state.disks[upper]
        if enemy.team != disk.team:
            total += strike_damage(state, enemy, profile_of(state, enemy), True, profile)
    for lower in disk.pins:
        enemy = state.disks[lower]
        if enemy.team != disk.team:
            total += strike_damage(state, enemy, profile_of(state, enemy), False, profile) / len(
                enemy.pinned_by
            )
    return total


def _damage_to_wound(state: GameState, disk: GameDisk, profile: Profile) -> float:
    """The damage that would wound a disk."""
    return float(max(1, profile.toughness + state.rules.wound_margin - disk.damage))


def _share_of_wound(amount: float, room: float) -> float:
    return 1.0 if amount >= room else _DAMAGE_SHARE * amount / room


def damage_value(
    state: GameState, priorities: Priorities, disk: GameDisk, amount: float, spread: float = 0.0
) -> float:
    """What its enemies gain if a disk takes this much, give or take `spread`, before the melee."""
    if amount <= 0.0:
        return 0.0
    profile = profile_of(state, disk)
    room = _damage_to_wound(state, disk, profile)
    value = wound_value(priorities, disk)
    pending = incoming_melee_damage(state, disk, profile) if disk.pins or disk.pinned_by else 0.0
    outright = _chance_of(amount, spread, room)
    if pending >= room:
        return value * outright * (0.8 if disk.wounds < disk.spec.stamina else 0.35)
    helped = _chance_of(amount + pending, spread, room)
    return value * (helped + 0.15 * outright + (1.0 - helped) * _DAMAGE_SHARE * min(1.0, amount / room))


def _chance_of(amount: float, spread: float, room: float) -> float:
    if spread == 0.0:
        return 1.0 if amount >= room else 0.0
    return min(1.0, max(0.0, 0.5 + (amount + 0.5 - room) / (2.0 * spread)))


def standing_threat(profile: Profile) -> float:
    """What a disk can do from where it stands, which a pin or an activation token denies it."""
    value = 0.1 * profile.magic + 0.3 * profile.reanimate
    if profile.weapons:
        weapon = profile.weapons[0]
        value += 0.1 + 0.045 * weapon.dice * weapon.damage.mean
    return value


def denial_value(state: GameState, disk: GameDisk) -> float:
    if disk.activated or disk.pinned_by:
        return 0.0
    return 0.12 + standing_threat(profile_of(state, disk))


def attack_value(
    state: GameState,
    priorities: Priorities,
    disk: GameDisk,
    profile: Profile,
    enemy: GameDisk,
    enemy_profile: Profile,
    charging: bool,
) -> float:
    """What a disk gains, less what it loses, by attacking an enemy: after a flip onto it, if `charging`."""
    room = _damage_to_wound(state, enemy, enemy_profile)
    own_room = _damage_to_wound(state, disk, profile)
    value = wound_value(priorities, enemy)
    last = enemy.wounds >= enemy.spec.stamina
    gain = 0.0
    if charging and (profile.flags & disk_flags.IMPACT or enemy_profile.flags & disk_flags.GUARD):
        own_room -= damage_taken(state, profile, enemy_profile.mean(disk_flags.GUARD), "physical")
        impact = (
            0.0
            if enemy.ground & terrain_flags.FORTIFIED
            else damage_taken(state, enemy_profile, profile.mean(disk_flags.IMPACT), "physical")
        )
        room -= impact
        if room <= 0.0:
            if last:
                return value * 1.1
            gain = value
            last = enemy.wounds + 1 >= enemy.spec.stamina
            value = priorities.worth[enemy.id] - gain if last else gain
            room = float(max(1, enemy_profile.toughness + state.rules.wound_margin))
    attack = strike_damage(state, disk, profile, True, enemy_profile)
    risk = (
        _share_of_wound(strike_damage(state, enemy, enemy_profile, False, profile), own_room)
        if own_room > 0.0
        else 1.0
    )
    others = 0.0
    if enemy.pinned_by or enemy.pins:
        others = incoming_melee_damage(state, enemy, enemy_profile) - (0.0 if charging else attack)
        if len(enemy.pinned_by) > (0 if charging else 1) and not enemy_profile.flags & disk_flags.FRENZY:
            risk *= 0.6
    share = _share_of_wound(attack + others, room)
    if others >= room:
        share = 0.25
    elif share == 1.0 and enemy.pins and last:
        share = 1.2
    if (profile.flags | enemy_profile.flags) & _SWIFT_OR_SLOW:
        lead = strike_step(enemy_profile, False) - strike_step(profile, True)
        if lead > 0 and attack >= room and last:
            risk = 0.0
        elif lead < 0 and risk == 1.0 and disk.wounds >= disk.spec.stamina:
            share = 0.0
    return gain + share * value - risk * wound_value(priorities, disk)


def melee_value(state: GameState, priorities: Priorities, disk: GameDisk, profile: Profile) -> float:
    """What a disk's side stands to gain from the melee that it is in, if the disk had this profile."""
    best = -99.0
    for lower in disk.pins:
        enemy = state.disks[lower]
        if enemy.team != disk.team:
            best = max(
                best, attack_value(state, priorities, disk, profile, enemy, profile_of(state, enemy), False)
            )
    total = 0.0 if best == -99.0 else best
    for upper in disk.pinned_by:
        enemy = state.disks[upper]
        if enemy.team != disk.team:
            total -= attack_value(state, priorities, enemy, profile_of(state, enemy), disk, profile, False)
    return total


def shot_value(
    state: GameState, priorities: Priorities, profile: Profile, weapon: Weapon, target: GameDisk
) -> float:
    rules = state.rules
    chance = rules.chaos_hit_chance if weapon.chaos_hits else rules.hit_chance
    if target.ground & terrain_flags.COVER:
        chance *= 0.65
    each = damage_taken(
        state, profile_of(state, target), weapon.damage.mean + profile.ranged_damage, weapon.damage_type
    )
    spread = 3.0 if weapon.damage.dice else 0.0
    value = 0.17 * weapon.dice * denial_value(state, target)
    miss = 1.0 - chance
    # The chance of exactly one hit, and then of two or more, which are counted as two.
    # No `**`, which systems round differently.
    others_miss = 1.0
    for _ in range(weapon.dice - 1):
        others_miss *= miss
    none = others_miss * miss
    one = weapon.dice * chance * others_miss
    value += one * damage_value(state, priorities, target, each, spread)
    if weapon.dice > 1:
        value += (1.0 - none - one) * damage_value(state, priorities, target, 2.0 * each, spread * 1.4)
    if (target.pins or target.pinned_by) and weapon.scatter != "misses":
        value -= 0.012 * weapon.dice * each
    return value
