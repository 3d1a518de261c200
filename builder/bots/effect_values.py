"""What an ability is worth, judged from its effects alone."""

from typing import assert_never

from builder.bots.combat_values import (
    attack_value,
    damage_taken,
    damage_value,
    denial_value,
    melee_value,
    standing_threat,
    wound_value,
)
from builder.bots.priorities import Priorities
from builder.engine.abilities.targets import selected_disks, with_spread
from builder.engine.core.pieces import CASUALTY, FIELD, NOBODY, GameDisk
from builder.engine.progress import AbilityUse
from builder.engine.rules.pinning import has_enemy
from builder.engine.rules.stats import profile_of
from builder.engine.specs.abilities import AbilitySpec, InstantSpec, ModifierSpec
from builder.engine.specs.profile import DASH
from builder.engine.state import GameState


def modifier_value(modifier: ModifierSpec) -> float:
    """What a lasting effect is worth to its holder in general: about 1 for a keyword or a point of a stat."""
    if modifier.stat is not None:
        return modifier.amount.mean
    return -2.0 if modifier.is_drawback else max(1.0, modifier.amount.mean)


def activation_value(state: GameState, priorities: Priorities, disk: GameDisk) -> float:
    """What one more activation of a disk is worth."""
    if disk.pinned_by:
        return 0.0
    profile = profile_of(state, disk)
    return max(0.06 + standing_threat(profile), 0.8 * _best_charge(state, priorities, disk, profile.movement))


def _best_charge(state: GameState, priorities: Priorities, disk: GameDisk, flips: int) -> float:
    profile = profile_of(state, disk)
    best = 0.0
    for enemy in state.field:
        if enemy.team != disk.team and disk.gap(enemy) < 2.0 * disk.radius * flips:
            best = max(
                best, attack_value(state, priorities, disk, profile, enemy, profile_of(state, enemy), True)
            )
    return best - melee_value(state, priorities, disk, profile) if disk.pins and best > 0.0 else best


def _instant_value(
    state: GameState, priorities: Priorities, use: AbilityUse, instant: InstantSpec, disk: GameDisk
) -> float:
    """What an instant effect is worth to the side of the disk that it is done to."""
    do = instant.immediate or instant.stepwise
    assert do is not None
    if do == "summon":
        return priorities.worth[disk.id] * (1.0 if disk.place == CASUALTY else 0.55)
    if disk.place != FIELD:
        return 0.0
    profile = profile_of(state, disk)
    if do == "damage":
        amount = damage_taken(state, profile, instant.amount.mean, instant.damage_type)
        return -damage_value(state, priorities, disk, amount, 3.0 if instant.amount.dice else 0.0)
    if do == "wound":
        return -wound_value(priorities, disk)
    if do == "heal":
        return 0.45 * priorities.worth[disk.id] if disk.wounds else 0.1 if disk.poisoned else 0.0
    if do == "poison":
        return -0.05
    if do == "activate":
        return -denial_value(state, disk)
    if do == "ready":
        return activation_value(state, priorities, disk) if disk.activated else 0.0
    if do == "clear-damage":
        return 0.08 * disk.damage
    if do == "dispel":
        lasting_effects = [lasting for lasting in disk.lasting_effects if lasting.when == "battle"]
        return -0.05 * sum(
            [modifier_value(modifier) for lasting in lasting_effects for modifier in lasting.modifiers]
        )
    if do == "fight":
        return melee_value(state, priorities, disk, profile)
    if do == "flip":
        if disk.pinned_by or profile.movement == DASH:
            return 0.0
        if disk.team == state.players[use.player].team:
            return _best_charge(state, priorities, disk, 1) + (0.0 if disk.pins else 0.03)
        return -0.04 - (melee_value(state, priorities, disk, profile) if disk.pins else 0.0)
    if do == "empower":
        # It is valued together with the lasting effects.
        return 0.0
    if do == "pass-activation":
        if instant.to is None or not disk.activated:
            return 0.0
        costs = [
            activation_value(state, priorities, each)
            for each in selected_disks(state, use, instant.to)
            if not each.activated
        ]
        return activation_value(state, priorities, disk) - min(costs) if costs else 0.0
    assert_never(do)


def _lasting_value(
    state: GameState, priorities: Priorities, ability: AbilitySpec, disk: GameDisk, empowers: bool
) -> float:
    general = 2.0 if empowers else 0.0
    for modifier in ability.modifiers:
        general += modifier_value(modifier)
    if disk.place != FIELD or not (
        has_enemy(state, disk, disk.pins) or has_enemy(state, disk, disk.pinned_by)
    ):
        return general * (0.012 if disk.activated else 0.02)
    profile = profile_of(state, disk)
    changed = (disk.spec.blank if ability.blanks else profile).copy()
    for modifier in ability.modifiers:
        changed.gain(modifier, modifier.amount.plus)
    if empowers:
        changed.empower(state.rules.empower_bonus)
    return (
        0.025 * general
        + melee_value(state, priorities, disk, changed)
        - melee_value(state, priorities, disk, profile)
    )


def target_value(state: GameState, priorities: Priorities, use: AbilityUse, chosen: GameDisk) -> float:
    """What it is worth to an ability's user to pick this disk."""
    ability = use.ability
    team = state.players[use.player].team
    total = 0.0
    for disk in with_spread(state, ability.selector, [chosen]):
        value = 0.0
        empowers = False
        for instant in ability.instants:
            if instant.immediate == "empower":
                empowers = not disk.empowered
            else:
                value += _instant_value(state, priorities, use, instant, disk)
        if empowers or ability.modifiers:
            value += _lasting_value(state, priorities, ability, disk, empowers)
        total += value if disk.team == team else -value
    return total


def ability_value(state: GameState, priorities: Priorities, ability: AbilitySpec, user: GameDisk) -> float:
    """What a disk would gain by using a focus or battle ability as well as it can."""
    use = AbilityUse(ability, user.owner, user.id, NOBODY)
    values = [
        target_value(state, priorities, use, disk) for disk in selected_disks(state, use, ability.selector)
    ]
    if ability.selector.is_chosen and len(values) > 1:
        values.sort(reverse=True)
        values = [
            value
            for index, value in enumerate(values)
            if index == 0 or (index < ability.selector.count and value > 0.0)
        ]
    total = 0.0
    for value in values:
        total += value
    if ability.unstable:
        failure = state.rules.unstable_on / 6.0
        total -= failure * wound_value(priorities, user)
    return total
