"""Unsaved work, kept in the library so that it outlives the process.

Each draft has a lock, held by the process that is editing it. A draft whose lock can be taken was left
behind, so two copies of the app never take each other's work, nor both recover the same draft.
"""

import json
import re
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from PySide6.QtCore import QLockFile

from builder.formats.atomic import write_atomically
from builder.formats.errors import Unreadable
from builder.formats.json.documents import from_json, parse_object
from builder.formats.reading import decode, read_bytes

# One thread, so that drafts reach the disk in the order they were made.
_writer = ThreadPoolExecutor(1, "drafts")


class Draft:
    def __init__(self, library_folder: Path, name: str = "") -> None:
        self.file = library_folder / "recovery" / f"{name or uuid4().hex}.draft"
        self._lock = QLockFile(str(self.file.with_suffix(".lock")))
        # Only its owner's death frees a lock, never its age.
        self._lock.setStaleLockTime(0)
        self._writing: list[Future[None]] = []

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def keep(self, document: Any, path: Path | None, fingerprint: str | None) -> None:
        """Raises `OSError`."""
        _writer.submit(self._write, document, path, fingerprint).result()

    def keep_soon(
        self, document: Any, path: Path | None, fingerprint: str | None, failed: Callable[[OSError], object]
    ) -> None:
        """Returns at once, since a write can take many frames. `failed` runs on another thread."""

        def write() -> None:
            try:
                self._write(document, path, fingerprint)
            except OSError as error:
                failed(error)

        self._writing = [_writer.submit(write)]

    def _write(self, document: Any, path: Path | None, fingerprint: str | None) -> None:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.claim()
        home = json.dumps({"path": path and str(path), "fingerprint": fingerprint})
        write_atomically(self.file, f"{home}\n{document.model_dump_json()}".encode())

    def discard(self) -> None:
        wait(self._writing)
        if self._lock.isLocked():
            # The folder may have become read-only, which must not stop a tab from closing.
            with suppress(OSError):
                self.file.unlink()
            self._lock.unlock()


@dataclass(frozen=True)
class Recovered:
    """`fingerprint` is that of the file at `path` when the work on it began."""

    draft: Draft
    document: Any
    path: Path | None
    fingerprint: str | None


class Damaged(NamedTuple):
    """A draft that cannot be recovered. It stays as it is."""

    file: Path
    why: str

    def put_aside(self) -> None:
        """It is still kept, but no longer looked at. Raises `OSError`."""
        self.file.rename(self.file.with_name(f"{self.file.stem}-{uuid4().hex[:6]}.unread"))


def left_behind(library_folder: Path) -> Iterator[Recovered | Damaged]:
    """Claims the drafts of processes that are gone."""
    for file in sorted((library_folder / "recovery").glob("*.draft")):
        draft = Draft(library_folder, file.stem)
        if not draft.claim():
            continue
        try:
            recovered = _read(draft)
        except Unreadable as error:
            # Its owner may have just finished with it.
            if file.exists():
                yield Damaged(file, str(error))
        else:
            yield recovered


def _read(draft: Draft) -> Recovered:
    first_line, *rest = re.split(r"[\r\n]+", decode(read_bytes(draft.file)).strip(), maxsplit=1)
    if rest and not first_line.endswith("}"):
        raise Unreadable("It is not a recovery file.")
    home = parse_object(first_line)
    match home:
        case {"path": str() | None as path, "fingerprint": str() | None as known} if "\0" not in (path or ""):
            if not rest:
                raise Unreadable("It is cut short.")
            return Recovered(draft, from_json(rest[0]), Path(path) if path else None, known)
    raise Unreadable("It is not a recovery file.")
