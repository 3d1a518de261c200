"""Noting that abilities have been triggered. The game loop puts them on the stack, in the order noted."""

from builder.engine.core.pieces import FIELD, NOBODY, Disk
from builder.engine.rules.stats import profile
from builder.engine.specs import flags
from builder.engine.state import Firing, State


def fire(state: State, disk: Disk, when: str, it: int = NOBODY) -> None:
    for power in disk.spec.triggered:
        if power.when == when and not profile(state, disk).flags & flags.BLANK:
            state.fired.append(Firing(power, disk.owner, disk.id, it))


def fire_engagements(state: State, pins: list[tuple[Disk, Disk]]) -> None:
    """Both disks of each new pin engage: the active player's first, and otherwise the upper disks."""
    pairs = pins + [(lower, upper) for upper, lower in pins]
    for active in (True, False):
        for disk, enemy in pairs:
            if (disk.owner == state.turn) == active and disk.place == FIELD:
                fire(state, disk, "engages", enemy.id)
