"""A pack: one box, or one set of home-made material."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import Field

from builder.model.base import Frozen, Id, Many, Name, Prose
from builder.model.components import (
    CommandCard,
    DeploymentCard,
    Disk,
    Entry,
    KeywordDefinition,
    Race,
    ScenarioCard,
    TerrainCard,
)

MOST_ENTRIES = 5000
MOST_CARRIED = 50
MOST_FORMER_NAMES = 50

# Each kind of entry, and the field that holds it in a pack or a catalogue.
SECTIONS: dict[type[Entry], str] = {
    Race: "races",
    Disk: "disks",
    CommandCard: "command_cards",
    DeploymentCard: "deployment_cards",
    ScenarioCard: "scenario_cards",
    TerrainCard: "terrain",
    KeywordDefinition: "keywords",
}
ENTRY_NOUNS: dict[type[Entry], str] = {
    Race: "race",
    Disk: "disk",
    CommandCard: "command card",
    DeploymentCard: "deployment card",
    ScenarioCard: "scenario card",
    TerrainCard: "terrain card",
    KeywordDefinition: "keyword",
}


class Pack(Frozen):
    """A named set of entries. One with the id of a shipped entry corrects it.

    `disks_in_box` is for a box with some unlisted. Armies that were saved before the pack was renamed know it
    by one of its `former_names`.
    """

    kind: Literal["pack"] = "pack"
    version: Literal[1] = 1
    id: Id
    name: Name
    former_names: Annotated[Many[Name], Field(max_length=MOST_FORMER_NAMES)] = ()
    note: Prose = ""
    disks_in_box: Annotated[int, Field(ge=0, le=MOST_ENTRIES)] = 0
    races: Annotated[Many[Race], Field(max_length=MOST_ENTRIES)] = ()
    disks: Annotated[Many[Disk], Field(max_length=MOST_ENTRIES)] = ()
    command_cards: Annotated[Many[CommandCard], Field(max_length=MOST_ENTRIES)] = ()
    deployment_cards: Annotated[Many[DeploymentCard], Field(max_length=MOST_ENTRIES)] = ()
    scenario_cards: Annotated[Many[ScenarioCard], Field(max_length=MOST_ENTRIES)] = ()
    terrain: Annotated[Many[TerrainCard], Field(max_length=MOST_ENTRIES)] = ()
    keywords: Annotated[Many[KeywordDefinition], Field(max_length=MOST_ENTRIES)] = ()

    def answers_to(self, name: str) -> bool:
        """Whether it is the pack that a document's `needs` means by this name."""
        known = [
            each.strip().casefold() for each in (self.name, *self.former_names, self.id.replace("-", " "))
        ]
        return name.strip().casefold() in known

    def section(self, kind: type[Entry]) -> tuple[Entry, ...]:
        entries: tuple[Entry, ...] = getattr(self, SECTIONS[kind])
        return entries

    @property
    def entries(self) -> list[Entry]:
        return [entry for kind in SECTIONS for entry in self.section(kind)]

    def holding(self, entries: Iterable[Entry]) -> Self:
        """The same pack with just these entries."""
        sections: dict[str, list[Entry]] = {field: [] for field in SECTIONS.values()}
        for entry in entries:
            sections[SECTIONS[type(entry)]].append(entry)
        return self.but(**sections)

    def without_photos(self) -> Self:
        entries = self.entries
        if not any(entry.has_photo for entry in entries):
            return self
        return self.holding(entry.without_photos() for entry in entries)


# The packs that an army or scenario takes with it, so that it opens anywhere.
Carried = Annotated[Many[Pack], Field(max_length=MOST_CARRIED)]

# Where corrections go, unless the user puts them in another pack. Built unchecked, to keep start-up quick.
CORRECTIONS = Pack.model_construct(id="my-corrections", name="My corrections")
