"""Files of other programs that players hand in as lists, and what to do about each."""

import re

from builder.formats.errors import Unreadable

_AS_TEXT = "paste its list as text"
# By how their bytes begin. A zip file names its parts in plain text.
_REFUSALS = {
    rb"%PDF": f"It is a PDF: open the army's own file, or {_AS_TEXT}.",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|avif)": (
        "It is a picture: if it shows a list, type that in."
    ),
    rb"\xd0\xcf\x11\xe0|PK\x03\x04.*?(?:\[Content_Types\]\.xml|mimetypeapplication/vnd\.oasis)": (
        f"It is an office document or a spreadsheet: save it as text or CSV, or {_AS_TEXT}."
    ),
}


def refuse_foreign(data: bytes) -> None:
    """Raises `Unreadable` for such a file."""
    for start, refusal in _REFUSALS.items():
        if re.match(start, data, re.DOTALL):
            raise Unreadable(refusal)
