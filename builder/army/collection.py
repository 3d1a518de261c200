"""What a player owns, against what armies need."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from builder.army.house_designs import is_house_design
from builder.english.words import counted, join
from builder.model.army import Army
from builder.model.catalogue import BOXES, Catalogue
from builder.model.collection import Collection
from builder.model.components import PLAIN_ZONE, CommandCard, DeploymentCard, Disk, TerrainCard
from builder.packs.pairing import catalogue_for_counting

# What an army list can hold.
Component = Disk | CommandCard | DeploymentCard
# What a collection can hold.
Ownable = Component | TerrainCard


class Shortage(NamedTuple):
    """A disk or card of which too few are owned. `by_army` is what each army needs, in their order."""

    entry: Component
    needed: int
    owned: int
    by_army: tuple[int, ...] = ()

    @property
    def missing(self) -> int:
        return self.needed - self.owned

    @property
    def message(self) -> str:
        name = self.entry.name
        if is_house_design(self.entry):
            return f"{name}, a house design: {self.needed} needed, {self.owned or 'none'} printed"
        if _is_plain_zone(self.entry):
            return f"{name}: {self.needed} needed, {counted(self.owned, 'deployment card')} to turn over"
        return f"{name}: {self.needed} needed, {self.owned or 'none'} owned"


def boxes_owned(box: str, catalogue: Catalogue, collection: Collection) -> int:
    """A player has one of each of their own packs, unless they say otherwise, but not of a friend's."""
    is_own_pack = box not in BOXES and box not in catalogue.carried
    return collection.boxes.get(box, 1 if is_own_pack else 0)


def owned(entry: Ownable, catalogue: Catalogue, collection: Collection) -> int:
    """The copies in the collection. Every deployment card counts as a plain zone, which is its reverse."""
    if _is_plain_zone(entry):
        # A box has a real card for each of our stand-ins, and that has a reverse too.
        boxed = map(catalogue.box_of, catalogue.deployment_cards.values())
        in_boxes = sum(boxes_owned(box, catalogue, collection) for box in boxed)
        return max(0, in_boxes + sum(collection.deployment_cards.values()))
    # What a box holds goes by the player's data, whatever a friend's file says of it.
    if catalogue.box_of(entry) in BOXES:
        entry = _as_in_library(entry, catalogue)
    in_boxes = _copies_per_box(entry) * boxes_owned(catalogue.box_of(entry), catalogue, collection)
    return max(0, in_boxes + collection.singles_of(entry))


def available(
    entry: Component, deployment_cards: Iterable[str], catalogue: Catalogue, collection: Collection
) -> int:
    """The copies that can be fielded. Those of `deployment_cards` that lie face up cannot be plain zones."""
    count = owned(entry, catalogue, collection)
    if _is_plain_zone(entry):
        for card_id, used in Counter(deployment_cards).items():
            if card := catalogue.deployment_cards.get(card_id):
                count -= min(used, owned(card, catalogue, collection))
    return max(0, count)


def copies_needed(fielded: Sequence[int], in_reserve: int) -> int:
    """The most copies on the table at once. A reserve takes a regiment's place, so the two can share."""
    return sum(fielded) + max(0, in_reserve - min(fielded, default=0))


def disks_needed(army: Army) -> Counter[str]:
    needed = Counter(disk for regiment in army.regiments for disk in regiment.disks)
    for disk, copies in Counter(army.reserve.disks if army.reserve else ()).items():
        needed[disk] = copies_needed([regiment.disks.count(disk) for regiment in army.regiments], copies)
    return needed


def components_needed(
    armies: Sequence[Army], catalogue: Catalogue
) -> list[tuple[Component, tuple[int, ...]]]:
    """Each known disk and card of these armies, with how many each army needs."""
    found: list[tuple[Component, tuple[int, ...]]] = []
    for find, needs in (
        (catalogue.disks.get, [disks_needed(army) for army in armies]),
        (catalogue.command_cards.get, [Counter(army.command_cards) for army in armies]),
        (catalogue.deployment_card, [Counter(army.deployment_cards) for army in armies]),
    ):
        for entry_id in dict.fromkeys(entry_id for need in needs for entry_id in need):
            if entry := find(entry_id):
                found.append((entry, tuple(need[entry_id] for need in needs)))
    return found


def shortages(armies: Iterable[Army], catalogue: Catalogue, collection: Collection) -> list[Shortage]:
    """What is missing to field all these armies at once."""
    armies = list(armies)
    catalogue = catalogue_for_counting(armies, catalogue)
    zones = [card for army in armies for card in army.deployment_cards]
    return [
        Shortage(entry, sum(by_army), have, by_army)
        for entry, by_army in components_needed(armies, catalogue)
        if sum(by_army) > (have := available(entry, zones, catalogue, collection))
    ]


def contested(army: Army, other: Army, catalogue: Catalogue, collection: Collection) -> list[Component]:
    """What both need and the collection cannot give both.

    Nothing if they have a hero in common, since they are then versions of one list rather than opponents.
    """
    heroes = [{regiment.hero for regiment in each.regiments} - {None} for each in (army, other)]
    if army is other or heroes[0] & heroes[1]:
        return []
    return [short.entry for short in shortages([army, other], catalogue, collection) if all(short.by_army)]


def left_after(armies: Iterable[Army], catalogue: Catalogue, collection: Collection) -> Collection:
    """What is still in the boxes once these armies have been taken out."""
    armies = list(armies)
    catalogue = catalogue_for_counting(armies, catalogue)
    for entry, by_army in components_needed(armies, catalogue):
        collection = collection.with_singles(entry, -min(sum(by_army), owned(entry, catalogue, collection)))
    return collection


def topped_up(army: Army, catalogue: Catalogue, collection: Collection) -> Collection:
    """The collection with whatever it lacks for this army."""
    for shortage in shortages([army], catalogue, collection):
        collection = collection.with_singles(shortage.entry, shortage.missing)
    return collection


def boxes_needed(army: Army, catalogue: Catalogue) -> dict[str, int]:
    """The fewest boxes that hold the army, by pack id. House designs are in none."""
    boxes: Counter[str] = Counter()
    for entry, (copies,) in components_needed([army], catalogue):
        box = catalogue.box_of(entry)
        if _is_plain_zone(entry):
            copies = len(army.deployment_cards)
            per_box = sum(catalogue.box_of(card) == box for card in catalogue.deployment_cards.values())
        else:
            per_box = _copies_per_box(entry)
        if per_box:
            boxes[box] = max(boxes[box], -(-copies // per_box))
    return {box: boxes[box] for box in catalogue.packs if boxes[box]}


def boxes_in_words(boxes: dict[str, int], catalogue: Catalogue) -> str:
    """Such as "2 × Core Set and 1 × Hammer and Hold"."""
    known = ((catalogue.packs[box], count) for box, count in boxes.items() if box in catalogue.packs)
    return join(f"{count} × {pack.name}" for pack, count in known if count) or "no boxes"


def _is_plain_zone(entry: Ownable) -> bool:
    return isinstance(entry, DeploymentCard) and entry.id == PLAIN_ZONE


def _as_in_library(entry: Ownable, catalogue: Catalogue) -> Ownable:
    usual = catalogue.library.version_of(entry)
    return usual if isinstance(usual, type(entry)) else entry


def _copies_per_box(entry: Ownable) -> int:
    if is_house_design(entry):
        return 0
    return entry.copies if isinstance(entry, Disk | CommandCard) else 1
