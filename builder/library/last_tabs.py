"""The tabs that were open last time. They hold no work, so a damaged or read-only file is no error."""

import json
from contextlib import suppress
from pathlib import Path

from builder.formats.atomic import write_atomically

_FILE = "last-tabs.json"


def read_last_tabs(folder: Path) -> list[str]:
    """Each is a file's path, or the name of a workspace."""
    try:
        tabs = json.loads((folder / _FILE).read_bytes())
    except (OSError, ValueError, RecursionError):
        return []
    return [tab for tab in tabs if isinstance(tab, str) and "\0" not in tab] if isinstance(tabs, list) else []


def write_last_tabs(folder: Path, tabs: list[str]) -> None:
    if tabs != read_last_tabs(folder):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            write_atomically(folder / _FILE, json.dumps(tabs).encode())
