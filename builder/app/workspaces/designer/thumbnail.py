"""A scenario's picture on the start page."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from builder.app.ui.field.scene import Camera
from builder.app.ui.painting import draw_rounded_rect
from builder.app.ui.session import AppSession
from builder.art.field import FRAME
from builder.art.palette import FELT, GOLD, darker, seat_colour
from builder.art.textures import GROUNDS
from builder.model.scenario import Piece, Scenario
from builder.packs.pairing import catalogue_for
from builder.scenarios.items import FieldPlan
from builder.scenarios.layout import Layout, map_piece


def paint_scenario(painter: QPainter, area: QRectF, scenario: Scenario, session: AppSession) -> None:
    """Flat shapes: at this size textures would show nothing, and slow the launch."""
    plan = FieldPlan(scenario, catalogue_for(scenario, session.catalogue))
    camera = Camera.fitting(Layout(plan.field.right, plan.field.bottom), area.adjusted(4, 4, -4, -4))
    draw_rounded_rect(
        painter, camera.area(0, 0, plan.field.right, plan.field.bottom).adjusted(-2, -2, 2, 2), FELT, FRAME, 4
    )
    painter.save()
    painter.setClipRect(
        camera.area(0, 0, plan.field.right, plan.field.bottom), Qt.ClipOperation.IntersectClip
    )
    for ref in plan.stacked:
        item, box = plan.items[ref], plan.bounds(ref)
        bounds = camera.area(box.left, box.top, box.right, box.bottom)
        if isinstance(item, Piece):
            colour = GROUNDS[map_piece(item, plan.cards).face.texture]
            painter.setPen(QColor(darker(colour, 0.4)))
            painter.setBrush(QColor(colour))
            painter.drawPolygon(QPolygonF([camera.pixel(*point) for point in plan.outline(item).points]))
        elif ref.kind != "labels":
            colour = GOLD if ref.kind in ("markers", "tokens") else seat_colour(ref.seat)
            draw_rounded_rect(painter, bounds, colour, None, 0 if ref.kind == "zones" else bounds.width() / 2)
    painter.restore()
