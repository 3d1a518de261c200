"""The panel's controls. Each is made once, and then shows one part after another."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QCursor,
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QAbstractButton, QComboBox, QPushButton

from builder.app.ui.menus import Command, pop_under
from builder.app.ui.painting import plate, write
from builder.app.ui.pictures import cached, draw_centred
from builder.app.ui.theme import colours, font, styled
from builder.app.ui.widgets import literal, tip
from builder.app.workspaces.table.tools.base import Offer, Picker, Tile
from builder.art.cards import card_back_svg
from builder.art.palette import SEAT_COLOURS
from builder.art.terrain import side_outline, terrain_svg
from builder.model.components import Disk
from builder.scenarios.layout import MapPiece

if TYPE_CHECKING:
    from builder.app.workspaces.table.panels.action_panel import Panel

_TAB, _NO_FOCUS = Qt.FocusPolicy.TabFocus, Qt.FocusPolicy.NoFocus
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class TileButton(QAbstractButton):
    """Tab stops once in its `grid`, which is `across` tiles wide, and the arrow keys go to the others."""

    def __init__(self, panel: "Panel") -> None:
        super().__init__()
        self.panel, self.tile = panel, Tile("", None)
        self.grid, self.across = [self], 1
        self._dragging = False
        self.clicked.connect(self._run)

    def take(self, tile: Tile) -> None:
        before, self.tile = self.tile, tile
        if (tile.title, tile.picture) != (before.title, before.picture):
            # A press that began on one thing must not end on another.
            self.setDown(False)
            self._dragging = False
            self.setAccessibleName(tile.title)
            if self.isVisible() and self.underMouse():
                self.panel.tile_pointed.emit(tile)
        self._rest_cursor()
        if tile._replace(run=None) != before._replace(run=None):
            self.update()

    def be_the_stop(self) -> None:
        for each in self.grid:
            each.setFocusPolicy(_TAB if each is self and self.tile.run else _NO_FOCUS)

    def _rest_cursor(self) -> None:
        shape = Qt.CursorShape.PointingHandCursor if self.tile.run else Qt.CursorShape.ArrowCursor
        if not self._dragging and self.cursor().shape() != shape:
            self.setCursor(shape)

    def _run(self) -> None:
        tile, by_keys = self.tile, self.hasFocus()
        if tile.run:
            tile.run()
            if tile.drags:
                self.panel.left.emit(by_keys)

    def _pixmap(self, room: QSize) -> QPixmap:
        picture, ratio = self.tile.picture, self.devicePixelRatioF()
        if picture is None:
            return cached("command-back", card_back_svg, room.width(), room.height(), ratio)
        if isinstance(picture, MapPiece):
            key = f"{self.panel.pictures.edition}|side|{picture.card.id}|{picture.side}"
            outline = side_outline(picture.card, picture.side)
            return cached(key, lambda: terrain_svg(outline, picture.face), room.width(), room.height(), ratio)
        return self.panel.pictures.face(picture, room.width(), room.height(), ratio)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, whole, tile = colours(), QRectF(self.rect()), self.tile
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if tile.checked or (tile.run and (self.underMouse() or self.hasFocus())):
                plate(painter, whole, theme.selected, theme.accent if tile.checked else None)
            if self.hasFocus():
                for inset in (0, 1):
                    plate(painter, whole.adjusted(inset, inset, -inset, -inset), None, theme.text, 8 - inset)
            if not self.panel.rationing.grants((tile.title, self.width())):
                return
            frame = whole.adjusted(4, 4, -4, -4 if tile.is_card else -30)
            drawn = draw_centred(painter, frame.center(), self._pixmap(frame.size().toSize()))
            if isinstance(tile.picture, Disk) and tile.seat >= 0:
                painter.setPen(QPen(QColor(SEAT_COLOURS[tile.seat]), 2.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(drawn)
            if not tile.is_card:
                words = QRectF(QPointF(1, whole.bottom() - 29), whole.bottomRight() - QPointF(1, 0))
                write(painter, words, tile.title, font(10), theme.text, lines=2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ARROWS:
            super().keyPressEvent(event)
            return
        right, down = _ARROWS[Qt.Key(event.key())]
        place = self.grid.index(self) + right + down * self.across
        if place >= 0:
            self.grid[min(place, len(self.grid) - 1)].setFocus()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self.tile.drags and event.buttons() and not self.isDown() and not self._dragging:
            self._dragging = True
            self.setCursor(QCursor(self._pixmap(QSize(36, 36))))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dropped, self._dragging = self._dragging and not self.isDown(), False
        self._rest_cursor()
        super().mouseReleaseEvent(event)
        if dropped:
            self.panel.tile_dropped.emit(self.tile, event.globalPosition())

    def enterEvent(self, event: QEnterEvent) -> None:
        self.panel.tile_pointed.emit(self.tile)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.panel.tile_pointed.emit(None)
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.be_the_stop()
        self.panel.reveal(self)
        self.panel.tile_pointed.emit(self.tile)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.panel.tile_pointed.emit(None)


class OfferButton(QPushButton):
    def __init__(self, panel: "Panel", *, primary: bool, tight: bool) -> None:
        super().__init__()
        self.panel, self.offer = panel, Offer("")
        styled(self, "primary" if primary else "")
        if tight:
            self.setStyleSheet("QPushButton { padding: 5px 1px; font-size: 12px }")
        self.setFocusPolicy(_TAB)
        self.clicked.connect(self._run)

    def take(self, offer: Offer) -> None:
        before, self.offer = self.offer, offer
        if offer.title != before.title:
            self.setDown(False)
            self.setText(literal(offer.title))
            self.setAccessibleName(offer.title)
        self.setToolTip(tip(offer.why, offer.hint))
        self.setEnabled(not offer.why)
        self.setCheckable(offer.checked is not None)
        self.setChecked(bool(offer.checked))

    def _run(self) -> None:
        # What is chosen is the tool's to say.
        self.setChecked(bool(self.offer.checked))
        if self.offer.choices:
            pop_under(
                self, [Command(literal(each.title), each.run) for each in self.offer.choices if each.run]
            )
        elif self.offer.run:
            self.offer.run()

    def _point(self, *, at_it: bool) -> None:
        if self.offer.actions and not self.offer.why:
            self.panel.offer_pointed.emit(self.offer.actions if at_it else ())

    def enterEvent(self, event: QEnterEvent) -> None:
        self._point(at_it=True)

    def leaveEvent(self, event: QEvent) -> None:
        self._point(at_it=False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._point(at_it=True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._point(at_it=False)


class PickerBox(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.picker: Picker | None = None
        self.setFocusPolicy(_TAB)
        self.setMaxVisibleItems(20)
        self.currentIndexChanged.connect(self._picked)

    def take(self, picker: Picker) -> None:
        before, self.picker = self.picker, picker
        self.setAccessibleName(picker.name)
        titles, values = [title for title, _ in picker.choices], [value for _, value in picker.choices]
        with QSignalBlocker(self):
            if before is None or before.choices != picker.choices:
                self.clear()
                self.addItems(titles)
            self.setCurrentIndex(values.index(picker.chosen) if picker.chosen in values else -1)

    def _picked(self, index: int) -> None:
        if self.picker:
            self.picker.run(self.picker.choices[index][1])
