import math
import re
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPixmapCache
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from builder.app.workspaces.table.board.disk_sprites import DiskSprites
from builder.app.workspaces.table.model import odds
from builder.app.workspaces.table.panels.controls import TileButton
from builder.app.workspaces.table.workspace import open_battle
from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.log import narrate
from builder.battles.session import Session
from builder.lab.odds.summary import summarise_odds
from builder.library.examples import example_files
from builder.model.army import Army
from builder.model.battle import Contestant
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario, pitched_battle
from tests.app.driving import choose, click_button, dialogs, menu, press, wait_for, words
from tests.app.workspaces.table.playing import (
    BOT,
    PERSON,
    YOU,
    ScriptedPlayer,
    click_and_wait,
    click_at,
    click_control,
    click_disk,
    example,
    hover,
    panel_buttons,
    panel_tiles,
    position_of,
    stage_turn,
    start_battle,
    wait_for_person,
    wait_until_drawn,
    without_animation,
)
from tests.scenarios.drafts import draft


def test_selecting_is_free_and_a_charge_is_shown_before_the_click(sandbox):
    table = stage_turn(
        sandbox, (0, "knights-panther", 300, 600), (0, "karl-franz", 700, 800), (1, "orc-boyz", 300, 400)
    )
    start = table.controller.timeline.last
    click_disk(table, 1)
    assert "beyond this disk's reach" in hover(table, 300, 400).text
    click_disk(table, 0)
    preview = hover(table, 300, 400)
    assert table.controller.timeline.last == start and table.board.marks.rings
    assert preview.text == "4 flips, pinning Orc Boyz" and len(preview.ghosts) == 4
    wait_for(lambda: "Orc Boyz take " in words(table.panel))
    assert "impact damage from Knights Panther" in words(table.panel)
    click_disk(table, 2)
    assert "onto Orc Boyz" in table.log.toPlainText()
    press("Ctrl+Z")
    assert wait_for_person(table).controller.timeline.last == start


def test_steering_flip_by_flip_and_moving_by_keyboard(sandbox):
    table = stage_turn(
        sandbox, (0, "orc-boyz", 300, 600), (0, "orc-boyz", 600, 600), (1, "orc-boyz", 100, 100)
    )
    click_disk(table, 0)
    click_at(table, 300, 100, shift=True)
    assert (
        math.dist(position_of(table, 0), (300, 552)) < 1
        and table.controller.game.decision.kind == "activation"
    )
    click_control(table, "Finish")
    table.board.pointer = None
    press("N", *["Up"] * 6, "Return")
    assert (
        wait_for_person(table).controller.playback.frame.disks[1].activated and position_of(table, 1)[1] < 520
    )


def test_shooting_lights_targets_says_why_not_and_gives_long_odds_from_another_process(sandbox, monkeypatch):
    monkeypatch.setattr(odds, "QUICK_BRANCHES", 1)
    enemies = [(1, "orc-boyz", 300, 470), (1, "orc-boyz", 360, 470), (1, "black-orcs", 800, 100)]
    table = stage_turn(sandbox, (0, "reikland-crossbowmen", 300, 600), *enemies)
    click_disk(table, 0)
    assert set(table.board.marks.halos) == {0, 1, 2}
    assert hover(table, 800, 100).refusal == "That disk is out of range."
    expected = summarise_odds(table.controller.game, hover(table, 300, 470).actions)
    wait_for(lambda: table.controller.odds.forecast.outcomes == expected.outcomes)
    assert "%" in expected.outcomes[0]

    choose(table.header.speed, "Fast")
    rolled = []
    table.controller.playback.keyframe_started.connect(
        lambda: rolled.append(table.controller.playback.keyframe.rolled)
    )
    click_disk(table, 1)
    dice = [event for step in table.document.steps for event in step.events if event.kind == "die"]
    assert dice and tuple(dice) in rolled


def test_people_who_share_a_screen_see_no_secret_of_another(window):
    table = start_battle(window, who=(PERSON, PERSON))
    players = table.controller.game.state.players
    secrets = [player.objectives[0].name for player in players]

    def seen():
        text = words(table) + table.log.toPlainText() + table.objectives.toolTip()
        return [secret in text for secret in secrets]

    for _ in players:
        seat = table.controller.game.decision.player
        assert seen() == [False, False] and [tile.spec.picture for tile in panel_tiles(table)] == [None]
        assert not table.controller.can_hint and "shows" not in table.log.toPlainText()
        table.board.setFocus()
        press("Tab")
        assert QApplication.focusWidget().accessibleName() == "Show my cards"
        press("Return")
        assert seen() == [seat == 0, seat == 1]
        click_and_wait(table, panel_tiles(table)[0])
    assert seen() == [False, False]
    click_button(table.objectives, "Show my objective")
    assert sum(seen()) == 1
    click_button(table.header, "Replay")
    assert seen() == [False, False]


def test_a_hint_changes_nothing_until_it_is_taken_and_the_bots_process_ends_with_the_tab(window):
    table = start_battle(window, who=(YOU, Contestant(bot="strong")))
    for _ in range(3):
        before = table.document
        click_button(table.header, "Hint")
        wait_for(lambda: panel_buttons(table, "Do that"))
        assert table.document == before
        click_control(table, "Do that")
        assert table.controller.timeline.last >= len(before.steps)
    session = table.controller.session
    bots = [n for n, step in enumerate(session.steps) if step.player == 1]
    assert tuple(session.steps[bots[-1]].action) == session.take_over(bots[-1] - 1).bot_action().fields()
    (process,) = table.controller.worker.pool.processes
    assert process.returncode is None
    table.history.setClean()
    menu(window, "File", "Close tab")
    assert process.returncode is not None


def test_a_move_does_not_end_in_a_refusal(sandbox):
    table = stage_turn(
        sandbox, (0, "knights-panther", 300, 600), (0, "karl-franz", 700, 800), (1, "orc-boyz", 800, 100)
    )
    click_disk(table, 0)
    click_at(table, 300, 450)
    preview = hover(table, *position_of(table, 0))
    assert (preview.text, preview.refusal) == ("Activated this round", "")


def test_the_log_is_the_whole_story_and_a_line_points_to_its_disks(window):
    table, person = start_battle(window), ScriptedPlayer(Random(3))
    for count in range(20):
        person.decide(table)
        if count % 7 == 6:
            press("Ctrl+Z")
            wait_for_person(table)
    battle, log = table.document, table.log
    assert log.lines == narrate(battle.steps, DisplayNames.of_battle(battle), 0)
    assert [line.removeprefix("● ") for line in log.toPlainText().splitlines()] == [x.text for x in log.lines]
    pointed = set()
    # The details of whatever was last pointed at cover the log until the pointer leaves it.
    QTest.mouseMove(table.header, QPoint(5, 5))
    table.controller.hover.inspect(None)
    wait_for(table.inspector.isHidden)
    for y in range(5, log.viewport().height(), 12):
        QTest.mouseMove(log.viewport(), QPoint(40, y))
        for line in log.lines[log.cursorForPosition(QPoint(40, y)).blockNumber() :][:1]:
            assert tuple(table.controller.hover.highlighted) == line.disks
            pointed |= set(line.disks)
    assert pointed


def test_animation_shows_each_flip_and_can_be_skipped(window):
    table = start_battle(window)
    choose(table.header.speed, "Slow")
    click_button(table.header, "Bot finishes")
    playback = table.controller.playback
    while not (playback.keyframe and playback.keyframe.event.kind == "flip"):
        wait_for(lambda: playback.keyframe)
        playback.next_keyframe()
    first = table.board.grab().toImage()
    wait_for(lambda: playback.progress > 0.3)
    assert table.board.grab().toImage() != first
    table.board.setFocus()
    press("Space")
    assert wait_for_person(table).document.result


def test_the_range_ring_follows_the_rules_in_use(window, catalogue):
    def ring(rules):
        ground = pitched_battle(2, terrain=False, scenario_cards=False)
        known = Catalogue(catalogue.packs.values(), rules, "House")
        table = without_animation(
            open_battle(window, Session.begin(known, ground, [Army()] * 2, 7, (PERSON, PERSON), sandbox=True))
        )
        click_disk(stage_turn(table, (0, "reikland-crossbowmen", 300, 600), (1, "orc-boyz", 300, 500)), 0)
        return next(each.radius for each in table.board.marks.rings if each.title == "Range")

    rules = catalogue.rules
    longer = rules.but(medium_range=rules.medium_range + 40, long_range=rules.long_range + 40)
    assert ring(longer) == ring(rules) + 40


def test_the_scenarios_rules_are_a_click_away_and_the_log_ends_in_view(window):
    (path,) = (path for path in example_files("scenario") if "last-gun" in path.name)
    table = start_battle(window, scenario=Scenario.model_validate_json(path.read_bytes()))
    assert "destroys a Hellblaster Volley Gun." in words(table.objectives)
    with dialogs("Close") as said:
        click_button(table.objectives, "All rules")
    assert all(text in said[0] for text in ("The rearguard", "+4 toughness", "For Grimgor"))
    click_button(table.header, "Bot finishes")
    bar = wait_for_person(table).log.verticalScrollBar()
    wait_for(lambda: bar.value() == bar.maximum() > 0)
    assert re.search(r"first: \w+ goes before \w+\.", table.log.toPlainText())


def test_what_a_side_brings_is_told_in_a_sentence(window):
    table = start_battle(window, scenario=draft({"regiments": 2, "head_start": 1}, {"head_start": 2}))
    with dialogs("Close") as said:
        click_button(table.objectives, "All rules")
    assert "Your side brings 2 regiments. Starts with a score of +1." in said[0]
    assert re.search(r"The side of [^.]+ brings 2 regiments\. Starts with a score of \+2\.", said[0])


def test_set_up_offers_only_what_the_scenario_leaves_open_and_recruits_to_a_handicap(window):
    designer = window.open_document(draft({"regiments": 1, "handicap": -12}, initiative=(0, 1)))

    def look(dialog):
        assert [tick.text() for tick in dialog.by_hand.values() if tick.isEnabled()] == [
            "Deployment",
            "Scouts",
        ]
        assert dialog.seats[0].army.currentText() == "A random army" and not dialog.problems.text()
        assert not dialog.scenario_cards.isVisible()
        click_button(dialog, "Cancel")

    with dialogs(look):
        click_button(designer, "Test battle")


def test_a_newcomer_starts_small_and_plays_by_keyboard_alone(window):
    with dialogs("New to the game? Learn to play"):
        click_button(window, "Quick battle")
    click_button(window.current, "Your first game")
    table = without_animation(window.current)
    assert [len(army.regiments) for army in table.document.armies] == [1, 1]
    assert [each.bot for each in table.document.contestants] == ["", "gentle"]
    table.board.setFocus()
    press("Tab", "Return")
    assert wait_for_person(table).controller.game.decision.kind == "turn" and table.board.hasFocus()
    while not isinstance(QApplication.focusWidget(), TileButton):
        press("Tab")
    disk = QApplication.focusWidget().spec.disk
    start = position_of(table, disk)
    press("Return", *["Up"] * 6, "Return")
    assert position_of(wait_for_person(table), disk)[1] < start[1] - 40


def test_keys_reach_an_enemy_and_end_an_activation(sandbox):
    enemies = [(1, "orc-boyz", 300, 450), (1, "orc-boyz", 800, 100)]
    table = stage_turn(sandbox, (0, "knights-panther", 300, 600), (0, "karl-franz", 700, 800), *enemies)
    press("N", "T")
    assert table.controller.hover.preview.text == "3 flips, pinning Orc Boyz 1"
    press("N", "E")
    assert (
        wait_for_person(table).controller.playback.frame.disks[1].activated
        and "Karl Franz passes" in table.log.toPlainText()
    )


def test_finishing_deployment_never_takes_the_place_of_a_button_for_the_bot(window):
    catalogue, armies = window.session.catalogue, [example("empire"), example("orcs")]
    rules = catalogue.rules.but(zones_must_be_filled=False)
    session = Session.begin(catalogue, pitched_battle(2), armies, 1, (YOU, BOT), rules=rules)
    table, person = without_animation(open_battle(window, session)), ScriptedPlayer(Random(1))
    places = set()
    while not panel_buttons(table, "Finish deploying"):
        places |= {offer.mapTo(table, QPoint()).y() for offer in panel_buttons(table, "Bot: ")}
        person.decide(table)
    assert places == {panel_buttons(table, "Bot: this step")[0].mapTo(table, QPoint()).y()}
    assert not panel_buttons(table, "Finish deploying")[0].spec.primary


def test_what_a_frame_has_no_time_for_is_drawn_in_the_end(window):
    table = start_battle(window)
    piece = table.board.field.pieces[0]
    table.board.close_up(piece.x, piece.y)
    rough = table.board.grab().toImage()
    assert not table.board.is_sharp
    gradual = wait_until_drawn(table).board.grab().toImage()
    table.board.drawing_seconds, table.board.sprites = math.inf, DiskSprites(table.pictures)
    QPixmapCache.clear()
    table.board.redraw()
    assert rough != gradual == table.board.grab().toImage()


def test_the_log_tells_the_secrets_once_the_battle_is_over_and_enter_goes_to_a_line(window):
    table = start_battle(window)
    click_button(table.header, "Bot finishes")
    battle, log = wait_for_person(table).document, table.log
    assert log.lines == narrate(battle.steps, DisplayNames.of_battle(battle), None)
    assert [line.removeprefix("● ") for line in log.toPlainText().splitlines()] == [x.text for x in log.lines]
    log.setFocus()
    press(*["Up"] * 30)
    line = log.lines[log.textCursor().blockNumber()]
    press("Return")
    assert (
        table.controller.mode.is_review
        and table.controller.playback.step == line.step < table.controller.timeline.last
    )
    assert log.lines == narrate(battle.steps[: line.step + 1], DisplayNames.of_battle(battle), 0)


@pytest.mark.parametrize("way", ["Esc on the field", "Esc in the panel", "the button"])
def test_an_ability_with_no_sensible_target_is_cancelled(sandbox, way):
    table = stage_turn(sandbox, (0, "sun-dragon", 300, 600), (1, "orc-boyz", 700, 200))
    start = table.controller.timeline.last
    click_disk(table, 0)
    click_control(table, "Focus ability")
    assert [tile.spec.title for tile in panel_tiles(table)] == ["Sun Dragon"]
    if way == "Esc in the panel":
        panel_tiles(table)[0].setFocus()
        press("Esc")
    elif way == "Esc on the field":
        QTest.keyClick(table.board, Qt.Key.Key_Escape)
    else:
        click_control(table, "Cancel ability")
    assert (table.controller.timeline.last, table.controller.game.decision.kind) == (start, "turn")
    assert not panel_buttons(wait_for_person(table), "Cancel ability")
    assert table.controller.selection.disk == 0 and panel_buttons(table, "Focus ability")
