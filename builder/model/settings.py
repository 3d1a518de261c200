"""The user's preferences."""

from typing import Annotated, Literal

from pydantic import Field

from builder.model.base import Frozen, Id, Name
from builder.model.collection import Collection


class Settings(Frozen):
    """`recent` holds file paths, the latest first."""

    disabled_packs: tuple[Id, ...] = ()
    collection: Collection = Field(default_factory=Collection)
    use_collection: bool = False
    recent: Annotated[tuple[str, ...], Field(max_length=100)] = ()
    unit: Literal["cm", "in"] = "cm"
    paper: Literal["a4", "letter"] = "a4"
    theme: Literal["system", "light", "dark"] = "system"
    player: Name = ""
