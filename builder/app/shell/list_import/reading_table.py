"""The table that shows each line of a list beside what it was read as."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QHeaderView, QTreeView, QWidget

from builder.app.ui.icons import icon
from builder.app.ui.shelf.painter import Index
from builder.app.ui.theme import colours
from builder.app.ui.widgets import tip
from builder.formats.lists.reading import LineReading, Part

_ROOT = QModelIndex()
_HEADERS = ("", "The list says", "Read as")
_ICONS = {"entry": "check", "question": "warning", "aside": "minus", "heading": "blank", "detail": "info"}
_NUMBER_WIDTH = 36
_Role = Qt.ItemDataRole


class ReadingRow(NamedTuple):
    """One part of a line. A line of several parts has a row for each."""

    line: LineReading
    part: Part

    @property
    def source(self) -> str:
        """The whole line on its first row, and on the others the words that they are about."""
        is_first = self.part is self.line.parts[0]
        return " ".join((self.line.text if is_first else f"… {self.part.source}")[:300].split())

    @property
    def reading(self) -> str:
        part = self.part
        leader = next(
            (hero.text for hero in part.heroes[1:] + part.heroes[:1] if hero.value == part.hero), ""
        )
        led = f", with {leader}" if leader and len(part.heroes) > 1 else ""
        return part.text + led + (f" (set aside: {part.aside})" if part.aside else "")


class _ReadingModel(QAbstractTableModel):
    """Words and icons are made only for the rows that come into view."""

    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self._view = view
        self.rows: list[ReadingRow] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(_HEADERS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        return _HEADERS[section] if role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        row, is_reading = self.rows[index.row()], index.column() == len(_HEADERS) - 1
        part = row.part
        if role == _Role.DisplayRole:
            number = str(row.line.number) if part is row.line.parts[0] else ""
            return (number, row.source, row.reading)[index.column()]
        if role == _Role.ToolTipRole:
            return tip(row.source, row.reading)
        if role == _Role.DecorationRole and is_reading:
            return icon(_ICONS[part.kind])
        if role == _Role.ForegroundRole:
            if part.kind == "question":
                return QColor(colours().warning)
            return QColor(colours().muted) if part.kind == "aside" or not index.column() else None
        is_hero = part.candidate is not None and part.candidate.role == "hero"
        if role == _Role.FontRole and is_reading and (is_hero or part.kind == "question"):
            font = QFont(self._view.font())
            font.setBold(True)
            return font
        return None


class ReadingTable(QTreeView):
    """Each line beside its reading. It emits `moved` when another row becomes the current one."""

    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._model = _ReadingModel(self)
        self.setModel(self._model)
        self.setAccessibleName("How each line is read")
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.header().setSectionsMovable(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        self.header().resizeSection(0, _NUMBER_WIDTH)
        self.header().resizeSection(1, 250)
        self.selectionModel().currentRowChanged.connect(lambda: self.moved.emit())

    @property
    def rows(self) -> list[ReadingRow]:
        return self._model.rows

    @property
    def current(self) -> ReadingRow | None:
        index = self.currentIndex()
        return self.rows[index.row()] if index.isValid() else None

    def show_lines(self, lines: Sequence[LineReading]) -> None:
        """Keeps the table scrolled as it was. No row is current afterwards."""
        scrolled = self.verticalScrollBar().value()
        self._model.beginResetModel()
        self._model.rows = [ReadingRow(line, part) for line in lines for part in line.parts]
        self._model.endResetModel()
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def go_to(self, row: ReadingRow | None) -> None:
        place = next((place for place, other in enumerate(self.rows) if other is row), None)
        self.setCurrentIndex(_ROOT if place is None else self._model.index(place, 0))
