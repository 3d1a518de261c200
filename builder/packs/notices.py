"""Saying what a roster, battle or result owes to home-made data, house rules and an owner's box."""

from collections.abc import Iterable, Iterator, Sequence

from builder.english.components import KIND_NAMES
from builder.english.differences import setting_phrase
from builder.english.words import join
from builder.model.army import Army
from builder.model.box_rules import BoxRules
from builder.model.catalogue import BOXES, Catalogue, shipped_catalogue, standing
from builder.model.components import Entry, Race
from builder.model.rules import Rules
from builder.model.scenario import Scenario
from builder.packs.game_data import game_rules
from builder.packs.pairing import as_seated, brings_rules, catalogue_for, not_made_for
from builder.packs.references import entries_of, with_keywords
from builder.packs.unplayed import unplayed_notices

_MOST_NAMES = 12
_MOST_CHECKED_NAMES = 4
_MOST_PACKS = 50
_OPENINGS = {"home-made": "Home-made, from", "corrected": "Corrected by", "added": "Added to the box by"}
# What has no bearing on how an entry plays.
_LABELS = {"aliases", "origin", "note", "copies", "box"}
_FIELD_WORDS = {
    "ranged": "ranged attacks",
    "tags": "groups",
    "disks": "room for disks",
    "new_keywords": "new keywords",
    "own_rule": "own rule",
}


def entry_and_rules_notices(entries: Iterable[Entry], catalogue: Catalogue) -> list[str]:
    """Sentences on the home-made and corrected entries among these, and on the house rules."""
    return [
        *entry_notices(entries, catalogue),
        *house_rules_notice(catalogue.rules, catalogue.rules_name, catalogue.box),
    ]


def document_notices(document: Army | Scenario, catalogue: Catalogue) -> list[str]:
    """What an army or scenario rests on, by its own data."""
    own = catalogue_for(document, catalogue)
    entries = entries_of([document], own)
    said = entry_notices(not_made_for(document, entries), own)
    if unused := [entry.name for entry in _set_aside(entries, own) if not entry.is_checked]:
        said.append(
            f"It was sent with the built-in data, so your corrections do not apply: {listed(unused)}."
        )
    return [*said, *rules_notices(document, own)]


def box_notices(document: Army | Scenario, catalogue: Catalogue) -> list[str]:
    """What it has from its owner's box, and where that is not the reader's. None of this is home-made."""
    own = catalogue_for(document, catalogue)
    entries = entries_of([document], own)
    said = checked_notice(with_keywords(entries, own), own.box)
    if unused := [entry.name for entry in _set_aside(entries, own) if entry.is_checked]:
        said.append(f"It has the built-in versions of these, and not those of your box: {listed(unused)}.")
    if own.rules != own.library.rules and not _has_house_rules(own):
        which = "the sender's box" if own.box.settings else "the built-in rules"
        said.append(f"This {document.kind} goes by {which}, and not by your box.")
    return said


def checked_notice(entries: Iterable[Entry], box: BoxRules) -> list[str]:
    """One sentence on what has been checked of these entries and of the rules, or none if nothing has."""
    names = list(dict.fromkeys(_with_kind(entry) for entry in entries if entry.is_checked))
    if len(names) > _MOST_CHECKED_NAMES:
        names = [f"{len(names)} of the disks, cards and keywords here"]
    parts = [*names, "some of the rules"] if box else names
    return [f"The owner of the box has checked {join(parts)} against the real game."] if parts else []


def _with_kind(entry: Entry) -> str:
    return f"the {KIND_NAMES[type(entry)]} {entry.name}"


def _set_aside(entries: list[Entry], own: Catalogue) -> list[Entry]:
    """The reader's corrections of what a document has as shipped."""
    mine = (own.library.version_of(entry) for entry in entries if standing(entry) == "shipped")
    return [entry for entry in mine if entry and standing(entry) == "corrected"]


def _has_house_rules(own: Catalogue) -> bool:
    """Whether a document has house rules, or its reader has."""
    return own.has_house_rules or own.library.has_house_rules


def rules_notices(document: Army | Scenario, catalogue: Catalogue) -> list[str]:
    """The house rules that it goes by, and whether they are the user's."""
    own = catalogue_for(document, catalogue)
    said = house_rules_notice(own.rules, own.rules_name, own.box)
    if own.rules != own.library.rules and _has_house_rules(own):
        which = "the rules that it carries" if own.box.settings else "the built-in rules"
        # An army in a seat has its scenario's house rules, which it does not carry.
        said.append(f"This {document.kind} goes by {'these rules' if said else which}, and not by yours.")
    return said


def game_notices(
    catalogue: Catalogue, scenario: Scenario, armies: Sequence[Army], rules: Rules | None = None
) -> list[str]:
    """What a game rests on, where its sides' data differ, and whose rules it is played by.

    `rules` are the players' choice, as for `game_data`.
    """
    return [*_data_notices(catalogue, scenario, armies), *_rules_notices(catalogue, scenario, armies, rules)]


def series_notices(catalogue: Catalogue, scenario: Scenario, line_ups: Sequence[Sequence[Army]]) -> list[str]:
    """The same for many games of one scenario, between each of these sets of armies."""
    everyone = list(dict.fromkeys(army for armies in line_ups for army in armies))
    said = _data_notices(catalogue, scenario, everyone)
    differ = len({game_rules(catalogue, scenario, armies).rules for armies in line_ups}) > 1
    for armies in line_ups:
        # Where the games' rules differ, each sentence says which games it is about.
        which = f"{' against '.join(dict.fromkeys(map(_title, armies)))}: " if differ else ""
        said += [which + line for line in _rules_notices(catalogue, scenario, armies, None)]
        if (box := game_rules(catalogue, scenario, armies).box).rules() != shipped_catalogue().rules:
            said += [which + line for line in checked_notice((), box)]
    return list(dict.fromkeys(said))


def _data_notices(catalogue: Catalogue, scenario: Scenario, armies: Sequence[Army]) -> list[str]:
    field = catalogue_for(scenario, catalogue)
    # A fixed army speaks for itself.
    bare = scenario.model_copy(update={"seats": tuple(seat.but(army=None) for seat in scenario.seats)})
    used = entries_of([bare], field)
    said = entry_notices(not_made_for(bare, used), field, _title(scenario))
    seated = [as_seated(army, scenario) for army in armies]
    for army in seated:
        own = catalogue_for(army, catalogue)
        said += entry_notices(entries := entries_of([army], own), own, _title(army))
        used += entries
    unplayed = unplayed_notices(used, scenario)
    return list(dict.fromkeys([*unplayed, *said, *data_differences(seated, catalogue)]))


def entry_notices(entries: Iterable[Entry], catalogue: Catalogue, carrier: str = "the file") -> list[str]:
    groups: dict[str, dict[str, None]] = {}
    for entry in with_keywords(entries, catalogue):
        if (kind := standing(entry)) != "shipped" and not entry.is_checked:
            groups.setdefault(f"{_OPENINGS[kind]} {_source(entry, catalogue, carrier)}", {})[entry.name] = (
                None
            )
    return [f"{opening}: {listed(list(names))}." for opening, names in groups.items()][:_MOST_PACKS]


def house_rules_notice(rules: Rules, name: str, box: BoxRules) -> list[str]:
    """One sentence, or none under the rules of the box."""
    if not (changes := rules.changes_from(box.rules())):
        return []
    title = f"House rules “{name}”" if name else "House rules"
    return [f"{title}. " + " ".join(f"{setting_phrase(key, value)}." for key, value in changes.items())]


def data_differences(armies: Iterable[Army], catalogue: Catalogue) -> list[str]:
    """A sentence for each disk or card that these armies have in versions that play differently."""
    versions: dict[tuple[type[Entry], str], dict[Entry, str]] = {}
    for army in armies:
        for entry in entries_of([army], catalogue_for(army, catalogue)):
            if not isinstance(entry, Race):
                versions.setdefault((type(entry), entry.id), {}).setdefault(
                    entry.without_looks(), _title(army)
                )
    return [line for each in versions.values() if len(each) > 1 for line in _difference(each)][:_MOST_PACKS]


def listed(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMES} more" if len(names) > _MOST_NAMES else ""
    return ", ".join(names[:_MOST_NAMES]) + more


def _title(document: Army | Scenario) -> str:
    return f"“{document.name}”" if document.name else f"the unnamed {document.kind}"


def _difference(owners: dict[Entry, str]) -> Iterator[str]:
    first = next(iter(owners))
    fields = [
        field
        for field, value in first
        if field not in _LABELS and any(getattr(other, field) != value for other in owners)
    ]
    numbers = [field for field in fields if all(type(getattr(each, field)) is int for each in owners)]
    parts = []
    for entry, owner in owners.items() if numbers else ():
        stats = join(f"{_FIELD_WORDS.get(field, field)} {getattr(entry, field)}" for field in numbers)
        parts.append(f"{stats} in {owner}")
    if others := [_FIELD_WORDS.get(field, field) for field in fields if field not in numbers]:
        parts.append(f"{join(owners.values())} differ in its {join(others)}")
    if parts:
        yield f"Each army plays its own version of {first.name}: {'; '.join(parts)}."


def _rules_notices(
    catalogue: Catalogue, scenario: Scenario, armies: Sequence[Army], chosen: Rules | None
) -> Iterator[str]:
    usual = game_rules(catalogue, scenario, armies)
    rules = chosen or usual.rules
    yield from house_rules_notice(rules, usual.name, usual.box)
    if rules != usual.rules:
        whose = "the rules chosen for it"
    elif isinstance(usual.source, Scenario):
        whose = f"the rules that came with {_title(scenario)}"
    elif usual.source:
        whose = "the rules that came with the armies"
    elif rules != usual.box.rules():
        whose = "the house rules of the player who set it up"
    elif rules != shipped_catalogue().rules:
        whose = "the box of the player who set it up"
    else:
        whose = "the built-in rules"
    documents: list[Army | Scenario] = [scenario, *armies]
    overruled = [d for d in documents if brings_rules(d) and catalogue_for(d, catalogue).rules != rules]
    if overruled:
        others = join(dict.fromkeys(map(_title, overruled)))
        yield f"The game is played by {whose}, and not by those of {others}."
    elif usual.source or rules == usual.rules != usual.box.rules():
        yield f"The game is played by {whose}."


def _source(entry: Entry, catalogue: Catalogue, carrier: str) -> str:
    if not (sources := catalogue.sources(entry)):
        return "a pack that is not in use"
    *earlier, last = sources
    words = f"“{catalogue.packs[last].name}”"
    if last in catalogue.carried:
        words += f", which {carrier} carries"
    if displaced := [pack for pack in earlier if pack not in BOXES and pack != last]:
        words += f", in place of the version in “{catalogue.packs[displaced[-1]].name}”"
    return words
