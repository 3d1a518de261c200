"""What a review finds, as plain data."""

from typing import Any, NamedTuple

# An action as it is sent between processes.
ActionFields = tuple[Any, ...]
# Each seat's chance of winning. Teammates have the same.
Chances = tuple[float, ...]


class Unreviewable(ValueError):
    """Raised for a battle that has nothing to review. The message says why."""


class Mistake(NamedTuple):
    """A move that begins with `step`, and a better one for the table as it stood just before.

    The two chances are those of `player` after each, going by what that player could know.
    """

    step: int
    player: int
    round: int
    chance: float
    better_chance: float
    played: str
    better: str
    why: str
    played_actions: tuple[ActionFields, ...]
    better_actions: tuple[ActionFields, ...]

    @property
    def loss(self) -> float:
        return self.better_chance - self.chance

    @property
    def grade(self) -> str:
        return "Blunder" if self.loss >= 0.25 else "Mistake" if self.loss >= 0.12 else "Slip"


class TurningPoint(NamedTuple):
    """A swing towards `player`, which the table shows after `step`."""

    step: int
    player: int
    round: int
    before: float
    after: float
    what: str


class Roll(NamedTuple):
    """The dice of one step, and what they added to each seat's chance over average dice."""

    step: int
    round: int
    gains: tuple[float, ...]
    errors: tuple[float, ...]
    what: str = ""


class Luck(NamedTuple):
    """What all the dice added to each seat's chance, that in words, and the rolls that mattered most."""

    gains: tuple[float, ...]
    verdict: str
    rolls: tuple[Roll, ...]


class Review(NamedTuple):
    """`chances` has an entry for each step that was reviewed, and `notes` say what was left out.

    `teams` has the seats of each team, and `judged` those whose decisions were looked at. Until the review
    is complete, `luck` is None.
    """

    teams: tuple[tuple[int, ...], ...]
    chances: tuple[Chances, ...]
    judged: tuple[int, ...]
    notes: tuple[str, ...]
    turning_points: tuple[TurningPoint, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    luck: Luck | None = None

    def mistakes_of(self, seat: int) -> list[Mistake]:
        """The worst first."""
        return sorted((each for each in self.mistakes if each.player == seat), key=lambda each: -each.loss)
