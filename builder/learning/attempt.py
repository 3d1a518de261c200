"""One try at a lesson or puzzle: a battle whose enemy plays perfectly, and the verdict on it."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.battles.session import Session
from builder.engine.actions import Action
from builder.engine.core.geometry import distance
from builder.engine.core.pieces import CASUALTY
from builder.engine.game import Game
from builder.english.words import counted
from builder.learning.course import Fact, Lesson, Puzzle
from builder.learning.moves import Candidate, after, candidates
from builder.learning.position import ENEMY, LEARNER
from builder.learning.proof import is_free_choice, obvious_lead
from builder.learning.solver import Solver, can_win
from builder.model.battle import Contestant, EventRecord

# The name that the enemy's player goes by. It is none of the bots: `Attempt` answers for it.
PRACTICE_BOT = "practice"


class Verdict(NamedTuple):
    """How a try ended, and why."""

    passed: bool
    says: str


def _enemy_answer(game: Game) -> Candidate:
    """The most damaging move that leaves the learner no way to win, or else the most damaging of all."""
    moves = candidates(game)
    if len(moves) == 1:
        return moves[0]
    moves.sort(key=lambda move: obvious_lead(after(game, move), None))
    return next((move for move in moves if not can_win(after(game, move))), moves[0])


class Attempt(Session):
    """An exercise, set out and ready. Play begins after `first_step`.

    In a `demonstration` the learner's seat plays the solution by itself.
    """

    def __init__(self, exercise: Lesson | Puzzle, *, demonstration: bool = False) -> None:
        position = exercise.position
        players = (Contestant(name="You"), Contestant(bot=PRACTICE_BOT))
        super().__init__(position.matchup(), 0, players, sandbox=True)
        self.exercise, self.is_demonstration = exercise, demonstration
        self._moves_to_show = list(exercise.solution)
        self._rest_of_move: list[Action] = []
        for action in position.staging():
            self.apply(action)
        self.first_step = self.last_step

    def bot_action(self, bot: str = "") -> Action:
        """The next action of the enemy's best answer, or of the solution. Each call takes one."""
        if not self._rest_of_move:
            if self.game.state.deciding_player().id == ENEMY:
                self._rest_of_move = list(_enemy_answer(self.game))
            elif is_free_choice(self.game):
                self._rest_of_move = list(Solver().best_move(self.game))
            else:
                self._rest_of_move = list(self._moves_to_show.pop(0).actions(self.game))
        return self._rest_of_move.pop(0)

    def rewind(self, step: int) -> None:
        super().rewind(step)
        self._rest_of_move = []

    def verdict(self) -> Verdict | None:
        """None while the try goes on."""
        if isinstance(self.exercise, Puzzle):
            return self._puzzle_verdict(self.exercise)
        events = [event for step in self.steps[self.first_step :] for event in step.events]
        for ending in self.exercise.endings:
            if all(self._holds(fact, events) for fact in ending.when):
                return Verdict(ending.passed, ending.says)
        return None

    def _holds(self, fact: Fact, events: Sequence[EventRecord]) -> bool:
        if fact.on is not None and fact.disk is not None:
            disk = self.game.state.disks[fact.disk]
            flag = next(flag for flag in self.exercise.position.flags if flag.id == fact.on)
            return distance(disk.x, disk.y, flag.x, flag.y) < disk.radius + flag.radius
        wanted = fact.model_dump(include={"player", "disk", "other", "text"}, exclude_none=True).items()
        matching = [e for e in events if e.kind == fact.event and all(getattr(e, k) == v for k, v in wanted)]
        return len(matching) >= fact.times

    def _puzzle_verdict(self, puzzle: Puzzle) -> Verdict | None:
        state, outcome = self.game.state, self.game.outcome
        if outcome is None:
            return None
        own, theirs = outcome.scores[LEARNER], outcome.scores[ENEMY]
        if outcome.winner == LEARNER:
            how = "No enemy is left." if state.players[ENEMY].out else f"You win, {own} to {theirs}."
            return Verdict(True, f"{how}\nOur solution: {puzzle.explanation}")
        if state.players[LEARNER].out:
            return Verdict(False, "You have no disk left on the field, and that loses whatever the score.")
        fallen = [disk for disk in state.disks if disk.place == CASUALTY]
        kills, losses = ([disk.id for disk in fallen if disk.owner == seat] for seat in (ENEMY, LEARNER))
        said = [
            f"You destroyed {self.names.disk_list(kills) or 'nothing'}.",
            f"You lost {self.names.disk_list(losses)}." if losses else "",
            f"That leaves you level at {own}, and the enemy wins a tie."
            if own == theirs
            else f"That leaves you {counted(theirs - own, 'point')} behind.",
        ]
        return Verdict(False, " ".join(filter(None, said)))
