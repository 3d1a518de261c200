"""HTML to PDF. A long printout is typeset a few parts at a time, so that memory does not grow with it."""

import gc
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from threading import Lock
from types import ModuleType

_ADVICE = {
    "darwin": "Install it with Homebrew: brew install pango.",
    "win32": "The app's installer includes it. Or install MSYS2, and run: "
    "pacman -S mingw-w64-ucrt-x86_64-pango.",
}
_LINUX_ADVICE = "On Debian or Ubuntu, run: sudo apt install libpango-1.0-0 libpangoft2-1.0-0."
# Only Homebrew's own Python looks in the first of these unasked.
_MAC_LIBRARIES = "/opt/homebrew/lib:/usr/local/lib:/opt/local/lib:/usr/lib"
# Where the Windows installer puts it.
_BUNDLED_PANGO = Path(sys.base_prefix, "pango")
# About 250 full rosters.
MOST_HTML_CHARACTERS = 24_000_000
# A template puts this before each part that can stand alone, such as a roster.
_PART = "<!--part-->"
# Typesetting takes about 6 MB of memory for each page until its PDF is written.
_BATCH_CHARACTERS = 1_000_000
_BATCH_PARTS = 20
_MOST_WORKERS = 2
_loading = Lock()


class PdfUnavailable(Exception):
    """This system cannot make PDFs, or not this one. The message says what to do."""


def _typesetter() -> ModuleType:
    if sys.platform == "darwin":
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", _MAC_LIBRARIES)
    elif sys.platform == "win32" and _BUNDLED_PANGO.is_dir():
        os.environ["WEASYPRINT_DLL_DIRECTORIES"] = str(_BUNDLED_PANGO)
    try:
        # Without Pango, WeasyPrint prints advice of its own there, where a script may expect JSON.
        with _loading, redirect_stdout(io.StringIO()):
            from builder.printing import typesetting
    except OSError as error:
        raise PdfUnavailable(
            f"Making a PDF needs the Pango library, which was not found. "
            f"{_ADVICE.get(sys.platform, _LINUX_ADVICE)} "
            "Or save the sheet as HTML and print it from a browser."
        ) from error
    return typesetting


def to_pdf(html: str) -> bytes:
    """Fetches nothing, whatever the page names. Safe to call from any thread."""
    if len(html) > MOST_HTML_CHARACTERS:
        raise PdfUnavailable("This is too much for one PDF: print less at a time, or save it as HTML.")
    head, *parts = html.split(_PART)
    batches = list(_batches(parts or [""]))
    if len(batches) == 1:
        return _typeset(head, batches[0])

    from concurrent.futures import BrokenExecutor

    from builder.processes.pool import ProcessPool, default_worker_count

    # Workers also keep PDFium, which allows no threads, away from the app's preview.
    with ProcessPool(min(default_worker_count(), _MOST_WORKERS)) as workers:
        try:
            pdfs = [workers.submit(_typeset_batch, head, batch) for batch in batches]
            return workers.submit(_joined, [pdf.result() for pdf in pdfs]).result()
        except BrokenExecutor as error:
            raise PdfUnavailable("The PDF could not be finished: print less at a time.") from error


def _batches(parts: Sequence[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    for part in parts:
        if batch and (len(batch) == _BATCH_PARTS or sum(map(len, batch)) + len(part) > _BATCH_CHARACTERS):
            yield batch
            batch = []
        batch.append(part)
    yield batch


def _typeset(head: str, parts: Sequence[str], *, bookmarks: bool = True) -> bytes:
    pdf: bytes = _typesetter().typeset([head + part for part in parts], bookmarks=bookmarks)
    return pdf


def _typeset_batch(head: str, parts: Sequence[str]) -> bytes:
    # The last batch's boxes refer to each other, so only this frees them.
    gc.collect()
    # Joining would keep only the first batch's bookmarks.
    return _typeset(head, parts, bookmarks=False)


def _joined(pdfs: Sequence[bytes]) -> bytes:
    from pypdfium2 import PdfDocument

    whole, saved = PdfDocument(pdfs[0]), io.BytesIO()
    for pdf in pdfs[1:]:
        whole.import_pages(PdfDocument(pdf))
    whole.save(saved)
    return saved.getvalue()


def warm_up() -> None:
    """Loads the libraries, templates and fonts, so that the first real PDF is as quick as the rest."""
    from builder.model.army import Army
    from builder.model.catalogue import shipped_catalogue
    from builder.printing.options import PrintOptions
    from builder.printing.roster import roster_html

    to_pdf(roster_html([Army()], shipped_catalogue(), PrintOptions()))
