"""From a path to bytes, and from bytes to text."""

from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from builder.formats.errors import Unreadable
from builder.formats.limits import FILE_BYTES, MEGABYTE

# What editors save English and Spanish in. Given a second code page, detection misreads short lists.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read_bytes(path: Path, limit: int = FILE_BYTES) -> bytes:
    if path.is_dir():
        raise Unreadable("It is a folder, not a file.")
    try:
        with path.open("rb") as file:
            return read_stream(file, limit)
    except OSError as error:
        raise Unreadable(f"It cannot be opened: {error.strerror or error}.") from error


def read_stream(stream: BinaryIO, limit: int = FILE_BYTES) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise Unreadable(f"It is too large: the limit is {limit // MEGABYTE} MB.")
    return data


def decode(data: bytes) -> str:
    # Bytes are never valid UTF-8 by chance, and our own files are. Nulls mean UTF-16 or 32 without its mark.
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")

    from charset_normalizer import from_bytes

    # A high threshold, because ruled lines and markup look like noise to the detector.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=20, preemptive_behaviour=False)
    text = readings.best()
    if text is None or "\0" in str(text):
        raise Unreadable("It is not text, or not in an encoding that can be read: save it as UTF-8.")
    return str(text)
