"""Streams of random numbers that copy cheaply and run the same on every system."""

from hashlib import blake2b
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

_WORD: Final = 0xFFFFFFFF


@final
@mypyc_attr(free_list_len=1)
class RandomStream:
    """A seeded source of random numbers, by Chris Doty-Humphrey's sfc32.

    It needs no multiplication, so compiled code stays in machine words.
    """

    __slots__ = ("a", "b", "c", "count")

    def __init__(self, a: int, b: int, c: int, count: int) -> None:
        self.a: i64 = a
        self.b: i64 = b
        self.c: i64 = c
        self.count: i64 = count

    def copy(self) -> "RandomStream":
        return RandomStream(self.a, self.b, self.c, self.count)

    def word(self) -> int:
        b = self.b
        c = self.c
        result = (self.a + b + self.count) & _WORD
        self.count = (self.count + 1) & _WORD
        self.a = b ^ (b >> 9)
        self.b = (c + (c << 3)) & _WORD
        self.c = (((c << 21) | (c >> 11)) + result) & _WORD
        return result

    def below(self, limit: int) -> int:
        return self.word() % limit

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * (self.word() / 4294967296.0)

    def shuffled(self, count: int) -> list[int]:
        """The numbers below `count`, in a random order."""
        order = list(range(count))
        for last in range(count - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order


def random_stream(seed: int, purpose: str) -> RandomStream:
    """The stream of a seed for one purpose, which has nothing to do with those for other purposes."""
    bits = int.from_bytes(blake2b(f"{seed} {purpose}".encode(), digest_size=12).digest(), "big")
    return RandomStream(bits & _WORD, (bits >> 32) & _WORD, bits >> 64, 1)
