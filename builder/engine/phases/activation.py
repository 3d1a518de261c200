"""One disk's activation: a move, a shot or a focus ability, and magic and reanimation besides."""

from typing import Final

from builder.engine.abilities.resolution import use_power
from builder.engine.abilities.targets import use_refusal
from builder.engine.actions import DONE, Action
from builder.engine.core.pieces import FIELD, NOBODY, Disk
from builder.engine.rules.movement import flip, flip_refusal, flips_left
from builder.engine.rules.placement import fire_card
from builder.engine.rules.shooting import magic_refusal, shoot, shot_refusal, use_magic
from builder.engine.rules.stats import profile, roll_keyword
from builder.engine.specs import flags
from builder.engine.specs.abilities import Mod, Power
from builder.engine.state import NOT_NOW, Activation, State, Task


def activate(state: State, action: Action, scouting: bool) -> None:
    disk = state.disks[action.disk]
    state.activation = Activation(disk.id, scouting)
    state.activation.intent = action
    state.version += 1
    state.show("activate", disk, NOBODY, 0, "scout" if scouting else "")
    state.stack.append(ACTING)
    if state.card is not None:
        fire_card(state, state.card.powers, "activated", disk)


def action_refusal(state: State, disk: Disk, activation: Activation) -> str:
    """Why the disk cannot shoot or use a focus ability at all."""
    has = profile(state, disk).flags
    if activation.acted:
        return "This disk has already taken its action."
    if activation.flips and not has & flags.MOBILE:
        return "Only a mobile disk can shoot or use a focus ability as well as move."
    if disk.pinned_by and not has & flags.STALWART:
        return "A pinned disk needs stalwart to act."
    return ""


def focus_powers(state: State, disk: Disk) -> list[Power]:
    return [] if profile(state, disk).flags & flags.BLANK else disk.spec.focus


def _mass_reanimations(state: State, disk: Disk) -> list[Mod]:
    return [mod for mod in profile(state, disk).details if mod.power is not None]


def reanimations(state: State, disk: Disk) -> list[Power]:
    """The ways in which a disk reanimates: the usual one, and then any of its own."""
    if not profile(state, disk).flags & flags.REANIMATE:
        return []
    own = [mod.power for mod in _mass_reanimations(state, disk) if mod.power is not None]
    return [state.matchup.components.reanimation, *own]


def deeds(state: State, disk: Disk, activation: Activation, most: int = 9999) -> list[Action]:
    """What the disk can do besides move, stopping once there are `most`."""
    found: list[Action] = []
    now = profile(state, disk)
    if (now.weapons or disk.spec.focus) and not action_refusal(state, disk, activation):
        for index, weapon in enumerate(now.weapons):
            for target in state.field:
                if target.team != disk.team and not shot_refusal(state, disk, weapon, target):
                    found.append(Action("shoot", disk.id, target.id, index))
                    if len(found) >= most:
                        return found
        for index, power in enumerate(focus_powers(state, disk)):
            if not use_refusal(state, power, disk):
                found.append(Action("ability", disk.id, NOBODY, index))
    if now.flags & flags.MAGIC and not activation.used_magic:
        for target in state.field:
            if target.team != disk.team and len(found) < most and not magic_refusal(state, disk, target):
                found.append(Action("magic", disk.id, target.id))
    if now.flags & flags.REANIMATE and not activation.reanimated:
        for index, power in enumerate(reanimations(state, disk)):
            if not use_refusal(state, power, disk):
                found.append(Action("reanimate", disk.id, NOBODY, index))
    return found


def _active(state: State) -> tuple[Disk, Activation]:
    activation = state.activation
    assert activation is not None
    return state.disks[activation.disk], activation


class Acting(Task):
    """Asks for the active disk's next deed until it is done or has nothing left to do."""

    def run(self, state: State) -> None:
        disk, activation = _active(state)
        if disk.place == FIELD and (flips_left(state, disk, activation) or deeds(state, disk, activation, 1)):
            state.ask(self, "activation", disk.owner, disk.id)
        else:
            _finish(state, disk, activation)

    def options(self, state: State) -> list[Action]:
        disk, activation = _active(state)
        options = deeds(state, disk, activation)
        if flips_left(state, disk, activation):
            options.append(Action("flip", disk.id))
        options.append(DONE)
        return options

    def refusal(self, state: State, action: Action) -> str:
        disk, activation = _active(state)
        kind = action.kind
        if kind == "done":
            return ""
        if action.disk != disk.id:
            return f"Finish the activation of {disk.spec.name} first."
        if kind == "flip":
            return flip_refusal(state, disk, activation, action.x, action.y)
        now = profile(state, disk)
        if kind == "shoot":
            if not 0 <= action.option < len(now.weapons):
                return "This disk has no such ranged attack."
            return action_refusal(state, disk, activation) or shot_refusal(
                state, disk, now.weapons[action.option], state.disks[action.target]
            )
        if kind == "magic":
            if not now.flags & flags.MAGIC or activation.used_magic:
                return "This disk has no magic to use."
            return magic_refusal(state, disk, state.disks[action.target])
        if kind == "ability":
            powers = focus_powers(state, disk)
            if not 0 <= action.option < len(powers):
                return "This disk has no such focus ability."
            return action_refusal(state, disk, activation) or use_refusal(state, powers[action.option], disk)
        if kind == "reanimate":
            powers = reanimations(state, disk)
            if not 0 <= action.option < len(powers) or activation.reanimated:
                return "This disk cannot reanimate now."
            return use_refusal(state, powers[action.option], disk)
        return NOT_NOW

    def answer(self, state: State, action: Action) -> None:
        disk, activation = _active(state)
        kind = action.kind
        if kind == "done":
            _finish(state, disk, activation)
            return
        state.stack.append(self)
        if kind == "flip":
            flip(state, disk, activation, action.x, action.y)
            return
        # A move is not split by another deed.
        activation.move_over = activation.flips > 0
        if kind == "shoot":
            activation.acted = True
            shoot(state, disk, profile(state, disk).weapons[action.option], state.disks[action.target])
        elif kind == "ability":
            activation.acted = True
            use_power(state, disk.spec.focus[action.option], disk)
        elif kind == "magic":
            activation.used_magic = True
            use_magic(state, disk, state.disks[action.target])
        else:
            activation.reanimated = True
            if action.option:
                count = _mass_reanimations(state, disk)[action.option - 1].amount.plus
            else:
                count = roll_keyword(state, profile(state, disk), flags.REANIMATE, "reanimate")
            use_power(state, reanimations(state, disk)[action.option], disk, count)


ACTING: Final = Acting()


def _finish(state: State, disk: Disk, activation: Activation) -> None:
    state.activation = None
    state.version += 1
    if activation.boons:
        state.touch(disk)
    if disk.place == FIELD and not activation.scouting:
        disk.activated = True
        if not (activation.flips or activation.acted or activation.used_magic or activation.reanimated):
            state.show("pass", disk)
