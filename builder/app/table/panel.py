"""The panel beside the field, which shows the tool's cards, disks and buttons, and the odds."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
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
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QFrame,
    QGridLayout,
    QMenu,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from builder.app.menus import Command, populate
from builder.app.painting import plate, write
from builder.app.pictures import Pictures, cached, draw_centred
from builder.app.table.tool import Heading, Offer, Part, Picker, Tile
from builder.app.theme import colours, font, styled
from builder.app.widgets import clear, column, combo, label, literal, row, scrolling, tip
from builder.art.cards import card_back_svg
from builder.art.palette import SEAT_COLOURS
from builder.art.terrain import side_outline, terrain_svg
from builder.model.components import Disk
from builder.scenarios.layout import MapPiece

WIDTH = 330
_ROOM = WIDTH - 34
_TAB = Qt.FocusPolicy.TabFocus


class TileButton(QAbstractButton):
    def __init__(self, panel: "Panel", tile: Tile, across: int) -> None:
        super().__init__()
        self.panel, self.tile = panel, tile
        self._dragging = False
        self.is_card = not isinstance(tile.picture, Disk | MapPiece)
        wide = min(_ROOM // across, 230)
        self.setFixedSize(wide, round(wide * 1.38) if self.is_card else round(wide * 0.72) + 30)
        self.setAccessibleName(tile.title)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if tile.run else Qt.FocusPolicy.NoFocus)
        if tile.run:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.clicked.connect(self._run)

    def _run(self) -> None:
        assert self.tile.run is not None
        self.tile.run()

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
                plate(
                    painter, whole, theme.selected, theme.accent if tile.checked or self.hasFocus() else None
                )
            frame = whole.adjusted(4, 4, -4, -4 if self.is_card else -28)
            drawn = draw_centred(painter, frame.center(), self._pixmap(frame.size().toSize()))
            if isinstance(tile.picture, Disk) and tile.seat >= 0:
                painter.setPen(QPen(QColor(SEAT_COLOURS[tile.seat]), 2.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(drawn)
            if not self.is_card:
                words = QRectF(QPointF(1, whole.bottom() - 27), whole.bottomRight() - QPointF(1, 0))
                write(painter, words, tile.title, font(10), theme.text, lines=2)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self.tile.drags and event.buttons() and not self.isDown() and not self._dragging:
            self._dragging = True
            self.setCursor(QCursor(self._pixmap(QSize(36, 36))))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dropped, self._dragging = self._dragging and not self.isDown(), False
        if self.tile.run:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        super().mouseReleaseEvent(event)
        if dropped:
            self.panel.tile_dropped.emit(self.tile, event.globalPosition())

    def enterEvent(self, event: QEnterEvent) -> None:
        self.panel.tile_pointed.emit(self.tile)
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.panel.tile_pointed.emit(self.tile)

    def leaveEvent(self, event: QEvent) -> None:
        self.panel.tile_pointed.emit(None)
        self.update()


class OfferButton(QPushButton):
    def __init__(self, panel: "Panel", offer: Offer) -> None:
        super().__init__(literal(offer.title))
        self.panel, self.offer = panel, offer
        styled(self, "primary" if offer.primary else "")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(offer.title)
        self.setToolTip(tip(offer.why, offer.hint))
        self.setEnabled(not offer.why)
        self.setCheckable(offer.checked is not None)
        self.setChecked(bool(offer.checked))
        self.clicked.connect(self._run)
        if offer.choices:
            menu = QMenu(self)
            populate(menu, [Command(literal(each.title), each.run) for each in offer.choices if each.run])
            self.setMenu(menu)

    def _run(self) -> None:
        # What is chosen is the tool's to say.
        self.setChecked(bool(self.offer.checked))
        if self.offer.run:
            self.offer.run()

    def enterEvent(self, event: QEnterEvent) -> None:
        if self.offer.actions and not self.offer.why:
            self.panel.offer_pointed.emit(self.offer.actions)

    def leaveEvent(self, event: QEvent) -> None:
        if self.offer.actions:
            self.panel.offer_pointed.emit(())


class Panel(QFrame):
    tile_pointed = Signal(object)
    tile_dropped = Signal(object, QPointF)
    offer_pointed = Signal(object)
    left = Signal()  # the keys should go back to the field

    def __init__(self, pictures: Pictures) -> None:
        super().__init__()
        self.pictures = pictures
        styled(self, "panel")
        self.setFixedWidth(WIDTH)
        self._parts, self._closing = column(spacing=6), column(spacing=6)
        self.odds_title, self.outcomes = label(role="caption"), label(wrap=True)
        self.working = label(role="muted", wrap=True)
        self.outcomes.setStyleSheet("font-weight: bold")
        self.working.setStyleSheet("font-size: 12px")
        self._odds = QWidget()
        self._odds.setLayout(column(self.odds_title, self.outcomes, self.working, spacing=4))
        self._odds.hide()
        self._scroll = scrolling(column(self._parts, self._odds, None, margin=(6, 0)))
        self.setLayout(column((self._scroll, 1), row(self._closing, margin=(6, 0)), margin=(5, 10)))
        self._showing: object = None
        self._opening: object = None

    def show_parts(self, parts: list[Part], closing: list[Offer], *, same_if: object = None) -> None:
        """Nothing is rebuilt if `same_if` is given and has not changed."""
        if same_if is not None and same_if == self._showing:
            return
        self._showing = same_if
        focused = self.focusWidget()
        name = focused.accessibleName() if focused and focused.hasFocus() else None
        opening = [part for part in parts if isinstance(part, str | Heading)][:1]
        if opening != self._opening:
            self._opening = opening
            self._scroll.verticalScrollBar().setValue(0)
        clear(self._parts)
        clear(self._closing)
        for part in parts:
            if part and part != Heading("", "muted"):
                self._parts.addWidget(made := self._widget(part))
                made.show()
        first = len(closing) % 2
        pairs = [closing[n : n + 2] for n in range(0, len(closing) - first, 2)]
        for offers in filter(None, [*pairs, closing[len(closing) - first :]]):
            self._closing.addWidget(made := self._widget(offers))
            made.show()
        if name:
            again = [each for each in self.controls() if each.accessibleName() == name]
            for widget in again[:1]:
                widget.setFocus()

    def controls(self) -> list[QWidget]:
        """Those that Tab stops at, from the top."""
        every: Iterable[QWidget] = self.findChildren(QWidget)
        usable = (each for each in every if each.isVisibleTo(self) and each.isEnabled())
        return [w for w in usable if isinstance(w, QAbstractButton | QComboBox) and w.focusPolicy() & _TAB]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """For the keys that the control with the focus has no use for."""
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QAbstractButton):
            focused.click()
            if isinstance(focused, TileButton):
                self.left.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            super().keyPressEvent(event)

    def show_odds(self, title: str, outcomes: list[str], working: list[str]) -> None:
        self.odds_title.setText(title)
        self.outcomes.setText("\n".join(outcomes))
        self.working.setText("\n".join(working))
        self._odds.setVisible(bool(outcomes))

    def _widget(self, part: Part) -> QWidget:
        if isinstance(part, str):
            return label(part, wrap=True)
        if isinstance(part, Heading):
            return label(part.text, part.role, wrap=True)
        holder = QWidget()
        if isinstance(part[0], Tile):
            tiles = part
            is_card = not isinstance(tiles[0].picture, Disk | MapPiece)
            across = (3 if len(tiles) > 4 else min(2, len(tiles))) if is_card else 4
            grid = QGridLayout(holder)
            grid.setContentsMargins(0, 0, 0, 0)
            grid.setSpacing(0)
            grid.setAlignment(Qt.AlignmentFlag.AlignHCenter if is_card else Qt.AlignmentFlag.AlignLeft)
            for place, tile in enumerate(tiles):
                grid.addWidget(TileButton(self, tile, across), *divmod(place, across))
        elif isinstance(part[0], Picker):
            holder.setLayout(row(*((_picker(picker), 1) for picker in part), spacing=4))
        else:
            buttons = [OfferButton(self, offer) for offer in part]
            if len(buttons) > 2:
                holder.setStyleSheet("QPushButton { padding: 5px 1px; font-size: 12px }")
            holder.setLayout(row(*((each, len(each.text()) + 6) for each in buttons), spacing=4))
        return holder


def _picker(picker: Picker) -> QComboBox:
    box = combo(picker.name, picker.choices, picker.chosen)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMaxVisibleItems(20)
    box.currentIndexChanged.connect(partial(_picked, picker))
    return box


def _picked(picker: Picker, index: int) -> None:
    picker.run(picker.choices[index][1])
