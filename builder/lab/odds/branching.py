"""Playing actions out under every fall of the dice, with the engine's own code.

Play runs from a position up to the first piece of work that rolls. That stretch is then played once for
each way its dice can fall, and the positions that come out equal are merged before the next.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from builder.engine.actions import DONE, Action, Refused
from builder.engine.analysis.dice_stepping import SteppedGame, stepped_copy
from builder.engine.core.pieces import FIELD, NOBODY
from builder.engine.decisions import WITHIN_AN_ACTION, Purpose
from builder.engine.events import Event
from builder.engine.game import Game
from builder.model.battle_kinds import EventKind
from builder.model.vocabulary.terms import Face

MOST_BRANCHES = 100_000

DieResult = int | Face
Chooser = Callable[[Game], Action]
# For each disk, the chance of each total of damage and wounds, other than none of either.
Harm = dict[int, dict[tuple[int, int], float]]
# An event without its amount: its kind, disk, other disk and text.
EventKey = tuple[EventKind, int, int, str]


class TooManyOutcomes(ValueError):
    """The odds would take too long to work out."""

    def __init__(self, limit: int) -> None:
        super().__init__(f"The dice can fall in too many ways to count: the limit is {limit:,}.")


class AssumedChoice(NamedTuple):
    """A decision that the given actions left open, and the action that was taken for it."""

    purpose: Purpose
    player: int
    disk: int
    action: Action


@dataclass(slots=True)
class Branch:
    """A position, how many of the actions have been played, and whether the melee is still to come."""

    position: SteppedGame
    played: int
    melee_due: bool
    chance: float = 1.0
    harm: Harm = field(default_factory=dict)
    finished: bool = False
    # The part of `chance` in which each event has happened by now.
    happened: dict[EventKey, float] = field(default_factory=dict)


def _add_shares(totals: dict[EventKey, float], shares: dict[EventKey, float], chance: float) -> None:
    for key, share in shares.items():
        totals[key] = totals.get(key, 0.0) + share * chance


class OutcomeTree:
    """Every way in which some actions can turn out. `melee_of` is the disk whose pile then fights, if any.

    Once run, `expected_events` has how often each event happens on average, by its amount, and
    `event_chances` the chance that it happens at all. `assumed_choices` were left to `choose`.
    """

    def __init__(
        self, game: Game, actions: Sequence[Action], melee_of: int, choose: Chooser, limit: int
    ) -> None:
        self.limit = limit
        self.actions = actions
        self.melee_of = melee_of
        self.choose = choose
        self.expected_events: dict[EventKey, dict[int, float]] = {}
        self.event_chances: dict[EventKey, float] = {}
        self.assumed_choices: dict[AssumedChoice, None] = {}
        self.start = stepped_copy(game)
        # Criticals double the positions for each disk in range, and seldom change what follows.
        is_volley = bool(actions) and actions[-1].kind == "shoot" and melee_of == NOBODY
        self.counts_tokens = not is_volley or self.start.abilities_read_activation_tokens()
        self._stretches = 0
        self._furthest = 0
        self._refusals: dict[int, str] = {}
        die = game.state.rules.battle_die
        self._faces: dict[DieResult, float] = {face: count / len(die) for face, count in Counter(die).items()}
        self._pips: dict[DieResult, float] = dict.fromkeys(range(1, 7), 1 / 6)

    def run(self) -> list[Branch]:
        """An end for each set of disks that may fall. Raises `Refused` if an action is never legal."""
        ends: dict[Hashable, Branch] = {}
        # Positions with the most work left go first, so that those with less have all met by their turn.
        waiting: dict[int, dict[Hashable, Branch]] = {0: {0: Branch(self.start, 0, self.melee_of != NOBODY)}}
        while waiting:
            for branch in waiting.pop(max(waiting)).values():
                for after, chance, events in self._continuations(branch):
                    position = after.position
                    if after.finished:
                        places = tuple([disk.place for disk in position.game.state.disks])
                        after = ends.setdefault(places, after)
                    else:
                        key = (after.played, after.melee_due, position.key(self.counts_tokens))
                        after = waiting.setdefault(position.work_left(), {}).setdefault(key, after)
                    self._add_path(branch, after, chance, events)
        if self._furthest in self._refusals:
            raise Refused(self._refusals[self._furthest])
        return list(ends.values())

    def _continuations(self, branch: Branch) -> Iterator[tuple[Branch, float, list[Event]]]:
        """The next stretch under each fall of its dice, with its chance and events."""
        queue: list[tuple[DieResult, ...]] = [()]
        while queue:
            # Dice that are not fixed fall as they will, and the other ways that each could fall are queued.
            fixed = queue.pop()
            after, events, rolls = self._play_stretch(branch, fixed)
            chance = 1.0
            for index, roll in enumerate(rolls):
                die = self._pips if isinstance(roll, int) else self._faces
                chance *= die[roll]
                if index >= len(fixed):
                    queue += [(*rolls[:index], other) for other in die if other != roll]
            yield after, chance, events

    def _play_stretch(
        self, branch: Branch, fixed: tuple[DieResult, ...]
    ) -> tuple[Branch, list[Event], list[DieResult]]:
        self._stretches += 1
        if self._stretches > self.limit:
            raise TooManyOutcomes(self.limit)
        position = branch.position.with_dice(
            [roll for roll in fixed if isinstance(roll, int)],
            [roll for roll in fixed if isinstance(roll, str)],
        )
        after = Branch(position, branch.played, branch.melee_due, 0.0)
        events: list[Event] = []
        rolls: list[DieResult] = []
        while not after.finished and not (rolls and position.is_at_battle_die()):
            self._advance(after)
            new = position.take_events()
            events += new
            rolled: list[DieResult] = [
                event.amount if event.kind == "d6" else cast(Face, event.text)
                for event in new
                if event.kind == "d6" or event.kind == "die"
            ]
            rolls += rolled
            # What a battle die brings about is played out, so that branches meet before the next one.
            if rolled and isinstance(rolled[0], int):
                break
        return after, events, rolls

    def _advance(self, branch: Branch) -> None:
        position = branch.position
        game = position.game
        state = game.state
        decision = state.decision
        if state.outcome is not None:
            branch.finished = True
            return
        if decision is None:
            position.step()
            return
        if branch.played < len(self.actions):
            action = self.actions[branch.played]
            refusal = game.refusal(action)
            if not refusal:
                branch.played += 1
                self._furthest = max(self._furthest, branch.played)
                position.answer(action)
                return
            has_fallen = branch.played and action.disk != NOBODY and state.disks[action.disk].place != FIELD
            if not has_fallen:
                self._refusals.setdefault(branch.played, refusal)
        if decision.kind in WITHIN_AN_ACTION:
            choice = self.choose(game)
            self.assumed_choices[AssumedChoice(decision.purpose, decision.player, decision.disk, choice)] = (
                None
            )
            position.answer(choice)
        elif branch.melee_due and decision.kind == "activation":
            position.answer(DONE)
        elif branch.melee_due and not game.refusal(fight := Action.edit_melee(self.melee_of)):
            branch.melee_due = False
            branch.played = len(self.actions)
            position.answer(fight)
        else:
            branch.finished = True

    def _add_path(self, before: Branch, after: Branch, chance: float, events: list[Event]) -> None:
        """Adds one way to reach `after`. Harm is kept disk by disk, so it never keeps positions apart."""
        weight = before.chance * chance
        after.chance += weight
        added: dict[int, tuple[int, int]] = {}
        for event in events:
            kind = event.kind
            amounts = self.expected_events.setdefault((kind, event.disk, event.other, event.text), {})
            amounts[event.amount] = amounts.get(event.amount, 0.0) + weight
            if kind == "damage" or kind == "wound" or kind == "casualty":
                damage, wounds = added.get(event.disk, (0, 0))
                added[event.disk] = (
                    (damage + event.amount, wounds) if kind == "damage" else (damage, wounds + 1)
                )
        new: dict[EventKey, float] = {
            (e.kind, e.disk, e.other, e.text): weight for e in events if e.kind not in ("die", "d6")
        }
        for key in new:
            new[key] -= before.happened.get(key, 0.0) * chance
        _add_shares(self.event_chances, new, 1.0)
        # Only what follows asks what has happened, and most paths are last ones.
        if not after.finished:
            _add_shares(after.happened, before.happened, chance)
            _add_shares(after.happened, new, 1.0)
        for disk in before.harm.keys() | added.keys():
            damage, wounds = added.get(disk, (0, 0))
            totals = after.harm.setdefault(disk, {})
            unharmed = weight
            for (old_damage, old_wounds), share in before.harm.get(disk, {}).items():
                total = (old_damage + damage, old_wounds + wounds)
                totals[total] = totals.get(total, 0.0) + share * chance
                unharmed -= share * chance
            if disk in added and unharmed > weight * 1e-12:
                totals[damage, wounds] = totals.get((damage, wounds), 0.0) + unharmed
