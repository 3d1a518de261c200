"""Saying which rules of a game are only printed, so that battles and the lab leave them out."""

from collections.abc import Iterable, Iterator
from textwrap import shorten

from builder.english.new_keywords import definition_name
from builder.english.notes import users_note
from builder.english.words import join
from builder.model.components import Disk, Entry
from builder.model.scenario import Scenario

_MOST_RULES = 12
_LONGEST_QUOTE = 200


def unplayed_notices(entries: Iterable[Entry], scenario: Scenario | None = None) -> list[str]:
    """A sentence for each rule in someone's own words on these entries, or on the scenario."""
    entries = [*entries, *(scenario.own_terrain if scenario else ())]
    rules = [each for entry in entries for each in _printed_rules(entry)]
    if scenario and scenario.own_rule.strip():
        rules.insert(0, ("the scenario's own rule", scenario.own_rule))
    said = list(dict.fromkeys(f"Not played, only printed: {whose}{_quote(words)}" for whose, words in rules))
    if len(said) > _MOST_RULES:
        kept = _MOST_RULES - 1
        said[kept:] = [f"Not played, only printed: {len(said) - kept} more rules."]
    # A note was once the only place for such a rule.
    if noted := list(dict.fromkeys(entry.name for entry in entries if users_note(entry))):
        names = [*noted[:_MOST_RULES], "others"] if len(noted) > _MOST_RULES else noted
        said.append(f"Not played, only printed: any rule in the note on {join(names)}.")
    return said


def _printed_rules(entry: Entry) -> Iterator[tuple[str, str]]:
    if entry.own_rule.strip():
        yield f"the own rule of {entry.name}", entry.own_rule
    for given in entry.new_keywords if isinstance(entry, Disk) else ():
        keyword = given.keyword
        if keyword.is_only_printed:
            yield f"the keyword {definition_name(keyword)}", f"{keyword.text} {keyword.own_rule}"
        elif keyword.own_rule.strip():
            yield f"part of the keyword {definition_name(keyword)}", keyword.own_rule


def _quote(words: str) -> str:
    return f", “{shorten(words, _LONGEST_QUOTE, placeholder=' …')}”" if words.strip() else "."
