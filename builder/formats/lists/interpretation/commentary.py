"""Whether a sentence or a remark only talks about an army, or could change it."""

import re
from collections import Counter

from builder.formats.errors import quoted
from builder.formats.lists.interpretation.draft import Draft, DraftEntry, DraftRegiment
from builder.formats.lists.interpretation.recorder import INCLUDE_OR_NOT, Recorder
from builder.formats.lists.interpretation.talk import has_turning_word, is_musing, is_talk, points_at_list
from builder.formats.lists.names import Candidate, Role, fold
from builder.formats.lists.reading import INCLUDE, LEAVE_OUT, RESERVE, TITLE, AnswerOption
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
    REQUEST,
    STRAY_COUNT,
    TYING,
)

# A remark this short is a tag, such as "not yet", and every word of it counts.
_MOST_WORDS_IN_A_TAG = 3
_CHEAP_UNIT = 5
# With none of these, words on top are a title, such as "Steam Tank rush".
_OF_A_SENTENCE = HEDGES | {"is", "are", "isnt", "arent", "has", "have", "will", "should", "below"}
_ABOUT_THE_MODEL = re.compile(r"\b(?:paint|assembl|borrow|glu|prox[yi])\w*")
_ARROW = re.compile("->|=>|→")
_ONLY_A_NAME = AnswerOption(TITLE, "It is only the army's name")
_MAY_CHANGE = "may change the list: make the change in the list itself, or leave this out."


class _Contents:
    """What a draft holds, for looking up the names in running text."""

    def __init__(self, draft: Draft) -> None:
        self.units = draft.units()
        self.regiment_of = {regiment.hero: regiment for regiment in draft.regiments if regiment.hero}
        self.cards = Counter(entry.candidate for entry in draft.taken("command", "deployment"))
        self.cards_wanted = draft.hand - len(draft.taken("command"))
        is_overspent = any(self.unspent(regiment) < 0 for regiment in draft.regiments)
        has_spare_regiment = any(map(draft.is_surplus, draft.regiments))
        self.has_too_much = is_overspent or has_spare_regiment or self.cards_wanted < 0
        self._races = {hero.race for hero in self.regiment_of}
        self._factions = {hero.faction for hero in self.regiment_of}

    def counts(self, candidate: Candidate) -> set[int]:
        """How many there are in each regiment, and in all. Empty if it is not in the army."""
        each = [units[candidate] for units in self.units.values()]
        return {*each, sum(each) + (candidate in self.regiment_of) + self.cards[candidate]} - {0}

    def names_in(self, statement: Statement, *roles: Role) -> list[str]:
        """The words in it that name something in the army, of any role unless some are given."""
        return [
            mention.text
            for mention in statement.names
            if any(self.counts(c) and c.role in (roles or (c.role,)) for c, _ in mention.matches)
        ]

    def unspent(self, regiment: DraftRegiment) -> int:
        spent = sum(unit.points * n for unit, n in self.units.get(regiment, Counter()).items())
        return regiment.hero.points - spent if regiment.hero else 0

    def has_room(self, regiment: DraftRegiment) -> bool:
        """Whether it could pay for one more unit."""
        return self.unspent(regiment) >= _CHEAP_UNIT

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


def check_prose(draft: Draft, recorder: Recorder) -> list[Statement]:
    """Sets each title and sentence aside, or asks about it. Returns those set aside as remarks."""
    army, statements, remarks = _Contents(draft), draft.statements, []
    listed = [place for place, s in enumerate(statements) if s.kind == "list" and s.named("hero", "unit")]
    for place, statement in enumerate(statements):
        # The notes of our own exports are quoted, and are never edits.
        is_note = statement.label == "notes" and not statement.line.raw.startswith(">")
        if statement.kind != "prose" and not (is_note and statement.kind == "detail"):
            continue
        is_next = not statement.line.after_gap and bool(listed) and place - 1 == listed[-1]
        is_inside = bool(listed) and (listed[0] < place < listed[-1] or is_next) and not is_note
        regiment = draft.regiment_at[statement] if is_inside else None
        if statement.is_title and not statement.is_reply:
            concern = _title_concern(statement, army)
        else:
            concern = _concern(statement, army, regiment)
            if not concern and not _is_understood(statement, statements[max(0, place - 1)], army, regiment):
                concern = _MAY_CHANGE
        is_name = statement.is_title and bool(statement.value)
        if concern:
            options = INCLUDE_OR_NOT[:1] if concern == _MAY_CHANGE else INCLUDE_OR_NOT
            if recorder.ask(statement, concern, (_ONLY_A_NAME, *options) if is_name else options) != TITLE:
                continue
        if is_name:
            recorder.show(statement, "detail", "The army's name")
        elif statement.names_player:
            recorder.show(statement, "detail", "The player's name")
        elif not is_note:
            recorder.set_aside(statement, "a remark")
            remarks.append(statement)
    return remarks


def _is_understood(
    statement: Statement, before: Statement, army: _Contents, regiment: DraftRegiment | None
) -> bool:
    """A sentence must be known to be talk if it may be about the list, or may be why that does not add up."""
    text = statement.value if statement.kind == "detail" else statement.text
    names = army.names_in(statement)
    follows_name = bool(army.names_in(before)) and (before.line is statement.line or regiment is not None)
    is_in_a_gap = regiment is not None and not statement.line.after_gap and army.has_room(regiment)
    # Talk of a hero is free after the list, since a change would need another's name or a word like "out".
    is_named = army.names_in(statement, "unit", "command", "deployment") or (names and has_turning_word(text))
    is_named = is_named or (names and regiment is not None)
    is_about_list = is_named or points_at_list(text, follows_name=follows_name) or is_in_a_gap
    if statement.is_signature and (text.istitle() or not is_about_list):
        return True
    if not (is_about_list or army.has_too_much) or _is_query(statement):
        return True
    return is_talk(text, names)


def _is_query(statement: Statement) -> bool:
    """Whether it asks for an opinion, and not for a change."""
    text = fold(statement.text)
    is_whole = statement.is_reply or len(text.split()) > 4
    is_decided = _has_cue(statement) or DECIDED.search(text) or REQUEST.search(text)
    return statement.text.endswith("?") and is_whole and not is_decided


def _has_cue(statement: Statement) -> bool:
    text = fold(statement.text)
    return not CHANGES.isdisjoint(text.split()) or bool(
        CORRECTION.search(text) or _ARROW.search(statement.text)
    )


def _title_concern(statement: Statement, army: _Contents) -> str:
    """Above the list, a concern is a change to something in it, or a disk or card that it is short of."""
    names, words = army.names_in(statement), fold(statement.text).split()
    is_sentence = not _OF_A_SENTENCE.isdisjoint(words)
    is_about_list = army.names_in(statement, "unit", "command") if is_sentence else []
    if (is_about_list or (names and _has_cue(statement))) and not is_talk(statement.text, names):
        return _MAY_CHANGE
    if is_musing(statement.text) and army.regiment_of:
        return ""
    for mention in statement.names:
        candidate = army.meant_by(mention)
        if candidate is None or army.counts(candidate):
            continue
        is_sure = mention.is_firm or mention.is_counted or not army.regiment_of
        is_missing_card = candidate.role == "command" and army.cards_wanted > 0 and bool(army.cards)
        if is_sure and (candidate.role in ("hero", "unit") or is_missing_card):
            if fold(statement.text) == fold(candidate.name):
                what = "card" if is_missing_card else "disk"
                return f"may be a title, or the {what} of that name, which is not in the list below."
            return f"names {candidate.name}, which is not in the list below."
    return ""


def _concern(statement: Statement, army: _Contents, regiment: DraftRegiment | None) -> str:
    """Why a sentence cannot just be set aside, if it cannot. It may stand inside a `regiment`."""
    text = fold(statement.text)
    words = set(text.split())
    has_cue = _has_cue(statement)
    is_about_cards = not words.isdisjoint(("card", "cards", "deployment"))
    named = [(m, c) for m in statement.names if (c := army.meant_by(m, has_cue=has_cue or is_about_cards))]
    if (is_musing(statement.text) or _is_query(statement)) and army.regiment_of:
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
            is_surplus = statement.label == "regiment" and draft.is_surplus(regiment)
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


def _may_explain_a_fault(remark: Remark, entry: DraftEntry, army: _Contents, draft: Draft) -> bool:
    """Words that we do not understand matter where the army does not add up without them.

    "(sold)" may be why a regiment is over its points, and "(doubled)" why it has room for one more.
    """
    words, regiment, role = fold(remark.text).split(), entry.regiment, entry.candidate.role
    is_keyword = any(fold(mention.text) == " ".join(words) for mention in remark.mentions)
    if is_keyword or (words and DESCRIPTIONS.issuperset(words)) or _ABOUT_THE_MODEL.search(" ".join(words)):
        return False
    if role == "hero":
        may_be_unit = remark.is_epithet and regiment is not None and army.has_room(regiment)
        return may_be_unit or draft.is_surplus(regiment)
    if role == "command":
        return army.cards_wanted < 0 or (army.cards_wanted > 0 and not remark.is_routine)
    if role != "unit" or regiment is None or regiment.hero is None:
        return False
    unspent = army.unspent(regiment)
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
