"""Deciding which disk or card a name means, where it stands."""

import re
from collections.abc import Collection, Sequence

from builder.formats.errors import quoted
from builder.formats.limits import LIST_UNKNOWN_NAMES, refuse_over
from builder.formats.lists.interpretation.recorder import Recorder
from builder.formats.lists.names import Candidate, Match, NameIndex, Role, either, fold
from builder.formats.lists.reading import LEAVE_OUT, AnswerOption
from builder.formats.lists.syntax.labels import DISK_ROLES
from builder.formats.lists.syntax.lines import Line
from builder.formats.lists.syntax.statements import Mention, Statement

_MOST_OPTIONS = 8
# The line of an export that says which of its names are home-made.
_HOME_MADE = re.compile(r"Home-made, from “([^”]{1,200})”[^:]{0,400}: (.+)")


class Identifier:
    """Gives each mention its candidate, or asks. One serves a whole text."""

    def __init__(self, lines: Sequence[Line], index: NameIndex, recorder: Recorder) -> None:
        self._index, self._recorder = index, recorder
        self._suggestions: dict[str, list[Candidate]] = {}
        notices = (_HOME_MADE.search(line.bare) for line in lines)
        self._packs = {fold(name): found[1] for found in notices if found for name in found[2].split(", ")}

    def identify(
        self, statement: Statement, mention: Mention, expected: Sequence[Role], races: Collection[str | None]
    ) -> Candidate | None:
        """What it means under a heading that leads one to expect these roles, and heroes of these races."""
        answer = self._recorder.choice(mention, "name")
        fitting = _fitting(mention, expected, races)
        pack = self._packs.get(fold(mention.text)) if mention.fit != "exact" else None
        if len(fitting) == 1 and not (mention.doubt or pack):
            if answer is None:
                if mention.fit != "exact":
                    self._recorder.note(statement, f"read {quoted(mention.text)} as {fitting[0].name}.")
                return fitting[0]
        else:
            self._ask(statement, mention, fitting, pack)
        if answer == LEAVE_OUT:
            self._recorder.leave_out(statement, mention)
        return self._index.by_key.get(answer or "")

    def with_id(self, role: Role, entry_id: str) -> Candidate:
        """What has this id, which need not be in the catalogue."""
        return self._index.by_key.get(f"{role}:{entry_id}", Candidate(role, entry_id, entry_id))

    def _ask(
        self, statement: Statement, mention: Mention, fitting: list[Candidate], pack: str | None
    ) -> None:
        offered = (fitting or [match.candidate for match in mention.matches] or self._suggest(mention.text))[
            :_MOST_OPTIONS
        ]
        if pack:
            offered, problem = [], f"is from the pack “{pack}”, which you lack: add it or switch it on."
        elif not mention.text:
            offered, problem = [], "has no name, so it could be any disk or card."
        elif mention.doubt and mention.fit != "guess":
            problem = f"{mention.doubt[:-1]}, so it may not be in the army."
        elif len(fitting) > 1 and not mention.doubt:
            problem = f"could be {either(fitting)}."
        else:
            problem = "is not a known disk or card." + (
                f" Did you mean {either(offered)}?" if offered else ""
            )
        options = [*(AnswerOption(c.key, c.name) for c in offered), AnswerOption(LEAVE_OUT, "Leave it out")]
        self._recorder.ask(statement, problem, options, mention=mention, aspect="name")

    def _suggest(self, text: str) -> list[Candidate]:
        if text not in self._suggestions:
            refuse_over(len(self._suggestions) + 1, LIST_UNKNOWN_NAMES, "names that are not in the catalogue")
            self._suggestions[text] = self._index.suggestions(text)
        return self._suggestions[text]


def _fitting(mention: Mention, expected: Sequence[Role], races: Collection[str | None]) -> list[Candidate]:
    """Part of a name counts only in its place: "Spearmen" under an Empire hero are not the elves'."""
    matches: Sequence[Match] = mention.matches
    if mention.fit == "exact":
        every = [match.candidate for match in matches]
        return [candidate for candidate in every if candidate.role in expected] or every

    def is_in_place(candidate: Candidate) -> bool:
        is_stranger = candidate.role == "unit" and bool(races) and candidate.race not in races
        return candidate.role in expected and not is_stranger

    whole = [m.candidate for m in matches if m.whole and m.candidate.role in (*DISK_ROLES, "command")]
    placed = [m.candidate for m in matches if is_in_place(m.candidate)]
    heroes = [m.candidate for m in matches if m.candidate.role == "hero"]
    return [c for c in whole if is_in_place(c)] or list(dict.fromkeys(whole + placed)) or heroes
