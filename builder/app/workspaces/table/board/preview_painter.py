"""Paints what a click would do: its ghosts and trail, and the note beside the pointer."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPolygonF

from builder.app.ui.field.scene import Camera, paint_zone
from builder.app.ui.field.sprites import draw_piece
from builder.app.ui.painting import LEFT, draw_rounded_rect, draw_text
from builder.app.ui.pictures import draw_cached
from builder.app.ui.theme import font
from builder.app.workspaces.table.board.disk_sprites import DiskSprites
from builder.app.workspaces.table.board.markings import PLATE_COLOUR
from builder.app.workspaces.table.model.overlays import THREAT, ActionPreview
from builder.art.palette import BLOOD, GOLD, INK, PARCHMENT, WHITE, darker
from builder.model.battle import DiskState

# The note keeps this far from the pointer, so as not to hide the disk under it.
_CLEARANCE_MM, _LEAST_CLEARANCE_PIXELS = 45, 34
_MOST_OUTCOMES = 4


def paint_preview(painter: QPainter, preview: ActionPreview, camera: Camera, sprites: DiskSprites) -> None:
    painter.setOpacity(0.45 if preview.refusal else 0.85)
    if preview.piece:
        piece = camera.turned(preview.piece)
        draw_piece(painter, piece, camera.pixel(piece.x, piece.y), camera.scale)
    if preview.zone:
        paint_zone(painter, preview.zone, camera)
    for place, ghost in enumerate(preview.ghosts, 1):
        painter.setOpacity(0.85 if place == len(preview.ghosts) and not preview.refusal else 0.4)
        sprites.draw(
            painter, DiskState(0, ghost.disk.id, ghost.seat, "field"), camera.pixel(ghost.x, ghost.y)
        )
    painter.setOpacity(1)
    painter.setPen(QPen(QColor(THREAT if preview.refusal else WHITE), 1.5, Qt.PenStyle.DashLine))
    painter.drawPolyline(QPolygonF([camera.pixel(*point) for point in preview.trail]))


def paint_crosshair(painter: QPainter, spot: QPointF) -> None:
    """The pointer that the keys move."""
    for colour, width in ((INK, 4), (WHITE, 2)):
        painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
        for way in (QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)):
            painter.drawLine(spot + way * 4, spot + way * 10)


def paint_note(
    painter: QPainter,
    room: QRectF,
    near: QPointF,
    scale: float,
    preview: ActionPreview,
    outcomes: Sequence[str],
) -> None:
    """A few lines near the pointer: what a click would do and its likely outcomes, or why it is refused."""
    is_refused = bool(preview.refusal)
    told = [preview.refusal] if is_refused else [*preview.text.splitlines(), *outcomes[:_MOST_OUTCOMES]]
    if not (lines := [line for line in told if line]):
        return
    clear = round(max(_LEAST_CLEARANCE_PIXELS, _CLEARANCE_MM * scale))
    metrics = QFontMetricsF(font(12, bold=True))
    width = min(room.width() - 8, math.ceil(max(map(metrics.horizontalAdvance, lines))) + 18)
    area = QRectF(round(near.x() - width / 2), round(near.y()), width, 17 * len(lines) + 8)
    # Above the pointer if there is room, since a person's path mostly comes from below.
    area.translate(0, -area.height() - clear if near.y() > area.height() + clear + 6 else clear)
    area.moveLeft(max(4, min(area.left(), room.width() - width - 4)))

    def paint(fresh: QPainter, whole: QRectF) -> None:
        draw_rounded_rect(fresh, whole, darker(BLOOD, 0.35) if is_refused else PLATE_COLOUR, GOLD, 6)
        for place, line in enumerate(lines):
            strip = QRectF(8, 4 + 17 * place, whole.width() - 14, 17)
            draw_text(fresh, strip, line, font(12, bold=not place), PARCHMENT, LEFT)

    draw_cached(painter, area, ("note", *lines, is_refused), paint)
