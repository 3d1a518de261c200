"""Saving so that a crash or a full disk leaves either the old file or the new one."""

import errno
import os
import stat
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from builder.formats.errors import Unwritable

_PAUSES = (0.02, 0.05, 0.1, 0.3)
_MOST_TRIES = 50


def write_atomically(path: Path, data: bytes) -> None:
    """Keeps the file's permissions, and writes through a symbolic link. Raises `Unwritable`."""
    try:
        _write(path, data)
    except OSError as error:
        raise Unwritable(f"Cannot save {path}: {error.strerror or error}.") from error


def clear_drafts(folder: Path) -> None:
    """Removes the half-written files of saves that were killed. A save that is under way starts again."""
    with suppress(OSError, ValueError):
        for draft in folder.glob(".diskwars-" + "[0-9a-f]" * 12 + ".tmp"):
            with suppress(OSError):
                draft.unlink()


_clear_drafts_once = cache(clear_drafts)


def _write(path: Path, data: bytes) -> None:
    try:
        old = path.stat()
    except FileNotFoundError:
        old = None
    if old and not stat.S_ISREG(old.st_mode):
        # A pipe or a device takes the data; it must not be replaced.
        path.write_bytes(data)
        return
    if old and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only")
    target = Path(os.path.realpath(path))
    _clear_drafts_once(target.parent)
    for _ in range(_MOST_TRIES):
        # Another copy of the app may take the draft for a leftover.
        with suppress(FileNotFoundError):
            _write_through_draft(target, data, old)
            return
    _write_through_draft(target, data, old)


def _write_through_draft(target: Path, data: bytes, old: os.stat_result | None) -> None:
    draft = target.with_name(f".diskwars-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if old:
                _copy_permissions(old, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, target)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has either file open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def _copy_permissions(old: os.stat_result, draft: Path) -> None:
    # Some file systems, such as a memory stick's, have neither owners nor modes.
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(draft, old.st_uid, old.st_gid)
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))
