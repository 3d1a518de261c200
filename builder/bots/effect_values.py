"""What an ability is worth, judged from its effects alone."""

from typing import Final

from builder.bots.combat_values import clash, denial, harm, melee_value, menace, taken, wound_value
from builder.bots.priorities import Outlook
from builder.engine.abilities.targets import selected, with_spread
from builder.engine.core.pieces import CASUALTY, FIELD, NOBODY, Disk
from builder.engine.rules.pinning import has_enemy
from builder.engine.rules.stats import profile
from builder.engine.specs import flags
from builder.engine.specs.abilities import Mod, Op, Power
from builder.engine.specs.profile import DASH
from builder.engine.state import Firing, State

_BURDENS: Final = (
    flags.SLOW_ATTACK
    | flags.SLOW_COUNTER
    | flags.BLANK
    | flags.HARMLESS_DEFENDER
    | flags.NEVER_EMPOWERED
    | flags.SNARE
    | flags.LAUNCHED
)


def mod_value(mod: Mod) -> float:
    """For its holder, in general: about 1 for a keyword or a point of a stat."""
    if mod.stat:
        return mod.amount.mean
    return -2.0 if mod.flag & _BURDENS else max(1.0, mod.amount.mean)


def vigour(state: State, outlook: Outlook, disk: Disk) -> float:
    """What one more activation of a disk is worth."""
    if disk.pinned_by:
        return 0.0
    now = profile(state, disk)
    return max(0.06 + menace(now), 0.8 * _best_charge(state, outlook, disk, now.movement))


def _best_charge(state: State, outlook: Outlook, disk: Disk, flips: int) -> float:
    now = profile(state, disk)
    best = 0.0
    for enemy in state.field:
        if enemy.team != disk.team and disk.gap(enemy) < 2.0 * disk.radius * flips:
            best = max(best, clash(state, outlook, disk, now, enemy, profile(state, enemy), True))
    return best - melee_value(state, outlook, disk, now) if disk.pins and best > 0.0 else best


def _op_value(state: State, outlook: Outlook, use: Firing, op: Op, disk: Disk) -> float:
    """For the side of the disk that it is done to."""
    do = op.do
    if do == "summon":
        return outlook.worth[disk.id] * (1.0 if disk.place == CASUALTY else 0.55)
    if disk.place != FIELD:
        return 0.0
    now = profile(state, disk)
    if do == "damage":
        amount = taken(state, now, op.amount.mean, op.damage_type)
        return -harm(state, outlook, disk, amount, 3.0 if op.amount.dice else 0.0)
    if do == "wound":
        return -wound_value(outlook, disk)
    if do == "heal":
        return 0.45 * outlook.worth[disk.id] if disk.wounds else 0.1 if disk.poisoned else 0.0
    if do == "poison":
        return -0.05
    if do == "activate":
        return -denial(state, disk)
    if do == "ready":
        return vigour(state, outlook, disk) if disk.activated else 0.0
    if do == "clear-damage":
        return 0.08 * disk.damage
    if do == "dispel":
        boons = [boon for boon in disk.boons if boon.when == "battle"]
        return -0.05 * sum([mod_value(mod) for boon in boons for mod in boon.mods])
    if do == "fight":
        return melee_value(state, outlook, disk, now)
    if do == "flip":
        if disk.pinned_by or now.movement == DASH:
            return 0.0
        if disk.team == state.players[use.player].team:
            return _best_charge(state, outlook, disk, 1) + (0.0 if disk.pins else 0.03)
        return -0.04 - (melee_value(state, outlook, disk, now) if disk.pins else 0.0)
    if op.to is not None and disk.activated:
        costs = [vigour(state, outlook, each) for each in selected(state, use, op.to) if not each.activated]
        return vigour(state, outlook, disk) - min(costs) if costs else 0.0
    return 0.0


def _lasting_value(state: State, outlook: Outlook, power: Power, disk: Disk, empowers: bool) -> float:
    general = 2.0 if empowers else 0.0
    for mod in power.mods:
        general += mod_value(mod)
    if disk.place != FIELD or not (
        has_enemy(state, disk, disk.pins) or has_enemy(state, disk, disk.pinned_by)
    ):
        return general * (0.012 if disk.activated else 0.02)
    now = profile(state, disk)
    changed = (disk.spec.bare if power.blanks else now).copy()
    for mod in power.mods:
        changed.gain(mod, mod.amount.plus)
    if empowers:
        changed.empower(state.rules.empower_bonus)
    return (
        0.025 * general + melee_value(state, outlook, disk, changed) - melee_value(state, outlook, disk, now)
    )


def value_on(state: State, outlook: Outlook, use: Firing, chosen: Disk) -> float:
    """What it is worth to an ability's user to pick this disk."""
    power = use.power
    team = state.players[use.player].team
    total = 0.0
    for disk in with_spread(state, power.pick, [chosen]):
        value = 0.0
        empowers = False
        for op in power.ops:
            if op.do == "empower":
                empowers = not disk.empowered
            else:
                value += _op_value(state, outlook, use, op, disk)
        if empowers or power.mods:
            value += _lasting_value(state, outlook, power, disk, empowers)
        total += value if disk.team == team else -value
    return total


def power_value(state: State, outlook: Outlook, power: Power, user: Disk) -> float:
    """What a disk would gain by using a focus or battle ability as well as it can."""
    use = Firing(power, user.owner, user.id, NOBODY)
    values = [value_on(state, outlook, use, disk) for disk in selected(state, use, power.pick)]
    if power.pick.is_chosen and len(values) > 1:
        values.sort(reverse=True)
        values = [
            value
            for index, value in enumerate(values)
            if index == 0 or (index < power.pick.count and value > 0.0)
        ]
    total = 0.0
    for value in values:
        total += value
    if power.unstable:
        failure = state.rules.unstable_on / 6.0
        total -= failure * wound_value(outlook, user)
    return total
