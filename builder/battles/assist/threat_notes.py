"""Threats, fates and the risk of a move, in a few words."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from builder.battles.assist.round_end import Defeat, Fate
from builder.battles.assist.threats import DiskReach, MoveRisk, Threat
from builder.battles.narration.display_names import DisplayNames
from builder.english.words import join

FATES = {
    Fate.FALLS: "Falls as the round ends",
    Fate.MAY_FALL: "May fall as the round ends",
    Fate.WOUNDED: "Will take a wound",
    Fate.MAY_BE_WOUNDED: "May take a wound",
}
DEFEATS = {
    Defeat.AT_ONCE: "This loses the game.",
    Defeat.CERTAIN: "You lose the game if the round ends like this.",
    Defeat.POSSIBLE: "You could lose the game if the round ends like this.",
}
_DEEDS = {
    "picks-up": "It picks up {}.",
    "delivers": "It delivers {}.",
    "leaves": "It leaves the battle alive.",
    "event": "It sets off an event: {}.",
}
_MOST_NAMED = 3


class NoteLine(NamedTuple):
    """A line of a note, and what kind of news it is."""

    text: str
    tone: Literal["plain", "heading", "safe", "threat", "alarm"] = "plain"


def _listed(disks: Sequence[int], names: DisplayNames, conjunction: str = "and") -> str:
    named = disks if len(disks) <= _MOST_NAMED else disks[: _MOST_NAMED - 1]
    more = [f"{len(disks) - len(named)} others"] if len(named) < len(disks) else []
    return join([*(names.disk(disk).name for disk in named), *more], conjunction)


def reach_note(reach: DiskReach, names: DisplayNames) -> list[NoteLine]:
    """What one disk threatens, with the key to the ground that is marked."""
    when = "this round" if reach.is_this_round else "next round"
    lines = [NoteLine(f"{names.disk(reach.disk)}, {when}", "heading")]
    if reach.waits_for:
        lines.append(NoteLine(f"Once it is free of {_listed(reach.waits_for, names)}"))
    for verb, look, area, targets in (
        ("charge", "shaded", reach.charge_area, [each.target for each in reach.threats if each.charge]),
        ("shoot", "hatched", reach.shooting_area, [each.target for each in reach.threats if each.shot]),
    ):
        if targets:
            lines.append(NoteLine(f"Can {verb} ({look}): {_listed(targets, names)}", "threat"))
        elif area.circles or area.polygons:
            lines.append(NoteLine(f"Can {verb} ({look}): nobody yet", "safe"))
    return lines


def threats_note(threats: Sequence[Threat], names: DisplayNames, *, is_engaged: bool) -> list[NoteLine]:
    """Who can strike one disk. Next round's threats are told only if there are none this round."""
    soon = [threat for threat in threats if threat.is_this_round]
    safe = NoteLine("No enemy can reach it this round.", "safe")
    lines = [] if soon else [NoteLine("No other enemy can reach it this round.") if is_engaged else safe]
    told, when = soon or threats, "This round" if soon else "Next round"
    chargers, shooters = (
        [each.disk for each in told if each.charge],
        [each.disk for each in told if each.shot],
    )
    ways = {"charge or shoot": chargers} if chargers == shooters else {"charge": chargers, "shoot": shooters}
    if clauses := [f"{_listed(disks, names)} can {verb} it" for verb, disks in ways.items() if disks]:
        lines.append(NoteLine(f"{when}, {'; '.join(clauses)}.", "threat" if soon else "plain"))
    return lines


def cards_note(cards: Sequence[str]) -> list[NoteLine]:
    """For a disk that is out of reach: the enemy's cards, which the threats leave out."""
    return [NoteLine(f"But {join(cards, 'or')} may add to the enemy's reach.")] if cards else []


def risk_note(risk: MoveRisk, defeat_before: Defeat, names: DisplayNames) -> list[NoteLine]:
    """What a move would risk. A defeat that loomed already is not blamed on it."""
    lines = [NoteLine(_DEEDS[each.kind].format(each.text), "heading") for each in risk.deeds]
    lines += threats_note(risk.threats, names, is_engaged=risk.is_engaged) if risk.is_on_field else []
    if risk.finishers:
        text = f"You lose the game if {_listed(risk.finishers, names, 'or')} then charge"
        is_one = len(risk.finishers) == 1 and not names.disk(risk.finishers[0]).plural
        lines.append(NoteLine(f"{text}{'s' if is_one else ''} it, and the round ends so.", "alarm"))
    if risk.defeat is defeat_before and risk.defeat is not Defeat.NONE:
        still = "still" if risk.defeat is Defeat.CERTAIN else "could still"
        lines.append(NoteLine(f"You {still} lose the game if the round ends like this.", "threat"))
    elif risk.defeat is not Defeat.NONE:
        lines.append(NoteLine(DEFEATS[risk.defeat], "alarm"))
    return lines
