"""What every document is made of."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field

T = TypeVar("T")

# Checking stops at the first bad item, since listing a million errors would take gigabytes.
Many = Annotated[tuple[T, ...], Field(fail_fast=True)]
Id = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=80)]
Name = Annotated[str, Field(max_length=200)]
MOST_REGIMENTS = 30
LONGEST_PROSE = 20_000
Prose = Annotated[str, Field(max_length=LONGEST_PROSE)]
Small = Annotated[int, Field(ge=0, le=99)]
Signed = Annotated[int, Field(ge=-99, le=99)]
Millimetres = Annotated[float, Field(ge=-10_000, le=10_000)]
Point = tuple[Millimetres, Millimetres]


class Frozen(BaseModel):
    """An immutable, hashable value."""

    # Validators are built on first use, so that start-up pays only for the documents it reads.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    def but(self, /, **changes: Any) -> Self:
        """A copy with some fields changed, validated so that whatever is made can be saved and reopened."""
        return type(self)(**{**self.__dict__, **changes})


def data_folder() -> Path:
    # Not importlib.resources, whose imports would slow every command down.
    return Path(import_module("builder.data").__path__[0])


def nested_models(part: object) -> Iterator[Frozen]:
    """A model and every model inside it, in the order of their fields."""
    if isinstance(part, Frozen):
        yield part
        part = tuple(vars(part).values())
    if isinstance(part, tuple):
        for child in part:
            if isinstance(child, Frozen | tuple):
                yield from nested_models(child)
