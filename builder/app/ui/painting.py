"""Strokes that painted widgets share."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QPainter, QPen

from builder.app.ui.icons import glyph
from builder.app.ui.pictures import Pictures, cached, draw_cached, draw_centred
from builder.app.ui.theme import colours, font
from builder.art.icons import icon_svg
from builder.model.components import Disk

LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight
# For one, two and three disks: their share of the room, and which way each is pushed.
_GROUPINGS = ((0.94, [(0, 0)]), (0.76, [(-1, -1), (1, 1)]), (0.64, [(0, -1), (-1, 1), (1, 1)]))


def draw_text(
    painter: QPainter,
    area: QRectF,
    text: str,
    face: QFont,
    colour: str,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    lines: int = 1,
) -> int:
    """One line is centred in the height; several start at the top. What does not fit ends in an ellipsis.

    Returns the number of lines used.
    """
    painter.setFont(face)
    painter.setPen(QColor(colour))
    metrics = QFontMetricsF(face)
    if lines == 1:
        shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        painter.drawText(area, align | Qt.AlignmentFlag.AlignVCenter, shown)
        return 1
    words = text.split()
    for line in range(lines):
        taken = len(words)
        while (
            line < lines - 1
            and taken > 1
            and metrics.horizontalAdvance(" ".join(words[:taken])) > area.width()
        ):
            taken -= 1
        strip = QRectF(area.left(), area.top() + line * metrics.height(), area.width(), metrics.height())
        draw_text(painter, strip, " ".join(words[:taken]), face, colour, align)
        if not (words := words[taken:]):
            return line + 1
    return lines


def draw_rounded_rect(
    painter: QPainter, area: QRectF, fill: str | None, edge: str | None = None, radius: float = 8
) -> None:
    painter.setPen(QPen(QColor(edge)) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill) if fill else QBrush())
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def draw_backdrop(painter: QPainter, area: QRectF, *, lit: bool = False) -> None:
    """A panel's rounded ground, with a strong edge if `lit`."""

    def paint(fresh: QPainter, whole: QRectF) -> None:
        theme = colours()
        draw_rounded_rect(fresh, whole, theme.panel, theme.accent if lit else theme.line)
        if lit:
            draw_rounded_rect(fresh, whole.adjusted(1, 1, -1, -1), None, theme.accent, 7)

    draw_cached(painter, area, ("backdrop", lit), paint)


def draw_icon(painter: QPainter, name: str, centre: QPointF, size: float, colour: str) -> None:
    """One of the game's symbols."""
    svg, ratio = partial(icon_svg, name, colour), painter.device().devicePixelRatioF()
    draw_centred(painter, centre, cached(f"symbol|{name}|{colour}", svg, size, size, ratio))


def draw_badge(painter: QPainter, centre: QPointF, colour: str, *, text: str = "", icon: str = "") -> None:
    """A small counter with a few characters or an icon on it."""
    face = font(11, bold=True)
    width = max(20, QFontMetricsF(face).horizontalAdvance(text) + 10)
    area = QRectF(centre.x() - width / 2, centre.y() - 10, width, 20)
    ink = colours().panel
    draw_rounded_rect(painter, area, colour, ink, 10)
    if icon:
        draw_centred(painter, centre, glyph(icon, 13, painter.device().devicePixelRatioF(), ink))
    else:
        draw_text(painter, area, text, face, ink)


def draw_disk_group(
    painter: QPainter, area: QRectF, disks: Sequence[Disk], pictures: Pictures, icon_if_none: str
) -> None:
    """Up to three disks, overlapping, with the first on top."""
    ratio, room, shown = painter.device().devicePixelRatioF(), min(area.width(), area.height()), disks[:3]
    if not shown:
        draw_centred(painter, area.center(), glyph(icon_if_none, room / 2, ratio))
        return
    share, corners = _GROUPINGS[len(shown) - 1]
    across = round(room * share)
    for disk, (x, y) in reversed(list(zip(shown, corners, strict=True))):
        centre = area.center() + QPointF(x * (area.width() - across) / 2, y * (area.height() - across) / 2)
        draw_centred(painter, centre, pictures.face(disk, across, across, ratio))
