"""Legal changes to a list. Only what a preview finds no fault with is added, so no rule is repeated here."""

from collections import Counter
from collections.abc import Callable, Sequence, Set
from functools import partial
from random import Random
from typing import TypeVar

from builder.army import edits
from builder.army.checks import check_army
from builder.army.preview import Preview
from builder.army.report import Place
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.components import Entry

E = TypeVar("E", bound=Entry)


def places(army: Army, *, heroes: bool = False) -> Counter[Place]:
    """Every unit and card that could be changed, or locked, with its number of copies."""
    found = [
        Place("regiment", n, unit)
        for n, regiment in enumerate(army.regiments)
        for unit in (regiment.disks if heroes else regiment.units)
    ]
    found += [Place("command", None, card) for card in army.command_cards]
    return Counter(found + [Place("deployment", None, card) for card in army.deployment_cards])


def entry_at(place: Place, catalogue: Catalogue) -> Entry | None:
    item = place.item or ""
    if place.section == "regiment":
        return catalogue.disks.get(item)
    return (
        catalogue.command_cards.get(item) if place.section == "command" else catalogue.deployment_card(item)
    )


def _without(army: Army, place: Place) -> Army:
    item = place.item or ""
    if place.regiment is not None:
        return edits.remove_unit(army, place.regiment, item)
    return (edits.remove_command_card if place.section == "command" else edits.remove_deployment_card)(
        army, item
    )


class Variations:
    """Heroes, the format and the reserve never change, and `locked` places keep the copies that `army` has.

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
    ) -> None:
        self.catalogue = catalogue
        self.collection = collection
        self.handicap = handicap
        self.rng = rng
        self.liking: dict[str, float] = {}
        self._kept = Counter({place: copies for place, copies in places(army).items() if place in locked})
        races = [catalogue.disks[regiment.hero or ""].race for regiment in army.regiments]
        units = [disk for disk in catalogue.disks.values() if not disk.is_hero]
        self._units = [[unit for unit in units if unit.race == race] for race in races]

    def allows(self, army: Army) -> bool:
        return (
            places(army) >= self._kept
            and check_army(army, self.catalogue, self.collection, handicap=self.handicap).legal
        )

    def varied(self, army: Army, boldness: int = 1) -> Army:
        """The army after that many random changes. It is not always one that `allows` passes."""
        rng = self.rng
        for _ in range(boldness):
            loose = list((places(army) - self._kept).elements())
            if not loose:
                return self.filled(army)
            first = rng.choices(loose, [1 / self.liking.get(place.item or "", 1) for place in loose])[0]
            loose.remove(first)
            beside = [place for place in loose if place[:2] == first[:2]]
            extra = rng.choice((0, 1, 1, 2, 3, len(beside)) if first.section == "regiment" else (0, 0, 1))
            changed = army
            for place in [first, *rng.sample(beside, min(extra, len(beside)))]:
                changed = _without(changed, place)
            army = self._with_cards(self.filled(changed, first.item), army, first.item)
        return army

    def crossed(self, one: Army, other: Army) -> Army:
        """Each regiment, and each kind of card, from one list or the other."""
        pick = self.rng.choice
        return one.but(
            regiments=tuple(map(pick, zip(one.regiments, other.regiments, strict=True))),
            command_cards=pick((one, other)).command_cards,
            deployment_cards=pick((one, other)).deployment_cards,
        )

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
            while unit := self._pick(army, units, shunned, partial(Preview.disk, regiment=index)):
                if (bigger := edits.add_unit(army, index, unit.id)) is army:
                    break
                army = bigger
        return army

    def _with_cards(self, army: Army, before: Army, shunned: str | None) -> Army:
        commands = list(self.catalogue.command_cards.values())
        zones = [*self.catalogue.deployment_cards.values(), self.catalogue.plain_zone]
        for _ in before.command_cards[len(army.command_cards) :]:
            if card := self._pick(army, commands, shunned, Preview.command_card):
                army = edits.add_command_card(army, card.id)
        for _ in before.deployment_cards[len(army.deployment_cards) :]:
            if zone := self._pick(army, zones, shunned, Preview.deployment_card):
                army = edits.add_deployment_card(army, zone.id)
        return army if len(army.deployment_cards) == len(before.deployment_cards) else before

    def _pick(
        self, army: Army, entries: Sequence[E], shunned: str | None, faults: Callable[[Preview, E], object]
    ) -> E | None:
        preview = Preview(army, self.catalogue, self.collection, handicap=self.handicap)
        drawn = sorted(entries, key=lambda entry: self.rng.expovariate(self.liking.get(entry.id, 1)))
        return next((entry for entry in drawn if entry.id != shunned and not faults(preview, entry)), None)
