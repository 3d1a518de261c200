"""From a line to statements: which of its words are names, remarks or prose."""

import re
from collections.abc import Iterator
from itertools import pairwise

from builder.formats.errors import quoted
from builder.formats.lists.names import NameIndex, fold
from builder.formats.lists.syntax.ambiguous_marks import mark_ambiguities
from builder.formats.lists.syntax.labels import CARD_ROLES, REGIMENT_LABELS, label_of, split_label
from builder.formats.lists.syntax.lines import Line
from builder.formats.lists.syntax.number_owners import share_numbers
from builder.formats.lists.syntax.phrases import (
    Phrase,
    as_mention,
    gives_first_name,
    mentions_in,
    split_phrases,
)
from builder.formats.lists.syntax.remarks import RemarkReader
from builder.formats.lists.syntax.statements import Mention, Number, Remark, Statement
from builder.formats.lists.syntax.tokens import TextToken, normalised, tokenize
from builder.formats.lists.syntax.vocabulary import CHANGES, HEDGES, KNOWN_WORDS, NARRATION

_SENTENCE_END = re.compile(
    r"(?i)(?<!\bvs)(?<!\bqty)(?<!\bno)(?<!\breg)(?<![.\s]\w)(?<!^\w)(?<![.!?])(?:\.|[!?]+) (?=\w)"
)
_INNER_LABEL = re.compile(r"(?<=[ ,;/|])(?=((?:\w+ ){0,2}\w+):)")
_SECTION_LABELS = (*REGIMENT_LABELS, *CARD_ROLES, "excluded", "undecided", "summary")
_NOTHING = re.compile(r"none|no|n a|ninguna|no hero|nil")
_LEADING_FIGURES = re.compile(r"\((\d[^()]{0,12})\)")


def parse_line(line: Line, index: NameIndex, text: str | None = None) -> list[Statement]:
    """The statements in a line, or in `text`, which is part of it."""
    text = normalised(line.text if text is None else text)
    pieces = [text] if index.exact(text) else _split_statements(text)
    return [_StatementParser(line, piece, index).parse() for piece in pieces]


def _split_statements(text: str) -> Iterator[str]:
    """Cuts after each sentence, and before a label in the middle of the line."""
    cuts = {found.end() for found in _SENTENCE_END.finditer(text)}
    covered = text.find(":") if split_label(text)[0] else 0
    for found in _INNER_LABEL.finditer(text):
        label = label_of(found[1])
        if found.start() > covered and label in _SECTION_LABELS and fold(found[1]) not in ("in", "out"):
            cuts.add(found.start())
            covered = found.end(1)
    # A remark in brackets, or after //, is not cut.
    whole = [found.span() for found in re.finditer(r"\([^()]*\)|\[[^\[\]]*\]| (?://|<-+) .*", text)]
    edges = sorted(cut for cut in cuts if not any(start < cut < end for start, end in whole))
    return (text[start:end].strip() for start, end in pairwise([0, *edges, len(text)]))


class _StatementParser:
    """Sorts one statement's phrases into names, unknown names and remarks."""

    def __init__(self, line: Line, text: str, index: NameIndex) -> None:
        label, heading, self.text = (None, "", text) if index.exact(text) else split_label(text)
        self.statement = Statement(line, text, "list", label, heading)
        self.tokens = tokenize(self.text, index)
        if (
            label
            and (figures := _LEADING_FIGURES.match(self.text))
            and ":" in text
            and "(" in text.split(":")[0]
        ):
            # In "Cards (4): Push", the number is the heading's.
            self.statement.numbers.append(Number(0, "ordinal", figures[1]))
            self.tokens = [token for token in self.tokens if token.start >= figures.end()]
        self.phrases = split_phrases(self.tokens)
        self.mentions = self.statement.mentions
        self.waiting: list[Number] = []
        self.numbers_lead = False
        self.remarks = RemarkReader(self.statement, self.tokens, self.phrases, self.text)

    def parse(self) -> Statement:
        statement = self.statement
        statement.names = mentions_in(self.tokens)
        if statement.label == "metadata" and sum(mention.is_firm for mention in statement.names) > 1:
            statement.kind, statement.label = "prose", None
        elif statement.label in ("notice", "metadata"):
            statement.kind, statement.value = "skipped", "Set aside as information about the list"
        elif statement.label and _NOTHING.fullmatch(fold(self.text)):
            statement.value = fold(self.text)
        elif self._is_prose():
            statement.kind = "prose"
        else:
            self._read_phrases()
            if not statement.label and not any(m.matches or m.id for m in self.mentions):
                statement.kind = "unknown" if self.mentions or statement.remarks else "figures"
        statement.numbers += self.waiting
        return statement

    def _source(self, tokens: list[TextToken]) -> str:
        return self.text[tokens[0].start : tokens[-1].end]

    def _is_prose(self) -> bool:
        """True if sentence words stand among the names themselves, or no phrase is only a name."""
        phrases = self.phrases[self.remarks.nickname_length() :]
        if any(phrase.has("id") for phrase in phrases):
            return False
        main: list[Phrase] = []
        for phrase in phrases:
            if phrase.mark in ("dash", "comment") and phrase.is_chatty and (main or self.statement.label):
                break
            if not phrase.depth:
                main.append(phrase)
        chatty = [phrase for phrase in main if phrase.is_chatty]
        is_firm = any(as_mention(token).is_firm for phrase in chatty for token in phrase.names)
        if self.statement.label in REGIMENT_LABELS and not is_firm:
            return False
        if any(token.fit != "guess" for phrase in chatty for token in phrase.names):
            return True
        has_names = any(phrase.is_clean for phrase in main)
        return bool(chatty) and not has_names

    def _read_phrases(self) -> None:
        place = self.remarks.read_nickname()
        while place < len(self.phrases):
            if length := self.remarks.read_at(place):
                place += length
                continue
            phrase = self.phrases[place]
            if phrase.names:
                self._read_names(phrase)
            elif not self.mentions and _NOTHING.fullmatch(" ".join(phrase.extras)):
                self._read_figures(phrase)
            elif phrase.extras or self._is_race_as_unit(phrase):
                self._read_unknown(phrase)
            else:
                self._read_figures(phrase)
            place += 1
        mark_ambiguities(self.statement, self.phrases, self.text)

    def _is_race_as_unit(self, phrase: Phrase) -> bool:
        if (
            not phrase.has("race")
            or phrase.depth
            or not set(phrase.words) <= {"a", "an", "the", "units", "of"}
        ):
            return False
        if self.statement.line.bullet in ("-", "*", "•") and self.statement.text == self._source(
            phrase.tokens
        ):
            return True
        is_counted = any(
            t.number and t.number.kind in ("count", "bare") and t.number.value < 10 for t in phrase.tokens
        )
        return (
            is_counted
            or (phrase.mark == "comma" and bool(self.statement.named("unit")))
            or (phrase.mark in ("comma", "dash") and bool(self.mentions) and self._lists_units())
        )

    def _lists_units(self) -> bool:
        names = (token for phrase in self.phrases if phrase.is_clean for token in phrase.names)
        return any(token.fit != "guess" and as_mention(token).role == "unit" for token in names)

    def _read_unknown(self, phrase: Phrase) -> None:
        words = [token for token in phrase.tokens if token.kind in ("word", "race", "name")]
        while len(words) > 1 and words[0].word in ("a", "an", "the", "of", "units"):
            del words[0]
        mention = Mention(self._source(words))
        numbers = [(token.number, token.start < words[0].start) for token in phrase.tokens if token.number]
        self._add(mention)
        mention.numbers += [number._replace(before=before) for number, before in numbers]

    def _read_figures(self, phrase: Phrase) -> None:
        """A phrase of numbers and descriptions. Its numbers are the last name's, unless numbers lead here."""
        numbers = [token.number for token in phrase.tokens if token.number]
        if phrase.has("query") and self.mentions:
            self.mentions[-1].doubt = "has a question mark."
        if not set(phrase.words).isdisjoint(("left", "unspent", "spare", "remaining", "regiments")):
            numbers = [number._replace(kind="ordinal") for number in numbers]
        if not self.mentions:
            self.waiting += numbers
            self.numbers_lead = bool(numbers) and not phrase.depth and not self.statement.label
            return
        last, rest = self.mentions[-1], self.phrases[self.phrases.index(phrase) + 1 :]
        is_added = phrase.opener is not None and phrase.opener.text.lower() in ("and", "plus", "&", "+")
        if is_added and last.role == "unit" and phrase.words and all(n.kind == "count" for n in numbers):
            # "Huntsmen and a second one"
            numbers = [Number(2, "unclear", self._source(phrase.tokens))]
        is_count = len(numbers) == 1 and numbers[0].value <= 3 and not phrase.depth
        is_before_name = bool(rest and rest[0].names)
        if last.role == "hero":
            # In "Teclis, 2, Archers, 1, High Mage", each number goes with the name after it.
            self.numbers_lead = is_count and is_before_name and bool(rest[-1].names)
        (self.waiting if self.numbers_lead and is_count and is_before_name else last.numbers).extend(numbers)

    def _add(self, mention: Mention) -> None:
        if not self.statement.label or self.mentions:
            mention.numbers += [number._replace(before=True) for number in self.waiting]
            self.waiting = []
        self.mentions.append(mention)

    def _read_names(self, phrase: Phrase) -> None:
        if (
            len(phrase.names) == 2
            and phrase.names[0].fit == "guess"
            and as_mention(phrase.names[1]).role == "hero"
        ):
            # A title that happens to look like the start of a name: "Grand Theogonist Volkmar".
            phrase.tokens = [t._replace(kind="word") if t is phrase.names[0] else t for t in phrase.tokens]
        names = phrase.names
        if explicit := next((token for token in names if token.kind == "id"), None):
            self._read_id(phrase, explicit)
            return
        is_run = len(names) > 1 and not self._may_run_on(phrase)
        is_nicknamed = len(names) == 1 and phrase.leads_with_hero() and gives_first_name(names[0])
        is_nicknamed = is_nicknamed and CHANGES.isdisjoint(phrase.extras) and HEDGES.isdisjoint(phrase.extras)
        has_race = phrase.has("race") and not phrase.leads_with_hero() and "cards" not in phrase.words
        if (is_run or has_race or (phrase.extras and not is_nicknamed)) and not KNOWN_WORDS & set(
            phrase.extras
        ):
            # "Savage Orc Boyz" and "Stone Troll" are names that we do not know, however like ours.
            self._read_unknown(phrase)
            unknown = self.mentions[-1]
            unknown.matches = tuple(dict.fromkeys(match for token in names for match in token.matches))
            unknown.fit, unknown.doubt = "guess", "is not a known disk or card."
            return
        previous = self.mentions[-1] if self.mentions else None
        mentions = [as_mention(token) for token in names]
        for mention in mentions:
            self._add(mention)
        share_numbers(phrase, mentions)
        self.statement.is_narrated |= not NARRATION.isdisjoint(phrase.words)
        if phrase.extras and is_nicknamed:
            mentions[0].remarks.append(
                Remark(" ".join(t.text for t in phrase.tokens if t.word in phrase.extras))
            )
        elif phrase.extras or phrase.has("query"):
            reason = (
                f"has {quoted(' '.join(phrase.extras))} beside it."
                if phrase.extras
                else "has a question mark."
            )
            for mention in mentions:
                mention.doubt = reason
        is_like_previous = previous is not None and previous.role == mentions[0].role
        if previous and is_like_previous and phrase.follows_arrow and not self._is_chain_of_arrows():
            previous.doubt = mentions[0].doubt = "is on one side of an arrow."
        self._note_owner(phrase, mentions[-1])

    def _is_chain_of_arrows(self) -> bool:
        """Whether arrows part all the names, as commas would. Otherwise one may mean "becomes"."""
        named = [phrase for phrase in self.phrases if phrase.is_clean]
        return len(named) > 2 and all(phrase.follows_arrow for phrase in named[2:])

    def _read_id(self, phrase: Phrase, explicit: TextToken) -> None:
        """An id in braces says exactly what is meant, so the words before it are only its name."""
        mention = as_mention(explicit)
        mention.text = self._source([token for token in phrase.tokens if not token.number])
        self._add(mention)
        if count := re.match(r"(\d{1,9}) ?[x×]? ", self._source(phrase.tokens)):
            mention.numbers.append(Number(int(count[1]), "count", count[0].strip()))

    def _may_run_on(self, phrase: Phrase) -> bool:
        """Whether names with no mark between them are several, and not one that we do not know."""
        touching = [(a, b) for a, b in pairwise(phrase.tokens) if a.kind == b.kind == "name"]
        if any("guess" in (a.fit, b.fit) for a, b in touching) and len(phrase.names) < 4:
            return False
        return len(phrase.names) > 2 or all(
            (a.fit == "exact" and (b.fit == "exact" or as_mention(b).role == "hero"))
            or as_mention(a).role == "hero"
            for a, b in touching
        )

    def _note_owner(self, phrase: Phrase, mention: Mention) -> None:
        """In "Steam Tank (Karl Franz)" and "Steam Tank, led by Karl Franz", the hero owns the unit."""
        is_last = not any(each.names for each in self.phrases[self.phrases.index(phrase) + 1 :])
        is_tied = phrase.mark in ("open", "dash") or not {"led", "under", "for", "in"}.isdisjoint(
            phrase.words
        )
        is_tied = is_tied or (phrase.opener is not None and phrase.opener.word == "with")
        if is_last and is_tied and self.statement.named("hero") == [mention] and self.statement.named("unit"):
            mention.is_owner = True
