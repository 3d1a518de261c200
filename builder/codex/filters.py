"""Reading a filter such as `attack>4 flying -hero`, and saying what is wrong with one."""

import operator
import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import cached_property, reduce
from typing import Any, NamedTuple

from builder.codex.items import CodexColumn, CodexItem, CodexSection, plain
from builder.english.words import capitalised, join

Test = Callable[[CodexItem], bool]

_SPELLINGS = {"≥": ">=", "≤": "<=", "≠": "!=", "=>": ">=", "=<": "<=", "==": "=", "<>": "!=", ":": "="}
_COMPARE: dict[str, Callable[[Any, Any], bool]] = {
    ">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le, "=": operator.eq,
    "!=": operator.ne,
}  # fmt: skip
_SIGNS = "<>=:≥≤≠"
_WORD = rf'(?:"[^"]*"?|(?:[^\s"{_SIGNS}!]|!(?!=))+)'
# A value after a space must not be the start of the next comparison.
_VALUE = rf"(?:{_WORD}|\s+(?>{_WORD})(?!\s*!?[{_SIGNS}]))"
_PART = re.compile(
    rf"(?P<minus>-(?=\S))?(?=\S)(?P<word>{_WORD})?(?:\s*(?P<sign>!?[{_SIGNS}]+)(?P<value>{_VALUE})?)?"
)
_NUMBER = re.compile(r"[-+]?\d+([.,]\d+)?")
_TYPOGRAPHY = str.maketrans("“”„−", '"""-')
_MOST_NAMED = 12


class _Unread(ValueError):
    """A part of a filter cannot be read. The message says why."""


class Filtered(NamedTuple):
    """The items that fit all that could be read, and a sentence for each part that could not."""

    items: list[CodexItem]
    problems: list[str]


def filtered(text: str, section: CodexSection, items: Sequence[CodexItem]) -> Filtered:
    """Every part must hold, but `or` joins its two neighbours, and `not` or a minus turns the next round."""
    reader, groups, problems = _FilterReader(section, items), list[list[Test]](), list[str]()
    joins = negates = follows_test = False
    for part in _PART.finditer(text.translate(_TYPOGRAPHY)):
        word = part[0].lower()
        if word == "or":
            if not follows_test and not problems:
                problems.append("“or” goes between two things, as in “flying or scout”.")
            joins, follows_test = follows_test, False
        elif word == "not":
            negates = not negates
        elif word.strip("-,") not in ("and", ""):
            try:
                test = reader.test(part)
            except _Unread as why:
                problems.append(str(why))
                follows_test = False
            else:
                test = _opposite(test) if negates != bool(part["minus"]) else test
                groups.append([*(groups.pop() if joins else ()), test])
                follows_test = True
            joins = negates = False
    if joins or negates:
        problems.append(f"“{'not' if negates else 'or'}” needs something after it.")
    kept = list(items)
    for group in groups:
        kept = list(filter(reduce(_either, group), kept))
    return Filtered(kept, problems)


def _either(one: Test, other: Test) -> Test:
    return lambda item: one(item) or other(item)


def _opposite(test: Test) -> Test:
    return lambda item: not test(item)


def _unquoted(word: str) -> str:
    if word.count('"') == 1:
        raise _Unread(f"The quotation mark before “{word[1:]}” needs another to close it.")
    return word.strip('"')


class _FilterReader:
    """Makes the test for each part of a filter."""

    def __init__(self, section: CodexSection, items: Sequence[CodexItem]) -> None:
        self._section, self._items = section, items
        self._columns = {
            name: column for column in section.columns for name in (column.name, *column.aliases)
        }

    @cached_property
    def _kinds(self) -> set[str]:
        return set(map(plain, self._section.vocabulary)).union(*(item.plain_kinds for item in self._items))

    def test(self, part: re.Match[str]) -> Test:
        word, sign = part["word"] or "", part["sign"]
        if not sign:
            return self._word(word)
        if not word:
            example = next((c.name for c in self._section.columns if c.is_number), None)
            advice = f", as in “{example}>3”" if example else ""
            raise _Unread(f"“{part[0]}” needs to say what to compare{advice}.")
        column, value = self._column(word), _unquoted((part["value"] or "").strip())
        if (sign := _SPELLINGS.get(sign, sign)) not in _COMPARE:
            raise _Unread(f"“{sign}” is not a comparison. Use one of > >= < <= = !=.")
        if column.is_number:
            return self._number(column, sign, value)
        if not plain(value.strip(",")):
            raise _Unread(f"“{part[0]}” needs a word after it.")
        return self._rank(column, sign, value) if column.order else self._text(column, sign, value)

    def _word(self, word: str) -> Test:
        """A kind, such as flying, is what an item has. A phrase in quotes may be anywhere in its rules."""
        wanted = plain(_unquoted(word).strip(","))
        if stuck := re.fullmatch(r"([a-z]+)(\d+)", wanted):
            column = self._columns.get(stuck[1])
            if column and column.is_number:
                raise _Unread(
                    f"“{word}” needs a sign, as in “{stuck[1]}={stuck[2]}” or “{stuck[1]}>{stuck[2]}”."
                )
        # So "swift" is either kind of swift, and "elves" either kind of elves.
        kinds = {kind for kind in self._kinds if f" {wanted} " in f" {kind} "}
        if kinds and not word.startswith('"'):
            whole_word = re.compile(rf"\b{re.escape(wanted)}\b")
            return lambda item: bool(kinds & item.plain_kinds or whole_word.search(item.plain_names))
        return lambda item: wanted in item.plain_text

    def _column(self, word: str) -> CodexColumn:
        name = plain(word)
        begun = {column for known, column in self._columns.items() if known.startswith(name)}
        if column := self._columns.get(name) or (next(iter(begun)) if len(begun) == 1 else None):
            return column
        near = sorted(column.name for column in begun) or get_close_matches(name, self._columns, 1, 0.7)
        if near:
            raise _Unread(f"“{word}” is not something to compare. Did you mean {join(near, 'or')}?")
        names = [column.name for column in self._section.columns]
        raise _Unread(f"A {self._section.noun} has no “{word}”. It has {join(names)}.")

    def _number(self, column: CodexColumn, sign: str, value: str) -> Test:
        """The other side may be a column too: `worth>points`. A dash fits no comparison."""
        compare, other = _COMPARE[sign], self._columns.get(plain(value))
        digits = value.rstrip(",")
        if not (_NUMBER.fullmatch(digits) or (other and other.is_number)):
            instead = f", not “{value}”" if value else ""
            raise _Unread(
                f"{capitalised(column.name)} needs a number{instead}, as in “{column.name}{sign}4”."
            )

        def holds(item: CodexItem) -> bool:
            ours = item.value(column.name)
            theirs = item.value(other.name) if other else float(digits.replace(",", "."))
            return ours is not None and theirs is not None and compare(ours, theirs)

        return holds

    def _rank(self, column: CodexColumn, sign: str, value: str) -> Test:
        wanted = [plain(each) for each in value.split(",") if each]
        for each in wanted:
            if each not in column.order:
                raise _Unread(f"{column.heading} is {join(column.order, 'or')}, not “{each}”.")
        compare, place, fits = _COMPARE[sign], column.order.index, all if sign == "!=" else any
        kept = {known for known in column.order if fits(compare(place(known), place(w)) for w in wanted)}
        return lambda item: plain(item.text(column.name)) in kept

    def _text(self, column: CodexColumn, sign: str, value: str) -> Test:
        if sign not in ("=", "!="):
            raise _Unread(f"{column.heading} is not a number, so write “{column.name}:{value}”.")
        wanted = [plain(each) for each in value.split(",") if plain(each)]
        known = list(dict.fromkeys(item.text(column.name) for item in self._items))
        is_a_choice = len(known) <= _MOST_NAMED and 2 * len(known) < len(self._items)
        for each in wanted if is_a_choice else ():
            if not any(each in plain(text) for text in known):
                raise _Unread(
                    f"No {self._section.noun} has the {column.name} “{each}”. Try {join(known, 'or')}."
                )
        return lambda item: any(each in plain(item.text(column.name)) for each in wanted) == (sign == "=")
