"""Every legal regiment for a hero, and every legal way to finish one, strongest first."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from typing import NamedTuple

from builder.army import edits, rules
from builder.army.addition_preview import AdditionPreview
from builder.army.resolved_army import ResolvedArmy
from builder.army.unit_search import IdleCheck, UnitCandidate, UnitSearch
from builder.army.useless_choices import UsefulnessCheck, needs_company
from builder.model.army import MOST_UNITS, Army, Regiment
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.components import Disk
from builder.model.report import Place

# Several times what any published hero has, so that their lists are always whole.
DEFAULT_LIMIT = 20_000


class RegimentOption(NamedTuple):
    """One legal way to finish a regiment.

    `added` has one id for each disk to add. `points` is what the whole regiment then costs.
    `worth` is that of the added units, in points; a unit that the army could not use counts 0.
    """

    added: tuple[str, ...]
    points: int
    unspent: int
    worth: float

    @property
    def counts(self) -> Counter[str]:
        return Counter(self.added)


class RegimentListing(NamedTuple):
    """The ways to finish a regiment, strongest first. `complete` says that there are no others.

    When there are others, `best` says that none of them is stronger. `note` tells the user why the list is
    cut short or empty.
    """

    options: tuple[RegimentOption, ...] = ()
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
    handicap: int = 0,
    worths: Mapping[str, float] | None = None,
) -> RegimentListing:
    """Every legal regiment that the hero can lead, the one with no units included.

    `worths` are what units have been measured to be worth, by id. Any other counts as its cost.
    """
    resolved = ResolvedArmy(Army(regiments=(Regiment(hero=hero.id),)), catalogue, collection, handicap)
    return _list(resolved, 0, 0 if exact else None, (), frozenset(), limit, 0, worths or {})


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
    worths: Mapping[str, float] | None = None,
) -> RegimentListing:
    """Every set of units that can be added to leave the regiment legal, within the format and collection.

    Each option adds at least one of every unit in `include`, and none in `exclude`. For `worths`, see
    `list_regiments`.
    """
    resolved = ResolvedArmy(army, catalogue, collection, handicap)
    unspent = 0 if exact else most_unspent
    return _list(resolved, regiment, unspent, tuple(include), frozenset(exclude), limit, 1, worths or {})


def apply_option(army: Army, regiment: int, option: RegimentOption) -> Army:
    for unit in option.added:
        army = edits.add_unit(army, regiment, unit)
    return army


def _list(
    resolved: ResolvedArmy,
    index: int,
    most_unspent: int | None,
    include: tuple[str, ...],
    exclude: Set[str],
    limit: int,
    least_units: int,
    worths: Mapping[str, float],
) -> RegimentListing:
    regiment = resolved.regiments[index]
    if regiment.hero is None:
        return RegimentListing(note="Choose a hero first.")
    if obstacle := _obstacle(resolved, index):
        return RegimentListing(note=obstacle)
    totals, left = regiment.totals, resolved.budget(regiment.hero) - regiment.totals.spent
    candidates = _candidates(resolved, index, regiment.hero, left, include, exclude, worths)
    search = UnitSearch(candidates, _idle_check(resolved, index), limit, most_unspent, least_units)
    if {candidate.unit.id for candidate in candidates} >= set(include):
        elites, room = resolved.catalogue.rules.elites - totals.elites, MOST_UNITS - len(regiment.units)
        search.run(left, totals.small - totals.bigger, elites, room)
    options = tuple(
        RegimentOption(added, totals.spent + left - unspent, unspent, round(value, 1))
        for value, unspent, added in search.results()
    )
    return RegimentListing(
        options, not (search.cut or search.gave_up), not search.gave_up, _note(search, options, left)
    )


def _obstacle(resolved: ResolvedArmy, index: int) -> str:
    """A fault of the regiment that no addition can mend."""
    regiment, place = resolved.regiments[index], Place("regiment", index)
    if len(regiment.units) < len(regiment.listed.units):
        return f"{regiment.label} has a disk that is unknown or not a unit: remove it first."
    found = [rules.points(resolved, regiment, regiment.hero, regiment.totals)]
    found.append(rules.elite(resolved, regiment, regiment.totals))
    for unit in regiment.units:
        found.append(rules.race(resolved, regiment.hero, unit, place))
        found.append(rules.copies(resolved, regiment, unit, regiment.copies[unit.id], place))
    return next((f"{fault.message}." for fault in found if fault), "")


def _candidates(
    resolved: ResolvedArmy,
    index: int,
    hero: Disk,
    left: int,
    include: tuple[str, ...],
    exclude: Set[str],
    worths: Mapping[str, float],
) -> list[UnitCandidate]:
    catalogue = resolved.catalogue
    preview = AdditionPreview(resolved.army, catalogue, resolved.collection, handicap=resolved.handicap)
    candidates = []
    for unit in catalogue.disks.values():
        if unit.race == hero.race and not unit.is_hero and unit.points <= left and unit.id not in exclude:
            most = preview.copies_allowed(unit, index)
            if most:
                least = int(unit.id in include)
                # The search's bound needs every unit to add something.
                worth = max(0.0, worths.get(unit.id, unit.points))
                candidates.append(UnitCandidate(unit, least, most, worth, needs_company(unit)))
    return candidates


def _idle_check(resolved: ResolvedArmy, index: int) -> IdleCheck:
    own = resolved.regiments[index].disks

    def is_idle(unit: Disk, company: Iterable[Disk]) -> bool:
        return UsefulnessCheck(resolved, (*own, unit, *company)).is_idle(unit)

    return is_idle


def _note(search: UnitSearch, options: tuple[RegimentOption, ...], left: int) -> str:
    if search.gave_up:
        return f"There are too many ways to try them all. These are the strongest {len(options):,} found."
    if search.cut:
        return f"There may be more ways than these {len(options):,}, but none is stronger."
    if options:
        return ""
    return "No legal choice of units fits." if left else "Every point is spent."
