"""A move, and what happened in a few steps, in words that need no picture."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from builder.battles.assist.action_options import option_name, which_shot
from builder.battles.narration.display_names import DisplayName, DisplayNames
from builder.battles.review.moves import Move
from builder.engine.actions import Action
from builder.engine.core.geometry import distance
from builder.engine.core.pieces import GameDisk
from builder.engine.game import Game
from builder.english.words import capitalised, counted, join, with_full_stop
from builder.model.battle import EventRecord

_MOST_NAMED = 3


def describe_move(start: Game, move: Move, names: DisplayNames) -> str:
    """As an instruction: “Charge Orc Boyz with Knights Panther.”"""
    game, parts = start.copy(True), list[str]()
    for kind, group in groupby(move, lambda action: action.kind):
        actions, before = list(group), game.copy()
        pinned: list[int] = []
        for action in actions:
            if not game.refusal(action):
                game.apply(action)
                pinned += [e.other for e in game.take_events() if (e.kind, e.disk) == ("engage", action.disk)]
        if kind == "flip":
            parts.append(_flips(before, actions, pinned, names))
        elif kind == "pick" and parts:
            parts[-1] += f", choosing {names.disk_list(action.target for action in actions)}"
        elif kind not in ("activate", "done"):
            parts.append(_action(before, actions[0], names))
    return with_full_stop(capitalised(", then ".join(parts) or _nothing(start, move[0], names)))


def _nothing(game: Game, action: Action, names: DisplayNames) -> str:
    assert game.decision is not None
    if action.kind == "activate":
        return f"pass with {names.disk(action.disk)}"
    if game.decision.kind == "activation":
        return f"do no more with {names.disk(game.decision.disk)}"
    return "end the turn" if game.decision.kind == "turn" else "leave the ability unused"


def _nearest(disks: Iterable[GameDisk], x: float, y: float) -> GameDisk | None:
    return min(disks, key=lambda disk: distance(disk.x, disk.y, x, y), default=None)


def _flips(game: Game, flips: Sequence[Action], pinned: Sequence[int], names: DisplayNames) -> str:
    mover, end = game.state.disks[flips[0].disk], flips[-1]
    name = names.disk(mover.id)
    if pinned:
        return f"charge {names.disk_list(dict.fromkeys(pinned))} with {name}"
    length = distance(mover.x, mover.y, end.x, end.y)
    far = counted(len(flips) if len(flips) > 1 else max(1, round(length / mover.radius / 2)), "flip")
    enemy = _nearest((disk for disk in game.state.field if disk.team != mover.team), end.x, end.y)
    if enemy is None:
        return f"move {name} by {far}"
    closer = distance(mover.x, mover.y, enemy.x, enemy.y) - distance(end.x, end.y, enemy.x, enemy.y)
    way = "sideways from" if abs(closer) <= 0.4 * length else "towards" if closer > 0 else "away from"
    return f"move {name} {way} {names.disk(enemy.id)}, by {far}"


def _action(game: Game, action: Action, names: DisplayNames) -> str:
    state, decision = game.state, game.decision
    assert decision is not None
    disk, target = names.disk(action.disk), names.disk(action.target)
    match action.kind:
        case "choose":
            return f"choose {option_name(game, action, names)}"
        case "place":
            beside = _nearest((each for each in state.field if each.id != action.disk), action.x, action.y)
            return f"bring on {disk}" + (f" near {names.disk(beside.id)}" if beside else "")
        case "shoot":
            return f"shoot at {target} with {disk}{which_shot(game, action)}"
        case "magic":
            return f"use the magic of {disk} on {target}"
        case "ability" if decision.kind == "turn" and state.card is not None:
            return f"use {state.card.name} with {disk}"
        case "ability":
            return f"use the focus ability of {disk}"
        case "reanimate":
            return f"reanimate with {disk}"
        case "pick" if decision.purpose == "strike":
            return f"strike {target} with {names.disk(decision.disk)}"
        case "pick" if decision.purpose == "scatter":
            return f"send the stray shot at {target}"
        case "pick" if decision.purpose == "fight":
            return f"start with the fight of {target}"
        case "pick":
            return f"pick {target}" + (f" for {names.disk(decision.disk)}" if decision.disk >= 0 else "")
    return f"use the ability of {names.disk(decision.disk)}"


def describe_events(events: Sequence[EventRecord], names: DisplayNames, player: int) -> str:
    """The chief things among the events of a move of `player`, as a headline."""

    def of_kind(*kinds: str) -> list[EventRecord]:
        return [event for event in events if event.kind in kinds and not event.secret]

    if of_kind("edit"):
        return "The table is changed by hand."
    deed, fallen = "", list(dict.fromkeys(event.disk for event in of_kind("casualty")))
    if cards := of_kind("card"):
        deed = f"The cards are shown: {join(card.text for card in cards)}"
    elif charges := of_kind("engage"):
        targets = dict.fromkeys(event.other for event in charges if event.disk == charges[0].disk)
        deed = f"{names.disk(charges[0].disk).does('charges')} {names.disk_list(targets)}"
    # What a card gives a disk as it is activated comes first, but is not what the disk did.
    elif deeds := of_kind("shoot", "magic") or of_kind("flip", "place", "pass") or of_kind("ability", "die"):
        deed = _deed(deeds[0], names)
    elif hurt := of_kind("wound", "saved", "damage"):
        verb = {"wound": "is wounded", "saved": "is saved", "damage": "takes damage"}[hurt[0].kind].split()
        deed = "" if fallen else f"{names.disk(hurt[0].disk).does(verb[0])} {verb[1]}"
    elif of_kind("d6"):
        deed = f"{names.player(player).does('rolls')} for {of_kind('d6')[0].text}"
    result = ""
    if len(fallen) > _MOST_NAMED:
        result = f"{len(fallen)} disks fall"
    elif fallen:
        many = DisplayName(names.disk_list(fallen), plural=True)
        result = (names.disk(fallen[0]) if len(fallen) == 1 else many).does("falls")
    if of_kind("fight"):
        result = f"{result} in the melee" if result and not of_kind("shoot", "magic") else result
        result = result or "the melee is fought"
    told = [part for part in (deed, result) if part]
    if of_kind("over"):
        told.append("the battle ends")
    return with_full_stop(capitalised("; ".join(told) or f"{names.player(player).does('makes')} a choice"))


def _deed(event: EventRecord, names: DisplayNames) -> str:
    disk = names.disk(event.disk) if event.disk >= 0 else names.player(event.player)
    match event.kind:
        case "shoot" | "die":
            return f"{disk.does('shoots')} at {names.disk(event.other)}"
        case "magic":
            return f"{disk.does('uses')} magic on {names.disk(event.other)}"
        case "ability":
            is_own = disk.name.startswith(event.text)
            return f"{disk.does('uses')} {'an ability' if is_own else event.text}"
    return disk.does({"flip": "moves", "place": "arrives", "pass": "passes"}[event.kind])
