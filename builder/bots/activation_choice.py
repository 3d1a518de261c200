"""Spending a command card: which disk to activate or reinforce next, and carrying out its plan."""

from typing import Final

from builder.bots.arrival_choice import arrival, urgency
from builder.bots.effect_values import power_value
from builder.bots.pathfinding import Walk
from builder.bots.plans import (
    MOVE,
    NO_PLAN,
    STAY,
    Plan,
    aimed_charge,
    best_deed,
    best_spell,
    burden,
    charges,
    rank,
    stay,
)
from builder.bots.position_values import moves
from builder.bots.priorities import Outlook
from builder.engine.actions import DONE, Action
from builder.engine.core.pieces import FIELD, NOBODY, RESERVE, Disk
from builder.engine.core.random_streams import Stream
from builder.engine.game import Game
from builder.engine.phases.turns import activation_refusal, battle_uses, is_ready
from builder.engine.rules.movement import flips_left
from builder.engine.rules.pinning import would_pin
from builder.engine.rules.placement import reinforcement_ways
from builder.engine.rules.stats import profile
from builder.engine.specs import flags
from builder.engine.state import Activation, State

# An activation in which nothing has been done yet. It is only read.
FRESH: Final = Activation(NOBODY, False)
# Less than this is not worth an attack's place in the order.
_WORTHWHILE: Final = 0.06
_MUST: Final = 9.0


def battle_plans(state: State, outlook: Outlook) -> list[Plan]:
    plans: list[Plan] = []
    card = state.card
    if card is not None and card.powers:
        for use in battle_uses(state):
            rank(
                plans, Plan(power_value(state, outlook, card.powers[use.option], state.disks[use.disk]), use)
            )
    return plans


def attacks(
    state: State, outlook: Outlook, disk: Disk, activation: Activation, floor: float, plans: list[Plan]
) -> None:
    """Ranks among `plans` what the disk can do by staying, and its charges, which have no path yet."""
    now = profile(state, disk)
    deed = best_deed(state, outlook, disk, activation).value
    spell = best_spell(state, outlook, disk, activation).value
    flips = flips_left(state, disk, activation)
    if deed + spell > floor:
        # A disk that can both act and move is told nothing, and so finds its own move afterwards.
        if deed == 0.0 or now.flags & flags.MOBILE:
            rank(plans, Plan(deed + spell, Action("activate", disk.id)))
        elif not flips or deed > burden(state, disk):
            rank(plans, Plan(deed + spell, stay(disk)))
    if flips:
        extra = spell + (deed if now.flags & flags.MOBILE else 0.0)
        for charge in charges(state, outlook, disk, flips, max(_WORTHWHILE, floor - extra)):
            charge.value += extra
            rank(plans, charge)


def best_of(state: State, outlook: Outlook, plans: list[Plan], activation: Activation) -> Plan:
    """The best of ranked plans, finding paths only for the charges that could be it."""
    best = NO_PLAN
    for plan in plans:
        if plan.value <= best.value:
            break
        found = plan if plan.action.target == NOBODY else aimed_charge(state, outlook, plan, activation)
        if found.value > best.value:
            best = found
    return best


def quiet_move(state: State, outlook: Outlook, disk: Disk, activation: Activation) -> Plan:
    flips = flips_left(state, disk, activation)
    found = moves(state, outlook, disk, flips, 1) if flips else []
    return found[0] if found and found[0].value > 0.0 else Plan(0.0, stay(disk))


def next_reserve(state: State) -> Disk | None:
    best: Disk | None = None
    for disk in state.disks:
        if (
            disk.place == RESERVE
            and disk.owner == state.turn
            and (best is None or urgency(state, disk) > urgency(state, best))
            and reinforcement_ways(state, disk)
        ):
            best = disk
    return best


def reinforcement(game: Game, outlook: Outlook, disk: Disk, chance: Stream) -> Action | None:
    return arrival(game, outlook, disk, reinforcement_ways(game.state, disk), chance)


def order(game: Game, outlook: Outlook, chance: Stream) -> Action:
    state = game.state
    card = state.card
    if card is not None and card.powers and state.activations == card.activations:
        early = battle_plans(state, outlook)
        if early and early[0].value > 0.55:
            return early[0].action
    if state.activations > 0:
        action = _spend(game, outlook, chance)
        if action is not None:
            return action
    late = battle_plans(state, outlook)
    return late[0].action if late and late[0].value > 0.0 else DONE


def _spend(game: Game, outlook: Outlook, chance: Stream) -> Action | None:
    state = game.state
    reserve = next_reserve(state)
    floor = _WORTHWHILE
    if reserve is not None:
        floor = _MUST if reserve.spec.is_hero and state.round == 1 else 0.45 + 0.15 * state.round
    plans: list[Plan] = []
    mover: Disk | None = None
    ready = 0
    for disk in state.field:
        if disk.owner == state.turn and not activation_refusal(state, disk):
            attacks(state, outlook, disk, FRESH, _WORTHWHILE, plans)
            if is_ready(disk):
                ready += 1
                if mover is None or _haste(state, disk) > _haste(state, mover):
                    mover = disk
    best = best_of(state, outlook, plans, FRESH)
    # The phase may end with the last ready disk, and the chance to reinforce with it.
    last_chance = ready <= 1 or state.round >= state.matchup.rounds
    if reserve is not None and (best.value < floor or last_chance):
        action = reinforcement(game, outlook, reserve, chance)
        if action is not None:
            crowd = would_pin(state, reserve, action.x, action.y)
            waiting = [disk for disk in crowd if disk.owner == state.turn and is_ready(disk)]
            if not waiting or last_chance or floor == _MUST:
                return action
            # Make room first.
            mover = waiting[0]
    if best.value > 0.0:
        return _or_objective(state, outlook, best, FRESH)
    return None if mover is None else quiet_move(state, outlook, mover, FRESH).action


def _or_objective(state: State, outlook: Outlook, attack: Plan, activation: Activation) -> Action:
    """The attack, unless its disk would do clearly better to make for an objective."""
    if outlook.lures:
        move = quiet_move(state, outlook, state.disks[attack.action.disk], activation)
        if move.value > attack.value + 0.3:
            return move.action
    return attack.action


def _haste(state: State, disk: Disk) -> float:
    """Disks that hold an ally down go first. Cheap ones go before dear ones, which then see more."""
    for lower in disk.pins:
        if state.disks[lower].team == disk.team:
            return 50.0 + disk.height * 0.001
    return -30.0 if disk.pins or profile(state, disk).movement <= 0 else -0.5 * disk.spec.points


def carry_out(game: Game, outlook: Outlook, activation: Activation) -> Action:
    """The active disk's next step. With no intent to follow, it makes a plan for each step."""
    state = game.state
    disk = state.disks[activation.disk]
    intent = activation.intent
    charging = intent.target != NOBODY
    if activation.flips == 0 or intent.option != MOVE:
        spell = best_spell(state, outlook, disk, activation) if activation.flips == 0 else NO_PLAN
        if spell.value > (0.5 if charging else 0.0):
            return spell.action
        if activation.flips == 0 and (intent.option == STAY or profile(state, disk).flags & flags.MOBILE):
            deed = best_deed(state, outlook, disk, activation)
            if deed.value > (0.25 if intent.option == MOVE else 0.0):
                return deed.action
    if intent.option != STAY and flips_left(state, disk, activation):
        if intent.option != MOVE or (
            charging and (state.disks[intent.target].place != FIELD or activation.last_flip >= 0)
        ):
            intent = _own_plan(state, outlook, disk, activation)
        if intent.option == MOVE:
            flip = _next_flip(game, disk, activation, intent)
            if flip is not None:
                return flip
    deed = best_deed(state, outlook, disk, activation)
    if deed.value > 0.0:
        return deed.action
    return best_spell(state, outlook, disk, activation).action


def _own_plan(state: State, outlook: Outlook, disk: Disk, activation: Activation) -> Action:
    if not activation.scouting:
        plans: list[Plan] = []
        attacks(state, outlook, disk, activation, _WORTHWHILE, plans)
        best = best_of(state, outlook, plans, activation)
        if best.value > 0.0 and best.action.option:
            return _or_objective(state, outlook, best, activation)
    return quiet_move(state, outlook, disk, activation).action


def _next_flip(game: Game, disk: Disk, activation: Activation, intent: Action) -> Action | None:
    state = game.state
    if profile(state, disk).flags & flags.FLYING and flips_left(state, disk, activation) > 1:
        flip = Action("flip", disk.id, NOBODY, 0, intent.x, intent.y)
    else:
        walk = Walk(state, disk, activation)
        if not walk.step(state, intent.x, intent.y):
            return None
        flip = Action("flip", disk.id, NOBODY, 0, walk.x, walk.y)
    return None if game.refusal(flip) else flip
