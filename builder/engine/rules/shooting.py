"""Ranged attacks and magic."""

from builder.engine.core.geometry import SLACK
from builder.engine.core.pieces import FIELD, Disk
from builder.engine.rules.damage import add_blow, change_token, deal, is_overwhelmed, wound
from builder.engine.rules.disk_choice import Picking, nearest_to
from builder.engine.rules.sight import targeting_refusal
from builder.engine.rules.stats import profile, roll_keyword
from builder.engine.rules.triggers import fire
from builder.engine.specs import flags
from builder.engine.specs.profile import Weapon
from builder.engine.specs.ruleset import SIEGE
from builder.engine.state import State, Task


def weapon_reach(state: State, disk: Disk, weapon: Weapon) -> float:
    return state.rules.reach(weapon.band, profile(state, disk).flags & flags.LONGER_SHOTS != 0)


def magic_reach(state: State, disk: Disk) -> float:
    return state.rules.reach(state.rules.magic_band, profile(state, disk).flags & flags.LONGER_MAGIC != 0)


def _aim_refusal(disk: Disk, target: Disk, reach: float) -> str:
    if target.place != FIELD or target.team == disk.team:
        return "The target must be an enemy on the field."
    return "That disk is out of range." if disk.gap(target) > reach + SLACK else ""


def shot_refusal(state: State, disk: Disk, weapon: Weapon, target: Disk) -> str:
    refusal = _aim_refusal(disk, target, weapon_reach(state, disk, weapon))
    if refusal:
        return refusal
    if weapon.band == SIEGE and disk.gap(target) < state.rules.siege_minimum:
        return "That disk is too near for a siege shot."
    has = profile(state, target).flags
    if has & flags.IMMUNE_RANGED:
        return "That disk is immune to ranged attacks."
    if has & flags.STEALTH and disk.gap(target) > state.rules.stealth_range + SLACK:
        return "That disk has stealth, so it can be shot only from close by."
    return targeting_refusal(state, disk, target)


def magic_refusal(state: State, disk: Disk, target: Disk) -> str:
    return _aim_refusal(disk, target, magic_reach(state, disk)) or targeting_refusal(state, disk, target)


def use_magic(state: State, disk: Disk, target: Disk) -> None:
    state.show("magic", disk, target.id)
    deal(
        state,
        target,
        roll_keyword(state, profile(state, disk), flags.MAGIC, "magic"),
        "magic",
        disk.id,
        "magic",
    )
    fire(state, disk, "uses-magic", target.id)


def shoot(state: State, disk: Disk, weapon: Weapon, target: Disk) -> None:
    state.show("shoot", disk, target.id, weapon.dice)
    state.volley = ()
    state.covered = ()
    if disk.spec.triggered:
        state.stack.append(AfterVolley(disk.id, target.id))
    for _ in range(weapon.dice):
        state.stack.append(Die(disk.id, weapon, target.id, False))


def _strike(state: State, disk: Disk, weapon: Weapon, target: Disk) -> None:
    amount = state.roll(weapon.damage, "damage") + profile(state, disk).ranged_damage
    if add_blow(state, target, amount, weapon.damage_type, disk, "shot") and is_overwhelmed(state, target):
        wound(state, target, disk.id)


def _can_be_hit(state: State, target: Disk) -> bool:
    return target.place == FIELD and not profile(state, target).flags & flags.IMMUNE_RANGED


class Die(Task):
    """Rolls and applies one battle die, which is a `reroll` if it has scattered."""

    def __init__(self, disk: int, weapon: Weapon, target: int, reroll: bool) -> None:
        self.disk = disk
        self.weapon = weapon
        self.target = target
        self.reroll = reroll

    def run(self, state: State) -> None:
        disk = state.disks[self.disk]
        target = state.disks[self.target]
        weapon = self.weapon
        face = state.battle_die()
        state.volley = (*state.volley, face)
        state.show("die", disk, target.id, 0, face)
        if face == "chaos" and weapon.chaos_hits:
            face = "hit"
        hits = face == "hit" or face == "critical"
        scatters = weapon.hits_scatter if hits else face == "scatter" and weapon.scatter != "misses"
        if scatters and not self.reroll:
            state.stack.append(Scatter(self.disk, weapon, self.target))
        if not hits or not _can_be_hit(state, target):
            return
        if (
            face == "hit"
            and target.ground & flags.COVER
            and state.covered.count(target.id) < state.rules.cover_hits
        ):
            state.covered = (*state.covered, target.id)
            state.show("cover", disk, target.id)
            return
        # The token comes first, so that a disk which sheds it when wounded does so.
        if face == "critical":
            change_token(state, target, "activate", disk.id)
        _strike(state, disk, weapon, target)


class Scatter(Picking):
    def __init__(self, disk: int, weapon: Weapon, target: int) -> None:
        self.disk = disk
        self.weapon = weapon
        self.target = target

    def run(self, state: State) -> None:
        self.ask_if_open(state, state.disks[self.disk].owner, self.disk, "scatter")

    def candidates(self, state: State) -> list[Disk]:
        others = [other for other in state.field if other.id != self.disk and other.id != self.target]
        return nearest_to(state.disks[self.target], others, state.rules.scatter_range)

    def why_not(self, state: State, disk: Disk) -> str:
        return "A die scatters onto one of the disks nearest to its target."

    def picked(self, state: State, disk: Disk) -> None:
        shooter = state.disks[self.disk]
        state.show("scatter", shooter, disk.id)
        if self.weapon.scatter != "hits":
            state.stack.append(Die(self.disk, self.weapon, disk.id, True))
        elif _can_be_hit(state, disk):
            _strike(state, shooter, self.weapon, disk)


class AfterVolley(Task):
    def __init__(self, disk: int, target: int) -> None:
        self.disk = disk
        self.target = target

    def run(self, state: State) -> None:
        fire(state, state.disks[self.disk], "shoots", self.target)
