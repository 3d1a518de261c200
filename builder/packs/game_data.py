"""The data of one game: a scenario and its armies, each read by its own file, under one set of rules."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from builder.model.army import Army, Regiment
from builder.model.box_rules import BoxRules
from builder.model.catalogue import Catalogue
from builder.model.components import CommandCard, DeploymentCard, Disk, Entry, KeywordDefinition, Race
from builder.model.pack import Pack
from builder.model.rules import Rules
from builder.model.scenario import Scenario, Seat
from builder.packs.pairing import as_seated, brings_rules, catalogue_for, without_own_data
from builder.packs.references import Reference, army_references, entries_of, with_mentions

_NewIds = Mapping[Reference, str]


class GameRules(NamedTuple):
    """The rules of a game, and whose they are: `source` is a file that carries them, or None for the user."""

    rules: Rules
    name: str
    source: Army | Scenario | None
    box: BoxRules


class GameData(NamedTuple):
    """A scenario and armies that carry nothing, and the one catalogue that holds what each of them meant.

    `missing` is what an army fields and its own data lacks.
    """

    catalogue: Catalogue
    scenario: Scenario
    armies: tuple[Army, ...]
    missing: tuple[Reference, ...]


def game_rules(catalogue: Catalogue, scenario: Scenario, armies: Sequence[Army]) -> GameRules:
    """The scenario's if it carries rules, else those that all the armies agree on, else the library's.

    It does not depend on who sits where.
    """
    library = catalogue.library
    deciding: Sequence[Army | Scenario] = [scenario] if brings_rules(scenario) else armies
    own = [catalogue_for(document, library) for document in deciding]
    if own and all(each.rules == own[0].rules != library.rules for each in own):
        return GameRules(own[0].rules, own[0].rules_name, deciding[0], own[0].box)
    return GameRules(library.rules, library.rules_name, None, library.box)


def game_data(
    catalogue: Catalogue, scenario: Scenario, armies: Sequence[Army], rules: Rules | None = None
) -> GameData:
    """The field and its decks are the scenario's. `rules` are the players' choice, in place of `game_rules`.

    Where an army has another version of a disk or card, that joins the catalogue as a variant, with an id
    made from its contents. So it is the same in any company, and no other army can come by it.
    """
    field = catalogue_for(scenario, catalogue)
    added: dict[Entry, None] = {}
    missing: list[Reference] = []
    new_ids: list[_NewIds] = []
    for army in armies:
        own = catalogue_for(as_seated(army, scenario), catalogue)
        variants = _variants(army, own, field) if own is not field else {}
        added |= dict.fromkeys(variants.values())
        new_ids.append({reference: variant.id for reference, variant in variants.items()})
        fielded = army_references(army.model_copy(update={"reserve": None}) if army.reserve else army)
        missing += [(kind, key) for kind, key in fielded if key not in own.section(kind)]
    played = tuple(_renamed(army, ids) for army, ids in zip(armies, new_ids, strict=True))
    scenario_played = without_own_data(scenario, keep_needs=False)
    if added:
        seated = [_seat(*each) for each in zip(scenario_played.seats, played, new_ids, strict=False)]
        seats = (*seated, *scenario_played.seats[len(seated) :])
        scenario_played = scenario_played.model_copy(update={"seats": seats})
    usual = game_rules(catalogue, scenario, armies)
    whole = _as_played(field, tuple(added), rules or usual.rules, usual.name, usual.box)
    return GameData(whole, scenario_played, played, tuple(missing))


def _variants(army: Army, own: Catalogue, field: Catalogue) -> dict[Reference, Entry]:
    """What must be added to the field's catalogue for this army, by the id that the army knows it by."""
    listed = set(army_references(army))
    found: dict[Reference, Entry] = {}
    for entry in with_mentions(entries_of([army], own), own):
        reference, there = (type(entry), entry.id), field.version_of(entry)
        plain = entry.without_looks()
        if reference in listed and plain != (there and there.without_looks()):
            digest = blake2b(plain.model_dump_json().encode(), digest_size=4).hexdigest()
            key = f"{entry.id[:70].rstrip('-')}-{digest}"
            found[reference] = entry.model_copy(update={"id": key, "variant_of": entry.original_id})
        elif there is None and isinstance(entry, Race | Disk):
            # Only named, by a disk or an ability.
            found[reference] = entry
        elif reference in listed and there and there is there.without_looks() and entry is not plain:
            # Looks make no variant, since workers lack pictures and must come by the same ids.
            found[reference] = entry
        elif _is_retyped(entry) and not _is_retyped(there):
            # A new keyword needs no entry, since each disk has its copy.
            found[reference] = entry
    return found


def _is_retyped(keyword: Entry | None) -> bool:
    return isinstance(keyword, KeywordDefinition) and keyword.is_built_in and bool(keyword.text)


def _ids(kind: type[Entry], keys: Iterable[str], new_ids: _NewIds) -> tuple[str, ...]:
    return tuple(new_ids.get((kind, key), key) for key in keys)


def _renamed(army: Army, new_ids: _NewIds) -> Army:
    def regiment(old: Regiment) -> Regiment:
        hero = old.hero and new_ids.get((Disk, old.hero), old.hero)
        return Regiment(hero=hero, units=_ids(Disk, old.units, new_ids))

    army = without_own_data(army, keep_needs=False)
    if not new_ids:
        return army
    return army.but(
        regiments=tuple(map(regiment, army.regiments)),
        reserve=army.reserve and regiment(army.reserve),
        command_cards=_ids(CommandCard, army.command_cards, new_ids),
        deployment_cards=_ids(DeploymentCard, army.deployment_cards, new_ids),
    )


def _seat(seat: Seat, army: Army, new_ids: _NewIds) -> Seat:
    """A starting disk that the army has is the army's version."""
    disks = tuple(each.but(disk=new_ids.get((Disk, each.disk), each.disk)) for each in seat.disks)
    return seat.model_copy(update={"disks": disks, "army": seat.army and army})


@lru_cache(maxsize=32)
def _as_played(
    field: Catalogue, added: tuple[Entry, ...], rules: Rules, rules_name: str, box: BoxRules
) -> Catalogue:
    """It is its own library, so a game can be set up from it again, as a worker or a record does."""
    if field is field.library and not added and (rules, box) == (field.rules, field.box):
        return field
    packs, carried = list(field.packs.values()), dict(field.carried)
    if added:
        packs.append(Pack(id=f"carried-{len(packs)}", name="The armies' own data").holding(added))
        carried[packs[-1].id] = packs[-1]
    return Catalogue(packs, rules, rules_name, carried, box=box)
