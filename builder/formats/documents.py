"""Opening any file that the product reads, and saving by extension."""

import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

from builder.formats.atomic import write_atomically
from builder.formats.code_pages import (
    ASK,
    CODE_PAGE,
    UnclearAlphabet,
    guess_note,
    possible_code_pages,
    spellings_of,
)
from builder.formats.errors import Unreadable, Unwritable
from builder.formats.foreign import refuse_foreign
from builder.formats.json.documents import KINDS, from_json, kind_of, parse_object, saved_form
from builder.formats.lists.reading import Choices, ListReader, chosen_armies
from builder.formats.reading import decode, read_bytes
from builder.model.army import Army
from builder.model.base import Frozen
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario
from builder.packs.needs import needs_of
from builder.packs.pairing import catalogue_for

TEXT_STYLES = {".txt": "plain", ".md": "markdown", ".markdown": "markdown", ".bbcode": "bbcode"}
ROSTER_SUFFIXES = (".ros", ".rosz")
READABLE_SUFFIXES = (".json", *TEXT_STYLES, ".csv", ".tsv", *ROSTER_SUFFIXES, ".html", ".htm")
_HTML_TAG = re.compile(r"(?i)<(?:!doctype html|html|head|body|div|table|p|ul|h[1-6])\b")


class Loaded(NamedTuple):
    """`notes` say how loose names were read and what was left aside.

    `imported` is true for a typed list or a roster, which saving should not write over. `others` are the
    further armies in a list, if all were asked for.
    """

    document: Frozen
    notes: tuple[str, ...] = ()
    imported: bool = False
    others: tuple[Army, ...] = ()


def read_document(path: Path, catalogue: Catalogue, choices: Choices | None = None) -> Loaded:
    """Goes by content, as files get renamed. Raises `Unreadable`, whose message does not name the file.

    For a list or roster with open questions or several armies, that is an `UnclearList`: put the questions
    to the user, and call again with their `choices`. The same goes for an `UnclearAlphabet`, which is
    raised only if the choices `ASK` for it.
    """
    return read_data(read_bytes(path), catalogue, choices, suffix=path.suffix)


def read_data(
    data: bytes, catalogue: Catalogue, choices: Choices | None = None, *, suffix: str = ""
) -> Loaded:
    """`suffix` settles only which format a broken file is blamed as."""
    refuse_foreign(data)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from builder.formats.battlescribe import unzip

        data = unzip(data)
    answers = dict(choices or {})
    chosen, code_pages = answers.pop(CODE_PAGE, ""), possible_code_pages(data)
    if chosen in code_pages:
        code_pages = [chosen]
    text = data.decode(code_pages[0]) if code_pages else decode(data)
    text = _without_code_fence(text.removeprefix("\ufeff"))
    read, notes = list_reader(text, catalogue, suffix), tuple[str, ...]()
    if code_pages and chosen not in code_pages:
        parts = [part for line in read(answers).lines for part in line.parts] if read else []
        if spellings := spellings_of(data, code_pages, (p.source for p in parts if p.kind == "entry")):
            if chosen == ASK:
                raise UnclearAlphabet(spellings)
            notes = (guess_note(spellings),)
    if read:
        reading = chosen_armies(read, answers)
        return Loaded(reading.armies[0], notes + reading.notes, imported=True, others=reading.armies[1:])
    return Loaded(from_json(text), notes)


def _without_code_fence(text: str) -> str:
    """For a file copied from a chat. The fence's line stays, so that messages count lines rightly."""
    return re.sub(r"\A\s*```\w*(?=\s)|```\s*\Z", "", text) if text.lstrip().startswith("```") else text


def list_reader(text: str, catalogue: Catalogue, suffix: str = "") -> ListReader | None:
    """What reads this list or roster, given the player's choices. None for one of our own JSON documents."""
    text, suffix = _without_code_fence(text), suffix.lower()
    start = text.lstrip()[:200]
    if not start:
        raise Unreadable("It is empty.")
    if start.startswith("{\\rtf"):
        raise Unreadable("It is rich text: save it as plain text.")
    if re.match(r"(?://.*\n\s*)?\{", start) or suffix == ".json":
        if '"roster"' not in text or "roster" not in parse_object(text):
            return None
        from builder.formats.battlescribe import read_json_roster

        return partial(read_json_roster, text, catalogue)
    is_html = start.startswith("<") and _HTML_TAG.search(text[:2000]) and "<roster" not in text[:2000]
    if not is_html and (start.startswith(("<?xml", "<!", "<roster")) or suffix in ROSTER_SUFFIXES):
        from builder.formats.battlescribe import read_xml_roster

        return partial(read_xml_roster, text, catalogue)
    from builder.formats.lists.reader import read_list

    if is_html:
        from builder.formats.html_text import text_of_html

        return partial(read_list, text_of_html(text), catalogue, place="Paragraph")
    return partial(read_list, text, catalogue)


def check_name(path: Path, kind: str) -> None:
    """Raises `Unwritable` unless a document of this kind can be saved under that name."""
    suffix, styles = path.suffix.lower(), TEXT_STYLES if kind == "army" else {}
    if not (suffix in styles or (suffix == ".json" and claimed_kind(path) in (kind, None))):
        endings = ", ".join([f".{kind}.json", *styles])
        raise Unwritable(f"Cannot save {path}: the name of {KINDS[kind].noun} must end in {endings}.")


def claimed_kind(path: Path) -> str | None:
    """The kind of document that a file's name says it is, if it says."""
    return next((kind for kind in KINDS if path.name.lower().endswith(f".{kind}.json")), None)


def title_of(path: Path) -> str:
    """A file's name without its ending, to stand for a document that has no name."""
    return Path(path.stem).stem if claimed_kind(path) else path.stem


def named_as_entry(army: Army, path: Path) -> Army:
    """A list from an organiser's folder. If it names no player, its name says which file it came from."""
    name, title = army.name.strip(), title_of(path)
    if name and (army.player or title.casefold() in name.casefold()):
        return army
    return army.but(name=f"{name[:120]} ({title[:70]})" if name else title[:200])


def write_document(path: Path, document: Frozen, catalogue: Catalogue) -> None:
    """Atomic. Raises `Unwritable`, which is an `OSError`."""
    check_name(path, kind_of(document))
    if isinstance(document, Army) and (style := TEXT_STYLES.get(path.suffix.lower())):
        from builder.formats.lists.writer import write_list

        data = write_list(document, catalogue_for(document, catalogue), style).encode()
    elif isinstance(document, Army | Scenario):
        data = saved_form(document.but(needs=needs_of(document, catalogue)), path)
    else:
        data = saved_form(document, path)
    write_atomically(path, data)
