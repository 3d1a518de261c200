"""Bringing the home-made disks and cards that pasted items name from one scenario into another."""

from collections.abc import Iterable

from builder.model.catalogue import shipped_catalogue
from builder.model.components import DeploymentCard, Disk, Entry, TerrainCard
from builder.model.scenario import Piece, Scenario, StartingDisk, Zone
from builder.packs.edits import unique_id
from builder.packs.references import Reference, with_mentions
from builder.scenarios.items import FieldPlan, Item, ItemRef


def with_entries_for(
    plan: FieldPlan, source: FieldPlan, refs: Iterable[ItemRef]
) -> tuple[Scenario, dict[ItemRef, Item]]:
    """The scenario, carrying what it lacks for these items of `source`, and the items as it names them.

    An entry whose id means something else here gets a new one. Corrections of the boxes stay behind.
    """
    scenario, items = plan.scenario, {ref: source.items[ref] for ref in refs}
    named = {ref: found for ref, item in items.items() if (found := _entry_of(item, source))}
    races = [source.catalogue.races.get(each.race) for each in named.values() if isinstance(each, Disk)]
    new_ids: dict[Reference, str] = {}
    by_pack: dict[str, list[Entry]] = {}
    for entry in with_mentions([*named.values(), *filter(None, races)], source.catalogue):
        if shipped_catalogue().version_of(entry) is not None:
            continue
        pack_id, here = source.catalogue.sources(entry)[-1], plan.catalogue.version_of(entry)
        if here is None:
            by_pack.setdefault(pack_id, []).append(entry)
        elif here.without_looks() != entry.without_looks() and entry in named.values():
            known = plan.catalogue.section(type(entry)).values()
            twin = next((each for each in known if each.but(id=entry.id) == entry), None)
            new_ids[type(entry), entry.id] = key = twin.id if twin else unique_id(entry.name)
            if twin is None:
                by_pack.setdefault(pack_id, []).append(entry.but(id=key))
    for pack_id, entries in by_pack.items():
        whole = source.catalogue.carried.get(pack_id, source.catalogue.packs[pack_id])
        kept = [pack for pack in scenario.packs if pack.id != whole.id]
        earlier = [entry for pack in scenario.packs if pack.id == whole.id for entry in pack.entries]
        scenario = scenario.but(packs=(*kept, whole.holding([*earlier, *entries])))
    for ref, entry in named.items():
        if new_id := new_ids.get((type(entry), entry.id)):
            items[ref] = items[ref].but(**{"disk" if isinstance(entry, Disk) else "card": new_id})
    return scenario, items


def _entry_of(item: Item, plan: FieldPlan) -> Disk | DeploymentCard | TerrainCard | None:
    """Terrain that was drawn in the scenario is no pack's entry."""
    if isinstance(item, StartingDisk):
        return plan.catalogue.disks.get(item.disk)
    if isinstance(item, Zone):
        return plan.catalogue.deployment_cards.get(item.card)
    if isinstance(item, Piece) and all(card.id != item.card for card in plan.scenario.own_terrain):
        return plan.catalogue.terrain.get(item.card)
    return None
