"""Draws the hardest terrain that a file may hold in every texture: python -m benchmarks.terrain_art

It gives the CPU time of the slowest texture. Set DISKWARS_ENGINE=source to time it without compiled geometry.
"""

from random import Random
from time import process_time
from types import SimpleNamespace
from typing import get_args

from builder.app.ui.field.terrain_picture import TerrainPicture
from builder.app.ui.pictures import start_painting
from builder.art.svg import polar
from builder.art.terrain import terrain_svg
from builder.model.components import TerrainSide, Texture
from builder.model.terrain_line import LINE_WIDTHS, MOST_LINE_POINTS, TerrainLine
from builder.printing.pdf import to_pdf, warm_up

CORNERS = 199


def footprints():
    rng, widest = Random(1), LINE_WIDTHS[1]

    def scribble(points, reach):
        return tuple((rng.uniform(-reach, reach), rng.uniform(-reach, reach)) for _ in range(points))

    winding = [(800 * n - 9200, 2000 * (-1) ** n) for n in range(MOST_LINE_POINTS)]
    return {
        "A plain hexagon": tuple(polar(80, 60 * n) for n in range(6)),
        f"A star of {CORNERS} crossing sides": tuple(
            polar(450, 360 * 99 * n / CORNERS) for n in range(CORNERS)
        ),
        f"A scribble of {CORNERS} corners": scribble(CORNERS, 450),
        "The widest line, scribbled over a table": TerrainLine(
            points=scribble(MOST_LINE_POINTS, 450), width=widest
        ),
        "The widest line, winding for 90 m": TerrainLine(points=winding, width=widest),
    }


def cost(work, *arguments):
    start = process_time()
    result = work(*arguments)
    return 1000 * (process_time() - start), result


def show(footprint, texture):
    """At the size that fills a window. The app spreads this work over frames."""
    picture = TerrainPicture(footprint, texture)
    picture.prepare(
        600 / max(picture.box.width(), picture.box.height()), SimpleNamespace(grants=lambda: True)
    )


def main():
    start_painting()
    warm_up()
    print(f"{'Milliseconds':42}{'To SVG':18}{'To the screen':18}To PDF")
    for name, footprint in footprints().items():
        stages = [], [], []
        for texture in get_args(Texture):
            drawing, svg = cost(terrain_svg, footprint, TerrainSide(name="", texture=texture))
            times = drawing, cost(show, footprint, texture)[0], cost(to_pdf, svg)[0]
            for stage, time in zip(stages, times, strict=True):
                stage.append((time, texture))
        print(f"{name:42}" + "".join("{:5.0f} {:12}".format(*max(stage)) for stage in stages), flush=True)


if __name__ == "__main__":
    main()
