import math
import re

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from builder.battles.session import Session
from builder.engine.actions import Action
from tests.app.driving import activate, choose, click, click_button, drag, press, type_text, wait_for, words
from tests.app.workspaces.table.playing import (
    add_disk,
    click_and_wait,
    click_at,
    click_control,
    click_disk,
    hover,
    panel_buttons,
    panel_combo,
    panel_tiles,
    pixel,
    position_of,
    stacking_order,
    wait_for_person,
)


def test_a_four_deep_stack_is_built_reordered_resolved_and_undone(sandbox):
    table = sandbox
    assert not table.controller.playback.frame.disks and not panel_buttons(table, "Start play")
    for place, side in enumerate(("Blue", "Red", "Blue", "Red")):
        add_disk(
            table,
            side,
            "Talabheim Greatswords" if place % 2 else "Marienburg Swordsmen",
            400 + 8 * place,
            400,
        )
    assert [disk.pins for disk in table.controller.playback.frame.disks] == [(), (0,), (1,), (2,)]

    click_disk(table, 3)
    click_control(table, "Lower")
    assert stacking_order(table) == [0, 1, 3, 2]
    click_and_wait(table, next(tile for tile in panel_tiles(table) if tile.spec.disk == 0))
    click_control(table, "Raise")
    assert stacking_order(table) == [1, 0, 3, 2]
    hover(table, 412, 400)
    wait_for(lambda: "A pile of 4" in table.inspector.toPlainText())
    assert table.inspector.isVisible() and "pinned by" in table.inspector.toPlainText()

    before = table.controller.playback.frame
    click_control(table, "Resolve this melee")
    assert len(stacking_order(table)) < 4 and "attack" in table.log.toPlainText()
    click_button(table.header, "Take back")
    assert (
        wait_for_person(table).controller.playback.frame == before and "attack" not in table.log.toPlainText()
    )
    press("Ctrl+Y")
    assert len(stacking_order(wait_for_person(table))) < 4


def test_the_sandbox_drags_sets_tokens_fixes_rolls_and_plays_on(sandbox):
    table = sandbox
    tile = next(tile for tile in panel_tiles(table) if tile.spec.title == "Reikland Crossbowmen")
    drag(tile, tile.rect().center(), table.board, pixel(table, 300, 600))
    assert math.dist(position_of(wait_for_person(table), 0), (300, 600)) < 3
    add_disk(table, "Red", "Steam Tank", 700, 200)
    drag(table.board, pixel(table, 700, 200), table.board, pixel(table, 300, 150))
    assert math.dist(position_of(wait_for_person(table), 1), (300, 150)) < 3
    click_control(table, "Damage +")
    click_control(table, "Empowered")
    assert table.controller.playback.frame.disks[1][9:12] == (1, 0, True)
    hover(table, 300, 150)
    wait_for(lambda: "+1 empowered" in table.inspector.toPlainText())

    def second_entry():
        for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return):
            QTest.keyClick(QApplication.activePopupWidget(), key)

    QTimer.singleShot(0, second_entry)
    click_control(table, "Fix next battle die")
    activate(table.shell)
    assert "Rolls to come: critical." in words(wait_for_person(table).panel)

    click_control(table, "Start play")
    while table.controller.game.decision.kind == "command":
        click_and_wait(table, panel_tiles(table)[0])
    click_button(table.header, "Sandbox")
    click_at(table, *position_of(table, 1))
    press("Del")
    assert stacking_order(wait_for_person(table)) == [0]


def test_the_sandbox_lays_terrain_and_brings_back_a_casualty(sandbox):
    table = sandbox
    add_disk(table, "Blue", "Karl Franz", 300, 600)
    click_disk(table, 0)
    click_control(table, "To casualties")
    choose(panel_combo(table, "What to add"), "Terrain")
    click_control(table, "Hill")
    table.board.setFocus()
    press("R")
    click_at(table, 450, 450)
    assert [piece.angle for piece in table.controller.playback.frame.terrain] == [15]
    choose(panel_combo(table, "What to add"), "Reserves, casualties")
    add_disk(table, "Blue", "Karl Franz", 450, 450)
    assert stacking_order(table) == [0]


def test_each_side_keeps_its_shelf_and_a_melee_by_hand_is_explained(sandbox):
    table = sandbox
    add_disk(table, "Blue", "Karl Franz", 400, 400)
    click_control(table, "For Red")
    assert panel_combo(table, "What to add").currentText() != "Empire"
    choose(panel_combo(table, "What to add"), "Orcs")
    add_disk(table, "Red", "Arrer Boyz", 420, 400)
    click_control(table, "For Blue")
    assert panel_combo(table, "What to add").currentText() == "Empire"
    whole = table.board.camera
    click_disk(table, 1)
    click_control(table, "Zoom to the pile")
    assert table.board.camera.scale > 3 * whole.scale and table.board.rect().contains(pixel(table, 400, 400))
    click_control(table, "Resolve this melee")
    assert "Arrer Boyz are destroyed, by 5 damage." in words(table.panel)
    assert "Karl Franz has 3 damage, against toughness 5." in words(table.panel)
    assert all(
        blow in table.log.toPlainText() for blow in ("attack Karl Franz for 3", "counters Arrer Boyz for 5")
    )
    click_control(table, "Put the pile back")
    assert stacking_order(table) == [0, 1] and "AFTER THE MELEE" not in words(table.panel)
    press("Z")
    assert table.board.camera == whole


def test_any_disk_is_found_by_typing(sandbox):
    box = next(control for control in sandbox.panel.controls if control.key == "search")
    click(box)
    type_text("steam t")
    assert [tile.spec.title for tile in panel_tiles(sandbox)][:1] == ["Steam Tank"] and box.hasFocus()
    choose(panel_combo(sandbox, "What to add"), "Orcs")
    assert not box.text() and "Orc Boyz" in [tile.spec.title for tile in panel_tiles(sandbox)]


def test_a_ruling_is_shown_and_copied(sandbox):
    pile = ("orc-boyz", "swordmasters-of-hoeth")
    sandbox.controller.play([Action.edit_add(x, n, 400.0 + 30 * n, 400.0) for n, x in enumerate(pile)])
    click_control(wait_for_person(sandbox), "Resolve every melee")
    assert "Rules at work: Swift (attack)†." in words(sandbox.panel)
    copied = []

    def read():
        dialog = QApplication.activeModalWidget()
        click_button(dialog, "Copy as text")
        copied.append(QApplication.clipboard().text())
        click_button(dialog, "Copy as a picture")
        copied.append(QApplication.clipboard().image().width())
        dialog.accept()

    QTimer.singleShot(0, read)
    click_control(sandbox, "Show why")
    assert "Orc Boyz never countered" in copied[0] and copied[1] > 1000


def test_a_disk_whose_enemy_fell_first_is_accounted_for(sandbox):
    scrum = ("karl-franz", "arrer-boyz", "luthor-huss", "orc-boyz")
    sandbox.controller.play([Action.edit_add(x, n % 2, 400.0 + 30 * n, 400.0) for n, x in enumerate(scrum)])
    click_control(wait_for_person(sandbox), "Resolve every melee")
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
        wait_for_person(table)
    assert [disk.pins for disk in table.controller.playback.frame.disks] == [(), (0,), (1,), (2,)]

    start = position_of(table, 3)
    press("N", "M", "Down")
    assert table.controller.hover.preview.text == "Pinning Karl Franz 2" and position_of(table, 3) == start
    press("Return")
    assert position_of(wait_for_person(table), 3)[1] > start[1] + 10
    tab_to("Lower")
    press("Return")
    assert (
        stacking_order(wait_for_person(table)) == [0, 1, 3, 2]
        and QApplication.focusWidget().accessibleName() == "Lower"
    )
    press("Ctrl+Z")
    tab_to("Resolve this melee")
    press("Return")
    assert "AFTER THE MELEE" in words(wait_for_person(table).panel)


def test_tab_goes_down_the_panel_and_stops_once_among_the_disks(sandbox):
    add_disk(sandbox, "Blue", "Karl Franz", 400, 400)
    tab_to("Karl Franz")
    press("Right", "Down")
    stops = []
    for key in ("Tab", "Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab"):
        press(key)
        stops.append(QApplication.focusWidget().accessibleName())
    assert stops == [
        "Fix next d6…",
        "Fix next battle die…",
        "Fix next d6…",
        "Reikland Crossbowmen",
        "Find any disk",
    ]


def test_terrain_is_dragged_turned_over_and_removed_and_the_record_keeps_it_all(sandbox):
    table = sandbox
    choose(panel_combo(table, "What to add"), "Terrain")
    for name, x in (("Lake", 250), ("Gully", 650)):
        click_control(table, name)
        click_at(table, x, 450)
    drag(table.board, pixel(table, 250, 450), table.board, pixel(table, 250, 200))
    press("R")
    click_control(wait_for_person(table), "Turn over: Hill")
    lake, gully = table.controller.playback.frame.terrain
    assert math.dist((lake.x, lake.y), (250, 200)) < 4 and (lake.side, lake.angle) == (1, 15)
    press("Del")
    assert (
        wait_for_person(table).controller.playback.frame.terrain == (gully,)
        and "taken away" in table.log.toPlainText()
    )
    assert Session.resume(table.document).record() == table.document
    press("Ctrl+Z")
    assert wait_for_person(table).controller.playback.frame.terrain == (lake, gully)


def test_sides_are_added_without_losing_the_table_and_never_dropped_with_their_disks(sandbox):
    table = sandbox
    add_disk(table, "Blue", "Karl Franz", 400, 400)
    choose(panel_combo(table, "Sides"), "4 sides")
    add_disk(table, "Yellow", "Luthor Huss", 420, 400)
    assert [disk.owner for disk in table.controller.playback.frame.disks] == [0, 2] and panel_buttons(
        table, "Resolve every"
    )
    choose(panel_combo(table, "Sides"), "2 teams of 2")
    assert not panel_buttons(wait_for_person(table), "Resolve every")
    panel_combo(table, "Sides").setCurrentText("2 sides")
    assert panel_combo(wait_for_person(table), "Sides").currentText() == "2 teams of 2"
    assert "Yellow has had disks" in table.shell.statusBar().currentMessage()
    assert Session.resume(table.document).record() == table.document
    press("Ctrl+Z")
    panel_combo(wait_for_person(table), "Sides").setCurrentText("2 sides")
    assert len(wait_for_person(table).document.armies) == 2 and stacking_order(table) == [0]


def test_the_score_and_the_log_keep_pace_with_a_melee(sandbox):
    scrum = ("karl-franz", "arrer-boyz", "karl-franz", "arrer-boyz")
    places = (200.0, 220.0, 600.0, 620.0)
    table, controller = sandbox, sandbox.controller
    controller.play([Action.edit_add(x, n % 2, places[n], 400.0) for n, x in enumerate(scrum)])
    choose(wait_for_person(table).header.speed, "Slow")
    click(panel_buttons(table, "Resolve every")[0])
    seen = []
    while controller.playback.keyframe:
        said = table.standings.accessibleDescription()
        seen.append((table.log.toPlainText().count("destroyed"), int(re.search(r"Blue: (\d)", said)[1])))
        controller.playback.next_keyframe()
    assert list(dict.fromkeys(seen)) == [(0, 0), (1, 1), (2, 2)]


def test_a_choice_in_a_melee_by_hand_is_not_offered_to_the_bot(sandbox):
    pile = ((1, "orc-boyz", 380.0), (1, "arrer-boyz", 440.0), (0, "karl-franz", 410.0))
    sandbox.controller.play([Action.edit_add(disk, seat, x, 400.0) for seat, disk, x in pile])
    click_control(wait_for_person(sandbox), "Resolve every melee")
    assert "to strike" in sandbox.header.headline.text() and not panel_buttons(sandbox, "Bot")
