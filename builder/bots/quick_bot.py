"""A bot that plays as a sensible club player would, by rules of thumb and with no search."""

from typing import assert_never

from builder.bots import card_choice
from builder.bots.activation_choice import choose_turn_action, next_activation_action
from builder.bots.arrival_choice import best_point, choose_deployment
from builder.bots.bot import Bot
from builder.bots.priorities import Priorities
from builder.bots.random_bot import random_action
from builder.bots.target_choice import accepts_ability, choose_disk, choose_forced_flip
from builder.engine.actions import CONFIRM, DONE, Action
from builder.engine.core.random_streams import RandomStream
from builder.engine.game import Game
from builder.engine.state import Decision, GameState


class QuickBot(Bot):
    """Takes the action that its rules of thumb value most."""

    def __init__(self, rng: RandomStream) -> None:
        super().__init__(rng)
        self._priorities: Priorities | None = None

    def priorities(self, state: GameState, seat: int) -> Priorities:
        priorities = self._priorities
        if priorities is None or not priorities.is_current(state, seat):
            priorities = self._priorities = Priorities(state, seat)
        return priorities

    def decide(self, game: Game) -> Action:
        state = game.state
        decision = state.decision
        assert decision is not None
        action = self._answer(game, decision)
        return action if action is not None else random_action(game, self.decision_stream(state))

    def _answer(self, game: Game, decision: Decision) -> Action | None:
        """The action for a decision, or None where any legal one is as good as another."""
        state = game.state
        kind = decision.kind
        seat = decision.player
        if kind == "activation":
            assert state.activation is not None
            return next_activation_action(game, self.priorities(state, seat), state.activation)
        if kind == "turn":
            return choose_turn_action(game, self.priorities(state, seat), self.decision_stream(state))
        if kind == "command":
            return card_choice.choose_command_card(state, state.players[seat], self.decision_stream(state))
        if kind == "pick":
            return choose_disk(game, self.priorities(state, seat), decision)
        if kind == "deploy":
            return choose_deployment(
                game,
                self.priorities(state, seat),
                decision.purpose == "garrison",
                self.decision_stream(state),
            )
        if kind == "place":
            return best_point(
                game, self.priorities(state, seat), game.options(), None, self.decision_stream(state)
            )
        if kind == "flip":
            return choose_forced_flip(game, self.priorities(state, seat), state.disks[decision.disk])
        if kind == "confirm":
            return CONFIRM if accepts_ability(state, state.disks[decision.disk]) else DONE
        if kind == "scout":
            return game.options()[0]
        if kind == "zone":
            return card_choice.lay_zone(game, self.decision_stream(state))
        if kind == "terrain":
            return card_choice.lay_terrain(game, state.players[seat], self.decision_stream(state))
        if kind == "draft":
            return card_choice.choose_zone_card(game)
        if kind == "scenario-card":
            return card_choice.choose_scenario_card(game, state.players[seat])
        if kind == "initiative":
            return None if seat in state.initiative else Action.choose(seat)
        if kind == "sandbox":
            return None
        assert_never(kind)
