"""How each disk came out of a melee that was fought by hand, in the sandbox."""

from collections import Counter
from collections.abc import Sequence

from builder.battles.timeline import BattleTimeline
from builder.engine.core.pieces import FIELD
from builder.engine.rules.stats import profile_of
from builder.engine.state import GameState
from builder.english.words import counted
from builder.model.battle import StepRecord
from builder.model.battle_kinds import ActionKind

# The actions that answer the decisions that a melee can ask for.
_CHOICES: tuple[ActionKind, ...] = ("pick", "confirm", "flip", "place", "done")


def start_of_melee(steps: Sequence[StepRecord]) -> int:
    """The step that set off a melee by hand, if all since are choices made in it, or else 0."""
    for number in range(len(steps) - 1, 0, -1):
        action = steps[number].action
        if action is None or action.kind not in _CHOICES:
            return number if action and action.kind == "edit-melee" else 0
    return 0


def fates_of_melee(timeline: BattleTimeline, state: GameState) -> dict[int, tuple[bool, str]]:
    """For each disk in the melee that has just been fought by hand: whether it was wounded, and its fate."""
    if not (first := start_of_melee(timeline.steps)):
        return {}
    events, names = [event for step in timeline.steps[first:] for event in step.events], timeline.names
    damage: Counter[int] = Counter()
    for event in events:
        if event.kind == "damage":
            damage[event.disk] += event.amount
    wounds = Counter(event.disk for event in events if event.kind in ("wound", "casualty"))
    fighters = dict.fromkeys(d for e in events if e.kind in ("fight", "strike") for d in (e.disk, e.other))
    fates = {}
    for number in fighters:
        disk, noun = state.disks[number], names.disk(number)
        if disk.place != FIELD:
            fates[number] = f"{noun.does('is')} destroyed, by {damage[number]} damage."
        elif wounds[number]:
            since = f", and then {disk.damage} damage" if disk.damage else ""
            fates[number] = f"{noun.does('survives')}, with {counted(wounds[number], 'wound')}{since}."
        else:
            toughness = profile_of(state, disk).toughness
            fates[number] = f"{noun.does('has')} {disk.damage or 'no'} damage, against toughness {toughness}."
    pins = [(upper.number, lower) for upper in timeline.frames[first - 1].disks for lower in upper.pins]
    for idle, enemy in (pair for pin in pins for pair in (pin, pin[::-1])):
        fell = enemy in fighters and state.disks[enemy].place != FIELD
        if fell and state.disks[idle].team != state.disks[enemy].team:
            fates.setdefault(idle, f"{names.disk(idle)} never fought: {names.disk(enemy)} fell first.")
    return {number: (bool(wounds[number]), fate) for number, fate in fates.items()}
