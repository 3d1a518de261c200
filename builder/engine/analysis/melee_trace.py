"""A melee played again one task at a time, keeping the table as it was before each."""

from typing import final

from builder.engine.actions import Action
from builder.engine.events import Event
from builder.engine.game import Game, step
from builder.engine.rules.damage import follow_up_changes
from builder.engine.rules.melee.engagements import Engagement
from builder.engine.rules.melee.strikes import FightEngagement, MeleeStep
from builder.engine.state import GameState


@final
class MeleeMoment:
    """What one task did to the table `before` it.

    `step` indexes `STEPS` if the task gathered or landed blows, and is negative otherwise.
    """

    def __init__(self, before: GameState, melee_step: int, events: list[Event]) -> None:
        self.before = before
        self.step = melee_step
        self.events = events


@final
class TracedFight:
    """An engagement as its turn came, and all that happened before the next one's."""

    def __init__(self, engagement: Engagement, before: GameState) -> None:
        self.engagement = engagement
        self.before = before
        self.moments: list[MeleeMoment] = []


def trace_melee(game: Game, actions: list[Action]) -> list[TracedFight]:
    """The fights that these actions lead to, also those that nobody is left to fight."""
    game = game.copy(True)
    state = game.state
    fights: list[TracedFight] = []
    for action in actions:
        before = state.copy()
        game.answer(action)
        melee_step = -1
        while True:
            events = game.take_events()
            if fights:
                fights[-1].moments.append(MeleeMoment(before, melee_step, events))
            if state.decision is not None or state.outcome is not None:
                break
            before = state.copy()
            melee_step = -1
            if state.settled != state.version:
                follow_up_changes(state)
                continue
            task = None if state.triggered else state.stack[-1]
            if isinstance(task, MeleeStep):
                melee_step = task.step
            elif isinstance(task, FightEngagement):
                fights.append(TracedFight(task.engagement, before))
            step(state)
    return fights
