"""Words over the field: the note about what is pointed at, and the small labels that stay."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from builder.app.ui.field.sprites import caption_area, draw_caption
from builder.app.ui.painting import draw_rounded_rect
from builder.app.ui.pictures import draw_cached
from builder.app.ui.theme import font
from builder.app.workspaces.table.board.label_placer import LabelPlacer
from builder.app.workspaces.table.model.overlays import READY, THREAT
from builder.art.palette import BLOOD, GOLD, INK, PARCHMENT, WHITE, darker, lighter, readable_on
from builder.battles.assist.threat_notes import NoteLine

# Behind words that are written over the field.
PLATE_COLOUR = "#1d1812"
_INKS = {"safe": lighter(READY, 0.4), "threat": lighter(THREAT, 0.45), "alarm": WHITE}
_NOTE_WIDTHS = (270, 170)
_WRAPPED = Qt.TextFlag.TextWordWrap
# A label may be this many pixels further from its thing than touching it, and gets a line to it past the gap.
_LABEL_LEEWAY, _LEADER_GAP = 70, 5


class FieldLabel(NamedTuple):
    """A few words about something at a pixel, which is `radius` pixels to its edge."""

    text: str
    about: QPointF
    radius: float = 0.0
    fill: str = PLATE_COLOUR
    size: int = 10


def place_labels(labels: Sequence[FieldLabel], placer: LabelPlacer) -> list[tuple[FieldLabel, QRectF]]:
    """Where each goes, the first having first choice. One with no room near its thing is left out."""
    placed, room = [], QRectF(QPointF(), placer.room)
    for label in labels:
        if room.contains(label.about):
            size = _caption_size(label.text, label.size)
            below = label.about + QPointF(0, 2 if label.radius else 0)
            if area := placer.place(size, below, label.radius + size.width() / 2 + _LABEL_LEEWAY):
                placed.append((label, area))
    return placed


@lru_cache(maxsize=1024)
def _caption_size(text: str, size: int) -> QSizeF:
    return caption_area(text, QPointF(), size).size()


def paint_labels(painter: QPainter, placed: Sequence[tuple[FieldLabel, QRectF]]) -> None:
    for label, area in placed:
        paint_leader(painter, area, label.about, label.radius, lighter(label.fill, 0.8))
    for label, area in placed:
        draw_caption(painter, label.text, area.center(), label.size, label.fill, readable_on(label.fill))


def paint_leader(painter: QPainter, area: QRectF, about: QPointF, radius: float, colour: str = GOLD) -> None:
    """A thread from a label to the edge of its thing, unless they lie side by side."""
    nearest = QPointF(
        min(max(about.x(), area.left()), area.right()), min(max(about.y(), area.top()), area.bottom())
    )
    line = QLineF(nearest, about)
    if line.length() > radius + _LEADER_GAP:
        line.setLength(line.length() - radius)
        painter.setPen(QPen(QColor(colour), 1))
        painter.drawLine(line)


def paint_story(painter: QPainter, placer: LabelPlacer, text: str) -> None:
    """A line of the scenario's story, on parchment."""
    face, room = font(17 if len(text) < 200 else 13, serif=True), placer.room
    face.setItalic(True)
    flags = _WRAPPED | Qt.AlignmentFlag.AlignCenter
    box = QFontMetricsF(face).boundingRect(QRectF(0, 0, min(420, room.width() - 60), 2000), flags, text)
    size = QSizeF(math.ceil(box.width()) + 44, math.ceil(box.height()) + 32)

    def paint(fresh: QPainter, whole: QRectF) -> None:
        draw_rounded_rect(fresh, whole, PARCHMENT, INK, 4)
        draw_rounded_rect(fresh, whole.adjusted(5, 5, -5, -5), None, darker(GOLD, 0.3), 2)
        fresh.setFont(face)
        fresh.setPen(QColor(INK))
        fresh.drawText(whole.adjusted(21, 0, -21, 0), flags, text)

    middle = QPointF(room.width() / 2, room.height() / 2)
    draw_cached(painter, placer.place_anyhow(size, middle), ("story", text), paint)


def _font_of(line: NoteLine) -> QFont:
    return font(12, bold=line.tone in ("heading", "alarm"))


@lru_cache(maxsize=256)
def _line_size(line: NoteLine, widest: int) -> QSizeF:
    box = QFontMetricsF(_font_of(line)).boundingRect(QRectF(0, 0, widest, 1000), _WRAPPED, line.text)
    return QSizeF(math.ceil(box.width()) + 1, math.ceil(box.height()) + (6 if line.tone == "alarm" else 0))


def _note_size(lines: Sequence[NoteLine], widest: int) -> QSizeF:
    sizes = [_line_size(line, widest) for line in lines]
    return QSizeF(max(size.width() for size in sizes) + 16, sum(size.height() for size in sizes) + 8)


def paint_note(
    painter: QPainter,
    placer: LabelPlacer,
    near: QPointF,
    radius: float,
    lines: Sequence[NoteLine],
    *,
    is_refusal: bool,
) -> QRectF:
    """A note in the nearest room to a pixel. On a crowded field it is narrower, or shorter."""
    urgent = [line for place, line in enumerate(lines) if not place or line.tone == "alarm"]
    for told, widest in ((told, widest) for told in (lines, urgent) for widest in _NOTE_WIDTHS):
        if area := placer.place(_note_size(told, widest), near - QPointF(0, 1)):
            break
    else:
        area = placer.place_anyhow(_note_size(told, widest), near)

    def paint(fresh: QPainter, whole: QRectF) -> None:
        draw_rounded_rect(fresh, whole, darker(BLOOD, 0.35) if is_refusal else PLATE_COLOUR, GOLD, 6)
        top = 4.0
        for line in told:
            strip = QRectF(8, top, whole.width() - 16, _line_size(line, widest).height())
            if line.tone == "alarm":
                draw_rounded_rect(fresh, strip.adjusted(-5, 1, 5, 1), BLOOD, None, 4)
            fresh.setFont(_font_of(line))
            fresh.setPen(QColor(_INKS.get(line.tone, PARCHMENT)))
            fresh.drawText(strip, _WRAPPED | Qt.AlignmentFlag.AlignVCenter, line.text)
            top = strip.bottom()

    paint_leader(painter, area, near, radius)
    draw_cached(painter, area, ("note", *told, is_refusal), paint)
    return area
