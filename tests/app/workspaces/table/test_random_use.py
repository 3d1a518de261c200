import os
from random import Random

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from builder.app.workspaces.table.workspace import open_battle
from builder.battles.sandbox_setup import new_sandbox
from builder.battles.session import Session
from tests.app.driving import LEFT, click, press, settle
from tests.app.workspaces.table.playing import (
    BOT,
    PERSON,
    YOU,
    hover,
    panel_buttons,
    panel_tiles,
    pixel,
    start_battle,
    without_animation,
)

KEYS = ["Ctrl+Z", "Ctrl+Y", "Ctrl+K", "Ctrl+R", "Esc", "N", "M", "R", "Space", "Left", "Return", "Del"]
KEYS += ["T", "E", "Z", "Tab", "Down"]
# These open dialogs, menus or tabs.
LEFT_ALONE = ("What each", "Battle report", "Rematch", "Take over from", "Fix next")


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_USE_SEEDS", 3))))
def test_any_clicks_and_keys_even_during_animation_leave_a_battle_that_replays(window, seed):
    chance = Random(seed)
    armies = chance.sample(["empire", "orcs", "chaos", "dwarfs", "skaven", "vampire-counts"], 2)
    if seed % 3 == 2:
        table = without_animation(open_battle(window, new_sandbox(window.session.catalogue, seed)))
    else:
        who = (YOU, BOT) if seed % 2 else (PERSON, PERSON)
        table = start_battle(window, armies, who, seed, by_hand=seed % 5 == 4)
    start = table.document
    for _ in range(120):
        table.controller.playback.speed = chance.choice([0.0, 0.0, 0.0, 2.5])
        disks = table.controller.playback.frame.field
        anywhere = (chance.uniform(-20, 930), chance.uniform(-20, 930))
        spot = chance.choice(disks)[4:6] if disks and chance.random() < 0.6 else anywhere
        buttons = panel_tiles(table) + [
            b for b in panel_buttons(table, "") if not b.accessibleName().startswith(LEFT_ALONE)
        ]
        what = chance.random()
        if what < 0.4 and buttons:
            click(chance.choice(buttons))
        elif what < 0.6:
            QTest.mouseClick(table.board, LEFT, pos=pixel(table, *spot))
        elif what < 0.68:
            QTest.mousePress(table.board, LEFT, pos=pixel(table, *spot))
            table.board.setFocus()
            press(chance.choice(KEYS))
            QTest.mouseRelease(table.board, LEFT, pos=pixel(table, *anywhere))
        elif what < 0.74 and (boxes := [b for b in table.panel.findChildren(QComboBox) if b.isVisible()]):
            box = chance.choice(boxes)
            box.setCurrentIndex(chance.choice([-2 % box.count(), chance.randrange(box.count())]))
        elif what < 0.88:
            hover(table, *spot)
        else:
            table.board.setFocus()
            press(chance.choice(KEYS))
        settle()
    assert table.document != start
    assert Session.resume(table.document).record().steps == table.document.steps
