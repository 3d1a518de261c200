"""What objectives make of disks and places: whom to hunt, whom to keep alive, and where to stand."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from builder.bots.values.disk_outlook import DiskOutlook
from builder.bots.values.weights import Weights
from builder.engine.core.geometry import Box
from builder.engine.core.pieces import ABSENT, CASUALTY, FIELD, NOBODY, Player
from builder.engine.rules.scoring import ObjectiveSite, is_about
from builder.engine.specs.components import Objective
from builder.engine.state import GameState

# No one thing is worth more than winning the game.
_MOST_POINTS: Final = 8.0
# The shares of an errand's value that there are in doing it, in setting out in time, and in covering the way.
_ERRAND_DONE: Final = 1.1
_ERRAND_IN_TIME: Final = 0.15
_ERRAND_WAY: Final = 0.7


def fits(disk: DiskOutlook, objective: Objective) -> bool:
    spec = disk.disk.spec
    if (
        disk.disk.owner != NOBODY
        and objective.where.asks_for_neutrals
        and "neutral" in objective.where.states
    ):
        return False
    return spec.fits(objective.where, spec.blank.traits)


@final
class DiskObjective:
    """An objective to destroy some disks, or to keep them alive. `point` is what each point is worth."""

    def __init__(self, player: Player, objective: Objective, point: float, disks: list[DiskOutlook]) -> None:
        self.objective = objective
        self.team = player.team
        self.point = point
        self.to_survive = objective.kind == "survive"
        self.disks = [
            each for each in disks if is_about(objective, each.disk, player.team) and fits(each, objective)
        ]
        # How many more casualties would end the game, or 0 if none would.
        self.margin = 0

    def concerns_own(self, team: int) -> bool:
        """Whether its disks are a team's own or, being neutral, are ones that the team would lose by."""
        if self.disks[0].disk.owner == NOBODY:
            return (self.team == team) == self.to_survive
        return self.disks[0].disk.team == team

    def weigh(self, weights: Weights, team: int) -> None:
        """Adds to the stake in each of its disks, as `team` sees it."""
        objective = self.objective
        alive = 0
        dead = 0
        for each in self.disks:
            if each.disk.place == CASUALTY:
                dead += 1
            elif each.disk.place != ABSENT:
                alive += 1
        self.margin = 0
        if alive == 0:
            return
        points = float(objective.points)
        if objective.limit >= 0:
            left = objective.limit if self.to_survive else max(0, objective.limit - dead * objective.points)
            points = min(points, 1.5 * left / alive)
        value = min(_MOST_POINTS, points * self.point)
        if objective.sudden_death:
            margin = alive - objective.sudden_death + 1 if self.to_survive else objective.sudden_death - dead
            if margin <= alive:
                self.margin = max(1, margin)
                value += weights.sudden_death / self.margin
        for each in self.disks:
            each.stake += value * (
                weights.stake_in_ally if each.disk.team == team else weights.stake_in_enemy
            )


@final
class ObjectivePlace:
    """A `site` that a player wants held or, without one, the `strip` along an edge that it wants reached.

    `disks` are those that can do so. `value` is what one of them there is worth, and `is_decisive` says that
    it would win the game. `owners` of them are there now, unpinned, and `rivals` of other sides.

    An `errand` takes the strip's place: a site where getting there is all, as for a token or a way out.
    Events add a `bonus` to it. If it has `takers`, only that many of the nearest disks go.
    """

    def __init__(
        self,
        player: Player,
        objective: Objective,
        point: float,
        site: ObjectiveSite | None,
        strip: Box,
        disks: list[DiskOutlook],
    ) -> None:
        self.player = player.id
        self.team = player.team
        self.objective = objective
        self.point = point
        self.site = site
        self.strip = strip
        self.disks = [each for each in disks if each.disk.team == player.team and fits(each, objective)]
        self.errand: ObjectiveSite | None = None
        self.bonus = 0.0
        self.takers = 0
        self._able = self.disks
        # A bit for each disk that it concerns and that is there, pinned or not.
        self._present = 0
        self.counts_now = False
        self.is_decisive = False
        self.value = 0.0
        self.owners = 0
        self.rivals = 0

    def gap(self, state: GameState, disk: DiskOutlook, x: float, y: float) -> float:
        """How far a disk at a point would have to go to be there: 0 or less if it is."""
        site = self.site or self.errand
        gap = (self.strip.distance_to(x, y) if site is None else site.distance_to(state, x, y)) - disk.radius
        if gap > 0.0 and disk.detours is not None:
            to_x, to_y = self.aim(x, y, disk.radius)
            gap += disk.detour_to(x, y, to_x, to_y)
        return gap + 0.5

    def aim(self, x: float, y: float, radius: float) -> tuple[float, float]:
        site = self.site or self.errand
        strip = self.strip if site is None else site.strip
        if strip is None:
            assert site is not None
            return site.x, site.y
        inset = radius + 1.0
        return (
            min(max(x, strip.left + inset), strip.right - inset),
            min(max(y, strip.top + inset), strip.bottom - inset),
        )

    def has(self, state: GameState, disk: DiskOutlook) -> bool:
        site = self.site
        if site is None:
            is_able = disk.disk.team == self.team and self.errand is None
            return is_able and self.strip.distance_to(disk.x, disk.y) <= disk.radius
        return site.is_under(state, disk.disk)

    def concerns(self, disk: DiskOutlook) -> bool:
        """Whether the disk could score here, or could keep the owner from scoring."""
        if disk.disk.team != self.team:
            return self.site is not None
        return any(each is disk for each in self.disks)

    def count(self, state: GameState, field: list[DiskOutlook]) -> None:
        self.owners = 0
        self.rivals = 0
        self._present = 0
        for each in field:
            if self.has(state, each) and self.concerns(each):
                self._present |= 1 << each.disk.id
                if each.disk.pinned_by:
                    continue
                if each.disk.team == self.team:
                    self.owners += 1
                else:
                    self.rivals += 1

    def scored(self) -> int:
        """How much it adds to its objective's count at the moment."""
        if self.site is None:
            return self.owners
        return 1 if self.owners and not self.rivals else 0

    def weigh(self, state: GameState, weights: Weights, elsewhere: int, field: list[DiskOutlook]) -> None:
        """Works out its value, given what its objective counts `elsewhere`, and adds to what disks hold."""
        objective = self.objective
        rounds_left = max(0, state.matchup.last_round - state.round)
        count = elsewhere + (max(0, self.owners - 1) if self.site is None else 0)
        player = state.players[self.player]
        if objective.is_tallied and objective in player.objectives:
            # A view leaves secret objectives out, so an objective's place in the list may differ.
            count += player.tallies[player.objectives.index(objective)]
        points = objective.points
        if objective.limit >= 0:
            points = max(0, min(points, objective.limit - count * points))
        self.value = min(_MOST_POINTS, points * self.point + self.bonus)
        self.is_decisive = False
        if objective.sudden_death:
            self.value += weights.sudden_death / max(1, objective.sudden_death - count)
            self.is_decisive = (
                count + (1 if self.site is not None or not self.owners else 2) >= objective.sudden_death
            )
        self.counts_now = rounds_left == 0 or objective.each_round or objective.sudden_death > 0
        if self.errand is not None:
            self.counts_now = True
            if self.takers:
                self._choose_takers(state)
                return
        now = self.value if self.counts_now else 0.5 * self.value / rounds_left
        if self.site is None:
            self._weigh_runners(state, weights, now, rounds_left)
        elif self.owners or self.rivals:
            for each in field:
                if self._present >> each.disk.id & 1:
                    each.holding += now / max(1, self.owners if each.disk.team == self.team else self.rivals)

    def _choose_takers(self, state: GameState) -> None:
        """Those that could be there soonest. A disk that has already moved must wait for the next round."""
        waits: list[tuple[float, int]] = []
        for index, each in enumerate(self._able):
            if each.disk.place == FIELD and each.stride > 0.0 and not each.disk.pinned_by:
                moves = self.gap(state, each, each.x, each.y) / each.open_stride
                waits.append((moves + (1.0 if each.disk.activated else 0.0), index))
        self.disks = [self._able[index] for _, index in sorted(waits)[: self.takers]]

    def _weigh_runners(self, state: GameState, weights: Weights, now: float, rounds_left: int) -> None:
        alive = 0
        for each in self.disks:
            if each.disk.place != CASUALTY:
                alive += 1
        for each in self.disks:
            if each.disk.place != FIELD:
                continue
            gap = self.gap(state, each, each.x, each.y)
            if gap <= 0.0:
                each.holding += now
            elif each.ready and gap < each.stride:
                each.holding += weights.stopping_runner * now
            if gap <= each.open_stride * (rounds_left + (1 if each.ready else 0)):
                nearness = 1.0 if gap <= 0.0 else each.open_stride / (each.open_stride + gap)
                each.stake += self.value * (
                    weights.stake_in_runner * nearness + weights.stake_in_rare_runner / alive
                )


@final
class PlaceAttraction:
    """What one place is worth to one disk."""

    def __init__(self, place: ObjectivePlace, value: float) -> None:
        self.place = place
        self.value = value


@final
@mypyc_attr(free_list_len=1)
class ObjectivePull:
    """How strongly the objectives' places draw one disk in this round."""

    def __init__(
        self, state: GameState, weights: Weights, places: list[ObjectivePlace], disk: DiskOutlook
    ) -> None:
        self.weights = weights
        self.disk = disk
        self.rounds_left = float(max(0, state.matchup.last_round - state.round))
        self.attractions: list[PlaceAttraction] = []
        # Whether this move could win the game, or keep it from being lost.
        self.is_urgent = False
        on_field = disk.disk.place == FIELD
        for place in places:
            if place.value <= 0.0 or not place.concerns(disk):
                continue
            gap = place.gap(state, disk, disk.x, disk.y) if on_field else 1.0
            if gap > disk.open_stride * (self.rounds_left + 1.0):
                continue
            ours = place.team == disk.disk.team
            value = place.value if ours else weights.rival_place * place.value
            if place.site is not None:
                others = place.owners if ours else place.rivals
                if on_field and place.has(state, disk) and not disk.disk.pinned_by:
                    others -= 1
                if others > 0:
                    value *= weights.second_holder
                elif ours and place.rivals:
                    value *= weights.contested_place
            self.attractions.append(PlaceAttraction(place, value))
            if place.is_decisive and 0.0 < gap < disk.stride and (ours or place.scored() > 0):
                self.is_urgent = True

    def is_given_up_at(self, state: GameState, x: float, y: float) -> bool:
        """Whether a round spent at a point leaves too little time for every place of the disk's own side."""
        disk = self.disk
        reach = disk.open_stride * max(0.0, self.rounds_left - 1.0)
        has_place = False
        for attraction in self.attractions:
            if attraction.place.team == disk.disk.team:
                if attraction.place.gap(state, disk, x, y) <= reach:
                    return False
                has_place = True
        return has_place

    def at(self, state: GameState, x: float, y: float) -> float:
        weights = self.weights
        stride = self.disk.open_stride
        left = self.rounds_left
        best = 0.0
        for attraction in self.attractions:
            place = attraction.place
            gap = place.gap(state, self.disk, x, y)
            is_edge = place.site is None
            if place.errand is not None:
                share = self._errand_share(place, gap, x, y)
            elif gap <= 0.0:
                if place.counts_now:
                    share = weights.on_edge if is_edge else weights.on_place
                    if place.is_decisive and place.team == self.disk.disk.team and not place.rivals:
                        share += 3.0
                else:
                    share = weights.on_place_early / left
            elif gap <= stride * left:
                way = gap / (stride * left)
                if is_edge:
                    share = weights.near_edge * (1.0 - weights.way_to_edge * way)
                else:
                    share = weights.near_place if place.counts_now else weights.near_place_early / left
                    share *= 1.0 - weights.way_to_place * way
                if gap < stride:
                    share += weights.one_move_from_place / (1.0 if place.counts_now else left)
            else:
                continue
            best = max(best, share * attraction.value)
        return best

    def _errand_share(self, place: ObjectivePlace, gap: float, x: float, y: float) -> float:
        """A disk that is on the place already has not done it: it must move."""
        disk = self.disk
        if gap <= 0.0 and (x != disk.x or y != disk.y):
            return _ERRAND_DONE + (3.0 if place.is_decisive else 0.0)
        if gap > disk.open_stride * self.rounds_left or disk.open_stride == 0.0:
            return 0.0
        moves = max(0.0, gap) / disk.open_stride
        return _ERRAND_IN_TIME + _ERRAND_WAY * (1.0 - moves / max(1.0, self.rounds_left + 1.0))
