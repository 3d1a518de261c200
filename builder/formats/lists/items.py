"""The names and counts in one line of a typed list."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from builder.formats.lists.names import Candidate, NameIndex, fold

_NUMBER_WORDS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "un": 1, "dos": 2, "tres": 3}
_PAIR = re.compile(r"(?i)^(?:a )?(?:pair|couple) of ")
# What a count may be a count of: "2 units of Flamers", "Flamers (2 copies)".
_COPIES = re.compile(r"(?i)(?:units?|dis[kc]s?|cop(?:y|ies)|lots?) of |(?:copies|of them)$")
_POINTS = r"(?:points?|pts?|puntos?|ptos?|rp|p)\b"
_COST = re.compile(
    rf"(?i)(?<![\d.])-?\d{{1,4}}(?:\.\d)?"
    rf"(?:(?: ?/ ?| of )\d{{1,4}}(?: ?{_POINTS})?(?![ \d]*[^\W\d])| ?{_POINTS})"
)
_BRACKETS = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_SEPARATORS = re.compile(r"[,;:|/\t+•·=—–]| - |->|\.{2,}")
_JOINING_WORDS = re.compile(r"(?i)(?:^| )(?:and|with|plus|leading|led by|y|con)(?: |$)|&")
_COUNT_BEFORE = re.compile(r"(?i)(?:(\d+) ?(?:x\b|×)|(\d+)x|[x×] ?(\d+)\b) ?")
_COUNT_AFTER = re.compile(r"(?i)(?:(?:\bx|×) ?(\d+)|x(\d+)|\b(\d+) ?[x×])$")
_EXPLICIT_ID = re.compile(r"\{([a-z0-9-]{1,80})\}")

# Words that describe an item or head a column, and name nothing.
_DESCRIPTION = re.compile(
    r"\d+|small|medium|large|elite|unique|hero(es)?|units?|dis[kc]s?|each|(sub)?total|points?|pts?|cost|left"
    "|unspent|spent|spare|remaining|used|recruitment|name|count|qty|quantity|size|order|destruction|steady"
    "|devious|bold|slow|activations?|none|no|core|and|of|my|army|list|regiments?|remarks?|puntos|unidades"
)


@dataclass
class Item:
    """`count` is one that is plainly a count. Bare numbers, `before` and `after` the name, may be points."""

    text: str
    count: int | None = None
    before: int | None = None
    after: list[int] = field(default_factory=list)
    id: str | None = None
    aside: bool = False
    typed: str = field(default="", compare=False)

    @property
    def is_counted(self) -> bool:
        return self.count is not None or 0 < (self.before or 0) < 10

    def copies(self, candidate: Candidate) -> tuple[int, str]:
        """How many are meant, and a note where that took judgement."""
        name, cost, is_unit = candidate.name, candidate.points, candidate.role == "unit"
        if self.count is not None:
            if is_unit and self.after and 0 < self.after[0] <= 3 < self.count:
                return self.after[0], f"read the {self.count} by {name} as points."
            return self.count, ""
        if self.before is not None:
            if candidate.role == "hero" and 1 < self.before < 100:
                return 1, f"did not take the {self.before} before {name} for a count."
            if is_unit and self.before == cost > 3:
                return 1, f"read the {cost} before {name} as its points."
            if candidate.role == "command" and self.before > 1:
                if self.before == candidate.activations:
                    return 1, f"read the {self.before} before {name} as its activations."
                return self.before, f"read the {self.before} before {name} as a count."
            return self.before, ""
        if not (is_unit and self.after):
            return 1, ""
        first, second = (*self.after, 0)[:2]
        # A spreadsheet may give the points of one, or of all, before the count.
        count = second if first in (cost, cost * second) else first
        if 1 < count <= 3:
            return count, f"read the {count} after {name} as a count."
        if first > 3 and first != cost:
            return 1, f"read the {first} after {name} as points, though it costs {cost}."
        return 1, ""


def _naming_words(text: str) -> str:
    return " ".join(word for word in fold(text).split() if not _DESCRIPTION.fullmatch(word))


def is_race(text: str, index: NameIndex) -> bool:
    return _naming_words(text) in index.races and not index.exact(text)


def split_items(line: str, index: NameIndex, *, races: bool = False) -> list[Item]:
    """Other words in brackets come back as items marked `aside`: they may be units, or only a remark.

    A race's name with no count is left out, unless `races` asks for it.
    """
    line = re.sub(" +", " ", unicodedata.normalize("NFKC", line)).strip()
    first = []
    if explicit := _EXPLICIT_ID.search(line):
        first = [Item(explicit[1], _take_count(line[: explicit.start()].strip()).count, id=explicit[1])]
        line = line[explicit.end() :]
    items = _named_items(line, index)
    return first + [item for item in items if races or item.is_counted or not is_race(item.text, index)]


def _named_items(line: str, index: NameIndex) -> list[Item]:
    if index.exact(line):
        return [Item(line.strip())]
    items: list[Item] = []
    waiting: Item | None = None
    for text, aside in _pieces(_COST.sub(" ", re.sub(r"(?i) w/ ?", " with ", line)), index):
        item = _take_count(text, index)
        item.aside, item.typed = aside, text
        if index.exact(item.text) or _naming_words(item.text):
            if waiting:
                item.count = waiting.count if item.count is None else item.count
                item.before = waiting.before if item.before is None else item.before
            items.append(item)
            waiting = None
        elif item.count is not None and items and items[-1].count is None:
            items[-1].count = item.count
        elif item.text or (item.count is None and item.before is None):
            continue
        elif not items:
            waiting = item
        elif item.before is not None:
            items[-1].after.append(item.before)
    return items


def _pieces(line: str, index: NameIndex) -> Iterator[tuple[str, bool]]:
    for place, part in enumerate(_BRACKETS.split(line)):
        for piece in _SEPARATORS.split(part or ""):
            piece = piece.strip(" .\"“”'")
            is_one_name = index.exact(_take_count(piece, index).text)
            for text in [piece] if is_one_name else _JOINING_WORDS.split(piece):
                if text := text.strip(" -()[]"):
                    yield text, place % 3 != 0


def _take_count(text: str, index: NameIndex | None = None) -> Item:
    item = Item(text)

    def is_name() -> bool:
        return bool(index and index.exact(item.text))

    if is_name():
        return item
    text = _PAIR.sub("2x ", text)
    word, _, rest = text.partition(" ")
    if found := _COUNT_BEFORE.match(text):
        item.count, item.text = _number(found), text[found.end() :]
    elif found := re.match(r"(\d+)(?:\.0+)?(?: |$)", text):
        item.before, item.text = _number(found), text[found.end() :]
    elif word.lower() in _NUMBER_WORDS and (rest or _NUMBER_WORDS[word.lower()] > 1):
        item.count, item.text = _NUMBER_WORDS[word.lower()], rest
    if item.text != text and not is_name() and (found := _COPIES.match(item.text)):
        count = item.before if item.count is None else item.count
        item.count, item.before, item.text = count, None, item.text[found.end() :]
    if not is_name() and not _COUNT_AFTER.search(item.text) and (found := re.search(r" (\d+)$", item.text)):
        item.after, item.text = [_number(found)], item.text[: found.start()]
    if not is_name() and item.count is None and (found := _COUNT_AFTER.search(item.text)):
        item.count, item.text = _number(found), item.text[: found.start()]
        if not is_name() and (points := re.search(r" (\d+) *$", item.text)):
            item.after, item.text = [_number(points)], item.text[: points.start()]
    item.text = item.text.strip()
    return item


def _number(found: re.Match[str]) -> int:
    return int(next(digits for digits in found.groups() if digits))
