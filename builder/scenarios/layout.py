"""A plain description of what lies on a field, which the screen and paper both draw."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from builder.engine.core import pieces as engine_pieces
from builder.engine.core.geometry import Box
from builder.engine.specs.components import components_of
from builder.english.scenario_names import seat_name as seat_name
from builder.english.words import name_from_id
from builder.model.battle import LaidTerrain, LaidZone
from builder.model.catalogue import Catalogue
from builder.model.components import Disk, TerrainCard, TerrainSide
from builder.model.scenario import Label, Marker, ObjectiveToken, Piece, Scenario, Zone
from builder.model.vocabulary.terms import Edge

_UNKNOWN_OUTLINE = ((-45.0, -35.0), (45.0, -35.0), (45.0, 35.0), (-45.0, 35.0))


class MapPiece(NamedTuple):
    """A piece of terrain as it lies."""

    card: TerrainCard
    side: int
    x: float
    y: float
    angle: float

    @property
    def face(self) -> TerrainSide:
        return self.card.sides[self.side]

    @property
    def layer(self) -> int:
        """Overlays lie on other terrain, and a bridge on its road."""
        if not self.face.is_overlay:
            return 0
        return 1 if self.face.texture == "road" else 2


class MapZone(NamedTuple):
    """A deployment zone as it lies."""

    name: str
    disks: int
    seat: int
    left: float
    top: float
    right: float
    bottom: float


class MapDisk(NamedTuple):
    """A disk as it stands, with its own `name` if it has one. A neutral one's seat is negative."""

    disk: Disk
    seat: int
    x: float
    y: float
    name: str = ""


class MapSeat(NamedTuple):
    """A seat's name and edge."""

    name: str
    edge: Edge


@dataclass(frozen=True)
class Layout:
    """All that is drawn of a field.

    Millimetres from the north-west corner. Later disks lie on earlier ones.
    """

    width: float
    height: float
    seats: tuple[MapSeat, ...] = ()
    pieces: tuple[MapPiece, ...] = ()
    zones: tuple[MapZone, ...] = ()
    markers: tuple[Marker, ...] = ()
    labels: tuple[Label, ...] = ()
    disks: tuple[MapDisk, ...] = ()
    tokens: tuple[ObjectiveToken, ...] = ()
    # Those of the pieces, disks and tokens that are not there until an event brings them.
    later: tuple[MapPiece | MapDisk | ObjectiveToken, ...] = ()

    @property
    def stacked_pieces(self) -> list[MapPiece]:
        """From the bottom up."""
        return sorted(self.pieces, key=lambda piece: piece.layer)


def field_of(scenario: Scenario, catalogue: Catalogue) -> Box:
    size = catalogue.rules.field_size
    return Box(0.0, 0.0, float(scenario.width or size), float(scenario.height or size))


def terrain_cards(scenario: Scenario, catalogue: Catalogue) -> dict[str, TerrainCard]:
    return catalogue.terrain | {card.id: card for card in scenario.own_terrain}


def map_piece(piece: Piece | LaidTerrain, cards: dict[str, TerrainCard]) -> MapPiece:
    """A piece whose card is missing shows as a plain plot, so that it can still be seen and moved."""
    card = cards.get(piece.card)
    if card is None:
        name = f"{name_from_id(piece.card)} (unknown)"
        card = TerrainCard(id="unknown", name=name, outline=_UNKNOWN_OUTLINE, sides=(TerrainSide(name=name),))
    return MapPiece(card, piece.side % len(card.sides), piece.x, piece.y, piece.angle)


def zone_box(zone: Zone, edge: Edge, field: Box, catalogue: Catalogue) -> Box:
    """A zone whose card is missing is as deep as the plain one."""
    card = catalogue.deployment_card(zone.card) or catalogue.plain_zone
    spec, width = components_of(catalogue).zone(card.id), float(catalogue.rules.zone_width)
    return engine_pieces.GameZone(
        spec, 0, zone.edge or edge, float(zone.along), width, field, float(zone.inset)
    ).box


def _map_zone(laid: LaidZone, catalogue: Catalogue) -> MapZone:
    card = catalogue.deployment_card(laid.card)
    name, disks = (card.name, card.disks) if card else (f"{name_from_id(laid.card)} (unknown)", 0)
    return MapZone(name, disks, *laid[1:])


def laid_layout(
    scenario: Scenario, catalogue: Catalogue, zones: Iterable[LaidZone], terrain: Iterable[LaidTerrain]
) -> Layout:
    """The field of a game in play, from a battle's frame. It has no disks."""
    field, cards = field_of(scenario, catalogue), terrain_cards(scenario, catalogue)
    return Layout(
        field.right,
        field.bottom,
        seats=tuple(MapSeat(seat_name(scenario, n), seat.edge) for n, seat in enumerate(scenario.seats)),
        pieces=tuple(map_piece(piece, cards) for piece in terrain),
        zones=tuple(_map_zone(zone, catalogue) for zone in zones),
        markers=scenario.markers,
        labels=scenario.labels,
    )


def scenario_layout(scenario: Scenario, catalogue: Catalogue) -> Layout:
    """All that the scenario fixes, with the disks that start on the table."""
    field, cards = field_of(scenario, catalogue), terrain_cards(scenario, catalogue)
    zones = [
        LaidZone(zone.card, number, box.left, box.top, box.right, box.bottom)
        for number, seat in enumerate(scenario.seats)
        for zone in (seat.zones if scenario.zone_mode == "fixed" else ())
        for box in [zone_box(zone, seat.edge, field, catalogue)]
    ]
    pieces = [(map_piece(p, cards), p.later) for p in scenario.pieces if scenario.terrain_mode == "fixed"]
    holders = [
        *enumerate(seat.disks for seat in scenario.seats),
        (engine_pieces.NOBODY, scenario.neutral_disks),
    ]
    disks = [
        (MapDisk(catalogue.disks[starter.disk], number, starter.x, starter.y, starter.name), starter.later)
        for number, starters in holders
        for starter in starters
        if starter.disk in catalogue.disks
    ]
    tokens = [(token, token.later) for token in scenario.tokens]
    return replace(
        laid_layout(scenario, catalogue, zones, ()),
        pieces=tuple(piece for piece, _ in pieces),
        disks=tuple(disk for disk, _ in disks),
        tokens=scenario.tokens,
        later=tuple(thing for things in (pieces, disks, tokens) for thing, is_later in things if is_later),
    )
