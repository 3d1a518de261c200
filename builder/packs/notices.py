"""Saying what a roster, battle or result owes to home-made data and house rules."""

from collections.abc import Iterable

from builder.model.catalogue import BOXES, Catalogue, shipped_catalogue, standing
from builder.model.components import Entry
from builder.model.rules import SETTINGS

_MOST_NAMES = 12
_MOST_PACKS = 50
_OPENINGS = {"home-made": "Home-made, from", "corrected": "Corrected by", "added": "Added to the box by"}


def notices(entries: Iterable[Entry], catalogue: Catalogue) -> list[str]:
    groups: dict[str, dict[str, None]] = {}
    for entry in entries:
        if (kind := standing(entry)) != "shipped":
            groups.setdefault(f"{_OPENINGS[kind]} {_source(entry, catalogue)}", {})[entry.name] = None
    lines = [f"{opening}: {listed(list(names))}." for opening, names in groups.items()][:_MOST_PACKS]
    if changes := catalogue.rules.changes_from(shipped_catalogue().rules):
        name = f" “{catalogue.rules_name}”" if catalogue.rules_name else ""
        lines.append(f"House rules{name}. " + " ".join(_setting(*change) for change in changes.items()))
    return lines


def listed(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMES} more" if len(names) > _MOST_NAMES else ""
    return ", ".join(names[:_MOST_NAMES]) + more


def _source(entry: Entry, catalogue: Catalogue) -> str:
    if not (sources := catalogue.sources(entry)):
        return "a pack that is not in use"
    *earlier, last = sources
    words = f"“{catalogue.packs[last].name}”"
    if last in catalogue.carried:
        words += ", which the file carries"
    if displaced := [pack for pack in earlier if pack not in BOXES and pack != last]:
        words += f", in place of the version in “{catalogue.packs[displaced[-1]].name}”"
    return words


def _setting(name: str, value: object) -> str:
    if isinstance(value, bool):
        value = "yes" if value else "no"
    elif SETTINGS[name].kind is float:
        value = f"{value:g} mm"
    return f"{SETTINGS[name].title}: {value}."
