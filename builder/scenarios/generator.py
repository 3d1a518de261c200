"""Seeded terrain layouts that keep to the rules for placing terrain and leave the zones clear."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Literal

from builder.army.collection import owned
from builder.engine.core.geometry import Polygon
from builder.engine.core.pieces import edge_strip
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.components import TerrainCard
from builder.model.scenario import Marker, ObjectiveToken, Piece, Scenario, StartingDisk
from builder.scenarios.editing.arranging import bearing
from builder.scenarios.editing.terrain import size_of
from builder.scenarios.items import NO_SEAT, FieldPlan, middle, with_new
from builder.scenarios.mentions import mentioned

Style = Literal["open", "dense", "symmetric"]

# On a field of the usual size.
_PIECES: dict[Style, int] = {"open": 4, "dense": 9, "symmetric": 6}
_TRIES = 120
# Taking the roomiest of a few legal places spreads the pieces out, and still varies.
_CHOICES: dict[Style, int] = {"open": 5, "dense": 1, "symmetric": 2}
_MARGIN = 15.0


def owned_terrain(catalogue: Catalogue, collection: Collection) -> Counter[str]:
    """How many of each terrain piece someone owns."""
    return Counter({card.id: owned(card, catalogue, collection) for card in catalogue.terrain.values()})


def generate(
    scenario: Scenario, catalogue: Catalogue, style: Style, seed: int, collection: Collection | None = None
) -> Scenario:
    """The scenario with new terrain. Pieces that a goal, event or rule names stay where they are.

    A symmetric layout has each piece opposite its twin, or four alike on a square field with more than two
    seats. Where the `collection` has no twin, the piece nearest in size stands in.
    """
    named = mentioned(scenario)
    kept = tuple(piece for piece in scenario.pieces if piece.id in named)
    plan = FieldPlan(scenario.but(pieces=kept, terrain_mode="fixed"), catalogue)
    area = plan.field.right * plan.field.bottom / catalogue.rules.field_size**2
    wanted = max(2, round(_PIECES[style] * area))
    stock = (
        owned_terrain(catalogue, collection)
        if collection
        else Counter(dict.fromkeys(catalogue.terrain, 4 * wanted))
    )
    stock -= Counter(piece.card for piece in kept)
    laying = _TerrainPlacer(plan, style, Random(f"{style} {seed}"), stock)
    for _ in range(3 * wanted):
        if len(laying.pieces) < wanted and +laying.stock:
            laying.lay_another()
    return with_new(plan.scenario, [(piece, NO_SEAT) for piece in laying.pieces[len(kept) :]])[0]


class _TerrainPlacer:
    """A layout being generated, one piece or symmetric group at a time."""

    def __init__(self, plan: FieldPlan, style: Style, chance: Random, stock: Counter[str]) -> None:
        self.plan, self.style, self.chance, self.stock = plan, style, chance, stock
        self.pieces = list(plan.scenario.pieces)
        self.shapes = [plan.outline(piece) for piece in self.pieces]
        self.tried: Counter[str] = Counter()
        rules, field, seats = plan.catalogue.rules, plan.field, plan.scenario.seats
        self.gap = float(min(rules.reach(rules.terrain_gap), field.right))
        zones = [plan.bounds(ref).grown(_MARGIN) for ref in plan.items if ref.kind == "zones"]
        # Zones still to be laid need room along the edges.
        homes = zones or [edge_strip(field, seat.edge, float(rules.short_range) + _MARGIN) for seat in seats]
        corners = (
            [(b.left, b.top), (b.right, b.top), (b.right, b.bottom), (b.left, b.bottom)] for b in homes
        )
        self.homes = [Polygon(each) for each in corners]
        self.spots = [i for i in plan.items.values() if isinstance(i, Marker | StartingDisk | ObjectiveToken)]
        fourfold = len(seats) > 2 and field.right == field.bottom
        self.fold = 1 if style != "symmetric" else 4 if fourfold else 2

    def lay_another(self) -> None:
        cards = self._cards()
        self.tried[cards[0].id] += 1
        places = []
        for group in self._groups(cards):
            if self._fits(group):
                places.append(group)
                if len(places) == _CHOICES[self.style]:
                    break
        if places:
            group = max(places, key=self._elbow_room)
            self.pieces += group
            self.shapes += [self.plan.outline(piece) for piece in group]
            self.stock -= Counter(piece.card for piece in group)

    def _cards(self) -> list[TerrainCard]:
        """A little-used card and its counterparts. With too few left, it is alone in the centre."""
        left, cards = +self.stock, self.plan.catalogue.terrain
        first = cards[min(left, key=lambda card: (self.tried[card], self.chance.random()))]
        if left.total() < self.fold:
            return [first]
        width, depth = size_of(first)

        def unlike(card: str) -> tuple[bool, float]:
            other_width, other_depth = size_of(cards[card])
            return card != first.id, abs(other_width * other_depth - width * depth)

        alike = [cards[card] for card in sorted(left, key=unlike) for _ in range(min(self.fold, left[card]))]
        return alike[: self.fold]

    def _side(self, card: TerrainCard) -> int:
        """Open ground mostly shows the side that can be seen across, and dense ground the other."""
        liked = [
            n
            for n, side in enumerate(card.sides)
            if ("blocks-sight" in side.keywords) == (self.style == "dense")
        ]
        if liked and self.style != "symmetric" and self.chance.random() < 0.6:
            return self.chance.choice(liked)
        return self.chance.randrange(len(card.sides))

    def _groups(self, cards: list[TerrainCard]) -> Iterator[list[Piece]]:
        field, sides = self.plan.field, {card.id: self._side(card) for card in cards}
        cx, cy = middle(field)
        for _ in range(_TRIES):
            # Whole centimetres and steps of 15 degrees are easy to set up with a tape measure.
            x, y = (10.0 * self.chance.randrange(int(length / 10)) for length in (field.right, field.bottom))
            angle, group = 15 * self.chance.randrange(24), []
            if len(cards) < self.fold:
                x, y = cx, cy
            for turn, card in enumerate(cards):
                turned = bearing(angle + turn * 360 / self.fold)
                group.append(
                    Piece(id="piece", card=card.id, side=1 if sides[card.id] else 0, x=x, y=y, angle=turned)
                )
                x, y = (2 * cx - y, x) if self.fold == 4 else (2 * cx - x, 2 * cy - y)
            yield group

    def _fits(self, group: list[Piece]) -> bool:
        room, others = self.plan.field.grown(-_MARGIN), list(self.shapes)
        for piece in group:
            shape = self.plan.outline(piece)
            if (
                not room.holds(shape.box)
                or any(shape.is_within(self.gap, other) for other in others)
                or any(shape.is_within(0.0, home) for home in self.homes)
                or any(shape.overlaps_circle(s.x, s.y, float(self.plan.radius(s))) for s in self.spots)
            ):
                return False
            others.append(shape)
        return True

    def _elbow_room(self, group: list[Piece]) -> float:
        """Distance from other terrain and from the edges, where terrain matters little."""
        x, y, field = group[0].x, group[0].y, self.plan.field
        edge = min(x, y, field.right - x, field.bottom - y)
        return min([1.5 * edge, *(shape.distance_to(x, y) for shape in self.shapes)])
