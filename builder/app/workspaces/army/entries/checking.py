"""Reading each file of the folder, and judging it by the organiser's data and terms. It knows no widget."""

from collections.abc import Collection
from pathlib import Path
from typing import Literal, NamedTuple

from builder.app.workspaces.army.entries.repeats import Repeat, find_repeats
from builder.army import edits
from builder.formats.code_pages import ASK, CODE_PAGE, UnclearAlphabet
from builder.formats.documents import Loaded, named_as_entry, read_data
from builder.formats.errors import Unreadable
from builder.formats.json.documents import KINDS, kind_of
from builder.formats.lists.reading import Choices, UnclearList
from builder.formats.reading import read_bytes
from builder.library.entry_answers import Answers, EntryAnswers, entry_key
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.packs.pairing import without_own_data
from builder.validation import Verdict, judge, judge_entry

Standing = Literal["illegal", "unclear", "unread", "copy", "legal"]


class EventTerms(NamedTuple):
    """What every entry is held to. With None, each list's own word stands."""

    format: edits.Format | None
    regiments: int | None

    def imposed_on(self, army: Army) -> Army:
        if self.format:
            army = edits.set_format(army, self.format, army.core_race)
        return army.but(regiment_count=self.regiments) if self.regiments else army


class EventEntry(NamedTuple):
    """One file: its `army` with the `notes` on how it was read, or else the `problem`.

    `answers` are what the organiser has said of it, which are kept under its `key`.
    """

    path: Path
    army: Army | None = None
    notes: tuple[str, ...] = ()
    problem: str = ""
    is_unclear: bool = False
    key: str = ""
    answers: Answers = Answers()

    @classmethod
    def read(
        cls, path: Path, catalogue: Catalogue, kept: EntryAnswers, choices: Choices | None = None
    ) -> "EventEntry":
        """With the answers that were kept for it. New `choices` take the place of the kept ones."""
        try:
            data = read_bytes(path)
        except Unreadable as error:
            return cls(path, problem=str(error))
        answers = kept.get(key := entry_key(path, data)) or Answers()
        if choices is not None:
            answers = answers.but(choices=dict(choices))
        entry = cls._of_data(path, data, catalogue, answers.choices)._replace(key=key, answers=answers)
        return entry if answers.player is None else entry.with_player(answers.player)

    @classmethod
    def _of_data(cls, path: Path, data: bytes, catalogue: Catalogue, choices: Choices) -> "EventEntry":
        try:
            return cls.of(path, read_data(data, catalogue, {CODE_PAGE: ASK, **choices}, suffix=path.suffix))
        except UnclearList as unclear:
            return cls(path, problem=unclear.read({}).obstacle("\n"), is_unclear=True)
        except Unreadable as error:
            return cls(path, problem=str(error), is_unclear=isinstance(error, UnclearAlphabet))

    @classmethod
    def of(cls, path: Path, loaded: Loaded) -> "EventEntry":
        if not isinstance(loaded.document, Army):
            return cls(path, problem=f"It is {KINDS[kind_of(loaded.document)].noun}, not an army.")
        return cls(path, loaded.document, loaded.notes)

    @property
    def named(self) -> Army | None:
        """The army, with a name that tells it from the others."""
        return named_as_entry(self.army, self.path) if self.army else None

    def with_player(self, player: str) -> "EventEntry":
        army = self.army.but(player=player) if self.army else None
        return self._replace(army=army, answers=self.answers.but(player=player))


class CheckedEntry(NamedTuple):
    """An entry and its `verdict`, which a file with no army lacks."""

    entry: EventEntry
    verdict: Verdict | None
    repeat: Repeat | None = None

    @classmethod
    def of(cls, entry: EventEntry, terms: EventTerms, catalogue: Catalogue) -> "CheckedEntry":
        def judged(army: Army) -> Verdict:
            return judge(entry.path, terms.imposed_on(army), catalogue, None)

        return cls(entry, judge_entry(entry.army, judged, by_own_data=False) if entry.army else None)

    @property
    def standing(self) -> Standing:
        if self.repeat and self.repeat.is_copy:
            return "copy"
        if self.verdict:
            return "illegal" if self.verdict.errors else "legal"
        return "unclear" if self.entry.is_unclear else "unread"

    def to_print(self, terms: EventTerms) -> Army | None:
        """As it was judged."""
        army = self.entry.named
        return terms.imposed_on(without_own_data(army)) if army and self.standing != "copy" else None


def check_entries(
    entries: Collection[EventEntry], terms: EventTerms, catalogue: Catalogue
) -> list[CheckedEntry]:
    repeats = find_repeats({entry.path: entry.army for entry in entries if entry.army})
    return [
        CheckedEntry.of(each, terms, catalogue)._replace(repeat=repeats.get(each.path)) for each in entries
    ]
