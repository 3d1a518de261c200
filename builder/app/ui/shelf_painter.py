"""How a place on a shelf is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPen,
)
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from builder.app.ui.icons import glyph
from builder.app.ui.painting import badge, plate, write
from builder.app.ui.pictures import draw_centred, stamp
from builder.app.ui.theme import colours, font
from builder.art.cards import CARD_HEIGHT, CARD_WIDTH
from builder.model.components import Entry

if TYPE_CHECKING:
    from builder.app.ui.shelf import Shelf

Index = QModelIndex | QPersistentModelIndex
CARD_SHAPE = CARD_WIDTH / CARD_HEIGHT


@dataclass(frozen=True)
class Look:
    """How one place on a shelf is drawn. With no `entry` it is an outline with `slot_icon` in it.

    `errors` and `warnings` put a mark on it, and are its tooltip.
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

    @property
    def seen(self) -> tuple[object, ...]:
        """All of it that shows in the drawing."""
        face = (type(self.entry).__name__, self.entry.id) if self.entry else self.slot_icon
        marks = self.count, bool(self.errors), bool(self.warnings), self.faded, self.removable
        return face, self.caption, self.detail, marks


class ShelfPainter(QStyledItemDelegate):
    def __init__(self, shelf: "Shelf") -> None:
        super().__init__(shelf)
        self.shelf = shelf

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.shelf.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        shelf = self.shelf
        key = shelf.keys[index.row()]
        look = shelf.look(key)
        if look.entry and not shelf.has_time_for(look.entry, index.row()):
            return
        shelf.painted[index.row()] = look.seen
        focused, hovered = shelf.hasFocus() and index == shelf.currentIndex(), key == shelf.hovered
        style = (
            shelf.session.pictures_for(shelf.catalogue).edition,
            shelf.picture,
            shelf.round,
            shelf.caption_lines,
        )
        paint = partial(self._cell, look, focused, hovered)
        stamp(painter, QRectF(shelf.visualRect(index)), (style, look.seen, focused, hovered), paint)

    def _cell(self, look: Look, focused: bool, hovered: bool, painter: QPainter, cell: QRectF) -> None:
        shelf, theme = self.shelf, colours()
        if focused or hovered:
            plate(
                painter, cell, theme.selected if focused else theme.hover, theme.accent if focused else None
            )
        centre = QPointF(cell.center().x(), cell.top() + 4 + shelf.picture / 2)
        painter.setOpacity((0.58 if shelf.round else 0.7) if look.faded else 1)
        face = self._face(painter, centre, look)
        painter.setOpacity(1)
        top = cell.top() + shelf.picture + 7
        ink = theme.muted if look.faded or look.entry is None else theme.text
        caption = QRectF(cell.left() + 2, top, cell.width() - 4, 15)
        lines = write(painter, caption, look.caption, font(11), ink, lines=shelf.caption_lines)
        write(painter, caption.translated(0, 15 * lines - 1), look.detail, font(11), theme.muted)
        # Counters sit on a disk's rim, or on a card's corners.
        inset = face.width() * 0.1 if shelf.round else 4
        corners = face.adjusted(inset, inset, -inset, -inset)
        if look.count:
            single_card = look.count == 1 and not shelf.round
            text, icon = ("", "check") if single_card else (f"×{look.count}", "")
            badge(
                painter, corners.topRight(), theme.good if single_card else theme.text, text=text, icon=icon
            )
        if look.errors or look.warnings:
            colour = theme.muted if look.faded else theme.error if look.errors else theme.warning
            badge(painter, corners.topLeft(), colour, text="!" if look.errors else "?")
        if look.removable and (focused or hovered):
            badge(painter, shelf.remove_spot(cell), theme.accent, icon="minus")

    def _face(self, painter: QPainter, centre: QPointF, look: Look) -> QRectF:
        shelf = self.shelf
        if look.entry is None:
            height = shelf.picture * (0.7 if shelf.round else 0.98)
            outline = QRectF(0, 0, height * (1 if shelf.round else CARD_SHAPE), height)
            outline.moveCenter(centre)
            painter.setPen(QPen(QColor(colours().muted), 1.2, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            radius = height / 2 if shelf.round else 6
            painter.drawRoundedRect(outline, radius, radius)
            draw_centred(painter, centre, glyph(look.slot_icon, 20, shelf.devicePixelRatioF()))
            return outline
        pixmap = shelf.pixmap(look.entry)
        shadow = QRectF(QPointF(), pixmap.deviceIndependentSize())
        shadow.moveCenter(centre + QPointF(1, 2))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 55))
        radius = shadow.width() / 2 if shelf.round else 5
        painter.drawRoundedRect(shadow, radius, radius)
        return draw_centred(painter, centre, pixmap)
