"""The lessons and puzzles that ship with the product, as they are declared in `data/learning/`."""

from functools import cache
from typing import Literal

from pydantic import TypeAdapter

from builder.learning.moves import Move
from builder.learning.position import Position
from builder.model.base import Frozen, Id, Many, Name, Prose, data_folder
from builder.model.battle_kinds import EventKind

# What is remembered once the first game has been played, beside the ids of lessons and puzzles.
FIRST_GAME = "first-game"

Level = Literal["easy", "medium", "hard"]


class Fact(Frozen):
    """That an `event` has happened at least so many `times`, or that `disk` now lies on the flag `on`.

    An event must match each other field that is given. The engine's `events` module says what they hold.
    """

    event: EventKind | None = None
    player: int | None = None
    disk: int | None = None
    other: int | None = None
    text: Name | None = None
    times: int = 1
    on: Id | None = None


class Ending(Frozen):
    """What a lesson says once all the facts in `when` hold."""

    when: Many[Fact]
    passed: bool = False
    says: Prose


class Exercise(Frozen):
    """What lessons and puzzles have in common. `solution` is what "Show me" plays."""

    id: Id
    title: Name
    position: Position
    hint: Prose
    solution: Many[Move]


class Lesson(Exercise):
    """One `idea`, in paragraphs, and one `task`. The first of the `endings` that holds ends a try.

    `assumed` has the rules in it that are our reading, and not published. The words mark each with a dagger.
    """

    summary: Name
    icon: Name
    idea: Many[Prose]
    task: Prose
    assumed: Prose = ""
    shows_score: bool = False
    endings: Many[Ending]


class Puzzle(Exercise):
    """A last round that can be won. `seed` is the one from which the search made it."""

    level: Level
    seed: int
    explanation: Prose


@cache
def lessons() -> tuple[Lesson, ...]:
    return TypeAdapter(tuple[Lesson, ...]).validate_json(_read("lessons"))


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """From the easiest to the hardest."""
    return TypeAdapter(tuple[Puzzle, ...]).validate_json(_read("puzzles"))


def _read(name: str) -> bytes:
    return (data_folder() / "learning" / f"{name}.json").read_bytes()


def course_order() -> list[str]:
    """The id of everything that there is to do, in order."""
    return [*(each.id for each in lessons()), FIRST_GAME, *(each.id for each in puzzles())]


def exercise_named(exercise_id: str) -> Lesson | Puzzle:
    everything: list[Lesson | Puzzle] = [*lessons(), *puzzles()]
    return next(each for each in everything if each.id == exercise_id)


def next_to_do(done: tuple[str, ...]) -> str:
    """The first thing that has not been done, or "" if all has."""
    return next((each for each in course_order() if each not in done), "")


def following(exercise_id: str) -> str:
    """What comes after it, or "" after the last."""
    order = [*course_order(), ""]
    return order[order.index(exercise_id) + 1]


def caption(exercise: Exercise) -> str:
    """Such as "Lesson 2 of 8"."""
    noun, group = ("Lesson", lessons()) if isinstance(exercise, Lesson) else ("Puzzle", puzzles())
    return f"{noun} {[each.id for each in group].index(exercise.id) + 1} of {len(group)}"
