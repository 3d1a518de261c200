"""Fitting running text into a box without knowing the font, which differs between systems."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from builder.art.lettering import can_letter, letters
from builder.art.palette import INK
from builder.art.svg import Picture

LEADING = 1.25
_PARAGRAPH_GAP = 0.45
_BOLD = 1.14
# In ems, as in DejaVu Sans: the widest font that is likely to stand in for ours.
_WIDTHS = {" .,:;'’|Iijl": 0.32, "frt()[]-!/": 0.41, "cszk": 0.55, "mw%@MW…—": 1.0, "+−×<>=&": 0.84}


@cache
def _ems(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    if character.isascii() or any(character in group for group in _WIDTHS):
        usual = 0.76 if character.isupper() else 0.635
        return next((width for group, width in _WIDTHS.items() if character in group), usual)
    if ord(character) < 0x600:
        return 0.95 if character.isupper() else 0.72
    return 1.25 if unicodedata.category(character) == "So" else 1.02


def _wrapped(text: str, ems: float) -> list[str]:
    """Lines broken at spaces, or anywhere in a word that is longer than a line."""
    lines, used = [""], 0.0
    for word in re.findall(r"\S+ ?", " ".join(text.split())):
        whole = sum(map(_ems, word.rstrip())) <= ems
        for piece in [word] if whole else word:
            if lines[-1] and used + sum(map(_ems, piece.rstrip())) > ems:
                lines.append("")
                used = 0
            lines[-1] += piece
            used += sum(map(_ems, piece))
    return [line.strip() for line in lines if line.strip()]


def _depth(blocks: list[list[str]]) -> float:
    return sum(map(len, blocks)) * LEADING + (len(blocks) - 1) * _PARAGRAPH_GAP


def draw_paragraphs(
    picture: Picture,
    texts: Sequence[str],
    centre: tuple[float, float],
    room: tuple[float, float],
    size: float,
    colour: str = INK,
    *,
    bold: bool = False,
) -> None:
    """Centred paragraphs, at `size` or as much smaller as they must be to fit the `room`."""
    width, height = room
    while True:
        blocks = [_wrapped(text, max(2, width / size / (_BOLD if bold else 1))) for text in texts]
        if _depth(blocks) * size <= height:
            break
        size *= 0.94
    y = centre[1] - _depth(blocks) * size / 2
    for block in blocks:
        for line in block:
            picture.text(line, centre[0], y + size * 0.96, size, colour, bold)
            y += size * LEADING
        y += size * _PARAGRAPH_GAP


def draw_heading(
    picture: Picture, text: str, x: float, y: float, height: float, room: float, colour: str
) -> None:
    """One line in our own capitals, or in the system's font for a script that they lack."""
    if room <= 0:
        return
    if can_letter(text):
        picture.add(letters(text, x, y, height, colour, room))
    else:
        draw_paragraphs(picture, [text], (x, y), (room, height * 2.3), height * 1.3, colour, bold=True)
