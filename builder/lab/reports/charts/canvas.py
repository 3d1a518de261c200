"""What a chart is drawn on. Its words are kept apart from its shapes, for the screen or the page to set."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from builder.art.palette import INK, WHITE
from builder.art.svg import circle, element, format_number, path, polygon, polyline

Align = Literal["left", "center", "right"]
LINE_HEIGHT = 16


class ChartColours(NamedTuple):
    """A chart's colours. `series` differ in lightness and hue, and each has its own marker and dash."""

    background: str
    text: str
    muted: str
    grid: str
    series: tuple[str, ...]


PAPER_COLOURS = ChartColours(WHITE, INK, "#5d564e", "#d5d0c7", ("#1f5fa8", "#d2691e", "#3b7d4a", "#7b4aa3"))
DARK_SERIES_COLOURS = ("#6db0f7", "#f2a04e", "#8fd39a", "#c9a0ee")
DASHES = ("none", "7 4", "2 4", "10 4 2 4")


class TextBox(NamedTuple):
    """Text in a box, cut short if it does not fit. A box more than one `LINE_HEIGHT` high wraps it."""

    text: str
    x: float
    y: float
    width: float
    height: float
    align: Align
    size: int
    colour: str
    bold: bool

    @property
    def wraps(self) -> bool:
        return self.height > LINE_HEIGHT


class DiskFace(NamedTuple):
    """A disk's picture on a chart, by the disk's id."""

    disk: str
    x: float
    y: float
    size: float


class Backdrop(NamedTuple):
    """A picture that lies under the shapes, at the chart's top left."""

    svg: str
    width: float
    height: float


@dataclass
class Chart:
    """A chart's shapes, texts and pictures. Lengths are in pixels of the screen."""

    width: float
    colours: ChartColours
    height: float = 0
    backdrop: Backdrop | None = None
    shapes: list[str] = field(default_factory=list)
    texts: list[TextBox] = field(default_factory=list)
    faces: list[DiskFace] = field(default_factory=list)

    def add(self, *shapes: str) -> None:
        self.shapes += shapes

    def add_text(
        self,
        text: str,
        x: float,
        y: float,
        width: float,
        align: Align = "left",
        *,
        lines: int = 1,
        small: bool = False,
        bold: bool = False,
        colour: str = "",
    ) -> None:
        """Adds text that starts at `x` and is centred on the level `y`. `small` text is muted."""
        colour = colour or (self.colours.muted if small else self.colours.text)
        height = lines * LINE_HEIGHT
        self.texts.append(
            TextBox(text, x, y - height / 2, width, height, align, 11 if small else 13, colour, bold)
        )

    def add_line(
        self,
        x0: float,
        y0: float,
        x1: float,
        y1: float,
        colour: str = "",
        width: float = 1,
        dash: str = "none",
    ) -> None:
        self.add(
            path(
                polyline([(x0, y0), (x1, y1)]),
                "none",
                colour or self.colours.grid,
                width,
                stroke_dasharray=dash,
            )
        )

    def add_marker(self, series: int, x: float, y: float, *, hollow: bool = False) -> None:
        colour, background = self.colours.series[series % 4], self.colours.background
        fill, rim = (background, colour) if hollow else (colour, background)
        corners = (
            [],
            [(0, -7), (7, 0), (0, 7), (-7, 0)],
            [(-5, -5), (5, -5), (5, 5), (-5, 5)],
            [(0, -7), (7, 5), (-7, 5)],
        )[series % 4]
        if corners:
            self.add(path(polygon((x + dx, y + dy) for dx, dy in corners), fill, rim, 2 if hollow else 1))
        else:
            self.add(circle(x, y, 5 if hollow else 6, fill, rim, 2 if hollow else 1))

    def svg(self) -> str:
        """The shapes alone."""
        view = f"0 0 {format_number(self.width)} {format_number(self.height)}"
        size = {"width": self.width, "height": self.height}
        return element("svg", "".join(self.shapes), xmlns="http://www.w3.org/2000/svg", viewBox=view, **size)
