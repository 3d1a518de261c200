"""An army's name, player, format and notes, from the statements that give them."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from builder.formats.errors import quoted
from builder.formats.lists.interpretation.author import by_line, find_author
from builder.formats.lists.interpretation.recorder import Recorder
from builder.formats.lists.names import NameIndex, fold
from builder.formats.lists.reading import LEAVE_OUT, AnswerOption
from builder.formats.lists.syntax.statements import Statement
from builder.model.base import LONGEST_PROSE

_FORMATS = {"core": "core", "open": "open", "tournament": "tournament", "standard": "open", "casual": "open"}
_TITLES = {
    "name": "The army's name", "player": "Player", "format": "Format", "regiment_count": "Agreed regiments",
    "needs": "Needs the pack", "notes": "Note",
}  # fmt: skip
_LONGEST_NAME = 200
# Words to the reader, such as "here's my list for Saturday". They are folded.
_COVERING_NOTE = re.compile(
    r"\b(?:here(?: i)?s|this is|please find|attached is) (?:my|the|our|what)\b"
    r"|\bhope (?:it|its|this|thats?)\b"
)


def read_details(statements: Sequence[Statement], index: NameIndex, recorder: Recorder) -> dict[str, Any]:
    """The fields of an `Army` that these statements give. Failing a name, the first title is taken for it."""
    details: dict[str, Any] = {}
    notes, needs = [], []
    title = _title(statements)
    own_name = _players_own_name(statements, title)
    for statement in statements:
        if statement.kind != "detail":
            continue
        label, value = "player" if statement is own_name else str(statement.label), statement.value
        if statement is own_name:
            recorder.note(statement, f"read {quoted(value)} as the player's name.")
        if label == "notes":
            notes += [value] if value or statement.line.raw.startswith(">") else []
        elif label == "needs":
            needs.append(value)
        elif label == "format":
            details |= _format(statement, index, recorder)
        elif label == "regiment_count":
            details[label] = int(value)
        elif value and details.setdefault(label, value) != value:
            recorder.set_aside(statement, f"a second {label}")
            continue
        recorder.show(statement, "detail", f"{_TITLES[label]}: {value}".rstrip(": "))
    if title and "name" not in details:
        details["name"] = title.value = title.text.strip("#=~->,;: \t")[:_LONGEST_NAME]
        recorder.note(title, f"read {quoted(title.value)} as the army's name.")
    if "player" not in details and (author := find_author(statements)):
        details["player"], source = author
        source.names_player = source.kind == "prose"
        recorder.note(source, f"took {quoted(details['player'])}, who wrote it, for the player.")
    return details | {"notes": "\n".join(notes), "needs": needs}


def _is_sentence(statement: Statement) -> bool:
    return statement.text.endswith((".", "?", ":")) or len(statement.text) > 60


def _title(statements: Sequence[Statement]) -> Statement | None:
    """A sentence is a name only if nothing reads more like one, and never if it speaks to the reader."""
    titles = [s for s in statements if s.is_title and s.kind == "prose" and not by_line(s)]
    return min((s for s in titles if not _COVERING_NOTE.search(fold(s.text))), key=_is_sentence, default=None)


def _players_own_name(statements: Sequence[Statement], title: Statement | None) -> Statement | None:
    """A bare "Name:" is the player's, as on an entry form, where the army has its name from elsewhere."""
    details = [s for s in statements if s.kind == "detail" and s.value]
    names = [s for s in details if s.label == "name"]
    bare = [s for s in names if fold(s.text.partition(":")[0]) in ("name", "nombre")]
    is_named_elsewhere = len(names) > len(bare) or (title is not None and not _is_sentence(title))
    has_player = any(s.label == "player" or by_line(s) for s in statements)
    return bare[0] if len(bare) == 1 and is_named_elsewhere and not has_player else None


def with_remarks(notes: str, remarks: Sequence[Statement]) -> str:
    """The notes, and then what the list's writer says round it, as far as an army's notes have room."""
    own = (remark for remark in remarks if not (remark.is_reply or remark.is_signature))
    lines = [" ".join(each.text for each in run) for _, run in groupby(own, lambda remark: remark.line)]
    return "\n".join(filter(None, (notes, *lines)))[: max(len(notes), LONGEST_PROSE)]


def _format(statement: Statement, index: NameIndex, recorder: Recorder) -> dict[str, str]:
    first, _, race = fold(statement.value).partition(" ")
    if first not in _FORMATS:
        options = [AnswerOption(name, name.title()) for name in ("open", "core", "tournament")]
        problem = "gives a format that is not core, open or tournament."
        answer = recorder.ask(statement, problem, options, key=f"{statement.key}|format")
        return {"format": answer} if answer in _FORMATS and answer else {}
    found = {"format": _FORMATS[first]}
    if race not in index.races:
        race = re.sub("^(box|set|army) ?", "", race)
    if explicit := re.search(r"\{([a-z0-9-]+)\}", statement.value):
        found["core_race"] = explicit[1]
    elif race in index.races:
        found["core_race"] = index.races[race]
    elif race and first == "core":
        recorder.ask(statement, "names no known race.", [AnswerOption(LEAVE_OUT, "Leave it out")])
    return found
