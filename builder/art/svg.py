"""The little of SVG that QtSvg, WeasyPrint and browsers all draw alike."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from html import escape

from builder.art.palette import INK

XY = tuple[float, float]
# Left, top, width and height.
Area = tuple[float, float, float, float]

# One family, since QtSvg reads no list. Every system has it or substitutes a match.
FONT = "Arial"
_TEXT_START = re.compile(r'<text x="([^"]+)" y="([^"]+)" font-size="([^"]+)"')
_MAGNIFICATION = 50
# How far along the tangent a cubic curve's handles lie, for a quarter of a circle.
_HANDLE = 0.5523
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def format_number(value: float) -> str:
    return f"{round(value, 2):g}"


def element(tag: str, content: str = "", **attributes: str | float) -> str:
    """An SVG element round the markup `content`. An underscore in an attribute's name is a hyphen."""
    written = "".join(
        f' {name.replace("_", "-")}="{escape(value) if isinstance(value, str) else format_number(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"


def escape_text(text: str) -> str:
    """Any text as the content of an element."""
    return escape(_NOT_XML.sub(" ", text))


def path(d: str, fill: str = "none", stroke: str = "", width: float = 1, **attributes: str | float) -> str:
    if not d:
        return ""
    if stroke:
        attributes |= {"stroke": stroke, "stroke_width": width}
    return element("path", "", d=d, fill=fill, **attributes)


def circle(x: float, y: float, radius: float, fill: str = "none", stroke: str = "", width: float = 1) -> str:
    return path(circle_path(x, y, radius), fill, stroke, width)


def box(x: float, y: float, width: float, height: float, **attributes: str | float) -> str:
    return element("rect", "", x=x, y=y, width=width, height=height, **attributes)


def translated(markup: str, x: float, y: float, scale: float = 1) -> str:
    return element(
        "g", markup, transform=f"translate({format_number(x)} {format_number(y)}) scale({scale:.5f})"
    )


def rotated_at(x: float, y: float, degrees: float) -> str:
    """The transform that moves the origin to (x, y) and turns the drawing clockwise about it."""
    return f"translate({format_number(x)} {format_number(y)}) rotate({format_number(degrees)})"


def polyline(points: Iterable[XY]) -> str:
    return "M" + "L".join(f"{format_number(x)} {format_number(y)}" for x, y in points)


def polygon(points: Iterable[XY]) -> str:
    return polyline(points) + "Z"


def circle_path(x: float, y: float, radius: float) -> str:
    """A circle as path data, so that many can share one element.

    It is four curves, since WeasyPrint draws an arc up to 2% out of round.
    """
    steps = (-radius, -_HANDLE * radius, 0, _HANDLE * radius, radius)
    x0, x1, x2, x3, x4 = (format_number(x + step) for step in steps)
    y0, y1, y2, y3, y4 = (format_number(y + step) for step in steps)
    return (
        f"M{x0} {y2}C{x0} {y1} {x1} {y0} {x2} {y0}C{x3} {y0} {x4} {y1} {x4} {y2}"
        f"C{x4} {y3} {x3} {y4} {x2} {y4}C{x1} {y4} {x0} {y3} {x0} {y2}Z"
    )


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> XY:
    """The point at a bearing from (x, y), clockwise from the top."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def star(x: float, y: float, outer: float, inner: float, points: int) -> str:
    return polygon(polar(inner if i % 2 else outer, 180 * i / points, x, y) for i in range(2 * points))


def rays(x: float, y: float, radius: float, count: int) -> str:
    step = 360 / count
    return "".join(
        polygon([(x, y), polar(radius, (i - 0.25) * step, x, y), polar(radius, (i + 0.25) * step, x, y)])
        for i in range(count)
    )


@dataclass
class Picture:
    """A drawing whose units are `scale` millimetres, with its top left corner at (`left`, `top`).

    Text is kept above the shapes and free of transforms, so that printing can hand it to a typesetter.
    """

    width: float
    height: float
    title: str = ""
    left: float = 0
    top: float = 0
    scale: float = 1
    _shapes: list[str] = field(default_factory=list)
    _texts: list[str] = field(default_factory=list)

    def add(self, *shapes: str) -> None:
        self._shapes += shapes

    def text(self, line: str, x: float, y: float, size: float, colour: str = INK, bold: bool = False) -> None:
        """One line, centred on `x`, with its baseline at `y`."""
        self._texts.append(
            element(
                "text",
                escape_text(line),
                x=x * self.scale,
                y=y * self.scale,
                font_size=size * self.scale,
                font_family=FONT,
                font_weight="bold" if bold else "normal",
                text_anchor="middle",
                fill=colour,
            )
        )

    def svg(self) -> str:
        view = [format_number(value * self.scale) for value in (self.left, self.top, self.width, self.height)]
        shapes = translated("".join(self._shapes), 0, 0, self.scale)
        return element(
            "svg",
            element("title", escape_text(self.title)) + shapes + "".join(self._texts),
            xmlns="http://www.w3.org/2000/svg",
            width=f"{view[2]}mm",
            height=f"{view[3]}mm",
            viewBox=" ".join(view),
        )


def for_qt(svg: str) -> bytes:
    """The same picture, as QtSvg needs it. It knows no clipping paths, but a white mask does the same."""
    if "<clipPath " in svg:
        svg = svg.replace("<clipPath ", "<mask ").replace("</clipPath>", "</mask>")
        svg = svg.replace('<g clip-path="', '<g mask="')
    return with_magnified_text(svg).encode()


def with_magnified_text(svg: str) -> str:
    """The same picture, with its text set large and then scaled down.

    Newer QtSvg lays text out at a whole number of units, which for letters three millimetres high makes them
    too small and, on Windows, runs them into each other.
    """

    def magnified(found: re.Match[str]) -> str:
        x, y, size = (format_number(float(each) * _MAGNIFICATION) for each in found.groups())
        return f'<text transform="scale({1 / _MAGNIFICATION})" x="{x}" y="{y}" font-size="{size}"'

    return _TEXT_START.sub(magnified, svg)


def view_box(svg: str) -> tuple[float, float, float, float]:
    """Left, top, width and height of one of our pictures, in millimetres."""
    left, top, width, height = map(float, svg.partition('viewBox="')[2].partition('"')[0].split())
    return left, top, width, height
