"""The table at any step of a battle, from its record alone."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from builder.model.battle import Clock, DiskState, LaidTerrain, LaidZone, StepRecord, TokenState


class Frame(NamedTuple):
    """The table after a step. A disk's number is its place in `disks`."""

    disks: tuple[DiskState, ...] = ()
    zones: tuple[LaidZone, ...] = ()
    terrain: tuple[LaidTerrain, ...] = ()
    clock: Clock = Clock()
    scores: tuple[int, ...] = ()
    played: tuple[tuple[int, ...], ...] = ()
    tokens: tuple[TokenState, ...] = ()

    @property
    def field(self) -> list[DiskState]:
        """The disks on the field, in the order to draw them."""
        return sorted((disk for disk in self.disks if disk.place == "field"), key=lambda disk: disk.height)

    def seen_by(self, seats: Container[int]) -> "Frame":
        """With the hidden disks of these seats on the field, and anyone else's still in reserve."""
        if all(disk.place != "hidden" for disk in self.disks):
            return self
        return self._replace(disks=tuple(_as_seen(disk, disk.owner in seats) for disk in self.disks))

    def pile_of(self, number: int) -> list[DiskState]:
        """The disks that are joined to one by pins, from the top."""
        pile = [self.disks[number]]
        for member in pile:
            pile += [
                d
                for d in self.disks
                if (d.number in member.pins or member.number in d.pins) and d not in pile
            ]
        return sorted(pile, key=lambda disk: -disk.height)

    def after(self, step: StepRecord) -> "Frame":
        disks = list(self.disks)
        for disk in step.disks:
            disks[disk.number : disk.number + 1] = [disk]
        changes = {part: new for part in _WHOLE_PARTS if (new := getattr(step, part)) is not None}
        return self._replace(disks=tuple(disks) if step.disks else self.disks, **changes)

    def changes_since(self, before: "Frame") -> dict[str, object]:
        """The fields of the step that leads here."""
        known = len(before.disks)
        disks = tuple(d for d in self.disks if d.number >= known or d != before.disks[d.number])
        parts = {part: new for part in _WHOLE_PARTS if (new := getattr(self, part)) != getattr(before, part)}
        return {"disks": disks, **parts}


_WHOLE_PARTS = Frame._fields[1:]


def _as_seen(disk: DiskState, is_known: bool) -> DiskState:
    if disk.place != "hidden":
        return disk
    if is_known:
        return disk._replace(place="field")
    return DiskState(disk.number, disk.id, disk.owner, "reserve", wounds=disk.wounds, name=disk.name)


def frames_of(steps: Iterable[StepRecord]) -> list[Frame]:
    """The table after each step. The frames share whatever has not changed."""
    frames = [Frame()]
    for step in steps:
        frames.append(frames[-1].after(step))
    return frames[1:]


def round_marks(steps: Iterable[StepRecord]) -> dict[int, int]:
    """The step in which each round starts."""
    return {e.amount: number for number, step in enumerate(steps) for e in step.events if e.kind == "round"}


def round_ends(steps: Iterable[StepRecord]) -> dict[int, int]:
    """The step whose frame shows where each round left the disks. Round 0 is set-up."""
    ends: dict[int, int] = {}
    current = 0
    for number, step in enumerate(steps):
        for event in step.events:
            if event.kind == "round":
                ends[current] = number
                current = event.amount
        ends[current] = number
    return ends
