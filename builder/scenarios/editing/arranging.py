"""Moving, turning, lining up and mirroring the things on a field. Each gives a new scenario."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from builder.engine.core.geometry import heading
from builder.engine.core.pieces import runs_across
from builder.model.base import Frozen
from builder.model.components import TerrainCard
from builder.model.scenario import ObjectiveToken, Piece, Scenario, Zone
from builder.model.vocabulary.areas import Area
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.terms import Edge
from builder.packs.pairing import catalogue_for
from builder.scenarios.editing.borrowing import with_entries_for
from builder.scenarios.editing.terrain import with_own_card
from builder.scenarios.items import XY, FieldPlan, Item, ItemRef, middle, with_items, with_new, with_seat
from builder.scenarios.mentions import mentions, rewritten, story_parts

Alignment = Literal["left", "centre", "right", "top", "middle", "bottom"]
Symmetry = Literal["east-west", "north-south", "half-turn", "quarter-turn"]

# Where the north, east, south and west edges end up.
_COMPASS: tuple[Edge, ...] = ("north", "east", "south", "west")
_IMAGES: dict[Symmetry, tuple[Edge, ...]] = {
    "east-west": ("north", "west", "south", "east"),
    "north-south": ("south", "east", "north", "west"),
    "half-turn": ("south", "west", "north", "east"),
    "quarter-turn": ("east", "south", "west", "north"),
}
_COPY_OFFSET = 30.0


def _shifted(plan: FieldPlan, ref: ItemRef, dx: float, dy: float, *, pulled: bool = False) -> Item:
    x, y = plan.centre(ref)
    return plan.put_at(plan.items[ref], ref.seat, x + dx, y + dy, pulled=pulled)


def _shifted_along(plan: FieldPlan, ref: ItemRef, by: float, *, across: bool) -> Item:
    return _shifted(plan, ref, by, 0) if across else _shifted(plan, ref, 0, by)


def moved(
    plan: FieldPlan, refs: Sequence[ItemRef], dx: float, dy: float, *, pulled: bool = False
) -> Scenario:
    """A group stops as one at the edge, so it keeps its shape. `pulled` is as for `FieldPlan.put_at`."""
    if centres := [plan.centre(ref) for ref in refs if ref.kind != "zones"]:
        xs, ys = zip(*centres, strict=True)
        dx = min(max(0, plan.field.right - max(xs)), max(min(0, -min(xs)), dx))
        dy = min(max(0, plan.field.bottom - max(ys)), max(min(0, -min(ys)), dy))
    return with_items(plan.scenario, {ref: _shifted(plan, ref, dx, dy, pulled=pulled) for ref in refs})


def pivot(plan: FieldPlan, refs: Sequence[ItemRef]) -> XY:
    """The mean of the centres, which a turn does not move."""
    xs, ys = zip(*(plan.centre(ref) for ref in refs), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def turned(plan: FieldPlan, refs: Sequence[ItemRef], degrees: float) -> Scenario:
    """Clockwise, as one. Zones keep to their edges."""
    refs = [ref for ref in refs if ref.kind != "zones"]
    if not refs:
        return plan.scenario
    (cx, cy), (cos, sin) = pivot(plan, refs), heading(float(degrees))
    changes = {}
    for ref in refs:
        x, y = plan.centre(ref)
        x, y = cx + (x - cx) * cos - (y - cy) * sin, cy + (x - cx) * sin + (y - cy) * cos
        item = plan.put_at(plan.items[ref], ref.seat, x, y)
        changes[ref] = item.but(angle=bearing(item.angle + degrees)) if isinstance(item, Piece) else item
    return with_items(plan.scenario, changes)


def bearing(degrees: float) -> float:
    return round(degrees, 2) % 360


def turned_over(plan: FieldPlan, refs: Iterable[ItemRef]) -> Scenario:
    """Two-sided terrain shows its other side."""
    changes = {
        ref: item.but(side=1 - item.side)
        for ref in refs
        if isinstance(item := plan.items[ref], Piece)
        and item.card in plan.cards
        and len(plan.cards[item.card].sides) == 2
    }
    return with_items(plan.scenario, changes)


def removed(plan: FieldPlan, refs: Iterable[ItemRef]) -> Scenario:
    """With the last zone gone, zones go back to the normal set-up, since no one can play without."""
    refs = list(refs)
    scenario = with_items(plan.scenario, dict.fromkeys(refs))
    if any(ref.kind == "zones" for ref in refs) and not any(seat.zones for seat in scenario.seats):
        return scenario.but(zone_mode="setup")
    return scenario


def duplicated(plan: FieldPlan, refs: Iterable[ItemRef]) -> tuple[Scenario, list[ItemRef]]:
    return pasted(plan, plan, refs)


def has_a_seat_in(scenario: Scenario, ref: ItemRef, item: Item) -> bool:
    """Whether the scenario has each seat that another's item belongs to, or is for."""
    seats = item.seats if isinstance(item, ObjectiveToken) else (ref.seat,)
    return all(seat < len(scenario.seats) for seat in seats)


def pasted(
    plan: FieldPlan, source: FieldPlan, refs: Iterable[ItemRef], *, same_scenario: bool = False
) -> tuple[Scenario, list[ItemRef]]:
    """Copies of another plan's items, with what is home-made in them, beside any that are there already.

    An item that was cut is again what goals and events name, if `source` is this scenario at an earlier
    time or had the same ones for it.
    """
    copies, renamed = [], {}
    refs = [ref for ref in refs if has_a_seat_in(plan.scenario, ref, source.items[ref])]
    scenario, items = with_entries_for(plan, source, refs)
    plan = FieldPlan(scenario, catalogue_for(scenario, plan.catalogue)) if scenario != plan.scenario else plan
    crowded = any(plan.items.get(ref) == source.items[ref] for ref in refs)
    for card in source.scenario.own_terrain:
        used = any(isinstance(item := source.items[ref], Piece) and item.card == card.id for ref in refs)
        if used and plan.cards.get(card.id) != card:
            scenario, renamed[card.id] = with_own_card(scenario, plan.catalogue, card)
    for ref in refs:
        (x, y), item = source.centre(ref), items[ref]
        step = plan.catalogue.rules.zone_width if ref.kind == "zones" else _COPY_OFFSET
        offset = step if crowded else 0
        if isinstance(item, Piece):
            item = item.but(card=renamed.get(item.card, item.card))
        if isinstance(item, Zone):
            # It keeps its distance from its edge, wherever that is on this field.
            here = FieldPlan(
                with_seat(scenario.but(zone_mode="fixed"), ref.seat, zones=(item,)), plan.catalogue
            )
            copies.append((_shifted_along(here, ref, offset, across=here.lies_across(ref)), ref.seat))
        else:
            copies.append((plan.put_at(item, ref.seat, x + offset, y + offset), ref.seat))
    known = set(story_parts(source.scenario))
    parts = (part for part in story_parts(scenario) if same_scenario or part in known)
    return with_new(scenario, copies, returning=mentions(*parts))


def aligned(plan: FieldPlan, refs: Sequence[ItemRef], how: Alignment) -> Scenario:
    """Several items line up with each other, and one alone with the field."""
    whole = plan.bounds_of(refs) if len(refs) > 1 else plan.field
    across = how in ("left", "centre", "right")
    axis = 0 if across else 1
    changes = {}
    for ref in refs:
        if how in ("centre", "middle"):
            by = middle(whole)[axis] - plan.centre(ref)[axis]
        else:
            by = getattr(whole, how) - getattr(plan.bounds(ref), how)
        changes[ref] = _shifted_along(plan, ref, by, across=across)
    return with_items(plan.scenario, changes)


def spread(plan: FieldPlan, refs: Sequence[ItemRef], *, across: bool) -> Scenario:
    """Equal steps between the centres; the outermost two stay."""
    axis = 0 if across else 1
    places = sorted((plan.centre(ref)[axis], ref) for ref in refs)
    step = (places[-1][0] - places[0][0]) / max(1, len(places) - 1)
    shifts = {ref: places[0][0] + step * number - place for number, (place, ref) in enumerate(places)}
    changes = {ref: _shifted_along(plan, ref, by, across=across) for ref, by in shifts.items()}
    return with_items(plan.scenario, changes)


def edge_image(edge: Edge, how: Symmetry) -> Edge:
    return _IMAGES[how][_COMPASS.index(edge)]


def _image(item: Item, edge: Edge, how: Symmetry, width: float, height: float) -> Item:
    """A real piece cannot be mirrored without showing its other side, so it only turns to match."""
    maps: dict[Symmetry, Callable[[float, float, float], tuple[float, float, float]]] = {
        "east-west": lambda x, y, angle: (width - x, y, -angle),
        "north-south": lambda x, y, angle: (x, height - y, 180 - angle),
        "half-turn": lambda x, y, angle: (width - x, height - y, angle + 180),
        "quarter-turn": lambda x, y, angle: (height - y, x, angle + 90),
    }
    if isinstance(item, Zone):
        x, y, _ = maps[how](item.along, item.along, 0)
        along = x if runs_across(edge_image(item.edge or edge, how)) else y
        return item.but(along=round(along, 2), edge=item.edge and edge_image(item.edge, how))
    x, y, angle = maps[how](item.x, item.y, getattr(item, "angle", 0))
    item = item.but(x=round(x, 2), y=round(y, 2))
    return item.but(angle=bearing(angle)) if isinstance(item, Piece) else item


def _card_image(card: TerrainCard, how: Symmetry) -> TerrainCard:
    """Terrain that was drawn here is truly mirrored, so that a bridge still meets its river."""
    return card.mirrored() if how in ("east-west", "north-south") else card


def _with_card_images(
    plan: FieldPlan, new: list[tuple[Item, int]], how: Symmetry
) -> tuple[Scenario, list[tuple[Item, int]]]:
    scenario, images = plan.scenario, {}
    used = {item.card for item, _ in new if isinstance(item, Piece)}
    for card in plan.scenario.own_terrain:
        if card.id in used and set((image := _card_image(card, how)).corners) != set(card.corners):
            scenario, images[card.id] = with_own_card(scenario, plan.catalogue, image)
    return scenario, [
        (item.but(card=images.get(item.card, item.card)) if isinstance(item, Piece) else item, seat)
        for item, seat in new
    ]


def reflected(plan: FieldPlan, how: Symmetry) -> Scenario:
    """The whole layout mirrored or turned, with the seats and the edges that goals and events name."""
    scenario, width, height = plan.scenario, plan.field.right, plan.field.bottom

    def images(items: Iterable[Item], edge: Edge = "north") -> tuple[Item, ...]:
        return tuple(_image(item, edge, how, width, height) for item in items)

    def with_edge_image(part: Frozen) -> Frozen:
        return (
            part.but(edge=edge_image(part.edge, how)) if isinstance(part, Area | Goal) and part.edge else part
        )

    scenario = rewritten(scenario, with_edge_image)
    seats = tuple(
        seat.but(
            edge=edge_image(seat.edge, how),
            zones=images(seat.zones, seat.edge),
            disks=images(seat.disks),
        )
        for seat in scenario.seats
    )
    size = {"width": scenario.height, "height": scenario.width} if how == "quarter-turn" else {}
    kinds = "pieces", "markers", "neutral_disks", "tokens", "labels"
    loose = {kind: images(getattr(scenario, kind)) for kind in kinds}
    drawn = tuple(_card_image(card, how) for card in scenario.own_terrain)
    return scenario.but(seats=seats, own_terrain=drawn, **loose, **size)


def with_counterparts(
    plan: FieldPlan, refs: Iterable[ItemRef], how: Symmetry
) -> tuple[Scenario, list[ItemRef]]:
    """Adds each item's image, or all three for a quarter turn, unless one of its kind is there already.

    The image of a zone or disk goes to the seat on the matching edge, if there is one, and likewise
    that of a token which only some seats may carry.
    """
    seats, new = plan.scenario.seats, []
    by_edge = {seat.edge: number for number, seat in enumerate(seats)}

    def place(item: Item, seat: int) -> tuple[object, ...]:
        return (
            (seat, item.edge, round(item.along), round(item.inset))
            if isinstance(item, Zone)
            else (type(item), round(item.x), round(item.y))
        )

    taken = {place(item, ref.seat) for ref, item in plan.items.items()}
    for ref in refs:
        item, edge = plan.items[ref], seats[ref.seat].edge
        for _ in range(3 if how == "quarter-turn" else 1):
            item, edge = _image(item, edge, how, plan.field.right, plan.field.bottom), edge_image(edge, how)
            seat = by_edge.get(edge) if ref.kind in ("zones", "disks") else ref.seat
            if isinstance(item, ObjectiveToken):
                facing = [by_edge.get(edge_image(seats[n].edge, how)) for n in item.seats if n < len(seats)]
                if None in facing:
                    break
                item = item.but(seats=tuple(facing))
            if seat is not None and place(item, seat) not in taken:
                taken.add(place(item, seat))
                new.append((item, seat))
    return with_new(*_with_card_images(plan, new, how))
