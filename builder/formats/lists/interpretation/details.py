"""An army's name, player, format and notes, from the statements that give them."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from builder.formats.errors import quoted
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


def read_details(statements: Sequence[Statement], index: NameIndex, recorder: Recorder) -> dict[str, Any]:
    """The fields of an `Army` that these statements give. Failing a name, the first title is taken for it."""
    details: dict[str, Any] = {}
    notes, needs = [], []
    for statement in statements:
        if statement.kind != "detail":
            continue
        label, value = str(statement.label), statement.value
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
    titles = [s for s in statements if s.is_title and s.kind == "prose"]
    # A sentence is a name only if nothing reads more like one.
    title = min(titles, key=lambda s: s.text.endswith((".", "?", ":")) or len(s.text) > 60, default=None)
    if title and "name" not in details:
        details["name"] = title.value = title.text.strip("#=~->,;: \t")[:_LONGEST_NAME]
        recorder.note(title, f"read {quoted(title.value)} as the army's name.")
    leaders = [s for s in statements if s.named("hero")]
    senders = {s.line.speaker for s in leaders}
    if "player" not in details and len(senders) == 1 and (sender := senders.pop()):
        details["player"] = sender
        recorder.note(leaders[0], f"took {quoted(sender)}, who wrote it, for the player.")
    return details | {"notes": "\n".join(notes), "needs": needs}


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
