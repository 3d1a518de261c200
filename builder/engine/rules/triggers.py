"""Noting that abilities have been triggered. The game loop puts them on the stack, in the order noted."""

from builder.engine.core.pieces import FIELD, NOBODY, GameDisk
from builder.engine.progress import AbilityUse
from builder.engine.rules.stats import profile_of
from builder.engine.specs import disk_flags
from builder.engine.state import GameState
from builder.model.vocabulary.abilities import Trigger


def trigger(state: GameState, disk: GameDisk, when: Trigger, other_disk: int = NOBODY) -> None:
    for ability in disk.spec.triggered:
        if ability.when == when and not profile_of(state, disk).flags & disk_flags.BLANK:
            state.triggered.append(AbilityUse(ability, disk.owner, disk.id, other_disk))


def trigger_engagements(state: GameState, pins: list[tuple[GameDisk, GameDisk]]) -> None:
    """Triggers both disks of each new pin: the active player's first, and otherwise the upper disks."""
    pairs = pins + [(lower, upper) for upper, lower in pins]
    for active in (True, False):
        for disk, enemy in pairs:
            if (disk.owner == state.turn) == active and disk.place == FIELD:
                trigger(state, disk, "engages", enemy.id)
