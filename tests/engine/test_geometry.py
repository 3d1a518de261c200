import math

from hypothesis import example, given
from hypothesis import strategies as st

from builder.engine.core.geometry import snap


@given(st.floats(-1e7, 1e7))
@example(0.0005)
@example(-0.0005)
@example(2.0025)
def test_a_length_snaps_to_the_nearest_thousandth_and_a_half_goes_up(length):
    assert snap(length) == math.floor(length * 1000 + 0.5) / 1000
