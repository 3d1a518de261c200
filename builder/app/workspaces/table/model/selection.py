"""What a player has chosen that outlasts any one tool."""

from dataclasses import dataclass, field

from builder.engine.core.pieces import NOBODY


@dataclass(frozen=True)
class TableSelection:
    """The selected disk or terrain piece, by its number. At most one is set."""

    disk: int = NOBODY
    piece: int = NOBODY


@dataclass
class ToolOptions:
    """The tools' settings."""

    flip_by_flip: bool = False
    sandbox_seat: int = 0
    sandbox_search: str = ""
    # By seat, so that each side keeps its own race while a pile is built from both.
    sandbox_shelves: dict[int, str] = field(default_factory=dict)
