"""The files and names that commands are given."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from builder.cli.console import WrongCall, warn
from builder.formats.documents import READABLE_SUFFIXES, Loaded, claimed_kind, read_data, read_document
from builder.formats.errors import Unreadable, quoted
from builder.formats.folders import files_under, is_hidden
from builder.formats.json.documents import expect
from builder.formats.reading import read_stream
from builder.library.user_library import Library
from builder.model.base import Frozen
from builder.model.catalogue import Catalogue
from builder.model.components import Disk

D = TypeVar("D", bound=Frozen)

STDIN = Path("-")
_OFTEN_OUTPUT = (".csv", ".tsv", ".html", ".htm")
LIST_SUFFIXES = tuple(suffix for suffix in READABLE_SUFFIXES if suffix not in _OFTEN_OUTPUT)
_NEVER_ARMIES = (".pdf", ".png", ".jpg", ".jpeg", ".svg")


def open_library() -> Library:
    """The user's library. Whatever is wrong in it is told on stderr."""
    library = Library()
    library.catalogue()
    for problem in library.problems:
        warn(f"diskwars: {problem}")
    return library


def expand(paths: Iterable[Path], *, armies_only: bool = False, every_file: bool = False) -> list[Path]:
    """A folder stands for the files in it. Wildcards are expanded too, as Windows leaves that to programs.

    Those are the files with an ending that is read, or `every_file` in it and in its folders.
    """
    found: list[Path] = []
    for path in paths:
        if path != STDIN and path.is_dir() and every_file:
            if not (inside := sorted(files_under(path))):
                raise WrongCall(f"The folder {path} holds no file.")
            found += inside
        elif path != STDIN and path.is_dir():
            inside = [p for p in path.iterdir() if p.is_file() and not is_hidden(p.name)]
            inside = [p for p in inside if p.suffix.lower() not in _NEVER_ARMIES]
            for other in sorted(p for p in inside if p.suffix.lower() not in LIST_SUFFIXES):
                warn(f"diskwars: {other} is left out, as it may be no army: name it to have it read.")
                inside.remove(other)
            if armies_only and inside:
                inside = [p for p in inside if claimed_kind(p) in ("army", None)]
                if not inside:
                    raise WrongCall(f"The folder {path} holds no army.")
            if not inside:
                raise WrongCall(f"The folder {path} holds no file ending in {', '.join(LIST_SUFFIXES)}.")
            found += sorted(inside)
        elif "*" in path.name and "**" not in path.name and not path.exists():
            found += sorted(path.parent.glob(path.name)) or [path]
        else:
            found.append(path)
    return found


def read(path: Path, catalogue: Catalogue) -> Loaded:
    """A file, or standard input. Raises `Unreadable`, whose message does not name the file."""
    return (
        read_data(read_stream(sys.stdin.buffer), catalogue)
        if path == STDIN
        else read_document(path, catalogue)
    )


def load(path: Path, catalogue: Catalogue, model: type[D]) -> D:
    """A document of this model, or of any for `Frozen`. Loose readings go to stderr; errors name the file."""
    try:
        loaded = read(path, catalogue)
        document = expect(loaded.document, model)
    except Unreadable as error:
        raise Unreadable(f"{path}: {error}") from error
    for note in loaded.notes:
        warn(f"{path}: {note}")
    return document


def find_disk(text: str, catalogue: Catalogue, *, hero: bool = False) -> Disk:
    """The disk that a name on the command line clearly means."""
    from builder.formats.lists.names import either, name_index

    index = name_index(catalogue)
    roles, noun = (("hero",), "hero") if hero else (("hero", "unit"), "disk")
    exact = index.exact(text)
    matches = [] if exact else index.loose(text)
    named = exact or [m.candidate for m in matches if m.whole] or [m.candidate for m in matches]
    found = [candidate for candidate in named if candidate.role in roles]
    if len(found) > 1:
        raise WrongCall(f"{quoted(text)} could be {either(found)}.")
    if not found:
        near = either([candidate for candidate in index.suggestions(text) if candidate.role in roles])
        advice = f"Did you mean {near}?" if near and not exact else "See diskwars catalogue."
        raise WrongCall(f"{quoted(text)} is not a known {noun}. {advice}")
    if found[0].id not in catalogue.disks:
        raise WrongCall(f"{found[0].name} is in a box that is switched off: switch it on in the app.")
    if not exact:
        warn(f"Read {quoted(text)} as {found[0].name}.")
    return catalogue.disks[found[0].id]


def find_race(text: str, catalogue: Catalogue) -> str:
    """The id of the race that a name on the command line means."""
    from builder.formats.lists.names import fold, name_index

    race = name_index(catalogue).races.get(fold(text), "")
    if race not in catalogue.races:
        raise WrongCall(f"{quoted(text)} is not one of the races: {', '.join(catalogue.races)}.")
    return race


def check_output(output: Path, inputs: Iterable[Path]) -> None:
    """Refuses, before any work is done, an output that cannot be saved or is an input under any name."""
    if not output.parent.is_dir():
        raise WrongCall(f"Cannot save {output}: there is no folder {output.parent}.")
    if output.is_dir():
        raise WrongCall(f"Cannot save {output}: it is a folder.")
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise WrongCall(f"{output} is also an input, and would be overwritten: choose another name.")
