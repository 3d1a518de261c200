"""File names that every system accepts."""

import re
from itertools import chain, count
from pathlib import Path

_LONGEST = 60
# Windows takes these for devices, whatever ending follows.
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\..*)?", re.IGNORECASE)


def is_device_name(stem: str) -> bool:
    return _DEVICE.fullmatch(stem) is not None


def safe_stem(title: str) -> str:
    """What to call a document's file, before its ending."""
    stem = "".join(c for c in title if c.isprintable() and c not in '<>:"/\\|?*').strip(" .")[:_LONGEST]
    return f"My {stem}" if is_device_name(stem) else stem or "Untitled"


def unused_path(folder: Path, stem: str, ending: str) -> Path:
    """With a number after the stem, if that name is taken."""
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(path for each in stems if not (path := folder / f"{each}{ending}").exists())
