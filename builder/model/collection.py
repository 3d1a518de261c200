"""What a player owns."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field

from builder.model.base import Frozen, Id, Signed, Small
from builder.model.catalogue import BOXES, CORE_BOX
from builder.model.components import CommandCard, DeploymentCard, Disk, Entry, TerrainCard
from builder.model.pack import MOST_ENTRIES, SECTIONS

MOST_SINGLES = 99
# The kinds of component that can be owned singly. Each has the field that it has in a pack.
OWNED_KINDS: tuple[type[Entry], ...] = (Disk, CommandCard, DeploymentCard, TerrainCard)

Singles = Annotated[dict[Id, Signed], Field(max_length=MOST_ENTRIES)]


class Collection(Frozen):
    """The boxes that a player owns, by pack id, and the single pieces gained or lost, by their ids.

    A house design is in no box, so it is owned once it is printed and entered as a single.
    """

    boxes: Annotated[dict[Id, Small], Field(max_length=MOST_ENTRIES)] = Field(
        default_factory=lambda: {CORE_BOX: 1}
    )
    disks: Singles = Field(default_factory=dict)
    command_cards: Singles = Field(default_factory=dict)
    deployment_cards: Singles = Field(default_factory=dict)
    terrain: Singles = Field(default_factory=dict)

    @classmethod
    def one_of_each_box(cls) -> Self:
        return cls(boxes=dict.fromkeys(BOXES, 1))

    @property
    def has_singles(self) -> bool:
        return any(map(self._singles, OWNED_KINDS))

    def singles_of(self, entry: Entry) -> int:
        """How many more of it are owned than the boxes hold. Negative if some are lost."""
        return self._singles(type(entry)).get(entry.id, 0)

    def with_singles(self, entry: Entry, more: int) -> Self:
        """With that many more of it, or fewer."""
        count = max(-MOST_SINGLES, min(MOST_SINGLES, self.singles_of(entry) + more))
        singles = {**self._singles(type(entry)), entry.id: count}
        return self.but(**{SECTIONS[type(entry)]: {key: n for key, n in singles.items() if n}})

    def without_singles(self) -> Self:
        return type(self)(boxes=self.boxes)

    def _singles(self, kind: type[Entry]) -> Mapping[str, int]:
        singles: Mapping[str, int] = getattr(self, SECTIONS[kind])
        return singles

    def __hash__(self) -> int:
        return hash(tuple(frozenset(counts.items()) for _, counts in self))
