"""Who could charge a disk at a point, and whom it could charge from there."""

from typing import final

from mypy_extensions import mypyc_attr

from builder.bots.values.disk_outlook import DiskOutlook, charge_profit
from builder.bots.values.melee_forecast import falls
from builder.bots.values.outlook import Outlook
from builder.engine.core.geometry import distance


def danger_at(outlook: Outlook, disk: DiskOutlook, x: float, y: float) -> float:
    """The most that an enemy could gain in this round by charging a disk there. One under it cannot."""
    most = 0.0
    for enemy in outlook.enemies:
        if enemy.ready and 0.0 < distance(x, y, enemy.x, enemy.y) - disk.radius - enemy.radius < enemy.stride:
            most = max(most, charge_profit(outlook.weights, enemy, disk))
    return most


@final
@mypyc_attr(free_list_len=1)
class Exposure:
    """How a disk would stand at a point.

    In this round, `chargers` enemies could charge it, for a gain of `danger` at most, and `backers` allies
    could then charge them. In the next, it risks `later_danger`, and could itself gain `prize`.
    """

    def __init__(self, outlook: Outlook, disk: DiskOutlook, x: float, y: float) -> None:
        self.chargers = 0
        self.backers = 0
        self.danger = 0.0
        self.later_danger = 0.0
        self.prize = 0.0
        for enemy in outlook.enemies:
            gap = distance(x, y, enemy.x, enemy.y) - disk.radius - enemy.radius
            lives = not (outlook.is_last_round or falls(enemy))
            if 0.0 < gap < enemy.stride:
                profit = charge_profit(outlook.weights, enemy, disk)
                if enemy.ready:
                    self.chargers += 1
                    self.danger = max(self.danger, profit)
                if lives:
                    self.later_danger = max(self.later_danger, profit)
            if lives and 0.0 < gap < disk.stride:
                self.prize = max(self.prize, charge_profit(outlook.weights, disk, enemy))
        if self.chargers:
            for ally in outlook.allies:
                if ally.ready and ally is not disk and ally.reaches(x, y, disk.radius):
                    self.backers += 1
