"""The shots, spells and charges that one disk could make."""

from builder.bots.choices.plans import NO_PLAN, ActionPlan, insert_ranked, stay
from builder.bots.values.combat_values import (
    charge_value,
    damage_taken,
    damage_value,
    melee_value,
    shot_value,
)
from builder.bots.values.disk_outlook import DiskOutlook
from builder.bots.values.effect_values import ability_value
from builder.bots.values.objectives import ObjectivePull
from builder.bots.values.outlook import Outlook
from builder.bots.values.position_values import burial_cost
from builder.engine.abilities.targets import use_refusal
from builder.engine.actions import Action
from builder.engine.core.pieces import GameDisk
from builder.engine.phases.activation import action_refusal, focus_abilities, reanimations
from builder.engine.progress import Activation
from builder.engine.rules.movement import flips_left
from builder.engine.rules.pinning import in_contact
from builder.engine.rules.shooting import magic_reach, magic_refusal, shot_refusal, weapon_reach
from builder.engine.rules.stats import profile_of
from builder.engine.specs import disk_flags
from builder.engine.state import GameState


def _has_enemy_within(state: GameState, disk: GameDisk, reach: float) -> bool:
    return any(other.team != disk.team and disk.is_within(reach, other) for other in state.field)


def best_shot_or_focus(
    state: GameState, outlook: Outlook, seen: DiskOutlook, activation: Activation
) -> ActionPlan:
    """The best shot or focus ability from where the disk is."""
    disk = seen.disk
    profile = profile_of(state, disk)
    best = NO_PLAN
    if not (profile.weapons or disk.spec.focus) or action_refusal(state, disk, activation):
        return best
    for index, weapon in enumerate(profile.weapons):
        reach = weapon_reach(state, disk, weapon)
        if not _has_enemy_within(state, disk, reach):
            continue
        outlook.refresh(state)
        for enemy in outlook.enemies:
            if seen.gap(enemy) <= reach:
                value = shot_value(state, outlook, profile, weapon, enemy)
                if value > best.value and not shot_refusal(state, disk, weapon, enemy.disk):
                    best = ActionPlan(value, Action.shoot(disk.id, enemy.disk.id, index))
    if disk.spec.focus:
        outlook.refresh(state)
        for index, ability in enumerate(focus_abilities(state, disk)):
            value = outlook.weights.focus * ability_value(state, outlook, ability, disk)
            if value > best.value and not use_refusal(state, ability, disk):
                best = ActionPlan(value, Action.use_ability(disk.id, index))
    return best


def best_magic_or_reanimate(
    state: GameState, outlook: Outlook, seen: DiskOutlook, activation: Activation
) -> ActionPlan:
    """The best use of magic or reanimate, which cost the disk nothing else."""
    disk = seen.disk
    profile = profile_of(state, disk)
    best = NO_PLAN
    reach = (
        magic_reach(state, disk) if profile.flags & disk_flags.MAGIC and not activation.used_magic else 0.0
    )
    if reach > 0.0 and _has_enemy_within(state, disk, reach):
        outlook.refresh(state)
        for enemy in outlook.enemies:
            if seen.gap(enemy) <= reach:
                amount = damage_taken(state, enemy, profile.mean(disk_flags.MAGIC), "magic")
                value = damage_value(outlook, enemy, amount)
                if value > best.value and not magic_refusal(state, disk, enemy.disk):
                    best = ActionPlan(value, Action.use_magic(disk.id, enemy.disk.id))
    if profile.flags & disk_flags.REANIMATE and not activation.reanimated:
        outlook.refresh(state)
        for index, ability in enumerate(reanimations(state, disk)):
            value = ability_value(state, outlook, ability, disk) * (1.0 if index else 0.6)
            if value > best.value and not use_refusal(state, ability, disk):
                best = ActionPlan(value, Action.reanimate(disk.id, index))
    return best


def ally_pin_cost(outlook: Outlook, disk: DiskOutlook) -> float:
    """What a disk costs the allies that it holds down, now or in the next round."""
    cost = 0.0
    for lower in disk.disk.pins:
        under = outlook.disks[lower]
        if under.team == disk.team:
            cost += burial_cost(outlook, under)
    return cost


def hold_value(outlook: Outlook, disk: DiskOutlook) -> float:
    """What a disk gains by staying on the disks that it pins."""
    if not disk.disk.pins:
        return 0.0
    weights = outlook.weights
    value = weights.staying_on_enemy * melee_value(outlook, disk) - ally_pin_cost(outlook, disk)
    for lower in disk.disk.pins:
        under = outlook.disks[lower]
        if under.team != disk.team and len(under.disk.pinned_by) == 1:
            value += weights.unseating * under.holding
            if not under.disk.activated:
                value += weights.keeping_pinned + under.firepower
    return value


def rank_attacks(
    state: GameState,
    outlook: Outlook,
    disk: DiskOutlook,
    activation: Activation,
    floor: float,
    plans: list[ActionPlan],
    pull: ObjectivePull | None,
) -> None:
    """Ranks among `plans` what the disk can do by staying, and its charges, which have no path yet.

    Each is worth more than `floor`, and is ranked by how soon it should be done as well.
    """
    weights = outlook.weights
    outlook.count_foes(disk)
    flags = profile_of(state, disk.disk).flags
    shot = magic = 0.0
    if disk.range > 0.0 or disk.disk.spec.focus or flags & disk_flags.REANIMATE:
        shot = best_shot_or_focus(state, outlook, disk, activation).value
        magic = best_magic_or_reanimate(state, outlook, disk, activation).value
    elif not disk.targets:
        return
    is_mobile = flags & disk_flags.MOBILE != 0
    flips = flips_left(state, disk.disk, activation)
    haste = weights.attack_when_threatened if disk.ready_foes else 0.0
    if disk.hardest_foe >= disk.room:
        haste += weights.attack_in_danger * disk.wound
    if shot + magic > floor and shot + magic > 0.0:
        value = shot + magic + haste + weights.shot_first
        # A disk that can both act and move is told nothing, and so finds its own move afterwards.
        if shot == 0.0 or is_mobile:
            insert_ranked(plans, ActionPlan(value, Action.activate(disk.disk.id)))
        elif not flips or shot > weights.shot * ally_pin_cost(outlook, disk):
            insert_ranked(plans, ActionPlan(value, stay(disk)))
    if not flips or not disk.targets:
        return
    stride = 2.0 * disk.radius * flips - 1.0
    extra = magic + (shot if is_mobile else 0.0) + weights.choice_of_targets * float(min(4, disk.targets))
    base = weights.charge + weights.charge_by_shooter * disk.firepower - hold_value(outlook, disk)
    base += weights.charge_when_ahead * outlook.lead + weights.charge_by_worth * min(3.0, disk.worth)
    if outlook.is_last_round:
        base += weights.charge_in_last_round
    elif state.round == 1:
        base += weights.charge_in_first_round
    if disk.ready_foes:
        base += weights.charge_when_threatened * disk.wound
    # In the last round, a place that is left is lost for good.
    toward_place = 1.0 if outlook.is_last_round else weights.charge_toward_place
    if pull is not None:
        base -= toward_place * pull.at(state, disk.x, disk.y)
    for enemy in outlook.enemies:
        if disk.gap(enemy) < stride and not in_contact(disk.disk, enemy.disk):
            value = base + charge_value(outlook, disk, enemy)
            if enemy.victim >= 0:
                value += weights.charge_on_pile
            if pull is not None:
                value += toward_place * pull.at(state, enemy.x, enemy.y)
            if value > floor:
                charge = Action("activate", disk.disk.id, target=enemy.disk.id)
                insert_ranked(plans, ActionPlan(value + extra + haste, charge))
