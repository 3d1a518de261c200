"""Objectives, ways out and ways on, drawn over the field."""

from collections import defaultdict

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from builder.app.ui.field.scene import Camera
from builder.app.ui.field.sprites import caption_area, draw_caption
from builder.app.workspaces.designer.tools.base import stroke
from builder.art.objectives import MapObjective
from builder.art.palette import GOLD, lighter, readable_on, seat_colour
from builder.engine.core.pieces import NOBODY, edge_strip, runs_across
from builder.model.vocabulary.goals import GoalKind
from builder.model.vocabulary.terms import Edge
from builder.printing.scenario_map import map_objectives
from builder.scenarios.items import XY, FieldPlan
from builder.scenarios.layout import Layout, seat_name

_WORDS: dict[GoalKind, str] = {
    "destroy": "Destroy", "survive": "Protect", "hold": "Hold", "reach": "Reach", "escape": "Escape",
    "carry": "Carry", "deliver": "Deliver",
}  # fmt: skip
_SIZE = 10
# How far along an edge its words are, which keeps them from the seat's name and most zones.
_ALONG = 0.14
# In pixels, so that the words of a side edge stay on the field.
_INWARD = 32

Objectives = dict[XY | Edge, list[MapObjective]]


def objectives_of(plan: FieldPlan, layout: Layout) -> Objectives:
    """By where they are shown."""
    scenario, found = plan.scenario, defaultdict(list)
    goals = [goal for seat in scenario.seats for goal in seat.goals if scenario.objective_mode == "fixed"]
    for each in dict.fromkeys(
        map_objectives(scenario, layout, plan.catalogue, {g: _WORDS[g.kind] for g in goals})
    ):
        found[each.at].append(each)
    return found


def _colour(seat: int) -> str:
    return GOLD if seat == NOBODY else seat_colour(seat)


def paint_objectives(
    painter: QPainter, plan: FieldPlan, objectives: Objectives, camera: Camera, *, words: bool = True
) -> None:
    short = float(plan.catalogue.rules.short_range)
    for at, here in objectives.items():
        stroke(painter, lighter(_colour(here[0].seat), 0.35), 1.5, dashed=True, wash=36)
        if isinstance(at, str):
            strip = edge_strip(plan.field, at, short)
            area = camera.area(strip.left, strip.top, strip.right, strip.bottom)
            painter.drawRect(area)
            inward = QPointF(_INWARD if at == "west" else -_INWARD, 0)
            centre = area.center() + (
                QPointF(area.width() * (_ALONG - 0.5), 0) if runs_across(at) else inward
            )
        else:
            centre = camera.pixel(*at)
            if any(each.is_centre for each in here):
                painter.drawEllipse(centre, short * camera.scale, short * camera.scale)
        if words:
            _paint_plates(painter, plan, here, centre)


def _paint_plates(painter: QPainter, plan: FieldPlan, here: list[MapObjective], centre: QPointF) -> None:
    """One above another, the first at the place itself."""
    for number, each in enumerate(here):
        text, colour = each.words or each.letter, _colour(each.seat)
        text = text if each.seat == NOBODY else f"{seat_name(plan.scenario, each.seat)[:16]}: {text.lower()}"
        rise = number * (caption_area(text, centre, _SIZE).height() + 1)
        draw_caption(painter, text, centre - QPointF(0, rise), _SIZE, colour, readable_on(colour))
