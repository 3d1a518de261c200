"""The listed items as Qt's item model, and what the table and the gallery share."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QItemSelectionModel, QModelIndex, QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QAbstractItemView

from builder.app.shell.worths import BEING_MEASURED
from builder.app.ui.painting import draw_text
from builder.app.ui.shelf.painter import Index
from builder.app.ui.theme import colours, font
from builder.app.ui.widgets import tip
from builder.app.workspaces.codex.model import CodexModel
from builder.codex.items import CodexColumn, CodexItem
from builder.english.words import join

Role = Qt.ItemDataRole
_TOP = QModelIndex()


class CodexRows(QAbstractTableModel):
    """A row for each item that is shown. Both views use its `selection`, which follows the codex's model."""

    def __init__(self, model: CodexModel, parent: QObject) -> None:
        super().__init__(parent)
        self.codex = model
        self.items, self.columns = model.shown, model.section.shown_columns
        self.selection = QItemSelectionModel(self, self)
        self.selection.currentRowChanged.connect(self._on_current)
        model.listed.connect(self._list)
        model.selection_changed.connect(self._follow_selection)
        model.comparison_changed.connect(self._follow_ticks)
        self._follow_selection()

    def _list(self) -> None:
        model = self.codex
        is_same_list = [item.key for item in self.items] == [item.key for item in model.shown]
        if is_same_list and self.columns == model.section.shown_columns:
            # A figure that arrives in the background must not scroll the view.
            self.items = model.shown
            self._follow_ticks()
            return
        self.beginResetModel()
        self.items, self.columns = model.shown, model.section.shown_columns
        self.endResetModel()
        self._follow_selection()

    def _follow_ticks(self) -> None:
        if self.items:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.items) - 1, len(self.columns) - 1))

    def _follow_selection(self) -> None:
        if (item := self.codex.selected) in self.items and item:
            flags = QItemSelectionModel.SelectionFlag
            if (place := self.items.index(item)) != self.selection.currentIndex().row():
                self.selection.setCurrentIndex(self.index(place, 0), flags.ClearAndSelect | flags.Rows)

    def _on_current(self, current: QModelIndex) -> None:
        if current.isValid():
            self.codex.select(self.items[current.row()])

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.columns):
            return None
        column, (sorted_by, descending) = self.columns[section], self.codex.order
        if role == Role.DisplayRole:
            return column.heading + (("↓" if descending else "↑") if column == sorted_by else "")
        if role == Role.ToolTipRole:
            return tip(column.hint, "Click to sort")
        return alignment(column) if role == Role.TextAlignmentRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        item, column = self.items[index.row()], self.columns[index.column()]
        if role == Role.DisplayRole:
            return item.text(column.name)
        return tip(*_hints(item, column)) if role == Role.ToolTipRole else None


def _hints(item: CodexItem, column: CodexColumn) -> tuple[str, ...]:
    if column.name in ("worth", "bargain"):
        return (item.worth.sentence if item.worth else BEING_MEASURED,)
    return () if column.is_number else (item.name, *item.lines)


def alignment(column: CodexColumn) -> Qt.AlignmentFlag:
    across = Qt.AlignmentFlag.AlignHCenter if column.is_number else Qt.AlignmentFlag.AlignLeft
    return across | Qt.AlignmentFlag.AlignVCenter


def attach(view: QAbstractItemView, rows: CodexRows, name: str) -> None:
    view.setAccessibleName(name)
    view.setModel(rows)
    view.setSelectionModel(rows.selection)
    view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    view.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    view.setTabKeyNavigation(False)


def is_tick_key(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


def paint_if_empty(view: QAbstractItemView, model: CodexModel) -> None:
    if model.shown:
        return
    elsewhere = [
        section.title for section, found in model.matches.items() if found.items and not found.problems
    ]
    advice = f"Look under {join(elsewhere, 'or')}, or change" if elsewhere else "Change"
    with QPainter(view.viewport()) as painter:
        area = QRectF(40, 70, view.viewport().width() - 80, 60)
        text = f"No {model.section.noun} fits. {advice} the filter."
        draw_text(painter, area, text, font(14), colours().muted, lines=3)
