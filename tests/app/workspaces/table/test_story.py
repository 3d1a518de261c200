"""A scenario's story at the table: tokens, ways out, hidden disks, events and terrain that changes."""

from pathlib import Path

import pytest

from builder.battles.assist.ways_to_win import ways_to_win
from builder.battles.keyframes import keyframes_of
from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.score_breakdown import verdict
from builder.engine.actions import Action
from builder.english.scenario_names import ScenarioNames
from builder.english.story.set_up import token_lines
from builder.model.scenario import Scenario
from builder.model.vocabulary.story import Award, ChangeTerrain, ScenarioEvent, Tell, Victory
from tests.app.driving import wait_for, words
from tests.app.workspaces.table.playing import BOT, PERSON, YOU, click_at, click_control, hover, panel_buttons
from tests.app.workspaces.table.test_reading import table_at, turn_of, written

SAMPLE = Path(__file__).parents[3] / "scenarios" / "samples" / "pay-wagon.scenario.json"


@pytest.fixture
def story():
    return Scenario.model_validate_json(SAMPLE.read_bytes())


def wagon_at(table, x, y):
    """Puts the wagon there, ready, and selects it."""
    wagon = next(
        disk.number for disk in table.controller.playback.frame.disks if disk.name == "the pay wagon"
    )
    assert not table.controller.play(
        [Action.edit_move(wagon, x, y), Action.edit_token(wagon, "activated", 0)]
    )
    click_at(table, x, y)
    if panel_buttons(table, "Not this disk"):
        click_control(table, "Not this disk")
    return wagon


def test_the_field_shows_the_story_and_a_move_says_what_it_picks_up(window, story):
    table = table_at(window, turn_of(0), story)
    told = written(table).splitlines()
    assert {
        "The toll chest",
        "The pay wagon",
        "The deserters, neutral",
        "Leave here",
        "Enters in round 3",
    } <= set(told)
    wagon = wagon_at(table, 330.0, 690.0)
    hover(table, 330, 570)
    assert "It picks up the toll chest." in written(table) and "Hidden enemies are not counted." in written(
        table
    )
    click_at(table, 330, 570)
    hover(table, 850, 850)
    assert "Carries the toll chest" in written(table)
    table.controller.hover.inspect(wagon)
    wait_for(lambda: "carries the toll chest" in table.inspector.toPlainText())


@pytest.mark.parametrize("by", ["button", "pointing"])
def test_a_person_leaves_by_the_way_out(window, story, by):
    table = table_at(window, turn_of(0), story)
    wagon_at(table, 456.0, 600.0)
    assert not panel_buttons(table, "Leave by")
    wagon = wagon_at(table, 456.0, 150.0)
    if by == "button":
        click_control(table, "Leave by the far edge")
    else:
        hover(table, 456, 5)
        assert "It leaves the battle alive." in written(table)
        click_at(table, 456, 5)
    assert table.controller.playback.frame.disks[wagon].place == "escaped"
    assert table.game_over.accessibleDescription().startswith("Victory")


def test_hidden_disks_are_shown_only_to_their_own_side(window, story):
    def raiders_on_show(table):
        return [disk for disk in table.controller.playback.visible_frame.field if disk.owner == 1]

    table = table_at(window, turn_of(0), story)
    timeline, playback = table.controller.timeline, table.controller.playback
    assert any(disk.place == "hidden" for disk in timeline.frames[-1].disks) and not raiders_on_show(table)
    for number in range(1, timeline.last + 1):
        table.controller.review(number - 1)
        for playback.keyframe in keyframes_of(timeline, number):
            assert not raiders_on_show(table)
    table = table_at(window, lambda game: game.state.round, story, (BOT, YOU))
    assert raiders_on_show(table) and "Hidden" in written(table)


def test_a_secret_deployment_at_a_shared_screen_waits_for_one_hand_over(window, story):
    table = table_at(
        window,
        lambda game: (game.decision.kind, game.decision.player) == ("deploy", 1),
        story,
        (PERSON, PERSON),
    )
    controller = table.controller
    click_control(table, "Deploy in secret")
    while (controller.game.decision.kind, controller.game.decision.player) == ("deploy", 1):
        assert not controller.awaits_hand_over
        controller.play([controller.session.bot_action("quick")])
    assert not any(disk.owner == 1 for disk in controller.playback.frame.field)


def test_points_that_only_the_enemy_can_score_are_on_show(window, story):
    prize = ScenarioEvent(when="round-ends", then=(Award(points=9, to=1),))
    table = table_at(window, turn_of(0), story.but(events=(prize,)))
    assert "9 points" in words(table.objectives).partition("<b>Enemy</b>")[2]


def test_an_events_victory_is_listed_for_both_sides_until_its_rounds_are_past(window, story):
    prize = ScenarioEvent(when="round-ends", last_round=1, roll=6, then=(Victory(to=1),))
    table = table_at(window, turn_of(0), story.but(events=(prize,)))
    controller = table.controller
    convoy, raiders = (
        ways_to_win(controller.game.view(seat).state, seat, controller.timeline.names) for seat in (0, 1)
    )
    (line,) = set(convoy.loses) & set(raiders.wins)
    assert "Raiders win" in line and "Raiders win" in words(table.objectives)
    wait_for(lambda: "You could lose the game if the round ends like this." in words(table.objectives))
    later = table_at(window, turn_of(0, 2), story.but(events=(prize,)))
    assert later.controller.game.state.round == 2 and "Raiders win" not in words(later.objectives)


def test_a_line_of_story_is_read_out_and_the_ground_changes_as_it_is_told(window, story):
    flood = ScenarioEvent(
        when="round-starts",
        first_round=2,
        then=(Tell(text="The <b>river</b> rises."), ChangeTerrain(piece="piece-2")),
    )
    table = table_at(window, turn_of(0, 2), story.but(events=(flood,)))
    timeline, playback = table.controller.timeline, table.controller.playback
    number = next(n for n, step in enumerate(timeline.steps) if any(e.kind == "story" for e in step.events))
    table.controller.review(number - 1)
    playback.animate(
        [each for each in keyframes_of(timeline, number) if each.event.kind in ("story", "terrain-change")]
    )
    table.board.repaint()
    assert playback.keyframe.event.text == "The <b>river</b> rises." and len(table.board.field.pieces) == 6
    playback.next_keyframe()
    assert len(table.board.field.pieces) == 5 and "The <b>river</b> rises." in table.log.toPlainText()


def test_a_win_by_an_event_names_it(window, story):
    events = (
        ScenarioEvent(name="Dusk", when="round-starts", then=(Tell(text="The sun sinks."),)),
        ScenarioEvent(name="Nightfall", when="round-starts", then=(Victory(to=1),)),
    )
    table = table_at(window, lambda game: False, story.but(events=events))
    saved = verdict(table.document.result, DisplayNames.of_battle(table.document))
    assert all(
        "by the event “Nightfall”" in told for told in (saved, words(table.panel), table.log.toPlainText())
    )


def test_tokens_with_the_same_carriers_share_a_sentence(story, catalogue):
    def rules(*seats):
        tokens = [
            story.tokens[0].but(id=f"keg-{n}", name=f"The keg {n}", seats=each, carriers=None)
            for n, each in enumerate(seats)
        ]
        return token_lines(ScenarioNames(story.but(tokens=tokens), catalogue))[1:]

    assert rules((0,), (0,)) == ["Only a Convoy disk can carry a token."]
    assert rules((0,), (), (0,)) == ["Only a Convoy disk can carry the keg 0 or the keg 2."]
