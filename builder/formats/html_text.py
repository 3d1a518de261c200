"""The text of a web page, such as a roster that BattleScribe has exported as HTML."""

import re
from html.parser import HTMLParser

from builder.formats.errors import Unreadable
from builder.formats.limits import MEGABYTE, ROSTER_BYTES, ROSTER_ELEMENTS, refuse_over

_BLOCKS = frozenset(
    ["p", "div", "li", "ul", "ol", "br", "tr", "table", "pre", "h1", "h2", "h3", "h4", "h5", "h6"]
)
_UNSEEN = ("script", "style", "title")
# BattleScribe's headings, as its text export writes them.
_ROSTER_HEADINGS = {"h1": "+++", "h2": "++", "h3": "+"}
_ROSTER_EXTRAS = re.compile(r"\b(?:summary|category-names|rule-names|profile-names)\b")
# What the list reader knows as struck through, quoted, or ruled off.
_MARKS = {
    "s": ("[s]", "[/s]"), "del": ("[s]", "[/s]"), "strike": ("[s]", "[/s]"),
    "blockquote": ("\n[quote]", "[/quote]\n"), "hr": ("\n-----\n", ""), "td": ("", "\t"), "th": ("", "\t"),
}  # fmt: skip


def text_of_html(html: str) -> str:
    """One line for each paragraph, heading, item or row. Nothing is fetched.

    Of a page that we wrote for a phone, only its lists as text.
    """
    refuse_over(len(html), ROSTER_BYTES, f"characters of HTML ({ROSTER_BYTES // MEGABYTE} MB)")
    refuse_over(html.count("<"), 2 * ROSTER_ELEMENTS, "HTML tags")
    parser = _TextCollector()
    try:
        # What follows the last tag is left unparsed: an unfinished tag takes the parser quadratic time.
        parser.feed(html + "<p>")
    except (AssertionError, ValueError) as error:
        raise Unreadable("It is HTML that is damaged: copy its text, and paste that.") from error
    lines = (line.strip(" ") for line in "".join(parser.own_lists or parser.pieces).split("\n"))
    return "\n".join(line for line in lines if line.strip())


class _TextCollector(HTMLParser):
    """Gathers what a browser would show, but for the rules and profiles that a roster repeats."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.own_lists: list[str] = []
        self._is_own_list = False
        self._is_roster = False
        self._is_preformatted = False
        self._hidden_by = ""
        self._hidden_depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        classes = dict(attrs).get("class") or ""
        self._is_roster |= "battlescribe" in classes
        self._is_preformatted |= tag == "pre"
        self._is_own_list = tag == "pre" and classes == "diskwars-list"
        is_extra = self._is_roster and (tag == "table" or _ROSTER_EXTRAS.search(classes))
        if self._hidden_depth:
            self._hidden_depth += tag == self._hidden_by
        elif tag in _UNSEEN or is_extra:
            self._hidden_by, self._hidden_depth = tag, 1
        elif self._is_roster and tag in _ROSTER_HEADINGS:
            self.pieces.append(f"\n{_ROSTER_HEADINGS[tag]} ")
        else:
            self.pieces.append("\n" if tag in _BLOCKS else _MARKS.get(tag, ("", ""))[0])

    def handle_endtag(self, tag: str) -> None:
        self._is_preformatted &= tag != "pre"
        self._is_own_list = False
        if self._hidden_depth:
            self._hidden_depth -= tag == self._hidden_by
        elif self._is_roster and tag in _ROSTER_HEADINGS:
            self.pieces.append(f" {_ROSTER_HEADINGS[tag]}\n")
        else:
            self.pieces.append("\n" if tag in _BLOCKS else _MARKS.get(tag, ("", ""))[1])

    def handle_data(self, data: str) -> None:
        if self._is_own_list:
            self.own_lists.append(f"{data}\n")
        if not self._hidden_depth:
            self.pieces.append(data if self._is_preformatted else re.sub(r"\s+", " ", data))
