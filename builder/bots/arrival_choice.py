"""Choosing which disk comes onto the field, and where."""

from builder.bots.position_values import PositionScorer
from builder.bots.priorities import Priorities
from builder.bots.random_bot import random_point
from builder.engine.actions import DONE, Action
from builder.engine.core.pieces import GameDisk, runs_across
from builder.engine.core.random_streams import RandomStream
from builder.engine.game import Game
from builder.engine.rules.pinning import covers, would_pin
from builder.engine.rules.placement import FLANK, flank_strips, is_zone, region_of
from builder.engine.rules.stats import profile_of
from builder.engine.specs import disk_flags
from builder.engine.state import GameState


def arrival_priority(state: GameState, disk: GameDisk) -> float:
    """How soon a disk should come on: heroes first, then what shoots from afar, and flankers last."""
    profile = profile_of(state, disk)
    if disk.spec.is_hero:
        return 100.0
    return (
        disk.spec.points
        + (6.0 if profile.movement < 2 else 0.0)
        - (8.0 if profile.flags & disk_flags.FLANK else 0.0)
    )


def _crowding(state: GameState, disk: GameDisk, x: float, y: float) -> float:
    cost = 0.0
    for other in state.field:
        if covers(x, y, disk.radius, other):
            cost += (1.0 if other.activated else 2.0) * (2.0 if other.spec.is_hero else 1.0)
    return cost


def in_zone(game: Game, disk: GameDisk, ways: list[int]) -> Action | None:
    """A legal place in one of the zones, as clear of other disks as can be: at the back for a war machine."""
    state = game.state
    edge = state.players[disk.owner].edge
    from_low_end = (edge in ("south", "east")) == (profile_of(state, disk).movement >= 2)
    # Every seat fills its own left first, so that no point of the compass is favoured.
    left = 0.0 if edge in ("south", "west") else 1.0
    best: Action | None = None
    least = 1e9
    for row in range(4):
        depth = row / 3.0 if from_low_end else 1.0 - row / 3.0
        for way in ways:
            if not is_zone(way):
                continue
            box = region_of(state, disk, way)
            for side in (left, 1.0 - left):
                across, down = (side, depth) if runs_across(edge) else (depth, side)
                x = box.left + across * (box.right - box.left)
                y = box.top + down * (box.bottom - box.top)
                cost = _crowding(state, disk, x, y)
                if cost < least:
                    action = Action.place(disk.id, way, x, y)
                    if not game.refusal(action):
                        if cost == 0.0:
                            return action
                        best = action
                        least = cost
    return best


def best_point(
    game: Game, priorities: Priorities, options: list[Action], first: Action | None, rng: RandomStream
) -> Action | None:
    """The best of `first` and a few random points for each option, all of which place one disk."""
    state = game.state
    disk = state.disks[options[0].disk]
    scorer = PositionScorer(state, priorities, disk)
    tries = [] if first is None else [first]
    for option in options:
        for _ in range(6):
            tries.append(_sample(game, option, disk, rng))
    best: Action | None = None
    most = -1e9
    for action in tries:
        value = scorer.value_at(state, action.x, action.y) + scorer.footing_at(state, action.x, action.y)
        if value > most and not game.refusal(action):
            best = action
            most = value
    return best if best is not None else game.complete(options[0])


def _sample(game: Game, option: Action, disk: GameDisk, rng: RandomStream) -> Action:
    state = game.state
    if option.option == FLANK:
        strips = flank_strips(state, disk)
        box = strips[rng.below(len(strips))].clipped(game.region(option))
        return option.at(rng.between(box.left, box.right), rng.between(box.top, box.bottom))
    return random_point(game, option, rng)


def best_arrival(
    game: Game, priorities: Priorities, disk: GameDisk, ways: list[int], rng: RandomStream
) -> Action | None:
    """The best place for a disk by any of its ways."""
    action = in_zone(game, disk, ways)
    others = [Action.place(disk.id, way) for way in ways if not is_zone(way) or action is None]
    return (best_point(game, priorities, others, action, rng) or action) if others else action


def _burial_cost(state: GameState, disk: GameDisk, action: Action) -> int:
    """How bad a place is for what lies under it: 1 on a hero, 2 on any ally if it cannot move off again."""
    under = [] if disk.spec.is_hero else would_pin(state, disk, action.x, action.y)
    if under and profile_of(state, disk).movement < 1:
        return 2
    return 1 if any(lower.spec.is_hero for lower in under) else 0


def choose_deployment(game: Game, priorities: Priorities, garrison: bool, rng: RandomStream) -> Action | None:
    """The next disk to deploy, and where. One that would bury an ally waits in reserve, if the rules allow.

    No hero is a garrison, which stands alone in the open.
    """
    state = game.state
    options = [
        option
        for option in game.options()
        if option.kind == "place" and not (garrison and state.disks[option.disk].spec.is_hero)
    ]
    least_bad: Action | None = None
    least_cost = 0
    while options:
        disk = _first_to_deploy(state, options)
        ways = [option.option for option in options if option.disk == disk.id]
        action = best_arrival(game, priorities, disk, ways, rng)
        if action is not None:
            cost = _burial_cost(state, disk, action)
            if cost == 0:
                return action
            if least_bad is None or cost < least_cost:
                least_bad = action
                least_cost = cost
        options = [option for option in options if option.disk != disk.id]
    return least_bad if game.refusal(DONE) else DONE


def _first_to_deploy(state: GameState, options: list[Action]) -> GameDisk:
    first = state.disks[options[0].disk]
    for option in options:
        disk = state.disks[option.disk]
        if disk is not first and arrival_priority(state, disk) > arrival_priority(state, first):
            first = disk
    return first
