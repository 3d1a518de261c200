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

    They are a home-made race, with its disks and cards. In a published race they are only the disks that
    an ability names or that share a tag, so that a new disk seldom puts another's figure out of date.
    """
    race = catalogue.races.get(disk.race)
    others = [d for d in catalogue.disks.values() if d.race == disk.race and d.id != disk.id]
    if race is not None and not is_published(race):
        return [race, *others, *(card for card in catalogue.command_cards.values() if card.race == race.id)]
    return [
        other for other in others if not is_published(other) and (_names(disk, other) or _names(other, disk))
    ]


def _names(disk: Disk, other: Disk) -> bool:
    filters = (
        select.where for ability in disk.played_abilities for select in (*ability.selectors, *ability.counted)
    )
    return any(where and (other.id in where.disks or set(other.tags) & set(where.tags)) for where in filters)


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


@lru_cache(maxsize=1024)
def _entry_digest(entry: Entry) -> str:
    return _digest([_played(entry)])


@lru_cache(maxsize=8)
def table_key(catalogue: Catalogue) -> str:
    """A digest of the data and rules that the published disks' figures rest on, but not of the bots."""
    rules = catalogue.rules.model_dump(mode="json", exclude_defaults=True)
    return _digest([rules, *map(_entry_digest, published_entries(catalogue))])


def price_key(disk: Disk, catalogue: Catalogue) -> str:
    """The same for one disk that is measured alone. Its own points do not bear on what it is worth."""
    entries = [disk.model_copy(update={"points": 1}), *company_of(disk, catalogue)]
    return _digest([table_key(catalogue), *map(_entry_digest, entries)])
