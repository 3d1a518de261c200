"""The range ruler, at true size, in parts that fit a sheet and are glued end to end."""

from math import ceil

from builder.art.lettering import letters
from builder.art.palette import GREY, INK, WHITE
from builder.art.svg import Picture, box, format_number, path
from builder.english.lengths import MILLIMETRES, Unit, format_length
from builder.model.rules import Rules
from builder.model.vocabulary.terms import Range

_BANDS: dict[Range, str] = {"short": "#b9d9a0", "medium": "#f3d77e", "long": "#eba58c"}
_LONGEST_PART = 180
_TAB = 14
_HEIGHT = 22
# Room round the edge for the outline's stroke.
_PAD = 0.5


def _draw_bands(picture: Picture, rules: Rules, unit: Unit, start: float, end: float, low_ink: bool) -> None:
    near = 0.0
    for band in sorted(_BANDS, key=rules.reach):
        far = rules.reach(band)
        left, right = max(near, start), min(far, end)
        near = far
        if right <= left:
            continue
        middle, room = (left + right) / 2, right - left - 3
        picture.add(box(left, 0, right - left, _HEIGHT, fill=WHITE if low_ink else _BANDS[band]))
        if room > 5:
            picture.add(letters(band, middle, 12, 4.2, INK, room))
            picture.text(format_length(far, unit), middle, 19.5, min(3.4, room / 5))
        if far <= end:
            # It breaks for the scale's numbers, since a band often ends on one.
            picture.add(box(far - 1, 0, 1, 3.2, fill=INK), box(far - 1, 7.6, 1, _HEIGHT - 7.6, fill=INK))


def _draw_ticks(picture: Picture, unit: Unit, start: float, end: float) -> None:
    parts = 2 if unit == "cm" else 4
    step = MILLIMETRES[unit] / parts
    ticks = ""
    for tick in range(ceil(start / step), int(end / step) + 1):
        x, whole = tick * step, tick % parts == 0
        ticks += f"M{format_number(x)} 0V{3.2 if whole else 1.8}"
        if whole and start + 2 < x < end - 3:
            picture.add(letters(str(tick // parts), x, 5.4, 2, INK))
    picture.add(path(ticks, "none", INK, 0.2))


def ruler_svgs(rules: Rules, unit: Unit, *, low_ink: bool = False, whole: bool = False) -> list[str]:
    """The parts of the ruler. Every part but the last ends in a tab.

    Each part's x is the distance from the ruler's start. A `whole` ruler is one part, for the screen.
    """
    length = max(map(rules.reach, _BANDS))
    count = 1 if whole else ceil(length / _LONGEST_PART)
    parts = []
    for part in range(count):
        start, end = length * part / count, length * (part + 1) / count
        tab = _TAB if part < count - 1 else 0
        title = f"Range ruler, part {part + 1} of {count}"
        picture = Picture(end - start + tab + 2 * _PAD, _HEIGHT + 2 * _PAD, title, start - _PAD, -_PAD)
        _draw_bands(picture, rules, unit, start, end, low_ink)
        _draw_ticks(picture, unit, start, end)
        if tab:
            picture.add(path(f"M{format_number(end)} 0l{tab} 3V{_HEIGHT - 3}l{-tab} 3", "none", GREY, 0.2))
            for y, line in ((8.5, "Glue"), (12, "under"), (15.5, f"part {part + 2}")):
                picture.text(line, end + tab / 2, y, 2.7, GREY)
        picture.add(box(start, 0, end - start, _HEIGHT, fill="none", stroke=INK, stroke_width=0.2))
        parts.append(picture.svg())
    return parts
