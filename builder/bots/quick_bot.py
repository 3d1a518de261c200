"""A bot that plays as a sensible club player would, by rules of thumb and with no search."""

from typing import assert_never

from builder.bots.bot import Bot
from builder.bots.choices import card_choice
from builder.bots.choices.activation_choice import next_activation_action
from builder.bots.choices.arrival_choice import best_point, choose_deployment
from builder.bots.choices.target_choice import accepts_ability, choose_disk, choose_forced_flip
from builder.bots.choices.terrain_choice import choose_laying
from builder.bots.choices.turn_choice import choose_turn_action
from builder.bots.random_bot import random_action
from builder.bots.values.outlook import Outlook
from builder.bots.values.weights import Weights
from builder.engine.actions import CONFIRM, DONE, Action
from builder.engine.core.random_streams import RandomStream
from builder.engine.game import Game
from builder.engine.state import Decision, GameState


class QuickBot(Bot):
    """Takes the action that its rules of thumb value most."""

    def __init__(self, rng: RandomStream, weights: Weights) -> None:
        super().__init__(rng)
        self.weights = weights
        self._outlook: Outlook | None = None
        self._card_seed = rng.word()

    def outlook(self, state: GameState, seat: int) -> Outlook:
        """The seat's outlook on this position."""
        outlook = self._kept_outlook(state, seat)
        outlook.refresh(state)
        return outlook

    def _kept_outlook(self, state: GameState, seat: int) -> Outlook:
        outlook = self._outlook
        if outlook is None or not outlook.follow(state, seat, self.weights):
            outlook = self._outlook = Outlook(state, seat, self.weights)
        return outlook

    def _card_stream(self, state: GameState, seat: int) -> RandomStream:
        """The same whatever moves led here, so that a search compares moves and not the luck of the cards."""
        rng = RandomStream(self._card_seed, state.round, len(state.players[seat].hand), 1)
        for _ in range(10):
            rng.word()
        return rng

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
            return next_activation_action(game, self._kept_outlook(state, seat), state.activation)
        if kind == "turn":
            return choose_turn_action(game, self.outlook(state, seat), self.decision_stream(state))
        if kind == "command":
            return card_choice.choose_command_card(
                state, self.outlook(state, seat), self._card_stream(state, seat)
            )
        if kind == "pick":
            return choose_disk(game, self.outlook(state, seat), decision)
        if kind == "deploy":
            garrison = decision.purpose == "garrison"
            return choose_deployment(game, self.outlook(state, seat), garrison, self.decision_stream(state))
        if kind == "place":
            return best_point(game, self.outlook(state, seat), game.options(), self.decision_stream(state))
        if kind == "flip":
            return choose_forced_flip(game, self.outlook(state, seat), state.disks[decision.disk])
        if kind == "confirm":
            return CONFIRM if accepts_ability(state, state.disks[decision.disk]) else DONE
        if kind == "scout":
            return game.options()[0]
        if kind == "zone":
            return card_choice.lay_zone(game, self.weights, self.decision_stream(state))
        if kind == "terrain":
            rng = self.decision_stream(state)
            laying = choose_laying(game, self.weights.terrain, state.players[seat], rng)
            return None if laying is None else laying.action
        if kind == "draft":
            return card_choice.choose_zone_card(game)
        if kind == "scenario-card":
            return card_choice.choose_scenario_card(game, state.players[seat])
        if kind == "initiative":
            return None if seat in state.initiative else Action.choose(seat)
        if kind == "sandbox":
            return None
        assert_never(kind)
