"""A campaign: chapters linked by who won, what carries over between them, and the results so far.

Sides, chapters, endings and places go by id, so that they can be reordered. An id that names nothing is kept,
and the checks report it. Where the campaign stands is never stored: it follows from `results`.
"""

from collections.abc import Callable
from datetime import date
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from builder.model.army import Army
from builder.model.base import Frozen, Id, Many, Name, Prose, Signed
from builder.model.scenario import Scenario
from builder.model.vocabulary.effects import Lasting, StatChange

MOST_SIDES = 4
MOST_CHAPTERS = 60
MOST_ENDINGS = 30
MOST_PLACES = 30
MOST_CARRY_OVERS = 12
MOST_REWARD_EFFECTS = 4
MOST_PLACE_DISKS = 10
MOST_RESULTS = 200

# Each side that won the battle, or each that fought it and lost.
Recipient = Literal["winner", "loser"]
# Of a hero who falls: nothing, a wound in its side's next battle, missing that battle, or missing every one.
HeroFate = Literal["recover", "wounded", "absent", "dead"]
Score = Annotated[int, Field(ge=-9999, le=9999)]


class CampaignSide(Frozen):
    """A player's part in the story. `army` is its list wherever a chapter's scenario has none for it."""

    id: Id
    name: Name = ""
    army: Army | None = None


class HeldPlace(Frozen):
    """Something to be won and lost, which serves its holder in every battle.

    `points` go to each hero's recruitment, `head_start` to the score, and `disks` into the reserve.
    """

    id: Id
    name: Name = ""
    held_by: Id | None = None
    points: Signed = 0
    head_start: Signed = 0
    disks: Annotated[Many[Id], Field(max_length=MOST_PLACE_DISKS)] = ()


class PointsBonus(Frozen):
    """More recruitment points for each hero, or fewer."""

    what: Literal["points"] = "points"
    who: Recipient = "winner"
    points: Signed = 5
    lasts: Literal["next-battle", "campaign"] = "next-battle"


class VeteranReward(Frozen):
    """One hero or unit that survived, chosen by its side, has these effects for the rest of the campaign."""

    what: Literal["veteran"] = "veteran"
    who: Recipient = "winner"
    title: Name = "Veteran"
    to: Literal["hero", "unit"] = "hero"
    effects: Annotated[
        Many[Annotated[Lasting, Field(discriminator="do")]],
        Field(min_length=1, max_length=MOST_REWARD_EFFECTS),
    ] = (StatChange(stat="attack", by=1),)


class PlaceTaken(Frozen):
    """A place passes to that side, from whoever held it. Allies hold it together."""

    what: Literal["place"] = "place"
    who: Recipient = "winner"
    place: Id


CarryOver = Annotated[PointsBonus | VeteranReward | PlaceTaken, Field(discriminator="what")]


class Branch(Frozen):
    """What follows if `winner` wins a chapter. `to` is a chapter or an ending."""

    winner: Id
    to: Id | None = None
    story: Prose = ""
    carries: Annotated[Many[CarryOver], Field(max_length=MOST_CARRY_OVERS)] = ()


class Chapter(Frozen):
    """One battle. `seats` has the side that takes each of the scenario's seats.

    An army in the scenario is the list that its side starts from. If allies win, the first of their
    `branches` is followed.
    """

    id: Id
    title: Name = ""
    story: Prose = ""
    seats: Annotated[Many[Id], Field(max_length=MOST_SIDES)]
    fallen_heroes: HeroFate = "recover"
    branches: Annotated[Many[Branch], Field(max_length=MOST_SIDES)] = ()
    scenario: Scenario


class Ending(Frozen):
    """Where the story stops. With no `winner` it is a draw."""

    id: Id
    title: Name = ""
    story: Prose = ""
    winner: Id | None = None


class SideDisk(Frozen):
    """One side's hero or unit."""

    side: Id
    disk: Id


class Promotion(Frozen):
    """The disk that a side chose for the veteran's reward with that title."""

    side: Id
    disk: Id
    title: Name


class SideArmy(Frozen):
    """The list that a side fields in one battle."""

    side: Id
    army: Army


class ChapterResult(Frozen):
    """How a chapter went. `scores` go by seat, if they were noted; `fallen` are the heroes who fell.

    `armies` are those that were chosen for it, which come back if it is taken back.
    """

    chapter: Id
    winners: Annotated[Many[Id], Field(min_length=1, max_length=MOST_SIDES)]
    scores: Annotated[Many[Score], Field(max_length=MOST_SIDES)] = ()
    fallen: Annotated[Many[SideDisk], Field(max_length=500)] = ()
    promotions: Annotated[Many[Promotion], Field(max_length=MOST_SIDES * MOST_CARRY_OVERS)] = ()
    note: Prose = ""
    played_on: date | None = None
    armies: Annotated[Many[SideArmy], Field(max_length=MOST_SIDES)] = ()


class Campaign(Frozen):
    """It begins with its first chapter. `next_armies` are the lists chosen for the battle that is to come.

    Each scenario and army carries its own data, as it would in a file of its own.
    """

    kind: Literal["campaign"] = "campaign"
    version: Literal[1] = 1
    name: Name = ""
    credit: Name = ""
    story: Prose = ""
    sides: Annotated[Many[CampaignSide], Field(min_length=2, max_length=MOST_SIDES)]
    places: Annotated[Many[HeldPlace], Field(max_length=MOST_PLACES)] = ()
    chapters: Annotated[Many[Chapter], Field(max_length=MOST_CHAPTERS)] = ()
    endings: Annotated[Many[Ending], Field(max_length=MOST_ENDINGS)] = ()
    results: Annotated[Many[ChapterResult], Field(max_length=MOST_RESULTS)] = ()
    next_armies: Annotated[Many[SideArmy], Field(max_length=MOST_SIDES)] = ()

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        groups = {
            "sides": [side.id for side in self.sides],
            "places": [place.id for place in self.places],
            "chapters or endings": [stop.id for stop in self.stops],
        }
        for noun, ids in groups.items():
            if twice := next((each for each in ids if ids.count(each) > 1), None):
                raise ValueError(f"two {noun} have the id '{twice}'")
        return self

    @property
    def stops(self) -> tuple[Chapter | Ending, ...]:
        """All that a branch can lead to."""
        return (*self.chapters, *self.endings)

    def stop(self, stop_id: str | None) -> Chapter | Ending | None:
        return next((each for each in self.stops if each.id == stop_id), None)

    def side(self, side_id: str | None) -> CampaignSide | None:
        return next((each for each in self.sides if each.id == side_id), None)

    def place(self, place_id: str) -> HeldPlace | None:
        return next((each for each in self.places if each.id == place_id), None)

    @property
    def documents(self) -> list[Army | Scenario]:
        """Its scenarios, and the armies that are yet to be played."""
        armies = [*(side.army for side in self.sides), *(each.army for each in self.next_armies)]
        return [*(chapter.scenario for chapter in self.chapters), *filter(None, armies)]

    def with_documents(self, changed: Callable[[Army | Scenario], Army | Scenario]) -> Self:
        """With each of its `documents` replaced."""
        return self.but(
            sides=tuple(side.but(army=side.army and changed(side.army)) for side in self.sides),
            chapters=tuple(each.but(scenario=changed(each.scenario)) for each in self.chapters),
            next_armies=tuple(each.but(army=changed(each.army)) for each in self.next_armies),
        )
