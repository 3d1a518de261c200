"""What a check finds."""

from typing import Literal, NamedTuple

Section = Literal["army", "regiment", "command", "deployment"]

# The code of a warning that the player owns too few of something.
SHORTAGE = "collection"


class Place(NamedTuple):
    """Where a fault is mended. Regiments count from 0, and the reserve is `len(army.regiments)`."""

    section: Section = "army"
    regiment: int | None = None
    item: str | None = None


class Fault(NamedTuple):
    code: str
    message: str
    place: Place = Place()


class Report(NamedTuple):
    """What a check found. Only errors break the rules: warnings are of useless choices and of shortages."""

    errors: tuple[Fault, ...] = ()
    warnings: tuple[Fault, ...] = ()

    @property
    def legal(self) -> bool:
        return not self.errors

    @property
    def shortages(self) -> tuple[Fault, ...]:
        """The warnings that too few of something are owned."""
        return tuple(fault for fault in self.warnings if fault.code == SHORTAGE)

    @property
    def advice(self) -> tuple[Fault, ...]:
        """The other warnings."""
        return tuple(fault for fault in self.warnings if fault.code != SHORTAGE)
