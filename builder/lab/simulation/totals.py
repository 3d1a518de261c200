"""The sums over many games. They are whole numbers, so the order of adding them up cannot matter."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Literal, NamedTuple

from builder.lab.intervals import Rate

# The side of a square of the casualty map, in millimetres.
MAP_CELL = 30

# What a rate counts, of which seat, and the objective or card, if any. A seat of -1 is any seat.
RateKey = tuple[Literal["seat", "first", "scored", "holder", "deployment", "scenario"], int, str]


class GameFailure(NamedTuple):
    """A game that raised an error. `seating` names the armies by seat."""

    number: int
    seed: int
    seating: tuple[str, ...]
    error: str

    def __str__(self) -> str:
        return f"Game {self.seed}, seated {', '.join(self.seating)}: {self.error}"


@dataclass
class GameTotals:
    """The sums over a trial's games. Their size depends on the armies and the field, not on the games."""

    games: int = 0
    actions: int = 0
    failures: list[GameFailure] = field(default_factory=list)
    # By fixture; by fixture and seat.
    played: Counter[int] = field(default_factory=Counter)
    won: Counter[tuple[int, int]] = field(default_factory=Counter)
    # By whether the subject won and by its lead in points: how many games, and the first one's number.
    margins: Counter[tuple[bool, int]] = field(default_factory=Counter)
    examples: dict[tuple[bool, int], int] = field(default_factory=dict)
    # By another of the trials played together, and by opponent: the games won here and lost there.
    won_over: Counter[tuple[int, int]] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    # By what is counted, and by the wins and games of one line-up: how many line-ups went so.
    line_ups: Counter[tuple[RateKey, int, int]] = field(default_factory=Counter)
    _this_line_up: dict[RateKey, tuple[int, int]] = field(default_factory=dict)

    # The rest is kept only for games played in detail. A key of three ends with what is summed.
    # By entrant and disk id; by entrant and card name; by entrant and round.
    disks: Counter[tuple[int, str, str]] = field(default_factory=Counter)
    cards: Counter[tuple[int, str, str]] = field(default_factory=Counter)
    rounds: Counter[tuple[int, int, str]] = field(default_factory=Counter)
    # By seat and goal, with a seat of -1 for the objective of a scenario card: all that it scored.
    objectives: Counter[tuple[int, str]] = field(default_factory=Counter)
    # By column and row.
    casualties: Counter[tuple[int, int]] = field(default_factory=Counter)

    def add(self, later: "GameTotals") -> None:
        self.games += later.games
        self.actions += later.actions
        self.failures += later.failures
        self.examples = later.examples | self.examples
        for each in fields(self):
            if isinstance(sums := getattr(self, each.name), Counter):
                sums.update(getattr(later, each.name))

    def count(self, key: RateKey, is_win: bool) -> None:
        """Counts a game of the line-up that is playing towards a rate."""
        wins, games = self._this_line_up.get(key, (0, 0))
        self._this_line_up[key] = wins + is_win, games + 1

    def end_line_up(self) -> None:
        self.line_ups.update((key, *tally) for key, tally in self._this_line_up.items())
        self._this_line_up.clear()

    def rate(self, key: RateKey) -> Rate:
        """Its interval allows for the games of one line-up going alike."""
        return Rate.of_groups({each[1:]: times for each, times in self.line_ups.items() if each[0] == key})

    def score(self, entrants: Sequence[int], after_round: int) -> float | None:
        """The mean of these entrants' scores."""
        points, games = (
            sum(self.rounds[entrant, after_round, what] for entrant in entrants)
            for what in ("points", "games")
        )
        return points / games if games else None

    def typical(self, won: bool) -> int | None:
        """The number of a game that the subject won, or lost, by its median margin in such games."""
        margins = sorted((key, count) for key, count in self.margins.items() if key[0] == won)
        left = sum(count for _, count in margins) / 2
        for key, count in margins:
            left -= count
            if left <= 0:
                return self.examples[key]
        return None
