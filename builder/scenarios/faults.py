"""What a check finds in a scenario, and where it is mended."""

from typing import Literal, NamedTuple

from builder.scenarios.items import NO_SEAT, ItemRef

Topic = Literal["field", "story", "seats", "victory", "rules", "events"]


class Finding(NamedTuple):
    """An error or warning about a scenario.

    `refs` are the things on the field that it is about. A `secret` one would give an objective away.
    """

    code: str
    message: str
    refs: tuple[ItemRef, ...] = ()
    topic: Topic = "field"
    seat: int = NO_SEAT
    goal: int | None = None
    is_error: bool = True
    secret: bool = False
    # Its place among the events or the named rules, whichever `topic` is.
    place: int | None = None
