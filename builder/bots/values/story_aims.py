"""What a story asks of disks: tokens to fetch and deliver, ways out, and events to set off or shun.

Each is put as the objective that is most like it, so that the bots weigh it as they weigh any other.
"""

from functools import lru_cache
from typing import Final, final

from builder.bots.values.disk_outlook import DiskOutlook
from builder.bots.values.event_values import VICTORY, EventValue, last_chance
from builder.bots.values.objectives import DiskObjective, ObjectivePlace, fits
from builder.engine.core.geometry import flip_path
from builder.engine.core.pieces import ABSENT, CASUALTY, ESCAPED, FIELD, NOBODY, Player
from builder.engine.matchup import MarkerSpec
from builder.engine.progress import StoryState
from builder.engine.rules.areas import ObjectiveSite, area_sites
from builder.engine.rules.scoring import sites_of
from builder.engine.specs.components import Objective
from builder.engine.specs.story import EventSpec
from builder.engine.state import GameState
from builder.engine.story.tokens import could_carry
from builder.model.vocabulary.goals import Goal, GoalKind
from builder.model.vocabulary.selectors import Filter

# The share of a token's worth that there is in having it, and in keeping it from a rival.
_IN_HAND: Final = 0.7
_DENIED: Final = 0.4
# How many disks go for one token.
_FETCHERS: Final = 2
# A token that scores in every round is worth no more than this many of them.
_ROUNDS_CARRIED: Final = 3


@lru_cache(maxsize=64)
def _like(kind: GoalKind, wins: bool, each_round: bool) -> Objective:
    """An objective of one point, about any disk, neutral or not."""
    goal = Goal(kind=kind, disks=Filter(), each_round=each_round, sudden_death=1 if wins else None)
    objective = Objective(goal, "", False)
    objective.where.asks_for_neutrals = True
    return objective


@final
class Trap:
    """A place that would cost one of these `disks` that much to enter."""

    def __init__(self, site: ObjectiveSite, disks: list[DiskOutlook], cost: float) -> None:
        self.site = site
        self.disks = disks
        self.cost = cost

    def is_sprung(self, state: GameState, disk: DiskOutlook, x: float, y: float) -> bool:
        is_moving = disk.disk.place == FIELD
        if is_moving and self.site.is_under(state, disk.disk):
            return False
        path = flip_path(disk.x, disk.y, x, y, 2.0 * disk.radius) if is_moving else [(x, y)]
        return any(self.site.would_be_under(state, at[0], at[1], disk.radius) for at in path)


@final
class StoryAims:
    """The story's aims. They hold until a token changes hands, an event happens or a round ends.

    `known` are the objectives that the player knows of, and `point` is what each point is worth.
    """

    def __init__(
        self,
        state: GameState,
        story: StoryState,
        known: list[tuple[Player, Objective]],
        point: float,
        disks: list[DiskOutlook],
    ) -> None:
        self.places: list[ObjectivePlace] = []
        self.disk_objectives: list[DiskObjective] = []
        self.traps: list[Trap] = []
        self._tokens = story.tokens
        self._happened = story.happened
        self._round = state.round
        self._point = point
        self._disks = disks
        for player, objective in known:
            if objective.kind == "escape":
                runners = [each for each in disks if fits(each, objective)]
                self._add_errands(state, player, objective, runners, self._bonus(state, player, "leaves", ""))
        for index in range(len(story.tokens)):
            self._read_token(state, story, known, index)
        for event in state.matchup.events:
            if last_chance(state, event):
                for player in state.players:
                    if not player.out:
                        self._read_event(state, event, player)

    def still_hold(self, state: GameState) -> bool:
        story = state.story
        return (
            story is not None
            and story.tokens is self._tokens
            and story.happened == self._happened
            and state.round == self._round
        )

    def cost_of_entering(self, state: GameState, disk: DiskOutlook, x: float, y: float) -> float:
        """What the traps at a point, and on the straight way there, would cost a disk."""
        cost = 0.0
        for trap in self.traps:
            if disk in trap.disks and trap.is_sprung(state, disk, x, y):
                cost += trap.cost
        return cost

    def _bonus(self, state: GameState, player: Player, when: str, token: str) -> float:
        """What events add to a deed of a player's."""
        total = 0.0
        for event in state.matchup.events:
            is_about = event.when == when and event.token in ("", token) and event.scope.has_seat(player.id)
            if is_about and last_chance(state, event):
                value = EventValue(state, event, player.id, player.team)
                total += value.worth(self._point) + VICTORY * value.verdict
        return total

    def _add_errands(
        self, state: GameState, player: Player, objective: Objective, disks: list[DiskOutlook], bonus: float
    ) -> None:
        for site in sites_of(state, player, objective):
            self._add_errand(state, player, objective, self._point, site, disks).bonus = bonus

    def _add_errand(
        self,
        state: GameState,
        player: Player,
        objective: Objective,
        point: float,
        site: ObjectiveSite,
        disks: list[DiskOutlook],
    ) -> ObjectivePlace:
        place = ObjectivePlace(player, objective, point, None, state.table, disks)
        place.errand = site
        self.places.append(place)
        return place

    def _token_worth(
        self, state: GameState, known: list[tuple[Player, Objective]], token: str, player: Player
    ) -> float:
        """What having a token may bring a player's team."""
        worth = 0.0
        for owner, objective in known:
            is_about = objective.kind in ("carry", "deliver") and objective.token in ("", token)
            if is_about and owner.team == player.team:
                rounds = min(_ROUNDS_CARRIED, state.matchup.last_round - state.round + 1)
                worth += objective.points * self._point * (rounds if objective.each_round else 1)
                worth += VICTORY / objective.sudden_death if objective.sudden_death else 0.0
                worth += self._bonus(state, player, "delivers", token) if objective.kind == "deliver" else 0.0
        return min(VICTORY, worth)

    def _read_token(
        self, state: GameState, story: StoryState, known: list[tuple[Player, Objective]], index: int
    ) -> None:
        token = story.tokens[index]
        spec = state.matchup.tokens[index]
        if token.place != "field" and token.place != "carried":
            return
        worths = [self._token_worth(state, known, spec.id, player) for player in state.players]
        if token.place == "carried":
            self._read_carrier(state, known, spec.id, self._disks[token.disk], max(worths))
            return
        site = ObjectiveSite(token.x, token.y, MarkerSpec("", token.x, token.y, spec.radius))
        for player in state.players:
            rivals = max([worths[each.id] for each in state.players if each.team != player.team])
            worth = (
                _IN_HAND * worths[player.id]
                + _DENIED * rivals
                + self._bonus(state, player, "picks-up", spec.id)
            )
            able = [
                each
                for each in self._disks
                if each.disk.owner == player.id and each.disk.token == NOBODY and could_carry(spec, each.disk)
            ]
            if worth > 0.0 and able:
                self._add_errand(
                    state, player, _like("reach", False, False), worth, site, able
                ).takers = _FETCHERS

    def _read_carrier(
        self,
        state: GameState,
        known: list[tuple[Player, Objective]],
        token: str,
        carrier: DiskOutlook,
        worth: float,
    ) -> None:
        has_errand = False
        for player, objective in known:
            is_its = (
                objective.kind == "deliver" and objective.token in ("", token) and fits(carrier, objective)
            )
            if is_its and player.team == carrier.disk.team:
                has_errand = True
                self._add_errands(
                    state, player, objective, [carrier], self._bonus(state, player, "delivers", token)
                )
        # An errand puts a stake on its runner by itself.
        if worth > 0.0 and not has_errand:
            owner = state.players[carrier.disk.owner]
            self.disk_objectives.append(
                DiskObjective(owner, _like("survive", False, False), worth, [carrier])
            )

    def _disks_for(self, event: EventSpec, seat: int) -> list[DiskOutlook]:
        """The disks of a seat, or the neutral ones, that could set an event off."""
        found: list[DiskOutlook] = []
        for each in self._disks if event.scope.has_seat(seat) else []:
            disk = each.disk
            if (
                disk.owner == seat
                and disk.place not in (CASUALTY, ABSENT, ESCAPED)
                and (event.where.asks_for_neutrals if seat == NOBODY else "neutral" not in event.where.states)
                and ("carrying" not in event.where.states or disk.token != NOBODY)
                and disk.spec.fits(event.where, disk.spec.blank.traits)
            ):
                found.append(each)
        return found

    def _read_event(self, state: GameState, event: EventSpec, player: Player) -> None:
        if event.when == "falls":
            for seat in range(NOBODY, len(state.players)):
                self._read_fall(state, event, player, seat)
            return
        is_of_a_round = event.when in ("round-starts", "round-ends") and event.has_condition
        disks = self._disks_for(event, player.id) if event.when == "enters" or is_of_a_round else []
        if not disks:
            return
        value = EventValue(state, event, player.id, player.team)
        worth = value.worth(self._point)
        wins = value.verdict > 0
        is_wanted = wins or (value.verdict == 0 and worth > 0.0)
        area = event.scope.area
        if area is None:
            if is_wanted:
                self._add_disks(player, "survive", wins, worth / len(disks), disks)
            return
        for site in area_sites(state, area, player.id):
            if not is_wanted:
                cost = 3.0 * VICTORY if value.verdict < 0 else -worth
                if cost > 0.0 and event.scope.first_round <= state.round + 1:
                    self.traps.append(Trap(site, disks, cost))
            elif event.scope.first_round > state.round + 2:
                continue
            elif is_of_a_round:
                objective = _like("hold", wins, True)
                self.places.append(
                    ObjectivePlace(player, objective, max(0.0, worth), site, state.table, disks)
                )
            elif event.scope.first_round <= max(1, state.round):
                place = self._add_errand(
                    state, player, _like("reach", wins, False), max(0.0, worth), site, disks
                )
                place.takers = 0 if event.repeats or wins else _FETCHERS

    def _read_fall(self, state: GameState, event: EventSpec, player: Player, seat: int) -> None:
        """What a player has to gain or lose by the fall of a seat's disks."""
        disks = self._disks_for(event, seat) if event.scope.first_round <= state.round + 1 else []
        if not disks:
            return
        value = EventValue(state, event, seat, player.team)
        worth = value.worth(self._point) / (1.0 if event.repeats else min(3.0, float(len(disks))))
        is_enemy = seat == NOBODY or state.players[seat].team != player.team
        if is_enemy and (value.verdict > 0 or (value.verdict == 0 and worth > 0.0)):
            self._add_disks(player, "destroy", value.verdict > 0, worth, disks)
        elif seat == NOBODY and (value.verdict < 0 or worth < 0.0):
            self._add_disks(player, "survive", value.verdict < 0, -worth, disks)

    def _add_disks(
        self, player: Player, kind: GoalKind, wins: bool, worth: float, disks: list[DiskOutlook]
    ) -> None:
        self.disk_objectives.append(DiskObjective(player, _like(kind, wins, False), max(0.0, worth), disks))
