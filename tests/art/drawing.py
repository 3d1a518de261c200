"""An SVG picture as QtSvg and WeasyPrint draw it, on white."""

from PIL import Image, ImageQt
from pypdfium2 import PdfDocument

from builder.app.ui.pictures import render
from builder.printing.pdf import to_pdf
from builder.printing.templating import picture


def on_screen(svg, size=200):
    drawn = ImageQt.fromqpixmap(render(svg, size, size, 1)).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", drawn.size, "white"), drawn)


def on_paper(svg, scale=1):
    markup = str(picture(svg))
    size = markup.split('"')[3].replace("width:", "").replace(";height:", " ")
    style = f"<style>@page{{size:{size};margin:0}}body{{margin:0}}img{{display:block}}</style>"
    return PdfDocument(to_pdf(style + markup))[0].render(scale=scale).to_pil()
