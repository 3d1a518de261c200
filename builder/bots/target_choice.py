"""Answering the decisions that come up inside an ability, a volley or a melee."""

from builder.bots.combat_values import blow, harm, incoming, wound_value
from builder.bots.effect_values import value_on, vigour
from builder.bots.plans import STAY, charge_value
from builder.bots.position_values import Survey
from builder.bots.priorities import Outlook
from builder.engine.actions import DONE, Action
from builder.engine.core.geometry import HEADINGS
from builder.engine.core.pieces import NOBODY, Disk
from builder.engine.game import Game
from builder.engine.rules.pinning import would_pin
from builder.engine.rules.stats import profile
from builder.engine.state import Decision, Firing, State


def pick(game: Game, outlook: Outlook, decision: Decision) -> Action:
    best = DONE
    most = -1e9
    for option in game.options():
        value = 0.0 if option.kind == "done" else _pick_value(game.state, outlook, decision, option.target)
        if value > most:
            best = option
            most = value
    return best


def _pick_value(state: State, outlook: Outlook, decision: Decision, target_id: int) -> float:
    disk = state.disks[decision.disk]
    target = state.disks[target_id]
    purpose = decision.purpose
    power = decision.power
    if purpose == "target" and power is not None:
        return value_on(state, outlook, Firing(power, decision.player, disk.id, NOBODY), target) - 0.001
    if purpose == "receive":
        return -vigour(state, outlook, target)
    if purpose == "strike" or purpose == "fight":
        its = profile(state, target)
        amount = blow(state, disk, profile(state, disk), target.id in disk.pins, its)
        room = its.toughness + state.rules.wound_margin - target.damage
        chance = (
            1.0 if amount >= room else 0.7 if incoming(state, target, its) >= room else 0.2 * amount / room
        )
        return chance * wound_value(outlook, target)
    return harm(state, outlook, target, 3.0) * (-1.0 if target.team == outlook.team else 1.0)


def forced_flip(game: Game, outlook: Outlook, disk: Disk) -> Action | None:
    """The best direction for a disk of this side, or the worst for an enemy."""
    state = game.state
    survey = Survey(state, outlook, disk)
    sign = 1.0 if disk.team == outlook.team else -1.0
    best: Action | None = None
    most = -1e9
    for index in range(0, len(HEADINGS), 6):
        dx, dy = HEADINGS[index]
        action = Action(
            "flip", disk.id, NOBODY, 0, disk.x + 2.0 * disk.radius * dx, disk.y + 2.0 * disk.radius * dy
        )
        value = 0.3 * survey.value_at(state, action.x, action.y)
        for lower in would_pin(state, disk, action.x, action.y):
            value += -0.2 if lower.team == disk.team else charge_value(state, outlook, disk, lower)
        if sign * value > most and not game.refusal(action):
            best = action
            most = sign * value
    return best


def takes_boon(state: State, disk: Disk) -> bool:
    """A boon for one disk goes to the first that is off to charge or has a weapon, or else to the last."""
    activation = state.activation
    if activation is None or state.activations == 0:
        return True
    intent = activation.intent
    return intent.target != NOBODY or (intent.option != STAY and len(profile(state, disk).weapons) > 0)
