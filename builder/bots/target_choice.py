"""Answering the decisions that come up inside an ability, a volley or a melee."""

from builder.bots.combat_values import damage_value, incoming_melee_damage, strike_damage, wound_value
from builder.bots.effect_values import activation_value, target_value
from builder.bots.plans import STAY, charge_value
from builder.bots.position_values import PositionScorer
from builder.bots.priorities import Priorities
from builder.engine.actions import DONE, Action
from builder.engine.core.geometry import HEADINGS
from builder.engine.core.pieces import NOBODY, GameDisk
from builder.engine.game import Game
from builder.engine.progress import AbilityUse
from builder.engine.rules.pinning import would_pin
from builder.engine.rules.stats import profile_of
from builder.engine.state import Decision, GameState


def choose_disk(game: Game, priorities: Priorities, decision: Decision) -> Action:
    best = DONE
    most = -1e9
    for option in game.options():
        value = 0.0 if option.kind == "done" else _pick_value(game.state, priorities, decision, option.target)
        if value > most:
            best = option
            most = value
    return best


def _pick_value(state: GameState, priorities: Priorities, decision: Decision, target_id: int) -> float:
    disk = state.disks[decision.disk]
    target = state.disks[target_id]
    purpose = decision.purpose
    ability = decision.ability
    if purpose == "target" and ability is not None:
        return (
            target_value(state, priorities, AbilityUse(ability, decision.player, disk.id, NOBODY), target)
            - 0.001
        )
    if purpose == "receive":
        return -activation_value(state, priorities, target)
    if purpose == "strike" or purpose == "fight":
        enemy_profile = profile_of(state, target)
        amount = strike_damage(state, disk, profile_of(state, disk), target.id in disk.pins, enemy_profile)
        room = enemy_profile.toughness + state.rules.wound_margin - target.damage
        chance = (
            1.0
            if amount >= room
            else 0.7
            if incoming_melee_damage(state, target, enemy_profile) >= room
            else 0.2 * amount / room
        )
        return chance * wound_value(priorities, target)
    return damage_value(state, priorities, target, 3.0) * (-1.0 if target.team == priorities.team else 1.0)


def choose_forced_flip(game: Game, priorities: Priorities, disk: GameDisk) -> Action | None:
    """The best direction for a disk of this side, or the worst for an enemy."""
    state = game.state
    scorer = PositionScorer(state, priorities, disk)
    sign = 1.0 if disk.team == priorities.team else -1.0
    best: Action | None = None
    most = -1e9
    for index in range(0, len(HEADINGS), 6):
        dx, dy = HEADINGS[index]
        action = Action.flip(disk.id, disk.x + 2.0 * disk.radius * dx, disk.y + 2.0 * disk.radius * dy)
        value = 0.3 * scorer.value_at(state, action.x, action.y)
        for lower in would_pin(state, disk, action.x, action.y):
            value += -0.2 if lower.team == disk.team else charge_value(state, priorities, disk, lower)
        if sign * value > most and not game.refusal(action):
            best = action
            most = sign * value
    return best


def accepts_ability(state: GameState, disk: GameDisk) -> bool:
    """Whether to spend a card's ability on this disk: the first to charge or shoot, or else the last."""
    activation = state.activation
    if activation is None or state.activations == 0:
        return True
    intent = activation.intent
    return intent.target != NOBODY or (intent.option != STAY and len(profile_of(state, disk).weapons) > 0)
