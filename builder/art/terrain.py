"""Terrain seen from above: a soft-edged ground of any outline, scattered with its texture's marks."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

from builder.art.line_textures import LINE_DRAWERS
from builder.art.palette import INK, PARCHMENT, WHITE, darker, lighter
from builder.art.photos import photo_shapes
from builder.art.scatter import TerrainArea, bounds, rounded_path
from builder.art.svg import XY, Picture, box, path, polygon
from builder.art.text_fitting import draw_heading
from builder.art.textures import GROUNDS, TEXTURE_DRAWERS
from builder.model.components import TerrainCard, TerrainSide, Texture
from builder.model.terrain_line import TerrainLine

# How far the soft edge spreads beyond the outline, in millimetres.
MARGIN = 4
# An outline is a tangle if it would go round its own bounds more times than this.
_TANGLE = 10


# An outline, or a line with a width.
Footprint = tuple[XY, ...] | TerrainLine


@lru_cache(maxsize=256)
def side_footprint(card: TerrainCard, side: int) -> Footprint:
    card = card.mirrored() if side else card
    return card.line or card.corners


def corners_of(footprint: Sequence[XY] | TerrainLine) -> tuple[XY, ...]:
    return footprint.outline if isinstance(footprint, TerrainLine) else tuple((x, y) for x, y in footprint)


def side_outline(card: TerrainCard, side: int) -> tuple[XY, ...]:
    return corners_of(side_footprint(card, side))


@lru_cache(maxsize=256)
def terrain_shapes(footprint: Footprint, texture: Texture, low_ink: bool = False, soft: bool = True) -> str:
    """A piece in its own coordinates, as part of a larger picture such as a map."""
    colour, outline = GROUNDS[texture], corners_of(footprint)
    rim = "#d8c997" if texture == "water" else darker(colour, 0.25)
    if isinstance(footprint, TerrainLine) and texture in LINE_DRAWERS:
        edge, marks = rounded_path(outline, 1.5), LINE_DRAWERS[texture](footprint, colour)
    else:
        edge, marks = rounded_path(outline, 6), TEXTURE_DRAWERS[texture](TerrainArea(outline, colour))
    if _is_tangled(outline):
        # Such an outline is edge all over, and Qt would take seconds to stroke it.
        return path(edge, lighter(colour, 0.68)) + _faded(marks) if low_ink else path(edge, colour) + marks
    if low_ink:
        return path(edge, WHITE) + path(edge, "none", darker(colour, 0.5), 0.8) + _faded(marks)
    if not soft:
        return path(edge, colour, rim, 0.4) + marks
    halo = "".join(
        path(edge, "none", rim, MARGIN * spread, stroke_opacity=0.22, stroke_linejoin="round")
        for spread in (2, 1.45, 0.9)
    )
    return halo + path(edge, colour, rim, 1.2) + marks


def side_shapes(
    footprint: Footprint, side: TerrainSide, low_ink: bool = False, *, soft: bool = True, turn: int = 0
) -> str:
    """A side's own picture, or else its texture. `turn` says how the outline has been turned, if at all."""
    if side.photo is None or low_ink:
        return terrain_shapes(footprint, side.texture, low_ink, soft)
    outline = corners_of(footprint)
    edge = polygon(outline)
    if _is_tangled(outline):
        return photo_shapes(side.photo, bounds(outline), edge, turn)
    shadow = path(edge, "none", INK, MARGIN, stroke_opacity=0.25, stroke_linejoin="round") if soft else ""
    rim = path(edge, "none", INK, 0.4, stroke_linejoin="round")
    return shadow + photo_shapes(side.photo, bounds(outline), edge, turn) + rim


def _is_tangled(outline: Sequence[XY]) -> bool:
    _, _, width, height = bounds(outline)
    return sum(map(math.dist, outline, (*outline[1:], outline[0]))) > _TANGLE * 2 * (width + height)


def _faded(markup: str) -> str:
    return re.sub(r"#[0-9a-f]{6}", lambda colour: lighter(colour[0], 0.68), markup)


def terrain_svg(
    footprint: Sequence[XY] | TerrainLine,
    side: TerrainSide,
    *,
    low_ink: bool = False,
    cut_out: bool = False,
    turn: int = 0,
) -> str:
    """A piece of terrain as a picture of its own.

    The viewBox is the outline's bounds plus `MARGIN`, in the outline's own coordinates.

    A `cut_out` has a sharp edge to cut along, and carries its name.
    """
    outline = corners_of(footprint)
    left, top, width, height = bounds(outline)
    picture = Picture(width + 2 * MARGIN, height + 2 * MARGIN, side.name, left - MARGIN, top - MARGIN)
    drawn = footprint if isinstance(footprint, TerrainLine) else outline
    picture.add(side_shapes(drawn, side, low_ink, soft=not cut_out, turn=turn))
    if cut_out:
        ground = TerrainArea(outline, WHITE)
        x, y = ground.inner_centre[0], ground.inner_centre[1] + ground.inner_radius * 0.68
        room = max(12, min(52, ground.inner_radius * 1.05))
        picture.add(box(x - room / 2, y - 3.5, room, 7, rx=2, fill=PARCHMENT, stroke=INK, stroke_width=0.3))
        draw_heading(picture, side.name, x, y, 3, room - 4, INK)
    return picture.svg()
