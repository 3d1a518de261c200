"""A scenario's map as a picture file."""

from builder.art.field import field_svg
from builder.english.lengths import Unit
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario
from builder.packs.pairing import catalogue_for
from builder.scenarios.layout import scenario_layout

MAP_KINDS = {".png": "PNG picture", ".svg": "SVG drawing"}
_PIXELS = 2000


def map_file(scenario: Scenario, catalogue: Catalogue, unit: Unit, suffix: str) -> bytes:
    catalogue = catalogue_for(scenario, catalogue)
    svg = field_svg(scenario_layout(scenario, catalogue), catalogue, unit=unit, numbered=True)
    return _png(svg) if suffix.lower() == ".png" else svg.encode()


def _png(svg: str) -> bytes:
    from builder.app.ui.pictures import png_bytes, render, start_painting

    start_painting()
    return png_bytes(render(svg, _PIXELS, _PIXELS, 1))
