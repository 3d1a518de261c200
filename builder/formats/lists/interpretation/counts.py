"""What the numbers by a name mean: how many, the points, or only its place in the list."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from builder.formats.lists.interpretation.recorder import Recorder
from builder.formats.lists.names import Candidate, fold
from builder.formats.lists.reading import AnswerOption, choice_key
from builder.formats.lists.syntax.statements import Mention, Number, Statement

# No regiment holds more alike, and no disk costs so little.
MOST_ALIKE = 3
_COUNTS, _NUMBERING = "counts", "numbering"


class CountReading(NamedTuple):
    """How many of a name are meant. With several `values`, or a `doubt`, the player must say."""

    values: tuple[int, ...]
    doubt: str = ""
    note: str = ""


def count_of(mention: Mention, candidate: Candidate) -> CountReading:
    """Every number by the name must be its count, its points, its place or its activations."""
    if from_table := [number.value for number in mention.numbers if number.kind == "stated"]:
        if len({*from_table, *(n.value for n in mention.numbers if n.kind == "count")} - {1}) > 1:
            return _in_doubt(mention, [n for n in mention.numbers if n.kind in ("count", "stated")])
        if from_table != [1] or not any(number.kind in ("count", "bare") for number in mention.numbers):
            return CountReading((min(from_table),))
    by_kind = {kind: [n for n in mention.numbers if n.kind == kind] for kind in ("count", "bare", "unclear")}
    stated = {number.value for number in by_kind["count"]}
    if by_kind["unclear"] or len(stated) > 1:
        return _in_doubt(mention, by_kind["unclear"] or by_kind["count"])
    if candidate.role == "unit":
        return _unit_count(mention, candidate, next(iter(stated), None), by_kind["bare"])
    if stated and candidate.role == "command" and max(stated) == candidate.activations >= MOST_ALIKE:
        return _in_doubt(mention, by_kind["count"], 1)
    if stated:
        # "Karl Franz (4 disks)" is the size of his regiment.
        is_size = candidate.role == "hero" and not any(c in by_kind["count"][0].text.lower() for c in "x×")
        return CountReading((1,) if is_size and stated != {0} else tuple(stated))
    leading = [n for n in by_kind["bare"] if n.before and n.value != 1]
    if leading and candidate.role != "hero" and leading[0].value != candidate.activations:
        return _in_doubt(mention, leading)
    if leading and leading[0].value == 0:
        return _in_doubt(mention, leading)
    return CountReading((1,))


def _in_doubt(mention: Mention, numbers: Sequence[Number], *likely: int) -> CountReading:
    values = {1, *likely, *(n.value for n in numbers if n.value < 10)} | ({2} if not likely else set())
    typed = " and ".join(dict.fromkeys(f'"{number.text}"' for number in numbers))
    return CountReading(tuple(sorted(values)), f"has {typed} by it, so how many are meant is not clear.")


def _unit_count(mention: Mention, unit: Candidate, stated: int | None, bare: list[Number]) -> CountReading:
    cost, points = unit.points, [n for n in mention.numbers if n.kind == "points"]
    small = [n for n in bare if n.value <= MOST_ALIKE and n.value != cost]
    large = [n for n in bare if n not in small]
    if stated is not None:
        # A number in front of a plain count is the row's, or the regiment's.
        rivals = [n for n in small if n.value != stated and not n.before]
        is_swapped = stated == cost > MOST_ALIKE and bool(small)
        return (
            _in_doubt(mention, rivals or small, stated) if rivals or is_swapped else CountReading((stated,))
        )
    labels = [n for n in mention.numbers if n.kind == "ordinal" and n.text[0] == "#" and not n.before]
    if puzzling := [n for n in points if 1 < n.value <= MOST_ALIKE < cost] or labels[1:]:
        return _in_doubt(mention, puzzling)
    if len({n.value for n in small}) > 1 or (small and len(bare) > 4):
        return _in_doubt(mention, small)
    if small:
        is_judged = not small[0].before and small[0].value != 1
        note = f"read the {small[0].value} after {unit.name} as a count." if is_judged else ""
        return CountReading((small[0].value,), note=note)
    if large and large[0].before:
        value = large[0].value
        if value == cost and value > MOST_ALIKE + 2:
            return CountReading((1,), note=f"read the {value} before {unit.name} as its points.")
        if value != cost and value < 10 and (not cost or value % cost):
            return CountReading((value,))
        return _in_doubt(mention, large[:1], *([value // cost] if cost and not value % cost else []))
    prices = Counter(number.text for number in (*large, *points) if number.value == cost)
    if (copies := max(prices.values(), default=0)) > 1:
        return CountReading((1, copies), f"has no count, but has its cost by it {copies} times.")
    for number in (*large, *points):
        if cost and number.value in range(2 * cost, (MOST_ALIKE + 1) * cost, cost):
            copies = number.value // cost
            return CountReading((1, copies), f"has no count, but {number.value} points would buy {copies}.")
    if odd := [n for n in large if n.value != cost]:
        if odd[0].value == MOST_ALIKE + 1 and len(large) == 1:
            return _in_doubt(mention, odd)
        return CountReading(
            (1,), note=f"read the {odd[0].value} after {unit.name} as points, though it costs {cost}."
        )
    return CountReading((1,))


class _Leading(NamedTuple):
    """A bare number in front of a name."""

    statement: Statement
    mention: Mention
    value: int

    def mean(self, kind: str) -> None:
        first = self.mention.numbers[0]
        self.mention.numbers[0] = first._replace(kind="points" if kind == "points" else "ordinal")


def settle_numbering(statements: Sequence[Statement], recorder: Recorder) -> None:
    """Tells from the list as a whole which bare numbers only number its lines, or give points."""
    _attach_lone_figures(statements)
    statements = [statement for statement in statements if statement.kind == "list"]
    leading = [
        _Leading(statement, mention, mention.numbers[0].value)
        for statement in statements
        for mention in statement.mentions
        if mention.numbers and mention.numbers[0].before and mention.numbers[0].kind == "bare"
    ]
    _settle_signs(statements)
    _settle_points(leading)
    _settle_regiment_numbers(leading)
    leading = [each for each in leading if each.mention.numbers[0].kind == "bare"]
    _settle_runs([each for each in leading if each.mention.role in ("hero", "unit", None)], recorder)
    for run in _runs([each for each in leading if each.mention.role in ("command", "deployment")]):
        for each in run if len(run) > 1 else ():
            each.mean(_NUMBERING)
    _settle_copy_numbers(statements)
    _doubt_broken_numbering(statements)
    _doubt_missing_counts(statements)


def _attach_lone_figures(statements: Sequence[Statement]) -> None:
    """A count on a line of its own may be that of the name above it, or below, unless it says "qty"."""
    last: Mention | None = None
    for statement in statements:
        if statement.kind != "figures":
            last = statement.mentions[-1] if statement.kind == "list" and statement.mentions else None
            continue
        for number in statement.numbers if last and last.role == "unit" else ():
            is_whole_line = fold(statement.text) == fold(number.text)
            if last and 1 < number.value <= MOST_ALIKE and (number.kind == "count" or is_whole_line):
                is_labelled = is_whole_line and number.text[0].lower() in "qc"
                last.numbers.append(number._replace(kind="count" if is_labelled else "unclear"))


def _settle_signs(statements: Sequence[Statement]) -> None:
    """Where every unit's line opens with the same sign, "-2 Huntsmen" is a bullet and a count."""
    lines = [
        statement for statement in statements if statement.mentions[:1] == statement.named("unit")[:1] != []
    ]
    if len(lines) > 1 and len({statement.line.bare[:1] for statement in lines}) == 1:
        for numbers in (statement.mentions[0].numbers for statement in lines):
            if numbers and numbers[0].kind == "unclear" and numbers[0].text[0] in "+-":
                numbers[0] = numbers[0]._replace(kind="count")


def _settle_points(leading: list[_Leading]) -> None:
    """Where most lines open with their disk's cost, that column is points."""
    disks = [(each, c) for each in leading if (c := each.mention.likeliest) and c.role in ("hero", "unit")]
    priced = [each for each, candidate in disks if each.value == candidate.points]
    if len(priced) > 1 and 2 * len(priced) >= len(disks):
        for each, _ in disks:
            if each.value > MOST_ALIKE:
                each.mean("points")


def _settle_regiment_numbers(leading: list[_Leading]) -> None:
    """Where every line has its hero's number, and the heroes' numbers differ, that column is regiments."""
    disks = [each for each in leading if each.mention.role in ("hero", "unit")]
    heroes = [each.value for each in disks if each.mention.role == "hero"]
    if len(set(heroes)) > 1 and all(
        b.mention.role == "hero" or a.value == b.value for a, b in pairwise(disks)
    ):
        for each in disks:
            each.mean(_NUMBERING)


def _runs(leading: list[_Leading]) -> list[list[_Leading]]:
    runs: list[list[_Leading]] = []
    for each in leading:
        if runs and each.value == runs[-1][-1].value + 1:
            runs[-1].append(each)
        else:
            runs.append([each])
    return runs


def _settle_runs(leading: list[_Leading], recorder: Recorder) -> None:
    runs = _runs(leading)
    longest = max(runs, key=len, default=[])
    is_tidy = all(run[0].value == 1 and len(run) > 1 for run in runs)
    units = [each for each in leading if each.mention.role != "hero"]
    # The same disk on the very next line, with the next number, is its second copy.
    repeats = any(
        a.mention.likeliest == b.mention.likeliest and b.statement.line.number == a.statement.line.number + 1
        for run in runs
        for a, b in pairwise(run)
    )
    counts_too = any(number.kind == "count" for each in units for number in each.mention.numbers)
    if len(longest) < 2 or not any(each.value > 1 for each in units):
        return
    if len(longest) > MOST_ALIKE + 1 or (is_tidy and (len(longest) > MOST_ALIKE or repeats or counts_too)):
        answer: str | None = _NUMBERING
    elif len(longest) > MOST_ALIKE or (is_tidy and (len(longest) > 2 or _are_all_pairs(runs))):
        first = longest[1].statement
        options = (
            AnswerOption(_NUMBERING, "They number the lines"),
            AnswerOption(_COUNTS, "They are counts"),
        )
        problem = "and the lines by it have numbers that go up by one: they may be counts, or only numbering."
        answer = recorder.ask(first, problem, options, key=choice_key(first.key, "count"))
    else:
        return
    if answer != _COUNTS:
        recorder.note(leading[0].statement, "read the numbers that open the lines as numbering.")
        for each in leading:
            each.mean(_NUMBERING)


def _are_all_pairs(runs: list[list[_Leading]]) -> bool:
    is_set_off = any(each.statement.text[1:3].strip()[:1] in tuple("-–—:") for each in runs[0])
    return all(len(run) == 2 for run in runs) and is_set_off


def _settle_copy_numbers(statements: Sequence[Statement]) -> None:
    """In "Huntsmen 1" and "Huntsmen 2", the numbers tell the copies apart. A lone "#2" may be a count."""
    units = [mention for statement in statements for mention in statement.mentions]
    for first, second in pairwise(units):
        label = next((n for n in second.numbers if n.text in ("#2", "#3") and not n.before), None)
        if (
            label
            and second.role == "unit"
            and all(other.likeliest != second.likeliest for other in units[:200] if other is not second)
        ):
            second.numbers.append(label._replace(kind="unclear"))
        if first.likeliest == second.likeliest and second.numbers and second.numbers[0].kind == "bare":
            before = first.numbers[0].value if first.numbers else 1
            if second.numbers[0].value == before + 1 <= MOST_ALIKE:
                kind = second.numbers[0]._replace(kind="ordinal" if first.numbers else "unclear")
                second.numbers[0] = kind


def _doubt_broken_numbering(statements: Sequence[Statement]) -> None:
    """After "1.", the number in "2. Huntsmen" is numbering, and otherwise may be a count."""
    numbered = [(s, int(s.line.bullet[:-1])) for s in statements if s.line.bullet[:-1].isdecimal()]
    seen = {0}
    for statement, value in numbered:
        first = statement.mentions[0] if statement.mentions else None
        if (
            value - 1 not in seen
            and value <= MOST_ALIKE
            and first
            and first.role == "unit"
            and not first.is_counted
        ):
            first.numbers.append(Number(value, "unclear", statement.line.bullet))
        seen.add(value)


def _doubt_missing_counts(statements: Sequence[Statement]) -> None:
    """Where even single units have a 1, as on a form, one with a blank or 0 points may not be taken."""
    units = [s.mentions[0] for s in statements if len(s.mentions) == 1 and s.named("unit")]
    ones = sum(any(n.value == 1 and n.kind == "bare" for n in m.numbers) for m in units)
    is_priced = any(n.value > MOST_ALIKE for mention in units for n in mention.numbers)
    for mention in units:
        free = next((n for n in mention.numbers if n.kind == "points" and not n.value), None)
        if ones > 2 and not mention.numbers:
            mention.numbers.append(Number(0, "unclear", "no count"))
        elif free and is_priced and not mention.is_counted:
            mention.numbers.append(free._replace(kind="unclear"))
