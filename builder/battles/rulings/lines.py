"""The parts of a ruling, and the ruling as plain text."""

from collections.abc import Callable
from typing import NamedTuple

from builder.english.glossary import Term
from builder.english.words import join
from builder.model.components import Disk

ASSUMED_NOTE = "† Our reading: the published wording was not available."


class RulingLine(NamedTuple):
    """A sentence, the glossary's terms that it rests on, and those of them that changed who was wounded."""

    text: str
    terms: tuple[str, ...] = ()
    decisive: tuple[str, ...] = ()


class RulingStep(NamedTuple):
    """The swift, normal or slow step of a fight, or the blows that were lost in it."""

    title: str
    lines: tuple[RulingLine, ...]


class RuledFight(NamedTuple):
    """One engagement."""

    title: str
    steps: tuple[RulingStep, ...]


class RuledDisk(NamedTuple):
    """A disk of the pile: how it lay, and how it ended."""

    model: Disk
    seat: int
    name: str
    lay: str
    fate: str
    is_hurt: bool


class Ruling(NamedTuple):
    """A melee with its reasons. `disks` are top first, and `terms` has each rule that a line names."""

    disks: tuple[RuledDisk, ...]
    fights: tuple[RuledFight, ...]
    terms: dict[str, Term]

    @property
    def deciders(self) -> list[str]:
        lines = (line for fight in self.fights for step in fight.steps for line in step.lines)
        return list(dict.fromkeys(term for line in lines for term in line.decisive))

    def label(self, term: str) -> str:
        """A rule's name, with a dagger if it is assumed."""
        return self.terms[term].name.removesuffix(" X") + ("†" if self.terms[term].assumed else "")

    @property
    def has_assumed_rules(self) -> bool:
        return any(term.assumed for term in self.terms.values())


def verdict(ruling: Ruling, name_of: Callable[[str], str]) -> str:
    """What decided a melee, in a sentence. `name_of` writes a term."""
    if ruling.deciders:
        return f"What decided it: {join(map(name_of, ruling.deciders))}."
    if ruling.terms:
        return f"Rules at work: {join(map(name_of, ruling.terms))}."
    return "No keyword came into it."


def ruling_text(ruling: Ruling) -> str:
    """For a chat or a forum."""
    parts = ["The pile, top first", *(f"- {disk.name}: {disk.lay}. {disk.fate}" for disk in ruling.disks)]
    for fight in ruling.fights:
        parts += ["", fight.title]
        for step in fight.steps:
            parts.append(f"{step.title}:")
            for line in step.lines:
                rules = ", ".join(map(ruling.label, line.terms))
                parts.append(f"- {line.text} [{rules}]" if rules else f"- {line.text}")
    parts += ["", verdict(ruling, ruling.label)]
    parts += [f"{ruling.label(key)}: {term.text}" for key, term in ruling.terms.items()]
    if ruling.has_assumed_rules:
        parts.append(ASSUMED_NOTE)
    return "\n".join(parts)
