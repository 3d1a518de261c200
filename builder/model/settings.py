"""The user's preferences."""

from typing import Annotated, Literal

from pydantic import Field

from builder.model.base import Frozen, Id, Many, Name
from builder.model.box_rules import BoxRules
from builder.model.collection import Collection
from builder.model.house_rules import HouseRules

MOST_RECENT = 10
MOST_SAVED_SEATS = 200
MOST_RULE_SETS = 200

StepMark = Literal["answered", "skipped"]


class SavedSeat(Frozen):
    """A scenario's file, and one of its seats counted from 0."""

    scenario: str
    seat: Annotated[int, Field(ge=0)]


class Settings(Frozen):
    """The user's preferences, collection, checked rules and house rules.

    `recent` holds file paths, the latest first. `house_rules` names the one of `rule_sets` in use.
    `lists_folder` is where documents are saved, if not in the usual place, and `lists_elsewhere` are the
    other files on the start page.
    `house_designs` lets random armies and improved lists take the cards that this program invented.
    `army_seats` has the seat that an army is built for, by the path of its file. `box_steps` has what
    the data cannot show of the guided pass: the steps skipped, and those answered with nothing to add.
    `learned` has the lessons and puzzles that are done. `shows_battle_options` unfolds Quick battle.
    """

    disabled_packs: Many[Id] = ()
    box_rules: BoxRules = Field(default_factory=BoxRules)
    box_steps: dict[str, StepMark] = Field(default_factory=dict)
    learned: Many[Id] = ()
    shows_battle_options: bool = False
    rule_sets: Annotated[Many[HouseRules], Field(max_length=MOST_RULE_SETS)] = ()
    house_rules: Name = ""
    collection: Collection = Field(default_factory=Collection)
    use_collection: bool = False
    house_designs: bool = False
    recent: Annotated[Many[str], Field(max_length=100)] = ()
    lists_folder: str = ""
    lists_elsewhere: Many[str] = ()
    army_seats: dict[str, SavedSeat] = Field(default_factory=dict)
    unit: Literal["cm", "in"] = "cm"
    paper: Literal["a4", "letter"] = "a4"
    theme: Literal["system", "light", "dark"] = "system"
    list_view: bool = False
    player: Name = ""
    shows_disk_names: bool = False
    shows_threats: bool = True
    turns_field_to_seat: bool = True

    @property
    def rules_in_use(self) -> HouseRules | None:
        return next((rules for rules in self.rule_sets if rules.name == self.house_rules), None)
