"""The working behind some odds, in words."""

from typing import NamedTuple

from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.sentences import sentence
from builder.engine.core.pieces import NOBODY
from builder.english.words import capitalised, counted
from builder.lab.odds.branching import AssumedChoice, EventKey, OutcomeTree
from builder.model.battle import EventRecord
from builder.model.battle_kinds import EventKind

# A chance this small is only rounding error.
NEGLIGIBLE = 1e-12
_EXPLAINING: tuple[EventKind, ...] = (
    "shoot", "magic", "ability", "unstable", "scatter", "cover", "strike", "damage", "blocked", "token",
    "boon", "saved", "wound", "casualty",
)  # fmt: skip


class OddsStep(NamedTuple):
    """One step of the working, and how many `times` it happens on average."""

    text: str
    disks: tuple[int, ...]
    times: float


def percent(chance: float) -> str:
    """A chance as a percentage. It never rounds a mere chance to a certainty, or to none."""
    if NEGLIGIBLE < chance < 0.001:
        return "under 0.1%"
    if 0.999 < chance < 1 - NEGLIGIBLE:
        return "over 99.9%"
    return f"{100 * chance:.1f}".removesuffix(".0") + "%"


def steps_of(tree: OutcomeTree, names: DisplayNames) -> list[OddsStep]:
    return [
        _step(key, amounts, tree.event_chances[key], names)
        for key, amounts in tree.expected_events.items()
        if _explains(tree, key)
    ]


def _explains(tree: OutcomeTree, key: EventKey) -> bool:
    kind, disk, _, text = key
    if kind == "damage" and text == "melee":
        # Unless the disk is spared something, the strikes on it already say what it takes.
        return any(other[:2] == ("blocked", disk) for other in tree.expected_events)
    if kind == "token" and text in ("activate", "ready"):
        return tree.counts_tokens
    return kind in _EXPLAINING


def _step(key: EventKey, amounts: dict[int, float], chance: float, names: DisplayNames) -> OddsStep:
    kind, disk, other, text = key
    low, high = min(amounts), max(amounts)
    event = EventRecord(kind, NOBODY, disk, other, low, text)
    words = capitalised(sentence(event, names, f"{low} to {high}" if low < high else ""))
    if kind == "shoot":
        words += f" with {counted(low, 'die', 'dice')}"
    times = sum(amounts.values())
    repeats = times > chance + 1e-9
    if repeats and (kind, text) == ("damage", "shot"):
        words += " with each hit"
    if chance < 1 - 1e-9:
        words += f" ({percent(chance)}{' for at least one' if repeats else ''})"
    elif repeats:
        words += " (at least once)"
    return OddsStep(f"{words}.", tuple(each for each in (disk, other) if each != NOBODY), times)


def assumption(choice: AssumedChoice, names: DisplayNames) -> str:
    action, disk, target = choice.action, names.disk(choice.disk), names.disk(choice.action.target)
    if choice.purpose == "strike":
        what = f"{disk.does('strikes')} {target}"
    elif choice.purpose == "scatter":
        what = f"a scatter goes to {target}"
    elif action.kind == "pick":
        what = f"{names.player(choice.player).does('picks')} {target} for {disk}"
    elif action.kind == "confirm":
        what = f"the ability is used for {disk}"
    elif action.kind == "done":
        what = f"the ability is not used for {disk}"
    else:
        what = f"{disk.does('goes')} to the first free place"
    return f"Assuming that {what}."
