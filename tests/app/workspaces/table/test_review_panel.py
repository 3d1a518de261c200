import pytest
from PySide6.QtCore import QPoint

from builder.app.workspaces.table.model import game_review
from builder.app.workspaces.table.workspace import open_battle
from builder.battles.rematch import with_person_in
from builder.engine.actions import Action
from tests.app.driving import click, click_button, menu, press, wait_for, words
from tests.app.workspaces.table.playing import BOT, YOU, click_control, panel_buttons, start_battle
from tests.battles.review.staging import blundered_battle


@pytest.fixture(autouse=True)
def _enough_to_find_a_blunder(monkeypatch, _brief_reviews):
    monkeypatch.setattr("builder.battles.review.reviewer.USUAL_BUDGET", 200_000)


def test_the_review_starts_as_a_battle_ends_and_leads_back_to_the_blunder(window, monkeypatch):
    monkeypatch.setattr(game_review, "START_DELAY", 0)
    whole, step = blundered_battle()
    table = open_battle(window, whole.take_over(step - 1))
    controller, panel, graph = table.controller, table.review_panel, table.timeline_bar.graph
    controller.playback.speed = 0
    controller.play([Action(*later.action) for later in whole.steps[step:]])
    model = controller.game_review
    wait_for(lambda: model.review and not model.is_running)
    assert panel.isHidden() and all(process.returncode is not None for process in model.pool.processes)

    menu(window, "Battle", "Review")
    assert table.panel.isHidden() and graph.isVisible()
    press("Return")
    mistake = model.review.mistakes[0]
    assert controller.playback.step == step - 1 and mistake.why in words(panel)
    assert [action.fields() for action in controller.hover.preview.actions] == [*mistake.better_actions]
    assert {ring.title for ring in controller.tool.marks().rings} == {"Played", "Better"}
    assert "As played, " in mistake.why
    assert f"Played: {mistake.played}" in words(panel) and len(controller.tool.marks().paths) == 1
    card_top = panel.cards[0].mapTo(panel, QPoint()).y()
    model.choose(None)
    click_button(table.header, "Hint")
    assert "Hint: " in words(panel) and panel.cards[0].mapTo(panel, QPoint()).y() < card_top + 120

    click(graph, QPoint(graph.width() - 1, 1))
    assert controller.playback.is_at_end and model.chosen is None and controller.hints.current is None
    turning_point = model.review.turning_points[0]
    click(graph, graph.badges()[turning_point].toPoint())
    assert (controller.playback.step, model.chosen) == (turning_point.step, turning_point)

    click(panel.cards[0])
    click_button(panel.cards[0], "Try again from here")
    again = window.current.controller
    assert again is not controller and again.awaits_person and again.session.steps == whole.steps[:step]


def test_a_review_can_be_stopped_and_started_again(window):
    table = open_battle(window, blundered_battle()[0])
    model = table.controller.game_review
    menu(window, "Battle", "Review")
    click_button(table.review_panel, "Stop")
    assert "The review was stopped." in words(table.review_panel) and not model.is_running
    click_button(table.review_panel, "Start again")
    wait_for(lambda: model.review and model.review.mistakes)


def test_a_review_says_when_there_is_nothing_to_review(window):
    table = start_battle(window, by_hand=True)
    menu(window, "Battle", "Review")
    wait_for(lambda: "nothing to review yet" in words(table.review_panel))
    click_button(table.review_panel, "Close the review")
    assert table.review_panel.isHidden() and table.panel.isVisible() and table.controller.awaits_person


def test_a_hint_in_a_replay_gives_its_reason_and_cannot_be_played(window):
    whole, step = blundered_battle()
    table = open_battle(window, whole)
    table.controller.review(step - 1)
    click_button(table.header, "Hint")
    wait_for(lambda: table.controller.hints.current)
    assert table.controller.hints.reason in words(table.panel) and table.controller.hints.reason.endswith(".")
    assert not panel_buttons(table, "Do that")
    click_control(table, "The result")
    assert table.controller.hints.current is None


def test_trying_a_bots_move_again_changes_places_with_it():
    assert with_person_in((YOU, BOT), 0) == (YOU, BOT)
    assert with_person_in((YOU, BOT), 1) == (BOT, YOU)
    assert [who.bot for who in with_person_in((BOT, BOT), 1)] == ["quick", ""]
