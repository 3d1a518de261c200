"""The phrases of a statement that only say something about it, such as a nickname or words in brackets."""

from builder.formats.lists.syntax.labels import CARD_ROLES, REGIMENT_LABELS
from builder.formats.lists.syntax.phrases import PLAIN_WORDS, Phrase, as_mention, mentions_in
from builder.formats.lists.syntax.statements import Mention, Remark, Statement
from builder.formats.lists.syntax.tokens import TextToken
from builder.formats.lists.syntax.vocabulary import RESERVE_WORDS


class RemarkReader:
    """Finds one statement's remarks, and puts each on the name before it, or else on the statement.

    It goes by the names read so far, so it must be given the phrases in order.
    `text` is the statement's, less its label.
    """

    def __init__(
        self, statement: Statement, tokens: list[TextToken], phrases: list[Phrase], text: str
    ) -> None:
        self.statement, self.tokens, self.phrases, self.text = statement, tokens, phrases, text
        self.mentions = statement.mentions
        self.in_remark = False

    def nickname_length(self) -> int:
        """How many phrases only introduce the hero that follows: "Left flank - Luthor Huss"."""
        for place, phrase in enumerate(self.phrases):
            if place and phrase.mark in ("dash", "open", "close") and phrase.leads_with_hero():
                return 0 if phrase.is_chatty else place
            is_counted = any(token.number and token.number.kind == "count" for token in phrase.tokens)
            is_named = phrase.is_clean and len(phrase.names) == 1 and phrase.names[0].fit != "guess"
            is_unit = is_named and as_mention(phrase.names[0]).role in ("hero", "unit")
            if is_unit or phrase.has("id") or (phrase.names and is_counted):
                return 0
        return 0

    def read_nickname(self) -> int:
        """Takes any nickname that opens the statement. Returns how many phrases it took."""
        phrases = self.phrases[: self.nickname_length()]
        if not any(phrase.extras or phrase.names for phrase in phrases):
            return 0
        self._add([token for phrase in phrases for token in phrase.tokens], is_nickname=True)
        return len(phrases)

    def read_at(self, place: int) -> int:
        """Takes any remark that starts with this phrase. Returns how many phrases it took."""
        phrase = self.phrases[place]
        is_remark = self._is_remark(phrase, place)
        is_epithet = not is_remark and self._is_epithet(place)
        is_remark = is_remark or is_epithet
        self.in_remark = is_remark and not phrase.depth
        if not is_remark:
            return 0
        phrases = self.phrases[place : self._end_of_remark(place)]
        self._add([token for each in phrases for token in each.tokens], is_epithet=is_epithet)
        return len(phrases)

    def _is_epithet(self, place: int) -> bool:
        """For "Luthor Huss, Prophet of Sigmar", unless more units follow as this would if it were one."""
        phrase = self.phrases[place]
        if not (phrase.opener and phrase.opener.text == "," and phrase.extras and len(self.mentions) == 1):
            return False
        is_counted = any(token.number and token.number.value <= 3 for token in phrase.tokens)
        may_be_unit = any(as_mention(token).role == "unit" and token.fit != "guess" for token in phrase.names)
        units = next((each for each in self.phrases[place:] if each.is_clean), None)
        is_in_a_row = units is not None and units.opener is not None and units.opener.text == ","
        return self.mentions[0].role == "hero" and not (is_counted or may_be_unit or is_in_a_row)

    def _is_remark(self, phrase: Phrase, place: int) -> bool:
        following = self.phrases[place + 1] if place + 1 < len(self.phrases) else None
        if phrase.mark == "comment":
            return not self._starts_section(phrase, following)
        if phrase.has("id"):
            return False
        last = self.mentions[-1] if self.mentions else None
        is_set_off = phrase.depth > 0 or phrase.mark == "dash"
        if phrase.is_clean:
            return is_set_off and last is not None and self._only_describes(phrase, last)
        if not phrase.extras:
            return False
        if phrase.is_chatty or (not phrase.names and RESERVE_WORDS.issuperset(phrase.extras)):
            return True
        if self.in_remark and not phrase.names and not phrase.has("number"):
            return True
        if last is None:
            is_heading = self.statement.label in (*REGIMENT_LABELS, "summary", "next_army")
            names_follow = any(each.is_clean for each in self.phrases[place + 1 :])
            heads_cards = following is not None and following.mark == "dash" and not phrase.names
            heads_cards = heads_cards and all(
                as_mention(t).role == "command" for t in self.tokens if t.matches
            )
            return (
                phrase.depth > 0
                or (heads_cards and names_follow)
                or (is_heading and not phrase.names and not names_follow)
            )
        if not is_set_off:
            return False
        # After a hero, a colon or a bracket may open the list of its units.
        is_first_after_hero = last.role == "hero" and phrase.opener is not None
        goes_on = following is not None and following.is_clean and following.depth == phrase.depth
        if is_first_after_hero and phrase.opener and (phrase.opener.text == ":" or phrase.has("number")):
            return phrase.depth > 0 and not goes_on
        is_chain = (
            goes_on and following is not None and (is_first_after_hero or following.mark == phrase.mark)
        )
        is_inner_item = phrase.depth > 0 and phrase.mark == "comma" and self._bracket_lists_names(place)
        is_chain_end = phrase.mark == "dash" and place > 1 and self.phrases[place - 1].mark == "dash"
        return not (is_chain or is_inner_item or (is_chain_end and self.phrases[place - 1].is_clean))

    @staticmethod
    def _starts_section(phrase: Phrase, following: Phrase | None) -> bool:
        """Whether "//" parts one regiment from the next, or from the cards, and starts no comment."""
        goes_on = phrase.is_clean and following is not None and following.is_clean
        return goes_on and as_mention(phrase.names[0]).role in ("hero", "command")

    def _bracket_lists_names(self, place: int) -> bool:
        while place and self.phrases[place].mark != "open":
            place -= 1
        return self.phrases[place].is_clean and self.phrases[place].names[0].fit != "guess"

    @staticmethod
    def _only_describes(phrase: Phrase, last: Mention) -> bool:
        """For a name that is set off after another, but is not one more entry: "Knights Panther (scout)"."""
        named = as_mention(phrase.names[0])
        if phrase.opener and phrase.opener.text in ('"', "“") and not named.is_firm:
            return True
        if named.role in ("hero", "unit") and named.likeliest == last.likeliest and phrase.mark == "open":
            return True
        if named.role not in ("hero", "unit"):
            is_heros_card = last.role == "hero" and named.role == "command" and named.is_firm
            return (
                last.role in ("hero", "unit")
                and not is_heros_card
                and (phrase.depth > 0 or named.role != "command")
            )
        is_own_bracket = phrase.mark == "open" and last.role != "hero" and last.role is not None
        return (is_own_bracket and named.role == "unit") or (named.fit == "guess" and last.role != "hero")

    def _end_of_remark(self, place: int) -> int:
        phrase = self.phrases[place]
        end = place + 1
        if phrase.depth:
            while end < len(self.phrases) and self.phrases[end].depth >= phrase.depth:
                if self.phrases[end].mark == "open" or not (phrase.is_chatty or self.phrases[end].extras):
                    break
                end += 1
            return end
        is_tail = phrase.mark == "comment" or (phrase.is_chatty and phrase.mark == "dash")
        return len(self.phrases) if is_tail else end

    def _add(self, tokens: list[TextToken], *, is_nickname: bool = False, is_epithet: bool = False) -> None:
        words = {token.word for token in tokens if token.kind == "word"} - PLAIN_WORDS
        is_about_regiment = not self.mentions or self.mentions[-1].role == "hero"
        if (
            words - {"optional", "tournament", "only"} <= RESERVE_WORDS
            and words & RESERVE_WORDS
            and is_about_regiment
            and self.statement.label not in CARD_ROLES
        ):
            self.statement.is_reserve = True
            return
        named = () if is_nickname else tuple(mentions_in(tokens))
        remark = Remark(self.text[tokens[0].start : tokens[-1].end], named, is_epithet=is_epithet)
        (self.mentions[-1].remarks if self.mentions else self.statement.remarks).append(remark)
