"""Positions in which a sensible player has one right answer."""

import pytest

from builder.bots.bot import play_out
from builder.bots.roster import make_bot
from builder.engine.core.pieces import FIELD
from builder.engine.rules.sight import can_see
from builder.model.components import TerrainCard
from builder.model.scenario import Marker
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.selectors import Filter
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


def test_it_crosses_a_river_by_a_gap_that_is_far_off_its_straight_way():
    outline = [(-350, -30), (350, -30), (350, 30), (-350, 30)]
    river = TerrainCard(
        id="river", name="River", outline=outline, sides=[{"name": "River", "keywords": ["impassable"]}]
    )
    table = Table(seats=[{"goals": (Goal(kind="reach", sudden_death=1),)}], own={"terrain": (river,)})
    table.terrain("River", 350, 450)
    table.add("ellyrian-reavers", 150, 600)
    table.enemy("ancestor-statue", 60, 880)
    table.start()
    outcome = play_out(table.game, [make_bot("quick", 1, seat) for seat in range(2)])
    assert (outcome.winner, outcome.reason) == (0, "sudden-death")


@pytest.mark.parametrize("name", ["quick", "strong"])
def test_it_runs_for_a_sudden_death_though_a_kill_is_in_reach(name):
    table = Table(seats=[{"goals": (Goal(kind="reach", sudden_death=1),)}])
    table.add("black-orcs", 400, 280)
    table.enemy("militia-archers", 400, 420)
    table.enemy("teclis", 800, 800)
    play_turn(table, name)
    assert (table.game.outcome.winner, table.game.outcome.reason) == (0, "sudden-death")


@pytest.mark.parametrize("name", ["quick", "strong"])
def test_it_pins_a_runner_that_is_one_move_from_winning(name):
    goal = Goal(kind="reach", disks=Filter(disks=("karak-azul-warriors",)), sudden_death=1)
    table = Table(seats=[{}, {"goals": (goal,)}])
    spears = table.add("militia-spearmen", 400, 600)
    table.add("talabheim-greatswords", 850, 300, activated=True)
    runner = table.enemy("karak-azul-warriors", 560, 680)
    table.enemy("night-goblins", 280, 480, activated=True)
    play_turn(table, name)
    assert spears.pins == (runner.id,)


def test_it_charges_whatever_is_about_to_kill_the_disk_that_must_live():
    goal = Goal(kind="survive", disks=Filter(disks=("militia-archers",)), sudden_death=1)
    table = Table(seats=[{"goals": (goal,)}])
    assassin = table.onto(table.add("militia-archers", 400, 700), "orc-boyz", activated=True)
    table.enemy("high-mage", 600, 520)
    guard = table.add("talabheim-greatswords", 580, 680)
    play_turn(table)
    assert assassin.id in guard.pins


def test_it_hunts_the_disk_that_must_die_and_not_the_nearest():
    goal = Goal(kind="destroy", disks=Filter(disks=("ancestor-statue",)), sudden_death=1)
    table = Table(seats=[{"goals": (goal,)}], kills_score=False)
    hunter = table.add("black-orcs", 450, 850)
    table.enemy("ancestor-statue", 850, 150)
    table.enemy("dummy", 40, 840, activated=True)
    play_turn(table)
    assert hunter.y < 700


def test_it_moves_off_a_war_machine_so_that_it_can_shoot():
    table = Table()
    cannon = table.add("bolt-thrower", 400, 860)
    table.add("militia-archers", 400, 820)
    table.enemy("orc-boyz", 400, 520, activated=True)
    play_turn(table)
    assert cannon.activated and not cannon.pinned_by


def test_it_wades_out_of_the_middle_of_a_swamp():
    table = Table()
    table.terrain("Swamp", 400, 700, angle=90)
    spears = table.add("militia-spearmen", 400, 720)
    table.enemy("ancestor-statue", 400, 60)
    for _ in range(4):
        play_turn(table)
        table.next_round()
    assert spears.y < 600
    assert not spears.ground


def test_a_shooter_with_no_view_moves_to_get_one():
    table = Table()
    table.terrain("Large Woods", 400, 480)
    archers = table.add("militia-archers", 400, 600)
    statue = table.enemy("ancestor-statue", 400, 350)
    assert not can_see(table.state, archers, statue)
    play_turn(table)
    assert can_see(table.state, archers, statue)


def test_it_knows_that_an_enemy_on_rough_ground_cannot_charge_as_far():
    table = Table()
    table.terrain("Large Woods", 400, 300)
    slowed, free = table.enemy("orc-boyz", 400, 300), table.enemy("orc-boyz", 700, 300)
    table.turn(0)
    disks = make_bot("quick", 1, 0).outlook(table.state, 0).disks
    assert disks[free.id].stride - disks[slowed.id].stride == 2 * free.radius


@pytest.mark.parametrize(("habit", "answer"), [(0, "Assault"), (1, "Entrap"), (2, "Attack")])
def test_it_leads_with_the_card_that_beats_the_one_its_opponent_always_leads_with(habit, answer):
    table = Table(hands=[["attack", "assault", "entrap"]] * 2, initiative=(1, 0))
    table.add("black-orcs", 400, 600)
    table.enemy("boar-boyz", 400, 440)
    for _ in range(2):
        table.until(lambda: table.asks == "command" and table.game.decision.player == 1)
        table.do("choose", option=habit)
        table.next_round()
    table.until(lambda: table.asks == "command" and table.game.decision.player == 0)
    assert table.state.players[1].leads == (habit, habit)
    chosen = make_bot("quick", 1, 0).decide(table.game)
    assert table.state.players[0].cards[chosen.option].name == answer
