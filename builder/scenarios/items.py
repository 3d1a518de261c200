"""The things that can be picked up on a scenario's field, all handled alike."""

from collections.abc import Container, Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import count
from typing import Literal, NamedTuple

from builder.engine.core.geometry import Box, Polygon, distance, placed_outline
from builder.engine.core.pieces import runs_across
from builder.english.nouns import disk_name
from builder.english.words import capitalised, name_from_id
from builder.model.catalogue import Catalogue
from builder.model.scenario import Label, Marker, ObjectiveToken, Piece, Scenario, StartingDisk, Zone
from builder.model.vocabulary.terms import Edge
from builder.scenarios.layout import field_of, map_piece, terrain_cards, zone_box
from builder.scenarios.mentions import mentioned, own_names

Item = Piece | Zone | Marker | StartingDisk | ObjectiveToken | Label
# Each is the name of the field that holds such items, in the scenario or in a seat.
Kind = Literal["pieces", "zones", "markers", "disks", "neutral_disks", "tokens", "labels"]
XY = tuple[float, float]

KINDS: dict[type[Item], Kind] = {
    Piece: "pieces", Zone: "zones", Marker: "markers", StartingDisk: "disks", ObjectiveToken: "tokens",
    Label: "labels",
}  # fmt: skip
NOUNS: dict[Kind, str] = {
    "pieces": "piece", "zones": "zone", "markers": "marker", "disks": "disk", "neutral_disks": "disk",
    "tokens": "token", "labels": "label",
}  # fmt: skip
NO_SEAT = -1
_MODES = {"pieces": "terrain_mode", "zones": "zone_mode"}
_LABEL_RADIUS = 12.0
# A zone that is let go this near an edge, in millimetres, is meant to be on it.
_EDGE_PULL = 40


class ItemRef(NamedTuple):
    """A reference to an item. Only zones and the disks that are not neutral have a seat."""

    kind: Kind
    id: str
    seat: int = NO_SEAT


def items_of(scenario: Scenario) -> dict[ItemRef, Item]:
    """What is on the field, from the bottom up. Terrain and zones are there only while they are fixed."""
    found: dict[ItemRef, Item] = {}
    for kind in NOUNS:
        if kind in _MODES and getattr(scenario, _MODES[kind]) != "fixed":
            continue
        holders = enumerate(scenario.seats) if kind in ("zones", "disks") else [(NO_SEAT, scenario)]
        for seat, holder in holders:
            found |= {ItemRef(kind, item.id, seat): item for item in getattr(holder, kind)}
    return found


def _listed(scenario: Scenario, kind: Kind, seat: int) -> tuple[Item, ...]:
    listed: tuple[Item, ...] = getattr(scenario if seat == NO_SEAT else scenario.seats[seat], kind)
    return listed


def _relisted(scenario: Scenario, kind: Kind, seat: int, items: Iterable[Item]) -> Scenario:
    changes = {kind: tuple(items)}
    return scenario.but(**changes) if seat == NO_SEAT else with_seat(scenario, seat, **changes)


def with_seat(scenario: Scenario, seat: int, **changes: object) -> Scenario:
    seats = scenario.seats
    return scenario.but(seats=(*seats[:seat], seats[seat].but(**changes), *seats[seat + 1 :]))


def with_items(scenario: Scenario, changes: Mapping[ItemRef, Item | None]) -> Scenario:
    """Replaces items, or removes those given as None."""
    for kind, seat in {(ref.kind, ref.seat) for ref in changes}:
        listed = list[Item | None](_listed(scenario, kind, seat))
        # If a typed file repeats an id, the last is the one that `items_of` shows.
        places = {item.id: place for place, item in enumerate(listed) if item}
        for ref, item in changes.items():
            if (ref.kind, ref.seat) == (kind, seat) and ref.id in places:
                listed[places[ref.id]] = item
        scenario = _relisted(scenario, kind, seat, filter(None, listed))
    return scenario


def fresh_id(stem: str, taken: Container[str]) -> str:
    return next(name for number in count(1) if (name := f"{stem}-{number}") not in taken)


def fresh_name(name: str, taken: Container[str]) -> str:
    """The name if it is free, or else with a number."""
    stem = name.rstrip("0123456789 ")[:190]
    return next(each for n in count(1) if (each := f"{stem} {n}" if n > 1 else name) not in taken)


def with_new(
    scenario: Scenario, new: Iterable[tuple[Item, int]], returning: Container[str] = ()
) -> tuple[Scenario, list[ItemRef]]:
    """Adds items, each for a seat if it needs one, under ids of their own. Terrain or zones become fixed.

    A disk with no seat is neutral. An id or a disk's name that is in `returning` was here before. The item
    gets it back if no other has it, so that the goals and events that name it do so again.
    """
    # What names something that was deleted must not quietly come to mean a new one.
    taken = mentioned(scenario)
    names = {*own_names(scenario), *(name for name in taken if name not in returning)}
    groups: dict[tuple[Kind, int], list[Item]] = {}
    for item, seat in new:
        kind = KINDS[type(item)]
        if isinstance(item, StartingDisk):
            kind = "neutral_disks" if seat == NO_SEAT else kind
            if item.name:
                item = item.but(name=fresh_name(item.name, names))
                names.add(item.name)
        groups.setdefault((kind, seat if kind in ("zones", "disks") else NO_SEAT), []).append(item)
    refs = []
    for (kind, seat), items in groups.items():
        listed = list(_listed(scenario, kind, seat))
        present = {item.id for item in listed}
        taken |= present | {item.id for item in items if item.id in returning}
        for item in items:
            keeps_id = item.id in returning and item.id not in present
            listed.append(item if keeps_id else item.but(id=fresh_id(NOUNS[kind], taken)))
            present.add(listed[-1].id)
            taken.add(listed[-1].id)
            refs.append(ItemRef(kind, listed[-1].id, seat))
        scenario = _relisted(scenario, kind, seat, listed)
        if kind in _MODES:
            scenario = scenario.but(**{_MODES[kind]: "fixed"})
    return scenario, refs


def known_as(item: Item) -> str:
    """What goals and events call it by."""
    return item.name if isinstance(item, StartingDisk) else item.id


@lru_cache(maxsize=4096)
def _outline(outline: tuple[XY, ...], side: int, x: float, y: float, angle: float) -> Polygon:
    return placed_outline(outline, side, float(x), float(y), float(angle))


class FieldPlan:
    """A scenario's items with their shapes and names."""

    def __init__(self, scenario: Scenario, catalogue: Catalogue) -> None:
        self.scenario, self.catalogue = scenario, catalogue
        self.items = items_of(scenario)
        self.field = field_of(scenario, catalogue)
        self.cards = terrain_cards(scenario, catalogue)

    @cached_property
    def stacked(self) -> list[ItemRef]:
        """The items as they are drawn, from the bottom up."""
        layers = {
            ref: map_piece(item, self.cards).layer
            for ref, item in self.items.items()
            if isinstance(item, Piece)
        }
        return [*sorted(layers, key=layers.__getitem__), *(ref for ref in self.items if ref not in layers)]

    def outline(self, piece: Piece) -> Polygon:
        laid = map_piece(piece, self.cards)
        return _outline(laid.card.corners, laid.side, laid.x, laid.y, laid.angle)

    def radius(self, item: Marker | StartingDisk | ObjectiveToken | Label) -> float:
        if isinstance(item, StartingDisk):
            disk = self.catalogue.disks.get(item.disk)
            return self.catalogue.rules.diameter(disk.size if disk else "small") / 2
        return _LABEL_RADIUS if isinstance(item, Label) else item.radius

    def bounds(self, ref: ItemRef) -> Box:
        item = self.items[ref]
        if isinstance(item, Piece):
            return self.outline(item).box
        if isinstance(item, Zone):
            return zone_box(item, self.scenario.seats[ref.seat].edge, self.field, self.catalogue)
        return Box(item.x, item.y, item.x, item.y).grown(float(self.radius(item)))

    def bounds_of(self, refs: Iterable[ItemRef]) -> Box:
        boxes = [self.bounds(ref) for ref in refs]
        return Box(
            min(box.left for box in boxes),
            min(box.top for box in boxes),
            max(box.right for box in boxes),
            max(box.bottom for box in boxes),
        )

    def centre(self, ref: ItemRef) -> XY:
        item = self.items[ref]
        return middle(self.bounds(ref)) if isinstance(item, Zone) else (item.x, item.y)

    def gap(self, ref: ItemRef, x: float, y: float) -> float:
        """How far a point is from an item; 0 on it."""
        item = self.items[ref]
        if isinstance(item, Piece):
            return self.outline(item).distance_to(x, y)
        if isinstance(item, Zone):
            return self.bounds(ref).distance_to(x, y)
        return max(0.0, distance(x, y, item.x, item.y) - self.radius(item))

    def name(self, ref: ItemRef) -> str:
        item = self.items[ref]
        if isinstance(item, Piece):
            return map_piece(item, self.cards).face.name or "Terrain"
        if isinstance(item, Zone):
            card = self.catalogue.deployment_card(item.card)
            return card.name if card else name_from_id(item.card)
        if isinstance(item, StartingDisk):
            return capitalised(item.name) or disk_name(item.disk, self.catalogue)
        return (item.text if isinstance(item, Label) else capitalised(item.name)) or name_from_id(item.id)

    def lies_across(self, zone: ItemRef) -> bool:
        """Whether a zone faces the north or the south edge."""
        return runs_across(getattr(self.items[zone], "edge", None) or self.scenario.seats[zone.seat].edge)

    def _gaps(self, x: float, y: float) -> dict[Edge, float]:
        return {"north": y, "south": self.field.bottom - y, "west": x, "east": self.field.right - x}

    def _depth(self, zone: Zone) -> float:
        card = self.catalogue.deployment_card(zone.card) or self.catalogue.plain_zone
        return self.catalogue.rules.reach(card.range)

    def seat_at(self, zone: Zone, x: float, y: float) -> int | None:
        """The seat whose edge a zone would be on, if it were let go there."""
        gaps, seats = self._gaps(x, y), self.scenario.seats
        seat = min(range(len(seats)), key=lambda seat: gaps[seats[seat].edge])
        return seat if gaps[seats[seat].edge] < self._depth(zone) / 2 + _EDGE_PULL else None

    def put_at(self, item: Item, seat: int, x: float, y: float, *, pulled: bool = False) -> Item:
        """The centre stays on the field, and a zone wholly on it, so that nothing gets lost.

        A zone that is `pulled` goes onto an edge that it is near, and turns to face it.
        """
        if not isinstance(item, Zone):
            return item.but(x=_within(x, 0, self.field.right), y=_within(y, 0, self.field.bottom))
        home, depth = self.scenario.seats[seat].edge, self._depth(item)
        edge, gaps, half = item.edge or home, self._gaps(x, y), self.catalogue.rules.zone_width / 2
        is_near = pulled and gaps[edge] < depth / 2 + _EDGE_PULL
        if pulled and not is_near:
            other = min(gaps, key=gaps.__getitem__)
            is_near = (
                gaps[other] < (depth if runs_across(other) == runs_across(edge) else half) / 2 + _EDGE_PULL
            )
            edge = other if is_near else edge
        sides = self.field.right, self.field.bottom
        along, (length, room) = (x, sides) if runs_across(edge) else (y, sides[::-1])
        return item.but(
            along=_within(along, half, length - half),
            edge=None if edge == home else edge,
            inset=0 if is_near else _within(gaps[edge] - depth / 2, 0, max(0, room - depth)),
        )


def _within(value: float, least: float, most: float) -> float:
    return round(min(most, max(least, value)), 2)


def middle(box: Box) -> XY:
    return (box.left + box.right) / 2, (box.top + box.bottom) / 2
