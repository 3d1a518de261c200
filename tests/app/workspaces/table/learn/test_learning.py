"""Learn to play, in the real window."""

import pytest
from PySide6.QtCore import QPoint, QRect

from builder.app.workspaces.table.board import badges
from builder.app.workspaces.table.learn.disk_table import DiskTable
from builder.app.workspaces.table.model.playback import Playback
from builder.app.workspaces.table.workspace import open_battle
from builder.battles.session import Session
from builder.learning.course import FIRST_GAME, lessons, puzzles
from builder.library.user_library import Library
from builder.model.house_rules import HouseRules
from builder.model.pack import Pack
from tests.app.driving import click, click_button, dialogs, menu, press, settle, wait_for, words
from tests.app.workspaces.table.playing import (
    click_at,
    click_control,
    click_disk,
    hover,
    panel_buttons,
    wait_for_person,
    wait_until_drawn,
)


@pytest.fixture
def learn(window, monkeypatch):
    monkeypatch.setattr(Playback, "default_speed", 0.0)
    click_button(window, "Learn to play")
    return window.current


def begin(learn, key):
    click(learn.page.tiles[key])
    return wait_for_person(learn.view)


def play_by_mouse(view, moves):
    """Each move as the clicks that make it, up to the verdict."""
    controller = view.controller
    for move in moves:
        if controller.verdict:
            return
        if move.do == "activate":
            click_control(view, controller.timeline.names.disk(move.disk).name)
        elif move.do == "flip":
            if panel_buttons(view, "Move, "):
                click_control(view, "Move, ")
            click_at(view, move.x, move.y)
        elif move.do in ("shoot", "magic"):
            click_control(view, move.do.capitalize())
            click_disk(view, move.target)
        elif move.do == "pick":
            click_control(view, controller.timeline.names.disk(move.target).name)
        elif move.do == "choose":
            click_control(view, controller.game.state.players[0].cards[move.option].name)
        elif move.do == "place":
            click_control(view, controller.timeline.names.disk(move.disk).name)
            click_at(view, move.x, move.y)
        elif move.do == "ability":
            click_control(view, ("Use ", "Focus"))
        elif move.do == "confirm":
            click_control(view, "Use it on")
        elif ends := panel_buttons(view, "Pass", "Finish", "End turn", "Not this disk"):
            click_control(view, ends[0].accessibleName())


def test_a_newcomer_goes_through_every_lesson_to_a_first_game_and_it_is_remembered(window, learn):
    click_button(learn, "Start the first lesson")
    assert "Steady" not in words(learn)
    for lesson in lessons():
        view = wait_for_person(learn.view)
        assert lesson.task in words(view) and (lesson.assumed in words(view))
        play_by_mouse(view, lesson.solution)
        assert "Well done" in words(view.coach), lesson.id
        press("Return")
    table = window.current
    assert [who.bot for who in table.document.contestants] == ["", "gentle"]
    assert FIRST_GAME not in window.session.settings.learned
    menu(window, "Battle", "Bot finishes")
    assert wait_for_person(table).document.result
    assert Library().settings.learned == (*(lesson.id for lesson in lessons()), FIRST_GAME)
    window.bring_forward(learn)
    assert "8 of 8 done" in words(learn) and learn.page.tiles[puzzles()[0].id].is_next


def test_a_wrong_try_is_explained_and_can_be_taken_back_but_no_further(learn):
    view = begin(learn, "pin")
    assert not view.controller.can_undo
    click_disk(view, 0)
    click_disk(view, 2)
    assert "this fight is lost" in words(view.coach) and not learn.session.settings.learned
    press("Ctrl+Z")
    assert "Not this time" not in words(view.coach) and not view.controller.can_undo
    press("Ctrl+I")
    assert f"Hint: {view.exercise.hint}" in words(view.coach)
    play_by_mouse(view, view.exercise.solution)
    assert learn.session.settings.learned == ("pin",)


def test_a_lesson_is_played_by_keyboard_alone(learn):
    press("Return")
    view = wait_for_person(learn.view)
    press("N", *["Right"] * 21, *["Up"] * 8, "Return")
    assert "Well done" in words(wait_for_person(view).coach)
    press("Return")
    assert learn.view.exercise.id == "pin"
    press("N", "T", "Return")
    assert wait_for_person(learn.view).coach.again.hasFocus()


def test_the_enemy_punishes_the_wrong_card(learn):
    view = begin(learn, "card-order")
    click_control(view, "Attack")
    assert "Bold goes before Steady" in view.coach.reason.text()
    assert view.controller.playback.frame.disks[0].place == "casualties"


@pytest.mark.parametrize("key", ["two-at-a-blow", "grom-rolls-on", "before-they-ride", "three-for-three"])
def test_a_puzzle_is_solved_with_the_mouse(learn, key):
    view = begin(learn, key)
    play_by_mouse(view, view.exercise.solution)
    assert "Solved" in words(view.coach) and learn.session.settings.learned == (key,)


def test_show_me_plays_the_solution_and_leaves_the_puzzle_unsolved(learn):
    begin(learn, "a-word-from-the-king")
    click_button(learn, "Show me")
    view = wait_for_person(learn.view)
    assert view.exercise.explanation in words(view.coach) and not learn.session.settings.learned
    click_button(learn, "Now you try")
    assert wait_for_person(learn.view).controller.awaits_person
    click_button(learn, "All lessons and puzzles")
    assert learn.page.isVisible() and learn.view is None


def test_house_rules_and_corrections_leave_the_lessons_alone(window, learn, catalogue):
    session, tougher = window.session, catalogue.disks["arrer-boyz"].but(toughness=9)
    session.library.store(Pack(id="mine", name="Mine", disks=[tougher]))
    strict = HouseRules(name="Club night", changes={"wound_must_exceed": True})
    session.update_settings(rule_sets=(strict,), house_rules=strict.name)
    assert session.catalogue.rules.wound_must_exceed and session.catalogue.disks[tougher.id].toughness == 9
    view = begin(learn, "pin")
    play_by_mouse(view, view.exercise.solution)
    assert view.controller.playback.frame.disks[1].place == "casualties"


def test_quick_battle_is_two_armies_and_start_until_it_is_unfolded(window):
    def unfold(page):
        assert [seat.strip.isVisible() for seat in page.seats] == [True, True, False, False]
        assert "Karl Franz" in page.seats[0].strip.accessibleName() and page.start.isEnabled()
        hidden = [page.scenario, page.terrain, *page.switches.values(), *page.by_hand.values()]
        assert not any(each.isVisible() for each in hidden)
        click_button(page, "More options")
        settle()
        assert all(each.isVisible() for each in hidden)
        page.reject()

    def look(page):
        assert page.scenario.isVisible()
        page.reject()

    for handler in (unfold, look):
        with dialogs(handler):
            click_button(window, "Quick battle")


def test_a_lesson_warns_of_no_threat_or_defeat(learn):
    view = begin(learn, "flip")
    click_disk(view, 0)
    hover(view, 300, 200)
    wait_until_drawn(view).board.repaint()
    assert {text for text, _ in view.board.painter.words} == {
        "5 flips",
        "Marienburg Swordsmen",
        "Orc Boyz",
        "North flag",
        "East flag",
    }


def test_a_first_game_that_is_taken_up_again_earns_its_tick(window, learn):
    click(learn.page.tiles[FIRST_GAME])
    table = open_battle(window, Session.resume(wait_for_person(window.current).document))
    menu(window, "Battle", "Bot finishes")
    assert wait_for_person(table).document.result and Library().settings.learned == (FIRST_GAME,)


def test_a_rescued_disk_loses_its_skull_before_the_fight_is_shown(learn, monkeypatch):
    monkeypatch.setattr(Playback, "default_speed", 8.0)
    view = begin(learn, "counter-pin")
    wait_for(lambda: view.controller.danger.fates)
    skulls = []
    monkeypatch.setattr(badges, "paint_fate", lambda *_: skulls.append(view.controller.playback.keyframe))
    view.controller.playback.keyframe_started.connect(view.board.repaint)
    play_by_mouse(view, view.exercise.solution)
    assert view.controller.verdict.passed and skulls and not any(each and each.melee for each in skulls)


def test_a_lesson_names_its_disks_on_the_field_and_a_scored_one_tells_who_won(learn):
    lesson = lessons()[-1]
    view = wait_until_drawn(begin(learn, lesson.id))
    view.board.repaint()
    assert {"Arrer Boyz", "Black Orcs"} <= {text for text, _ in view.board.painter.words}
    play_by_mouse(view, lesson.solution)
    assert "You win on points." in words(view.panel)


def test_the_first_game_explains_a_cards_ability(window, learn):
    click(learn.page.tiles[FIRST_GAME])
    table = wait_for_person(window.current)
    assert "Grimgor's Raiders can still play:" in words(table.panel)
    click_control(table, "Inspire")
    assert "Empowered†: " in panel_buttons(table, "Use Inspire")[0].toolTip()


def test_a_disks_details_leave_a_lessons_numbers_in_sight(learn):
    view = begin(learn, lessons()[4].id)
    view.controller.hover.inspect(0)
    wait_for(view.inspector.isVisible)
    numbers = view.coach.findChild(DiskTable)
    assert not view.inspector.geometry().intersects(QRect(numbers.mapTo(view, QPoint()), numbers.size()))
