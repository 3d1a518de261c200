"""Long sums that can be done a little at a time, between frames."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
# It yields wherever it may be paused, and returns its answer.
Work = Generator[None, None, T]


def finish(work: Work[T]) -> T:
    """The answer, worked out in one go."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        answer: T = done.value
        return answer
