"""The effects that take a step, and perhaps a decision, for each disk."""

from builder.engine.abilities.targets import selected
from builder.engine.actions import Action
from builder.engine.core.geometry import SLACK, Box, distance, flip_toward
from builder.engine.core.pieces import CASUALTY, FIELD, RESERVE, Disk
from builder.engine.rules.damage import change_token
from builder.engine.rules.disk_choice import Picking, nearest_to
from builder.engine.rules.landing import land, landing_refusal, length_refusal
from builder.engine.rules.melee import Engagement, Fight, engagements
from builder.engine.rules.pinning import engaged_with, put
from builder.engine.rules.placement import vacancy_refusal
from builder.engine.rules.stats import profile
from builder.engine.specs import flags
from builder.engine.specs.abilities import Op, Pick
from builder.engine.specs.profile import DASH
from builder.engine.specs.ruleset import ANY_DISTANCE
from builder.engine.state import NOT_NOW, Firing, State, Task


def step_for(op: Op, use: Firing, disk: int) -> Task:
    if op.do == "flip":
        return FlipAtNearest(use, disk) if op.toward_nearest else ForcedFlip(use, disk)
    if op.do == "summon":
        return Summon(use, disk, op.within)
    if op.do == "fight":
        return ChooseFight(use, disk)
    if op.to is not None:
        return PassActivation(use, disk, op.to)
    raise NotImplementedError(op.do)


def _can_be_flipped(state: State, disk: Disk) -> bool:
    return disk.place == FIELD and not disk.pinned_by and profile(state, disk).movement != DASH


class ForcedFlip(Task):
    def __init__(self, use: Firing, disk: int) -> None:
        self.use = use
        self.disk = disk

    def run(self, state: State) -> None:
        if _can_be_flipped(state, state.disks[self.disk]) and self.first_fit(
            state, Action("flip", self.disk)
        ):
            state.ask(self, "flip", self.use.player, self.disk, "", self.use.power)

    def options(self, state: State) -> list[Action]:
        return [Action("flip", self.disk)]

    def refusal(self, state: State, action: Action) -> str:
        if action.kind != "flip":
            return NOT_NOW
        disk = state.disks[self.disk]
        if action.disk != self.disk:
            return f"The disk to flip is {disk.spec.name}."
        return length_refusal(disk, action.x, action.y) or landing_refusal(state, disk, action.x, action.y)

    def answer(self, state: State, action: Action) -> None:
        land(state, state.disks[self.disk], action.x, action.y, 1, False)


class FlipAtNearest(Picking):
    def __init__(self, use: Firing, disk: int) -> None:
        self.use = use
        self.disk = disk

    def run(self, state: State) -> None:
        if _can_be_flipped(state, state.disks[self.disk]):
            self.ask_if_open(state, self.use.player, self.disk, "nearest")

    def candidates(self, state: State) -> list[Disk]:
        disk = state.disks[self.disk]
        others = [other for other in state.field if other is not disk and other.id not in disk.pins]
        return nearest_to(disk, others, ANY_DISTANCE)

    def picked(self, state: State, disk: Disk) -> None:
        mover = state.disks[self.disk]
        x, y = flip_toward(mover.x, mover.y, disk.x, disk.y, 2.0 * mover.radius)
        if not landing_refusal(state, mover, x, y):
            land(state, mover, x, y, 1, False)


class Summon(Task):
    def __init__(self, use: Firing, disk: int, within: float) -> None:
        self.use = use
        self.disk = disk
        self.within = within

    def run(self, state: State) -> None:
        disk = state.disks[self.disk]
        can_come = disk.place == RESERVE or (disk.place == CASUALTY and not disk.returned)
        if can_come and self.first_fit(state, Action("place", self.disk)):
            state.ask(self, "place", self.use.player, self.disk, "", self.use.power)

    def reach(self, state: State) -> float:
        """How far the two centres may be apart."""
        disk = state.disks[self.disk]
        own = -disk.radius if disk.place == CASUALTY else disk.radius
        return state.disks[self.use.disk].radius + self.within + own

    def options(self, state: State) -> list[Action]:
        return [Action("place", self.disk)]

    def region(self, state: State, action: Action) -> Box:
        user = state.disks[self.use.disk]
        room = state.table.grown(-state.disks[self.disk].radius)
        return Box(user.x, user.y, user.x, user.y).grown(self.reach(state)).clipped(room)

    def refusal(self, state: State, action: Action) -> str:
        if action.kind != "place" or action.disk != self.disk:
            return NOT_NOW
        disk = state.disks[self.disk]
        user = state.disks[self.use.disk]
        if distance(user.x, user.y, action.x, action.y) > self.reach(state) + SLACK:
            return "The whole disk must be in range." if disk.place == CASUALTY else "That is out of range."
        return vacancy_refusal(state, disk, action.x, action.y)

    def answer(self, state: State, action: Action) -> None:
        disk = state.disks[self.disk]
        returning = disk.place == CASUALTY
        disk.returned = disk.returned or returning
        put(state, disk, action.x, action.y)
        disk.activated = returning or not profile(state, disk).flags & flags.LAUNCHED
        state.touch(disk)
        state.show("place", disk, self.use.disk, 0, "return" if returning else "summon")


class PassActivation(Picking):
    def __init__(self, use: Firing, disk: int, to: Pick) -> None:
        self.use = use
        self.disk = disk
        self.to = to

    def run(self, state: State) -> None:
        if state.disks[self.disk].activated and self.candidates(state):
            state.ask(self, "pick", self.use.player, self.disk, "receive", self.use.power)

    def candidates(self, state: State) -> list[Disk]:
        return [disk for disk in selected(state, self.use, self.to) if not disk.activated]

    def why_not(self, state: State, disk: Disk) -> str:
        return "That disk cannot take the activation token."

    def picked(self, state: State, disk: Disk) -> None:
        change_token(state, state.disks[self.disk], "ready", self.use.disk)
        change_token(state, disk, "activate", self.use.disk)


class ChooseFight(Picking):
    """An embattled disk is in two engagements; pointing at an enemy says which is fought."""

    def __init__(self, use: Firing, disk: int) -> None:
        self.use = use
        self.disk = disk

    def _fights(self, state: State) -> list[Engagement]:
        return [each for each in engagements(state) if self.disk in each.attackers + each.defenders]

    def run(self, state: State) -> None:
        fights = self._fights(state)
        if len(fights) > 1:
            state.ask(self, "pick", self.use.player, self.disk, "fight", self.use.power)
        elif fights:
            state.stack.append(Fight(fights[0]))

    def candidates(self, state: State) -> list[Disk]:
        return engaged_with(state, state.disks[self.disk])

    def picked(self, state: State, disk: Disk) -> None:
        for fight in self._fights(state):
            if (self.disk, disk.id) in fight.pins or (disk.id, self.disk) in fight.pins:
                state.stack.append(Fight(fight))
