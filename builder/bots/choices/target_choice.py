"""Answering the decisions that come up inside an ability, a volley or a melee."""

from builder.bots.choices.plans import STAY
from builder.bots.values.combat_values import charge_value, damage_value
from builder.bots.values.effect_values import activation_value, target_value
from builder.bots.values.outlook import Outlook
from builder.bots.values.position_values import PositionScorer, burial_cost
from builder.engine.actions import DONE, Action
from builder.engine.core.geometry import HEADINGS, distance
from builder.engine.core.pieces import NOBODY, GameDisk
from builder.engine.game import Game
from builder.engine.progress import AbilityUse
from builder.engine.rules.pinning import would_pin
from builder.engine.rules.stats import profile_of
from builder.engine.state import Decision, GameState


def choose_disk(game: Game, outlook: Outlook, decision: Decision) -> Action:
    best = DONE
    most = -1e9
    for option in game.options():
        value = 0.0 if option.kind == "done" else _pick_value(game.state, outlook, decision, option.target)
        if value > most:
            best = option
            most = value
    return best


def _pick_value(state: GameState, outlook: Outlook, decision: Decision, target_id: int) -> float:
    disk = state.disks[decision.disk]
    target = state.disks[target_id]
    purpose = decision.purpose
    ability = decision.ability
    if purpose == "target" and ability is not None:
        return (
            target_value(state, outlook, AbilityUse(ability, decision.player, disk.id, NOBODY), target)
            - 0.001
        )
    seen = outlook.disks[target_id]
    if purpose == "receive":
        return -activation_value(outlook, seen)
    if purpose == "strike" or purpose == "fight":
        striker = outlook.disks[disk.id]
        attacking = target_id in disk.pins
        amount = striker.attack_on(seen) if attacking else striker.counter_on(seen)
        together = (
            seen.incoming + seen.countered + (amount if attacking and striker.victim != target_id else 0.0)
        )
        chance = 1.0 if amount >= seen.room else 0.7 if together >= seen.room else 0.2 * amount / seen.room
        return chance * (seen.wound + (seen.harm if attacking and seen.is_last_life else 0.0))
    return damage_value(outlook, seen, 3.0) * (-1.0 if target.team == outlook.team else 1.0)


def choose_forced_flip(game: Game, outlook: Outlook, disk: GameDisk) -> Action | None:
    """The best direction for a disk of this side, or the worst for an enemy."""
    state = game.state
    seen = outlook.arriving(state, disk)
    scorer = PositionScorer(state, outlook, seen)
    sign = 1.0 if disk.team == outlook.team else -1.0
    best: Action | None = None
    most = -1e9
    for index in range(0, len(HEADINGS), 6):
        dx, dy = HEADINGS[index]
        action = Action.flip(disk.id, disk.x + 2.0 * disk.radius * dx, disk.y + 2.0 * disk.radius * dy)
        value = 0.3 * scorer.value_at(state, action.x, action.y) if sign > 0.0 else 0.0
        if sign < 0.0:
            value -= 0.001 * _distance_from_allies(outlook, action.x, action.y)
        for lower in would_pin(state, disk, action.x, action.y):
            under = outlook.disks[lower.id]
            value += (
                -burial_cost(outlook, under)
                if lower.team == disk.team
                else charge_value(outlook, seen, under)
            )
        if sign * value > most and not game.refusal(action):
            best = action
            most = sign * value
    return best


def _distance_from_allies(outlook: Outlook, x: float, y: float) -> float:
    nearest = 1000.0
    for ally in outlook.allies:
        nearest = min(nearest, distance(x, y, ally.x, ally.y))
    return nearest


def accepts_ability(state: GameState, disk: GameDisk) -> bool:
    """Whether to spend a card's ability on this disk: the first to charge or shoot, or else the last."""
    activation = state.activation
    if activation is None or state.activations == 0:
        return True
    intent = activation.intent
    return intent.target != NOBODY or (intent.option != STAY and len(profile_of(state, disk).weapons) > 0)
