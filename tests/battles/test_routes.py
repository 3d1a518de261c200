import math
from random import Random

import pytest

from builder.battles.assist.drop_points import drop_point
from builder.battles.assist.routes import Router
from builder.battles.session import Session
from builder.engine.actions import DONE, Action
from builder.engine.core.geometry import flip_toward
from builder.engine.matchup import Matchup
from builder.engine.rules.pinning import would_pin
from builder.model.army import Army
from builder.model.components import TerrainCard
from builder.model.scenario import Piece, pitched_battle


def activating(session):
    session.apply(DONE)
    while session.game.decision.kind == "command":
        session.apply(session.game.options()[0])
    session.apply(Action.activate(0))
    return session.game


@pytest.fixture
def moving(table):
    """A game in which the first disk is active."""

    def moving(*disks, terrain=()):
        session = table(*disks)
        cards = session.matchup.components.terrain
        for name, x, y in terrain:
            card, side = next(
                (n, s) for n, c in enumerate(cards) for s, f in enumerate(c.sides) if f.name == name
            )
            session.apply(Action.edit_terrain(card, side, float(x), float(y)))
        return activating(session)

    return moving


def after(game, route):
    game = game.copy(True)
    for action in route.actions:
        game.apply(action)
    return game


def test_a_path_goes_round_a_screen_to_the_enemy_behind_it(moving):
    screen = [(1, "orc-boyz", float(x), 520.0) for x in (370, 430)]
    game = moving((0, "hochland-pistoliers", 400.0, 620.0), (1, "black-orcs", 400.0, 420.0), *screen)
    route = Router(game).route(400.0, 420.0, 1)
    assert route.pins == (1,)
    assert [event.other for event in after(game, route).take_events() if event.kind == "engage"] == [1]


def test_a_path_goes_round_a_swamp(moving):
    game = moving(
        (0, "hochland-pistoliers", 400.0, 560.0), (1, "orc-boyz", 50.0, 50.0), terrain=[("Swamp", 450, 450)]
    )
    disk = after(game, Router(game).route(370.0, 335.0)).state.disks[0]
    assert (disk.x, disk.y) == (370.0, 335.0)


def hurt(game, route):
    return after(game, route).state.disks[0].damage


@pytest.mark.parametrize("disk", ["hochland-pistoliers", "orc-boyz", "karl-franz"])
def test_a_path_keeps_off_dangerous_ground_unless_that_is_pointed_at(moving, disk):
    game = moving((0, disk, 450.0, 640.0), (1, "orc-boyz", 50.0, 50.0), terrain=[("Gully", 450, 450)])
    router = Router(game)
    # Far beyond it, and so near that the disk would overlap it.
    for y in (100.0, 500.0):
        route = router.route(450.0, y)
        assert not hurt(game, route) and route.landings[-1][1] < 540
    assert router.terrain_met(route, 450.0, 500.0) == ([], ["Gully"])
    route = router.route(450.0, 470.0)
    assert hurt(game, route) == 2 and router.terrain_met(route, 450.0, 470.0) == (["Gully"], [])


def test_a_path_goes_round_impassable_ground_and_stops_beside_it(catalogue):
    block = ((-45.0, -20.0), (45.0, -20.0), (45.0, 20.0), (-45.0, 20.0))
    wall = TerrainCard(
        id="wall", name="Wall", outline=block, sides=[{"name": "Wall", "keywords": ["impassable"]}]
    )
    ground = pitched_battle(2).but(
        terrain_mode="fixed", own_terrain=[wall], pieces=[Piece(id="wall", card="wall", x=450, y=450)]
    )
    session = Session(Matchup(catalogue, ground, [Army()] * 2), 1, sandbox=True)
    for seat, y in enumerate((520.0, 50.0)):
        session.apply(Action.edit_add("hochland-pistoliers", seat, 450.0, y))
    router = Router(activating(session))
    route = router.route(450.0, 380.0)
    assert route.landings[-1] == (450.0, 380.0) and router.terrain_met(route, 450.0, 380.0) == ([], ["Wall"])
    assert math.dist(router.route(490.0, 475.0).landings[-1], (490.0, 475.0)) < router.disk.radius
    assert math.dist(router.route(450.0, 455.0).landings[-1], (450.0, 470.0 + router.disk.radius)) < 15


def test_a_move_that_falls_short_pins_no_ally(moving):
    game = moving((0, "orc-boyz", 400.0, 800.0), (1, "orc-boyz", 50.0, 50.0))
    end = Router(game).route(400.0, 100.0).landings[-1]
    game.apply(Action.edit_add("orc-boyz", 0, end[0], end[1]))
    assert not Router(game).route(400.0, 100.0).pins and Router(game).route(*end).pins == (2,)


def test_a_far_point_gives_the_whole_move_towards_it_and_a_far_enemy_a_reason(moving):
    router = Router(moving((0, "orc-boyz", 400.0, 800.0), (1, "orc-boyz", 400.0, 50.0)))
    assert router.route(400.0, 200.0).landings[-1] == (400.0, 800.0 - router.reach)
    assert "beyond" in router.route(400.0, 50.0, 1).why


def test_a_flier_moves_in_one_action_and_shows_each_flip(moving):
    game = moving((0, "bloodthirster", 400.0, 700.0), (1, "orc-boyz", 400.0, 620.0))
    route = Router(game).route(400.0, 500.0)
    assert len(route.actions) == 1 and len(route.landings) == 3 and not route.pins


def test_in_real_games_every_path_is_legal_and_nearly_all_that_wandering_can_pin_is_found(play):
    chance, reached, missed = Random(1), [], []

    def wander(game, enemy):
        game = game.copy()
        disk = game.state.disks[game.decision.disk]
        for _ in range(12):
            aim = (enemy.x + chance.gauss(0, 90), enemy.y + chance.gauss(0, 90))
            flip = Action.flip(disk.id).at(*flip_toward(disk.x, disk.y, *aim, 2 * disk.radius))
            if game.refusal(flip):
                return False
            if any(lower.id == enemy.id for lower in would_pin(game.state, disk, flip.x, flip.y)):
                return True
            game.apply(flip)
        return False

    def watch(session):
        game, state = session.game, session.game.state
        if game.decision.kind != "activation" or state.activation.flips:
            return
        router = Router(game)
        for enemy in (disk for disk in state.field if disk.team != router.disk.team):
            route = router.route(enemy.x, enemy.y, enemy.id)
            if route.actions:
                reached.append(enemy.id in route.pins and after(game, route))
            elif math.dist((enemy.x, enemy.y), (router.disk.x, router.disk.y)) < router.reach + 80:
                missed.extend([enemy.id] * any(wander(game, enemy) for _ in range(30)))

    for seed in range(2, 12):
        play(seed, watch=watch)
    assert len(reached) > 200 and all(reached)
    assert len(missed) <= len(reached) / 100, (len(missed), len(reached))


def test_a_pointer_near_a_zone_is_pulled_into_it_and_a_far_one_is_told_why_not(play):
    told = []

    def watch(session):
        game = session.game
        if game.decision.purpose == "deploy" and not told:
            option = next(each for each in game.options() if each.option >= 0)
            box = game.region(option)
            assert not drop_point(game, [option], box.right + 20, box.top).why
            told.append(drop_point(game, [option], box.right + 200, box.top).why)

    play(2, watch=watch)
    assert told == ["The disk's centre must be in the zone."]


def test_a_relentless_disk_goes_over_a_line_that_it_cannot_go_round(moving, catalogue):
    disk = next(d for d in catalogue.disks.values() if any(k.name == "relentless" for k in d.keywords))
    width = catalogue.rules.diameter(disk.size)
    line = [(1, "orc-boyz", float(x), 700 - 1.4 * width) for x in range(50, 870, 48)]
    game = moving((0, disk.id, 400.0, 700.0), *line)
    goal = (400.0, 700 - 2.4 * width)
    route = Router(game).route(*goal)
    assert math.dist(route.landings[-1], goal) < 0.01
    assert any(event.kind == "engage" for event in after(game, route).take_events())
