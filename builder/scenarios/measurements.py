"""A scenario's field set up in the engine, to ask it where disks can stand, see and get to."""

from collections.abc import Iterator
from math import floor, sqrt

from builder.engine.analysis.field_probe import FieldProbe
from builder.engine.core.geometry import HEADINGS, Box
from builder.engine.matchup import Matchup
from builder.engine.rules.landing import footing_refusal
from builder.engine.rules.placement import region_of, site_refusal, vacancy_refusal
from builder.engine.rules.terrain import flips_remaining, ground_at, hindrances_for, met_at_start
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.specs.abilities import filter_spec
from builder.engine.specs.components import components_of
from builder.engine.specs.flag_types import DiskFlags, TerrainFlags
from builder.engine.state import GameState
from builder.model.army import Army
from builder.model.scenario import Scenario, Seat, StartingDisk
from builder.model.vocabulary.selectors import Filter
from builder.model.vocabulary.terms import Size
from builder.scenarios.items import XY, FieldPlan, ItemRef

_SAMPLES = 10
# Paths that end in the same square of this many along the field count as one.
_REACH_SQUARES = 60
_MOST_ROWS = 1024
_DIRECTIONS = HEADINGS[::2]
# The ground that a move can have met and still go on.
_MET = (terrain_flags.NONE, terrain_flags.ROUGH)


def samples(box: Box, steps: int = _SAMPLES) -> Iterator[XY]:
    if box.left <= box.right and box.top <= box.bottom:
        for row in range(steps + 1):
            y = box.top + (box.bottom - box.top) * row / steps
            yield from ((box.left + (box.right - box.left) * n / steps, y) for n in range(steps + 1))


def _playable(plan: FieldPlan) -> Scenario:
    """The scenario without what is unknown or does not affect the ground, so any draft can be set up."""
    scenario, catalogue = plan.scenario, plan.catalogue
    one_team = len({seat.team for seat in scenario.seats}) == 1
    seats = tuple(
        Seat(
            edge=seat.edge,
            team=None if one_team else seat.team,
            zones=tuple(zone for zone in seat.zones if catalogue.deployment_card(zone.card)),
            disks=tuple(starter for starter in seat.disks if starter.disk in catalogue.disks),
        )
        for seat in scenario.seats
    )
    return scenario.but(
        seats=seats,
        neutral_disks=tuple(each for each in scenario.neutral_disks if each.disk in catalogue.disks),
        events=(),
        pieces=tuple(piece for piece in scenario.pieces if piece.card in plan.cards),
        ability_card=scenario.ability_card if scenario.ability_card in catalogue.scenario_cards else None,
    )


class FieldSurvey:
    """Measures a scenario's field: where disks can stand, see and get to."""

    def __init__(self, plan: FieldPlan) -> None:
        self.plan = plan
        self._footing: dict[ItemRef, bool] = {}
        scenario = _playable(plan)
        self._matchup = Matchup(plan.catalogue, scenario, [Army()] * len(scenario.seats))
        # Not the matchup's, which lack what the seats' armies carry.
        self._components = components_of(plan.catalogue)
        self._probe = FieldProbe(self._matchup)
        self.state = self._probe.state
        seats = list(enumerate(scenario.seats))
        zones = [ItemRef("zones", zone.id, number) for number, seat in seats for zone in seat.zones]
        self.ways = {ref: way for way, ref in enumerate(zones) if ref in plan.items}
        starters = [ItemRef("disks", disk.id, number) for number, seat in seats for disk in seat.disks]
        starters += [ItemRef("neutral_disks", disk.id) for disk in scenario.neutral_disks]
        self._starters = dict(zip(starters, self.state.disks, strict=True))

    def has_room(self, zone: ItemRef, size: Size) -> bool:
        """Whether a disk with no keywords can be deployed in a zone."""
        disk, way = self._probe.plain_disk(size, zone.seat), self.ways[zone]
        spots = samples(region_of(self.state, disk, way))
        return any(not site_refusal(self.state, disk, way, x, y) for x, y in spots)

    def starting_refusal(self, ref: ItemRef, starter: StartingDisk) -> str:
        return vacancy_refusal(self.state, self._starters[ref], starter.x, starter.y)

    def can_stand_on(self, ref: ItemRef) -> bool:
        """Whether a small disk can overlap a marker or piece."""
        if ref not in self._footing:
            self._footing[ref] = self.can_stand_by(self.plan.bounds(ref), ref)
        return self._footing[ref]

    def can_stand_by(self, box: Box, ref: ItemRef | None = None) -> bool:
        disk = self._probe.plain_disk("small", 0)
        room = box.grown(disk.radius * 0.95).clipped(self.state.table.grown(-disk.radius))
        return any(
            not footing_refusal(self.state, disk, x, y)
            and (self.plan.gap(ref, x, y) if ref else box.distance_to(x, y)) < disk.radius
            for x, y in samples(room, 2 * _SAMPLES)
        )

    def fitting(self, where: Filter | None, disk_ids: list[str]) -> list[str]:
        """Those of the disks that could ever be of this kind, given any name that it asks for."""
        kind = filter_spec(where and where.but(names=()))
        specs = [self._components.disk(each) for each in disk_ids if each in self.plan.catalogue.disks]
        return [spec.id for spec in specs if spec.fits(kind, spec.blank.traits)]

    def sight(self, x: float, y: float, radius: float, columns: int) -> list[list[bool]]:
        """For the middle of each square of a grid over the field: could a disk at (x, y) target one there?"""
        field = self.state.table
        rows = max(1, round(columns * field.bottom / field.right))
        xs = [(column + 0.5) * field.right / columns for column in range(columns)]
        ys = [(row + 0.5) * field.bottom / rows for row in range(rows)]
        return [self._probe.can_target(x, y, radius, [(at, level) for at in xs]) for level in ys]

    def reach(self, zone: ItemRef, disk_id: str) -> list[list[XY]]:
        """For each round, the new places that a disk deployed in a zone can end on, with no one in its way.

        Each is the end of a legal path. The first list, before round 1, has where it deploys or scouts to.
        """
        state, way = self.state, self.ways[zone]
        disk = self._probe.reserve_disk(self._components.disk(disk_id), zone.seat)
        starts = [p for p in samples(region_of(state, disk, way)) if not site_refusal(state, disk, way, *p)]
        if not starts:
            return []
        first, later = self._probe.deployed_profiles(disk, way, *starts[0])
        search = _ReachSearch(state, state.zones[way].box, disk.radius)
        rounds = [starts]
        if first.flags & disk_flags.SCOUT:
            rounds[0] = starts + search.move(starts, state.rules.scout_flips, first.flags)
        for number in range(self._matchup.rounds):
            profile = later if number else first
            rounds.append(search.move(rounds[-1], profile.movement, profile.flags))
        return rounds


class _ReachSearch:
    """A search by flips in every direction. Of the paths that end in one square, the farthest from home goes
    on.
    """

    def __init__(self, state: GameState, home: Box, radius: float) -> None:
        self.state, self.home, self.radius = state, home, radius
        table = self.state.table
        self.square = sqrt(table.right * table.bottom) / _REACH_SQUARES
        self.steps = [(2 * radius * across, 2 * radius * down) for across, down in _DIRECTIONS]
        self.room = table.grown(-radius)
        self.reached: set[int] = set()

    def move(self, starts: list[XY], movement: int, flags: DiskFlags) -> list[XY]:
        """The new places that one move from any of `starts` can end on."""
        state, hindrances = self.state, hindrances_for(flags) & ~terrain_flags.DANGEROUS
        flying = bool(flags & disk_flags.FLYING)
        # The paths so far, by the ground that they have met.
        fronts: dict[TerrainFlags, list[XY]] = {met: [] for met in _MET}
        for x, y in starts:
            ground = ground_at(state, x, y, self.radius, hindrances | terrain_flags.FREE_TO_LEAVE)
            fronts[met_at_start(ground, flags)].append((x, y))
        seen = {met: set(self.reached) for met in _MET}
        ends: dict[int, XY] = {}
        for made in range(max(0, movement)):
            onward: dict[TerrainFlags, list[XY]] = {met: [] for met in _MET}
            for met, front in fronts.items():
                if not flips_remaining(state.rules, movement, made, met):
                    continue
                for square, (x, y) in self._landings(front, seen[met]).items():
                    ground = ground_at(state, x, y, self.radius, hindrances | terrain_flags.IMPASSABLE)
                    if not ground & terrain_flags.IMPASSABLE:
                        ends.setdefault(square, (x, y))
                    elif not flying:
                        continue
                    seen[met].add(square)
                    seen[terrain_flags.ROUGH].add(square)
                    after = met if flying else met | ground
                    if flips_remaining(state.rules, movement, made + 1, after):
                        onward[after].append((x, y))
            fronts = onward
        self.reached |= ends.keys()
        return list(ends.values())

    def _landings(self, front: list[XY], seen: set[int]) -> dict[int, XY]:
        """The best landing in each square that is not `seen`, by number. This is most of the work."""
        best: dict[int, tuple[float, float, float]] = {}
        room, size, from_home = self.room, self.square, self.home.distance_to
        left, top, right, bottom = room.left, room.top, room.right, room.bottom
        squares = [(across / size, down / size, across, down) for across, down in self.steps]
        for start_x, start_y in front:
            column, row = start_x / size, start_y / size
            for columns, rows, across, down in squares:
                if (square := floor(column + columns) * _MOST_ROWS + floor(row + rows)) in seen:
                    continue
                x, y = start_x + across, start_y + down
                if left <= x <= right and top <= y <= bottom:
                    far = from_home(x, y)
                    if square not in best or far > best[square][0]:
                        best[square] = far, x, y
        return {square: (x, y) for square, (_, x, y) in best.items()}
