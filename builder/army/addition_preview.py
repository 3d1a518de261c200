"""What adding a disk or card would break, before it is added."""

from collections.abc import Iterator
from itertools import islice

from builder.army import rules
from builder.army.edits import set_hero
from builder.army.house_designs import is_house_design
from builder.army.resolved_army import ResolvedArmy
from builder.army.useless_choices import UsefulnessCheck
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.components import CommandCard, DeploymentCard, Disk
from builder.model.report import Fault, Place

Faults = tuple[Fault, ...]


class AdditionPreview:
    """What stands in the way of adding a disk or card. Make one for each state of the army, and ask it often.

    The answers are the errors and shortages that the addition would cause or make worse. Cards that are
    merely still to be picked are not among them. A house design is refused unless `house_designs` is set, so
    that whatever recruits through a preview keeps to real components.
    """

    def __init__(
        self,
        army: Army,
        catalogue: Catalogue,
        collection: Collection | None = None,
        *,
        handicap: int = 0,
        house_designs: bool = False,
    ) -> None:
        self._house_designs = house_designs
        self._resolved = ResolvedArmy(army, catalogue, collection, handicap)
        self._usefulness = UsefulnessCheck(self._resolved)
        self._leaderless: dict[int, ResolvedArmy] = {}
        # Thousands of units share a few costs and sizes, and heroes a few races.
        self._by_cost: dict[tuple[int, int, str, bool], Faults] = {}
        self._by_race: dict[tuple[int, str], Faults] = {}
        self._small_costs: dict[tuple[int, int], list[int]] = {}

    def disk(self, disk: Disk, regiment: int) -> Faults:
        """For a unit joining the regiment, or a hero taking the place of its present one."""
        return self._hero(disk, regiment) if disk.is_hero else self._unit(disk, regiment)

    def command_card(self, card: CommandCard) -> Faults:
        """For one more copy, also of a card that the army has."""
        resolved, cards = self._resolved, self._resolved.army.command_cards
        too_many = (
            rules.card_count(resolved, len(cards) + 1) if len(cards) >= resolved.cards_allowed else None
        )
        count = cards.count(card.id) + 1
        found = (*rules.command_card(resolved, card, count), too_many, self._supply(card, count))
        return tuple(filter(None, found))

    def deployment_card(self, card: DeploymentCard) -> Faults:
        """For one more copy, also of a card that the army has."""
        resolved, cards = self._resolved, self._resolved.army.deployment_cards
        too_many = (
            rules.deployment_count(resolved, len(cards) + 1) if len(cards) >= len(resolved.fielded) else None
        )
        count = cards.count(card.id) + 1
        found = (*rules.deployment_card(resolved, card, count), too_many, self._supply(card, count))
        return tuple(filter(None, found))

    def card_warning(self, card: CommandCard | DeploymentCard) -> Fault | None:
        """Why the card's ability would do nothing for the army as it stands."""
        return self._usefulness.card_warning(card)

    def copies_allowed(self, unit: Disk, regiment: int) -> int:
        """How many more of the unit may join, leaving aside points, elites and the balance of sizes."""
        more = 1
        while not any(self._copies(unit, regiment, more, Place())):
            more += 1
        return more - 1

    def can_balance(self, regiment: int, unit: Disk | None = None) -> bool:
        """Whether the points left, once `unit` has joined, can buy the small units that would be owed."""
        held = self._resolved.regiments[regiment]
        totals = held.totals.plus(unit) if unit else held.totals
        if (owed := totals.bigger - totals.small) <= 0 or held.hero is None:
            return True
        if (key := (regiment, owed)) not in self._small_costs:
            self._small_costs[key] = list(islice(self._small_unit_costs(regiment, held.hero.race), owed))
        costs = self._small_costs[key]
        return len(costs) == owed and totals.spent + sum(costs) <= self._resolved.budget(held.hero)

    def _small_unit_costs(self, regiment: int, race: str) -> Iterator[int]:
        """The cost of each small unit that may still join, apart from elites, from the cheapest up."""
        small = (
            unit
            for unit in self._resolved.catalogue.disks.values()
            if unit.race == race and unit.recruiting_size == "small" and not (unit.is_hero or unit.is_elite)
        )
        for unit in sorted(small, key=lambda unit: unit.points):
            yield from [unit.points] * self.copies_allowed(unit, regiment)

    def _supply(self, card: CommandCard | DeploymentCard, count: int) -> Fault | None:
        """Why that many of the card are not to be had."""
        place = self._resolved.place_of(card)
        if is_house_design(card) and not self._house_designs:
            return Fault("house-card", f"{card.name} is a house design, and those are switched off", place)
        return rules.shortage(self._resolved, card, count, place)

    def _unit(self, unit: Disk, index: int) -> Faults:
        resolved, place = self._resolved, Place("regiment", index, unit.id)
        regiment = resolved.regiments[index]
        key = (index, unit.points, unit.recruiting_size, unit.is_elite)
        if (by_cost := self._by_cost.get(key)) is None:
            totals = regiment.totals.plus(unit)
            sums = (
                rules.points(resolved, regiment, regiment.hero, totals),
                rules.elite(resolved, regiment, totals) if totals.elites > regiment.totals.elites else None,
                rules.small_units(regiment, totals) if totals.bigger > regiment.totals.bigger else None,
            )
            by_cost = self._by_cost[key] = tuple(filter(None, sums))
        return (*filter(None, self._copies(unit, index, 1, place)), *by_cost)

    def _copies(self, unit: Disk, index: int, more: int, place: Place) -> tuple[Fault | None, ...]:
        resolved = self._resolved
        regiment = resolved.regiments[index]
        return (
            rules.race(resolved, regiment.hero, unit, place),
            rules.copies(resolved, regiment, unit, regiment.copies.get(unit.id, 0) + more, place),
            *_in_army(resolved, unit, index, more, place),
        )

    def _hero(self, hero: Disk, index: int) -> Faults:
        regiment, place = self._resolved.regiments[index], Place("regiment", index, hero.id)
        if regiment.hero is hero:
            return ()
        resolved = self._without_hero(index)
        feuds = (
            rules.faction(resolved, hero, other.hero, place) for other in resolved.regiments if other.hero
        )
        found = [next(filter(None, feuds), None), *_in_army(resolved, hero, index, 1, place)]
        if stranger := next((unit for unit in regiment.units if unit.race != hero.race), None):
            found.append(rules.race(resolved, hero, stranger, Place("regiment", index, stranger.id)))
        found.append(rules.points(resolved, regiment, hero, regiment.totals))
        return (*filter(None, found), *self._cards_lost(hero.race, index))

    def _without_hero(self, index: int) -> ResolvedArmy:
        if index not in self._leaderless:
            now = self._resolved
            army = set_hero(now.army, index, None)
            self._leaderless[index] = ResolvedArmy(army, now.catalogue, now.collection, now.handicap)
        return self._leaderless[index]

    def _cards_lost(self, race: str, index: int) -> Faults:
        """The cards that only the regiment's present hero allows."""
        if (index, race) not in self._by_race:
            now, resolved = self._resolved, self._without_hero(index)
            races = resolved.races | {race} if index < len(resolved.fielded) else resolved.races
            found = []
            for card in filter(None, map(now.catalogue.command_cards.get, now.army.command_cards)):
                place = Place("command", None, card.id)
                if not rules.card_restricted(now, card, now.races, now.factions, place):
                    found.append(
                        rules.card_restricted(resolved, card, races, resolved.factions_of(races), place)
                    )
            self._by_race[index, race] = tuple(filter(None, found))
        return self._by_race[index, race]


def _in_army(
    resolved: ResolvedArmy, disk: Disk, index: int, more: int, place: Place
) -> tuple[Fault | None, ...]:
    return (
        rules.core_format(resolved, disk, place),
        rules.unique(disk, resolved.listed.get(disk.id, 0) + more, place),
        rules.shortage(resolved, disk, resolved.needed_with(disk.id, index, more), place),
    )
