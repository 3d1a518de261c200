"""HTML to PDF. WeasyPrint is imported late, since it is slow to load and needs Pango."""

import sys
from functools import cache
from threading import Lock
from typing import Any

_ADVICE = {
    "darwin": "Install it with Homebrew: brew install pango.",
    "win32": "Install MSYS2, then run: pacman -S mingw-w64-x86_64-pango.",
}
# WeasyPrint always prints fills, and would log a warning about this.
_FOR_BROWSERS = " print-color-adjust: exact;"
_LINUX_ADVICE = "On Debian or Ubuntu, run: sudo apt install libpango-1.0-0 libpangoft2-1.0-0."

# About 250 full rosters. Typesetting takes some 10 MB of memory for each.
MOST_HTML_CHARACTERS = 24_000_000

# All documents share one font map, which Pango allows one thread at a time to use.
_typesetting = Lock()


class PdfUnavailable(Exception):
    """This system cannot make PDFs, or not this one. The message says what to do."""


@cache
def _fonts() -> Any:
    try:
        from weasyprint.text.fonts import FontConfiguration
    except OSError as error:
        raise PdfUnavailable(
            f"Making a PDF needs the Pango library, which was not found. "
            f"{_ADVICE.get(sys.platform, _LINUX_ADVICE)} "
            "Or save the sheet as HTML and print it from a browser."
        ) from error
    return FontConfiguration()


def to_pdf(html: str) -> bytes:
    """Fetches nothing, whatever the page names. Safe to call from any thread."""
    if len(html) > MOST_HTML_CHARACTERS:
        raise PdfUnavailable("This is too much for one PDF: print less at a time, or save it as HTML.")
    with _typesetting:
        fonts = _fonts()
        from weasyprint import HTML
        from weasyprint.urls import URLFetcher

        page = HTML(string=html.replace(_FOR_BROWSERS, "", 1), url_fetcher=URLFetcher(allowed_protocols=()))
        pdf: bytes = page.write_pdf(font_config=fonts)
        return pdf


def warm_up() -> None:
    """Loads the libraries, templates and fonts, so that the first real PDF is as quick as the rest."""
    from builder.model.army import Army
    from builder.model.catalogue import shipped_catalogue
    from builder.printing.options import PrintOptions
    from builder.printing.roster import roster_html

    to_pdf(roster_html([Army()], shipped_catalogue(), PrintOptions()))
