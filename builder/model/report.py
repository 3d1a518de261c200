"""What a check finds."""

from typing import Literal, NamedTuple

Section = Literal["army", "regiment", "command", "deployment"]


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
    """Errors make an army illegal. Warnings are about choices that are legal but useless."""

    errors: tuple[Fault, ...] = ()
    warnings: tuple[Fault, ...] = ()

    @property
    def legal(self) -> bool:
        return not self.errors
