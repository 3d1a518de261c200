"""Ways to score: the objectives of scenario cards and the victory conditions of scenarios."""

from typing import Annotated, Literal

from pydantic import Field

from builder.model.base import Frozen, Id, Small
from builder.model.vocabulary.areas import Area, AreaKind
from builder.model.vocabulary.selectors import Filter
from builder.model.vocabulary.terms import Edge

GoalKind = Literal["destroy", "survive", "hold", "reach", "escape", "carry", "deliver"]
# The kinds that are about a place, those that are about tokens, and those that can be counted every round.
PLACED_GOALS: tuple[GoalKind, ...] = ("hold", "reach", "escape", "deliver")
TOKEN_GOALS: tuple[GoalKind, ...] = ("carry", "deliver")
ROUND_GOALS: tuple[GoalKind, ...] = ("hold", "reach", "carry")


class Goal(Frozen):
    """Scores `points` for each thing counted, up to `limit` points. What is counted goes by `kind`:

    - `destroy`: enemy disks that fit `disks` and count as this side's kills;
    - `survive`: own disks that fit `disks` and are on the field at the end, or have left it alive;
    - `hold`: places that only this side has unpinned disks on, one of which fits `disks`;
    - `reach`: own unpinned disks that fit `disks` within short range of `edge`, by default the far one;
    - `escape`: own disks that fit `disks` and have left by the place. The goal makes it a way out: such a
      disk leaves as soon as its own move takes it there, unless it lands on an enemy;
    - `carry`: tokens that own disks that fit `disks` carry, or have left with;
    - `deliver`: tokens that such disks have brought to the place, where they are taken off the field.

    `hold`, `reach` and `carry` are counted as the game ends, or as every round ends. `place`, `spot` and
    `edge` are as for an `Area`. `token` names one token; without it each one counts. A neutral disk counts
    for `destroy` and `survive` only if `disks` names it or asks for neutral ones.

    With `sudden_death`, a side wins at once when its count gets that high. For `survive` it loses at once
    when fewer than that many are left, on the field or still to come.
    """

    kind: GoalKind
    disks: Filter | None = None
    place: AreaKind = "centre"
    spot: Id | None = None
    edge: Edge | None = None
    each_round: bool = False
    points: Small = 1
    limit: Small | None = None
    sudden_death: Annotated[int, Field(ge=1, le=99)] | None = None
    secret: bool = False
    token: Id | None = None

    @property
    def area(self) -> Area | None:
        """The place that it is about, if any."""
        if self.kind not in PLACED_GOALS:
            return None
        if self.kind == "reach" or self.place == "edge":
            return Area(place="edge", edge=self.edge)
        return Area(place=self.place, spot=self.spot if self.place in ("marker", "terrain") else None)
