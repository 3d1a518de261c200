"""A list as one picture, drawn to be read at the width of a phone. It looks the same in either theme."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QLinearGradient, QPainter

from builder.app.ui.painting import CENTRE, LEFT, RIGHT, draw_rounded_rect, draw_text
from builder.app.ui.pictures import draw_centred, entry_svg, render
from builder.app.ui.theme import DARK, font
from builder.art.cards import CARD_HEIGHT, CARD_WIDTH
from builder.art.palette import GOLD, INK, PARCHMENT
from builder.english.words import counted, short_points
from builder.model.components import Disk
from builder.printing.roster import RosterRegiment, RosterRow

WIDTH = 1080
MOST_SIDE_BY_SIDE = 4
# Chats shrink or refuse anything taller.
MOST_HEIGHT = 10_000
_MARGIN = 40
_ROOM = WIDTH - 2 * _MARGIN
_MOST_REMARKS = 5
_FELT_TOP, _FELT_BOTTOM, _PANEL, _PALE = "#2f4d39", "#182a1f", "#38000000", "#c3ceb8"
# A disk's share of its place.
_SHARES = {"small": 0.8, "medium": 0.89, "large": 1.0}


class TooLargeToPicture(ValueError):
    """The lists do not fit in one picture. The message says what to do instead."""


class _Poster:
    """One list, laid out from the top down as strokes to paint once its height is known."""

    def __init__(self, roster: dict[str, Any]) -> None:
        self._roster = roster
        self.strokes: list[Callable[[QPainter], object]] = []
        self.height = 34
        self._masthead()
        for regiment in roster["regiments"]:
            self._regiment(regiment)
        self._cards()
        self._remarks()

    def _text(
        self, area: QRectF, text: str, size: int, ink: str, align: Qt.AlignmentFlag, **style: bool
    ) -> None:
        face = font(size, **style)
        self.strokes.append(lambda painter: draw_text(painter, area, text, face, ink, align))

    def _box(self, area: QRectF, fill: str, radius: float) -> None:
        self.strokes.append(partial(draw_rounded_rect, area=area, fill=fill, radius=radius))

    def _paragraph(self, text: str, size: int, ink: str, width: int = _ROOM, **style: bool) -> None:
        face, wrap = font(size, **style), Qt.TextFlag.TextWordWrap
        if QFontMetrics(face).boundingRect(QRect(0, 0, width, 0), wrap, text).width() > width:
            wrap = Qt.TextFlag.TextWrapAnywhere
        tall = QFontMetrics(face).boundingRect(QRect(0, 0, width, 0), wrap, text).height()
        area = QRect(_MARGIN, self.height, width, tall)

        def paint(painter: QPainter) -> None:
            painter.setFont(face)
            painter.setPen(QColor(ink))
            painter.drawText(area, wrap, text)

        self.strokes.append(paint)
        self.height += tall + 6

    def _masthead(self) -> None:
        roster, stamp = self._roster, QRectF(WIDTH - _MARGIN - 190, self.height + 6, 190, 52)
        glance, legal, title = roster["glance"], roster["report"].legal, roster["title"]
        self._box(stamp, DARK.good if legal else DARK.error, 26)
        self._text(stamp, "Legal" if legal else "Not legal", 30, INK, CENTRE, bold=True)
        self._paragraph(title, 56 if len(title) < 50 else 36, PARCHMENT, _ROOM - 210, bold=True, serif=True)
        self.height = max(self.height, int(stamp.bottom()) + 8)
        self._paragraph(" · ".join(filter(None, (roster["player"], roster["format"]))), 28, _PALE)
        figures = (
            f"{glance.points.spent} of {glance.points.budget} points",
            counted(glance.disks, "disk"),
            counted(glance.activations, "activation"),
            f"initiative +{glance.initiative}",
        )
        self._paragraph(" · ".join(figures), 30, GOLD, bold=True)
        self.height += 14

    def _panel(self, title: str, aside: str, colour: str, depth: int) -> int:
        """Returns where its contents, which are that deep, begin."""
        top = self.height
        self.height += 72 + depth + 18
        self._box(QRectF(_MARGIN - 16, top, _ROOM + 32, 72 + depth), _PANEL, 22)
        self._box(QRectF(_MARGIN, top + 18, 12, 36), colour, 5)
        line = QRectF(_MARGIN + 26, top + 10, _ROOM - 26, 52)
        self._text(line.adjusted(0, 0, -260, 0), title, 34, PARCHMENT, LEFT, bold=True, serif=True)
        self._text(line, aside, 30, GOLD, RIGHT, bold=True)
        return top + 72

    def _places(self, count: int, top: int, columns: int, depth: int) -> list[QRectF]:
        across = _ROOM / columns
        return [
            QRectF(_MARGIN + n % columns * across, top + n // columns * depth, across, depth)
            for n in range(count)
        ]

    def _regiment(self, regiment: RosterRegiment) -> None:
        count = len(regiment.rows)
        columns = 5 if count == 5 or count > 8 else 4
        size = _ROOM // columns - 14
        depth = size + 114
        title = f"{regiment.label}: {regiment.race}" if regiment.race else regiment.label
        points = f"{regiment.points.spent} / {regiment.points.budget}"
        top = self._panel(title, points, regiment.colour, -(-count // columns) * depth)
        for row, place in zip(regiment.rows, self._places(count, top, columns, depth), strict=True):
            disk = row.entry if isinstance(row.entry, Disk) else None
            across = size * _SHARES[disk.size] if disk else size
            self._piece(row, QPointF(place.center().x(), place.top() + size / 2), across, across)
            cost = (
                "Unknown"
                if disk is None
                else "Hero"
                if disk.is_hero
                else short_points(disk.points * row.copies)
            )
            self._caption(place.adjusted(4, size + 4, -4, 0), row, cost)

    def _cards(self) -> None:
        if rows := self._roster["commands"]:
            columns = 4 if len(rows) <= 4 else 6 if len(rows) == 6 else 5
            width = _ROOM // columns - 16
            depth = round(width * CARD_HEIGHT / CARD_WIDTH) + 20
            top = self._panel("Command cards", "", GOLD, -(-len(rows) // columns) * depth)
            for row, place in zip(rows, self._places(len(rows), top, columns, depth), strict=True):
                self._piece(row, place.center() - QPointF(0, 10), width, depth - 20)
        if rows := self._roster["zones"]:
            names = (f"{row.copies} × {row.name}" if row.copies > 1 else row.name for row in rows)
            self._paragraph(f"Deployment cards: {', '.join(names)}", 28, PARCHMENT)

    def _piece(self, row: RosterRow, centre: QPointF, width: float, height: float) -> None:
        area = QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)
        if entry := row.entry:
            face = (
                self._roster["face"](entry)
                if isinstance(entry, Disk)
                else entry_svg(entry, self._roster["catalogue"])
            )
            self.strokes.append(lambda painter: draw_centred(painter, centre, render(face, width, height, 1)))
        else:
            self._box(area, _PANEL, 22)
            self._text(area, row.name, 24, _PALE, CENTRE)
        if row.copies > 1:
            badge = QRectF(area.right() - 40, area.top() - 12, 66, 46)
            self._box(badge, PARCHMENT, 23)
            self._text(badge, f"×{row.copies}", 30, INK, CENTRE, bold=True)

    def _caption(self, area: QRectF, row: RosterRow, cost: str) -> None:
        def paint(painter: QPainter) -> None:
            face = font(24)
            lines = draw_text(painter, area, row.name, face, PARCHMENT, lines=2)
            below = QRectF(area.left(), area.top() + lines * QFontMetrics(face).height(), area.width(), 30)
            draw_text(painter, below, cost, font(24, bold=True), GOLD)

        self.strokes.append(paint)

    def _remarks(self) -> None:
        faults = [f"{fault.message}." for fault in self._roster["report"].errors]
        for remarks, ink in ((faults, DARK.error), (self._roster["notices"], DARK.warning)):
            for remark in remarks[:_MOST_REMARKS]:
                self._paragraph(remark, 26, ink)
            if more := remarks[_MOST_REMARKS:]:
                self._paragraph(f"And {len(more)} more.", 26, ink)
        self.height += 8
        self._paragraph("Made with Diskwars Builder, an unofficial fan tool", 20, _PALE)
        self.height += 18


def list_picture(rosters: Sequence[dict[str, Any]]) -> QImage:
    """These `roster_context`s, side by side. Raises `TooLargeToPicture`."""
    if len(rosters) > MOST_SIDE_BY_SIDE:
        raise TooLargeToPicture(
            f"One picture holds up to {MOST_SIDE_BY_SIDE} lists. Choose fewer, or send a page."
        )
    posters = list(map(_Poster, rosters))
    if (height := max(poster.height for poster in posters)) > MOST_HEIGHT:
        raise TooLargeToPicture("This list is too long for one picture. Send it as a page or a PDF.")
    image = QImage(WIDTH * len(posters), height, QImage.Format.Format_RGB32)
    felt = QLinearGradient(0, 0, 0, height)
    felt.setColorAt(0, QColor(_FELT_TOP))
    felt.setColorAt(1, QColor(_FELT_BOTTOM))
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), felt)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for poster in posters:
            for stroke in poster.strokes:
                stroke(painter)
            painter.translate(WIDTH, 0)
            painter.fillRect(QRectF(0, 0, 3, height), QColor(GOLD))
    return image
