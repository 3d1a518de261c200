"""Making a box file, and comparing one with the library, so that the player can choose what to take."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from itertools import count
from typing import Any, NamedTuple

from builder.box.answers import BoxData, is_term_checked
from builder.box.box_file import BoxFile
from builder.box.steps import BoxStep, rules_steps
from builder.english.differences import entry_differences, setting_phrase
from builder.english.lengths import Unit
from builder.english.words import counted
from builder.model.box_rules import BoxRules
from builder.model.catalogue import Catalogue, is_as_shipped, shipped_catalogue, standing
from builder.model.components import DeploymentCard, Disk, Entry, KeywordDefinition, ScenarioCard
from builder.model.house_rules import HouseRules, RuleSets
from builder.model.pack import CORRECTIONS, SECTIONS
from builder.model.settings import Settings
from builder.packs.edits import merged
from builder.packs.references import Reference, with_mentions


class DifferenceKind(StrEnum):
    """A kind of thing that a box file can bring, in the order that they are shown."""

    CORRECTION = "Corrections"
    CONFIRMATION = "Confirmed as you have it"
    PICTURE = "Pictures"
    HOUSE_RULES = "House rules"


class BoxDifference(NamedTuple):
    """One thing that a box file has and the library has not, in words, and what taking it would store.

    It `displaces` something if the player has checked or entered another version.
    """

    kind: DifferenceKind
    title: str
    mine: str
    theirs: str
    brings: BoxRules | Entry | HouseRules
    displaces: bool = False


def box_file(catalogue: Catalogue, settings: Settings, name: str) -> BoxFile:
    """All that the player has of the shipped boxes. Of home-made packs it takes only what that mentions."""
    entries = [
        entry
        for kind in SECTIONS
        for entry in catalogue.section(kind).values()
        if standing(entry) != "home-made"
        or entry.is_checked
        or catalogue.sources(entry)[-1] == CORRECTIONS.id
    ]
    own = with_mentions([entry for entry in entries if not is_as_shipped(entry)], catalogue)
    corrections = CORRECTIONS.holding(entry for entry in own if not is_as_shipped(entry))
    return BoxFile(name=name, rules=settings.box_rules, corrections=corrections, rule_sets=settings.rule_sets)


def box_differences(file: BoxFile, data: BoxData, rule_sets: RuleSets, unit: Unit) -> list[BoxDifference]:
    """What the file would change. Whatever it leaves unsaid is no difference."""
    mine = data.catalogue()
    theirs = _with_my_ids(file.corrections.entries, mine)
    named = mine.with_packs(CORRECTIONS.but(id="received").holding(theirs))
    found = [
        *(each for step in rules_steps() for each in _rules_difference(step, file.rules, mine, unit)),
        *(each for entry in theirs for each in _entry_differences(entry, mine, named, unit)),
        *_house_rules_differences(file.rule_sets, rule_sets, unit),
    ]
    return sorted(found, key=lambda each: list(DifferenceKind).index(each.kind))


def with_differences(
    data: BoxData, rule_sets: RuleSets, chosen: Iterable[BoxDifference], offered: Iterable[BoxDifference]
) -> tuple[BoxData, RuleSets]:
    """The library's data with the chosen differences, and any new entries that those cannot do without."""
    mine = data.catalogue()
    rules = data.rules
    entries: dict[Reference, Entry] = {}
    for difference in chosen:
        match brought := difference.brings:
            case BoxRules():
                terms = tuple(sorted({*rules.terms, *brought.terms}))
                rules = BoxRules(settings=rules.settings | brought.settings, terms=terms)
            case HouseRules():
                rule_sets = (*rule_sets, brought)
            case Entry():
                key = type(brought), brought.id
                held: Entry = entries.get(key) or mine.version_of(brought) or brought
                is_picture = difference.kind is DifferenceKind.PICTURE
                entries[key] = _with_looks(held, brought) if is_picture else _as_taken(brought, held)
    new = (each.brings for each in offered if isinstance(each.brings, Entry))
    lacking = Catalogue([CORRECTIONS.holding(e for e in new if not mine.version_of(e))], mine.rules)
    taken = CORRECTIONS.holding(with_mentions(list(entries.values()), lacking))
    return BoxData(rules, merged(data.corrections, taken)), rule_sets


def _rules_difference(
    step: BoxStep, theirs: BoxRules, mine: Catalogue, unit: Unit
) -> Iterator[BoxDifference]:
    """A step goes as a whole, since a keyword's text is right only with its own numbers."""
    their_rules = theirs.rules()
    values = {name: getattr(their_rules, name) for name in step.settings if name in theirs.settings}
    brings = BoxRules(settings=values, terms=tuple(key for key in step.terms if key in theirs.terms))
    if changed := {name: value for name, value in values.items() if value != getattr(mine.rules, name)}:
        now = _settings_in_words({name: getattr(mine.rules, name) for name in changed}, unit)
        is_checked = any(name in mine.box.settings for name in changed)
        kind = DifferenceKind.CORRECTION
        yield BoxDifference(kind, step.title, now, _settings_in_words(changed, unit), brings, is_checked)
    elif values.keys() - mine.box.settings.keys() or not all(is_term_checked(k, mine) for k in brings.terms):
        yield BoxDifference(DifferenceKind.CONFIRMATION, step.title, "Not checked", "Checked", brings)


def _settings_in_words(values: Mapping[str, Any], unit: Unit) -> str:
    return "\n".join(setting_phrase(name, value, unit) for name, value in values.items())


def _entry_differences(
    entry: Entry, mine: Catalogue, named: Catalogue, unit: Unit
) -> Iterator[BoxDifference]:
    held = mine.version_of(entry)
    if held is None:
        source = "From the box" if entry.is_checked else "Home-made"
        yield BoxDifference(DifferenceKind.CORRECTION, entry.name, "You do not have it", source, entry)
        return
    # A shipped entry with a picture says nothing of how it plays.
    if standing(entry) != "shipped":
        if changes := entry_differences(held, entry, named, unit):
            is_mine = standing(held) != "shipped" or (
                isinstance(held, KeywordDefinition) and is_term_checked(held.id, mine)
            )
            is_mine |= held.has_photo and not _as_taken(entry, held).has_photo
            now, offered = ("\n".join(side) for side in zip(*changes, strict=True))
            yield BoxDifference(DifferenceKind.CORRECTION, held.name, now, offered, entry, is_mine)
        elif entry.is_checked and not held.is_checked:
            yield BoxDifference(DifferenceKind.CONFIRMATION, held.name, "Not checked", "Checked", entry)
    if any(_with_looks(each, entry) != each for each in (held, _as_taken(entry, held))):
        has_one = held != held.without_looks()
        now = "Another picture or emblem" if has_one else "None"
        yield BoxDifference(
            DifferenceKind.PICTURE,
            entry.name,
            now,
            "A picture" if entry.has_photo else "An emblem",
            entry,
            has_one,
        )


def _as_taken(theirs: Entry, mine: Entry) -> Entry:
    """Their version, with the player's own picture and emblem."""
    return _with_looks(theirs.without_looks(), mine)


def _with_looks(entry: Entry, source: Entry) -> Entry:
    """With such picture and emblem as `source` has."""
    if (pictured := entry.with_photos_of(source)).has_photo:
        entry = pictured
    plain = source.without_looks()
    others = {field: look for field, look in source.without_photos() if look != getattr(plain, field)}
    return entry.but(**others) if others else entry


def _house_rules_differences(theirs: RuleSets, mine: RuleSets, unit: Unit) -> Iterator[BoxDifference]:
    """A set with the name of another of the player's comes in beside it."""
    known = {each.name: each.changes for each in mine}
    for rules in theirs:
        names = (
            f"{rules.name[:180]} (received{f' {n}' if n > 1 else ''})" if n else rules.name for n in count()
        )
        name = next(each for each in names if known.get(each, rules.changes) == rules.changes)
        if name not in known:
            known[name] = rules.changes
            now = "You do not have it" if name == rules.name else f"Your “{rules.name}” stays as it is"
            offered = _settings_in_words(rules.changes, unit) or counted(0, "change")
            yield BoxDifference(DifferenceKind.HOUSE_RULES, name, now, offered, rules.but(name=name))


def _with_my_ids(entries: list[Entry], mine: Catalogue) -> list[Entry]:
    """Two owners may have typed one real card over different stand-ins, so those are paired by name."""
    matched: dict[Entry, str] = {}
    for kind in (DeploymentCard, ScenarioCard, Disk):
        held = mine.section(kind)
        by_name = {e.name.casefold(): e.id for e in held.values() if _is_entered(e)}
        incoming = [entry for entry in entries if isinstance(entry, kind)]
        entered = [entry for entry in incoming if _is_entered(entry)]
        taken = {entry.id for entry in incoming if not _is_entered(entry)}
        for entry in entered:
            if (key := by_name.pop(entry.name.casefold(), None)) and key not in taken:
                matched[entry] = key
                taken.add(key)
        shipped = shipped_catalogue().section(kind)
        places = [key for key, card in shipped.items() if card.origin == "house"]
        for entry in (each for each in entered if each not in matched and each.id in places):
            # Its own place if that is free, else a free one, else one of the player's to choose between.
            free = [key for key in dict.fromkeys((entry.id, *places)) if key not in taken]
            matched[entry] = min(free, key=lambda key: _is_entered(held[key]), default=entry.id)
            taken.add(matched[entry])
    return [entry.but(id=matched[entry]) if entry in matched else entry for entry in entries]


def _is_entered(entry: Entry) -> bool:
    """Whether it is a real piece that was typed in: over one of our stand-ins, or as a missing disk."""
    shipped = shipped_catalogue().version_of(entry)
    if shipped is None:
        return standing(entry) == "added"
    return shipped.origin == "house" and standing(entry) == "corrected"
