"""What a scenario adds to the rules: events, which happen at a moment, and rules, which hold for a while."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from builder.model.base import MOST_REGIMENTS, Frozen, Id, Many, Name, Signed
from builder.model.vocabulary.abilities import STANDING_TRIGGERS, Ability, require_triggers
from builder.model.vocabulary.areas import Area
from builder.model.vocabulary.effects import Damage, Lasting, Token
from builder.model.vocabulary.selectors import Filter, Ids, Names, Selector

LONGEST_STORY_LINE = 1000

Round = Annotated[int, Field(ge=1, le=20)]
SeatNumber = Annotated[int, Field(ge=0, le=3)]
Seats = Annotated[Many[SeatNumber], Field(max_length=4)]
RegimentNumber = Annotated[int, Field(ge=0, lt=MOST_REGIMENTS)]
# A seat by its number, the seat that the event happens for, or that seat's opponents.
Recipient = SeatNumber | Literal["own", "opponents"]

Moment = Literal[
    "round-starts",
    "round-ends",  # after the melee, before the round's objectives are counted
    "enters",  # a disk that was not on `area` is now, by a flip or by being put there
    "falls",  # a disk on the field is destroyed
    "leaves",  # a disk leaves the battle alive
    "picks-up",
    "delivers",
    "score",  # a side's points so far, without secret ones, reach `points`
]
# The moments that are about one disk, which an outcome can call `it`.
DISK_MOMENTS: tuple[Moment, ...] = ("enters", "falls", "leaves", "picks-up", "delivers")
ROUND_MOMENTS: tuple[Moment, ...] = ("round-starts", "round-ends")
TOKEN_MOMENTS: tuple[Moment, ...] = ("picks-up", "delivers")


class Tell(Frozen):
    """A line of story, to be read out."""

    do: Literal["tell"] = "tell"
    text: Annotated[str, Field(max_length=LONGEST_STORY_LINE)]


class Award(Frozen):
    """Points, which may be negative."""

    do: Literal["points"] = "points"
    points: Signed = 1
    to: Recipient = "own"


class Victory(Frozen):
    """A side wins at once. For `opponents`, the event's own side is out, and any others play on."""

    do: Literal["victory"] = "victory"
    to: Recipient = "own"


class Arrive(Frozen):
    """Disks join a seat's reserve, as a wave's do. They come once, however often the event happens."""

    do: Literal["arrive"] = "arrive"
    seat: SeatNumber
    regiment: RegimentNumber | None = None
    disks: Ids = ()
    entry: Area | None = None


class Appear(Frozen):
    """Puts on the field, on top of whatever is there, things that have a place waiting for them.

    Those are the `later` disks with these `names`, these `later` tokens, and the disks that the seats in
    `hidden` have deployed in secret.
    """

    do: Literal["appear"] = "appear"
    names: Names = ()
    tokens: Ids = ()
    hidden: Seats = ()


class ChangeTerrain(Frozen):
    """Lays a piece that is not on the field, takes one away, or shows its other side.

    A disk that is left on impassable terrain is destroyed.
    """

    do: Literal["terrain"] = "terrain"
    piece: Id
    change: Literal["appears", "vanishes", "turns-over"] = "vanishes"


class OnDisks(Frozen):
    """The disks on the field that an outcome falls on: those of `select` that are of `seats` and on `area`.

    `select` picks `it`, the event's disk, or `each` disk that fits, perhaps `within` a range of `it`. Allies
    and enemies are those of the seat that the event happens for.
    """

    select: Selector = Field(default_factory=lambda: Selector(pick="each"))
    seats: Seats = ()
    area: Area | None = None

    @model_validator(mode="after")
    def _needs_no_choice(self) -> Self:
        select = self.select
        if select != Selector(pick=select.pick, where=select.where, within=select.within, other=select.other):
            raise ValueError("an event picks disks on the field by their kind and their range, and no more")
        if select.pick not in ("it", "each"):
            raise ValueError("an event falls on its own disk or on each that fits")
        return self

    @property
    def needs_a_disk(self) -> bool:
        return self.select.pick == "it" or self.select.within is not None or self.select.other


class Affect(OnDisks):
    """Effects, as of an ability. Instant ones come first. Lasting ones hold for as long as `lasts` says."""

    do: Literal["affect"] = "affect"
    effects: Annotated[
        Many[Annotated[Damage | Token | Lasting, Field(discriminator="do")]],
        Field(min_length=1, max_length=12),
    ]
    lasts: Literal["round", "battle"] = "round"

    @property
    def ability(self) -> Ability:
        """The same effects, in the order that they take, for what runs or describes an ability."""
        effects = sorted(self.effects, key=lambda effect: isinstance(effect, Lasting))
        return Ability.model_construct(when="lands", select=self.select, effects=tuple(effects))


class Leave(OnDisks):
    """Disks leave the battle alive or, if `destroyed`, become casualties."""

    do: Literal["leave"] = "leave"
    destroyed: bool = False


Consequence = Annotated[
    Tell | Award | Victory | Arrive | Appear | ChangeTerrain | Affect | Leave, Field(discriminator="do")
]


class InRounds(Frozen):
    """Something with a name that keeps to the rounds from `first_round` to `last_round`, and to `seats`.

    A round that is left out is the game's first or last, and no seats means anyone.
    """

    name: Name = ""
    seats: Seats = ()
    first_round: Round | None = None
    last_round: Round | None = None


class NamedRule(InRounds):
    """An ability that always holds, but only in its rounds, for the disks of its seats that are on `area`."""

    area: Area | None = None
    ability: Ability

    @model_validator(mode="after")
    def _is_standing(self) -> Self:
        require_triggers((self.ability,), STANDING_TRIGGERS, "a scenario")
        return self


class ScenarioEvent(InRounds):
    """When something happens, for whom, and what follows.

    At a disk's moment, that disk must be of `seats`, fit `disks` and be on `area`, and the event happens for
    its seat. `token` keeps to one token. At a round's start or end, `disks` and `area` are a condition: it
    happens for each of `seats` that has such a disk there, unpinned. With no condition and no seats it
    happens for nobody in particular. A neutral disk counts only if `disks` names it or asks for neutral ones.

    With `roll`, it happens only on that or more on a d6, and otherwise waits for its next moment. It happens
    once, unless it `repeats`; a score is reached once by each side. It never sets itself off.
    """

    when: Moment
    disks: Filter | None = None
    area: Area | None = None
    token: Id | None = None
    points: Annotated[int, Field(ge=1, le=999)] | None = None
    roll: Annotated[int, Field(ge=2, le=6)] | None = None
    repeats: bool = False
    then: Annotated[Many[Consequence], Field(max_length=12)] = ()

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        for fault in self._faults():
            raise ValueError(fault)
        return self

    def _faults(self) -> Iterator[str]:
        if self.when == "enters" and self.area is None:
            yield "an event about entering needs the area that is entered"
        if (self.when == "score") != (self.points is not None):
            yield "an event about a score needs the points to reach, and no other event has them"
        if self.when == "score" and (self.disks or self.area):
            yield "an event about a score involves no disk or area"
        if self.token and self.when not in TOKEN_MOMENTS:
            yield "only an event about picking up or delivering names a token"
        if self.disks and self.disks.side != "any":
            yield "an event says whose disk sets it off by its seats, not by a side"
        if self.when not in DISK_MOMENTS and any(
            isinstance(c, OnDisks) and c.needs_a_disk for c in self.then
        ):
            yield f"the moment '{self.when}' involves no one disk"

    @property
    def has_a_seat(self) -> bool:
        """Whether it happens for a seat, so that `own`, `opponents`, allies and enemies mean something."""
        return self.when not in ROUND_MOMENTS or bool(self.seats or self.disks or self.area)
