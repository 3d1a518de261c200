"""The names of keywords."""

from collections.abc import Iterable
from typing import get_args

from builder.english.amounts import amount, is_short
from builder.english.words import join
from builder.model.vocabulary.effects import Keyword
from builder.model.vocabulary.selectors import Count
from builder.model.vocabulary.terms import NumberedKeyword

NUMBERED = frozenset(get_args(NumberedKeyword))


def keyword_label(name: str) -> str:
    """A keyword's name without its number: “swift (attack)”, “impact”."""
    family, _, detail = name.partition("-")
    return f"{family} ({detail})" if detail else family


def keyword_text(keyword: Keyword) -> str:
    """A keyword's name with its number, which is X where that takes a phrase to state."""
    if keyword.name not in NUMBERED:
        return keyword_label(keyword.name)
    value = keyword.value
    return f"{keyword.name} {'X' if isinstance(value, Count) or not is_short(value) else amount(value)}"


def grouped_labels(names: Iterable[str]) -> list[str]:
    """Keywords' names, with one bracket for each family: “swift (attack and counter)”."""
    families: dict[str, list[str]] = {}
    for name in dict.fromkeys(names):
        family, _, detail = name.partition("-")
        families.setdefault(family, []).append(detail)
    return [f"{family} ({join(details)})" if details[0] else family for family, details in families.items()]
