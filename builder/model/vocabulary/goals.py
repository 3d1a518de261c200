"""Ways to score: the objectives of scenario cards and the victory conditions of scenarios."""

from typing import Annotated, Literal

from pydantic import Field

from builder.model.base import Frozen, Id, Small
from builder.model.vocabulary.selectors import Filter
from builder.model.vocabulary.terms import Edge

GoalKind = Literal["destroy", "survive", "hold", "reach"]
GoalPlace = Literal["centre", "enemy-zone", "own-zone", "terrain", "marker"]


class Goal(Frozen):
    """Scores `points` for each thing counted, up to `limit` points. What is counted goes by `kind`:

    - `destroy`: enemy disks that fit `disks` and count as this side's kills;
    - `survive`: own disks that fit `disks` and are on the field at the end;
    - `hold`: places that only this side has unpinned disks on, one of which fits `disks`;
    - `reach`: own unpinned disks that fit `disks` within short range of `edge`, by default the far one.

    `hold` and `reach` are counted as the game ends, or as every round ends. `spot` names one marker or
    terrain piece; without it each one counts. The centre is whatever lies within short range of the middle.

    With `sudden_death`, a side wins at once when its count gets that high. For `survive` it loses at once
    when fewer than that many are left, on the field or still to come.
    """

    kind: GoalKind
    disks: Filter | None = None
    place: GoalPlace = "centre"
    spot: Id | None = None
    edge: Edge | None = None
    each_round: bool = False
    points: Small = 1
    limit: Small | None = None
    sudden_death: Annotated[int, Field(ge=1, le=99)] | None = None
    secret: bool = False
