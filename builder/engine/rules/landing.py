"""A flip and what its landing brings about: terrain, then impact and guard, then engagement."""

from builder.engine.core.geometry import SLACK, distance
from builder.engine.core.pieces import FIELD, NOBODY, Disk
from builder.engine.rules.damage import add_damage, deal, wound_together
from builder.engine.rules.pinning import ground_at, put, would_pin
from builder.engine.rules.selection import matches
from builder.engine.rules.stats import profile, roll_keyword
from builder.engine.rules.triggers import fire, fire_engagements
from builder.engine.specs import flags
from builder.engine.state import State, Task


def footing_refusal(state: State, disk: Disk, x: float, y: float) -> str:
    """What forbids any disk to land or be placed at a point."""
    if not state.table.holds_circle(x, y, disk.radius):
        return "The whole disk must be on the field."
    return "That terrain is impassable." if ground_at(state, x, y, disk.radius, flags.IMPASSABLE) else ""


def landing_refusal(state: State, disk: Disk, x: float, y: float, peaceful: bool = False) -> str:
    """What forbids a flip, from anywhere, to end at a point. A `peaceful` one may not pin an enemy."""
    refusal = footing_refusal(state, disk, x, y)
    if refusal:
        return refusal
    for lower in would_pin(state, disk, x, y):
        if lower.team != disk.team:
            if peaceful:
                return "A scout cannot flip onto an enemy."
            if repels(state, lower, disk):
                return f"{disk.spec.name} cannot flip onto {lower.spec.name}."
    return ""


def repels(state: State, disk: Disk, enemy: Disk) -> bool:
    for mod in profile(state, disk).details:
        if mod.match is not None and matches(
            state, mod.match, enemy, disk.team, profile(state, enemy).traits
        ):
            return True
    return False


def length_refusal(disk: Disk, x: float, y: float) -> str:
    if abs(distance(disk.x, disk.y, x, y) - 2.0 * disk.radius) > SLACK:
        return "A flip moves a disk exactly its own width."
    return ""


def land(state: State, disk: Disk, x: float, y: float, flips: int, met_danger: bool) -> bool:
    """Ends one or, in flight, several flips at a point, and says whether the disk landed on an enemy."""
    put(state, disk, x, y)
    state.show("flip", disk, NOBODY, flips)
    on_enemy = False
    if disk.pins:
        enemies = tuple([lower for lower in disk.pins if state.disks[lower].team != disk.team])
        for lower in enemies:
            state.show("engage", disk, lower)
            on_enemy = True
        if on_enemy:
            state.stack.append(Collision(disk.id, enemies))
    now = profile(state, disk)
    if now.flags & flags.SNARE:
        for _ in range(flips):
            for mod in now.details:
                if mod.flag == flags.SNARE and disk.place == FIELD:
                    deal(state, disk, state.roll(mod.amount, mod.source), mod.damage_type, NOBODY, mod.source)
    if disk.ground & flags.DANGEROUS and not met_danger and not now.flags & flags.STRIDER:
        deal(state, disk, state.rules.dangerous_damage, "physical", NOBODY, "terrain")
    if disk.spec.triggered and disk.place == FIELD:
        fire(state, disk, "lands")
    return on_enemy


class Collision(Task):
    """Impact and guard at the same time, and then the survivors' abilities."""

    def __init__(self, disk: int, enemies: tuple[int, ...]) -> None:
        self.disk = disk
        self.enemies = enemies

    def run(self, state: State) -> None:
        disk = state.disks[self.disk]
        enemies = [state.disks[enemy] for enemy in self.enemies]
        hits: list[tuple[Disk, int]] = []
        struck = NOBODY
        if disk.place == FIELD:
            impact = roll_keyword(state, profile(state, disk), flags.IMPACT, "impact")
            for enemy in enemies:
                if enemy.place != FIELD:
                    continue
                if not enemy.ground & flags.FORTIFIED and add_damage(
                    state, enemy, impact, "physical", disk.id, "impact"
                ):
                    hits.append((enemy, disk.id))
                    struck = enemy.id
                guard = roll_keyword(state, profile(state, enemy), flags.GUARD, "guard")
                if add_damage(state, disk, guard, "physical", enemy.id, "guard"):
                    hits.append((disk, enemy.id))
        wound_together(state, hits)
        if struck != NOBODY and disk.place == FIELD:
            fire(state, disk, "deals-impact", struck)
        fire_engagements(state, [(disk, enemy) for enemy in enemies])
