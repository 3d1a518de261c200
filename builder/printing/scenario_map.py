"""The map on a scenario's sheet, with each open objective's letter where it is to be won."""

from collections.abc import Iterator, Mapping

from builder.art.field import FieldMap
from builder.art.objectives import MapObjective, draw_objectives
from builder.engine.core.pieces import NOBODY
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario
from builder.model.vocabulary.areas import Area
from builder.model.vocabulary.goals import TOKEN_GOALS, Goal
from builder.model.vocabulary.terms import Edge
from builder.printing.options import PrintOptions
from builder.scenarios.editing.arranging import edge_image
from builder.scenarios.editing.seats import allies_of, is_shared
from builder.scenarios.items import XY
from builder.scenarios.layout import Layout, scenario_layout

# A letter hangs this far above what it marks, in millimetres on a field of the usual size.
_RISE = 36


def _places(area: Area, seat: int, scenario: Scenario, layout: Layout) -> list[XY | Edge]:
    """A place that could be any piece of terrain is not marked."""
    match area.place:
        case "edge":
            return [area.edge or edge_image(scenario.seats[seat].edge, "half-turn")]
        case "centre":
            return [(layout.width / 2, layout.height / 2)]
        case "marker":
            return [(m.x, m.y - _RISE) for m in scenario.markers if area.spot in (None, m.id)]
        case "terrain":
            return [(p.x, p.y - 1.4 * _RISE) for p in scenario.pieces if p.id == area.spot]
    own = allies_of(scenario, seat)
    zones = [zone for zone in layout.zones if (zone.seat in own) == (area.place == "own-zone")]
    return [
        ((z.left + z.right) / 2, z.bottom + _RISE / 2 if z.top < layout.height / 2 else z.top - _RISE / 2)
        for z in zones
    ]


def _things(goal: Goal, seat: int, layout: Layout, catalogue: Catalogue) -> Iterator[XY]:
    """The tokens, and the single disks, that a goal is about."""
    if goal.kind in TOKEN_GOALS:
        yield from ((t.x, t.y - _RISE) for t in layout.tokens if goal.token in (None, t.id))
    elif goal.disks:
        for laid in layout.disks:
            is_theirs = (laid.seat == seat) != (goal.kind == "destroy")
            if laid.name in goal.disks.names or (is_theirs and laid.disk.id in goal.disks.disks):
                yield laid.x, laid.y - catalogue.rules.diameter(laid.disk.size) / 2 - _RISE / 2


def map_objectives(
    scenario: Scenario, layout: Layout, catalogue: Catalogue, letters: Mapping[Goal, str]
) -> Iterator[MapObjective]:
    """Where each goal that has a letter is to be won, and where disks come on."""
    for number, seat in enumerate(scenario.seats):
        for goal in (goal for goal in seat.goals if goal in letters):
            whose = NOBODY if is_shared(scenario, goal) else number
            for at in _places(goal.area, number, scenario, layout) if goal.area else ():
                yield MapObjective(letters[goal], whose, at, goal.area == Area(place="centre"))
            for at in _things(goal, number, layout, catalogue):
                yield MapObjective(letters[goal], whose, at)
        entries = [(wave.entry, f"Round {wave.round}") for wave in seat.waves]
        entries += [(area, "Held") for area in seat.held_places]
        for entry, words in entries + [(each.entry, "Way on") for each in scenario.arrivals(number)]:
            for at in _places(entry, number, scenario, layout) if entry else ():
                yield MapObjective("", number, at, entry == Area(place="centre"), words)


def scenario_map(
    scenario: Scenario, catalogue: Catalogue, options: PrintOptions, letters: Mapping[Goal, str]
) -> str:
    layout = scenario_layout(scenario, catalogue)
    picture = FieldMap(layout, catalogue, unit=options.unit, low_ink=options.saves_ink, numbered=True)
    draw_objectives(
        picture, map_objectives(scenario, layout, catalogue, letters), catalogue.rules.reach("short")
    )
    return picture.svg()
