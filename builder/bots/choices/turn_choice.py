"""Spending a command card: which disk to activate or reinforce next, and when to use its battle ability."""

from builder.bots.choices.aiming import best_of
from builder.bots.choices.arrival_choice import best_arrival
from builder.bots.choices.attacks import rank_attacks
from builder.bots.choices.moves import best_move
from builder.bots.choices.plans import NEW_ACTIVATION, NO_PLAN, STAY, ActionPlan, insert_ranked
from builder.bots.choices.turn_options import URGENT, TurnOption, is_arrival, settle, take_first, turn_options
from builder.bots.choices.turn_ranking import TurnRanker
from builder.bots.values.disk_outlook import DiskOutlook
from builder.bots.values.effect_values import ability_value
from builder.bots.values.objectives import ObjectivePull
from builder.bots.values.outlook import HIGH_STAKE, Outlook
from builder.engine.actions import DONE, Action
from builder.engine.core.pieces import NOBODY, GameDisk
from builder.engine.core.random_streams import RandomStream
from builder.engine.game import Game
from builder.engine.phases.turns import battle_ability_actions
from builder.engine.progress import Activation
from builder.engine.rules.pinning import would_pin
from builder.engine.rules.placement import reinforcement_ways
from builder.engine.specs.components import CardSpec
from builder.engine.state import GameState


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
    """The option that still leads after its second look, or nearly does."""
    state = game.state
    ranker = TurnRanker(state, outlook)
    options = turn_options(ranker, outlook.weights.worthwhile)
    while options:
        option = take_first(options)
        if is_arrival(option):
            action = _arrive(game, outlook, option, rng)
            if action is not None:
                return action
        elif option.priority > URGENT:
            return plan_for(state, outlook, option.disk, NEW_ACTIVATION)
        elif option.is_settled:
            return _carry_out(state, outlook, option)
        elif settle(ranker, option):
            option.priority += outlook.weights.resolve
            options.append(option)
    return None


def _arrive(game: Game, outlook: Outlook, option: TurnOption, rng: RandomStream) -> Action | None:
    """The reinforcement, or first the activation of an ally that it would lie on."""
    state = game.state
    action = reinforcement(game, outlook, option.disk.disk, rng)
    under = None if action is None else waiting_ally_under(state, outlook, option.disk.disk, action)
    if under is None or option.priority > URGENT:
        return action
    return (
        plan_for(state, outlook, under, NEW_ACTIVATION)
        if under.ready and under.disk.owner == state.turn
        else None
    )


def _carry_out(state: GameState, outlook: Outlook, option: TurnOption) -> Action:
    action = option.plan.action
    if option.is_move:
        return action
    ally = _ally_in_the_way(outlook, option.disk) if action.option == STAY else None
    if ally is not None:
        return plan_for(state, outlook, ally, NEW_ACTIVATION)
    return _or_move(state, outlook, option.plan, NEW_ACTIVATION)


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
        pull = ObjectivePull(state, outlook.weights, outlook.places, disk) if outlook.places else None
        rank_attacks(state, outlook, disk, activation, outlook.weights.worthwhile, plans, pull)
    if activation is not NEW_ACTIVATION:
        plans = [plan for plan in plans if plan.action.option or plan.action.target >= 0]
    best = best_of(state, outlook, plans, activation, min(0.0, outlook.weights.worthwhile))
    if best is NO_PLAN:
        return best_move(state, outlook, disk, activation).action
    return _or_move(state, outlook, best, activation)


def _or_move(state: GameState, outlook: Outlook, attack: ActionPlan, activation: Activation) -> Action:
    """The attack, unless its disk would do clearly better to make for an objective or for safety."""
    weights = outlook.weights
    disk = outlook.disks[attack.action.disk]
    should_flee = disk.hardest_foe >= disk.room and (
        attack.value < weights.flight_over_attack * disk.wound or _is_sacrifice(outlook, disk, attack.action)
    )
    if should_flee or _has_errand(state, outlook, disk, attack.value):
        move = best_move(state, outlook, disk, activation)
        if move.value > max(0.0, attack.value + weights.place_over_attack):
            return move.action
    return attack.action


def _is_sacrifice(outlook: Outlook, disk: DiskOutlook, attack: Action) -> bool:
    """Whether it is a charge that would destroy the disk, and not even wound its target."""
    if attack.target == NOBODY or not disk.is_last_life:
        return False
    enemy = outlook.disks[attack.target]
    blow = disk.attack_on(enemy) + disk.impact
    return enemy.counter_on(disk) >= disk.room and blow + enemy.incoming < enemy.room


def _has_errand(state: GameState, outlook: Outlook, disk: DiskOutlook, value: float) -> bool:
    """Whether the disk must live, or could reach an objective worth about that much in two moves."""
    if disk.stake > HIGH_STAKE:
        return True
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
