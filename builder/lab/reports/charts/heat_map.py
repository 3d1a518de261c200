"""The heat map of casualties, on a scenario's layout."""

from functools import lru_cache
from math import sqrt
from typing import cast

from builder.art.field import FieldMap
from builder.art.palette import FELT, INK, WHITE, mix
from builder.art.svg import box
from builder.english.lengths import Unit
from builder.lab.reports.charts.canvas import Backdrop, Chart
from builder.lab.reports.findings import ReportSection
from builder.lab.simulation.totals import MAP_CELL
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario
from builder.scenarios.layout import scenario_layout

_TALLEST, _TALLEST_ON_PAPER = 400, 540
_KEY = 170
# Each runs one way in lightness, so the map also reads without colour.
_GLOW = ("#b3341f", "#ee7a22", "#fbc540", "#fffbe0")
_STAIN = ("#f6c65b", "#ea7f2c", "#b72b22", "#4d0c18")
_DUSK = 0.4


@lru_cache(maxsize=4)
def _field(scenario: Scenario, catalogue: Catalogue, unit: Unit, low_ink: bool) -> tuple[FieldMap, str]:
    field = FieldMap(scenario_layout(scenario, catalogue), catalogue, unit=unit, low_ink=low_ink)
    return field, field.svg()


def _square(x: float, y: float, side: float, share: float, on_paper: bool) -> str:
    """One square of the map. `share` is of the worst square's casualties; its root keeps small ones seen."""
    heat, ramp = sqrt(share), _STAIN if on_paper else _GLOW
    place = heat * (len(ramp) - 1)
    low = min(int(place), len(ramp) - 2)
    colour = mix(ramp[low], ramp[low + 1], place - low)
    return box(
        x + 0.4, y + 0.4, side - 0.8, side - 0.8, rx=2, fill=colour, fill_opacity=min(0.85, 1.9 * heat)
    )


def draw_casualty_map(chart: Chart, section: ReportSection, catalogue: Catalogue, unit: Unit) -> None:
    assert section.scenario is not None
    on_paper = chart.colours.background == WHITE
    field, svg = _field(section.scenario, catalogue, unit, on_paper)
    scale = min(
        (chart.width - _KEY) / field.width, (_TALLEST_ON_PAPER if on_paper else _TALLEST) / field.height
    )
    chart.backdrop = Backdrop(svg, field.width * scale, field.height * scale)
    left, top = -field.left * scale, -field.top * scale
    if not on_paper:
        chart.add(
            box(
                left,
                top,
                field.layout.width * scale,
                field.layout.height * scale,
                fill=INK,
                fill_opacity=_DUSK,
            )
        )
    squares = [cast(tuple[int, int, int], row.cells) for row in section.rows]
    worst = max(count for *_, count in squares)
    for x, y, count in squares:
        chart.add(_square(left + x * scale, top + y * scale, MAP_CELL * scale, count / worst, on_paper))
    left = chart.backdrop.width + 18
    chart.add_text("Casualties in a square", left, 10, _KEY - 18, small=True, bold=True)
    for place, count in enumerate(
        sorted({max(1, worst // part) for part in (1, 2, 4, 10, 40)}, reverse=True)
    ):
        y = 38 + 28 * place
        chart.add(box(left, y - 12, 24, 24, rx=3, fill=WHITE if on_paper else mix(FELT, INK, _DUSK)))
        chart.add(_square(left, y - 12, 24, count / worst, on_paper))
        chart.add_text(f"{count:,}", left + 34, y, 100)
    chart.height = max(chart.backdrop.height, 170)
