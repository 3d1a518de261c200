"""Tables: those with a header row are read by their columns, and regiments side by side one after another."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from builder.formats.errors import quoted
from builder.formats.lists.names import NameIndex, Role, fold
from builder.formats.lists.syntax.columns import (
    NAMING,
    NO,
    YES,
    TableColumn,
    cells_of,
    column_kind,
    figure_in,
    is_header,
    names_in,
    settle_kind,
)
from builder.formats.lists.syntax.labels import CARD_ROLES, REGIMENT_LABELS, label_of, split_label
from builder.formats.lists.syntax.lines import Line
from builder.formats.lists.syntax.parser import parse_line
from builder.formats.lists.syntax.statements import Mention, Number, NumberKind, Remark, Statement
from builder.formats.lists.syntax.tokens import normalised, tokenize
from builder.formats.lists.syntax.vocabulary import RESERVE_WORDS

_DELIMITERS = ("\t", "|", ";", ",", "  ")


def parse_lines(lines: Sequence[Line], index: NameIndex) -> Iterator[Statement]:
    """The statements of these lines, in or out of tables."""
    place = 0
    while place < len(lines):
        if table := _Table.starting_at(lines, place, index):
            yield from table.statements()
            place += 1 + len(table.rows)
        else:
            yield from parse_line(lines[place], index)
            place += 1


class _Table:
    """A header row and the rows under it. Where the top row holds heroes, it `is_side_by_side`."""

    def __init__(self, lines: Sequence[Line], place: int, delimiter: str, index: NameIndex) -> None:
        self.index, self.delimiter, self.header = index, delimiter, lines[place]
        self.headers = cells_of(self.header, delimiter)
        self.is_side_by_side = self._heads_regiments(self.headers)
        self.rows: list[Line] = []
        for line in lines[place + 1 :]:
            if is_header(cells_of(line, delimiter), index) and not (self.is_side_by_side and not self.rows):
                break
            if self.is_side_by_side and self._ends_columns(line):
                break
            self.rows.append(line)
        self.tags: dict[int, str] = {}
        self.uncounted: list[tuple[Mention, str]] = []
        self.roles_counted_once: set[Role | None] = set()

    @classmethod
    def starting_at(cls, lines: Sequence[Line], place: int, index: NameIndex) -> "_Table | None":
        line, below = lines[place], lines[place + 1 : place + 3]
        for delimiter in _DELIMITERS:
            if delimiter not in (line.bare if delimiter == "|" else line.message.strip()) or not below:
                continue
            cells = cells_of(line, delimiter)
            has_rows = any(len(cells_of(row, delimiter)) > 1 for row in below)
            if has_rows and (is_header(cells, index) or cls._is_top_row(cells, below, delimiter, index)):
                return cls(lines, place, delimiter, index)
        return None

    @staticmethod
    def _is_top_row(cells: list[str], below: Sequence[Line], delimiter: str, index: NameIndex) -> bool:
        """For heroes side by side, with their units under them in as many cells."""
        parsed = [s for cell in cells if cell for s in parse_line(below[0], index, cell)]
        heroes = sum(len(statement.named("hero")) == 1 for statement in parsed)
        if heroes < 2 or any(statement.named("unit") for statement in parsed):
            return False
        row = cells_of(next((line for line in below if line.text), below[0]), delimiter)
        under = [s for cell in row if cell for s in parse_line(below[0], index, cell)]
        # A person puts a space after a comma, and may then mean each line as one hero's.
        is_typed = delimiter in ",;" and f"{delimiter} " in below[0].message
        is_aligned = not is_typed and (len(row) == len(cells) or (delimiter != "," and len(row) > 1))
        return is_aligned and not any(statement.named("hero") for statement in under)

    def _heads_regiments(self, cells: list[str]) -> bool:
        regiments = sum(split_label(cell)[0] in REGIMENT_LABELS for cell in cells if fold(cell) != "reserve")
        return regiments > 1 or not is_header(cells, self.index)

    def _ends_columns(self, line: Line) -> bool:
        label = split_label(line.text)[0]
        is_short = len(cells_of(line, self.delimiter)) < 2
        return label in (*CARD_ROLES, "notes") or (is_short and line.after_gap and bool(line.text))

    def statements(self) -> Iterator[Statement]:
        if self.is_side_by_side:
            yield from self._side_by_side()
            return
        yield Statement(self.header, self.header.text, "skipped", value="The table's header")
        grid = [cells_of(row, self.delimiter) for row in self.rows]
        columns = self._columns(grid)
        in_table = [self._fits(cells, columns) for cells in grid]
        for number, group in enumerate(self._groups(columns)):
            for row, cells, fits in zip(self.rows, grid, in_table, strict=True):
                if fits:
                    padded = cells + [""] * len(columns)
                    yield from self._row(row, [(columns[place], padded[place]) for place in group], number)
                elif not number:
                    yield from parse_line(row, self.index)
        # A blank means one, unless others of its kind have a 1: then it may mean none.
        for mention, header in self.uncounted:
            if mention.role in self.roles_counted_once:
                mention.numbers.append(Number(0, "unclear", f"no {header}"))

    def _side_by_side(self) -> Iterator[Statement]:
        rows = [(self.header, self.headers)]
        for line in self.rows:
            if is_header(cells := cells_of(line, self.delimiter), self.index):
                yield Statement(line, line.text, "skipped", value="The table's header")
            else:
                rows.append((line, cells))
        starts = [place for place, cell in enumerate(self.headers) if re.search(r"[^\W\d]", cell)]
        starts = [place for place in starts if column_kind(self.headers[place]) not in ("count", "points")]
        # Counts may stand in a column to the left of the names.
        shift = starts[0] if len(starts) > 1 and starts[1] - starts[0] > starts[0] else 0
        edges = [0, *(start - shift for start in starts[1:]), max(len(cells) for _, cells in rows)]
        for start, end in pairwise(edges):
            for line, cells in rows:
                text = ", ".join(filter(None, cells[start:end])).lstrip("-•* ")
                # Spaces do not say which cell of a short row is the empty one.
                is_unaligned = (
                    self.delimiter == "  " and len(cells) < len(starts) and line.message[:4].isspace()
                )
                for statement in parse_line(line, self.index, text) if text else ():
                    statement.regiment = "" if is_unaligned else None
                    yield statement

    def _columns(self, grid: list[list[str]]) -> list[TableColumn]:
        rows = [cells for cells in grid if len(cells) > 1 and not self._is_labelled(cells)]
        columns = []
        for place, header in enumerate(self.headers):
            cells = tuple(row[place] for row in rows if place < len(row))
            columns.append(TableColumn(settle_kind(column_kind(header), cells, self.index), header, cells))
        if any(column.kind == "count" for column in columns):
            return [c._replace(kind="ignored") if c.kind == "number" else c for c in columns]
        return [c._replace(kind="count") if c.kind == "number" else c for c in columns]

    @staticmethod
    def _is_labelled(cells: list[str]) -> bool:
        return label_of(next(filter(None, cells), "")) == "summary"

    def _fits(self, cells: list[str], columns: list[TableColumn]) -> bool:
        """Whether the row follows the header. Others, such as a line of cards, are read as ordinary lines."""
        pairs = list(zip(columns, cells, strict=False))
        if len(cells) < 2 or any(cells[len(columns) :]) or self._is_labelled(cells):
            return False
        named = [cell for column, cell in pairs if column.kind in NAMING and cell]
        figures = (cell for column, cell in pairs if column.kind in ("count", "points", "taken"))
        is_shifted = any(mention.is_firm for cell in figures for mention in names_in(cell, self.index))
        is_counted = any(column.kind == "count" and cell in ("1", "2", "3") for column, cell in pairs)
        is_nameless = (
            is_counted
            and not any(names_in(cell, self.index) for cell in cells)
            and len(self._groups(columns)) == 1
        )
        return (bool(named) or is_nameless) and not is_shifted

    @staticmethod
    def _groups(columns: list[TableColumn]) -> list[range]:
        """The same headers twice are two tables, side by side."""
        first = fold(columns[0].header)
        starts = [
            place for place, column in enumerate(columns) if first and fold(column.header) == first
        ] or [0]
        return [range(start, end) for start, end in zip(starts, [*starts[1:], len(columns)], strict=True)]

    def _row(self, line: Line, cells: list[tuple[TableColumn, str]], group: int) -> Iterator[Statement]:
        by_kind = {column.kind: cell for column, cell in reversed(cells)}
        if (army := by_kind.get("army")) and army != self.tags.setdefault(-1, army):
            self.tags = {-1: army}
            yield Statement(line, army, "list", "next_army", army)
        heroes = sum(column.kind == "hero" for column, _ in cells)
        parsed = [
            (column, statement)
            for column, cell in (
                cells if heroes > 1 else sorted(cells, key=lambda pair: pair[0].kind != "hero")
            )
            if column.kind in NAMING and cell and cell not in NO
            for statement in parse_line(line, self.index, cell)
        ]
        # A hero may have a row of its own, with a count of 1.
        count, has_only_hero = by_kind.get("count", ""), all(column.kind == "hero" for column, _ in parsed)
        is_nameless = not parsed or (has_only_hero and "name" in by_kind and count != "1")
        if is_nameless and count not in ("", "0") and not (parsed and count in NO):
            yield Statement(
                line, line.text, "list", mentions=[Mention(line.text, doubt="has a count, but no name.")]
            )
        place = by_kind.get("regiment", "")
        words = {
            word
            for column, cell in cells
            if column.kind in ("regiment", "remark")
            for word in fold(cell).split()
        }
        is_reserve = bool(words & RESERVE_WORDS) or by_kind.get("reserve", "").lower() in (*YES, "1")
        if "regiment" in by_kind and place:
            self.tags[group] = f"{self.header.number} {self.tags.get(-1)} {fold(place)}"
        for column, statement in parsed:
            if statement.kind == "unknown":
                statement.kind = "list"
            statement.regiment = self.tags.get(group)
            statement.is_reserve |= is_reserve and bool(statement.named("hero"))
            if column.kind == "hero" and any(other.kind == "name" for other, _ in cells):
                for mention in statement.mentions:
                    mention.is_owner = True
            if column.kind == "cards" and not statement.label:
                statement.label, statement.heading = label_of(re.sub(r"\d", "", column.header)) or "cards", ""
            if is_reserve and not statement.named("hero"):
                statement.in_reserve = True
        self._attach_cells(cells, parsed)
        yield from (statement for _, statement in parsed)

    def _attach_cells(
        self, cells: list[tuple[TableColumn, str]], parsed: list[tuple[TableColumn, Statement]]
    ) -> None:
        """Gives each cell that holds no name to the name that it is about."""
        by_column = {id(column): statement.mentions[-1] for column, statement in parsed if statement.mentions}
        names = [by_column[id(c)] for c, _ in cells if c.kind == "name" and id(c) in by_column]
        everyone = names or list(by_column.values())
        naming = [place for place, (column, _) in enumerate(cells) if column.kind == "name"]
        has_count = any(column.kind in ("count", "taken") for column, _ in cells)
        for place, (column, cell) in enumerate(cells):
            subject = everyone[0] if everyone else None
            if len(naming) > 1:
                is_count_first = cells[naming[0] - 1][0].kind == "count" and naming[0] > 0
                near = [
                    n
                    for n in naming
                    if (n > place if is_count_first and column.kind == "count" else n < place)
                ]
                nearest = min(near, key=lambda n: abs(n - place), default=naming[0])
                subject = by_column.get(id(cells[nearest][0]))
            if subject:
                self._attach(subject, column, cell, has_count=has_count)

    def _attach(self, mention: Mention, column: TableColumn, cell: str, *, has_count: bool) -> None:
        def add(value: int, kind: NumberKind) -> None:
            mention.numbers.append(Number(value, kind, f"{column.header} {cell}".strip()))

        figure, is_tick = figure_in(cell), cell.lower() in (*YES, *NO)
        if column.kind in ("count", "taken") and not cell:
            if column.kind == "taken":
                add(0, "stated")
            else:
                self.uncounted.append((mention, column.header))
        elif column.kind in ("count", "taken"):
            if is_tick and column.kind == "taken" and cell.lower() in YES:
                return
            if is_tick and cell in "-–—" and mention.role != "unit":
                return
            value = int(cell.lower() in YES) if is_tick else figure
            numbers = [t.number for t in tokenize(normalised(cell), self.index) if t.number]
            if value is None and len(numbers) == 1 and cell.isalpha():
                value = numbers[0].value
            if value == 1:
                self.roles_counted_once.add(mention.role)
            if value == 0:
                mention.numbers.clear()
            add(abs(value or 0), "stated" if value is not None and value >= 0 else "unclear")
        elif column.kind == "points" and figure is not None:
            add(abs(figure), "points")
        elif column.kind == "unknown" and cell and not has_count and (is_tick or figure is not None):
            if figure is not None and figure <= 3 and figure != 1:
                add(figure, "unclear")
            elif cell.lower() in NO:
                mention.doubt = f"has {quoted(cell)} in the column {quoted(column.header)}."
        elif (
            column.kind in ("remark", "unknown")
            and figure is None
            and set(fold(cell).split()) - RESERVE_WORDS
        ):
            mention.remarks.append(Remark(cell, tuple(names_in(cell, self.index)), is_routine=True))
