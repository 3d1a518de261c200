"""The face and back of a disk. Every size is the same design, drawn with a radius of 50 and scaled."""

from dataclasses import dataclass

from builder.art.icons import icon
from builder.art.lettering import can_letter, curved_letters, letters
from builder.art.palette import (
    BLOOD,
    GOLD,
    GREY,
    INK,
    PARCHMENT,
    SILVER,
    STAT_COLOURS,
    WHITE,
    darker,
    lighter,
    readable_on,
)
from builder.art.svg import Picture, box, circle, path, polar, rays, round_path, star
from builder.art.text_fitting import heading, paragraphs
from builder.english.components import disk_lines, keyword_names, origin_label, trait_names
from builder.english.notes import note_lines
from builder.model.catalogue import Catalogue
from builder.model.components import Disk

_STAT_BEARINGS = {"movement": 240, "attack": 200, "counter": 160, "toughness": 120}
_STAT_PLACES = {stat: polar(35.6, bearing) for stat, bearing in _STAT_BEARINGS.items()}
_RANGE_LETTERS = {"short": "S", "medium": "M", "long": "L", "siege": "∞"}
_FIELD_RADIUS = 35


@dataclass(frozen=True)
class _Inks:
    ring: str
    edge: str
    field: str
    emblem: str
    plaque: str
    trim: str
    low: bool

    @property
    def name(self) -> str:
        return readable_on(self.ring)


def race_colour(race: str | None, catalogue: Catalogue) -> str:
    """Grey for a race whose pack is missing."""
    return catalogue.races[race].colour if race in catalogue.races else GREY


def _inks(disk: Disk, catalogue: Catalogue, low_ink: bool) -> _Inks:
    colour = race_colour(disk.race, catalogue)
    edge = darker(colour, 0.72)
    if low_ink:
        return _Inks(WHITE, darker(colour, 0.3), WHITE, darker(colour, 0.3), WHITE, INK, low=True)
    trim = GOLD if disk.is_hero else SILVER if disk.is_elite else lighter(colour, 0.4)
    return _Inks(
        colour, edge, darker(colour, 0.58), GOLD if disk.is_hero else PARCHMENT, PARCHMENT, trim, False
    )


def _blank(disk: Disk, catalogue: Catalogue, inks: _Inks) -> Picture:
    picture = Picture(100, 100, disk.name, -50, -50, catalogue.rules.diameter(disk.size) / 100)
    picture.add(circle(0, 0, 49.3, inks.ring, inks.edge, 1.4))
    if disk.is_hero or disk.is_elite:
        picture.add(circle(0, 0, 47.9, "none", inks.trim, 0.5 if inks.low else 1.3))
    return picture


def _field(picture: Picture, disk: Disk, inks: _Inks) -> None:
    y, size = (-7, 42) if can_letter(disk.name) else (-3, 34)
    picture.add(circle(0, 0, _FIELD_RADIUS, inks.field, inks.trim, 0.5 if inks.low else 1.1))
    if not inks.low:
        glow = darker(inks.ring, 0.44)
        picture.add(
            path(rays(0, 0, _FIELD_RADIUS - 1, 12), glow) if disk.is_hero else circle(0, -5, 25, glow)
        )
        picture.add(icon(disk.emblem, 0.9, y + 1.4, size, inks.edge))
    picture.add(icon(disk.emblem, 0, y, size, inks.emblem))


def _name(picture: Picture, name: str, inks: _Inks) -> None:
    if can_letter(name):
        picture.add(curved_letters(name, 41.5, 146, 6.8, inks.name))
        return
    # Other scripts join or reorder their letters, so they are set straight, on a plate.
    picture.add(box(-31, -37, 62, 15, rx=4, fill=inks.plaque, stroke=inks.edge, stroke_width=0.9))
    paragraphs(picture, [name], (0, -29.5), (58, 14), 9, bold=True)


def _stats(picture: Picture, disk: Disk, inks: _Inks) -> None:
    plaques = "".join(round_path(x, y, 11.9) for x, y in _STAT_PLACES.values())
    picture.add(path(plaques, inks.plaque, inks.edge, 0.6 if inks.low else 1.1))
    for stat, (x, y) in _STAT_PLACES.items():
        value = getattr(disk, stat)
        picture.add(
            icon(stat, x, y - 6.7, 6.8, STAT_COLOURS[stat]),
            letters("–" if value is None else str(value), x, y + 3.6, 9.4, INK, 12.5, 2.2),
        )


def _marks(picture: Picture, disk: Disk, inks: _Inks) -> None:
    coin = WHITE if inks.low else GOLD
    picture.add(
        path(star(-41, -1, 8, 6.6, 12) if disk.is_hero else round_path(-41, -1, 6.8), coin, inks.edge, 0.8),
        letters(str(disk.points), -41, -1, 5.8, INK, 7.8, 2),
    )
    if disk.stamina:
        picture.add(
            circle(41, -1, 6.8, inks.plaque, inks.edge, 0.8),
            icon("stamina", 41, -0.3, 11, BLOOD),
            letters(str(disk.stamina), 41, -1, 4.4, WHITE, weight=2.1),
        )
    if disk.is_hero:
        picture.add(
            icon("command", -26, -13, 7, inks.emblem), letters(str(disk.command), -27, -3.5, 5.4, inks.emblem)
        )
    elif disk.is_elite:
        picture.add(icon("elite", -26.5, -8, 10.5, inks.trim))
    if disk.ranged:
        reach = _RANGE_LETTERS[disk.ranged[0].range]
        picture.add(
            icon("ranged", 26.8, -12, 8.6, inks.emblem), letters(reach, 27.4, -2.6, 5, inks.emblem, 7)
        )
    if origin_label(disk):
        picture.add(icon("house", 0, 19.5, 6, inks.emblem))


def disk_svg(disk: Disk, catalogue: Catalogue, *, low_ink: bool = False) -> str:
    """The face, at its true size, with the origin at its centre."""
    inks = _inks(disk, catalogue, low_ink)
    picture = _blank(disk, catalogue, inks)
    _field(picture, disk, inks)
    _name(picture, disk.name, inks)
    _stats(picture, disk, inks)
    _marks(picture, disk, inks)
    return picture.svg()


def disk_token_svg(disk: Disk, catalogue: Catalogue, *, low_ink: bool = False) -> str:
    """Just the colours and the emblem, for a disk shown too small to be read."""
    inks = _inks(disk, catalogue, low_ink)
    picture = _blank(disk, catalogue, inks)
    picture.add(icon(disk.emblem, 0, 0, 66, inks.name))
    return picture.svg()


def disk_back_svg(disk: Disk, catalogue: Catalogue, *, low_ink: bool = False) -> str:
    """The back carries the rules, and repeats the stats since every flip turns a disk over."""
    inks = _inks(disk, catalogue, low_ink)
    picture = _blank(disk, catalogue, inks)
    picture.add(circle(0, 0, 44.5, inks.plaque, inks.edge, 0.6))
    heading(picture, disk.name, 0, -31, 4.6, 50, INK)
    keywords = ", ".join(keyword_names(disk, catalogue))
    lines = [line for line in (keywords, *disk_lines(disk, catalogue), *note_lines(disk)) if line]
    paragraphs(picture, [" · ".join(trait_names(disk))], (0, -24), (64, 5), 3.8, GREY, bold=True)
    if lines:
        paragraphs(picture, lines, (0, 0.5), (76, 42), 5.6)
    else:
        picture.add(icon(disk.emblem, 0, 0, 36, inks.edge))
    for x, stat in zip((-21, -7, 7, 21), _STAT_PLACES, strict=True):
        value = getattr(disk, stat)
        picture.add(
            icon(stat, x, 25, 5, STAT_COLOURS[stat]),
            letters("–" if value is None else str(value), x, 32.5, 6.4, INK, 9, 2.1),
        )
    return picture.svg()
