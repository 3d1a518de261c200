"""The lists folder, where documents are ordinary files. Nothing here ever writes over one."""

import errno
import os
import re
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import blake2b
from itertools import count
from pathlib import Path

from builder.formats.atomic import clear_drafts, write_atomically
from builder.formats.file_names import safe_stem
from builder.library.user_library import Library

DELETED = "deleted"
LOGBOOKS = "logbooks"
# Sync programs put words of their own before the last ending, as in "Host.army (conflicted copy).json".
_DOCUMENT_NAME = re.compile(r"([^.].*)\.(army|scenario|campaign|battle)\b(.*)\.json", re.IGNORECASE)
_NAME_REFUSED = (errno.EINVAL, errno.EILSEQ, errno.ENAMETOOLONG)
# Holds a new file's name until it is written. An empty file is never cleared: it may be a sync program's.
_PLACEHOLDER = b'{"kind": "placeholder for a save"}'
_LONGEST_SAVE_SECONDS = 60


def split_name(file_name: str) -> tuple[str, str] | None:
    """The title and kind that a document's file is named for. None for any other file."""
    match = _DOCUMENT_NAME.fullmatch(file_name)
    return (match[1] + match[3], match[2].lower()) if match else None


def files_in(folder: Path) -> list[os.DirEntry[str]]:
    """Nothing, if there is no such folder. Raises `OSError` if it cannot be read."""
    try:
        with os.scandir(folder) as entries:
            return [entry for entry in entries if entry.is_file()]
    except (FileNotFoundError, NotADirectoryError):
        return []


def documents_in(folder: Path) -> list[os.DirEntry[str]]:
    return [e for e in files_in(folder) if _DOCUMENT_NAME.fullmatch(e.name) and not _is_placeholder(e)]


def _is_placeholder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.stat().st_size == len(_PLACEHOLDER) and Path(entry).read_bytes() == _PLACEHOLDER
    except OSError:
        return False


def logbook_name(file_name: str) -> str:
    return file_name.rpartition(".")[0] + ".logbook"


def logbook_beside(path: Path) -> Path:
    return path.parent / LOGBOOKS / logbook_name(path.name)


def numbered_names(title: str, kind: str) -> Iterator[str]:
    stem = safe_stem(title)
    yield f"{stem}.{kind}.json"
    yield from (f"{stem} ({number}).{kind}.json" for number in count(2))


def _folded(file_name: str) -> str:
    """Windows and macOS take names that differ only so for one file, and the folder may be synced to them."""
    return unicodedata.normalize("NFC", file_name).casefold()


class FileMaker:
    """Makes new files in one folder, each under a free name. For a run of them, it lists the folder once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # A logbook that has lost its file must not pass to a stranger.
        places = (folder, folder / LOGBOOKS)
        self._taken = {_folded(entry.name) for place in places for entry in files_in(place)}

    def create(self, title: str, kind: str, write: Callable[[Path], object]) -> Path:
        """Has `write` fill a new file that is named after the title. Raises `OSError`."""
        path = self._claim(title, kind)
        try:
            write(path)
        except BaseException:
            with suppress(OSError):
                if _PLACEHOLDER.startswith(path.read_bytes()):
                    path.unlink()
                    logbook_beside(path).unlink(missing_ok=True)
            raise
        return path

    def _claim(self, title: str, kind: str) -> Path:
        """Makes a placeholder. The system lets only one process make it."""
        names = numbered_names(title, kind)
        while True:
            name = next(names)
            if _folded(name) in self._taken or _folded(logbook_name(name)) in self._taken:
                continue
            try:
                (self._folder / name).touch(exist_ok=False)
            except FileExistsError:
                continue
            except (OSError, UnicodeError) as error:
                if title == kind or (isinstance(error, OSError) and error.errno not in _NAME_REFUSED):
                    raise
                return self._claim(kind, kind)
            # Even on a full disk, a file can be renamed.
            with suppress(OSError):
                (self._folder / name).write_bytes(_PLACEHOLDER)
            self._taken.add(_folded(name))
            return self._folder / name


def _clear_placeholders(folder: Path) -> None:
    with suppress(OSError, ValueError):
        for entry in filter(_is_placeholder, files_in(folder)):
            # A fresh one may be a document by the time that it is removed.
            if time.time() - entry.stat().st_mtime > _LONGEST_SAVE_SECONDS:
                Path(entry).unlink()


def copy_logbook(old: Path, new: Path) -> None:
    if old.exists():
        new.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(new, old.read_bytes())


class DocumentFolder:
    """The folder that documents are saved in. Every change raises `OSError` if it cannot be made.

    The player may choose a folder, such as a synced one. While that is away, documents go to the usual
    folder, which is always listed too.
    """

    def __init__(self, library: Library) -> None:
        self.library = library
        self.usual = library.folder.resolve() / "lists"
        self._logbooks_for_elsewhere = library.folder.resolve() / LOGBOOKS
        self.maker_for: Callable[[Path], FileMaker] = FileMaker

    @property
    def chosen(self) -> Path:
        return Path(self.library.settings.lists_folder or self.usual)

    @property
    def is_away(self) -> bool:
        """Whether the folder that the player chose is missing, or cannot be read."""
        if self.chosen == self.usual:
            return False
        try:
            os.scandir(self.chosen).close()
        except (OSError, ValueError):
            return True
        return False

    @property
    def has_strays(self) -> bool:
        """Whether the chosen folder is there, yet some documents are in the usual one."""
        try:
            return self.chosen != self.usual and not self.is_away and bool(documents_in(self.usual))
        except OSError:
            return False

    @property
    def places(self) -> list[Path]:
        return list(dict.fromkeys((self.chosen, self.usual)))

    def latest(self, kind: str, most: int) -> list[Path]:
        """The files of that kind that were saved last."""
        dated = []
        for place in self.places:
            with suppress(OSError):
                named = (e for e in documents_in(place) if e.name.lower().endswith(f".{kind}.json"))
                dated += [(entry.stat().st_mtime, entry.path) for entry in named]
        return [Path(file) for _, file in sorted(dated, reverse=True)[:most]]

    def holds(self, path: Path) -> bool:
        return path.parent in self.places and split_name(path.name) is not None

    def is_deleted(self, path: Path) -> bool:
        return path.parent.name == DELETED and path.parent.parent in self.places

    def logbook_of(self, path: Path) -> Path:
        """It travels with the folder. That of a file elsewhere stays on this computer, as the path does."""
        if self.holds(path) or self.is_deleted(path):
            return logbook_beside(path)
        digest = blake2b(os.fsencode(path), digest_size=10).hexdigest()
        return self._logbooks_for_elsewhere / f"{digest}.logbook"

    def in_use(self) -> Path:
        """Where a new document goes. A chosen folder is never made again: its drive may only be unplugged."""
        if self.chosen != self.usual and not self.is_away:
            return self.chosen
        self.usual.mkdir(parents=True, exist_ok=True)
        return self.usual

    def clear_leftovers(self) -> None:
        """Removes what killed saves have left in the library and the lists folder. It raises nothing."""
        folders = [self.library.folder]
        with suppress(OSError):
            folders += filter(Path.is_dir, self.library.folder.iterdir())
        for place in (each / part for each in self.places for part in ("", DELETED)):
            _clear_placeholders(place)
            folders += [place, place / LOGBOOKS]
        for each in folders:
            clear_drafts(each)

    @contextmanager
    def many_changes(self) -> Iterator[None]:
        """Meanwhile each folder is listed once, and not for every new file."""
        before, self.maker_for = self.maker_for, cache(FileMaker)
        try:
            yield
        finally:
            self.maker_for = before

    def add(self, title: str, kind: str, write: Callable[[Path], object]) -> Path:
        return self.maker_for(self.in_use()).create(title, kind, write)

    def rename(self, path: Path, title: str, kind: str) -> Path:
        if _folded(path.name) == _folded(next(numbered_names(title, kind))):
            return path
        return self._move(path, path.parent, title, kind)

    def delete(self, path: Path) -> Path:
        """Gives where the file is kept, for `put_back`."""
        (path.parent / DELETED).mkdir(exist_ok=True)
        return self._move(path, path.parent / DELETED, *self._named_for(path))

    def put_back(self, deleted: Path) -> Path:
        return self._move(deleted, deleted.parent.parent, *self._named_for(deleted))

    def erase(self, deleted: Path) -> None:
        if not self.is_deleted(deleted):
            raise ValueError("only a deleted document can be erased")
        deleted.unlink(missing_ok=True)
        self.logbook_of(deleted).unlink(missing_ok=True)

    @staticmethod
    def _named_for(path: Path) -> tuple[str, str]:
        if (named := split_name(path.name)) is None:
            raise ValueError("only a document of the folder can be deleted or put back")
        return named

    def _move(self, path: Path, folder: Path, title: str, kind: str) -> Path:
        """The logbook is copied first and removed last, so that a crash leaves the file with one."""
        logbook = self.logbook_of(path)

        def move(new: Path) -> None:
            copy_logbook(logbook, self.logbook_of(new))
            path.replace(new)

        moved = self.maker_for(folder).create(title, kind, move)
        with suppress(OSError):
            logbook.unlink()
        return moved
