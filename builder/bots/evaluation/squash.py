"""Keeping a number of any size within bounds."""

import math


def squash(value: float) -> float:
    """From -1 to 1, and nearly unchanged near 0."""
    return value / math.sqrt(1.0 + value * value)
