"""A scenario: the field, who sits where, and how to win.

Positions are in millimetres from the north-west corner: x runs east, y runs south, and angles turn clockwise.
"""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from builder.model.army import MOST_REGIMENTS, Army
from builder.model.base import Frozen, Id, Many, Millimetres, Name, Prose, Signed
from builder.model.box_rules import BoxRules
from builder.model.components import TerrainCard
from builder.model.house_rules import HouseRules
from builder.model.pack import MOST_CARRIED, Carried
from builder.model.vocabulary.abilities import STANDING_TRIGGERS, Abilities, require_triggers
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.terms import Edge

MOST_ITEMS = 1000
FieldLength = Annotated[float, Field(ge=400, le=3000)]
Round = Annotated[int, Field(ge=1, le=20)]


class Piece(Frozen):
    """Terrain on the field. `card` is in the catalogue or in the scenario's `own_terrain`."""

    id: Id
    card: Id
    side: Literal[0, 1] = 0
    x: Millimetres
    y: Millimetres
    angle: Annotated[float, Field(ge=-360, le=360)] = 0


class Marker(Frozen):
    """A round objective: a token when small, an area when large."""

    id: Id
    name: Name = ""
    x: Millimetres
    y: Millimetres
    radius: Annotated[float, Field(ge=5, le=1500)] = 15


class Label(Frozen):
    id: Id
    text: Name
    x: Millimetres
    y: Millimetres


class Zone(Frozen):
    """A deployment card on its seat's edge. `along` is its middle's x, or its y on the west or east edge."""

    id: Id
    card: Id
    along: Millimetres


class StartingDisk(Frozen):
    """A disk that starts on the table: one of the seat's army if it has such a disk, else an extra."""

    id: Id
    disk: Id
    x: Millimetres
    y: Millimetres


class Wave(Frozen):
    """Disks that join the reserve as `round` starts: a regiment of the army, counted from 0, and extras."""

    round: Round
    regiment: Annotated[int, Field(ge=0, lt=MOST_REGIMENTS)] | None = None
    disks: Annotated[Many[Id], Field(max_length=50)] = ()


class Seat(Frozen):
    """Seats with the same `team` are allies. `handicap` changes each of the seat's heroes' recruitment
    points; `head_start` is added to its score."""

    name: Name = ""
    edge: Edge
    team: Annotated[int, Field(ge=1, le=4)] | None = None
    regiments: Annotated[int, Field(ge=1, le=MOST_REGIMENTS)] | None = None
    handicap: Signed = 0
    head_start: Signed = 0
    army: Army | None = None
    zones: Annotated[Many[Zone], Field(max_length=MOST_REGIMENTS)] = ()
    disks: Annotated[Many[StartingDisk], Field(max_length=100)] = ()
    waves: Annotated[Many[Wave], Field(max_length=20)] = ()
    goals: Annotated[Many[Goal], Field(max_length=20)] = ()


class Scenario(Frozen):
    """Each `_mode` leaves a step to the normal set-up, fixes its outcome or turns it off.

    Fixed zones are the seats' `zones`, fixed terrain is `pieces`, a fixed ability is `ability_card`'s, and
    fixed objectives are the seats' `goals`. `special_rules` always apply. `initiative` fixes the order of
    the seats. A size or a number of rounds that is left out comes from the rules settings.
    `own_rule` is in the designer's own words: it is printed, and never played.
    `credit` says whose design it is. The last four fields are as for an army.
    """

    kind: Literal["scenario"] = "scenario"
    version: Literal[1] = 1
    name: Name = ""
    credit: Name = ""
    briefing: Prose = ""
    width: FieldLength | None = None
    height: FieldLength | None = None
    rounds: Round | None = None
    seats: Annotated[Many[Seat], Field(min_length=2, max_length=4)]
    initiative: Many[int] = ()
    zone_mode: Literal["setup", "fixed"] = "setup"
    terrain_mode: Literal["setup", "fixed", "off"] = "setup"
    ability_mode: Literal["setup", "fixed", "off"] = "setup"
    objective_mode: Literal["setup", "fixed", "off"] = "setup"
    kills_score: bool = True
    ability_card: Id | None = None
    special_rules: Abilities = ()
    own_rule: Prose = ""
    own_terrain: Annotated[Many[TerrainCard], Field(max_length=MOST_ITEMS)] = ()
    pieces: Annotated[Many[Piece], Field(max_length=MOST_ITEMS)] = ()
    markers: Annotated[Many[Marker], Field(max_length=MOST_ITEMS)] = ()
    labels: Annotated[Many[Label], Field(max_length=MOST_ITEMS)] = ()
    needs: Annotated[Many[Name], Field(max_length=MOST_CARRIED)] = ()
    packs: Carried = ()
    box_rules: BoxRules | None = None
    house_rules: HouseRules | None = None
    self_contained: bool = False

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        require_triggers(self.special_rules, STANDING_TRIGGERS, "a scenario")
        if self.initiative and sorted(self.initiative) != list(range(len(self.seats))):
            raise ValueError("the initiative order must name each seat once, counting from 0")
        return self


SEATING: tuple[Edge, ...] = ("south", "north", "west", "east")


def pitched_battle(players: int, *, terrain: bool = True, scenario_cards: bool = True) -> Scenario:
    """The game as it comes in the box, with everything left to the normal set-up."""
    return Scenario(
        name="Pitched battle",
        seats=tuple(Seat(edge=edge) for edge in SEATING[:players]),
        terrain_mode="setup" if terrain else "off",
        ability_mode="setup" if scenario_cards else "off",
        objective_mode="setup" if scenario_cards else "off",
    )
