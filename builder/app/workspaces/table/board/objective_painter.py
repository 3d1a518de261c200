"""Paints the objectives on the field: places to hold and lines to reach, and the zones that are spent."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QPolygonF

from builder.app.ui.field.scene import Camera, paint_box
from builder.app.workspaces.table.board.notes import PLATE_COLOUR, FieldLabel
from builder.art.palette import GOLD, INK, SEAT_COLOURS, WHITE, lighter
from builder.battles.assist.objective_marks import FinishLine, MarkedPlace, ObjectiveMarks
from builder.battles.timeline import BattleTimeline
from builder.engine.core.pieces import NOBODY
from builder.scenarios.layout import MapZone

_CHEQUER = 4
_LONGEST_NAME = 16
_NOUNS = {"Hold": "objective", "Finish": "finish", "Leave": "way out", "Deliver": "delivery point"}


def _tint(colour: str, alpha: int) -> QColor:
    tint = QColor(colour)
    tint.setAlpha(alpha)
    return tint


def paint_spent_zones(painter: QPainter, zones: Sequence[MapZone], camera: Camera) -> None:
    for zone in zones:
        area, colour = camera.area(zone.left, zone.top, zone.right, zone.bottom), SEAT_COLOURS[zone.seat]
        paint_box(painter, area, _tint(colour, 22), _tint(colour, 80), 1)


def paint_objectives(painter: QPainter, marks: ObjectiveMarks, camera: Camera) -> None:
    painter.save()
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for each in marks.story_places:
        colour = WHITE if each.seat == NOBODY else lighter(SEAT_COLOURS[each.seat], 0.35)
        painter.setPen(QPen(QColor(colour), 1, Qt.PenStyle.DashLine))
        for nudge in (-0.5, 0.5):
            painter.drawPolygon(
                QPolygonF([camera.pixel(*point) for point in each.outline]).translated(nudge, nudge)
            )
    painter.restore()
    for line in marks.finish_lines:
        _paint_finish_line(painter, line, camera)
    for place in marks.places:
        outline = QPolygonF([camera.pixel(*point) for point in place.outline])
        is_held = place.holder != NOBODY
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_tint(SEAT_COLOURS[place.holder], 70) if is_held else _tint(GOLD, 36))
        painter.drawPolygon(outline)
        painter.restore()
        # Two hairlines cost a fraction of one thick line.
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(GOLD), 1, Qt.PenStyle.SolidLine if is_held else Qt.PenStyle.DashLine))
        for nudge in (-0.5, 0.5):
            painter.drawPolygon(outline.translated(nudge, nudge))


def _paint_finish_line(painter: QPainter, line: FinishLine, camera: Camera) -> None:
    """A chequered line along the inner side of the strip."""
    strip, width = camera.area(*line.strip), 2 * _CHEQUER
    painter.fillRect(strip.toRect(), _tint(SEAT_COLOURS[line.seats[0]] if len(line.seats) == 1 else GOLD, 34))
    band = {
        "north": strip.adjusted(0, strip.height() - width, 0, 0),
        "south": strip.adjusted(0, 0, 0, width - strip.height()),
        "west": strip.adjusted(strip.width() - width, 0, 0, 0),
        "east": strip.adjusted(0, 0, width - strip.width(), 0),
    }[camera.side_of(line.edge)].toRect()
    tile = QImage(width, width, QImage.Format.Format_ARGB32_Premultiplied)
    tile.fill(_tint(INK, 170))
    with QPainter(tile) as squares:
        for corner in (0, _CHEQUER):
            squares.fillRect(corner, corner, _CHEQUER, _CHEQUER, _tint(WHITE, 210))
    painter.setBrushOrigin(band.topLeft())
    painter.fillRect(band, QBrush(tile))


def objective_labels(
    marks: ObjectiveMarks, seat: int, timeline: BattleTimeline, camera: Camera
) -> list[FieldLabel]:
    """What each place is for, and who has it, as `seat` would put it."""

    def name(other: int) -> str:
        full = timeline.names.player(other).name
        return full if len(full) <= _LONGEST_NAME else f"{full[: _LONGEST_NAME - 1].rstrip()}…"

    def label(wanted: MarkedPlace | FinishLine, about: QPointF, holder: int = NOBODY) -> FieldLabel:
        if holder != NOBODY:
            is_a_duel = seat != NOBODY and len(timeline.armies) == 2
            theirs = "The enemy holds it" if is_a_duel else f"Held by {name(holder)}"
            text = "You hold it" if timeline.are_allies(holder, seat) else theirs
            return FieldLabel(text, about, fill=SEAT_COLOURS[holder])
        if any(timeline.are_allies(each, seat) for each in wanted.seats) or (
            seat == NOBODY and wanted.seats[1:]
        ):
            return FieldLabel(f"{wanted.verb} here", about, fill=GOLD)
        fill = PLATE_COLOUR if wanted.seats[1:] else SEAT_COLOURS[wanted.seats[0]]
        if seat == NOBODY:
            return FieldLabel(f"{name(wanted.seats[0])}: {wanted.verb.lower()} here", about, fill=fill)
        return FieldLabel(f"Enemy's {_NOUNS[wanted.verb]}", about, fill=fill)

    labels = [label(place, camera.pixel(place.x, place.y), place.holder) for place in marks.places]
    for line in marks.finish_lines:
        strip: QRectF = camera.area(*line.strip)
        # Towards one end, since zones are mostly in the middle of an edge.
        along = QPointF(strip.width(), 0) if strip.width() > strip.height() else QPointF(0, strip.height())
        labels.append(label(line, strip.center() - along * 0.32))
    for each in marks.story_places:
        fill = PLATE_COLOUR if each.seat == NOBODY else SEAT_COLOURS[each.seat]
        labels.append(FieldLabel(each.title, camera.pixel(each.x, each.y), fill=fill))
    return labels
