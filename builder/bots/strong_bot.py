"""A bot that tries its best few choices in imagined games, which quick bots play on from its own view.

Each imagined game has other dice, other secret objectives and other choices of card for the opponents.
Every choice meets the same imagined games, and the worse half is dropped after each stage.
"""

from typing import Final

from builder.bots.activation_choice import FRESH, attacks, battle_plans, next_reserve, reinforcement
from builder.bots.bot import Bot
from builder.bots.plans import NO_PLAN, Plan, aimed_charge, rank, stay
from builder.bots.position_values import moves
from builder.bots.priorities import Outlook
from builder.bots.quick_bot import QuickBot
from builder.engine.actions import Action
from builder.engine.core.pieces import CASUALTY, FIELD, NOBODY
from builder.engine.core.random_streams import Stream
from builder.engine.game import Game
from builder.engine.phases.turns import activation_refusal
from builder.engine.rules.movement import flips_left
from builder.engine.rules.scoring import score
from builder.engine.state import Decision, State

# The budget for one decision, in imagined games.
ROLLOUTS: Final = 96
_MOST_CHOICES: Final = 10
# How much better than the quick bot's choice another must look, since the estimates are noisy.
_BENEFIT_OF_DOUBT: Final = 0.05


class StrongBot(QuickBot):
    def decide(self, game: Game) -> Action:
        decision = game.state.decision
        assert decision is not None
        first = super().decide(game)
        if decision.kind not in ("turn", "command", "pick"):
            return first
        view = game.view(decision.player)
        chance = self.whim(view.state)
        choices = [first]
        for action in self._choices(view, decision, chance):
            if action not in choices and len(choices) < _MOST_CHOICES:
                choices.append(action)
        return _search(view, decision.player, choices, chance) if len(choices) > 1 else first

    def _choices(self, view: Game, decision: Decision, chance: Stream) -> list[Action]:
        if decision.kind != "turn":
            return view.options()
        return [plan.action for plan in _turn_plans(view, self.outlook(view.state, decision.player), chance)]


def _turn_plans(view: Game, outlook: Outlook, chance: Stream) -> list[Plan]:
    state = view.state
    plans = [plan for plan in battle_plans(state, outlook)[:1] if plan.value > 0.0]
    if state.activations == 0:
        return plans
    reserve = next_reserve(state)
    arrival = None if reserve is None else reinforcement(view, outlook, reserve, chance)
    if arrival is not None:
        rank(plans, Plan(0.6, arrival))
    for disk in state.field:
        if disk.owner != state.turn or activation_refusal(state, disk):
            continue
        own: list[Plan] = []
        attacks(state, outlook, disk, FRESH, 0.0, own)
        for place, plan in enumerate(own[:3]):
            found = plan if plan.action.target == NOBODY else aimed_charge(state, outlook, plan, FRESH)
            if found is not NO_PLAN:
                rank(plans, Plan(found.value - 0.15 * place, found.action))
        flips = flips_left(state, disk, FRESH)
        for place, plan in enumerate(moves(state, outlook, disk, flips, 3) if flips else []):
            rank(plans, Plan(plan.value + 0.1 - 0.1 * place, plan.action))
        if not own:
            rank(plans, Plan(0.05, stay(disk)))
    return plans


def _search(view: Game, seat: int, choices: list[Action], chance: Stream) -> Action:
    totals = [0.0 for _ in choices]
    alive = list(range(len(choices)))
    stages = 1
    while 1 << stages < len(choices):
        stages += 1
    for _ in range(stages):
        for _ in range(max(1, min(20, ROLLOUTS // stages // len(alive)))):
            world = _imagined(view, seat, chance)
            bots: list[Bot] = [QuickBot(chance) for _ in world.state.players]
            for index in alive:
                totals[index] += _rollout(world.copy(), seat, choices[index], bots)
            totals[0] += _BENEFIT_OF_DOUBT
        ranked = sorted([(-totals[index], index) for index in alive])
        alive = [index for _, index in ranked[: (len(alive) + 1) // 2]]
    return choices[alive[0]]


def _imagined(view: Game, seat: int, chance: Stream) -> Game:
    """One of the games that the view may be a view of."""
    world = view.view(seat, chance.word())
    state = world.state
    if state.matchup.objective_mode == "setup":
        mine = state.players[seat].objectives
        deck = [
            card.objective
            for card in state.matchup.components.scenario_cards
            if card is not state.scenario_card and card.objective not in mine
        ]
        for player in state.players:
            if player.id != seat and deck:
                player.pursue(deck.pop(chance.below(len(deck))))
    return world


def _rollout(game: Game, seat: int, action: Action, bots: list[Bot]) -> float:
    """Plays to the end of the next round, and says how well the seat then stands."""
    state = game.state
    horizon = state.round + 1
    game.apply(action)
    while state.decision is not None and state.round <= horizon:
        game.apply(bots[state.decision.player].decide(game))
    team = state.players[seat].team
    lead = _standing(state, team) - max(
        [_standing(state, player.team) for player in state.players if player.team != team]
    )
    outcome = state.outcome
    if outcome is None:
        return lead
    return (3.0 if seat in outcome.winners else -3.0) + 0.5 * lead


def _standing(state: State, team: int) -> float:
    """A team's points, and what its disks that are left may yet do."""
    total = float(score(state, team))
    if state.outcome is None:
        left = (state.matchup.rounds - state.round + 1) / state.matchup.rounds
        for disk in state.disks:
            if disk.team == team and disk.place != CASUALTY:
                health = 1.0 - disk.wounds / (disk.spec.stamina + 1.0)
                might = (1.4 if disk.spec.is_hero else 0.1 * disk.spec.points) * (
                    1.0 if disk.place == FIELD else 0.7
                )
                total += left * might * health - 0.4 * (1.0 - health)
    return total
