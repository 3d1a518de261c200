"""Changing a list as little as it takes to suit a seat: its size, its points and the heroes that are left."""

from collections.abc import Iterator
from functools import lru_cache

from builder.army import edits
from builder.army.addition_preview import AdditionPreview
from builder.army.collection import boxes_needed, left_after, topped_up
from builder.army.regiments import apply_option, complete_regiment
from builder.army.resolved_army import ResolvedArmy, UnitTotals
from builder.model.army import Army, Regiment
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection


@lru_cache(maxsize=256)
def refitted(
    army: Army,
    catalogue: Catalogue,
    *,
    regiments: int | None,
    handicap: int,
    bonus: int,
    missing: tuple[str, ...],
    sharing: tuple[Army, ...] = (),
) -> Army:
    """The same list, if it suits. `bonus` is the part of the `handicap` that it was not built for.

    Recruits come from the boxes that it needs already, less what the armies `sharing` the table have taken.
    A regiment that no hero is left to lead is dropped.
    """
    wanted = regiments or len(army.regiments)
    stock = left_after(sharing, catalogue, Collection(boxes=boxes_needed(army, catalogue)))
    fitter = _Fitter(catalogue, topped_up(army, catalogue, stock), handicap, missing)
    before = army.regiments
    if len(before) != wanted:
        army = army.but(
            regiments=(*before, *[Regiment()] * wanted)[:wanted],
            regiment_count=wanted,
            reserve=None,
            format="open" if army.format == "tournament" else army.format,
        )
    for index, regiment in enumerate(army.regiments):
        if regiment.hero is None or regiment.hero in missing:
            army = fitter.with_new_hero(army, index)
    for index, regiment in enumerate(army.regiments):
        trimmed = fitter.within_budget(army, index)
        is_changed = bonus > 0 or trimmed != army or regiment not in before
        army = fitter.filled(trimmed, index) if is_changed and regiment.hero else trimmed
    army = army.but(regiments=tuple(regiment for regiment in army.regiments if regiment.hero))
    same_heroes = [each.hero for each in army.regiments] == [each.hero for each in before]
    return army if same_heroes else fitter.with_full_hand(army)


class _Fitter:
    """The steps of a refit. It adds only what a preview finds no fault with, so it repeats no rule."""

    def __init__(
        self, catalogue: Catalogue, stock: Collection, handicap: int, missing: tuple[str, ...]
    ) -> None:
        self._catalogue, self._stock, self._handicap, self._missing = catalogue, stock, handicap, missing

    def _preview(self, army: Army) -> AdditionPreview:
        return AdditionPreview(army, self._catalogue, self._stock, handicap=self._handicap)

    def with_new_hero(self, army: Army, index: int) -> Army:
        """One of the regiment's own race takes over its units. Failing that, an ally starts afresh."""
        disks, races = self._catalogue.disks, self._catalogue.races
        regiment = army.regiments[index]
        listed = [*regiment.disks, *(disk for each in army.regiments for disk in each.disks)]
        race = next((races.get(disks[disk].race) for disk in listed if disk in disks), None)
        preview = self._preview(edits.clear_regiment(army, index).but(command_cards=()))
        heroes = [
            hero
            for hero in disks.values()
            if hero.is_hero and hero.id not in self._missing and hero.race in races
            if (race is None or races[hero.race].faction == race.faction) and not preview.disk(hero, index)
        ]
        if not heroes:
            return edits.set_hero(army, index, None)
        hero = max(heroes, key=lambda each: (race is not None and each.race == race.id, each.points))
        units = tuple(unit for unit in regiment.units if unit in disks and disks[unit].race == hero.race)
        return edits.set_regiment(army, index, Regiment(hero=hero.id, units=units))

    def within_budget(self, army: Army, index: int) -> Army:
        """Drops the unit that costs least and is enough, or else the dearest, until the points are met."""
        while True:
            resolved = ResolvedArmy(army, self._catalogue, handicap=self._handicap)
            regiment = resolved.fielded[index]
            if regiment.hero is None or (over := regiment.totals.spent - resolved.budget(regiment.hero)) <= 0:
                return army
            totals = regiment.totals
            spare = [
                u for u in regiment.units if u.recruiting_size != "small" or totals.small > totals.bigger
            ]
            enough = [unit for unit in spare if unit.points >= over]
            unit = min(enough, key=lambda u: u.points) if enough else max(spare, key=lambda u: u.points)
            army = edits.remove_unit(army, index, unit.id)

    def filled(self, army: Army, index: int) -> Army:
        """Spends the most that adding units can, after giving up one if that spends more."""

        def totals(each: Army) -> UnitTotals:
            return ResolvedArmy(each, self._catalogue).fielded[index].totals

        return max([army, *self._fillings(army, index)], key=lambda each: totals(each).spent)

    def _fillings(self, army: Army, index: int) -> Iterator[Army]:
        units = dict.fromkeys(army.regiments[index].units)
        for start in (army, *(edits.remove_unit(army, index, unit) for unit in units)):
            listing = complete_regiment(
                start, index, self._catalogue, self._stock, limit=1, handicap=self._handicap
            )
            yield from (apply_option(start, index, option) for option in listing.options[:1])

    def with_full_hand(self, army: Army) -> Army:
        """As many command cards as its heroes command, its own first. Deployment cards are drafted afresh."""
        cards = self._catalogue.command_cards
        own = [cards[card] for card in army.command_cards if card in cards]
        if len(army.deployment_cards) != len(army.regiments):
            army = army.but(deployment_cards=())
        army = army.but(command_cards=())
        preview, allowed = self._preview(army), ResolvedArmy(army, self._catalogue).cards_allowed
        for card in (*own, *sorted(cards.values(), key=lambda card: bool(preview.card_warning(card)))):
            if len(army.command_cards) < allowed and not self._preview(army).command_card(card):
                army = edits.add_command_card(army, card.id)
        return army
