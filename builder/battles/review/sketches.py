"""Where a move goes, for drawing it on the field or on a map."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.battles.frames import Frame
from builder.battles.review.findings import ActionFields
from builder.engine.actions import Action
from builder.model.catalogue import Catalogue


class Sketch(NamedTuple):
    """A path to where a disk lands or to its target, and the radius of whichever disk is then there."""

    path: tuple[tuple[float, float], ...]
    radius: float


def sketch_of(move: Sequence[ActionFields], frame: Frame, catalogue: Catalogue) -> Sketch | None:
    """None for a move that has no place, such as a card. `frame` is the table before it."""
    actions = [Action(*fields) for fields in move]
    landings = [each for each in actions if each.kind in ("flip", "place")]
    aimed = [each.target for each in actions if each.kind in ("shoot", "magic", "pick")]
    actor = next((each.disk for each in actions if each.disk >= 0), None)
    marked = landings[0].disk if landings else aimed[0] if aimed else actor
    if marked is None or marked >= len(frame.disks):
        return None
    passed = [
        frame.disks[n] for n in dict.fromkeys([marked] if landings or actor is None else [actor, marked])
    ]
    path = [(disk.x, disk.y) for disk in passed if disk.place == "field"]
    path += [(each.x, each.y) for each in landings if each.disk == marked]
    size = catalogue.disks[frame.disks[marked].id].size
    return Sketch(tuple(path), catalogue.rules.diameter(size) / 2) if path else None
