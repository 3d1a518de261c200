"""Finding the disk or card that a typed name means."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from builder.model.catalogue import Catalogue, shipped_catalogue
from builder.model.components import CommandCard, Disk, Entry

Role = Literal["hero", "unit", "command", "deployment", "terrain"]

_MOST_REMEMBERED = 8192
_FILLERS = frozenset(["the", "of", "for", "de", "del", "la", "las", "el", "los"])


class Candidate(NamedTuple):
    """Something that a name may mean."""

    role: Role
    id: str
    name: str
    race: str | None = None
    points: int = 0
    activations: int = 0
    command: int = 0
    faction: str | None = None

    @property
    def key(self) -> str:
        return f"{self.role}:{self.id}"


class Match(NamedTuple):
    """A candidate that typed words fit. `whole` is false when they are only part of its name."""

    candidate: Candidate
    whole: bool


def key_of(entry: Entry) -> str:
    """The `Candidate.key` of a disk, a command card or a deployment card."""
    if isinstance(entry, Disk):
        return f"{'hero' if entry.is_hero else 'unit'}:{entry.id}"
    return f"{'command' if isinstance(entry, CommandCard) else 'deployment'}:{entry.id}"


def either(candidates: Sequence[Candidate]) -> str:
    """Their names, as "A, B or C"."""
    *others, last = [candidate.name for candidate in candidates[:12]] or [""]
    return f"{', '.join(others)} or {last}" if others else last


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Lower-case words, without accents or punctuation."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text.replace("´", ""))
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’‘`]", "", text.casefold())))


def _squeezed(text: str) -> str:
    return fold(text).replace(" ", "")


def _sound(word: str) -> str:
    """Evens out plurals, doubled letters and Orcish spelling: "boyz" is "boys" and "lobba" is "lobber"."""
    word = re.sub(r"([a-z])\1+", r"\1", word.replace("z", "s").replace("k", "c"))
    return re.sub("er$", "a", word.removesuffix("s")).replace("men", "man") or word


def _words(text: str) -> list[str]:
    return [word for word in fold(text).split() if word not in _FILLERS]


def _sounds(text: str) -> tuple[str, ...]:
    return tuple(map(_sound, _words(text)))


class NameIndex:
    """Every name and alias in a catalogue, for exact and loose look-up.

    It includes boxes that are switched off, so that their disks are kept and never taken for others.
    """

    def __init__(self, catalogue: Catalogue) -> None:
        self.by_key: dict[str, Candidate] = {}
        self.races: dict[str, str] = {}
        self._names: dict[str, tuple[str, ...]] = {}
        self._race_names: dict[str | None, str] = {}
        for source in dict.fromkeys((shipped_catalogue(), catalogue)):
            for race in source.races.values():
                names = (race.name, race.adjective, *race.aliases)
                self.races |= dict.fromkeys(map(fold, (race.id, *names)), race.id)
                self._race_names[race.id] = " ".join(names)
            for candidate, aliases in _entries(source):
                self.by_key[candidate.key] = candidate
                self._names[candidate.key] = (candidate.name, *aliases)
        self._exact: dict[str, list[Candidate]] = defaultdict(list)
        for key, spellings in self._names.items():
            for squeezed in {_squeezed(name) for name in spellings} - {""}:
                self._exact[squeezed].append(self.by_key[key])
        self._sorted_names = sorted([*self._exact, *map(_squeezed, self.races)])
        # A list is read again at every key stroke.
        self.loose = lru_cache(maxsize=_MOST_REMEMBERED)(self._loose)
        self._near = lru_cache(maxsize=_MOST_REMEMBERED)(self._find_near)

    def exact(self, text: str) -> list[Candidate]:
        """Whatever has this name or alias, give or take case, accents, spaces and punctuation."""
        return self._exact.get(_squeezed(text), [])

    def starts_a_name(self, text: str) -> bool:
        """Whether some name or race starts with this, give or take what `exact` does."""
        letters = _squeezed(text)
        place = bisect_left(self._sorted_names, letters)
        return place < len(self._sorted_names) and self._sorted_names[place].startswith(letters)

    def has_words(self, text: str) -> bool:
        """Whether each word is, with no slip, a word of some name."""
        return all(sound in self._vocabulary for sound in _sounds(text))

    def resembles(self, word: str) -> bool:
        """Whether the word may be a word of some name, shortened or misspelt."""
        return bool(self._near(word, alone=False))

    def _loose(self, text: str) -> tuple[Match, ...]:
        """Whatever accounts for every typed word, allowing for slips only if nothing does without them."""
        words, typed = _words(text), _sounds(text)
        if not typed or len(typed) > 12 or " ".join(words) in self.races:
            return ()
        found = self._matching([{sound} for sound in typed])
        if any(match.whole for match in found):
            return tuple(found)
        slipped = self._matching([self._near(word, alone=len(words) == 1) for word in words])
        if found:
            # "Flames" is as much a slip for Flamers as it is part of Flame Cannon.
            rivals = [Match(match.candidate, whole=False) for match in slipped if match.whole]
            slipped = list(dict.fromkeys(found + rivals))
        found = slipped or self._run_together("".join(typed))
        return tuple(m for m in found if m.whole or not self._is_other_plural(words[-1], m.candidate))

    @staticmethod
    def _is_other_plural(word: str, candidate: Candidate) -> bool:
        """Skeletons are Skeleton Warriors, but Zombies are not a Zombie Dragon."""
        if candidate.role == "hero":
            return False
        *describing, noun = _words(candidate.name) or [""]
        return word.endswith("s") and word[:-1] in describing and not noun.endswith(("s", "z", "men"))

    def suggestions(self, text: str, most: int = 5) -> list[Candidate]:
        """The nearest names, to offer for one that is unknown."""
        from rapidfuzz import fuzz, process

        names = {
            key: " ".join(_words(candidate.name))
            for key, candidate in self.by_key.items()
            if candidate.role != "terrain"
        }
        typed = " ".join(_words(text))[:80]
        found = process.extract(typed, names, scorer=fuzz.WRatio, limit=most, score_cutoff=62)
        return [self.by_key[key] for _, _, key in found]

    @cached_property
    def _spellings(self) -> list[tuple[Candidate, frozenset[str], frozenset[str]]]:
        """Each name's words, and its race's words ("Empire Swordsmen")."""
        race_words = {race: frozenset(_sounds(names)) for race, names in self._race_names.items()}
        return [
            (candidate, frozenset(words), race_words.get(candidate.race, frozenset()))
            for key, candidate in self.by_key.items()
            for words in map(_sounds, self._names[key])
        ]

    @cached_property
    def _joined_by_initial(self) -> dict[str, list[tuple[Candidate, str]]]:
        """Each name run together, with its small words and without."""
        names: dict[str, list[tuple[Candidate, str]]] = defaultdict(list)
        for key, spellings in self._names.items():
            forms = (words for name in spellings for words in (_words(name), fold(name).split()))
            for joined in dict.fromkeys("".join(map(_sound, words)) for words in forms):
                names[joined[:1]].append((self.by_key[key], joined))
        return names

    @cached_property
    def _vocabulary(self) -> dict[str, str]:
        """Every known word, both as it is spelt and as it sounds, with its sound."""
        names = [name for names in self._names.values() for name in names] + list(self._race_names.values())
        sounds = {word: _sound(word) for word in _words(" ".join(names))}
        return sounds | {sound: sound for sound in sounds.values()}

    @cached_property
    def _words_by_initial(self) -> dict[str, list[str]]:
        words: dict[str, list[str]] = defaultdict(list)
        for word in self._vocabulary:
            words[word[0]].append(word)
        return words

    def _find_near(self, word: str, *, alone: bool) -> set[str]:
        """The sounds that this word may be short for or a slip of. A lone word gets less leeway."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        if not word.isalpha():
            return {word}
        near = set[str]()
        for form in {word, _sound(word)}:
            slips = 0 if len(form) < (5 if alone else 4) else 1 if len(form) < 9 else 2
            known = self._words_by_initial.get(form[0], [])
            found = process.extract(form, known, scorer=OSA.distance, score_cutoff=slips, limit=None)
            near.update(other for other, _, _ in found)
        if len(word) >= (4 if alone else 3):
            near.update(other for other in self._words_by_initial.get(word[0], []) if other.startswith(word))
        return {self._vocabulary[other] for other in near}

    def _matching(self, typed: list[set[str]]) -> list[Match]:
        if not all(any(sound in self._vocabulary for sound in options) for options in typed):
            return []
        every = set().union(*typed)
        found: dict[Candidate, bool] = {}
        for candidate, words, race in self._spellings:
            if every.isdisjoint(words) or not all(options & words or options & race for options in typed):
                continue
            found[candidate] = found.get(candidate, False) or words <= every
        return [Match(*match) for match in found.items()]

    def _run_together(self, typed: str) -> list[Match]:
        """For spaces in the wrong places: "sword masters", "steamtnak"."""
        from rapidfuzz.distance import OSA

        slips = 1 if len(typed) >= 7 and typed.isalpha() else 0
        found: dict[Candidate, bool] = {}
        for candidate, joined in self._joined_by_initial.get(typed[0], ()):
            if OSA.distance(typed, joined, score_cutoff=slips) <= slips:
                found[candidate] = True
        for match in self._matching([{typed}]):
            found.setdefault(match.candidate, False)
        return [Match(*match) for match in found.items()]


def _entries(catalogue: Catalogue) -> Iterator[tuple[Candidate, tuple[str, ...]]]:
    for disk in catalogue.disks.values():
        role: Role = "hero" if disk.is_hero else "unit"
        faction = race.faction if (race := catalogue.races.get(disk.race)) else None
        candidate = Candidate(role, disk.id, disk.name, disk.race, disk.points, 0, disk.command, faction)
        yield candidate, disk.aliases
    for card in catalogue.command_cards.values():
        yield Candidate("command", card.id, card.name, activations=card.activations), card.aliases
    for zone in (*catalogue.deployment_cards.values(), catalogue.plain_zone):
        yield Candidate("deployment", zone.id, zone.name), zone.aliases
    for piece in catalogue.terrain.values():
        sides = (side.name for side in piece.sides)
        yield Candidate("terrain", piece.id, piece.name), (*piece.aliases, *sides)


@lru_cache(maxsize=2)
def name_index(catalogue: Catalogue) -> NameIndex:
    """The catalogue's index, which is made once."""
    return NameIndex(catalogue)
