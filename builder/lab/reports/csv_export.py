"""Findings as a CSV file."""

import csv
import io

from builder.lab.intervals import Gain, Rate
from builder.lab.odds.duels import MeleeOdds
from builder.lab.reports.findings import Findings


def _escape_formula(cell: object) -> object:
    """A cell made safe: a spreadsheet runs text that starts like a formula, also after a semicolon."""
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
                if isinstance(cell, MeleeOdds):
                    lines += [
                        (section.title, row.label, f"{column.name}: {outcome}", chance, None, None, None)
                        for outcome, chance in cell._asdict().items()
                    ]
                elif not isinstance(cell, Rate | Gain):
                    lines.append((*where, cell, None, None, None))
                elif cell.games:
                    lines.append((*where, cell.value, *cell.interval, cell.games))
    said = [findings.headline, findings.verdict, *findings.problems, *findings.basis, *findings.notices]
    lines += [("Notes", findings.title, "Note", text, None, None, None) for text in said]
    text = io.StringIO()
    csv.writer(text).writerows(map(_escape_formula, line) for line in lines)
    # Excel reads UTF-8 only with the mark.
    return text.getvalue().encode("utf-8-sig", errors="replace")
