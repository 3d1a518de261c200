"""Moves as a person makes them, with one click each, and the moves that are worth trying."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations

from builder.battles.assist.routes import XY, Router
from builder.engine.actions import Action, Refused
from builder.engine.core.geometry import distance, flip_path, flip_toward, heading
from builder.engine.core.pieces import NOBODY, GameDisk
from builder.engine.game import Game
from builder.engine.phases.turns import is_ready
from builder.engine.rules.landing import landing_refusal
from builder.engine.rules.movement import flips_left
from builder.engine.rules.pinning import would_pin, would_pin_enemy
from builder.engine.rules.stats import profile_of
from builder.engine.specs import disk_flags
from builder.engine.state import GameState
from builder.model.base import Frozen, Millimetres
from builder.model.battle_kinds import ActionKind

# How far a click may stray, in millimetres, and still do the same. It is about as many pixels.
LEEWAY = 7
STRAYS: tuple[XY, ...] = ((LEEWAY, 0), (-LEEWAY, 0), (0, LEEWAY), (0, -LEEWAY))
_COMPASS = [heading(degrees) for degrees in range(0, 360, 45)]

# The actions of one move. The last is where a person would click.
Candidate = tuple[Action, ...]


class Move(Frozen):
    """One of the engine's actions, except that a `flip` is a whole move: a click at `x`, `y`."""

    do: ActionKind
    disk: int = NOBODY
    target: int = NOBODY
    option: int = 0
    x: Millimetres = 0
    y: Millimetres = 0

    @classmethod
    def of(cls, action: Action) -> "Move":
        return cls(
            do=action.kind,
            disk=action.disk,
            target=action.target,
            option=action.option,
            x=action.x,
            y=action.y,
        )

    def actions(self, game: Game) -> tuple[Action, ...]:
        """What the table would play for it. Raises `Refused` if it would play nothing."""
        action = Action(self.do, self.disk, self.target, self.option, self.x, self.y)
        if self.do != "flip" or game.decision is None or game.decision.kind == "flip":
            return (action,)
        mover = game.state.disks[self.disk]
        if _selects_another(game.state, mover, self.x, self.y):
            raise Refused("A click there would choose a disk, and not move one.")
        enemies = [disk.id for disk in _under(game.state, self.x, self.y) if disk.team != mover.team]
        route = Router(game).route(self.x, self.y, enemies[0] if enemies else NOBODY)
        if not route.actions:
            raise Refused(route.why)
        return route.actions


def after(game: Game, actions: Sequence[Action]) -> Game:
    """A copy of the game with the actions played."""
    played = game.copy()
    for action in actions:
        played.apply(action)
    return played


def candidates(game: Game) -> list[Candidate]:
    """Every legal choice. Of a move's endless landings, there is one for each set of pins and flags."""
    found: list[Candidate] = []
    for option in game.options():
        if option.kind == "flip":
            found += _moves(game, game.state.disks[option.disk])
        elif action := game.complete(option):
            found.append((action,))
    return found


def _under(state: GameState, x: float, y: float) -> list[GameDisk]:
    """The disks at a point, the top one first."""
    under = [disk for disk in state.field if distance(disk.x, disk.y, x, y) <= disk.radius]
    return sorted(under, key=lambda disk: -disk.height)


def _selects_another(state: GameState, mover: GameDisk, x: float, y: float) -> bool:
    under = _under(state, x, y)
    return bool(under) and under[0].owner == mover.owner and is_ready(under[0])


def _moves(game: Game, disk: GameDisk) -> Iterator[Candidate]:
    state, activation = game.state, game.state.activation
    if activation is None or (game.decision and game.decision.kind == "flip"):
        yield from _single_flips(game, disk)
    elif not activation.flips:
        flips, seen = flips_left(state, disk, activation), set()
        for x, y in _aims(state, disk):
            if distance(disk.x, disk.y, x, y) > flips * 2 * disk.radius - LEEWAY:
                continue
            effect = _effect(state, disk, x, y)
            if effect in seen or any(_effect(state, disk, x + dx, y + dy) != effect for dx, dy in STRAYS):
                continue
            if effect is not None and (path := _path(state, disk, flips, x, y)):
                seen.add(effect)
                yield tuple(Action.flip(disk.id, *landing) for landing in path)
    elif any(state.disks[lower].team != disk.team for lower in disk.pins):
        # A relentless disk may go on.
        yield from _single_flips(game, disk)


def _single_flips(game: Game, disk: GameDisk) -> Iterator[Candidate]:
    width, seen = 2 * disk.radius, set()
    for dx, dy in _COMPASS:
        flip = Action.flip(disk.id, disk.x + dx * width, disk.y + dy * width)
        effect = _effect(game.state, disk, flip.x, flip.y)
        if effect not in seen and not game.refusal(flip):
            seen.add(effect)
            yield (flip,)


def _aims(state: GameState, disk: GameDisk) -> Iterator[XY]:
    """Where a person might click, the plainest places first."""
    enemies = [other for other in state.field if other.team != disk.team]
    spots = [(enemy.x, enemy.y) for enemy in enemies] + [(flag.x, flag.y) for flag in state.matchup.markers]
    yield from ((round(x), round(y)) for x, y in spots)
    for (x0, y0), (x1, y1) in combinations(spots, 2):
        if distance(x0, y0, x1, y1) < 3 * disk.radius + 40:
            yield round((x0 + x1) / 2), round((y0 + y1) / 2)
    # The middle may be covered or too far, and a small disk cannot flip to the middle of a larger enemy.
    for enemy in enemies:
        for out in (enemy.radius * 0.8, enemy.radius + disk.radius / 2):
            yield from ((round(enemy.x + dx * out), round(enemy.y + dy * out)) for dx, dy in _COMPASS)
    if disk.pins or profile_of(state, disk).flags & disk_flags.MAGIC:
        # Away from a pile, or nearer to a target.
        out = 3.6 * disk.radius
        yield from ((round(disk.x + dx * out), round(disk.y + dy * out)) for dx, dy in _COMPASS)


def _effect(state: GameState, disk: GameDisk, x: float, y: float) -> Hashable:
    """What a landing comes to: the enemies pinned and the flags stood on. None if it is not worth a try."""
    if landing_refusal(state, disk, x, y, False) or _selects_another(state, disk, x, y):
        return None
    pinned = would_pin(state, disk, x, y)
    if pinned and all(lower.team == disk.team for lower in pinned):
        return None
    flags = [f.name for f in state.matchup.markers if distance(f.x, f.y, x, y) < f.radius + disk.radius]
    return tuple(lower.id for lower in pinned), tuple(flags)


def _path(state: GameState, disk: GameDisk, flips: int, x: float, y: float) -> list[XY]:
    """Landings that end on a point and meet no enemy before it: straight there, or after one flip aside."""
    if profile_of(state, disk).flags & disk_flags.FLYING:
        return [(x, y)]
    width = 2 * disk.radius
    asides = ([flip_toward(disk.x, disk.y, disk.x + dx, disk.y + dy, width)] for dx, dy in _COMPASS)
    for start in ([], *asides):
        from_x, from_y = start[0] if start else (disk.x, disk.y)
        for side in (1.0, -1.0):
            path = [*start, *flip_path(from_x, from_y, x, y, width, side)]
            if len(path) <= flips and not any(
                landing_refusal(state, disk, *landing, False) or would_pin_enemy(state, disk, *landing)
                for landing in path[:-1]
            ):
                return path
    return []
