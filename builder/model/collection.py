"""What a player owns."""

from typing import Annotated

from pydantic import Field

from builder.model.base import Frozen, Id, Signed, Small
from builder.model.catalogue import CORE_BOX
from builder.model.pack import MOST_ENTRIES


class Collection(Frozen):
    """`boxes` counts the boxes owned by pack id. `disks` adds single disks, or takes lost ones away."""

    boxes: Annotated[dict[Id, Small], Field(max_length=MOST_ENTRIES)] = Field(
        default_factory=lambda: {CORE_BOX: 1}
    )
    disks: Annotated[dict[Id, Signed], Field(max_length=MOST_ENTRIES)] = Field(default_factory=dict)

    def __hash__(self) -> int:
        return hash((frozenset(self.boxes.items()), frozenset(self.disks.items())))
