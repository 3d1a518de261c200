"""Searching, filtering and sorting the catalogue."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from builder.app.army.state import Piece
from builder.english.components import card_lines, disk_lines, keyword_names, trait_names
from builder.english.nouns import race_name
from builder.formats.names import fold
from builder.model.catalogue import Catalogue
from builder.model.components import CommandCard, Disk

P = TypeVar("P", bound=Piece)

KINDS: dict[str, Callable[[Disk], bool]] = {
    "All kinds": lambda disk: True,
    "Heroes": lambda disk: disk.is_hero,
    "Units": lambda disk: not disk.is_hero,
    "Small": lambda disk: disk.size == "small",
    "Medium": lambda disk: disk.size == "medium",
    "Large": lambda disk: disk.size == "large",
    "Elite": lambda disk: disk.is_elite,
    "Ranged": lambda disk: bool(disk.ranged),
    "Casters": lambda disk: "caster" in disk.traits,
}
DISK_ORDERS: dict[str, Callable[[Disk], str | int]] = {
    "By race": lambda disk: 0,
    "By name": lambda disk: disk.name.casefold(),
    "Cheapest": lambda disk: disk.points,
    "Dearest": lambda disk: -disk.points,
    "Movement": lambda disk: -(disk.movement or 0),
    "Attack": lambda disk: -(disk.attack or 0),
    "Counter": lambda disk: -(disk.counter or 0),
    "Toughness": lambda disk: -disk.toughness,
}
CARD_ORDERS: dict[str, Callable[[CommandCard], str | int]] = {
    "By race": lambda card: 0,
    "By name": lambda card: card.name.casefold(),
    "Activations": lambda card: -card.activations,
    "Strategy": lambda card: card.strategy,
}


def summary(piece: Piece, catalogue: Catalogue) -> str:
    """What kind of thing it is, in a line."""
    if isinstance(piece, Disk):
        return " · ".join((race_name(piece.race, catalogue), piece.size.capitalize(), *trait_names(piece)))
    if isinstance(piece, CommandCard):
        only = race_name(piece.race, catalogue) if piece.race else (piece.faction or "any army").capitalize()
        return f"{piece.strategy.capitalize()} · {only}"
    return "Deployment card"


def rules_text(piece: Piece, catalogue: Catalogue) -> list[str]:
    if isinstance(piece, Disk):
        return [", ".join(keyword_names(piece, catalogue)), *disk_lines(piece, catalogue)]
    return card_lines(piece, catalogue)


@lru_cache(maxsize=1)
def _searchable(catalogue: Catalogue) -> dict[tuple[type, str], tuple[str, str]]:
    """Filled as pieces are first searched."""
    return {}


def search(pieces: Iterable[P], query: str, catalogue: Catalogue) -> list[P]:
    """Those with every word of the query: in their name first, then anywhere in their text."""
    words = fold(query).split()
    if not words:
        return list(pieces)
    known = _searchable(catalogue)
    ranked = []
    for piece in pieces:
        key = type(piece), piece.id
        if key not in known:
            rest = (piece.name, *piece.aliases, summary(piece, catalogue), *rules_text(piece, catalogue))
            known[key] = fold(piece.name), fold(" ".join(rest))
        name, text = known[key]
        if all(word in text for word in words):
            fit = name.split() == words, all(word in name for word in words), name.startswith(words[0])
            ranked.append((fit, piece))
    return [piece for _, piece in sorted(ranked, key=lambda pair: pair[0], reverse=True)]
