"""A document's logbook: its tags and pin and, for a list, its named versions and real games.

It is a file of its own, so that a list that is sent tells an opponent none of this.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import date
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from builder.formats.atomic import write_atomically
from builder.formats.code_pages import UnclearAlphabet, likeliest_text
from builder.formats.errors import Unreadable
from builder.formats.json.documents import explain, parse_object, saved_form
from builder.formats.reading import read_bytes
from builder.library.documents.folder import DocumentFolder
from builder.model.army import Army
from builder.model.base import Frozen, Many, Name, Prose

GameResult = Literal["won", "drawn", "lost"]
RESULTS: tuple[GameResult, ...] = ("won", "drawn", "lost")
LONGEST_TAG = 40
_LOCK_SECONDS = 3


class ListVersion(Frozen):
    """A list as it once was."""

    name: Name
    kept_on: date
    army: Army


class RealGame(Frozen):
    """A game on a real table. `version` names the version of the list that was played, if it was kept."""

    played_on: date
    result: GameResult
    opponent: Name = ""
    version: Name = ""
    notes: Prose = ""


class Logbook(Frozen):
    """What the player keeps about one document. Versions and games are in the order they were added."""

    version: Literal[1] = 1
    pinned: bool = False
    tags: Many[Name] = ()
    versions: Many[ListVersion] = ()
    games: Many[RealGame] = ()

    def with_version(self, name: str, army: Army, today: date) -> "Logbook":
        """A name that is taken gets a number, since games refer to versions by name."""
        taken = {each.name for each in self.versions}
        stem = free = name.strip()[:180] or f"Version {len(self.versions) + 1}"
        number = 1
        while free in taken:
            number += 1
            free = f"{stem} ({number})"
        return self.but(versions=(*self.versions, ListVersion(name=free, kept_on=today, army=army)))

    def version_of(self, army: Army) -> ListVersion | None:
        """The latest version that is this very list, whatever it is called now."""
        same = (each for each in self.versions[::-1] if as_version(army, each) == army)
        return next(same, None)

    def without(self, unwanted: ListVersion | RealGame) -> "Logbook":
        field = "versions" if isinstance(unwanted, ListVersion) else "games"
        kept = list(getattr(self, field))
        if unwanted in kept:
            kept.remove(unwanted)
        return self.but(**{field: kept})


def as_version(army: Army, version: ListVersion) -> Army:
    """The list taken back to that version. It keeps its name."""
    return version.army.but(name=army.name, needs=army.needs or version.army.needs)


def record_in_words(games: Iterable[RealGame]) -> str:
    """Such as "3 won, 1 lost". Empty with no games."""
    counts = Counter(game.result for game in games)
    return ", ".join(f"{counts[result]} {result}" for result in RESULTS if counts[result])


def tags_from(typed: Iterable[str]) -> tuple[str, ...]:
    """Tidied, and each once whatever its capitals."""
    tags: dict[str, str] = {}
    for each in typed:
        if tag := " ".join(each.split()).lstrip("# ")[:LONGEST_TAG]:
            tags.setdefault(tag.casefold(), tag)
    return tuple(tags.values())


def read_logbook(file: Path) -> Logbook:
    """An empty one if there is no file. Raises `Unreadable`."""
    try:
        if not file.exists():
            return Logbook()
        text, doubts = likeliest_text(read_bytes(file))
        if doubts:
            # The next change would write the guess over it.
            raise Unreadable(f"{UnclearAlphabet(doubts)} Save it as UTF-8 in a text editor.")
        return Logbook.model_validate(parse_object(text))
    except (Unreadable, OSError) as error:
        raise Unreadable(f"Its logbook, {file}, cannot be read. {error}") from None
    except ValidationError as error:
        raise Unreadable(f"Its logbook, {file}, cannot be read: {explain(error)}.") from None


def change_logbook(folder: DocumentFolder, path: Path, change: Callable[[Logbook], Logbook]) -> Logbook:
    """Applies the change to what is on disk now, so that two copies of the app add to each other's work.

    Raises `OSError`, or `Unreadable` rather than write over a damaged logbook.
    """
    from filelock import FileLock

    file = folder.logbook_of(path)
    # The document may have been moved or deleted since it was listed.
    path.stat()
    folder.library.folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.library.folder / "logbooks.lock", timeout=_LOCK_SECONDS):
        logbook = change(read_logbook(file))
        file.parent.mkdir(exist_ok=True)
        write_atomically(file, saved_form(logbook, file))
    return logbook
