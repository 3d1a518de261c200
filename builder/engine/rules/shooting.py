"""Ranged attacks and magic."""

from collections.abc import Hashable

from builder.engine.core.geometry import SLACK
from builder.engine.core.pieces import FIELD, GameDisk
from builder.engine.rules.damage import (
    add_attack_damage,
    change_token,
    deal_damage,
    has_wounding_damage,
    wound,
)
from builder.engine.rules.disk_choice import ChooseDisk, nearest_to
from builder.engine.rules.sight import targeting_refusal
from builder.engine.rules.stats import profile_of, roll_keyword
from builder.engine.rules.triggers import trigger
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.specs.profile import Weapon
from builder.engine.specs.ruleset import SIEGE
from builder.engine.state import GameState, Task


def weapon_reach(state: GameState, disk: GameDisk, weapon: Weapon) -> float:
    return state.rules.reach(weapon.band, profile_of(state, disk).flags & disk_flags.LONGER_SHOTS != 0)


def magic_reach(state: GameState, disk: GameDisk) -> float:
    return state.rules.reach(
        state.rules.magic_band, profile_of(state, disk).flags & disk_flags.LONGER_MAGIC != 0
    )


def _aim_refusal(disk: GameDisk, target: GameDisk, reach: float) -> str:
    if target.place != FIELD or target.team == disk.team:
        return "The target must be an enemy on the field."
    return "That disk is out of range." if disk.gap(target) > reach + SLACK else ""


def shot_refusal(state: GameState, disk: GameDisk, weapon: Weapon, target: GameDisk) -> str:
    refusal = _aim_refusal(disk, target, weapon_reach(state, disk, weapon))
    if refusal:
        return refusal
    if weapon.band == SIEGE and disk.gap(target) < state.rules.siege_minimum:
        return "That disk is too near for a siege shot."
    flags = profile_of(state, target).flags
    if flags & disk_flags.IMMUNE_RANGED:
        return "That disk is immune to ranged attacks."
    if flags & disk_flags.STEALTH and disk.gap(target) > state.rules.stealth_range + SLACK:
        return "That disk has stealth, so it can be shot only from close by."
    return targeting_refusal(state, disk, target)


def magic_refusal(state: GameState, disk: GameDisk, target: GameDisk) -> str:
    return _aim_refusal(disk, target, magic_reach(state, disk)) or targeting_refusal(state, disk, target)


def use_magic(state: GameState, disk: GameDisk, target: GameDisk) -> None:
    state.record_disk_event("magic", disk, target.id)
    deal_damage(
        state,
        target,
        roll_keyword(state, profile_of(state, disk), disk_flags.MAGIC, "magic"),
        "magic",
        disk.id,
        "magic",
    )
    trigger(state, disk, "uses-magic", target.id)


def shoot(state: GameState, disk: GameDisk, weapon: Weapon, target: GameDisk) -> None:
    dice = weapon.dice
    if target.ground & terrain_flags.COVER:
        dice = max(1, dice - state.rules.cover_dice)
    state.record_disk_event("shoot", disk, target.id, dice)
    state.volley = ()
    state.covered = ()
    if disk.spec.triggered:
        state.stack.append(AfterVolley(disk.id, target.id))
    for _ in range(dice):
        state.stack.append(RollBattleDie(disk.id, weapon, target.id, False))


def _strike(state: GameState, disk: GameDisk, weapon: Weapon, target: GameDisk, less: int) -> None:
    amount = state.roll(weapon.damage, "damage") + profile_of(state, disk).ranged_damage - less
    if add_attack_damage(state, target, amount, weapon.damage_type, disk, "shot") and has_wounding_damage(
        state, target
    ):
        wound(state, target, disk.id)


def _can_be_hit(state: GameState, target: GameDisk) -> bool:
    return target.place == FIELD and not profile_of(state, target).flags & disk_flags.IMMUNE_RANGED


class RollBattleDie(Task):
    """Rolls and applies one battle die, which is a `reroll` if it has scattered."""

    def __init__(self, disk: int, weapon: Weapon, target: int, reroll: bool) -> None:
        self.disk = disk
        self.weapon = weapon
        self.target = target
        self.reroll = reroll

    def key(self) -> Hashable:
        return self.disk, self.weapon, self.target, self.reroll

    def run(self, state: GameState) -> None:
        disk = state.disks[self.disk]
        target = state.disks[self.target]
        weapon = self.weapon
        face = state.battle_die()
        state.volley = (*state.volley, face)
        state.record_disk_event("die", disk, target.id, 0, face)
        if face == "chaos" and weapon.chaos_hits:
            face = "hit"
        hits = face == "hit" or face == "critical"
        scatters = weapon.hits_scatter if hits else face == "scatter" and weapon.scatter != "misses"
        if scatters and not self.reroll:
            state.stack.append(Scatter(self.disk, weapon, self.target))
        if not hits or not _can_be_hit(state, target):
            return
        in_cover = target.ground & terrain_flags.COVER != 0
        if face == "hit" and in_cover and state.covered.count(target.id) < state.rules.cover_hits:
            state.covered = (*state.covered, target.id)
            state.record_disk_event("cover", disk, target.id)
            return
        # The token comes first, so that a disk which sheds it when wounded does so.
        if face == "critical":
            change_token(state, target, "activate", disk.id)
        _strike(state, disk, weapon, target, state.rules.cover_damage if in_cover else 0)


class Scatter(ChooseDisk):
    """Moves a die on to the disk nearest its target. The shooter's owner breaks ties."""

    def __init__(self, disk: int, weapon: Weapon, target: int) -> None:
        self.disk = disk
        self.weapon = weapon
        self.target = target

    def run(self, state: GameState) -> None:
        self.ask_if_open(state, state.disks[self.disk].owner, self.disk, "scatter")

    def candidates(self, state: GameState) -> list[GameDisk]:
        others = [other for other in state.field if other.id != self.disk and other.id != self.target]
        return nearest_to(state.disks[self.target], others, state.rules.scatter_range)

    def why_not(self, state: GameState, disk: GameDisk) -> str:
        return "A die scatters onto one of the disks nearest to its target."

    def picked(self, state: GameState, disk: GameDisk) -> None:
        shooter = state.disks[self.disk]
        state.record_disk_event("scatter", shooter, disk.id)
        if self.weapon.scatter != "hits":
            state.stack.append(RollBattleDie(self.disk, self.weapon, disk.id, True))
        elif _can_be_hit(state, disk):
            _strike(state, shooter, self.weapon, disk, 0)


class AfterVolley(Task):
    """Triggers the shooter's abilities once all its dice are applied."""

    def __init__(self, disk: int, target: int) -> None:
        self.disk = disk
        self.target = target

    def run(self, state: GameState) -> None:
        trigger(state, state.disks[self.disk], "shoots", self.target)
