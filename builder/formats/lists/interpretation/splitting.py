"""Finding where one army ends and the next begins."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from builder.formats.limits import LIST_ARMIES, refuse_over
from builder.formats.lists.interpretation.outline import named_in
from builder.formats.lists.interpretation.recorder import Recorder
from builder.formats.lists.names import Candidate, fold
from builder.formats.lists.reading import INCLUDE, NEW_ARMY, RESERVE, AnswerOption
from builder.formats.lists.syntax.statements import Statement
from builder.formats.lists.syntax.vocabulary import CHANGES, HEDGES, MUSING, NARRATION
from builder.model.army import MOST_REGIMENTS

_OPTIONS = (
    AnswerOption(INCLUDE, "Another regiment of this army"),
    AnswerOption(RESERVE, "This army's reserve"),
    AnswerOption(NEW_ARMY, "The start of another army"),
)
_FIRST_REGIMENT = (
    "regiment 1",
    "regiment one",
    "first regiment",
    "1st regiment",
    "regimiento 1",
    "reg 1",
    "r1",
)


@dataclass
class _Block:
    """A regiment's statements, with the headings and prose before it, and any cards that follow."""

    introduction: list[Statement] = field(default_factory=list)
    body: list[Statement] = field(default_factory=list)

    @property
    def statements(self) -> list[Statement]:
        return self.introduction + self.body

    @property
    def heroes(self) -> list[Candidate]:
        """Only those that are given units."""
        return named_in(self.body, "hero") if named_in(self.body, "unit") else []

    @property
    def cards(self) -> list[Candidate]:
        return named_in(self.statements, "command")

    @property
    def opening(self) -> list[Statement]:
        return self.introduction + self.body[:1]

    @property
    def is_reserve(self) -> bool:
        return any(s.is_reserve or s.label == "reserve" for s in self.opening)

    @property
    def headings(self) -> list[str]:
        return [fold(s.heading) for s in self.opening if s.label == "regiment"]

    @property
    def is_interrupted(self) -> bool:
        return any(s.kind == "prose" or s.line.after_rule for s in self.opening)


def split_armies(statements: Sequence[Statement], recorder: Recorder) -> list[list[Statement]]:
    """The statements of each army. Where a regiment may belong to either, the player is asked."""
    blocks = _blocks([statement for statement in statements if statement.kind != "skipped"])
    refuse_over(len(blocks), 10 * MOST_REGIMENTS, "regiments")
    armies = [blocks[:1]]
    for place, block in enumerate(blocks[1:], 1):
        use = block.body[0].use or _use_of(armies[-1], blocks[place:])
        if use is None:
            problem = "may be another regiment of this army, its reserve, or the start of another army."
            recorder.ask(block.body[0], problem, _OPTIONS)
        if use == NEW_ARMY or any(s.use == NEW_ARMY for s in block.introduction):
            armies.append([])
        armies[-1].append(block)
    refuse_over(len(armies), LIST_ARMIES, "armies")
    return [[statement for block in army for statement in block.statements] for army in armies]


def _blocks(statements: Sequence[Statement]) -> list[_Block]:
    blocks, waiting = [_Block()], list[Statement]()
    has_hero = False
    for statement in statements:
        heroes = statement.named("hero") if statement.kind == "list" else []
        leads = bool(heroes) and not heroes[0].doubt
        if leads and heroes[0].is_owner and heroes[0].likeliest in named_in(blocks[-1].body[:3], "hero"):
            leads = any(s.label == "next_army" for s in waiting)
        if leads and has_hero:
            blocks.append(_Block(waiting, [statement]))
            waiting = []
        elif statement.kind == "list" and statement.mentions:
            blocks[-1].body += [*waiting, statement]
            waiting = []
        else:
            waiting.append(statement)
        has_hero = has_hero or leads
    blocks[-1].body += waiting
    return blocks


def _is_marked(block: _Block, before: Sequence[_Block]) -> bool:
    """Whether a heading, a second name or the numbering says that another army starts."""
    earlier = [statement for each in before for statement in each.statements]
    details = {s.label for s in earlier if s.kind == "detail" and s.label in ("name", "player", "format")}
    is_renumbered = any(
        h in _FIRST_REGIMENT and h in each.headings for h in block.headings for each in before
    )
    is_renamed = any(s.kind == "detail" and s.label in details for s in block.introduction)
    return is_renumbered or is_renamed or any(s.label == "next_army" for s in block.opening)


def _use_of(before: list[_Block], rest: list[_Block]) -> str | None:
    """What the first of the rest is to the army so far, or None if that is not clear."""
    block = rest[0]
    heroes = list(dict.fromkeys(hero for each in before if not each.is_reserve for hero in each.heroes))
    is_numbered = any(heading not in _FIRST_REGIMENT and heading != "regiment" for heading in block.headings)
    if not heroes or not block.heroes:
        return INCLUDE
    if _is_marked(block, before):
        return None if any(fold(s.heading) == "or" for s in block.opening) and len(heroes) > 1 else NEW_ARMY
    if block.is_reserve or is_numbered or any(m.is_owner for m in block.body[0].mentions):
        return INCLUDE
    ahead = _up_to_cards(rest)
    coming = list(dict.fromkeys(hero for each in ahead if not each.is_reserve for hero in each.heroes))
    cards, coming_cards = ([card for each in part for card in each.cards] for part in (before, ahead))
    is_stranger = block.heroes[0].faction != heroes[0].faction
    is_repeat = block.heroes[0] in heroes
    hand = sum(hero.command for hero in heroes)
    fits_as_one = len(cards + coming_cards) == hand + sum(hero.command for hero in coming)
    if cards and coming_cards:
        is_each_own = all(each.cards for each in before if each.heroes) and len(coming) == 1
        if is_stranger or (len(heroes) > 1 and len(coming) > 1) or (is_repeat and len(heroes) == len(coming)):
            return NEW_ARMY
        is_plain = is_each_own and not is_repeat and set(cards).isdisjoint(coming_cards)
        return INCLUDE if is_plain and not any(s.kind == "prose" for s in block.introduction) else None
    if fits_as_one:
        return INCLUDE
    if (is_stranger or is_repeat) and len(heroes) > 1 and len(coming) > 1:
        return NEW_ARMY
    if is_repeat:
        return INCLUDE
    prose = " ".join(fold(s.text) for s in block.introduction if s.kind == "prose")
    # "I own:" over one regiment and "I am playing:" over the next do not head parts of one army.
    is_presented = any(
        s.text.endswith(":") and not s.label and not NARRATION.isdisjoint(fold(s.text).split()[:1])
        for s in block.introduction
    )
    if is_presented or MUSING.search(prose) or not (CHANGES | HEDGES).isdisjoint(prose.split()):
        return None
    has_speaker_changed = block.body[0].line.speaker != before[-1].body[0].line.speaker
    is_odd = block.is_interrupted and (is_stranger or (len(heroes) > 1 and not before[-1].is_interrupted))
    is_spare = len(cards + coming_cards) == hand and (
        (len(heroes) > 1 and bool(cards)) or block.is_interrupted or bool(cards)
    )
    return None if is_spare or is_odd or has_speaker_changed or (len(heroes) == len(coming) == 2) else INCLUDE


def _up_to_cards(rest: list[_Block]) -> list[_Block]:
    """The blocks that would make the next army: up to its cards, or to another army's mark."""
    ahead = [rest[0]]
    for block in rest[1 : 2 * MOST_REGIMENTS]:
        if ahead[-1].cards or _is_marked(block, ahead):
            break
        ahead.append(block)
    return ahead
