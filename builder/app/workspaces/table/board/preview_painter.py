"""Paints what a click would do: its ghosts and trail."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from builder.app.ui.field.scene import Camera, paint_zone
from builder.app.ui.field.sprites import draw_piece
from builder.app.workspaces.table.board.disk_sprites import DiskSprites
from builder.app.workspaces.table.model.overlays import THREAT, ActionPreview
from builder.art.palette import INK, WHITE
from builder.model.battle import DiskState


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
