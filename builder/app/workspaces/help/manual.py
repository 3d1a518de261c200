"""The manual's pages, as installed with the app, and searching them."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

FIRST_PAGE = "index"
RULES_PAGE = "rules"
_LINK = re.compile(r"\[([^\]]*)\]\(([^)]*)\)")
# A heading is the second alternative, so that a comment in a code block is not taken for one.
_HEADING = re.compile(r"^```.*?^```|^#+ ([^\n]+)", re.MULTILINE | re.DOTALL)


class ManualSection(NamedTuple):
    """A heading of the manual and its text, without markup."""

    page: str
    heading: str
    text: str


@cache
def pages() -> dict[str, str]:
    """Each page's Markdown by its name, in the order that the first page links to them."""
    texts = {
        file.name.removesuffix(".md"): file.read_text(encoding="utf-8")
        for file in (files("builder.docs") / "manual").iterdir()
        if file.name.endswith(".md")
    }
    linked = [target.partition(".md")[0] for _, target in _LINK.findall(texts[FIRST_PAGE])]
    return {name: texts[name] for name in (FIRST_PAGE, *linked, *sorted(texts)) if name in texts}


def plain(markdown: str) -> str:
    return " ".join(re.sub(r"[*`|]|---+", "", _LINK.sub(r"\1", markdown)).split())


def anchor(heading: str) -> str:
    """What follows the # in a link to that heading."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


@cache
def sections(page: str) -> list[ManualSection]:
    """The first one's heading is the page's title."""
    text = pages()[page]
    found = [match for match in _HEADING.finditer(text) if match[1]]
    ends = [*(match.start() for match in found[1:]), len(text)]
    return [
        ManualSection(page, plain(match[1]), plain(text[match.end() : end]))
        for match, end in zip(found, ends, strict=True)
    ]


def search(words: list[str], page: str) -> list[ManualSection]:
    """The sections that hold every word: first those of that page, and then by heading and by mentions."""
    words = [word.casefold() for word in words]

    def weight(section: ManualSection) -> tuple[bool, int, int]:
        heading, text = section.heading.casefold(), section.text.casefold()
        return section.page == page, sum(word in heading for word in words), sum(map(text.count, words))

    everything = (section for name in pages() for section in sections(name))
    found = [s for s in everything if all(word in f"{s.heading} {s.text}".casefold() for word in words)]
    return sorted(found, key=weight, reverse=True)
