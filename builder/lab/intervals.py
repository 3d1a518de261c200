"""Win rates and their differences, with 95% intervals."""

from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple

Z = 1.959964


class Rate(NamedTuple):
    """A win rate: games won out of games played."""

    wins: int
    games: int

    @property
    def value(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's interval, which stays sound for few games and for rates near 0 or 1."""
        wins, games = self
        if not games:
            return 0.0, 1.0
        centre = (wins + Z * Z / 2) / (games + Z * Z)
        half = Z * sqrt(wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z)
        return centre - half if wins else 0.0, centre + half if wins < games else 1.0

    def side_of(self, level: float) -> int:
        """1 if clearly above the level, -1 if clearly below, and 0 if within the noise of it."""
        low, high = self.interval
        return (low > level) - (high < level)


class Gain(NamedTuple):
    """A second list against a first on the same seeds: the games that only it won, and only the first won."""

    gained: int
    lost: int
    games: int

    @classmethod
    def of(cls, pairs: Mapping[tuple[bool, bool], int]) -> "Gain":
        return cls(pairs.get((False, True), 0), pairs.get((True, False), 0), sum(pairs.values()))

    @property
    def value(self) -> float:
        return (self.gained - self.lost) / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Bonett and Price's interval for pairs, which adds one game to each kind of disagreement."""
        games = self.games + 2
        gained, lost = (self.gained + 1) / games, (self.lost + 1) / games
        half = Z * sqrt((gained + lost - (gained - lost) ** 2) / games)
        return max(-1.0, gained - lost - half), min(1.0, gained - lost + half)

    @property
    def side(self) -> int:
        low, high = self.interval
        return (low > 0) - (high < 0)
