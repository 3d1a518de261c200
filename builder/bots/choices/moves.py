"""Moves that are not charges: to a better place, an objective, or out of harm's way."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from builder.bots.choices.attacks import hold_value
from builder.bots.choices.plans import ActionPlan, insert_ranked, move_to, stay
from builder.bots.pathfinding import Pathfinder
from builder.bots.values.disk_outlook import DiskOutlook
from builder.bots.values.outlook import Outlook
from builder.bots.values.position_values import FORBIDDEN, PositionScorer, shelter_value
from builder.engine.core.geometry import SLACK, distance, heading, snap
from builder.engine.progress import Activation
from builder.engine.rules.movement import flips_left
from builder.engine.rules.stats import profile_of
from builder.engine.specs import disk_flags
from builder.engine.state import GameState

_FLANKS: Final = [heading(angle) for angle in (40.0, -40.0)]
_SIDES: Final = [heading(angle) for angle in (90.0, -90.0, 140.0, -140.0)]
# The most that good ground is expected to add to a place.
_FOOTING: Final = 0.03


@final
class Destination:
    """A point to make for, and what it seems worth before the way there is known."""

    def __init__(self, x: float, y: float, value: float) -> None:
        self.x = x
        self.y = y
        self.value = value
        self.is_tried = False


@final
@mypyc_attr(free_list_len=1)
class MoveSearch:
    """Weighs the places that one disk might move to. Only those worth more than `floor` count.

    A search that takes places worse than staying looks all round.
    """

    def __init__(
        self, state: GameState, outlook: Outlook, disk: DiskOutlook, activation: Activation, floor: float
    ) -> None:
        thorough = floor < 0.0
        self.floor = floor
        self.disk = disk
        self.activation = activation
        self.flips = flips_left(state, disk.disk, activation)
        self.flies = profile_of(state, disk.disk).flags & disk_flags.FLYING != 0 and self.flips > 1
        self.scorer = PositionScorer(state, outlook, disk)
        self.destinations: list[Destination] = []
        self.here = (
            self.scorer.value_at(state, disk.x, disk.y)
            + outlook.weights.staying * hold_value(outlook, disk)
            + outlook.weights.moving
            + shelter_value(outlook.weights, disk.disk.ground)
        )
        if self.flips:
            outlook.count_foes(disk)
            self._round_target(state, thorough or disk.foes > 0, thorough or len(disk.disk.pins) > 0)
            self._toward_objectives(state)

    def _add(self, state: GameState, x: float, y: float) -> None:
        if state.table.holds_circle(x, y, self.disk.radius):
            value = self.scorer.value_at(state, x, y) - self.here
            if value > self.floor - _FOOTING:
                self.destinations.append(Destination(x, y, value))

    def _add_toward(self, state: GameState, x: float, y: float, flips: int) -> None:
        to_x, to_y = self.disk.toward(x, y, 2.0 * self.disk.radius * flips)
        self._add(state, to_x, to_y)

    def _round_target(self, state: GameState, retreats: bool, sidesteps: bool) -> None:
        disk = self.disk
        width = 2.0 * disk.radius
        target = self.scorer.target
        x = state.table.right / 2.0 if target is None else target.x
        y = state.table.bottom / 2.0 if target is None else target.y
        apart = max(1.0, distance(disk.x, disk.y, x, y))
        way = (
            apart
            + disk.detour_to(disk.x, disk.y, x, y)
            - disk.radius
            - (0.0 if target is None else target.radius)
        )
        most = max(1, min(self.flips, int(way / width)))
        for count in range(most, max(0, most - 5), -1):
            self._add_toward(state, x, y, count)
        dx = (x - disk.x) * width / apart
        dy = (y - disk.y) * width / apart
        for cos, sin in _FLANKS:
            across = dx * cos - dy * sin
            down = dx * sin + dy * cos
            self._add(state, disk.x + most * across, disk.y + most * down)
            if retreats:
                self._add(state, disk.x - self.flips * across, disk.y - self.flips * down)
        if retreats:
            for count in range(1, min(self.flips, 3) + 1):
                self._add(state, disk.x - count * dx, disk.y - count * dy)
        if sidesteps:
            count = min(self.flips, 2)
            for cos, sin in _SIDES:
                self._add(
                    state, disk.x + count * (dx * cos - dy * sin), disk.y + count * (dx * sin + dy * cos)
                )

    def _toward_objectives(self, state: GameState) -> None:
        disk = self.disk
        pull = self.scorer.pull
        if pull is not None:
            for attraction in pull.attractions:
                x, y = attraction.place.aim(disk.x, disk.y, disk.radius)
                self._toward_point(state, x, y)
        for each in self.scorer.attractions:
            self._toward_point(state, each.x, each.y)

    def _toward_point(self, state: GameState, x: float, y: float) -> None:
        disk = self.disk
        width = 2.0 * disk.radius
        way = distance(disk.x, disk.y, x, y) + disk.detour_to(disk.x, disk.y, x, y)
        most = max(1, min(self.flips, int(way / width)))
        if self.flips > 1 and 1.0 < way <= width * self.flips:
            self._add(state, x, y)
            # Beside the point, in case another disk is on it.
            across = (y - disk.y) * width / way
            down = (disk.x - x) * width / way
            self._add(state, x + across, y + down)
            self._add(state, x - across, y - down)
        for count in range(most, max(0, most - 3), -1):
            self._add_toward(state, x, y, count)

    def best(self, state: GameState, keep: int) -> list[ActionPlan]:
        """Up to `keep` moves, best first, by where they would really end."""
        floor = self.floor
        found: list[ActionPlan] = []
        while True:
            best: Destination | None = None
            most = (found[keep - 1].value if len(found) >= keep else floor) - _FOOTING
            for each in self.destinations:
                if each.value > most and not each.is_tried:
                    best = each
                    most = each.value
            if best is None:
                return found[:keep] if len(found) > keep else found
            best.is_tried = True
            x = snap(best.x)
            y = snap(best.y)
            value = self._value_of_going(state, x, y, best.value)
            if value > floor:
                insert_ranked(found, ActionPlan(value, move_to(self.disk, x, y)))

    def _is_way_open(self, state: GameState, x: float, y: float) -> bool:
        """Whether whole flips lead straight to a point, with no enemy or bad ground anywhere near."""
        disk = self.disk
        if disk.targets or self.activation.flips:
            return False
        radius = disk.radius
        flips = distance(disk.x, disk.y, x, y) / (2.0 * radius)
        if abs(flips - float(int(flips + 0.5))) * 2.0 * radius > SLACK:
            return False
        left, right = min(disk.x, x) - radius, max(disk.x, x) + radius
        top, bottom = min(disk.y, y) - radius, max(disk.y, y) + radius
        minded = self.scorer.minded
        return not any(
            piece.flags & minded and piece.shape.box.meets(left, top, right, bottom)
            for piece in state.terrain
        )

    def _value_of_going(self, state: GameState, x: float, y: float, value: float) -> float:
        disk = self.disk
        footing = self.scorer.footing_at(state, x, y)
        if footing == FORBIDDEN:
            return FORBIDDEN
        if self.flies or self._is_way_open(state, x, y):
            in_reach = distance(disk.x, disk.y, x, y) <= 2.0 * disk.radius * self.flips + 0.001
            return value + footing if in_reach else FORBIDDEN
        path = Pathfinder(state, disk.disk, self.activation, disk.detours)
        if path.arrives(state, x, y):
            return value + footing
        if path.flips == self.activation.flips:
            return FORBIDDEN
        scorer = self.scorer
        return scorer.value_at(state, path.x, path.y) + scorer.footing_at(state, path.x, path.y) - self.here


def best_move(state: GameState, outlook: Outlook, disk: DiskOutlook, activation: Activation) -> ActionPlan:
    """The best move, or staying if none beats that."""
    if flips_left(state, disk.disk, activation):
        found = MoveSearch(state, outlook, disk, activation, 0.0).best(state, 1)
        if found:
            return found[0]
    return ActionPlan(0.0, stay(disk))
