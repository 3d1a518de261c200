"""Every legal regiment for a hero, and every legal way to finish one, strongest first."""

from collections import Counter
from collections.abc import Iterable, Set
from typing import NamedTuple

from builder.army import edits, rules
from builder.army.addition_preview import Preview
from builder.army.resolved_army import Muster
from builder.army.strength import strength
from builder.army.unit_search import Candidate, IdleCheck, Search
from builder.army.useless_choices import Forces, needs_company
from builder.model.army import MOST_UNITS, Army, Regiment
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.components import Disk
from builder.model.report import Place

# Several times what any published hero has, so that their lists are always whole.
DEFAULT_LIMIT = 20_000


class Option(NamedTuple):
    """`added` has one id for each disk to add. `points` is what the whole regiment then costs.

    `strength` is that of the added units, by `army.strength`; a unit that the army could not use counts 0.
    """

    added: tuple[str, ...]
    points: int
    unspent: int
    strength: float

    @property
    def counts(self) -> Counter[str]:
        return Counter(self.added)


class Listing(NamedTuple):
    """`options` are strongest first. `complete` says that there are no others.

    When there are others, `best` says that none of them is stronger. `note` tells the user why the list is
    cut short or empty.
    """

    options: tuple[Option, ...] = ()
    complete: bool = True
    best: bool = True
    note: str = ""


def list_regiments(
    hero: Disk,
    catalogue: Catalogue,
    collection: Collection | None = None,
    *,
    exact: bool = False,
    limit: int = DEFAULT_LIMIT,
) -> Listing:
    """Every legal regiment that the hero can lead, the one with no units included."""
    muster = Muster(Army(regiments=(Regiment(hero=hero.id),)), catalogue, collection)
    return _list(muster, 0, 0 if exact else None, (), frozenset(), limit, least_units=0)


def complete_regiment(
    army: Army,
    regiment: int,
    catalogue: Catalogue,
    collection: Collection | None = None,
    *,
    exact: bool = False,
    most_unspent: int | None = None,
    include: Iterable[str] = (),
    exclude: Iterable[str] = (),
    limit: int = DEFAULT_LIMIT,
    handicap: int = 0,
) -> Listing:
    """Every set of units that can be added to leave the regiment legal, within the format and collection.

    Each option adds at least one of every unit in `include`, and none in `exclude`.
    """
    muster = Muster(army, catalogue, collection, handicap)
    unspent = 0 if exact else most_unspent
    return _list(muster, regiment, unspent, tuple(include), frozenset(exclude), limit, least_units=1)


def apply_option(army: Army, regiment: int, option: Option) -> Army:
    for unit in option.added:
        army = edits.add_unit(army, regiment, unit)
    return army


def _list(
    muster: Muster,
    index: int,
    most_unspent: int | None,
    include: tuple[str, ...],
    exclude: Set[str],
    limit: int,
    least_units: int,
) -> Listing:
    regiment = muster.regiments[index]
    if regiment.hero is None:
        return Listing(note="Choose a hero first.")
    if obstacle := _obstacle(muster, index):
        return Listing(note=obstacle)
    tally, left = regiment.tally, muster.budget(regiment.hero) - regiment.tally.spent
    candidates = _candidates(muster, index, regiment.hero, left, include, exclude)
    search = Search(candidates, _idle_check(muster, index), limit, most_unspent, least_units)
    if {candidate.unit.id for candidate in candidates} >= set(include):
        elites, room = muster.catalogue.rules.elites - tally.elites, MOST_UNITS - len(regiment.units)
        search.run(left, tally.small - tally.bigger, elites, room)
    options = tuple(
        Option(added, tally.spent + left - unspent, unspent, round(value, 1))
        for value, unspent, added in search.results()
    )
    return Listing(
        options, not (search.cut or search.gave_up), not search.gave_up, _note(search, options, left)
    )


def _obstacle(muster: Muster, index: int) -> str:
    """A fault of the regiment that no addition can mend."""
    regiment, place = muster.regiments[index], Place("regiment", index)
    if len(regiment.units) < len(regiment.listed.units):
        return f"{regiment.label} has a disk that is unknown or not a unit: remove it first."
    found = [rules.points(muster, regiment, regiment.hero, regiment.tally)]
    found.append(rules.elite(muster, regiment, regiment.tally))
    for unit in regiment.units:
        found.append(rules.race(muster, regiment.hero, unit, place))
        found.append(rules.copies(muster, regiment, unit, regiment.copies[unit.id], place))
    return next((f"{fault.message}." for fault in found if fault), "")


def _candidates(
    muster: Muster, index: int, hero: Disk, left: int, include: tuple[str, ...], exclude: Set[str]
) -> list[Candidate]:
    catalogue = muster.catalogue
    preview = Preview(muster.army, catalogue, muster.collection, handicap=muster.handicap)
    candidates = []
    for unit in catalogue.disks.values():
        if unit.race == hero.race and not unit.is_hero and unit.points <= left and unit.id not in exclude:
            most = preview.copies_allowed(unit, index)
            if most:
                least = int(unit.id in include)
                worth = strength(unit, catalogue.rules)
                candidates.append(Candidate(unit, least, most, worth, needs_company(unit)))
    return candidates


def _idle_check(muster: Muster, index: int) -> IdleCheck:
    own = muster.regiments[index].disks

    def is_idle(unit: Disk, company: Iterable[Disk]) -> bool:
        return Forces(muster, (*own, unit, *company)).is_idle(unit)

    return is_idle


def _note(search: Search, options: tuple[Option, ...], left: int) -> str:
    if search.gave_up:
        return f"There are too many ways to try them all. These are the strongest {len(options):,} found."
    if search.cut:
        return f"There may be more ways than these {len(options):,}, but none is stronger."
    if options:
        return ""
    return "No legal choice of units fits." if left else "Every point is spent."
