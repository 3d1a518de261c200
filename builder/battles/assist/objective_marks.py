"""Where a battle's objectives lie on the field, as far as a seat's view has them."""

from typing import NamedTuple

from builder.battles.assist.routes import XY
from builder.engine.core.geometry import HEADINGS, Box
from builder.engine.core.pieces import NOBODY, Player, edge_strip
from builder.engine.rules.scoring import ObjectiveSite, counts_for, goal_edge, is_held_by, sites_of
from builder.engine.specs.components import Objective
from builder.engine.specs.ruleset import SHORT
from builder.engine.state import GameState
from builder.model.vocabulary.terms import Edge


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


class ObjectiveMarks(NamedTuple):
    """The places and edges that objectives name, and the few disks that they single out."""

    places: tuple[MarkedPlace, ...] = ()
    finish_lines: tuple[FinishLine, ...] = ()
    key_disks: frozenset[int] = frozenset()


def objective_marks(state: GameState) -> ObjectiveMarks:
    places: dict[tuple[tuple[XY, ...], str], MarkedPlace] = {}
    lines: dict[tuple[Edge, str], FinishLine] = {}
    key_disks: set[int] = set()
    for player in (each for each in state.players if not each.out):
        for objective in player.objectives:
            key_disks.update(_singled_out(state, player, objective))
            if objective.kind == "reach":
                edge = goal_edge(player, objective)
                strip = _sides(edge_strip(state.table, edge, state.rules.ranges[SHORT]))
                line = lines.get((edge, "Finish"), FinishLine(edge, strip, "Finish", ()))
                lines[edge, "Finish"] = line._replace(seats=(*line.seats, player.id))
            for site in sites_of(state, player, objective) if objective.kind == "hold" else ():
                outline = _outline(state, site)
                place = places.get((outline, "Hold"), MarkedPlace(outline, site.x, site.y, "Hold", ()))
                holder = player.id if is_held_by(state, site, objective, player.team) else place.holder
                places[outline, "Hold"] = place._replace(seats=(*place.seats, player.id), holder=holder)
    return ObjectiveMarks(tuple(places.values()), tuple(lines.values()), frozenset(key_disks))


def _sides(box: Box) -> tuple[float, float, float, float]:
    return box.left, box.top, box.right, box.bottom


def _outline(state: GameState, site: ObjectiveSite) -> tuple[XY, ...]:
    if (spot := site.spot) is not None:
        return tuple((spot.x + dx * spot.radius, spot.y + dy * spot.radius) for dx, dy in HEADINGS[::2])
    if site.zone != NOBODY:
        left, top, right, bottom = _sides(state.zones[site.zone].box)
        return (left, top), (right, top), (right, bottom), (left, bottom)
    return tuple(state.terrain[site.piece].shape.points)


def _singled_out(state: GameState, player: Player, objective: Objective) -> list[int]:
    """The disks that an objective is about, unless that is most of their side."""
    if objective.model.disks is None:
        return []
    side = [disk for disk in state.disks if (disk.team == player.team) != (objective.kind == "destroy")]
    named = [disk.id for disk in side if counts_for(state, objective, disk, player.team)]
    return named if 2 * len(named) <= len(side) else []
