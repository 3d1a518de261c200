"""Spending a command card: which disk to activate or reinforce next, and carrying out its plan."""

from typing import Final

from builder.bots.arrival_choice import arrival_priority, best_arrival
from builder.bots.effect_values import ability_value
from builder.bots.pathfinding import Pathfinder
from builder.bots.plans import (
    MOVE,
    NO_PLAN,
    STAY,
    ActionPlan,
    aimed_charge,
    ally_pin_cost,
    best_magic_or_reanimate,
    best_shot_or_focus,
    charges,
    insert_ranked,
    stay,
)
from builder.bots.position_values import best_moves
from builder.bots.priorities import Priorities
from builder.engine.actions import DONE, Action
from builder.engine.core.pieces import FIELD, NOBODY, RESERVE, GameDisk
from builder.engine.core.random_streams import RandomStream
from builder.engine.game import Game
from builder.engine.phases.turns import activation_refusal, battle_ability_actions, is_ready
from builder.engine.progress import Activation
from builder.engine.rules.movement import flips_left
from builder.engine.rules.pinning import would_pin
from builder.engine.rules.placement import reinforcement_ways
from builder.engine.rules.stats import profile_of
from builder.engine.specs import disk_flags
from builder.engine.state import GameState

# An activation in which nothing has been done yet. It is only read.
NEW_ACTIVATION: Final = Activation(NOBODY, False)
# Less than this is not worth an attack's place in the order.
_WORTHWHILE: Final = 0.06
_URGENT: Final = 9.0


def battle_ability_plans(state: GameState, priorities: Priorities) -> list[ActionPlan]:
    plans: list[ActionPlan] = []
    card = state.card
    if card is not None and card.abilities:
        for use in battle_ability_actions(state):
            insert_ranked(
                plans,
                ActionPlan(
                    ability_value(state, priorities, card.abilities[use.option], state.disks[use.disk]), use
                ),
            )
    return plans


def rank_attacks(
    state: GameState,
    priorities: Priorities,
    disk: GameDisk,
    activation: Activation,
    floor: float,
    plans: list[ActionPlan],
) -> None:
    """Ranks among `plans` what the disk can do by staying, and its charges, which have no path yet."""
    profile = profile_of(state, disk)
    shot = best_shot_or_focus(state, priorities, disk, activation).value
    magic = best_magic_or_reanimate(state, priorities, disk, activation).value
    flips = flips_left(state, disk, activation)
    if shot + magic > floor:
        # A disk that can both act and move is told nothing, and so finds its own move afterwards.
        if shot == 0.0 or profile.flags & disk_flags.MOBILE:
            insert_ranked(plans, ActionPlan(shot + magic, Action.activate(disk.id)))
        elif not flips or shot > ally_pin_cost(state, disk):
            insert_ranked(plans, ActionPlan(shot + magic, stay(disk)))
    if flips:
        extra = magic + (shot if profile.flags & disk_flags.MOBILE else 0.0)
        for charge in charges(state, priorities, disk, flips, max(_WORTHWHILE, floor - extra)):
            charge.value += extra
            insert_ranked(plans, charge)


def best_of(
    state: GameState, priorities: Priorities, plans: list[ActionPlan], activation: Activation
) -> ActionPlan:
    """The best of ranked plans, finding paths only for the charges that could be it."""
    best = NO_PLAN
    for plan in plans:
        if plan.value <= best.value:
            break
        found = plan if plan.action.target == NOBODY else aimed_charge(state, priorities, plan, activation)
        if found.value > best.value:
            best = found
    return best


def best_plain_move(
    state: GameState, priorities: Priorities, disk: GameDisk, activation: Activation
) -> ActionPlan:
    flips = flips_left(state, disk, activation)
    found = best_moves(state, priorities, disk, flips, 1) if flips else []
    return found[0] if found and found[0].value > 0.0 else ActionPlan(0.0, stay(disk))


def next_reserve(state: GameState) -> GameDisk | None:
    best: GameDisk | None = None
    for disk in state.disks:
        if (
            disk.place == RESERVE
            and disk.owner == state.turn
            and (best is None or arrival_priority(state, disk) > arrival_priority(state, best))
            and reinforcement_ways(state, disk)
        ):
            best = disk
    return best


def reinforcement(game: Game, priorities: Priorities, disk: GameDisk, rng: RandomStream) -> Action | None:
    return best_arrival(game, priorities, disk, reinforcement_ways(game.state, disk), rng)


def choose_turn_action(game: Game, priorities: Priorities, rng: RandomStream) -> Action:
    state = game.state
    card = state.card
    if card is not None and card.abilities and state.activations == card.activations:
        early = battle_ability_plans(state, priorities)
        if early and early[0].value > 0.55:
            return early[0].action
    if state.activations > 0:
        action = _spend(game, priorities, rng)
        if action is not None:
            return action
    late = battle_ability_plans(state, priorities)
    return late[0].action if late and late[0].value > 0.0 else DONE


def _spend(game: Game, priorities: Priorities, rng: RandomStream) -> Action | None:
    state = game.state
    reserve = next_reserve(state)
    floor = _WORTHWHILE
    if reserve is not None:
        floor = _URGENT if reserve.spec.is_hero and state.round == 1 else 0.45 + 0.15 * state.round
    plans: list[ActionPlan] = []
    mover: GameDisk | None = None
    ready = 0
    for disk in state.field:
        if disk.owner == state.turn and not activation_refusal(state, disk):
            rank_attacks(state, priorities, disk, NEW_ACTIVATION, _WORTHWHILE, plans)
            if is_ready(disk):
                ready += 1
                if mover is None or _move_priority(state, disk) > _move_priority(state, mover):
                    mover = disk
    best = best_of(state, priorities, plans, NEW_ACTIVATION)
    # The phase may end with the last ready disk, and the chance to reinforce with it.
    last_chance = ready <= 1 or state.round >= state.matchup.rounds
    if reserve is not None and (best.value < floor or last_chance):
        action = reinforcement(game, priorities, reserve, rng)
        if action is not None:
            crowd = would_pin(state, reserve, action.x, action.y)
            waiting = [disk for disk in crowd if disk.owner == state.turn and is_ready(disk)]
            if not waiting or last_chance or floor == _URGENT:
                return action
            # Make room first.
            mover = waiting[0]
    if best.value > 0.0:
        return _or_objective(state, priorities, best, NEW_ACTIVATION)
    return None if mover is None else best_plain_move(state, priorities, mover, NEW_ACTIVATION).action


def _or_objective(
    state: GameState, priorities: Priorities, attack: ActionPlan, activation: Activation
) -> Action:
    """The attack, unless its disk would do clearly better to make for an objective."""
    if priorities.objective_places:
        move = best_plain_move(state, priorities, state.disks[attack.action.disk], activation)
        if move.value > attack.value + 0.3:
            return move.action
    return attack.action


def _move_priority(state: GameState, disk: GameDisk) -> float:
    """How soon a disk should move: first any that holds an ally down, then cheap ones before dear ones."""
    for lower in disk.pins:
        if state.disks[lower].team == disk.team:
            return 50.0 + disk.height * 0.001
    return -30.0 if disk.pins or profile_of(state, disk).movement <= 0 else -0.5 * disk.spec.points


def next_activation_action(game: Game, priorities: Priorities, activation: Activation) -> Action:
    """The active disk's next step. With no intent to follow, it makes a plan for each step."""
    state = game.state
    disk = state.disks[activation.disk]
    intent = activation.intent
    charging = intent.target != NOBODY
    if activation.flips == 0 or intent.option != MOVE:
        magic = (
            best_magic_or_reanimate(state, priorities, disk, activation) if activation.flips == 0 else NO_PLAN
        )
        if magic.value > (0.5 if charging else 0.0):
            return magic.action
        if activation.flips == 0 and (
            intent.option == STAY or profile_of(state, disk).flags & disk_flags.MOBILE
        ):
            shot = best_shot_or_focus(state, priorities, disk, activation)
            if shot.value > (0.25 if intent.option == MOVE else 0.0):
                return shot.action
    if intent.option != STAY and flips_left(state, disk, activation):
        if intent.option != MOVE or (
            charging and (state.disks[intent.target].place != FIELD or activation.last_flip >= 0)
        ):
            intent = _own_plan(state, priorities, disk, activation)
        if intent.option == MOVE:
            flip = _next_flip(game, disk, activation, intent)
            if flip is not None:
                return flip
    shot = best_shot_or_focus(state, priorities, disk, activation)
    if shot.value > 0.0:
        return shot.action
    return best_magic_or_reanimate(state, priorities, disk, activation).action


def _own_plan(state: GameState, priorities: Priorities, disk: GameDisk, activation: Activation) -> Action:
    if not activation.scouting:
        plans: list[ActionPlan] = []
        rank_attacks(state, priorities, disk, activation, _WORTHWHILE, plans)
        best = best_of(state, priorities, plans, activation)
        if best.value > 0.0 and best.action.option:
            return _or_objective(state, priorities, best, activation)
    return best_plain_move(state, priorities, disk, activation).action


def _next_flip(game: Game, disk: GameDisk, activation: Activation, intent: Action) -> Action | None:
    state = game.state
    if profile_of(state, disk).flags & disk_flags.FLYING and flips_left(state, disk, activation) > 1:
        flip = Action.flip(disk.id, intent.x, intent.y)
    else:
        pathfinder = Pathfinder(state, disk, activation)
        if not pathfinder.step(state, intent.x, intent.y):
            return None
        flip = Action.flip(disk.id, pathfinder.x, pathfinder.y)
    return None if game.refusal(flip) else flip
