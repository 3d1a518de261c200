"""Every fault of an army, at once."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from builder.army import rules
from builder.army.resolved_army import Muster, MusteredRegiment
from builder.army.useless_choices import warnings
from builder.english.words import join
from builder.model.army import Army
from builder.model.catalogue import Catalogue, shipped_catalogue
from builder.model.collection import Collection
from builder.model.components import Entry
from builder.model.report import Fault, Place, Report

Findings = Iterator[Fault | None]


def check_army(
    army: Army, catalogue: Catalogue, collection: Collection | None = None, *, handicap: int = 0
) -> Report:
    """`handicap` is added to each hero's recruitment points.

    A reserve must be a legal regiment of the army's faction and format, and repeat no unique disk. It brings
    no command or deployment cards, and unlocks none.
    """
    muster = Muster(army, catalogue.including(army), collection, handicap)
    found = [rules.regiment_count(muster), rules.core_race(muster)]
    for regiment in muster.regiments:
        if regiment in muster.fielded or regiment.listed.disks:
            found += _leadership(muster, regiment)
            found += _regiment(muster, regiment)
    found += _disks(muster)
    found += _command_cards(muster)
    found += _deployment_cards(muster)
    return Report(tuple(filter(None, found)), tuple(warnings(muster)))


def _leadership(muster: Muster, regiment: MusteredRegiment) -> Findings:
    disks, listed, label = muster.catalogue.disks, regiment.listed, regiment.label
    place = Place("regiment", regiment.index, listed.hero)
    if regiment.hero:
        first = next(other.hero for other in muster.regiments if other.hero)
        yield rules.faction(muster, regiment.hero, first, place)
        if regiment.hero.race not in muster.catalogue.races:
            yield _unknown(muster, "race", regiment.hero.race, lambda shipped: shipped.races, place)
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


def _regiment(muster: Muster, regiment: MusteredRegiment) -> Findings:
    yield rules.points(muster, regiment, regiment.hero, regiment.tally)
    for unit_id, count in regiment.copies.items():
        unit, place = muster.catalogue.disks[unit_id], Place("regiment", regiment.index, unit_id)
        yield rules.race(muster, regiment.hero, unit, place)
        yield rules.copies(muster, regiment, unit, count, place)
    yield rules.elite(muster, regiment, regiment.tally)
    yield rules.small_units(regiment, regiment.tally)


def _disks(muster: Muster) -> Findings:
    """Faults of a disk in the army as a whole. Each leads to the last regiment that has the disk."""
    last = {disk: regiment.index for regiment in muster.regiments for disk in regiment.listed.disks}
    for disk_id, index in last.items():
        place = Place("regiment", index, disk_id)
        if disk := muster.catalogue.disks.get(disk_id):
            yield rules.unique(disk, muster.listed[disk_id], place)
            yield rules.core_format(muster, disk, place)
            yield rules.collection(muster, disk, muster.needed[disk_id], place)
        else:
            yield _unknown(muster, "disk", disk_id, lambda shipped: shipped.disks, place)


def _command_cards(muster: Muster) -> Findings:
    yield rules.card_count(muster, len(muster.army.command_cards))
    for card_id, count in Counter(muster.army.command_cards).items():
        place = Place("command", item=card_id)
        if card := muster.catalogue.command_cards.get(card_id):
            yield from rules.command_card(muster, card, count)
        else:
            yield _unknown(muster, "command card", card_id, lambda shipped: shipped.command_cards, place)


def _deployment_cards(muster: Muster) -> Findings:
    yield rules.deployment_count(muster, len(muster.army.deployment_cards))
    for card_id, count in Counter(muster.army.deployment_cards).items():
        place = Place("deployment", item=card_id)
        if card := muster.catalogue.deployment_card(card_id):
            yield from rules.deployment_card(muster, card, count)
        else:
            yield _unknown(
                muster, "deployment card", card_id, lambda shipped: shipped.deployment_cards, place
            )


def _unknown(
    muster: Muster,
    kind: str,
    entry_id: str,
    entries: Callable[[Catalogue], Mapping[str, Entry]],
    place: Place,
) -> Fault:
    shipped = shipped_catalogue()
    entry = entries(shipped).get(entry_id)
    if entry and (box := shipped.box_of(entry)) not in muster.catalogue.packs:
        why = f"{entry.name} comes in {shipped.packs[box].name}, which is switched off: switch it on"
    elif absent := [
        n for n in muster.army.needs if all(n != p.name for p in muster.catalogue.packs.values())
    ]:
        packs = join((f"“{name}”" for name in absent), "or")
        why = f"The {kind} “{entry_id}” needs the pack {packs}: add it or switch it on"
    else:
        why = f"No active pack has the {kind} “{entry_id}”: add or switch on its pack"
    return Fault("unknown", f"{why}, or remove the {'disk' if kind == 'race' else kind}", place)
