"""The maps of a battle report, and the key to them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from builder.art.disk import disk_token_svg
from builder.art.field import FieldMap
from builder.art.palette import BLOOD, INK, WHITE, seat_colour
from builder.art.svg import circle, circle_path, element, path, polyline, translated, view_box
from builder.art.terrain import side_footprint, terrain_svg
from builder.battles.frames import Frame
from builder.battles.review.findings import Mistake
from builder.battles.review.sketches import Sketch, sketch_of
from builder.engine.core.pieces import NOBODY
from builder.model.battle import Battle, StepRecord
from builder.model.catalogue import Catalogue
from builder.printing.options import PrintOptions
from builder.scenarios.layout import MapDisk, laid_layout

_CROSS, _RIM = 11, 7
_BETTER = "#0b7a2b"
_LEAST_CLOSE_UP, _MARGIN = 420, 160


class KeyEntry(NamedTuple):
    """A picture from the maps, and what it stands for."""

    svg: str
    meaning: str


class CloseUp(NamedTuple):
    """A square of a map. Its corner and the whole map's width are in sides of that square."""

    svg: str
    left: float
    top: float
    width: float


def _field(
    battle: Battle, catalogue: Catalogue, frame: Frame, options: PrintOptions, trails: str = ""
) -> FieldMap:
    disks = tuple(MapDisk(catalogue.disks[disk.id], disk.owner, disk.x, disk.y) for disk in frame.field)
    layout = replace(laid_layout(battle.scenario, catalogue, frame.zones, frame.terrain), disks=disks)
    rims = (
        circle(d.x, d.y, catalogue.rules.diameter(d.disk.size) / 2 + _RIM, seat_colour(d.seat)) for d in disks
    )
    return FieldMap(
        layout,
        catalogue,
        unit=options.unit,
        low_ink=options.saves_ink,
        shading=trails + "".join(rims),
        small=True,
    )


def _trail(lines: str, seat: int) -> str:
    return path(lines, "none", INK, 7) + path(lines, "none", seat_colour(seat), 4)


def _cross(x: float, y: float, seat: int) -> str:
    strokes = "".join(polyline([(x - 7, y - way), (x + 7, y + way)]) for way in (-7, 7))
    return circle(x, y, _CROSS + 3, WHITE, seat_colour(seat), 5) + path(strokes, "none", BLOOD, 4)


def _sketched(sketch: Sketch, *, is_better: bool) -> str:
    lines = polyline(sketch.path) + circle_path(*sketch.path[-1], sketch.radius + (7 if is_better else 1))
    colour, dashes = (_BETTER, "none") if is_better else (BLOOD, "12 9")
    return path(lines, "none", WHITE, 12) + path(lines, "none", colour, 7, stroke_dasharray=dashes)


def round_map(
    battle: Battle,
    catalogue: Catalogue,
    before: Frame,
    after: Frame,
    steps: Iterable[StepRecord],
    options: PrintOptions,
) -> str:
    """Where a round left the disks, with a line for each move and a cross for each casualty."""
    places = {disk.number: (disk.x, disk.y) for disk in before.field}
    moves: dict[int, str] = {}
    crosses = ""
    for event in (event for step in steps for event in step.events if event.disk != NOBODY):
        here = (event.x, event.y)
        if event.kind == "flip" and event.disk in places and math.dist(places[event.disk], here):
            moves[event.player] = moves.get(event.player, "") + polyline([places[event.disk], here])
        elif event.kind == "casualty" and not event.text:
            crosses += _cross(*here, event.player)
        places[event.disk] = here
    drawn = _field(battle, catalogue, after, options, "".join(_trail(m, seat) for seat, m in moves.items()))
    drawn.add(crosses)
    return drawn.svg()


def mistake_map(
    battle: Battle, catalogue: Catalogue, before: Frame, mistake: Mistake, options: PrintOptions
) -> CloseUp:
    """The table as its player faced it, round the move that was played and the better one."""
    drawn, points = _field(battle, catalogue, before, options), list[tuple[float, float]]()
    for move, is_better in ((mistake.played_actions, False), (mistake.better_actions, True)):
        if sketch := sketch_of(move, before, catalogue):
            drawn.add(_sketched(sketch, is_better=is_better))
            points += sketch.path
    svg = drawn.svg()
    left, top, width, height = view_box(svg)
    xs, ys = zip(*(points or [(disk.x, disk.y) for disk in before.field] or [(0, 0)]), strict=True)
    side = min(
        max(width, height), max(_LEAST_CLOSE_UP, max(xs) - min(xs) + _MARGIN, max(ys) - min(ys) + _MARGIN)
    )
    x = max(0, min((min(xs) + max(xs) - side) / 2 - left, width - side))
    y = max(0, min((min(ys) + max(ys) - side) / 2 - top, height - side))
    return CloseUp(svg, x / side, y / side, width / side)


def _symbol(shapes: str) -> str:
    return element(
        "svg", shapes, xmlns="http://www.w3.org/2000/svg", viewBox="-24 -24 48 48", width=48, height=48
    )


def seat_key(frames: Sequence[Frame], catalogue: Catalogue, seat: int) -> list[KeyEntry]:
    """A seat's marks, and each kind of disk that it had on the field."""
    ids = dict.fromkeys(disk.id for frame in frames for disk in frame.field if disk.owner == seat)
    disks = [catalogue.disks[each] for each in ids]
    entries = [KeyEntry(disk_token_svg(disk, catalogue), disk.name) for disk in disks]
    if seat == NOBODY:
        return entries
    return [
        KeyEntry(_symbol(circle(0, 0, 17, WHITE, seat_colour(seat), 8)), "The rim of its disks"),
        KeyEntry(_symbol(_trail(polyline([(-20, 12), (0, -4), (20, -10)]), seat)), "A move"),
        KeyEntry(_symbol(_cross(0, 0, seat)), "Where a disk fell"),
        *entries,
    ]


def terrain_key(battle: Battle, frames: Sequence[Frame], catalogue: Catalogue) -> list[KeyEntry]:
    """Each kind of terrain that lay on the field."""
    laid = dict.fromkeys(piece for frame in frames for piece in frame.terrain)
    kinds = {piece.face.name: piece for piece in laid_layout(battle.scenario, catalogue, (), laid).pieces}
    return [
        KeyEntry(_squared(terrain_svg(side_footprint(piece.card, piece.side), piece.face)), name)
        for name, piece in kinds.items()
    ]


def _squared(svg: str) -> str:
    left, top, width, height = view_box(svg)
    scale = 46 / max(width, height)
    shapes = svg[svg.index(">") + 1 : svg.rindex("<")]
    return _symbol(translated(shapes, -(left + width / 2) * scale, -(top + height / 2) * scale, scale))


def mistake_key() -> list[KeyEntry]:
    sketch = Sketch(((0, 0),), 12)
    return [
        KeyEntry(_symbol(_sketched(sketch._replace(radius=18), is_better=False)), "The move played"),
        KeyEntry(_symbol(_sketched(sketch, is_better=True)), "The better move"),
    ]
