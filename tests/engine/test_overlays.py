"""Bridges, fords and roads, which replace the terrain beneath them."""

import pytest

from builder.engine.rules.sight import can_see
from builder.engine.specs import terrain_flags
from tests.engine.table import Table
from tests.scenarios.drafts import draft, lined

RIVER = ("river", (500, 0), (500, 914))
WALL = ("wall", (500, 0), (500, 914))


def table_with(*lines):
    laid = lined(draft(), *lines)
    return Table(own_terrain=laid.own_terrain, pieces=laid.pieces)


def crossing(kind):
    return kind, (420, 400), (580, 400)


@pytest.mark.parametrize(
    "lines", [(RIVER, crossing("bridge")), (crossing("bridge"), RIVER)], ids=["last", "first"]
)
def test_a_river_is_crossed_only_by_its_bridge(lines):
    table = table_with(*lines)
    crosser, stopped = table.add("dummy", 410, 400), table.add("dummy", 410, 600)
    table.activate(stopped)
    assert table.game.refusal(table.aim(stopped)) == "That terrain is impassable."
    table.turn()
    assert table.run(crosser) == 4


def test_the_centre_of_a_disk_decides():
    table = table_with(RIVER, crossing("bridge"))
    assert table.add("dummy", 500, 444).ground == terrain_flags.OVERLAY
    assert table.why_not("edit-add", name="dummy", option=0, x=500, y=354) == "That terrain is impassable."


def test_a_ford_has_its_own_rules():
    table = table_with(RIVER, crossing("ford"))
    assert table.run(table.add("dummy", 380, 400)) == 3


def test_a_gate_opens_sight_through_a_wall_only_where_it_lies():
    table = table_with(WALL, crossing("bridge"))
    guard = table.add("dummy", 300, 400)
    assert can_see(table.state, guard, table.enemy(x=700, y=400))
    assert not can_see(table.state, guard, table.enemy(x=700, y=700))
