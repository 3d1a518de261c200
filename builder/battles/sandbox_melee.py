"""A melee that was fought by hand, in the sandbox."""

from collections import Counter
from collections.abc import Sequence

from builder.battles.timeline import Reel
from builder.engine.core.pieces import FIELD
from builder.engine.rules.stats import profile
from builder.engine.state import State
from builder.english.words import counted
from builder.model.battle import Step

# The decisions that a melee can ask for. Their actions have the same names, or are `done`.
WITHIN_A_MELEE = ("pick", "confirm", "flip", "place")


def start_of_melee(steps: Sequence[Step]) -> int:
    """The step that set off a melee by hand, if all since are choices made in it, or else 0."""
    for number in range(len(steps) - 1, 0, -1):
        action = steps[number].action
        if action is None or action.kind not in (*WITHIN_A_MELEE, "done"):
            return number if action and action.kind == "edit-melee" else 0
    return 0


def outcome_of_melee(reel: Reel, state: State) -> list[tuple[bool, str]]:
    """For each disk in the melee that has just been fought by hand: whether it was wounded, and its fate."""
    if not (first := start_of_melee(reel.steps)):
        return []
    events, cast = [event for step in reel.steps[first:] for event in step.events], reel.cast
    damage: Counter[int] = Counter()
    for event in events:
        damage[event.disk] += event.amount * (event.kind == "damage")
    wounds = Counter(event.disk for event in events if event.kind in ("wound", "casualty"))
    fighters = dict.fromkeys(d for e in events if e.kind in ("fight", "strike") for d in (e.disk, e.other))
    fates = {}
    for number in fighters:
        disk, noun = state.disks[number], cast.disk(number)
        if disk.place != FIELD:
            fates[number] = f"{noun.does('is')} destroyed, by {damage[number]} damage."
        elif wounds[number]:
            since = f", and then {disk.damage} damage" * bool(disk.damage)
            fates[number] = f"{noun.does('survives')}, with {counted(wounds[number], 'wound')}{since}."
        else:
            toughness = profile(state, disk).toughness
            fates[number] = f"{noun.does('has')} {disk.damage} damage, for toughness {toughness}."
    pins = [(upper.number, lower) for upper in reel.frames[first - 1].disks for lower in upper.pins]
    for idle, enemy in (pair for pin in pins for pair in (pin, pin[::-1])):
        fell = enemy in fighters and state.disks[enemy].place != FIELD
        if fell and state.disks[idle].team != state.disks[enemy].team:
            fates.setdefault(idle, f"{cast.disk(idle)} never fought: {cast.disk(enemy)} fell first.")
    return [(bool(wounds[number]), fate) for number, fate in fates.items()]
