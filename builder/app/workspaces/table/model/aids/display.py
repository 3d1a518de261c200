"""Which of the table's aids are shown."""

from typing import NamedTuple

from builder.model.settings import Settings


class TableDisplay(NamedTuple):
    """The settings of the same names."""

    shows_disk_names: bool = False
    shows_threats: bool = True
    turns_field_to_seat: bool = True

    @classmethod
    def of(cls, settings: Settings) -> "TableDisplay":
        return cls(*(getattr(settings, name) for name in cls._fields))
