"""Renaming, duplicating and sending a document without opening it. Each raises `OSError` or `Unreadable`."""

from pathlib import Path

from builder.formats.documents import read_document, write_document
from builder.formats.errors import Unreadable
from builder.formats.json.documents import kind_of
from builder.library.documents.folder import DocumentFolder
from builder.library.documents.logbook import change_logbook, read_logbook
from builder.model.base import Frozen
from builder.packs.needs import to_send

LONGEST_TITLE = 200


def _has_name(document: Frozen) -> bool:
    """A battle has no name but its file's."""
    return "name" in type(document).model_fields


def _titled(document: Frozen, title: str) -> Frozen:
    return document.but(name=title[:LONGEST_TITLE]) if _has_name(document) else document


def rename_document(folder: DocumentFolder, path: Path, title: str) -> Path:
    """Gives its path afterwards. An army or scenario elsewhere keeps its file's name."""
    catalogue = folder.library.catalogue()
    loaded = read_document(path, catalogue)
    if loaded.imported:
        raise Unreadable("It is a typed list or a roster. Duplicate it, and rename the copy.")
    document = loaded.document
    if _has_name(document):
        write_document(path, _titled(document, title), catalogue)
        if not folder.holds(path):
            return path
    return folder.rename(path, title, kind_of(document))


def duplicate_document(folder: DocumentFolder, path: Path, title: str) -> Path:
    """The copy goes in the lists folder. It has the tags, but no versions or games."""
    catalogue = folder.library.catalogue()
    document = _titled(read_document(path, catalogue).document, title)
    tags = read_logbook(folder.logbook_of(path)).tags
    copy = folder.add(title, kind_of(document), lambda new: write_document(new, document, catalogue))
    if tags:
        change_logbook(folder, copy, lambda logbook: logbook.but(tags=tags))
    return copy


def send_document(folder: DocumentFolder, path: Path, title: str, into: Path) -> Path:
    """Saves a copy that carries the packs and rules that it needs."""
    catalogue = folder.library.catalogue()
    document = _titled(read_document(path, catalogue).document, title)
    document = to_send(document, catalogue) or document
    return folder.maker_for(into).create(
        title, kind_of(document), lambda new: write_document(new, document, catalogue)
    )
