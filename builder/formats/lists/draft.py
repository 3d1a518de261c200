"""Putting an army together from names, for typed lists and rosters alike."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import ValidationError

from builder.formats.errors import Unreadable, quoted
from builder.formats.json.documents import explain
from builder.formats.limits import LIST_ITEMS, LIST_LOOSE_NAMES, refuse_over
from builder.formats.lists.names import Candidate, Match, Role, either, fold, name_index
from builder.model.army import MOST_CARDS, MOST_REGIMENTS, MOST_UNITS, Army
from builder.model.catalogue import Catalogue

# The choice for a name in doubt that the user wants left out of the army.
LEAVE_OUT = "leave-out"

DISKS: tuple[Role, ...] = ("hero", "unit")


class Doubt(NamedTuple):
    """A name that fits several `candidates`, or an unknown one with the nearest names as `candidates`."""

    line: int
    text: str
    candidates: tuple[Candidate, ...]
    ambiguous: bool

    @property
    def key(self) -> str:
        """`choices` maps this to any `Candidate.key`, or to `LEAVE_OUT`."""
        return f"{self.line}:{fold(self.text)}"

    @property
    def message(self) -> str:
        names = either(self.candidates)
        start = f"Line {self.line}: {quoted(self.text)}"
        if self.ambiguous:
            return f"{start} could be {names}."
        return f"{start} is not a known disk or card." + (f" Did you mean {names}?" if names else "")


class NamesInDoubt(Unreadable):
    def __init__(self, doubts: tuple[Doubt, ...]) -> None:
        more = [f"{len(doubts) - 10} more names are in doubt."] if len(doubts) > 10 else []
        super().__init__(" ".join([doubt.message for doubt in doubts[:10]] + more))
        self.doubts = doubts


class Reading(NamedTuple):
    """`army` lacks whatever is in doubt. `notes` report loose names and anything else that was judged."""

    army: Army
    notes: tuple[str, ...]
    doubts: tuple[Doubt, ...]

    def settled(self) -> Army:
        if self.doubts:
            raise NamesInDoubt(self.doubts)
        return self.army


@dataclass
class _Regiment:
    """`led_after` counts the units that came before its hero, and `headed` is for one under a heading."""

    hero: str | None = None
    race: str | None = None
    units: list[str] = field(default_factory=list)
    led_after: int = 0
    headed: bool = False

    def fields(self) -> dict[str, Any]:
        return {"hero": self.hero, "units": self.units}


class Draft:
    """`expected` holds the roles that the current heading leads one to expect."""

    def __init__(self, catalogue: Catalogue, choices: Mapping[str, str] | None) -> None:
        self.index = name_index(catalogue)
        self.expected: tuple[Role, ...] = DISKS
        self.details: dict[str, Any] = {}
        self.remarks: list[str] = []
        self.found = 0
        self._choices = choices or {}
        self._notes: list[str] = []
        self._doubts: dict[str, Doubt] = {}
        self._loose: dict[str, list[Match]] = {}
        self._suggestions: dict[str, list[Candidate]] = {}
        self._regiments: list[_Regiment] = []
        self._reserve: _Regiment | None = None
        self._current: _Regiment | None = None
        self._cards: dict[str, list[str]] = {"command": [], "deployment": []}
        self._items = 0

    @property
    def is_empty(self) -> bool:
        return not (self.found or self._regiments or self._reserve or self._doubts)

    def note(self, line: int, text: str) -> None:
        self._notes.append(f"Line {line}: {text}")

    def matches(self, text: str) -> list[Match]:
        """Everything that the name could be, wherever it stood."""
        if exact := self.index.exact(text):
            return [Match(candidate, whole=True) for candidate in exact]
        if text not in self._loose:
            refuse_over(len(self._loose) + 1, LIST_LOOSE_NAMES, "names that are not in the catalogue")
            self._loose[text] = self.index.loose(text)
        return self._loose[text]

    def identify(self, text: str, line: int) -> Candidate | None:
        """What the name clearly means here. Otherwise None, and the doubt is recorded."""
        self._items += 1
        refuse_over(self._items, LIST_ITEMS, "names")
        exact = self.index.exact(text)
        matches = self.matches(text)
        fitting = [candidate for candidate in exact if candidate.role in self.expected] or exact
        fitting = fitting or self._fitting(matches)
        if len(fitting) == 1:
            if not exact:
                self.note(line, f"read {quoted(text)} as {fitting[0].name}.")
            return fitting[0]
        offered = fitting or [match.candidate for match in matches] or self._suggest(text)
        doubt = Doubt(line, text, tuple(offered), ambiguous=bool(fitting))
        choice = self._choices.get(doubt.key, "")
        if choice == LEAVE_OUT:
            self.note(line, f"left out {quoted(text)}, as you chose.")
        elif choice not in self.index.by_key:
            self._doubts[doubt.key] = doubt
        return self.index.by_key.get(choice)

    def _suggest(self, text: str) -> list[Candidate]:
        if text not in self._suggestions:
            self._suggestions[text] = self.index.suggestions(text)
        return self._suggestions[text]

    def _fitting(self, matches: list[Match]) -> list[Candidate]:
        """Part of a name counts only in its place: "Spearmen" under an Empire hero are not the elves'."""
        race = self._current.race if self._current else None

        def in_place(candidate: Candidate) -> bool:
            is_stranger = candidate.role == "unit" and race not in (None, candidate.race)
            return candidate.role in self.expected and not is_stranger

        whole = [m.candidate for m in matches if m.whole and m.candidate.role in (*DISKS, "command")]
        placed = [m.candidate for m in matches if in_place(m.candidate)]
        heroes = [m.candidate for m in matches if m.candidate.role == "hero"]
        return [c for c in whole if in_place(c)] or list(dict.fromkeys(whole + placed)) or heroes

    def start_regiment(self, line: int, *, reserve: bool = False, headed: bool = False) -> _Regiment:
        self.expected = DISKS
        self._current = _Regiment(headed=headed)
        if not reserve:
            self._regiments.append(self._current)
            refuse_over(len(self._regiments), MOST_REGIMENTS, "regiments")
        elif self._reserve:
            raise Unreadable(f"Line {line} starts a second reserve regiment, and an army has at most one.")
        else:
            self._reserve = self._current
        return self._current

    def add(self, candidate: Candidate, count: int, line: int) -> None:
        self.found += 1
        if count > MOST_UNITS:
            raise Unreadable(f"Line {line} asks for more than {MOST_UNITS} of {candidate.name}.")
        if candidate.role == "terrain":
            self.note(line, f"left out the terrain {candidate.name}, which is no part of an army.")
        elif count == 0:
            self.note(line, f"left out {candidate.name}, as its count is 0.")
        elif candidate.role == "hero":
            for _ in range(count):
                self._add_hero(candidate, line)
        elif candidate.role == "unit":
            units = (self._current or self.start_regiment(line)).units
            units += [candidate.id] * count
            refuse_over(len(units), MOST_UNITS, "units in a regiment")
        else:
            self._cards[candidate.role] += [candidate.id] * count
            refuse_over(len(self._cards[candidate.role]), MOST_CARDS, "cards")

    def _add_hero(self, hero: Candidate, line: int) -> None:
        regiment = self._current if self._current and not self._current.hero else self.start_regiment(line)
        regiment.hero, regiment.race, regiment.led_after = hero.id, hero.race, len(regiment.units)
        self.expected = DISKS

    def _give_units_to_following_heroes(self) -> None:
        """For a list that starts with units and ends with a hero."""
        regiments = self._regiments
        if len(regiments) < 2 or not regiments[0].led_after or regiments[-1].units:
            return
        if not any(regiment.headed for regiment in regiments):
            runs = [regiment.units[regiment.led_after :] for regiment in regiments]
            runs.insert(0, regiments[0].units[: regiments[0].led_after])
            for regiment, units in zip(regiments, runs, strict=False):
                regiment.units = units
            self._notes.append("The list ends with a hero, so each hero was given the units before it.")

    def finish(self) -> Reading:
        self._give_units_to_following_heroes()
        fields = {
            "format": "tournament" if self._reserve else "open",
            "notes": "\n".join(self.remarks),
            "regiments": [regiment.fields() for regiment in self._regiments],
            "reserve": self._reserve.fields() if self._reserve else None,
            "command_cards": self._cards["command"],
            "deployment_cards": self._cards["deployment"],
        }
        try:
            army = Army.model_validate(fields | self.details)
        except ValidationError as error:
            raise Unreadable(f"It cannot be read as an army: {explain(error)}.") from None
        return Reading(army, tuple(dict.fromkeys(self._notes)), tuple(self._doubts.values()))
