"""Each list's last win rate in the lab, kept in the user's folder."""

from contextlib import suppress
from datetime import date
from hashlib import blake2b
from pathlib import Path

from builder.english.words import counted
from builder.library.keyed_file import KeyedFile
from builder.model.army import Army
from builder.model.base import Frozen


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


def army_key(army: Army) -> str:
    """A digest of all that decides how a list plays. Names, notes and the order of units do not."""
    regiments = [(regiment.hero, sorted(regiment.units)) for regiment in army.regiments]
    own_data = army.model_dump_json(include={"packs", "house_rules"}, exclude_defaults=True)
    contents = regiments, sorted(army.command_cards), sorted(army.deployment_cards), own_data
    return blake2b(repr(contents).encode(), digest_size=10).hexdigest()


class LabResults:
    """The results by list. They can be had again in seconds, so a damaged or read-only file is no error."""

    def __init__(self, folder: Path) -> None:
        self._file = KeyedFile(folder / "lab-results.json", "results", LabResult)

    def last_for(self, army: Army) -> LabResult | None:
        """None for a list that has not been played as it now is."""
        return self.by_key(army_key(army))

    def by_key(self, key: str) -> LabResult | None:
        return self._file.get(key)

    def add(self, results: dict[Army, LabResult]) -> None:
        with suppress(OSError):
            self._file.add({army_key(army): result for army, result in results.items()})
