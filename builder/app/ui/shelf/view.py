"""A wrapping row of drawn disks or cards, for the mouse and the keyboard."""

from collections.abc import Callable
from time import perf_counter

from PySide6.QtCore import (
    QEvent,
    QPoint,
    QPointF,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QListView, QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from builder.app.ui.painting import draw_text
from builder.app.ui.session import AppSession
from builder.app.ui.shelf.painter import CARD_SHAPE, Index, ShelfItem, ShelfStyle, paint_cell
from builder.app.ui.shelf.rows import ROW_HEIGHT, paint_row, row_remove_spot
from builder.app.ui.theme import colours, font, styled
from builder.app.ui.widgets import delayed, tip
from builder.model.catalogue import Catalogue
from builder.model.components import Entry

# A pointer on its way somewhere else points at nothing that it crosses.
DWELL_MS = 110
# A frame spends this long on faces never drawn before, and leaves the rest to the next.
NEW_FACES_SECONDS = 0.003
# Room for a name of three long words on two lines.
CAPTION_WIDTH = 90


class Shelf(QListView):
    """A wrapping row of drawn disks or cards.

    It holds keys, and asks `item_for` about only those in view, so a huge catalogue costs nothing.
    `picture` is a card's height, or a large disk's diameter. If `snug`, the shelf is as tall as its rows.
    Drags are followed here, not by the system, since they never leave the window: `dragged` and `dropped`
    give the key and the point on the screen, and Esc gives `drag_cancelled`.
    """

    chosen = Signal(str)  # by a click, Enter or Space
    pointed = Signal(str)  # by the mouse or the arrow keys
    more = Signal(str)
    fewer = Signal(str)
    menu_wanted = Signal(str, QPoint)
    dragged = Signal(str, QPoint)
    dropped = Signal(str, QPoint)
    drag_cancelled = Signal()

    def __init__(
        self,
        session: AppSession,
        name: str,
        item_for: Callable[[str], ShelfItem],
        *,
        picture: int,
        round: bool = True,
        snug: bool = False,
        caption_lines: int = 1,
        text_height: int = 32,
        enlarged: bool = False,
    ) -> None:
        super().__init__()
        self.session, self.item_for = session, item_for
        self.cell_style, self.snug = ShelfStyle(picture, round, caption_lines, enlarged), snug
        self.as_rows = False
        self.keys: list[str] = []
        # Set this where the entries are not of the session's catalogue.
        self.catalogue: Catalogue | None = None
        self.hovered: str | None = None
        self.empty_text = ""
        across = max(CAPTION_WIDTH, picture + 6) if round else int(picture * CARD_SHAPE) + 6
        # How each cell looked when it was last painted, by its place.
        self.painted: dict[int, object] = {}
        self._least = QSize(across, picture + 6 + text_height)
        self._drawn: tuple[int, set[str]] = -1, set()
        self._deadline, self._budget = 0.0, NEW_FACES_SECONDS
        self._put_off: set[int] = set()
        self._catch_up = delayed(self, 6, self._paint_put_off)
        self._pressed: tuple[str, QPoint] | None = None
        self._dragging = False
        self._dwell = delayed(self, DWELL_MS, self._on_dwell)
        self._names = QStringListModel(self)
        self.setModel(self._names)
        self.setItemDelegate(_ShelfDelegate(self))
        self.setAccessibleName(name)
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setUniformItemSizes(True)
        self.setGridSize(self._least)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        bars = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(bars.ScrollBarAlwaysOff if snug else bars.ScrollBarAlwaysOn)
        styled(self, "bare")

    def show_keys(self, names: dict[str, str]) -> None:
        """`names` gives each key a name, for screen readers and for typing to find it."""
        keys = list(names)
        if keys != self.keys:
            current, place = self.current_key, self.currentIndex().row()
            self.keys = keys
            self._names.setStringList(list(names.values()))
            if keys and current is not None:
                if current in names:
                    place = keys.index(current)
                else:
                    place = min(place, len(keys) - 1) if self.snug else 0
                self.setCurrentIndex(self._names.index(place))
            self._fit()
            # Left to its timer, this would come after a repaint and cause another.
            self.executeDelayedItemsLayout()
            self.painted.clear()
        if self.painted and self._drawn[0] == self.session.pictures_for(self.catalogue).edition:
            self._repaint_changed()
            # This frame is the edit's, so a shelf that is still filling in draws only one face in it.
            self._budget = 0
        else:
            self.viewport().update()

    def show_as_rows(self, on: bool) -> None:
        if on != self.as_rows:
            self.as_rows = on
            self._fit()
            self.doItemsLayout()
            self.painted.clear()
            self.viewport().update()

    def _repaint_changed(self) -> None:
        """Most edits change the look of a cell or two, and painting them all would take half the frame."""
        view = self.viewport()
        for place, seen in list(self.painted.items()):
            cell = self.visualRect(self._names.index(place))
            if not cell.intersects(view.rect()) or seen != self.item_for(self.keys[place]).appearance:
                del self.painted[place]
                view.update(cell)

    @property
    def current_key(self) -> str | None:
        return self._key(self.currentIndex())

    def focus_key(self, key: str | None) -> None:
        """Takes the focus, on that key if it is here."""
        if key in self.keys:
            self.setCurrentIndex(self._names.index(self.keys.index(key)))
        self.setFocus()

    def cell(self, key: str) -> QRectF:
        return QRectF(self.visualRect(self._names.index(self.keys.index(key))))

    def pixmap(self, entry: Entry) -> QPixmap:
        return self.cell_style.pixmap(
            entry, self.session.pictures_for(self.catalogue), self.devicePixelRatioF()
        )

    def paint_item(self, painter: QPainter, index: Index) -> None:
        key = self.keys[index.row()]
        item = self.item_for(key)
        if item.entry and not self._has_time_for(item.entry, index.row()):
            return
        self.painted[index.row()] = item.appearance
        cell, pictures = QRectF(self.visualRect(index)), self.session.pictures_for(self.catalogue)
        focused = self.hasFocus() and index == self.currentIndex()
        hovered = key == self.hovered
        if self.as_rows:
            paint_row(painter, cell, item, pictures, focused=focused, hovered=hovered)
        else:
            paint_cell(painter, cell, item, self.cell_style, pictures, focused=focused, hovered=hovered)

    def remove_spot(self, key: str) -> QPointF:
        return (row_remove_spot if self.as_rows else self.cell_style.remove_spot)(self.cell(key))

    def _has_time_for(self, entry: Entry, place: int) -> bool:
        """Whether this frame should draw it. If not, another frame follows."""
        if (edition := self.session.pictures_for(self.catalogue).edition) != self._drawn[0]:
            self._drawn = edition, set()
        if entry.id not in self._drawn[1] and not self.snug:
            if not self._deadline:
                self._deadline = perf_counter() + self._budget
            elif perf_counter() > self._deadline:
                self._put_off.add(place)
                self._catch_up.start()
                return False
        self._drawn[1].add(entry.id)
        return True

    def _paint_put_off(self) -> None:
        while self._put_off:
            self.update(self._names.index(self._put_off.pop()))

    def _key(self, index: Index) -> str | None:
        return self.keys[index.row()] if 0 <= index.row() < len(self.keys) else None

    def _fit(self) -> None:
        # Qt wraps a row that is exactly as wide as the view.
        room = self.viewport().width() - 2
        columns = 1 if self.as_rows else max(1, room // self._least.width())
        height = ROW_HEIGHT if self.as_rows else self._least.height()
        grid = QSize(max(self._least.width(), room // columns), height)
        if grid != self.gridSize():
            self.setGridSize(grid)
        if self.snug:
            self.setFixedHeight(max(1, -(-len(self.keys) // columns)) * grid.height() + 2)

    def _hover(self, key: str | None) -> None:
        if key != self.hovered:
            for each in (self.hovered, key):
                if each in self.keys:
                    self.viewport().update(self.cell(each).toAlignedRect())
            self.hovered = key
            self._dwell.start()

    def _on_dwell(self) -> None:
        if self.hovered is not None:
            self.pointed.emit(self.hovered)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._deadline = 0
        super().paintEvent(event)
        self._budget = NEW_FACES_SECONDS
        if not self.keys:
            with QPainter(self.viewport()) as painter:
                area = QRectF(30, 40, self.viewport().width() - 60, 80)
                draw_text(painter, area, self.empty_text, font(13), colours().muted, lines=4)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._hover(None)
        elif isinstance(event, QHelpEvent) and (key := self._key(self.indexAt(event.pos()))) is not None:
            item = self.item_for(key)
            reasons = (*item.hints, *item.errors, *item.warnings)
            QToolTip.showText(event.globalPos(), tip(*reasons), self, self.cell(key).toRect())
            return True
        return super().viewportEvent(event)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if self.hasFocus() and (key := self._key(current)) is not None:
            self.pointed.emit(key)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.current_key is None and self.keys:
            self.setCurrentIndex(self._names.index(0))
        if self.current_key is not None:
            self.pointed.emit(self.current_key)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if (key := self._key(index)) is not None:
            # Scrolling now would slide another disk under the pointer.
            self.setAutoScroll(False)
            self.setCurrentIndex(index)
            self.setAutoScroll(True)
            if event.button() == Qt.MouseButton.LeftButton:
                self._pressed = key, event.position().toPoint()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Two quick clicks on a disk mean two of it. On a card they would pick it and put it back.
        if self.cell_style.round:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._pressed is None:
            self._hover(self._key(self.indexAt(point)))
            return
        key, start = self._pressed
        self._dragging |= (point - start).manhattanLength() > QApplication.startDragDistance()
        if self._dragging:
            self.dragged.emit(key, event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, dragging = self._pressed, self._dragging
        self._pressed, self._dragging = None, False
        if pressed is None or (key := pressed[0]) not in self.keys:
            self.drag_cancelled.emit()
        elif dragging:
            self.dropped.emit(key, event.globalPosition().toPoint())
        elif self.item_for(key).removable and (
            (event.position() - self.remove_spot(key)).manhattanLength() < 16
        ):
            self.fewer.emit(key)
        else:
            self.chosen.emit(key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = Qt.Key
        signal = {
            keys.Key_Return: self.chosen,
            keys.Key_Enter: self.chosen,
            keys.Key_Space: self.chosen,
            keys.Key_Plus: self.more,
            keys.Key_Equal: self.more,
            keys.Key_Minus: self.fewer,
            keys.Key_Delete: self.fewer,
            keys.Key_Backspace: self.fewer,
        }.get(keys(event.key()))
        if event.key() == keys.Key_Escape and self._dragging:
            self._pressed, self._dragging = None, False
            self.drag_cancelled.emit()
        elif signal is not None and self.current_key is not None:
            signal.emit(self.current_key)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        key = self.current_key if by_key else self._key(self.indexAt(event.pos()))
        if key is not None:
            middle = self.viewport().mapToGlobal(self.cell(key).center().toPoint())
            self.menu_wanted.emit(key, middle if by_key else event.globalPos())


class _ShelfDelegate(QStyledItemDelegate):
    """The delegate through which Qt asks a shelf to paint its cells."""

    def __init__(self, shelf: Shelf) -> None:
        super().__init__(shelf)
        self._shelf = shelf

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._shelf.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self._shelf.paint_item(painter, index)
