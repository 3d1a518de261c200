"""The cells of a table, and what each of its columns holds."""

import csv
import re
from itertools import pairwise
from typing import Literal, NamedTuple, cast

from builder.formats.lists.names import NameIndex, fold
from builder.formats.lists.syntax.lines import Line
from builder.formats.lists.syntax.markup import without_markup
from builder.formats.lists.syntax.phrases import mentions_in
from builder.formats.lists.syntax.statements import Mention
from builder.formats.lists.syntax.tokens import normalised, tokenize

ColumnKind = Literal[
    "name", "hero", "cards", "regiment", "army", "count", "number", "points", "taken", "reserve", "remark",
    "ignored", "unknown",
]  # fmt: skip

# Each pattern is matched against the whole folded header.
_COLUMNS: dict[ColumnKind, str] = {
    "hero": r"(?:hero|heroe|leader|general|commander|led by)(?: name)?(?: \d)?",
    "cards": r"(?:command |deployment )?(?:cards?|cartas?)(?: \d)?|deployment",
    "name": r"(?:(?:unit|dis[kc]|item|card|model) )?name|nombre"
    r"|(?:hero )?(?:units?|dis[kc]s?)(?: (?:or )?cards?| \d)?"
    "|items?|models?|entry|selection|troops?|unidad(?:es)?|what|piece",
    "regiment": r"(?:regiment|regimiento|regt?|rgt|group|warband|detachment)(?: (?:no|number|\w))?",
    "army": "army|list|player|army name|list name|player name|jugador",
    "count": "(?:unit |dis[kc] )?(?:qty|qnty|quantity|count|copies|amount|amt)(?: (?:taken|used|in list))?"
    "|how many|x|q|cant|cantidad|anzahl|menge|quantite"
    "|(?:no|number|num) (?:of \\w+|taken)|of (?:dis[kc]s|units|copies)",
    "number": "no|nr|n|num|number",
    "points": r"(?:\w+ )?(?:points?|pts?|costs?|price|rp|puntos|coste|kosten|punkte)(?: \w+){0,2}"
    "|(?:sub|line )?total|each|sum",
    "taken": "(?:in )?(?:list|army|use)|take|taken|taking|used?|using|include|included|selected"
    "|fielded|picked|need|needed|bring",
    "reserve": "(?:in )?reserves?|sideboard",
    "remark": "notes?|comments?|remarks?|status|notas?|type|kind|category|role|slot|section|tipo",
    "ignored": "id|row|line|index|order|size|race|faction|move(?:ment)?|mv|m|attack|att|atk|a|counter|ctr|c"
    "|toughness|tough|t|stamina|wounds|range|damage|dice|command|activations?|strategy|keywords?|traits?"
    "|abilit(?:y|ies)|rules|in box|max|available|painted|box|set|expansion|elite|unique|date"
    "|timestamp|e ?mail(?: address)?|round|turn|left|remaining|budget",
}
_HEADER = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _COLUMNS.items()))
NAMING = ("name", "hero", "cards")
YES = ("yes", "y", "x", "true", "si", "✓", "✔", "☑", "✅")
NO = ("no", "n", "false", "-", "–", "—", "✗", "☐", "❌")
_FIGURE = re.compile(r"(?i)[x×]? ?(-?\d{1,12})(?:[.,]0+)? ?[x×]?")
_ROWS_SAMPLED = 40


class TableColumn(NamedTuple):
    """A column: what it holds, its header, and its cells."""

    kind: ColumnKind
    header: str
    cells: tuple[str, ...]


def cells_of(line: Line, delimiter: str) -> list[str]:
    """A row's cells, without markup. Two spaces as the delimiter stand for any run of them."""
    text = line.message
    if delimiter == "  ":
        cells = re.split(r" {2,}", text.strip())
    elif delimiter == "|":
        cells = line.bare.removeprefix("|").removesuffix("|").split("|")
    else:
        try:
            cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
        except csv.Error:
            cells = [text]
    return [without_markup(cell).strip() for cell in cells]


def column_kind(header: str) -> ColumnKind:
    if header.strip() == "#":
        return "number"
    found = _HEADER.fullmatch(fold(re.sub(r"\(.*\)", "", header[:60])))
    return cast("ColumnKind", found.lastgroup) if found else "unknown"


def figure_in(cell: str) -> int | None:
    return int(found[1]) if (found := _FIGURE.fullmatch(cell)) else None


def is_header(cells: list[str], index: NameIndex) -> bool:
    """Whether these cells name columns, one of which holds names, counts or regiments."""
    filled = [cell for cell in cells if cell]
    kinds = [column_kind(cell) for cell in filled]
    unknown = [cell for cell, kind in zip(filled, kinds, strict=True) if kind == "unknown"]
    known = len(filled) - len(unknown)
    if len(filled) < 2 or (known < 2 and (len(filled) > 2 or "count" not in kinds)):
        return False
    # Attack is a card, unless other stats stand by it.
    cards = [cell for cell in filled if index.exact(cell) and kinds.count("ignored") < 2]
    names = [mention for cell in unknown for mention in names_in(cell, index) if mention.fit != "guess"]
    if cards or names or any(map(figure_in, unknown)):
        return False
    return not {*NAMING, "count", "regiment"}.isdisjoint(kinds)


def settle_kind(kind: ColumnKind, cells: tuple[str, ...], index: NameIndex) -> ColumnKind:
    """What a column holds, where its header leaves that open."""
    filled = [cell for cell in cells if cell][:_ROWS_SAMPLED]
    figures = [figure for cell in filled if (figure := figure_in(cell.rstrip("."))) is not None]
    are_figures = bool(filled) and len(figures) == len(filled)
    are_ticks = bool(filled) and all(cell.lower() in (*YES, *NO) for cell in filled)
    goes_up = all(b in (a + 1, 1) for a, b in pairwise(figures))
    if kind in ("number", "unknown") and are_figures and goes_up and max(figures) > 3:
        return "ignored"
    if kind == "name" and are_figures:
        return "number"
    if kind in NAMING and (are_ticks or are_figures):
        return "ignored"
    if kind in ("army", "taken") and (are_ticks or are_figures):
        return "taken" if are_ticks else "army" if kind == "army" and min(figures) else "count"
    if kind in ("unknown", "army", "regiment") and filled and not are_figures:
        roles = [m.role for cell in filled for m in names_in(cell, index)[:1] if m.fit != "guess"]
        if 2 * len(roles) > len(filled) and kind != "army":
            return "hero" if set(roles) == {"hero"} else "name" if kind == "unknown" else kind
    return kind


def names_in(cell: str, index: NameIndex) -> list[Mention]:
    return mentions_in(tokenize(normalised(cell), index))
