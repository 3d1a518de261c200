"""Terrain of a scenario's own, and outlines of another size."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from builder.engine.core.geometry import Polygon, placed_outline
from builder.model.catalogue import Catalogue
from builder.model.components import TerrainCard, TerrainSide
from builder.model.scenario import Piece, Scenario
from builder.packs.checks import encloses_ground
from builder.scenarios.items import NO_SEAT, XY, ItemRef, fresh_id, middle, with_new
from builder.scenarios.layout import MapPiece, terrain_cards

MOST_CORNERS = 200


def _polygon(points: Sequence[XY]) -> Polygon:
    return Polygon([(float(x), float(y)) for x, y in points])


@lru_cache(maxsize=256)
def crosses_itself(outline: tuple[XY, ...]) -> bool:
    sides = _polygon(outline).sides
    return any(
        1 < second - first < len(sides) - 1 and one.crosses(other)
        for (first, one), (second, other) in combinations(enumerate(sides), 2)
    )


def outline_refusal(points: Sequence[XY]) -> str:
    """Why these corners make no piece, or ""."""
    if not 3 <= len(points) <= MOST_CORNERS:
        return f"An outline needs from 3 to {MOST_CORNERS} corners."
    if crosses_itself(tuple(points)):
        return "An outline cannot cross itself."
    if not encloses_ground(points):
        return "That outline is too small or too thin."
    return ""


def size_of(card: TerrainCard) -> XY:
    box = _polygon(card.corners).box
    return box.right - box.left, box.bottom - box.top


def resized(card: TerrainCard, width: float, depth: float) -> TerrainCard:
    """The outline stretched to a real piece's measurements."""
    old_width, old_depth = size_of(card)
    across, down = width / (old_width or 1), depth / (old_depth or 1)
    return card.mapped(lambda x, y: (round(x * across, 2), round(y * down, 2)))


def with_own_card(scenario: Scenario, catalogue: Catalogue, card: TerrainCard) -> tuple[Scenario, str]:
    """Adds a card under an id that is free, which is returned."""
    taken = {*terrain_cards(scenario, catalogue), *(piece.card for piece in scenario.pieces)}
    card = card.but(id=fresh_id("drawn", taken))
    return scenario.but(own_terrain=(*scenario.own_terrain, card)), card.id


def with_changed_card(scenario: Scenario, card: TerrainCard) -> Scenario:
    return scenario.but(own_terrain=tuple(card if old.id == card.id else old for old in scenario.own_terrain))


def with_piece_drawn(
    scenario: Scenario, catalogue: Catalogue, card: TerrainCard
) -> tuple[Scenario, list[ItemRef]]:
    """Adds a card whose shape is given as it lies on the field, and a piece of it there."""
    centre = card.line.middle if card.line else middle(_polygon(card.corners).box)
    x, y = (round(value, 2) for value in centre)
    card = card.mapped(lambda px, py: (round(px - x, 2), round(py - y, 2)))
    scenario, card_id = with_own_card(scenario, catalogue, card)
    return with_new(scenario, [(Piece(id="piece", card=card_id, x=x, y=y), NO_SEAT)])


def with_drawn(
    scenario: Scenario, catalogue: Catalogue, points: Sequence[XY]
) -> tuple[Scenario, list[ItemRef]]:
    """A new card with this outline, and a piece of it where it was drawn."""
    name = f"New terrain {len(scenario.own_terrain) + 1}"
    card = TerrainCard(id="drawn", name=name, outline=tuple(points), sides=(TerrainSide(name=name),))
    return with_piece_drawn(scenario, catalogue, card)


def handles_of(piece: MapPiece) -> list[XY]:
    """Where the points that give a piece its shape lie on the field: its line's, or else its corners."""
    points = piece.card.line.points if piece.card.line else piece.card.corners
    return placed_outline(points, piece.side, float(piece.x), float(piece.y), float(piece.angle)).points


def redrawn(card: TerrainCard, piece: Piece, points: Sequence[XY]) -> TerrainCard:
    """The card with the shape that puts this piece's `handles_of` at these places on the field."""
    around = [(x - piece.x, y - piece.y) for x, y in points]
    upright = placed_outline(around, 0, 0.0, 0.0, -float(piece.angle)).points
    mirror = -1 if piece.side % len(card.sides) else 1
    own = tuple((round(mirror * x, 2), round(y, 2)) for x, y in upright)
    return card.but(line=card.line.but(points=own)) if card.line else card.but(outline=own)
