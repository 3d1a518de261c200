"""Finding disks, cards and terrain by the words of their names and rules."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeVar

from builder.army.collection import Ownable
from builder.english.components import card_lines, disk_lines, keyword_names, terrain_lines, trait_names
from builder.english.nouns import race_name
from builder.formats.lists.names import fold
from builder.model.catalogue import Catalogue
from builder.model.components import CommandCard, Disk, TerrainCard

P = TypeVar("P", bound=Ownable)


def kind_line(piece: Ownable, catalogue: Catalogue) -> str:
    """What kind of thing it is, in a line."""
    if isinstance(piece, Disk):
        return " · ".join((race_name(piece.race, catalogue), piece.size.capitalize(), *trait_names(piece)))
    if isinstance(piece, CommandCard):
        only = race_name(piece.race, catalogue) if piece.race else (piece.faction or "any army").capitalize()
        return f"{piece.strategy.capitalize()} · {only}"
    return "Terrain" if isinstance(piece, TerrainCard) else "Deployment card"


def rules_text(piece: Ownable, catalogue: Catalogue) -> list[str]:
    if isinstance(piece, Disk):
        return [", ".join(keyword_names(piece, catalogue)), *disk_lines(piece, catalogue)]
    if isinstance(piece, TerrainCard):
        return [line for side in piece.sides for line in (side.name, *terrain_lines(side, catalogue))]
    return card_lines(piece, catalogue)


class _SearchIndex:
    """The folded names and texts of a catalogue's pieces, worked out as they are first wanted."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._names: dict[str, str] = {}
        self._texts: dict[tuple[type, str], str] = {}

    def name(self, piece: Ownable) -> str:
        if piece.name not in self._names:
            self._names[piece.name] = fold(piece.name)
        return self._names[piece.name]

    def text(self, piece: Ownable) -> str:
        if (key := (type(piece), piece.id)) not in self._texts:
            rules = kind_line(piece, self._catalogue), *rules_text(piece, self._catalogue)
            self._texts[key] = fold(" ".join((self.name(piece), *piece.aliases, *rules)))
        return self._texts[key]


_index = lru_cache(maxsize=4)(_SearchIndex)


def prepare_search(catalogue: Catalogue) -> Iterator[str]:
    """Readies the search a disk at a time, for idle moments."""
    return map(_index(catalogue).text, catalogue.disks.values())


def search(pieces: Iterable[P], query: str, catalogue: Catalogue) -> list[P]:
    """Those with every word of the query: in their name first, then anywhere in their text.

    A lone letter is in nearly every text, so it looks at names alone.
    """
    words = fold(query).split()
    if not words:
        return list(pieces)
    index = _index(catalogue)
    text_of = index.name if len("".join(words)) == 1 else index.text
    found = list(pieces)
    for word in words:
        found = [piece for piece in found if word in text_of(piece)]
    whole = " ".join(words)

    def fit(piece: P) -> tuple[bool, bool, bool]:
        name = index.name(piece)
        return name == whole, all(map(name.__contains__, words)), name.startswith(words[0])

    return sorted(found, key=fit, reverse=True)
