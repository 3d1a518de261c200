"""How two versions of an entry or a rules setting differ, in a player's words."""

from typing import Any

from builder.english.components import card_lines, disk_text, objective_line, terrain_lines
from builder.english.glossary import played_text
from builder.english.lengths import Unit, format_length
from builder.english.words import capitalised
from builder.model.catalogue import Catalogue
from builder.model.components import (
    CommandCard,
    DeploymentCard,
    Disk,
    Entry,
    KeywordDefinition,
    ScenarioCard,
    TerrainCard,
)
from builder.model.rules import SETTINGS

_FIELD_WORDS = {"disks": "room for disks", "range": "depth", "tags": "groups", "own_rule": "printed rule"}
# What is told in sentences, or says nothing of the piece itself.
_NOT_PLAIN = {"id", "origin", "variant_of", "keywords", "ranged", "abilities", "objective", "objective_name"}
_NOT_PLAIN |= {"outline", "sides", "text", "new_keywords", "photo", "emblem"}


def setting_phrase(name: str, value: Any, unit: Unit | None = None) -> str:
    """A rules setting with its value. With no unit, a length is in millimetres."""
    setting = SETTINGS[name]
    if setting.is_reading:
        return f"{setting.title} {setting.choices[value]}"
    if setting.kind is bool:
        value = "yes" if value else "no"
    elif setting.kind is float:
        value = format_length(value, unit) if unit else f"{value:g} mm"
    return f"{setting.title}: {value}"


def entry_differences(one: Entry, other: Entry, catalogue: Catalogue, unit: Unit) -> list[tuple[str, str]]:
    """A pair of phrases for each way in which two versions differ. Pictures and sources are left aside."""
    one, other = one.without_looks(), other.without_looks()
    first, second = _phrases(one, catalogue, unit), _phrases(other, catalogue, unit)
    if one.is_checked != other.is_checked and "" in (one.note, other.note):
        # Checking a stand-in takes our note off it.
        del first["note"], second["note"]
    pairs = [(phrase, second[key]) for key, phrase in first.items() if phrase != second[key]]
    labels = {"origin": one.origin, "note": one.note}
    if not pairs and other.model_copy(update=labels) != one:
        return [("One version", "Another, which differs in detail")]
    return pairs


def _phrases(entry: Entry, catalogue: Catalogue, unit: Unit) -> dict[str, str]:
    phrases = {
        field: f"{capitalised(_FIELD_WORDS.get(field, field.replace('_', ' ')))}: {_plain(value)}"
        for field, value in entry
        if field not in _NOT_PLAIN
    }
    if isinstance(entry, ScenarioCard):
        phrases["objective"] = objective_line(entry, catalogue)
    if isinstance(entry, TerrainCard):
        width, depth = (max(along) - min(along) for along in zip(*entry.corners, strict=True))
        phrases["outline"] = f"{format_length(width, unit)} by {format_length(depth, unit)}"
    return phrases | {"text": " ".join(_text(entry, catalogue)) or "No text"}


def _text(entry: Entry, catalogue: Catalogue) -> list[str]:
    match entry:
        case Disk():
            return disk_text(entry, catalogue)
        case CommandCard() | DeploymentCard() | ScenarioCard():
            return card_lines(entry, catalogue)
        case TerrainCard():
            return [f"{side.name}: {' '.join(terrain_lines(side, catalogue))}" for side in entry.sides]
        case KeywordDefinition():
            return [entry.text or played_text(entry, catalogue)]
    return []


def _plain(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        value = ", ".join(map(str, value))
    return "none" if value in (None, "") else str(value)
