"""Opening any file that the product reads, and saving by extension."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from builder.formats.atomic import write_atomically
from builder.formats.errors import Unreadable, Unwritable
from builder.formats.json_documents import KINDS, from_json, kind_of, saved_form
from builder.formats.reading import decode, read_bytes
from builder.model.army import Army
from builder.model.base import Frozen
from builder.model.catalogue import Catalogue

TEXT_STYLES = {".txt": "plain", ".md": "markdown", ".markdown": "markdown", ".bbcode": "bbcode"}
ROSTER_SUFFIXES = (".ros", ".rosz")
READABLE_SUFFIXES = (".json", *TEXT_STYLES, *ROSTER_SUFFIXES)


class Loaded(NamedTuple):
    """`notes` say how loose names were read and what was left aside.

    `imported` is true for a typed list or a roster, which saving should not write over.
    """

    document: Frozen
    notes: tuple[str, ...] = ()
    imported: bool = False


def read_document(path: Path, catalogue: Catalogue, choices: Mapping[str, str] | None = None) -> Loaded:
    """Goes by content, as files get renamed. Raises `Unreadable`, whose message does not name the file.

    For a list or roster with names in doubt, that is a `text_list.NamesInDoubt`: put its `doubts` to the
    user, and call again with their `choices`.
    """
    return read_data(read_bytes(path), catalogue, choices, suffix=path.suffix)


def read_data(
    data: bytes, catalogue: Catalogue, choices: Mapping[str, str] | None = None, *, suffix: str = ""
) -> Loaded:
    """`suffix` settles only which format a broken file is blamed as."""
    if data.startswith(b"PK\x03\x04"):
        from builder.formats.battlescribe import unzip

        data = unzip(data)
    elif data.startswith(b"%PDF"):
        raise Unreadable("It is a PDF: open the army's own file, or paste its list as text.")
    text = decode(data).removeprefix("\ufeff")
    if text.lstrip().startswith("```"):
        # Copied from a chat, with its code fence. The line stays, so that messages count lines rightly.
        text = "\n" + text.strip().partition("\n")[2].removesuffix("```")
    start = text.lstrip()[:200]
    if not start:
        raise Unreadable("It is empty.")
    if start.startswith("{\\rtf"):
        raise Unreadable("It is rich text: save it as plain text.")
    if re.match(r"(?://.*\n\s*)?\{", start) or suffix.lower() == ".json":
        return Loaded(from_json(text))
    if start.startswith(("<?xml", "<!", "<roster", "<html")) or suffix.lower() in ROSTER_SUFFIXES:
        from builder.formats.battlescribe import read_roster

        reading = read_roster(text, catalogue, choices)
    else:
        from builder.formats.text_list import read_list

        reading = read_list(text, catalogue, choices)
    return Loaded(reading.settled(), reading.notes, imported=True)


def write_document(path: Path, document: Frozen, catalogue: Catalogue) -> None:
    """Atomic. Raises `Unwritable`, which is an `OSError`."""
    suffix = path.suffix.lower()
    kind = kind_of(document)
    claimed_kind = Path(path.stem).suffix.lower().lstrip(".")
    if suffix == ".json" and (claimed_kind == kind or claimed_kind not in KINDS):
        from builder.model.needs import naming_its_packs

        data = saved_form(naming_its_packs(document, catalogue), path)
    elif isinstance(document, Army) and suffix in TEXT_STYLES:
        from builder.formats.text_export import write_list

        data = write_list(document, catalogue.including(document), TEXT_STYLES[suffix]).encode()
    else:
        endings = ", ".join([f".{kind}.json", *(TEXT_STYLES if isinstance(document, Army) else ())])
        raise Unwritable(f"Cannot save {path}: the name of {KINDS[kind].noun} must end in {endings}.")
    write_atomically(path, data)
