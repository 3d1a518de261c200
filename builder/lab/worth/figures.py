"""A disk's measured worth, and what it says of the disk's cost."""

from typing import Literal

from builder.model.base import Frozen
from builder.model.components import Disk

Verdict = Literal["bargain", "fair", "dear"]
# A cost is called fair if it is within this many points of the interval.
TOLERANCE = 1.0
AS_BOTS_PLAY = "Worth is measured in games between our quick bots. A good player may get more out of a disk."


class FairPoints(Frozen):
    """The points at which a disk is an even choice, and the `margin` of their 95% interval.

    For a unit they are a cost. For a hero they are recruitment points, so a better hero has fewer.
    """

    points: float
    margin: float
    games: int


class Worth:
    """A disk's fair points beside its printed ones.

    `value` is what it is worth in points. A hero's is that of a whole regiment under it, and `usual` is what
    the average published hero recruits. `bargain` is how many points better it is than an even choice.
    """

    def __init__(self, disk: Disk, fair: FairPoints, usual: float) -> None:
        self.disk, self.fair, self.margin, self.games = disk, fair.points, fair.margin, fair.games
        self.bargain = disk.points - fair.points if disk.is_hero else fair.points - disk.points
        self.value = usual + self.bargain if disk.is_hero else fair.points

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of `value`."""
        return self.value - self.margin, self.value + self.margin

    @property
    def fair_interval(self) -> tuple[float, float]:
        return self.fair - self.margin, self.fair + self.margin

    @property
    def verdict(self) -> Verdict:
        if abs(self.bargain) <= self.margin + TOLERANCE:
            return "fair"
        return "bargain" if self.bargain > 0 else "dear"

    @property
    def arrow(self) -> str:
        """What follows a figure to mark a clear bargain, or a disk that is clearly dear."""
        return {"bargain": " ▲", "fair": "", "dear": " ▼"}[self.verdict]

    @property
    def label(self) -> str:
        """For a tile or a row: "worth 7.4 ▲"."""
        return f"worth {points_text(self.value)}{self.arrow}"

    @property
    def sentence(self) -> str:
        low, high = map(points_text, self.interval)
        figure = f"worth {points_text(self.value)} points (likely {low} to {high})"
        if self.disk.is_hero:
            rank = {"bargain": "stronger than", "fair": "about as strong as", "dear": "weaker than"}
            return f"A regiment under this hero is {figure}, which is {rank[self.verdict]} the average one."
        rank = {"bargain": "a bargain", "fair": "fairly priced", "dear": "dear"}
        if self.verdict == "fair" and abs(self.bargain) > self.margin:
            side = "cheap" if self.bargain > 0 else "dear"
            return f"It is {figure}, so at {self.disk.points} it is a little {side}, but near enough."
        return f"It is {figure}, so at {self.disk.points} it is {rank[self.verdict]}."


def points_text(points: float, *, signed: bool = False) -> str:
    """To one decimal, with a true minus sign and no "−0.0"."""
    return f"{points:{'+' if signed else ''}z.1f}".replace("-", "−")
