"""What a scenario has for its goals, events and rules to name, each with the words that offer it."""

from collections import Counter
from itertools import combinations
from typing import TypeVar, get_args

from builder.english.words import capitalised, join
from builder.model.scenario import Scenario
from builder.model.vocabulary.areas import Area
from builder.model.vocabulary.selectors import Filter
from builder.model.vocabulary.terms import Edge
from builder.scenarios.items import FieldPlan, Kind
from builder.scenarios.layout import seat_name
from builder.scenarios.mentions import own_names

T = TypeVar("T")
HEROES, UNITS, CARRIERS = Filter(traits=("hero",)), Filter(not_traits=("hero",)), Filter(states=("carrying",))


def thing_choices(plan: FieldPlan, kind: Kind) -> list[tuple[str, str]]:
    """Markers, pieces or tokens by their ids. Those that share a name have their number too."""
    refs = [ref for ref in plan.items if ref.kind == kind]
    names = [plan.name(ref) for ref in refs]
    copies = Counter(names)
    return [
        (f"{name} (number {number})" if copies[name] > 1 else name, ref.id)
        for number, (name, ref) in enumerate(zip(names, refs, strict=True), 1)
    ]


def area_choices(plan: FieldPlan) -> list[tuple[str, Area]]:
    markers = [(name, Area(place="marker", spot=spot)) for name, spot in thing_choices(plan, "markers")]
    pieces = [(name, Area(place="terrain", spot=spot)) for name, spot in thing_choices(plan, "pieces")]
    return [
        *markers,
        *pieces,
        ("The centre", Area(place="centre")),
        ("Any marker", Area(place="marker")),
        ("Any terrain", Area(place="terrain")),
        ("An own zone", Area(place="own-zone")),
        ("An enemy zone", Area(place="enemy-zone")),
        ("The far edge", Area(place="edge")),
        *((f"The {edge} edge", Area(place="edge", edge=edge)) for edge in get_args(Edge)),
    ]


def seat_choices(scenario: Scenario) -> list[tuple[str, int]]:
    return [(seat_name(scenario, seat), seat) for seat in range(len(scenario.seats))]


def seat_group_choices(scenario: Scenario) -> list[tuple[str, tuple[int, ...]]]:
    """Each seat, and then each group of them."""
    seats = range(len(scenario.seats))
    groups = (group for size in seats for group in combinations(seats, size + 1))
    return [(join((seat_name(scenario, seat) for seat in group), "or"), group) for group in groups]


def disk_choices(scenario: Scenario) -> list[tuple[str, Filter | None]]:
    """The kinds of disk that are asked for most."""
    named = [(capitalised(name), Filter(names=(name,))) for name in dict.fromkeys(own_names(scenario))]
    carriers = [("A disk that carries a token", CARRIERS)] if scenario.tokens else []
    neutral = [("A neutral disk", Filter(states=("neutral",)))] if scenario.neutral_disks else []
    return [("Any disk", None), *named, ("A hero", HEROES), ("A unit", UNITS), *carriers, *neutral]


def offered(choices: list[tuple[str, T]], current: T, otherwise: str) -> list[tuple[str, T]]:
    """The choices, with the present value among them even if it would not be offered."""
    return choices if any(value == current for _, value in choices) else [*choices, (otherwise, current)]
