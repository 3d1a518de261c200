"""A bot that plays as a sensible club player would, by rules of thumb and with no search."""

from builder.bots import card_choice
from builder.bots.activation_choice import carry_out, order
from builder.bots.arrival_choice import best_point, deployment
from builder.bots.bot import Bot
from builder.bots.priorities import Outlook
from builder.bots.random_bot import random_action
from builder.bots.target_choice import forced_flip, pick, takes_boon
from builder.engine.actions import DONE, Action
from builder.engine.core.pieces import NOBODY
from builder.engine.core.random_streams import Stream
from builder.engine.game import Game
from builder.engine.state import Decision, State


class QuickBot(Bot):
    def __init__(self, chance: Stream) -> None:
        super().__init__(chance)
        self._outlook: Outlook | None = None

    def outlook(self, state: State, seat: int) -> Outlook:
        outlook = self._outlook
        if outlook is None or not outlook.is_current(state, seat):
            outlook = self._outlook = Outlook(state, seat)
        return outlook

    def decide(self, game: Game) -> Action:
        state = game.state
        decision = state.decision
        assert decision is not None
        action = self._answer(game, decision)
        return action if action is not None else random_action(game, self.whim(state))

    def _answer(self, game: Game, decision: Decision) -> Action | None:
        """None where any legal action is as good as another."""
        state = game.state
        kind = decision.kind
        seat = decision.player
        if kind == "activation" and state.activation is not None:
            return carry_out(game, self.outlook(state, seat), state.activation)
        if kind == "turn":
            return order(game, self.outlook(state, seat), self.whim(state))
        if kind == "command":
            return card_choice.command(state, state.players[seat], self.whim(state))
        if kind == "pick":
            return pick(game, self.outlook(state, seat), decision)
        if kind == "deploy":
            return deployment(
                game, self.outlook(state, seat), decision.purpose == "garrison", self.whim(state)
            )
        if kind == "place":
            return best_point(game, self.outlook(state, seat), game.options(), None, self.whim(state))
        if kind == "flip":
            return forced_flip(game, self.outlook(state, seat), state.disks[decision.disk])
        if kind == "confirm":
            return Action("confirm") if takes_boon(state, state.disks[decision.disk]) else DONE
        if kind == "scout":
            return game.options()[0]
        if kind == "zone":
            return card_choice.zone(game, self.whim(state))
        if kind == "terrain":
            return card_choice.terrain(game, state.players[seat], self.whim(state))
        if kind == "draft":
            return card_choice.draft(game)
        if kind == "scenario-card":
            return card_choice.scenario_card(game, state.players[seat])
        if kind == "initiative" and seat not in state.initiative:
            return Action("choose", NOBODY, NOBODY, seat)
        return None
