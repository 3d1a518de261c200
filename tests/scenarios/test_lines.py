"""Rivers, roads and walls as lines with a width."""

import math

import pytest
from pydantic import ValidationError

from builder.bots.detours import detours_for
from builder.engine.core.geometry import Polygon
from builder.model.catalogue import shipped_catalogue
from builder.model.components import TerrainCard, TerrainSide
from builder.model.terrain_line import TerrainLine
from builder.scenarios.checks import find_faults
from builder.scenarios.editing.arranging import reflected, with_counterparts
from builder.scenarios.editing.lines import line_refusal
from builder.scenarios.editing.terrain import crosses_itself, with_changed_card
from builder.scenarios.items import FieldPlan
from tests.engine.table import Table
from tests.scenarios.drafts import draft, lined

RIVER = ("river", (0, 300), (300, 480), (620, 420), (914, 600))
BRIDGE = ("bridge", (460, 370), (460, 530))


def codes(scenario):
    return [each.code for each in find_faults(scenario, shipped_catalogue()) if each.is_error]


def test_a_straight_line_is_a_rectangle():
    line = TerrainLine(points=((0, 0), (100, 0)), width=20)
    assert line.outline == ((0, 10), (100, 10), (100, -10), (0, -10))
    assert (line.length, line.middle) == (100, (50, 0))


def test_the_outline_of_a_saved_line_never_changes():
    outline = TerrainLine(points=((0, 0), (100, 50), (200, 0)), width=20).outline
    assert (len(outline), outline[3], outline[-4]) == (26, (57.82, 47.41), (67.18, 29.74))


def test_a_curve_passes_through_its_points_and_keeps_its_width():
    line = TerrainLine(points=RIVER[1:], width=70)
    shape = Polygon(list(line.outline))
    for point in RIVER[2:4]:
        assert shape.contains(*point)
        assert shape.distance_to_edge(*point) == pytest.approx(35, abs=0.5)


def test_a_hairpin_bend_leaves_no_hole():
    line = TerrainLine(points=((0, 0), (300, 20), (340, 70), (0, 300)), width=100)
    shape = Polygon(list(line.outline))
    assert not crosses_itself(line.outline)
    assert all(shape.contains(*point) for point in line.curve[1:-1])


def test_a_river_that_meets_the_edge_at_a_slant_leaves_no_gap():
    scenario = lined(draft(), RIVER)
    shape = FieldPlan(scenario, shipped_catalogue()).outline(scenario.pieces[0])
    assert shape.contains(0.5, 270) and shape.contains(0.5, 330)


def test_lines_may_cross_terrain_and_run_off_the_field():
    assert codes(lined(draft(), RIVER, BRIDGE, ("road", (460, 0), (460, 914)))) == []


def test_a_line_that_crosses_itself_is_refused_or_reported():
    loop = ((0, 0), (300, 0), (300, 200), (150, 200), (150, -200))
    assert "cross itself" in line_refusal(loop, 30)
    scenario = lined(draft(), BRIDGE)
    card = scenario.own_terrain[0]
    assert codes(with_changed_card(scenario, card.but(line=card.line.but(points=loop)))) == ["line"]


@pytest.mark.parametrize("how", ["east-west", "north-south"])
def test_drawn_terrain_is_truly_mirrored(how):
    plan = FieldPlan(lined(draft(), ("wall", (100, 100), (300, 150), (330, 300))), shipped_catalogue())
    bend = (914 - 300, 150) if how == "east-west" else (300, 914 - 150)
    for scenario in (reflected(plan, how), with_counterparts(plan, list(plan.items), how)[0]):
        shape = FieldPlan(scenario, plan.catalogue).outline(scenario.pieces[-1])
        assert shape.distance_to_edge(*bend) == pytest.approx(10, abs=1) and shape.contains(*bend)


def test_a_card_has_one_shape():
    with pytest.raises(ValidationError, match="either an outline or a line"):
        TerrainCard(id="bare", name="Bare", sides=(TerrainSide(name="Bare"),))


def test_bots_find_the_way_over_a_bridge():
    def extra(*lines):
        laid = lined(draft(), *lines)
        state = Table(own_terrain=laid.own_terrain, pieces=laid.pieces).state
        return detours_for(state, 22.0).extra_length(100.0, 700.0, 100.0, 150.0)

    by_the_bridge = math.dist((100, 700), (460, 450)) + math.dist((460, 450), (100, 150)) - 550
    assert extra(RIVER, BRIDGE) == pytest.approx(by_the_bridge, rel=0.3)
    assert extra(RIVER) > 10_000
