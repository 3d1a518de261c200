"""The templates, and the filters that every sheet can use."""

import re
from base64 import b64encode
from functools import cache
from html import unescape
from importlib.resources import files
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from builder.art.icons import die_svg, icon_svg
from builder.art.svg import view_box
from builder.english.components import zone_line
from builder.english.lengths import format_length
from builder.english.notes import is_cut_short, note_lines, notes_in_full
from builder.printing.options import PAPER_SIZES, PrintOptions

_TEXT = re.compile(r"<text ([^>]*)>([^<]*)</text>")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
_SIZE = re.compile(r'width="[^"]*" height="[^"]*"')
_TITLE = re.compile(r"<title>([^<]*)</title>")
_FRAME = Markup('<div class="picture" style="width:{:.2f}mm;height:{:.2f}mm">{}{}</div>')
_LINE = Markup(
    '<p dir="auto" style="left:{:.2f}mm;top:{:.2f}mm;font-size:{:.2f}mm;color:{};font-weight:{}">{}</p>'
)


def picture(svg: str, width: float | None = None, *, searchable: bool = False) -> Markup:
    """A picture from `builder.art`, at its true size or `width` millimetres wide.

    WeasyPrint sets SVG text letter by letter, which is slow and breaks joined scripts, so the text is lifted
    out and set as HTML. `searchable` adds the title unseen, for a picture whose name is drawn as strokes.
    """
    left, top, true_width, true_height = view_box(svg)
    scale = width / true_width if width else 1
    across, down = true_width * scale, true_height * scale
    lines = []
    for attributes, text in _TEXT.findall(svg):
        style = dict(_ATTRIBUTE.findall(attributes))
        size = float(style["font-size"]) * scale
        x, y = (float(style["x"]) - left) * scale, (float(style["y"]) - top) * scale
        lines.append(
            _LINE.format(x, y - 0.85 * size, size, style["fill"], style["font-weight"], unescape(text))
        )
    if searchable and (title := _TITLE.search(svg)):
        lines.append(_LINE.format(across / 2, down / 2, 1, "transparent", "normal", unescape(title[1])))
    sized = f'width="{across:.2f}mm" height="{down:.2f}mm"'
    shapes = _SIZE.sub(sized, _TEXT.sub("", svg), count=1)
    return _FRAME.format(across, down, Markup(shapes), Markup().join(lines))


def data_address(svg: str) -> str:
    """A picture as the `src` of an image, where its ids cannot meet another's."""
    return "data:image/svg+xml;base64," + b64encode(svg.encode(errors="replace")).decode()


@cache
def _environment() -> Environment:
    folder = files("builder.templates")
    environment = Environment(
        loader=FunctionLoader(lambda name: (folder / name).read_text(encoding="utf-8")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "picture": picture,
        "data_address": data_address,
        "zone_line": zone_line,
        "length": format_length,
        "note_lines": note_lines,
        "notes_in_full": notes_in_full,
    }
    environment.tests["cut_short"] = is_cut_short
    environment.globals |= {"icon_svg": icon_svg, "die_svg": die_svg}
    return environment


def render_body(template: str, options: PrintOptions, **context: Any) -> Markup:
    """Only a template's `body` block, to be part of another printout. That must include its styles."""
    loaded = _environment().get_template(template)
    variables = loaded.new_context({"options": options, "paper": PAPER_SIZES[options.paper], **context})
    return Markup("".join(loaded.blocks["body"](variables)))


def render(template: str, options: PrintOptions, **context: Any) -> str:
    """One self-contained HTML page, from a template that extends `base.html`."""
    paper = PAPER_SIZES[options.paper]
    return _environment().get_template(template).render(options=options, paper=paper, **context)
