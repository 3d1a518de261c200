"""Flip paths for a person who points at a place or an enemy.

The search only proposes. Each path that it gives has been played on a copy of the game.
"""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from builder.engine.actions import Action
from builder.engine.core.geometry import HEADINGS, SLACK, distance, dogleg, flip_path, flip_toward
from builder.engine.core.pieces import ESCAPED, NOBODY
from builder.engine.game import Game
from builder.engine.progress import Activation
from builder.engine.rules.landing import landing_refusal
from builder.engine.rules.movement import flips_left, terrain_met
from builder.engine.rules.pinning import would_pin, would_pin_enemy
from builder.engine.rules.stats import profile_of
from builder.engine.rules.terrain import flips_remaining, ground_at, hindrances_for, is_on_piece
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.specs.flag_types import TerrainFlags

XY = tuple[float, float]
Path = tuple[XY, ...]

_MOST_PLAYED = 6
_BEAM = 24
_TRIED_BETWEEN_PAUSES = 50
# The search keeps one landing in each square, of which there are about this many across its whole reach.
_SQUARES = 36
# A path that falls short may do so by this many flips more, to keep off dangerous ground and allies.
_FLIPS_FOR_SAFETY = 1.5


class Route(NamedTuple):
    """A path of flips, or else `why` there is none.

    `landings` has every flip, a flier's too. `pins` are the disks under the last. If it `leaves`, it
    ends at a way out of the battle.
    """

    actions: tuple[Action, ...] = ()
    landings: Path = ()
    pins: tuple[int, ...] = ()
    why: str = ""
    leaves: bool = False


class _Stop(NamedTuple):
    """A place to flip on from: the way there, the ground met on it, and the flips then left."""

    x: float
    y: float
    path: Path
    met: TerrainFlags
    left: int
    on_enemy: bool = False

    @property
    def is_hurt(self) -> bool:
        return bool(self.met & terrain_flags.DANGEROUS)


class Router:
    """Finds routes for the disk that is active, or that an ability makes flip. `game` must stay as it is."""

    def __init__(self, game: Game) -> None:
        decision, state = game.decision, game.state
        assert decision is not None
        self.game, self.state = game, state
        self.disk = state.disks[decision.disk]
        self.width = 2 * self.disk.radius
        profile = profile_of(state, self.disk)
        activation = state.activation if decision.kind == "activation" else None
        self.flips = flips_left(state, self.disk, activation) if activation else 1
        self.flies = bool(profile.flags & disk_flags.FLYING) and self.flips > 1
        self._activation = activation or Activation(self.disk.id, False)
        self._minded = hindrances_for(profile.flags)
        # What the path in hand had better not end on.
        self._shunned, self._spares_allies = terrain_flags.NONE, False
        self._is_relentless = bool(profile.flags & disk_flags.RELENTLESS)
        met = terrain_met(self.disk, profile, self._activation) & terrain_flags.ROUGH
        self._start = _Stop(self.disk.x, self.disk.y, (), met, self.flips)
        self._found: list[_Stop] = []

    @property
    def reach(self) -> float:
        """How far its centre could go on open ground."""
        return self.flips * self.width

    @property
    def furthest(self) -> float:
        """No move takes its centre further than this, even one that gains flips by landing on an enemy."""
        rules = self.state.rules
        is_free = self._is_relentless and rules.relentless_is_free
        return self.reach + (rules.relentless_flips * self.width if is_free else 0.0)

    def ways(self) -> Iterator[Path]:
        """Paths to a spread of all the places where it can land, the straight ones first. None is played.

        An empty path comes now and then, as a chance to pause.
        """
        seen: set[tuple[int, int]] = set()
        square = self.disk.radius / 2
        for count, (path, is_straight) in enumerate(self._flown() if self.flies else self._walked()):
            if not count % _TRIED_BETWEEN_PAUSES:
                yield ()
            x, y = path[-1]
            key = (int(x / square), int(y / square))
            if (is_straight or key not in seen) and not self._refusal(x, y):
                seen.add(key)
                yield path
                if self._is_relentless and would_pin_enemy(self.state, self.disk, x, y):
                    yield from self._beyond_enemy(path)

    def approaches(self, enemy: int) -> Iterator[Path]:
        """Paths whose last flip is aimed at an enemy, or at what shows of it. None is played."""
        target = self.state.disks[enemy]
        return (self._flights if self.flies else self._nearest)(target.x, target.y, enemy)

    def tightened(self, path: Path, x: float, y: float) -> Iterator[Path]:
        """Paths that cut the corners of one that falls just short of a point. An empty one is a pause."""
        beam = [self._start]
        for waypoint in path[:-1]:
            ahead: dict[tuple[int, int], _Stop] = {}
            for stop in beam:
                yield ()
                for dx, dy in HEADINGS:
                    landing = (round(stop.x + dx * self.width, 3), round(stop.y + dy * self.width, 3))
                    key = (int(landing[0] / 4), int(landing[1] / 4))
                    is_new = key not in ahead and distance(*landing, *waypoint) < self.width
                    if is_new and (onward := self._onward(stop, landing)):
                        ahead[key] = onward
            beam = sorted(
                ahead.values(), key=lambda stop: distance(stop.x, stop.y, x, y) - stop.left * self.width
            )[:_BEAM]
        for stop in beam:
            yield (*stop.path, flip_toward(stop.x, stop.y, x, y, self.width))

    def _flown(self) -> Iterator[tuple[Path, bool]]:
        rings = 4 * self.flips
        for ring in range(rings, 0, -1):
            far = (self.reach - SLACK) * ring / rings
            for dx, dy in HEADINGS:
                yield ((self.disk.x + dx * far, self.disk.y + dy * far),), ring == rings

    def _walked(self) -> Iterator[tuple[Path, bool]]:
        if not self.flips:
            return
        for dx, dy in HEADINGS:
            ahead: _Stop | None = self._start
            while ahead:
                landing = (round(ahead.x + dx * self.width, 3), round(ahead.y + dy * self.width, 3))
                yield (*ahead.path, landing), True
                ahead = self._onward(ahead, landing)
        for stop in self._search():
            for dx, dy in HEADINGS[::3]:
                yield (*stop.path, (stop.x + dx * self.width, stop.y + dy * self.width)), False

    def _beyond_enemy(self, path: Path) -> Iterator[Path]:
        """The single flips that the engine allows after a path has landed on an enemy."""
        trial = self.game.copy()
        for action in (Action.flip(self.disk.id, *landing) for landing in path):
            if trial.refusal(action):
                return
            trial.apply(action)
        x, y = path[-1]
        for dx, dy in HEADINGS[::6]:
            onward = Action.flip(self.disk.id, x + dx * self.width, y + dy * self.width)
            if not trial.refusal(onward):
                yield (*path, (onward.x, onward.y))

    def step(self, x: float, y: float) -> Route:
        """One flip towards a point."""
        return self._played((flip_toward(self.disk.x, self.disk.y, x, y, self.width),))

    def route(self, x: float, y: float, enemy: int = NOBODY) -> Route:
        """To the point or as near as can be, and onto `enemy` if one is given. It shuns dangerous ground."""
        if not self.flips:
            return self.step(x, y)
        room = self.state.table.grown(-self.disk.radius)
        x, y = min(max(x, room.left), room.right), min(max(y, room.top), room.bottom)
        if enemy != NOBODY:
            target = self.state.disks[enemy]
            if self.disk.gap(target) >= self.reach:
                return Route(why="That enemy is beyond this disk's reach.")
        # Whoever points at dangerous ground itself means to go there.
        means_it = enemy != NOBODY or ground_at(self.state, x, y, SLACK, terrain_flags.DANGEROUS)
        self._shunned = terrain_flags.NONE if means_it else self._minded & terrain_flags.DANGEROUS
        # Nor is an ally pinned by a move that only falls short.
        self._spares_allies = enemy == NOBODY
        if enemy == NOBODY:
            x, y = self._clear_of_terrain(x, y)
        for paths in (self._flights,) if self.flies else (self._direct, self._detours, self._nearest):
            ending_well = (path for path in paths(x, y, enemy) if self._will_do(path[-1], enemy))
            for path in islice(ending_well, _MOST_PLAYED):
                if (route := self._played(path)).actions and not (route.leaves and enemy != NOBODY):
                    return route
        if enemy == NOBODY:
            return Route(why=self._refusal(x, y) or "This disk has nowhere to land.")
        target = self.state.disks[enemy]
        return Route(why=self._refusal(target.x, target.y) or f"No path leads onto {target.spec.name}.")

    def terrain_met(self, route: Route, x: float, y: float) -> tuple[list[str], list[str]]:
        """The pieces that hinder a route, and those that would have on the straight way to a point."""

        def met(path: Path) -> list[str]:
            hindering = [p for p in self.state.terrain if p.flags & (self._minded | terrain_flags.IMPASSABLE)]
            landings = path[-1:] if self.flies else path
            terrain, radius = self.state.terrain, self.disk.radius
            touched = (p for p in hindering if any(is_on_piece(terrain, p, *at, radius) for at in landings))
            return list(dict.fromkeys(piece.spec.name for piece in touched))

        through = met(route.landings)
        return through, [name for name in met(self._straight(x, y, 1.0)) if name not in through]

    def _is_shunned(self, end: XY) -> bool:
        if self._shunned and ground_at(self.state, *end, self.disk.radius, self._shunned):
            return True
        under = would_pin(self.state, self.disk, *end) if self._spares_allies else []
        return any(lower.team == self.disk.team for lower in under)

    def _clear_of_terrain(self, x: float, y: float) -> XY:
        """The nearest place that a disk can stand, for a pointer on a cliff or too close to a gully."""
        radius = self.disk.radius
        found = ground_at(self.state, x, y, radius, self._shunned | terrain_flags.IMPASSABLE)
        if not found:
            return x, y
        far, furthest = radius / 8, self.reach if found & terrain_flags.IMPASSABLE else 1.2 * radius
        while far < furthest:
            for dx, dy in HEADINGS[::3]:
                at = x + dx * far, y + dy * far
                if not (
                    self._refusal(*at)
                    or ground_at(self.state, *at, radius, self._shunned)
                    or would_pin_enemy(self.state, self.disk, *at)
                ):
                    return at
            far += max(radius, far) / 8
        return x, y

    def _refusal(self, x: float, y: float) -> str:
        return landing_refusal(self.state, self.disk, x, y, self._activation.scouting)

    def _will_do(self, end: XY, enemy: int) -> bool:
        if enemy != NOBODY and all(lower.id != enemy for lower in would_pin(self.state, self.disk, *end)):
            return False
        return not self._refusal(*end)

    def _played(self, path: Path) -> Route:
        trial = self.game.copy()
        actions = tuple(Action.flip(self.disk.id, x, y) for x, y in path)
        leaves = False
        for count, action in enumerate(actions, 1):
            if refusal := trial.refusal(action):
                return Route(landings=path, why=refusal)
            if count < len(actions) or self.state.story is not None:
                trial.apply(action)
            if leaves := trial.state.disks[self.disk.id].place == ESCAPED:
                actions, path = actions[:count], path[:count]
                break
        x, y = actions[-1].x, actions[-1].y
        pins = tuple(lower.id for lower in would_pin(self.state, self.disk, x, y))
        landings = tuple(flip_path(self.disk.x, self.disk.y, x, y, self.width)) if self.flies else path
        return Route(actions, landings, pins, leaves=leaves)

    def _onward(self, stop: _Stop, landing: XY, *, may_pin: bool = False) -> _Stop | None:
        """The stop after one more flip, or None if the move could not go on from there."""
        if self._refusal(*landing):
            return None
        on_enemy = would_pin_enemy(self.state, self.disk, *landing)
        if on_enemy and not may_pin:
            return None
        ground = ground_at(self.state, *landing, self.disk.radius, self._minded)
        left = flips_remaining(self.state.rules, stop.left, 1, ground & ~stop.met)
        return _Stop(*landing, (*stop.path, landing), stop.met | ground, left, on_enemy) if left else None

    def _straight(self, x: float, y: float, side: float) -> Path:
        """The shortest path on open ground, or as much of it as there are flips for."""
        path = flip_path(self.disk.x, self.disk.y, x, y, self.width, side)
        if len(path) > self.flips:
            path = [flip_toward(self.disk.x, self.disk.y, x, y, self.width)]
            while len(path) < self.flips:
                path.append(flip_toward(*path[-1], x, y, self.width))
        return tuple(path)

    def _direct(self, x: float, y: float, enemy: int) -> Iterator[Path]:
        """The straight paths, where nothing is in their way."""
        for side in (1.0, -1.0):
            path = self._straight(x, y, side)
            stop: _Stop | None = self._start
            for landing in path[:-1]:
                stop = stop and self._onward(stop, landing)
            is_there = distance(*path[-1], x, y) < 1
            if stop and not stop.is_hurt and (is_there or not self._is_shunned(path[-1])):
                yield path

    @property
    def _stops(self) -> list[_Stop]:
        """A spread of the places that the disk can flip on from, the safest and soonest first."""
        if not self._found:
            deque(self._search(), 0)
        return self._found

    def _search(self) -> Iterator[_Stop]:
        square = 2 * self.reach / _SQUARES
        stops = [self._start]
        best: dict[tuple[int, int, bool], int] = {}
        for stop in stops:
            yield stop
            if stop.left < 2:
                continue
            danger = stop.is_hurt
            for dx, dy in HEADINGS[len(stop.path) % 3 :: 3] if stop.path else HEADINGS:
                x, y = stop.x + dx * self.width, stop.y + dy * self.width
                key = (int(x / square), int(y / square), danger)
                if stop.path and best.get(key, 0) >= stop.left - 1:
                    continue
                if onward := self._onward(stop, (round(x, 3), round(y, 3))):
                    stops.append(onward)
                    best[key] = stop.left - 1 if onward.met == stop.met else onward.left
        self._found = sorted(stops, key=lambda stop: (stop.is_hurt, len(stop.path)))

    def _detours(self, x: float, y: float, enemy: int) -> Iterator[Path]:
        """Paths that end on the very point, with a bend of two flips."""
        if distance(self.disk.x, self.disk.y, x, y) > self.reach or not self._will_do((x, y), enemy):
            return
        costly: list[Path] = []
        for stop in self._stops:
            if stop.left > 1 and distance(stop.x, stop.y, x, y) <= 2 * self.width:
                for side in (1.0, -1.0):
                    bend = dogleg(stop.x, stop.y, x, y, self.width, side)
                    if last := self._onward(stop, bend, may_pin=self._is_relentless):
                        if last.is_hurt or last.on_enemy:
                            costly.append((*last.path, (x, y)))
                        else:
                            yield (*last.path, (x, y))
        yield from costly

    def _nearest(self, x: float, y: float, enemy: int) -> Iterator[Path]:
        """Paths whose last flip is towards the point, the one that ends nearest first."""
        aims = (
            [(x, y)] if enemy == NOBODY else [(x, y), (self.state.disks[enemy].x, self.state.disks[enemy].y)]
        )

        def cost(stop: _Stop) -> float:
            hurts = stop.is_hurt or self._is_shunned(flip_toward(stop.x, stop.y, x, y, self.width))
            miss = abs(distance(stop.x, stop.y, x, y) - self.width)
            return miss + _FLIPS_FOR_SAFETY * self.width if hurts else miss

        nearest = sorted(self._stops, key=cost)
        for aim in aims:
            for stop in nearest:
                yield (*stop.path, flip_toward(stop.x, stop.y, *aim, self.width))
        if enemy != NOBODY:
            # All that shows of a disk low in a pile may be a sliver.
            target = self.state.disks[enemy]
            near = self.width + self.disk.radius + target.radius
            stops = [stop for stop in self._stops if distance(stop.x, stop.y, target.x, target.y) < near]
            for stop in stops[:: 1 + len(stops) // 40]:
                for dx, dy in HEADINGS[:: 1 if len(stops) < 10 else 4]:
                    yield (*stop.path, (stop.x + dx * self.width, stop.y + dy * self.width))

    def _flights(self, x: float, y: float, enemy: int) -> Iterator[Path]:
        disk, reach = self.disk, self.reach - SLACK
        if is_far := distance(disk.x, disk.y, x, y) > reach:
            x, y = flip_toward(disk.x, disk.y, x, y, reach)
        if not (is_far and self._is_shunned((x, y))):
            yield ((x, y),)
        for ring in range(1, 17):
            for dx, dy in HEADINGS[::3]:
                end = (x + dx * ring * self.width / 8, y + dy * ring * self.width / 8)
                if distance(disk.x, disk.y, *end) <= reach and not self._is_shunned(end):
                    yield (end,)
        yield ((x, y),)
