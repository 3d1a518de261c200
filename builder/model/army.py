"""An army list. It holds ids, so a disk from a missing pack is kept."""

from typing import Annotated, Literal

from pydantic import Field

from builder.model.base import MOST_REGIMENTS as MOST_REGIMENTS
from builder.model.base import Frozen, Id, Many, Name, Prose
from builder.model.box_rules import BoxRules
from builder.model.house_rules import HouseRules
from builder.model.pack import MOST_CARRIED, Carried

MOST_UNITS = 100
MOST_CARDS = 100


class Regiment(Frozen):
    """`units` has one id for each disk."""

    hero: Id | None = None
    units: Annotated[Many[Id], Field(max_length=MOST_UNITS)] = ()

    @property
    def disks(self) -> tuple[str, ...]:
        return (self.hero, *self.units) if self.hero else self.units


class Army(Frozen):
    """One player's regiments and cards.

    `regiment_count` is the agreed number, if one was stated. `core_race` is the race of the core format.
    `reserve` is a tournament list's spare regiment, which takes no part in a battle. `needs` names the
    home-made packs that it uses, for someone who lacks them. `packs`, `box_rules` and `house_rules` are what
    it carries. If it is `self_contained`, those are all that apply: the reader's own corrections and rules do
    not.
    """

    kind: Literal["army"] = "army"
    version: Literal[1] = 1
    name: Name = ""
    player: Name = ""
    notes: Prose = ""
    format: Literal["core", "open", "tournament"] = "open"
    core_race: Id | None = None
    regiment_count: Annotated[int, Field(ge=1, le=MOST_REGIMENTS)] | None = None
    regiments: Annotated[Many[Regiment], Field(max_length=MOST_REGIMENTS)] = ()
    reserve: Regiment | None = None
    command_cards: Annotated[Many[Id], Field(max_length=MOST_CARDS)] = ()
    deployment_cards: Annotated[Many[Id], Field(max_length=MOST_CARDS)] = ()
    needs: Annotated[Many[Name], Field(max_length=MOST_CARRIED)] = ()
    packs: Carried = ()
    box_rules: BoxRules | None = None
    house_rules: HouseRules | None = None
    self_contained: bool = False
