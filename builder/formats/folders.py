"""The files in a folder that somebody hands over."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

_HIDDEN = re.compile(r"\.|~\$|(desktop\.ini|thumbs\.db|__macosx)$", re.IGNORECASE)


def is_hidden(name: str) -> bool:
    return bool(_HIDDEN.match(name))


def files_under(folder: Path) -> Iterator[Path]:
    """With those of its folders, and without what the system hides."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_hidden(name)]
        yield from (Path(parent, name) for name in names if not is_hidden(name))
