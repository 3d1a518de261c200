"""The file in which an owner shares what they have found in the box."""

from typing import Annotated, Literal

from pydantic import Field

from builder.model.base import Frozen, Many, Name
from builder.model.box_rules import BoxRules
from builder.model.house_rules import HouseRules
from builder.model.pack import CORRECTIONS, Pack
from builder.model.settings import MOST_RULE_SETS


class BoxFile(Frozen):
    """One owner's checked rules, corrected and confirmed entries with their pictures, and house rules."""

    kind: Literal["box"] = "box"
    version: Literal[1] = 1
    name: Name = ""
    rules: BoxRules = Field(default_factory=BoxRules)
    corrections: Pack = Field(default_factory=lambda: CORRECTIONS)
    rule_sets: Annotated[Many[HouseRules], Field(max_length=MOST_RULE_SETS)] = ()
