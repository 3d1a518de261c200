"""Who wrote a list, where no "Player:" says so: from a by-line, a chat's heading or a signature."""

import re
from collections.abc import Sequence

from builder.formats.lists.names import fold
from builder.formats.lists.syntax.statements import Statement
from builder.formats.lists.syntax.vocabulary import KNOWN_WORDS

_MOST_WORDS = 4
_BY_LINE = re.compile(r"(?i)\(?(?:(?:an? )?(?:army|list) )?by (.+?)\)?")


def _as_name(text: str, statement: Statement) -> str:
    """The text, if it looks like a person's name: a few capitalised words that mean nothing else."""
    words = text.strip(" -–—~").split()
    is_capitalised = all(re.fullmatch(r"[^\W\d][\w.'’-]*", word) and not word[0].islower() for word in words)
    is_ordinary = KNOWN_WORDS.issuperset(fold(text).split()) or any(m.is_firm for m in statement.names)
    return " ".join(words) if is_capitalised and len(words) <= _MOST_WORDS and not is_ordinary else ""


def by_line(statement: Statement) -> str:
    """The name in a title such as "by Mei Lin"."""
    found = _BY_LINE.fullmatch(statement.text) if statement.is_title else None
    return _as_name(found[1], statement) if found else ""


def _signed(statement: Statement) -> str:
    """The name under "Cheers,", and not the one in "Thanks Sam", who may be the reader."""
    is_signed = statement.is_signature and statement.follows_sign_off
    return _as_name(statement.text, statement) if is_signed and not statement.is_reply else ""


def find_author(statements: Sequence[Statement]) -> tuple[str, Statement] | None:
    """The name, and the statement that gives it."""
    leaders = [s for s in statements if s.named("hero")]
    is_one_sender = len({s.line.speaker for s in leaders}) == 1
    found = [
        *((by_line(each), each) for each in statements),
        *((each.line.speaker, each) for each in leaders if is_one_sender),
        *((_signed(each), each) for each in statements),
    ]
    return next((each for each in found if each[0]), None)
