"""What each of several swaps is worth, from games that all tell of every swap.

Each game is played twice: with some of the swaps, and with just the others. Those sets are the rows of a
Hadamard matrix, so over all the rows whatever the other swaps do cancels out.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from builder.lab.intervals import Gain
from builder.lab.optimiser.swaps import Swap

_LEAST_ROWS = 8


class Share(NamedTuple):
    """A swap, and what it gains on average over lists with and without the other swaps."""

    swap: Swap
    gain: Gain


def design(swaps: Sequence[Swap]) -> Iterator[tuple[list[Swap], list[Swap]]]:
    """The pairs of sets to play against the same opponents, equally often."""
    for row in range(max(_LEAST_ROWS, 1 << (len(swaps) - 1).bit_length())):
        sides: tuple[list[Swap], list[Swap]] = [], []
        for column, swap in enumerate(swaps):
            sides[(row & column).bit_count() % 2].append(swap)
        yield sides


def shares_from(swaps: Sequence[Swap], gains: Sequence[Gain]) -> list[Share]:
    """From the gain of the first set over the second, in each row of the `design`."""
    shares = []
    for column, swap in enumerate(swaps):
        its_way = [
            Gain(gain.lost, gain.gained, gain.games) if (row & column).bit_count() % 2 else gain
            for row, gain in enumerate(gains)
        ]
        shares.append(Share(swap, Gain(*map(sum, zip(*its_way, strict=True)))))
    return shares
