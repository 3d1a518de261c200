"""House rules: changes to the rules settings, under a name."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from builder.model.base import Frozen
from builder.model.box_rules import NOTHING_CHECKED, BoxRules
from builder.model.rules import Rules, SettingValues


class HouseRules(Frozen):
    """A named set of rules settings. It holds only those that differ from the box's."""

    name: Annotated[str, Field(min_length=1, max_length=200)]
    changes: SettingValues = Field(default_factory=dict)

    @model_validator(mode="after")
    def _changes_are_settings(self) -> Self:
        self.rules(NOTHING_CHECKED)
        return self

    @classmethod
    def of(cls, rules: Rules, name: str, box: BoxRules) -> Self:
        return cls(name=name or "House rules", changes=rules.changes_from(box.rules()))

    def rules(self, box: BoxRules) -> Rules:
        return box.rules().but(**self.changes)

    def __hash__(self) -> int:
        return hash((self.name, frozenset(self.changes.items())))


RuleSets = tuple[HouseRules, ...]
