"""Results as plain data, from which the screen, the terminal, CSV and PDF are all made."""

import csv
import io
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from builder.lab.intervals import Gain, Rate
from builder.model.scenario import Scenario

Cell = int | float | Rate | Gain | None


class Column(NamedTuple):
    """`style` is a format for its numbers, and `disk` the id of a disk to picture over it."""

    name: str
    style: str = ".2f"
    disk: str = ""


class Row(NamedTuple):
    """`disk` is the id of a disk to picture beside the label."""

    label: str
    cells: tuple[Cell, ...]
    disk: str = ""
    strong: bool = False


@dataclass(frozen=True)
class Section:
    """A table, and the kind of chart that shows it. `page` groups sections on screen.

    `level` is the rate to judge by, and `band` how far either side of it is good enough. A map's rows are
    squares of the field: x and y in millimetres, and the casualties there.
    """

    page: str
    title: str
    chart: Literal["rates", "bars", "lines", "grid", "map", "list"]
    heading: str
    columns: tuple[Column, ...]
    rows: list[Row]
    note: str = ""
    level: float = 0.5
    band: float = 0
    scenario: Scenario | None = None


@dataclass(frozen=True)
class Findings:
    """`problems` tell of failed games and an early stop. `basis` says what the figures rest on."""

    title: str
    headline: str
    verdict: str
    sections: list[Section]
    basis: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def as_json(self) -> dict[str, Any]:
        def value(cell: Cell) -> Any:
            if isinstance(cell, Rate | Gain):
                return {"value": cell.value, "interval": cell.interval, "games": cell.games}
            return cell

        tables = [
            {
                "title": section.title,
                "columns": [section.heading, *(column.name for column in section.columns)],
                "rows": [[row.label, *map(value, row.cells)] for row in section.rows],
            }
            for section in self.sections
        ]
        return {"verdict": f"{self.headline}. {self.verdict}", "notices": self.notices, "tables": tables}


def points(share: float) -> str:
    return f"{round(100 * share, 1) + 0:+.1f}".replace("-", "−")


def figure(cell: Cell, column: Column) -> str:
    if cell is None or (isinstance(cell, Rate | Gain) and not cell.games):
        return "–"
    if isinstance(cell, Rate):
        return f"{cell.value:.1%}"
    if isinstance(cell, Gain):
        return points(cell.value)
    # A mere chance is never rounded to a certainty, or to none.
    text = format(cell, column.style)
    return {"0%": "<1%", "100%": ">99%"}.get(text, text) if 1e-9 < cell < 1 - 1e-9 else text


def spread(cell: Rate | Gain) -> str:
    low, high = cell.interval
    return f"{low:.1%} to {high:.1%}" if isinstance(cell, Rate) else f"{points(low)} to {points(high)}"


def in_words(cell: Cell, column: Column) -> str:
    text = figure(cell, column)
    return f"{text} ({spread(cell)})" if isinstance(cell, Rate | Gain) and cell.games else text


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula, also after a separator of another locale."""
    if not isinstance(cell, str):
        return round(cell, 4) if isinstance(cell, float) else cell
    parts = " ".join(cell.split()).split(";")
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(tuple("=+-@＝＋－＠")) else part for part in parts
    )


def to_csv(findings: Findings) -> bytes:
    """One table with a line for each figure, so that it can be filtered and pivoted. Rates are fractions."""
    lines: list[tuple[object, ...]] = [("section", "row", "measure", "value", "low", "high", "games")]
    for section in findings.sections:
        for row in section.rows:
            if not section.columns:
                lines.append((section.title, section.heading, "Note", row.label, None, None, None))
            for column, cell in zip(section.columns, row.cells, strict=True):
                where = (section.title, row.label, column.name)
                if not isinstance(cell, Rate | Gain):
                    lines.append((*where, cell, None, None, None))
                elif cell.games:
                    lines.append((*where, cell.value, *cell.interval, cell.games))
    said = [findings.headline, findings.verdict, *findings.problems, *findings.basis, *findings.notices]
    lines += [("Notes", findings.title, "Note", text, None, None, None) for text in said]
    text = io.StringIO()
    csv.writer(text).writerows(map(_inert, line) for line in lines)
    # Excel reads UTF-8 only with the mark.
    return text.getvalue().encode("utf-8-sig", errors="replace")
