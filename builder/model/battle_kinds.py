"""The closed sets of words that the engine plays with and a battle record saves.

`engine/actions.py` and `engine/events.py` say what each kind of action and event means.
"""

from typing import Literal

PlayKind = Literal[
    "choose", "zone", "terrain", "place", "activate", "ability", "flip", "shoot", "magic", "reanimate",
    "pick", "confirm", "done",
]  # fmt: skip
EditKind = Literal[
    "edit-add", "edit-move", "edit-remove", "edit-height", "edit-token", "edit-terrain", "edit-terrain-move",
    "edit-terrain-remove", "edit-roll", "edit-melee",
]  # fmt: skip
ActionKind = Literal[PlayKind, EditKind]

PlayerEventKind = Literal[
    "d6", "initiative-roll", "initiative", "scenario-card", "objective", "draft", "zone", "zone-lost",
    "terrain", "round", "melee", "end-phase", "card", "turn-order", "turn", "score", "out", "over", "edit",
    "event", "cut-short", "story", "terrain-change", "token-appears",
]  # fmt: skip
DiskEventKind = Literal[
    "die", "arrives", "place", "activate", "pass", "flip", "engage", "shoot", "magic", "scatter", "cover",
    "fight", "strike", "damage", "blocked", "wound", "saved", "casualty", "ability", "unstable", "token",
    "boon", "edit", "picks-up", "drops", "delivers", "leaves",
]  # fmt: skip
EventKind = Literal[PlayerEventKind, DiskEventKind]

Phase = Literal["set-up", "activation", "melee", "end", "over"]
OutcomeReason = Literal["points", "initiative", "elimination", "sudden-death", "event"]
# Where a disk is. One that is waiting joins the reserve in a later round; an absent one was taken away.
# One that has escaped left the battle alive, and a hidden one has a place that only its side knows.
DiskPlace = Literal["field", "reserve", "casualties", "waiting", "absent", "escaped", "hidden"]
# Where a token is. One that is waiting has yet to appear, and one that is gone left with its carrier.
TokenPlace = Literal["field", "carried", "delivered", "waiting", "gone"]
