"""Why a disk fell, where no other disk is to blame."""

from collections.abc import Sequence

from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.sentences import occasion
from builder.engine.core.pieces import NOBODY
from builder.model.battle import EventRecord

# These may come between a cause and its casualty.
_BETWEEN = ("d6", "damage", "blocked", "wound", "saved", "casualty", "token", "engage")


def cause_of_death(events: Sequence[EventRecord], place: int, names: DisplayNames) -> str:
    """Words to follow “destroyed”, for the casualty at this place among a step's events."""
    fallen = events[place]
    its = names.disk(fallen.disk).its
    if fallen.other not in (NOBODY, fallen.disk):
        return f"by {names.disk(fallen.other)}"
    for event in reversed(events[:place]):
        if (event.kind, event.disk) == ("damage", fallen.disk) or event.kind in ("ability", "event"):
            if event.disk == fallen.disk and names.is_own_rule(event):
                return f"by {its} own special rule, {occasion(event, names)}".removesuffix(", ")
            causes = {"terrain": "dangerous terrain", "shot": f"{its} own shot", "magic": f"{its} own magic"}
            return f"by {causes.get(event.text, event.text)}"
        if (event.kind, event.disk) == ("unstable", fallen.disk):
            return f"as {f'{its} special rule' if names.is_own_rule(event) else event.text} goes wrong"
        if event.kind not in _BETWEEN:
            break
    return f"as {its} damage is now too much for {its} toughness"
