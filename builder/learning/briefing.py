"""What the learner is told before a lesson or puzzle."""

from typing import NamedTuple

from builder.english.words import counted, join
from builder.learning.course import Lesson, Puzzle
from builder.learning.position import ENEMY
from builder.model.catalogue import shipped_catalogue

_ASSUMED_IN_PUZZLES = "That goes for points for destroyed disks, and for each keyword with this mark."


class Briefing(NamedTuple):
    """The situation, the one thing to do, and what the daggers in them stand for."""

    paragraphs: tuple[str, ...]
    task: str
    footnote: str


def briefing_of(exercise: Lesson | Puzzle) -> Briefing:
    if isinstance(exercise, Lesson):
        return Briefing(exercise.idea, exercise.task, _footnote(exercise.assumed))
    position = exercise.position
    own, theirs = position.learner.points, position.enemy.points
    standing = f"It is the last round. You have {counted(own, 'point')} and the enemy has {theirs}."
    scoring = "Each disk destroyed is 1 point† for the other side, and the enemy wins a tie."
    if position.flag_points:
        scoring += (
            f" The flag adds {counted(position.flag_points, 'point')} for a side that alone has an unpinned "
            "disk on it at the end. The score on the right counts it already."
        )
    return Briefing(
        (standing, scoring, _enemy_to_come(exercise)),
        f"Win this round: gain {counted(theirs - own + 1, 'point')} more than the enemy does.",
        _footnote(_ASSUMED_IN_PUZZLES),
    )


def _enemy_to_come(puzzle: Puzzle) -> str:
    catalogue, position = shipped_catalogue(), puzzle.position
    fresh = [catalogue.disks[d.disk].name for d in position.disks if d.seat == ENEMY and not d.activated]
    if not fresh:
        return "Every enemy disk has had its go."
    card = catalogue.command_cards[position.enemy.cards[0]]
    return (
        f"The enemy has yet to use its {join(fresh)}. Its last card is {card.name}, which is "
        f"{card.strategy.capitalize()}."
    )


def _footnote(assumed: str) -> str:
    return f"† Our reading, as the published wording was not available. {assumed}" if assumed else ""
