"""What one enemy means to a disk that is choosing where to stand."""

from typing import final


@final
class EnemyThreat:
    """What its charge would cost `now` or `later`, what its `fire` would, and the `prize` for charging it.

    Each disk's outlook has one, which the latest `PositionScorer` fills in: making them anew is slow.
    """

    def __init__(self) -> None:
        self.x = 0.0
        self.y = 0.0
        self.apart = 0.0
        self.reach = 0.0
        self.range = 0.0
        self.now = 0.0
        self.later = 0.0
        self.fire = 0.0
        self.prize = 0.0
        self.is_ready = False
        self.lives = False
