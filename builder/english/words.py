"""Small pieces of grammar."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

_PLURAL_VERBS = {
    "is": "are", "has": "have", "passes": "pass", "goes": "go", "carries": "carry", "reaches": "reach",
    "lashes": "lash", "tries": "try",
}  # fmt: skip
_NUMBER_WORDS = dict(enumerate("one two three four five six seven eight nine ten".split(), 1))  # noqa: SIM905


class Pronouns(NamedTuple):
    """The forms of a pronoun that takes a plural verb."""

    they: str
    them: str
    their: str
    theirs: str


YOU, THEY = Pronouns("you", "you", "your", "yours"), Pronouns("they", "them", "their", "theirs")


def join(words: Iterable[str], conjunction: str = "and") -> str:
    """A list as in a sentence: "a, b and c"."""
    *first, last = list(words) or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def sounds_plural(words: Iterable[str]) -> bool:
    """Whether any of these lower-case words looks like a plural."""
    return any(
        word.endswith(("s", "yz", "dz", "men")) and not word.endswith(("'s", "ss", "us", "os", "is"))
        for word in words
    )


def head_words(name: str) -> list[str]:
    """The words before any "of", since "Herald of Storms" is one herald."""
    return name.lower().replace("’", "'").split(" of ")[0].split()


def plural_verb(verb: str) -> str:
    return _PLURAL_VERBS.get(verb, verb.removesuffix("s"))


def does(name: str, verb: str, *, plural: bool | None = None) -> str:
    """A name with a verb that is given in the singular: “Raiders win”, “the pay wagon leaves”."""
    if sounds_plural(head_words(name)[-1:]) if plural is None else plural:
        verb = plural_verb(verb)
    return f"{name} {verb}"


def possessive(name: str) -> str:
    """Such as "Garrison's" or "Raiders'"."""
    return f"{name}'" if name.endswith("s") and sounds_plural(name.lower().split()[-1:]) else f"{name}'s"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def short_points(points: int, copies: int = 1) -> str:
    """A cost where there is little room: “1 pt”, “3 × 8 pts”."""
    return (f"{copies} × " if copies > 1 else "") + counted(points, "pt")


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def with_article(phrase: str) -> str:
    vowel_sound = phrase.lstrip("“").lower().startswith(tuple("aeiou")) and not phrase.startswith("unit")
    return f"{'an' if vowel_sound else 'a'} {phrase}"


def capitalised(text: str) -> str:
    """The text with a first capital. Unlike `str.capitalize`, it leaves the names further on alone."""
    return text[:1].upper() + text[1:]


def in_sentence(name: str) -> str:
    """A name as it stands after other words: "The Empire" becomes "the Empire", and "You" becomes "you"."""
    return name[0].lower() + name[1:] if name.startswith("The ") or name == "You" else name


def with_full_stop(text: str) -> str:
    """The text with a full stop, unless it ends in a name such as "Waaagh!" that brings its own."""
    return text if text.endswith((".", "!", "?")) else f"{text}."


def as_sentence(text: str) -> str:
    """The text with a capital and a full stop, and never starting with a figure."""
    first, _, rest = text.partition(" ")
    if first.isdecimal():
        text = f"{_NUMBER_WORDS.get(int(first), f'a total of {first}')} {rest}"
    return with_full_stop(capitalised(text))


def name_from_id(entry_id: str) -> str:
    """The best name there is for a tag, or for something that is not in the catalogue."""
    return entry_id.replace("-", " ").title()


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def day_in_words(day: date, today: date) -> str:
    """Such as "Yesterday", "3 Mar" or, in another year, "3 Mar 2026"."""
    if near := {0: "Today", 1: "Yesterday"}.get((today - day).days):
        return near
    month = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()[day.month - 1]  # noqa: SIM905
    return f"{day.day} {month}" if day.year == today.year else f"{day.day} {month} {day.year}"
