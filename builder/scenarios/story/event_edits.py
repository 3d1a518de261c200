"""Keeping an event meaningful while it is being composed."""

from typing import Any, NamedTuple

from builder.english.scenario_names import ScenarioNames
from builder.model.scenario import Piece, Scenario
from builder.model.vocabulary import story
from builder.model.vocabulary.effects import StatChange
from builder.model.vocabulary.selectors import Selector
from builder.model.vocabulary.story import Consequence, Moment, ScenarioEvent
from builder.scenarios.items import FieldPlan
from builder.scenarios.story.choices import area_choices

_MOMENTS: dict[Moment, str] = {
    "round-starts": "A round starts",
    "round-ends": "A round ends",
    "enters": "A disk reaches a place",
    "falls": "A disk is destroyed",
    "leaves": "A disk leaves the battle",
    "picks-up": "A disk picks up a token",
    "delivers": "A disk delivers a token",
    "score": "A side reaches a score",
}


# The moments whose disk is no longer on the field.
_GONE: tuple[Moment, ...] = ("falls", "leaves")


class StoryOffer(NamedTuple):
    """Something to add, in a few words. Without a `part`, `lack` says what the scenario needs first."""

    words: str
    part: Any
    lack: str = ""


def offer(words: str, part: Any, lack: str) -> StoryOffer:
    return StoryOffer(words, part) if part else StoryOffer(words, None, lack)


def moment_choices(plan: FieldPlan, event: ScenarioEvent) -> list[tuple[str, Moment]]:
    """Those that can come about in this scenario."""
    scenario = plan.scenario
    can_happen = {
        "leaves": ScenarioNames(scenario, plan.catalogue).disks_can_leave,
        "picks-up": bool(scenario.tokens),
        "delivers": any(goal.kind == "deliver" for seat in scenario.seats for goal in seat.goals),
    }
    return [
        (words, when) for when, words in _MOMENTS.items() if can_happen.get(when, True) or when == event.when
    ]


def at_moment(event: ScenarioEvent, when: Moment, plan: FieldPlan) -> ScenarioEvent:
    """With another moment, and as much of the rest as still makes sense."""
    is_score = when == "score"

    def without_a_disk(each: Consequence) -> Consequence:
        if when in story.DISK_MOMENTS or not isinstance(each, story.OnDisks) or not each.needs_a_disk:
            return each
        where = event.disks if each.select.pick == "it" else each.select.where
        return each.but(select=Selector(pick="each", where=where))

    return event.but(
        when=when,
        disks=None if is_score else event.disks,
        area=None if is_score else event.area or (area_choices(plan)[0][1] if when == "enters" else None),
        token=event.token if when in story.TOKEN_MOMENTS else None,
        points=(event.points or 5) if is_score else None,
        then=tuple(map(without_a_disk, event.then)),
    )


def later_things(scenario: Scenario) -> story.Appear:
    """All that is waiting to appear."""
    return story.Appear(
        names=tuple(dict.fromkeys(each.name for each in scenario.placed_disks if each.later and each.name))[
            :50
        ],
        tokens=tuple(each.id for each in scenario.tokens if each.later),
        hidden=tuple(number for number, seat in enumerate(scenario.seats) if seat.hidden_until),
    )


def terrain_changes(plan: FieldPlan, piece_id: str) -> list[tuple[str, str]]:
    """What can become of a piece, the likeliest first."""
    piece = next((each for each in plan.scenario.pieces if each.id == piece_id), None)
    changes = [("is taken away", "vanishes"), ("is laid", "appears")]
    if piece and (card := plan.cards.get(piece.card)) and len(card.sides) > 1:
        changes.append(("is turned over", "turns-over"))
    return [changes[1], changes[0], *changes[2:]] if piece and piece.later else changes


def terrain_change(plan: FieldPlan) -> story.ChangeTerrain | None:
    """Lays a piece that is waiting, or else takes away a bridge or some other piece."""
    pieces = [each for each in plan.items.values() if isinstance(each, Piece)]

    def likelihood(piece: Piece) -> tuple[bool, bool]:
        card = plan.cards.get(piece.card)
        return piece.later, card is not None and card.sides[0].texture == "bridge"

    if (piece := max(pieces, key=likelihood, default=None)) is None:
        return None
    return story.ChangeTerrain(piece=piece.id, change="appears" if piece.later else "vanishes")


def some_extras(plan: FieldPlan) -> tuple[str, ...]:
    """A disk to start a list of reinforcements with."""
    return tuple(disk.id for disk in plan.catalogue.disks.values() if "infantry" in disk.traits)[:1]


def consequence_offers(plan: FieldPlan, event: ScenarioEvent) -> list[StoryOffer]:
    to: story.Recipient = "own" if event.has_a_seat else 0
    select = Selector(pick="it" if event.when in story.DISK_MOMENTS and event.when not in _GONE else "each")
    waiting = later_things(plan.scenario)
    return [
        StoryOffer("A line of story is read out", story.Tell(text="")),
        StoryOffer("Points are scored", story.Award(to=to)),
        StoryOffer("A side wins", story.Victory(to=to)),
        StoryOffer("Reinforcements arrive", story.Arrive(seat=next(iter(event.seats), 0))),
        offer(
            "Something appears",
            waiting != story.Appear() and waiting,
            "needs a seat that hides, or a disk or token that appears later",
        ),
        offer("Terrain changes", terrain_change(plan), "needs terrain on the field"),
        StoryOffer(
            "Disks are affected", story.Affect(select=select, effects=(StatChange(stat="attack", by=1),))
        ),
        StoryOffer("Disks leave, or are destroyed", story.Leave(select=select)),
    ]


def disk_group_choices(event: ScenarioEvent, select: Selector) -> list[tuple[str, Selector]]:
    """Which disks a consequence can fall on."""
    each = Selector(pick="each", where=select.where)
    if event.when not in story.DISK_MOMENTS:
        return [("Each disk that fits", each)]
    near = [
        (f"Each other within {band} range", each.but(within=band, other=True))
        for band in ("short", "medium", "long")
    ]
    return [
        *([] if event.when in _GONE else [("That disk", Selector(pick="it"))]),
        ("Each disk that fits", each),
        *near,
    ]


def with_recipients_named(event: ScenarioEvent, seat: int) -> ScenarioEvent:
    """An event that no longer happens for a seat has no “own” or “opponents”, so it names `seat` instead."""
    if event.has_a_seat:
        return event
    seats = {"own": seat, "opponents": 0 if seat else 1}
    then = (
        each.but(to=seats[each.to])
        if isinstance(each, story.Award | story.Victory) and isinstance(each.to, str)
        else each
        for each in event.then
    )
    return event.but(then=tuple(then))
