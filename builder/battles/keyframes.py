"""A step cut into the moments that an onlooker sees, one after another."""

from operator import add
from typing import NamedTuple

from builder.battles.frames import Frame
from builder.battles.melee_scenes import MeleeScene, melee_scenes
from builder.battles.narration.sentences import sentence
from builder.battles.timeline import BattleTimeline
from builder.engine.core.geometry import flip_path
from builder.engine.rules.scoring import is_kill
from builder.english.words import capitalised
from builder.model.battle import Clock, DiskState, EventRecord, TokenState
from builder.model.battle_kinds import EventKind, TokenPlace
from builder.model.catalogue import Catalogue

_MILLISECONDS: dict[EventKind, int] = {
    "flip": 230, "place": 200, "round": 900, "turn-order": 3000, "turn": 500, "pass": 350, "shoot": 550,
    "magic": 650, "die": 800, "d6": 800, "scatter": 500, "cover": 650, "fight": 850, "strike": 750,
    "damage": 450, "blocked": 650, "wound": 650, "saved": 750, "casualty": 700, "ability": 900,
    "unstable": 900, "token": 450, "boon": 450, "out": 1200, "score": 1000,
    "event": 1200, "story": 1500, "terrain-change": 1500, "token-appears": 900, "picks-up": 900, "drops": 900,
    "delivers": 900, "leaves": 1000,
}  # fmt: skip
# The events after which earlier dice are no longer shown, and those that follow a fight.
_CLEAR_DICE: tuple[EventKind, ...] = ("shoot", "magic", "ability", "fight", "turn", "flip", "end-phase")
_END_A_FIGHT: tuple[EventKind, ...] = ("end-phase", "turn", "activate")
_TO_READ_A_BLOW, _TO_READ_A_LETTER = 850, 45
_IN_SET_UP: dict[EventKind, int] = {"place": 70, "flip": 130}
_TOKEN_PLACES: dict[str, TokenPlace] = {
    "picks-up": "carried",
    "drops": "field",
    "delivers": "delivered",
    "token-appears": "field",
}
_TOKENS: dict[str, dict[str, int]] = {
    "activate": {"activated": True},
    "ready": {"activated": False},
    "empower": {"empowered": True},
    "disempower": {"empowered": False},
    "poison": {"poisoned": True},
    "clear-damage": {"damage": 0},
}


class Keyframe(NamedTuple):
    """One moment of a step's animation: an event, and the table while it is shown.

    In `frame`, a flipping or falling disk is still where it was. `events_shown` counts the step's events so
    far. `rolled` has the dice of the action in hand, `shown` the cards being revealed, and `fighters` the
    disks of the engagement being fought, which `melee` shows close up.
    """

    event: EventRecord
    milliseconds: int
    caption: str
    frame: Frame
    events_shown: int
    rolled: tuple[EventRecord, ...] = ()
    shown: tuple[EventRecord, ...] = ()
    fighters: frozenset[int] = frozenset()
    melee: MeleeScene | None = None

    @property
    def disks(self) -> tuple[DiskState, ...]:
        return self.frame.disks


def keyframes_of(timeline: BattleTimeline, number: int) -> list[Keyframe]:
    """The keyframes of the step with that number. None of them tells a secret."""
    frame, events = timeline.frames[number - 1], timeline.steps[number].events
    lengths = _MILLISECONDS if frame.clock.round else _MILLISECONDS | _IN_SET_UP
    keyframes: list[Keyframe] = []
    rolled: tuple[EventRecord, ...] = ()
    shown: tuple[EventRecord, ...] = ()
    fighters: frozenset[int] = frozenset()
    scenes = melee_scenes(timeline, number)
    for index, event in enumerate(events):
        kind = event.kind
        if max(event.disk, event.other) >= len(frame.disks) or (kind, event.text) == ("d6", "initiative"):
            continue
        if kind in _CLEAR_DICE:
            rolled = ()
        if kind in ("die", "d6"):
            rolled += (event,)
        elif kind == "card":
            shown += (event,)
        elif kind == "fight" or (kind == "strike" and not fighters):
            # A choice of target puts the blows in a later step than the start of their fight.
            fighters = _fighters(events[index:])
        elif kind in _END_A_FIGHT:
            fighters = frozenset()
        frame = _with_tokens(_scored(_clocked(frame, event), event, timeline, number), event)
        if kind == "terrain-change":
            frame = frame._replace(terrain=timeline.frames[number].terrain)
        for part in _flips(event, frame.disks, timeline.catalogue) if kind == "flip" else [event]:
            after = frame._replace(disks=_changed(frame.disks, part))
            if kind in lengths and not event.secret:
                caption = "" if kind in ("flip", "place") else capitalised(sentence(part, timeline.names))
                during = frame if kind in ("flip", "casualty", "leaves") else after
                scene = scenes.get(index)
                length = max(lengths[kind], _TO_READ_A_BLOW if scene else 0)
                length += _TO_READ_A_LETTER * len(event.text) if kind == "story" else 0
                keyframes.append(
                    Keyframe(part, length, caption, during, index + 1, rolled, shown, fighters, scene)
                )
            frame = after
        if kind == "turn-order":
            shown = ()
    return keyframes


def _clocked(frame: Frame, event: EventRecord) -> Frame:
    match event.kind:
        case "round":
            return frame._replace(clock=Clock(event.amount, "activation"), played=((),) * len(frame.played))
        case "melee":
            return frame._replace(clock=Clock(frame.clock.round, "melee"))
        case "end-phase":
            return frame._replace(clock=Clock(frame.clock.round, "end"))
        case "turn":
            clock = frame.clock._replace(turn=event.player, card=event.text, activations=event.amount)
            return frame._replace(clock=clock)
        case "card":
            played = list(frame.played)
            played[event.player] += (event.amount,)
            return frame._replace(played=tuple(played))
    return frame


def _with_tokens(frame: Frame, event: EventRecord) -> Frame:
    tokens = list(frame.tokens)
    if event.kind == "leaves":
        tokens = [
            each._replace(place="gone") if (each.place, each.disk) == ("carried", event.disk) else each
            for each in tokens
        ]
    elif event.kind in _TOKEN_PLACES and 0 <= event.amount < len(tokens):
        at = tokens[event.amount] if event.kind == "token-appears" else event
        tokens[event.amount] = TokenState(_TOKEN_PLACES[event.kind], at.x, at.y, event.disk)
    return frame._replace(tokens=tuple(tokens))


def _scored(frame: Frame, event: EventRecord, timeline: BattleTimeline, number: int) -> Frame:
    """The frame with the points for a kill, or for an open objective at the end of a round."""
    is_open_score = event.kind == "score" and not event.secret
    game = timeline.game_at(number) if event.kind == "casualty" or is_open_score else None
    if game is None:
        return frame
    state = game.state
    if is_open_score:
        gains = [
            event.amount if each.team == state.players[event.player].team else 0 for each in state.players
        ]
    else:
        fallen = state.disks[event.disk]
        gains = [state.matchup.points_per_kill if is_kill(fallen, each.team) else 0 for each in state.players]
    return frame._replace(scores=tuple(map(add, frame.scores, gains)))


def _fighters(events: tuple[EventRecord, ...]) -> frozenset[int]:
    found = {events[0].disk, events[0].other}
    for event in events[1:]:
        if event.kind in ("fight", "end-phase"):
            break
        if event.kind == "strike":
            found |= {event.disk, event.other}
    return frozenset(found)


def _flips(event: EventRecord, disks: tuple[DiskState, ...], catalogue: Catalogue) -> list[EventRecord]:
    """An event for each flip of a move, since a flier's whole move is one event."""
    if event.amount < 2:
        return [event]
    disk = disks[event.disk]
    width = catalogue.rules.diameter(catalogue.disks[disk.id].size)
    return [event._replace(x=x, y=y) for x, y in flip_path(disk.x, disk.y, event.x, event.y, width)]


def _changed(disks: tuple[DiskState, ...], event: EventRecord) -> tuple[DiskState, ...]:
    """The disks after an event, only roughly as the engine has it: the step's own frame comes last."""
    if event.kind == "end-phase":
        return tuple(
            disk._replace(activated=False, damage=disk.damage if disk.poisoned else 0) for disk in disks
        )
    if event.disk < 0:
        return disks
    disk = disks[event.disk]
    match event.kind:
        case "flip" | "place":
            top = 1 + max(each.height for each in disks)
            disk = disk._replace(
                place="hidden" if event.secret else "field", x=event.x, y=event.y, height=top, pins=()
            )
        case "engage":
            disk = disk._replace(pins=(*disk.pins, event.other))
        case "damage":
            disk = disk._replace(damage=disk.damage + event.amount)
        case "wound":
            disk = disk._replace(damage=0, wounds=disk.wounds + 1)
        case "casualty":
            disk = disk._replace(place="casualties")
        case "leaves":
            disk = disk._replace(place="escaped")
        case "token":
            disk = disk._replace(**_TOKENS.get(event.text, {}))  # type: ignore[arg-type]
    return (*disks[: event.disk], disk, *disks[event.disk + 1 :])
