"""The phrases of a statement, and the names that tokens mention."""

from dataclasses import dataclass, field

from builder.formats.lists.names import Match, NameIndex, fold
from builder.formats.lists.syntax.statements import Mention
from builder.formats.lists.syntax.tokens import TextToken, tokenize
from builder.formats.lists.syntax.vocabulary import (
    COMMON,
    DESCRIPTIONS,
    NARRATION,
)

# May stand between a name and the word or number that goes with it.
_BETWEEN = DESCRIPTIONS - {"a", "an"}
_PLAIN = DESCRIPTIONS | NARRATION
PLAIN_WORDS = _PLAIN - {"spare"}
_STARTS_A_PURPOSE = ("to", "for", "as", "because", "on", "in", "at")
_LONGEST_UNKNOWN_NAME = 5


@dataclass
class Phrase:
    """The tokens between two marks. `opener` is the mark before them, and `depth` counts open brackets."""

    opener: TextToken | None
    depth: int
    follows_bracket: bool = False
    tokens: list[TextToken] = field(default_factory=list)

    @property
    def mark(self) -> str:
        return self.opener.kind if self.opener else "start"

    @property
    def follows_arrow(self) -> bool:
        return self.opener is not None and self.opener.text.endswith((">", "→"))

    @property
    def names(self) -> list[TextToken]:
        return [token for token in self.tokens if token.kind in ("name", "id")]

    @property
    def words(self) -> list[str]:
        return [token.word for token in self.tokens if token.kind == "word"]

    @property
    def extras(self) -> list[str]:
        """The words that neither describe nor narrate."""
        # With no number, "spare" is not said of points.
        plain = _PLAIN if self.has("number") else PLAIN_WORDS
        return [word for word in self.words if word not in plain]

    @property
    def is_chatty(self) -> bool:
        extras = self.extras
        is_told = not NARRATION.isdisjoint(self.words) and len(self.words) > 2
        return bool(extras) and (
            is_told or not COMMON.isdisjoint(extras) or len(extras) > _LONGEST_UNKNOWN_NAME
        )

    @property
    def is_clean(self) -> bool:
        return bool(self.names) and not self.extras

    def has(self, kind: str) -> bool:
        return any(token.kind == kind for token in self.tokens)

    def leads_with_hero(self) -> bool:
        return bool(self.names) and self.names[0].fit != "guess" and as_mention(self.names[0]).role == "hero"


def as_mention(token: TextToken, after_word: str = "") -> Mention:
    """The mention that a name or an id makes, as yet without numbers."""
    if token.kind == "id":
        return Mention(token.text, id=token.text[1:-1], fit="exact")
    return Mention(token.text, token.matches, token.fit, after_word=after_word)


def mention_of(name: str, index: NameIndex) -> Mention:
    """For text that is known to be one name, as a roster's selection is."""
    if exact := index.exact(name):
        return Mention(name, tuple(Match(candidate, whole=True) for candidate in exact), "exact")
    tokens = tokenize(name, index)
    return as_mention(tokens[0]) if len(tokens) == 1 and tokens[0].kind == "name" else Mention(name)


def mentions_in(tokens: list[TextToken]) -> list[Mention]:
    """The names among words that are not a list, each with the word or numbers that stand by it."""
    mentions = []
    for place, token in enumerate(tokens):
        if token.kind == "name":
            before = [each for each in tokens[max(0, place - 3) : place] if each.word not in _BETWEEN]
            mention = as_mention(token, before[-1].word if before else "")
            if before and (number := before[-1].number):
                mention.numbers.append(number._replace(before=True))
            following = tokens[place + 1].number if place + 1 < len(tokens) else None
            if following and following.kind == "count":
                mention.numbers.append(following)
            mentions.append(mention)
    return mentions


def split_phrases(tokens: list[TextToken]) -> list[Phrase]:
    """Cuts at commas, dashes, brackets and joining words."""
    phrases, depth = [Phrase(None, 0)], 0
    for place, token in enumerate(tokens):
        current = phrases[-1]
        if token.kind == "open":
            depth += 1
            phrases.append(Phrase(token, depth))
        elif token.kind == "close":
            depth = max(0, depth - 1)
            phrases.append(Phrase(token, depth, follows_bracket=True))
        elif token.kind in ("comma", "dash", "comment"):
            phrases.append(Phrase(token, depth))
        elif token.word in _STARTS_A_PURPOSE and current.is_clean and _is_purpose(tokens[place + 1 :]):
            phrases.append(Phrase(token._replace(kind="dash"), depth, tokens=[token]))
        else:
            current.tokens.append(token)
    # "(2) Swordsmen" is one phrase, as "2 Swordsmen" is.
    for before, inside, after in zip(phrases, phrases[1:], phrases[2:], strict=False):
        is_figure = inside.mark == "open" and inside.tokens and all(t.number for t in inside.tokens)
        if (
            is_figure
            and not before.tokens
            and before.mark != "close"
            and after.follows_bracket
            and after.names
        ):
            after.opener, after.tokens, inside.tokens = before.opener, inside.tokens + after.tokens, []
    return [phrase for phrase in phrases if phrase.tokens]


def gives_first_name(hero: TextToken) -> bool:
    """False for a later word of a hero's name alone, such as "Grim", which may be only a word."""
    return (
        len(hero.matches) == 1 and fold(hero.matches[0].candidate.name)[:4] in hero.word
    ) or hero.fit != "part"


def _is_purpose(rest: list[TextToken]) -> bool:
    """For "Huntsmen to hold the line": words follow, and no other name."""
    return bool(rest) and rest[0].kind == "word" and all(t.fit in ("none", "guess") for t in rest)
