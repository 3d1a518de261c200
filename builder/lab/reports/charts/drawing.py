"""The lab's charts, for screen and paper. Each shows its figures, so needs no table beside it."""

import math
from collections.abc import Callable

from builder.art.palette import mix, readable_on
from builder.art.svg import box, path, polyline
from builder.english.lengths import Unit
from builder.lab.intervals import Gain, Rate
from builder.lab.reports.charts.canvas import DASHES, LINE, Chart, Face, Inks
from builder.lab.reports.charts.heat_map import casualty_map
from builder.lab.reports.findings import Cell, Row, Section, figure, spread
from builder.model.catalogue import Catalogue

_FACE = 26
# A generous guess at the width of a letter, for sharing out room.
_LETTER = 7.4


def draw_chart(section: Section, width: float, inks: Inks, catalogue: Catalogue, unit: Unit = "cm") -> Chart:
    chart = Chart(width, inks)
    if section.chart == "map":
        casualty_map(chart, section, catalogue, unit)
    else:
        _DRAWERS[section.chart](chart, section)
    return chart


def _value(cell: Cell) -> float:
    return cell.value if isinstance(cell, Rate | Gain) else cell or 0


def _gutter(chart: Chart, section: Section, most: float) -> float:
    longest = max(_LETTER * len(row.label) + (_FACE + 8) * bool(row.disk) for row in section.rows)
    return min(max(110, longest + 16), chart.width * most)


def _lines_for(row: Row, gutter: float) -> int:
    return min(6, math.ceil(_LETTER * 0.95 * len(row.label) / (gutter - 10 - (_FACE + 8) * bool(row.disk))))


def _name(chart: Chart, row: Row, y: float, gutter: float) -> None:
    left = (_FACE + 8) * bool(row.disk)
    if row.disk:
        chart.faces.append(Face(row.disk, 0, y - _FACE / 2, _FACE))
    chart.write(row.label, left, y, gutter - left - 10, lines=_lines_for(row, gutter), bold=row.strong)


def _depth(row: Row, gutter: float, least: float) -> float:
    return max(least, _FACE + 2 if row.disk else 0, LINE * _lines_for(row, gutter) + 6)


def _key(chart: Chart, section: Section, left: float, *, dashed: bool) -> float:
    """Names each series, if there are several, and gives the depth taken."""
    if len(section.columns) < 2:
        return 0
    room = min(300, (chart.width - left) / len(section.columns))
    for series, column in enumerate(section.columns):
        x = left + series * room
        chart.line(x, 9, x + 34, 9, chart.inks.series[series % 4], 2, DASHES[series % 4 * dashed])
        chart.mark(series, x + 17, 9)
        chart.write(column.name, x + 42, 9, room - 48)
    return 28


def _rates(chart: Chart, section: Section) -> None:
    """A mark for each figure, on a line that spans its interval."""
    inks, cells = chart.inks, [cell for row in section.rows for cell in row.cells]
    gains = [cell for cell in cells if isinstance(cell, Gain)]
    reach = max((abs(end) for gain in gains for end in gain.interval), default=0)
    limit = next((step for step in (0.1, 0.2, 0.4, 0.6) if reach <= step), 1.0)
    low, high = (-limit, limit) if gains else (0.0, 1.0)
    gutter = _gutter(chart, section, 0.3)
    left, right = gutter + 6, chart.width - 184

    def at(value: float) -> float:
        return left + (right - left) * (value - low) / (high - low)

    top = _key(chart, section, 0, dashed=False)
    pitch = 26 if len(section.columns) == 1 else 19
    depths = [_depth(row, gutter, pitch * len(row.cells) + 8 * (len(row.cells) > 1)) for row in section.rows]
    bottom = top + sum(depths) + 4
    if section.band:
        start, end = at(section.level - section.band), at(section.level + section.band)
        chart.add(box(start, top, end - start, bottom - top, fill=mix(inks.ground, inks.series[2], 0.24)))
    for step in range(5):
        value = low + (high - low) * step / 4
        chart.line(at(value), top, at(value), bottom)
        text = f"{100 * value:+.0f}".replace("-", "−").replace("+0", "0") if gains else f"{value:.0%}"
        chart.write(text, at(value) - 25, bottom + 10, 50, "center", small=True)
    chart.line(at(section.level), top, at(section.level), bottom, inks.muted, 1.4, "4 3")
    y = top + 2
    for row, depth in zip(section.rows, depths, strict=True):
        _name(chart, row, y + depth / 2, gutter)
        for series, (cell, column) in enumerate(zip(row.cells, section.columns, strict=True)):
            level = y + depth / 2 + pitch * (series - (len(row.cells) - 1) / 2)
            chart.write(figure(cell, column), right + 10, level, 58, "right", bold=True)
            if isinstance(cell, Rate | Gain) and cell.games:
                start, end = cell.interval
                tint = mix(inks.ground, inks.series[series % 4], 0.5)
                chart.add(box(at(start), level - 4, at(end) - at(start), 8, rx=4, fill=tint))
                chart.mark(series, at(cell.value), level, hollow=start <= section.level <= end)
                chart.write(spread(cell), right + 78, level, 106, small=True)
        y += depth
    even = "no difference" if gains else f"{section.level:.0%}"
    chart.write(
        f"Bars are 95% intervals. A hollow mark is within the noise of {even}.",
        0,
        bottom + 30,
        chart.width,
        small=True,
    )
    chart.height = bottom + 39


def _bars(chart: Chart, section: Section) -> None:
    """A table whose cells are bars. Shares fill theirs at 100%, and other figures at their column's most."""
    inks, gutter = chart.inks, _gutter(chart, section, 0.4)
    room = min(320, (chart.width - gutter) / len(section.columns))
    chart.write(section.heading, 0, 8, gutter, small=True, bold=True)
    fullest = []
    for place, column in enumerate(section.columns):
        chart.write(column.name, gutter + place * room + 16, 8, room - 18, small=True, bold=True)
        cells = [row.cells[place] for row in section.rows]
        share = column.style.endswith("%") or isinstance(cells[0], Rate)
        fullest.append(1 if share else max(map(_value, cells)) or 1)
    y = 20.0
    for row in section.rows:
        depth = _depth(row, gutter, 34 if any(isinstance(cell, Rate) for cell in row.cells) else 30)
        middle = y + depth / 2
        chart.line(0, y, chart.width, y)
        _name(chart, row, middle, gutter)
        for place, (cell, column) in enumerate(zip(row.cells, section.columns, strict=True)):
            x, length, ranged = gutter + place * room, room - 66, isinstance(cell, Rate)
            level = middle - 6 * ranged
            chart.write(figure(cell, column), x - 4, level, 50, "right")
            if cell is not None:
                chart.add(box(x + 52, level - 4, length, 8, rx=2, fill=mix(inks.ground, inks.grid, 0.45)))
            if _value(cell) > 0:
                filled = length * _value(cell) / fullest[place]
                chart.add(box(x + 52, level - 4, filled, 8, rx=2, fill=inks.series[place % 4]))
            if isinstance(cell, Rate):
                chart.write(spread(cell), x + 52, middle + 8, room - 52, small=True)
        y += depth
    chart.height = y


def _lines(chart: Chart, section: Section) -> None:
    """The figures stand under the chart, a line of them for each series."""
    values = [_value(cell) for row in section.rows for cell in row.cells]
    least, most = min(0, *values), max(1, *values)
    step = next(s * 10**p for p in range(9) for s in (1, 2, 5) if (most - least) / (s * 10**p) <= 5)
    low, high = math.floor(least / step) * step, math.ceil(most / step) * step
    top = _key(chart, section, 0, dashed=True) + 8
    bottom, room = top + 130, (chart.width - 40) / len(section.rows)
    for value in range(low, high + 1, step):
        y = bottom - 130 * (value - low) / (high - low)
        chart.line(36, y, chart.width, y)
        chart.write(str(value), 0, y, 28, "right", small=True)
    for place, row in enumerate(section.rows):
        text = row.label if room > 64 else str(place + 1)
        chart.write(text, 40 + room * place, bottom + 13, room, "center", small=True)
    for series, column in enumerate(section.columns):
        cells, level = [row.cells[series] for row in section.rows], bottom + 32 + 18 * series
        spots = [
            (40 + room * (place + 0.5), bottom - 130 * (_value(cell) - low) / (high - low))
            for place, cell in enumerate(cells)
        ]
        colour = chart.inks.series[series % 4]
        chart.add(path(polyline(spots), "none", colour, 2.2, stroke_dasharray=DASHES[series % 4]))
        chart.mark(series, 22, level)
        for (x, y), cell in zip(spots, cells, strict=True):
            chart.mark(series, x, y)
            chart.write(figure(cell, column), x - room / 2, level, room, "center")
    chart.height = bottom + 24 + 18 * len(section.columns)


def _grid(chart: Chart, section: Section) -> None:
    inks, gutter = chart.inks, _gutter(chart, section, 0.25)
    room = min(110, (chart.width - gutter) / len(section.columns))
    for place, column in enumerate(section.columns):
        chart.faces.append(Face(column.disk, gutter + room * (place + 0.5) - 19, 0, 38))
        chart.write(column.name, gutter + room * place, 56, room - 2, "center", lines=2, small=True)
    y = 74.0
    for row in section.rows:
        depth = _depth(row, gutter, 26)
        _name(chart, row, y + depth / 2, gutter)
        for place, (cell, column) in enumerate(zip(row.cells, section.columns, strict=True)):
            x, chance = gutter + room * place, _value(cell)
            fill = (
                mix(inks.ground, inks.series[0], 0.14 + 0.86 * chance)
                if chance
                else mix(inks.ground, inks.grid, 0.3)
            )
            chart.add(box(x + 1, y + 1, room - 2, depth - 2, rx=4, fill=fill))
            colour = readable_on(fill) if chance else inks.muted
            chart.write(
                figure(cell, column), x, y + depth / 2, room, "center", colour=colour, bold=chance >= 0.5
            )
        y += depth
    chart.height = y


_DRAWERS: dict[str, Callable[[Chart, Section], None]] = {
    "rates": _rates,
    "bars": _bars,
    "lines": _lines,
    "grid": _grid,
}
