"""What tends to come of a move: which disks fall and when, sudden ends, and points for objectives."""

from collections import Counter
from typing import Literal, NamedTuple

from builder.battles.review.moves import Move
from builder.battles.review.rollouts import TO_THE_END, Rollouts
from builder.engine.core.pieces import CASUALTY, NOBODY
from builder.engine.game import Game
from builder.engine.rules.scoring import objective_points

# How far ahead a fact looks.
THIS_ROUND, NEXT_ROUND, WHOLE_BATTLE = range(3)
# Recording events is slow, so only the first games say who destroyed whom.
_RECORDED_GAMES = 60
# Counting a game's facts takes as long as this many decisions for each disk.
_COUNTING = 1.5


class Fact(NamedTuple):
    """Something that has happened by a time. `subject` is a disk or, for `scores`, a seat.

    That seat has then scored at least `points` for its objective of that number.
    """

    outcome: Literal["falls", "wounded", "lost", "won", "scores"]
    when: int
    subject: int = NOBODY
    objective: int = 0
    points: int = 0


class Consequences:
    """How often each fact came true in the games that followed a move of `seat`."""

    def __init__(self, view: Game, seat: int) -> None:
        self.games = self.wins = 0
        self.facts: Counter[Fact] = Counter()
        self._killers: Counter[tuple[Fact, int]] = Counter()
        self._seat, state = seat, view.state
        self._round = state.round
        self._wounds = {d.id: d.wounds for d in state.disks if d.place != CASUALTY and d.owner != NOBODY}
        self._known_objectives = [len(player.objectives) for player in state.players]

    def rate(self, fact: Fact) -> float:
        return self.facts[fact] / self.games

    def usual_killer(self, fact: Fact) -> int:
        """The disk that brought about a fall in most of the games, if one clearly did."""
        seen = Counter({killer: count for (each, killer), count in self._killers.items() if each == fact})
        if seen.total() < 12:
            return NOBODY
        killer, count = seen.most_common(1)[0]
        return killer if count >= 0.7 * seen.total() and killer != fact.subject else NOBODY

    def follow(self, rollouts: Rollouts, world: Game, move: Move) -> bool:
        """Plays one more game to its end, and says whether the seat won it."""
        game = world.copy(self.games < _RECORDED_GAMES)
        state, killers = game.state, dict[int, int]()
        rollouts.make_move(game, move)
        rollouts.spent += _COUNTING * len(state.disks)
        for when, last_round in enumerate((self._round, self._round + 1, TO_THE_END)):
            rollouts.play_on(game, last_round)
            killers |= {event.disk: event.other for event in game.take_events() if event.kind == "casualty"}
            for number, wounds in self._wounds.items():
                disk = state.disks[number]
                if disk.place == CASUALTY:
                    fact = Fact("falls", when, number)
                    self.facts[fact] += 1
                    if number in killers:
                        self._killers[fact, killers[number]] += 1
                if when == THIS_ROUND and (disk.place == CASUALTY or disk.wounds > wounds):
                    self.facts[Fact("wounded", when, number)] += 1
            outcome = state.outcome
            if outcome and when != WHOLE_BATTLE and outcome.reason not in ("points", "initiative"):
                self.facts[Fact("won" if self._seat in outcome.winners else "lost", when)] += 1
        for player, known in zip(state.players, self._known_objectives, strict=True):
            for index in range(known):
                for points in range(1, objective_points(state, player, index) + 1):
                    self.facts[Fact("scores", WHOLE_BATTLE, player.id, index, points)] += 1
        assert state.outcome is not None
        has_won = self._seat in state.outcome.winners
        self.games += 1
        self.wins += has_won
        return has_won
