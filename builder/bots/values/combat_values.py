"""Quick estimates of what blows, charges and shots are worth. The engine alone knows what they do."""

from builder.bots.values.disk_outlook import DiskOutlook, damage_stopped, exchange
from builder.bots.values.melee_forecast import falls_first
from builder.bots.values.outlook import Outlook
from builder.engine.rules.stats import profile_of
from builder.engine.specs import terrain_flags
from builder.engine.specs.profile import Profile, Weapon
from builder.engine.state import GameState
from builder.model.vocabulary.terms import DamageType


def damage_taken(state: GameState, target: DiskOutlook, amount: float, damage_type: DamageType) -> float:
    return max(0.0, amount - damage_stopped(state, profile_of(state, target.disk), damage_type))


def damage_value(outlook: Outlook, target: DiskOutlook, amount: float, spread: float = 0.0) -> float:
    """What its enemies gain if a disk takes this much, give or take `spread`, before the melee."""
    if amount <= 0.0:
        return 0.0
    weights = outlook.weights
    room = target.room
    pending = target.incoming + target.countered
    outright = _chance_of(amount, spread, room)
    value = 0.0
    if target.is_last_life:
        saved = 0.0 if falls_first(target) else weights.shot_rescue * target.harm
        value = outright * (saved + 0.15 * target.wound + 0.5 * denial_value(outlook, target))
    if pending >= room:
        return value + target.wound * outright * (weights.shot_at_doomed if target.is_last_life else 0.8)
    helped = _chance_of(amount + pending, spread, room)
    return value + target.wound * (helped + (1.0 - helped) * weights.partial_shot * min(1.0, amount / room))


def _chance_of(amount: float, spread: float, room: float) -> float:
    if spread == 0.0:
        return 1.0 if amount >= room else 0.0
    return min(1.0, max(0.0, 0.5 + (amount + 0.5 - room) / (2.0 * spread)))


def denial_value(outlook: Outlook, disk: DiskOutlook) -> float:
    """What a disk's side loses if a pin or a token costs it its activation."""
    if not disk.ready:
        return 0.0
    weights = outlook.weights
    value = weights.denial + weights.denial_of_firepower * disk.firepower
    outlook.count_foes(disk)
    if disk.targets:
        value += weights.denial_of_charge * (disk.attack + disk.impact) / 5.0
    return value


def charge_value(outlook: Outlook, disk: DiskOutlook, enemy: DiskOutlook) -> float:
    """What pinning an enemy gains, before what the disk gives up by leaving its place."""
    weights = outlook.weights
    harm = 0.0 if falls_first(enemy) else weights.rescue * enemy.harm
    gain, loss = exchange(weights, disk, enemy, True, enemy.incoming, harm)
    outlook.count_foes(enemy)
    outlook.count_friends(enemy)
    denial = denial_value(outlook, enemy)
    value = gain - loss + denial
    if loss > 0.5 * disk.wound:
        value += weights.denial_by_sacrifice * denial
    if not enemy.disk.pinned_by:
        value += weights.unseating * enemy.holding
        if not outlook.is_last_round:
            value += weights.lasting_pin * enemy.firepower
    needed = enemy.room - enemy.incoming
    blow = disk.attack_on(enemy) + disk.impact
    if blow < needed:
        if needed <= enemy.foes_attack - disk.attack - disk.impact + blow and outlook.activations > 1:
            value += enemy.wound * (
                weights.teaming_up if outlook.activations_now > 1 else weights.teaming_up_later
            )
        elif needed <= blow + 1.0:
            value += enemy.wound * (
                weights.near_miss_with_ability if outlook.has_boost else weights.near_miss
            )
    else:
        # The hardest blows are better kept for the toughest enemies.
        value -= weights.surplus_attack * min(4.0, blow - needed)
    if enemy.ready_friends:
        # An enemy that lands on the charger strikes before it does.
        if enemy.hardest_friend >= disk.room:
            saved = weights.countercharge_on_gain * gain if disk.is_last_life else 0.0
            risk = weights.countercharge * (max(0.0, disk.wound - loss) + saved)
            avenger = outlook.disks[enemy.avenger]
            if disk.counter_on(avenger) >= avenger.room:
                risk -= weights.countercharge_repaid * avenger.wound
        else:
            risk = weights.weak_countercharge * disk.wound
        if outlook.activations_now > enemy.ready_friends:
            risk *= weights.countercharge_forestalled
        value -= risk * weights.backed_charge if enemy.ready_foes > enemy.ready_friends else risk
    if not outlook.is_last_round:
        value += disk.wound * (
            weights.charge_among_allies * float(min(4, enemy.foes))
            - weights.charge_among_enemies * float(min(4, enemy.friends))
        )
    return value


def melee_value(outlook: Outlook, disk: DiskOutlook) -> float:
    """What a disk's side stands to gain from the melee that it is in."""
    weights = outlook.weights
    team = disk.team
    best = -99.0
    for lower in disk.disk.pins:
        enemy = outlook.disks[lower]
        if enemy.team != team:
            is_struck = lower == disk.victim and not falls_first(outlook.disks[disk.disk.id])
            others = enemy.incoming - disk.dealt if is_struck else enemy.incoming
            gain, loss = exchange(weights, disk, enemy, False, others, weights.rescue * enemy.harm)
            best = max(best, gain - loss)
    total = 0.0 if best == -99.0 else best
    others = 0.0
    for upper in disk.disk.pinned_by:
        enemy = outlook.disks[upper]
        if enemy.team != team and not falls_first(enemy):
            gain, loss = exchange(weights, enemy, disk, False, others, max(0.0, best))
            total -= gain - loss
            others += enemy.attack_on(disk)
    return total


def shot_value(
    state: GameState, outlook: Outlook, profile: Profile, weapon: Weapon, target: DiskOutlook
) -> float:
    rules = state.rules
    weights = outlook.weights
    chance = rules.chaos_hit_chance if weapon.chaos_hits else rules.hit_chance
    if target.disk.ground & terrain_flags.COVER:
        chance *= 0.65
    each = damage_taken(state, target, weapon.damage.mean + profile.ranged_damage, weapon.damage_type)
    spread = 3.0 if weapon.damage.dice else 0.0
    value = 0.0
    if target.ready:
        value = weights.critical * weapon.dice * denial_value(outlook, target)
    miss = 1.0 - chance
    # The chance of exactly one hit, and then of two or more, which are counted as two.
    # No `**`, which systems round differently.
    others_miss = 1.0
    for _ in range(weapon.dice - 1):
        others_miss *= miss
    none = others_miss * miss
    one = weapon.dice * chance * others_miss
    value += one * damage_value(outlook, target, each, spread)
    if weapon.dice > 1:
        value += (1.0 - none - one) * damage_value(outlook, target, 2.0 * each, spread * 1.4)
    if (target.disk.pins or target.disk.pinned_by) and weapon.scatter != "misses":
        value -= weights.scatter * weapon.dice * each
    return weights.shot * value
