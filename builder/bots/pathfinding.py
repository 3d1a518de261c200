"""Steering a disk to a point flip by flip, round enemies and bad ground."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from builder.bots.detours import Detours
from builder.engine.core.geometry import SLACK, distance, dogleg, flip_toward, heading, snap
from builder.engine.core.pieces import GameDisk
from builder.engine.progress import Activation
from builder.engine.rules.movement import full_move, terrain_met
from builder.engine.rules.pinning import covers
from builder.engine.rules.stats import profile_of
from builder.engine.rules.terrain import flips_remaining, ground_at, hindrances_for
from builder.engine.specs import terrain_flags
from builder.engine.specs.flag_types import TerrainFlags
from builder.engine.state import GameState

_SIDES: Final = [1.0, -1.0]
_SWERVES: Final = [heading(angle) for angle in (20.0, -20.0, 45.0, -45.0, 75.0, -75.0)]
# The ground that a bot keeps off, if its disk minds it.
HAZARDS: Final = terrain_flags.IMPASSABLE | terrain_flags.STOPS_MOVES | terrain_flags.DANGEROUS


def _ground_to_wade(state: GameState, disk: GameDisk) -> TerrainFlags:
    """The bad ground under a disk that would not wound it, and that it crosses if it has no other way."""
    ground = disk.ground & terrain_flags.STOPS_MOVES
    if disk.damage + state.rules.dangerous_damage < profile_of(state, disk).toughness:
        ground |= disk.ground & terrain_flags.DANGEROUS
    return ground


@final
@mypyc_attr(free_list_len=1)
class Pathfinder:
    """An imagined move, which starts where the disk is and with what its activation has left."""

    def __init__(
        self, state: GameState, disk: GameDisk, activation: Activation, detours: Detours | None
    ) -> None:
        profile = profile_of(state, disk)
        self.disk = disk
        self.detours = detours
        self.x = disk.x
        self.y = disk.y
        self.movement: i64 = full_move(state, profile, activation)
        self.flips: i64 = activation.flips
        self.minded = hindrances_for(profile.flags) | terrain_flags.IMPASSABLE
        self.met = terrain_met(disk, profile, activation)

    def step(self, state: GameState, to_x: float, to_y: float) -> bool:
        """Takes the next flip toward a point, if there is a good one. Only the last may land on an enemy."""
        x = self.x
        y = self.y
        width = 2.0 * self.disk.radius
        length = distance(x, y, to_x, to_y)
        if length < 1.0:
            return False
        if abs(length - width) <= SLACK:
            self._take(to_x, to_y)
            return True
        left = flips_remaining(state.rules, self.movement, self.flips, self.met)
        if length <= 2.0 * width + SLACK and left > 1:
            for side in _SIDES:
                next_x, next_y = dogleg(x, y, to_x, to_y, width, side)
                if self._try(state, next_x, next_y):
                    return True
        if length < width:
            return False
        detours = self.detours
        if detours is not None and not detours.is_clear(x, y, to_x, to_y):
            to_x, to_y = detours.along(x, y, to_x, to_y, 1.2 * width)
        next_x, next_y = flip_toward(x, y, to_x, to_y, width)
        if self._try(state, next_x, next_y):
            return True
        dx = next_x - x
        dy = next_y - y
        for cos, sin in _SWERVES:
            if self._try(state, snap(x + dx * cos - dy * sin), snap(y + dx * sin + dy * cos)):
                return True
        waded = _ground_to_wade(state, self.disk) & self.minded
        return waded != 0 and self._try(state, next_x, next_y, HAZARDS & ~waded)

    def _try(self, state: GameState, x: float, y: float, shunned: TerrainFlags = HAZARDS) -> bool:
        disk = self.disk
        radius = disk.radius
        if not state.table.holds_circle(x, y, radius):
            return False
        for other in state.field:
            if covers(x, y, radius, other) and other.team != disk.team:
                return False
        ground = ground_at(state, x, y, radius, self.minded)
        if ground & shunned:
            return False
        self.met |= ground
        self._take(x, y)
        return True

    def _take(self, x: float, y: float) -> None:
        self.x = x
        self.y = y
        self.flips += 1

    def arrives(self, state: GameState, to_x: float, to_y: float) -> bool:
        """Goes as far toward a point as the move allows, and says whether it got there."""
        while flips_remaining(state.rules, self.movement, self.flips, self.met):
            if not self.step(state, to_x, to_y):
                return False
            if self.x == to_x and self.y == to_y:
                return True
        return False
