"""A melee that was fought by hand, in the sandbox."""

from collections import Counter
from collections.abc import Sequence

from builder.battles.cast import Cast
from builder.engine.pieces import FIELD
from builder.engine.state import State
from builder.engine.stats import profile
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


def outcome_of_melee(steps: Sequence[Step], state: State, cast: Cast) -> list[tuple[bool, str]]:
    """For each disk in the melee that has just been fought by hand: whether it was wounded, and its fate."""
    first = start_of_melee(steps)
    events = [event for step in steps[first:] for event in step.events] if first else []
    damage: Counter[int] = Counter()
    for event in events:
        damage[event.disk] += event.amount * (event.kind == "damage")
    wounds = Counter(event.disk for event in events if event.kind in ("wound", "casualty"))
    fates = []
    for number in dict.fromkeys(
        d for e in events if e.kind in ("fight", "strike") for d in (e.disk, e.other)
    ):
        disk, noun = state.disks[number], cast.disk(number)
        if disk.place != FIELD:
            fate = f"{noun.does('is')} destroyed, by {damage[number]} damage"
        elif wounds[number]:
            fate = f"{noun.does('survives')} {counted(wounds[number], 'wound')}, from {damage[number]} damage"
        else:
            fate = f"{noun.does('has')} {disk.damage} damage, for toughness {profile(state, disk).toughness}"
        fates.append((bool(wounds[number]), f"{fate}."))
    return fates
