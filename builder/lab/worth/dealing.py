"""Random armies by the thousand. `random_army` explains every refusal, which takes longer than a game."""

from collections.abc import Sequence
from functools import cache
from random import Random

from builder.army.addition_preview import AdditionPreview
from builder.army.resolved_army import ResolvedArmy, UnitTotals
from builder.army.useless_choices import UsefulnessCheck, needs_company
from builder.lab.worth.proving_ground import is_published
from builder.model.army import MOST_UNITS, Army, Regiment
from builder.model.catalogue import Catalogue
from builder.model.components import Disk

_SAME_RACE = 2 / 3
_FILLINGS = 12
_WELL_FILLED = 2


class ArmyDealer:
    """Deals armies of two regiments. They pick no deployment cards, and so draft them.

    The disk with the id `on_trial` joins an army only when it is asked for.
    """

    def __init__(self, catalogue: Catalogue, on_trial: str = "") -> None:
        self.catalogue = catalogue
        self._disks = [disk for disk in catalogue.disks.values() if disk.id != on_trial]
        self.heroes = [disk for disk in self._disks if disk.is_hero and is_published(disk)]
        self._bag, self._cards = cache(self._units_by_copies), cache(self._allowed_cards)
        self._idle = cache(self._has_idle_unit)
        self._needy = {disk.id for disk in catalogue.disks.values() if needs_company(disk)}

    def published_army(self, rng: Random) -> Army:
        """Every published hero is as likely as any other to lead it."""
        heroes = self.line_up(rng.choice(self.heroes), rng)
        return self.army([self.regiment(hero, rng, published=True) for hero in heroes], rng)

    def heroes_of(self, race: str) -> list[Disk]:
        return [disk for disk in self._disks if disk.is_hero and disk.race == race]

    def line_up(self, first: Disk, rng: Random) -> tuple[Disk, Disk]:
        """The hero and a partner, who is mostly of the same race, and otherwise an ally."""
        races = self.catalogue.races
        factions = {race.id: race.faction for race in races.values()}
        others = [hero for hero in self.heroes if hero is not first] or [first]
        kin = [hero for hero in self.heroes_of(first.race) if hero is not first]
        allies = [hero for hero in others if factions.get(hero.race) == factions.get(first.race)]
        return first, rng.choice(kin if kin and rng.random() < _SAME_RACE else allies or others)

    def regiment(
        self,
        hero: Disk,
        rng: Random,
        given: Sequence[Disk] = (),
        *,
        without: str = "",
        published: bool = False,
    ) -> Regiment:
        """The best of a few random fillings round the `given` units: legal, of some use, and nearly full.

        A race with too few units to fill it is lent the rest from a published one.
        """
        bag = [unit for unit in self._bag(hero.id, published) if unit.id != without]
        # A regiment left half empty would lose every game, which says nothing of the disk on trial.
        is_short = sum(unit.points for unit in (*given, *bag)) < hero.points - _WELL_FILLED
        lent = list(self._bag(rng.choice(self.heroes).id, True)) if is_short else []
        best: tuple[tuple[bool, bool, int], list[Disk]] | None = None
        for _ in range(_FILLINGS):
            rng.shuffle(bag)
            rng.shuffle(lent)
            units, totals = self._filled(hero, given, bag + lent)
            ids = frozenset(unit.id for unit in units)
            useful = ids.isdisjoint(self._needy) or not self._idle(hero.id, ids)
            merit = totals.small >= totals.bigger, useful, min(totals.spent - hero.points, -_WELL_FILLED)
            if best is None or merit > best[0]:
                best = merit, units
            if merit == (True, True, -_WELL_FILLED):
                break
        assert best is not None
        return Regiment(hero=hero.id, units=tuple(unit.id for unit in best[1]))

    def _filled(self, hero: Disk, given: Sequence[Disk], bag: list[Disk]) -> tuple[list[Disk], UnitTotals]:
        units, totals = list(given), UnitTotals()
        for unit in given:
            totals = totals.plus(unit)
        for unit in bag:
            if totals.spent + unit.points <= hero.points and len(units) < MOST_UNITS:
                more = totals.plus(unit)
                if not unit.is_elite or more.elites <= self.catalogue.rules.elites:
                    units.append(unit)
                    totals = more
        return units, totals

    def army(self, regiments: Sequence[Regiment], rng: Random) -> Army:
        heroes = tuple(regiment.hero or "" for regiment in regiments)
        cards = self._cards(heroes)
        wanted = min(len(cards), sum(self.catalogue.disks[hero].command for hero in heroes))
        return Army(regiments=tuple(regiments), command_cards=tuple(rng.sample(cards, wanted)))

    def copies_allowed(self, unit: Disk, hero: Disk) -> int:
        """In one regiment, leaving points aside."""
        most = self._preview((hero.id,)).copies_allowed(unit, 0)
        return min(most, self.catalogue.rules.elites) if unit.is_elite else most

    def _preview(self, heroes: tuple[str, ...]) -> AdditionPreview:
        return AdditionPreview(Army(regiments=tuple(Regiment(hero=hero) for hero in heroes)), self.catalogue)

    def _units_by_copies(self, hero_id: str, published: bool) -> list[Disk]:
        hero = self.catalogue.disks[hero_id]
        units = [
            d
            for d in self._disks
            if d.race == hero.race and not d.is_hero and (is_published(d) or not published)
        ]
        return [unit for unit in units for _ in range(self.copies_allowed(unit, hero))]

    def _allowed_cards(self, heroes: tuple[str, ...]) -> list[str]:
        preview = self._preview(heroes)
        return [card.id for card in self.catalogue.command_cards.values() if not preview.command_card(card)]

    def _has_idle_unit(self, hero: str, units: frozenset[str]) -> bool:
        army = Army(regiments=(Regiment(hero=hero, units=tuple(sorted(units))),))
        check = UsefulnessCheck(ResolvedArmy(army, self.catalogue))
        return any(check.is_idle(self.catalogue.disks[unit]) for unit in units & self._needy)


def without_units(army: Army, places: Sequence[tuple[int, int]]) -> Army:
    """Less the units at these places, each the number of a regiment and of a unit in it."""
    regiments = tuple(
        regiment.model_copy(
            update={"units": tuple(u for n, u in enumerate(regiment.units) if (index, n) not in places)}
        )
        for index, regiment in enumerate(army.regiments)
    )
    return army.model_copy(update={"regiments": regiments})


def unit_places(army: Army) -> list[tuple[int, int]]:
    return [(index, n) for index, regiment in enumerate(army.regiments) for n in range(len(regiment.units))]


def points_spent(regiments: Sequence[Regiment], catalogue: Catalogue) -> int:
    return sum(catalogue.disks[unit].points for regiment in regiments for unit in regiment.units)
