"""Moving the lists folder, so that stopping at any point loses nothing.

`copy_documents` only adds files. `switch_folder` then saves the setting, and only after that removes each
original that still equals its copy.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import takewhile
from pathlib import Path

from builder.formats.atomic import write_atomically
from builder.formats.errors import Unwritable
from builder.library.documents.folder import (
    DELETED,
    LOGBOOKS,
    DocumentFolder,
    FileMaker,
    copy_logbook,
    documents_in,
    logbook_beside,
    numbered_names,
    split_name,
)

# Each old path, with its new one.
Moves = dict[Path, Path]


def copy_documents(
    folder: DocumentFolder, target: Path, progress: Callable[[int, int], object] = lambda done, total: None
) -> Moves:
    """Joins them to any that are in `target`. Run again, it copies only what is left. Raises `OSError`."""
    target = target.resolve()
    if target.name in (DELETED, LOGBOOKS) and target.parent in folder.places:
        raise Unwritable(f"The app uses {target} for something else. Choose another folder.")
    target.mkdir(parents=True, exist_ok=True)
    wanted = [
        (Path(entry), target / part)
        for place in folder.places
        if place.is_dir() and not place.samefile(target)
        for part in ("", DELETED)
        for entry in documents_in(place / part)
    ]
    copies, maker_for = {}, cache(FileMaker)
    for done, (path, into) in enumerate(wanted):
        progress(done, len(wanted))
        into.mkdir(exist_ok=True)
        copies[path] = _copy(path, into, maker_for(into))
    return copies


def switch_folder(folder: DocumentFolder, target: Path, copies: Moves) -> Moves:
    """Gives the files that have moved. One saved meanwhile stays, and is listed. Raises `OSError`."""
    library, target = folder.library, target.resolve()
    before, old_place = library.settings.lists_folder, folder.chosen
    library.update_settings(lists_folder="" if target == folder.usual else str(target))
    if library.has_unsaved_settings:
        library.update_settings(lists_folder=before)
        raise Unwritable("The settings cannot be saved, so the new folder would be forgotten.")
    moves = {}
    for old, new in copies.items():
        with suppress(OSError):
            if _is_copy(old, new):
                old.unlink()
                moves[old] = new
                logbook_beside(old).unlink(missing_ok=True)
    with suppress(OSError):
        left = [entry.path for entry in documents_in(old_place) if not folder.holds(Path(entry))]
        library.update_settings(lists_elsewhere=(*library.settings.lists_elsewhere, *left))
    return moves


def _copy(path: Path, into: Path, maker: FileMaker) -> Path:
    title, kind = split_name(path.name) or (path.stem, "army")
    earlier = (each for each in _namesakes(path, into, title, kind) if _is_copy(path, each))
    return next(earlier, None) or maker.create(title, kind, partial(_write_copy, path))


def _namesakes(path: Path, folder: Path, title: str, kind: str) -> Iterator[Path]:
    yield folder / path.name
    yield from takewhile(os.path.exists, (folder / name for name in numbered_names(title, kind)))


def _write_copy(path: Path, new: Path) -> None:
    saved = path.stat()
    copy_logbook(logbook_beside(path), logbook_beside(new))
    write_atomically(new, path.read_bytes())
    # Tiles show this date, though some drives cannot set it.
    with suppress(OSError):
        os.utime(new, ns=(saved.st_atime_ns, saved.st_mtime_ns))


def _is_copy(old: Path, new: Path) -> bool:
    """Whether `new` is another file, which holds all that `old` and its logbook do."""
    pairs = [(old, new)]
    if logbook_beside(old).exists():
        pairs.append((logbook_beside(old), logbook_beside(new)))
    try:
        return all(
            not copy.samefile(first) and copy.read_bytes() == first.read_bytes() for first, copy in pairs
        )
    except OSError:
        return False
