"""The lab's charts, for screen and paper. Each shows its figures, so needs no table beside it."""

import math
from collections.abc import Callable

from builder.art.palette import mix, readable_on
from builder.art.svg import box, path, polyline
from builder.english.lengths import Unit
from builder.lab.intervals import Gain, Rate
from builder.lab.odds.duels import MeleeOdds
from builder.lab.reports.charts.canvas import DASHES, LINE_HEIGHT, Chart, ChartColours, DiskFace
from builder.lab.reports.charts.heat_map import draw_casualty_map
from builder.lab.reports.findings import Cell, Column, ReportSection, Row, format_cell, format_interval
from builder.model.catalogue import Catalogue

_FACE = 26
# A generous guess at the width of a letter, for sharing out room.
_LETTER = 7.4


def draw_chart(
    section: ReportSection, width: float, colours: ChartColours, catalogue: Catalogue, unit: Unit = "cm"
) -> Chart:
    chart = Chart(width, colours)
    if section.chart == "map":
        draw_casualty_map(chart, section, catalogue, unit)
    else:
        _DRAWERS[section.chart](chart, section)
    return chart


def _value(cell: Cell) -> float:
    if isinstance(cell, MeleeOdds):
        return cell.win
    return cell.value if isinstance(cell, Rate | Gain) else cell or 0


def _face_width(row: Row) -> int:
    return _FACE + 8 if row.disk else 0


def _label_width(chart: Chart, section: ReportSection, most: float) -> float:
    longest = max(_LETTER * len(row.label) + _face_width(row) for row in section.rows)
    return min(max(110, longest + 16), chart.width * most)


def _label_lines(row: Row, label_width: float) -> int:
    return min(6, math.ceil(_LETTER * 0.95 * len(row.label) / (label_width - 10 - _face_width(row))))


def _draw_label(chart: Chart, row: Row, y: float, label_width: float) -> None:
    left = _face_width(row)
    if row.disk:
        chart.faces.append(DiskFace(row.disk, 0, y - _FACE / 2, _FACE))
    chart.add_text(
        row.label, left, y, label_width - left - 10, lines=_label_lines(row, label_width), bold=row.strong
    )


def _row_height(row: Row, label_width: float, least: float) -> float:
    return max(least, _FACE + 2 if row.disk else 0, LINE_HEIGHT * _label_lines(row, label_width) + 6)


def _draw_legend(chart: Chart, section: ReportSection, left: float, *, dashed: bool) -> float:
    """Names each series, if there are several, and gives the depth taken."""
    if len(section.columns) < 2:
        return 0
    room = min(300, (chart.width - left) / len(section.columns))
    for series, column in enumerate(section.columns):
        x = left + series * room
        chart.add_line(
            x, 9, x + 34, 9, chart.colours.series[series % 4], 2, DASHES[series % 4 if dashed else 0]
        )
        chart.add_marker(series, x + 17, 9)
        chart.add_text(column.name, x + 42, 9, room - 48)
    return 28


def _draw_rates(chart: Chart, section: ReportSection) -> None:
    """A mark for each figure, on a line that spans its interval."""
    colours, cells = chart.colours, [cell for row in section.rows for cell in row.cells]
    gains = [cell for cell in cells if isinstance(cell, Gain)]
    reach = max((abs(end) for gain in gains for end in gain.interval), default=0)
    limit = next((step for step in (0.06, 0.12, 0.18, 0.3, 0.6, 0.75) if reach <= step), 1.0)
    low, high = (-limit, limit) if gains else (0.0, 1.0)
    if gains and limit < 1 and min(gain.interval[0] for gain in gains) > -limit / 3:
        low = -limit / 3
    label_width = _label_width(chart, section, 0.42 if gains else 0.3)
    left, right = label_width + 6, chart.width - 184

    def at(value: float) -> float:
        return left + (right - left) * (value - low) / (high - low)

    top = _draw_legend(chart, section, 0, dashed=False)
    pitch = 26 if len(section.columns) == 1 else 19
    depths = [
        _row_height(row, label_width, pitch * len(row.cells) + (8 if len(row.cells) > 1 else 0))
        for row in section.rows
    ]
    bottom = top + sum(depths) + 4
    if section.band:
        start, end = at(section.level - section.band), at(section.level + section.band)
        chart.add(
            box(start, top, end - start, bottom - top, fill=mix(colours.background, colours.series[2], 0.24))
        )
    for step in range(5):
        value = low + (high - low) * step / 4
        chart.add_line(at(value), top, at(value), bottom)
        text = f"{100 * value:+.0f}".replace("-", "−").replace("+0", "0") if gains else f"{value:.0%}"
        chart.add_text(text, at(value) - 25, bottom + 10, 50, "center", small=True)
    chart.add_line(at(section.level), top, at(section.level), bottom, colours.muted, 1.4, "4 3")
    y = top + 2
    for row, depth in zip(section.rows, depths, strict=True):
        _draw_label(chart, row, y + depth / 2, label_width)
        for series, (cell, column) in enumerate(zip(row.cells, section.columns, strict=True)):
            level = y + depth / 2 + pitch * (series - (len(row.cells) - 1) / 2)
            chart.add_text(format_cell(cell, column), right + 10, level, 58, "right", bold=True)
            if isinstance(cell, Rate | Gain) and cell.games:
                start, end = cell.interval
                tint = mix(colours.background, colours.series[series % 4], 0.5)
                chart.add(box(at(start), level - 4, at(end) - at(start), 8, rx=4, fill=tint))
                chart.add_marker(series, at(cell.value), level, hollow=start <= section.level <= end)
                chart.add_text(format_interval(cell), right + 78, level, 106, small=True)
        y += depth
    unit, even = (f"{section.columns[0].name}. ", "0") if gains else ("", f"{section.level:.0%}")
    chart.add_text(
        f"{unit}A bar is the likely range. A hollow mark is too near to {even} to rule out luck.",
        0,
        bottom + 30,
        chart.width,
        small=True,
    )
    chart.height = bottom + 39


def _draw_bars(chart: Chart, section: ReportSection) -> None:
    """A table whose cells are bars. Shares fill theirs at 100%, and other figures at their column's most."""
    colours, label_width = chart.colours, _label_width(chart, section, 0.4)
    room = min(320, (chart.width - label_width) / len(section.columns))
    chart.add_text(section.heading, 0, 8, label_width, small=True, bold=True)
    fullest = []
    for place, column in enumerate(section.columns):
        chart.add_text(column.name, label_width + place * room + 16, 8, room - 18, small=True, bold=True)
        cells = [row.cells[place] for row in section.rows]
        share = column.style.endswith("%") or isinstance(cells[0], Rate)
        fullest.append(1 if share else max(map(_value, cells)) or 1)
    y = 20.0
    for row in section.rows:
        depth = _row_height(row, label_width, 34 if any(isinstance(cell, Rate) for cell in row.cells) else 30)
        middle = y + depth / 2
        chart.add_line(0, y, chart.width, y)
        _draw_label(chart, row, middle, label_width)
        for place, (cell, column) in enumerate(zip(row.cells, section.columns, strict=True)):
            x, length = label_width + place * room, room - 66
            level = middle - 6 if isinstance(cell, Rate) else middle
            chart.add_text(format_cell(cell, column), x - 4, level, 50, "right")
            if cell is not None:
                chart.add(
                    box(x + 52, level - 4, length, 8, rx=2, fill=mix(colours.background, colours.grid, 0.45))
                )
            if _value(cell) > 0:
                filled = length * _value(cell) / fullest[place]
                chart.add(box(x + 52, level - 4, filled, 8, rx=2, fill=colours.series[place % 4]))
            if isinstance(cell, Rate):
                chart.add_text(format_interval(cell), x + 52, middle + 8, room - 52, small=True)
        y += depth
    chart.height = y


def _draw_lines(chart: Chart, section: ReportSection) -> None:
    """A line for each series, with its figures under the chart."""
    values = [_value(cell) for row in section.rows for cell in row.cells]
    least, most = min(0, *values), max(1, *values)
    step = next(s * 10**p for p in range(9) for s in (1, 2, 5) if (most - least) / (s * 10**p) <= 5)
    low, high = math.floor(least / step) * step, math.ceil(most / step) * step
    top = _draw_legend(chart, section, 0, dashed=True) + 8
    bottom, room = top + 130, (chart.width - 40) / len(section.rows)
    for value in range(low, high + 1, step):
        y = bottom - 130 * (value - low) / (high - low)
        chart.add_line(36, y, chart.width, y)
        chart.add_text(str(value), 0, y, 28, "right", small=True)
    for place, row in enumerate(section.rows):
        text = row.label if room > 64 else str(place + 1)
        chart.add_text(text, 40 + room * place, bottom + 13, room, "center", small=True)
    for series, column in enumerate(section.columns):
        cells, level = [row.cells[series] for row in section.rows], bottom + 32 + 18 * series
        spots = [
            (40 + room * (place + 0.5), bottom - 130 * (_value(cell) - low) / (high - low))
            for place, cell in enumerate(cells)
        ]
        colour = chart.colours.series[series % 4]
        chart.add(path(polyline(spots), "none", colour, 2.2, stroke_dasharray=DASHES[series % 4]))
        chart.add_marker(series, 22, level)
        for (x, y), cell in zip(spots, cells, strict=True):
            chart.add_marker(series, x, y)
            chart.add_text(format_cell(cell, column), x - room / 2, level, room, "center")
    chart.height = bottom + 24 + 18 * len(section.columns)


def _draw_grid(chart: Chart, section: ReportSection) -> None:
    colours, label_width = chart.colours, _label_width(chart, section, 0.25)
    room = min(150, (chart.width - label_width) / len(section.columns))
    for place, column in enumerate(section.columns):
        if column.disk:
            chart.faces.append(DiskFace(column.disk, label_width + room * (place + 0.5) - 19, 0, 38))
        chart.add_text(column.name, label_width + room * place, 56, room - 2, "center", lines=2, small=True)
    y = 74.0
    for row in section.rows:
        depth = _row_height(row, label_width, 38 if section.chart == "melee" else 26)
        _draw_label(chart, row, y + depth / 2, label_width)
        for place, (cell, column) in enumerate(zip(row.cells, section.columns, strict=True)):
            x, chance = label_width + room * place, _value(cell)
            if isinstance(cell, MeleeOdds):
                _draw_melee(chart, cell, x, y, room, depth)
                continue
            fill = (
                mix(colours.background, colours.series[0], 0.14 + 0.86 * chance)
                if chance
                else mix(colours.background, colours.grid, 0.3)
            )
            chart.add(box(x + 1, y + 1, room - 2, depth - 2, rx=4, fill=fill))
            colour = readable_on(fill) if chance else colours.muted
            chart.add_text(
                format_cell(cell, column), x, y + depth / 2, room, "center", colour=colour, bold=chance >= 0.5
            )
        y += depth
    chart.height = y


def _draw_melee(chart: Chart, odds: MeleeOdds, x: float, y: float, width: float, depth: float) -> None:
    """The likeliest outcome in words, on stripes that are as wide as the chances."""
    colours, left = chart.colours, x + 1
    inks = (colours.series[2], colours.series[0], colours.grid, colours.series[1])
    for (_, chance), ink in zip(odds.outcomes(), inks, strict=True):
        if chance:
            fill = mix(colours.background, ink, 0.42)
            chart.add(
                box(left, y + 1, (width - 2) * chance, depth - 2, rx=4 if chance == 1 else 0, fill=fill)
            )
            left += (width - 2) * chance
    word, chance = max(odds.outcomes(), key=lambda outcome: outcome[1])
    detail = format_cell(chance, Column("", ".0%")) if chance < 1 else ""
    if not detail and odds.wounds:
        detail = "wounds it" if odds.wounds == 1 else "may wound"
    middle = y + depth / 2
    chart.add_text(word, x, middle - (7 if detail else 0), width, "center", bold=word == "Wins")
    if detail:
        chart.add_text(detail, x, middle + 8, width, "center", small=True, colour=colours.text)


_DRAWERS: dict[str, Callable[[Chart, ReportSection], None]] = {
    "rates": _draw_rates,
    "bars": _draw_bars,
    "lines": _draw_lines,
    "grid": _draw_grid,
    "melee": _draw_grid,
}
