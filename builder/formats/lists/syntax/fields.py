"""The lines that give an army's details, such as its name and notes, and those that BattleScribe adds."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from builder.formats.limits import LIST_ITEM_CHARACTERS, LIST_ITEMS, refuse_over
from builder.formats.lists.names import NameIndex
from builder.formats.lists.syntax.labels import Label, label_of
from builder.formats.lists.syntax.lines import Line
from builder.formats.lists.syntax.markup import recover, split_bullet, style_of, without_markup
from builder.formats.lists.syntax.parser import parse_line
from builder.formats.lists.syntax.phrases import mentions_in
from builder.formats.lists.syntax.statements import Statement
from builder.formats.lists.syntax.tables import parse_lines
from builder.formats.lists.syntax.tokens import normalised, tokenize

_DETAILS = ("name", "player", "format", "regiment_count", "needs", "notes")
_LETTERS = re.compile(r"[^\W\d]+")
_RUN_OF_WORDS = re.compile(r"(?:[^\W\d]|[ '’-])+")
# Enough for every name and alias. What this misses is counted while parsing.
_RUNS_COUNTED = 500
_PLUS_HEADING = re.compile(r"[# ]*(\+{1,3}) ?([^+]+)\1(?: ?\[[^\]]*\])?")
_CREDIT = re.compile(r"(?i)(?:created|exported) with (?:battlescribe|new ?recruit)|<?https?://\S+$|sep=.$")
_PROFILE = re.compile(r"(?i)[. ]+(?:profile|card): |[. ]*(?:categories|rules|abilities|profiles):")
# " Order (2015.2) - Night watch - [4 pts]"
_NEW_RECRUIT_TITLE = re.compile(r"(?i)(?:order|destruc\w+|orden)\b[^-]{0,40} - (.+?)(?: - \[[^\]]*\])?")


def is_battlescribe(lines: Sequence[Line]) -> bool:
    return any(
        line.bare.lstrip("# ").startswith("++") and _PLUS_HEADING.fullmatch(line.bare) for line in lines
    )


def parse_text(lines: Sequence[Line], index: NameIndex) -> list[Statement]:
    """Every statement in these lines. A line of decoration has none."""
    special = dict(_special_lines(lines, index))
    _refuse_too_many_names([line for line in lines if line not in special], index)
    statements, names = [], 0
    for is_special, run in groupby(lines, lambda line: line in special):
        if is_special:
            parsed: Iterator[Statement] = (statement for line in run for statement in special[line])
        else:
            parsed = parse_lines(_unwrapped([line for line in run if line.text], index), index)
        for statement in parsed:
            statements.append(statement)
            names += len(statement.mentions)
            refuse_over(names, LIST_ITEMS, "names")
    return statements


def _refuse_too_many_names(lines: Sequence[Line], index: NameIndex) -> None:
    """Counts names before the slower work of parsing. Lines that are worded alike are looked at once."""
    if sum(len(_LETTERS.findall(line.text)) for line in lines) <= LIST_ITEMS:
        return
    runs = Counter(run.strip() for line in lines for run in _RUN_OF_WORDS.findall(line.text))
    names = 0
    for run, times in runs.most_common(_RUNS_COUNTED):
        names += times * sum(token.fit not in ("none", "guess") for token in tokenize(normalised(run), index))
        refuse_over(names, LIST_ITEMS, "names")


def _special_lines(lines: Sequence[Line], index: NameIndex) -> Iterator[tuple[Line, list[Statement]]]:
    fields = {line: field for line in lines if (field := _field(line))}
    # Our exports state a format, and their details are never lists, however they read.
    is_export = any(label == "format" for label, _, _ in fields.values())
    is_roster, notes_style = is_battlescribe(lines), None
    for line in lines:
        if notes_style and line.raw.startswith(">"):
            line.quote_depth = 0
            yield line, [_detail(line, "notes", recover(line.raw[1:], notes_style))]
            continue
        notes_style = None
        label, value, style = fields.get(line, (None, "", ""))
        if label and not _holds_list(line, label, value, index, is_export=is_export):
            notes_style = style if label == "notes" else None
            detail = _detail(line, label, value)
            if label == "notes":
                detail.names = mentions_in(tokenize(normalised(value[:LIST_ITEM_CHARACTERS]), index))
            yield line, [detail]
            continue
        if label_of(without_markup(line.message.partition(":")[0][:200])) == "notice":
            yield (
                line,
                [Statement(line, line.text, "skipped", "notice", value="Set aside, and worked out afresh")],
            )
            continue
        refuse_over(len(line.raw), LIST_ITEM_CHARACTERS, f"characters in a line (line {line.number})")
        if label:
            yield line, parse_line(line, index, without_markup(value))
        elif _CREDIT.match(line.text) or (is_roster and _PROFILE.match(line.bare)):
            yield line, [Statement(line, line.text, "skipped", value="No part of the army")]
        elif heading := _PLUS_HEADING.fullmatch(line.bare):
            yield line, _plus_heading(line, heading[1], heading[2].strip(), index)
        elif is_roster and line is lines[0] and (title := _NEW_RECRUIT_TITLE.fullmatch(line.text)):
            yield line, [_detail(line, "name", title[1])]
        elif is_roster and line.bare.startswith("## ") and not label_of(line.text):
            yield line, _plus_heading(line, "+", line.text, index)


def _detail(line: Line, label: Label, value: str) -> Statement:
    return Statement(line, line.text or line.raw, "detail", label, value=value)


def _field(line: Line) -> tuple[Label, str, str] | None:
    """A detail's label and value, and the style of markup that it is in."""
    head, colon, value = line.message.partition(":")
    if not colon and (cells := re.fullmatch(r'"?([\w ]{2,20})"?[,;\t]([^,;\t]*)[,;\t]*', line.message)):
        head, value = cells[1], cells[2]
        colon = ":" if label_of(head) in ("player", "format") or head.lower().startswith("army") else ""
    label = label_of(split_bullet(without_markup(head[:200]))[1])
    if label is None or label not in _DETAILS or not (colon or label == "notes"):
        return None
    return label, recover(value, style_of(head)), style_of(head)


def _holds_list(line: Line, label: Label, value: str, index: NameIndex, *, is_export: bool) -> bool:
    """For "Army: Teclis, 2 High Mages", where the list itself follows the label."""
    if label == "regiment_count":
        return not re.fullmatch(r"\d{1,9}", value)
    if label != "name" or is_export or len(value) > LIST_ITEM_CHARACTERS:
        return False
    listed = [s for s in parse_line(line, index, without_markup(value)) if s.kind == "list"]
    disks = [m for statement in listed for m in statement.named("hero", "unit") if m.fit != "guess"]
    is_item = bool(line.bullet) and bool(index.exact(value))
    return is_item or (len(disks) > 2 and {mention.role for mention in disks} == {"hero", "unit"})


def _plus_heading(line: Line, marks: str, title: str, index: NameIndex) -> list[Statement]:
    name = re.split(r" [(\[]", title)[0]
    statements = parse_line(line, index, title)
    is_named = any(m.fit != "guess" for s in statements if s.kind == "list" for m in s.named("hero", "unit"))
    if marks == "+++" and (name != title or not is_named):
        return [_detail(line, "name", re.sub(r"(?: \([^()]*\))?(?: \[[^\]]*\])?$", "", title))]
    if is_named or label_of(title):
        return statements
    return [Statement(line, title, "list", "disks", name)]


def _unwrapped(lines: list[Line], index: NameIndex) -> list[Line]:
    """Joins lines that a mail program has broken inside a name or a sentence, or after a count."""
    joined: list[Line] = []
    for line in lines:
        last = joined[-1] if joined else None
        is_next = last and not (line.after_gap or line.bullet) and line.quote_depth == last.quote_depth
        if last and is_next and len(last.text) < LIST_ITEM_CHARACTERS and _runs_on(last, line, index):
            last.text, line.continues = f"{last.text} {line.text}", True
        else:
            joined.append(line)
    return joined


def _runs_on(first: Line, second: Line, index: NameIndex) -> bool:
    ending, opening = first.text.split()[-4:], re.split(r"[,;:(.]", second.text)[0].split()[:4]
    is_long = len(first.message) > 45
    if re.search(r"(?i)(?:\band|\bwith|\bthe|\bof|\ba|&|\+)$", first.text):
        return is_long or first.text.endswith((" and", " with"))
    if re.search(r"(?i)(?:, |\band |\bwith |\bplus )(?:x?[1-3]x?|two|three)$", first.text):
        # After a comma, it may as well be the count of the name before.
        is_in_a_row = len(first.message) < 55 or second.text[-1].isdecimal()
        return not (is_in_a_row and re.search(r", ?\S+$", first.text))
    if not ending[-1][-1].isalpha() or not opening:
        return False
    spans = (" ".join(ending[a:] + opening[: b + 1]) for a in range(len(ending)) for b in range(len(opening)))
    is_one_name = any(index.exact(span) for span in spans if span[0].isalpha())
    return is_one_name or (
        len(first.message) > 60 and second.text[0].islower() and "," not in first.text[-25:]
    )
