"""What each disk and card did, counted from events."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from builder.battles.narration.display_names import Cast
from builder.engine.core.pieces import NOBODY
from builder.engine.events import Event
from builder.model.battle import Battle, Happening

DAMAGE_COLUMNS = "Dealt is damage done to enemies, and taken is damage from any source."
# The counts of `Deeds` that a table shows, with their headings.
COLUMNS = {
    "dealt": "Dealt",
    "kills": "Kills",
    "taken": "Taken",
    "wounds": "Wounds",
    "activations": "Activations",
}


@dataclass(slots=True)
class Deeds:
    """`dealt` and `kills` are of enemies only. `wounds` were taken, the fatal one included.

    `fate` is unfielded, survived, destroyed, or stranded for a disk that became a casualty in reserve.
    """

    dealt: int = 0
    taken: int = 0
    wounds: int = 0
    kills: int = 0
    activations: int = 0
    fate: str = "unfielded"
    fell_in: int = 0
    killer: int = NOBODY

    def fate_in_words(self, cast: Cast) -> str:
        if self.fate == "destroyed":
            by = "" if self.killer == NOBODY else f" by {cast.disk(self.killer)}"
            return f"Destroyed{by}" + (f" in round {self.fell_in}" if self.fell_in else "")
        return {"unfielded": "Never fielded", "survived": "Survived", "stranded": "Lost in reserve"}[
            self.fate
        ]


@dataclass(slots=True)
class Tally:
    """`disks` goes by number. `cards` counts plays, and `abilities` uses, by seat and printed name."""

    disks: list[Deeds]
    cards: Counter[tuple[int, str]]
    abilities: Counter[tuple[int, str]]


def tally(events: Iterable[Event | Happening], teams: list[int], fielded: Iterable[int] = ()) -> Tally:
    """Takes the engine's events or a record's. `teams` has each disk's team.

    `fielded` are the disks that the scenario starts on the table, which no event tells of.
    """
    disks: defaultdict[int, Deeds] = defaultdict(Deeds)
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
            disks[event.disk].activations += not event.text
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
        elif kind == "round":
            current = event.amount
        elif kind == "casualty":
            deeds = disks[event.disk]
            deeds.fate = "stranded" if event.text else "destroyed"
            deeds.wounds += not event.text
            deeds.fell_in, deeds.killer = current, event.other
            if event.other != NOBODY and teams[event.other] != teams[event.disk]:
                disks[event.other].kills += 1
        elif fate := ("survived" if kind == "place" else _FATE_BY_EDIT.get(event.text)):
            deeds = disks[event.disk]
            deeds.fate, deeds.fell_in, deeds.killer = fate, current * (fate == "destroyed"), NOBODY
    return Tally([disks[number] for number in range(len(teams))], cards, abilities)


_COUNTED = frozenset(["activate", "damage", "card", "ability", "wound", "round", "casualty", "place", "edit"])
_FATE_BY_EDIT = {
    "add": "survived",
    "move": "survived",
    "casualties": "destroyed",
    "reserve": "unfielded",
    "absent": "unfielded",
}


def tally_battle(battle: Battle) -> Tally:
    named = [seat.team for seat in battle.scenario.seats]
    owners = {disk.number: disk.owner for step in battle.steps for disk in step.disks}
    teams = [named[owners[number]] or -1 - owners[number] for number in range(len(owners))]
    fielded = [disk.number for disk in battle.steps[0].disks if disk.place == "field"]
    return tally((event for step in battle.steps for event in step.events), teams, fielded)
