"""The text of what players attach to a message: a Word document, an Excel workbook or a saved e-mail."""

import io
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from builder.formats.errors import Unreadable
from builder.formats.limits import LIST_CHARACTERS, MEGABYTE, ROSTER_BYTES, ROSTER_ELEMENTS, refuse_over

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element
    from zipfile import ZipFile

ATTACHMENT_SUFFIXES = (".docx", ".xlsx", ".eml")
_AS_TEXT = "paste its list as text"
# By how their bytes begin.
_NOT_READ = {
    rb"%PDF": f"It is a PDF: open the army's own file, or {_AS_TEXT}.",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|avif)": (
        "It is a picture: if it shows a list, type that in."
    ),
    rb"\xd0\xcf\x11\xe0": f"It is an old or locked Office file: save it as .docx or .xlsx, or {_AS_TEXT}.",
    rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis": (
        f"It is an OpenDocument file: save it as .docx or .xlsx, or {_AS_TEXT}."
    ),
}
_MAIL_HEADERS = re.compile(rb"(?i)(?:[\w-]+:.*\n(?:[ \t].*\n)*)*?mime-version:")
_SHEET = re.compile(r"xl/worksheets/[^/]+\.xml")
_MOST_COLUMNS = 100
_MOST_SHEETS = 20

PartReader = Callable[[str], "Element"]


def text_of_attachment(data: bytes) -> str | None:
    """None for any other kind of file. Raises `Unreadable`, also for a picture and others that hold no text.

    What is struck through is marked so, as the list reader knows it.
    """
    for start, refusal in _NOT_READ.items():
        if re.match(start, data, re.DOTALL):
            raise Unreadable(refusal)
    if data.startswith(b"PK\x03\x04"):
        return _office_text(data)
    return _mail_text(data) if _MAIL_HEADERS.match(data[:20_000]) else None


def _mail_text(data: bytes) -> str:
    from email import message_from_bytes, policy

    refuse_over(data.count(b"\n--"), ROSTER_ELEMENTS // 100, "parts in an e-mail")
    try:
        message = message_from_bytes(data, policy=policy.default)
        body = message.get_body(("plain", "html"))
        text, attached = body.get_content() if body else "", [*message.iter_attachments()]
        names = [name for part in attached if part.is_attachment() and (name := part.get_filename())]
    except (LookupError, ValueError, AttributeError, TypeError, RecursionError) as error:
        raise Unreadable(f"It is an e-mail that is damaged: {_AS_TEXT}.") from error
    # Either might be the list.
    if names:
        raise Unreadable(f"It is an e-mail with a file attached: save that file, or {_AS_TEXT}.")
    return str(text)


def _office_text(data: bytes) -> str | None:
    import zipfile
    import zlib

    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, OSError, ValueError, RuntimeError):
        return None
    names, part = archive.namelist(), partial(_part, archive)
    try:
        if "word/document.xml" in names:
            return _word_text(part("word/document.xml"))
        if sheets := sorted(filter(_SHEET.fullmatch, names)):
            refuse_over(len(sheets), _MOST_SHEETS, "sheets")
            return "\n".join(_workbook_lines(part, sheets))
    # XML's errors are among these: a SyntaxError if it is broken, and a ValueError if it has entities.
    except (
        zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, SyntaxError, LookupError,
    ) as error:  # fmt: skip
        raise Unreadable(f"It is a Word or Excel file that is damaged: {_AS_TEXT}.") from error
    return None


def _part(archive: "ZipFile", name: str) -> "Element":
    """With no namespaces, which differ between makers. A missing part is an empty one."""
    from zipfile import ZIP_DEFLATED, ZIP_STORED

    from defusedxml.ElementTree import fromstring

    xml = b"<missing/>"
    if name in archive.namelist():
        # zipfile cannot limit how much the other methods unpack at once.
        if archive.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError(name)
        with archive.open(name) as file:
            xml = file.read(ROSTER_BYTES + 1)
    refuse_over(len(xml), ROSTER_BYTES, f"bytes, unpacked ({ROSTER_BYTES // MEGABYTE} MB)")
    refuse_over(xml.count(b"<"), 2 * ROSTER_ELEMENTS, "tags")
    root: Element = fromstring(xml)
    for each in root.iter():
        each.tag = each.tag.rpartition("}")[2]
        each.attrib = {key.rpartition("}")[2]: value for key, value in each.attrib.items()}
    return root


def _is_struck(font: "Element | None") -> bool:
    marks = () if font is None else (each for each in font if each.tag in ("strike", "dstrike"))
    return any(mark.get("val") not in ("0", "false", "off") for mark in marks)


def _struck(text: str) -> str:
    return f"[s]{text}[/s]" if text.strip() else text


def _word_text(node: "Element") -> str:
    """A line for each paragraph or row of a table. Tracked changes count as made."""
    if node.tag in ("del", "moveFrom", "Fallback", "pPr"):
        return ""
    if node.tag == "t":
        return node.text or ""
    if node.tag in ("br", "cr", "tab"):
        return "\t" if node.tag == "tab" else "\n"
    text = "".join(map(_word_text, node))
    if node.tag == "tc":
        return ", ".join(filter(None, text.splitlines())) + "\t"
    if node.tag in ("p", "tr"):
        # Word cuts a phrase into runs at will.
        return text.replace("[/s][s]", "").removesuffix("\t") + "\n"
    return _struck(text) if _is_struck(node.find("rPr")) else text


def _cell_text(holder: "Element") -> str:
    runs = (holder, *holder.iterfind("r"))
    pieces = ((run.findtext("t", ""), _is_struck(run.find("rPr"))) for run in runs)
    return "".join(_struck(text) if is_struck else text for text, is_struck in pieces)


def _workbook_lines(part: PartReader, sheets: list[str]) -> Iterator[str]:
    """Rows of cells between tabs, as a spreadsheet copies them. A formula counts as its last result."""
    shared, styles = [_cell_text(each) for each in part("xl/sharedStrings.xml")], part("xl/styles.xml")
    fonts = [_is_struck(font) for font in styles.iterfind("fonts/font")]
    is_struck = [bool(fonts) and fonts[int(xf.get("fontId", 0))] for xf in styles.iterfind("cellXfs/xf")]
    length = 0
    for sheet in sheets:
        previous = 0
        for row in part(sheet).iterfind("sheetData/row"):
            cells: list[str] = []
            for cell in row.iterfind("c"):
                text, inline = cell.findtext("v", ""), cell.find("is")
                if inline is not None:
                    text = _cell_text(inline)
                elif text and cell.get("t") == "s":
                    text = shared[int(text)]
                elif cell.get("t", "n") == "n":
                    text = text.removesuffix(".0")
                if text:
                    cells += [""] * (_column_of(cell.get("r", "")) - len(cells))
                    refuse_over(length := length + len(text), LIST_CHARACTERS, "characters")
                    text = ", ".join(text.replace("\t", " ").splitlines())
                    cells.append(_struck(text) if is_struck and is_struck[int(cell.get("s", 0))] else text)
                elif "r" not in cell.attrib:
                    cells.append("")
            number = int(row.get("r", previous + 1))
            if number > previous + 1 and previous:
                yield ""
            previous = number
            yield "\t".join(cells)
        yield ""


def _column_of(reference: str) -> int:
    """From 0, of such as "C12"."""
    number = 0
    for letter in reference.rstrip("0123456789")[:4]:
        number = 26 * number + ord(letter) - ord("A") + 1
    refuse_over(number, _MOST_COLUMNS, "columns")
    return number - 1
