"""Unsaved work, kept in the library so that it outlives the process.

Each draft has a lock, held by the process that is editing it. A draft whose lock can be taken was left
behind, so two copies of the app never take each other's work, nor both recover the same draft.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from uuid import uuid4

from PySide6.QtCore import QLockFile

from builder.formats.atomic import write_atomically
from builder.formats.errors import Unreadable
from builder.formats.reading import read_bytes


class Draft:
    def __init__(self, library_folder: Path, name: str = "") -> None:
        self.file = library_folder / "recovery" / f"{name or uuid4().hex}.draft"
        self._lock = QLockFile(str(self.file.with_suffix(".lock")))
        # Only its owner's death frees a lock, never its age.
        self._lock.setStaleLockTime(0)

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def keep(self, document: Any, path: Path | None, fingerprint: str | None) -> None:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.claim()
        home = json.dumps({"path": path and str(path), "fingerprint": fingerprint})
        write_atomically(self.file, f"{home}\n{document.model_dump_json()}".encode())

    def discard(self) -> None:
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


def left_behind(library_folder: Path) -> Iterator[Recovered | Path]:
    """Claims the drafts of processes that are gone. One that cannot be read stays, and gives its path."""
    for file in sorted((library_folder / "recovery").glob("*.draft")):
        from builder.formats.json_documents import from_json, parse_object

        draft = Draft(library_folder, file.stem)
        if not draft.claim():
            continue
        try:
            first_line, _, text = read_bytes(file).decode().partition("\n")
            home, document = parse_object(first_line), from_json(text)
            path, fingerprint = home["path"] and Path(home["path"]), home["fingerprint"]
        except (ValueError, KeyError, TypeError, Unreadable):
            # Its owner may have just finished with it.
            if file.exists():
                yield file
        else:
            yield Recovered(draft, document, path, fingerprint)
