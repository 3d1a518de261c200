"""Every fault of an army, at once."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from builder.army import rules
from builder.army.collection import components_needed
from builder.army.resolved_army import ResolvedArmy, ResolvedRegiment
from builder.army.useless_choices import warnings
from builder.model.army import Army
from builder.model.catalogue import Catalogue, shipped_catalogue
from builder.model.collection import Collection
from builder.model.components import Entry
from builder.model.report import Fault, Place, Report
from builder.packs.needs import missing_packs_message, why_unknown
from builder.packs.pairing import catalogue_for

Findings = Iterator[Fault | None]


def check_army(
    army: Army, catalogue: Catalogue, collection: Collection | None = None, *, handicap: int = 0
) -> Report:
    """The army's errors and warnings. What the `collection` lacks is a warning, and leaves it legal.

    `handicap` is added to each hero's recruitment points.

    A reserve must be a legal regiment of the army's faction and format, and repeat no unique disk. It brings
    no command or deployment cards, and unlocks none.
    """
    resolved = ResolvedArmy(army, catalogue_for(army, catalogue), collection, handicap)
    found = [rules.regiment_count(resolved), rules.core_race(resolved)]
    for regiment in resolved.regiments:
        if regiment in resolved.fielded or regiment.listed.disks:
            found += _leadership(resolved, regiment)
            found += _regiment(resolved, regiment)
    found += _disks(resolved)
    found += _command_cards(resolved)
    found += _deployment_cards(resolved)
    errors, cautions = tuple(filter(None, found)), [*filter(None, _shortages(resolved)), *warnings(resolved)]
    if all(fault.code != "unknown" for fault in errors) and (lack := missing_packs_message(army, catalogue)):
        cautions.append(Fault("needs", lack))
    return Report(errors, tuple(cautions))


def _leadership(resolved: ResolvedArmy, regiment: ResolvedRegiment) -> Findings:
    disks, listed, label = resolved.catalogue.disks, regiment.listed, regiment.label
    place = Place("regiment", regiment.index, listed.hero)
    if regiment.hero:
        first = next(other.hero for other in resolved.regiments if other.hero)
        yield rules.faction(resolved, regiment.hero, first, place)
        if regiment.hero.race not in resolved.catalogue.races:
            yield _unknown(resolved, "race", regiment.hero.race, lambda shipped: shipped.races, place)
    elif listed.hero is None:
        yield Fault("regiment-count", f"{label} has no hero: choose one", place)
    elif listed.hero in disks:
        message = f"{label} is led by {disks[listed.hero].name}, which is not a hero: choose a hero"
        yield Fault("regiment-count", message, place)
    for unit in dict.fromkeys(listed.units):
        if unit in disks and disks[unit].is_hero:
            message = (
                f"{label} has the hero {disks[unit].name} among its units: a hero leads its own regiment"
            )
            yield Fault("regiment-count", message, place._replace(item=unit))


def _regiment(resolved: ResolvedArmy, regiment: ResolvedRegiment) -> Findings:
    yield rules.points(resolved, regiment, regiment.hero, regiment.totals)
    for unit_id, count in regiment.copies.items():
        unit, place = resolved.catalogue.disks[unit_id], Place("regiment", regiment.index, unit_id)
        yield rules.race(resolved, regiment.hero, unit, place)
        yield rules.copies(resolved, regiment, unit, count, place)
    yield rules.elite(resolved, regiment, regiment.totals)
    yield rules.small_units(regiment, regiment.totals)


def _disks(resolved: ResolvedArmy) -> Findings:
    """Faults of a disk in the army as a whole."""
    for disk_id in resolved.listed:
        place = resolved.place_of_disk(disk_id)
        if disk := resolved.catalogue.disks.get(disk_id):
            yield rules.unique(disk, resolved.listed[disk_id], place)
            yield rules.core_format(resolved, disk, place)
        else:
            yield _unknown(resolved, "disk", disk_id, lambda shipped: shipped.disks, place)


def _command_cards(resolved: ResolvedArmy) -> Findings:
    yield rules.card_count(resolved, len(resolved.army.command_cards))
    for card_id, count in Counter(resolved.army.command_cards).items():
        place = Place("command", item=card_id)
        if card := resolved.catalogue.command_cards.get(card_id):
            yield from rules.command_card(resolved, card, count)
        else:
            yield _unknown(resolved, "command card", card_id, lambda shipped: shipped.command_cards, place)


def _deployment_cards(resolved: ResolvedArmy) -> Findings:
    yield rules.deployment_count(resolved, len(resolved.army.deployment_cards))
    for card_id, count in Counter(resolved.army.deployment_cards).items():
        place = Place("deployment", item=card_id)
        if card := resolved.catalogue.deployment_card(card_id):
            yield from rules.deployment_card(resolved, card, count)
        else:
            yield _unknown(
                resolved, "deployment card", card_id, lambda shipped: shipped.deployment_cards, place
            )


def _shortages(resolved: ResolvedArmy) -> Findings:
    if resolved.collection is not None:
        for entry, (needed,) in components_needed([resolved.army], resolved.catalogue):
            yield rules.shortage(resolved, entry, needed, resolved.place_of(entry))


def _unknown(
    resolved: ResolvedArmy,
    kind: str,
    entry_id: str,
    entries: Callable[[Catalogue], Mapping[str, Entry]],
    place: Place,
) -> Fault:
    shipped = shipped_catalogue()
    entry = entries(shipped).get(entry_id)
    if entry and (box := shipped.box_of(entry)) not in resolved.catalogue.packs:
        why = f"{entry.name} comes in {shipped.packs[box].name}, which is switched off: switch it on"
    else:
        why = why_unknown(kind, entry_id, resolved.army, resolved.catalogue)
    return Fault("unknown", f"{why}, or remove the {'disk' if kind == 'race' else kind}", place)
