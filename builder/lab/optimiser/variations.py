"""Legal changes to a list. Only what a preview finds no fault with is added, so no rule is repeated here."""

from collections import Counter
from collections.abc import Callable, Sequence, Set
from functools import partial
from random import Random
from typing import TypeVar

from builder.army import edits
from builder.army.addition_preview import AdditionPreview
from builder.army.checks import check_army
from builder.army.resolved_army import ResolvedArmy
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.components import Disk, Entry
from builder.model.report import Place

E = TypeVar("E", bound=Entry)


def places(army: Army) -> Counter[Place]:
    """Every disk and card that could be changed, or locked, with its number of copies."""
    found = [Place("regiment", n, disk) for n, each in enumerate(army.regiments) for disk in each.disks]
    found += [Place("command", None, card) for card in army.command_cards]
    return Counter(found + [Place("deployment", None, card) for card in army.deployment_cards])


def entry_at(place: Place, catalogue: Catalogue) -> Entry | None:
    item = place.item or ""
    if place.section == "regiment":
        return catalogue.disks.get(item)
    return (
        catalogue.command_cards.get(item) if place.section == "command" else catalogue.deployment_card(item)
    )


def _is_hero(army: Army, place: Place) -> bool:
    return place.regiment is not None and army.regiments[place.regiment].hero == place.item


def without(army: Army, place: Place) -> Army:
    item = place.item or ""
    if place.regiment is not None:
        return edits.remove_unit(army, place.regiment, item)
    return (edits.remove_command_card if place.section == "command" else edits.remove_deployment_card)(
        army, item
    )


class Variations:
    """Makes random legal changes to a list, within the collection.

    Races, the format and the reserve never change, and `locked` places keep the copies that `army` has.
    `liking` weighs the choice of what to add, by id.
    """

    def __init__(
        self,
        army: Army,
        catalogue: Catalogue,
        rng: Random,
        collection: Collection | None = None,
        locked: Set[Place] = frozenset(),
        handicap: int = 0,
        house_designs: bool = False,
    ) -> None:
        self.catalogue = catalogue
        self.collection = collection
        self.handicap = handicap
        self.house_designs = house_designs
        self.rng = rng
        self.liking: dict[str, float] = {}
        self._kept = Counter({place: copies for place, copies in places(army).items() if place in locked})
        races = [catalogue.disks[regiment.hero or ""].race for regiment in army.regiments]
        kin = [[disk for disk in catalogue.disks.values() if disk.race == race] for race in races]
        self._units = [[disk for disk in disks if not disk.is_hero] for disks in kin]
        self._heroes = [[disk for disk in disks if disk.is_hero] for disks in kin]

    def allows(self, army: Army) -> bool:
        if not places(army) >= self._kept:
            return False
        report = check_army(army, self.catalogue, self.collection, handicap=self.handicap)
        return report.legal and not report.shortages

    def varied(self, army: Army, boldness: int = 1) -> Army:
        """The army after that many random changes. It is not always one that `allows` passes."""
        rng = self.rng
        for _ in range(boldness):
            loose = self._loose(army)
            drawn = sorted(loose, key=lambda place: rng.expovariate(1 / self.liking.get(place.item or "", 1)))
            first = next((place for place in drawn if self._can_change(army, place)), None)
            if first is None:
                return self.filled(army)
            if _is_hero(army, first):
                army = self._with_another_hero(army, first.regiment or 0)
                continue
            loose.remove(first)
            beside = [place for place in loose if place[:2] == first[:2] and not _is_hero(army, place)]
            extra = rng.choice((0, 1, 1, 2, 3, len(beside)) if first.section == "regiment" else (0, 0, 1))
            changed = army
            for place in [first, *rng.sample(beside, min(extra, len(beside)))]:
                changed = without(changed, place)
            army = self._with_cards(self.filled(changed, first.item), army, first.item)
        return army

    def _loose(self, army: Army) -> list[Place]:
        return list((places(army) - self._kept).elements())

    def _can_change(self, army: Army, place: Place) -> bool:
        return not _is_hero(army, place) or bool(self._successors(army, place.regiment or 0))

    def _successors(self, army: Army, index: int) -> list[Disk]:
        """The other heroes who could lead the regiment, once its units were cut down to suit."""
        preview, present = self._preview(edits.set_units(army, index, ())), army.regiments[index].hero
        return [hero for hero in self._heroes[index] if hero.id != present and not preview.disk(hero, index)]

    def _with_another_hero(self, army: Army, index: int) -> Army:
        """The units are cut down or filled up to its points, and the hand to its command."""
        heroes = self._successors(army, index)
        hero = self.rng.choices(heroes, [self.liking.get(hero.id, 1) for hero in heroes])[0]
        led = edits.set_hero(army, index, hero.id)
        while errors := check_army(led, self.catalogue, handicap=self.handicap).errors:
            at_fault = [fault.place[:2] for fault in errors if fault.place.regiment is not None]
            if len(led.command_cards) > ResolvedArmy(led, self.catalogue).cards_allowed:
                at_fault.append(("command", None))
            spare = [
                place for place in self._loose(led) if place[:2] in at_fault and not _is_hero(led, place)
            ]
            if not spare:
                break
            led = without(led, self.rng.choice(spare))
        return self._with_cards(self.filled(led), army, None)

    def with_legal_hand(self, army: Army) -> Army:
        """With as many of its command cards as its heroes allow, and others to make up the number."""
        kept = army.but(command_cards=())
        for card in army.command_cards:
            entry = self.catalogue.command_cards.get(card)
            if entry and not self._preview(kept).command_card(entry):
                kept = edits.add_command_card(kept, card)
        return self._with_cards(kept, kept, None)

    def refitted(self, army: Army) -> Army:
        """A list made with no handicap, cut down or filled up to suit this one."""
        while True:
            errors = check_army(army, self.catalogue, handicap=self.handicap).errors
            over = [n for fault in errors if (n := fault.place.regiment) is not None]
            units = army.regiments[over[0]].units if over else ()
            if not units:
                return self.filled(army)
            army = edits.remove_unit(army, over[0], self.rng.choice(units))

    def filled(self, army: Army, shunned: str | None = None) -> Army:
        """With units added until no more fit."""
        for index, units in enumerate(self._units):
            while unit := self._pick(army, units, shunned, partial(AdditionPreview.disk, regiment=index)):
                if (bigger := edits.add_unit(army, index, unit.id)) is army:
                    break
                army = bigger
        return army

    def _with_cards(self, army: Army, before: Army, shunned: str | None) -> Army:
        commands = list(self.catalogue.command_cards.values())
        zones = [*self.catalogue.deployment_cards.values(), self.catalogue.plain_zone]
        for _ in range(ResolvedArmy(army, self.catalogue).cards_allowed - len(army.command_cards)):
            if card := self._pick(army, commands, shunned, AdditionPreview.command_card):
                army = edits.add_command_card(army, card.id)
        for _ in before.deployment_cards[len(army.deployment_cards) :]:
            if zone := self._pick(army, zones, shunned, AdditionPreview.deployment_card):
                army = edits.add_deployment_card(army, zone.id)
        return army if len(army.deployment_cards) == len(before.deployment_cards) else before

    def _preview(self, army: Army) -> AdditionPreview:
        return AdditionPreview(
            army, self.catalogue, self.collection, handicap=self.handicap, house_designs=self.house_designs
        )

    def _pick(
        self,
        army: Army,
        entries: Sequence[E],
        shunned: str | None,
        faults: Callable[[AdditionPreview, E], object],
    ) -> E | None:
        preview = self._preview(army)
        drawn = sorted(entries, key=lambda entry: self.rng.expovariate(self.liking.get(entry.id, 1)))
        return next((entry for entry in drawn if entry.id != shunned and not faults(preview, entry)), None)
