"""Choosing some of a PDF's pages, by a list such as "1, 3-4"."""

import re
from contextlib import closing
from io import BytesIO

import pypdfium2

from builder.english.words import counted

_RANGE = re.compile(r"(\d{1,6})?(-)?(\d{1,6})?")


def parse_page_ranges(text: str, page_count: int) -> list[int]:
    """The pages in order, counted from 0; all of them for no text. Raises ValueError, worded for the user."""
    pages: set[int] = set()
    for part in re.findall(r"[^,;\s]+", re.sub(r"\s*[-–—]\s*", "-", text)):
        match = _RANGE.fullmatch(part)
        if match is None or part == "-" or (match[3] and not match[2]):
            raise ValueError("Give the pages as numbers, such as 1, 3-4.")
        first = int(match[1] or 1)
        last = int(match[3] or page_count) if match[2] else first
        for page in (first, last):
            if not 1 <= page <= page_count:
                raise ValueError(f"There is no page {page}: this has {counted(page_count, 'page')}.")
        pages.update(range(min(first, last) - 1, max(first, last)))
    return sorted(pages or range(page_count))


def select_pages(pdf: bytes, ranges: str) -> tuple[bytes, int]:
    """A PDF of those pages, and how many the whole one has. Raises ValueError, worded for the user."""
    with closing(pypdfium2.PdfDocument(pdf)) as whole:
        pages = parse_page_ranges(ranges, len(whole))
        if len(pages) == len(whole):
            return pdf, len(whole)
        with closing(pypdfium2.PdfDocument.new()) as part:
            part.import_pages(whole, pages)
            part.save(saved := BytesIO())
        return saved.getvalue(), len(whole)
