"""The work of drawing terrain stays small whatever its outline."""

from builder.art.scatter import TerrainArea
from builder.art.svg import polar
from builder.art.terrain import terrain_shapes

STAR = tuple(polar(450, 360 * 49 * n / 99) for n in range(99))
SQUARE = ((0, 0), (96, 0), (96, 30), (0, 30))


def test_only_a_tangle_goes_without_its_soft_edge():
    assert "stroke-opacity" in terrain_shapes(SQUARE, "bridge")
    assert "stroke-opacity" not in terrain_shapes(STAR, "bridge")


def test_rows_keep_their_margin_and_are_limited_in_number():
    assert list(TerrainArea(SQUARE, "").rows(10, 5)) == [((8, 10), (88, 10)), ((8, 20), (88, 20))]
    assert 0 < len(list(TerrainArea(STAR, "").rows(6, 0.5))) <= 130
