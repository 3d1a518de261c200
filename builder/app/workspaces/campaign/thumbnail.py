"""A campaign's picture on the start page."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from builder.app.ui.painting import draw_rounded_rect
from builder.app.ui.session import AppSession
from builder.art.campaign_map import PAPER, SEPIA, side_colour
from builder.art.palette import FELT, GOLD
from builder.campaigns.map_layout import ROAD_HEIGHT, lay_out
from builder.campaigns.standing import standing_of
from builder.model.campaign import Campaign, Ending


def paint_campaign(painter: QPainter, area: QRectF, campaign: Campaign, session: AppSession) -> None:
    """Its map as dots and lines, stretched to fill the area."""
    sheet = area.adjusted(2, area.height() * 0.1, -2, -area.height() * 0.1)
    draw_rounded_rect(painter, sheet, PAPER, SEPIA, 5)
    layout, standing = lay_out(campaign), standing_of(campaign)
    travelled = [(each.chapter.id, each.branch) for each in standing.played]

    def spot(x: float, y: float) -> QPointF:
        return sheet.topLeft() + QPointF(x / layout.width * sheet.width(), y / layout.height * sheet.height())

    for road in layout.roads:
        painter.setPen(
            QPen(QColor(side_colour(campaign, road.branch.winner)), 3 if road[:2] in travelled else 1.2)
        )
        painter.drawPolyline(QPolygonF([spot(*point) for point in road.points]))
    radius = min(5.5, 60 * sheet.width() / layout.width)
    for stop in campaign.stops:
        x, y = layout.centres[stop.id]
        colour = side_colour(campaign, stop.winner) if isinstance(stop, Ending) else FELT
        painter.setPen(QPen(QColor(SEPIA), 1))
        painter.setBrush(QColor(GOLD if stop == standing.at else colour))
        painter.drawEllipse(spot(x, y + ROAD_HEIGHT), radius, radius)
