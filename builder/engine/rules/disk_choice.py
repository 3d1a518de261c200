"""Decisions that are answered by pointing at one disk."""

from builder.engine.actions import DONE, Action
from builder.engine.core.geometry import SLACK
from builder.engine.core.pieces import GameDisk
from builder.engine.decisions import Purpose
from builder.engine.state import NOT_NOW, GameState, Task


class ChooseDisk(Task):
    """A task that asks for one disk. A subclass says which disks will do, and what follows from the pick."""

    def candidates(self, state: GameState) -> list[GameDisk]:
        raise NotImplementedError

    def is_candidate(self, state: GameState, disk: GameDisk) -> bool:
        return disk in self.candidates(state)

    def picked(self, state: GameState, disk: GameDisk) -> None:
        raise NotImplementedError

    def why_not(self, state: GameState, disk: GameDisk) -> str:
        return "That disk is not one of the choices."

    def is_optional(self) -> bool:
        return False

    def declined(self, state: GameState) -> None:
        """What follows when there is no pick."""

    def ask_if_open(self, state: GameState, player: int, disk: int, purpose: Purpose) -> None:
        """Asks only if there is more than one candidate."""
        candidates = self.candidates(state)
        if len(candidates) > 1:
            state.ask(self, "pick", player, disk, purpose)
        elif candidates:
            self.picked(state, candidates[0])
        else:
            self.declined(state)

    def options(self, state: GameState) -> list[Action]:
        picks = [Action.pick(disk.id) for disk in self.candidates(state)]
        return [*picks, DONE] if self.is_optional() else picks

    def refusal(self, state: GameState, action: Action) -> str:
        if action.kind == "done":
            return "" if self.is_optional() else "A disk must be picked."
        if action.kind != "pick":
            return NOT_NOW
        disk = state.disks[action.target]
        return "" if self.is_candidate(state, disk) else self.why_not(state, disk)

    def answer(self, state: GameState, action: Action) -> None:
        if action.kind == "done":
            self.declined(state)
        else:
            self.picked(state, state.disks[action.target])


def nearest_to(disk: GameDisk, others: list[GameDisk], within: float) -> list[GameDisk]:
    """The disks that tie for nearest to one, edge to edge."""
    least = within
    for other in others:
        least = min(least, disk.gap(other))
    return [other for other in others if disk.gap(other) <= least + SLACK]
