"""Spending a command card: which disk to activate or reinforce next, and when to use its battle ability."""

from typing import Final

from builder.bots.choices.arrival_choice import best_arrival, next_reserve
from builder.bots.choices.attacks import ally_pin_cost, best_of, rank_attacks
from builder.bots.choices.moves import best_move
from builder.bots.choices.plans import NEW_ACTIVATION, NO_PLAN, STAY, ActionPlan, insert_ranked
from builder.bots.values.disk_outlook import DiskOutlook
from builder.bots.values.effect_values import ability_value
from builder.bots.values.objectives import ObjectivePull
from builder.bots.values.outlook import HIGH_STAKE, Outlook
from builder.bots.values.position_values import BURIAL
from builder.engine.actions import DONE, Action
from builder.engine.core.pieces import GameDisk
from builder.engine.core.random_streams import RandomStream
from builder.engine.game import Game
from builder.engine.phases.turns import activation_refusal, battle_ability_actions
from builder.engine.progress import Activation
from builder.engine.rules.pinning import would_pin
from builder.engine.rules.placement import reinforcement_ways
from builder.engine.specs.components import CardSpec
from builder.engine.state import GameState

_URGENT: Final = 9.0
_NEVER: Final = -1e9


def battle_ability_plans(state: GameState, outlook: Outlook) -> list[ActionPlan]:
    plans: list[ActionPlan] = []
    card = state.card
    if card is not None and card.abilities:
        for use in battle_ability_actions(state):
            value = ability_value(state, outlook, card.abilities[use.option], state.disks[use.disk])
            insert_ranked(plans, ActionPlan(value, use))
    return plans


def reinforcement(game: Game, outlook: Outlook, disk: GameDisk, rng: RandomStream) -> Action | None:
    return best_arrival(game, outlook, disk, reinforcement_ways(game.state, disk), rng)


def choose_turn_action(game: Game, outlook: Outlook, rng: RandomStream) -> Action:
    state = game.state
    card = state.card
    if card is not None and state.activations == card.activations and _acts_at_once(card):
        early = battle_ability_plans(state, outlook)
        if early and early[0].value > max(0.0, outlook.weights.ability_early):
            return early[0].action
    if state.activations > 0:
        action = _spend(game, outlook, rng)
        if action is not None:
            return action
    late = battle_ability_plans(state, outlook)
    return late[0].action if late and late[0].value > max(0.0, outlook.weights.ability_late) else DONE


def _acts_at_once(card: CardSpec) -> bool:
    """Whether its ability might be wanted before the charges. A lasting effect is best aimed after them."""
    return any(ability.when == "battle" and len(ability.instants) > 0 for ability in card.abilities)


def _spend(game: Game, outlook: Outlook, rng: RandomStream) -> Action | None:
    """Whichever is most pressing: the best attack, a reinforcement, or the move of a disk with no attack."""
    state = game.state
    weights = outlook.weights
    plans: list[ActionPlan] = []
    ready = outlook.ready_allies
    mover: DiskOutlook | None = None
    moving = _NEVER
    for disk in outlook.allies:
        if disk.disk.owner != state.turn or disk.disk.activated:
            continue
        if not disk.ready and activation_refusal(state, disk.disk):
            continue
        before = len(plans)
        rank_attacks(state, outlook, disk, NEW_ACTIVATION, weights.worthwhile, plans)
        if disk.ready:
            priority = move_priority(state, outlook, disk)
            if len(plans) > before and priority < _URGENT:
                # It moves only if its attack turns out to have no path, and nothing else is left.
                priority -= 100.0
            if priority > moving:
                mover = disk
                moving = priority
    is_short = outlook.activations < ready + outlook.reserves
    moving += weights.move_first + (weights.move_in_first_round if state.round == 1 else 0.0)
    if is_short:
        moving += weights.move_when_short
    elif outlook.ready_enemies:
        moving += weights.move_to_wait
        moving += weights.move_when_outlasting * max(
            -3, min(3, ready + outlook.reserves - outlook.ready_enemies)
        )
    best = best_of(state, outlook, plans, NEW_ACTIVATION, min(0.0, weights.worthwhile))
    reserve = next_reserve(state, outlook) if outlook.reserves else None
    if reserve is not None:
        priority = _arrival_priority(state, outlook, reserve, ready, is_short)
        if (best is NO_PLAN or priority > best.value) and (mover is None or priority > moving):
            action = reinforcement(game, outlook, reserve, rng)
            if action is not None:
                under = waiting_ally_under(state, outlook, reserve, action)
                if under is None or priority >= _URGENT:
                    return action
                if under.ready and under.disk.owner == state.turn:
                    return plan_for(state, outlook, under, NEW_ACTIVATION)
    if mover is not None and (best is NO_PLAN or moving > best.value):
        if moving > _URGENT / 2.0:
            return plan_for(state, outlook, mover, NEW_ACTIVATION)
        return best_move(state, outlook, mover, NEW_ACTIVATION).action
    if best is NO_PLAN:
        return None
    ally = _ally_in_the_way(outlook, outlook.disks[best.action.disk]) if best.action.option == STAY else None
    if ally is not None:
        return plan_for(state, outlook, ally, NEW_ACTIVATION)
    return _or_move(state, outlook, best, NEW_ACTIVATION)


def _ally_in_the_way(outlook: Outlook, shooter: DiskOutlook) -> DiskOutlook | None:
    """An ally that should go first, since the shooter's own dice might flip it onto that ally."""
    if outlook.activations > 1 and _may_be_flipped(shooter):
        for ally in outlook.allies:
            is_near = ally is not shooter and shooter.gap(ally) < 2.0 * shooter.radius
            if is_near and ally.ready and ally.disk.owner == outlook.seat and ally.stride > 0.0:
                return ally
    return None


def _may_be_flipped(disk: DiskOutlook) -> bool:
    for ability in disk.disk.spec.triggered:
        if ability.needs_faces and any(instant.stepwise == "flip" for instant in ability.instants):
            return True
    return False


def plan_for(state: GameState, outlook: Outlook, disk: DiskOutlook, activation: Activation) -> Action:
    """The best that one disk can do with what is left of its activation."""
    plans: list[ActionPlan] = []
    if not activation.scouting:
        rank_attacks(state, outlook, disk, activation, outlook.weights.worthwhile, plans)
    if activation is not NEW_ACTIVATION:
        plans = [plan for plan in plans if plan.action.option or plan.action.target >= 0]
    best = best_of(state, outlook, plans, activation, min(0.0, outlook.weights.worthwhile))
    if best is NO_PLAN:
        return best_move(state, outlook, disk, activation).action
    return _or_move(state, outlook, best, activation)


def _or_move(state: GameState, outlook: Outlook, attack: ActionPlan, activation: Activation) -> Action:
    """The attack, unless its disk would do clearly better to make for an objective or for safety."""
    disk = outlook.disks[attack.action.disk]
    should_flee = (
        disk.hardest_foe >= disk.room and attack.value < outlook.weights.flight_over_attack * disk.wound
    )
    if should_flee or disk.stake > HIGH_STAKE or _could_gain(state, outlook, disk, attack.value):
        move = best_move(state, outlook, disk, activation)
        if move.value > max(0.0, attack.value + outlook.weights.place_over_attack):
            return move.action
    return attack.action


def _could_gain(state: GameState, outlook: Outlook, disk: DiskOutlook, value: float) -> bool:
    """Whether an objective that the disk could reach with this move or the next is worth about that much."""
    for place in outlook.places:
        if (
            (place.value if place.counts_now else 0.4 * place.value) > 0.7 * value
            and place.concerns(disk)
            and (place.site is None or place.gap(state, disk, disk.x, disk.y) < 2.0 * disk.stride)
        ):
            return True
    return False


def waiting_ally_under(
    state: GameState, outlook: Outlook, disk: GameDisk, action: Action
) -> DiskOutlook | None:
    """An ally that would lose its activation to a reinforcement. In the last round it is now or never."""
    for lower in would_pin(state, disk, action.x, action.y):
        if not lower.activated and not (outlook.is_last_round and outlook.activations <= outlook.reserves):
            return outlook.disks[lower.id]
    return None


def _arrival_priority(
    state: GameState, outlook: Outlook, disk: GameDisk, ready: int, is_short: bool
) -> float:
    weights = outlook.weights
    if disk.spec.is_hero and state.round == 1:
        return 2.0 * _URGENT
    priority = weights.reinforce + weights.reinforce_by_round * min(state.round, 5)
    if outlook.is_last_round and outlook.kills_score:
        priority += weights.reinforce_in_last_round
    # The phase may end with the last ready disk, and the chance to reinforce with it.
    if ready <= 1:
        priority += weights.reinforce_at_last_chance
    if is_short:
        return priority + weights.reinforce_when_short
    return priority + weights.reinforce_to_wait if outlook.ready_enemies else priority


def move_priority(state: GameState, outlook: Outlook, disk: DiskOutlook) -> float:
    """How soon a disk should move, on the scale of what attacks are worth."""
    weights = outlook.weights
    priority = weights.move_by_worth * min(3.0, disk.worth) + weights.move_by_shooter * disk.firepower
    if disk.stride == 0.0:
        return priority + weights.move_when_fixed
    if outlook.activations <= outlook.ready_allies + outlook.reserves:
        priority += weights.move_by_worth_when_short * min(3.0, disk.worth)
    if disk.ready_foes:
        priority += weights.move_when_threatened * disk.wound
        if disk.hardest_foe >= disk.room:
            priority += weights.move_in_danger * disk.wound
    elif not disk.foes and not disk.targets:
        priority += weights.move_when_far
    if disk.targets:
        priority += weights.move_with_targets
    if disk.disk.pins:
        cost = ally_pin_cost(outlook, disk)
        priority += max(0.5, weights.move_to_free_ally) * cost
        if cost >= BURIAL and state.round == 1:
            priority += _URGENT
        if disk.victim >= 0:
            priority += weights.move_when_engaged
    if outlook.places:
        pull = ObjectivePull(state, weights, outlook.places, disk)
        if pull.is_urgent:
            return priority + 2.0 * _URGENT
        if pull.attractions:
            priority += weights.move_to_objective
    return priority
