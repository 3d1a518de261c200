"""A move, a volley, a spell or a blow, with all that it brought about, as one line of the log."""

from collections import Counter
from collections.abc import Sequence

from builder.battles.narration.ability_lines import d6_words, damage_words
from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.sentences import sentence, times
from builder.english.words import join
from builder.model.battle import EventRecord

_BLOWS = {"attack": "attacks", "counter": "counters"}
_PLURALS = {"a hit": "hits", "a miss": "misses", "a critical": "criticals", "a scatter": "scatters"}
_PACES = {"swift": " swiftly", "slow": " slowly"}
SPARED = {"immune": "ignored", "resistant": "resisted"}


def move_words(lead: EventRecord, rest: Sequence[EventRecord], names: DisplayNames) -> str:
    mover = names.disk(lead.disk)
    flips = lead.amount + sum(event.amount for event in rest if event.kind == "flip")
    pinned = [event.other for event in rest if event.kind == "engage"]
    if not pinned:
        return f"{mover.does('flips')} {times(flips)}"
    words = f"{mover.does('flips')}{f' {times(flips)},' if flips > 1 else ''} onto {names.disk_list(pinned)}"
    impacts = [event for event in rest if (event.kind, event.text) == ("damage", "impact")]
    clashes = []
    if impacts:
        dealt = damage_words(impacts, names) if pinned[1:] else f"{impacts[0].amount} damage"
        clashes.append(f"{mover.verb('deals')} {dealt} on impact")
    for guard in (event for event in rest if (event.kind, event.text) == ("damage", "guard")):
        guarder = names.disk(guard.other)
        whose = f"the guard of {guarder}" if pinned[1:] else f"{guarder.its} guard"
        clashes.append(f"{mover.verb('takes')} {guard.amount} damage from {whose}")
    return f"{words}, and {join(clashes)}{d6_words(rest)}" if clashes else words


def strike_words(lead: EventRecord, rest: Sequence[EventRecord], stat: str, names: DisplayNames) -> str:
    """`stat` is attack or counter, if that is known."""
    striker = names.disk(lead.disk).does(_BLOWS.get(stat, "strikes"))
    words = f"{striker} {names.disk(lead.other)}{_PACES.get(lead.text, '')} for {lead.amount}"
    spared = [
        f"{event.amount} is {SPARED.get(event.text, 'warded off')}"
        for event in rest
        if event.kind == "blocked"
    ]
    return f"{words}, of which {join(spared)}" if spared else words


def _faces(lead: EventRecord, rest: Sequence[EventRecord], names: DisplayNames) -> list[str]:
    faces: list[str] = []
    for event in rest:
        if event.kind == "die":
            face = event.text if event.text == "chaos" else f"a {event.text}"
            if faces and event.other != lead.other:
                faces[-1] += f" (then {face})"
            else:
                faces.append(face)
        elif faces and event.kind == "cover":
            is_rerolled = faces[-1].endswith(")")
            faces[-1] = f"{faces[-1].removesuffix(')')} that cover stops{')' if is_rerolled else ''}"
        elif faces and event.kind == "scatter":
            link = "to" if faces[-1] == "a scatter" else "that carries on to"
            faces[-1] += f" {link} {names.disk(event.other)}"
    return [_several(face, copies) for face, copies in Counter(faces).items()]


def _several(face: str, copies: int) -> str:
    if copies == 1:
        return face
    return f"{copies} {_PLURALS[face]}" if face in _PLURALS else f"{face} {times(copies)}"


def attack_words(lead: EventRecord, rest: Sequence[EventRecord], names: DisplayNames) -> str:
    """A volley or a use of magic."""
    words, hits = sentence(lead, names), [event for event in rest if event.kind == "damage"]
    if faces := _faces(lead, rest, names):
        words += f" and {names.disk(lead.disk).verb('rolls')} {join(faces)}"
    spared: Counter[str] = Counter()
    for event in rest:
        if event.kind == "blocked":
            spared[SPARED[event.text]] += event.amount
    if not hits:
        told = join(f"{amount} damage is {how}" for how, amount in spared.items())
        return f"{words}{f', but {told}' if spared else ''}{d6_words(rest)}"
    is_all_on_target = all(event.disk == lead.other for event in hits)
    dealt = f"{sum(event.amount for event in hits)} damage" if is_all_on_target else damage_words(hits, names)
    less = "".join(f" after {amount} is {how}" for how, amount in spared.items())
    return f"{words}, dealing {dealt}{less}{d6_words(rest)}"
