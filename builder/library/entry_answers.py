"""What an organiser has said of an event's entries, kept in the user's folder."""

import os
from hashlib import blake2b
from pathlib import Path

from pydantic import Field

from builder.library.keyed_file import KeyedFile
from builder.model.base import Frozen


class Answers(Frozen):
    """The `choices` that settle how a file is read, and the name that was typed for its player, if any."""

    choices: dict[str, str] = Field(default_factory=dict)
    player: str | None = None


def entry_key(path: Path, data: bytes) -> str:
    """A file that has been written over is another entry, and perhaps another player's."""
    return blake2b(os.fsencode(path.resolve()) + b"\0" + data, digest_size=10).hexdigest()


class EntryAnswers(KeyedFile[Answers]):
    """The answers by `entry_key`. The players' own files are never changed."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder / "entry-answers.json", "entries", Answers)
