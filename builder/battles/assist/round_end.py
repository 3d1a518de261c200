"""What would happen if the round ended now: the engine plays a copy through the melee and the end phase.

Give these functions a seat's view of the game. Nothing here changes it.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple, cast

from builder.battles.assist.work import Work
from builder.engine.actions import AIMED, DONE, Action
from builder.engine.analysis.dice_stepping import stepped_copy
from builder.engine.core.pieces import NOBODY
from builder.engine.decisions import WITHIN_AN_ACTION
from builder.engine.events import Event
from builder.engine.game import Game, run, step
from builder.engine.phases.rounds import CloseRound, EndPhase, MeleePhase, StartRound
from builder.engine.rules.melee.engagements import engagements
from builder.engine.rules.scoring import check_sudden_death
from builder.engine.sandbox import SandboxSetUp, pile_of
from builder.engine.state import GameState
from builder.model.vocabulary.terms import Face

# Past this many plays of one pile's melee, nothing in it is called certain.
MOST_PLAYS = 200

# A choice, or the fall of a d6 or a battle die.
Turning = Action | int | Face


class Fate(Enum):
    """What the end of the round does to a disk, however its choices and dice go."""

    FALLS = auto()
    MAY_FALL = auto()
    WOUNDED = auto()
    MAY_BE_WOUNDED = auto()


class Defeat(Enum):
    """How near a seat is to losing the game."""

    NONE = auto()
    POSSIBLE = auto()  # as the round ends, if its choices or dice go badly
    CERTAIN = auto()  # as the round ends
    AT_ONCE = auto()


class _Fork(NamedTuple):
    """A place where play could have gone otherwise. `pile` is the top disk of the pile that was fighting."""

    taken: Turning
    others: Sequence[Turning]
    pile: int


class _Play:
    """One way for a copy to play on: by the `script` as far as that goes, and then by any choice and dice."""

    def __init__(self, game: Game, script: Sequence[Turning] = ()) -> None:
        self.game = (
            stepped_copy(game)
            .with_dice(
                [each for each in script if isinstance(each, int)],
                [each for each in script if isinstance(each, str)],
            )
            .game
        )
        self.state = self.game.state
        self.events: list[Event] = []
        self.forks: list[_Fork] = []
        self.fallen: set[int] = set()
        self.wounded: set[int] = set()
        # The piles in which a disk was moved, to just one of the countless places that it could go.
        self.open_piles: set[int] = set()
        self._choices = deque(each for each in script if isinstance(each, Action))
        self._pile = NOBODY
        self._piles: dict[int, int] = {}
        if self.state.phase == "melee":
            self._find_piles()

    def come_to_rest(self, actions: Sequence[Action] = ()) -> "_Play":
        """Plays the actions as far as they go, and ends the activation or melee in hand."""
        game, state = self.game, self.state
        for action in actions:
            if game.refusal(action):
                self._work()
            if not game.refusal(action):
                game.answer(action)
                self._work(choosing=False)
        self._work()
        while state.decision and state.decision.kind == "activation":
            game.answer(DONE)
            self._work()
        if state.outcome is None and state.phase == "activation":
            check_sudden_death(state)
        state.decision, state.turn, state.card = None, NOBODY, None
        state.stack = [SandboxSetUp()]
        return self

    def end_round(self) -> "_Play":
        state = self.state
        if state.round:
            state.stack += [EndPhase(), CloseRound()]
        if state.phase != "melee":
            state.stack.append(MeleePhase())
            self._find_piles()
        self._work()
        return self

    def _find_piles(self) -> None:
        for fight in engagements(self.state):
            if fight.attackers[0] not in self._piles:
                pile = pile_of(self.state, self.state.disks[fight.attackers[0]])
                self._piles |= {disk.id: pile[0].id for disk in pile}

    def pile_of(self, disk: int) -> int:
        return self._piles.get(disk, NOBODY)

    def start_round(self) -> None:
        step(self.state)
        self.state.stack = [SandboxSetUp()]
        self._work()

    @property
    def is_at_new_round(self) -> bool:
        state = self.state
        return bool(state.stack) and isinstance(state.stack[-1], StartRound) and not state.triggered

    def _work(self, *, choosing: bool = True) -> None:
        game, state = self.game, self.state
        while state.outcome is None:
            if state.decision is None and not self.is_at_new_round:
                if state.stack and isinstance(state.stack[-1], CloseRound) and not state.triggered:
                    self._pile = NOBODY
                step(state)
            elif choosing and state.decision and state.decision.kind in WITHIN_AN_ACTION:
                self._choose()
            else:
                return
            for event in game.take_events():
                self.events.append(event)
                self._note(event.kind, event.disk, event.amount, event.text)

    def _choose(self) -> None:
        options = [each for each in map(self.game.complete, self.game.options()) if each]
        if any(option.kind in AIMED for option in options):
            self.open_piles.add(self._pile)
        taken = self._choices.popleft() if self._choices else options[0]
        self.forks.append(_Fork(taken, [each for each in options if each != taken], self._pile))
        self.game.answer(taken)

    def _note(self, kind: str, disk: int, amount: int, text: str) -> None:
        if kind == "fight":
            self._pile = self.pile_of(disk)
        elif kind == "casualty":
            self.fallen.add(disk)
        elif kind == "wound":
            self.wounded.add(disk)
        elif kind == "d6":
            self.forks.append(_Fork(amount, [pips for pips in range(1, 7) if pips != amount], self._pile))
        elif kind == "die":
            faces = [face for face in dict.fromkeys(self.state.rules.battle_die) if face != text]
            self.forks.append(_Fork(cast(Face, text), faces, self._pile))


def _plays(game: Game, actions: Sequence[Action], *, pile_by_pile: bool) -> Iterator[_Play]:
    """Every way for the round to end. `pile_by_pile` varies only one pile's melee in any one play."""
    queue: deque[tuple[tuple[Turning, ...], int]] = deque([((), NOBODY)])
    queued: defaultdict[int, int] = defaultdict(int)
    while queue:
        script, varied = queue.popleft()
        play = _Play(game, script).come_to_rest(actions).end_round()
        for index, fork in enumerate(play.forks):
            pile = fork.pile if pile_by_pile and fork.pile != NOBODY else varied
            if index < len(script) or varied not in (NOBODY, pile):
                continue
            queued[pile] += len(fork.others)
            if queued[pile] > MOST_PLAYS:
                play.open_piles.add(pile)
            else:
                before = tuple(each.taken for each in play.forks[:index])
                queue += [((*before, other), pile) for other in fork.others]
        yield play


def melee_fates(game: Game) -> Work[dict[int, Fate]]:
    """The fate of each disk on the field that the end of the round could harm."""
    if game.outcome is not None or not (game.state.story or engagements(game.state)):
        return {}
    harms: list[tuple[set[int], set[int]]] = []
    uncertain: set[int] = set()
    field = [disk.id for disk in game.state.field]
    for play in _plays(game, (), pile_by_pile=True):
        harms.append((play.fallen, play.wounded))
        uncertain.update(disk for disk in field if play.open_piles & {NOBODY, play.pile_of(disk)})
        yield
    fates = {}
    for disk in field:
        falls, wounds = ([disk in harm[kind] for harm in harms] for kind in (0, 1))
        if any(falls):
            fates[disk] = Fate.FALLS if all(falls) and disk not in uncertain else Fate.MAY_FALL
        elif any(wounds):
            fates[disk] = Fate.WOUNDED if all(wounds) and disk not in uncertain else Fate.MAY_BE_WOUNDED
    return fates


def _has_lost(state: GameState, seat: int) -> bool:
    team = [player for player in state.players if player.team == state.players[seat].team]
    if state.outcome is None:
        return all(player.out for player in team)
    return seat not in state.outcome.winners


def _may_have_unseen_points(state: GameState, seat: int) -> bool:
    """Whether a secret objective of the seat's team, which the view lacks, could turn a loss on points."""
    if state.outcome is None or state.outcome.reason not in ("points", "initiative"):
        return False
    matchup = state.matchup
    return any(
        (
            matchup.objective_mode == "setup"
            or any(goal.secret for goal in matchup.scenario.seats[each.id].goals)
        )
        and not any(objective.secret for objective in each.objectives)
        for each in state.players
        if each.team == state.players[seat].team
    )


def is_surely_lost(game: Game, seat: int, actions: Sequence[Action] = ()) -> Work[bool]:
    """Whether the seat loses, whatever the choices and dice, if the round ends after these actions."""
    for play in _plays(game, actions, pile_by_pile=False):
        if play.open_piles or not _has_lost(play.state, seat) or _may_have_unseen_points(play.state, seat):
            return False
        yield
    return True


def defeat_after(game: Game, seat: int, actions: Sequence[Action] = ()) -> Work[Defeat]:
    """How near the seat is to losing, if nothing more is done this round after these actions."""
    if game.outcome is not None or not game.state.round or _has_lost(game.state, seat):
        return Defeat.NONE
    if (yield from is_surely_lost(game, seat, actions)):
        rested = _Play(game).come_to_rest(actions)
        return Defeat.AT_ONCE if _has_lost(rested.state, seat) and not rested.forks else Defeat.CERTAIN
    for play in _plays(game, actions, pile_by_pile=True):
        if _has_lost(play.state, seat) and not _may_have_unseen_points(play.state, seat):
            return Defeat.POSSIBLE
        yield
    return Defeat.NONE


def at_rest(game: Game, actions: Sequence[Action] = ()) -> Game:
    """A copy after these actions, in which it is nobody's turn. Any dice on the way are imagined."""
    play = _Play(game).come_to_rest(actions)
    run(play.state)
    return play.game


def sure_events(game: Game, actions: Sequence[Action]) -> list[Event]:
    """What these actions bring about, up to the first die or choice."""
    play = _Play(game).come_to_rest(actions)
    is_chosen = any(isinstance(fork.taken, Action) for fork in play.forks)
    return [] if is_chosen else list(takewhile(lambda event: event.kind not in ("d6", "die"), play.events))


def next_round(game: Game) -> Game | None:
    """A copy at rest as the next round starts, after one way for the melee to go. None if there is none."""
    play = _Play(game).come_to_rest().end_round()
    if play.state.outcome is not None or not play.is_at_new_round:
        return None
    play.start_round()
    return play.game if play.state.outcome is None else None
