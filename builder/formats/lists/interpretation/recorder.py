"""Keeping account of a list while it is read."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from builder.formats.errors import quoted
from builder.formats.lists.names import fold
from builder.formats.lists.reading import (
    INCLUDE,
    LEAVE_OUT,
    AnswerOption,
    Aspect,
    Choices,
    LineReading,
    ListReading,
    Part,
    Question,
    choice_key,
)
from builder.formats.lists.syntax.lines import Line
from builder.formats.lists.syntax.statements import Mention, Statement
from builder.model.army import Army

INCLUDE_OR_NOT = (
    AnswerOption(LEAVE_OUT, "Leave it out"),
    AnswerOption(INCLUDE, "Read it as part of the list"),
)


class Recorder:
    """Collects what each statement was read as, the notes and the questions, and knows the player's choices.

    `place` is the word for what the lines' numbers count.
    """

    def __init__(self, choices: Choices | None, place: str = "Line") -> None:
        self._choices, self._place = choices or {}, place
        self._parts: dict[int, list[tuple[tuple[int, int], Part]]] = defaultdict(list)
        self._order: dict[str, tuple[int, int]] = {}
        self._notes: list[tuple[int, str]] = []
        self._questions: dict[str, Question] = {}

    def register(self, statements: Sequence[Statement]) -> None:
        """Gives each statement and name a key that does not depend on its line's number."""
        seen = Counter[str]()
        for place, statement in enumerate(statements):
            words = fold(statement.text)[:200]
            seen[words] += 1
            statement.key = f"{words}#{seen[words]}"
            self._order[statement.key] = (place, -1)
            for index, mention in enumerate(statement.mentions + statement.names):
                mention.key = f"{statement.key}/{index}"
                self._order[mention.key] = (place, index)

    def choice(self, subject: Statement | Mention, aspect: Aspect) -> str | None:
        return self._choices.get(choice_key(subject.key, aspect))

    def add(self, statement: Statement, part: Part) -> None:
        self._parts[id(statement.line)].append((self._order[part.subject], part))

    def show(
        self, statement: Statement, kind: Literal["heading", "detail", "aside"], text: str, aside: str = ""
    ) -> None:
        self.add(statement, Part(statement.key, kind, statement.text, text, aside))

    def leave_out(self, statement: Statement, mention: Mention) -> None:
        what = quoted(mention.text) if mention.text else "an entry with no name"
        self.note(statement, f"left out {what}, as you chose.")
        self.add(statement, Part(mention.key, "aside", mention.text, "Left out, as you chose", is_name=True))

    def note(self, statement: Statement, text: str) -> None:
        number = statement.line.number
        self._notes.append((number, f"{self._place} {number}: {text}"))

    def set_aside(self, statement: Statement, what: str) -> None:
        """Shows and notes that the statement is no part of the army, being `what`."""
        self.show(statement, "aside", f"Set aside as {what}")
        self.note(statement, f"set {quoted(statement.text)} aside as {what}.")

    def ask(
        self,
        statement: Statement,
        problem: str,
        options: Iterable[AnswerOption] = INCLUDE_OR_NOT,
        *,
        mention: Mention | None = None,
        aspect: Aspect = "use",
        key: str = "",
    ) -> str | None:
        """The player's answer, or None if it is still to come. `problem` goes on from the quoted words."""
        subject = mention or statement
        key = key or choice_key(subject.key, aspect)
        answer, number = self._choices.get(key), statement.line.number
        if key not in self._questions:
            what = quoted(subject.text) if subject.text else "This entry"
            message = f"{self._place} {number}: {what} {problem}"
            self._questions[key] = Question(key, subject.key, number, message, tuple(options), answer)
            if answer is None:
                is_all = len(statement.mentions) < 2 or not mention
                text = f"{'This' if is_all else quoted(subject.text, 30)} {problem}"
                self.add(statement, Part(subject.key, "question", subject.text, text, is_name=bool(mention)))
        return answer

    def finish(self, lines: Iterable[Line], armies: Sequence[Army], starts: Sequence[int]) -> ListReading:
        return ListReading(
            tuple(armies),
            tuple(LineReading(line.number, line.raw, self._parts_of(line)) for line in lines),
            tuple(sorted(self._questions.values(), key=lambda question: question.line)),
            tuple(dict.fromkeys(text for _, text in sorted(self._notes, key=lambda note: note[0]))),
            tuple(starts),
        )

    def _parts_of(self, line: Line) -> tuple[Part, ...]:
        parts = [part for _, part in sorted(self._parts[id(line)], key=lambda placed: placed[0])]
        if not parts:
            what = (
                "Set aside as a chat's heading"
                if line.speaker and not line.message
                else "Set aside as decoration"
            )
            what = "Read with the line above" if line.continues else what
            parts = [] if line.struck else [Part("", "aside", line.raw, what)]
        parts += [Part("", "aside", struck, "Left out, as it is struck through") for struck in line.struck]
        open_subjects = {part.subject for part in parts if part.kind == "question"}
        return tuple(part for part in parts if part.kind == "question" or part.subject not in open_subjects)
