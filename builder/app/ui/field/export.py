"""A scenario's map as a picture file."""

import sys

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
    from PySide6.QtCore import QBuffer
    from PySide6.QtGui import QGuiApplication

    from builder.app.ui.pictures import render

    if QGuiApplication.instance() is None:
        # Qt needs an application to draw text, and the command line may have no screen.
        QGuiApplication(["diskwars", *(["-platform", "offscreen"] if sys.platform == "linux" else [])])
    file = QBuffer()
    render(svg, _PIXELS, _PIXELS, 1).save(file, "PNG")
    return bytes(file.data().data())
