"""What an organiser has said of an event's entries, kept in the user's folder."""

import os
from collections.abc import Mapping
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from builder.formats.atomic import write_atomically
from builder.formats.errors import Unreadable
from builder.formats.reading import read_bytes
from builder.model.base import Frozen

MOST_KEPT = 2000


class Answers(Frozen):
    """The `choices` that settle how a file is read, and the name that was typed for its player, if any."""

    choices: dict[str, str] = Field(default_factory=dict)
    player: str | None = None


class _AnswersFile(Frozen):
    """The file's contents: the answers by `entry_key`, oldest first."""

    version: Literal[1] = 1
    entries: dict[str, Answers]


def entry_key(path: Path, data: bytes) -> str:
    """A file that has been written over is another entry, and perhaps another player's."""
    return blake2b(os.fsencode(path.resolve()) + b"\0" + data, digest_size=10).hexdigest()


class EntryAnswers:
    """The answers by entry. The players' own files are never changed."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / "entry-answers.json"

    @cached_property
    def _entries(self) -> dict[str, Answers]:
        return self._read()

    def _read(self) -> dict[str, Answers]:
        try:
            return _AnswersFile.model_validate_json(read_bytes(self._file)).entries
        except (OSError, Unreadable, ValidationError):
            return {}

    def by_key(self, key: str) -> Answers:
        return self._entries.get(key) or Answers()

    def keep(self, news: Mapping[str, Answers]) -> None:
        """Adds to what is on disk now, which another copy of the app may have changed. Raises `OSError`."""
        older = [(key, answers) for key, answers in self._read().items() if key not in news]
        self._entries = dict([*older, *news.items()][-MOST_KEPT:])
        self._file.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self._file, _AnswersFile(entries=self._entries).model_dump_json().encode())
