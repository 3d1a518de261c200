"""A scenario's objectives and ways on, drawn over its map."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from builder.art.field import FieldMap
from builder.art.palette import GOLD, INK, WHITE, darker, lighter, seat_colour
from builder.art.svg import XY, box, circle_path, element, path, polygon, rotated_at
from builder.art.text_fitting import draw_heading
from builder.engine.core.geometry import Box
from builder.engine.core.pieces import NOBODY, edge_strip, runs_across
from builder.model.vocabulary.terms import Edge

_FACING_OUT: dict[Edge, float] = {"north": 0, "east": 90, "south": 180, "west": 270}


class MapObjective(NamedTuple):
    """A letter to show, at a point or along an edge. With `is_centre`, the centre's ring is drawn round it.

    `words` replace the letter for disks that come on there. `seat` is NOBODY if it is for everyone.
    """

    letter: str
    seat: int
    at: XY | Edge
    is_centre: bool = False
    words: str = ""


def draw_objectives(picture: FieldMap, objectives: Iterable[MapObjective], reach: float) -> None:
    """`reach` is short range, which is how deep an edge and how wide the centre is."""
    gathered: dict[XY | Edge, list[MapObjective]] = defaultdict(list)
    for objective in dict.fromkeys(objectives):
        gathered[objective.at].append(objective)
    for at, here in gathered.items():
        if isinstance(at, str):
            at = _draw_edge(picture, at, here, reach)
        elif any(each.is_centre for each in here):
            ring, ink = circle_path(*at, reach), INK if picture.low_ink else GOLD
            picture.add(path(ring, "none", ink, 2.5, stroke_dasharray="9 6"))
        _draw_plates(picture, at, here)


def _draw_edge(picture: FieldMap, edge: Edge, here: list[MapObjective], reach: float) -> XY:
    """Draws the strip and its arrows, and gives a place on it that is clear of the zones."""
    layout, size = picture.layout, 13 * picture.detail_scale
    strip = edge_strip(Box(0.0, 0.0, float(layout.width), float(layout.height)), edge, float(reach))
    seats = {each.seat for each in here}
    colour = seat_colour(seats.pop()) if len(seats) == 1 and NOBODY not in seats else GOLD
    rim = darker(colour, 0.3) if picture.low_ink else lighter(colour, 0.45)
    across, down = strip.right - strip.left, strip.bottom - strip.top
    area = box(
        strip.left, strip.top, across, down, fill=colour, fill_opacity=0.16, stroke=rim, stroke_width=2
    )
    picture.add(element("g", area, stroke_dasharray="9 6"))
    shares = [(n / 10, 0.5) if runs_across(edge) else (0.5, n / 10) for n in (5, 3, 7, 2, 8, 1, 9, 4, 6)]
    spots = [(strip.left + across * x, strip.top + down * y) for x, y in shares]
    zones = [Box(zone.left, zone.top, zone.right, zone.bottom) for zone in layout.zones]
    clear = [at for at in spots if all(zone.distance_to(*at) > 3.5 * size for zone in zones)] or spots
    arrow = polygon([(0, -size), (size, size * 0.6), (0, 0), (-size, size * 0.6)])
    facing = _FACING_OUT[edge] + (180 if all(each.words for each in here) else 0)
    for at in clear[1:]:
        picture.add(path(arrow, rim, transform=rotated_at(*at, facing)))
    return clear[0]


def _draw_plates(picture: FieldMap, at: XY, here: list[MapObjective]) -> None:
    size = 15 * picture.detail_scale
    widths = [size * (0.8 * len(each.words or each.letter) + 1.3) for each in here]
    left = min(max(4, at[0] - sum(widths) / 2), picture.layout.width - sum(widths) - 4)
    for each, width in zip(here, widths, strict=True):
        rim = INK if each.seat == NOBODY else darker(seat_colour(each.seat), 0.15)
        picture.add(
            box(
                left, at[1] - size, width - 3, 2 * size, rx=size / 3, fill=WHITE, stroke=rim, stroke_width=3.5
            )
        )
        draw_heading(
            picture, each.words or each.letter, left + width / 2 - 1.5, at[1], size, width - size * 0.7, INK
        )
        left += width
