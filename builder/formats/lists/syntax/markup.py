"""Markdown and BBCode: seeing through them, and keeping the user's own words safe inside them."""

import html
import json
import re
from contextlib import suppress

_TAGS = "b|i|u|s|size|color|colour|font|list|ul|ol|li|quote|code|spoiler|center|centre|left|url|hr|h[1-6]"
_BBCODE = re.compile(rf"\[/?(?:{_TAGS}|table)(?:[= ][^\]\[]{{0,200}})?\]", re.IGNORECASE)
_HTML = re.compile(r"</?(?:b|i|u|p|br|em|strong|ul|ol|li|h[1-6]) ?/?>", re.IGNORECASE)
_LINK = re.compile(r"\[([^\]\[]{1,200})\]\(https?:[^()]{0,500}\)")
_INVISIBLE = re.compile("\x1b\\[[0-9;]{0,20}m|[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_EMOJI_CODE = re.compile(r"(?<!\S):[a-z][a-z0-9_]{1,40}:(?!\S)")
_BULLET = re.compile(
    r"""(?x)(?:
        (?![+-][1-3]x?\ ) [^\w(\[{"“×]                    # a sign, but not that of "+1 Huntsmen"
        | \d{1,2}(?:\.\d{1,2})*[.)](?!\d) | \d\.[1-9](?=\s)
        | (?i:[a-z]|[ivx]{2,4})[.)](?=\s) | o(?=\s) | \[[\ xX✓]?\]
    )+"""
)


def without_markup(line: str) -> str:
    """The line as it would show, with a table's cells parted by bars."""
    line = re.sub(r"(?i)\[\*\]|\[li\]", "- ", _INVISIBLE.sub("", line))
    line = re.sub("(\\d)\ufe0f?\u20e3", r"\1", line).replace("✕", "×").replace("✖", "×")
    line = _EMOJI_CODE.sub(" ", line)
    line = re.sub(r"(?i)(?:\[/?t[rdh]\] ?)+", "|", line)
    line = html.unescape(_HTML.sub("", _BBCODE.sub("", _LINK.sub(r"\1", line))))
    line = re.sub(r"(?<=\d) ?\* (?=\w)|(?<=\w) ?\* ?(?=\d{1,2}\s*$)", " x ", line)
    return re.sub(r"(?<=.)\*|\*(?!\s)|[_`\\]", "", line.strip()).strip()


def split_bullet(line: str) -> tuple[str, str]:
    """The bullet, tick box or numbering that a line opens with, and the rest."""
    end = bullet.end() if (bullet := _BULLET.match(line)) else 0
    return line[:end].strip(), line[end:]


def style_of(label: str) -> str:
    """The style that a field is in, going by the markup around its label."""
    return "bbcode" if "[" in label else "markdown" if re.search("[#*_]", label) else "plain"


def protect(text: str, style: str) -> str:
    """Free text as one line that shows as text and reads back exactly. Odd text becomes a JSON string."""
    has_tags = style == "bbcode" and "[" in text
    if has_tags or not text.isprintable() or text != text.strip() or text.startswith('"'):
        letters = (json.dumps(c, ensure_ascii=not c.isprintable())[1:-1] for c in text)
        text = '"' + "".join(letters) + '"'
    if style == "markdown":
        return re.sub(r"([\\`*_\[\]<>#|~&])", r"\\\1", text)
    return text.replace("[", r"\u005b") if has_tags else text


def recover(text: str, style: str) -> str:
    """The reverse of `protect`."""
    if style == "markdown":
        text = re.sub(r"\\([^\w\s]|_)|[*_]", r"\1", text)
    elif style == "bbcode":
        text = _BBCODE.sub("", text)
    text = text.strip()
    if text.startswith('"'):
        with suppress(ValueError):
            return str(json.loads(text))
    return text
