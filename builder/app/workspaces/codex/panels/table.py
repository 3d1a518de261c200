"""The sortable table."""

from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QTableView

from builder.app.ui.entries.worth_gauge import verdict_colour
from builder.app.ui.painting import LEFT, RIGHT, draw_rounded_rect, draw_text
from builder.app.ui.pictures import draw_cached, draw_centred
from builder.app.ui.theme import colours, font
from builder.app.workspaces.codex.panels.faces import face_of
from builder.app.workspaces.codex.panels.marks import TICK_REACH, draw_tick
from builder.app.workspaces.codex.panels.rows import CodexRows, attach, is_tick_key, paint_if_empty
from builder.art.palette import mix
from builder.codex.items import CodexColumn, CodexItem

ROW_HEIGHT = 38
_FACE = 33
# The bargain, in points, whose bar fills its half of the cell.
_LONGEST_BAR = 10


class CodexTable(QTableView):
    """A row for each item. A click on a heading sorts, and the box in front of a name ticks it."""

    def __init__(self, rows: CodexRows) -> None:
        super().__init__()
        self.rows, self.codex = rows, rows.codex
        attach(self, rows, "Table")
        self._row_painter = _RowPainter(self)
        self.setShowGrid(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        heading = self.horizontalHeader()
        heading.setHighlightSections(False)
        heading.setMinimumSectionSize(30)
        heading.sectionClicked.connect(lambda place: self.codex.sort_by(rows.columns[place]))
        rows.modelReset.connect(self._size_columns)
        self.codex.listed.connect(heading.viewport().update)

    def _size_columns(self) -> None:
        """The last column takes the room that is left. In a wide window the names get some of it."""
        widths = [column.width for column in self.rows.columns]
        spare = max(0, self.viewport().width() - sum(widths))
        widths[0] += (for_names := min(50, spare // 3))
        widths[-1] += spare - for_names
        for place, width in enumerate(widths):
            self.setColumnWidth(place, width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_columns()

    def paintEvent(self, event: QPaintEvent) -> None:
        first, last = (
            (y + self.verticalOffset()) // ROW_HEIGHT for y in (event.rect().top(), event.rect().bottom())
        )
        with QPainter(self.viewport()) as painter:
            for place in range(first, min(last + 1, len(self.rows.items))):
                self._row_painter.paint(painter, place)
        paint_if_empty(self, self.codex)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_tick_key(event):
            self.codex.toggle_compared()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index = self.indexAt(event.position().toPoint())
        on_tick = (
            index.column() == 0 and event.position().x() - self.visualRect(index).left() < 2 * TICK_REACH
        )
        if on_tick and event.button() == Qt.MouseButton.LeftButton:
            self.codex.toggle_compared(self.rows.items[index.row()])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


class _RowPainter:
    """Draws whole rows through the cache. Asking for each cell in turn takes longer than a frame."""

    def __init__(self, table: CodexTable) -> None:
        self._table = table

    def paint(self, painter: QPainter, place: int) -> None:
        table, model = self._table, self._table.codex
        item, widths = table.rows.items[place], [table.columnWidth(n) for n in range(len(table.rows.columns))]
        area = QRectF(
            table.columnViewportPosition(0), table.rowViewportPosition(place), sum(widths), ROW_HEIGHT
        )
        is_selected, theme = item is model.selected, colours()
        ground = theme.selected if is_selected else mix(theme.panel, theme.hover, 0.45 * (place % 2))
        is_focused = is_selected and table.hasFocus()

        def paint_row(fresh: QPainter, whole: QRectF) -> None:
            fresh.fillRect(whole, QColor(ground))
            if is_focused:
                fresh.fillRect(QRectF(0, 0, 3, ROW_HEIGHT), QColor(theme.accent))
            for column, width, right in zip(table.rows.columns, widths, accumulate(widths), strict=True):
                self._paint_cell(fresh, QRectF(right - width, 0, width, ROW_HEIGHT), item, column)

        edition = model.session.pictures_for(model.catalogue).edition
        words = item.key, item.text("worth"), item.text("rules")
        draw_cached(
            painter, area, (edition, words, *widths, ground, is_focused, item in model.compared), paint_row
        )

    def _paint_cell(self, painter: QPainter, area: QRectF, item: CodexItem, column: CodexColumn) -> None:
        theme, text, inside = colours(), item.text(column.name), area.adjusted(4, 0, -4, 0)
        if column.name == "name":
            self._paint_name(painter, area, item)
        elif column.name == "bargain" and item.worth:
            self._paint_bargain(painter, inside, item)
        elif column.is_number:
            is_nothing = item.value(column.name) in (0, None)
            face = font(13, bold=column.name == "points")
            draw_text(painter, inside, text, face, theme.muted if is_nothing else theme.text)
        elif column is self._table.rows.columns[-1] or column.width > 150:
            self._paint_prose(painter, inside, text)
        else:
            draw_text(painter, inside, text, font(13), theme.text, LEFT)

    def _paint_prose(self, painter: QPainter, area: QRectF, text: str) -> None:
        painter.setFont(font(11))
        lines = 1 if painter.fontMetrics().horizontalAdvance(text) <= area.width() else 2
        draw_text(
            painter,
            area.adjusted(0, 5 * (lines - 1), 0, 0),
            text,
            font(11),
            colours().muted,
            LEFT,
            lines=lines,
        )

    def _paint_name(self, painter: QPainter, area: QRectF, item: CodexItem) -> None:
        model, middle = self._table.codex, area.center().y()
        draw_tick(painter, QPointF(area.left() + TICK_REACH + 1, middle), item in model.compared)
        left = area.left() + 2 * TICK_REACH + 2
        if item.entry:
            pictures = model.session.pictures_for(model.catalogue)
            face = face_of(item, pictures, _FACE, painter.device().devicePixelRatioF())
            draw_centred(painter, QPointF(left + _FACE / 2, middle), face)
            left += _FACE + 7
        words = QRectF(left, area.top(), area.right() - left - 2, area.height())
        painter.setFont(font(13))
        if painter.fontMetrics().horizontalAdvance(item.name) < words.width():
            draw_text(painter, words, item.name, font(13), colours().text, LEFT)
        else:
            draw_text(painter, words.adjusted(0, 3, 0, 0), item.name, font(13), colours().text, LEFT, lines=2)

    def _paint_bargain(self, painter: QPainter, area: QRectF, item: CodexItem) -> None:
        assert item.worth is not None
        colour, half = verdict_colour(item.worth), (area.width() - 62) / 2
        length = half * max(-1, min(1, item.worth.bargain / _LONGEST_BAR))
        zero, middle = area.right() - half, area.center().y()
        draw_rounded_rect(painter, QRectF(zero, middle - 5, length, 10).normalized(), colour, radius=2)
        painter.fillRect(QRectF(zero - 0.5, area.top(), 1, area.height()), QColor(colours().line))
        number, _, arrow = item.text("bargain").partition(" ")
        draw_text(
            painter, QRectF(area.left() - 4, area.top(), 46, area.height()), number, font(13), colour, RIGHT
        )
        draw_text(
            painter, QRectF(area.left() + 45, area.top(), 14, area.height()), arrow, font(10), colour, LEFT
        )
