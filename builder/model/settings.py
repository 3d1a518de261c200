"""The user's preferences."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from builder.model.base import Frozen, Id, Many, Name
from builder.model.catalogue import shipped_catalogue
from builder.model.collection import Collection
from builder.model.rules import Rules

MOST_RECENT = 10


class HouseRules(Frozen):
    """A named set of rules settings. It holds only those that differ from the shipped ones."""

    name: Annotated[str, Field(min_length=1, max_length=200)]
    changes: dict[str, bool | int | float | str] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _changes_are_settings(self) -> Self:
        self.rules()
        return self

    def rules(self) -> Rules:
        return shipped_catalogue().rules.but(**self.changes)

    def __hash__(self) -> int:
        return hash((self.name, frozenset(self.changes.items())))


class Settings(Frozen):
    """The user's preferences, collection and house rules.

    `recent` holds file paths, the latest first. `house_rules` names the one of `rule_sets` in use.
    `house_designs` lets random armies and improved lists take the cards that this program invented.
    """

    disabled_packs: Many[Id] = ()
    rule_sets: Annotated[Many[HouseRules], Field(max_length=200)] = ()
    house_rules: Name = ""
    collection: Collection = Field(default_factory=Collection)
    use_collection: bool = False
    house_designs: bool = False
    recent: Annotated[Many[str], Field(max_length=100)] = ()
    unit: Literal["cm", "in"] = "cm"
    paper: Literal["a4", "letter"] = "a4"
    theme: Literal["system", "light", "dark"] = "system"
    player: Name = ""

    @property
    def rules_in_use(self) -> HouseRules | None:
        return next((rules for rules in self.rule_sets if rules.name == self.house_rules), None)
