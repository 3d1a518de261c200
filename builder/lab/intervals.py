"""Win rates and their differences, with 95% intervals."""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = 1.959964


def _student_t(freedom: int) -> float:
    """Student's counterpart of `Z`, by the first terms of Fisher's expansion."""
    return Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)


def _z_among(count: int) -> float:
    """`Z` for the most extreme of so many figures, by Bonferroni's bound."""
    return Z if count == 1 else -NormalDist().inv_cdf(0.025 / count)


class Rate(NamedTuple):
    """A win rate: games won out of games played.

    `design_effect` is how many of these games say as much as one that is independent of all the others.
    A rate that was picked as the `best_of` several, or the `worst_of`, owes more to luck, so its interval
    reaches further back.
    """

    wins: int
    games: int
    design_effect: float = 1
    best_of: int = 1
    worst_of: int = 1

    @classmethod
    def of_groups(cls, groups: Mapping[tuple[int, int], int]) -> "Rate":
        """From groups of games that may go alike, such as those of one line-up, counted by (wins, games).

        The design effect is Korn and Graubard's: it comes from the spread between the groups, allows for
        there being few of them, and is never less than 1.
        """
        count = sum(groups.values())
        wins = sum(won * times for (won, _), times in groups.items())
        games = sum(played * times for (_, played), times in groups.items())
        if games == count:
            return cls(wins, games)
        all_alike = sum(played * played * times for (_, played), times in groups.items()) / games
        if count < 2 or wins in (0, games):
            return cls(wins, games, all_alike)
        spread = sum((won * games - wins * played) ** 2 * times for (won, played), times in groups.items())
        measured = spread * count / (count - 1) / (games * wins * (games - wins))
        return cls(wins, games, min(all_alike, max(1, measured) * (_student_t(count - 1) / Z) ** 2))

    @property
    def value(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's interval, which stays sound for few games and for rates near 0 or 1."""
        wins, games = self.wins / self.design_effect, self.games / self.design_effect

        def end(z: float) -> float:
            return (wins + z * z / 2 + z * sqrt(wins * (games - wins) / games + z * z / 4)) / (games + z * z)

        low = end(-_z_among(self.best_of)) if wins else 0.0
        return low, end(_z_among(self.worst_of)) if wins < games else 1.0

    def side_of(self, level: float) -> int:
        """1 if clearly above the level, -1 if clearly below, and 0 if within the noise of it."""
        low, high = self.interval
        return (low > level) - (high < level)


class Gain(NamedTuple):
    """One list over another in the same games: the games that only it won, and that only the other won."""

    gained: int
    lost: int
    games: int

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
