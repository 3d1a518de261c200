"""The result of reading a list: its armies, what each line was read as, and what must be asked."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from builder.formats.errors import Unreadable
from builder.formats.lists.names import Candidate
from builder.model.army import Army

# The player's answers and corrections: a `Question.key` or a `choice_key`, with an `AnswerOption.value`.
Choices = Mapping[str, str]
Aspect = Literal["use", "name", "count", "hero"]

LEAVE_OUT = "leave-out"
INCLUDE = "include"
RESERVE = "reserve"
TITLE = "title"
NEW_ARMY = "new-army"
# The choice among several armies: one's place, counted from 0, or all of them.
WHICH_ARMY = "army"
ALL_ARMIES = "all"

_MOST_QUESTIONS_TOLD = 10


def choice_key(subject: str, aspect: Aspect) -> str:
    """The key under which one side of a `Part` is corrected."""
    return f"{subject}|{aspect}"


def statement_of(subject: str) -> str:
    """The subject of the whole line or sentence that a `Part` is in."""
    return subject.partition("/")[0]


class AnswerOption(NamedTuple):
    """One answer to a question."""

    value: str
    text: str


class Question(NamedTuple):
    """Something that could change the army, and that only the player can settle."""

    key: str
    subject: str
    line: int
    message: str
    options: tuple[AnswerOption, ...]
    answer: str | None = None


class Part(NamedTuple):
    """What a line, or a piece of one, was read as.

    `subject` identifies the piece, and stays the same while other lines are edited. `aside` holds the
    words and numbers beside it that were not used. A unit has the `hero` that leads it, and all `heroes`.
    """

    subject: str
    kind: Literal["entry", "heading", "detail", "aside", "question"]
    source: str
    text: str
    aside: str = ""
    is_name: bool = False
    candidate: Candidate | None = None
    copies: int = 0
    hero: str = ""
    heroes: tuple[AnswerOption, ...] = ()


class LineReading(NamedTuple):
    """A line beside everything that it was read as."""

    number: int
    text: str
    parts: tuple[Part, ...]


class ListReading(NamedTuple):
    """A text as it was read. The armies lack whatever an open question is about.

    `asked` includes the questions that have been answered. `notes` tell of everything that took judgement.
    """

    armies: tuple[Army, ...]
    lines: tuple[LineReading, ...]
    asked: tuple[Question, ...]
    notes: tuple[str, ...]
    starts: tuple[int, ...] = ()

    @property
    def questions(self) -> tuple[Question, ...]:
        """Those still open."""
        return tuple(question for question in self.asked if question.answer is None)

    def obstacle(self, between: str = " ") -> str:
        """Why this is not yet exactly one army, or nothing if it is. `between` parts the questions."""
        if questions := self.questions:
            told = [question.message for question in questions[:_MOST_QUESTIONS_TOLD]]
            if more := len(questions) - len(told):
                told.append(f"There are {more} more questions.")
            return between.join(told)
        if len(self.armies) > 1:
            how_many = "two" if len(self.armies) == 2 else len(self.armies)
            return (
                f"It holds {how_many} armies, and the second starts at line {self.starts[1]}: "
                "put each in a file of its own."
            )
        return ""


ListReader = Callable[[Choices], ListReading]


class UnclearList(Unreadable):
    """A list with open questions, or with several armies where one is wanted."""

    def __init__(self, message: str, read: ListReader) -> None:
        super().__init__(message)
        self.read = read


def chosen_armies(read: ListReader, choices: Choices) -> ListReading:
    """The reading, with only the armies that were asked for. Raises `UnclearList`."""
    reading, which = read(choices), choices.get(WHICH_ARMY, "")
    if which.isdecimal() and int(which) < len(reading.armies):
        reading = reading._replace(armies=(reading.armies[int(which)],))
    if reading.questions or (len(reading.armies) > 1 and which != ALL_ARMIES):
        raise UnclearList(reading.obstacle(), read)
    return reading
