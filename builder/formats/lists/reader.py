"""Reading an army list as people type it, as we export it, or as BattleScribe does.

Every word and number is used, or shown as set aside. What is left and could change the army is a question.
"""

from collections.abc import Sequence
from functools import cache

from builder.formats.errors import Unreadable, quoted
from builder.formats.lists.interpretation.assembler import assemble_army
from builder.formats.lists.interpretation.identify import Identifier
from builder.formats.lists.interpretation.outline import find_list
from builder.formats.lists.interpretation.recorder import Recorder
from builder.formats.lists.interpretation.splitting import split_armies
from builder.formats.lists.names import NameIndex, name_index
from builder.formats.lists.reading import Choices, ListReading
from builder.formats.lists.syntax.fields import is_battlescribe, parse_text
from builder.formats.lists.syntax.labels import CARD_ROLES, REGIMENT_LABELS
from builder.formats.lists.syntax.lines import Line, split_lines
from builder.formats.lists.syntax.statements import Statement
from builder.formats.lists.syntax.tokens import normalised, tokenize
from builder.model.army import Army
from builder.model.catalogue import Catalogue


def read_list(
    text: str, catalogue: Catalogue, choices: Choices | None = None, *, place: str = "Line"
) -> ListReading:
    """`choices` answer the questions of an earlier reading, or correct it. Raises `Unreadable`."""
    index, recorder = name_index(catalogue), Recorder(choices, place)

    @cache
    def names_something(words: str) -> bool:
        return any(token.fit not in ("none", "guess") for token in tokenize(normalised(words), index))

    lines = split_lines(text, names_something)
    statements = parse_text(lines, index)
    if is_battlescribe(lines):
        _refuse_other_game(statements)
    recorder.register(statements)
    find_list(statements, recorder)
    for statement in statements:
        if statement.kind == "skipped":
            recorder.show(statement, "aside", statement.value)
    for line in lines:
        for struck in line.struck:
            recorder.note(
                Statement(line, struck, "skipped"), f"left out {quoted(struck)}, which is struck through."
            )
    reading = read_statements(lines, split_armies(statements, recorder), index, recorder)
    is_listed = any(s.kind == "list" and s.mentions for s in statements)
    is_stated = bool(choices) or any(s.label == "format" for s in statements)
    if not (is_stated or ((is_listed or reading.asked) and any(map(_is_of_the_game, statements)))):
        raise Unreadable("It is not an army list: it names no disk or card.")
    return reading


def _is_of_the_game(statement: Statement) -> bool:
    """Counted words alone may as well be shopping."""
    is_heading = statement.label in (*REGIMENT_LABELS, *CARD_ROLES, "disks", "needs")
    return is_heading or any(
        mention.matches or mention.id for mention in statement.mentions + statement.names
    )


def read_statements(
    lines: Sequence[Line], armies: Sequence[Sequence[Statement]], index: NameIndex, recorder: Recorder
) -> ListReading:
    """The reading of each army's statements. A list that is there twice counts once."""
    identifier = Identifier(lines, index, recorder)
    found: dict[Army, tuple[Army, int]] = {}
    for statements in armies:
        first = next((s.line.number for s in statements if s.kind == "list"), 1)
        army = assemble_army(statements, index, identifier, recorder)
        found.setdefault(army.model_copy(update={"notes": ""}), (army, first))
    return recorder.finish(lines, [army for army, _ in found.values()], [line for _, line in found.values()])


def _refuse_other_game(statements: Sequence[Statement]) -> None:
    mentions = [
        mention for statement in statements if statement.kind != "skipped" for mention in statement.mentions
    ]
    if 3 * sum(mention.is_firm for mention in mentions) < max(1, len(mentions)):
        raise Unreadable("It looks like another game's roster: few of its names, if any, are from Diskwars.")
