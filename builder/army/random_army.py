"""A random legal army."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from random import Random

from builder.army import edits
from builder.army.addition_preview import AdditionPreview
from builder.army.collection import left_after
from builder.army.resolved_army import ResolvedArmy
from builder.army.summary import summarise
from builder.army.useless_choices import UsefulnessCheck, needs_company
from builder.english.nouns import race_adjective
from builder.english.words import counted
from builder.model.army import MOST_CARDS, MOST_REGIMENTS, Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.components import PLAIN_ZONE, Disk

# The best of a few random fillings spends nearly everything, and still varies.
_FILLINGS = 5
_MIXED_ARMIES = 1 / 3
_MOST_LINE_UPS = 200
_WELL_FILLED = 0.85


class NoLegalArmy(ValueError):
    """No legal army can be made. The message says what is lacking."""


def random_army(
    catalogue: Catalogue,
    rng: Random,
    *,
    regiments: int = edits.STANDARD_REGIMENTS,
    race: str | None = None,
    collection: Collection | None = None,
    format: edits.Format = "open",
    handicap: int = 0,
    sharing: Sequence[Army] = (),
    house_designs: bool = False,
) -> Army:
    """A legal army with its command and deployment cards, avoiding useless choices where it can.

    `race` leads as many regiments as it has heroes for, and allies lead the rest. A tournament list always
    has two regiments. It takes only what the armies `sharing` the table leave of the collection, or of one
    of each box if there is none. Raises `NoLegalArmy` if there are too few heroes or command cards.
    """
    if not 1 <= regiments <= MOST_REGIMENTS:
        raise NoLegalArmy(f"An army has from 1 to {MOST_REGIMENTS} regiments, not {regiments}.")
    if race is not None and race not in catalogue.races:
        raise NoLegalArmy(f"No active pack has the race “{race}”.")
    where = "your collection has" if collection else "the active packs have"
    if sharing:
        collection = left_after(sharing, catalogue, collection or Collection.one_of_each_box())
        where = "the other armies leave"
    recruiter = _Recruiter(catalogue, collection, rng, handicap, house_designs)
    lacking, thin = "heroes", []
    for lead in [race] if race else rng.sample(list(catalogue.races), len(catalogue.races)):
        empty = edits.new_army(format, lead, regiments)
        regiments = len(empty.regiments)
        mixed = race is None and rng.random() < _MIXED_ARMIES
        for heroes in recruiter.line_ups(empty, lead, mixed):
            if recruiter.with_command_cards(heroes):
                name = f"Random {race_adjective(lead, catalogue)} army"
                army = recruiter.complete(heroes.but(name=name[:200]))
                if collection is None or recruiter.share_spent(army) >= _WELL_FILLED:
                    return army
                # Another race may have more of its units left in the box.
                thin.append(army)
                break
            lacking = "command cards"
    if thin:
        return max(thin, key=recruiter.share_spent)
    which = f"{race_adjective(race, catalogue)} army" if race else "army"
    within = " for the core format" if format == "core" else ""
    raise NoLegalArmy(
        f"No legal {which} of {counted(regiments, 'regiment')} can be made: "
        f"{where} too few {lacking}{within}."
    )


@dataclass
class _Recruiter:
    """Fills armies at random. It adds only what a preview finds no fault with, so it repeats no rule."""

    catalogue: Catalogue
    collection: Collection | None
    rng: Random
    handicap: int
    house_designs: bool

    def preview(self, army: Army) -> AdditionPreview:
        return AdditionPreview(
            army, self.catalogue, self.collection, handicap=self.handicap, house_designs=self.house_designs
        )

    def share_spent(self, army: Army) -> float:
        spent, budget = summarise(army, self.catalogue, handicap=self.handicap).points
        return spent / budget if budget else 1

    def line_ups(self, empty: Army, lead: str, mixed: bool) -> Iterator[Army]:
        """Armies of heroes alone, with at least one of the leading race."""
        races, preview, wanted = self.catalogue.races, self.preview(empty), len(empty.regiments)
        heroes = [
            hero
            for hero in self.catalogue.disks.values()
            if hero.is_hero
            and hero.race in races
            and races[hero.race].faction == races[lead].faction
            and not preview.disk(hero, 0)
        ]
        heroes = [hero for hero in heroes for _ in range(self.copies(empty, hero))]
        self.rng.shuffle(heroes)
        leader = next((hero for hero in heroes if hero.race == lead), None)
        if leader is None:
            return
        heroes.remove(leader)
        heroes = [leader, *(heroes if mixed else sorted(heroes, key=lambda hero: hero.race != lead))]
        # If cards are scarce, the heroes who command the fewest have the best chance.
        for order in (heroes, sorted(heroes, key=lambda hero: (hero.race != lead, hero.command))):
            for line_up in islice(combinations(order, wanted), _MOST_LINE_UPS):
                if line_up[0].race == lead:
                    army = empty
                    for index, hero in enumerate(line_up):
                        army = edits.set_hero(army, index, hero.id)
                    yield army

    def copies(self, army: Army, hero: Disk) -> int:
        """How many of an empty army's regiments this hero could lead."""
        if hero.unique:
            return 1
        for index in range(len(army.regiments)):
            if self.preview(army).disk(hero, index):
                return index
            army = edits.set_hero(army, index, hero.id)
        return len(army.regiments)

    def complete(self, heroes: Army) -> Army:
        army = heroes
        for index in range(len(army.regiments)):
            fillings = [self.filled(army, index, loners=attempt == 0) for attempt in range(_FILLINGS)]
            army = max(fillings, key=lambda filling: self.merit(filling, index))
        return self.with_deployment_cards(self.with_command_cards(army) or army)

    def filled(self, army: Army, index: int, *, loners: bool) -> Army:
        """With `loners`, leaves out the units that may be useless alone."""
        race = self.catalogue.disks[army.regiments[index].hero or ""].race
        units = [
            unit
            for unit in self.catalogue.disks.values()
            if unit.race == race and not unit.is_hero and not (loners and needs_company(unit))
        ]
        while True:
            preview = self.preview(army)
            self.rng.shuffle(units)
            unit = next((unit for unit in units if not preview.disk(unit, index)), None)
            if unit is None or (bigger := edits.add_unit(army, index, unit.id)) is army:
                return army
            army = bigger

    def merit(self, army: Army, index: int) -> tuple[bool, int]:
        resolved = ResolvedArmy(army, self.catalogue)
        regiment, usefulness = resolved.fielded[index], UsefulnessCheck(resolved)
        return not any(usefulness.unit_warning(unit, index) for unit in regiment.units), regiment.totals.spent

    def with_command_cards(self, army: Army) -> Army | None:
        """None if a full hand cannot be had."""
        wanted, preview = ResolvedArmy(army, self.catalogue).cards_allowed, self.preview(army)
        cards = [card for card in self.catalogue.command_cards.values() if not preview.command_card(card)]
        for _ in range(wanted):
            preview = self.preview(army)
            cards = [card for card in cards if not preview.command_card(card)]
            if not cards or wanted > MOST_CARDS:
                return None
            self.rng.shuffle(cards)
            card = next((card for card in cards if not preview.card_warning(card)), cards[0])
            army = edits.add_command_card(army, card.id)
        return army

    def with_deployment_cards(self, army: Army) -> Army:
        """With none if there are too few, since they can be drafted at the table."""
        preview, wanted = self.preview(army), len(army.regiments)
        cards = [
            card.id
            for card in self.catalogue.deployment_cards.values()
            if not preview.deployment_card(card) and not preview.card_warning(card)
        ]
        self.rng.shuffle(cards)
        picked = army
        for card_id in (*cards, *[PLAIN_ZONE] * wanted)[:wanted]:
            if card_id == PLAIN_ZONE and self.preview(picked).deployment_card(self.catalogue.plain_zone):
                return army
            picked = edits.add_deployment_card(picked, card_id)
        return picked
