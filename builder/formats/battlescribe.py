"""Rosters saved by BattleScribe (1.15 to 2.03) and New Recruit.

Selections go by name, because ids differ between the English and Spanish catalogues.
"""

import io
import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from builder.formats.errors import Unreadable, quoted
from builder.formats.limits import (
    LIST_ITEM_CHARACTERS,
    MEGABYTE,
    ROSTER_BYTES,
    ROSTER_DEPTH,
    ROSTER_ELEMENTS,
    refuse_over,
)
from builder.formats.lists.draft import DISKS, Draft, Reading
from builder.formats.lists.headings import CARD_ROLES, label_of
from builder.formats.lists.names import Role, fold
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


def read_roster(text: str, catalogue: Catalogue, choices: Mapping[str, str] | None = None) -> Reading:
    if len(text) > ROSTER_BYTES:
        raise Unreadable(_TOO_LARGE)
    reader = _RosterReader(Draft(catalogue, choices))
    try:
        reader.parser.feed(text.lstrip())
        reader.parser.close()
    except DefusedXmlException as error:
        raise Unreadable("It is not a roster: it declares a document type or entities.") from error
    except ParseError as error:
        raise Unreadable(
            f"It is damaged or cut short: the XML breaks at line {error.position[0]}."
        ) from error
    return reader.draft.finish()


class _RosterReader:
    """Takes elements as the parser meets them, so that limits apply before anything is built."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.parser: Any = DefusedXMLParser(target=self, forbid_dtd=True)
        self._open: list[tuple[str, tuple[Role, ...]]] = []
        self._elements = 0
        self._note: list[str] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition("}")[2]
        self._elements += 1
        refuse_over(self._elements, ROSTER_ELEMENTS, "XML elements")
        refuse_over(len(self._open), ROSTER_DEPTH, "levels of nesting")
        if not self._open:
            self._start_roster(tag, attributes)
        expected = self._open[-1][1] if self._open else DISKS
        if tag == "selection":
            expected = self._select(attributes, expected)
        self._open.append((tag, expected))

    def data(self, text: str) -> None:
        if self._open and self._open[-1][0] == "customNotes":
            self._note.append(text)

    def end(self, _tag: str) -> None:
        if self._open.pop()[0] == "customNotes" and self._note:
            self.draft.remarks.append("".join(self._note).strip())
            self._note = []

    def close(self) -> None:
        """The parser calls this at the end."""

    def _start_roster(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in ("catalogue", "gameSystem"):
            raise Unreadable("It is one of BattleScribe's data files, not a roster.")
        if tag != "roster":
            raise Unreadable("It is XML, but not a BattleScribe roster.")
        game = attributes.get("gameSystemName", "")
        is_diskwars = re.search("dis[kc] ?wars", fold(game[:200]))
        if not is_diskwars and attributes.get("gameSystemId") != _GAME_SYSTEM:
            other = quoted(game) if game else "another game"
            raise Unreadable(f"It is a roster for {other}, not for Warhammer: Diskwars.")
        self.draft.details["name"] = attributes.get("name", "").strip()

    def _select(self, attributes: dict[str, str], expected: tuple[Role, ...]) -> tuple[Role, ...]:
        """Returns what to expect beneath this selection."""
        name, number = attributes.get("name", "").strip(), attributes.get("number", "1").strip()
        line = self.parser.parser.CurrentLineNumber
        spelt_out = unicodedata.normalize("NFKC", name[: 2 * LIST_ITEM_CHARACTERS])
        refuse_over(max(len(name), len(spelt_out)), LIST_ITEM_CHARACTERS, "characters in a name")
        if not self.draft.index.exact(name) and (label := label_of(name)) in (*CARD_ROLES, "disks"):
            return CARD_ROLES.get(label or "", DISKS)
        if not re.fullmatch(r"[0-9]{1,18}(\.0)?", number):
            raise Unreadable(f"Line {line}: {quoted(number)} is not a number of copies.")
        self.draft.expected = expected
        if candidate := self.draft.identify(name, line):
            if candidate.role == "unit" and not any(tag == "selection" for tag, _ in self._open):
                self.draft.note(line, f"{candidate.name} is under no hero: check its regiment.")
            self.draft.add(candidate, int(float(number)), line)
        return expected
