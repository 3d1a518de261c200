"""What commands say, and how they end."""

import codecs
import io
import json
import sys
import unicodedata
from argparse import ArgumentParser
from collections.abc import Iterable, Sequence
from pathlib import Path

SUCCESS, BREAKS_RULES, UNUSABLE = 0, 1, 2
INTERRUPTED, BROKEN_PIPE = 130, 141
_PLAIN_SIGNS = str.maketrans("“”‘’−–—×·†", "\"\"''---x-*")


class WrongCall(Exception):
    """The command cannot be carried out as given. The message says why."""


def prepare_streams() -> None:
    """A console or pipe that lacks a sign, as on Windows, gets the nearest that ASCII has."""
    codecs.register_error("plainer", _plainer)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainer")


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(_PLAIN_SIGNS))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.encode("ascii", "replace").decode(), error.end


def harmless(text: str) -> str:
    """Without control characters, by which a name in someone else's list could drive the terminal."""
    if text.isprintable():
        return text
    return "".join(" " if unicodedata.category(c) in ("Cc", "Zl", "Zp") else c for c in text)


def say(line: str = "") -> None:
    print(harmless(line))


def warn(line: str) -> None:
    print(harmless(line), file=sys.stderr)


def add_json_option(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON value, for scripts")


def say_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def say_saved(path: Path, *, as_json: bool) -> None:
    if as_json:
        say_json({"output": str(path)})
    else:
        say(f"Saved {path}")


def say_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Numbers go to the right of their column. None is a dash."""
    table = [headings, *rows]
    texts = [["-" if cell is None else harmless(str(cell)) for cell in row] for row in table]
    widths = [max(map(_width, column)) for column in zip(*texts, strict=True)]
    numeric = [any(isinstance(cell, int | float) for cell in column) for column in zip(*table, strict=True)]
    for row in texts:
        cells = []
        for text, width, is_number in zip(row, widths, numeric, strict=True):
            gap = " " * (width - _width(text))
            cells.append(gap + text if is_number else text + gap)
        print("  ".join(cells).rstrip())


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else not unicodedata.combining(c) for c in text)
