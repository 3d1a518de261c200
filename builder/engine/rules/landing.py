"""A flip and what its landing brings about: terrain, then impact and guard, then engagement."""

from builder.engine.core.geometry import SLACK, distance
from builder.engine.core.pieces import FIELD, NOBODY, GameDisk
from builder.engine.rules.damage import add_damage, deal_damage, wound_together
from builder.engine.rules.pinning import put_on_field, would_cover_enemy, would_pin
from builder.engine.rules.selection import matches
from builder.engine.rules.stats import profile_of, roll_keyword
from builder.engine.rules.terrain import ground_at, hindrances_for
from builder.engine.rules.triggers import trigger, trigger_engagements
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.specs.flag_types import TerrainFlags
from builder.engine.state import GameState, Task


def footing_refusal(state: GameState, disk: GameDisk, x: float, y: float) -> str:
    """What forbids any disk to land or be placed at a point."""
    if not state.table.holds_circle(x, y, disk.radius):
        return "The whole disk must be on the field."
    return (
        "That terrain is impassable." if ground_at(state, x, y, disk.radius, terrain_flags.IMPASSABLE) else ""
    )


def landing_refusal(state: GameState, disk: GameDisk, x: float, y: float, peaceful: bool = False) -> str:
    """What forbids a flip, from anywhere, to end at a point. A `peaceful` one may not pin an enemy."""
    refusal = footing_refusal(state, disk, x, y)
    if refusal or not would_cover_enemy(state, disk, x, y):
        return refusal
    for lower in would_pin(state, disk, x, y):
        if lower.team != disk.team:
            if peaceful:
                return "A scout cannot flip onto an enemy."
            if repels(state, lower, disk):
                return f"{disk.spec.name} cannot flip onto {lower.spec.name}."
    return ""


def repels(state: GameState, disk: GameDisk, enemy: GameDisk) -> bool:
    for modifier in profile_of(state, disk).details:
        if modifier.where is not None and matches(
            state, modifier.where, enemy, disk.team, profile_of(state, enemy).traits
        ):
            return True
    return False


def length_refusal(disk: GameDisk, x: float, y: float) -> str:
    if abs(distance(disk.x, disk.y, x, y) - 2.0 * disk.radius) > SLACK:
        return "A flip moves a disk exactly its own width."
    return ""


def land(state: GameState, disk: GameDisk, x: float, y: float, flips: int, met: TerrainFlags) -> bool:
    """Ends one or, in flight, several flips at a point, and says whether the disk landed on an enemy.

    `met` is the ground that the move has already met, which does not hurt again.
    """
    put_on_field(state, disk, x, y)
    state.record_disk_event("flip", disk, NOBODY, flips)
    on_enemy = False
    if disk.pins:
        enemies = tuple([lower for lower in disk.pins if state.disks[lower].team != disk.team])
        for lower in enemies:
            state.record_disk_event("engage", disk, lower)
            on_enemy = True
        if on_enemy:
            state.stack.append(ImpactAndGuard(disk.id, enemies))
    profile = profile_of(state, disk)
    if profile.flags & disk_flags.SNARE:
        for _ in range(flips):
            for modifier in profile.details:
                if modifier.flag == disk_flags.SNARE and disk.place == FIELD:
                    deal_damage(
                        state,
                        disk,
                        state.roll(modifier.amount, modifier.source),
                        modifier.damage_type,
                        NOBODY,
                        modifier.source,
                    )
    if disk.ground & terrain_flags.DANGEROUS & hindrances_for(profile.flags) & ~met:
        deal_damage(state, disk, state.rules.dangerous_damage, "physical", NOBODY, "terrain")
    if disk.spec.triggered and disk.place == FIELD:
        trigger(state, disk, "lands")
    return on_enemy


class ImpactAndGuard(Task):
    """Deals impact and guard damage at the same time, and then triggers the survivors' abilities."""

    def __init__(self, disk: int, enemies: tuple[int, ...]) -> None:
        self.disk = disk
        self.enemies = enemies

    def run(self, state: GameState) -> None:
        disk = state.disks[self.disk]
        enemies = [state.disks[enemy] for enemy in self.enemies]
        hits: list[tuple[GameDisk, int]] = []
        struck = NOBODY
        if disk.place == FIELD:
            impact = roll_keyword(state, profile_of(state, disk), disk_flags.IMPACT, "impact")
            for enemy in enemies:
                if enemy.place != FIELD:
                    continue
                if not enemy.ground & terrain_flags.FORTIFIED and add_damage(
                    state, enemy, impact, "physical", disk.id, "impact"
                ):
                    hits.append((enemy, disk.id))
                    struck = enemy.id
                guard = roll_keyword(state, profile_of(state, enemy), disk_flags.GUARD, "guard")
                if add_damage(state, disk, guard, "physical", enemy.id, "guard"):
                    hits.append((disk, enemy.id))
        wound_together(state, hits)
        if struck != NOBODY and disk.place == FIELD:
            trigger(state, disk, "deals-impact", struck)
        trigger_engagements(state, [(disk, enemy) for enemy in enemies])
