"""What is drawn over the field to explain it, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from builder.battles.assist.routes import XY
from builder.engine.actions import Action
from builder.engine.core.geometry import Box
from builder.engine.game import Game
from builder.engine.phases.zones_and_terrain import LayZone
from builder.scenarios.layout import MapDisk, MapPiece, MapZone

# None of these is near a seat's colour, so that a glow is never taken for a side.
READY, TARGET, THREAT, CHOSEN = "#a6ff70", "#40f5e4", "#ff62b8", "#ffffff"


class RangeRing(NamedTuple):
    """A circle that shows how far a disk reaches, in millimetres."""

    x: float
    y: float
    radius: float
    colour: str
    title: str = ""
    is_tinted: bool = True


@dataclass
class BoardMarks:
    """What stays on the field while a tool is in hand. Each lit disk and each path has a colour."""

    halos: dict[int, str] = field(default_factory=dict)
    rings: list[RangeRing] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)
    dots: list[XY] = field(default_factory=list)
    outlines: list[Sequence[XY]] = field(default_factory=list)
    paths: list[tuple[Sequence[XY], str]] = field(default_factory=list)


@dataclass
class ActionPreview:
    """What a click or a hint would do, and how to draw that. With a `refusal`, it is not allowed."""

    actions: Sequence[Action] = ()
    text: str = ""
    refusal: str = ""
    has_odds: bool = False
    ghosts: Sequence[MapDisk] = ()
    trail: Sequence[XY] = ()
    highlighted: Sequence[int] = ()
    piece: MapPiece | None = None
    zone: MapZone | None = None


def ghost_of(game: Game, disk: int, x: float, y: float) -> MapDisk:
    """A disk as it would lie at a point."""
    laid = game.state.disks[disk]
    return MapDisk(laid.spec.model, laid.owner, x, y)


def line_of_fire(game: Game, disk: int, target: int) -> list[XY]:
    disks = game.state.disks
    return [(disks[each].x, disks[each].y) for each in (disk, target)]


def placement_preview(game: Game, action: Action) -> ActionPreview:
    """The ghost of the disk, zone or terrain piece that an action would put down."""
    state, decision = game.state, game.decision
    if action.kind == "place":
        return ActionPreview([action], ghosts=[ghost_of(game, action.disk, action.x, action.y)])
    if action.kind == "zone" and decision and isinstance(decision.task, LayZone):
        zone = decision.task.zone(state, action)
        box = zone.box
        drawn = MapZone(zone.spec.name, zone.spec.disks, zone.owner, box.left, box.top, box.right, box.bottom)
        return ActionPreview([action], zone=drawn)
    card = state.matchup.components.terrain[action.option].model
    return ActionPreview([action], piece=MapPiece(card, action.side, action.x, action.y, action.angle))
