"""Where a disk, zone or terrain piece would go for a person who points at a place."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.engine.actions import Action
from builder.engine.core.geometry import HEADINGS, Box, distance
from builder.engine.core.pieces import runs_across
from builder.engine.game import Game
from builder.engine.rules.placement import FLANK, flank_strips

# A pointer this far from a legal point, in millimetres, is taken to mean it.
PULL = 60.0
_NUDGES = [(dx * far, dy * far) for far in (6.0, 14.0, 26.0, 42.0) for dx, dy in HEADINGS[::9]]


class DropPoint(NamedTuple):
    """Where a thing would be put down: an action, which is legal unless there is a `why`."""

    action: Action
    why: str = ""


def drop_point(game: Game, options: Sequence[Action], x: float, y: float, angle: float = 0.0) -> DropPoint:
    """The legal point nearest to the pointer, by any of the `options` for putting one thing down."""
    if options[0].kind == "zone":
        x, y = (x if runs_across(game.state.deciding_player().edge) else y), 0.0
    aimed = []
    for option in options:
        for box in regions(game, option.at(0.0, 0.0, angle)):
            inside = min(max(x, box.left), box.right), min(max(y, box.top), box.bottom)
            aimed.append(option.at(*inside, angle))
    aimed.sort(key=lambda action: distance(action.x, action.y, x, y))
    near = [a for a in aimed if a.kind != "place" or distance(a.x, a.y, x, y) <= PULL]
    for dx, dy in [(0.0, 0.0), *_NUDGES]:
        for action in near:
            nudged = action.at(action.x + dx, action.y if action.kind == "zone" else action.y + dy, angle)
            if not game.refusal(nudged):
                return DropPoint(nudged)
    asked = near[0] if near else (aimed or options)[0].at(x, y, angle)
    return DropPoint(asked, game.refusal(asked))


def regions(game: Game, option: Action) -> list[Box]:
    """Boxes round the points that an option allows."""
    box = game.region(option)
    if option.kind == "place" and option.option == FLANK:
        return [strip.clipped(box) for strip in flank_strips(game.state, game.state.disks[option.disk])]
    return [box]


def legal_points(game: Game, options: Sequence[Action], spacing: float) -> list[tuple[float, float]]:
    """The points of a grid at which a disk may be placed."""
    points = set()
    for option in options:
        for box in regions(game, option):
            for row in range(int(box.top // spacing) + 1, int(box.bottom // spacing) + 1):
                for column in range(int(box.left // spacing) + 1, int(box.right // spacing) + 1):
                    point = (column * spacing, row * spacing)
                    if point not in points and not game.refusal(option.at(*point)):
                        points.add(point)
    return list(points)
