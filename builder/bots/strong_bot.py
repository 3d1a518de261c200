"""A bot that tries its best few choices in imagined games, which quick bots play on from its own view.

Each imagined game has other dice, other secret objectives and other choices of card for the opponents.
Every choice meets the same imagined games, and the worse half is dropped after each stage.
"""

from typing import Final

from builder.bots.activation_choice import (
    NEW_ACTIVATION,
    battle_ability_plans,
    next_reserve,
    rank_attacks,
    reinforcement,
)
from builder.bots.bot import Bot
from builder.bots.plans import NO_PLAN, ActionPlan, aimed_charge, insert_ranked, stay
from builder.bots.position_values import best_moves
from builder.bots.priorities import Priorities
from builder.bots.quick_bot import QuickBot
from builder.engine.actions import Action
from builder.engine.core.pieces import CASUALTY, FIELD, NOBODY
from builder.engine.core.random_streams import RandomStream
from builder.engine.decisions import DecisionKind
from builder.engine.game import Game
from builder.engine.phases.turns import activation_refusal
from builder.engine.rules.movement import flips_left
from builder.engine.rules.scoring import score
from builder.engine.state import Decision, GameState

# The budget for one decision, in imagined games.
ROLLOUTS: Final = 96
_SEARCHED: Final[tuple[DecisionKind, ...]] = ("turn", "command", "pick")
_MOST_CHOICES: Final = 10
# How much better than the quick bot's choice another must look, since the estimates are noisy.
_BENEFIT_OF_DOUBT: Final = 0.05


class StrongBot(QuickBot):
    """Tries the quick bot's best few choices in imagined games."""

    def decide(self, game: Game) -> Action:
        decision = game.state.decision
        assert decision is not None
        first = super().decide(game)
        if decision.kind not in _SEARCHED:
            return first
        view = game.view(decision.player)
        rng = self.decision_stream(view.state)
        choices = [first]
        for action in self._choices(view, decision, rng):
            if action not in choices and len(choices) < _MOST_CHOICES:
                choices.append(action)
        return _search(view, decision.player, choices, rng) if len(choices) > 1 else first

    def _choices(self, view: Game, decision: Decision, rng: RandomStream) -> list[Action]:
        if decision.kind != "turn":
            return view.options()
        return [plan.action for plan in _turn_plans(view, self.priorities(view.state, decision.player), rng)]


def _turn_plans(view: Game, priorities: Priorities, rng: RandomStream) -> list[ActionPlan]:
    state = view.state
    plans = [plan for plan in battle_ability_plans(state, priorities)[:1] if plan.value > 0.0]
    if state.activations == 0:
        return plans
    reserve = next_reserve(state)
    arrival = None if reserve is None else reinforcement(view, priorities, reserve, rng)
    if arrival is not None:
        insert_ranked(plans, ActionPlan(0.6, arrival))
    for disk in state.field:
        if disk.owner != state.turn or activation_refusal(state, disk):
            continue
        own: list[ActionPlan] = []
        rank_attacks(state, priorities, disk, NEW_ACTIVATION, 0.0, own)
        for place, plan in enumerate(own[:3]):
            found = (
                plan
                if plan.action.target == NOBODY
                else aimed_charge(state, priorities, plan, NEW_ACTIVATION)
            )
            if found is not NO_PLAN:
                insert_ranked(plans, ActionPlan(found.value - 0.15 * place, found.action))
        flips = flips_left(state, disk, NEW_ACTIVATION)
        for place, plan in enumerate(best_moves(state, priorities, disk, flips, 3) if flips else []):
            insert_ranked(plans, ActionPlan(plan.value + 0.1 - 0.1 * place, plan.action))
        if not own:
            insert_ranked(plans, ActionPlan(0.05, stay(disk)))
    return plans


def _search(view: Game, seat: int, choices: list[Action], rng: RandomStream) -> Action:
    totals = [0.0 for _ in choices]
    alive = list(range(len(choices)))
    stages = 1
    while 1 << stages < len(choices):
        stages += 1
    for _ in range(stages):
        for _ in range(max(1, min(20, ROLLOUTS // stages // len(alive)))):
            world = view.guess(seat, rng)
            bots: list[Bot] = [QuickBot(rng) for _ in world.state.players]
            for index in alive:
                totals[index] += _rollout(world.copy(), seat, choices[index], bots)
            totals[0] += _BENEFIT_OF_DOUBT
        ranked = sorted([(-totals[index], index) for index in alive])
        alive = [index for _, index in ranked[: (len(alive) + 1) // 2]]
    return choices[alive[0]]


def _rollout(game: Game, seat: int, action: Action, bots: list[Bot]) -> float:
    """Plays to the end of the next round, and says how well the seat then stands."""
    state = game.state
    horizon = state.round + 1
    game.apply(action)
    while state.decision is not None and state.round <= horizon:
        game.apply(bots[state.decision.player].decide(game))
    team = state.players[seat].team
    lead = _team_value(state, team) - max(
        [_team_value(state, player.team) for player in state.players if player.team != team]
    )
    outcome = state.outcome
    if outcome is None:
        return lead
    return (3.0 if seat in outcome.winners else -3.0) + 0.5 * lead


def _team_value(state: GameState, team: int) -> float:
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
