"""Decisions that are answered by pointing at one disk."""

from builder.engine.actions import DONE, Action
from builder.engine.core.geometry import SLACK
from builder.engine.core.pieces import NOBODY, Disk
from builder.engine.state import NOT_NOW, State, Task


class Picking(Task):
    """A subclass says which disks will do, and what follows from the pick."""

    def candidates(self, state: State) -> list[Disk]:
        raise NotImplementedError

    def picked(self, state: State, disk: Disk) -> None:
        raise NotImplementedError

    def why_not(self, state: State, disk: Disk) -> str:
        return "That disk is not one of the choices."

    def is_optional(self) -> bool:
        return False

    def declined(self, state: State) -> None:
        """What follows when there is no pick."""

    def ask_if_open(self, state: State, player: int, disk: int, purpose: str) -> None:
        """Asks only if there is more than one candidate."""
        candidates = self.candidates(state)
        if len(candidates) > 1:
            state.ask(self, "pick", player, disk, purpose)
        elif candidates:
            self.picked(state, candidates[0])
        else:
            self.declined(state)

    def options(self, state: State) -> list[Action]:
        picks = [Action("pick", NOBODY, disk.id) for disk in self.candidates(state)]
        return [*picks, DONE] if self.is_optional() else picks

    def refusal(self, state: State, action: Action) -> str:
        if action.kind == "done":
            return "" if self.is_optional() else "A disk must be picked."
        if action.kind != "pick":
            return NOT_NOW
        disk = state.disks[action.target]
        return "" if disk in self.candidates(state) else self.why_not(state, disk)

    def answer(self, state: State, action: Action) -> None:
        if action.kind == "done":
            self.declined(state)
        else:
            self.picked(state, state.disks[action.target])


def nearest_to(disk: Disk, others: list[Disk], within: float) -> list[Disk]:
    """Those that tie for nearest, edge to edge."""
    least = within
    for other in others:
        least = min(least, disk.gap(other))
    return [other for other in others if disk.gap(other) <= least + SLACK]
