"""The small marks that the table puts on a disk: its fate, the threats to it, and that it matters."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from builder.app.ui.painting import draw_icon, draw_rounded_rect, draw_text
from builder.app.ui.pictures import draw_cached
from builder.app.ui.theme import font
from builder.app.workspaces.table.model.overlays import THREAT
from builder.art.palette import GOLD, INK, WHITE
from builder.battles.assist.round_end import Fate


def badge_size(radius: float) -> int:
    return round(min(24, max(14, radius * 0.6)))


def on_rim(centre: QPointF, radius: float, degrees: float) -> QPointF:
    return centre + QPointF(math.cos(math.radians(degrees)), math.sin(math.radians(degrees))) * radius


def _square(centre: QPointF, side: float) -> QRectF:
    return QRectF(round(centre.x() - side / 2), round(centre.y() - side / 2), side, side)


def paint_fate(painter: QPainter, centre: QPointF, size: int, fate: Fate) -> None:
    """A skull: on black for a disk that will fall, and on white with a question mark for one that may."""
    if fate not in (Fate.FALLS, Fate.MAY_FALL):
        return

    def paint(fresh: QPainter, area: QRectF) -> None:
        ground, mark = (INK, WHITE) if fate is Fate.FALLS else (WHITE, INK)
        draw_rounded_rect(fresh, area, ground, mark, size / 2)
        draw_icon(fresh, "poison", QPointF(size / 2, size / 2), size - 4, mark)
        if fate is Fate.MAY_FALL:
            draw_text(fresh, area.adjusted(size - 4, 0, -1, 0), "?", font(size - 3, bold=True), mark)

    area = _square(centre, size)
    draw_cached(
        painter, area.adjusted(0, 0, 0 if fate is Fate.FALLS else size // 2, 0), ("fate", fate), paint
    )


def paint_threat_count(painter: QPainter, centre: QPointF, size: int, count: int, *, is_soon: bool) -> None:
    """A warning triangle with the number of threats to a disk: filled for this round, hollow for the next."""

    def paint(fresh: QPainter, area: QRectF) -> None:
        inner = area.adjusted(1, 1, -1, -1)
        fresh.setPen(QPen(QColor(INK if is_soon else THREAT), 1.2, j=Qt.PenJoinStyle.RoundJoin))
        fresh.setBrush(QColor(THREAT if is_soon else INK))
        fresh.drawPolygon(
            QPolygonF([inner.topLeft(), inner.topRight(), QPointF(area.center().x(), inner.bottom())])
        )
        words = QRectF(0, 0, area.width(), area.height() * 0.68)
        draw_text(
            fresh,
            words,
            str(count),
            font(size - (4 if count < 10 else 6), bold=True),
            INK if is_soon else WHITE,
        )

    draw_cached(painter, _square(centre, size + 4), ("threats", count, is_soon), paint)


def paint_key_star(painter: QPainter, centre: QPointF, size: int) -> None:
    """The star of a disk that an objective names."""
    draw_icon(painter, "elite", centre, size + 6, INK)
    draw_icon(painter, "elite", centre, size + 1, GOLD)


def paint_sights(painter: QPainter, centre: QPointF, radius: float, colour: str) -> None:
    """Four ticks round a target, so that it is told by its shape as well as its colour."""

    def paint(fresh: QPainter, area: QRectF) -> None:
        ticks = [
            QLineF(on_rim(area.center(), radius + 1, angle), on_rim(area.center(), radius + 8, angle))
            for angle in (45, 135, 225, 315)
        ]
        for shade, width in ((INK, 5.0), (colour, 2.5)):
            fresh.setPen(QPen(QColor(shade), width, c=Qt.PenCapStyle.RoundCap))
            fresh.drawLines(ticks)

    draw_cached(painter, _square(centre, 2 * round(radius) + 20), ("sights", colour), paint)


def paint_arrow(painter: QPainter, line: QLineF, colour: str, width: float, *, dashed: bool = False) -> None:
    if line.length() < 4:
        return
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    shaft = QLineF(line)
    shaft.setLength(max(1.0, line.length() - 3 * width))
    painter.setPen(QPen(QColor(colour), width, style, Qt.PenCapStyle.FlatCap))
    painter.drawLine(shaft)
    paint_arrow_head(painter, line.p2(), -line.angle(), 4 + 2.5 * width, colour)


def paint_arrow_head(painter: QPainter, tip: QPointF, degrees: float, size: float, colour: str) -> None:
    painter.setPen(QPen(QColor(INK), 0.8))
    painter.setBrush(QColor(colour))
    painter.drawPolygon(QPolygonF([tip, on_rim(tip, size, degrees + 152), on_rim(tip, size, degrees - 152)]))
    painter.setBrush(Qt.BrushStyle.NoBrush)
