"""Cutting a line into names, numbers, punctuation and other words. Nothing but decoration is dropped."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple

from builder.formats.lists.names import Match, NameIndex, fold
from builder.formats.lists.syntax.statements import Fit, Number, NumberKind
from builder.formats.lists.syntax.vocabulary import JOINERS, KNOWN_WORDS, NUMBER_WORDS

TokenKind = Literal[
    "name", "race", "word", "number", "id", "comma", "dash", "open", "close", "comment", "query"
]

_LONGEST_NAME = 8
# A slip may leave a word like no other, as in "Volkmar teh Grim".
_WORDS_ALWAYS_TRIED = 3
_SHORTEST_SLIP = 4
_TALLIES = {"ii": 2, "iii": 3}
_INSIDE_NAMES = ("the", "of", "for", "a", "de", "del", "la", "las", "el", "los")
_N = r"\d{1,12}(?:\.0+)?"
_POINTS = r"(?:points?|pts?|puntos?|ptos?|rp|p)\b\.?"
_END = r"(?![^\W_])"
_STAT = r"(?:move(?:ment)?|attack|counter|toughness|stamina|wounds?|range|mv|atk|att|ctr|tgh)[ :=]{0,2}\d+"
_TOKEN = re.compile(
    rf"""(?ix)
    (?P<id>\{{[a-z0-9-]{{1,80}}\}}(?!\ [^\W\d]))
    | (?P<stats>{_STAT}(?:[ ,|/;]{{1,3}}{_STAT})+|\d+(?:/\d+){{3,}}|(?<=\()(?!att){_STAT}(?=\)))
    | (?P<ordinal>\#\ ?\d{{1,3}}|\d{{1,2}}(?:st|nd|rd|th)\b|(?:round|turn|rd|ronda|turno)\ ?\d\b|[rt]\d\b)
    | (?P<unclear>\d\ ?(?:-|–|or|to)\ ?[1-3](?![\d.]|\ ?x)|\d{{1,2}}(?:\ ?\+\ ?\d{{1,2}})+(?=\ ?(?:$|[)\],=]))
        |(?<=\()\+[1-3](?=\))
        |(?<=[^\W\d]\ )(?P<mark>[^\w\s.!?*=_~#<>()\[\]-])(?P=mark){{1,2}}$
        |(?:^\+|(?<!\S)-)[1-3]x?(?=\ [^\W\d])(?!\ {_POINTS})
        |\d{{1,9}}\.\d*[1-9]\d*(?!\d|\ ?{_POINTS})|\d{{13,}})
    | (?P<product>{_N}\ ?[x×*]\ ?{_N}(?:\ ?{_POINTS})?{_END}(?!\ ?x))
    | (?P<points>(?:(?<![\w.])-)?\d{{1,4}}(?:\.\d+)?\ ?(?:{_POINTS}|each\b|ea\b|apiece\b)
        |(?:(?:cost|points|pts|total)[:=]\ ?|cost\ |@\ ?){_N}{_END})
    | (?P<count>{_N}\ ?[x×]{_END}|\d{{1,12}}[x×]|(?:(?<![^\W\d_])x|×)\ ?{_N}{_END}|x\d{{1,2}}{_END}
        |(?:qty|quantity|count|copies|amount|number|times)[.:=]?\ ?{_N}{_END}
        |{_N}\ ?(?:dis[kc]s?|units?|cop(?:y|ies)|lots?|off|times|pcs|models?
            |tokens?|pieces?|squads?|groups?|of\ th(?:em|ese))\b)
    | (?P<bare>{_N})
    | (?P<comment>(?<!\S)(?://|\#|<-+|←)(?=\s))
    | (?P<comma>[,;|\t+•·&/]|\bw/)
    | (?P<dash>-+>|=>|[→>]|[:=—–]|\.{{2,}}|(?<!\w)-+|-+(?!\w))
    | (?P<word>[^\W\d_](?:(?!x\d{{1,2}}{_END})[^\W\d_]|['’‘`´](?=[^\W\d_]))*)
    | (?P<open>[(\[{{“]|(?<![\w!?.])"(?=\w))
    | (?P<close>[)\]}}”"])
    | (?P<query>\?+)
    """
)
_NUMBER_KINDS: dict[str | None, NumberKind] = {
    "ordinal": "ordinal", "stats": "ordinal", "unclear": "unclear", "points": "points", "count": "count",
    "bare": "bare",
}  # fmt: skip
_MARKS: dict[str | None, TokenKind] = {
    "id": "id", "comment": "comment", "comma": "comma", "dash": "dash", "word": "word", "open": "open",
    "close": "close", "query": "query",
}  # fmt: skip


class TextToken(NamedTuple):
    """A piece of a line, which runs from `start` to `end` in it."""

    kind: TokenKind
    text: str
    start: int
    end: int
    number: Number | None = None
    matches: tuple[Match, ...] = ()
    fit: Fit = "none"

    @property
    def word(self) -> str:
        return fold(self.text)


def normalised(text: str) -> str:
    return re.sub(" +", " ", unicodedata.normalize("NFKC", text)).strip()


def tokenize(text: str, index: NameIndex) -> list[TextToken]:
    """`text` is `normalised`. The longest run of words that names something is one token."""
    pieces, tokens, place = list(_pieces(text)), [], 0
    while place < len(pieces):
        token, length = _name_at(pieces, place, text, index) or (_plain(pieces[place]), 1)
        tokens.append(token)
        place += length
    return tokens


def _inline_numbering(text: str) -> dict[int, int]:
    """Where each number of "1) Tank 2) Knights" starts and ends. The first may have gone as the bullet."""
    found = list(
        re.finditer(r"(?<![^ ])(\d{1,2})(?=[.)] )" if "(" not in text else r"(?<![^ ])(\d{1,2})(?=\. )", text)
    )
    values = [int(each[1]) for each in found]
    is_numbering = len(values) > 1 and values[0] <= 2 and all(b == a + 1 for a, b in pairwise(values))
    return dict(each.span() for each in found) if is_numbering else {}


def _pieces(text: str) -> Iterator[TextToken]:
    numbering = _inline_numbering(text)
    for found in _TOKEN.finditer(text):
        typed, span = found[0], found.span()
        if mark := _MARKS.get(found.lastgroup):
            if found.start() not in numbering.values():
                yield TextToken(mark, typed, *span)
            continue
        if found.start() in numbering and typed.isdecimal():
            yield TextToken("number", typed, *span, Number(int(typed), "ordinal", typed))
            continue
        values = [int(digits[:13]) for digits in re.findall(r"(?<![\d.])\d+", typed)] or [0]
        if found.lastgroup == "product":
            # No disk costs less than 4, and no regiment holds more than 3 alike.
            fewer, more = min(values), max(values)
            yield TextToken("number", typed, *span, Number(fewer, "count" if more > 3 else "unclear", typed))
        else:
            yield TextToken("number", typed, *span, Number(values[0], _NUMBER_KINDS[found.lastgroup], typed))


def _plain(piece: TextToken) -> TextToken:
    if piece.kind != "word":
        return piece
    if piece.word in _TALLIES:
        return piece._replace(kind="number", number=Number(_TALLIES[piece.word], "unclear", piece.text))
    if piece.word in NUMBER_WORDS:
        return piece._replace(kind="number", number=Number(NUMBER_WORDS[piece.word], "count", piece.text))
    return piece._replace(kind="comma") if piece.word in JOINERS else piece


def _name_at(
    pieces: list[TextToken], first: int, text: str, index: NameIndex
) -> tuple[TextToken, int] | None:
    """The name or race that starts with this piece, and how many pieces it takes up."""
    run = list(
        takewhile(lambda piece: piece.kind in ("word", "number"), pieces[first : first + _LONGEST_NAME])
    )
    exact = _exact_name(run, text, index)
    return _loose_name(run, text, index, longer_than=exact[1] if exact else 0) or exact


def _exact_name(run: list[TextToken], text: str, index: NameIndex) -> tuple[TextToken, int] | None:
    best = None
    for length, piece in enumerate(run, 1):
        typed = text[run[0].start : piece.end]
        if not index.starts_a_name(typed):
            break
        if exact := index.exact(typed):
            matches = tuple(Match(candidate, whole=True) for candidate in exact)
            best = TextToken("name", typed, run[0].start, piece.end, None, matches, "exact"), length
        elif fold(typed) in index.races:
            best = TextToken("race", typed, run[0].start, piece.end), length
    return best


def _loose_name(
    run: list[TextToken], text: str, index: NameIndex, *, longer_than: int
) -> tuple[TextToken, int] | None:
    """A name that is shortened or misspelt has no word twice, and no word that means something in a list."""
    best, words = None, set[str]()
    for length, piece in enumerate(run, 1):
        word = piece.word
        is_plain = word in KNOWN_WORDS or word in NUMBER_WORDS
        if piece.kind != "word" or word in words or (is_plain and (length == 1 or word not in _INSIDE_NAMES)):
            break
        words.add(word)
        if is_plain or length <= longer_than:
            continue
        if (
            length > 1
            and (longer_than or (best and best[0].fit == "whole"))
            and len(word) < _SHORTEST_SLIP
            and not index.resembles(word)
        ):
            # A short word after a name is no slip in it.
            break
        typed = text[run[0].start : piece.end]
        if matches := index.loose(typed):
            best = (
                TextToken("name", typed, run[0].start, piece.end, None, matches, _fit(typed, matches, index)),
                length,
            )
        elif length >= _WORDS_ALWAYS_TRIED and not index.resembles(word):
            break
    return best


def _fit(typed: str, matches: tuple[Match, ...], index: NameIndex) -> Fit:
    is_spelt_rightly = index.has_words(typed)
    if any(match.whole for match in matches) and (is_spelt_rightly or len(typed) > 6):
        return "whole"
    return "part" if is_spelt_rightly else "guess"
