"""Keeping a campaign whole in its one file."""

from typing import TypeVar

from builder.model.army import Army
from builder.model.catalogue import Catalogue, standing
from builder.model.components import Entry
from builder.model.scenario import Scenario
from builder.packs.needs import packs_needed

D = TypeVar("D", Army, Scenario)


def with_home_made(document: D, catalogue: Catalogue) -> D:
    """With the home-made disks and cards that it uses. Corrections and rules stay its reader's own."""
    if document.self_contained:
        return document
    carried = {(type(entry), entry.id) for pack in document.packs for entry in pack.entries}
    packs = {pack.id: pack for pack in document.packs}
    for pack in packs_needed(document, catalogue):
        own: list[Entry] = [entry for entry in pack.entries if standing(entry) in ("home-made", "added")]
        news: list[Entry] = [entry for entry in own if (type(entry), entry.id) not in carried]
        if news:
            earlier: list[Entry] = list(packs[pack.id].entries) if pack.id in packs else []
            packs[pack.id] = pack.holding([*earlier, *news])
    return document.but(packs=tuple(packs.values()))
