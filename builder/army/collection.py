"""What a player owns, against what armies need."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.components import CommandCard, Disk


class Shortage(NamedTuple):
    """`by_army` is how many each of the armies needs, in the order they were given."""

    entry: Disk | CommandCard
    needed: int
    owned: int
    by_army: tuple[int, ...]

    @property
    def missing(self) -> int:
        return self.needed - self.owned

    @property
    def message(self) -> str:
        return shortage_message(self.entry, self.needed, self.owned)


def shortage_message(entry: Disk | CommandCard, needed: int, owned: int) -> str:
    advice = f"drop {needed - owned}" if owned else "swap it"
    return f"{entry.name}: {needed} needed, {owned or 'none'} owned: {advice}, or add to your collection"


def owned(entry: Disk | CommandCard, catalogue: Catalogue, collection: Collection) -> int:
    in_boxes = entry.copies * collection.boxes.get(catalogue.box_of(entry), 0)
    return max(0, in_boxes + collection.disks.get(entry.id, 0)) if isinstance(entry, Disk) else in_boxes


def copies_needed(fielded: Sequence[int], in_reserve: int) -> int:
    """The most copies on the table at once. A reserve takes a regiment's place, so the two can share."""
    return sum(fielded) + max(0, in_reserve - min(fielded, default=0))


def disks_needed(army: Army) -> Counter[str]:
    needed = Counter(disk for regiment in army.regiments for disk in regiment.disks)
    for disk, copies in Counter(army.reserve.disks if army.reserve else ()).items():
        needed[disk] = copies_needed([regiment.disks.count(disk) for regiment in army.regiments], copies)
    return needed


def shortages(armies: Iterable[Army], catalogue: Catalogue, collection: Collection) -> list[Shortage]:
    """What is missing to field all these armies at once.

    Deployment cards are never short: any card's reverse can stand in for one, or it can be printed.
    """
    armies = list(armies)
    found = []
    for entries, needs in (
        (catalogue.disks, [disks_needed(army) for army in armies]),
        (catalogue.command_cards, [Counter(army.command_cards) for army in armies]),
    ):
        for entry_id, needed in sum(needs, Counter[str]()).items():
            entry = entries.get(entry_id)
            if entry and needed > (have := owned(entry, catalogue, collection)):
                found.append(Shortage(entry, needed, have, tuple(need[entry_id] for need in needs)))
    return found


def contested(
    army: Army, other: Army, catalogue: Catalogue, collection: Collection
) -> list[Disk | CommandCard]:
    """What both need and the collection cannot give both.

    Nothing if they have a hero in common, since they are then versions of one list rather than opponents.
    """
    heroes = [{regiment.hero for regiment in each.regiments} - {None} for each in (army, other)]
    if army is other or heroes[0] & heroes[1]:
        return []
    return [short.entry for short in shortages([army, other], catalogue, collection) if all(short.by_army)]
