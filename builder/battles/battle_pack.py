"""The part of a catalogue that a battle takes with it, and the catalogue that it is played from again."""

from collections.abc import Iterable

from builder.engine.matchup import Matchup
from builder.model.battle import Battle
from builder.model.box_rules import NOTHING_CHECKED
from builder.model.catalogue import Catalogue, shipped_catalogue, standing
from builder.model.components import Entry
from builder.model.pack import Pack

# The notes that version 0.2 shipped on entries whose notes have changed since.
_EARLIER_NOTES = (
    "",
    "The rules are published; the outline is our own.",
    "Assumed to come in Hammer and Hold.",
    "Short range is assumed: the English and Spanish data disagree.",
)


def pack_for(matchup: Matchup, fielded: Iterable[str], *, sandbox: bool) -> Pack:
    """The pack to save with a battle whose disks have the ids in `fielded`.

    The decks go whole and in order, as actions index them. Pictures stay in the library.
    """
    catalogue = matchup.components.catalogue
    disks = set(fielded)
    disks.update(disk for army in matchup.armies if army.reserve for disk in army.reserve.disks)
    cards = {card for army in matchup.armies for card in army.command_cards}
    return Pack(
        id="battle",
        name="As played",
        races=tuple(catalogue.races.values()),
        disks=tuple(disk for disk in catalogue.disks.values() if disk.id in disks),
        # The sandbox deals cards that no army names.
        command_cards=tuple(c for c in catalogue.command_cards.values() if sandbox or c.id in cards),
        deployment_cards=tuple(catalogue.deployment_cards.values()),
        scenario_cards=tuple(catalogue.scenario_cards.values()),
        terrain=tuple(catalogue.terrain.values()),
        # Each disk has its own copy of a new keyword.
        keywords=tuple(k for k in catalogue.keywords.values() if k.is_built_in and standing(k) != "shipped"),
    ).without_photos()


def catalogue_of(battle: Battle, current: Catalogue | None = None) -> Catalogue:
    """What the battle was played with.

    `current` adds its pictures, and the disks that the battle lacks, for the sandbox to offer.
    """
    entries = (_with_photos(_with_shipped_note(entry), current) for entry in battle.pack.entries)
    packs = [battle.pack.holding(entries)]
    if current is not None:
        races = {race.id for race in battle.pack.races}
        disks = {disk.id for disk in battle.pack.disks}
        others = Pack.model_construct(
            id=f"not-{battle.pack.id}",
            name="Not yet played",
            races=tuple(race for race in current.races.values() if race.id not in races),
            disks=tuple(disk for disk in current.disks.values() if disk.id not in disks),
        )
        packs.append(others)
    return Catalogue(packs, battle.rules, box=battle.box_rules or NOTHING_CHECKED)


def _with_photos(entry: Entry, current: Catalogue | None) -> Entry:
    mine = current.section(type(entry)).get(entry.original_id) if current else None
    return entry.with_photos_of(mine) if mine and mine.has_photo else entry


def _with_shipped_note(entry: Entry) -> Entry:
    """The entry, or the shipped one if they differ only by an earlier note, which is no correction."""
    shipped = shipped_catalogue().version_of(entry)
    if shipped is None or entry.note not in _EARLIER_NOTES:
        return entry
    return shipped if entry.model_copy(update={"note": shipped.note}) == shipped else entry
