"""The action panel's controls. Each is made once, and then shows one spec after another."""

from collections.abc import Hashable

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
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QPushButton

from builder.app.ui.field.frame_budget import PictureBudget
from builder.app.ui.menus import Command, pop_under
from builder.app.ui.painting import draw_rounded_rect, draw_text
from builder.app.ui.pictures import Pictures, cached, draw_centred
from builder.app.ui.theme import colours, font, styled
from builder.app.ui.widgets import literal, reveal, tip
from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.panel_items import ButtonSpec, ComboSpec, SearchSpec, TileSpec
from builder.art.cards import card_back_svg
from builder.art.palette import seat_colour
from builder.art.terrain import side_outline, terrain_svg
from builder.model.components import Disk
from builder.scenarios.layout import MapPiece

_TAB, _NO_FOCUS = Qt.FocusPolicy.TabFocus, Qt.FocusPolicy.NoFocus
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class TileButton(QAbstractButton):
    """A disk, card or piece to click or drag. Tab stops once in its `grid`; the arrows go to the rest."""

    def __init__(self, controller: BattleController, pictures: Pictures, rationing: PictureBudget) -> None:
        super().__init__()
        self.spec = TileSpec("", None)
        self._hover, self._requests = controller.hover, controller.requests
        self._pictures, self._rationing = pictures, rationing
        self.grid, self.columns = [self], 1
        self._dragging = False
        self.clicked.connect(self._on_clicked)

    @property
    def key(self) -> Hashable:
        return self.spec.key

    def set_spec(self, tile: TileSpec) -> None:
        before, self.spec = self.spec, tile
        if (tile.title, tile.picture) != (before.title, before.picture):
            # A press that began on one thing must not end on another.
            self.setDown(False)
            self._dragging = False
            self.setAccessibleName(tile.title)
            if self.isVisible() and self.underMouse():
                self._hover.point_at_tile(tile)
        self._reset_cursor()
        if tile._replace(run=None) != before._replace(run=None):
            self.update()

    def become_tab_stop(self) -> None:
        for each in self.grid:
            each.setFocusPolicy(_TAB if each is self and self.spec.run else _NO_FOCUS)

    def _reset_cursor(self) -> None:
        shape = Qt.CursorShape.PointingHandCursor if self.spec.run else Qt.CursorShape.ArrowCursor
        if not self._dragging and self.cursor().shape() != shape:
            self.setCursor(shape)

    def _on_clicked(self) -> None:
        tile, by_keys = self.spec, self.hasFocus()
        if tile.run:
            tile.run()
            if tile.draggable:
                self._requests.focus_board.emit(by_keys)

    def _pixmap(self, room: QSize) -> QPixmap:
        picture, ratio = self.spec.picture, self.devicePixelRatioF()
        if picture is None:
            return cached("command-back", card_back_svg, room.width(), room.height(), ratio)
        if isinstance(picture, MapPiece):
            key = f"{self._pictures.edition}|side|{picture.card.id}|{picture.side}"
            outline = side_outline(picture.card, picture.side)
            return cached(key, lambda: terrain_svg(outline, picture.face), room.width(), room.height(), ratio)
        return self._pictures.face(picture, room.width(), room.height(), ratio)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, whole, tile = colours(), QRectF(self.rect()), self.spec
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if tile.checked or (tile.run and (self.underMouse() or self.hasFocus())):
                draw_rounded_rect(painter, whole, theme.selected, theme.accent if tile.checked else None)
            if self.hasFocus():
                for inset in (0, 1):
                    draw_rounded_rect(
                        painter, whole.adjusted(inset, inset, -inset, -inset), None, theme.text, 8 - inset
                    )
            if not self._rationing.grants((tile.title, self.width())):
                return
            frame = whole.adjusted(4, 4, -4, -4 if tile.is_card else -30)
            drawn = draw_centred(painter, frame.center(), self._pixmap(frame.size().toSize()))
            if isinstance(tile.picture, Disk) and tile.seat >= 0:
                painter.setPen(QPen(QColor(seat_colour(tile.seat)), 2.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(drawn)
            if not tile.is_card:
                words = QRectF(QPointF(1, whole.bottom() - 29), whole.bottomRight() - QPointF(1, 0))
                draw_text(painter, words, tile.title, font(10), theme.text, lines=2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ARROWS:
            super().keyPressEvent(event)
            return
        right, down = _ARROWS[Qt.Key(event.key())]
        place = self.grid.index(self) + right + down * self.columns
        if place >= 0:
            self.grid[min(place, len(self.grid) - 1)].setFocus()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self.spec.draggable and event.buttons() and not self.isDown() and not self._dragging:
            self._dragging = True
            self.setCursor(QCursor(self._pixmap(QSize(36, 36))))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dropped, self._dragging = self._dragging and not self.isDown(), False
        self._reset_cursor()
        super().mouseReleaseEvent(event)
        if dropped:
            self._requests.drop_tile.emit(self.spec, event.globalPosition())

    def enterEvent(self, event: QEnterEvent) -> None:
        self._hover.point_at_tile(self.spec)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover.point_at_tile(None)
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.become_tab_stop()
        reveal(self)
        self._hover.point_at_tile(self.spec)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._hover.point_at_tile(None)


class PanelButton(QPushButton):
    """A button. Pointing at it shows the odds of its actions."""

    def __init__(self, controller: BattleController, *, primary: bool, tight: bool) -> None:
        super().__init__()
        self.spec, self._odds = ButtonSpec("", ""), controller.odds
        styled(self, "primary" if primary else "")
        if tight:
            self.setStyleSheet("QPushButton { padding: 5px 1px; font-size: 12px }")
        self.setFocusPolicy(_TAB)
        self.clicked.connect(self._on_clicked)

    @property
    def key(self) -> Hashable:
        return self.spec.key

    def set_spec(self, spec: ButtonSpec) -> None:
        before, self.spec = self.spec, spec
        if spec.title != before.title:
            self.setDown(False)
            self.setText(literal(spec.title))
            self.setAccessibleName(spec.title)
        self.setToolTip(tip(spec.refusal, *spec.tooltip.splitlines()))
        self.setEnabled(not spec.refusal)
        self.setCheckable(spec.checked is not None)
        self.setChecked(bool(spec.checked))

    def _on_clicked(self) -> None:
        # What is chosen is the tool's to say.
        self.setChecked(bool(self.spec.checked))
        if self.spec.choices:
            pop_under(
                self, [Command(literal(each.title), each.run) for each in self.spec.choices if each.run]
            )
        elif self.spec.run:
            self.spec.run()

    def _show_odds(self, *, shown: bool) -> None:
        if self.spec.actions and not self.spec.refusal:
            self._odds.set_actions(self.spec.actions if shown else ())

    def enterEvent(self, event: QEnterEvent) -> None:
        self._show_odds(shown=True)

    def leaveEvent(self, event: QEvent) -> None:
        self._show_odds(shown=False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._show_odds(shown=True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._show_odds(shown=False)


class PanelCombo(QComboBox):
    """A drop-down list."""

    def __init__(self) -> None:
        super().__init__()
        self.spec: ComboSpec | None = None
        self.setFocusPolicy(_TAB)
        self.setMaxVisibleItems(20)
        self.currentIndexChanged.connect(self._on_chosen)

    @property
    def key(self) -> Hashable:
        return self.spec.key if self.spec else None

    def set_spec(self, spec: ComboSpec) -> None:
        before, self.spec = self.spec, spec
        self.setAccessibleName(spec.title)
        titles, values = [title for title, _ in spec.choices], [value for _, value in spec.choices]
        with QSignalBlocker(self):
            if before is None or before.choices != spec.choices:
                self.clear()
                self.addItems(titles)
            self.setCurrentIndex(values.index(spec.chosen) if spec.chosen in values else -1)

    def _on_chosen(self, index: int) -> None:
        if self.spec:
            self.spec.run(self.spec.choices[index][1])


class PanelSearch(QLineEdit):
    """A search box."""

    def __init__(self) -> None:
        super().__init__()
        self.spec: SearchSpec | None = None
        self.setClearButtonEnabled(True)
        self.textEdited.connect(lambda text: self.spec and self.spec.run(text))

    @property
    def key(self) -> Hashable:
        return self.spec.key if self.spec else None

    def set_spec(self, spec: SearchSpec) -> None:
        self.spec = spec
        self.setPlaceholderText(spec.prompt)
        self.setAccessibleName(spec.prompt)
        if spec.text != self.text():
            self.setText(spec.text)


PanelControl = TileButton | PanelButton | PanelCombo | PanelSearch
