"""Whose each number in a phrase is."""

from builder.formats.lists.syntax.phrases import Phrase
from builder.formats.lists.syntax.statements import Mention


def share_numbers(phrase: Phrase, mentions: list[Mention]) -> None:
    """Gives each number to the name before it or after it."""
    numbers = [token.number for token in phrase.tokens if token.number]
    counts = [token for token in phrase.tokens if token.number and token.number.value <= 3]
    counts = [token for token in counts if token.number and token.number.kind != "ordinal"]
    units = [token for token, m in zip(phrase.names, mentions, strict=True) if m.role != "hero"]
    leads = bool(counts and units) and counts[0].start < units[0].start
    trails = bool(counts and units) and counts[-1].start > units[-1].start
    passed = 0
    for token in phrase.tokens if numbers else ():
        passed += token.kind == "name"
        if not (number := token.number):
            continue
        if passed in (0, len(mentions)):
            mentions[max(0, passed - 1)].numbers.append(number._replace(before=not passed))
            continue
        last, following = mentions[passed - 1], mentions[passed]
        is_suffix = number.text[0] in "xX×"
        number = number._replace(is_between_names=last.role != "hero")
        if number.kind == "points" or (number.kind == "bare" and number.value > 3):
            last.numbers.append(number)
        elif (
            number.kind == "ordinal"
            or last.role == "hero"
            or (leads and not trails)
            or (number.kind == "count" and not is_suffix and not trails)
        ):
            following.numbers.append(number._replace(before=True))
        elif not leads and (trails or is_suffix):
            last.numbers.append(number)
        else:
            last.numbers.append(number._replace(kind="unclear"))
            following.numbers.append(number._replace(kind="unclear"))
