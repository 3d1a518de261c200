"""Carrying out the active disk's plan, step by step."""

from builder.bots.choices.attacks import best_magic_or_reanimate, best_shot_or_focus
from builder.bots.choices.plans import MOVE, STAY
from builder.bots.choices.turn_choice import plan_for
from builder.bots.pathfinding import Pathfinder
from builder.bots.values.disk_outlook import DiskOutlook
from builder.bots.values.outlook import Outlook
from builder.engine.actions import Action
from builder.engine.core.pieces import FIELD, NOBODY
from builder.engine.game import Game
from builder.engine.progress import Activation
from builder.engine.rules.movement import flips_left
from builder.engine.rules.stats import profile_of
from builder.engine.specs import disk_flags


def next_activation_action(game: Game, outlook: Outlook, activation: Activation) -> Action:
    """The active disk's next step. With no intent to follow, it makes a plan for each step.

    Most steps are flips along a known way, so the outlook is refreshed only where it is needed.
    """
    state = game.state
    disk = outlook.disks[activation.disk]
    intent = activation.intent
    charging = intent.target != NOBODY
    if activation.flips == 0:
        magic = best_magic_or_reanimate(state, outlook, disk, activation)
        if magic.value > (0.5 if charging else 0.0):
            return magic.action
        if intent.option == STAY or profile_of(state, disk.disk).flags & disk_flags.MOBILE:
            shot = best_shot_or_focus(state, outlook, disk, activation)
            if shot.value > (0.25 if intent.option == MOVE else 0.0):
                return shot.action
    if intent.option != STAY and flips_left(state, disk.disk, activation):
        if intent.option != MOVE or (
            charging and (state.disks[intent.target].place != FIELD or activation.last_flip >= 0)
        ):
            outlook.refresh(state)
            intent = plan_for(state, outlook, disk, activation)
        if intent.option == MOVE:
            flip = _next_flip(game, disk, activation, intent)
            if flip is not None:
                return flip
    shot = best_shot_or_focus(state, outlook, disk, activation)
    if shot.value > 0.0:
        return shot.action
    return best_magic_or_reanimate(state, outlook, disk, activation).action


def _next_flip(game: Game, seen: DiskOutlook, activation: Activation, intent: Action) -> Action | None:
    state = game.state
    disk = seen.disk
    if profile_of(state, disk).flags & disk_flags.FLYING and flips_left(state, disk, activation) > 1:
        flip = Action.flip(disk.id, intent.x, intent.y)
    else:
        pathfinder = Pathfinder(state, disk, activation, seen.detours)
        if not pathfinder.step(state, intent.x, intent.y):
            return None
        flip = Action.flip(disk.id, pathfinder.x, pathfinder.y)
        if pathfinder.x != intent.x or pathfinder.y != intent.y:
            # Only the last flip can land on an enemy or on bad ground.
            return flip
    return None if game.refusal(flip) else flip
