"""What a scenario's goals, events, rules and reinforcements name: places, tokens, single disks and seats.

A mention outlives what it names, for the checks to report, and nothing new may take over its id or name.
"""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from builder.model.base import Frozen, nested_models
from builder.model.scenario import Scenario
from builder.model.vocabulary.areas import Area
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.selectors import Filter
from builder.model.vocabulary.story import (
    Appear,
    Arrive,
    Award,
    ChangeTerrain,
    ScenarioEvent,
    Victory,
)

P = TypeVar("P", bound=Frozen)
# Nothing in these names anything on the field, and they can be large.
_APART = ("army", "packs", "own_terrain", "pieces", "markers", "labels", "box_rules", "house_rules")


def story_parts(scenario: Scenario) -> Iterator[Frozen]:
    """Each part that can name something."""
    for seat in scenario.seats:
        yield from (*seat.goals, *seat.waves, *seat.held_places, *seat.marked_disks)
    yield from (*scenario.events, *scenario.named_rules, *scenario.special_rules, *scenario.tokens)


def mentions(*parts: Frozen) -> set[str]:
    """The ids of the markers, pieces and tokens that these name, and the disks' own names."""
    found: set[str | None] = set()
    for part in nested_models(parts):
        if isinstance(part, Area | Goal):
            found.add(part.spot)
        if isinstance(part, Goal | ScenarioEvent):
            found.add(part.token)
        if isinstance(part, Filter | Appear):
            found.update(part.names)
        if isinstance(part, Appear):
            found.update(part.tokens)
        if isinstance(part, ChangeTerrain):
            found.add(part.piece)
    return set(filter(None, found))


def mentioned(scenario: Scenario) -> set[str]:
    return mentions(*story_parts(scenario))


def own_names(scenario: Scenario) -> list[str]:
    """The name of each disk that has one of its own."""
    marked = (each.name for seat in scenario.seats for each in seat.marked_disks)
    return [name for name in (*(each.name for each in scenario.placed_disks), *marked) if name]


def rewritten(whole: P, change: Callable[[Frozen], Frozen | None]) -> P:
    """With each part changed, from the inside out. A part in a list that `change` makes None is left out."""

    def visit(part: Any) -> Any:
        if isinstance(part, tuple):
            return tuple(each for each in map(visit, part) if each is not None)
        if not isinstance(part, Frozen):
            return part
        fields = {name: value if name in _APART else visit(value) for name, value in vars(part).items()}
        return change(part if fields == vars(part) else part.but(**fields))

    result: P = visit(whole)
    return result


def without_mentions_of_seat(scenario: Scenario, gone: int) -> Scenario:
    """Later seats are numbered one lower. What was for that seat alone goes, or it would be for everyone."""

    def others(seats: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(seat - (seat > gone) for seat in seats if seat != gone)

    def change(part: Frozen) -> Frozen | None:
        if isinstance(part, Appear):
            part = part.but(hidden=others(part.hidden))
            return None if part == Appear() else part
        if isinstance(part, Arrive | Award | Victory):
            field = "seat" if isinstance(part, Arrive) else "to"
            if not isinstance(seat := getattr(part, field), int):
                return part
            return None if seat == gone else part.but(**{field: others((seat,))[0]})
        if not isinstance(part, Scenario) and (seats := getattr(part, "seats", ())):
            return part.but(seats=others(seats)) if others(seats) else None
        return part

    return rewritten(scenario, change)
