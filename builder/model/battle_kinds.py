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
]  # fmt: skip
DiskEventKind = Literal[
    "die", "arrives", "place", "activate", "pass", "flip", "engage", "shoot", "magic", "scatter", "cover",
    "fight", "strike", "damage", "blocked", "wound", "saved", "casualty", "ability", "unstable", "token",
    "boon", "edit",
]  # fmt: skip
EventKind = Literal[PlayerEventKind, DiskEventKind]

Phase = Literal["set-up", "activation", "melee", "end", "over"]
OutcomeReason = Literal["points", "initiative", "elimination", "sudden-death"]
# Where a disk is. One that is waiting joins the reserve in a later round; an absent one was taken away.
DiskPlace = Literal["field", "reserve", "casualties", "waiting", "absent"]
