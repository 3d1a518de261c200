"""The faults of a pack, and its clashes with the other packs in use."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from builder.english.components import KIND_NAMES
from builder.english.words import counted
from builder.model.catalogue import BOXES, Catalogue, shipped_catalogue, standing
from builder.model.components import (
    PLAIN_ZONE,
    DeploymentCard,
    Disk,
    Entry,
    KeywordDefinition,
    Race,
    TerrainCard,
)
from builder.model.pack import SECTIONS, Pack
from builder.model.report import Fault, Place, Report
from builder.model.vocabulary.keywords.numbers import has_number
from builder.packs.references import Reference, references

# In square millimetres: less than this is a line, not a piece of terrain.
_LEAST_AREA = 100


def encloses_ground(outline: Sequence[tuple[float, float]]) -> bool:
    edges = zip(outline, (*outline[1:], outline[0]), strict=True)
    return abs(sum(a * d - b * c for (a, b), (c, d) in edges)) / 2 >= _LEAST_AREA


def entry_key(entry: Entry) -> str:
    """Tells an entry from every other in its pack. It is the `item` of a fault's place."""
    return f"{SECTIONS[type(entry)]}:{entry.id}"


def check_pack(pack: Pack, catalogue: Catalogue) -> Report:
    """As it would be among the catalogue's packs, in the place of any with its id."""
    whole = catalogue.with_packs(pack)
    errors = [*_repeats(pack), *(fault for entry in pack.entries for fault in _errors(entry, whole))]
    if pack.id in BOXES:
        if pack != shipped_catalogue().packs[pack.id]:
            errors.append(Fault("id", f"“{pack.id}” is the id of a built-in box: give the pack another"))
        return Report(tuple(errors))
    warnings = (*_clashes(pack, whole), *_namesakes(pack, whole), *_unplayable(pack, whole))
    return Report(tuple(errors), warnings)


def _fault(code: str, entry: Entry, complaint: str) -> Fault:
    name = entry.name.strip() or f"The {KIND_NAMES[type(entry)]} “{entry.id}”"
    return Fault(code, f"{name} {complaint}", Place(item=entry_key(entry)))


def _repeats(pack: Pack) -> Iterator[Fault]:
    counts = Counter(map(entry_key, pack.entries))
    for entry in pack.entries:
        if counts.pop(entry_key(entry), 1) > 1:
            yield _fault("repeated", entry, f"shares the id “{entry.id}” with another: only the last is used")


@lru_cache(maxsize=8192)
def _named_by(entry: Entry) -> tuple[Reference, ...]:
    return tuple(dict.fromkeys(references(entry)))


def _errors(entry: Entry, whole: Catalogue) -> Iterator[Fault]:
    if not entry.name.strip():
        yield _fault("name", entry, "has no name")
    for kind, key in _named_by(entry):
        if key not in whole.section(kind):
            yield _fault("unknown", entry, f"needs the {KIND_NAMES[kind]} “{key}”, which no active pack has")
    if isinstance(entry, DeploymentCard) and entry.id == PLAIN_ZONE:
        yield _fault("id", entry, "has the id of the plain zone, which the rules settings describe")
    if isinstance(entry, TerrainCard) and not encloses_ground(entry.corners):
        yield _fault("outline", entry, "encloses no ground: redraw its outline")


def _clashes(pack: Pack, whole: Catalogue) -> Iterator[Fault]:
    others = {
        other.id: {entry_key(entry): entry for entry in other.entries}
        for other in whole.packs.values()
        if other.id not in (*BOXES, pack.id)
    }
    for entry in pack.entries:
        sources = whole.sources(entry)
        for other in sources:
            if other in others and others[other][entry_key(entry)] != entry:
                rival, winner = whole.packs[other].name, whole.packs[sources[-1]].name
                complaint = f"is also in “{rival}”, with differences. The version in “{winner}” is used"
                yield _fault("clash", entry, complaint)


def _namesakes(pack: Pack, whole: Catalogue) -> Iterator[Fault]:
    for kind in SECTIONS:
        names = Counter(entry.name.casefold() for entry in whole.section(kind).values())
        for entry in pack.section(kind):
            if entry.name and names[entry.name.casefold()] > 1:
                complaint = f"has the name of another {KIND_NAMES[kind]}, so lists cannot tell them apart"
                yield _fault("namesake", entry, complaint)


def _has_idle_number(keyword: KeywordDefinition) -> bool:
    role = keyword.number
    return role not in (None, "printed") and not any(has_number(each, role) for each in keyword.abilities)


def _waits_for_a_fatal_wound(disk: Disk) -> bool:
    return not disk.stamina and any(ability.when == "wounded" for ability in disk.played_abilities)


def _unplayable(pack: Pack, whole: Catalogue) -> Iterator[Fault]:
    led = {disk.race for disk in whole.disks.values() if disk.is_hero}
    with_smalls = {
        disk.race for disk in whole.disks.values() if not disk.is_hero and disk.recruiting_size == "small"
    }
    for entry in pack.entries:
        if isinstance(entry, Race) and entry.id not in led:
            yield _fault("no-hero", entry, "cannot be fielded without a hero")
        elif isinstance(entry, Race) and entry.id not in with_smalls:
            yield _fault("no-small-units", entry, "cannot recruit without a small unit")
        elif isinstance(entry, Disk) and entry.is_hero and not entry.command:
            yield _fault("no-command", entry, "brings no command cards")
        elif isinstance(entry, Disk) and _waits_for_a_fatal_wound(entry):
            yield _fault(
                "no-stamina", entry, "has an ability for surviving a wound, but no stamina to survive one"
            )
        elif isinstance(entry, KeywordDefinition) and _has_idle_number(entry):
            yield _fault("idle-number", entry, "has an X that stands for no number in its abilities")
    added = [disk for disk in pack.disks if standing(disk) == "added"]
    for box, disk in {whole.box_of(disk): disk for disk in added}.items():
        size = whole.packs[box].disks_in_box
        if size and (over := whole.disks_listed(box) - size) > 0:
            yield _fault("overfull", disk, f"gives the box {counted(over, 'disk')} more than its {size}")
