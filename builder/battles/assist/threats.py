"""What the other side's disks could do, by what one seat knows.

A disk is asked as it would next act: later this round or, if it is spent, as the next begins. Command cards
that are yet to be played, and focus abilities, are left out.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from builder.battles.assist.reach import Area, Reach
from builder.battles.assist.round_end import (
    Defeat,
    at_rest,
    defeat_after,
    is_surely_lost,
    next_round,
    sure_events,
)
from builder.battles.assist.work import Work
from builder.engine.actions import Action
from builder.engine.analysis.trial_activation import with_disk_active
from builder.engine.core.pieces import FIELD, NOBODY, RESERVE, GameDisk
from builder.engine.events import Event
from builder.engine.game import Game
from builder.engine.phases.turns import StartTurn, activation_refusal
from builder.engine.rules.pinning import engaged_with, repin, take_off
from builder.engine.rules.stats import profile_of
from builder.engine.state import GameState

_DEEDS = ("picks-up", "delivers", "leaves", "event")


class Threat(NamedTuple):
    """One disk's way to strike another: the flips of a `charge`, and a `shot` or magic. One may be empty."""

    disk: int
    target: int
    is_this_round: bool
    charge: tuple[Action, ...]
    shot: tuple[Action, ...]


class DiskReach(NamedTuple):
    """All that one disk threatens. It `waits_for` any allies that must first get off it."""

    disk: int
    is_this_round: bool
    waits_for: tuple[int, ...]
    threats: list[Threat]
    charge_area: Area
    shooting_area: Area


class MoveRisk(NamedTuple):
    """What a move lets the enemy do. The `finishers` could then win the game with one charge.

    `deeds` are what it does in the scenario's story.
    """

    threats: list[Threat]
    defeat: Defeat
    finishers: list[int]
    is_on_field: bool
    is_engaged: bool
    deeds: list[Event]


class _NextGo(NamedTuple):
    """A disk that has been activated on a copy."""

    reach: Reach
    is_this_round: bool
    waits_for: tuple[int, ...]


class ThreatFinder:
    """The threats in a seat's `view` of a game, once some `actions` have been played."""

    def __init__(self, view: Game, actions: Sequence[Action] = ()) -> None:
        self.now = at_rest(view, actions)
        self._seats_to_play = _seats_to_play(view.state, actions)
        self._goes: dict[int, _NextGo | None] = {}

    @cached_property
    def _later(self) -> Game | None:
        return next_round(self.now) if self.now.state.round else None

    def _next_go(self, disk: int) -> _NextGo | None:
        if disk not in self._goes:
            is_in_time = self.now.state.disks[disk].owner in self._seats_to_play
            go = _activated(self.now, disk, is_this_round=True) if is_in_time else None
            if go is None and self._later is not None:
                go = _activated(self._later, disk, is_this_round=False)
            self._goes[disk] = go
        return self._goes[disk]

    def threats(self, disks: Iterable[int], targets: Sequence[int]) -> Work[list[Threat]]:
        """What each of the disks could do to each of the targets that is its enemy."""
        found = []
        for disk in disks:
            yield
            if (go := self._next_go(disk)) is None:
                continue
            for target in (go.reach.state.disks[each] for each in targets):
                if target.place == FIELD and target.team != go.reach.disk.team:
                    charge = yield from go.reach.charge(target)
                    shot = yield from go.reach.shot(target)
                    if charge or shot:
                        found.append(Threat(disk, target.id, go.is_this_round, charge, shot))
        return found

    def threats_to(self, targets: Sequence[int]) -> Work[list[Threat]]:
        """The threats to disks of one team."""
        state = self.now.state
        teams = {state.disks[target].team for target in targets}
        return self.threats([disk.id for disk in state.field if disk.team not in teams], targets)

    def is_engaged(self, disk: int) -> bool:
        return bool(engaged_with(self.now.state, self.now.state.disks[disk]))

    def reach_of(self, disk: int) -> Work[DiskReach | None]:
        """None if the disk has no go to come, this round or next."""
        if (go := self._next_go(disk)) is None:
            return None
        threats = yield from self.threats([disk], [each.id for each in go.reach.state.field])
        charge_area = yield from go.reach.charge_area()
        shooting_area = yield from go.reach.shooting_area()
        return DiskReach(disk, go.is_this_round, go.waits_for, threats, charge_area, shooting_area)

    def wins_by(self, threat: Threat, loser: int) -> Work[bool]:
        """Whether a charge this round would beat a seat, if nothing else were done."""
        go = self._next_go(threat.disk)
        if go is None or not (threat.charge and threat.is_this_round) or go.waits_for:
            return False
        return (yield from is_surely_lost(go.reach.game, loser, threat.charge))


def move_risk(view: Game, seat: int, disk: int, actions: Sequence[Action]) -> Work[MoveRisk]:
    """Who could reach a disk after its move, and whether the move would lose its seat the game."""
    finder = ThreatFinder(view, actions)
    threats = yield from finder.threats_to([disk])
    defeat = yield from defeat_after(view, seat, actions)
    deeds = [each for each in sure_events(view, actions) if each.kind in _DEEDS] if view.state.story else []
    finishers = []
    if defeat in (Defeat.NONE, Defeat.POSSIBLE):
        for threat in threats:
            if (yield from finder.wins_by(threat, seat)):
                finishers.append(threat.disk)
    return MoveRisk(
        threats,
        defeat,
        finishers,
        finder.now.state.disks[disk].place == FIELD,
        finder.is_engaged(disk),
        deeds,
    )


def _seats_to_play(state: GameState, actions: Sequence[Action]) -> set[int]:
    """The seats that have an activation to come this round, or in the first."""
    players = [player for player in state.players if not player.out]
    if not state.round:
        return {player.id for player in players}
    if state.phase != "activation":
        return set()
    waiting = {task.player for task in state.stack if isinstance(task, StartTurn)}
    if state.activations > sum(action.kind in ("activate", "place") for action in actions):
        waiting.add(state.turn)
    return {player.id for player in players if player.hand or player.id in waiting}


def _activated(game: Game, number: int, *, is_this_round: bool) -> _NextGo | None:
    if game.outcome is not None or game.state.disks[number].place != FIELD:
        return None
    trial = game.copy()
    state, disk = trial.state, trial.state.disks[number]
    above = _disks_above(state, disk)
    if above and all(_could_get_off(state, upper, disk) for upper in above):
        for upper in above:
            take_off(state, upper, RESERVE)
        repin(state)
    else:
        above = []
    state.turn = disk.owner
    if disk.owner == NOBODY or state.players[disk.owner].out or activation_refusal(state, disk):
        return None
    active = with_disk_active(trial, number)
    if active is None or active.decision is None or active.decision.kind != "activation":
        return None
    return _NextGo(Reach(active), is_this_round, tuple(upper.id for upper in above))


def _disks_above(state: GameState, disk: GameDisk) -> list[GameDisk]:
    found = list(disk.pinned_by)
    for number in found:
        found += [upper for upper in state.disks[number].pinned_by if upper not in found]
    return [state.disks[number] for number in found]


def _could_get_off(state: GameState, upper: GameDisk, lower: GameDisk) -> bool:
    return upper.team == lower.team and not upper.activated and profile_of(state, upper).movement > 0
