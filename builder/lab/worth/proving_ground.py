"""The data that worth is measured with, and digests that say when a figure is out of date."""

import json
from collections.abc import Iterable
from functools import cache, lru_cache
from hashlib import blake2b
from statistics import fmean

from builder.model.catalogue import Catalogue, shipped_catalogue
from builder.model.components import Disk, Entry, Race
from builder.model.pack import SECTIONS, Pack

_NOT_PLAYED = {
    "name", "aliases", "origin", "note", "own_rule", "photo", "emblem", "copies", "box", "adjective",
    "colour", "text", "objective_name",
}  # fmt: skip


def is_published(entry: Entry) -> bool:
    """Whether it is one of the three boxes' entries, corrected or not."""
    return shipped_catalogue().version_of(entry) is not None


@cache
def usual_recruitment() -> float:
    return fmean(disk.points for disk in shipped_catalogue().disks.values() if disk.is_hero)


@lru_cache(maxsize=8)
def published_entries(catalogue: Catalogue) -> tuple[Entry, ...]:
    """All three boxes, even any that is switched off, with this catalogue's corrections."""
    boxes = shipped_catalogue()
    return tuple(
        catalogue.version_of(entry) or entry for kind in SECTIONS for entry in boxes.section(kind).values()
    )


def company_of(disk: Disk, catalogue: Catalogue) -> list[Entry]:
    """The home-made entries that a disk is measured with.

    They are a home-made race, with its disks and cards. In a published race they are only the disks that it
    names or is named by, so that a new disk seldom puts another's figure out of date.
    """
    if own := _own_race(catalogue, disk.race):
        return [entry for entry in own if not (isinstance(entry, Disk) and entry.id == disk.id)]
    everyone, namers = _home_made_disks(catalogue, disk.race)
    others = (other for other in (everyone if _named_by(disk) else namers) if other.id != disk.id)
    return [other for other in others if _names(disk, other) or _names(other, disk)]


@lru_cache(maxsize=32)
def _own_race(catalogue: Catalogue, race_id: str) -> list[Entry]:
    """A home-made race and all that belongs to it, or nothing for a published one."""
    race = catalogue.races.get(race_id)
    if race is None or is_published(race):
        return []
    disks = [disk for disk in catalogue.disks.values() if disk.race == race_id]
    return [race, *disks, *(card for card in catalogue.command_cards.values() if card.race == race_id)]


@lru_cache(maxsize=32)
def _home_made_disks(catalogue: Catalogue, race: str) -> tuple[list[Disk], list[Disk]]:
    """All those of a race, and those of them that name others."""
    disks = [disk for disk in catalogue.disks.values() if disk.race == race and not is_published(disk)]
    return disks, [disk for disk in disks if _named_by(disk)]


def _named_by(disk: Disk) -> set[str]:
    """The ids and tags by which its abilities pick disks."""
    selectors = (
        select for ability in disk.played_abilities for select in (*ability.selectors, *ability.counted)
    )
    return {
        name for select in selectors if select.where for name in (*select.where.disks, *select.where.tags)
    }


def _names(disk: Disk, other: Disk) -> bool:
    return not _named_by(disk).isdisjoint((other.id, *other.tags))


def proving_ground(catalogue: Catalogue, disk: Disk | None = None) -> Catalogue:
    """The three boxes under this catalogue's corrections and rules, with a disk's company."""
    entries = [*published_entries(catalogue), *(company_of(disk, catalogue) if disk else ())]
    # A correction can move a published disk to a home-made race.
    entries += [race for race in catalogue.races.values() if not is_published(race)]
    pack = Pack(id="proving-ground", name="").holding(entry.without_looks() for entry in entries)
    return Catalogue([pack], catalogue.rules)


def _played(entry: Entry) -> object:
    unplayed = _NOT_PLAYED | {"core"} if isinstance(entry, Race) else _NOT_PLAYED
    return entry.without_looks().model_dump(mode="json", exclude=unplayed, exclude_defaults=True)


def _digest(parts: Iterable[object]) -> str:
    return blake2b(json.dumps(list(parts), sort_keys=True).encode(), digest_size=10).hexdigest()


@lru_cache(maxsize=8192)
def _entry_digest(entry: Entry) -> str:
    return _digest([_played(entry)])


@lru_cache(maxsize=8)
def table_key(catalogue: Catalogue) -> str:
    """A digest of the data and rules that the published disks' figures rest on, but not of the bots."""
    rules = catalogue.rules.model_dump(mode="json", exclude_defaults=True)
    return _digest([rules, *map(_entry_digest, published_entries(catalogue))])


def _sum_of_digests(entries: Iterable[Entry]) -> int:
    return sum(int(_entry_digest(entry), 16) for entry in entries)


@lru_cache(maxsize=32)
def _race_digest(catalogue: Catalogue, race: str) -> int:
    return _sum_of_digests(_own_race(catalogue, race))


def price_key(disk: Disk, catalogue: Catalogue) -> str:
    """The same for one disk that is measured alone. Its own points do not bear on what it is worth."""
    if company := _race_digest(catalogue, disk.race):
        # A sum, so that a race of thousands is not gone through again for each of its disks.
        listed = catalogue.disks.get(disk.id)
        company -= _sum_of_digests([listed] if listed and listed.race == disk.race else [])
    else:
        company = _sum_of_digests(company_of(disk, catalogue))
    return _digest([table_key(catalogue), company, _entry_digest(disk.model_copy(update={"points": 1}))])
