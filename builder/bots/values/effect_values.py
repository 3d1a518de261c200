"""What an ability is worth, judged from its effects alone."""

from typing import Final, assert_never

from builder.bots.values.combat_values import (
    charge_value,
    damage_taken,
    damage_value,
    denial_value,
    melee_value,
)
from builder.bots.values.disk_outlook import DiskOutlook
from builder.bots.values.outlook import HIGH_STAKE, Outlook
from builder.engine.abilities.targets import selected_disks, with_spread
from builder.engine.core.pieces import CASUALTY, FIELD, NOBODY, GameDisk
from builder.engine.progress import AbilityUse
from builder.engine.rules.pinning import has_enemy
from builder.engine.rules.stats import profile_of
from builder.engine.specs.abilities import AbilitySpec, InstantSpec, ModifierSpec
from builder.engine.specs.profile import DASH
from builder.engine.state import GameState

_SHARE_OF_A_RUN: Final = 0.3


def modifier_value(modifier: ModifierSpec) -> float:
    """What a lasting effect is worth to its holder in general: about 1 for a keyword or a point of a stat."""
    if modifier.stat is not None:
        return modifier.amount.mean
    return -2.0 if modifier.is_drawback else max(1.0, modifier.amount.mean)


def activation_value(outlook: Outlook, disk: DiskOutlook) -> float:
    """What one more activation of a disk is worth."""
    if disk.disk.pinned_by:
        return 0.0
    charge = 0.8 * _best_charge(outlook, disk, disk.stride)
    return max(max(0.06 + disk.firepower, charge), running_value(outlook, disk))


def running_value(outlook: Outlook, disk: DiskOutlook) -> float:
    """What one move is worth to a disk that has somewhere important to get to."""
    most = 0.0
    for place in outlook.places:
        if place.site is None and place.value > HIGH_STAKE and disk.stride > 0.0 and place.concerns(disk):
            most = max(most, _SHARE_OF_A_RUN * place.value)
    return most


def _best_charge(outlook: Outlook, disk: DiskOutlook, stride: float) -> float:
    best = 0.0
    for enemy in outlook.field:
        if enemy.disk.team != disk.disk.team and disk.gap(enemy) < stride and enemy.disk.id != disk.victim:
            best = max(best, charge_value(outlook, disk, enemy))
    return best - melee_value(outlook, disk) if disk.disk.pins and best > 0.0 else best


def _instant_value(
    state: GameState, outlook: Outlook, use: AbilityUse, instant: InstantSpec, disk: GameDisk
) -> float:
    """What an instant effect is worth to the side of the disk that it is done to."""
    do = instant.immediate or instant.stepwise
    assert do is not None
    seen = outlook.disks[disk.id]
    if do == "summon":
        return seen.worth * (1.0 if disk.place == CASUALTY else outlook.weights.summons)
    if disk.place != FIELD:
        return 0.0
    if do == "damage":
        amount = damage_taken(state, seen, instant.amount.mean, instant.damage_type)
        return -damage_value(outlook, seen, amount, 3.0 if instant.amount.dice else 0.0)
    if do == "wound":
        return -seen.wound
    if do == "heal":
        return outlook.weights.healing * seen.worth if disk.wounds else 0.1 if disk.poisoned else 0.0
    if do == "poison":
        return -0.05
    if do == "activate":
        return -denial_value(outlook, seen)
    if do == "ready":
        return activation_value(outlook, seen) if disk.activated else 0.0
    if do == "clear-damage":
        return 0.08 * disk.damage
    if do == "dispel":
        lasting_effects = [lasting for lasting in disk.lasting_effects if lasting.when == "battle"]
        return -0.05 * sum(
            [modifier_value(modifier) for lasting in lasting_effects for modifier in lasting.modifiers]
        )
    if do == "fight":
        return melee_value(outlook, seen)
    if do == "flip":
        if disk.pinned_by or profile_of(state, disk).movement == DASH:
            return 0.0
        if disk.team == state.players[use.player].team:
            return _best_charge(outlook, seen, 2.0 * disk.radius) + (0.0 if disk.pins else 0.03)
        return -0.04 - (melee_value(outlook, seen) if disk.pins else 0.0)
    if do == "empower":
        # It is valued together with the lasting effects.
        return 0.0
    if do == "pass-activation":
        if instant.to is None or not disk.activated:
            return 0.0
        costs = [
            activation_value(outlook, outlook.disks[each.id])
            for each in selected_disks(state, use, instant.to)
            if not each.activated
        ]
        return activation_value(outlook, seen) - min(costs) if costs else 0.0
    assert_never(do)


def _lasting_value(
    state: GameState, outlook: Outlook, ability: AbilitySpec, disk: GameDisk, empowers: bool
) -> float:
    general = 2.0 if empowers else 0.0
    for modifier in ability.modifiers:
        general += modifier_value(modifier)
    if disk.place != FIELD or not (
        has_enemy(state, disk, disk.pins) or has_enemy(state, disk, disk.pinned_by)
    ):
        return general * max(0.002, outlook.weights.idle_boon) * (0.6 if disk.activated else 1.0)
    changed = (disk.spec.blank if ability.blanks else profile_of(state, disk)).copy()
    for modifier in ability.modifiers:
        changed.gain(modifier, modifier.amount.plus)
    if empowers:
        changed.empower(state.rules.empower_bonus)
    seen = outlook.disks[disk.id]
    return 0.025 * general + melee_value(outlook, seen.as_if(state, changed)) - melee_value(outlook, seen)


def target_value(state: GameState, outlook: Outlook, use: AbilityUse, chosen: GameDisk) -> float:
    """What it is worth to an ability's user to pick this disk."""
    selector = use.ability.selector
    if not selector.spreads:
        return _value_on(state, outlook, use, chosen)
    total = 0.0
    for disk in with_spread(state, selector, [chosen]):
        total += _value_on(state, outlook, use, disk)
    return total


def _value_on(state: GameState, outlook: Outlook, use: AbilityUse, disk: GameDisk) -> float:
    """It is remembered, since each disk that could use an ability asks, and then the pick does again."""
    ability = use.ability
    seen = outlook.disks[disk.id]
    if seen.valued_ability is ability and seen.valued_at == outlook.revision:
        return seen.ability_value
    value = 0.0
    empowers = False
    for instant in ability.instants:
        if instant.immediate == "empower":
            empowers = not disk.empowered
        else:
            value += _instant_value(state, outlook, use, instant, disk)
    if empowers or ability.modifiers:
        value += _lasting_value(state, outlook, ability, disk, empowers)
    value = value if disk.team == state.players[use.player].team else -value
    # What passing a token is worth depends on who passes it.
    if not any(instant.to is not None for instant in ability.instants):
        seen.valued_ability = ability
        seen.valued_at = outlook.revision
        seen.ability_value = value
    return value


def ability_value(state: GameState, outlook: Outlook, ability: AbilitySpec, user: GameDisk) -> float:
    """What a disk would gain by using a focus or battle ability as well as it can."""
    use = AbilityUse(ability, user.owner, user.id, NOBODY)
    selector = ability.selector
    disks = selected_disks(state, use, selector)
    total = 0.0
    if not selector.is_chosen or len(disks) <= 1:
        for disk in disks:
            total += target_value(state, outlook, use, disk)
    elif selector.count == 1:
        total = -1e9
        for disk in disks:
            total = max(total, target_value(state, outlook, use, disk))
    else:
        values = sorted([target_value(state, outlook, use, disk) for disk in disks], reverse=True)
        for index, value in enumerate(values):
            if index == 0 or (index < selector.count and value > 0.0):
                total += value
    if ability.unstable:
        failure = state.rules.unstable_on / 6.0
        total -= failure * outlook.disks[user.id].wound
    return total
