"""What each disk and card did, counted from events."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from builder.battles.narration.deaths import cause_of_death
from builder.battles.narration.display_names import DisplayNames
from builder.engine.core.pieces import NOBODY
from builder.engine.events import Event
from builder.model.battle import Battle, EventRecord
from builder.model.battle_kinds import EventKind

# A disk that is stranded became a casualty in reserve.
Fate = Literal["unfielded", "survived", "destroyed", "stranded", "escaped"]

DAMAGE_COLUMNS = "Dealt is damage done to enemies, and taken is damage from any source."
# The counts of `DiskStats` that a table shows, with their headings.
COLUMNS = {
    "dealt": "Dealt",
    "kills": "Kills",
    "taken": "Taken",
    "wounds": "Wounds",
    "activations": "Activations",
}


@dataclass(slots=True)
class DiskStats:
    """What one disk did in a battle.

    `dealt` and `kills` are of enemies only. `wounds` were taken, the fatal one included.
    """

    dealt: int = 0
    taken: int = 0
    wounds: int = 0
    kills: int = 0
    activations: int = 0
    fate: Fate = "unfielded"
    fell_in: int = 0
    # The events of the step in which it fell, and its casualty's place among them.
    death: tuple[Sequence[EventRecord], int] | None = None

    def fate_in_words(self, names: DisplayNames) -> str:
        if self.fate == "destroyed":
            cause = cause_of_death(*self.death, names) if self.death else "by hand"
            when = f" in round {self.fell_in}" if self.fell_in else ""
            return f"Destroyed{when} {cause}"
        if self.fate == "escaped":
            return "Left the battle alive"
        return {"unfielded": "Never fielded", "survived": "Survived", "stranded": "Lost in reserve"}[
            self.fate
        ]


@dataclass(slots=True)
class BattleStats:
    """What every disk and card did. `cards` counts plays, and `abilities` uses, by seat and printed name."""

    disks: list[DiskStats]
    cards: Counter[tuple[int, str]]
    abilities: Counter[tuple[int, str]]


def count_stats(
    events: Iterable[Event | EventRecord], teams: list[int], fielded: Iterable[int] = ()
) -> BattleStats:
    """Counts what disks and cards did, from the engine's events or a record's.

    `teams` has each disk's team. `fielded` are the disks that the scenario starts on the table, which no
    event tells of.
    """
    disks: defaultdict[int, DiskStats] = defaultdict(DiskStats)
    for disk in fielded:
        disks[disk].fate = "survived"
    cards: Counter[tuple[int, str]] = Counter()
    abilities: Counter[tuple[int, str]] = Counter()
    current = 0
    for event in events:
        kind = event.kind
        if kind not in _COUNTED:
            continue
        if kind == "activate":
            if not event.text:
                disks[event.disk].activations += 1
        elif kind == "damage":
            disks[event.disk].taken += event.amount
            if event.other != NOBODY and teams[event.other] != teams[event.disk]:
                disks[event.other].dealt += event.amount
        elif kind == "card":
            cards[event.player, event.text] += 1
        elif kind == "ability":
            abilities[event.player, event.text] += 1
        elif kind == "wound":
            disks[event.disk].wounds += 1
        elif kind == "leaves":
            disks[event.disk].fate = "escaped"
        elif kind == "round":
            current = event.amount
        elif kind == "casualty":
            stats = disks[event.disk]
            stats.fate = "stranded" if event.text else "destroyed"
            if not event.text:
                stats.wounds += 1
            stats.fell_in = current
            if event.other != NOBODY and teams[event.other] != teams[event.disk]:
                disks[event.other].kills += 1
        elif kind == "place" or event.text in _FATE_BY_EDIT:
            fate: Fate = "survived" if kind == "place" else _FATE_BY_EDIT[event.text]
            stats = disks[event.disk]
            stats.fate, stats.fell_in = fate, current if fate == "destroyed" else 0
    return BattleStats([disks[number] for number in range(len(teams))], cards, abilities)


_COUNTED: frozenset[EventKind] = frozenset(
    ["activate", "damage", "card", "ability", "wound", "round", "casualty", "place", "edit", "leaves"]
)
_FATE_BY_EDIT: dict[str, Fate] = {
    "add": "survived",
    "move": "survived",
    "casualties": "destroyed",
    "reserve": "unfielded",
    "absent": "unfielded",
}


def battle_stats(battle: Battle) -> BattleStats:
    named = [seat.team for seat in battle.scenario.seats]
    owners = {disk.number: disk.owner for step in battle.steps for disk in step.disks}
    seats = [owners[number] for number in range(len(owners))]
    teams = [0 if seat == NOBODY else named[seat] or -1 - seat for seat in seats]
    fielded = [disk.number for disk in battle.steps[0].disks if disk.place == "field"]
    stats = count_stats((event for step in battle.steps for event in step.events), teams, fielded)
    for step in battle.steps:
        for place, event in enumerate(step.events):
            if event.kind in ("casualty", "edit") and event.disk != NOBODY:
                stats.disks[event.disk].death = (step.events, place) if event.kind == "casualty" else None
    return stats
