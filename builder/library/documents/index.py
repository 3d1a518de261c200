"""Every document that the player has, without reading each one at every launch.

`scan` looks only at names, sizes and dates. What has changed is then read one file at a time, by `read`.
The summaries are kept in one file between runs. It can be made again, so losing it is no error.
"""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from hashlib import blake2b
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from builder.formats.atomic import write_atomically
from builder.formats.errors import Unreadable
from builder.library.documents.folder import (
    DELETED,
    LOGBOOKS,
    DocumentFolder,
    documents_in,
    files_in,
    logbook_name,
)
from builder.library.documents.logbook import Logbook, read_logbook, record_in_words
from builder.library.documents.summary import DocumentSummary, folded, summarise_file, summary_from_name
from builder.library.error_log import log_error
from builder.library.examples import example_files
from builder.model.catalogue import Catalogue

Whereabouts = Literal["folder", "elsewhere", "deleted", "example"]
MISSING = "It has been moved or deleted, or its drive is away."


class ListedDocument(NamedTuple):
    """A document's file, with its summary and the gist of its logbook."""

    # Text, since a thousand `Path`s would slow the launch.
    file: str
    whereabouts: Whereabouts
    # A time stamp, or 0 if the file is missing.
    saved_at: float
    summary: DocumentSummary
    # Changes whenever the rest may have. Empty until the file has been read.
    stamp: str = ""
    pinned: bool = False
    tags: tuple[str, ...] = ()
    versions: int = 0
    record: str = ""

    @property
    def path(self) -> Path:
        return Path(self.file)


class _Sighting(NamedTuple):
    """A file as `scan` finds it."""

    file: str
    whereabouts: Whereabouts
    status: os.stat_result | None
    logbook: os.stat_result | None = None


def _status(file: os.DirEntry[str] | Path | None) -> os.stat_result | None:
    try:
        return file.stat() if file else None
    except (OSError, ValueError):
        return None


def _mark(status: os.stat_result | None) -> str:
    return f"{status.st_mtime_ns}:{status.st_size}" if status else ""


class DocumentIndex:
    """The documents in the lists folder, those opened from elsewhere, the deleted, and the examples."""

    def __init__(self, folder: DocumentFolder) -> None:
        self.folder = folder
        self._file = folder.library.folder / "lists-index.json"
        self.documents = self._load()
        # The stamp that each is to have once it has been read.
        self.unread: dict[str, str] = {}
        self._is_saved = True
        self._digest: tuple[Catalogue, str] | None = None

    def _load(self) -> dict[str, ListedDocument]:
        try:
            rows = TypeAdapter(list[ListedDocument]).validate_python(json.loads(self._file.read_bytes()))
        except (OSError, ValueError, RecursionError):
            return {}
        # A file may have been unreadable only for a moment, while a sync program had it.
        return {row.file: row for row in rows if not row.summary.problem}

    def save(self) -> None:
        if not self._is_saved:
            with suppress(OSError):
                self._file.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self._file, json.dumps(list(self.documents.values())).encode())
            self._is_saved = True

    def scan(self) -> None:
        """Finds what has come and gone, and which files are `unread`."""
        before, self.documents, self.unread = self.documents, {}, {}
        data, seats = self._data_stamp(), self.folder.library.settings.army_seats
        for file, whereabouts, status, logbook in self._sightings():
            if file in self.documents:
                continue
            stamp = f"{_mark(status)} {_mark(logbook)}"
            if not file.endswith(".battle.json"):
                stamp += data
            if seat := seats.get(file):
                stamp += f" {seat.seat} {_mark(_status(Path(seat.scenario)))}"
            known, saved_at = before.get(file), status.st_mtime if status else 0
            if known is None:
                known = ListedDocument(file, whereabouts, saved_at, summary_from_name(Path(file).name))
            elif (known.whereabouts, known.saved_at) != (whereabouts, saved_at):
                known = known._replace(whereabouts=whereabouts, saved_at=saved_at, stamp="")
            self.documents[file] = known
            if known.stamp != stamp:
                self.unread[file] = stamp

    def read(self, file: str) -> None:
        """Brings one of the `unread` up to date."""
        stamp, listed = self.unread.pop(file), self.documents[file]
        summary, logbook = self._summary_of(listed), Logbook()
        # Whoever opens or changes a damaged logbook is told why it cannot be read.
        with suppress(Unreadable):
            logbook = read_logbook(self.folder.logbook_of(listed.path))
        also = (
            *logbook.tags,
            *(each.name for each in logbook.versions),
            *(g.opponent for g in logbook.games),
        )
        self.documents[file] = listed._replace(
            summary=summary._replace(words=" ".join((summary.words, *map(folded, also)))),
            stamp=stamp,
            pinned=logbook.pinned,
            tags=logbook.tags,
            versions=len(logbook.versions),
            record=record_in_words(logbook.games),
        )
        self._is_saved = False

    def _summary_of(self, listed: ListedDocument) -> DocumentSummary:
        path, library = listed.path, self.folder.library
        if _status(path) is None:
            return summary_from_name(path.name, MISSING)
        try:
            is_example = listed.whereabouts == "example"
            return summarise_file(path, library.catalogue(), library.settings, is_example=is_example)
        except Exception as error:
            # One file that trips a check must not stop the app from starting.
            return summary_from_name(path.name, f"Checking it failed. {log_error(library.folder, error)}")

    def _sightings(self) -> Iterator[_Sighting]:
        for place in self.folder.places:
            yield from self._sightings_in(place, "folder")
            yield from self._sightings_in(place / DELETED, "deleted")
        yield from (_Sighting(str(path), "example", _status(path)) for path in example_files())
        settings = self.folder.library.settings
        for file in dict.fromkeys((*settings.recent, *settings.lists_elsewhere)):
            if not self.folder.holds(path := Path(file)):
                yield _Sighting(file, "elsewhere", _status(path), _status(self.folder.logbook_of(path)))

    @staticmethod
    def _sightings_in(place: Path, whereabouts: Whereabouts) -> Iterator[_Sighting]:
        documents, logbooks = [], {}
        with suppress(OSError, ValueError):
            documents = documents_in(place)
            logbooks = {entry.name: entry for entry in files_in(place / LOGBOOKS)}
        for entry in documents:
            logbook = logbooks.get(logbook_name(entry.name))
            yield _Sighting(entry.path, whereabouts, _status(entry), _status(logbook))

    def _data_stamp(self) -> str:
        """Of all that a verdict depends on. The day stands in for the app, which may have been upgraded."""
        library = self.folder.library
        catalogue = library.catalogue()
        if self._digest is None or self._digest[0] is not catalogue:
            parts = (*catalogue.packs.values(), catalogue.rules, catalogue.box)
            text = "".join(part.model_dump_json() for part in parts)
            self._digest = catalogue, blake2b(text.encode(), digest_size=8).hexdigest()
        return f" {self._digest[1]} {library.settings.unit} {date.today()}"
