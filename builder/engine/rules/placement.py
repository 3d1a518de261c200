"""The ways in which a disk comes onto the field without flipping, and where each allows it.

A way is the index of a zone, or one of the constants here, or `onto_piece` of a terrain piece's index,
or `onto_held_place` of one of its seat's.
"""

from typing import Final

from builder.engine.core.geometry import SLACK, TOUCH, Box
from builder.engine.core.pieces import NOBODY, GameDisk, edge_strip, runs_across
from builder.engine.progress import AbilityUse
from builder.engine.rules.areas import ObjectiveSite, area_sites
from builder.engine.rules.landing import footing_refusal
from builder.engine.rules.pinning import put_on_field, would_pin_enemy
from builder.engine.rules.stats import profile_of
from builder.engine.rules.terrain import controller, ground_at
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.specs.abilities import AbilitySpec
from builder.engine.specs.story import AreaSpec
from builder.engine.state import GameState
from builder.english.scenario_names import ScenarioNames
from builder.model.scenario import SEATING
from builder.model.vocabulary.abilities import Trigger
from builder.model.vocabulary.terms import Edge

FLANK: Final = -1
TUNNEL: Final = -2
EMPLACE: Final = -3
_FIRST_PIECE: Final = -4
# A wave's own entry place. This is beyond any piece.
ENTRY: Final = -100_000


def is_zone(way: int) -> bool:
    return way >= 0


def onto_piece(index: int) -> int:
    """Turns a piece's index into a way, and a way back into the index."""
    return _FIRST_PIECE - index


def onto_held_place(index: int) -> int:
    """Turns the index of a seat's held place into a way, and a way back into the index."""
    return ENTRY - 1 - index


def without_piece(ways: tuple[int, ...], index: int) -> tuple[int, ...]:
    """The same ways once a terrain piece is taken up, and the later pieces have moved down a place."""
    gone = onto_piece(index)
    return tuple([way + 1 if ENTRY < way < gone else way for way in ways if way != gone])


def _area_of(state: GameState, disk: GameDisk, way: int) -> AreaSpec:
    area = disk.entry if way == ENTRY else state.matchup.sides[disk.owner].held_places[onto_held_place(way)]
    assert area is not None
    return area


def entry_sites(state: GameState, disk: GameDisk, way: int) -> list[ObjectiveSite]:
    """The places that a disk's entry, or a held place, lets it be put on."""
    return area_sites(state, _area_of(state, disk, way), disk.owner)


def _entry_refusal(state: GameState, disk: GameDisk, way: int) -> str:
    names = ScenarioNames(state.matchup.scenario, state.matchup.components.catalogue)
    return f"This disk must be placed {names.on(_area_of(state, disk, way).model)}."


def open_zones(state: GameState, player: int) -> list[int]:
    """The player's zones that have room left in this deployment or under this command card."""
    return [
        index
        for index, zone in enumerate(state.zones)
        if zone.owner == player and _times_used(state, index) < zone.spec.disks
    ]


def _times_used(state: GameState, way: int) -> int:
    """Compiled, this is several times quicker than `count`."""
    times = 0
    for used in state.used_ways:
        if used == way:
            times += 1
    return times


def deployment_ways(state: GameState, disk: GameDisk) -> list[int]:
    flags = profile_of(state, disk).flags
    if flags & disk_flags.LAUNCHED:
        return []
    ways = open_zones(state, disk.owner)
    if flags & disk_flags.EMPLACE:
        ways.append(EMPLACE)
    for index in range(len(state.matchup.sides[disk.owner].held_places)):
        way = onto_held_place(index)
        if not _times_used(state, way) and entry_sites(state, disk, way):
            ways.append(way)
    return ways


def reinforcement_ways(state: GameState, disk: GameDisk) -> list[int]:
    flags = profile_of(state, disk).flags
    if flags & disk_flags.LAUNCHED:
        return []
    if disk.entry is not None and entry_sites(state, disk, ENTRY):
        return [ENTRY]
    ways = open_zones(state, disk.owner)
    if flags & disk_flags.FLANK and (state.rules.flank_reading != "side-edges" or _flank_edges(state, disk)):
        ways.append(FLANK)
    if flags & disk_flags.TUNNELS and state.terrain:
        ways.append(TUNNEL)
    for index, piece in enumerate(state.terrain):
        way = onto_piece(index)
        if (
            piece.flags & terrain_flags.OUTPOST
            and way not in state.used_ways
            and controller(state, index) == disk.team
        ):
            ways.append(way)
    return ways


def closed_way_refusal(state: GameState, disk: GameDisk, way: int) -> str:
    """Why a way is not among a disk's ways."""
    if profile_of(state, disk).flags & disk_flags.LAUNCHED:
        return "This disk comes onto the field only when another disk launches it."
    if disk.entry is not None and entry_sites(state, disk, ENTRY):
        return _entry_refusal(state, disk, ENTRY)
    if 0 <= way < len(state.zones):
        return (
            "That zone has taken all it can."
            if state.zones[way].owner == disk.owner
            else "That is not your zone."
        )
    return "This disk cannot come onto the field in that way."


def _flank_edges(state: GameState, disk: GameDisk) -> list[Edge]:
    reading = state.rules.flank_reading
    if reading == "any-edge":
        return list(SEATING)
    hostile = [player.edge for player in state.players if player.team != disk.team]
    edges = [edge for edge in SEATING if edge not in hostile]
    if reading == "side-edges":
        own = state.players[disk.owner].edge
        return [edge for edge in edges if runs_across(edge) != runs_across(own)]
    return edges


def flank_strips(state: GameState, disk: GameDisk) -> list[Box]:
    return [edge_strip(state.table, edge, state.rules.flank_range) for edge in _flank_edges(state, disk)]


def _flank_refusal(state: GameState) -> str:
    if state.rules.flank_reading == "any-edge":
        return "A flanking disk's centre must be near an edge."
    edge = "a side edge" if state.rules.flank_reading == "side-edges" else "an edge"
    return f"A flanking disk's centre must be near {edge} that is not an opponent's."


def region_of(state: GameState, disk: GameDisk, way: int) -> Box:
    """A box round the centres that a way allows."""
    room = state.table.grown(-disk.radius)
    if is_zone(way):
        return state.zones[way].box.clipped(room)
    if way <= ENTRY:
        boxes = [site.box(state) for site in entry_sites(state, disk, way)] or [room]
        left, top = min([box.left for box in boxes]), min([box.top for box in boxes])
        right, bottom = max([box.right for box in boxes]), max([box.bottom for box in boxes])
        return Box(left, top, right, bottom).grown(disk.radius).clipped(room)
    if way <= _FIRST_PIECE:
        return state.terrain[onto_piece(way)].shape.box.grown(disk.radius).clipped(room)
    return room


def site_refusal(state: GameState, disk: GameDisk, way: int, x: float, y: float) -> str:
    """What forbids a point to a disk that comes by one of its ways."""
    refusal = _way_refusal(state, disk, way, x, y) or vacancy_refusal(state, disk, x, y)
    if refusal or state.round > 0:
        return refusal
    if _nearest_enemy_zone(state, disk, x, y) < -TOUCH:
        return "A disk cannot be deployed on an enemy's zone."
    if ground_at(state, x, y, disk.radius, terrain_flags.NO_DEPLOYING) and not profile_of(
        state, disk
    ).flags & (disk_flags.FLYING | disk_flags.STRIDER):
        return "Only flying disks and striders can be deployed on that terrain."
    return ""


def vacancy_refusal(state: GameState, disk: GameDisk, x: float, y: float) -> str:
    refusal = footing_refusal(state, disk, x, y)
    if not refusal and would_pin_enemy(state, disk, x, y):
        return "A disk cannot be placed on an enemy."
    return refusal


def _way_refusal(state: GameState, disk: GameDisk, way: int, x: float, y: float) -> str:
    if is_zone(way):
        if state.zones[way].box.distance_to(x, y) > SLACK:
            return "The disk's centre must be in the zone."
    elif way == FLANK:
        if not any(strip.distance_to(x, y) <= SLACK for strip in flank_strips(state, disk)):
            return _flank_refusal(state)
    elif way == TUNNEL:
        if not any(piece.shape.overlaps_circle(x, y, disk.radius) for piece in state.terrain):
            return "The disk must overlap terrain."
    elif way == EMPLACE:
        if _nearest_enemy_zone(state, disk, x, y) <= state.rules.emplace_range:
            return "That is too near an enemy zone to emplace."
    elif way <= ENTRY:
        if not any(site.would_be_under(state, x, y, disk.radius) for site in entry_sites(state, disk, way)):
            return _entry_refusal(state, disk, way)
    elif not state.terrain[onto_piece(way)].shape.overlaps_circle(x, y, disk.radius):
        return "The disk must overlap that terrain."
    return ""


def _nearest_enemy_zone(state: GameState, disk: GameDisk, x: float, y: float) -> float:
    nearest = 1e12
    for zone in state.zones:
        if state.players[zone.owner].team != disk.team:
            nearest = min(nearest, zone.box.distance_to(x, y) - disk.radius)
    return nearest


def bring_on(state: GameState, disk: GameDisk, way: int, x: float, y: float) -> None:
    """Deploys or, once the game has begun, reinforces a disk."""
    reinforcing = state.round > 0
    put_on_field(state, disk, x, y)
    disk.activated = reinforcing and not (way == FLANK and state.rules.flank_reading == "arrives-ready")
    state.used_ways = (*state.used_ways, way)
    state.record_disk_event("place", disk, NOBODY, 0, "reinforce" if reinforcing else "deploy")
    if is_zone(way):
        trigger_card(
            state, state.zones[way].spec.abilities, "reinforced" if reinforcing else "deployed", disk
        )
    if state.card is not None:
        trigger_card(state, state.card.abilities, "reinforced", disk)


def trigger_card(state: GameState, abilities: list[AbilitySpec], when: Trigger, disk: GameDisk) -> None:
    """Triggers a card's abilities for the disk that it has just activated or brought on."""
    for ability in abilities:
        if ability.when == when:
            state.triggered.append(AbilityUse(ability, disk.owner, disk.id, disk.id))
