"""Solving the normal equations of a regression. The product does without NumPy."""

from collections.abc import Sequence
from math import sqrt
from operator import mul


def dot(one: Sequence[float], other: Sequence[float]) -> float:
    """As far as the shorter goes."""
    total: float = sum(map(mul, one, other))
    return total


class Cholesky:
    """The factor L of a symmetric matrix, given its lower triangle, with `ridge` added to its diagonal."""

    def __init__(self, triangle: Sequence[Sequence[float]], ridge: float) -> None:
        self.rows: list[list[float]] = []
        for sums in triangle:
            row = self.forward(sums)
            row.append(sqrt(sums[-1] + ridge - dot(row, row)))
            self.rows.append(row)

    def forward(self, right_side: Sequence[float]) -> list[float]:
        """Solves L x = b."""
        found: list[float] = []
        for row, total in zip(self.rows, right_side, strict=False):
            found.append((total - dot(found, row)) / row[-1])
        return found

    def backward(self, right_side: Sequence[float]) -> list[float]:
        """Solves Lᵀ x = b."""
        left = list(right_side)
        for place in reversed(range(len(left))):
            row = self.rows[place]
            left[place] = found = left[place] / row[-1]
            left[:place] = [each - found * part for each, part in zip(left[:place], row, strict=False)]
        return left
