"""All that calls WeasyPrint. Importing this is slow, and raises `OSError` where there is no Pango."""

import re
from base64 import b64decode
from collections.abc import Hashable, Sequence
from functools import lru_cache
from io import BytesIO
from threading import Lock
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from PIL import Image, ImageFile
from weasyprint import CSS, HTML
from weasyprint.images import RasterImage, SVGImage
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher

from builder.art.photos import JPEG_ADDRESS

# Users' text is escaped, so only our own pictures look like this.
_PICTURE = re.compile(r"<svg [^>]*(?:/>|>.*?</svg>)", re.DOTALL)
# Room for any outline that a file may hold.
_SPAN = "21000"
_ROOM = {"x": "-10500", "y": "-10500", "width": _SPAN, "height": _SPAN}
# WeasyPrint needs none of these rules, and would log warnings about them.
_BROWSER_STYLE = re.compile(r'<style id="browser">.*?</style>', re.DOTALL)
_STYLE = re.compile(r"<style>(.*?)</style>", re.DOTALL)
_NO_FETCHING = URLFetcher(allowed_protocols=())

# WeasyPrint turns this on for the whole program, which would then take a picture that is cut short.
ImageFile.LOAD_TRUNCATED_IMAGES = False

_fonts = FontConfiguration()
# All documents share the one font map, which Pango allows one thread at a time to use.
_typesetting = Lock()


class _ReusableImage(SVGImage):  # type: ignore[misc]
    """A picture that is drawn once in a PDF, however often it appears."""

    _form: str | None = None

    def draw(self, stream: Any, width: float, height: float, *style: object) -> None:
        if self._form is None:
            form = stream.add_group(0, 0, width, height)
            # Some printers turn a transparency group into pixels.
            del form.extra["Group"]
            super().draw(form, width, height, *style)
            self._form = form.id
        stream.draw_x_object(self._form)


class _ImageStore:
    """The pictures of a page, taken out of it and given addresses. Drawing them is most of the work."""

    # WeasyPrint asks this, and `get_image_from_uri`, of the context that it draws a picture in.
    font_config = None

    def __init__(self) -> None:
        self.images: dict[str, SVGImage | RasterImage] = {}
        self._addresses: dict[Hashable, str] = {}

    def get_image_from_uri(self, url: str, **_: object) -> SVGImage | RasterImage:
        if url.startswith(JPEG_ADDRESS) and url not in self.images:
            jpeg = b64decode(url.removeprefix(JPEG_ADDRESS))
            self.images[url] = RasterImage(Image.open(BytesIO(jpeg)), f"photo{len(self.images)}", jpeg)
        return self.images[url]

    def extract_from(self, html: str) -> str:
        return _PICTURE.sub(lambda svg: f'<img src="{self._picture(svg[0])}">', html)

    def _picture(self, svg: str) -> str:
        if svg not in self._addresses:
            root = fromstring(svg)
            # The terrain and disks of a map recur, on it and on the next.
            groups = [group for group in root.iterfind("*/{*}g") if len(group) > 1]
            for group in groups:
                group[:] = [Element("image", _ROOM, href=self._shapes(list(group)))]
            # A reusable image is known only to the page, so it cannot be used inside another.
            self._store(svg, root, SVGImage if groups else _ReusableImage)
        return self._addresses[svg]

    def _shapes(self, shapes: list[Element]) -> str:
        key = tuple((each.tag, len(each), *each.items()) for shape in shapes for each in shape.iter())
        if key not in self._addresses:
            root = Element("svg", viewBox=" ".join(_ROOM.values()), width=_SPAN, height=_SPAN)
            root.extend(shapes)
            self._store(key, root, _ReusableImage)
        return self._addresses[key]

    def _store(self, key: Hashable, root: Element, kind: type[SVGImage]) -> None:
        address = self._addresses[key] = f"picture:{len(self._addresses)}"
        self.images[address] = kind(root, address, _NO_FETCHING, self)


@lru_cache(maxsize=8)
def _stylesheet(rules: str) -> CSS:
    return CSS(string=rules, url_fetcher=_NO_FETCHING, font_config=_fonts)


def _lay_out(html: str, pictures: _ImageStore) -> Any:
    """The styles are handed over apart, so that each kind of printout has them parsed only once."""
    sheets = [_stylesheet(rules) for rules in _STYLE.findall(html)]
    page = HTML(string=_STYLE.sub("", html), url_fetcher=_NO_FETCHING)
    return page.render(_fonts, cache=pictures.images, stylesheets=sheets)


def typeset(documents: Sequence[str], *, bookmarks: bool = True) -> bytes:
    """One PDF of these HTML documents, each with its own page numbers. Fetches nothing."""
    pictures = _ImageStore()
    texts = [pictures.extract_from(_BROWSER_STYLE.sub("", html, count=1)) for html in documents]
    with _typesetting:
        laid_out = [_lay_out(text, pictures) for text in texts]
        pages = [page for document in laid_out for page in document.pages]
        for page in () if bookmarks else pages:
            page.bookmarks.clear()
        pdf: bytes = laid_out[0].copy(pages).write_pdf()
        return pdf
