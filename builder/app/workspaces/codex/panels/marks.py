"""Small marks that the table and the gallery both paint."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from builder.app.ui.icons import glyph
from builder.app.ui.painting import draw_rounded_rect
from builder.app.ui.pictures import draw_centred
from builder.app.ui.theme import colours

# How far from a tick's centre a click still hits it.
TICK_REACH = 14


def draw_tick(painter: QPainter, centre: QPointF, ticked: bool) -> None:
    """The box that puts an item side by side with others."""
    theme, box = colours(), QRectF(0, 0, 16, 16)
    box.moveCenter(centre)
    draw_rounded_rect(
        painter, box, theme.accent if ticked else theme.panel, theme.accent if ticked else theme.muted, 3
    )
    if ticked:
        draw_centred(
            painter, centre, glyph("check", 13, painter.device().devicePixelRatioF(), theme.on_accent)
        )
