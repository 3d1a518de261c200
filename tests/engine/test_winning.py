"""Scores, goals, teams and the ways in which a game ends."""

from typing import get_args

import pytest

from builder.model.scenario import Marker, Piece, Zone
from builder.model.vocabulary.goals import Goal
from tests.engine.table import Table

HEROES = {"traits": ["hero"]}
PLACES = {
    "centre": (457, 457), "enemy-zone": (700, 100), "own-zone": (700, 800), "terrain": (200, 600),
    "marker": (200, 200), "edge": (400, 60),
}  # fmt: skip


def wanting(seat=1, **goal):
    """A two-round game in which only one goal scores. Seat 0 wins a tie, so seat 1 wins only by scoring."""
    seats = [{"zones": [Zone(id=f"z{n}", card="plain", along=700)]} for n in range(2)]
    seats[seat]["goals"] = [Goal(**goal)]
    markers = [Marker(id="well", x=200, y=200), Marker(id="shrine", x=300, y=200)]
    pieces = [Piece(id="rocks", card="rocks-gully", x=200, y=600)]
    tokens = [{"id": "chest", "x": 600, "y": 500}]
    return Table(seats=seats, rounds=2, kills_score=False, markers=markers, pieces=pieces, tokens=tokens)


def result(t):
    outcome = t.finish()
    return outcome.winner, outcome.scores, outcome.reason


def test_every_place_and_kind_of_goal_is_tried_here():
    assert set(PLACES) == set(get_args(Goal.model_fields["place"].annotation))
    assert all(f"test_{kind}_scores" in globals() for kind in get_args(Goal.model_fields["kind"].annotation))


@pytest.mark.parametrize("place", PLACES)
def test_hold_scores(place):
    t = wanting(0, kind="hold", place=place, points=3)
    t.add("dummy", *PLACES[place])
    # The other seat's bystander would contest the far edge.
    t.move(t.start().state.disks[-1], 884, 300)
    assert result(t) == (0, (3, 0), "points")


def test_escape_scores():
    t = wanting(kind="escape", place="marker", spot="well", points=2)
    t.flip(t.enemy(x=140, y=200))
    assert result(t) == (1, (0, 2), "points")


@pytest.mark.parametrize(("each_round", "points"), [(False, 1), (True, 2)])
def test_carry_scores(each_round, points):
    t = wanting(kind="carry", each_round=each_round)
    t.enemy(x=600, y=500)
    assert result(t) == (1, (0, points), "points")


def test_deliver_scores():
    t = wanting(kind="deliver", place="own-zone", sudden_death=1)
    carrier = t.enemy(x=600, y=500)
    t.start()
    t.move(carrier, *PLACES["enemy-zone"])
    assert result(t) == (1, (0, 1), "sudden-death")


def test_a_place_is_not_held_if_contested_or_by_the_wrong_kind_of_disk():
    t = wanting(kind="hold")
    t.enemy(x=430, y=457)
    t.add("dummy", 490, 457)
    assert result(t) == (0, (0, 0), "initiative")
    t = wanting(kind="hold", disks=HEROES)
    t.enemy(x=457, y=457)
    assert t.finish().scores == (0, 0)


def test_pinning_the_holder_takes_a_place():
    t = wanting(kind="hold")
    t.onto(t.add("dummy", 457, 457))
    assert result(t) == (1, (0, 1), "points")


@pytest.mark.parametrize(
    ("more", "points"),
    [({}, 2), ({"spot": "well"}, 1), ({"each_round": True}, 4), ({"each_round": True, "limit": 3}, 3)],
)
def test_spots_timing_and_limits(more, points):
    t = wanting(kind="hold", place="marker", **more)
    t.enemy(x=200, y=200)
    t.enemy(x=300, y=200)
    assert t.finish().scores == (0, points)


@pytest.mark.parametrize(("edge", "points"), [(None, 2), ("west", 1)])
def test_reach_scores(edge, points):
    t = wanting(kind="reach", edge=edge)
    for x, y in ((300, 814), (400, 850), (500, 813), (60, 500)):
        t.enemy(x=x, y=y)
    assert result(t) == (1, (0, points), "points")


def test_destroy_scores():
    t = wanting(kind="destroy", disks=HEROES, points=2)
    t.casualty("teclis")
    t.casualty("dummy")
    assert result(t) == (1, (0, 2), "points")


def test_survive_scores():
    t = wanting(kind="survive", disks=HEROES)
    t.enemy("teclis")
    t.reserve("tyrion", 1)
    assert result(t) == (1, (0, 1), "points")


@pytest.mark.parametrize(("kind", "y"), [("hold", 340), ("reach", 780)])
def test_sudden_death_on_arrival(kind, y):
    t = wanting(kind=kind, sudden_death=1)
    t.flip(t.enemy(x=457, y=y), 90)
    t.do("done")
    assert (t.game.outcome.winner, t.game.outcome.reason, t.game.outcome.rounds) == (1, "sudden-death", 1)


def test_sudden_death_by_a_tally():
    t = wanting(kind="hold", each_round=True, sudden_death=2)
    t.enemy(x=457, y=457)
    assert (t.finish().reason, t.game.outcome.rounds) == ("sudden-death", 2)


@pytest.mark.parametrize(("seat", "kind"), [(1, "destroy"), (0, "survive")])
def test_sudden_death_by_a_casualty(seat, kind):
    t = wanting(seat, kind=kind, disks=HEROES, sudden_death=1)
    t.magic(t.enemy("teclis"), t.add("volkmar-the-grim", wounds=1))
    assert (t.game.outcome.winner, t.game.outcome.reason) == (1, "sudden-death")


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
@pytest.mark.parametrize("goals", [[], [Goal(kind="survive", disks=HEROES, sudden_death=1)]])
def test_initiative_decides_when_the_last_sides_fall_together(order, goals):
    t = Table(initiative=order, seats=[{"goals": goals}] * 2, bystanders=bool(goals))
    t.onto(t.add("tyrion", wounds=1), "tyrion", wounds=1)
    assert (t.finish().winner, t.game.outcome.reason) == (order[0], "initiative")


def test_reserves_are_casualties_after_round_five_and_a_head_start_counts():
    t = Table(seats=[{"head_start": 1}])
    t.reserve("dummy")
    t.reserve("dummy")
    assert result(t) == (1, (1, 2), "points") and t.game.outcome.rounds == 5


def test_a_kill_counts_for_its_dealer_or_else_for_every_opponent():
    t = Table(players=3)
    t.reserve("dummy")
    t.magic(t.add("teclis", 300, seat=2), t.add("militia-archers"))
    assert t.finish().scores == (0, 1, 2)


def test_a_returned_disk_is_no_longer_a_kill():
    t = Table("raise-dead")
    caster, wolves = t.add("aspiring-necromancer"), t.casualty("dire-wolves")
    t.battle(caster, wolves)
    t.do("place", wolves, x=460, y=400)
    assert t.finish().scores == (0, 0)


def test_a_player_who_is_out_cannot_win():
    t = Table(players=3, seats=[{}, {"head_start": 9}], bystanders=False)
    t.add("dummy", 700, seat=2)
    t.magic(t.add("teclis"), t.enemy("militia-archers"))
    assert t.state.players[1].out and result(t) == (0, (1, 9, 0), "points")


def test_teammates_are_allies_and_share_a_score():
    t = Table(players=4, seats=[{"team": 1}, {"team": 2}, {"team": 1}, {"team": 2}])
    partner, victim, teclis = t.add("dummy", 450, seat=2), t.enemy("militia-archers", y=500), t.add("teclis")
    t.activate(teclis)
    assert "enemy" in t.why_not("magic", teclis, partner)
    t.magic(teclis, victim)
    assert t.run(teclis) == 4
    assert (t.finish().winners, t.game.outcome.scores) == ((0, 2), (1, 0, 1, 0))
