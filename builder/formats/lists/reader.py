"""Reading an army list as people type it, as we export it, or as BattleScribe does."""

import re
from collections.abc import Mapping
from functools import cache

from builder.formats.errors import Unreadable, quoted
from builder.formats.limits import LIST_ITEM_CHARACTERS, LIST_WORDS, refuse_over
from builder.formats.lists.draft import DISKS, LEAVE_OUT, Doubt, Draft, NamesInDoubt, Reading
from builder.formats.lists.headings import CARD_ROLES, label_of, split_heading
from builder.formats.lists.items import Item, is_race, split_items
from builder.formats.lists.lines import Line, lines_of
from builder.formats.lists.markup import recover, style_of, without_bullet, without_markup
from builder.formats.lists.names import Candidate, fold
from builder.model.catalogue import Catalogue

__all__ = ["LEAVE_OUT", "Candidate", "Doubt", "NamesInDoubt", "Reading", "read_list"]

_FIELDS = ("name", "player", "format", "regiment_count", "notes")
_PLUS_HEADING = re.compile(r"[# ]*(\+{1,3}) ?([^+]+)\1(?: ?\[[^\]]*\])?")
_BATTLESCRIBE_EXTRAS = re.compile(
    r"(?i)(?:created|exported) with (?:battlescribe|new ?recruit)|https?://\S+$|(?:categories|rules|profiles|abilities):"
)


def read_list(text: str, catalogue: Catalogue, choices: Mapping[str, str] | None = None) -> Reading:
    """`choices` settle the doubts of an earlier reading: see `Doubt.key`. Raises `Unreadable`."""
    draft = Draft(catalogue, choices)

    @cache
    def names_something(words: str) -> bool:
        return any(draft.matches(item.text) for item in split_items(words, draft.index))

    return _ListReader(lines_of(text, names_something), draft).read()


class _ListReader:
    def __init__(self, lines: list[Line], draft: Draft) -> None:
        self.lines = lines
        self.draft = draft
        self.is_battlescribe = False
        self.notes_style: str | None = None
        self.heroes_together: int | None = None
        self.first_disk = (0, False)

    def read(self) -> Reading:
        words = sum(len(re.findall(r"\w+", line.text)) for line in self.lines)
        refuse_over(words, LIST_WORDS, "words")
        self.first_disk = self._find_first_disk()
        for line in self.lines:
            if self._continues_notes(line) or self._read_field(line):
                continue
            for struck in line.struck:
                self.draft.note(line.number, f"left out {quoted(struck)}, which is struck through.")
            if line.text:
                refuse_over(len(line.raw), LIST_ITEM_CHARACTERS, f"characters in a line (line {line.number})")
                if not self._read_battlescribe(line):
                    self._read_line(line)
        reading = self.draft.finish()
        if self.is_battlescribe and (not self.draft.found or len(reading.doubts) > 2 * self.draft.found):
            raise Unreadable(
                "It looks like another game's roster: few of its names, if any, are from Diskwars."
            )
        if self.draft.is_empty and "format" not in self.draft.details:
            raise Unreadable("It is not an army list: it names no disk or card.")
        return reading

    def _find_first_disk(self) -> tuple[int, bool]:
        """Where the list proper starts, and whether it starts well, with a heading or a hero."""
        for place, line in enumerate(self.lines[:30]):
            label, _ = split_heading(line.text)
            if label in ("regiment", "reserve", "disks", *CARD_ROLES):
                return line.number, True
            items = [] if label else split_items(line.text, self.draft.index)
            if not items or (len(items) > 1 and not place and not self._all_known(items)):
                continue
            matches = self.draft.matches(items[0].text)
            if any(match.candidate.role == "hero" for match in matches):
                return line.number, True
            # "Waaagh!" alone on top is a title, not a card.
            stands_apart = not place and len(items) == 1 and all(ln.after_gap for ln in self.lines[1:2])
            is_title = stands_apart and len(self.lines) > 1 and not self._looks_listed(line, items)
            if matches and not (
                is_title and not any(m.whole and m.candidate.role == "unit" for m in matches)
            ):
                return line.number, False
        return 0, False

    def _all_known(self, items: list[Item]) -> bool:
        """False for a title that starts like a list: "Grimgor, king of the hill"."""
        return any(
            item.aside or item.count or item.before or self.draft.matches(item.text) for item in items[1:]
        )

    @staticmethod
    def _looks_listed(line: Line, items: list[Item]) -> bool:
        has_bullet = re.match(r"[-*•.] ?\w", line.bare) is not None
        return has_bullet or bool(items and items[0].is_counted)

    def _continues_notes(self, line: Line) -> bool:
        if self.notes_style is None:
            return False
        if line.raw.startswith(">"):
            self.draft.remarks.append(recover(line.raw[1:], self.notes_style))
            return True
        items = split_items(line.text, self.draft.index)
        is_list = split_heading(line.text)[0] or (items and self.draft.matches(items[0].text))
        if is_list or (line.after_gap and self.draft.remarks) or not line.text:
            self.notes_style = None
            return False
        self.draft.remarks.append(recover(line.raw, self.notes_style))
        return True

    def _read_field(self, line: Line) -> bool:
        head, colon, value = line.raw.partition(":")
        label = label_of(without_bullet(without_markup(head[:200])))
        if label not in _FIELDS:
            return False
        value = recover(value, style_of(head))
        if label == "notes":
            self.notes_style = style_of(head)
            self.draft.remarks += [value] if value else []
        elif label == "format" and colon:
            self._read_format(value, line.number)
        elif label == "regiment_count":
            if not re.fullmatch(r"\d{1,9}", value):
                self._read_items(line, without_markup(value[:LIST_ITEM_CHARACTERS]))
            else:
                self.draft.details[label] = int(value)
        elif value and self.draft.details.setdefault(label, value) != value:
            raise Unreadable(f"Line {line.number} gives a second {label}: keep to one army in a list.")
        return True

    def _read_format(self, value: str, number: int) -> None:
        found = re.match(r"(core|open|tournament|standard|casual)\b", fold(value))
        if not found:
            raise Unreadable(f"Line {number}: the format {quoted(value)} is not core, open or tournament.")
        self.draft.details["format"] = found[1] if found[1] in ("core", "tournament") else "open"
        race = found.string[found.end() :].strip()
        if race not in self.draft.index.races:
            race = re.sub("^(box|set|army) ?", "", race)
        if explicit := re.search(r"\{([a-z0-9-]+)\}", value):
            self.draft.details["core_race"] = explicit[1]
        elif race in self.draft.index.races:
            self.draft.details["core_race"] = self.draft.index.races[race]
        elif race and found[1] == "core":
            raise Unreadable(f"Line {number}: {quoted(race)} is not a known race.")

    def _read_battlescribe(self, line: Line) -> bool:
        """Its headings, and the lines that it adds to describe a selection."""
        if heading := _PLUS_HEADING.fullmatch(line.bare):
            title = heading[2].strip()
            named = re.split(r" [(\[]", title)[0]
            if self.draft.index.exact(named) or label_of(title) in ("regiment", "reserve"):
                self._read_line(line._replace(text=title))
                return True
            self.is_battlescribe = True
            if heading[1] == "+++":
                self.draft.details.setdefault("name", named)
            elif heading[1] == "+" and not label_of(title) and not is_race(named, self.draft.index):
                self.draft.note(line.number, f"took {quoted(named)} for a heading.")
            self.draft.expected = CARD_ROLES.get(label_of(title) or "", DISKS)
            return True
        # Profiles repeat a selection's name beneath it: ". Profile: Teclis".
        is_profile = re.match(r"(?i)[. ]+(?:profile|card): ", line.bare)
        return bool(_BATTLESCRIBE_EXTRAS.match(line.text) or (self.is_battlescribe and is_profile))

    def _read_line(self, line: Line) -> None:
        label, rest = (None, line.text) if self.draft.index.exact(line.text) else split_heading(line.text)
        if label == "reserve" and fold(rest) in ("none", "no", "n a", "ninguna"):
            return
        if label in ("regiment", "reserve"):
            self.draft.start_regiment(line.number, reserve=label == "reserve", headed=True)
            self.heroes_together = None
        elif label in CARD_ROLES:
            self.draft.expected = CARD_ROLES[label]
        elif label == "notice":
            return
        elif label == "summary":
            items = split_items(rest, self.draft.index)
            if not any(self.draft.index.exact(item.text) for item in items):
                return
        elif label == "disks":
            if not self.is_battlescribe:
                self.draft.expected = DISKS
        elif label:
            rest = line.text
        elif self._read_prose(line):
            return
        self._read_items(line, rest, leads=label in ("regiment", "reserve"))

    def _read_prose(self, line: Line) -> bool:
        """Takes a title, or a sentence that stands apart from the list, and says so."""
        start, starts_well = self.first_disk
        items = split_items(line.text, self.draft.index)
        if self._looks_listed(line, items) or any(item.id for item in items):
            return False
        words = line.bare.strip("#=~-> \t")
        # With no hero to follow it, an unknown name on top may be the hero's.
        stands_apart = all(other.after_gap for other in self.lines[:30] if other.number == start)
        on_top = line.number < start and (starts_well or (stands_apart and len(words.split()) > 3))
        heads_columns = not items and re.search(r"\w *[,;|\t] *\w", words)
        is_title = on_top and not heads_columns and (items or not line.text[0].isdecimal())
        if is_title and "name" not in self.draft.details:
            words = words.rstrip(":,; ")
            self.draft.details["name"] = words[:200]
            self.draft.note(line.number, f"read {quoted(words)} as the army's name.")
            return True
        is_sentence = line.after_gap and words.endswith((".", "?", "!")) and len(words.split()) > 3
        is_sentence = is_sentence or fold(words) in ("thoughts", "any thoughts", "thanks", "cheers")
        if items and (on_top or (is_sentence and not any(self.draft.matches(item.text) for item in items))):
            self.draft.remarks.append(words)
            self.draft.note(line.number, f"kept {quoted(words)} as a note.")
            return True
        return False

    def _read_items(self, line: Line, text: str, *, leads: bool = False) -> None:
        text, *remark = re.split(r" (?://|#|<-+) ", text, maxsplit=1)
        found = split_items(text, self.draft.index, races=True)
        items = [item for item in found if not self._names_race(item, line, leads)]
        asides = [item for item in items if item.aside]
        if asides and len(asides) < len(items) and not any(self.draft.matches(item.text) for item in asides):
            items, remark = [item for item in items if not item.aside], [a.typed for a in asides] + remark
        if remark:
            self.draft.note(line.number, f"took {quoted(', '.join(remark))} for a remark.")
        previous = None
        for item in items:
            candidate = self._explicit(item, leads) if item.id else self._identify(item, line)
            if candidate:
                self._check_whose(candidate, previous, line)
                count, judgement = item.copies(candidate)
                if judgement:
                    self.draft.note(line.number, judgement)
                self.draft.add(candidate, count, line.number)
                previous = candidate

    def _names_race(self, item: Item, line: Line, leads: bool) -> bool:
        """A race may head a regiment, but with a bullet or a count it is meant as a unit."""
        if item.id or item.is_counted or not is_race(item.text, self.draft.index):
            return False
        if item.aside or leads:
            return True
        if self._looks_listed(line, []):
            return False
        self.draft.note(line.number, f"took {quoted(item.text)} for the name of a race.")
        return True

    def _identify(self, item: Item, line: Line) -> Candidate | None:
        if not self.draft.index.exact(item.text) and (label := label_of(item.text)) in CARD_ROLES:
            self.draft.expected = CARD_ROLES[label]
            return None
        return self.draft.identify(item.text, line.number)

    def _explicit(self, item: Item, leads: bool) -> Candidate:
        """An id in braces goes exactly where it stands, known or not."""
        role = self.draft.expected[0]
        return Candidate("unit" if role == "hero" and not leads else role, item.text, item.text)

    def _check_whose(self, candidate: Candidate, previous: Candidate | None, line: Line) -> None:
        if candidate.role == "hero":
            self.heroes_together = line.number if previous and previous.role == "hero" else None
        elif candidate.role == "unit" and self.heroes_together:
            raise Unreadable(
                f"Line {self.heroes_together} names several heroes, so it is not clear whose units follow: "
                "put each hero's units under that hero."
            )
