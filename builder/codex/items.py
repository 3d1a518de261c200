"""The things that the codex lists, and the columns that describe them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from builder.english.glossary import Term
from builder.english.lengths import Unit
from builder.lab.worth.figures import Worth, points_text
from builder.library.documents.summary import folded
from builder.model.catalogue import Catalogue
from builder.model.components import Entry

# None is a dash, or a figure that has not been measured.
Value = float | str | None


class CodexColumn(NamedTuple):
    """A fact about an item. `name` is its word in a filter, and `width` is 0 unless the table shows it.

    `best` is 1 where more is better, and -1 where less is. `order` lists a text's values from the least.
    """

    name: str
    heading: str
    width: int = 0
    is_number: bool = False
    hint: str = ""
    aliases: tuple[str, ...] = ()
    best: int = 0
    order: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class CodexItem:
    """A disk, a card, one `side` of a terrain card, or a glossary's `term`.

    `kinds` are the words that say what it is or has, such as "Orcs" and "Flying". `lines` are its rules.
    """

    key: str
    name: str
    subtitle: str
    values: Mapping[str, Value]
    kinds: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()
    entry: Entry | None = None
    side: int = 0
    term: Term | None = None
    worth: Worth | None = None

    def value(self, column: str) -> Value:
        return self.name if column == "name" else self.values.get(column)

    def text(self, column: str) -> str:
        value = self.value(column)
        if column in ("worth", "bargain") and column in self.values:
            if self.worth is None:
                return "…"
            if column == "worth":
                return f"{points_text(self.worth.value)} ± {self.worth.margin:.1f}"
            return points_text(self.worth.bargain, signed=True) + self.worth.arrow
        return "–" if value is None else value if isinstance(value, str) else f"{value:g}"

    @cached_property
    def plain_kinds(self) -> frozenset[str]:
        return frozenset(map(plain, self.kinds))

    @cached_property
    def plain_names(self) -> str:
        return "\n".join(map(plain, (self.name, *(self.entry.aliases if self.entry else ()))))

    @cached_property
    def plain_text(self) -> str:
        return "\n".join((self.plain_names, *map(plain, (self.subtitle, *self.kinds, *self.lines))))


class CodexSection(NamedTuple):
    """One of the codex's tabs. `examples` are filters to try, and `vocabulary` its kinds, held or not."""

    title: str
    noun: str
    columns: tuple[CodexColumn, ...]
    items: Callable[[Catalogue, Unit], Iterable[CodexItem]]
    examples: tuple[str, ...] = ()
    vocabulary: tuple[str, ...] = ()

    @property
    def shown_columns(self) -> list[CodexColumn]:
        return [column for column in self.columns if column.width]


# Most texts are kinds and rules that many items share.
@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """As it is compared: without capitals, accents, hyphens or brackets."""
    return " ".join(folded(text).translate(_SPACED).split())


_SPACED = str.maketrans("-()", "   ")


def in_order(items: Iterable[CodexItem], column: CodexColumn, descending: bool) -> list[CodexItem]:
    """Dashes and blanks come last either way, and equals keep their order."""

    def rank(item: CodexItem) -> tuple[float, str]:
        value = item.value(column.name)
        if isinstance(value, str):
            return (column.order.index(plain(value)), "") if column.order else (0, plain(value))
        return value or 0, ""

    listed = list(items)
    blank = [item for item in listed if item.value(column.name) in (None, "")]
    filled = [item for item in listed if item.value(column.name) not in (None, "")]
    return sorted(filled, key=rank, reverse=descending) + blank
