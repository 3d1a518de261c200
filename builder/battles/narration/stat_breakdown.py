"""A disk's stats as they are now, and why."""

from typing import NamedTuple

from builder.engine.core.pieces import NOBODY, Disk
from builder.engine.rules.stats import is_afraid, powers_on, profile, strength
from builder.engine.specs import flags
from builder.engine.specs.abilities import Power
from builder.engine.specs.profile import DASH
from builder.engine.state import State
from builder.english.abilities import Holder, describe
from builder.english.words import signed


class Stat(NamedTuple):
    """None is a dash. `now` is what attack or counter would strike with where the disk lies."""

    name: str
    printed: int | None
    now: int | None
    causes: tuple[str, ...] = ()

    def __str__(self) -> str:
        printed, now = ("–" if value is None else value for value in (self.printed, self.now))
        why = f" (printed {printed}, {', '.join(self.causes)})" if self.causes else ""
        return f"{self.name.capitalize()} {now}{why}"


class Influence(NamedTuple):
    """A lasting effect on a disk: the disk, card or terrain that it comes from, and its text."""

    source: str
    text: str


def current_stats(state: State, number: int) -> list[Stat]:
    """Movement, attack, counter and toughness."""
    disk = state.disks[number]
    now = profile(state, disk)
    values = {
        "movement": now.movement,
        "attack": strength(state, disk, True),
        "counter": strength(state, disk, False),
        "toughness": now.toughness,
    }
    stats = []
    for name, value in values.items():
        printed = getattr(disk.spec.model, name)
        causes = () if printed is None else tuple(_causes(state, disk, name))
        stats.append(Stat(name, printed, None if value == DASH else value, causes))
    return stats


def _causes(state: State, disk: Disk, stat: str) -> list[str]:
    rules, powers = state.rules, powers_on(state, disk)
    mods = [mod for power in powers for mod in power.mods]
    harmless = [mod.source for mod in mods if mod.flag == flags.HARMLESS_DEFENDER]
    if stat == "counter" and harmless:
        return [f"none when defending, from {harmless[0]}"]
    causes = []
    if disk.empowered and stat != "movement":
        causes.append(f"{signed(rules.empower_bonus)} empowered")
    for mod in mods:
        if mod.stat == stat:
            floor = f", to no less than {mod.minimum}" if mod.minimum else ""
            source = "its own ability" if mod.source == disk.spec.name else mod.source
            causes.append(f"{signed(mod.amount.plus)} from {source}{floor}")
    if stat == "counter" and disk.ground & flags.DEFENSIVE:
        causes.append(f"{signed(rules.defensive_bonus)} from defensive terrain")
    if stat in ("attack", "counter") and is_afraid(state, disk):
        causes.append(f"{signed(-rules.fear_penalty)} from fear")
    return causes


def influences(state: State, number: int) -> list[Influence]:
    """Every lasting effect on a disk now, which covers the keywords that it has gained or lost."""
    return [
        Influence(power.name, power_text(state, power)) for power in powers_on(state, state.disks[number])
    ]


def power_text(state: State, power: Power) -> str:
    return describe(power.model, state.matchup.components.catalogue, _holder(state, power))


def _holder(state: State, power: Power) -> Holder:
    if any(power in zone.spec.powers for zone in state.zones):
        return "deployment"
    if any(power in card.powers for player in state.players for card in player.cards):
        return "command"
    for aura in state.auras:
        if aura.power is power and aura.disk == NOBODY:
            return "scenario" if aura.piece == NOBODY else "terrain"
    return "disk"
