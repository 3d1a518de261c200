"""Reading the table in the real window: threats, piles, labels, the ruler, objectives and the end."""

import colorsys
import math

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QTextCursor

from builder.app.workspaces.table.model.field_layout import spent_zones
from builder.app.workspaces.table.model.overlays import READY, TARGET, THREAT
from builder.app.workspaces.table.workspace import open_battle
from builder.art.palette import SEAT_COLOURS
from builder.battles.keyframes import keyframes_of
from builder.battles.session import Session
from builder.engine.actions import Action
from builder.library.examples import example_files
from builder.model.army import Army
from builder.model.scenario import Marker, Scenario, pitched_battle
from tests.app.driving import click_button, press, wait_for, words
from tests.app.workspaces.table.models import emitted
from tests.app.workspaces.table.playing import (
    BOT,
    PERSON,
    YOU,
    click_disk,
    example,
    hover,
    panel_tiles,
    stage_turn,
    wait_until_drawn,
    without_animation,
)


def scenario_named(name):
    (path,) = (path for path in example_files("scenario") if name in path.name)
    return Scenario.model_validate_json(path.read_bytes())


def table_at(window, is_there, scenario=None, who=(YOU, BOT)):
    """A battle that bots have played until the game is so."""
    scenario = scenario or pitched_battle(len(who))
    armies = [
        seat.army or example(name)
        for seat, name in zip(scenario.seats, ("empire", "orcs", "dwarfs", "chaos"), strict=False)
    ]
    session = Session.begin(window.session.catalogue, scenario, armies, 4, who)
    while session.game.decision and not is_there(session.game):
        session.apply(session.bot_action("quick"))
    table = without_animation(open_battle(window, session))
    table.board.setFocus()
    return table


def turn_of(seat, first_round=1):
    return lambda game: (
        game.state.round >= first_round and (game.decision.kind, game.decision.player) == ("turn", seat)
    )


def written(table):
    """The words on the board, once all is worked out. None of them may lie on a disk."""
    board = wait_until_drawn(table).board
    board.repaint()
    for text, area in board.painter.words:
        for disk in table.controller.playback.visible_frame.field:
            centre = board.camera.pixel(disk.x, disk.y)
            dx = max(area.left() - centre.x(), 0, centre.x() - area.right())
            dy = max(area.top() - centre.y(), 0, centre.y() - area.bottom())
            assert math.hypot(dx, dy) >= board.sprites.radii[disk.id] * board.camera.scale, text
    return "\n".join(text for text, _ in board.painter.words)


@pytest.mark.parametrize("glow", [READY, TARGET, THREAT])
def test_no_glow_is_near_a_seats_colour(glow):
    def hue(colour):
        return 360 * colorsys.rgb_to_hls(*QColor(colour).getRgbF()[:3])[0]

    assert all(30 < abs(hue(glow) - hue(seat)) < 330 for seat in SEAT_COLOURS)


def test_an_enemy_shows_its_reach_and_a_planned_move_its_risk(sandbox):
    table = stage_turn(sandbox, (0, "militia-spearmen", 400, 600), (1, "grimgor-ironhide", 400, 200))
    bare = wait_until_drawn(table).board.grab().toImage()
    hover(table, 400, 200)
    assert "Grimgor Ironhide, this round\nCan charge (shaded): nobody yet" in written(table)
    shaded = table.board.grab().toImage()
    inside, outside = (table.board.camera.pixel(x, 330).toPoint() for x in (400, 750))
    assert shaded.pixel(inside) != bare.pixel(inside) and shaded.pixel(outside) == bare.pixel(outside)
    click_disk(table, 0)
    hover(table, 400, 700)
    assert "No enemy can reach it this round." in written(table) and "lose" not in written(table)
    hover(table, 400, 450)
    assert "This round, Grimgor Ironhide can charge it.\nYou lose the game if Grimgor" in written(table)


def test_a_pile_fans_out_and_its_doomed_disk_is_marked_unasked(sandbox):
    disks = (0, "militia-spearmen", 400, 400), (1, "grimgor-ironhide", 400, 400), (0, "karl-franz", 700, 800)
    table = stage_turn(sandbox, *disks)
    assert written(table) == "1 below, doomed"
    hover(table, 400, 400)
    assert "A pile of 2" in written(table)
    wait_for(lambda: "Falls as the round ends" in table.inspector.toPlainText())


@pytest.mark.parametrize("gap", [400, 200], ids=["roomy", "crowded"])
def test_names_and_cards_keep_off_the_disks_and_the_newest_line_of_the_log(sandbox, gap):
    kinds, spots = ("militia-spearmen", "orc-boyz"), range(57, 914, gap)
    spread = [(0, kinds[0], x, y) for x in spots for y in spots]
    table = stage_turn(sandbox, *spread, *((seat, kinds[seat], 457, 457) for seat in (1, 0, 1)))
    names, field = table.controller.timeline.names, table.controller.playback.frame.field
    assert not any(names.disk(disk.number).name in written(table) for disk in field[:2])
    press("L")
    told = written(table).splitlines()
    assert sum(names.disk(disk.number).name in told for disk in field) > 0.8 * len(field)
    assert table.session.settings.shows_disk_names
    hover(table, 457, 457)
    assert "A pile of 4" in written(table)
    wait_for(table.inspector.isVisible)
    log = table.log
    newest = log.cursorRect(QTextCursor(log.document().findBlockByNumber(len(log.lines) - 1))).center()
    assert log.viewport().rect().contains(newest)
    assert not table.inspector.geometry().contains(log.viewport().mapTo(table, newest))


def test_the_ruler_measures_from_edge_to_edge_and_plays_nothing(sandbox):
    table = stage_turn(sandbox, (0, "militia-spearmen", 400, 600), (1, "orc-boyz", 400, 400))
    steps = table.controller.timeline.last
    press("D")
    click_disk(table, 0)
    assert hover(table, 400, 400).text == "15.2 cm: within medium range\nThat disk is in sight."
    click_disk(table, 1)
    assert "beyond long range" in hover(table, 800, 800).text
    press("Esc")
    assert (
        table.controller.timeline.last == steps and hover(table, 400, 600).text == "Select Militia Spearmen"
    )


@pytest.mark.parametrize("seat", range(4))
def test_the_field_turns_to_the_seat_and_the_arrows_still_go_their_way(window, seat):
    table = table_at(window, turn_of(seat), who=[YOU if each == seat else BOT for each in range(4)])
    board = table.board
    zone = next(zone for zone in board.field.zones if zone.seat == seat)
    assert board.camera.area(zone.left, zone.top, zone.right, zone.bottom).bottom() == pytest.approx(
        board.camera.area(0, 0, 914, 914).bottom()
    )
    hover(table, 450, 450)
    before = board.camera.pixel(*board.pointer[:2])
    press("Up")
    assert (board.camera.pixel(*board.pointer[:2]) - before).toPoint() == QPoint(0, -10)
    press("V")
    assert board.camera.turns == 0


def test_objectives_are_marked_and_another_seats_secret_is_not(window):
    table = table_at(window, turn_of(0), scenario_named("fallen-star"), (YOU, BOT, BOT, BOT))
    pieces = {piece.id: (piece.x, piece.y) for piece in table.controller.timeline.scenario.pieces}
    assert {(place.x, place.y) for place in table.controller.objectives.places} == {
        (457, 457),
        pieces["piece-3"],
    }
    assert "Hold here" in written(table)
    table = table_at(window, turn_of(0), scenario_named("through-the-pass"))
    assert {line.edge for line in table.controller.objectives.finish_lines} == {"north", "south"}
    assert "Finish here" in written(table) and "If Grimgor" in words(table.objectives)


def test_the_gun_is_starred_and_its_relief_says_when_it_comes(window):
    table = table_at(window, turn_of(0), scenario_named("last-gun"))
    disks = table.controller.playback.frame.disks
    assert {disks[number].id for number in table.controller.objectives.key_disks} == {
        "hellblaster-volley-gun"
    }
    table.controller.hover.inspect(next(disk.number for disk in disks if disk.place == "waiting"))
    wait_for(lambda: "Joins the reserve in round 2" in table.inspector.toPlainText())
    assert not any(
        zone.seat == 0 for zone in spent_zones(table.controller.layout, table.controller.playback.frame)
    )


def test_the_enemys_cards_are_told_without_the_one_it_has_chosen_being_given_away(window):
    def has_enemy_chosen(game):
        return game.decision.kind == "command" and game.state.players[1 - game.decision.player].chosen >= 0

    table = table_at(window, has_enemy_chosen, who=(YOU, YOU))
    click_button(table.panel, "Show my cards")
    enemy = table.controller.game.state.players[1 - table.controller.game.decision.player]
    assert all(
        f"{card.name} ({card.strategy} {card.activations})" in words(table.panel) for card in enemy.cards
    )
    assert table.standings.accessibleDescription().count("4 cards left") == 2


def test_the_end_is_an_occasion_that_leads_to_the_review(window):
    table = table_at(window, lambda game: False)
    controller, card = table.controller, table.game_over
    title = "Victory" if 0 in controller.game.outcome.winners else "Defeat"
    assert card.isVisible() and card.accessibleDescription().startswith(title)
    assert not table.board.field.zones
    asked = emitted(controller.requests.show_review)
    click_button(card, "Review the battle")
    assert asked and card.isHidden()


def test_a_melee_is_shown_close_up(window):
    table = table_at(window, turn_of(0, 4))
    timeline, playback = table.controller.timeline, table.controller.playback
    number = next(n for n, step in enumerate(timeline.steps) if any(e.kind == "strike" for e in step.events))
    table.controller.review(number - 1)
    playback.animate([each for each in keyframes_of(timeline, number) if each.melee])
    shown = set()
    while playback.keyframe:
        table.board.repaint()
        ((text, area),) = table.board.painter.words
        shown.add((text, table.board.grab(area.toRect()).toImage().constBits().tobytes()))
        playback.next_keyframe()
    assert len(shown) > 3 and {text for text, _ in shown} == {"The melee"}


def test_a_pick_lists_the_disks_on_your_side_first_and_apart(window):
    def is_mixed_pick(game):
        decision, disks = game.decision, game.state.disks
        teams = {disks[each.target].team for each in game.options() if each.kind == "pick"}
        return decision.kind == "pick" and len(teams) > 1

    table = table_at(window, is_mixed_pick, who=(YOU, PERSON))
    game = table.controller.game
    is_own = [game.state.disks[tile.spec.disk].owner == game.decision.player for tile in panel_tiles(table)]
    assert is_own[0] and is_own == sorted(is_own, reverse=True) and "NOT ON YOUR SIDE" in words(table.panel)


def test_long_details_leave_the_standings_and_the_ways_to_win_in_sight(window):
    table = table_at(window, turn_of(0))
    for subject in (0, table.catalogue.command_cards["push"]):
        table.controller.hover.inspect(subject)
        wait_for(table.inspector.isVisible)
        for kept in (table.standings, table.objectives, table.board):
            assert not table.inspector.geometry().intersects(
                kept.rect().translated(kept.mapTo(table, QPoint()))
            )
        table.inspector.hide()


def test_a_flags_name_keeps_clear_of_a_disk_that_stands_on_it(window):
    flag = Marker(id="well", name="The old well", x=450, y=450)
    scenario = pitched_battle(2).but(markers=(flag,))
    open_table = Session.begin(window.session.catalogue, scenario, [Army(), Army()], 1, sandbox=True)
    open_table.apply(Action.edit_add("bloodthirster", 0, 450, 480))
    assert "The old well" in written(without_animation(open_battle(window, open_table)))
