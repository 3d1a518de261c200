"""The gallery of faces."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from builder.app.ui.entries.worth_gauge import verdict_colour
from builder.app.ui.painting import LEFT, draw_rounded_rect, draw_text
from builder.app.ui.pictures import draw_centred
from builder.app.ui.shelf.painter import Index
from builder.app.ui.theme import colours, font
from builder.app.workspaces.codex.panels.faces import face_of
from builder.app.workspaces.codex.panels.marks import TICK_REACH, draw_tick
from builder.app.workspaces.codex.panels.rows import CodexRows, attach, is_tick_key, paint_if_empty
from builder.codex.items import CodexItem
from builder.english.words import short_points
from builder.model.components import Disk, TerrainCard

_TICK = QPointF(17, 17)
_CAPTION = 48


def _picture_size(item: CodexItem) -> int:
    """A card is drawn large enough to read. A keyword's tile holds its text in place of a picture."""
    return 130 if item.entry is None or isinstance(item.entry, Disk | TerrainCard) else 232


class CodexGallery(QListView):
    """A tile for each item, in the table's order."""

    def __init__(self, rows: CodexRows) -> None:
        super().__init__()
        self.rows, self.codex = rows, rows.codex
        self.setViewMode(QListView.ViewMode.IconMode)
        attach(self, rows, "Gallery")
        self.setItemDelegate(_TilePainter(self))
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        rows.modelReset.connect(self._fit)

    def _fit(self) -> None:
        if items := self.rows.items:
            least = 200 if items[0].entry is None else 168 if _picture_size(items[0]) < 200 else 206
            # Qt wraps a row that is exactly as wide as the view.
            room = self.viewport().width() - 12
            self.setGridSize(QSize(room // max(1, room // least), _picture_size(items[0]) + _CAPTION + 4))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        paint_if_empty(self, self.codex)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_tick_key(event):
            self.codex.toggle_compared()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        away = event.position() - QPointF(self.visualRect(index).topLeft()) - _TICK
        super().mousePressEvent(event)
        on_tick = index.isValid() and max(abs(away.x()), abs(away.y())) < TICK_REACH
        if on_tick and event.button() == Qt.MouseButton.LeftButton:
            self.codex.toggle_compared(self.rows.items[index.row()])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


class _TilePainter(QStyledItemDelegate):
    """Draws a tile: a face, over its name and a line about it."""

    def __init__(self, gallery: CodexGallery) -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._gallery.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        gallery, theme = self._gallery, colours()
        model, item, area = gallery.codex, gallery.rows.items[index.row()], QRectF(gallery.visualRect(index))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if item is model.selected:
            edge = theme.accent if gallery.hasFocus() else None
            draw_rounded_rect(painter, area.adjusted(2, 2, -2, -2), theme.selected, edge)
        elif item.entry is None:
            draw_rounded_rect(painter, area.adjusted(2, 2, -2, -2), None, theme.line)
        if item.entry is None:
            self._paint_keyword(painter, area, item)
        else:
            self._paint_face(painter, area, item)
        draw_tick(painter, area.topLeft() + _TICK, item in model.compared)
        painter.restore()

    def _paint_keyword(self, painter: QPainter, area: QRectF, item: CodexItem) -> None:
        theme, title = colours(), QRectF(area.left() + 32, area.top() + 6, area.width() - 40, 22)
        draw_text(painter, title, item.name, font(15, bold=True, serif=True), theme.text, LEFT)
        draw_text(painter, area.adjusted(11, 36, -10, 0), item.lines[0], font(12), theme.text, LEFT, lines=8)
        foot = QRectF(area.left() + 11, area.bottom() - 25, area.width() - 18, 18)
        draw_text(painter, foot, item.subtitle, font(11), theme.muted, LEFT)

    def _paint_face(self, painter: QPainter, area: QRectF, item: CodexItem) -> None:
        model, theme, size = self._gallery.codex, colours(), _picture_size(item)
        pictures = model.session.pictures_for(model.catalogue)
        face = face_of(item, pictures, size, painter.device().devicePixelRatioF())
        draw_centred(painter, QPointF(area.center().x(), area.top() + 8 + size / 2), face)
        line = QRectF(area.left() + 4, area.top() + size + 11, area.width() - 8, 17)
        draw_text(painter, line, item.name, font(12, bold=True), theme.text)
        about, colour = item.subtitle, theme.muted
        if isinstance(item.entry, Disk):
            about = f"{short_points(item.entry.points)} · {item.worth.label if item.worth else 'worth …'}"
            colour = verdict_colour(item.worth) if item.worth else colour
        elif isinstance(item.entry, TerrainCard):
            about = item.text("rules")
        draw_text(painter, line.translated(0, 17), about, font(12), colour)
