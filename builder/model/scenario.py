"""A scenario: the field, who sits where, and how to win.

Positions are in millimetres from the north-west corner: x runs east, y runs south, and angles turn clockwise.
"""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from builder.model.army import MOST_REGIMENTS, Army
from builder.model.base import Frozen, Id, Many, Millimetres, Name, Prose, Signed, Small
from builder.model.box_rules import BoxRules
from builder.model.components import TerrainCard
from builder.model.house_rules import HouseRules
from builder.model.pack import MOST_CARRIED, Carried
from builder.model.vocabulary.abilities import STANDING_TRIGGERS, Abilities, require_triggers
from builder.model.vocabulary.areas import Area
from builder.model.vocabulary.effects import Lasting
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.selectors import Filter
from builder.model.vocabulary.story import Arrive, NamedRule, RegimentNumber, Round, ScenarioEvent, Seats
from builder.model.vocabulary.terms import Edge

MOST_ITEMS = 1000
MOST_EVENTS = 100
MOST_TOKENS = 50
# The pack in which a scenario carries the disks that were made for it.
OWN_PACK = "scenario-disks"
FieldLength = Annotated[float, Field(ge=400, le=3000)]


class Piece(Frozen):
    """Terrain on the field. `card` is in the catalogue or in the scenario's `own_terrain`.

    A `later` piece is not there until an event lays it.
    """

    id: Id
    card: Id
    side: Literal[0, 1] = 0
    x: Millimetres
    y: Millimetres
    angle: Annotated[float, Field(ge=-360, le=360)] = 0
    later: bool = False


class Marker(Frozen):
    """A round objective: a token when small, an area when large."""

    id: Id
    name: Name = ""
    x: Millimetres
    y: Millimetres
    radius: Annotated[float, Field(ge=5, le=1500)] = 15


class ObjectiveToken(Frozen):
    """Something to carry, such as a chest.

    An unpinned disk that touches it picks it up, if it is of `seats`, fits `carriers` and carries no other.
    A carrier that falls drops it where it lay. A `later` one is not there until an event makes it appear.
    """

    id: Id
    name: Name = ""
    x: Millimetres
    y: Millimetres
    radius: Annotated[float, Field(ge=5, le=50)] = 12
    seats: Seats = ()
    carriers: Filter | None = None
    later: bool = False


class Label(Frozen):
    id: Id
    text: Name
    x: Millimetres
    y: Millimetres


class Zone(Frozen):
    """A deployment card on `edge`, by default its seat's, or out in the open, `inset` from that edge.

    `along` is its middle's x, or its y on the west or east edge.
    """

    id: Id
    card: Id
    along: Millimetres
    edge: Edge | None = None
    inset: Annotated[float, Field(ge=0, le=3000)] = 0


class StartingDisk(Frozen):
    """A disk that starts on the table: one of the seat's army if it has such a disk, else an extra.

    `name` is one of its own, as it would stand in a sentence: "the pay wagon". A `later` one is not there
    until an event makes it appear.
    """

    id: Id
    disk: Id
    x: Millimetres
    y: Millimetres
    name: Name = ""
    later: bool = False


class MarkedDisk(Frozen):
    """One disk of the seat's army, if it has such a disk, that comes to the battle changed.

    It has a `name` of its own, starts with `wounds` (never enough to destroy it), has `effects` for the whole
    battle, or is `absent` from it.
    """

    disk: Id
    name: Name = ""
    wounds: Small = 0
    effects: Annotated[Many[Annotated[Lasting, Field(discriminator="do")]], Field(max_length=12)] = ()
    absent: bool = False


class Wave(Frozen):
    """Disks that join the reserve as `round` starts: a regiment of the army, counted from 0, and extras.

    With an `entry`, they come on there and nowhere else, as many with one card as it has activations.
    """

    round: Round
    regiment: RegimentNumber | None = None
    disks: Annotated[Many[Id], Field(max_length=50)] = ()
    entry: Area | None = None


class Seat(Frozen):
    """Seats with the same `team` are allies. `handicap` changes each of the seat's heroes' recruitment
    points; `head_start` is added to its score.

    With `hidden_until`, the seat deploys in secret, and its disks stay off the table until that round starts
    or an event makes them appear. It may deploy one disk on each of its `held_places`, besides its zones.
    """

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
    hidden_until: Round | None = None
    held_places: Annotated[Many[Area], Field(max_length=20)] = ()
    marked_disks: Annotated[Many[MarkedDisk], Field(max_length=100)] = ()


class Scenario(Frozen):
    """Each `_mode` leaves a step to the normal set-up, fixes its outcome or turns it off.

    Fixed zones are the seats' `zones`, fixed terrain is `pieces`, a fixed ability is `ability_card`'s, and
    fixed objectives are the seats' `goals`. `special_rules` always apply. `initiative` fixes the order of
    the seats. A size or a number of rounds that is left out comes from the rules settings.
    `own_rule` is in the designer's own words: it is printed, and never played.
    `neutral_disks` belong to no seat: they never act, strike back at anyone, and score only by a goal.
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
    tokens: Annotated[Many[ObjectiveToken], Field(max_length=MOST_TOKENS)] = ()
    neutral_disks: Annotated[Many[StartingDisk], Field(max_length=100)] = ()
    named_rules: Annotated[Many[NamedRule], Field(max_length=MOST_EVENTS)] = ()
    events: Annotated[Many[ScenarioEvent], Field(max_length=MOST_EVENTS)] = ()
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

    @property
    def placed_disks(self) -> list[StartingDisk]:
        """Every disk that has a place on the map: the seats', and then the neutral ones."""
        return [*(disk for seat in self.seats for disk in seat.disks), *self.neutral_disks]

    def arrivals(self, seat: int) -> list[Arrive]:
        """What events can bring to a seat's reserve."""
        brought = (each for event in self.events for each in event.then if isinstance(each, Arrive))
        return [each for each in brought if each.seat == seat]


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
