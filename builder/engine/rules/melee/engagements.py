"""Finding the engagements on the field, and the order in which they are fought."""

from typing import final

from builder.engine.core.pieces import GameDisk
from builder.engine.state import GameState


@final
class Engagement:
    """Pins between enemies, upper disk first, that are joined by a shared attacker or defender."""

    def __init__(self) -> None:
        self.pins: list[tuple[int, int]] = []
        self.attackers: list[int] = []
        self.defenders: list[int] = []
        self.height = 0

    def waits_for(self, other: "Engagement") -> bool:
        return other is not self and any(disk in other.defenders for disk in self.attackers)


def engagements(state: GameState) -> list[Engagement]:
    """Every engagement on the field, in the order in which they are fought."""
    found: list[Engagement] = []
    for disk in state.field:
        if disk.pins and not any(disk.id in engagement.attackers for engagement in found):
            engagement = _grown_from(state, disk)
            if engagement.pins:
                found.append(engagement)
    ordered: list[Engagement] = []
    while found:
        free = [each for each in found if not any(each.waits_for(other) for other in found)] or found
        first = free[0]
        for each in free:
            if each.height > first.height:
                first = each
        ordered.append(first)
        found.remove(first)
    return ordered


def _grown_from(state: GameState, first: GameDisk) -> Engagement:
    engagement = Engagement()
    engagement.attackers.append(first.id)
    done = 0
    while done < len(engagement.attackers):
        attacker = state.disks[engagement.attackers[done]]
        done += 1
        engagement.height = max(engagement.height, attacker.height)
        for lower in attacker.pins:
            defender = state.disks[lower]
            if defender.team == attacker.team:
                continue
            engagement.pins.append((attacker.id, lower))
            if lower not in engagement.defenders:
                engagement.defenders.append(lower)
            for upper in defender.pinned_by:
                if state.disks[upper].team != defender.team and upper not in engagement.attackers:
                    engagement.attackers.append(upper)
    return engagement
