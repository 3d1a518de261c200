"""A campaign as an old map: each chapter a little battlefield, each victory a road in its winner's colour."""

import math
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from builder.art.icons import icon
from builder.art.palette import (
    BLOOD,
    FELT,
    GOLD,
    GREY,
    INK,
    PARCHMENT,
    SEAT_COLOURS,
    WHITE,
    darker,
    mix,
    readable_on,
)
from builder.art.svg import (
    XY,
    Picture,
    box,
    circle,
    element,
    format_number,
    path,
    polygon,
    polyline,
    rotated_at,
    star,
)
from builder.art.terrain import side_outline
from builder.art.text_fitting import draw_heading, draw_paragraphs
from builder.art.textures import GROUNDS
from builder.campaigns import routes
from builder.campaigns.map_layout import HALF_HEIGHT, HALF_WIDTH, MARGIN, ROAD_HEIGHT, CampaignLayout, Road
from builder.campaigns.standing import Standing
from builder.campaigns.words import side_name, stop_title
from builder.model.campaign import Campaign, Chapter, Ending
from builder.model.catalogue import Catalogue
from builder.packs.pairing import catalogue_for
from builder.scenarios.layout import scenario_layout

SEPIA = "#6b5334"
PAPER = "#efe0bb"
_FIELD = 88.0
_MOST_SCENERY = 260
_SHIELD = "M-10 -11L10 -11L10 1Q10 9 0 13Q-10 9 -10 1Z"


def side_colour(campaign: Campaign, side_id: str | None) -> str:
    ids = [side.id for side in campaign.sides]
    return darker(SEAT_COLOURS[ids.index(side_id)], 0.16) if side_id in ids else GREY


def side_letter(campaign: Campaign, side_id: str) -> str:
    """The initial of its name or, where two sides share one, its number."""

    def initial(each: str) -> str:
        words = side_name(campaign, each).split()
        return (words[1] if len(words) > 1 and words[0].lower() == "the" else words[0])[0].upper()

    ids = [side.id for side in campaign.sides]
    if side_id not in ids:
        return "?"
    return initial(side_id) if len(set(map(initial, ids))) == len(ids) else str(ids.index(side_id) + 1)


def draw_shield(
    picture: Picture, campaign: Campaign, side_id: str, x: float, y: float, scale: float = 1
) -> None:
    """A side's badge, which tells it apart without its colour."""
    colour = side_colour(campaign, side_id)
    where = f"translate({format_number(x)} {format_number(y)}) scale({scale})"
    picture.add(path(_SHIELD, colour, darker(colour, 0.55), 1.4, transform=where, stroke_linejoin="round"))
    draw_heading(
        picture, side_letter(campaign, side_id), x, y - scale, 10.5 * scale, 14 * scale, readable_on(colour)
    )


def shield_svg(campaign: Campaign, side_id: str) -> str:
    picture = Picture(24, 28, side_name(campaign, side_id), -12, -13, 0.25)
    draw_shield(picture, campaign, side_id, 0, 0)
    return picture.svg()


def campaign_map_svg(
    campaign: Campaign,
    layout: CampaignLayout,
    catalogue: Catalogue,
    standing: Standing | None = None,
    *,
    low_ink: bool = False,
) -> str:
    """With a `standing`, the road so far is bold, and what can no longer be reached is faded."""
    picture = Picture(layout.width, layout.height, campaign.name, scale=0.2)
    ground = WHITE if low_ink else PAPER
    _draw_sheet(picture, layout, low_ink)
    played = standing.played if standing else ()
    travelled = [(each.chapter.id, each.branch) for each in played]
    ahead = set(layout.centres)
    if standing and standing.at and played:
        ahead = routes.reachable(routes.onward(campaign), [standing.at.id])
    for road in sorted(layout.roads, key=lambda road: road[:2] in travelled):
        _draw_road(
            picture, campaign, road, ground, is_travelled=road[:2] in travelled, is_open=road.chapter in ahead
        )
    for number, stop in enumerate(campaign.stops, 1):
        x, y = layout.centres[stop.id]
        winners = next((each.result.winners for each in reversed(played) if each.chapter.id == stop.id), ())
        is_here, is_faded = bool(standing and standing.at == stop), stop.id not in ahead and not winners
        if is_here:
            picture.add(
                path(star(x, y + ROAD_HEIGHT, 74, 55, 16), mix(GOLD, ground, 0.1), darker(GOLD, 0.35), 1)
            )
        if isinstance(stop, Chapter):
            _draw_chapter(picture, campaign, stop, number, x, y + ROAD_HEIGHT, catalogue, low_ink)
        else:
            _draw_ending(picture, campaign, stop, x, y + ROAD_HEIGHT)
        if is_faded:
            picture.add(box(x - 57, y + ROAD_HEIGHT - 57, 110, 110, rx=16, fill=ground, fill_opacity=0.62))
        _draw_name(picture, stop_title(stop), x, y + 50, mix(INK, ground, 0.5) if is_faded else INK, low_ink)
        for place, winner in enumerate(winners):
            draw_shield(
                picture, campaign, winner, x + (place - (len(winners) - 1) / 2) * 30, y + ROAD_HEIGHT, 1.9
            )
        if is_here:
            _draw_flag(picture, "Next" if isinstance(stop, Chapter) else "The end", x, y + ROAD_HEIGHT - 58)
    for road in layout.roads:
        if road[:2] in travelled or road.chapter in ahead:
            draw_shield(picture, campaign, road.branch.winner, *shield_spot(road), 0.92)
    return picture.svg()


def _curves(road: Road) -> Iterator[tuple[XY, XY, XY, XY]]:
    """Level at each point, and heading east but for the stretch on which a loop goes back."""
    is_loop = road.points[-1][0] < road.points[0][0]
    headings = (1, 1, -1, -1, 1) if is_loop else (1,) * len(road.points)
    for (start, out), (end, into) in pairwise(zip(road.points, headings, strict=True)):
        reach = 34 if out != into else abs(end[0] - start[0]) * 0.55
        yield start, (start[0] + out * reach, start[1]), (end[0] - into * reach, end[1]), end


def _trace(road: Road) -> list[XY]:
    steps = [step / 16 for step in range(17)]
    weights = [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in steps]
    return [
        (
            sum(w * p[0] for w, p in zip(each, curve, strict=True)),
            sum(w * p[1] for w, p in zip(each, curve, strict=True)),
        )
        for curve in _curves(road)
        for each in weights
    ]


def shield_spot(road: Road) -> XY:
    """Just clear of the chapter that it leaves."""
    return next((point for point in _trace(road) if point[0] >= road.points[0][0] + 22), road.points[-1])


def _draw_road(
    picture: Picture, campaign: Campaign, road: Road, ground: str, *, is_travelled: bool, is_open: bool
) -> None:
    colour = side_colour(campaign, road.branch.winner)
    if not (is_travelled or is_open):
        colour = mix(colour, ground, 0.68)
    line, (x, y) = polyline(_trace(road)), road.points[-1]
    picture.add(path(line, "none", ground, 11, stroke_linejoin="round"))
    if is_travelled:
        picture.add(path(line, "none", darker(colour, 0.5), 8.5, stroke_linejoin="round"))
        picture.add(path(line, "none", colour, 6, stroke_linejoin="round"))
    else:
        picture.add(path(line, "none", colour, 3.6, stroke_dasharray="8 5"))
    if road.is_loose:
        picture.add(circle(x, y, 10, WHITE, BLOOD, 2))
        draw_heading(picture, "?", x, y, 11, 12, BLOOD)
    else:
        size = 9 if is_travelled else 7
        picture.add(
            path(
                polygon([(x - 9, y - size), (x + 5, y), (x - 9, y + size)]), colour, darker(colour, 0.2), 0.8
            )
        )


def _draw_chapter(
    picture: Picture,
    campaign: Campaign,
    chapter: Chapter,
    number: int,
    x: float,
    y: float,
    catalogue: Catalogue,
    low_ink: bool,
) -> None:
    """Its field in flat shapes, since textures would show nothing at this size."""
    field = scenario_layout(chapter.scenario, catalogue_for(chapter.scenario, catalogue))
    scale = _FIELD / max(field.width, field.height)
    width, height = field.width * scale, field.height * scale
    left, top, seats = x - width / 2, y - height / 2, routes.seated_sides(chapter)

    def colour_of(seat: int) -> str:
        return side_colour(campaign, seats[seat] if 0 <= seat < len(seats) else None)

    def is_on(at_x: float, at_y: float) -> bool:
        return 0 <= at_x <= field.width and 0 <= at_y <= field.height

    shapes = [
        box(z.left, z.top, z.right - z.left, z.bottom - z.top, fill=colour_of(z.seat))
        for z in field.zones
        if is_on(z.left, z.top)
    ]
    for piece in (each for each in field.pieces[:60] if is_on(each.x, each.y)):
        colour, outline = GROUNDS[piece.face.texture], polygon(side_outline(piece.card, piece.side))
        shapes.append(
            path(
                outline, colour, darker(colour, 0.45), 7, transform=rotated_at(piece.x, piece.y, piece.angle)
            )
        )
    shapes += [
        circle(m.x, m.y, min(60, max(m.radius, 26)), GOLD, INK, 6)
        for m in field.markers[:30]
        if is_on(m.x, m.y)
    ]
    shapes += [circle(d.x, d.y, 30, colour_of(d.seat), WHITE, 8) for d in field.disks[:30] if is_on(d.x, d.y)]
    shapes += [
        path(star(t.x, t.y, 34, 20, 4), PARCHMENT, INK, 5) for t in field.tokens[:30] if is_on(t.x, t.y)
    ]
    if not low_ink:
        picture.add(box(left - 2, top, width + 8, height + 7, rx=6, fill=INK, fill_opacity=0.25))
    picture.add(
        box(left, top, width, height, fill=WHITE if low_ink else FELT),
        element("g", "".join(shapes), transform=f"translate({left:.2f} {top:.2f}) scale({scale:.5f})"),
        box(left - 2, top - 2, width + 4, height + 4, rx=3, fill="none", stroke=SEPIA, stroke_width=4.5),
        circle(left, top, 12, PARCHMENT, SEPIA, 2.2),
    )
    draw_heading(picture, str(number), left, top, 11.5, 16, INK)


def _draw_ending(picture: Picture, campaign: Campaign, ending: Ending, x: float, y: float) -> None:
    """A wax seal."""
    colour = side_colour(campaign, ending.winner)
    dark = darker(colour, 0.45)
    for way in (-1, 1):
        tail = [
            (x + way * 4, y),
            (x + way * 24, y),
            (x + way * 36, y + 46),
            (x + way * 24, y + 40),
            (x + way * 16, y + 49),
        ]
        picture.add(path(polygon(tail), dark))
    picture.add(path(star(x, y, 42, 37, 20), colour, dark, 1.6, stroke_linejoin="round"))
    picture.add(circle(x, y, 30, darker(colour, 0.14), GOLD, 1.8), icon("elite", x, y - 14, 18, GOLD))
    letter = side_letter(campaign, ending.winner) if ending.winner else "Draw"
    draw_heading(
        picture, letter, x, y + 9, 19 if ending.winner else 11, 40, readable_on(darker(colour, 0.14))
    )


def _draw_name(picture: Picture, name: str, x: float, y: float, colour: str, low_ink: bool) -> None:
    half, ground = HALF_WIDTH + 4, WHITE if low_ink else PARCHMENT
    ribbon = [
        (-half - 8, -18),
        (half + 8, -18),
        (half + 1, 0),
        (half + 8, 18),
        (-half - 8, 18),
        (-half - 1, 0),
    ]
    picture.add(path(polygon((x + dx, y + dy) for dx, dy in ribbon), ground, mix(colour, ground, 0.35), 1.2))
    short = name if len(name) <= 48 else name[:47] + "…"
    draw_paragraphs(picture, [short], (x, y - 0.5), (2 * half + 16, 35), 13.5, colour, bold=True)


def _draw_flag(picture: Picture, text: str, x: float, y: float) -> None:
    flag = [(-34, -11), (34, -11), (34, 9), (7, 9), (0, 16), (-7, 9), (-34, 9)]
    picture.add(path(polygon((x + dx, y + dy) for dx, dy in flag), BLOOD, darker(BLOOD, 0.5), 1.2))
    draw_heading(picture, text, x, y - 1, 10, 58, WHITE)


def _draw_sheet(picture: Picture, layout: CampaignLayout, low_ink: bool) -> None:
    width, height = layout.width, layout.height
    if not low_ink:
        picture.add(box(0, 0, width, height, rx=8, fill=PAPER))
        for inset in (4, 9, 16):
            edge = (inset, inset, width - 2 * inset, height - 2 * inset)
            picture.add(box(*edge, fill="none", stroke=SEPIA, stroke_opacity=0.07, stroke_width=2 * inset))
    ink = mix(SEPIA, WHITE if low_ink else PAPER, 0.52)
    rose = MARGIN + 44, height - MARGIN - 42
    picture.add(*_scenery(layout, rose, ink, WHITE if low_ink else PAPER))
    if layout.stop_at(rose[0], rose[1] - 40) is None:
        picture.add(circle(*rose, 21, "none", ink, 1.2), path(star(*rose, 22, 5, 8), ink))
        picture.add(path(star(*rose, 36, 7, 4), PARCHMENT, SEPIA, 1.2), circle(*rose, 2.5, SEPIA))
    for inset, line in ((9, 2.2), (14, 0.8)):
        picture.add(
            box(
                inset,
                inset,
                width - 2 * inset,
                height - 2 * inset,
                fill="none",
                stroke=SEPIA,
                stroke_width=line,
            )
        )


def _scenery(layout: CampaignLayout, rose: XY, ink: str, ground: str) -> list[str]:
    """Ranges of mountains, forests and marsh, wherever nothing that means something is in the way."""
    rng, roads = Random(7), [point for road in layout.roads for point in _trace(road)[::2]]
    spots: list[tuple[float, float, int]] = []

    def is_free(x: float, y: float) -> bool:
        return (
            MARGIN + 14 < x < layout.width - MARGIN - 14
            and MARGIN + 18 < y < layout.height - MARGIN - 2
            and math.dist((x, y), rose) > 58
            and all(
                abs(x - cx) > HALF_WIDTH + 26 or abs(y - cy + 4) > HALF_HEIGHT + 28
                for cx, cy in layout.centres.values()
            )
            and all(abs(x - px) > 30 or abs(y - py) > 30 for px, py in roads)
            and all(abs(x - ox) > 19 or abs(y - oy) > 11 for ox, oy, _ in spots)
        )

    for _ in range(min(_MOST_SCENERY, round(layout.width * layout.height / 1500))):
        x, y = rng.uniform(0, layout.width), rng.uniform(0, layout.height)
        # Slow waves make regions, so that like stands by like.
        region = math.sin(x / 130 + 1) + math.cos(y / 150 + x / 400)
        if abs(region) > 0.18 and is_free(x, y):
            spots.append((x, y, 0 if region > 0.75 else 1 if region < -0.18 else 2))
    shapes = []
    for x, y, kind in sorted(spots, key=lambda spot: spot[1]):
        size = rng.uniform(0.8, 1.25)
        where = f"translate({x:.1f} {y:.1f}) scale({size:.2f})"
        outline, shade = (
            ("M-19 0L-7 -17L-3 -13L3 -24L19 0", "M3 -24L19 0L7 0L8 -8L2 -13Z"),
            ("M0 3L0 -2M-7 -2L-3 -8L-5 -8L0 -18L5 -8L3 -8L7 -2Z", "M0 -18L5 -8L3 -8L7 -2L0 -2Z"),
            ("M-14 0Q-5 -13 5 0M2 -4Q9 -10 16 0", ""),
        )[kind]
        shapes += [
            path(outline, ground, ink, 1.2, transform=where, stroke_linejoin="round"),
            path(shade, ink, transform=where),
        ]
    return shapes
