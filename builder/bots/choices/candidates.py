"""The ways to spend an activation that are worth trying in imagined games."""

from typing import Final

from builder.bots.choices.moves import MoveSearch
from builder.bots.choices.plans import NEW_ACTIVATION, ActionPlan, insert_ranked, stay
from builder.bots.choices.turn_choice import battle_ability_plans, reinforcement, waiting_ally_under
from builder.bots.choices.turn_options import URGENT, TurnOption, is_arrival, settle, turn_options
from builder.bots.choices.turn_ranking import TurnRanker
from builder.bots.values.outlook import Outlook
from builder.engine.actions import Action
from builder.engine.core.random_streams import RandomStream
from builder.engine.game import Game

# In thousandths of a win: what a unit of a place's value is worth, and how far each further idea for one disk
# gives way to other disks' first.
_PLACE_VALUE: Final = 9.0
_FURTHER_IDEA: Final = 2.0
# A charge is likelier than a move to be much better or much worse than it seems, so trying it teaches more.
_CURIOSITY: Final = 5.0
# Attacks that the quick bot would pass over are tried too, down to this value.
LONG_SHOT: Final = -0.5


def turn_candidates(game: Game, outlook: Outlook, rng: RandomStream) -> list[Action]:
    """The most promising first."""
    return [plan.action for plan in ranked_candidates(game, outlook, rng)]


def ranked_candidates(game: Game, outlook: Outlook, rng: RandomStream) -> list[ActionPlan]:
    """The most promising first, with their priorities in thousandths of a win."""
    state = game.state
    plans: list[ActionPlan] = []
    ranker = TurnRanker(state, outlook)
    for option in turn_options(ranker, LONG_SHOT) if state.activations > 0 else []:
        if is_arrival(option):
            arrival = reinforcement(game, outlook, option.disk.disk, rng)
            if arrival is not None and waiting_ally_under(state, outlook, option.disk.disk, arrival) is None:
                insert_ranked(plans, ActionPlan(option.priority, arrival))
        elif option.is_move:
            _add_moves(ranker, option, plans)
        elif option.is_settled:
            insert_ranked(plans, ActionPlan(option.priority, option.plan.action))
        elif settle(ranker, option):
            insert_ranked(plans, ActionPlan(option.priority + _CURIOSITY, option.plan.action))
    for ability in battle_ability_plans(state, outlook)[:1]:
        rivals = [plan.value for plan in plans if plan.value < URGENT]
        usual = rivals[0] if rivals else 0.0
        insert_ranked(
            plans, ActionPlan(usual + _PLACE_VALUE * (min(1.0, ability.value) - 1.0), ability.action)
        )
    return plans


def _add_moves(ranker: TurnRanker, option: TurnOption, plans: list[ActionPlan]) -> None:
    disk = option.disk
    moves = MoveSearch(ranker.state, ranker.outlook, disk, NEW_ACTIVATION, -0.5).best(ranker.state, 3)
    if not moves or not (option.forgone > 0.0 or disk.disk.pins):
        insert_ranked(moves, ActionPlan(0.0, stay(disk)))
    priority = option.priority + ranker.after_search(disk, moves[0], option.forgone)
    for place, move in enumerate(moves):
        worse = _PLACE_VALUE * (moves[0].value - move.value) + _FURTHER_IDEA * place
        insert_ranked(plans, ActionPlan(priority - worse, move.action))
