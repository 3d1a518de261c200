"""Whether a sentence or a remark only talks about an army, or could change it."""

import re
from collections import Counter

from builder.formats.errors import quoted
from builder.formats.lists.interpretation.draft import Draft, DraftEntry, DraftRegiment
from builder.formats.lists.interpretation.recorder import INCLUDE_OR_NOT, Recorder
from builder.formats.lists.names import Candidate, fold
from builder.formats.lists.reading import INCLUDE, LEAVE_OUT, RESERVE, AnswerOption
from builder.formats.lists.syntax.statements import Mention, Remark, Statement
from builder.formats.lists.syntax.vocabulary import (
    BEFORE_A_CHANGE,
    CHANGES,
    COMMON,
    CORRECTION,
    DECIDED,
    DESCRIPTIONS,
    FORMERLY,
    HEDGES,
    MOVING,
    MUSING,
    NAMELESS_CHANGE,
    NUMBER_WORDS,
    PLAY,
    STRAY_COUNT,
    TYING,
)

# A remark this short is a tag, such as "not yet", and every word of it counts.
_MOST_WORDS_IN_A_TAG = 3
_ABOUT_THE_MODEL = re.compile(r"\b(?:paint|assembl|borrow|glu|prox[yi])\w*")
_ARROW = re.compile("->|=>|→")
_MAY_CHANGE = "may change the list: make the change in the list itself, or leave this out."


class _Contents:
    """What a draft holds, for looking up the names in running text."""

    def __init__(self, draft: Draft) -> None:
        self.units = draft.units()
        self.regiment_of = {regiment.hero: regiment for regiment in draft.regiments if regiment.hero}
        self.cards = Counter(entry.candidate for entry in draft.taken("command", "deployment"))
        self.cards_wanted = draft.hand - len(draft.taken("command"))
        self._races = {hero.race for hero in self.regiment_of}
        self._factions = {hero.faction for hero in self.regiment_of}

    def counts(self, candidate: Candidate) -> set[int]:
        """How many there are in each regiment, and in all. Empty if it is not in the army."""
        each = [units[candidate] for units in self.units.values()]
        return {*each, sum(each) + (candidate in self.regiment_of) + self.cards[candidate]} - {0}

    def meant_by(self, mention: Mention, *, has_cue: bool = False) -> Candidate | None:
        """What a name stands for, unless it is an enemy, or an ordinary word that happens to fit."""
        candidates = [match.candidate for match in mention.matches]
        if listed := next((candidate for candidate in candidates if self.counts(candidate)), None):
            return listed if mention.fit != "guess" or has_cue or mention.numbers else None
        return next((c for c in candidates if self._could_be_added(mention, c, has_cue=has_cue)), None)

    def _could_be_added(self, mention: Mention, candidate: Candidate, *, has_cue: bool) -> bool:
        words = fold(candidate.name).split() or [""]
        if candidate.role in ("command", "deployment"):
            is_capitalised = mention.text[0].isupper() and (bool(mention.after_word) or self.cards_wanted > 0)
            return mention.is_firm and (len(words) > 1 or is_capitalised or has_cue)
        if candidate.role == "terrain" or (self._factions and candidate.faction not in self._factions):
            return False
        if candidate.role == "unit" and self._races and candidate.race not in self._races:
            return mention.is_firm
        key_word = words[0] if candidate.role == "hero" else words[-1]
        is_telling = mention.fit == "part" and key_word[:4] in fold(mention.text)
        return mention.is_firm or is_telling or has_cue or mention.is_counted


def check_prose(draft: Draft, recorder: Recorder) -> None:
    """Sets each title and sentence aside, or asks about it."""
    army, statements = _Contents(draft), draft.statements
    listed = [place for place, s in enumerate(statements) if s.kind == "list" and s.named("hero", "unit")]
    for place, statement in enumerate(statements):
        is_note = statement.kind == "detail" and statement.label == "notes" and bool(statement.names)
        if statement.kind != "prose" and not is_note:
            continue
        is_next = not statement.line.after_gap and bool(listed) and place - 1 == listed[-1]
        is_inside = bool(listed) and (listed[0] < place < listed[-1] or is_next) and not is_note
        regiment = draft.regiment_at[statement] if is_inside else None
        if (
            concern := _title_concern(statement, army)
            if statement.is_title and not statement.is_reply
            else _concern(statement, army, regiment)
        ):
            recorder.ask(statement, concern, INCLUDE_OR_NOT[:1] if concern == _MAY_CHANGE else INCLUDE_OR_NOT)
        elif statement.is_title and statement.value:
            recorder.show(statement, "detail", "The army's name")
        elif not is_note:
            recorder.set_aside(statement, "a remark")


def _title_concern(statement: Statement, army: _Contents) -> str:
    """Above the list, only a disk that the list lacks, or the card that it is short of, is a concern."""
    is_musing = MUSING.search(fold(statement.text)) and army.regiment_of
    for mention in statement.names:
        candidate = army.meant_by(mention)
        if candidate is None or army.counts(candidate) or is_musing:
            continue
        is_sure = mention.is_firm or mention.is_counted or not army.regiment_of
        is_missing_card = candidate.role == "command" and army.cards_wanted > 0 and bool(army.cards)
        if is_sure and (candidate.role in ("hero", "unit") or is_missing_card):
            return f"names {candidate.name}, which is not in the list below."
    return ""


def _concern(statement: Statement, army: _Contents, regiment: DraftRegiment | None) -> str:
    """Why a sentence cannot just be set aside, if it cannot. It may stand inside a `regiment`."""
    text = fold(statement.text)
    words = set(text.split())
    has_cue = not CHANGES.isdisjoint(words) or bool(CORRECTION.search(text) or _ARROW.search(statement.text))
    is_about_cards = not words.isdisjoint(("card", "cards", "deployment"))
    named = [(m, c) for m in statement.names if (c := army.meant_by(m, has_cue=has_cue or is_about_cards))]
    is_query = statement.text.endswith("?") and not has_cue and (statement.is_reply or len(words) > 4)
    if (MUSING.search(text) or is_query) and not DECIDED.search(text) and army.regiment_of:
        return ""
    if has_cue if named else NAMELESS_CHANGE.search(text):
        return _MAY_CHANGE
    listed = {count for _, candidate in named if candidate.role == "unit" for count in army.counts(candidate)}
    if listed and any((NUMBER_WORDS.get(n) or int(n)) not in listed for n in STRAY_COUNT.findall(text)):
        return _MAY_CHANGE
    for mention, candidate in named:
        counts = army.counts(candidate)
        is_hand_full = candidate.role == "command" and army.cards_wanted <= 0 and not is_about_cards
        if not counts and not (is_hand_full and mention.after_word not in ("for", "not", "use", "take")):
            return f"names {candidate.name}, which is not in the list."
        stated = {n.value for n in mention.numbers if n.kind in ("count", "bare") and n.value < 10}
        is_altered = stated - counts or mention.after_word in BEFORE_A_CHANGE or not MOVING.isdisjoint(words)
        if counts and is_altered and (candidate.role == "unit" or mention.after_word in ("no", "not")):
            return _MAY_CHANGE
    heroes = {army.regiment_of[candidate] for _, candidate in named if candidate in army.regiment_of}
    units = [candidate for _, candidate in named if candidate.role == "unit"]
    if (
        len(heroes) == 1
        and not TYING.isdisjoint(words)
        and not all(army.units[next(iter(heroes))][unit] for unit in units)
    ):
        return _MAY_CHANGE
    if units and PLAY.isdisjoint(words):
        return _MAY_CHANGE
    opens_with_unit = bool(units) and text.lstrip("0123456789x ").startswith(fold(named[0][0].text))
    if regiment in army.units and units:
        is_stranger = not all(army.units[regiment][unit] for unit in units)
        if is_stranger or (opens_with_unit and named[0][1].role == "unit" and statement.line.bullet):
            return "may be one more entry of the list, or only a remark."
    return ""


def check_remarks(draft: Draft, recorder: Recorder) -> None:
    """Notes each remark beside a name or heading, or doubts what it stands by."""
    army = _Contents(draft)
    for entry in draft.entries:
        statement, regiment = entry.statement, entry.regiment
        of_line = statement.remarks if entry.mention is statement.mentions[0] else []
        # After a hero with no units, a remark may be the name of one.
        is_lone = entry.candidate.role == "hero" and regiment is not None and not army.units.get(regiment)
        for remark in (*of_line, *entry.mention.remarks):
            is_name = is_lone and not DESCRIPTIONS.issuperset(fold(remark.text).split())
            is_concern = is_name or _may_explain_a_fault(remark, entry, army, draft)
            if entry.count and (is_concern or _may_change(remark, entry.candidate, army, regiment)):
                entry.doubt = (
                    entry.doubt or f"has the remark {quoted(remark.text)}, which may change the list."
                )
            elif not remark.is_routine:
                recorder.note(statement, f"took {quoted(remark.text)} for a remark.")
    for statement in draft.statements:
        if statement.kind == "list" and not (
            statement.mentions or statement.use or statement.label == "summary"
        ):
            regiment = draft.regiment_at[statement]
            lacks_hero = statement.label == "regiment" and regiment is not None and not regiment.hero
            is_surplus = statement.label == "regiment" and _is_surplus(regiment, army, draft)
            if any(
                lacks_hero or is_surplus or _may_change(remark, None, army, regiment)
                for remark in statement.remarks
            ):
                options = [
                    AnswerOption(INCLUDE, "It changes nothing"),
                    AnswerOption(RESERVE, "This is the reserve"),
                ]
                options.append(AnswerOption(LEAVE_OUT, "Leave it out"))
                recorder.ask(statement, "has words that may change the list.", options)


def _is_surplus(regiment: DraftRegiment | None, army: _Contents, draft: Draft) -> bool:
    """Whether the army has just the cards that it would have without this regiment, being its last."""
    playing = [each for each in draft.regiments if not each.is_reserve]
    hero = regiment.hero if regiment in playing[1:][-1:] and regiment else None
    return hero is not None and bool(army.cards) and army.cards_wanted == hero.command


def _may_explain_a_fault(remark: Remark, entry: DraftEntry, army: _Contents, draft: Draft) -> bool:
    """Words that we do not understand matter where the army does not add up without them.

    "(sold)" may be why a regiment is over its points, and "(doubled)" why it has room for one more.
    """
    words, regiment, role = fold(remark.text).split(), entry.regiment, entry.candidate.role
    is_keyword = any(fold(mention.text) == " ".join(words) for mention in remark.mentions)
    if is_keyword or (words and DESCRIPTIONS.issuperset(words)) or _ABOUT_THE_MODEL.search(" ".join(words)):
        return False
    if role == "hero":
        return _is_surplus(regiment, army, draft)
    if role == "command":
        return army.cards_wanted != 0 and not remark.is_routine
    if role != "unit" or regiment is None or regiment.hero is None:
        return False
    unspent = regiment.hero.points - sum(unit.points * n for unit, n in army.units[regiment].items())
    has_room = unspent >= entry.candidate.points and len(words) < _MOST_WORDS_IN_A_TAG
    return unspent < 0 or (has_room and not (remark.is_routine or entry.mention.is_counted))


def _may_change(
    remark: Remark, subject: Candidate | None, army: _Contents, regiment: DraftRegiment | None
) -> bool:
    text = fold(remark.text)
    words, own = text.split(), army.units.get(regiment, Counter())
    if FORMERLY.match(text) or MUSING.search(text):
        return False
    is_tag = len(words) <= _MOST_WORDS_IN_A_TAG and not _ABOUT_THE_MODEL.search(text)
    is_hedged = is_tag and (not HEDGES.isdisjoint(words) or ("?" in remark.text and COMMON.isdisjoint(words)))
    if (
        is_hedged
        or CORRECTION.search(text)
        or not CHANGES.isdisjoint(words)
        or "if" in words[:2]
        or NAMELESS_CHANGE.search(text)
    ):
        return True
    has_number = any(word in ("2", "3", "both", "each") or NUMBER_WORDS.get(word, 0) > 1 for word in words)
    if has_number and subject and own[subject] == 1:
        return True
    for mention in remark.mentions:
        candidate = army.meant_by(mention)
        if candidate is None or candidate == subject or (remark.is_routine and not mention.is_firm):
            continue
        is_alone, is_absent = fold(mention.text) == text, not army.counts(candidate)
        if candidate.role == "unit":
            is_concern = is_absent or is_alone or mention.is_counted or (is_tag and not own[candidate])
        elif candidate.role == "hero":
            is_concern = is_absent or (
                not TYING.isdisjoint(words) and army.regiment_of.get(candidate) is not regiment
            )
        else:
            # After a unit, "(scout)" is a keyword.
            is_concern = (
                is_absent
                and (subject is None or subject.role != "unit")
                and (is_alone or army.cards_wanted > 0)
            )
        if is_concern:
            return True
    return False
