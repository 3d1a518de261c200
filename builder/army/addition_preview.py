"""What adding a disk or card would break, before it is added."""

from builder.army import rules
from builder.army.edits import set_hero
from builder.army.resolved_army import Muster
from builder.army.useless_choices import Forces
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.components import CommandCard, DeploymentCard, Disk
from builder.model.report import Fault, Place

Faults = tuple[Fault, ...]


class Preview:
    """Make one for each state of the army, then ask it about as many disks and cards as you like.

    The answers are the errors that the addition would cause or make worse. Cards that are merely still to
    be picked are not among them.
    """

    def __init__(
        self, army: Army, catalogue: Catalogue, collection: Collection | None = None, *, handicap: int = 0
    ) -> None:
        self._muster = Muster(army, catalogue, collection, handicap)
        self._forces = Forces(self._muster)
        self._leaderless: dict[int, Muster] = {}
        # Thousands of units share a few costs and sizes, and heroes a few races.
        self._by_cost: dict[tuple[int, int, str, bool], Faults] = {}
        self._by_race: dict[tuple[int, str], Faults] = {}

    def disk(self, disk: Disk, regiment: int) -> Faults:
        """For a unit joining the regiment, or a hero taking the place of its present one."""
        return self._hero(disk, regiment) if disk.is_hero else self._unit(disk, regiment)

    def command_card(self, card: CommandCard) -> Faults:
        """For one more copy, also of a card that the army has."""
        muster, cards = self._muster, self._muster.army.command_cards
        too_many = rules.card_count(muster, len(cards) + 1) if len(cards) >= muster.cards_allowed else None
        return tuple(filter(None, (*rules.command_card(muster, card, cards.count(card.id) + 1), too_many)))

    def deployment_card(self, card: DeploymentCard) -> Faults:
        """For one more copy, also of a card that the army has."""
        muster, cards = self._muster, self._muster.army.deployment_cards
        too_many = (
            rules.deployment_count(muster, len(cards) + 1) if len(cards) >= len(muster.fielded) else None
        )
        return tuple(filter(None, (*rules.deployment_card(muster, card, cards.count(card.id) + 1), too_many)))

    def card_warning(self, card: CommandCard | DeploymentCard) -> Fault | None:
        """Why the card's ability would do nothing for the army as it stands."""
        return self._forces.card_warning(card)

    def copies_allowed(self, unit: Disk, regiment: int) -> int:
        """How many more of the unit may join, leaving aside points, elites and the balance of sizes."""
        more = 1
        while not any(self._copies(unit, regiment, more, Place())):
            more += 1
        return more - 1

    def _unit(self, unit: Disk, index: int) -> Faults:
        muster, place = self._muster, Place("regiment", index, unit.id)
        regiment = muster.regiments[index]
        key = (index, unit.points, unit.size, unit.is_elite)
        if (by_cost := self._by_cost.get(key)) is None:
            tally = regiment.tally.plus(unit)
            sums = (
                rules.points(muster, regiment, regiment.hero, tally),
                rules.elite(muster, regiment, tally) if tally.elites > regiment.tally.elites else None,
                rules.small_units(regiment, tally) if tally.bigger > regiment.tally.bigger else None,
            )
            by_cost = self._by_cost[key] = tuple(filter(None, sums))
        return (*filter(None, self._copies(unit, index, 1, place)), *by_cost)

    def _copies(self, unit: Disk, index: int, more: int, place: Place) -> tuple[Fault | None, ...]:
        muster = self._muster
        regiment = muster.regiments[index]
        return (
            rules.race(muster, regiment.hero, unit, place),
            rules.copies(muster, regiment, unit, regiment.copies.get(unit.id, 0) + more, place),
            *_in_army(muster, unit, index, more, place),
        )

    def _hero(self, hero: Disk, index: int) -> Faults:
        regiment, place = self._muster.regiments[index], Place("regiment", index, hero.id)
        if regiment.hero is hero:
            return ()
        muster = self._without_hero(index)
        feuds = (rules.faction(muster, hero, other.hero, place) for other in muster.regiments if other.hero)
        found = [next(filter(None, feuds), None), *_in_army(muster, hero, index, 1, place)]
        if stranger := next((unit for unit in regiment.units if unit.race != hero.race), None):
            found.append(rules.race(muster, hero, stranger, Place("regiment", index, stranger.id)))
        found.append(rules.points(muster, regiment, hero, regiment.tally))
        return (*filter(None, found), *self._cards_lost(hero.race, index))

    def _without_hero(self, index: int) -> Muster:
        if index not in self._leaderless:
            now = self._muster
            army = set_hero(now.army, index, None)
            self._leaderless[index] = Muster(army, now.catalogue, now.collection, now.handicap)
        return self._leaderless[index]

    def _cards_lost(self, race: str, index: int) -> Faults:
        """The cards that only the regiment's present hero allows."""
        if (index, race) not in self._by_race:
            now, muster = self._muster, self._without_hero(index)
            races = muster.races | {race} if index < len(muster.fielded) else muster.races
            found = []
            for card in filter(None, map(now.catalogue.command_cards.get, now.army.command_cards)):
                place = Place("command", None, card.id)
                if not rules.card_restricted(now, card, now.races, now.factions, place):
                    found.append(rules.card_restricted(muster, card, races, muster.factions_of(races), place))
            self._by_race[index, race] = tuple(filter(None, found))
        return self._by_race[index, race]


def _in_army(muster: Muster, disk: Disk, index: int, more: int, place: Place) -> tuple[Fault | None, ...]:
    return (
        rules.core_format(muster, disk, place),
        rules.unique(disk, muster.listed.get(disk.id, 0) + more, place),
        rules.collection(muster, disk, muster.needed_with(disk.id, index, more), place),
    )
