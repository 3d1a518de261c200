"""What an army or scenario needs beyond the shipped data: named when it is saved, carried when it is sent."""

from builder.english.words import join
from builder.model.army import Army
from builder.model.base import Frozen
from builder.model.catalogue import Catalogue, is_as_shipped, standing
from builder.model.components import Entry
from builder.model.house_rules import HouseRules
from builder.model.pack import MOST_CARRIED, Pack
from builder.model.scenario import Scenario
from builder.packs.pairing import catalogue_for, unmet_needs
from builder.packs.references import entries_of, keywords_of, named_by, with_mentions


def packs_needed(document: Army | Scenario, catalogue: Catalogue) -> list[Pack]:
    """The packs that someone with the shipped data alone would need, each cut down to what is used."""
    catalogue = catalogue_for(document, catalogue)
    by_pack: dict[str, list[Entry]] = {}
    entries = with_mentions(entries_of([document], catalogue), catalogue)
    own_parts = (
        (*document.own_terrain, *document.special_rules, *document.named_rules, *document.events)
        if isinstance(document, Scenario)
        else ()
    )
    for entry in dict.fromkeys((*entries, *keywords_of(own_parts, catalogue))):
        if not is_as_shipped(entry):
            by_pack.setdefault(catalogue.sources(entry)[-1], []).append(entry)
    packs = [catalogue.packs[key].holding(used) for key, used in by_pack.items()]
    return [p.but(id=catalogue.carried[p.id].id) if p.id in catalogue.carried else p for p in packs]


def self_contained(document: Army | Scenario, catalogue: Catalogue) -> Army | Scenario:
    """A copy that gets the same verdict anywhere, since it carries its packs and rules."""
    own = catalogue_for(document, catalogue)
    return document.but(
        needs=needs_of(document, catalogue),
        packs=packs_needed(document, catalogue),
        box_rules=own.box or None,
        house_rules=HouseRules.of(own.rules, own.rules_name, own.box) if own.has_house_rules else None,
        self_contained=True,
    )


def to_send(document: Frozen, catalogue: Catalogue) -> Frozen | None:
    """`self_contained`, also for all that a campaign holds. None for a kind that needs nothing."""
    from builder.model.campaign import Campaign

    if isinstance(document, Campaign):
        return document.with_documents(lambda each: self_contained(each, catalogue))
    return self_contained(document, catalogue) if isinstance(document, Army | Scenario) else None


def needs_of(document: Army | Scenario, catalogue: Catalogue) -> tuple[str, ...]:
    """Its `needs`, brought up to date. An unmet need stays, and all stay while anything in it is unknown."""
    catalogue = catalogue_for(document, catalogue)
    found = [catalogue.section(kind).get(key) for kind, key in named_by(document, catalogue)]
    own = [entry for entry in found if entry and standing(entry) in ("home-made", "added")]
    names = [catalogue.packs[catalogue.sources(entry)[-1]].name for entry in own]
    kept = document.needs if None in found else unmet_needs(document, catalogue)
    return tuple(dict.fromkeys((*kept, *names)))[:MOST_CARRIED]


def why_unknown(kind: str, entry_id: str, document: Army | Scenario, catalogue: Catalogue) -> str:
    """The start of a message about an id that the document's catalogue lacks."""
    if absent := unmet_needs(document, catalogue):
        return f"The {kind} “{entry_id}” needs the pack {_quoted(absent, 'or')}: add it or switch it on"
    return f"No active pack has the {kind} “{entry_id}”: add or switch on its pack"


def missing_packs_message(document: Army | Scenario, catalogue: Catalogue) -> str:
    """Empty if every need is met."""
    if not (absent := unmet_needs(document, catalogue)):
        return ""
    packs, it = ("packs", "them") if absent[1:] else ("pack", "it")
    return (
        f"It was made with the {packs} {_quoted(absent, 'and')}, which you lack: add {it} or switch {it} on"
    )


def _quoted(names: list[str], conjunction: str) -> str:
    return join((f"“{name}”" for name in names), conjunction)
