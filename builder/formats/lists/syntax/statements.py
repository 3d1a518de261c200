"""A list taken apart: statements, the names that they mention, and the numbers beside those."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from builder.formats.lists.names import Candidate, Match, Role
from builder.formats.lists.syntax.labels import Label
from builder.formats.lists.syntax.lines import Line

# How surely typed words name something: to the letter, by every word, by some words, or by a slip.
Fit = Literal["exact", "whole", "part", "guess", "none"]
NumberKind = Literal["count", "stated", "points", "bare", "ordinal", "unclear"]


class Number(NamedTuple):
    """A number by a name. Nothing says what a bare one counts. A stated one is from a column of counts."""

    value: int
    kind: NumberKind
    text: str
    before: bool = False
    is_between_names: bool = False


@dataclass(eq=False)
class Mention:
    """Words that stand where a disk or card would, with everything that they could name.

    `doubt` says why the words round it keep it from being taken as it stands. `id` is one given in braces.
    An `is_owner` hero is named to say whose the units beside it are, and may be named again.
    """

    text: str
    matches: tuple[Match, ...] = ()
    fit: Fit = "none"
    numbers: list[Number] = field(default_factory=list)
    remarks: list["Remark"] = field(default_factory=list)
    doubt: str = ""
    id: str | None = None
    is_owner: bool = False
    after_word: str = ""
    key: str = ""

    @property
    def is_firm(self) -> bool:
        return self.fit in ("exact", "whole")

    @property
    def likeliest(self) -> Candidate | None:
        """What it names, going by its words alone. Of several, a whole name and then a disk comes first."""
        ranked = sorted(self.matches, key=lambda m: (not m.whole, m.candidate.role not in ("hero", "unit")))
        return ranked[0].candidate if ranked else None

    @property
    def role(self) -> Role | None:
        return candidate.role if (candidate := self.likeliest) else None

    @property
    def is_counted(self) -> bool:
        return any(
            n.kind in ("count", "stated") or (n.kind == "bare" and n.before and n.value < 10)
            for n in self.numbers
        )


class Remark(NamedTuple):
    """Words beside a name or heading, such as those in brackets, with the names among them.

    One that `is_routine`, as a table's cell or a mark is, is shown but gets no note. One that `is_epithet`
    follows a hero and a comma, where a unit might.
    """

    text: str
    mentions: tuple[Mention, ...] = ()
    is_routine: bool = False
    is_epithet: bool = False


@dataclass(eq=False)
class Statement:
    """A line, a sentence of one, or a row of a table.

    Its `kind` is "list" for labels and names, "prose" for a sentence, "unknown" for a few words that name
    nothing, "figures" for numbers and descriptions alone, "detail" for a field such as the army's name, and
    "skipped" for what is plainly no part of an army, which `value` then describes.
    `mentions` are its entries as a list, and `names` all that it names when it is taken as running text.
    `regiment` is what a table or roster calls the regiment that it is in, and is empty if that is not clear.
    `is_reserve` says that its hero leads the reserve, and `in_reserve` that its units are said to be there.
    It `is_reply` if it stands outside the quotation that holds the list, and `is_signature` after a sign-off.
    `use` is the player's choice.
    """

    line: Line
    text: str
    kind: Literal["list", "prose", "unknown", "figures", "detail", "skipped"]
    label: Label | None = None
    heading: str = ""
    mentions: list[Mention] = field(default_factory=list)
    names: list[Mention] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    numbers: list[Number] = field(default_factory=list)
    value: str = ""
    regiment: str | None = None
    is_reserve: bool = False
    is_narrated: bool = False
    is_title: bool = False
    is_reply: bool = False
    is_signature: bool = False
    follows_sign_off: bool = False
    names_player: bool = False
    in_reserve: bool = False
    use: str | None = None
    key: str = ""

    def named(self, *roles: Role) -> list[Mention]:
        return [mention for mention in self.mentions if mention.role in roles]
