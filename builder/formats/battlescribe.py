"""Rosters saved by BattleScribe (1.15 to 2.03) and New Recruit.

Selections go by name, because ids differ between the English and Spanish catalogues.
"""

import io
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from builder.formats.errors import Unreadable, quoted
from builder.formats.json.documents import parse_object
from builder.formats.limits import (
    LIST_ITEM_CHARACTERS,
    LIST_ITEMS,
    MEGABYTE,
    ROSTER_BYTES,
    ROSTER_DEPTH,
    ROSTER_ELEMENTS,
    refuse_over,
)
from builder.formats.lists.interpretation.recorder import Recorder
from builder.formats.lists.names import NameIndex, fold, name_index
from builder.formats.lists.reader import read_statements
from builder.formats.lists.reading import Choices, ListReading
from builder.formats.lists.syntax.labels import CARD_ROLES, Label, label_of
from builder.formats.lists.syntax.lines import Line
from builder.formats.lists.syntax.phrases import mention_of
from builder.formats.lists.syntax.statements import Number, Statement
from builder.formats.lists.syntax.tokens import normalised
from builder.model.catalogue import Catalogue

_GAME_SYSTEM = "9114-aa47-3cd9-0e45"
_TOO_LARGE = f"It is too large: the limit for a roster is {ROSTER_BYTES // MEGABYTE} MB, unpacked."


def unzip(data: bytes) -> bytes:
    """The one roster in a .rosz file."""
    import zipfile
    import zlib

    if len(data) > ROSTER_BYTES:
        raise Unreadable(_TOO_LARGE)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            rosters = [
                member
                for member in archive.infolist()
                if member.filename.lower().endswith(".ros") and not member.filename.startswith("__MACOSX")
            ]
            if len(rosters) != 1:
                raise Unreadable(f"It is a zip file with {len(rosters)} rosters (.ros) in it, not one.")
            # zipfile cannot limit how much the other methods unpack at once.
            if rosters[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Unreadable("It is zipped in an unusual way: unzip it and open the .ros file.")
            with archive.open(rosters[0]) as file:
                roster = file.read(ROSTER_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError) as error:
        raise Unreadable("It is a zip file that is damaged, cut short or locked with a password.") from error
    if len(roster) > ROSTER_BYTES:
        raise Unreadable(_TOO_LARGE)
    return roster


def read_xml_roster(text: str, catalogue: Catalogue, choices: Choices | None = None) -> ListReading:
    """A .ros file. Raises `Unreadable`."""
    if len(text) > ROSTER_BYTES:
        raise Unreadable(_TOO_LARGE)
    roster = _Roster(name_index(catalogue))
    parser = _XmlTarget(roster).parser
    try:
        parser.feed(text.lstrip())
        parser.close()
    except DefusedXmlException as error:
        raise Unreadable("It is not a roster: it declares a document type or entities.") from error
    except ParseError as error:
        raise Unreadable(
            f"It is damaged or cut short: the XML breaks at line {error.position[0]}."
        ) from error
    return roster.reading(Recorder(choices))


def read_json_roster(text: str, catalogue: Catalogue, choices: Choices | None = None) -> ListReading:
    """New Recruit's JSON, which has the structure of a .ros file. Raises `Unreadable`."""
    if len(text) > ROSTER_BYTES:
        raise Unreadable(_TOO_LARGE)
    fields = parse_object(text).get("roster")
    if not isinstance(fields, dict):
        raise Unreadable("It is JSON, but neither a roster nor a Diskwars Builder file.")
    roster = _Roster(name_index(catalogue))
    roster.start(fields, 1)
    _walk(fields, roster, _Parent(), 0)
    return roster.reading(Recorder(choices, "Entry"))


class _Parent(NamedTuple):
    """What a selection stands under: the label of a holder of cards, or a hero's regiment."""

    label: Label | None = None
    regiment: str = ""


def _walk(node: dict[str, Any], roster: "_Roster", parent: _Parent, depth: int) -> None:
    refuse_over(depth, ROSTER_DEPTH, "levels of nesting")
    if note := node.get("customNotes"):
        roster.add_note(str(note), len(roster.statements) + 1)
    for key in ("forces", "selections"):
        children = node.get(key, [])
        if not isinstance(children, list) or not all(isinstance(child, dict) for child in children):
            raise Unreadable(f"It cannot be read as a roster: {quoted(key)} should be a list of objects.")
        for child in children:
            number = len(roster.statements) + 1
            _walk(
                child,
                roster,
                roster.select(child, number, parent) if key == "selections" else parent,
                depth + 1,
            )


def _text(attributes: Mapping[str, Any], key: str, default: str = "") -> str:
    """An attribute as text. JSON's null counts as left out."""
    value = attributes.get(key)
    return default if value is None else str(value).strip()


class _Roster:
    """A roster's selections, as the statements of a list."""

    def __init__(self, index: NameIndex) -> None:
        self.index = index
        self.statements: list[Statement] = []

    def reading(self, recorder: Recorder) -> ListReading:
        recorder.register(self.statements)
        lines = [statement.line for statement in self.statements]
        return read_statements(lines, [self.statements], self.index, recorder)

    def start(self, attributes: Mapping[str, Any], line: int) -> None:
        game = _text(attributes, "gameSystemName")
        is_diskwars = re.search("dis[kc] ?wars", fold(game[:200]))
        if not is_diskwars and attributes.get("gameSystemId") != _GAME_SYSTEM:
            other = quoted(game) if game else "another game"
            raise Unreadable(f"It is a roster for {other}, not for Warhammer: Diskwars.")
        name = _text(attributes, "name")
        self.statements.append(Statement(Line(line, name), name, "detail", "name", value=name))

    def add_note(self, note: str, line: int) -> None:
        self.statements.append(Statement(Line(line, note), note, "detail", "notes", value=note))

    def select(self, attributes: Mapping[str, Any], line: int, parent: _Parent) -> _Parent:
        """Takes one selection, and returns what those beneath it stand under."""
        name, number = _text(attributes, "name"), _text(attributes, "number", "1")
        spelt_out = normalised(name[: 2 * LIST_ITEM_CHARACTERS])
        refuse_over(max(len(name), len(spelt_out)), LIST_ITEM_CHARACTERS, "characters in a name")
        refuse_over(len(self.statements), LIST_ITEMS, "names")
        if not self.index.exact(name) and (label := label_of(name)) in (*CARD_ROLES, "disks"):
            self.statements.append(Statement(Line(line, name), name, "list", label))
            return parent._replace(label=label)
        if not re.fullmatch(r"[0-9]{1,18}(\.0)?", number):
            selection = f"The selection {quoted(name)}" if name else "A selection with no name"
            raise Unreadable(f"{selection} has {quoted(number)}, which is not a number of copies.")
        mention = mention_of(spelt_out, self.index)
        mention.numbers.append(Number(int(float(number)), "stated", number))
        regiment = str(len(self.statements)) if mention.role == "hero" else parent.regiment
        text = name if number == "1" else f"{number}x {name}"
        label = parent.label or "disks"
        self.statements.append(
            Statement(Line(line, text), text, "list", label, mentions=[mention], regiment=regiment)
        )
        return parent._replace(regiment=regiment)


class _XmlTarget:
    """Takes elements as the parser meets them, so that limits apply before anything is built."""

    def __init__(self, roster: _Roster) -> None:
        self.parser: Any = DefusedXMLParser(target=self, forbid_dtd=True)
        self._roster = roster
        self._open: list[tuple[str, _Parent]] = []
        self._elements = 0
        self._note: list[str] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag, line = tag.rpartition("}")[2], self.parser.parser.CurrentLineNumber
        self._elements += 1
        refuse_over(self._elements, ROSTER_ELEMENTS, "XML elements")
        refuse_over(len(self._open), ROSTER_DEPTH, "levels of nesting")
        if self._open:
            parent = self._open[-1][1]
            self._open.append(
                (tag, self._roster.select(attributes, line, parent) if tag == "selection" else parent)
            )
        elif tag == "roster":
            self._roster.start(attributes, line)
            self._open.append((tag, _Parent()))
        elif tag in ("catalogue", "gameSystem"):
            raise Unreadable("It is one of BattleScribe's data files, not a roster.")
        else:
            raise Unreadable("It is XML, but not a BattleScribe roster.")

    def data(self, text: str) -> None:
        if self._open and self._open[-1][0] == "customNotes":
            self._note.append(text)

    def end(self, _tag: str) -> None:
        if self._open.pop()[0] == "customNotes" and self._note:
            self._roster.add_note("".join(self._note).strip(), self.parser.parser.CurrentLineNumber)
            self._note = []

    def close(self) -> None:
        """The parser calls this at the end."""
