"""Marks in a statement that leave open what, or how many, the list holds."""

import re
from itertools import pairwise

from builder.formats.lists.syntax.labels import CARD_ROLES
from builder.formats.lists.syntax.phrases import Phrase
from builder.formats.lists.syntax.statements import Number, Remark, Statement

_EMPTY_COUNT = re.compile(r"(?:[-–—=]{1,3}|\( ?-? ?\)|\[ ?-? ?\]|(?<= )[xX×])$")
_SHARED_COUNT = re.compile(
    r"(?i)(?<![\d.])(?:x?[23]x?|two|three) (?:of )?(?:each|both|apiece)\b|\beach x? ?[23]\b"
)


def mark_ambiguities(statement: Statement, phrases: list[Phrase], text: str) -> None:
    """Puts each doubt on the name that it is about. `text` is the statement's, less its label."""
    _check_slashes(statement, phrases)
    _check_shared_count(statement, text)
    _check_empty_count(statement, text)
    _note_odd_marks(statement, phrases, text)


def _note_odd_marks(statement: Statement, phrases: list[Phrase], text: str) -> None:
    """A line that is in brackets, or commented out, may be meant as no part of the list."""
    line, first = statement.line, next(iter(statement.named("hero", "unit")), None)
    is_bracketed = statement.text.startswith(("(", "[")) and all(phrase.depth for phrase in phrases)
    is_marked = line.bullet == "//" or (line.bullet == "#" and not statement.named("hero"))
    if first and (is_bracketed or is_marked or (text[:2].lower() == "x " and not first.numbers)):
        first.remarks.append(Remark("( )" if is_bracketed else line.bullet or "×", is_routine=True))


def _check_empty_count(statement: Statement, text: str) -> None:
    """In "Huntsmen -" and "Huntsmen [ ]", the place for a count is left empty, which may mean none."""
    last, blank = statement.mentions[-1] if statement.mentions else None, _EMPTY_COUNT.search(text)
    if last and blank and last.role in ("unit", "command") and not last.is_counted:
        line = statement.line.bare
        is_decoration = line.startswith(blank[0] * 2 if blank[0] == "-" else blank[0])
        if line.endswith(blank[0]) and not is_decoration:
            last.numbers.append(Number(0, "unclear", blank[0]))


def _check_shared_count(statement: Statement, text: str) -> None:
    """In "Archers and Spearmen, 2 of each", one count may be that of several names."""
    shared = _SHARED_COUNT.search(text)
    for mention in statement.named("unit") if shared else ():
        if shared and (len(statement.named("unit")) > 1 or not mention.is_counted):
            mention.numbers.append(Number(2, "unclear", shared[0]))


def _check_slashes(statement: Statement, phrases: list[Phrase]) -> None:
    """A slash may part the items of a list, or offer a choice between two."""
    marks = [phrase.opener.text for phrase in phrases[1:] if phrase.opener and phrase.is_clean]
    entries = statement.named("unit", "command")
    is_pair = len(statement.mentions) == len(entries) == 2 and statement.label not in CARD_ROLES
    if "/" not in marks or not (is_pair or "," in marks):
        return
    named = [phrase for phrase in phrases if phrase.is_clean]
    for first, second in pairwise(named):
        texts = (first.names[-1].text, second.names[0].text)
        pair = [(a, b) for a, b in pairwise(entries) if (a.text, b.text) == texts and a.role == b.role]
        if second.opener and second.opener.text == "/" and pair:
            pair[0][0].doubt = pair[0][1].doubt = "may be one of two choices."
