"""What the checks say of one disk or card, at length and in a word or two."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from builder.model.report import SHORTAGE, Fault

# Why something cannot be added, by the code of the fault. The weightiest reasons are first.
_IN_BRIEF = {
    "race": "other race",
    "faction": "other faction",
    "format": "not in this format",
    "unique": "unique",
    "copies": "at the limit",
    "card-duplicate": "already picked",
    "card-restricted": "not for this army",
    "elite": "one elite too many",
    "points": "over budget",
    "small-units": "needs small units",
    "card-count": "hand is full",
    "deployment": "no place for it",
    SHORTAGE: "none left",
}


class Remarks(NamedTuple):
    """What the checks say of one disk or card, in words. `brief` is the weightiest obstacle, in a few."""

    errors: tuple[str, ...] = ()
    shortages: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    brief: str = ""

    @classmethod
    def of(cls, obstacles: Sequence[Fault], warnings: Iterable[Fault | None]) -> "Remarks":
        """`obstacles` are errors and shortages."""
        order = list(_IN_BRIEF)
        ranked = sorted(obstacles, key=lambda fault: order.index(fault.code) if fault.code in order else -1)
        return cls(
            tuple(fault.message for fault in ranked if fault.code != SHORTAGE),
            tuple(fault.message for fault in ranked if fault.code == SHORTAGE),
            tuple(fault.message for fault in warnings if fault),
            _IN_BRIEF.get(ranked[0].code, "not allowed") if ranked else "",
        )

    @property
    def cautions(self) -> tuple[str, ...]:
        """All that breaks no rule."""
        return (*self.shortages, *self.warnings)

    @property
    def stand_in_the_way(self) -> bool:
        return bool(self.errors or self.shortages)


NO_REMARKS = Remarks()
