"""Positions in which a sensible player has one right answer."""

import pytest

from builder.bots.roster import make_bot
from builder.engine.core.pieces import FIELD
from builder.model.goals import Goal
from builder.model.scenario import Marker
from tests.engine.table import Table, dead, home_made


def play_turn(table, name="quick"):
    """Lets a bot spend seat 0's next card."""
    table.turn(0)
    bot = make_bot(name, 1, 0)
    while table.game.decision and table.state.turn == 0:
        table.game.apply(bot.decide(table.game))


def test_it_takes_a_free_kill():
    table = Table()
    table.add("boar-boyz", 400, 700)
    table.enemy("talabheim-greatswords", 300, 560, activated=True)
    crossbows = table.enemy("reikland-crossbowmen", 520, 520, activated=True)
    play_turn(table)
    assert dead(crossbows)


def test_it_declines_a_hopeless_charge():
    table = Table()
    goblins = table.add("night-goblins", 400, 600)
    table.enemy("chakax", 400, 450)
    play_turn(table)
    assert (goblins.place, goblins.activated, goblins.pins) == (FIELD, True, ())


def test_it_pins_a_shooter_rather_than_a_disk_that_is_no_threat():
    idle = home_made("idler", attack=2, counter=2, toughness=5, points=8)
    table = Table(own={"disks": (idle,)})
    swords = table.add("marienburg-swordsmen", 400, 600)
    table.enemy("idler", 340, 480)
    thunderers = table.enemy("karaz-a-karak-thunderers", 500, 450)
    play_turn(table)
    assert swords.pins == (thunderers.id,)


def holding(rounds):
    goal = Goal(kind="hold", place="marker", points=3)
    return Table(seats=[{"goals": (goal,)}], markers=(Marker(id="well", x=400, y=600),), rounds=rounds)


@pytest.mark.parametrize("name", ["quick", "strong"])
def test_it_holds_its_objective_in_round_five_though_a_kill_is_in_reach(name):
    table = holding(5)
    while table.start().state.round < 5:
        table.next_round()
    orcs = table.add("black-orcs", 400, 600)
    table.enemy("militia-archers", 400, 420, activated=True)
    play_turn(table, name)
    assert (orcs.x, orcs.y) == (400, 600)
    assert table.finish().scores[0] == 3


def test_it_moves_onto_its_objective_in_the_last_round():
    table = holding(1)
    table.add("orc-boyz", 530, 720)
    play_turn(table)
    assert table.finish().scores[0] == 3


def test_it_flips_round_an_enemy_screen_to_reach_its_prey():
    table = Table()
    orcs = table.add("black-orcs", 400, 600)
    table.enemy("dummy", 400, 520, activated=True)
    archers = table.enemy("militia-archers", 400, 400)
    play_turn(table)
    assert orcs.pins == (archers.id,)


def test_it_keeps_out_of_dangerous_terrain():
    table = Table()
    table.terrain("Gully", 400, 520, angle=90)
    marauders = table.add("kurgan-marauders", 400, 680)
    table.enemy("militia-archers", 400, 200)
    play_turn(table)
    assert marauders.y < 680
    assert (marauders.place, marauders.damage) == (FIELD, 0)


def test_it_plays_a_home_made_disk_from_its_effects():
    fire = {"do": "damage", "amount": 4, "type": "magic"}
    ability = {"when": "focus", "select": {"pick": "target", "within": "long"}, "effects": [fire]}
    table = Table(own={"disks": (home_made("oracle", movement=0, abilities=[ability]),)})
    table.add("oracle", 400, 600)
    friend = table.add("militia-archers", 300, 880, activated=True)
    table.enemy("teclis", 350, 450)
    mortal = table.enemy("orc-boyz", 450, 400)
    play_turn(table)
    assert dead(mortal)
    assert not dead(friend)
