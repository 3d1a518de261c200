"""The lab's findings on paper, with the charts that the screen shows."""

from dataclasses import replace

from builder.art.disk import disk_token_svg
from builder.lab.reports.charts.canvas import PAPER_COLOURS, Chart
from builder.lab.reports.charts.drawing import draw_chart
from builder.lab.reports.findings import Findings, ReportSection
from builder.model.catalogue import Catalogue
from builder.printing.options import PrintOptions
from builder.printing.templating import render

# Charts are drawn this many pixels wide, and shrunk to the page's width in millimetres.
_PIXELS, _MILLIMETRES = 860, 190
# A chart cannot break across pages, so a longer one is drawn in parts.
_MOST_ROWS = 24


def _charts(section: ReportSection, catalogue: Catalogue, options: PrintOptions) -> list[Chart]:
    if section.chart == "list":
        return []
    parts = [section]
    if section.chart != "map":
        rows = section.rows
        parts = [replace(section, rows=rows[at : at + _MOST_ROWS]) for at in range(0, len(rows), _MOST_ROWS)]
    return [draw_chart(part, _PIXELS, PAPER_COLOURS, catalogue, options.unit) for part in parts]


def findings_html(findings: Findings, catalogue: Catalogue, options: PrintOptions) -> str:
    sections = [(section, _charts(section, catalogue, options)) for section in findings.sections]
    pictured = {face.disk for _, charts in sections for chart in charts for face in chart.faces}
    faces = {disk: disk_token_svg(catalogue.disks[disk], catalogue) for disk in pictured}
    return render(
        "lab.html", options, findings=findings, sections=sections, faces=faces, scale=_MILLIMETRES / _PIXELS
    )
