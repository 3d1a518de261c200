"""Our own capitals and figures, drawn as strokes.

They need no font, so they fit exactly and look the same on every system, and they can follow a curve.
"""

import math
import re
import unicodedata
from collections.abc import Callable
from functools import cache

from builder.art.svg import XY, path

HEIGHT = 10
_GAP = 2.9
_TIGHTEST = 0.5
_BOWL = "M3.3 0Q6.6 0 6.6 5Q6.6 10 3.3 10Q0 10 0 5Q0 0 3.3 0Z"

# Each glyph is its width and its strokes. The capitals' top is at 0 and the baseline at 10.
_GLYPHS: dict[str, tuple[float, str]] = {
    "A": (7, "M0 10L3.2 0L3.8 0L7 10M1.2 7L5.8 7M1.8 0L3.5 0"),
    "B": (6.2, "M0 0L3 0Q5.7 0 5.7 2.4Q5.7 4.7 2.8 4.7Q6.2 4.7 6.2 7.3Q6.2 10 3 10L0 10"
               "M.8 0L.8 10M1 4.7L3 4.7"),
    "C": (5.8, "M5.8 .7Q5 0 3.8 0Q0 0 0 5Q0 10 3.8 10Q5 10 5.8 9.3"),
    "D": (6.8, "M0 0L2.6 0Q6.8 0 6.8 5Q6.8 10 2.6 10L0 10M.8 0L.8 10"),
    "E": (5.4, "M0 0L5.3 0L5.3 .7M.8 0L.8 10M0 10L5.4 10L5.4 9.2M1 4.8L4.3 4.8"),
    "F": (5.2, "M0 0L5.2 0L5.2 .7M.8 0L.8 10M0 10L1.7 10M1 5L4.2 5"),
    "G": (6.3, "M5.8 .7Q5 0 3.8 0Q0 0 0 5Q0 10 3.7 10Q5.2 10 6.2 9.3L6.2 5.4L4.2 5.4"),
    "H": (6.8, "M0 0L.8 0L.8 10M6.2 0L6.2 10L6.8 10M1 4.9L6 4.9"),
    "I": (1.6, "M.8 0L.8 10M0 0L1.6 0M0 10L1.6 10"),
    "J": (3.6, "M1.6 0L3.6 0L3.6 7Q3.6 10 0 10"),
    "K": (6.6, "M0 0L.8 0L.8 10M5.8 .2L1.8 4.8L6 10L6.6 10"),
    "L": (5, "M0 0L.8 0L.8 10M0 10L5 10L5 9.2"),
    "M": (8.8, "M.3 10L.9 0L4.5 7.6L8.1 0L8.8 10M0 0L.9 0"),
    "N": (6.8, "M.8 10L.8 0L6.8 10L6.8 0M0 0L.8 0"),
    "O": (6.6, _BOWL),
    "P": (6, "M0 0L3 0Q6 0 6 2.9Q6 5.9 2.8 5.9L1 5.9M.8 0L.8 10M0 10L1.7 10"),
    "Q": (6.8, _BOWL + "M4 7.8L6.8 11"),
    "R": (6.6, "M0 0L3 0Q5.8 0 5.8 2.7Q5.8 5.4 2.8 5.4L1 5.4M.8 0L.8 10M3.2 5.6L6 10L6.6 10"),
    "S": (5.4, "M5 .6Q4 0 2.8 0Q.2 0 .2 2.4Q.2 4 2.8 4.9Q5.4 5.8 5.4 7.5Q5.4 10 2.5 10Q1.1 10 0 9.3"),
    "T": (6.2, "M0 .7L0 0L6.2 0L6.2 .7M3.1 0L3.1 10M2.3 10L3.9 10"),
    "U": (6.6, "M0 0L.7 0L.7 6.5Q.7 10 3.6 10Q6.6 10 6.6 6.5L6.6 0"),
    "V": (7, "M0 0L.6 0L3.8 10L7 0"),
    "W": (10.2, "M0 0L.5 0L2.8 10L5.3 1.4L7.9 10L10.2 0"),
    "X": (6.2, "M0 0L6.2 10M6.2 0L0 10"),
    "Y": (6.4, "M0 0L3.2 5.6L6.4 0M3.2 5.6L3.2 10M2.4 10L4 10"),
    "Z": (5.6, "M.1 .7L.1 0L5.5 0L0 10L5.6 10L5.6 9.2"),
    "0": (5.6, "M2.8 0Q5.6 0 5.6 5Q5.6 10 2.8 10Q0 10 0 5Q0 0 2.8 0Z"),
    "1": (4.4, "M0 1.7L2.4 0L2.4 10M.2 10L4.4 10"),
    "2": (5.6, "M.2 1.2Q1.2 0 2.8 0Q5.4 0 5.4 2.6Q5.4 4.2 3.4 6.3L0 10L5.6 10"),
    "3": (5.5, "M.3 .7Q1.3 0 2.6 0Q5.1 0 5.1 2.3Q5.1 4.7 2 4.7Q5.5 4.7 5.5 7.3Q5.5 10 2.5 10Q1 10 0 9.3"),
    "4": (6.4, "M4.8 10L4.8 0L4.4 0L0 7L6.4 7"),
    "5": (5.5, "M5 0L.8 0L.5 4.3Q1.4 3.9 2.5 3.9Q5.5 3.9 5.5 6.9Q5.5 10 2.4 10Q1 10 0 9.3"),
    "6": (5.7, "M4.7 0Q0 0 0 6Q0 10 2.9 10Q5.7 10 5.7 7Q5.7 4.1 3 4.1Q1.2 4.1 .1 5.5"),
    "7": (5.6, "M0 0L5.6 0L1.9 10"),
    "8": (5.6, "M2.8 4.7Q.3 4 .3 2.3Q.3 0 2.8 0Q5.3 0 5.3 2.3Q5.3 4 2.8 4.7Q0 5.5 0 7.4Q0 10 2.8 10"
               "Q5.6 10 5.6 7.4Q5.6 5.5 2.8 4.7"),
    "9": (5.7, "M1 10Q5.7 10 5.7 4Q5.7 0 2.8 0Q0 0 0 3Q0 5.9 2.7 5.9Q4.5 5.9 5.6 4.5"),
    " ": (1.6, ""),
    "-": (2.6, "M0 5.6L2.6 5.6"),
    "–": (5.5, "M0 5L5.5 5"),
    "+": (5.4, "M0 5L5.4 5M2.7 2.3L2.7 7.7"),
    "/": (3.6, "M0 10L3.6 0"),
    "'": (0.6, "M.6 0L0 2.4"),
    "’": (0.6, "M.6 0L0 2.4"),
    ".": (0.2, "M0 9.9L.2 9.9"),
    ",": (0.6, "M.6 9.6L0 11.4"),
    ":": (0.2, "M0 9.9L.2 9.9M0 3.6L.2 3.6"),
    "!": (0.2, "M.1 0L.1 6.4M0 9.9L.2 9.9"),
    "?": (4.8, "M0 .8Q1 0 2.3 0Q4.8 0 4.8 2.3Q4.8 4 2.2 5.2L2.2 6.6M2.1 9.9L2.3 9.9"),
    "(": (2, "M2 -.5Q-2 5 2 10.5"),
    ")": (2, "M0 -.5Q4 5 0 10.5"),
    "…": (6, "M0 9.9L.2 9.9M2.9 9.9L3.1 9.9M5.8 9.9L6 9.9"),
    "∞": (10, "M5 5Q0 -.5 0 5Q0 10.5 5 5Q10 -.5 10 5Q10 10.5 5 5"),
}  # fmt: skip
# Accents are centred on the letter before them.
_ACCENTS = {
    "\u0300": "M-1 -3.2L.6 -2.3",
    "\u0301": "M1 -3.2L-.6 -2.3",
    "\u0302": "M-1.5 -2.2L0 -3.2L1.5 -2.2",
    "\u0303": "M-1.8 -2.3L-.7 -2.9L.7 -2.3L1.8 -2.9",
    "\u0308": "M-1.6 -2.6L-1.4 -2.6M1.4 -2.6L1.6 -2.6",
    "\u0327": "M.3 10.5L-.6 12.4",
}

# Where a glyph's centre goes, and one step across it and down it.
_Frame = tuple[XY, XY, XY]
_NUMBER = re.compile(r"-?[\d.]+")


@cache
def _outline(strokes: str, width: float) -> tuple[str, list[XY]]:
    """The strokes with a gap for each number, and their points from the glyph's centre."""
    values = [float(value) for value in _NUMBER.findall(strokes)]
    points = [(x - width / 2, y - HEIGHT / 2) for x, y in zip(values[::2], values[1::2], strict=True)]
    return _NUMBER.sub("{:.2f}", strokes), points


def _capitals(text: str) -> str:
    return unicodedata.normalize("NFD", text.upper())


def can_letter(text: str) -> bool:
    return all(character in _GLYPHS or character in _ACCENTS for character in _capitals(text))


def width_of(text: str) -> float:
    """The natural width of `text` when its capitals are `HEIGHT` tall."""
    return max(1, sum(_GLYPHS[c][0] + _GAP for c in _capitals(text) if c in _GLYPHS) - _GAP)


def _fitted(text: str, height: float, room: float) -> tuple[str, float, float]:
    """The text and its scales across and up: narrowed, then shrunk, and only then cut short."""
    up = height / HEIGHT
    least = up * 0.55 * _TIGHTEST
    while len(text) > 2 and width_of(text) * least > room:
        text = text[:-2] + "…"
    across = min(up, max(0.0, room) / width_of(text))
    return text, across, min(up, math.sqrt(up * across) * 1.08, across / _TIGHTEST)


def _strokes(text: str, frame: Callable[[float], _Frame]) -> str:
    """The path data of the text. `frame` places a glyph, given its distance from the text's middle."""
    pen, centre, parts = -width_of(text) / 2, 0.0, []
    for character in _capitals(text):
        width, strokes = _GLYPHS.get(character) or (0, _ACCENTS[character])
        if character in _GLYPHS:
            centre = pen + width / 2
            pen += width + _GAP
        (x, y), (across_x, across_y), (down_x, down_y) = frame(centre)
        pattern, points = _outline(strokes, width)
        moved: list[float] = []
        for across, down in points:
            moved += x + across * across_x + down * down_x, y + across * across_y + down * down_y
        parts.append(pattern.format(*moved))
    return "".join(parts)


def _inked(strokes: str, colour: str, width: float) -> str:
    return path(strokes, "none", colour, width, stroke_linecap="square", stroke_linejoin="round")


def letters(
    text: str, x: float, y: float, height: float, colour: str, room: float = math.inf, weight: float = 1.7
) -> str:
    """`text` centred on (x, y), no wider than `room`."""
    text, across, up = _fitted(text, height, room)
    strokes = _strokes(text, lambda centre: ((x + centre * across, y), (across, 0), (0, up)))
    return _inked(strokes, colour, weight * (across * 2 + up) / 3)


def curved_letters(text: str, radius: float, degrees: float, height: float, colour: str) -> str:
    """`text` over the top of a circle round the origin, spanning at most `degrees`."""
    text, across, up = _fitted(text, height, radius * math.radians(degrees))

    def frame(centre: float) -> _Frame:
        sin, cos = math.sin(centre * across / radius), math.cos(centre * across / radius)
        return (radius * sin, -radius * cos), (across * cos, across * sin), (-up * sin, up * cos)

    return _inked(_strokes(text, frame), colour, 1.7 * (across * 2 + up) / 3)
