"""Playing a copy of a game one task at a time, with the dice chosen by the caller."""

from collections.abc import Hashable
from typing import final

from builder.engine.actions import Action
from builder.engine.core.random_streams import random_stream
from builder.engine.events import Event
from builder.engine.game import Game, step
from builder.engine.phases.rounds import ChooseCommandCards, CloseRound, EndPhase
from builder.engine.phases.turns import SpendCard
from builder.engine.rules.shooting import RollBattleDie
from builder.engine.sandbox import SandboxSetUp
from builder.engine.state import GameState
from builder.model.vocabulary.terms import Face


@final
class SteppedGame:
    """A game that does its pending work only when stepped. Make one with `stepped_copy`.

    It comes to rest, at a `sandbox` decision, when the activation or melee in hand is over. Read `game`, but
    change it only through these methods.
    """

    def __init__(self, game: Game) -> None:
        self.game = game

    def with_dice(self, d6: list[int], faces: list[Face]) -> "SteppedGame":
        """A recording copy whose next dice fall like this. Any after them fall as they will."""
        game = self.game.copy(True)
        game.state.fixed_d6 = tuple(d6)
        game.state.fixed_faces = tuple(faces)
        return SteppedGame(game)

    def answer(self, action: Action) -> None:
        self.game.answer(action)

    def step(self) -> None:
        """Does one task. There must be no decision pending, and no outcome."""
        step(self.game.state)

    def take_events(self) -> list[Event]:
        return self.game.take_events()

    def is_at_battle_die(self) -> bool:
        """Whether the next step rolls a battle die."""
        state = self.game.state
        return state.decision is None and not state.triggered and _next_die(state) is not None

    def work_left(self) -> int:
        """A number that falls as a volley goes on. A die that is rerolled comes after the one it replaces."""
        state = self.game.state
        die = _next_die(state)
        return 2 * len(state.stack) - (1 if die is not None and die.reroll else 0)

    def key(self, with_activation_tokens: bool) -> Hashable:
        """Equal for copies that would go on alike."""
        return self.game.state.key(with_activation_tokens)

    def abilities_read_activation_tokens(self) -> bool:
        """Whether any ability in play can act differently for a disk's activation token."""
        state = self.game.state
        abilities = [aura.ability for aura in state.auras]
        for disk in state.disks:
            abilities += disk.spec.triggered
            abilities += disk.lasting_effects
        if state.card is not None:
            abilities += state.card.abilities
        return any(ability.reads_activation_tokens for ability in abilities)


def _next_die(state: GameState) -> RollBattleDie | None:
    task = state.stack[-1] if state.stack else None
    return task if isinstance(task, RollBattleDie) else None


def stepped_copy(game: Game) -> SteppedGame:
    """A copy that knows nothing of the game's dice to come, and has only the work in hand."""
    state = game.state.copy()
    state.dice = random_stream(0, "odds")
    in_hand = len(state.stack)
    for index, task in enumerate(state.stack):
        if isinstance(task, (SpendCard, ChooseCommandCards, CloseRound, EndPhase, SandboxSetUp)):
            in_hand = index + 1
    state.stack = [SandboxSetUp(), *state.stack[in_hand:]]
    return SteppedGame(Game(state))
