"""The words of a keyword that an owner or a fan has defined."""

from builder.english.abilities import describe
from builder.english.words import counted
from builder.model.catalogue import Catalogue
from builder.model.components import GivenKeyword, KeywordDefinition
from builder.model.vocabulary.keywords.numbers import with_number

# Abilities are described with this number, which none can have, and it is then written as X.
_X = 7919


def definition_name(keyword: KeywordDefinition) -> str:
    """Its name in a glossary, such as “Regenerate X”."""
    return f"{_name(keyword)} X" if keyword.number else _name(keyword)


def given_keyword_text(given: GivenKeyword) -> str:
    """Its name on a disk, such as “Regenerate 2”."""
    return f"{_name(given.keyword)} {given.number}" if given.keyword.number else _name(given.keyword)


def definition_text(keyword: KeywordDefinition, catalogue: Catalogue) -> str:
    """What its abilities and recruiting rules say. It is empty if it has none."""
    abilities = (with_number(ability, keyword.number, _X) for ability in keyword.abilities)
    sentences = [describe(ability, catalogue, "disk").replace(str(_X), "X") for ability in abilities]
    if keyword.counts_as:
        sentences.append(f"Counts as a {keyword.counts_as} unit when it is recruited.")
    if keyword.most_copies:
        sentences.append(f"A regiment may have up to {counted(keyword.most_copies, 'copy', 'copies')} of it.")
    return " ".join(sentences)


def _name(keyword: KeywordDefinition) -> str:
    return keyword.name.strip() or "Unnamed keyword"
