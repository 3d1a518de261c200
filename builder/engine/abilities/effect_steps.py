"""The effects that take a step, and perhaps a decision, for each disk."""

from typing import assert_never

from builder.engine.abilities.targets import selected_disks
from builder.engine.actions import Action
from builder.engine.core.geometry import SLACK, Box, distance, flip_toward
from builder.engine.core.pieces import CASUALTY, FIELD, RESERVE, GameDisk
from builder.engine.progress import AbilityUse
from builder.engine.rules.damage import change_token
from builder.engine.rules.disk_choice import ChooseDisk, nearest_to
from builder.engine.rules.landing import land, landing_refusal, length_refusal
from builder.engine.rules.melee.engagements import Engagement, engagements
from builder.engine.rules.melee.strikes import FightEngagement
from builder.engine.rules.pinning import engaged_with, put_on_field
from builder.engine.rules.placement import vacancy_refusal
from builder.engine.rules.stats import profile_of
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.specs.abilities import InstantSpec, SelectorSpec
from builder.engine.specs.profile import DASH
from builder.engine.specs.ruleset import ANY_DISTANCE
from builder.engine.state import NOT_NOW, GameState, Task


def task_for(instant: InstantSpec, use: AbilityUse, disk: int) -> Task:
    """The work that a stepwise effect needs for one disk."""
    do = instant.stepwise
    assert do is not None
    if do == "flip":
        return FlipAtNearest(use, disk) if instant.toward_nearest else ForcedFlip(use, disk)
    if do == "summon":
        return PlaceSummoned(use, disk, instant.within)
    if do == "fight":
        return ChooseFight(use, disk)
    if do == "pass-activation":
        assert instant.to is not None
        return ChooseTokenReceiver(use, disk, instant.to)
    assert_never(do)


def _can_be_flipped(state: GameState, disk: GameDisk) -> bool:
    return disk.place == FIELD and not disk.pinned_by and profile_of(state, disk).movement != DASH


class ForcedFlip(Task):
    """Asks where an ability's owner flips a disk."""

    def __init__(self, use: AbilityUse, disk: int) -> None:
        self.use = use
        self.disk = disk

    def run(self, state: GameState) -> None:
        if _can_be_flipped(state, state.disks[self.disk]) and self.first_fit(state, Action.flip(self.disk)):
            state.ask(self, "flip", self.use.player, self.disk, "", self.use.ability)

    def options(self, state: GameState) -> list[Action]:
        return [Action.flip(self.disk)]

    def refusal(self, state: GameState, action: Action) -> str:
        if action.kind != "flip":
            return NOT_NOW
        disk = state.disks[self.disk]
        if action.disk != self.disk:
            return f"The disk to flip is {disk.spec.name}."
        return length_refusal(disk, action.x, action.y) or landing_refusal(state, disk, action.x, action.y)

    def answer(self, state: GameState, action: Action) -> None:
        land(state, state.disks[self.disk], action.x, action.y, 1, terrain_flags.NONE)


class FlipAtNearest(ChooseDisk):
    """Flips a disk at the nearest disk that it does not pin."""

    def __init__(self, use: AbilityUse, disk: int) -> None:
        self.use = use
        self.disk = disk

    def run(self, state: GameState) -> None:
        if _can_be_flipped(state, state.disks[self.disk]):
            self.ask_if_open(state, self.use.player, self.disk, "nearest")

    def candidates(self, state: GameState) -> list[GameDisk]:
        disk = state.disks[self.disk]
        others = [other for other in state.field if other is not disk and other.id not in disk.pins]
        return nearest_to(disk, others, ANY_DISTANCE)

    def picked(self, state: GameState, disk: GameDisk) -> None:
        mover = state.disks[self.disk]
        x, y = flip_toward(mover.x, mover.y, disk.x, disk.y, 2.0 * mover.radius)
        if not landing_refusal(state, mover, x, y):
            land(state, mover, x, y, 1, terrain_flags.NONE)


class PlaceSummoned(Task):
    """Asks where a disk that an ability brings from reserve or the casualties is put."""

    def __init__(self, use: AbilityUse, disk: int, within: float) -> None:
        self.use = use
        self.disk = disk
        self.within = within

    def run(self, state: GameState) -> None:
        disk = state.disks[self.disk]
        can_come = disk.place == RESERVE or (disk.place == CASUALTY and not disk.returned)
        if can_come and self.first_fit(state, Action.place(self.disk)):
            state.ask(self, "place", self.use.player, self.disk, "", self.use.ability)

    def reach(self, state: GameState) -> float:
        """How far the two centres may be apart."""
        disk = state.disks[self.disk]
        own = -disk.radius if disk.place == CASUALTY else disk.radius
        return state.disks[self.use.disk].radius + self.within + own

    def options(self, state: GameState) -> list[Action]:
        return [Action.place(self.disk)]

    def region(self, state: GameState, action: Action) -> Box:
        user = state.disks[self.use.disk]
        room = state.table.grown(-state.disks[self.disk].radius)
        return Box(user.x, user.y, user.x, user.y).grown(self.reach(state)).clipped(room)

    def refusal(self, state: GameState, action: Action) -> str:
        if action.kind != "place" or action.disk != self.disk:
            return NOT_NOW
        disk = state.disks[self.disk]
        user = state.disks[self.use.disk]
        if distance(user.x, user.y, action.x, action.y) > self.reach(state) + SLACK:
            return "The whole disk must be in range." if disk.place == CASUALTY else "That is out of range."
        return vacancy_refusal(state, disk, action.x, action.y)

    def answer(self, state: GameState, action: Action) -> None:
        disk = state.disks[self.disk]
        returning = disk.place == CASUALTY
        disk.returned = disk.returned or returning
        put_on_field(state, disk, action.x, action.y)
        disk.activated = returning or not profile_of(state, disk).flags & disk_flags.LAUNCHED
        state.mark_changed(disk)
        state.record_disk_event("place", disk, self.use.disk, 0, "return" if returning else "summon")


class ChooseTokenReceiver(ChooseDisk):
    """Asks which disk takes over an activation token."""

    def __init__(self, use: AbilityUse, disk: int, to: SelectorSpec) -> None:
        self.use = use
        self.disk = disk
        self.to = to

    def run(self, state: GameState) -> None:
        if state.disks[self.disk].activated and self.candidates(state):
            state.ask(self, "pick", self.use.player, self.disk, "receive", self.use.ability)

    def candidates(self, state: GameState) -> list[GameDisk]:
        return [disk for disk in selected_disks(state, self.use, self.to) if not disk.activated]

    def why_not(self, state: GameState, disk: GameDisk) -> str:
        return "That disk cannot take the activation token."

    def picked(self, state: GameState, disk: GameDisk) -> None:
        change_token(state, state.disks[self.disk], "ready", self.use.disk)
        change_token(state, disk, "activate", self.use.disk)


class ChooseFight(ChooseDisk):
    """Fights one of a disk's engagements now. An embattled disk has two; picking an enemy says which."""

    def __init__(self, use: AbilityUse, disk: int) -> None:
        self.use = use
        self.disk = disk

    def _fights(self, state: GameState) -> list[Engagement]:
        return [each for each in engagements(state) if self.disk in each.attackers + each.defenders]

    def run(self, state: GameState) -> None:
        fights = self._fights(state)
        if len(fights) > 1:
            state.ask(self, "pick", self.use.player, self.disk, "fight", self.use.ability)
        elif fights:
            state.stack.append(FightEngagement(fights[0]))

    def candidates(self, state: GameState) -> list[GameDisk]:
        return engaged_with(state, state.disks[self.disk])

    def picked(self, state: GameState, disk: GameDisk) -> None:
        for fight in self._fights(state):
            if (self.disk, disk.id) in fight.pins or (disk.id, self.disk) in fight.pins:
                state.stack.append(FightEngagement(fight))
