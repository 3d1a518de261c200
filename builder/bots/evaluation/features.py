"""A position as rows of numbers, one for each team. They name no disk or scenario, so any can be judged.

Changing them, or the quick bot's weights, which they use, calls for `scripts/train_bots.py` again.
"""

import math
from typing import final

from builder.bots.evaluation.prospects import prospects
from builder.bots.evaluation.squash import squash
from builder.bots.values.disk_outlook import DiskOutlook
from builder.bots.values.event_values import points_to_come
from builder.bots.values.melee_forecast import falls, is_doomed
from builder.bots.values.objectives import ObjectivePlace
from builder.bots.values.outlook import Outlook
from builder.bots.values.weights import Weights
from builder.engine.core.pieces import FIELD, HIDDEN, RESERVE, WAITING
from builder.engine.rules.scoring import count_now, given_points, kill_points, objective_points
from builder.engine.state import GameState


def _flag(holds: bool) -> float:
    return 1.0 if holds else 0.0


def _falls(disk: DiskOutlook) -> bool:
    return disk.disk.place == FIELD and falls(disk)


def teams_left(state: GameState) -> list[int]:
    return sorted({player.team for player in state.players if not player.out})


@final
class TeamFeatures:
    """How one team stands. `banked` points are safe, and `projected` are as this round is likely to end."""

    def __init__(self, state: GameState, team: int, weights: Weights, left: float) -> None:
        seats = [player.id for player in state.players if player.team == team and not player.out]
        outlook = Outlook(state, seats[0], weights)
        outlook.refresh(state)
        self.team = team
        self.precedence = min(
            [state.initiative.index(seat) if seat in state.initiative else 9 for seat in seats]
        )
        self.banked = 0.0
        self.projected = 0.0
        self.force = 0.0
        self.values = self._points(state, outlook)
        self.values += self._forces(state, outlook, left)
        self.values += _tactics(state, outlook)
        self.values += prospects(state, outlook, left)
        self.values += _places(state, outlook, left)
        self.values += _hunt(outlook, outlook.quarry, False)
        self.values += _hunt(outlook, outlook.ward, True)

    def _points(self, state: GameState, outlook: Outlook) -> list[float]:
        banked = kill_points(state, self.team)
        provisional = 0
        coming = 0
        hidden = 0.0
        for player in state.players:
            if player.team != self.team:
                continue
            banked += given_points(state, player.id)
            if state.matchup.objective_mode == "setup" and not player.objectives:
                hidden = 1.0
            for index, objective in enumerate(player.objectives):
                points = objective_points(state, player, index)
                if objective.is_tallied or objective.kind == "destroy":
                    banked += points
                else:
                    provisional += points
                if objective.each_round:
                    gain = objective.points * count_now(state, player, objective)
                    coming += gain if objective.limit < 0 else min(gain, objective.limit - points)
        falling = 0
        stakes = 0.0
        falling_stakes = 0.0
        for enemy in outlook.enemies:
            stakes += enemy.stake
            if _falls(enemy):
                falling += 1
                falling_stakes += enemy.stake
        if outlook.is_last_round:
            for disk in state.disks:
                if disk.place == RESERVE and disk.team != self.team and state.phase != "activation":
                    falling += 1
        unit = _point_unit(state)
        promised = points_to_come(state, self.team, unit) if state.matchup.events else 0.0
        self.banked = (banked + promised) / unit
        self.projected = (
            banked + promised + provisional + coming + falling * state.matchup.points_per_kill
        ) / unit
        return [
            squash(provisional / unit / 4.0), squash(coming / unit / 3.0), hidden, squash(stakes / 6.0),
            squash(falling_stakes / 3.0),
        ]  # fmt: skip

    def _forces(self, state: GameState, outlook: Outlook, left: float) -> list[float]:
        """What is left once the melee has been fought."""
        standing = reserves = waiting = heroes = spare_lives = 0.0
        attack = counter = toughness = firepower = stride = points = tricks = 0.0
        for each in outlook.disks:
            disk = each.disk
            if disk.team != self.team or _falls(each):
                continue
            if disk.place == FIELD:
                standing += 1.0
                spare_lives += disk.spec.stamina - disk.wounds - _flag(is_doomed(each))
            elif disk.place == RESERVE or disk.place == WAITING or disk.place == HIDDEN:
                outlook.arriving(state, disk)
                reserves += _flag(disk.place != WAITING)
                waiting += _flag(disk.place == WAITING)
                spare_lives += disk.spec.stamina
            else:
                continue
            heroes += _flag(disk.spec.is_hero)
            attack += max(0.0, each.attack) + each.impact
            counter += max(0.0, each.counter) + each.guard
            toughness += min(12.0, each.toughness + each.melee_armour)
            firepower += each.firepower
            stride += each.stride
            points += 0.0 if disk.spec.is_hero else min(20.0, float(disk.spec.points))
            tricks += len(disk.spec.abilities) + 2.0 * _flag(each.counter_step < each.attack_step)
        self.force = 0.05 * (attack + counter + toughness) + 0.4 * spare_lives + firepower
        # Forces count for less as the time to use them runs out.
        time = math.sqrt(min(left, 6.0)) / 2.0
        sums = [
            heroes / 2.0,
            spare_lives / 3.0,
            attack / 30.0,
            counter / 30.0,
            toughness / 30.0,
            firepower / 2.0,
        ]
        sums += [stride / 2000.0, points / 50.0, tricks / 5.0, standing / 6.0, reserves / 4.0, waiting / 4.0]
        return [*[time * value for value in sums], standing / 6.0, reserves / 4.0, 1.0 / (1.0 + standing)]


def _point_unit(state: GameState) -> float:
    """The points of one kill or, where kills do not score, of the richest objective."""
    most = max(1, state.matchup.richest_award)
    for player in state.players:
        for objective in player.objectives:
            most = max(most, objective.points)
    return float(state.matchup.points_per_kill or most)


def _tactics(state: GameState, outlook: Outlook) -> list[float]:
    """Who can strike at whom, in this round and the next."""
    ready = chargers = killers = later_killers = exposed = alone = pinned = buried = falling = 0.0
    shooting = sheltered = 0.0
    for each in outlook.allies:
        if _falls(each):
            falling += 1.0
            continue
        outlook.count_foes(each)
        outlook.count_friends(each)
        can_wound = False
        in_range = False
        for enemy in outlook.enemies:
            if not _falls(enemy):
                in_range = in_range or each.gap(enemy) < each.range
                if each.attack_on(enemy) + each.impact >= enemy.room and each.reaches(
                    enemy.x, enemy.y, enemy.radius
                ):
                    can_wound = True
        is_pinned = False
        for upper in each.disk.pinned_by:
            if state.disks[upper].team == outlook.team:
                buried += 1.0
            elif not _falls(outlook.disks[upper]):
                is_pinned = True
        if is_pinned:
            pinned += 1.0
            continue
        later_killers += _flag(can_wound)
        exposed += _flag(each.foes > 0)
        alone += _flag(each.foes > each.friends)
        sheltered += _flag(each.is_fortified or each.defences > 0.0)
        if in_range:
            shooting += each.firepower
        if each.ready:
            ready += 1.0
            chargers += _flag(each.targets > 0)
            killers += _flag(can_wound)
    activations = 0
    for player in state.players:
        if player.team == outlook.team and not player.out:
            activations += outlook.activations_of[player.id]
    at_once = state.activations if state.turn >= 0 and state.players[state.turn].team == outlook.team else 0
    counts = [ready, chargers, killers, later_killers, exposed, alone, pinned, buried, falling, sheltered]
    return [
        *[count / 4.0 for count in counts],
        shooting,
        activations / 12.0,
        min(float(at_once), killers) / 2.0,
    ]


def _moves_to(state: GameState, place: ObjectivePlace, disk: DiskOutlook) -> float:
    """How many ends of rounds pass before a disk could be at a place, as a smooth number."""
    gap = place.gap(state, disk, disk.x, disk.y)
    if gap <= 0.0:
        return 0.0
    return min(20.0, gap / max(1.0, disk.stride)) + (0.0 if disk.ready else 1.0)


def _places(state: GameState, outlook: Outlook, left: float) -> list[float]:
    """How near the team is to its own places, and how firmly it has them."""
    held = near = control = income = arrived = running = sudden = decisive = 0.0
    rounds = float(state.matchup.rounds - max(1, state.round) + 1)
    for place in outlook.places:
        if place.team != outlook.team:
            continue
        soonest = 99.0
        ours = 0.0
        for each in place.disks:
            if each.disk.place == FIELD and not _falls(each):
                moves = _moves_to(state, place, each) + (0.7 if each.disk.pinned_by else 0.0)
                soonest = min(soonest, moves)
                if moves < rounds:
                    ours += 1.0 / (1.0 + moves * moves)
        if place.site is None:
            arrived += place.value * place.owners
            running += place.value * ours
        else:
            theirs = 0.0
            for enemy in outlook.enemies:
                if not _falls(enemy):
                    moves = _moves_to(state, place, enemy)
                    if moves < rounds:
                        theirs += 1.0 / (1.0 + moves * moves)
            share = place.value * ours / (ours + theirs + 0.3)
            held += place.value * place.scored()
            near += place.value / (1.0 + soonest) if soonest < rounds else 0.0
            if place.objective.each_round:
                income += share * min(left, 6.0)
            else:
                control += share
        if place.objective.sudden_death and soonest < rounds:
            sudden = max(sudden, place.value / (1.0 + soonest))
            if place.is_decisive:
                decisive = max(decisive, 1.0 / (1.0 + soonest * soonest))
    late = 1.0 / (1.0 + left)
    return [
        squash(held / 5.0), squash(held * late / 3.0), squash(near / 5.0), squash(control / 4.0),
        squash(control * late / 2.0), squash(income / 12.0), squash(arrived / 5.0), squash(running / 5.0),
        sudden / 4.0, decisive,
    ]  # fmt: skip


def _hunt(outlook: Outlook, disk: DiskOutlook | None, is_ours: bool) -> list[float]:
    """How near a sudden death by casualties is, and the danger to the disk with the highest stake."""
    nearness = 0.0
    ends = 0.0
    for objective in outlook.disk_objectives:
        if objective.margin and objective.concerns_own(outlook.team) == is_ours:
            margin = objective.margin - len([each for each in objective.disks if _falls(each)])
            nearness = max(nearness, 1.0 / max(1, margin))
            ends = max(ends, _flag(margin <= 0))
    if disk is None:
        return [nearness, ends, 0.0, 0.0, 0.0, 0.0, 0.0]
    outlook.count_foes(disk)
    outlook.count_friends(disk)
    stake = squash(disk.stake / 4.0)
    lives = disk.disk.spec.stamina - disk.disk.wounds + 1.0
    pressure = 0.0
    for other in outlook.field:
        if other.disk.team != disk.disk.team and not _falls(other):
            moves = max(0.0, disk.gap(other)) / max(1.0, other.stride)
            pressure += max(0.0, other.attack_on(disk) + other.impact) / (1.0 + moves * moves)
            if disk.gap(other) < other.range:
                pressure += 6.0 * other.firepower
    return [
        nearness, ends, stake, stake * squash(pressure / (disk.toughness * lives * 2.0)),
        stake * squash(disk.foes_attack / (disk.room * lives)), stake * squash(float(disk.friends) / 3.0),
        stake * _flag(len(disk.disk.pinned_by) > 0),
    ]  # fmt: skip


def _rounds_left(state: GameState) -> float:
    """With the part of this round that is still to be played."""
    waiting = 0
    for disk in state.field:
        if not disk.activated and not disk.pinned_by:
            waiting += 1
    if state.round == 0:
        return float(state.matchup.last_round)
    part = waiting / max(1, len(state.field)) if state.phase == "activation" else 0.0
    return max(0, state.matchup.last_round - state.round) + part


def feature_rows(state: GameState, weights: Weights) -> list[list[float]]:
    """For each of `teams_left`: the game's state, its leads, its own features, and its rivals' on average."""
    left = _rounds_left(state)
    teams = [TeamFeatures(state, team, weights, left) for team in teams_left(state)]
    rows: list[list[float]] = []
    for own in teams:
        rivals = [other for other in teams if other is not own]
        best = rivals[0]
        for other in rivals:
            if other.projected > best.projected:
                best = other
        tie = 0.0 if own.precedence == best.precedence else 0.5 if own.precedence < best.precedence else -0.5
        lead = own.projected - best.projected + tie
        force = (own.force - best.force) / (own.force + best.force + 1.0)
        row = [
            min(left, 6.0) / 3.0, 1.0 / (1.0 + left), _flag(state.round == 0),
            _flag(state.matchup.points_per_kill > 0), 1.0 / len(rivals), tie,
            force, force * min(left, 4.0) / 2.0,
            squash(lead / (0.15 + 3.0 * left)), squash(lead / (2.0 + 2.0 * left)), squash(lead / 8.0),
            squash((own.banked - best.banked) / (2.0 + 2.0 * left)),
        ]  # fmt: skip
        row += own.values
        row += best.values if len(rivals) == 1 else _mean_values(rivals)
        rows.append(row)
    return rows


def _mean_values(teams: list[TeamFeatures]) -> list[float]:
    means: list[float] = []
    for index in range(len(teams[0].values)):
        total = 0.0
        for team in teams:
            total += team.values[index]
        means.append(total / len(teams))
    return means
