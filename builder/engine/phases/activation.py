"""One disk's activation: a move, a shot or a focus ability, and magic and reanimation besides."""

from typing import Final

from builder.engine.abilities.resolution import use_ability
from builder.engine.abilities.targets import use_refusal
from builder.engine.actions import DONE, Action
from builder.engine.core.pieces import FIELD, NOBODY, GameDisk
from builder.engine.progress import Activation
from builder.engine.rules.movement import flip, flip_refusal, flips_left
from builder.engine.rules.placement import trigger_card
from builder.engine.rules.shooting import magic_refusal, shoot, shot_refusal, use_magic
from builder.engine.rules.stats import profile_of, roll_keyword
from builder.engine.specs import disk_flags
from builder.engine.specs.abilities import AbilitySpec, ModifierSpec
from builder.engine.state import NOT_NOW, GameState, Task


def activate(state: GameState, action: Action, scouting: bool) -> None:
    disk = state.disks[action.disk]
    state.activation = Activation(disk.id, scouting)
    state.activation.intent = action
    state.version += 1
    state.record_disk_event("activate", disk, NOBODY, 0, "scout" if scouting else "")
    state.stack.append(CONTINUE_ACTIVATION)
    if state.card is not None:
        trigger_card(state, state.card.abilities, "activated", disk)


def action_refusal(state: GameState, disk: GameDisk, activation: Activation) -> str:
    """Why the disk cannot shoot or use a focus ability at all."""
    flags = profile_of(state, disk).flags
    if activation.acted:
        return "This disk has already taken its action."
    if activation.flips and not flags & disk_flags.MOBILE:
        return "Only a mobile disk can shoot or use a focus ability as well as move."
    if disk.pinned_by and not flags & disk_flags.STALWART:
        return "A pinned disk needs stalwart to act."
    return ""


def focus_abilities(state: GameState, disk: GameDisk) -> list[AbilitySpec]:
    return [] if profile_of(state, disk).flags & disk_flags.BLANK else disk.spec.focus


def _mass_reanimations(state: GameState, disk: GameDisk) -> list[ModifierSpec]:
    return [modifier for modifier in profile_of(state, disk).details if modifier.ability is not None]


def reanimations(state: GameState, disk: GameDisk) -> list[AbilitySpec]:
    """The ways in which a disk reanimates: the usual one, and then any of its own."""
    if not profile_of(state, disk).flags & disk_flags.REANIMATE:
        return []
    own = [modifier.ability for modifier in _mass_reanimations(state, disk) if modifier.ability is not None]
    return [state.matchup.components.reanimation, *own]


def non_move_actions(
    state: GameState, disk: GameDisk, activation: Activation, most: int = 9999
) -> list[Action]:
    """What the disk can do besides move, stopping once there are `most`."""
    found: list[Action] = []
    profile = profile_of(state, disk)
    if (profile.weapons or disk.spec.focus) and not action_refusal(state, disk, activation):
        for index, weapon in enumerate(profile.weapons):
            for target in state.field:
                if target.team != disk.team and not shot_refusal(state, disk, weapon, target):
                    found.append(Action.shoot(disk.id, target.id, index))
                    if len(found) >= most:
                        return found
        for index, ability in enumerate(focus_abilities(state, disk)):
            if not use_refusal(state, ability, disk):
                found.append(Action.use_ability(disk.id, index))
    if profile.flags & disk_flags.MAGIC and not activation.used_magic:
        for target in state.field:
            if target.team != disk.team and len(found) < most and not magic_refusal(state, disk, target):
                found.append(Action.use_magic(disk.id, target.id))
    if profile.flags & disk_flags.REANIMATE and not activation.reanimated:
        for index, ability in enumerate(reanimations(state, disk)):
            if not use_refusal(state, ability, disk):
                found.append(Action.reanimate(disk.id, index))
    return found


def _active(state: GameState) -> tuple[GameDisk, Activation]:
    activation = state.activation
    assert activation is not None
    return state.disks[activation.disk], activation


class ContinueActivation(Task):
    """Asks for the active disk's next action, until it is done or has nothing left to do."""

    def run(self, state: GameState) -> None:
        disk, activation = _active(state)
        if disk.place == FIELD and (
            flips_left(state, disk, activation) or non_move_actions(state, disk, activation, 1)
        ):
            state.ask(self, "activation", disk.owner, disk.id)
        else:
            _finish(state, disk, activation)

    def options(self, state: GameState) -> list[Action]:
        disk, activation = _active(state)
        options = non_move_actions(state, disk, activation)
        if flips_left(state, disk, activation):
            options.append(Action.flip(disk.id))
        options.append(DONE)
        return options

    def refusal(self, state: GameState, action: Action) -> str:
        disk, activation = _active(state)
        kind = action.kind
        if kind == "done":
            return ""
        if action.disk != disk.id:
            return f"Finish the activation of {disk.spec.name} first."
        if kind == "flip":
            return flip_refusal(state, disk, activation, action.x, action.y)
        profile = profile_of(state, disk)
        if kind == "shoot":
            if not 0 <= action.option < len(profile.weapons):
                return "This disk has no such ranged attack."
            return action_refusal(state, disk, activation) or shot_refusal(
                state, disk, profile.weapons[action.option], state.disks[action.target]
            )
        if kind == "magic":
            if profile.flags & disk_flags.MAGIC and activation.used_magic and state.rules.magic_is_action:
                return "Under these rules magic is an action, and this disk has already taken its action."
            if not profile.flags & disk_flags.MAGIC or activation.used_magic:
                return "This disk has no magic to use."
            return magic_refusal(state, disk, state.disks[action.target])
        if kind == "ability":
            abilities = focus_abilities(state, disk)
            if not 0 <= action.option < len(abilities):
                return "This disk has no such focus ability."
            return action_refusal(state, disk, activation) or use_refusal(
                state, abilities[action.option], disk
            )
        if kind == "reanimate":
            abilities = reanimations(state, disk)
            if not 0 <= action.option < len(abilities) or activation.reanimated:
                return "This disk cannot reanimate now."
            return use_refusal(state, abilities[action.option], disk)
        return NOT_NOW

    def answer(self, state: GameState, action: Action) -> None:
        disk, activation = _active(state)
        kind = action.kind
        if kind == "done":
            _finish(state, disk, activation)
            return
        state.stack.append(self)
        if kind == "flip":
            flip(state, disk, activation, action.x, action.y)
            return
        # A move is not split by another action.
        activation.move_over = activation.flips > 0
        if state.rules.magic_is_action and kind != "reanimate":
            activation.acted = True
            activation.used_magic = True
        if kind == "shoot":
            activation.acted = True
            shoot(state, disk, profile_of(state, disk).weapons[action.option], state.disks[action.target])
        elif kind == "ability":
            activation.acted = True
            use_ability(state, disk.spec.focus[action.option], disk)
        elif kind == "magic":
            activation.used_magic = True
            use_magic(state, disk, state.disks[action.target])
        else:
            activation.reanimated = True
            if action.option:
                count = _mass_reanimations(state, disk)[action.option - 1].amount.plus
            else:
                count = roll_keyword(state, profile_of(state, disk), disk_flags.REANIMATE, "reanimate")
            use_ability(state, reanimations(state, disk)[action.option], disk, count)


CONTINUE_ACTIVATION: Final = ContinueActivation()


def _finish(state: GameState, disk: GameDisk, activation: Activation) -> None:
    state.activation = None
    state.version += 1
    if activation.lasting_effects:
        state.mark_changed(disk)
    if disk.place == FIELD and not activation.scouting:
        disk.activated = True
        if activation.is_unused():
            state.record_disk_event("pass", disk)
