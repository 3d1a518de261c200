"""Choosing which disk comes onto the field, and where."""

from builder.bots.position_values import Survey
from builder.bots.priorities import Outlook
from builder.bots.random_bot import random_point
from builder.engine.actions import DONE, Action
from builder.engine.core.pieces import NOBODY, Disk, runs_across
from builder.engine.core.random_streams import Stream
from builder.engine.game import Game
from builder.engine.rules.pinning import covers, would_pin
from builder.engine.rules.placement import FLANK, flank_strips, region_of
from builder.engine.rules.stats import profile
from builder.engine.specs import flags
from builder.engine.state import State


def urgency(state: State, disk: Disk) -> float:
    """Heroes come first, then what shoots from afar. Flankers lose least by waiting."""
    now = profile(state, disk)
    if disk.spec.is_hero:
        return 100.0
    return disk.spec.points + (6.0 if now.movement < 2 else 0.0) - (8.0 if now.flags & flags.FLANK else 0.0)


def _crowding(state: State, disk: Disk, x: float, y: float) -> float:
    cost = 0.0
    for other in state.field:
        if covers(x, y, disk.radius, other):
            cost += (1.0 if other.activated else 2.0) * (2.0 if other.spec.is_hero else 1.0)
    return cost


def in_zone(game: Game, disk: Disk, ways: list[int]) -> Action | None:
    """A legal place in one of the zones, as clear of other disks as can be: at the back for a war machine."""
    state = game.state
    edge = state.players[disk.owner].edge
    from_low_end = (edge in ("south", "east")) == (profile(state, disk).movement >= 2)
    # Every seat fills its own left first, so that no point of the compass is favoured.
    left = 0.0 if edge in ("south", "west") else 1.0
    best: Action | None = None
    least = 1e9
    for row in range(4):
        depth = row / 3.0 if from_low_end else 1.0 - row / 3.0
        for way in ways:
            if way < 0:
                continue
            box = region_of(state, disk, way)
            for side in (left, 1.0 - left):
                across, down = (side, depth) if runs_across(edge) else (depth, side)
                x = box.left + across * (box.right - box.left)
                y = box.top + down * (box.bottom - box.top)
                cost = _crowding(state, disk, x, y)
                if cost < least:
                    action = Action("place", disk.id, NOBODY, way, x, y)
                    if not game.refusal(action):
                        if cost == 0.0:
                            return action
                        best = action
                        least = cost
    return best


def best_point(
    game: Game, outlook: Outlook, options: list[Action], first: Action | None, chance: Stream
) -> Action | None:
    """The best of `first` and a few random points for each option, all of which place one disk."""
    state = game.state
    disk = state.disks[options[0].disk]
    survey = Survey(state, outlook, disk)
    tries = [] if first is None else [first]
    for option in options:
        for _ in range(6):
            tries.append(_sample(game, option, disk, chance))
    best: Action | None = None
    most = -1e9
    for action in tries:
        value = survey.value_at(state, action.x, action.y) + survey.footing_at(state, action.x, action.y)
        if value > most and not game.refusal(action):
            best = action
            most = value
    return best if best is not None else game.complete(options[0])


def _sample(game: Game, option: Action, disk: Disk, chance: Stream) -> Action:
    state = game.state
    if option.option == FLANK:
        strips = flank_strips(state, disk)
        box = strips[chance.below(len(strips))].clipped(game.region(option))
        return option.at(chance.between(box.left, box.right), chance.between(box.top, box.bottom))
    return random_point(game, option, chance)


def arrival(game: Game, outlook: Outlook, disk: Disk, ways: list[int], chance: Stream) -> Action | None:
    """The best place for a disk by any of its ways."""
    action = in_zone(game, disk, ways)
    others = [Action("place", disk.id, NOBODY, way) for way in ways if way < 0 or action is None]
    return (best_point(game, outlook, others, action, chance) or action) if others else action


def _buries(state: State, disk: Disk, action: Action) -> bool:
    """A unit waits in reserve rather than lie on a hero, or on any ally if it cannot move off again."""
    if disk.spec.is_hero:
        return False
    stuck = profile(state, disk).movement < 1
    return any(stuck or lower.spec.is_hero for lower in would_pin(state, disk, action.x, action.y))


def deployment(game: Game, outlook: Outlook, garrison: bool, chance: Stream) -> Action:
    """A garrison stands alone in the open, which is no place for a hero."""
    state = game.state
    options = [
        option
        for option in game.options()
        if option.kind == "place" and not (garrison and state.disks[option.disk].spec.is_hero)
    ]
    while options:
        disk = state.disks[options[0].disk]
        for option in options:
            if option.disk != disk.id and urgency(state, state.disks[option.disk]) > urgency(state, disk):
                disk = state.disks[option.disk]
        action = arrival(
            game, outlook, disk, [each.option for each in options if each.disk == disk.id], chance
        )
        if action is not None and not _buries(state, disk, action):
            return action
        options = [option for option in options if option.disk != disk.id]
    return DONE
