"""Painting one document's tile."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from builder.app.ui.icons import glyph
from builder.app.ui.painting import LEFT, RIGHT, draw_backdrop, draw_rounded_rect, draw_text
from builder.app.ui.pictures import draw_centred
from builder.app.ui.theme import colours, font
from builder.english.words import counted, day_in_words
from builder.library.documents.index import ListedDocument
from builder.library.lab_results import LabResult

TILE_HEIGHT = 116
TEXT_LEFT = 114


class TileText(NamedTuple):
    """All that a tile says."""

    name: str
    about: str
    standing: str
    verdict: str
    is_legal: bool
    results: str
    tags: tuple[str, ...]
    day: str
    pinned: bool
    problem: str

    def lines(self) -> list[str]:
        said = self.name, self.problem, self.about, self.standing, self.verdict, self.results, self.day
        return [line for line in (*said, ", ".join(self.tags)) if line]


def tile_text(document: ListedDocument, lab_result: LabResult | None) -> TileText:
    summary, day = document.summary, ""
    if document.saved_at and document.whereabouts != "example":
        # Some drives give times that no calendar has.
        with suppress(OSError, OverflowError, ValueError):
            day = day_in_words(date.fromtimestamp(document.saved_at), date.today())
    if document.whereabouts == "elsewhere":
        day = f"{day} · elsewhere" if day else "Elsewhere"
    verdict = ""
    if summary.faults is not None:
        sound = "Legal" if summary.kind == "army" else "Ready"
        verdict = counted(summary.faults, "fault") if summary.faults else sound
    lab = f"Wins {lab_result.win_rate:.0%} in the lab" if lab_result else ""
    results = [lab, document.record]
    if document.versions and not all(results):
        results.append(counted(document.versions, "version"))
    return TileText(
        summary.name,
        summary.about,
        summary.standing,
        verdict,
        not summary.faults,
        " · ".join(filter(None, results)),
        document.tags,
        day,
        document.pinned,
        summary.problem,
    )


def picture_centre(tile: QRectF) -> QPointF:
    return QPointF(tile.left() + 58, tile.center().y())


def tick_area(tile: QRectF) -> QRectF:
    return QRectF(tile.left(), tile.top(), 32, 32)


def menu_area(tile: QRectF) -> QRectF:
    return QRectF(tile.right() - 34, tile.top() + 5, 29, 29)


def paint_tile(painter: QPainter, tile: QRectF, text: TileText) -> None:
    """All but its picture, and the marks that follow the mouse."""
    look, ratio = colours(), painter.device().devicePixelRatioF()
    draw_backdrop(painter, tile)

    def line(top: float, height: float = 18) -> QRectF:
        return QRectF(TEXT_LEFT, top, tile.width() - TEXT_LEFT - 12, height)

    title = line(8, 24).adjusted(0, 0, -22, 0)
    if text.pinned:
        draw_centred(painter, QPointF(TEXT_LEFT + 6, 20), glyph("pin", 16, ratio, look.accent))
        title.adjust(18, 0, 0, 0)
    draw_text(painter, title, text.name, font(15, bold=True, serif=True), look.text, LEFT)
    draw_centred(painter, menu_area(tile).center(), glyph("more", 16, ratio, look.muted))
    if text.problem:
        draw_text(painter, line(34), text.problem, font(12), look.warning, LEFT, lines=3)
    else:
        # The heroes may take the line that results leave free.
        lines = 1 if text.results else 2
        used = draw_text(painter, line(32, 17), text.about, font(12), look.muted, LEFT, lines=lines)
        _paint_standing(painter, line(33 + 18 * used), text)
        draw_text(painter, line(70), text.results, font(12), look.text, LEFT)
    foot, small = line(91, 17), font(11)
    draw_text(painter, foot, text.day, small, look.muted, RIGHT)
    _paint_tags(
        painter, foot.adjusted(0, 0, -QFontMetricsF(small).horizontalAdvance(text.day) - 6, 0), text.tags
    )


def _paint_standing(painter: QPainter, area: QRectF, text: TileText) -> None:
    look, strong = colours(), font(12, bold=True)
    if text.verdict:
        colour, mark = (look.good, "check") if text.is_legal else (look.warning, "warning")
        icon = glyph(mark, 14, painter.device().devicePixelRatioF(), colour)
        draw_centred(painter, QPointF(area.left() + 7, area.center().y()), icon)
        draw_text(painter, area.adjusted(18, 0, 0, 0), text.verdict, strong, colour, LEFT)
        area = area.adjusted(27 + QFontMetricsF(strong).horizontalAdvance(text.verdict), 0, 0, 0)
    draw_text(painter, area, text.standing, font(12), look.text, LEFT)


def _paint_tags(painter: QPainter, area: QRectF, tags: tuple[str, ...]) -> None:
    """As many as fit, and then how many more there are."""
    look, face, left = colours(), font(11), area.left()
    for place, tag in enumerate(tags):
        room = area.right() - left - (24 if tags[place + 1 :] else 0)
        width = QFontMetricsF(face).horizontalAdvance(tag) + 14
        if width > room and (place or room < 36):
            draw_text(
                painter,
                QRectF(left, area.top(), 24, area.height()),
                f"+{len(tags) - place}",
                face,
                look.muted,
            )
            return
        chip = QRectF(left, area.top(), min(width, room), area.height())
        draw_rounded_rect(painter, chip, look.selected, None, 8)
        draw_text(painter, chip.adjusted(5, 0, -5, 0), tag, face, look.text)
        left = chip.right() + 4


def paint_tick(painter: QPainter, tile: QRectF, *, is_chosen: bool) -> None:
    look, centre = colours(), tick_area(tile).center()
    painter.setPen(QPen(QColor(look.accent if is_chosen else look.muted), 1.5))
    painter.setBrush(QColor(look.accent if is_chosen else look.panel))
    painter.drawEllipse(centre, 9, 9)
    if is_chosen:
        draw_centred(
            painter, centre, glyph("check", 13, painter.device().devicePixelRatioF(), look.on_accent)
        )
