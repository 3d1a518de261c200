"""Sorting the listed documents, and narrowing them down."""

import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any

from builder.library.documents.index import ListedDocument
from builder.library.documents.summary import folded
from builder.library.lab_results import LabResults


class DocumentGroup(StrEnum):
    """A part of the listing. Those for one kind have that kind as their value."""

    ALL = "all"
    ARMIES = "army"
    SCENARIOS = "scenario"
    CAMPAIGNS = "campaign"
    BATTLES = "battle"
    EXAMPLES = "example"
    DELETED = "deleted"


class DocumentOrder(StrEnum):
    """What documents are sorted by, after their pins."""

    LATEST = "latest"
    NAME = "name"
    POINTS = "points"
    WIN_RATE = "win rate"


def groups_of(document: ListedDocument) -> tuple[str, ...]:
    if document.whereabouts in ("example", "deleted"):
        return (document.whereabouts,)
    return DocumentGroup.ALL, document.summary.kind


def in_order(
    documents: Iterable[ListedDocument], order: DocumentOrder, lab_results: LabResults
) -> list[ListedDocument]:
    def name(document: ListedDocument) -> str:
        """So that "List 9" comes before "List 10"."""
        return re.sub(r"\d+", lambda digits: digits[0].zfill(12), folded(document.summary.name))

    def win_rate(document: ListedDocument) -> float:
        result = lab_results.by_key(document.summary.lab_key)
        return -result.win_rate if result else 1

    keys: dict[DocumentOrder, Callable[[ListedDocument], Any]] = {
        DocumentOrder.LATEST: lambda document: 0,
        DocumentOrder.NAME: name,
        DocumentOrder.POINTS: lambda document: -document.summary.points,
        DocumentOrder.WIN_RATE: win_rate,
    }
    key = keys[order]
    return sorted(documents, key=lambda each: (not each.pinned, key(each), -each.saved_at, each.file))


def matching(documents: list[ListedDocument], query: str, tag: str = "") -> list[ListedDocument]:
    """Those that have every word, or part of a word, of the query, and the tag if one is given."""
    if tag:
        documents = [each for each in documents if tag.casefold() in map(str.casefold, each.tags)]
    for word in folded(query).replace(",", " ").replace("#", " ").split():
        documents = [each for each in documents if word in each.summary.words]
    return documents
