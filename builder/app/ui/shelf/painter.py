"""How a place on a shelf is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    Qt,
)
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPen,
    QPixmap,
)

from builder.app.ui.icons import glyph
from builder.app.ui.painting import draw_badge, draw_rounded_rect, draw_text
from builder.app.ui.pictures import Pictures, draw_cached, draw_centred
from builder.app.ui.theme import colours, font
from builder.art.cards import CARD_HEIGHT, CARD_WIDTH
from builder.model.components import Disk, Entry

Index = QModelIndex | QPersistentModelIndex
CARD_SHAPE = CARD_WIDTH / CARD_HEIGHT


@dataclass(frozen=True)
class ShelfItem:
    """How one place on a shelf is drawn. With no `entry` it is an outline with `slot_icon` in it.

    `errors` and `warnings` put a mark on it, and are its tooltip, with `hints`. `aside` is a remark of a few
    words, and `summary` is what a row says of it besides.
    """

    entry: Entry | None
    caption: str = ""
    detail: str = ""
    count: int = 0
    errors: Sequence[str] = ()
    warnings: Sequence[str] = ()
    faded: bool = False
    removable: bool = False
    slot_icon: str = "plus"
    aside: str = ""
    summary: str = ""
    hints: Sequence[str] = ()

    @property
    def appearance(self) -> tuple[object, ...]:
        """All of it that shows in the drawing."""
        face = (type(self.entry).__name__, self.entry.id) if self.entry else self.slot_icon
        marks = self.count, bool(self.errors), bool(self.warnings), self.faded, self.removable
        return face, self.caption, self.detail, self.aside, self.summary, marks


class ShelfStyle(NamedTuple):
    """How every place on one shelf is laid out."""

    # A card's height, or a large disk's diameter.
    picture: int
    round: bool
    caption_lines: int
    # Whether smaller disks are drawn above their true size, so that they can be read.
    enlarged: bool = False

    def pixmap(self, entry: Entry, pictures: Pictures, ratio: float) -> QPixmap:
        if isinstance(entry, Disk):
            return pictures.disk(entry, self.picture, ratio, enlarged=self.enlarged)
        return pictures.face(entry, self.picture, self.picture, ratio)

    def remove_spot(self, cell: QRectF) -> QPointF:
        return QPointF(cell.right() - 12, cell.top() + self.picture - 8)


def paint_cell(
    painter: QPainter,
    cell: QRectF,
    item: ShelfItem,
    style: ShelfStyle,
    pictures: Pictures,
    *,
    focused: bool,
    hovered: bool,
) -> None:
    def paint(fresh: QPainter, whole: QRectF) -> None:
        theme = colours()
        if focused:
            draw_rounded_rect(fresh, whole, theme.selected, theme.accent)
        elif hovered:
            draw_rounded_rect(fresh, whole, theme.hover)
        if item.faded:
            fresh.setOpacity(0.58 if style.round else 0.7)
        centre = QPointF(whole.center().x(), whole.top() + 4 + style.picture / 2)
        face = _paint_face(fresh, centre, item, style, pictures)
        fresh.setOpacity(1)
        _paint_words(fresh, whole, item, style)
        _paint_badges(fresh, face, item, style)
        if item.removable and (focused or hovered):
            draw_badge(fresh, style.remove_spot(whole), theme.accent, icon="minus")

    draw_cached(painter, cell, (pictures.edition, *style, item.appearance, focused, hovered), paint)


def _paint_face(
    painter: QPainter, centre: QPointF, item: ShelfItem, style: ShelfStyle, pictures: Pictures
) -> QRectF:
    ratio = painter.device().devicePixelRatioF()
    if item.entry is None:
        height = style.picture * (0.7 if style.round else 0.98)
        outline = QRectF(0, 0, height * (1 if style.round else CARD_SHAPE), height)
        outline.moveCenter(centre)
        painter.setPen(QPen(QColor(colours().muted), 1.2, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        radius = height / 2 if style.round else 6
        painter.drawRoundedRect(outline, radius, radius)
        draw_centred(painter, centre, glyph(item.slot_icon, 20, ratio))
        return outline
    pixmap = style.pixmap(item.entry, pictures, ratio)
    shadow = QRectF(QPointF(), pixmap.deviceIndependentSize())
    shadow.moveCenter(centre + QPointF(1, 2))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 55))
    radius = shadow.width() / 2 if style.round else 5
    painter.drawRoundedRect(shadow, radius, radius)
    return draw_centred(painter, centre, pixmap)


def _paint_words(painter: QPainter, cell: QRectF, item: ShelfItem, style: ShelfStyle) -> None:
    theme = colours()
    ink = theme.muted if item.faded or item.entry is None else theme.text
    caption = QRectF(cell.left() + 2, cell.top() + style.picture + 7, cell.width() - 4, 15)
    lines = draw_text(painter, caption, item.caption, font(11), ink, lines=style.caption_lines)
    detail = caption.translated(0, 15 * lines - 1)
    draw_text(painter, detail, item.detail, font(11, bold=style.enlarged), theme.muted)
    draw_text(painter, detail.translated(0, 14 if item.detail else 0), item.aside, font(11), theme.muted)


def _paint_badges(painter: QPainter, face: QRectF, item: ShelfItem, style: ShelfStyle) -> None:
    """They sit on a disk's rim, or on a card's corners."""
    theme, inset = colours(), face.width() * 0.1 if style.round else 4
    corners = face.adjusted(inset, inset, -inset, -inset)
    if item.count == 1 and not style.round:
        draw_badge(painter, corners.topRight(), theme.good, icon="check")
    elif item.count:
        draw_badge(painter, corners.topRight(), theme.text, text=f"×{item.count}")
    if item.errors or item.warnings:
        colour = theme.muted if item.faded else theme.error if item.errors else theme.warning
        draw_badge(painter, corners.topLeft(), colour, text="!" if item.errors else "?")
