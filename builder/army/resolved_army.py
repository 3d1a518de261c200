"""An army with its ids looked up and its sums done, for the rules to read."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from builder.army.collection import Component, copies_needed, disks_needed
from builder.army.edits import TOURNAMENT_REGIMENTS
from builder.model.army import Army, Regiment
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.components import CommandCard, Disk
from builder.model.report import Place
from builder.model.vocabulary.terms import Faction


class UnitTotals(NamedTuple):
    """The sums over a regiment's units. `bigger` counts the medium and large ones."""

    spent: int = 0
    small: int = 0
    bigger: int = 0
    elites: int = 0

    def plus(self, unit: Disk) -> "UnitTotals":
        small = unit.recruiting_size == "small"
        return UnitTotals(
            self.spent + unit.points,
            self.small + small,
            self.bigger + (not small),
            self.elites + unit.is_elite,
        )


class ResolvedRegiment:
    """A regiment with its ids looked up. `hero` and `units` hold only known disks in their proper place."""

    def __init__(self, listed: Regiment, index: int, label: str, catalogue: Catalogue) -> None:
        self.listed = listed
        self.index = index
        self.label = label
        leader = catalogue.disks.get(listed.hero or "")
        self.hero = leader if leader and leader.is_hero else None
        known = (catalogue.disks[unit] for unit in listed.units if unit in catalogue.disks)
        self.units = [unit for unit in known if not unit.is_hero]
        self.copies = Counter(unit.id for unit in self.units)
        self.totals = UnitTotals()
        for unit in self.units:
            self.totals = self.totals.plus(unit)

    @property
    def disks(self) -> list[Disk]:
        return [self.hero, *self.units] if self.hero else self.units


class ResolvedArmy:
    """An army with its ids looked up and its sums done.

    `fielded` are the regiments that fight. `regiments` adds the reserve, empty if there is none.
    """

    def __init__(
        self, army: Army, catalogue: Catalogue, collection: Collection | None = None, handicap: int = 0
    ) -> None:
        self.army = army
        self.catalogue = catalogue
        self.collection = collection
        self.handicap = handicap
        self.fielded = [
            ResolvedRegiment(regiment, index, f"Regiment {index + 1}", catalogue)
            for index, regiment in enumerate(army.regiments)
        ]
        reserve = ResolvedRegiment(army.reserve or Regiment(), len(self.fielded), "The reserve", catalogue)
        self.regiments = [*self.fielded, reserve]
        self.heroes = [regiment.hero for regiment in self.fielded if regiment.hero]
        self.disks = [disk for regiment in self.fielded for disk in regiment.disks]
        self.races = {hero.race for hero in self.heroes}
        self.factions = self.factions_of(self.races)
        self.listed = Counter(disk for regiment in self.regiments for disk in regiment.listed.disks)
        self.needed = disks_needed(army)
        self.cards_allowed = sum(hero.command for hero in self.heroes)
        self.agreed_regiments = TOURNAMENT_REGIMENTS if army.format == "tournament" else army.regiment_count
        self.core_race = army.core_race or next((hero.race for hero in self.heroes), None)
        # What a hero from a missing pack would allow cannot be told.
        self.heroes_known = all(r.hero in catalogue.disks for r in army.regiments if r.hero)

    def budget(self, hero: Disk) -> int:
        return max(0, hero.points + self.handicap)

    def faction_of(self, race: str) -> Faction | None:
        return self.catalogue.races[race].faction if race in self.catalogue.races else None

    def factions_of(self, races: Iterable[str]) -> set[Faction]:
        return {faction for race in races if (faction := self.faction_of(race))}

    def place_of_disk(self, disk: str) -> Place:
        """In the last regiment that has it."""
        holders = (regiment.index for regiment in reversed(self.regiments) if disk in regiment.listed.disks)
        return Place("regiment", next(holders, None), disk)

    def place_of(self, entry: Component) -> Place:
        if isinstance(entry, Disk):
            return self.place_of_disk(entry.id)
        return Place("command" if isinstance(entry, CommandCard) else "deployment", None, entry.id)

    def needed_with(self, disk: str, regiment: int, more: int) -> int:
        """The copies needed at once if some more joined this regiment."""
        if disk not in self.listed:
            return more
        copies = [each.listed.disks.count(disk) for each in self.regiments]
        copies[regiment] += more
        return copies_needed(copies[:-1], copies[-1])
