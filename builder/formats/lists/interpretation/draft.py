"""An army while it is being read: its regiments, and an entry for each name."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from builder.formats.lists.names import Candidate, Role
from builder.formats.lists.reading import AnswerOption
from builder.formats.lists.syntax.statements import Mention, Statement


@dataclass(eq=False)
class DraftRegiment:
    """A regiment while it is read. `size` counts the names under its hero, known or not.

    It `is_headed` if a heading or a table's column says what is in it, and `is_leaderless` if that says
    "no hero". Its `companions` are the regiments of the heroes named just before, with no units between.
    """

    key: str
    is_headed: bool = False
    is_reserve: bool = False
    is_leaderless: bool = False
    hero: Candidate | None = None
    size: int = 0
    companions: list["DraftRegiment"] = field(default_factory=list)


@dataclass(eq=False)
class DraftEntry:
    """A mention, once it is known what it names. A card has a `regiment` only if it stands among disks.

    `doubt` is why it may not belong where it stands, and a hero `is_repeat` when it is named again.
    """

    statement: Statement
    mention: Mention
    candidate: Candidate
    count: int
    regiment: DraftRegiment | None = None
    doubt: str = ""
    is_leader_in_doubt: bool = False
    is_repeat: bool = False

    def doubt_leader(self, why: str = "could be in more than one regiment") -> None:
        if not self.doubt:
            self.doubt, self.is_leader_in_doubt = f"{why}: say who leads it.", True


@dataclass
class Draft:
    """What has been made of one army's statements. `regiment_at` is the regiment that each stands in."""

    statements: Sequence[Statement]
    regiments: list[DraftRegiment] = field(default_factory=list)
    entries: list[DraftEntry] = field(default_factory=list)
    regiment_at: dict[Statement, DraftRegiment | None] = field(default_factory=dict)

    @property
    def hand(self) -> int:
        """How many command cards its heroes command."""
        return sum(each.hero.command for each in self.regiments if each.hero and not each.is_reserve)

    @property
    def leaders(self) -> tuple[AnswerOption, ...]:
        """Its regiments, as answers to the question of who leads a unit."""
        numbered = enumerate(self.regiments, 1)
        return tuple(
            AnswerOption(each.key, each.hero.name if each.hero else f"Regiment {n}") for n, each in numbered
        )

    def taken(self, *roles: Role) -> list[DraftEntry]:
        return [entry for entry in self.entries if entry.candidate.role in roles and entry.count]

    def units(self) -> dict[DraftRegiment | None, Counter[Candidate]]:
        units: dict[DraftRegiment | None, Counter[Candidate]] = {each: Counter() for each in self.regiments}
        for entry in self.taken("unit"):
            units[entry.regiment][entry.candidate] += entry.count
        return units

    def is_surplus(self, regiment: DraftRegiment | None) -> bool:
        """Whether the army has just the cards that it would have without this regiment, being its last."""
        playing, cards = [each for each in self.regiments if not each.is_reserve], len(self.taken("command"))
        hero = regiment.hero if regiment and regiment in playing[1:][-1:] else None
        return hero is not None and cards > 0 and self.hand - cards == hero.command

    def merge(self, source: DraftRegiment, target: DraftRegiment) -> None:
        for entry in self.entries:
            if entry.regiment is source:
                entry.regiment, entry.is_repeat = target, entry.candidate.role == "hero"
        target.size += source.size
        self.regiments.remove(source)
