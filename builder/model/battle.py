"""A battle as it was played. It holds all that is needed to watch it with no engine and no other data.

Seats and disks go by number, counted from 0, and -1 is nobody. The rows that a battle has thousands of are
named tuples, which are saved as short lists.
"""

from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Field, GetPydanticSchema, model_validator

from builder.model.army import Army
from builder.model.base import Frozen, Many, Name, Prose
from builder.model.battle_kinds import ActionKind, DiskPlace, EventKind, OutcomeReason, Phase, TokenPlace
from builder.model.box_rules import BoxRules
from builder.model.pack import Pack
from builder.model.rules import Rules
from builder.model.scenario import MOST_TOKENS, Scenario
from builder.model.vocabulary.story import LONGEST_STORY_LINE, SeatNumber

MOST_STEPS = 20_000
MOST_DISKS = 2000
MOST_SEED = 2**63 - 1
# How battles of version 1 were played, before these two readings became settings.
VERSION_1_RULES = {"zones_must_be_filled": False, "losing_bonus_wounds": True}

Number = Annotated[int, Field(ge=-1, lt=MOST_DISKS)]
Whole = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
Length = Annotated[float, Field(ge=-1_000_000, le=1_000_000)]
# Code may use only the known kinds. A file may hold any, so that it can be watched after the engine changes.
_ANY_NAME = GetPydanticSchema(lambda _, handler: handler.generate_schema(Name))


class Contestant(Frozen):
    """Who plays a seat: the bot of that name or, with none, a person."""

    name: Name = ""
    bot: Name = ""


class ActionRecord(NamedTuple):
    """An action, as the arguments of the engine's `Action`."""

    kind: Annotated[ActionKind, _ANY_NAME]
    disk: Whole = -1
    target: Whole = -1
    option: Whole = 0
    x: Length = 0
    y: Length = 0
    angle: Length = 0
    side: Whole = 0
    name: Name = ""


class EventRecord(NamedTuple):
    """One of the engine's events, whose module lists the kinds. Dice are events too."""

    kind: Annotated[EventKind, _ANY_NAME]
    player: Number = -1
    disk: Number = -1
    other: Number = -1
    amount: Whole = 0
    text: Annotated[str, Field(max_length=LONGEST_STORY_LINE)] = ""
    x: Length = 0
    y: Length = 0
    secret: bool = False


class DiskState(NamedTuple):
    """One disk after a step. `id` is in the battle's pack, and a greater `height` lies higher.

    A neutral disk's `owner` is -1. `name` is its own, if the scenario gives it one. Only its side may be
    shown where a hidden disk is, or that it is hidden rather than in reserve.
    """

    number: Annotated[int, Field(ge=0, lt=MOST_DISKS)]
    id: Name
    owner: Annotated[int, Field(ge=-1, le=3)]
    place: DiskPlace
    x: Length = 0
    y: Length = 0
    height: Whole = 0
    activated: bool = False
    pins: Many[Number] = ()
    damage: Whole = 0
    wounds: Whole = 0
    empowered: bool = False
    poisoned: bool = False
    lasting_effects: Many[Name] = ()
    name: Name = ""


class TokenState(NamedTuple):
    """One of the scenario's tokens, in their order. `disk` carries it, delivered it, or left with it."""

    place: TokenPlace
    x: Length = 0
    y: Length = 0
    disk: Number = -1


class LaidZone(NamedTuple):
    """A deployment zone on the field."""

    card: Name
    owner: SeatNumber
    left: Length
    top: Length
    right: Length
    bottom: Length


class LaidTerrain(NamedTuple):
    """A terrain piece on the field. `card` is in the scenario's own terrain or else in the battle's pack."""

    card: Name
    side: Literal[0, 1]
    x: Length
    y: Length
    angle: Length = 0


class Clock(NamedTuple):
    """How far the game has got. `turn` is the seat that is spending `card`."""

    round: Whole = 0
    phase: Annotated[Phase, _ANY_NAME] = "set-up"
    turn: Number = -1
    card: Name = ""
    activations: Whole = 0
    active: Number = -1


class StepRecord(Frozen):
    """A decision, what followed, and what changed: the disks that did, and each other part unless None.

    A battle's first step has no action: it is what happens before anyone decides. `scores` leave out secret
    objectives until the game is over. `played` has each seat's face-up cards, as places in its hand.
    """

    player: Number = -1
    action: ActionRecord | None = None
    events: Many[EventRecord] = ()
    disks: Annotated[Many[DiskState], Field(max_length=MOST_DISKS)] = ()
    zones: Many[LaidZone] | None = None
    terrain: Many[LaidTerrain] | None = None
    clock: Clock | None = None
    scores: Many[Whole] | None = None
    played: Many[Many[Whole]] | None = None
    tokens: Annotated[Many[TokenState], Field(max_length=MOST_TOKENS)] | None = None


class ScorePart(NamedTuple):
    """Points that a seat brings its team. A team's kills stand under its first seat."""

    seat: SeatNumber
    points: Whole
    reason: Prose


class Result(Frozen):
    """How a battle ended. `winners` are the winning team's seats; `scores` has each seat's team's points."""

    winners: Annotated[Many[SeatNumber], Field(min_length=1, max_length=4)]
    scores: Many[Whole]
    rounds: Whole
    reason: Annotated[OutcomeReason, _ANY_NAME]
    parts: Many[ScorePart] = ()


class Battle(Frozen):
    """A saved battle, which is unfinished if it has no `result`. `notices` tell of home-made data or house
    rules.
    """

    kind: Literal["battle"] = "battle"
    version: Literal[2] = 2
    seed: Annotated[int, Field(ge=-MOST_SEED, le=MOST_SEED)]
    sandbox: bool = False
    notices: Annotated[Many[Prose], Field(max_length=1000)] = ()
    contestants: Many[Contestant]
    result: Result | None = None
    scenario: Scenario
    armies: Many[Army]
    rules: Rules
    box_rules: BoxRules | None = None
    pack: Pack
    steps: Annotated[Many[StepRecord], Field(min_length=1, max_length=MOST_STEPS)]

    @model_validator(mode="before")
    @classmethod
    def _from_version_1(cls, fields: Any) -> Any:
        if (
            isinstance(fields, dict)
            and fields.get("version", 1) == 1
            and isinstance(fields.get("rules"), dict)
        ):
            return fields | {"version": 2, "rules": VERSION_1_RULES | fields["rules"]}
        return fields

    @model_validator(mode="after")
    def _has_its_seats(self) -> Self:
        seats = len(self.scenario.seats)
        if len(self.armies) != seats or len(self.contestants) != seats:
            raise ValueError("a battle needs one army and one contestant for each seat")
        if result := self.result:
            named = [*result.winners, *(part.seat for part in result.parts)]
            if len(result.scores) != seats or max(named) >= seats:
                raise ValueError("the result does not fit the battle's seats")
        return self

    @model_validator(mode="after")
    def _steps_refer_to_what_is_there(self) -> Self:
        seats, disks = len(self.scenario.seats), 0
        disk_ids = {disk.id for disk in self.pack.disks}
        sides = {card.id: len(card.sides) for card in (*self.pack.terrain, *self.scenario.own_terrain)}
        for number, step in enumerate(self.steps):
            if (step.action is None) != (number == 0):
                raise ValueError(f"step {number} is out of place: every step but the first has an action")
            for disk in step.disks:
                if disk.number == disks:
                    disks += 1
            if not (
                _names_within(step, seats, disks)
                and all(disk.id in disk_ids for disk in step.disks)
                and all(piece.side < sides.get(piece.card, 0) for piece in step.terrain or ())
                and (step.tokens is None or len(step.tokens) == len(self.scenario.tokens))
                and all(each is None or len(each) == seats for each in (step.scores, step.played))
            ):
                raise ValueError(f"step {number} names a disk, seat or terrain that is not in the battle")
        return self

    @model_validator(mode="after")
    def _runs_from_start_to_end(self) -> Self:
        if self.steps[0].scores is None or self.steps[0].played is None:
            raise ValueError("its first step does not set the table")
        rounds = [event.amount for step in self.steps for event in step.events if event.kind == "round"]
        if rounds != list(range(1, len(rounds) + 1)):
            raise ValueError("its rounds are out of order")
        ends = [step is self.steps[-1] for step in self.steps if step.clock and step.clock.phase == "over"]
        if ends != ([] if self.result is None else [True]):
            raise ValueError("a battle has a result if its last step ends it, and not otherwise")
        return self


def _names_within(step: StepRecord, seats: int, disks: int) -> bool:
    clock = step.clock or Clock()
    return (
        max(step.player, clock.turn) < seats
        and clock.active < disks
        and all(event.player < seats and event.disk < disks and event.other < disks for event in step.events)
        and all(disk.owner < seats and max((disk.number, *disk.pins)) < disks for disk in step.disks)
        and all(token.disk < disks for token in step.tokens or ())
        and all(zone.owner < seats for zone in step.zones or ())
    )
