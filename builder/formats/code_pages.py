"""Text saved in an old code page, which does not say which one.

A name or two is too little for a detector to tell them apart, so the player is shown each spelling.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from builder.formats.errors import Unreadable, quoted
from builder.formats.reading import decode

# The key of the player's choice. With `ASK` for its value, a doubt is raised. With none, it is a note.
CODE_PAGE = "code-page"
ASK = "ask"

_ALPHABETS = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp932": "Japanese",
    "gbk": "Chinese",
    "cp949": "Korean",
    "mac_roman": "Western European, from an old Mac",
}
_LATIN = ("cp1252", "cp1250", "cp1254", "cp1257")
# The second byte of a Japanese or Chinese character may be any of these.
_WORD = re.compile(rb"[@-\xff]+")
_WORDS_SHOWN = 5


class Spelling(NamedTuple):
    """The words in doubt, as one code page reads them."""

    code_page: str
    alphabet: str
    words: str


class UnclearAlphabet(Unreadable):
    """A text whose names depend on its code page. Call again with one of the `spellings` chosen."""

    def __init__(self, spellings: list[Spelling]) -> None:
        super().__init__(f"It does not say which alphabet it is in, so {_may_be_wrong(spellings)}.")
        self.spellings = spellings


def _may_be_wrong(spellings: list[Spelling]) -> str:
    return f"{quoted(spellings[0].words)} may be misspelt"


def guess_note(
    spellings: list[Spelling], file: str = "The file", remedy: str = "open it in the app, or save it as UTF-8"
) -> str:
    return (
        f"{file} does not say which alphabet it is in. It was read as {spellings[0].alphabet}, "
        f"so {_may_be_wrong(spellings)}. If so, {remedy}."
    )


def _reads(data: bytes, code_page: str) -> bool:
    with suppress(UnicodeDecodeError):
        return bool(data.decode(code_page))
    return False


def possible_code_pages(data: bytes) -> list[str]:
    """The likeliest first. There are none for Unicode, or for what has a byte that no text has."""
    is_marked = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    if is_marked or re.search(rb"[\x00-\x08]", data) or _reads(data, "utf-8"):
        return []
    return [code_page for code_page in _ALPHABETS if _reads(data, code_page)]


def _is_in_doubt(word: bytes) -> bool:
    """Beside plain letters, the rest are Latin too. Bullets and dashes are the same everywhere."""
    readings = [word.decode(code_page, "replace") for code_page in _LATIN]
    if re.search(rb"[A-Za-z]", word):
        return len(set(readings)) > 1
    return any(letter.isalpha() for letter in readings[0]) or "\ufffd" in readings[0]


def spellings_of(data: bytes, code_pages: list[str], understood: Iterable[str]) -> list[Spelling]:
    """Empty if it makes no difference. `understood` is what named a disk or card in the first code page."""
    known = set(_WORD.findall(" ".join(understood).encode(code_pages[0], "replace")))
    words = (word for word in dict.fromkeys(_WORD.findall(data)) if not (word.isascii() or word in known))
    if not (doubted := list(filter(_is_in_doubt, words))):
        return []
    whole, shown = b" ".join(doubted), b" ".join(doubted[:_WORDS_SHOWN])
    found: dict[str, Spelling] = {}
    for code_page in code_pages:
        spelling = Spelling(code_page, _ALPHABETS[code_page], shown.decode(code_page, "replace"))
        found.setdefault(whole.decode(code_page, "replace"), spelling)
    return list(found.values())


def likeliest_text(data: bytes) -> tuple[str, list[Spelling]]:
    """For a file that nobody can be asked about. The spellings are those of any words in doubt."""
    if code_pages := possible_code_pages(data):
        return data.decode(code_pages[0]), spellings_of(data, code_pages, ())
    return decode(data), []
