"""Finding the entries of a draft that may not belong where they stand."""

import re
from collections.abc import Iterator
from itertools import pairwise

from builder.formats.errors import Unreadable, quoted
from builder.formats.lists.interpretation.draft import Draft, DraftEntry, DraftRegiment
from builder.formats.lists.interpretation.recorder import Recorder
from builder.formats.lists.names import fold
from builder.formats.lists.reading import INCLUDE, RESERVE, AnswerOption
from builder.formats.lists.syntax.labels import CARD_ROLES
from builder.formats.lists.syntax.statements import Statement

_NAME_AND_NUMBER = re.compile(r"[^,;\t\d]+[,;\t]\s*\d[,;\s]*")


def find_doubts(draft: Draft, recorder: Recorder) -> None:
    """Gives a `doubt` to each such entry, and asks about whole regiments. Raises `Unreadable`."""
    _settle_repeated_heroes(draft, recorder)
    _doubt_leaders(draft)
    _ask_about_judged_counts(draft, recorder)
    _ask_about_totals(draft, recorder)
    _doubt_split_names(draft)
    _doubt_units_after_breaks(draft)
    _doubt_lone_heroes(draft)
    _ask_about_reserves(draft, recorder)
    _doubt_cards(draft)


def _settle_repeated_heroes(draft: Draft, recorder: Recorder) -> None:
    """A hero named again is being spoken of, given more units, or listed twice against the rules."""
    if len(draft.taken("command")) == draft.hand:
        return
    for entry in draft.taken("hero"):
        regiment = entry.regiment
        first = next(other for other in draft.regiments if other.hero == entry.candidate)
        if regiment is None or regiment is first or regiment.is_headed:
            continue
        answer = None
        if regiment.size:
            options = (
                AnswerOption(first.key, "The same regiment as before"),
                AnswerOption(regiment.key, "A second regiment"),
            )
            problem = "is named twice: this may add to its regiment, or be another."
            answer = recorder.ask(entry.statement, problem, options, mention=entry.mention, aspect="hero")
        if answer != regiment.key:
            draft.merge(regiment, first)


def _overspent(draft: Draft) -> set[DraftRegiment | None]:
    return {
        regiment
        for regiment, units in draft.units().items()
        if regiment and regiment.hero and sum(u.points * n for u, n in units.items()) > regiment.hero.points
    }


def _without_units(draft: Draft) -> list[DraftRegiment]:
    return [each for each in draft.regiments if each.hero and not each.size and not each.is_headed]


def _doubt_leaders(draft: Draft) -> None:
    """Where heroes stand together, or after their units, only its race can say whose a unit is."""
    overspent, bare = _overspent(draft), _without_units(draft)
    if any(s.label == "disks" and s.heading and s.regiment is None for s in draft.statements):
        # One heading of "Units" may stand under several headings of regiments.
        bare = [each for each in draft.regiments if each.hero and not each.size]
    first = next(iter(draft.taken("hero", "unit")), None)
    starts_with_unit = first is not None and first.candidate.role == "unit" and len(draft.regiments) > 1
    is_out_of_order = starts_with_unit and not draft.regiments[0].is_headed
    for entry in draft.taken("unit"):
        regiment, race = entry.regiment, entry.candidate.race
        assert regiment is not None
        rivals = [other for other in regiment.companions if other in draft.regiments and not other.size]
        if regiment in overspent:
            rivals += [other for other in bare if other.hero and other.hero.race == race]
        kin = {each for each in (*rivals, regiment) if each.hero and each.hero.race == race}
        if rivals and len(kin) == 1:
            entry.regiment = kin.pop()
        elif rivals or (is_out_of_order and not regiment.is_headed):
            entry.doubt_leader()
        elif regiment.is_reserve and not (regiment.hero or regiment.is_leaderless):
            entry.doubt_leader("is in reserve under no hero")


def _ask_about_judged_counts(draft: Draft, recorder: Recorder) -> None:
    """A number was taken for a count on little evidence, and now the regiment is over its points."""
    overspent = _overspent(draft)
    for entry in draft.taken("unit"):
        numbers = [n for n in entry.mention.numbers if n.value == entry.count > 1 and n.kind != "ordinal"]
        is_judged = bool(numbers) and all(
            n.is_between_names or (n.kind == "bare" and not n.before) for n in numbers
        )
        # In a row of a name and a number, the number is the count unless it could be a regiment's.
        if _NAME_AND_NUMBER.fullmatch(entry.statement.text) and entry.count > len(draft.regiments):
            continue
        if is_judged and entry.regiment in overspent and not entry.is_leader_in_doubt:
            options = [AnswerOption(str(n), f"{n} × {entry.candidate.name}") for n in (1, entry.count)]
            problem = f"would put its regiment over its points, if {quoted(numbers[0].text)} is its count."
            recorder.ask(entry.statement, problem, options, mention=entry.mention, aspect="count")


def _ask_about_totals(draft: Draft, recorder: Recorder) -> None:
    """In "Karl Franz (33/33)", the points spent may be just one copy more than the units come to."""
    units = draft.units()
    for hero in draft.taken("hero"):
        figures = [number.value for number in hero.mention.numbers]
        if len(figures) != 2 or figures[1] != hero.candidate.points:
            continue
        missing = figures[0] - sum(unit.points * n for unit, n in units[hero.regiment].items())
        for entry in draft.taken("unit"):
            if (
                entry.regiment is hero.regiment
                and entry.candidate.points == missing
                and not entry.mention.numbers
            ):
                options = [AnswerOption(str(n), f"{n} × {entry.candidate.name}") for n in (1, 2)]
                problem = f"has no count, but it takes one more to spend the {figures[0]} points by its hero."
                recorder.ask(entry.statement, problem, options, mention=entry.mention, aspect="count")


def _doubt_split_names(draft: Draft) -> None:
    """In "Swordsmen, Marienburg", two different parts of one name may be one disk."""
    for first, second in pairwise(draft.taken("hero", "unit")):
        is_partial = not (first.mention.is_firm and second.mention.is_firm)
        is_reworded = fold(first.mention.text) != fold(second.mention.text)
        if (
            first.candidate == second.candidate
            and first.candidate.role == "unit"
            and is_partial
            and is_reworded
        ):
            vaguer = first if second.mention.is_firm or second.mention.is_counted else second
            vaguer.doubt = vaguer.doubt or "may only be part of the name beside it."


def _with_what_lies_between(draft: Draft) -> Iterator[tuple[DraftEntry, DraftEntry, list[Statement]]]:
    """Each entry after the one before it, with the statements after that one's, up to its own."""
    places = {statement: place for place, statement in enumerate(draft.statements)}
    for before, entry in pairwise(draft.taken("hero", "unit", "command", "deployment")):
        yield (
            before,
            entry,
            list(draft.statements[places[before.statement] + 1 : places[entry.statement] + 1]),
        )


def _doubt_units_after_breaks(draft: Draft) -> None:
    """Units that are cut off from the rest of their regiment may be another's, or only spoken of."""
    overspent, cards, sizes = _overspent(draft), 0, set[DraftRegiment | None]()
    is_spaced = all(statement.line.after_gap for statement in draft.statements)
    why = ""
    for before, entry, between in _with_what_lies_between(draft):
        cards += before.candidate.role == "command"
        if before.candidate.role == "unit":
            sizes.add(before.regiment)
        if (
            entry.candidate.role != "unit"
            or entry.regiment not in sizes
            or entry.statement.regiment
            or entry.mention.id
        ):
            why = ""
            continue
        prose = [statement for statement in between if statement.kind == "prose"]
        is_cut_off = any(
            s.line.after_rule or s.label == "summary" or (s.line.after_gap and not is_spaced) for s in between
        )
        # The regiment was given whole on one line, and this is another.
        is_cut_off |= bool(between and before.statement.named("hero"))
        is_after_cards = before.candidate.role in ("command", "deployment") and (
            not before.regiment or cards >= draft.hand
        )
        if is_after_cards and len(draft.regiments) > 1:
            why = "comes after the cards"
        elif any(s.text.endswith(":") or s.line.after_gap for s in prose) or (
            (prose or is_cut_off) and entry.regiment in overspent
        ):
            why = "stands apart from the rest of its regiment"
        if why:
            entry.doubt_leader(why)


def _doubt_lone_heroes(draft: Draft) -> None:
    """A hero with no units, where others have some, may be a signature or a word of a title."""
    units = draft.taken("unit")
    if not units or any(entry.doubt for entry in units):
        return
    lone = set(_without_units(draft)) - {entry.regiment for entry in units}
    cards = len(draft.taken("command"))
    for entry in draft.taken("hero"):
        if entry.regiment in lone and not entry.is_repeat and cards != draft.hand:
            entry.doubt = "has no units, so it may be no part of the army."


def _ask_about_reserves(draft: Draft, recorder: Recorder) -> None:
    """A hero may also start a battle in reserve, a second be under the heading, and a third unmarked."""
    reserves = [regiment for regiment in draft.regiments if regiment.is_reserve]
    playing = len(draft.regiments) - len(reserves)
    after_reserve = [b for a, b in pairwise(draft.regiments) if a.is_reserve and a.is_headed and playing > 2]
    for entry in draft.taken("hero"):
        regiment, statement = entry.regiment, entry.statement
        if regiment in reserves[1:]:
            line = statement.line.number
            raise Unreadable(f"Line {line} starts a second reserve regiment, and an army has at most one.")
        is_in_doubt = regiment in after_reserve or (regiment in reserves and playing < 2)
        is_in_doubt |= playing == 3 and not reserves and draft.is_surplus(regiment) and not entry.is_repeat
        if regiment and is_in_doubt and not regiment.is_headed and statement.use is None:
            options = (
                AnswerOption(INCLUDE, "A regiment that plays"),
                AnswerOption(RESERVE, "The spare regiment"),
            )
            recorder.ask(statement, "may be a regiment that plays, or the spare one.", options)


def _doubt_cards(draft: Draft) -> None:
    """A card that stands away from the others, and that the army has no room for, may be only a word."""
    hand, is_over = draft.hand, len(draft.taken("command")) > draft.hand
    has_a_zone_each = len(draft.taken("deployment")) == len(draft.regiments)
    seen = sum(entry.candidate.role == "command" for entry in draft.taken("hero", "unit", "command")[:1])
    for before, entry, between in _with_what_lies_between(draft):
        role, regiment = entry.candidate.role, entry.regiment
        is_labelled = entry.mention.id or entry.statement.label in CARD_ROLES
        is_labelled = is_labelled or any(statement.label in CARD_ROLES for statement in between)
        is_apart = len(between) > 1 or any(statement.line.after_gap for statement in between)
        follows_card = before.candidate.role in ("command", "deployment")
        if role == "command" and is_over and regiment and regiment.is_reserve:
            entry.doubt = "is under the reserve, which brings no cards."
        elif (
            role == "command" and is_over and seen >= hand and (before.doubt or is_apart or not follows_card)
        ):
            if not is_labelled or any(statement.kind == "prose" for statement in between):
                entry.doubt = "stands apart from the other cards, so it may be no part of the army."
        elif role == "deployment" and not (is_labelled or has_a_zone_each) and (is_apart or not follows_card):
            entry.doubt = "may be a deployment card, or only a word that describes something."
        elif role in ("hero", "unit") and before.candidate.role == "command" and before.regiment and is_over:
            before.doubt = "stands among the disks, so it may be only a word."
        seen += role == "command"
