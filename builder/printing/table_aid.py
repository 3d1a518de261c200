"""The reminders that fill a roster's last page: the turn order, strategies, die faces and scoring.

They are worded from the rules in force. A dagger follows whatever is still only our reading.
"""

from collections import Counter
from typing import NamedTuple

from builder.army.summary import STRATEGIES
from builder.english.amounts import within
from builder.english.glossary import glossary
from builder.english.words import counted, join
from builder.model.catalogue import Catalogue
from builder.model.vocabulary.terms import Face, Strategy

TRACK_LENGTH = 20
_FACE_SETTINGS = ("hit_faces", "critical_faces", "scatter_faces", "chaos_faces", "miss_faces")


class DieFace(NamedTuple):
    """A face of the battle die, how many sides show it, and what it does."""

    face: Face
    sides: int
    effect: str


class TableAid(NamedTuple):
    """The words of the reminders. `track_counts_kills` is false where the track is simply of points."""

    rounds: int
    phases: list[tuple[str, str]]
    strategies: list[tuple[Strategy, str]]
    ties: str
    die_sides: str
    die_faces: list[DieFace]
    scoring: str
    track_counts_kills: bool
    points_per_kill: int
    track_length: int = TRACK_LENGTH


def table_aid(catalogue: Catalogue, *, rounds: int | None = None, has_own_goals: bool = False) -> TableAid:
    """A scenario may set its `rounds`, and one that `has_own_goals` says for itself what scores."""
    rules = catalogue.rules
    *cycle, last = STRATEGIES
    strategies = [(name, f"before {cycle[(n + 1) % len(cycle)].title()}") for n, name in enumerate(cycle)]
    return TableAid(
        rounds=rounds or rules.rounds,
        phases=_phases(catalogue),
        strategies=[*strategies, (last, "always last")],
        ties="Initiative breaks ties, and decides when the first three meet"
        f"{_term_mark(catalogue, cycle[0])}.",
        die_sides=f"{len(rules.battle_die)} sides{_mark(catalogue, *_FACE_SETTINGS)}",
        die_faces=_die_faces(catalogue),
        scoring=_scoring(catalogue, rounds or rules.rounds, has_own_goals),
        track_counts_kills=rules.kills_score and not has_own_goals,
        points_per_kill=rules.points_per_kill,
    )


def _mark(catalogue: Catalogue, *settings: str) -> str:
    return "†" if catalogue.box.is_assumed(*settings) else ""


def _term_mark(catalogue: Catalogue, term: str) -> str:
    return "†" if glossary(catalogue)[term].assumed else ""


def _phases(catalogue: Catalogue) -> list[tuple[str, str]]:
    rules, lasting = catalogue.rules, _mark(catalogue, "empowered_until_wounded")
    cleared = ["damage", "activation tokens", "battle ability tokens"]
    if rules.empowered_until_wounded:
        end = f"Clear {join(cleared)}. Wounds stay, and so does empowerment{lasting}."
    else:
        end = f"Clear {join([*cleared, f'empowerment{lasting}'])}. Wounds stay."
    return [
        (
            "Command",
            "Each player picks a card in secret, and all are shown together. Strategies set the order.",
        ),
        (
            "Activate",
            "Spend your card's activations. Each reinforces a disk, or lets an unpinned, unactivated one "
            "move, shoot, use a focus ability or pass. Go back to 1 until every disk is activated or "
            "pinned, or nobody has a card†.",
        ),
        (
            "Melee",
            "Fight each pile from the top down, in swift, normal and slow steps. Upper disks deal attack, "
            f"lower ones counter. Damage that {'exceeds' if rules.wound_must_exceed else 'reaches'} "
            "toughness is a wound, and is then cleared.",
        ),
        ("End", f"{end} Cards return to hand†."),
    ]


def _die_faces(catalogue: Catalogue) -> list[DieFace]:
    rules = catalogue.rules
    effects: dict[Face, str] = {
        "hit": "The target takes the damage.",
        "critical": f"A hit{_term_mark(catalogue, 'critical')}, and the target gets an activation token.",
        "scatter": f"Reroll it against the nearest other disk {within(rules.scatter_range)} of the target, "
        f"friend or foe{_term_mark(catalogue, 'scatter')}.",
        "chaos": "A miss, unless an ability uses it†.",
        "miss": "Nothing happens.",
    }
    return [DieFace(face, sides, effects[face]) for face, sides in Counter(rules.battle_die).items()]


def _scoring(catalogue: Catalogue, rounds: int, has_own_goals: bool) -> str:
    rules = catalogue.rules
    if has_own_goals:
        return "The scenario says what scores and how the game is won."
    if rules.kills_score:
        mark = _mark(catalogue, "kills_score", "points_per_kill")
        points = counted(rules.points_per_kill, "point")
        score = f"Score {points} for each enemy casualty, plus your objective{mark}."
    else:
        score = f"Only your objective scores{_mark(catalogue, 'kills_score')}."
    return (
        f"A player with no disk on the field is out at once. After round {rounds}, reserves become "
        f"casualties. {score} Initiative breaks ties."
    )
