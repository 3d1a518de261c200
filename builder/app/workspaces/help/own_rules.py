"""How a player's rules differ from the manual's page of rules, which is the same for everyone."""

from builder.english.differences import setting_phrase
from builder.english.lengths import Unit
from builder.model.catalogue import Catalogue, shipped_catalogue
from builder.packs.notices import listed

_MOST_CHANGES = 12


def own_rules_notice(catalogue: Catalogue, unit: Unit) -> str:
    """Nothing, until something has been checked against the box or changed."""
    changes = catalogue.rules.changes_from(shipped_catalogue().rules)
    retyped = [each.name for each in catalogue.keywords.values() if each.is_built_in and each.text]
    if not (changes or retyped or catalogue.box):
        return ""
    own = [f"{setting_phrase(name, value, unit)}." for name, value in changes.items()]
    if len(own) > _MOST_CHANGES:
        own[_MOST_CHANGES:] = [f"Tools > House rules has {len(own) - _MOST_CHANGES} more."]
    if retyped:
        own.append(f"You have retyped {listed(retyped)}.")
    opening = (
        "This page shows the built-in rules, with every † still in place. "
        "The glossary, battles and printed sheets follow your own."
    )
    return f"{opening}\nWhere yours differ: {' '.join(own)}" if own else opening
