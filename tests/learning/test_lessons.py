"""Each lesson, played in every way that a newcomer might try."""

from copy import copy

import pytest

from builder.engine.actions import Action
from builder.learning.attempt import Attempt
from builder.learning.course import FIRST_GAME, course_order, exercise_named, following, lessons, next_to_do
from builder.learning.moves import Move, candidates
from builder.learning.position import ENEMY

EACH = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
# Clicks on bare ground, which the solver has no reason to try.
STROLLS = {"flip": [(150, 380), (120, 90)], "shoot": [(340, 400)]}


def verdicts(attempt):
    """The verdict at the end of each line of play, which is None if the lesson has nothing to say."""
    decision = attempt.game.decision
    if attempt.verdict() or decision is None:
        yield attempt.verdict()
        return
    if decision.player == ENEMY:
        attempt.apply(attempt.bot_action())
        yield from verdicts(attempt)
        return
    moves = candidates(attempt.game)
    if decision.kind == "activation" and not attempt.game.state.activation.flips:
        for x, y in STROLLS.get(attempt.exercise.id, ()):
            moves.append(Move(do="flip", disk=decision.disk, x=x, y=y).actions(attempt.game))
    for move in moves:
        branch = copy(attempt)
        branch.rewind(attempt.last_step)
        for action in move:
            branch.apply(action)
        yield from verdicts(branch)


def test_the_lessons_are_these_and_then_come_a_game_and_puzzles():
    taught = ["flip", "pin", "counter-pin", "swift-and-slow", "shoot", "card-order", "reinforce", "score"]
    assert course_order()[:9] == [*taught, FIRST_GAME] and len(set(course_order())) == 29
    assert next_to_do(("flip", "shoot", "withdrawn-lesson")) == "pin" and not following(course_order()[-1])


@EACH
def test_every_try_is_explained_and_every_explanation_is_reached(lesson):
    reached = set(verdicts(Attempt(lesson)))
    assert reached == {(ending.passed, ending.says) for ending in lesson.endings}
    assert sorted(passed for passed, _ in reached)[-2:] == [False, True]


@EACH
def test_show_me_passes(lesson):
    shown = Attempt(lesson, demonstration=True)
    while shown.verdict() is None:
        shown.apply(shown.bot_action())
    assert shown.verdict().passed


@EACH
def test_a_dagger_has_its_footnote(lesson):
    words = " ".join([*lesson.idea, *(ending.says for ending in lesson.endings)])
    assert ("†" in words) == bool(lesson.assumed)


@pytest.mark.parametrize(
    ("name", "target", "fallen"),
    [("pin", 1, [1]), ("pin", 2, [0]), ("swift-and-slow", 2, [0, 2]), ("shoot", 1, [0])],
)
def test_a_charge_ends_as_the_lesson_says(name, target, fallen):
    attempt = Attempt(exercise_named(name))
    attempt.apply(Action.activate(0))
    x, y = attempt.exercise.position.disks[target].at
    for action in Move(do="flip", disk=0, x=x, y=y).actions(attempt.game):
        attempt.apply(action)
    if attempt.game.decision:
        attempt.apply(Action.edit_melee(0))
    assert [disk.number for disk in attempt.frames[-1].disks if disk.place == "casualties"] == fallen
