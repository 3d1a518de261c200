"""Places on the field, as goals, events, rules and reinforcements name them."""

from typing import Literal

from builder.model.base import Frozen, Id
from builder.model.vocabulary.terms import Edge

AreaKind = Literal["centre", "enemy-zone", "own-zone", "terrain", "marker", "edge"]


class Area(Frozen):
    """A place. A disk is on it if any part of the disk is.

    `spot` names one marker or terrain piece; without it, each one will do. The centre is whatever lies
    within short range of the middle, and an edge whatever lies within short range of it. Zones, and the far
    edge that a missing `edge` stands for, are as the disk's own seat sees them.
    """

    place: AreaKind
    spot: Id | None = None
    edge: Edge | None = None
