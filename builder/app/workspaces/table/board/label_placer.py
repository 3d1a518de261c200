"""Finds room on the board for labels and cards, so that none hides a disk or another."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from operator import or_

from PySide6.QtCore import QPointF, QRectF, QSizeF

_CELL = 4


@lru_cache(maxsize=256)
def _circle(x: int, y: int, radius: int) -> tuple[int, list[int]]:
    """How many cells a circle reaches from the one that its centre is at (x, y) in, and its rows of cells."""
    reach, spans = radius // _CELL + 1, []
    for row in range(-reach, reach + 1):
        off = max(0.0, abs((row + 0.5) * _CELL - y) - _CELL / 2)
        half = math.sqrt(max(0.0, radius * radius - off * off))
        first, last = (reach + int((x + way * half) // _CELL) for way in (-1, 1))
        spans.append((2 << last) - (1 << first) if half else 0)
    return reach, spans


def _outwards(middle: int, last: int) -> Iterator[int]:
    """The numbers from 0 to `last`, the nearest to `middle` first."""
    yield middle
    for off in range(1, max(middle, last - middle) + 1):
        if middle - off >= 0:
            yield middle - off
        if middle + off <= last:
            yield middle + off


class LabelPlacer:
    """The board as a grid of cells that are free or taken. A row is a number, with a bit a cell."""

    def __init__(self, room: QSizeF, rows: Iterable[int] = ()) -> None:
        self.room = room
        self._columns = int(room.width() // _CELL)
        self._rows = list(rows) or [0] * int(room.height() // _CELL)

    def copy(self) -> "LabelPlacer":
        return LabelPlacer(self.room, self._rows)

    def take_circle(self, centre: QPointF, radius: float) -> None:
        (column, x), (row, y) = divmod(round(centre.x()), _CELL), divmod(round(centre.y()), _CELL)
        reach, spans = _circle(x, y, math.ceil(radius))
        rows, shift = self._rows, column - reach
        if -2 * reach <= shift < self._columns:
            for number in range(max(0, row - reach), min(len(rows), row + reach + 1)):
                span = spans[number - row + reach]
                rows[number] |= span << shift if shift >= 0 else span >> -shift

    def take(self, area: QRectF) -> None:
        first, last = max(0, int(area.left() // _CELL)), min(self._columns, math.ceil(area.right() / _CELL))
        if first < last:
            for row in range(
                max(0, int(area.top() // _CELL)), min(len(self._rows), math.ceil(area.bottom() / _CELL))
            ):
                self._rows[row] |= (1 << last) - (1 << first)

    def keep_within(self, area: QRectF) -> None:
        width, height = self.room.width(), self.room.height()
        self.take(QRectF(0, 0, width, area.top()))
        self.take(QRectF(0, area.bottom(), width, height - area.bottom()))
        self.take(QRectF(0, 0, area.left(), height))
        self.take(QRectF(area.right(), 0, width - area.right(), height))

    def place(self, size: QSizeF, near: QPointF, within: float = math.inf) -> QRectF | None:
        """Takes the free area whose middle is nearest to a point, and at most `within` pixels from it."""
        across, down = math.ceil(size.width() / _CELL), math.ceil(size.height() / _CELL)
        if across > self._columns or down > len(self._rows):
            return None
        last_column, last_row = self._columns - across, len(self._rows) - down
        x, y = near.x() / _CELL - across / 2, near.y() / _CELL - down / 2
        column, starts = min(max(0, round(x)), last_column), (2 << last_column) - 1
        best, least = None, within / _CELL
        for row in _outwards(min(max(0, round(y)), last_row), last_row):
            if abs(row - y) - 1 >= least:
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
