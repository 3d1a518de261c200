"""Results as plain data, from which the screen, the terminal, CSV and PDF are all made."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from builder.lab.intervals import Gain, Rate
from builder.lab.odds.duels import MeleeOdds
from builder.model.scenario import Scenario

Cell = int | float | Rate | Gain | MeleeOdds | None


class Column(NamedTuple):
    """A column of a table. `style` formats its numbers, and `disk` is the id of a disk to picture on it."""

    name: str
    style: str = ".2f"
    disk: str = ""


class Row(NamedTuple):
    """A row of a table. `disk` is the id of a disk to picture beside the label."""

    label: str
    cells: tuple[Cell, ...]
    disk: str = ""
    strong: bool = False


@dataclass(frozen=True)
class ReportSection:
    """A table, and the kind of chart that shows it. `page` groups sections on screen.

    `level` is the rate to judge by, and `band` how far either side of it is good enough. A map's rows are
    squares of the field: x and y in millimetres, and the casualties there.
    """

    page: str
    title: str
    chart: Literal["rates", "bars", "lines", "grid", "melee", "map", "list"]
    heading: str
    columns: tuple[Column, ...]
    rows: list[Row]
    note: str = ""
    level: float = 0.5
    band: float = 0
    scenario: Scenario | None = None


@dataclass(frozen=True)
class Findings:
    """An experiment's report. `problems` tell of failed games or a stop; `basis`, of what it rests on."""

    title: str
    headline: str
    verdict: str
    sections: list[ReportSection]
    basis: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def as_json(self) -> dict[str, Any]:
        def value(cell: Cell) -> Any:
            if isinstance(cell, Rate | Gain):
                return {"value": cell.value, "interval": cell.interval, "games": cell.games}
            return cell._asdict() if isinstance(cell, MeleeOdds) else cell

        tables = [
            {
                "title": section.title,
                "columns": [section.heading, *(column.name for column in section.columns)],
                "rows": [[row.label, *map(value, row.cells)] for row in section.rows],
            }
            for section in self.sections
        ]
        return {"verdict": f"{self.headline}. {self.verdict}", "notices": self.notices, "tables": tables}


def wins_in_100(gain: Gain) -> str:
    """A gain and its range, as a player would say them."""
    low, high = (f"{round(100 * end):d}".replace("-", "−") for end in gain.interval)
    count = round(100 * abs(gain.value))
    if not count:
        size = "under 1 more win" if gain.value > 0 else "no more wins"
        return f"{size} in 100 games (likely {low} to {high})"
    size = f"{count} {'more' if gain.value >= 0 else 'fewer'} {'win' if count == 1 else 'wins'} in 100 games"
    return size if gain.value < 0 else f"{size} (likely {low} to {high})"


def format_gain(share: float) -> str:
    """In wins out of 100 games. "Points" are only ever what disks cost."""
    return f"{round(100 * share, 1) + 0:+.1f}".replace("-", "−")


def format_cell(cell: Cell, column: Column) -> str:
    if cell is None or (isinstance(cell, Rate | Gain) and not cell.games):
        return "–"
    if isinstance(cell, Rate):
        return f"{cell.value:.1%}"
    if isinstance(cell, Gain):
        return format_gain(cell.value)
    if isinstance(cell, MeleeOdds):
        chances = [(word, chance) for word, chance in cell.outcomes() if chance]
        if len(chances) == 1:
            return chances[0][0]
        return ", ".join(f"{word} {format_cell(chance, Column('', '.0%'))}" for word, chance in chances)
    # A mere chance is never rounded to a certainty, or to none.
    text = format(cell, column.style)
    return {"0%": "<1%", "100%": ">99%"}.get(text, text) if 1e-9 < cell < 1 - 1e-9 else text


def format_interval(cell: Rate | Gain) -> str:
    low, high = cell.interval
    return (
        f"{low:.1%} to {high:.1%}" if isinstance(cell, Rate) else f"{format_gain(low)} to {format_gain(high)}"
    )


def format_with_interval(cell: Cell, column: Column) -> str:
    text = format_cell(cell, column)
    return f"{text} ({format_interval(cell)})" if isinstance(cell, Rate | Gain) and cell.games else text
