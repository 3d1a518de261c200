from typing import get_args

import pytest

from builder.model.scenario import Marker, StartingDisk
from builder.model.vocabulary.goals import Goal
from builder.scenarios.checks import find_faults
from builder.scenarios.editing import arranging, seats, terrain
from builder.scenarios.items import FieldPlan, ItemRef, with_new
from tests.scenarios.drafts import draft, piece, slab, zone

BUSY = draft(
    {
        "zones": (zone(200),),
        "disks": (StartingDisk(id="disk", disk="teclis", x=90, y=500),),
        "goals": (Goal(kind="reach", edge="west"),),
    },
    pieces=(piece(200, 300, angle=30), piece(600, 330, "lake-hill"), piece(430, 550)),
    markers=(Marker(id="well", x=700, y=100),),
    height=700,
)


@pytest.fixture
def plan(catalogue):
    return FieldPlan(BUSY, catalogue)


def pieces(plan):
    return [ref for ref in plan.items if ref.kind == "pieces"]


@pytest.mark.parametrize("how", get_args(arranging.Symmetry))
def test_a_whole_layout_stays_legal_and_comes_round_again(catalogue, how):
    scenario = BUSY
    for turn in range(4):
        scenario = arranging.reflected(FieldPlan(scenario, catalogue), how)
        assert [fault.code for fault in find_faults(scenario, catalogue)] == ["idle-marker"]
        assert turn or scenario != BUSY
    assert scenario == BUSY


def test_a_quarter_turn_takes_the_seats_and_their_goals_along(plan):
    turned = arranging.reflected(plan, "quarter-turn")
    south = turned.seats[0]
    assert (south.edge, south.zones[0].along, south.goals[0].edge) == ("west", 200, "north")
    assert (turned.width, turned.pieces[0].x, turned.pieces[0].y, turned.pieces[0].angle) == (
        700,
        400,
        200,
        120,
    )


def test_counterparts_go_to_the_opposite_seat_and_are_added_once(plan, catalogue):
    scenario, _ = arranging.with_counterparts(plan, plan.items, "half-turn")
    assert [each.along for each in scenario.seats[1].zones] == [457, 714]
    assert (scenario.seats[1].disks[0].x, scenario.seats[1].disks[0].y) == (824, 200)
    again = FieldPlan(scenario, catalogue)
    assert arranging.with_counterparts(again, again.items, "half-turn") == (scenario, [])


def test_a_group_keeps_its_shape_at_the_edge(plan):
    assert [each.x for each in arranging.moved(plan, pieces(plan), 5000, 0).pieces] == [514, 914, 744]


def test_aligning_and_spacing(plan, catalogue):
    lined = FieldPlan(arranging.aligned(plan, pieces(plan), "top"), catalogue)
    assert len({round(lined.bounds(ref).top, 1) for ref in pieces(plan)}) == 1
    assert arranging.aligned(plan, pieces(plan)[:1], "middle").pieces[0].y == 350
    assert [each.x for each in arranging.spread(plan, pieces(plan), across=True).pieces] == [200, 600, 400]


def test_pasting_brings_drawn_terrain_without_displacing_any(catalogue):
    source = FieldPlan(draft(own_terrain=(slab(50, 50),), pieces=(piece(300, 300, "slab"),)), catalogue)
    target = FieldPlan(draft(own_terrain=(slab(90, 20),)), catalogue)
    scenario, (ref,) = arranging.pasted(target, source, pieces(source))
    after = FieldPlan(scenario, catalogue)
    assert terrain.size_of(after.cards[after.items[ref].card]) == (50, 50)
    assert terrain.size_of(after.cards["slab"]) == (90, 20)


def test_a_new_marker_never_takes_the_id_that_a_goal_still_names():
    scenario = draft({"goals": (Goal(kind="hold", place="marker", spot="marker-1"),)})
    assert with_new(scenario, [(Marker(id="any", x=1, y=1), 0)])[1] == [ItemRef("markers", "marker-2")]


def test_an_outline_must_be_a_simple_shape():
    assert not terrain.outline_refusal([(0, 0), (50, 0), (50, 50), (0, 50)])
    assert "cross" in terrain.outline_refusal([(0, 0), (50, 50), (50, 0), (0, 50)])
    assert "thin" in terrain.outline_refusal([(0, 0), (50, 0), (100, 0)])


def test_removing_a_seat_keeps_the_initiative_order():
    three = seats.with_another_seat(draft(initiative=(1, 0)))
    assert three.initiative == (1, 0, 2) and seats.without_seat(three, 0).initiative == (0, 1)
