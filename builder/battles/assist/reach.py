"""How far an active disk can strike: the disks that it can charge or shoot, and the ground that it covers."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from builder.battles.assist.routes import XY, Path, Router
from builder.battles.assist.work import Work
from builder.engine.actions import Action
from builder.engine.core.geometry import SLACK, distance, flip_toward, heading
from builder.engine.core.pieces import FIELD, NOBODY, GameDisk
from builder.engine.game import Game
from builder.engine.phases.activation import action_refusal
from builder.engine.rules.landing import landing_refusal
from builder.engine.rules.movement import flip
from builder.engine.rules.pinning import covers, would_pin
from builder.engine.rules.shooting import magic_reach, magic_refusal, shot_refusal, weapon_reach
from builder.engine.rules.sight import targeting_refusal
from builder.engine.rules.stats import profile_of
from builder.engine.rules.terrain import update_ground
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.specs.ruleset import SIEGE

# Sight is tried every so many degrees and millimetres: from where a disk stands, and after a move.
_FINE, _COARSE = (2, 9.0), (6, 20.0)
_VANTAGE_POINTS = 36
_MOST_PLAYED = 8


class Area(NamedTuple):
    """Ground made of circles, each a centre and a radius, and of polygons. They may overlap."""

    circles: list[tuple[float, float, float]]
    polygons: list[list[XY]]


class _Attack(NamedTuple):
    """A shot or magic, and the ranges between which it works."""

    kind: str
    weapon: int
    nearest: float
    furthest: float
    follows_a_move: bool


class Reach:
    """What the active disk of a game could do to its enemies. `game` must stay as it is.

    Every charge and shot that it gives has been played on a copy.
    """

    def __init__(self, game: Game) -> None:
        self.game, self.state = game, game.state
        self._router = Router(game)
        self.disk = self._router.disk
        self._ways: list[Path] = []
        self._more_ways = self._router.ways()
        # A copy in which the disk is stood here and there, to ask what it sees.
        self._probe = self.state.copy()
        self._viewer = self._probe.disks[self.disk.id]

    def _each_way(self) -> Iterator[Path]:
        """The router's ways, which are kept. An empty one is only a chance to pause."""
        yield from self._ways
        for path in self._more_ways:
            if path:
                self._ways.append(path)
            yield path

    def _flips(self, path: Path) -> tuple[Action, ...]:
        return tuple(Action.flip(self.disk.id, x, y) for x, y in path)

    def _allows(self, actions: tuple[Action, ...]) -> bool:
        trial = self.game.copy()
        for action in actions[:-1]:
            if trial.refusal(action):
                return False
            trial.apply(action)
        return not trial.refusal(actions[-1])

    # Charging

    def charge(self, target: GameDisk) -> Work[tuple[Action, ...]]:
        """The flips that pin a disk, or none if no way is found."""
        disk = self.disk
        if not self._router.flips or disk.gap(target) >= self._router.furthest:
            return ()
        for paths in (
            self._ways_toward(target),
            self._router.approaches(target.id),
            self._near_misses(target),
        ):
            tries = _MOST_PLAYED
            for path in paths:
                yield
                if path and covers(*path[-1], disk.radius, target) and self._would_pin(path[-1], target):
                    if self._allows(flips := self._flips(path)):
                        return flips
                    if not (tries := tries - 1):
                        break
        return ()

    def _near_misses(self, target: GameDisk) -> Iterator[Path]:
        """The ways are only a spread, so the one that comes nearest is tried again, more tightly."""
        ends = {path: math.dist(path[-1], (target.x, target.y)) for path in self._ways}
        if ends and not self._router.flies and min(ends.values()) < 2 * self.disk.radius + target.radius:
            yield from self._router.tightened(min(ends, key=ends.__getitem__), target.x, target.y)

    def _would_pin(self, at: XY, target: GameDisk) -> bool:
        return target in would_pin(self.state, self.disk, *at) and not landing_refusal(
            self.state, self.disk, *at
        )

    def charge_area(self) -> Work[Area]:
        """The ground that it can land on, so a disk that touches it can be charged."""
        for _ in self._each_way():
            yield
        return Area([(*path[-1], self.disk.radius) for path in self._ways], [])

    # Shooting

    @cached_property
    def _attacks(self) -> list[_Attack]:
        state, disk, activation = self.state, self.disk, self.state.activation
        assert activation is not None
        shoots_later = casts_later = False
        if path := next(filter(None, self._each_way()), None):
            moved = state.copy()
            mover, after = moved.disks[disk.id], moved.activation
            assert after is not None
            flip(moved, mover, after, *path[0])
            shoots_later, casts_later = not action_refusal(moved, mover, after), not after.used_magic
        profile, attacks = profile_of(state, disk), []
        if not action_refusal(state, disk, activation):
            for index, weapon in enumerate(profile.weapons):
                nearest = state.rules.siege_minimum if weapon.band == SIEGE else 0.0
                attacks.append(
                    _Attack("shoot", index, nearest, weapon_reach(state, disk, weapon), shoots_later)
                )
        if profile.flags & disk_flags.MAGIC:
            attacks.append(_Attack("magic", 0, 0.0, magic_reach(state, disk), casts_later))
        return attacks

    def _stand(self, disk: GameDisk, x: float, y: float) -> None:
        disk.x, disk.y = x, y
        update_ground(self._probe, disk)

    def _could_aim(self, attack: _Attack, at: XY, target: GameDisk) -> bool:
        probe, viewer = self._probe, self._viewer
        self._stand(viewer, *at)
        if attack.kind == "magic":
            return not magic_refusal(probe, viewer, probe.disks[target.id])
        weapon = profile_of(self.state, self.disk).weapons[attack.weapon]
        return not shot_refusal(probe, viewer, weapon, probe.disks[target.id])

    def shot(self, target: GameDisk) -> Work[tuple[Action, ...]]:
        """A shot or magic at a disk, after a move if it needs and is allowed one. Empty if none is found."""
        disk = self.disk
        aims = {
            attack: Action.use_magic(disk.id, target.id)
            if attack.kind == "magic"
            else Action.shoot(disk.id, target.id, attack.weapon)
            for attack in self._attacks
        }
        for aim in aims.values():
            if not self.game.refusal(aim):
                return (aim,)
        for attack, aim in aims.items():
            if not attack.follows_a_move or disk.gap(target) > self._router.furthest + attack.furthest:
                continue
            within, tries = attack.furthest + disk.radius + target.radius + SLACK, _MOST_PLAYED
            for path in self._ways_toward(target):
                yield
                if (
                    path
                    and distance(*path[-1], target.x, target.y) <= within
                    and self._could_aim(attack, path[-1], target)
                ):
                    if self._allows(actions := (*self._flips(path), aim)):
                        return actions
                    if not (tries := tries - 1):
                        break
        return ()

    def _ways_toward(self, target: GameDisk) -> Iterator[Path]:
        """Every way, and first the very straightest, for a target at the limit of its reach."""
        at, path, router = (self.disk.x, self.disk.y), [], self._router
        for _ in range(router.flips):
            at = flip_toward(*at, target.x, target.y, router.width)
            path.append(at)
        yield tuple(path[-1:] if router.flies else path)
        yield from self._each_way()

    def shooting_area(self) -> Work[Area]:
        """The ground that is in its range and sight, from where it is or could move to and still shoot."""
        area = Area([], [])
        for attack in self._attacks:
            yield from self._add_view(area, attack, (self.disk.x, self.disk.y), _FINE)
            if attack.follows_a_move:
                for point in (yield from self._vantage_points()):
                    yield from self._add_view(area, attack, point, _COARSE)
        return area

    def _vantage_points(self) -> Work[list[XY]]:
        """The furthest that it can go in each direction."""
        furthest: dict[int, tuple[float, XY]] = {}
        for path in self._each_way():
            yield
            if not path:
                continue
            dx, dy = path[-1][0] - self.disk.x, path[-1][1] - self.disk.y
            way = round(math.atan2(dy, dx) / math.tau * _VANTAGE_POINTS) % _VANTAGE_POINTS
            furthest[way] = max(furthest.get(way, (0.0, path[-1])), (math.hypot(dx, dy), path[-1]))
        return [point for _, point in furthest.values()]

    def _add_view(self, area: Area, attack: _Attack, at: XY, spacing: tuple[int, float]) -> Work[None]:
        """Adds what can be targeted from a point, as a wedge for each stretch of a ray that is in sight."""
        probe, viewer, (x, y), (degrees, pace) = self._probe, self._viewer, at, spacing
        near = viewer.radius + attack.nearest if attack.nearest else 0.0
        far = min(viewer.radius + attack.furthest, math.hypot(probe.table.right, probe.table.bottom))
        screens = terrain_flags.BLOCKS_SIGHT | terrain_flags.ENCLOSED
        gaps = [piece.shape.distance_to(x, y) for piece in probe.terrain if piece.flags & screens]
        clear = 0.0 if probe.rules.disks_block_sight else min([far, *gaps])
        if clear >= far and not near:
            area.circles.append((x, y, far))
            return
        speck = GameDisk(NOBODY, viewer.spec, 0, NOBODY)
        speck.radius, speck.place = 1.0, FIELD
        # Nothing can be hidden nearer than the nearest thing that hides.
        first = min(far, max(near, clear - viewer.radius))
        paces = max(1, math.ceil((far - first) / pace))
        marks = [first + (far - first) * count / paces for count in range(paces + 1)]
        for angle in range(0, 360, degrees):
            yield
            self._stand(viewer, x, y)
            dx, dy = heading(angle)
            stretches = [[near, first]] if first > near else []
            for start, end in pairwise(marks):
                spot = x + dx * (start + end) / 2, y + dy * (start + end) / 2
                if probe.table.distance_to(*spot) > 4 * pace:
                    break
                self._stand(speck, *spot)
                if speck.ground & terrain_flags.IMPASSABLE or targeting_refusal(probe, viewer, speck):
                    continue
                if stretches and stretches[-1][1] == start:
                    stretches[-1][1] = end
                else:
                    stretches.append([start, end])
            left, right = heading(angle - degrees * 0.55), heading(angle + degrees * 0.55)
            for start, end in stretches:
                corners = ((left, start), (left, end), (right, end), (right, start))
                area.polygons.append([(x + way[0] * out, y + way[1] * out) for way, out in corners])
