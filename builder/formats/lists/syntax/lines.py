"""A pasted text as lines, without what a chat, forum or e-mail has wrapped round them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from builder.formats.errors import Unreadable
from builder.formats.limits import (
    LIST_CHARACTERS,
    LIST_DIFFERENT_WORDS,
    LIST_ITEM_CHARACTERS,
    LIST_LINES,
    LIST_WORDS,
    refuse_over,
)
from builder.formats.lists.names import fold
from builder.formats.lists.syntax.labels import label_of
from builder.formats.lists.syntax.markup import split_bullet, without_markup
from builder.formats.lists.syntax.vocabulary import KNOWN_WORDS

_DAY = r"(?:\d{1,4}[./-]\d\d?[./-]\d{1,4},? )?"
_TIME = r"\d\d?:\d\d(?::\d\d)?(?:\s?[ap]m)?"
# "[02/01/2027, 18:42] Dave: ", "02/01/2027, 18:42 - Dave: " or "18:42 <dave> " before a message.
_STAMP = re.compile(
    rf"(?i)\u200e?(?:\[{_DAY}{_TIME}(?:, [\d./-]{{6,10}})?\]|{_DAY}{_TIME}(?: -)?) "
    r"(?:<([^<>]{1,40})> |([^:]{1,40}):(?: |$))?"
)
# "Dave — Today at 18:42", "Dave  18:42" or "Dave, [02.01.2027 18:42]" on a line of its own.
_BYLINE = re.compile(
    rf"(?i)([^:]{{1,40}}?)(?:(?: [—–-]|,)? +(?:(?:today|yesterday) at )?{_DAY}{_TIME}|,? +\[{_DAY}{_TIME}\])"
)
_STRUCK = re.compile(
    r"(?i)(?<![~\\])(~~?)([^~\s](?:[^~]{0,200}[^~\s])?)\1(?!~)|[\[<](s|del|strike)[\]>](.{1,200}?)[\[<]/\3[\]>]"
    r"|()((?:[^\u0336]\u0336){2,200})"
)
_SAID = re.compile(r"([^\W\d][\w.]{1,20}(?: [^\W\d]{1,20})?): ")
_DITTO = re.compile("[-*• ]*(?:[\"”〃]|'')")
_RULE = re.compile(r"([-=_*~#—─] ?){3,}|--|\[hr\]")
_QUOTE_MARKS = re.compile(r"(?:> ?)+")
_EARLIER_MAIL = re.compile(r"(?i)-+ ?(?:original|forwarded) message ?-+|on .{5,200} wrote:")


@dataclass(eq=False)
class Line:
    """A line that is not blank.

    `bare` is `raw` without markup, time stamp or what is `struck` through. `text` has no `bullet` either.
    `quote_depth` counts the quotations that it is inside. It `continues` the line above if a mail program
    broke that one.
    """

    number: int
    raw: str
    bare: str = ""
    text: str = ""
    bullet: str = ""
    after_gap: bool = False
    after_rule: bool = False
    continues: bool = False
    quote_depth: int = 0
    speaker: str = ""
    struck: tuple[str, ...] = ()
    # As typed, but for any quotation marks and time stamp. Tabs at its ends are empty cells.
    message: str = ""


def split_lines(text: str, names_something: Callable[[str], bool]) -> list[Line]:
    """`names_something` tells a disk or card from a speaker's name or a decorated title."""
    rows = _rows(text)
    speakers = _regular_speakers(rows, names_something)
    lines: list[Line] = []
    speaker, forum_depth, mail_depth, after_gap = "", 0, 0, True
    for number, row in enumerate(rows, 1):
        line = Line(number, row.strip(), after_gap=after_gap)
        marks = _QUOTE_MARKS.match(line.raw)
        row = line.raw[marks.end() :] if marks else row
        after_gap = not row.strip()
        if not line.raw:
            continue
        forum_depth += len(re.findall(r"(?i)\[quote\b", row))
        line.quote_depth = forum_depth + (marks[0].count(">") if marks else mail_depth)
        forum_depth = max(0, forum_depth - row.lower().count("[/quote]"))
        if _EARLIER_MAIL.fullmatch(row.strip()) and not any(
            r.startswith(">") for r in rows[number : number + 3]
        ):
            mail_depth += 1
        name, line.message = _split_speaker(row, names_something)
        if (said := _SAID.match(line.message)) and said[1] in speakers:
            name, line.message = said[1], line.message[said.end() :]
        line.speaker = speaker = name or speaker
        if not re.fullmatch(r"```\w*", line.message.strip()):
            kept, line.struck = _without_struck(line.message[:LIST_ITEM_CHARACTERS], names_something)
            line.bare = without_markup(kept)
            line.bullet, line.text = ("", "ditto") if _DITTO.fullmatch(line.bare) else split_bullet(line.bare)
        line.after_rule = bool(lines) and bool(_RULE.fullmatch(lines[-1].raw))
        # A line of decoration parts a list as a blank one does.
        after_gap = after_gap or not (line.text or line.struck or name)
        lines.append(line)
    return lines


def _rows(text: str) -> list[str]:
    refuse_over(len(text), LIST_CHARACTERS, "characters")
    # One character may stand for eighteen once names are folded.
    spelt_out = unicodedata.normalize("NFKC", text)
    refuse_over(len(spelt_out), LIST_CHARACTERS, "characters")
    rows = text.removeprefix("\ufeff").replace("\r\r\n", "\n").splitlines()
    refuse_over(len(rows), LIST_LINES, "lines")
    words = re.findall(r"\w+", spelt_out)
    refuse_over(len(words), LIST_WORDS, "words")
    refuse_over(len(set(words)), LIST_DIFFERENT_WORDS, "different words")
    if not text.strip():
        raise Unreadable("It is empty.")
    return rows


def _regular_speakers(rows: list[str], names_something: Callable[[str], bool]) -> set[str]:
    """In a chat without time stamps, the names that open more than one line."""
    openers = Counter(said[1] for row in rows if (said := _SAID.match(row)))
    return {
        name
        for name, lines in openers.items()
        if lines > 1
        and KNOWN_WORDS.isdisjoint(fold(name).split())
        and not (label_of(name) or names_something(name))
    }


def _split_speaker(row: str, names_something: Callable[[str], bool]) -> tuple[str, str]:
    """Who speaks, if the row says, and what they say."""
    text = row.strip()
    if stamp := _STAMP.match(text):
        if stamp[2] and (label_of(stamp[2]) or names_something(stamp[2])):
            return "", text[stamp.start(2) :]
        return stamp[1] or stamp[2] or "", text[stamp.end() :]
    if len(text) < 100 and (byline := _BYLINE.fullmatch(text.strip("*"))) and not names_something(byline[1]):
        return byline[1], ""
    return "", row


def _without_struck(row: str, names_something: Callable[[str], bool]) -> tuple[str, tuple[str, ...]]:
    struck = []

    def remove(found: re.Match[str]) -> str:
        words = without_markup(found[2] or found[4] or found[6]).replace("\u0336", "")
        if not (names_something(words) or re.fullmatch(r"x?\d+x?", words)):
            return found[0]
        struck.append(words)
        return " "

    return _STRUCK.sub(remove, row), tuple(struck)
