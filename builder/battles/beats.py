"""A step cut into the moments that an onlooker sees, one after another."""

from typing import NamedTuple

from builder.battles.cast import Cast
from builder.battles.frames import Frame
from builder.battles.sentences import sentence
from builder.engine.geometry import flip_path
from builder.english.words import capitalised
from builder.model.battle import DiskState, Happening, Step
from builder.model.catalogue import Catalogue

_MILLISECONDS = {
    "flip": 230, "place": 200, "round": 900, "turn-order": 3000, "turn": 500, "pass": 350, "shoot": 550,
    "magic": 650, "die": 800, "d6": 800, "scatter": 500, "cover": 650, "fight": 850, "strike": 750,
    "damage": 450, "blocked": 650, "wound": 650, "saved": 750, "casualty": 700, "ability": 900,
    "unstable": 900, "token": 450, "boon": 450, "out": 1200,
}  # fmt: skip
_IN_SET_UP = {"place": 70, "flip": 130}
_TOKENS: dict[str, dict[str, int]] = {
    "activate": {"activated": True},
    "ready": {"activated": False},
    "empower": {"empowered": True},
    "disempower": {"empowered": False},
    "poison": {"poisoned": True},
    "clear-damage": {"damage": 0},
}


class Beat(NamedTuple):
    """`disks` are as they lie while the event is shown; a flipping or falling disk is still where it was.

    `rolled` has the dice of the deed in hand, `shown` the cards being revealed, and `fighters` the disks of
    the engagement being fought.
    """

    event: Happening
    milliseconds: int
    caption: str
    disks: tuple[DiskState, ...]
    rolled: tuple[Happening, ...] = ()
    shown: tuple[Happening, ...] = ()
    fighters: frozenset[int] = frozenset()


def beats_of(before: Frame, step: Step, cast: Cast, catalogue: Catalogue) -> list[Beat]:
    """None of them tells a secret."""
    disks, events = list(before.disks), step.events
    lengths = _MILLISECONDS if before.clock.round else _MILLISECONDS | _IN_SET_UP
    beats: list[Beat] = []
    rolled: tuple[Happening, ...] = ()
    shown: tuple[Happening, ...] = ()
    fighters: frozenset[int] = frozenset()
    for index, event in enumerate(events):
        kind = event.kind
        if max(event.disk, event.other) >= len(disks) or (kind, event.text) == ("d6", "initiative"):
            continue
        if kind in ("shoot", "magic", "ability", "fight", "turn", "flip", "end-phase"):
            rolled = ()
        if kind in ("die", "d6"):
            rolled += (event,)
        elif kind == "card":
            shown += (event,)
        elif kind == "fight":
            fighters = _fighters(events[index:])
        elif kind in ("end-phase", "turn", "activate"):
            fighters = frozenset()
        for part in _flips(event, disks, catalogue) if kind == "flip" else [event]:
            if kind not in ("flip", "casualty"):
                _change(disks, part)
            if kind in lengths:
                caption = "" if kind in ("flip", "place") else capitalised(sentence(part, cast))
                beats.append(Beat(part, lengths[kind], caption, tuple(disks), rolled, shown, fighters))
            if kind in ("flip", "casualty"):
                _change(disks, part)
        if kind == "turn-order":
            shown = ()
    return beats


def _fighters(events: tuple[Happening, ...]) -> frozenset[int]:
    found = {events[0].disk, events[0].other}
    for event in events[1:]:
        if event.kind in ("fight", "end-phase"):
            break
        if event.kind == "strike":
            found |= {event.disk, event.other}
    return frozenset(found)


def _flips(event: Happening, disks: list[DiskState], catalogue: Catalogue) -> list[Happening]:
    """A flier's move is one event."""
    if event.amount < 2:
        return [event]
    disk = disks[event.disk]
    width = catalogue.rules.diameter(catalogue.disks[disk.id].size)
    return [event._replace(x=x, y=y) for x, y in flip_path(disk.x, disk.y, event.x, event.y, width)]


def _change(disks: list[DiskState], event: Happening) -> None:
    """Only roughly as the engine did: the step's own frame follows the last beat."""
    if event.kind == "end-phase":
        disks[:] = [disk._replace(activated=False, damage=disk.damage * disk.poisoned) for disk in disks]
    if event.disk < 0:
        return
    disk = disks[event.disk]
    match event.kind:
        case "flip" | "place":
            top = 1 + max(each.height for each in disks)
            disk = disk._replace(place="field", x=event.x, y=event.y, height=top, pins=())
        case "engage":
            disk = disk._replace(pins=(*disk.pins, event.other))
        case "damage":
            disk = disk._replace(damage=disk.damage + event.amount)
        case "wound":
            disk = disk._replace(damage=0, wounds=disk.wounds + 1)
        case "casualty":
            disk = disk._replace(place="casualties")
        case "token":
            disk = disk._replace(**_TOKENS.get(event.text, {}))  # type: ignore[arg-type]
    disks[event.disk] = disk
