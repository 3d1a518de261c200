"""The places on the field that an area means, and whether a disk is on one."""

from typing import Final, assert_never, final

from builder.engine.core.geometry import SLACK, TOUCH, Box, distance
from builder.engine.core.pieces import NOBODY, GameDisk, edge_strip
from builder.engine.matchup import MarkerSpec
from builder.engine.rules.terrain import is_on_piece
from builder.engine.specs.ruleset import SHORT
from builder.engine.specs.story import AreaSpec, Scope
from builder.engine.state import GameState
from builder.model.vocabulary.terms import Edge

FAR_EDGE: Final[dict[Edge, Edge]] = {"south": "north", "north": "south", "west": "east", "east": "west"}


@final
class ObjectiveSite:
    """One place of an area, with a point to make for. Just one shape is set; a `strip` is along an edge."""

    def __init__(
        self,
        x: float,
        y: float,
        spot: MarkerSpec | None = None,
        zone: int = NOBODY,
        piece: int = NOBODY,
        strip: Box | None = None,
    ) -> None:
        self.x = x
        self.y = y
        self.spot = spot
        self.zone = zone
        self.piece = piece
        self.strip = strip

    def distance_to(self, state: GameState, x: float, y: float) -> float:
        spot = self.spot
        if spot is not None:
            return distance(x, y, spot.x, spot.y) - spot.radius
        if self.piece != NOBODY:
            return state.terrain[self.piece].shape.distance_to(x, y)
        return self.box(state).distance_to(x, y)

    def box(self, state: GameState) -> Box:
        spot = self.spot
        if spot is not None:
            return Box(spot.x, spot.y, spot.x, spot.y).grown(spot.radius)
        if self.strip is not None:
            return self.strip
        return state.terrain[self.piece].shape.box if self.zone == NOBODY else state.zones[self.zone].box

    def is_under(self, state: GameState, disk: GameDisk) -> bool:
        if self.piece != NOBODY:
            return disk.pieces >> self.piece & 1 != 0
        return self.would_be_under(state, disk.x, disk.y, disk.radius)

    def would_be_under(self, state: GameState, x: float, y: float, radius: float) -> bool:
        if self.piece != NOBODY:
            return is_on_piece(state.terrain, state.terrain[self.piece], x, y, radius)
        gap = self.distance_to(state, x, y)
        return gap < radius - TOUCH if self.strip is None else gap <= radius + SLACK


def area_sites(state: GameState, area: AreaSpec, seat: int) -> list[ObjectiveSite]:
    """As a seat sees it. Nobody's seat has no zones, friendly or hostile, and no far edge."""
    place = area.place
    wanted = area.spot
    if place == "centre":
        x = state.table.right / 2.0
        y = state.table.bottom / 2.0
        return [ObjectiveSite(x, y, MarkerSpec("", x, y, state.rules.ranges[SHORT]))]
    if place == "marker":
        return [
            ObjectiveSite(spot.x, spot.y, spot)
            for spot in state.matchup.markers
            if not wanted or spot.name == wanted
        ]
    if place == "terrain":
        return [
            ObjectiveSite(piece.x, piece.y, None, NOBODY, index)
            for index, piece in enumerate(state.terrain)
            if not wanted or piece.name == wanted
        ]
    if place == "edge":
        if area.edge is None and seat == NOBODY:
            return []
        edge = area.edge or FAR_EDGE[state.players[seat].edge]
        box = edge_strip(state.table, edge, state.rules.ranges[SHORT])
        return [ObjectiveSite((box.left + box.right) / 2.0, (box.top + box.bottom) / 2.0, strip=box)]
    if place == "own-zone" or place == "enemy-zone":
        if seat == NOBODY:
            return []
        team = state.players[seat].team
        return [
            ObjectiveSite(
                (zone.box.left + zone.box.right) / 2.0, (zone.box.top + zone.box.bottom) / 2.0, None, index
            )
            for index, zone in enumerate(state.zones)
            if (state.players[zone.owner].team == team) == (place == "own-zone")
        ]
    assert_never(place)


def is_on_area(state: GameState, area: AreaSpec, seat: int, disk: GameDisk) -> bool:
    """Whether a disk on the field is on an area, as a seat sees it."""
    return any(site.is_under(state, disk) for site in area_sites(state, area, seat))


def is_in_scope(state: GameState, scope: Scope, disk: GameDisk) -> bool:
    """Whether a disk on the field is of the seats, on the area, and in one of the rounds."""
    area = scope.area
    return (
        scope.has_round(state.round)
        and scope.has_seat(disk.owner)
        and (area is None or is_on_area(state, area, disk.owner, disk))
    )
