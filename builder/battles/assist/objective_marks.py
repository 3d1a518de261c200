"""Where a battle's objectives, ways out and ways in lie on the field, as far as a seat's view has them."""

from collections.abc import Iterator
from typing import NamedTuple

from builder.battles.assist.routes import XY
from builder.engine.core.geometry import HEADINGS, Box
from builder.engine.core.pieces import NOBODY, RESERVE, WAITING, Player
from builder.engine.rules.areas import ObjectiveSite, area_sites
from builder.engine.rules.scoring import counts_for, goal_edge, is_about, is_held_by, sites_of
from builder.engine.specs.components import Objective
from builder.engine.specs.story import EventSpec
from builder.engine.state import GameState
from builder.model.vocabulary.terms import Edge

_VERBS = {"hold": "Hold", "reach": "Finish", "escape": "Leave", "deliver": "Deliver"}


class MarkedPlace(NamedTuple):
    """A place that `seats` want. `holder` is the seat that it scores for as things stand."""

    outline: tuple[XY, ...]
    x: float
    y: float
    verb: str
    seats: tuple[int, ...]
    holder: int = NOBODY


class FinishLine(NamedTuple):
    """The strip along an edge, which `seats` want a disk to touch."""

    edge: Edge
    strip: tuple[float, float, float, float]
    verb: str
    seats: tuple[int, ...]


class StoryPlace(NamedTuple):
    """Where a `seat`'s disks will come on or, with no seat, where an event waits."""

    outline: tuple[XY, ...]
    x: float
    y: float
    title: str
    seat: int = NOBODY


class ObjectiveMarks(NamedTuple):
    """The places and edges that a scenario names, and the few disks that its objectives single out."""

    places: tuple[MarkedPlace, ...] = ()
    finish_lines: tuple[FinishLine, ...] = ()
    key_disks: frozenset[int] = frozenset()
    story_places: tuple[StoryPlace, ...] = ()


def objective_marks(state: GameState) -> ObjectiveMarks:
    places: dict[tuple[tuple[XY, ...], str], MarkedPlace] = {}
    lines: dict[tuple[Edge, str], FinishLine] = {}
    key_disks: set[int] = set()
    for player in (each for each in state.players if not each.out):
        for objective in player.objectives:
            key_disks.update(_singled_out(state, player, objective))
            for site in sites_of(state, player, objective):
                verb = _VERBS[objective.kind]
                if site.strip is not None and objective.kind != "hold":
                    edge = goal_edge(player, objective)
                    line = lines.get((edge, verb), FinishLine(edge, _sides(site.strip), verb, ()))
                    lines[edge, verb] = line._replace(seats=(*line.seats, player.id))
                    continue
                outline = _outline(state, site)
                place = places.get((outline, verb), MarkedPlace(outline, site.x, site.y, verb, ()))
                is_held = objective.kind == "hold" and is_held_by(state, site, objective, player.team)
                holder = player.id if is_held else place.holder
                places[outline, verb] = place._replace(seats=(*place.seats, player.id), holder=holder)
    story_places = tuple(dict.fromkeys([*_entries(state), *_triggers(state)]))
    return ObjectiveMarks(tuple(places.values()), tuple(lines.values()), frozenset(key_disks), story_places)


def open_events(state: GameState) -> list[EventSpec]:
    """The scenario's events that can still happen."""
    story, last = state.story, state.matchup.rounds
    return [
        event
        for event in state.matchup.events
        if story is not None
        and not story.is_spent(event)
        and any(event.scope.has_round(each) for each in range(max(1, state.round), last + 1))
    ]


def _entries(state: GameState) -> Iterator[StoryPlace]:
    for disk in state.disks:
        is_due = disk.place == WAITING and disk.arrives <= state.matchup.rounds
        if disk.entry is not None and (is_due or disk.place == RESERVE):
            title = f"Enters in round {disk.arrives}" if is_due else "Reserves enter here"
            for site in area_sites(state, disk.entry, disk.owner):
                yield StoryPlace(_outline(state, site), site.x, site.y, title, disk.owner)


def _triggers(state: GameState) -> Iterator[StoryPlace]:
    for event in open_events(state):
        area = event.scope.area
        # With no spot, every piece or marker would be marked.
        if area is not None and (area.spot or area.place not in ("terrain", "marker")):
            for seat in (each.id for each in state.players if event.scope.has_seat(each.id)):
                for site in area_sites(state, area, seat):
                    yield StoryPlace(_outline(state, site), site.x, site.y, "Event here")


def _sides(box: Box) -> tuple[float, float, float, float]:
    return box.left, box.top, box.right, box.bottom


def _outline(state: GameState, site: ObjectiveSite) -> tuple[XY, ...]:
    if (spot := site.spot) is not None:
        return tuple((spot.x + dx * spot.radius, spot.y + dy * spot.radius) for dx, dy in HEADINGS[::2])
    if site.piece != NOBODY:
        return tuple(state.terrain[site.piece].shape.points)
    left, top, right, bottom = _sides(site.box(state))
    return (left, top), (right, top), (right, bottom), (left, bottom)


def _singled_out(state: GameState, player: Player, objective: Objective) -> list[int]:
    """The disks that an objective is about, unless that is most of their side."""
    if objective.model.disks is None:
        return []
    side = [disk for disk in state.disks if is_about(objective, disk, player.team)]
    named = [disk.id for disk in side if counts_for(state, objective, disk, player.team)]
    return named if len(named) == 1 or 2 * len(named) <= len(side) else []
