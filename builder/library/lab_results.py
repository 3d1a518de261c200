"""Each list's last win rate in the lab, kept in the user's folder."""

from contextlib import suppress
from datetime import date
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from builder.english.words import counted
from builder.formats.atomic import write_atomically
from builder.formats.errors import Unreadable
from builder.formats.reading import read_bytes
from builder.model.army import Army
from builder.model.base import Frozen

MOST_KEPT = 2000


class LabResult(Frozen):
    """How a list did against some opponents. `scenario` is the name of what was played."""

    win_rate: float
    interval: tuple[float, float]
    games: int
    opponents: int
    scenario: str
    played_on: date

    def in_words(self) -> str:
        return f"Wins {self.win_rate:.0%} against {counted(self.opponents, 'opponent')}"


class _ResultsFile(Frozen):
    """The file's contents: the results by `army_key`, oldest first."""

    version: Literal[1] = 1
    results: dict[str, LabResult]


def army_key(army: Army) -> str:
    """A digest of all that decides how a list plays. Names, notes and the order of units do not."""
    regiments = [(regiment.hero, sorted(regiment.units)) for regiment in army.regiments]
    own_data = army.model_dump_json(include={"packs", "house_rules"}, exclude_defaults=True)
    contents = regiments, sorted(army.command_cards), sorted(army.deployment_cards), own_data
    return blake2b(repr(contents).encode(), digest_size=10).hexdigest()


class LabResults:
    """The results by list. They can be had again in seconds, so a damaged or read-only file is no error."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / "lab-results.json"

    @cached_property
    def _results(self) -> dict[str, LabResult]:
        return self._read()

    def _read(self) -> dict[str, LabResult]:
        try:
            return _ResultsFile.model_validate_json(read_bytes(self._file)).results
        except (OSError, Unreadable, ValidationError):
            return {}

    def last_for(self, army: Army) -> LabResult | None:
        """None for a list that has not been played as it now is."""
        return self.by_key(army_key(army))

    def by_key(self, key: str) -> LabResult | None:
        return self._results.get(key)

    def add(self, results: dict[Army, LabResult]) -> None:
        new = {army_key(army): result for army, result in results.items()}
        # Another window may have added its own meanwhile.
        older = [(key, each) for key, each in (self._results | self._read()).items() if key not in new]
        self._results = dict([*older, *new.items()][-MOST_KEPT:])
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._file, _ResultsFile(results=self._results).model_dump_json().encode())
