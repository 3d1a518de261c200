"""The grid of tiles. A click opens one, and its corner, Ctrl, Shift or Space chooses it."""

from collections.abc import Callable

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QHideEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from builder.app.ui.painting import draw_rounded_rect, draw_text
from builder.app.ui.pictures import draw_cached, draw_centred
from builder.app.ui.theme import colours, font, styled
from builder.app.ui.widgets import key_name, tip
from builder.app.workspaces.home.model import HomeModel
from builder.app.workspaces.home.panels import tile_painter
from builder.app.workspaces.home.panels.double_click import SecondClickFilter
from builder.app.workspaces.home.panels.thumbnails import Thumbnails
from builder.library.documents.index import ListedDocument
from builder.library.documents.search import DocumentGroup

NARROWEST_TILE = 330
GAP = 5
Index = QModelIndex | QPersistentModelIndex
Modifier = Qt.KeyboardModifier


def _tile_in(cell: QRect) -> QRectF:
    return QRectF(cell).adjusted(GAP, GAP, -GAP, -GAP)


class _TileDelegate(QStyledItemDelegate):
    """Has its view paint each tile, and makes them all one size."""

    def __init__(
        self, view: QListView, paint: Callable[[QPainter, QRectF, int, QStyle.StateFlag], None]
    ) -> None:
        super().__init__(view)
        self._view, self._paint = view, paint

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint(painter, _tile_in(option.rect), index.row(), option.state)  # type: ignore[attr-defined]


class TileView(QListView):
    """The model's documents. Its signals carry those that they are about."""

    open_wanted = Signal(object)
    delete_wanted = Signal(object)
    menu_wanted = Signal(object, QPoint)
    typed = Signal(str)
    current_moved = Signal()

    def __init__(self, home: HomeModel, thumbnails: Thumbnails) -> None:
        super().__init__()
        self._home, self.thumbnails = home, thumbnails
        thumbnails.setParent(self)
        self._documents: list[ListedDocument] = []
        # Qt's own model, since laying out asks it for every row, and a Python one would take several frames.
        self._names = QStringListModel(self)
        self._pressed = -1
        self._listing: object = None
        self.setModel(self._names)
        self.setItemDelegate(_TileDelegate(self, self._paint_tile))
        self.setAccessibleName("My lists")
        styled(self, "bare")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(24)
        # The bar keeps its room, so that the columns never jump, but shows only when it can move.
        self.verticalScrollBar().setEnabled(False)
        self.verticalScrollBar().rangeChanged.connect(self._enable_scrolling)
        self.setGridSize(QSize(NARROWEST_TILE, tile_painter.TILE_HEIGHT + 2 * GAP))
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        home.changed.connect(self._refresh)
        home.chosen_changed.connect(self._repaint)
        thumbnails.made.connect(self._repaint)
        self.selectionModel().currentChanged.connect(self.current_moved)

    def subjects(self) -> list[ListedDocument]:
        """What a command is for: the chosen, or else the tile that the keyboard is on."""
        return self._home.chosen or self._at(self.currentIndex())

    def tile(self, row: int) -> QRectF:
        return _tile_in(self.visualRect(self._names.index(row)))

    def _at(self, index: QModelIndex) -> list[ListedDocument]:
        return [self._documents[index.row()]] if index.isValid() else []

    def _enable_scrolling(self, least: int, most: int) -> None:
        self.verticalScrollBar().setEnabled(most > least)

    def _repaint(self) -> None:
        self.viewport().update()

    def _refresh(self) -> None:
        home, before, row = self._home, self._documents, self.currentIndex().row()
        self._documents = home.shown
        listing = home.group, home.order, home.query, home.tag
        is_same_listing, self._listing = listing == self._listing, listing
        if is_same_listing and before == home.shown:
            return
        self.thumbnails.forget_waiting()
        scrolled = self.verticalScrollBar().value() if is_same_listing else 0
        if is_same_listing and row >= 0:
            files = [each.file for each in home.shown]
            row = files.index(before[row].file) if before[row].file in files else min(row, len(files) - 1)
        else:
            row = 0
        self._names.setStringList([each.summary.name for each in home.shown])
        self.setAutoScroll(False)
        self.setCurrentIndex(self._names.index(row))
        self.setAutoScroll(True)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    # Painting

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.viewport().width() - 1
        self.setGridSize(QSize(width // max(1, width // NARROWEST_TILE), self.gridSize().height()))
        super().resizeEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.thumbnails.forget_waiting()
        super().hideEvent(event)

    def text_of(self, document: ListedDocument) -> tile_painter.TileText:
        return tile_painter.tile_text(document, self._home.lab_result(document))

    def _paint_tile(self, painter: QPainter, tile: QRectF, row: int, state: QStyle.StateFlag) -> None:
        document, look = self._documents[row], colours()
        text, is_chosen = self.text_of(document), self._home.is_chosen(document)
        draw_cached(painter, tile, text, lambda fresh, area: tile_painter.paint_tile(fresh, area, text))
        if picture := self.thumbnails.picture(document, self.devicePixelRatioF()):
            draw_centred(painter, tile_painter.picture_centre(tile), picture)
        is_hovered = bool(state & QStyle.StateFlag.State_MouseOver)
        has_focus = self.hasFocus() and row == self.currentIndex().row()
        if is_chosen:
            draw_rounded_rect(painter, tile, f"#18{look.accent[1:]}", look.accent)
        if has_focus:
            draw_rounded_rect(painter, tile.adjusted(-1, -1, 1, 1), None, look.accent, 9)
        if has_focus or (is_hovered and not is_chosen):
            draw_rounded_rect(painter, tile, None, look.accent if has_focus else look.muted)
        if is_hovered or has_focus or self._home.has_chosen:
            tile_painter.paint_tick(painter, tile, is_chosen=is_chosen)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._documents:
            with QPainter(self.viewport()) as painter:
                area = QRectF(0, 90, self.viewport().width(), 60)
                draw_text(painter, area, self.advice, font(16, serif=True), colours().muted, lines=2)

    @property
    def advice(self) -> str:
        """For when there is no tile."""
        home = self._home
        if home.query.strip() or home.tag:
            return (
                "Still looking…" if home.is_reading else "Nothing here matches. Try fewer words, or no tag."
            )
        begin = {DocumentGroup.SCENARIOS: "New scenario", DocumentGroup.BATTLES: "Quick battle"}
        starter = begin.get(home.group, "New army")
        return f"Nothing here yet. Choose {starter}, and save with {key_name('Ctrl+S')}."

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            index = self.indexAt(event.pos())
            for document in self._at(index):
                lab_result = self._home.lab_result(document)
                lab = f"In the lab: {lab_result.in_words()}" if lab_result else ""
                where = "" if document.whereabouts == "example" else document.file
                words = tip(*self.text_of(document).lines(), lab, where)
                QToolTip.showText(event.globalPos(), words, self.viewport(), self.visualRect(index))
            return True
        return super().viewportEvent(event)

    # Mouse and keys

    def _toggle(self, documents: list[ListedDocument]) -> None:
        self._home.choose(documents, on=not all(map(self._home.is_chosen, documents)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._pressed = self.indexAt(event.position().toPoint()).row() if is_left else -1

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has done the work."""
        self._pressed = -1

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Nothing is dragged."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point, anchor = event.position(), max(0, self.currentIndex().row())
        index, pressed, self._pressed = self.indexAt(point.toPoint()), self._pressed, -1
        if not index.isValid() or (row := index.row()) != pressed:
            return
        tile, clicked = self.tile(row), self._at(index)
        self.setCurrentIndex(index)
        if tile_painter.menu_area(tile).contains(point):
            self._offer_menu(clicked, event.globalPosition().toPoint())
        elif event.modifiers() & Modifier.ShiftModifier:
            self._home.choose(self._documents[min(anchor, row) : max(anchor, row) + 1])
        elif (
            event.modifiers() & Modifier.ControlModifier
            or self._home.has_chosen
            or tile_painter.tick_area(tile).contains(point)
        ):
            self._toggle(clicked)
        else:
            SecondClickFilter(self, event)
            self.open_wanted.emit(clicked)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if clicked := self._at(self.indexAt(event.pos()) if by_mouse else self.currentIndex()):
            self._offer_menu(clicked, event.globalPos())

    def _offer_menu(self, clicked: list[ListedDocument], at: QPoint) -> None:
        self.menu_wanted.emit(self._home.chosen if self._home.is_chosen(clicked[0]) else clicked, at)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, current = event.key(), self._at(self.currentIndex())
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.open_wanted.emit(current)
        elif key == Qt.Key.Key_Space:
            self._toggle(current)
        elif key == Qt.Key.Key_Escape:
            self._home.choose_none()
        elif key == Qt.Key.Key_Delete or (key == Qt.Key.Key_Backspace and event.modifiers()):
            self.delete_wanted.emit(self.subjects())
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            self._home.choose(self._documents)
        elif event.text().isalnum() and not event.modifiers() & Modifier.ControlModifier:
            self.typed.emit(event.text())
        else:
            super().keyPressEvent(event)
