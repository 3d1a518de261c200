"""What the table is being used for."""

from enum import Enum, auto


class TableMode(Enum):
    """The table is in exactly one of these."""

    PLAYING = auto()  # people and bots each make their own decisions
    BOT_FINISHING = auto()  # a bot makes people's decisions too
    PAUSED = auto()  # the bots wait
    EDITING = auto()  # the bots wait, and anything can be changed by hand
    REVIEWING = auto()  # any one step is on show
    REPLAYING = auto()  # the steps are shown one after another

    @property
    def is_review(self) -> bool:
        """Whether the battle is being looked through, and cannot change."""
        return self in (TableMode.REVIEWING, TableMode.REPLAYING)
