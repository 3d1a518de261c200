"""What a player can do. Each kind of decision takes these kinds of action:

| Decision | Actions |
| --- | --- |
| `initiative` | `choose` the player (`option`) who comes next in the order |
| `scenario-card` | `choose` a card (`option` indexes the components' scenario cards) |
| `draft` | `choose` a deployment card (`option` indexes the components' zones) |
| `zone` | `zone`: lay card `option` of the player's, or its reverse (`side` 1), with its middle at `x` |
| `terrain` | `terrain`: lay card `option` of the components', `side` up, at `x`, `y` and `angle` |
| `deploy` | `place` a `disk` at `x`, `y` by the way in `option` (see `placement`); `done` |
| `scout` | `activate` a `disk`; `done` |
| `command` | `choose` a card (`option` indexes the player's cards) |
| `turn` | `activate` a `disk`; `place` one; use the card's `ability` number `option` with a `disk`; `done` |
| `activation` | `flip` to `x`, `y`; `shoot` weapon `option` at `target`; `magic` at `target`; focus |
| | `ability` number `option`; `reanimate` in way `option`; `done` |
| `pick` | `pick` a `target`; `done` if it is optional |
| `place` | `place` the summoned `disk` at `x`, `y` |
| `flip` | `flip` the disk to `x`, `y` |
| `confirm` | `confirm`; `done` to decline |
| `sandbox` | `done` to start play |

A flying disk's whole move is one `flip`, to any point within its reach.
"""

from typing import Final, final

from builder.engine.core.geometry import snap
from builder.engine.core.pieces import NOBODY

# The kinds that need a point. Among a decision's options they stand for all the points there are.
AIMED: Final = ("flip", "place", "zone", "terrain")


@final
class Action:
    """Never changed once made. `name` is used only by the sandbox."""

    __slots__ = ("angle", "disk", "kind", "name", "option", "side", "target", "x", "y")

    def __init__(
        self,
        kind: str,
        disk: int = NOBODY,
        target: int = NOBODY,
        option: int = 0,
        x: float = 0.0,
        y: float = 0.0,
        angle: float = 0.0,
        side: int = 0,
        name: str = "",
    ) -> None:
        self.kind = kind
        self.disk = disk
        self.target = target
        self.option = option
        self.x: float = snap(x) if x else 0.0
        self.y: float = snap(y) if y else 0.0
        self.angle: float = snap(angle) if angle else 0.0
        self.side = side
        self.name = name

    def at(self, x: float, y: float, angle: float = 0.0) -> "Action":
        return Action(self.kind, self.disk, self.target, self.option, x, y, angle, self.side, self.name)

    def fields(self) -> tuple[str, int, int, int, float, float, float, int, str]:
        """The constructor's arguments."""
        return (
            self.kind,
            self.disk,
            self.target,
            self.option,
            self.x,
            self.y,
            self.angle,
            self.side,
            self.name,
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and self.fields() == other.fields()

    def __hash__(self) -> int:
        return hash(self.fields())

    def __repr__(self) -> str:
        return f"Action{self.fields()}"


DONE: Final = Action("done")


class Refused(ValueError):
    """The action is against the rules, for the reason given. Nothing has changed."""
