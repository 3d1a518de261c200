"""A pack: one box, or one set of home-made material."""

from typing import Annotated, Literal

from pydantic import Field

from builder.model.base import Frozen, Id, Name, Prose
from builder.model.components import CommandCard, DeploymentCard, Disk, Race, ScenarioCard, TerrainCard

MOST_ENTRIES = 5000


class Pack(Frozen):
    kind: Literal["pack"] = "pack"
    version: Literal[1] = 1
    id: Id
    name: Name
    note: Prose = ""
    races: Annotated[tuple[Race, ...], Field(max_length=MOST_ENTRIES)] = ()
    disks: Annotated[tuple[Disk, ...], Field(max_length=MOST_ENTRIES)] = ()
    command_cards: Annotated[tuple[CommandCard, ...], Field(max_length=MOST_ENTRIES)] = ()
    deployment_cards: Annotated[tuple[DeploymentCard, ...], Field(max_length=MOST_ENTRIES)] = ()
    scenario_cards: Annotated[tuple[ScenarioCard, ...], Field(max_length=MOST_ENTRIES)] = ()
    terrain: Annotated[tuple[TerrainCard, ...], Field(max_length=MOST_ENTRIES)] = ()
