"""Choosing which disk comes onto the field, and where."""

from typing import Final

from builder.bots.choices.plans import NO_PLAN, ActionPlan
from builder.bots.random_bot import random_point
from builder.bots.values.disk_outlook import DiskOutlook
from builder.bots.values.firepower import firepower_of
from builder.bots.values.outlook import Outlook
from builder.bots.values.position_values import PositionScorer
from builder.engine.actions import DONE, Action
from builder.engine.core.pieces import RESERVE, GameDisk, GameZone, runs_across
from builder.engine.core.random_streams import RandomStream
from builder.engine.game import Game
from builder.engine.rules.pinning import covers
from builder.engine.rules.placement import FLANK, flank_strips, is_zone, region_of, reinforcement_ways
from builder.engine.rules.stats import profile_of
from builder.engine.rules.terrain import ground_at, hindrances_for
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.state import GameState

# What it costs to lay a disk on an ally when it could never move off again.
_LASTING_BURIAL: Final = 20.0
# What it costs to put one on ground that stops moves: less than to put it on any ally.
_MIRED: Final = 0.25


def _arrival_order(state: GameState, outlook: Outlook, disk: GameDisk) -> float:
    """How soon a disk should come on. Heroes are first, and then what could not get off another disk."""
    weights = outlook.weights
    profile = profile_of(state, disk)
    if disk.spec.is_hero:
        return 100.0
    return (
        weights.arrival_by_points * disk.spec.points
        + weights.arrival_by_firepower * firepower_of(profile)
        + weights.arrival_by_stride * profile.movement * disk.radius / 120.0
        + (10.0 if profile.movement < 2 else 0.0)
        + (weights.arrival_of_flanker if profile.flags & disk_flags.FLANK else 0.0)
    )


def _garrison_order(outlook: Outlook, disk: GameDisk) -> float:
    """A garrison stands alone, so it should be hard to destroy and no great loss."""
    weights = outlook.weights
    return (
        weights.garrison_by_points * disk.spec.points
        + weights.garrison_by_firepower * firepower_of(disk.spec.printed)
        + weights.garrison_by_toughness * disk.spec.printed.toughness
    )


def next_reserve(state: GameState, outlook: Outlook) -> GameDisk | None:
    best: GameDisk | None = None
    most = -1e9
    for disk in state.disks:
        if disk.place == RESERVE and disk.owner == state.turn:
            order = _arrival_order(state, outlook, disk)
            if order > most and reinforcement_ways(state, disk):
                best = disk
                most = order
    return best


def _crowding(outlook: Outlook, disk: DiskOutlook, x: float, y: float) -> float:
    """How much it would hinder the disks there to lay this one on them."""
    cost = 0.0
    for other in outlook.allies:
        if covers(x, y, disk.radius, other.disk):
            cost += (0.3 if other.disk.activated else 1.0) * (1.0 + other.firepower + 2.0 * disk.firepower)
            if disk.stride <= 2.0 * disk.radius:
                cost += _LASTING_BURIAL if disk.stride == 0.0 else 3.0
    return cost


def _in_zone(game: Game, outlook: Outlook, disk: DiskOutlook, way: int) -> ActionPlan:
    """The least crowded firm place in a zone: at the front, or at the back for a war machine."""
    state = game.state
    edge = state.zones[way].edge
    across = runs_across(edge)
    hangs_back = disk.stride <= 2.0 * disk.radius or disk.firepower > outlook.weights.shooter_to_the_back
    from_low_end = (edge == "south" or edge == "east") != hangs_back
    # Every seat fills its own left first, so that no point of the compass is favoured.
    left = 0.0 if edge == "south" or edge == "west" else 1.0
    box = region_of(state, disk.disk, way)
    depth = max(1.0, box.bottom - box.top if across else box.right - box.left)
    step = (disk.radius + 0.5) / depth
    mires = hindrances_for(profile_of(state, disk.disk).flags) & terrain_flags.STOPS_MOVES
    best = NO_PLAN
    least = 1e9
    for row in range(int(1.0 / step) + 2):
        inward = min(1.0, row * step) if from_low_end else max(0.0, 1.0 - row * step)
        for column in range(3):
            side = left if column == 0 else 1.0 - left if column == 1 else 0.5
            x = box.left + (side if across else inward) * (box.right - box.left)
            y = box.top + (inward if across else side) * (box.bottom - box.top)
            # A disk in the middle leaves no room on either side.
            cost = _crowding(outlook, disk, x, y) + (0.1 if column == 2 else 0.0)
            if cost < least and ground_at(state, x, y, disk.radius, mires):
                cost += _MIRED
            if cost < least:
                action = Action.place(disk.disk.id, way, x, y)
                if not game.refusal(action):
                    best = ActionPlan(-cost, action)
                    least = cost
                    if cost == 0.0:
                        return best
    return best


def best_point(game: Game, outlook: Outlook, options: list[Action], rng: RandomStream) -> Action | None:
    """The best of a few random points for each option, all of which place one disk."""
    disk = outlook.arriving(game.state, game.state.disks[options[0].disk])
    tries = [_sample(game, option, disk.disk, rng) for option in options for _ in range(6)]
    return _best_place(game, outlook, disk, tries) or game.complete(options[0])


def _best_place(game: Game, outlook: Outlook, disk: DiskOutlook, tries: list[Action]) -> Action | None:
    state = game.state
    scorer = PositionScorer(state, outlook, disk)
    best: Action | None = None
    most = -1e9
    for action in tries:
        value = scorer.value_at(state, action.x, action.y) - _crowding(outlook, disk, action.x, action.y)
        if state.round > 0 and is_zone(action.option) and _has_boon(state.zones[action.option]):
            value += outlook.weights.arrival_in_zone_with_boon
        if value > most:
            value += scorer.footing_at(state, action.x, action.y)
            if value > most and not game.refusal(action):
                best = action
                most = value
    return best


def _has_boon(zone: GameZone) -> bool:
    """Whether its card does something for a reinforcement."""
    return any(ability.when == "reinforced" for ability in zone.spec.abilities)


def _sample(game: Game, option: Action, disk: GameDisk, rng: RandomStream) -> Action:
    state = game.state
    if option.option == FLANK:
        strips = flank_strips(state, disk)
        box = strips[rng.below(len(strips))].clipped(game.region(option))
        return option.at(rng.between(box.left, box.right), rng.between(box.top, box.bottom))
    return random_point(game, option, rng)


def best_arrival(
    game: Game, outlook: Outlook, disk: GameDisk, ways: list[int], rng: RandomStream
) -> Action | None:
    """The best place for a disk by any of its ways."""
    seen = outlook.arriving(game.state, disk)
    tries: list[Action] = []
    is_sampled = False
    for way in ways:
        plan = _in_zone(game, outlook, seen, way) if is_zone(way) else NO_PLAN
        if plan is not NO_PLAN:
            tries.append(plan.action)
        else:
            is_sampled = True
            for _ in range(8):
                tries.append(_sample(game, Action.place(disk.id, way), disk, rng))
    if len(tries) == 1 and not is_sampled:
        return tries[0]
    best = _best_place(game, outlook, seen, tries)
    for way in ways:
        best = best or game.complete(Action.place(disk.id, way))
    return best


def choose_deployment(game: Game, outlook: Outlook, garrison: bool, rng: RandomStream) -> Action | None:
    """The next disk to deploy, and where. One that would bury an ally for long waits, if the rules allow.

    No hero is a garrison, which stands alone in the open.
    """
    state = game.state
    options = [
        option
        for option in game.options()
        if option.kind == "place" and not (garrison and state.disks[option.disk].spec.is_hero)
    ]
    least_bad: Action | None = None
    least = 1e9
    while options:
        disk = _first_to_deploy(state, outlook, options, garrison)
        ways = [option.option for option in options if option.disk == disk.id]
        action = best_arrival(game, outlook, disk, ways, rng)
        if action is not None:
            cost = _crowding(outlook, outlook.disks[disk.id], action.x, action.y)
            if cost < 3.0:
                return action
            if cost < least:
                least_bad = action
                least = cost
        options = [option for option in options if option.disk != disk.id]
    return least_bad if game.refusal(DONE) else DONE


def _first_to_deploy(state: GameState, outlook: Outlook, options: list[Action], garrison: bool) -> GameDisk:
    first = state.disks[options[0].disk]
    most = -1e9
    for option in options:
        disk = state.disks[option.disk]
        order = _garrison_order(outlook, disk) if garrison else _arrival_order(state, outlook, disk)
        if order > most:
            first = disk
            most = order
    return first
