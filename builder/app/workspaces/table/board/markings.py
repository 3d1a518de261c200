"""Paints what explains the field: a tool's rings and lit areas, and who pins whom."""

import math
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from builder.app.ui.field.scene import Camera, paint_box, written_names
from builder.app.ui.field.sprites import caption_area
from builder.app.ui.pictures import draw_cached
from builder.app.workspaces.table.board.notes import FieldLabel
from builder.app.workspaces.table.model.overlays import CHOSEN, READY, BoardMarks
from builder.art.field import name_drop
from builder.art.palette import BLOOD, INK, PARCHMENT, WHITE
from builder.battles.timeline import BattleTimeline
from builder.model.battle import DiskState
from builder.scenarios.layout import Layout

_LEAST_SHOWING_PIXELS = 4


def paint_ring_tints(painter: QPainter, marks: BoardMarks, field: Layout, camera: Camera) -> None:
    """The tint inside each ring, whose line hides its unsmoothed edge."""
    painter.save()
    painter.setClipRect(camera.area(0, 0, field.width, field.height).toRect())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(Qt.PenStyle.NoPen)
    for ring in (ring for ring in marks.rings if ring.is_tinted):
        colour = QColor(ring.colour)
        colour.setAlpha(34)
        painter.setBrush(colour)
        painter.drawEllipse(
            camera.pixel(ring.x, ring.y), ring.radius * camera.scale, ring.radius * camera.scale
        )
    painter.restore()


def paint_marks(painter: QPainter, marks: BoardMarks, field: Layout, camera: Camera) -> None:
    painter.save()
    painter.setClipRect(camera.area(0, 0, field.width, field.height).toRect())
    for box in marks.boxes:
        area = camera.area(box.left, box.top, box.right, box.bottom)
        paint_box(painter, area, QColor(166, 255, 112, 60), QColor(READY), 2)
    for dot in marks.dots:
        painter.fillRect(QRect(-2, -2, 4, 4).translated(camera.pixel(*dot).toPoint()), READY)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for outline in marks.outlines:
        painter.setPen(QPen(QColor(CHOSEN), 2))
        painter.drawPolygon(QPolygonF([camera.pixel(*point) for point in outline]))
    for path, colour in marks.paths:
        painter.setPen(QPen(QColor(colour), 2, Qt.PenStyle.DashLine))
        painter.drawPolyline(QPolygonF([camera.pixel(*point) for point in path]))
    for ring in marks.rings:
        painter.setPen(QPen(QColor(ring.colour), 1))
        painter.drawEllipse(
            camera.pixel(ring.x, ring.y), ring.radius * camera.scale, ring.radius * camera.scale
        )
    painter.restore()


def ring_labels(marks: BoardMarks, field: Layout, camera: Camera) -> list[FieldLabel]:
    """The rings' titles. Each is to one side of the way to the middle, where a path is likeliest."""
    labels = []
    for place, ring in enumerate(marks.rings):
        inwards = math.atan2(field.height / 2 - ring.y, field.width / 2 - ring.x) + 0.5 * (place + 1)
        x, y = ring.x + ring.radius * math.cos(inwards), ring.y + ring.radius * math.sin(inwards)
        if 0 <= x <= field.width and 0 <= y <= field.height:
            labels.append(FieldLabel(ring.title, camera.pixel(x, y), fill=ring.colour))
    return labels


def flag_labels(field: Layout, camera: Camera) -> list[FieldLabel]:
    return [
        FieldLabel(each.name, camera.pixel(each.x, each.y), name_drop(each) * camera.scale, INK)
        for each in field.markers
        if each.name
    ]


def ground_words(field: Layout, camera: Camera) -> list[QRectF]:
    """Where the ground has words of its own written on it, and where its flags stand."""
    flags = [
        camera.area(each.x - reach, each.y - reach, each.x + reach, each.y + reach)
        for each in field.markers
        for reach in (name_drop(each),)
    ]
    written = written_names(replace(field, markers=()), camera)
    return [*flags, *(caption_area(text, centre, size) for text, centre, size in written)]


def is_hidden_by(lower: DiskState, upper: DiskState, radii: dict[str, float], camera: Camera) -> bool:
    showing = math.hypot(lower.x - upper.x, lower.y - upper.y) + radii[lower.id] - radii[upper.id]
    return showing * camera.scale < _LEAST_SHOWING_PIXELS


def paint_pins(
    painter: QPainter,
    laid: Sequence[DiskState],
    radii: dict[str, float],
    timeline: BattleTimeline,
    camera: Camera,
) -> None:
    """An arrow on each pin points from the upper disk to the lower. It is red between enemies."""
    by_number, size = {disk.number: disk for disk in laid}, round(min(9.0, max(5.0, 5 * camera.scale)))
    for upper in laid:
        out = radii[upper.id]
        for lower in (by_number[number] for number in upper.pins if number in by_number):
            if is_hidden_by(lower, upper, radii, camera):
                continue
            angle = math.atan2(lower.y - upper.y, lower.x - upper.x)
            spot = camera.pixel(upper.x + out * math.cos(angle), upper.y + out * math.sin(angle))
            degrees = round(math.degrees(angle) / 15) * 15 + 90 * camera.turns
            allied = timeline.are_allies(upper.owner, lower.owner)
            _paint_pin(painter, spot, degrees, size + (-0.5 if allied else 0.5), allied)


def _paint_pin(painter: QPainter, spot: QPointF, degrees: int, size: float, allied: bool) -> None:
    def paint(fresh: QPainter, area: QRectF) -> None:
        fresh.translate(area.center())
        fresh.rotate(degrees)
        fresh.setPen(QPen(QColor(INK if allied else WHITE), 1.2))
        fresh.setBrush(QColor(PARCHMENT if allied else BLOOD))
        corners = ((1, 0), (-0.7, 0.85), (-0.3, 0), (-0.7, -0.85))
        fresh.drawPolygon(QPolygonF([QPointF(x * size, y * size) for x, y in corners]))

    area = QRectF(round(spot.x()) - 12, round(spot.y()) - 12, 24, 24)
    draw_cached(painter, area, ("pin", degrees, size, allied), paint)
