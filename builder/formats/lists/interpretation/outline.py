"""Telling the list itself from what stands round it: titles, quotations, greetings and signatures."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from builder.formats.errors import quoted
from builder.formats.lists.interpretation.recorder import Recorder
from builder.formats.lists.names import Candidate, fold
from builder.formats.lists.reading import INCLUDE, LEAVE_OUT, NEW_ARMY, RESERVE, TITLE, AnswerOption
from builder.formats.lists.syntax.labels import CARD_ROLES, REGIMENT_LABELS
from builder.formats.lists.syntax.statements import Mention, Remark, Statement
from builder.formats.lists.syntax.vocabulary import CHANGES, GREETING, HEDGES, SIGN_OFF

_STRUCTURE = (*REGIMENT_LABELS, *CARD_ROLES, "disks")
_UNTICKED = re.compile(r"\[ ?\]|[☐⬜□]")
_TICKED = re.compile(r"\[[xX✓]\]|[☑☒✅✔✓]")
_CROSSED = re.compile("[❌✗✘🚫❓]")


def find_list(statements: Sequence[Statement], recorder: Recorder) -> None:
    """Leaves as "list" only the statements that make up the army. What becomes "prose" is checked later."""
    chosen = {statement for statement in statements if _apply_choice(statement, recorder)}
    outline = _Outline([s for s in statements if s.kind != "skipped"], chosen, recorder)
    outline.settle_quotations()
    outline.settle_sections()
    outline.settle_ticks()
    outline.settle_top()
    outline.settle_the_rest()


def named_in(statements: Sequence[Statement], *roles: str) -> list[Candidate]:
    """What the list's own statements seem to name, in order."""
    mentions = (m for statement in statements if statement.kind == "list" for m in statement.mentions)
    return [c for mention in mentions if (c := mention.likeliest) and c.role in roles and not mention.doubt]


def has_full_hand(statements: Sequence[Statement]) -> bool:
    """Whether they name at least as many command cards as their heroes command."""
    allowed = sum(hero.command for hero in set(named_in(statements, "hero")))
    return 0 < allowed <= len(named_in(statements, "command"))


def _apply_choice(statement: Statement, recorder: Recorder) -> bool:
    use = recorder.choice(statement, "use")
    if use == LEAVE_OUT:
        statement.kind, statement.value = "skipped", "Left out, as you chose"
        recorder.note(statement, f"left out {quoted(statement.text)}, as you chose.")
    elif use in (INCLUDE, RESERVE, NEW_ARMY):
        if statement.kind in ("prose", "detail", "skipped"):
            statement.mentions = [mention for mention in statement.names if mention.fit != "guess"]
        if statement.label not in _STRUCTURE:
            statement.label = None
        statement.kind, statement.use = "list", use
        statement.is_reserve = use == RESERVE
    return use not in (None, TITLE)


def _is_decorated(statement: Statement) -> bool:
    return bool(re.match(r"(?i)#|\*\*|__|\[b\]|=|--", statement.line.raw)) or statement.text.endswith(":")


def _is_itemised(statement: Statement) -> bool:
    """Whether it has a bullet or a count, as an entry of a list has."""
    has_bullet = bool(statement.line.bullet) and not _is_decorated(statement)
    return has_bullet or any(mention.is_counted for mention in statement.mentions)


def _note_symbols(units: Sequence[Statement]) -> None:
    """A symbol that only a few units have is a remark, which matters if the army does not add up."""
    symbols = {s: {c for c in s.line.bare if c in "†‡" or unicodedata.category(c) == "So"} for s in units}
    uses = Counter(symbol for each in symbols.values() for symbol in each)
    for statement, each in symbols.items():
        if rare := sorted(symbol for symbol in each if 2 * uses[symbol] < len(units)):
            statement.mentions[0].remarks.append(Remark("".join(rare), is_routine=True))


class _Outline:
    """The passes that sort statements. Those that the player has `chosen` a use for are left alone."""

    def __init__(self, statements: list[Statement], chosen: set[Statement], recorder: Recorder) -> None:
        self.statements, self.chosen, self.recorder = statements, chosen, recorder
        self.start = 0

    def _drop(self, statements: Sequence[Statement], why: str) -> None:
        dropped = [statement for statement in statements if statement not in self.chosen]
        for statement in dropped:
            statement.kind, statement.value = "skipped", f"Set aside as {why}"
        if dropped:
            more = " and what goes with it" if len({s.line for s in dropped}) > 1 else ""
            self.recorder.note(dropped[0], f"set {quoted(dropped[0].text)}{more} aside as {why}.")
        self.statements = [statement for statement in self.statements if statement.kind != "skipped"]

    def _ask_about(self, group: Sequence[Statement], problem: str, why: str) -> None:
        """One question for several statements, which are left out unless the player says otherwise."""
        options = (
            AnswerOption(LEAVE_OUT, "Leave these lines out"),
            AnswerOption(INCLUDE, "Read them as part of the list"),
        )
        if self.recorder.ask(group[0], problem, options, key=f"{group[0].key}|section") != INCLUDE:
            self._drop(group, why)
            return
        for statement in group:
            if statement.label in ("excluded", "undecided"):
                statement.label = None

    def settle_quotations(self) -> None:
        """A quoted list gives way to one of the writer's own that has the same heroes."""
        depths = sorted({s.line.quote_depth for s in self.statements if named_in([s], "hero")})
        if not depths:
            return
        own = [s for s in self.statements if s.line.quote_depth <= depths[0]]
        inner = [s for s in self.statements if s.line.quote_depth > depths[0]]
        if depths[0] and not depths[1:]:
            for statement in own:
                if statement.line.quote_depth < depths[0] and statement not in self.chosen:
                    statement.is_reply = True
        if not named_in(inner, "hero"):
            # Without heroes, the marks are bullets, unless the list has all its units without them.
            listed = [s for s in inner if named_in([s], "unit")]
            if listed and named_in(own, "unit") and all(s.line.after_gap for s in listed[:1]):
                self._ask_about(listed, "is quoted, so it may be no part of this list.", "a quotation")
            return
        is_superseded = set(named_in(inner, "hero")) <= set(named_in(own, "hero")) and named_in(own, "unit")
        has_own_cards = named_in(own, "command") or not named_in(inner, "command")
        if (is_superseded and has_own_cards) or (named_in(own, "unit") and has_full_hand(own)):
            self._drop(inner, "a quotation")
        else:
            group = [s for s in inner if s.kind == "list"]
            self._ask_about(group, "is quoted, so it may be no part of this list.", "a quotation")

    def settle_sections(self) -> None:
        """Headings such as "Not taken" and "Maybe", with what stands under them."""
        groups = []
        for place, statement in enumerate(self.statements):
            if statement.label in ("excluded", "undecided") and statement.kind == "list":
                group = [statement]
                for other in () if statement.mentions else self.statements[place + 1 : place + 200]:
                    if other.label or (other.line.after_gap and len(group) > 1):
                        break
                    group.append(other)
                groups.append(group)
        inside = {statement for group in groups for statement in group}
        roles = ("hero", "unit", "command")
        listed = set(named_in([s for s in self.statements if s not in inside], *roles))
        for group in groups:
            named = named_in(group, *roles)
            is_clear = listed.isdisjoint(named) and (len(group) == 1 or not named_in(group, "hero"))
            if not named or (group[0].label == "excluded" and is_clear):
                self._drop(group, "not taken")
            else:
                self._ask_about(group, "names things that may or may not be in the army.", "not taken")

    def settle_ticks(self) -> None:
        """Boxes that are not ticked, among some that are, and lines that are crossed or taken away."""
        listed = [s for s in self.statements if s.kind == "list" and s.mentions and s not in self.chosen]
        units = [statement for statement in listed if statement.named("unit") and not statement.named("hero")]
        ticked = {s for s in listed if _TICKED.search(s.line.bare)}
        unticked = set(units) - ticked if len(ticked.intersection(units)) > 1 else set()
        marked = [
            s
            for s in listed
            if _CROSSED.search(s.line.bare) or s in unticked or (ticked and _UNTICKED.search(s.line.bare))
        ]
        _note_symbols(units)
        if any(statement.line.bullet == "+" for statement in units) and not marked:
            taken_away = [statement for statement in units if statement.line.bullet == "-"]
            if taken_away:
                self._ask_about(
                    taken_away, "has a minus where others have a plus, so it may be dropped.", "dropped"
                )
        if marked:
            self._ask_about(marked, "is crossed or not ticked, so it may not be taken.", "not ticked")

    def settle_top(self) -> None:
        """What stands before the first heading or disk is a title and an introduction."""
        statements = self.statements
        self.start = next((n for n in range(len(statements)) if self._opens_list(n)), len(statements))
        first = statements[self.start] if self.start < len(statements) else None
        starts_well = first is not None and (first.label is not None or bool(first.named("hero")))
        top = [s for s in statements[: self.start] if s.kind != "detail" and s.label != "next_army"]
        for statement in top:
            is_last = statement is top[-1] and first is not None
            is_counted = any(
                n.kind == "count" and "x" in n.text.lower() for m in statement.mentions for n in m.numbers
            )
            if statement.kind in ("unknown", "list") and (
                is_counted or (is_last and not starts_well and not self._ends_with_hero())
            ):
                # With no hero to follow it, an unknown name on top may be the hero's.
                statement.kind = "list"
            elif statement.label in (None, "summary") and not self._set_aside_courtesy(statement):
                is_title = statement.label is None and bool(re.search(r"[^\W\d]{2}", statement.text))
                statement.is_title = is_title
                statement.kind = "prose" if is_title else statement.kind

    def _ends_with_hero(self) -> bool:
        disks = named_in(self.statements, "hero", "unit")
        return bool(disks) and disks[-1].role == "hero" and self.statements[self.start].line.after_gap

    def _opens_list(self, place: int) -> bool:
        statement, later = self.statements[place], self.statements[place + 1 : place + 200]
        if statement in self.chosen or any(mention.id for mention in statement.mentions):
            return True
        if statement.kind != "list" or statement.label in ("summary", "next_army"):
            return False
        if statement.label or any(
            m.is_counted and m.fit not in ("none", "guess") for m in statement.mentions
        ):
            return True
        following = next(
            (s for s in later if s.kind == "list" and (s.label in _STRUCTURE or s.mentions)), None
        )
        if following is None:
            return any(mention.matches for mention in statement.mentions)
        disks = [m for m in statement.named("hero", "unit") if not m.doubt]
        if not disks:
            cards = [m for m in statement.mentions if m.is_firm]
            is_next_a_card = not following.label and not following.named("hero", "unit")
            return bool(cards) and (len(cards) > 1 or _is_itemised(statement) or is_next_a_card)
        if not (following.named("hero") or following.label in REGIMENT_LABELS or following.label == "disks"):
            return True
        # Names on top that all come again are a title: "Karl Franz & Volkmar".
        recurring = set(named_in(later, "hero", "unit"))
        recurs = all(any(match.candidate in recurring for match in m.matches) for m in disks)
        is_short = len(statement.named("unit")) < 2
        if statement.named("hero"):
            return not (recurs and is_short and (not statement.named("unit") or following.line.after_gap))
        return any(m.is_firm for m in disks) and not (recurs and following.line.after_gap and is_short)

    def _set_aside_courtesy(self, statement: Statement) -> bool:
        words = fold(statement.text)
        names = [mention for mention in statement.names if mention.is_firm]
        if not names and (GREETING.fullmatch(words) or SIGN_OFF.fullmatch(words)):
            statement.kind, statement.value = "skipped", "Set aside as a greeting"
            self.recorder.note(statement, f"set {quoted(statement.text)} aside as a greeting.")
        return statement.kind == "skipped"

    def settle_the_rest(self) -> None:
        """Decides each statement from the list's start on, by what has been listed before it."""
        body = self.statements[self.start :]
        firm = [
            n
            for n, s in enumerate(body)
            if s.kind == "list" and any(m.fit != "guess" for m in s.mentions if m.matches or m.id)
        ]
        last = firm[-1] if firm else 0
        is_spaced = all(statement.line.after_gap for statement in body[: last + 2])
        listed: set[Candidate] = set()
        heroes = cards = 0
        is_aside, is_signed, author = False, False, ""
        for place, statement in enumerate(body):
            following = body[place + 1] if place + 1 < len(body) else None
            if statement.label == "next_army":
                listed, heroes, cards, is_aside = set(), 0, 0, False
            if statement.kind == "detail":
                is_aside = is_aside or (statement.label == "notes" and bool(listed))
                continue
            if statement not in self.chosen and statement.kind != "figures":
                if statement.kind != "list" and self._set_aside_courtesy(statement):
                    is_signed = bool(SIGN_OFF.fullmatch(fold(statement.text)))
                    is_aside = is_aside or is_signed
                    if following and not fold(statement.text).startswith("sent from"):
                        following.follows_sign_off = is_signed
                    continue
                is_signed = is_signed or (statement.line.after_rule and place > last)
                statement.is_signature = is_signed and place > last
                is_done = 0 < heroes <= cards and not (
                    place and body[place - 1].label and not body[place - 1].mentions
                )
                is_apart = statement.line.after_gap and not is_spaced
                is_aside = is_aside or (is_done and statement.line.after_rule)
                statement.is_reply |= bool(author) and statement.line.speaker != author
                if self._is_commentary(statement, following, listed, is_aside=is_aside, is_done=is_done):
                    statement.kind = "prose"
                elif statement.kind == "unknown":
                    is_past = place > last and (is_done or (is_apart and cards > 0))
                    self._settle_unknown(statement, following, is_past=is_past, is_apart=is_apart)
                is_aside = is_aside or (is_done and statement.kind == "prose")
            if statement.kind == "list":
                author = statement.line.speaker if statement.named("hero") else author
                named = named_in([statement], "hero", "unit", "command")
                is_aside = is_aside and not (named or statement.label)
                heroes += sum(c.command for c in named if c not in listed)
                cards += sum(c.role == "command" for c in named)
                listed.update(named)
        self.statements = [statement for statement in self.statements if statement.kind != "skipped"]

    @staticmethod
    def _is_commentary(
        statement: Statement,
        following: Statement | None,
        listed: set[Candidate],
        *,
        is_aside: bool,
        is_done: bool,
    ) -> bool:
        """For names that are being talked about: under "Notes", after a sign-off, or in a sentence."""
        if statement.label or statement.kind == "prose" or any(mention.id for mention in statement.mentions):
            return False

        def is_old(mention: Mention) -> bool:
            return any(match.candidate in listed for match in mention.matches)

        heroes = statement.named("hero")
        leads_units = bool(statement.named("unit") or (following and named_in([following], "unit")))
        is_discussed = statement.is_narrated or (
            is_aside and any(each.remarks for each in statement.mentions)
        )
        if heroes and leads_units and not (is_old(heroes[0]) and is_discussed):
            return False
        if is_aside or statement.is_reply:
            return True
        is_repeat = any(is_old(m) for m in statement.mentions if m.role != "command" or is_done)
        is_echo = is_done and statement.line.after_gap and not statement.named("hero", "unit", "deployment")
        is_echo = is_echo and all(map(is_old, statement.mentions))
        has_remark = is_echo or any(
            mention.remarks or mention.doubt or not mention.matches for mention in statement.mentions
        )
        is_vague = all(mention.fit == "guess" for mention in statement.mentions) and statement.kind == "list"
        return (is_repeat and (statement.is_narrated or (is_done and has_remark))) or (
            is_done and is_vague and not _is_itemised(statement)
        )

    @staticmethod
    def _settle_unknown(
        statement: Statement, following: Statement | None, *, is_past: bool, is_apart: bool
    ) -> None:
        """A few words that name nothing are a heading, a signature, or else a name to be asked about."""
        opens_regiment = (
            following is not None
            and following.kind == "list"
            and (
                following.label in REGIMENT_LABELS
                or following.mentions[:1] == following.named("hero")[:1] != []
            )
        )
        has_cue = not (CHANGES | HEDGES).isdisjoint(fold(statement.text).split())
        is_set_off = _is_decorated(statement) or is_apart
        is_counted = any(n.kind == "count" for mention in statement.mentions for n in mention.numbers)
        is_heading = opens_regiment and is_set_off and not has_cue and not _is_itemised(statement)
        if (
            not statement.mentions
            or is_heading
            or (is_past and not is_counted and (is_apart or not statement.line.bullet))
        ):
            statement.kind = "prose"
        else:
            statement.kind = "list"
