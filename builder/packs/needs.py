"""What an army or scenario needs from the catalogue, and what it carries with it."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, TypeVar

from builder.model.army import Army
from builder.model.base import Frozen
from builder.model.catalogue import Catalogue, standing
from builder.model.components import CommandCard, DeploymentCard, Disk, Entry, Race, ScenarioCard, TerrainCard
from builder.model.pack import MOST_CARRIED, Pack
from builder.model.selectors import Filter

if TYPE_CHECKING:
    from builder.model.scenario import Scenario

D = TypeVar("D", bound=Frozen)
Reference = tuple[type[Entry], str]


def carried_packs(document: Frozen) -> Iterator[Pack]:
    for seat in getattr(document, "seats", ()):
        if seat.army:
            yield from seat.army.packs
    yield from getattr(document, "packs", ())


def references(part: object) -> Iterator[Reference]:
    """The races and disks that an entry, an ability or a goal names."""
    if isinstance(part, Filter):
        yield from ((Race, race) for race in (*part.races, *part.not_races))
        yield from ((Disk, disk) for disk in part.disks)
    elif isinstance(part, tuple | Frozen):
        if isinstance(part, Disk | CommandCard) and part.race:
            yield Race, part.race
        for inner in part if isinstance(part, tuple) else vars(part).values():
            if isinstance(inner, tuple | Frozen):
                yield from references(inner)


def _army_references(army: Army) -> Iterator[Reference]:
    for regiment in filter(None, (*army.regiments, army.reserve)):
        yield from ((Disk, disk) for disk in regiment.disks)
    yield from ((CommandCard, card) for card in army.command_cards)
    yield from ((DeploymentCard, card) for card in army.deployment_cards)


def _scenario_references(scenario: "Scenario", catalogue: Catalogue) -> Iterator[Reference]:
    for seat in scenario.seats:
        if seat.army:
            yield from _army_references(seat.army)
        yield from ((DeploymentCard, zone.card) for zone in seat.zones)
        yield from ((Disk, starting.disk) for starting in seat.disks)
        yield from ((Disk, disk) for wave in seat.waves for disk in wave.disks)
        yield from references(seat.goals)
    yield from references(scenario.special_rules)
    own = {card.id for card in scenario.own_terrain}
    yield from ((TerrainCard, piece.card) for piece in scenario.pieces if piece.card not in own)
    if scenario.ability_card:
        yield ScenarioCard, scenario.ability_card
    if scenario.terrain_mode == "setup":
        yield from ((TerrainCard, card) for card in catalogue.terrain)
    if "setup" in (scenario.ability_mode, scenario.objective_mode):
        yield from ((ScenarioCard, card) for card in catalogue.scenario_cards)


def _named_by(document: Frozen, catalogue: Catalogue) -> Iterator[Reference]:
    if isinstance(document, Army):
        return _army_references(document)
    from builder.model.scenario import Scenario

    return _scenario_references(document, catalogue) if isinstance(document, Scenario) else iter(())


def entries_of(documents: Iterable[Frozen], catalogue: Catalogue) -> list[Entry]:
    """Each once, followed by their races. What the catalogue lacks is left out."""
    named = dict.fromkeys(each for document in documents for each in _named_by(document, catalogue))
    entries = [entry for kind, key in named if (entry := catalogue.section(kind).get(key))]
    races = dict.fromkeys(e.race for e in entries if isinstance(e, Disk | CommandCard) and e.race)
    unnamed = (race for race in races if (Race, race) not in named)
    return [*entries, *(catalogue.races[race] for race in unnamed if race in catalogue.races)]


def packs_needed(document: Frozen, catalogue: Catalogue) -> list[Pack]:
    """The packs that someone with the shipped data alone would need, each cut down to what is used."""
    catalogue = catalogue.including(document)
    entries = entries_of([document], catalogue)
    named = (catalogue.section(kind).get(key) for kind, key in references(tuple(entries)))
    by_pack: dict[str, list[Entry]] = {}
    for entry in dict.fromkeys((*entries, *filter(None, named))):
        if standing(entry) != "shipped":
            by_pack.setdefault(catalogue.sources(entry)[-1], []).append(entry)
    packs = [catalogue.packs[key].holding(used) for key, used in by_pack.items()]
    return [p.but(id=catalogue.carried[p.id].id) if p.id in catalogue.carried else p for p in packs]


def self_contained(document: D, catalogue: Catalogue) -> D:
    """An army or scenario that carries all the home-made data and corrections it uses."""
    return document.but(packs=packs_needed(document, catalogue))


def naming_its_packs(document: D, catalogue: Catalogue) -> D:
    """With any `needs` brought up to date. While anything in it is unknown, no name is forgotten."""
    if (named := getattr(document, "needs", None)) is None:
        return document
    catalogue = catalogue.including(document)
    used = (
        each for each in _named_by(document, catalogue) if each != (DeploymentCard, catalogue.plain_zone.id)
    )
    found = [catalogue.section(kind).get(key) for kind, key in used]
    own = [entry for entry in found if entry and standing(entry) in ("home-made", "added")]
    names = [catalogue.packs[catalogue.sources(entry)[-1]].name for entry in own]
    needs = tuple(dict.fromkeys((*(named if None in found else ()), *names)))
    return document.but(needs=needs[:MOST_CARRIED])
