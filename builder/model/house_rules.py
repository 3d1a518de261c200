"""House rules: changes to the shipped rules settings, under a name."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from builder.model.base import Frozen
from builder.model.catalogue import shipped_catalogue
from builder.model.rules import Rules


class HouseRules(Frozen):
    """A named set of rules settings. It holds only those that differ from the shipped ones."""

    name: Annotated[str, Field(min_length=1, max_length=200)]
    changes: dict[str, bool | int | float | str] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _changes_are_settings(self) -> Self:
        self.rules()
        return self

    @classmethod
    def of(cls, rules: Rules, name: str) -> Self:
        return cls(name=name or "House rules", changes=rules.changes_from(shipped_catalogue().rules))

    def rules(self) -> Rules:
        return shipped_catalogue().rules.but(**self.changes)

    def __hash__(self) -> int:
        return hash((self.name, frozenset(self.changes.items())))
