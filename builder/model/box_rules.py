"""The rules as an owner has found them in the box."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from builder.model.base import Frozen, Id, Many
from builder.model.rules import SETTINGS, Rules, SettingValues, shipped_rules

MOST_TERMS = 1000


class BoxRules(Frozen):
    """The rules settings and glossary terms that have been checked against a box.

    `settings` has the value of each one checked, whether or not it is the shipped one. `terms` has the keys
    of the terms whose text is right as it stands. House rules are changes on top of these.
    """

    settings: SettingValues = Field(default_factory=dict)
    terms: Annotated[Many[Id], Field(max_length=MOST_TERMS)] = ()

    @model_validator(mode="after")
    def _values_are_settings(self) -> Self:
        self.rules()
        return self

    def rules(self) -> Rules:
        """The shipped rules, as the box corrects them."""
        return shipped_rules().but(**self.settings) if self.settings else shipped_rules()

    def is_assumed(self, *settings: str) -> bool:
        """Whether any of these settings is still only our reading."""
        return any(SETTINGS[name].assumed and name not in self.settings for name in settings)

    def __bool__(self) -> bool:
        return bool(self.settings or self.terms)

    def __hash__(self) -> int:
        return hash((frozenset(self.settings.items()), self.terms))


# Built unchecked, to keep start-up quick.
NOTHING_CHECKED = BoxRules.model_construct(settings={})
