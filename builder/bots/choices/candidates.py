"""The ways to spend an activation that are worth a closer look."""

from builder.bots.choices.arrival_choice import next_reserve
from builder.bots.choices.attacks import aimed, rank_attacks
from builder.bots.choices.moves import MoveSearch
from builder.bots.choices.plans import NEW_ACTIVATION, NO_PLAN, ActionPlan, insert_ranked, stay
from builder.bots.choices.turn_choice import (
    battle_ability_plans,
    move_priority,
    reinforcement,
    waiting_ally_under,
)
from builder.bots.values.outlook import Outlook
from builder.engine.actions import Action
from builder.engine.core.random_streams import RandomStream
from builder.engine.game import Game
from builder.engine.phases.turns import activation_refusal


def turn_candidates(game: Game, outlook: Outlook, rng: RandomStream) -> list[Action]:
    """The most promising first. A disk's second and third ideas give way to other disks' first."""
    state = game.state
    plans = [ActionPlan(plan.value + 0.3, plan.action) for plan in battle_ability_plans(state, outlook)[:1]]
    if state.activations == 0:
        return [plan.action for plan in plans]
    reserve = next_reserve(state, outlook)
    arrival = None if reserve is None else reinforcement(game, outlook, reserve, rng)
    if (
        reserve is not None
        and arrival is not None
        and waiting_ally_under(state, outlook, reserve, arrival) is None
    ):
        insert_ranked(plans, ActionPlan(0.8, arrival))
    for disk in outlook.allies:
        if disk.disk.owner != state.turn or activation_refusal(state, disk.disk):
            continue
        attacks: list[ActionPlan] = []
        rank_attacks(state, outlook, disk, NEW_ACTIVATION, -0.4, attacks)
        for place, plan in enumerate(attacks[:3]):
            found = aimed(state, outlook, plan, NEW_ACTIVATION, -0.4)
            if found is not NO_PLAN:
                insert_ranked(plans, ActionPlan(found.value + 0.2 - 0.2 * place, found.action))
        haste = 0.2 + 0.3 * min(1.0, move_priority(state, outlook, disk))
        for place, plan in enumerate(
            MoveSearch(state, outlook, disk, NEW_ACTIVATION, True).best(state, 3, -0.3)
        ):
            insert_ranked(plans, ActionPlan(plan.value + haste - 0.15 * place, plan.action))
        if not attacks and not disk.disk.pins:
            insert_ranked(plans, ActionPlan(haste, stay(disk)))
    return [plan.action for plan in plans]
