"""Laying an emblem's parts out, and inking them."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache

from builder.art.emblems.creatures import BEASTS, MOUNTS
from builder.art.emblems.engines import ENGINES
from builder.art.emblems.heads import HEADS
from builder.art.emblems.props import BANNERS, WEAPONS
from builder.art.emblems.strokes import PartPlacing, parse_part
from builder.art.palette import GOLD, INK, PARCHMENT, WHITE, darker, lighter, muted_tint
from builder.model.emblem import Emblem

_OUTLINE = 2.2
# An emblem whose parts reach further from its centre is shrunk, to keep clear of the disk's name.
_REACH = 54
_WEAPON = PartPlacing(25, 5, 0.83, 8)
# Someone on foot holds these on the other side, so that shooters and casters are known by their outline.
_HELD_ON_THE_LEFT = {
    "bow",
    "crossbow",
    "pistol",
    "handgun",
    "orb-staff",
    "star-staff",
    "skull-staff",
    "torch",
}
_LEFT_WEAPON = PartPlacing(-_WEAPON.x, _WEAPON.y, _WEAPON.scale, -_WEAPON.turn, mirrored=True)
# The places of one to four figures, from the back to the front.
_FIGURES = (
    (PartPlacing(0, 0, 0.96),),
    (PartPlacing(-15, -3, 0.74), PartPlacing(21, 9, 0.66)),
    (PartPlacing(0, -22, 0.54), PartPlacing(22, 16, 0.54), PartPlacing(-22, 16, 0.54)),
    tuple(PartPlacing(x, y, 0.48) for y in (-19, 19) for x in (19, -19)),
)
# Where the figures go together, to leave room for a weapon, a banner or both.
_FIGURE_AREAS = {
    (False, False): PartPlacing(),
    (True, False): PartPlacing(-12, 2, 0.88),
    (False, True): PartPlacing(0, 5, 0.86),
    (True, True): PartPlacing(-4, 7, 0.8),
}


def _placed_parts(emblem: Emblem) -> Iterator[tuple[str, PartPlacing]]:
    """Each part's drawing and place, from the back to the front."""
    chosen = (
        emblem.engine and ENGINES[emblem.engine],
        emblem.beast and BEASTS[emblem.beast],
        emblem.mount and MOUNTS[emblem.mount],
        emblem.head and HEADS[emblem.head],
    )
    figures = [drawing for drawing in chosen if drawing]
    if emblem.banner:
        yield BANNERS[emblem.banner], PartPlacing()
    area = _FIGURE_AREAS[bool(emblem.weapon), bool(emblem.banner)]
    held = _WEAPON if figures else PartPlacing(turn=30, scale=0.92)
    if emblem.weapon in _HELD_ON_THE_LEFT and emblem.head and len(figures) == 1 and not emblem.banner:
        held, area = _LEFT_WEAPON, area._replace(x=-area.x)
    for drawing, place in zip(figures, _FIGURES[len(figures) - 1], strict=False):
        yield drawing, place.within(area)
    if emblem.weapon:
        yield WEAPONS[emblem.weapon], held


@lru_cache(maxsize=512)
def _reach(drawing: str, place: PartPlacing) -> float:
    """How far the part's furthest corner is from the emblem's centre."""
    corners = [points[-1] for shape in parse_part(drawing) for _, points in shape.segments if points]
    return max(math.hypot(x, y) for x, y in place.placed(corners))


def _inks(colour: str, low_ink: bool, simple: bool) -> Mapping[str, str]:
    """The fill of each ink, for a race of this colour."""
    inks = {
        "light": PARCHMENT,
        "skin": "#f3d3ac",
        "steel": "#b4c0cb",
        "gold": GOLD,
        "wood": "#c48f58",
        "red": "#e4583f",
        "race": muted_tint(colour, 0.6),
    }
    if low_ink:
        return {ink: lighter(fill, 0.3) for ink, fill in inks.items()} | {"light": WHITE, "dark": INK}
    if simple:
        inks = {ink: lighter(fill, 0.2) for ink, fill in inks.items()}
    return inks | {"dark": darker(colour, 0.85)}


@lru_cache(maxsize=512)
def emblem_shapes(
    emblem: Emblem,
    x: float,
    y: float,
    size: float,
    colour: str,
    *,
    low_ink: bool = False,
    simple: bool = False,
) -> str:
    """An emblem about `size` across, centred on (x, y), for a race of this `colour`.

    A `simple` one is for a few pixels: it is brighter, and has none of the fine lines that would blur.
    """
    inks, parts = _inks(colour, low_ink, simple), list(_placed_parts(emblem))
    reach = max([_REACH, *(_reach(drawing, place) for drawing, place in parts)])
    whole = PartPlacing(x, y, size / 100 * _REACH / reach)
    shapes = []
    for drawing, place in parts:
        placing = place.within(whole)
        width = _OUTLINE * whole.scale * place.scale**0.5
        outline = f' stroke="{inks["dark"]}" stroke-width="{width:.2f}" stroke-linejoin="round"'
        for shape in parse_part(drawing):
            if simple and shape.ink == "line":
                continue
            fill = "none" if shape.ink == "line" else inks[shape.ink]
            stroke = "" if shape.ink == "dark" else outline
            shapes.append(f'<path d="{placing.path_data(shape)}" fill="{fill}"{stroke}/>')
    return "".join(shapes)
