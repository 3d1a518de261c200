"""The catalogue entries that an army or scenario names."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from builder.model.army import Army
from builder.model.base import Frozen, nested_models
from builder.model.catalogue import Catalogue, standing
from builder.model.components import (
    PLAIN_ZONE,
    CommandCard,
    DeploymentCard,
    Disk,
    Entry,
    KeywordDefinition,
    Race,
    ScenarioCard,
    TerrainCard,
    TerrainSide,
)
from builder.model.scenario import Scenario
from builder.model.vocabulary.effects import Keyword
from builder.model.vocabulary.selectors import Filter

Reference = tuple[type[Entry], str]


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


def _zone_references(cards: Iterable[str]) -> Iterator[Reference]:
    return ((DeploymentCard, card) for card in cards if card != PLAIN_ZONE)


def army_references(army: Army) -> Iterator[Reference]:
    for regiment in filter(None, (*army.regiments, army.reserve)):
        yield from ((Disk, disk) for disk in regiment.disks)
    yield from ((CommandCard, card) for card in army.command_cards)
    yield from _zone_references(army.deployment_cards)


def _scenario_references(scenario: Scenario, catalogue: Catalogue) -> Iterator[Reference]:
    for number, seat in enumerate(scenario.seats):
        if seat.army:
            yield from army_references(seat.army)
        yield from _zone_references(zone.card for zone in seat.zones)
        yield from ((Disk, starting.disk) for starting in seat.disks)
        yield from ((Disk, disk) for wave in seat.waves for disk in wave.disks)
        yield from ((Disk, disk) for arrival in scenario.arrivals(number) for disk in arrival.disks)
        yield from references((seat.goals, seat.marked_disks))
    yield from ((Disk, neutral.disk) for neutral in scenario.neutral_disks)
    yield from references((scenario.special_rules, scenario.named_rules, scenario.events, scenario.tokens))
    own = {card.id for card in scenario.own_terrain}
    yield from ((TerrainCard, piece.card) for piece in scenario.pieces if piece.card not in own)
    if scenario.ability_card:
        yield ScenarioCard, scenario.ability_card
    if scenario.terrain_mode == "setup":
        yield from ((TerrainCard, card) for card in catalogue.terrain)
    if "setup" in (scenario.ability_mode, scenario.objective_mode):
        yield from ((ScenarioCard, card) for card in catalogue.scenario_cards)


def named_by(document: Army | Scenario, catalogue: Catalogue) -> Iterator[Reference]:
    """A scenario also rests on the decks that its set-up deals from."""
    if isinstance(document, Army):
        return army_references(document)
    return _scenario_references(document, catalogue)


def entries_of(documents: Iterable[Army | Scenario], catalogue: Catalogue) -> list[Entry]:
    """Each once, followed by their races. What the catalogue lacks is left out."""
    named = dict.fromkeys(each for document in documents for each in named_by(document, catalogue))
    entries = [entry for kind, key in named if (entry := catalogue.section(kind).get(key))]
    races = dict.fromkeys(e.race for e in entries if isinstance(e, Disk | CommandCard) and e.race)
    unnamed = (race for race in races if (Race, race) not in named)
    return [*entries, *(catalogue.races[race] for race in unnamed if race in catalogue.races)]


def keywords_of(parts: Iterable[Frozen], catalogue: Catalogue) -> list[Entry]:
    """The new and retyped keywords that these entries, abilities or sides of terrain use."""
    if not (changed := _changed_keywords(catalogue)):
        return []
    used = {key for part in parts for key in _keywords_in(part)}
    return [keyword for keyword in changed if keyword.id in used]


@lru_cache(maxsize=4)
def _changed_keywords(catalogue: Catalogue) -> tuple[KeywordDefinition, ...]:
    return tuple(keyword for keyword in catalogue.keywords.values() if standing(keyword) != "shipped")


@lru_cache(maxsize=512)
def _keywords_in(whole: Frozen) -> frozenset[str]:
    return frozenset(key for part in nested_models(whole) for key in _keyword_ids(part))


def _keyword_ids(part: Frozen) -> tuple[str, ...]:
    match part:
        case Keyword():
            return (part.name,)
        case KeywordDefinition():
            return (part.id,)
        case TerrainSide():
            return part.keywords
    return ()


def with_keywords(entries: Iterable[Entry], catalogue: Catalogue) -> list[Entry]:
    entries = list(entries)
    return list(dict.fromkeys((*entries, *keywords_of(entries, catalogue))))


def with_mentions(entries: list[Entry], catalogue: Catalogue) -> list[Entry]:
    """These, the disks and races that their abilities mention, and their new and retyped keywords."""
    mentioned = (catalogue.section(kind).get(key) for kind, key in references(tuple(entries)))
    return with_keywords((*entries, *filter(None, mentioned)), catalogue)
