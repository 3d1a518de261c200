"""The choices that a printout offers."""

from dataclasses import dataclass
from typing import Literal

from builder.english.lengths import Unit

Layout = Literal["full", "compact", "tournament"]
Paper = Literal["a4", "letter"]

PAPER_SIZES: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}


@dataclass(frozen=True)
class PrintOptions:
    """The choices for a printout.

    `cut_outs` adds a roster's house-design cards, or a scenario's own pieces, at true size. `player` names an
    army that names nobody.

    `backs` is for print and play. `one_pick_list` says once what to take from the box for all the armies.
    `story` gives a campaign's story so far, in place of its booklet. `event` heads each tournament sheet.
    """

    layout: Layout = "full"
    paper: Paper = "a4"
    unit: Unit = "cm"
    cut_outs: bool = False
    low_ink: bool = False
    backs: bool = True
    player: str = ""
    one_pick_list: bool = False
    story: bool = False
    event: str = ""

    @property
    def saves_ink(self) -> bool:
        return self.low_ink or self.layout != "full"
