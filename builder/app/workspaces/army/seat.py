"""The seat of a scenario that an army is being built for."""

from pathlib import Path
from typing import NamedTuple

from builder.english.words import counted, signed
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.report import Report
from builder.model.scenario import Scenario


class ScenarioSeat(NamedTuple):
    """A scenario and one of its seats. `source` is the scenario's key in a chooser, and `path` its file.

    The scenario modules bring the engine with them, so they are imported only once a seat is in use.
    """

    scenario: Scenario
    number: int
    source: str = ""
    path: Path | None = None

    @property
    def name(self) -> str:
        from builder.scenarios.layout import seat_name

        return seat_name(self.scenario, self.number)

    @property
    def handicap(self) -> int:
        return self.scenario.seats[self.number].handicap

    @property
    def regiments(self) -> int | None:
        return self.scenario.seats[self.number].regiments

    @property
    def has_fixed_zones(self) -> bool:
        return self.scenario.zone_mode == "fixed"

    @property
    def terms(self) -> str:
        """What the seat asks of an army, such as "2 regiments, +4 points for each hero"."""
        size = counted(self.regiments, "regiment") if self.regiments else "any number of regiments"
        points = "point" if abs(self.handicap) == 1 else "points"
        return f"{size}, {signed(self.handicap)} {points} for each hero" if self.handicap else size

    @property
    def sentence(self) -> str:
        return f"Built for {self.name} in “{self.scenario.name}”: {self.terms}."

    def seated(self, army: Army) -> Army:
        """The army under the seat's number of regiments and the scenario's rules."""
        from builder.scenarios.seating import army_in_seat

        return army_in_seat(self.scenario, self.number, army)

    def fielded(self, army: Army) -> Army:
        """Without its deployment cards, if the scenario lays the zones."""
        return army.but(deployment_cards=()) if self.has_fixed_zones else army

    def check(self, army: Army, library: Catalogue, collection: Collection | None) -> Report:
        from builder.scenarios.seating import check_seat

        return check_seat(self.scenario, self.number, army, library, collection)
