"""The face and back of a disk. Every size is the same design, drawn with a radius of 50 and scaled."""

from dataclasses import dataclass

from builder.art.emblems.choosing import emblem_of
from builder.art.emblems.composing import emblem_shapes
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
from builder.art.photos import photo_shapes
from builder.art.svg import XY, Picture, box, circle, circle_path, path, polar, rays, star
from builder.art.text_fitting import draw_heading, draw_paragraphs
from builder.english.components import disk_text, origin_label, trait_names
from builder.english.notes import note_lines
from builder.model.catalogue import Catalogue
from builder.model.components import Disk
from builder.model.photo import Photo

_STAT_BEARINGS = {"movement": 240, "attack": 200, "counter": 160, "toughness": 120}
_STAT_PLACES = {stat: polar(35.6, bearing) for stat, bearing in _STAT_BEARINGS.items()}
_RANGE_LETTERS = {"short": "S", "medium": "M", "long": "L", "siege": "∞"}
_FIELD_RADIUS = 35
_FACE_RADIUS = 48.6


@dataclass(frozen=True)
class _DiskColours:
    """The colour of each part of a disk."""

    race: str
    ring: str
    edge: str
    field: str
    badge: str
    plaque: str
    trim: str
    low_ink: bool

    @property
    def name(self) -> str:
        return readable_on(self.ring)


def race_colour(race: str | None, catalogue: Catalogue) -> str:
    """A race's colour, which is grey if its pack is missing."""
    return catalogue.races[race].colour if race in catalogue.races else GREY


def _disk_colours(disk: Disk, catalogue: Catalogue, low_ink: bool) -> _DiskColours:
    colour = race_colour(disk.race, catalogue)
    edge = darker(colour, 0.72)
    if low_ink:
        return _DiskColours(
            colour, WHITE, darker(colour, 0.3), WHITE, darker(colour, 0.3), WHITE, INK, low_ink=True
        )
    trim = GOLD if disk.is_hero else SILVER if disk.is_elite else lighter(colour, 0.4)
    return _DiskColours(
        colour, colour, edge, darker(colour, 0.7), GOLD if disk.is_hero else PARCHMENT, PARCHMENT, trim, False
    )


def _blank_disk(disk: Disk, catalogue: Catalogue, colours: _DiskColours, *, trimmed: bool = True) -> Picture:
    picture = Picture(100, 100, disk.name, -50, -50, catalogue.rules.diameter(disk.size) / 100)
    picture.add(circle(0, 0, 49.3, colours.ring, colours.edge, 1.4))
    if trimmed and (disk.is_hero or disk.is_elite):
        picture.add(circle(0, 0, 47.9, "none", colours.trim, 0.5 if colours.low_ink else 1.3))
    return picture


def disk_photo_frame(whole: bool) -> tuple[XY, ...]:
    """The outline that a picture on a disk fills."""
    return tuple(polar(_FACE_RADIUS if whole else _FIELD_RADIUS, bearing) for bearing in range(0, 360, 5))


def _draw_photo(picture: Picture, photo: Photo, radius: float, rim: str) -> None:
    area = (-radius, -radius, 2 * radius, 2 * radius)
    picture.add(photo_shapes(photo, area, circle_path(0, 0, radius)), circle(0, 0, radius, "none", rim, 1.1))


def _draw_emblem(picture: Picture, disk: Disk, colours: _DiskColours, y: float, size: float) -> None:
    picture.add(emblem_shapes(emblem_of(disk), 0, y, size, colours.race, low_ink=colours.low_ink))


def _draw_field(picture: Picture, disk: Disk, colours: _DiskColours) -> None:
    """The ground behind an emblem."""
    picture.add(circle(0, 0, _FIELD_RADIUS, colours.field, colours.trim, 0.5 if colours.low_ink else 1.1))
    if not colours.low_ink:
        glow = darker(colours.ring, 0.58)
        picture.add(
            path(rays(0, 0, _FIELD_RADIUS - 1, 12), glow) if disk.is_hero else circle(0, -5, 26, glow)
        )


def _draw_name(picture: Picture, name: str, colours: _DiskColours) -> None:
    if can_letter(name):
        picture.add(curved_letters(name, 41.5, 146, 6.8, colours.name))
        return
    # Other scripts join or reorder their letters, so they are set straight, on a plate.
    picture.add(box(-31, -37, 62, 15, rx=4, fill=colours.plaque, stroke=colours.edge, stroke_width=0.9))
    draw_paragraphs(picture, [name], (0, -29.5), (58, 14), 9, bold=True)


def _draw_stats(picture: Picture, disk: Disk, colours: _DiskColours) -> None:
    plaques = "".join(circle_path(x, y, 11.9) for x, y in _STAT_PLACES.values())
    picture.add(path(plaques, colours.plaque, colours.edge, 0.6 if colours.low_ink else 1.1))
    for stat, (x, y) in _STAT_PLACES.items():
        value = getattr(disk, stat)
        picture.add(
            icon(stat, x, y - 6.7, 6.8, STAT_COLOURS[stat]),
            letters("–" if value is None else str(value), x, y + 3.6, 9.4, INK, 12.5, 2.2),
        )


def _draw_badges(picture: Picture, disk: Disk, colours: _DiskColours) -> None:
    coin = WHITE if colours.low_ink else GOLD
    picture.add(
        path(
            star(-41, -1, 8, 6.6, 12) if disk.is_hero else circle_path(-41, -1, 6.8), coin, colours.edge, 0.8
        ),
        letters(str(disk.points), -41, -1, 5.8, INK, 7.8, 2),
    )
    if disk.stamina:
        picture.add(
            circle(41, -1, 6.8, colours.plaque, colours.edge, 0.8),
            icon("stamina", 41, -0.3, 11, BLOOD),
            letters(str(disk.stamina), 41, -1, 4.4, WHITE, weight=2.1),
        )
    if origin_label(disk):
        picture.add(
            circle(0, 21, 4, colours.field, colours.trim, 0.5), icon("house", 0, 20.7, 5, colours.badge)
        )


def _draw_side_badges(picture: Picture, disk: Disk, colours: _DiskColours) -> None:
    """A hero's command value or an elite's star on the left, and the range of an attack on the right."""

    def plate(x: float, symbol: str, text: str) -> None:
        picture.add(
            box(x - 4.4, -15, 8.8, 17, rx=4.4, fill=colours.field, stroke=colours.trim, stroke_width=0.5),
            icon(symbol, x, -10.3, 5.8, colours.badge),
            letters(text, x, -3.2, 4.6, colours.badge, 5.6),
        )

    if disk.is_hero:
        plate(-29, "command", str(disk.command))
    elif disk.is_elite:
        picture.add(
            circle(-30.5, -10, 5.4, colours.field, colours.trim, 0.5),
            icon("elite", -30.5, -10.4, 8, colours.trim),
        )
    if disk.ranged:
        plate(29.5, "ranged", _RANGE_LETTERS[disk.ranged[0].range])


def disk_svg(disk: Disk, catalogue: Catalogue, *, low_ink: bool = False, keep_stats: bool = False) -> str:
    """The face, at its true size, with the origin at its centre.

    `keep_stats` draws them even over a photo of the whole disk, for a sheet that gives them nowhere else.
    """
    colours = _disk_colours(disk, catalogue, low_ink)
    picture = _blank_disk(disk, catalogue, colours)
    if disk.photo is None or low_ink:
        _draw_field(picture, disk, colours)
        _draw_emblem(picture, disk, colours, *((-4, 56) if can_letter(disk.name) else (1, 44)))
    elif disk.photo.whole:
        _draw_photo(picture, disk.photo, _FACE_RADIUS, colours.edge)
        if keep_stats:
            _draw_stats(picture, disk, colours)
        return picture.svg()
    else:
        _draw_photo(picture, disk.photo, _FIELD_RADIUS, colours.trim)
    _draw_name(picture, disk.name, colours)
    _draw_stats(picture, disk, colours)
    _draw_side_badges(picture, disk, colours)
    _draw_badges(picture, disk, colours)
    return picture.svg()


def disk_token_svg(disk: Disk, catalogue: Catalogue, *, low_ink: bool = False) -> str:
    """Just the colours and the emblem, for a disk shown too small to be read."""
    colours = _disk_colours(disk, catalogue, low_ink)
    picture = _blank_disk(disk, catalogue, colours, trimmed=False)
    if disk.photo and not low_ink:
        _draw_photo(picture, disk.photo, _FACE_RADIUS if disk.photo.whole else 43, colours.edge)
    else:
        rim = colours.trim if disk.is_hero or disk.is_elite else ""
        picture.add(
            circle(0, 0, 43, colours.field, rim, 1 if low_ink else 3),
            emblem_shapes(emblem_of(disk), 0, 0, 89, colours.race, low_ink=low_ink, simple=True),
        )
    return picture.svg()


def disk_back_svg(disk: Disk, catalogue: Catalogue, *, low_ink: bool = False) -> str:
    """The back of a disk. It carries the rules, and repeats the stats since every flip turns a disk over."""
    colours = _disk_colours(disk, catalogue, low_ink)
    picture = _blank_disk(disk, catalogue, colours)
    picture.add(circle(0, 0, 44.5, colours.plaque, colours.edge, 0.6))
    draw_heading(picture, disk.name, 0, -31, 4.6, 50, INK)
    lines = disk_text(disk, catalogue) + note_lines(disk)
    draw_paragraphs(picture, [" · ".join(trait_names(disk))], (0, -24), (64, 5), 3.8, GREY, bold=True)
    if lines:
        draw_paragraphs(picture, lines, (0, 0.5), (76, 42), 5.6)
    else:
        _draw_emblem(picture, disk, colours, 0.5, 40)
    for x, stat in zip((-21, -7, 7, 21), _STAT_PLACES, strict=True):
        value = getattr(disk, stat)
        picture.add(
            icon(stat, x, 25, 5, STAT_COLOURS[stat]),
            letters("–" if value is None else str(value), x, 32.5, 6.4, INK, 9, 2.1),
        )
    return picture.svg()
