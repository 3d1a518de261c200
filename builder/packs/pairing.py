"""Pairing an army or scenario with its own data.

`catalogue_for` is the one way to a document's data. It takes one document, and always starts again from the
library, so whatever catalogue it is handed, another file's data cannot get into the answer.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar

from builder.model.army import Army
from builder.model.base import Frozen
from builder.model.box_rules import NOTHING_CHECKED, BoxRules
from builder.model.catalogue import BOXES, Catalogue, shipped_catalogue, standing
from builder.model.components import Entry
from builder.model.house_rules import HouseRules
from builder.model.pack import Pack
from builder.model.rules import Rules, shipped_rules
from builder.model.scenario import OWN_PACK, Scenario

D = TypeVar("D", Army, Scenario)


class _OwnData(NamedTuple):
    """All that decides a document's catalogue. `gap_fillers` add entries, and replace none."""

    packs: tuple[Pack, ...] = ()
    gap_fillers: tuple[Pack, ...] = ()
    needs: tuple[str, ...] = ()
    box_rules: BoxRules | None = None
    house_rules: HouseRules | None = None
    self_contained: bool = False


def catalogue_for(document: Frozen, catalogue: Catalogue) -> Catalogue:
    """The library's data, with what this document carries. The library itself, if that changes nothing."""
    if not isinstance(document, Army | Scenario):
        return catalogue.library
    fixed = tuple(pack for army in _fixed_armies(document) for pack in army.packs)
    own = _OwnData(
        document.packs,
        fixed,
        document.needs,
        document.box_rules,
        document.house_rules,
        document.self_contained,
    )
    return _paired(catalogue.library, own) if own != _OwnData() else catalogue.library


def catalogue_for_counting(armies: Iterable[Army | Scenario], catalogue: Catalogue) -> Catalogue:
    """The library, and what it lacks of these armies' packs. It is for counting pieces, and no more."""
    packs = tuple(pack for army in armies for pack in army.packs)
    return _paired(catalogue.library, _OwnData(gap_fillers=packs)) if packs else catalogue.library


def carried_packs(document: Army | Scenario) -> Iterator[Pack]:
    for army in _fixed_armies(document):
        yield from army.packs
    yield from document.packs


def not_made_for(document: Army | Scenario, entries: list[Entry]) -> list[Entry]:
    """Without the disks that were made for a scenario, which are part of it unless an army recruits them."""
    if not isinstance(document, Scenario):
        return entries
    armies = [seat.army for seat in document.seats if seat.army]
    recruits = {disk for army in armies for regiment in army.regiments for disk in regiment.disks}
    made = [d for pack in document.packs if pack.id == OWN_PACK for d in pack.disks if d.id not in recruits]
    return [entry for entry in entries if entry not in made or standing(entry) != "home-made"]


def carries_data(document: Army | Scenario) -> bool:
    """Whether it brings entries or rules that are not the shipped ones."""
    entries = not_made_for(document, [entry for pack in carried_packs(document) for entry in pack.entries])
    box = document.box_rules or NOTHING_CHECKED
    has_rules = (document.house_rules.rules(box) if document.house_rules else box.rules()) != shipped_rules()
    return has_rules or any(standing(entry) != "shipped" for entry in entries)


def differs_from_library(document: Frozen, catalogue: Catalogue) -> bool:
    """Whether it goes by other data than the library's, or needs a pack that is not there."""
    if not isinstance(document, Army | Scenario):
        return False
    return catalogue_for(document, catalogue) is not catalogue.library or bool(
        unmet_needs(document, catalogue)
    )


def brings_rules(document: Army | Scenario | _OwnData) -> bool:
    """Whether the file settles its rules, or leaves them to the library."""
    return document.house_rules is not None or document.box_rules is not None or document.self_contained


def without_own_data(document: D, *, keep_needs: bool = True) -> D:
    """The same army or scenario, to be read by the library's data alone."""
    changes: dict[str, object] = {
        "packs": (),
        "box_rules": None,
        "house_rules": None,
        "self_contained": False,
    }
    if not keep_needs:
        changes["needs"] = ()
    if isinstance(document, Scenario) and _fixed_armies(document):
        changes["seats"] = tuple(
            seat.model_copy(update={"army": seat.army and without_own_data(seat.army, keep_needs=keep_needs)})
            for seat in document.seats
        )
    if all(getattr(document, field) == value for field, value in changes.items()):
        return document
    return document.model_copy(update=changes)


def unmet_needs(document: Army | Scenario, catalogue: Catalogue) -> list[str]:
    """The names of the packs that it needs, and that neither it nor the library has."""
    return _unmet(document.needs, [*catalogue.library.packs.values(), *carried_packs(document)])


def as_seated(army: Army, scenario: Scenario) -> Army:
    """The army with any rules that the scenario carries, and its data too if it is part of that file."""
    changes: dict[str, object] = {}
    if brings_rules(scenario):
        changes = {"box_rules": scenario.box_rules or NOTHING_CHECKED, "house_rules": scenario.house_rules}
    if not army.self_contained and army in _fixed_armies(scenario):
        changes |= {
            "packs": (*scenario.packs, *army.packs),
            "needs": (*scenario.needs, *army.needs),
            "self_contained": scenario.self_contained,
        }
    return army.model_copy(update=changes) if changes else army


def _fixed_armies(document: Army | Scenario) -> list[Army]:
    return [seat.army for seat in document.seats if seat.army] if isinstance(document, Scenario) else []


def _unmet(needs: Iterable[str], packs: list[Pack]) -> list[str]:
    return [name for name in dict.fromkeys(needs) if not any(pack.answers_to(name) for pack in packs)]


@lru_cache(maxsize=64)
def _paired(library: Catalogue, own: _OwnData) -> Catalogue:
    rules, rules_name, box = _rules(library, own)
    packs = _library_packs(library, own)
    known = {(type(entry), entry.id): entry for pack in packs for entry in pack.entries}
    carried: dict[str, Pack] = {}
    layers = [*((pack, False) for pack in own.gap_fillers), *((pack, True) for pack in own.packs)]
    for pack, overrides in layers:
        versions = ((entry, known.get((type(entry), entry.id))) for entry in pack.entries)
        if news := [entry for entry, old in versions if old is None or (overrides and old != entry)]:
            # An id of its own, so that it displaces no pack of the user's.
            key = f"carried-{len(packs)}"
            packs.append(pack.holding(news).but(id=key))
            carried[key] = pack
            known |= {(type(entry), entry.id): entry for entry in news}
    in_library = {(type(entry), entry.id): entry for p in library.packs.values() for entry in p.entries}
    if (rules, box) == (library.rules, library.box) and known == in_library:
        return library
    return Catalogue(packs, rules, rules_name, carried, library, box)


def _rules(library: Catalogue, own: _OwnData) -> tuple[Rules, str, BoxRules]:
    if not brings_rules(own):
        return library.rules, library.rules_name, library.box
    box, house = own.box_rules or NOTHING_CHECKED, own.house_rules
    return (house.rules(box), house.name, box) if house else (box.rules(), "", box)


def _library_packs(library: Catalogue, own: _OwnData) -> list[Pack]:
    """The library's packs, less the entries that could be taken for the document's own."""
    packs = list(library.packs.values())
    needed = [pack for pack in packs if any(map(pack.answers_to, own.needs))]
    meant = {(type(entry), entry.id) for pack in needed for entry in pack.entries}
    # Nothing says which ids a missing pack had, so no other pack's may stand in for them.
    lacks_a_pack = _unmet(own.needs, [*packs, *own.gap_fillers, *own.packs])

    def applies(entry: Entry, pack: Pack) -> bool:
        if shipped_catalogue().version_of(entry) is not None:
            return not own.self_contained or standing(entry) == "shipped"
        return pack in needed or not (lacks_a_pack or (type(entry), entry.id) in meant)

    def cut_down(pack: Pack) -> Pack:
        kept = [entry for entry in pack.entries if applies(entry, pack)]
        return pack if len(kept) == len(pack.entries) else pack.holding(kept)

    return [pack if pack.id in BOXES else cut_down(pack) for pack in packs]
