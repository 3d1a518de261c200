import math
import re

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from builder.battles.session import Session
from builder.engine.actions import Action
from tests.app.driving import activate, choose, click, click_button, drag, press, wait_for, words
from tests.app.workspaces.table.playing import (
    add,
    click_at,
    click_disk,
    hover,
    offers,
    order,
    picker,
    pixel,
    push,
    rest,
    tap,
    tiles,
    where,
)


def test_a_four_deep_stack_is_built_reordered_resolved_and_undone(sandbox):
    table = sandbox
    assert not table.controller.playback.frame.disks and not offers(table, "Start play")
    for place, side in enumerate(("Blue", "Red", "Blue", "Red")):
        add(
            table,
            side,
            "Talabheim Greatswords" if place % 2 else "Marienburg Swordsmen",
            400 + 8 * place,
            400,
        )
    assert [disk.pins for disk in table.controller.playback.frame.disks] == [(), (0,), (1,), (2,)]

    click_disk(table, 3)
    push(table, "Lower")
    assert order(table) == [0, 1, 3, 2]
    tap(table, next(tile for tile in tiles(table) if tile.spec.disk == 0))
    push(table, "Raise")
    assert order(table) == [1, 0, 3, 2]
    hover(table, 412, 400)
    wait_for(lambda: "A pile of 4" in table.inspector.toPlainText())
    assert table.inspector.isVisible() and "pinned by" in table.inspector.toPlainText()

    before = table.controller.playback.frame
    push(table, "Resolve this melee")
    assert len(order(table)) < 4 and "strike" in table.log.toPlainText()
    click_button(table.header, "Take back")
    assert rest(table).controller.playback.frame == before and "strike" not in table.log.toPlainText()
    press("Ctrl+Y")
    assert len(order(rest(table))) < 4


def test_the_sandbox_drags_sets_tokens_fixes_rolls_and_plays_on(sandbox):
    table = sandbox
    tile = next(tile for tile in tiles(table) if tile.spec.title == "Reikland Crossbowmen")
    drag(tile, tile.rect().center(), table.board, pixel(table, 300, 600))
    assert math.dist(where(rest(table), 0), (300, 600)) < 3
    add(table, "Red", "Steam Tank", 700, 200)
    drag(table.board, pixel(table, 700, 200), table.board, pixel(table, 300, 450))
    assert math.dist(where(rest(table), 1), (300, 450)) < 3
    push(table, "Damage +")
    push(table, "Empowered")
    assert table.controller.playback.frame.disks[1][9:12] == (1, 0, True)
    hover(table, 300, 450)
    wait_for(lambda: "+1 empowered" in table.inspector.toPlainText())

    def second_entry():
        for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return):
            QTest.keyClick(QApplication.activePopupWidget(), key)

    QTimer.singleShot(0, second_entry)
    push(table, "Fix next battle die")
    activate(table.shell)
    assert "Rolls to come: critical." in words(rest(table).panel)

    push(table, "Start play")
    while table.controller.game.decision.kind == "command":
        tap(table, tiles(table)[0])
    click_button(table.header, "Sandbox")
    click_at(table, *where(table, 1))
    press("Del")
    assert order(rest(table)) == [0]


def test_the_sandbox_lays_terrain_and_brings_back_a_casualty(sandbox):
    table = sandbox
    add(table, "Blue", "Karl Franz", 300, 600)
    click_disk(table, 0)
    push(table, "To casualties")
    choose(picker(table, "What to add"), "Terrain")
    push(table, "Hill")
    table.board.setFocus()
    press("R")
    click_at(table, 450, 450)
    assert [piece.angle for piece in table.controller.playback.frame.terrain] == [15]
    choose(picker(table, "What to add"), "Reserves, casualties")
    add(table, "Blue", "Karl Franz", 450, 450)
    assert order(table) == [0]


def test_each_side_keeps_its_shelf_and_a_melee_by_hand_is_explained(sandbox):
    table = sandbox
    add(table, "Blue", "Karl Franz", 400, 400)
    push(table, "For Red")
    assert picker(table, "What to add").currentText() != "Empire"
    choose(picker(table, "What to add"), "Orcs")
    add(table, "Red", "Arrer Boyz", 420, 400)
    push(table, "For Blue")
    assert picker(table, "What to add").currentText() == "Empire"
    whole = table.board.lens
    click_disk(table, 1)
    push(table, "Zoom in")
    assert table.board.lens.scale > 3 * whole.scale and table.board.rect().contains(pixel(table, 400, 400))
    push(table, "Resolve this melee")
    assert "Arrer Boyz are destroyed, by 5 damage." in words(table.panel)
    assert "Karl Franz has 3 damage, for toughness 5." in words(table.panel)
    assert all(blow in table.log.toPlainText() for blow in ("for 3 (attack)", "for 5 (counter)"))
    push(table, "Put the pile back")
    assert order(table) == [0, 1] and "AFTER THE MELEE" not in words(table.panel)
    press("Z")
    assert table.board.lens == whole


def test_a_disk_whose_enemy_fell_first_is_accounted_for(sandbox):
    scrum = ("karl-franz", "arrer-boyz", "luthor-huss", "orc-boyz")
    sandbox.controller.play(
        [Action("edit-add", -1, -1, n % 2, 400.0 + 30 * n, 400.0, name=x) for n, x in enumerate(scrum)]
    )
    push(rest(sandbox), "Resolve every melee")
    assert "Luthor Huss survives, with 1 wound, and then 3 damage." in words(sandbox.panel)
    assert "Karl Franz never fought: Arrer Boyz fell first." in words(sandbox.panel)


def tab_to(name):
    for _ in range(40):
        press("Tab")
        if QApplication.focusWidget().accessibleName() == name:
            return
    raise AssertionError(f"Tab never reaches {name}")


def test_a_scrum_is_built_moved_and_settled_by_keyboard_alone(sandbox):
    table = sandbox
    table.board.setFocus()
    for side, first in (("Blue", "Karl Franz"), ("Red", "Azhag the Slaughterer")) * 2:
        tab_to(f"For {side}")
        press("Return")
        tab_to(first)
        press("Down", "Up", "Return", "Right", "Right", "Return")
        rest(table)
    assert [disk.pins for disk in table.controller.playback.frame.disks] == [(), (0,), (1,), (2,)]

    start = where(table, 3)
    press("N", "M", "Down")
    assert table.controller.hover.preview.text == "Pinning Karl Franz 2" and where(table, 3) == start
    press("Return")
    assert where(rest(table), 3)[1] > start[1] + 10
    tab_to("Lower")
    press("Return")
    assert order(rest(table)) == [0, 1, 3, 2] and QApplication.focusWidget().accessibleName() == "Lower"
    press("Ctrl+Z")
    tab_to("Resolve this melee")
    press("Return")
    assert "AFTER THE MELEE" in words(rest(table).panel)


def test_tab_goes_down_the_panel_and_stops_once_among_the_disks(sandbox):
    add(sandbox, "Blue", "Karl Franz", 400, 400)
    tab_to("Karl Franz")
    press("Right", "Down")
    stops = []
    for key in ("Tab", "Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab"):
        press(key)
        stops.append(QApplication.focusWidget().accessibleName())
    assert stops == ["Fix next d6…", "Fix next battle die…", "Fix next d6…", "Reikland Crossbowmen", "Sides"]


def test_terrain_is_dragged_turned_over_and_removed_and_the_record_keeps_it_all(sandbox):
    table = sandbox
    choose(picker(table, "What to add"), "Terrain")
    for name, x in (("Lake", 250), ("Gully", 650)):
        push(table, name)
        click_at(table, x, 450)
    drag(table.board, pixel(table, 250, 450), table.board, pixel(table, 250, 200))
    press("R")
    push(rest(table), "Turn over: Hill")
    lake, gully = table.controller.playback.frame.terrain
    assert math.dist((lake.x, lake.y), (250, 200)) < 4 and (lake.side, lake.angle) == (1, 15)
    press("Del")
    assert (
        rest(table).controller.playback.frame.terrain == (gully,) and "taken away" in table.log.toPlainText()
    )
    assert Session.resume(table.document).record() == table.document
    press("Ctrl+Z")
    assert rest(table).controller.playback.frame.terrain == (lake, gully)


def test_sides_are_added_without_losing_the_table_and_never_dropped_with_their_disks(sandbox):
    table = sandbox
    add(table, "Blue", "Karl Franz", 400, 400)
    choose(picker(table, "Sides"), "4 sides")
    add(table, "Yellow", "Luthor Huss", 420, 400)
    assert [disk.owner for disk in table.controller.playback.frame.disks] == [0, 2] and offers(
        table, "Resolve every"
    )
    choose(picker(table, "Sides"), "2 teams of 2")
    assert not offers(rest(table), "Resolve every")
    picker(table, "Sides").setCurrentText("2 sides")
    assert picker(rest(table), "Sides").currentText() == "2 teams of 2"
    assert "Yellow has had disks" in table.shell.statusBar().currentMessage()
    assert Session.resume(table.document).record() == table.document
    press("Ctrl+Z")
    picker(rest(table), "Sides").setCurrentText("2 sides")
    assert len(rest(table).document.armies) == 2 and order(table) == [0]


def test_the_score_and_the_log_keep_pace_with_a_melee(sandbox):
    scrum = ("karl-franz", "arrer-boyz", "karl-franz", "arrer-boyz")
    places = (200.0, 220.0, 600.0, 620.0)
    table, controller = sandbox, sandbox.controller
    controller.play(
        [Action("edit-add", -1, -1, n % 2, places[n], 400.0, name=x) for n, x in enumerate(scrum)]
    )
    choose(rest(table).header.speed, "Slow")
    click(offers(table, "Resolve every")[0])
    seen = []
    while controller.playback.keyframe:
        said = table.standings.accessibleDescription()
        seen.append((table.log.toPlainText().count("destroyed"), int(re.search(r"Blue: (\d)", said)[1])))
        controller.playback.next_keyframe()
    assert list(dict.fromkeys(seen)) == [(0, 0), (1, 1), (2, 2)]


def test_a_choice_in_a_melee_by_hand_is_not_offered_to_the_bot(sandbox):
    pile = ((1, "orc-boyz", 380.0), (1, "arrer-boyz", 440.0), (0, "karl-franz", 410.0))
    sandbox.controller.play([Action("edit-add", -1, -1, seat, x, 400.0, name=disk) for seat, disk, x in pile])
    push(rest(sandbox), "Resolve every melee")
    assert "to strike" in sandbox.header.headline.text() and not offers(sandbox, "Bot")
