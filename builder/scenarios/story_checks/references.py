"""Whether the places, disks, tokens and seats that a part of a scenario names are there."""

from collections.abc import Iterator, Sequence

from builder.engine.core.geometry import Box
from builder.engine.core.pieces import edge_strip
from builder.engine.rules.areas import FAR_EDGE
from builder.model.base import Frozen, nested_models
from builder.model.scenario import Scenario
from builder.model.vocabulary.areas import Area
from builder.model.vocabulary.selectors import Filter
from builder.model.vocabulary.story import Appear, Arrive, Award, ChangeTerrain, Victory
from builder.scenarios.editing.seats import allies_of
from builder.scenarios.items import FieldPlan, ItemRef, middle
from builder.scenarios.measurements import FieldSurvey
from builder.scenarios.mentions import own_names


def spots_of(plan: FieldPlan, area: Area, seat: int) -> list[ItemRef]:
    """The things on the field that an area means for a seat. The centre and an edge are none."""
    if area.place in ("own-zone", "enemy-zone"):
        own, allies = area.place == "own-zone", allies_of(plan.scenario, seat)
        return [ref for ref in plan.items if ref.kind == "zones" and (ref.seat in allies) == own]
    kind = {"marker": "markers", "terrain": "pieces"}.get(area.place)
    return [ref for ref in plan.items if ref.kind == kind and area.spot in (None, ref.id)]


def stretch_of(plan: FieldPlan, area: Area, seat: int) -> Box | None:
    """What the centre or an edge covers, for a seat."""
    field, short = plan.field, float(plan.catalogue.rules.short_range)
    if area.place == "edge":
        return edge_strip(field, area.edge or FAR_EDGE[plan.scenario.seats[seat].edge], short)
    x, y = middle(field)
    return Box(x, y, x, y).grown(short) if area.place == "centre" else None


def is_left_to_set_up(scenario: Scenario, area: Area) -> bool:
    if area.place == "terrain":
        return scenario.terrain_mode == "setup" and not area.spot
    return area.place.endswith("zone") and scenario.zone_mode == "setup"


def lacks_place(survey: FieldSurvey, area: Area, seat: int, purpose: str = "") -> str:
    """Why no disk of a seat can ever be on an area, if none can."""
    plan = survey.plan
    # The survey knows the ground only as the game starts.
    may_change = any(isinstance(each, ChangeTerrain) for event in plan.scenario.events for each in event.then)
    if box := stretch_of(plan, area, seat):
        return "" if may_change or survey.can_stand_by(box) else "impassable terrain covers the place"
    if is_left_to_set_up(plan.scenario, area):
        return ""
    if not (spots := spots_of(plan, area, seat)):
        thing = {"marker": "marker", "terrain": "terrain piece"}.get(area.place, "such zone")
        named = area.spot and not area.place.endswith("zone")
        return f"its {thing} is no longer on the field" if named else f"there is no {thing} on the field"
    return (
        ""
        if may_change or any(map(survey.can_stand_on, spots))
        else f"no disk can stand on the place{purpose}"
    )


def lacks_disk(survey: FieldSurvey, where: Filter | None) -> str:
    """Why no disk can ever fit a filter, whatever the armies, if none can."""
    scenario, catalogue = survey.plan.scenario, survey.plan.catalogue
    if where is None:
        return ""
    for disk in where.disks:
        if disk not in catalogue.disks:
            return f"no active pack has the disk “{disk}”"
    for name in where.names:
        if name not in own_names(scenario):
            return f"no disk is called “{name}”"
    if "carrying" in where.states and not scenario.tokens:
        return "there is no token to carry"
    if "neutral" in where.states and not scenario.neutral_disks:
        return "there is no neutral disk"
    return "" if survey.fitting(where, list(catalogue.disks)) else "no disk is of the kind that it names"


def lacks_token(scenario: Scenario, token: str | None) -> str:
    if token is None:
        return "" if scenario.tokens else "there is no token on the field"
    return "" if any(each.id == token for each in scenario.tokens) else "its token is no longer on the field"


def seats_named(part: Frozen) -> Iterator[int]:
    for each in nested_models(part):
        yield from getattr(each, "seats", ())
        if isinstance(each, Appear):
            yield from each.hidden
        elif isinstance(each, Arrive):
            yield each.seat
        elif isinstance(each, Award | Victory) and isinstance(each.to, int):
            yield each.to


def dangling(survey: FieldSurvey, part: Frozen, seats: Sequence[int] = ()) -> str:
    """The first seat, place or kind of disk that a part names and that is not there, for any of `seats`."""
    count = len(survey.plan.scenario.seats)
    if (last := max(seats_named(part), default=0)) >= count:
        return f"it names seat {last + 1}, of only {count}"
    for each in nested_models(part):
        if isinstance(each, Filter) and (why := lacks_disk(survey, each)):
            return why
        if isinstance(each, Area) and all(
            whys := [lacks_place(survey, each, n) for n in seats or range(count)]
        ):
            return whys[0]
    return ""
