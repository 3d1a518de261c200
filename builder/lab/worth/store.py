"""The figures that are known: those that are shipped, and those that this computer has worked out."""

from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from builder.formats.atomic import write_atomically
from builder.formats.errors import Unreadable
from builder.formats.reading import read_bytes
from builder.lab.worth.figures import FairPoints, Worth
from builder.lab.worth.proving_ground import is_published, price_key, table_key, usual_recruitment
from builder.model.base import Frozen, data_folder
from builder.model.catalogue import Catalogue
from builder.model.components import Disk

SHIPPED_FILE = "worth.json"
MOST_TABLES = 12
MOST_PRICES = 5000


class WorthFile(Frozen):
    """Figures, oldest first: `tables` by `table_key` and then by disk, and `prices` by `price_key`."""

    version: Literal[1] = 1
    tables: dict[str, dict[str, FairPoints]] = Field(default_factory=dict)
    prices: dict[str, FairPoints] = Field(default_factory=dict)


@cache
def shipped_figures() -> WorthFile:
    return WorthFile.model_validate_json((data_folder() / SHIPPED_FILE).read_bytes())


class WorthStore:
    """Gives a figure only for the data and rules that it was measured with, so none is ever out of date.

    Figures can be had again, so a damaged or read-only file is no error.
    """

    def __init__(self, folder: Path) -> None:
        self._file = folder / "measured-worth.json"

    @cached_property
    def _own(self) -> WorthFile:
        return self._read()

    def _read(self) -> WorthFile:
        try:
            return WorthFile.model_validate_json(read_bytes(self._file))
        except (OSError, Unreadable, ValidationError):
            return WorthFile()

    def table(self, catalogue: Catalogue) -> dict[str, FairPoints] | None:
        """The published disks' figures, if they have been measured."""
        key = table_key(catalogue)
        return shipped_figures().tables.get(key, self._own.tables.get(key))

    def of(self, disk: Disk, catalogue: Catalogue) -> Worth | None:
        """A published disk's figure from the table or, failing that, any disk's own price."""
        fair = (self.table(catalogue) or {}).get(disk.id) if is_published(disk) else None
        fair = fair or self._own.prices.get(price_key(disk, catalogue))
        return Worth(disk, fair, usual_recruitment()) if fair else None

    def values(self, catalogue: Catalogue, race: str) -> dict[str, float]:
        """The worth of each of a race's units that has been measured, by id."""
        units = (disk for disk in catalogue.disks.values() if disk.race == race and not disk.is_hero)
        return {unit.id: worth.value for unit in units if (worth := self.of(unit, catalogue))}

    def add_table(self, catalogue: Catalogue, table: dict[str, FairPoints]) -> None:
        self._add(WorthFile(tables={table_key(catalogue): table}))

    def add_price(self, disk: Disk, catalogue: Catalogue, fair: FairPoints) -> None:
        self._add(WorthFile(prices={price_key(disk, catalogue): fair}))

    def _add(self, new: WorthFile) -> None:
        # Another window may have added its own meanwhile.
        saved = self._read()
        tables = list((saved.tables | self._own.tables | new.tables).items())
        prices = list((saved.prices | self._own.prices | new.prices).items())
        self._own = WorthFile(tables=dict(tables[-MOST_TABLES:]), prices=dict(prices[-MOST_PRICES:]))
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._file, self._own.model_dump_json().encode())
