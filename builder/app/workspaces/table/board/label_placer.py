"""Finds room on the board for labels and cards, so that none hides a disk or another."""

import math
from collections.abc import Iterable
from functools import reduce
from operator import or_

from PySide6.QtCore import QPointF, QRectF, QSizeF

_CELL = 4


class LabelPlacer:
    """The board as a grid of cells that are free or taken. A row is a number, with a bit a cell."""

    def __init__(self, room: QSizeF, rows: Iterable[int] = ()) -> None:
        self.room = room
        self._columns = int(room.width() // _CELL)
        self._rows = list(rows) or [0] * int(room.height() // _CELL)

    def copy(self) -> "LabelPlacer":
        return LabelPlacer(self.room, self._rows)

    def _take_span(self, row: int, left: float, right: float) -> None:
        first, last = max(0, int(left // _CELL)), min(self._columns - 1, int(right // _CELL))
        if first <= last:
            self._rows[row] |= (2 << last) - (1 << first)

    def _rows_between(self, top: float, bottom: float) -> range:
        return range(max(0, int(top // _CELL)), min(len(self._rows), int(bottom // _CELL) + 1))

    def take_circle(self, centre: QPointF, radius: float) -> None:
        x, y = centre.x(), centre.y()
        for row in self._rows_between(y - radius, y + radius):
            off = max(0.0, abs((row + 0.5) * _CELL - y) - _CELL / 2)
            half = math.sqrt(max(0.0, radius * radius - off * off))
            self._take_span(row, x - half, x + half)

    def take(self, area: QRectF) -> None:
        left, right = area.left(), area.right() - 0.5
        for row in self._rows_between(area.top(), area.bottom() - 0.5):
            self._take_span(row, left, right)

    def place(self, size: QSizeF, near: QPointF, within: float = math.inf) -> QRectF | None:
        """Takes the free area whose middle is nearest to a point, and at most `within` pixels from it."""
        across, down = math.ceil(size.width() / _CELL), math.ceil(size.height() / _CELL)
        if across > self._columns or down > len(self._rows):
            return None
        last_column, last_row = self._columns - across, len(self._rows) - down
        x, y = near.x() / _CELL - across / 2, near.y() / _CELL - down / 2
        column, starts = min(max(0, round(x)), last_column), (2 << last_column) - 1
        best, least = None, within / _CELL
        for row in sorted(range(last_row + 1), key=lambda each: abs(each - y)):
            if abs(row - y) >= least:
                break
            blocked, spread = reduce(or_, self._rows[row : row + down]), 1
            while spread < across:
                by = min(spread, across - spread)
                blocked |= blocked >> by
                spread += by
            free = starts & ~blocked
            after, before = free >> column, free & ((1 << column) - 1)
            nearest = [column + (after & -after).bit_length() - 1] if after else []
            for start in (*nearest, *([before.bit_length() - 1] if before else [])):
                if (off := math.hypot(start - x, row - y)) < least:
                    best, least = QRectF(QPointF(start * _CELL, row * _CELL), size), off
        if best is not None:
            self.take(best)
        return best

    def place_anyhow(self, size: QSizeF, near: QPointF) -> QRectF:
        """As `place` or, on a board with no such room, in the corner that is furthest from the point."""
        if area := self.place(size, near):
            return area
        spare = self.room - size
        x = spare.width() if near.x() < self.room.width() / 2 else 0
        y = spare.height() if near.y() < self.room.height() / 2 else 0
        return QRectF(QPointF(max(0, round(x)), max(0, round(y))), size)
