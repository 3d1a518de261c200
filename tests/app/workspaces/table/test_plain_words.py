"""What the table tells a player who is about to act, in the real window."""

from builder.engine.actions import Action
from tests.app.driving import click_button, wait_for, words
from tests.app.workspaces.table.playing import click_control, click_disk, hover, stage_turn, wait_until_drawn


def forecast(table, x, y):
    hover(table, x, y)
    wait_for(lambda: "." in "".join(table.controller.odds.forecast.outcomes))
    return table.controller.odds.forecast.outcomes


def test_a_planned_charge_onto_a_pile_tells_one_fate_for_each_disk(sandbox):
    pile = (0, "reikland-crossbowmen", 370, 420), (1, "orc-boyz", 400, 400)
    table = stage_turn(sandbox, *pile, (0, "marienburg-swordsmen", 500, 500))
    click_disk(table, 2)
    assert forecast(table, 405, 395) == [
        "Orc Boyz take 4 damage and are destroyed.",
        "Marienburg Swordsmen take 3 damage and survive.",
    ]
    wait_until_drawn(table).board.repaint()
    assert not any("A pile of" in text for text, _ in table.board.painter.words)
    wait_for(lambda: "A pile of 2" in table.inspector.toPlainText())
    assert "Falls" not in table.inspector.toPlainText()


def test_a_forecast_counts_in_the_damage_that_a_disk_has_already(sandbox):
    sandbox.controller.play(
        [Action.edit_add("boar-boyz", 1, 400.0, 400.0), Action.edit_token(0, "damage", 2)]
    )
    table = stage_turn(sandbox, (0, "marienburg-swordsmen", 500, 500))
    click_disk(table, 1)
    assert "Boar Boyz take 4 damage on top of 2 and are destroyed." in forecast(table, 400, 400)


def test_a_move_that_ends_on_a_friend_says_so(sandbox):
    disks = (0, "steam-tank", 400, 600), (0, "reikland-crossbowmen", 400, 520), (1, "orc-boyz", 400, 100)
    table = stage_turn(sandbox, *disks)
    click_disk(table, 0)
    click_control(table, "Flip by flip")
    assert "pinning your own Reikland Crossbowmen" in hover(table, 400, 100).text


def test_a_shot_has_the_most_dice_that_reach_until_a_weapon_is_chosen(sandbox):
    disks = (0, "steam-tank", 400, 600), (1, "orc-boyz", 400, 500), (1, "black-orcs", 650, 600)
    table = stage_turn(sandbox, *disks)
    click_disk(table, 0)
    assert set(table.board.marks.halos) == {0, 1, 2}
    assert hover(table, 650, 600).text == "Shoot Black Orcs with 1 die"
    assert hover(table, 400, 500).text == "Shoot Orc Boyz with 3 dice"
    assert any(line.startswith("Steam Tank may be wounded (") for line in forecast(table, 400, 500))
    click_control(table, "Shoot 2 dice")
    assert hover(table, 400, 500).text == "Shoot Orc Boyz with 2 dice"
    assert hover(table, 650, 600).refusal == "That disk is out of range."


def test_a_hint_puts_down_the_selected_disk(sandbox):
    table = stage_turn(sandbox, (0, "orc-boyz", 400, 600), (1, "black-orcs", 400, 100))
    click_disk(table, 0)
    click_button(table.header, "Hint")
    wait_for(lambda: table.controller.hints.current)
    assert not table.board.marks.rings and "Choose another" not in words(table.panel)


def test_a_reading_of_ours_has_one_label(sandbox):
    table = stage_turn(sandbox, (0, "orc-boyz", 400, 600), (1, "plaguebearers", 400, 100))
    hover(table, 400, 100)
    wait_for(lambda: "\nOur reading: nearby enemies" in table.inspector.toPlainText())
