"""A pasted text as lines, without what a chat or forum has wrapped round them."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from builder.formats.errors import Unreadable
from builder.formats.limits import LIST_CHARACTERS, LIST_ITEM_CHARACTERS, LIST_LINES, refuse_over
from builder.formats.lists.headings import label_of
from builder.formats.lists.markup import without_bullet, without_markup

_DAY = r"(?:\d{1,4}[./-]\d\d?[./-]\d{1,4},? )?"
_TIME = r"\d\d?:\d\d(?::\d\d)?(?:\s?[ap]m)?"
# "[02/01/2027, 18:42] Dave: " or "02/01/2027, 18:42 - Dave: " before a message.
_STAMP = re.compile(
    rf"(?i)\u200e?(?:\[{_DAY}{_TIME}(?:, [\d./-]{{6,10}})?\]|{_DAY}{_TIME} -) (?:([^:]{{1,40}}):(?: |$))?"
)
# "Dave — Today at 18:42" or "Dave, [02.01.2027 18:42]" on a line of its own.
_BYLINE = re.compile(
    rf"(?i).{{1,40}}(?: [—–-] (?:(?:today|yesterday) at )?{_DAY}{_TIME}|, \[{_DAY}{_TIME}\])"
)
_STRUCK = re.compile(
    r"(?i)(?<![~\\])(~~?)([^~\s](?:[^~]{0,200}[^~\s])?)\1(?!~)|[\[<](s|del|strike)[\]>](.{1,200}?)[\[<]/\3[\]>]"
)


class Line(NamedTuple):
    """`bare` has no markup and nothing `struck` through, and `text` no bullet either."""

    number: int
    raw: str
    bare: str
    text: str
    after_gap: bool
    struck: tuple[str, ...] = ()


def lines_of(text: str, names_something: Callable[[str], bool]) -> list[Line]:
    """`names_something` tells a disk or card from a speaker's name or a decorated title."""
    refuse_over(len(text), LIST_CHARACTERS, "characters")
    # One character may stand for eighteen once names are folded.
    refuse_over(len(unicodedata.normalize("NFKC", text)), LIST_CHARACTERS, "characters")
    rows = [row.strip() for row in text.removeprefix("\ufeff").splitlines()]
    refuse_over(len(rows), LIST_LINES, "lines")
    if not any(rows):
        raise Unreadable("It is empty.")
    if all(row.startswith(">") for row in rows if row):
        rows = [row[1:].strip() for row in rows]
    rows = [_without_speaker(row, names_something) for row in rows]
    lines = []
    for place, row in enumerate(rows):
        if row and not re.fullmatch(r"```\w*", row):
            kept, struck = _without_struck(row[:LIST_ITEM_CHARACTERS], names_something)
            bare, after_gap = without_markup(kept), not rows[place - 1] or not place
            lines.append(Line(place + 1, row, bare, without_bullet(bare), after_gap, struck))
    return lines


def _without_speaker(row: str, names_something: Callable[[str], bool]) -> str:
    if stamp := _STAMP.match(row):
        is_speaker = stamp[1] is None or not (label_of(stamp[1]) or names_something(stamp[1]))
        return row[stamp.end() if is_speaker else stamp.start(1) :]
    is_own = row.startswith(">") or ":" in re.sub(_TIME, "", row[:100])
    return "" if not is_own and _BYLINE.fullmatch(row) and not names_something(row) else row


def _without_struck(row: str, names_something: Callable[[str], bool]) -> tuple[str, tuple[str, ...]]:
    struck = []

    def remove(found: re.Match[str]) -> str:
        if not names_something(words := without_markup(found[2] or found[4])):
            return found[0]
        struck.append(words)
        return " "

    return _STRUCK.sub(remove, row), tuple(struck)
