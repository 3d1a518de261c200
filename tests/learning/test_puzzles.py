"""The proof of each puzzle."""

import runpy
from pathlib import Path

import pytest

from builder.engine.actions import DONE, Action
from builder.learning.attempt import Attempt
from builder.learning.course import exercise_named, puzzles
from builder.learning.moves import Move
from builder.learning.proof import OBVIOUS, always_wins, obvious_lead, short_sighted_lead, unsteady_versions
from builder.learning.solver import can_win

EACH = pytest.mark.parametrize("puzzle", puzzles(), ids=lambda puzzle: puzzle.id)


def play(attempt, *moves):
    for move in moves:
        for action in move.actions(attempt.game):
            attempt.apply(action)
    return attempt


def test_there_are_twenty_from_easy_to_hard():
    assert [puzzle.level for puzzle in puzzles()] == ["easy"] * 7 + ["medium"] * 6 + ["hard"] * 7


@EACH
def test_the_solution_wins_against_every_answer_even_with_an_unsteady_hand(puzzle):
    game = Attempt(puzzle).game
    for line in (puzzle.solution, *unsteady_versions(puzzle.solution)):
        assert always_wins(game, line), line


@EACH
def test_the_obvious_ways_lose(puzzle):
    game = Attempt(puzzle).game
    assert [way for way, preference in OBVIOUS.items() if obvious_lead(game, preference) > 0] == []
    assert puzzle.level != "hard" or short_sighted_lead(game) <= 0


@EACH
def test_show_me_solves_it(puzzle):
    shown = Attempt(puzzle, demonstration=True)
    while shown.verdict() is None:
        shown.apply(shown.bot_action())
    assert shown.verdict().passed and puzzle.explanation in shown.verdict().says


def test_a_winning_line_that_is_not_the_solution_counts():
    puzzle = exercise_named("sword-and-flag")
    other = [
        Move(do="activate", disk=4),
        Move(do="flip", disk=4, x=340, y=220),
        Move(do="done"),
        Move(do="activate", disk=3),
        Move(do="flip", disk=3, x=140, y=156),
    ]
    assert other[-1] not in puzzle.solution
    assert play(Attempt(puzzle), *other).verdict().passed


def test_the_enemy_takes_its_chance_after_the_wrong_card():
    attempt = play(Attempt(exercise_named("before-they-ride")), Move(do="choose", option=1))
    assert attempt.bot_to_move
    attempt.play_bots()
    assert attempt.game.decision is not None and not can_win(attempt.game)


def test_a_loss_says_how_far_short_it_fell():
    attempt = Attempt(exercise_named("know-when-to-leave"))
    for action in (Action.activate(3), DONE, Action.activate(4), DONE):
        attempt.apply(action)
    passed, says = attempt.verdict()
    assert not passed and "You lost Skeleton Warriors." in says and "level at 3" in says


def test_nothing_is_proved_that_rests_on_dice_or_leaves_the_enemy_a_move():
    shoot, flip = exercise_named("shoot"), exercise_named("flip")
    assert play(Attempt(shoot), *shoot.solution).game.outcome.winner == 0
    assert not always_wins(Attempt(shoot).game, shoot.solution)
    far_ahead = flip.but(position=flip.position.but(learner=flip.position.learner.but(points=50)))
    assert not always_wins(Attempt(far_ahead).game, flip.solution)
    spent = [staged.but(activated=staged.seat == 1) for staged in flip.position.disks]
    unanswered = far_ahead.but(position=far_ahead.position.but(disks=spent))
    assert always_wins(Attempt(unanswered).game, flip.solution)


def test_the_search_finds_a_puzzle_that_is_proved():
    search = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "find_puzzles.py"))
    found, _ = next(filter(None, map(search["puzzle_from"], range(6, 60))))
    assert always_wins(Attempt(found).game, found.solution)
