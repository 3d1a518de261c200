"""The kinds of decision that a game stops at, and the actions that answer each.

| Decision | Answered by |
| --- | --- |
| `initiative` | `choose` the player who comes next in the order |
| `scenario-card` | `choose` among the components' scenario cards |
| `draft` | `choose` among the components' zones |
| `zone` | `lay_zone` |
| `terrain` | `lay_terrain` |
| `deploy` | `place`; `DONE` |
| `scout` | `activate`; `DONE` |
| `command` | `choose` among the player's cards |
| `turn` | `activate`; `place`; `use_ability` of the card; `DONE` |
| `activation` | `flip`; `shoot`; `use_magic`; `use_ability` of the disk; `reanimate`; `DONE` |
| `pick` | `pick`; `DONE` if it is optional |
| `place` | `place` the summoned disk |
| `flip` | `flip` the disk that an ability moves |
| `confirm` | `CONFIRM`; `DONE` to decline |
| `sandbox` | `DONE` to start play |

The sandbox's edits are allowed at any decision, which is then asked again.
"""

from typing import Final, Literal

DecisionKind = Literal[
    "initiative", "scenario-card", "draft", "zone", "terrain", "deploy", "scout", "command", "turn",
    "activation", "pick", "place", "flip", "confirm", "sandbox",
]  # fmt: skip
# What a `pick` or a `deploy` is for. To `receive` is to take over an activation token.
Purpose = Literal["", "target", "strike", "scatter", "nearest", "receive", "fight", "deploy", "garrison"]

# The decisions that come up while an ability, a volley or a melee is being worked out.
WITHIN_AN_ACTION: Final[tuple[DecisionKind, ...]] = ("pick", "confirm", "flip", "place")
