"""A position as one player sees it: what every disk and place is worth, and what the melee will do."""

import math
from typing import Final, cast, final

from mypy_extensions import i64

from builder.bots.detours import detours_for
from builder.bots.values.disk_outlook import DiskOutlook, charge_profit
from builder.bots.values.firepower import firepower_of
from builder.bots.values.melee_forecast import Piles
from builder.bots.values.objectives import DiskObjective, ObjectivePlace
from builder.bots.values.story_aims import StoryAims
from builder.bots.values.turn_order import chance_to_open_rounds
from builder.bots.values.weights import Weights
from builder.engine.core.pieces import CASUALTY, FIELD, NOBODY, RESERVE, GameDisk, edge_strip
from builder.engine.phases.turns import StartTurn
from builder.engine.rules.scoring import goal_edge, sites_of
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.specs.ruleset import SHORT
from builder.engine.state import GameState

# A disk with a greater stake than this is hunted by one side and escorted by the other.
HIGH_STAKE: Final = 1.5


@final
class Outlook:
    """What a player makes of a position, by its own objectives and everyone's open ones.

    It lasts for as long as it can `follow` the game, and must be refreshed for each decision. What it then
    holds depends only on the position. `quarry` is the enemy to hunt and `ward` the ally to escort, if any.
    The player has `activations` left in this round, `activations_now` of them on this card. `lead` in kills
    is from -1 to 1, and `opening` is how much likelier than evens it is to strike first in a round.
    """

    def __init__(self, state: GameState, seat: int, weights: Weights) -> None:
        self.seat: i64 = seat
        self.team: i64 = state.players[seat].team
        self.weights = weights
        has_walls = any(piece.flags & terrain_flags.IMPASSABLE for piece in state.terrain)
        self.disks = [
            DiskOutlook(disk, detours_for(state, disk.radius) if has_walls and _walks(disk) else None)
            for disk in state.disks
        ]
        self.field: list[DiskOutlook] = []
        self.allies: list[DiskOutlook] = []
        self.enemies: list[DiskOutlook] = []
        self.disk_objectives: list[DiskObjective] = []
        self.places: list[ObjectivePlace] = []
        self.aims: StoryAims | None = None
        # The neutral disks that it wants destroyed, and those that it wants kept.
        self._hunted: list[DiskOutlook] = []
        self._guarded: list[DiskOutlook] = []
        self.quarry: DiskOutlook | None = None
        self.ward: DiskOutlook | None = None
        self.kills_score = state.matchup.points_per_kill > 0
        self.is_last_round = False
        self.activations: i64 = 0
        self.activations_now: i64 = 0
        self.their_activations: i64 = 0
        # By seat: on the cards in hand, on the one being spent, and on one that waits its turn.
        self.activations_of = [0] * len(state.players)
        # Whether the others have already had their turns with the cards that were last shown.
        self.is_second = False
        # Counts the refreshes that have changed anything.
        self.revision: i64 = 0
        self.has_boost = False
        self.reserves: i64 = 0
        self.ready_allies: i64 = 0
        self.ready_enemies: i64 = 0
        self.lead = 0.0
        self._places_by_objective: list[list[ObjectivePlace]] = []
        self._state = state
        # Whether every disk is among the allies or the enemies, and those are all of one team.
        self._is_duel = len(state.players) == 2 and not state.matchup.neutrals
        self._piles = Piles(self.disks)
        self._version: i64 = -1
        self._actions_taken: i64 = -1
        self._round: i64 = -1
        self._has_cards: i64 = 0
        self._objectives = state.players[seat].objectives
        self._initiative = state.initiative
        self._players_out = _players_out(state)
        self._zones = state.zones
        self._terrain = state.terrain
        for each in self.disks:
            each.might = _might(weights, each.disk)
        self.opening = chance_to_open_rounds(state, weights, state.players[seat]) - 0.5
        self._read_objectives(state)

    def _read_objectives(self, state: GameState) -> None:
        known = [
            (player, objective)
            for player in state.players
            for objective in player.objectives
            if player.id == self.seat or not objective.secret
        ]
        most = 1
        for _, objective in known:
            most = max(most, objective.points)
        most = max(most, state.matchup.richest_award)
        per_kill = state.matchup.points_per_kill
        point = 1.0 / per_kill if per_kill else self.weights.points_without_kills / most
        for player, objective in known:
            if objective.kind == "hold":
                sites = sites_of(state, player, objective)
                self._add_places(
                    [
                        ObjectivePlace(player, objective, point, site, state.table, self.disks)
                        for site in sites
                    ]
                )
            elif objective.kind == "reach":
                strip = edge_strip(state.table, goal_edge(player, objective), state.rules.ranges[SHORT])
                self._add_places([ObjectivePlace(player, objective, point, None, strip, self.disks)])
            elif objective.kind == "destroy" or objective.kind == "survive":
                self.disk_objectives.append(DiskObjective(player, objective, point, self.disks))
        if state.story is not None:
            aims = self.aims = StoryAims(state, state.story, known, point, self.disks)
            self.disk_objectives += aims.disk_objectives
            for place in aims.places:
                self._add_places([place])
        if state.matchup.neutrals:
            self._sort_neutrals()

    def _sort_neutrals(self) -> None:
        for objective in self.disk_objectives:
            is_ours = objective.team == self.team
            for each in objective.disks:
                if each.disk.owner == NOBODY and (is_ours or objective.to_survive):
                    (self._guarded if is_ours and objective.to_survive else self._hunted).append(each)

    def _add_places(self, places: list[ObjectivePlace]) -> None:
        self._places_by_objective.append(places)
        self.places += places

    def follow(self, state: GameState, seat: int, weights: Weights) -> bool:
        """Turns to a state, such as a copy of its own. False if it would take a new outlook."""
        if not (
            self.seat == seat
            and self.weights is weights
            and self._initiative is state.initiative
            and (len(state.players) == 2 or self._players_out == _players_out(state))
            and self._zones is state.zones
            and self._terrain is state.terrain
            and self._objectives is state.players[seat].objectives
            and len(self.disks) == len(state.disks)
            and (self.aims is None or self.aims.still_hold(state))
        ):
            return False
        if state is not self._state:
            for disk in state.disks:
                each = self.disks[disk.id]
                # A sandbox may have added another disk in its place.
                if disk.spec is not each.disk.spec or disk.owner != each.disk.owner:
                    return False
                each.disk = disk
            self._state = state
            self._version = -1
        return True

    def refresh(self, state: GameState) -> None:
        if self._actions_taken == state.actions_taken and self._version == state.version:
            return
        self._actions_taken = state.actions_taken
        before = self.activations
        now = state.activations if state.turn == self.seat else i64(0)
        has_cards = self._read_cards(state)
        has_boost = state.turn == self.seat and _card_has_ability_left(state)
        if now != self.activations_now or before != self.activations or has_boost != self.has_boost:
            self.activations_now = now
            self.has_boost = has_boost
            self.revision += 1
        # Choosing a card or an ability moves no disk, and damage alone does not change the version.
        if (
            self._version == state.version
            and self._has_cards == has_cards
            and self._round == state.round
            and all(each.damage == each.disk.damage for each in self.field)
        ):
            return
        self.revision += 1
        self._version = state.version
        self._has_cards = has_cards
        self._round = state.round
        self.is_last_round = state.round >= state.matchup.last_round
        self._read_disks(state, has_cards)
        for objective in self.disk_objectives:
            objective.weigh(self.weights, self.team)
        if self.places:
            self._weigh_places(state)
        if self.disk_objectives or self.places:
            self._find_quarry_and_ward()
        self._value_disks(state)
        self._piles.forecast_melee(self.disks)

    def _read_cards(self, state: GameState) -> int:
        """Counts the activations left, and gives a bit for each player who can still play a card."""
        counts = self.activations_of
        for player in state.players:
            left = state.activations if state.turn == player.id else i64(0)
            for card in player.hand:
                left += player.cards[card].activations
            counts[player.id] = left
        self.is_second = True
        # As objects, since compiled code would check that each is a task, which is slow.
        for task in cast(list[object], state.stack):
            if isinstance(task, StartTurn):
                self.is_second = False
                counts[task.player] = (
                    counts[task.player] + state.players[task.player].cards[task.card].activations
                )
        self.activations = counts[self.seat]
        self.their_activations = 0
        has_cards = 0
        for player in state.players:
            if not player.out and (len(player.hand) > 0 or state.round == 0 or counts[player.id] > 0):
                has_cards |= 1 << player.id
                if player.team != self.team:
                    self.their_activations += counts[player.id]
        return has_cards

    def _read_disks(self, state: GameState, has_cards: int) -> None:
        """Sorts the disks into lists."""
        has_changed = False
        self._piles.clear()
        seat = self.seat
        reserves = ready_allies = ready_enemies = lead = 0
        for each in self.disks:
            disk = each.disk
            if disk.place != each.place:
                each.place = disk.place
                has_changed = True
            each.forget_stakes()
            if disk.place != FIELD:
                if disk.place == CASUALTY and disk.owner != NOBODY:
                    lead += -1 if disk.team == self.team else 1
                elif disk.place == RESERVE and disk.owner == seat:
                    reserves += 1
                continue
            each.read(state)
            if disk.pinned_by:
                self._piles.add(each)
                continue
            if disk.pins:
                self._piles.add(each)
            if not disk.activated and disk.owner >= 0 and has_cards >> disk.owner & 1:
                each.ready = True
                if disk.owner == seat:
                    ready_allies += 1
                elif disk.team != self.team:
                    ready_enemies += 1
        self.reserves = reserves
        self.ready_allies = ready_allies
        self.ready_enemies = ready_enemies
        if has_changed:
            self.field = [each for each in self.disks if each.place == FIELD]
            self.allies = [each for each in self.field if each.team == self.team]
            self.enemies = [each for each in self.field if each.team != self.team]
            if state.matchup.neutrals:
                self.enemies = [e for e in self.enemies if e.disk.owner != NOBODY or self._is_hunted(e)]
        self.lead = max(-1.0, min(1.0, lead / 3.0)) if self.kills_score and len(state.players) == 2 else 0.0

    def _is_hunted(self, neutral: DiskOutlook) -> bool:
        return neutral in self._hunted and neutral not in self._guarded

    def _weigh_places(self, state: GameState) -> None:
        for places in self._places_by_objective:
            scored = 0
            for place in places:
                place.count(state, self.field)
                scored += place.scored()
            for place in places:
                place.weigh(state, self.weights, scored - place.scored(), self.field)

    def _find_quarry_and_ward(self) -> None:
        self.quarry = _highest_stake(self.enemies)
        wards = (
            self.allies + [each for each in self._guarded if each.place == FIELD]
            if self._guarded
            else self.allies
        )
        ward = self.ward = _highest_stake(wards)
        if ward is not None:
            for enemy in self.enemies:
                if enemy.reaches(ward.x, ward.y, ward.radius) or enemy.gap(ward) < enemy.range:
                    share = min(1.0, (enemy.attack + enemy.impact) / ward.room + enemy.firepower)
                    enemy.stake += self.weights.menace * (ward.stake - HIGH_STAKE) * share

    def _value_disks(self, state: GameState) -> None:
        weights = self.weights
        left = (state.matchup.rounds - state.round) / state.matchup.rounds
        might = weights.might_at_the_end + 1.5 * left
        base = weights.worth + (weights.worth_of_kill if self.kills_score else 0.0)
        own = weights.own_disk + (
            weights.own_disk_when_ahead * self.lead if self.kills_score else weights.own_disk_without_kills
        )
        for each in self.disks:
            disk = each.disk
            is_ally = disk.team == self.team
            worth = base + might * each.might
            standing = len(self.allies) if is_ally else len(self.enemies)
            if standing <= 2:
                worth += weights.last_disks / max(1, standing * standing)
            if is_ally:
                worth *= own
            elif disk.owner == NOBODY:
                worth = 0.0
            each.worth = max(0.05, worth + each.stake)
            spare = disk.spec.stamina - disk.wounds
            if spare > 0:
                each.wound = each.worth * weights.first_wound / math.sqrt(float(spare))
            elif each.holding > 0.0 and (not is_ally or len(disk.pinned_by) > 0):
                each.wound = each.worth + weights.holder * each.holding
            else:
                each.wound = each.worth

    def arriving(self, state: GameState, disk: GameDisk) -> DiskOutlook:
        """The outlook of a disk that may be off the field, where `refresh` does not read its numbers."""
        each = self.disks[disk.id]
        each.read(state)
        return each

    def count_foes(self, disk: DiskOutlook) -> None:
        """Counts the disks of other teams that could charge a disk, and those that it could charge."""
        if disk.knows_foes:
            return
        disk.knows_foes = True
        disk.foes = disk.ready_foes = disk.targets = 0
        disk.hardest_foe = disk.foes_attack = disk.danger = disk.menace = 0.0
        for other in (
            self.field if not self._is_duel else self.enemies if disk.team == self.team else self.allies
        ):
            dx = other.x - disk.x
            dy = other.y - disk.y
            squared = dx * dx + dy * dy
            apart = other.radius + disk.radius
            reach = apart + max(disk.stride, other.stride)
            if squared >= reach * reach or other.team == disk.team:
                continue
            reach = apart + disk.stride
            if squared < reach * reach and disk.stride > 0.0:
                disk.targets += 1
                if disk.ready:
                    disk.menace = max(disk.menace, charge_profit(self.weights, disk, other))
            reach = apart + other.stride
            if squared < reach * reach and other.stride > 0.0:
                disk.foes += 1
                if other.ready:
                    disk.ready_foes += 1
                    disk.danger = max(disk.danger, charge_profit(self.weights, other, disk))
                    disk.foes_attack += other.attack + other.impact
                    disk.hardest_foe = max(disk.hardest_foe, other.attack + other.impact)

    def count_friends(self, disk: DiskOutlook) -> None:
        """Counts the disks of its own team that could charge whatever lands on a disk."""
        if disk.knows_friends:
            return
        disk.knows_friends = True
        disk.friends = disk.ready_friends = 0
        disk.hardest_friend = 0.0
        for other in self.allies if disk.team == self.team else self.enemies if self._is_duel else self.field:
            if other.reaches(disk.x, disk.y, disk.radius) and other.team == disk.team and other is not disk:
                disk.friends += 1
                if other.ready:
                    disk.ready_friends += 1
                    if other.attack + other.impact > disk.hardest_friend:
                        disk.hardest_friend = other.attack + other.impact
                        disk.avenger = other.disk.id


def _walks(disk: GameDisk) -> bool:
    return not disk.spec.printed.flags & disk_flags.FLYING


def _players_out(state: GameState) -> int:
    bits = 0
    for player in state.players:
        if player.out:
            bits |= 1 << player.id
    return bits


def _card_has_ability_left(state: GameState) -> bool:
    card = state.card
    return card is not None and len(card.abilities) > len(state.used_abilities)


def _might(weights: Weights, disk: GameDisk) -> float:
    printed = disk.spec.printed
    return (
        (weights.might_of_hero if disk.spec.is_hero else weights.might_of_point * disk.spec.points)
        + weights.might_of_attack * printed.attack
        + weights.might_of_toughness * printed.toughness
        + weights.might_of_firepower * firepower_of(printed)
    )


def _highest_stake(disks: list[DiskOutlook]) -> DiskOutlook | None:
    best: DiskOutlook | None = None
    most = HIGH_STAKE
    for each in disks:
        if each.stake > most:
            best = each
            most = each.stake
    return best
