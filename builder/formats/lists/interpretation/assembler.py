"""Putting one army together from its statements, for typed lists and rosters alike."""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from builder.formats.errors import Unreadable
from builder.formats.json.documents import explain
from builder.formats.limits import refuse_over
from builder.formats.lists.interpretation.commentary import check_prose, check_remarks
from builder.formats.lists.interpretation.counts import MOST_ALIKE, settle_numbering
from builder.formats.lists.interpretation.details import read_details, with_remarks
from builder.formats.lists.interpretation.doubts import find_doubts
from builder.formats.lists.interpretation.draft import Draft, DraftEntry, DraftRegiment
from builder.formats.lists.interpretation.identify import Identifier
from builder.formats.lists.interpretation.placement import place_names
from builder.formats.lists.interpretation.recorder import Recorder
from builder.formats.lists.names import NameIndex
from builder.formats.lists.reading import INCLUDE, LEAVE_OUT, AnswerOption, Part
from builder.formats.lists.syntax.labels import Label
from builder.formats.lists.syntax.statements import Number, Statement
from builder.model.army import MOST_CARDS, MOST_REGIMENTS, MOST_UNITS, Army

_HEADINGS: dict[Label | None, str] = {
    "regiment": "A regiment",
    "reserve": "The reserve",
    "command": "Command cards",
    "cards": "Cards",
    "deployment": "Deployment cards",
    "terrain": "Terrain",
    "summary": "A summary, which is worked out afresh",
    "next_army": "The start of an army",
}


def assemble_army(
    statements: Sequence[Statement], index: NameIndex, identifier: Identifier, recorder: Recorder
) -> Army:
    """The army that these statements list. Raises `Unreadable`."""
    details = read_details(statements, index, recorder)
    settle_numbering(statements, recorder)
    draft = place_names(statements, identifier, recorder)
    find_doubts(draft, recorder)
    check_remarks(draft, recorder)
    draft.entries = [entry for entry in draft.entries if _settle(entry, draft, recorder)]
    details["notes"] = with_remarks(details["notes"], check_prose(draft, recorder))
    _record(draft, recorder)
    try:
        return Army.model_validate(_fields(draft) | details)
    except ValidationError as error:
        raise Unreadable(f"It cannot be read as an army: {explain(error)}.") from None


def _settle(entry: DraftEntry, draft: Draft, recorder: Recorder) -> bool:
    """Asks about an entry that is in doubt, and moves it as the player chose. False if it is left out."""
    statement, mention, regiment = entry.statement, entry.mention, entry.regiment
    answer = recorder.choice(mention, "hero")
    if (
        entry.doubt
        and not recorder.choice(mention, "name")
        and (entry.is_leader_in_doubt or not statement.use)
    ):
        led = [option for option, each in zip(draft.leaders, draft.regiments, strict=True) if each.hero]
        keep = (
            led
            if entry.is_leader_in_doubt and led
            else [AnswerOption(INCLUDE, f"Keep {entry.candidate.name}")]
        )
        recorder.ask(
            statement,
            entry.doubt,
            (*keep, AnswerOption(LEAVE_OUT, "Leave it out")),
            mention=mention,
            aspect="hero",
        )
    if answer == LEAVE_OUT:
        recorder.leave_out(statement, mention)
        if entry.candidate.role == "hero" and regiment and not entry.is_repeat:
            regiment.hero = None
    elif entry.candidate.role == "unit" and entry.count:
        entry.regiment = next((each for each in draft.regiments if each.key == answer), regiment)
    return answer != LEAVE_OUT


def _record(draft: Draft, recorder: Recorder) -> None:
    for statement in draft.statements:
        if statement.kind == "figures":
            recorder.show(statement, "aside", "Set aside, as it names nothing")
        elif statement.kind == "list" and not statement.mentions:
            aside = ", ".join(_texts(statement))
            recorder.show(statement, "heading", _HEADINGS.get(statement.label, "A heading"), aside)
    leaders = draft.leaders
    for entry in draft.entries:
        candidate, mention, statement = entry.candidate, entry.mention, entry.statement
        part = Part(
            mention.key, "entry", mention.text, _describe(entry), _unused(entry), True, candidate, entry.count
        )
        if candidate.role == "terrain":
            recorder.note(statement, f"left out the terrain {candidate.name}, which is no part of an army.")
            part = part._replace(kind="aside", text="Set aside as terrain")
        elif not entry.count:
            recorder.note(statement, f"left out {candidate.name}, as its count is 0.")
            part = part._replace(kind="aside", text="Left out, as its count is 0", aside="")
        elif candidate.role == "unit" and entry.regiment:
            part = part._replace(hero=entry.regiment.key, heroes=leaders)
        recorder.add(statement, part)


def _describe(entry: DraftEntry) -> str:
    candidate = entry.candidate
    counted = f"{entry.count} × {candidate.name}"
    if candidate.role == "hero":
        return f"{candidate.name}, {'in reserve' if entry.regiment and entry.regiment.is_reserve else 'hero'}"
    if candidate.role == "unit":
        return counted
    return f"{counted if entry.count > 1 else candidate.name}, {candidate.role} card"


def _texts(statement: Statement) -> list[str]:
    return [*(remark.text for remark in statement.remarks), *(number.text for number in statement.numbers)]


def _as_shown(number: Number) -> str:
    is_points = number.kind == "bare" and number.value > MOST_ALIKE
    return f"{number.text} points" if is_points else number.text


def _unused(entry: DraftEntry) -> str:
    """The remarks and numbers beside the name that did not go into the army."""
    statement, mention = entry.statement, entry.mention
    of_line = _texts(statement) if mention is statement.mentions[0] else []
    numbers = [n for n in mention.numbers if n.value != entry.count or n.kind in ("points", "ordinal")]
    return ", ".join([*of_line, *(remark.text for remark in mention.remarks), *map(_as_shown, numbers)])


def _ids(entries: list[DraftEntry], limit: int, what: str) -> list[str]:
    refuse_over(sum(entry.count for entry in entries), limit, what)
    return [entry.candidate.id for entry in entries for _ in range(entry.count)]


def _fields(draft: Draft) -> dict[str, Any]:
    units = draft.taken("unit")

    def fields_of(regiment: DraftRegiment) -> dict[str, Any]:
        own = [entry for entry in units if entry.regiment is regiment]
        hero = regiment.hero.id if regiment.hero else None
        return {"hero": hero, "units": _ids(own, MOST_UNITS, "units in a regiment")}

    used = {entry.regiment for entry in units}
    regiments = [each for each in draft.regiments if each.hero or each.is_leaderless or each in used]
    reserve = next((regiment for regiment in regiments if regiment.is_reserve), None)
    playing = [fields_of(regiment) for regiment in regiments if regiment is not reserve]
    refuse_over(len(playing), MOST_REGIMENTS, "regiments")
    return {
        "format": "tournament" if reserve else "open",
        "regiments": playing,
        "reserve": fields_of(reserve) if reserve else None,
        "command_cards": _ids(draft.taken("command"), MOST_CARDS, "cards"),
        "deployment_cards": _ids(draft.taken("deployment"), MOST_CARDS, "cards"),
    }
