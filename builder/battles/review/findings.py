"""What a review finds, as plain data."""

from typing import Any, NamedTuple

from builder.battles.narration.display_names import DisplayNames
from builder.battles.review.consequences import Fact
from builder.english.words import in_sentence

# An action as it is sent between processes.
ActionFields = tuple[Any, ...]
# Each seat's chance of winning. Teammates have the same.
Chances = tuple[float, ...]

NO_MISTAKES = "No clear mistake was found."
NO_TURNING_POINTS = "No single moment swung this battle."
METHOD = (
    "All figures come from imagined games, with the quick bot playing every side. The graph is a rough "
    "estimate, from games that stop after the next round. A decision is tested more closely, in games that "
    "are played to the end, going only by what its player could know."
)


def in_percent(chance: float) -> str:
    return f"{round(100 * chance)}%"


class Unreviewable(ValueError):
    """Raised for a battle that has nothing to review. The message says why."""


class Mistake(NamedTuple):
    """A move that begins with `step`, and a better one for the table as it stood just before.

    The two chances are those of `player` after each, going by what that player could know. `why` tells
    of `fact`, if there is one. `line` is the move that was played, with the follow-up that it was judged by.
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
    line: tuple[ActionFields, ...]
    fact: Fact | None

    @property
    def loss(self) -> float:
        return self.better_chance - self.chance

    @property
    def grade(self) -> str:
        return "Blunder" if self.loss >= 0.25 else "Mistake" if self.loss >= 0.12 else "Slip"

    @property
    def sign(self) -> str:
        """As chess players mark it."""
        return {"Blunder": "??", "Mistake": "?", "Slip": "?!"}[self.grade]

    @property
    def cost(self) -> str:
        """In other words than the graph's, since it is another measure."""
        own, better = round(100 * self.chance), round(100 * self.better_chance)
        return f"In imagined games it won {own} in 100, and a better choice won {better}"


class TurningPoint(NamedTuple):
    """A swing towards `player`, which the table shows after `step`."""

    step: int
    player: int
    round: int
    before: float
    after: float
    what: str

    def effect(self, names: DisplayNames) -> str:
        who = in_sentence(names.player(self.player).name)
        return f"The chance for {who} to win rose from {in_percent(self.before)} to {in_percent(self.after)}"


class Roll(NamedTuple):
    """The dice of one step, and what they added to each seat's chance over average dice."""

    step: int
    round: int
    gains: tuple[float, ...]
    errors: tuple[float, ...]
    what: str = ""

    @property
    def player(self) -> int:
        """The seat that it favoured most."""
        return self.gains.index(max(self.gains))

    def effect(self, names: DisplayNames) -> str:
        return (
            f"{names.player(self.player)}: {in_percent(max(self.gains))} more to win than with average dice"
        )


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

    def level(self, step: int, team: int) -> float:
        """The top of a team's band in a stacked graph, whose first team lies at the bottom."""
        return sum(self.chances[step][seats[0]] for seats in self.teams[: team + 1])

    def level_near(self, step: int, seat: int) -> float:
        """An edge of a seat's band that is not the graph's own."""
        team = next(number for number, seats in enumerate(self.teams) if seat in seats)
        return self.level(step, min(team, len(self.teams) - 2))

    def band(self, team: int) -> list[tuple[int, float]]:
        """The corners of the top of a team's band, each a step and a level."""
        chances, last = self.chances, len(self.chances) - 1
        steps = [n for n in range(last + 1) if n in (0, last) or chances[n] != chances[n - 1]]
        return [(step, self.level(step, team)) for step in steps]

    def mistakes_of(self, seat: int) -> list[Mistake]:
        """The worst first."""
        return sorted((each for each in self.mistakes if each.player == seat), key=lambda each: -each.loss)
