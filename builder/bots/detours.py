"""Ways round impassable terrain, such as over a bridge or through a gap, found on a grid."""

from collections.abc import Hashable
from typing import Final, final

from builder.engine.core.geometry import Box, distance
from builder.engine.core.pieces import Terrain
from builder.engine.rules.terrain import is_on_piece
from builder.engine.specs import terrain_flags
from builder.engine.state import GameState

_CELL: Final = 30.0
# A cell is open if a disk fits at any of these places in it, so that narrow gaps are found.
_FOOTHOLDS: Final = [(0.5, 0.5), (0.2, 0.5), (0.8, 0.5), (0.5, 0.2), (0.5, 0.8)]
_STRAIGHT: Final = 2
_DIAGONAL: Final = 3
_UNREACHED: Final = 1 << 20
_MOST_REMEMBERED: Final = 500_000
_MOST_FIELDS: Final = 12
_WAYS: Final = terrain_flags.IMPASSABLE | terrain_flags.OVERLAY


@final
class GridCell:
    """A square of the field, with a point in it where a disk fits if it `is_open`."""

    def __init__(self, index: int, row: int, column: int) -> None:
        self.index = index
        self.row = row
        self.column = column
        self.x = (column + 0.5) * _CELL
        self.y = (row + 0.5) * _CELL
        self.is_open = False
        self.neighbours: list[GridCell] = []

    def steps_to(self, other: "GridCell") -> int:
        """The cost of the way over open ground."""
        rows = abs(self.row - other.row)
        columns = abs(self.column - other.column)
        return _STRAIGHT * max(rows, columns) + (_DIAGONAL - _STRAIGHT) * min(rows, columns)


@final
class Detours:
    """The shortest ways for disks of one size. Those to a cell are worked out when first wanted."""

    def __init__(self, terrain: list[Terrain], table: Box, radius: float) -> None:
        self.rows = int(table.bottom / _CELL) + 1
        self.columns = int(table.right / _CELL) + 1
        self.cells = [
            GridCell(index, index // self.columns, index % self.columns)
            for index in range(self.rows * self.columns)
        ]
        self._costs: dict[int, list[int]] = {}
        for cell in self.cells:
            _find_foothold(cell, terrain, table, radius)
        for cell in self.cells:
            for row in range(max(0, cell.row - 1), min(self.rows, cell.row + 2)):
                for column in range(max(0, cell.column - 1), min(self.columns, cell.column + 2)):
                    other = self.cells[row * self.columns + column]
                    if other.is_open and other is not cell:
                        cell.neighbours.append(other)

    def _cell_at(self, x: float, y: float) -> GridCell:
        row = max(0, min(self.rows - 1, int(y / _CELL)))
        return self.cells[row * self.columns + max(0, min(self.columns - 1, int(x / _CELL)))]

    def _open_cell_near(self, x: float, y: float) -> GridCell:
        best = self._cell_at(x, y)
        least = 1e9
        if not best.is_open:
            for cell in best.neighbours or self.cells:
                if cell.is_open and distance(x, y, cell.x, cell.y) < least:
                    best = cell
                    least = distance(x, y, cell.x, cell.y)
        return best

    def _costs_to(self, goal: GridCell) -> list[int]:
        costs = self._costs.get(goal.index)
        if costs is not None:
            return costs
        costs = [_UNREACHED] * len(self.cells)
        costs[goal.index] = 0
        queue = [goal]
        done = 0
        while done < len(queue):
            cell = queue[done]
            done += 1
            here = costs[cell.index]
            for other in cell.neighbours:
                cost = here + (
                    _STRAIGHT if other.row == cell.row or other.column == cell.column else _DIAGONAL
                )
                if cost < costs[other.index]:
                    costs[other.index] = cost
                    queue.append(other)
        if len(self._costs) * len(self.cells) > _MOST_REMEMBERED:
            self._costs = {}
        self._costs[goal.index] = costs
        return costs

    def is_clear(self, x: float, y: float, to_x: float, to_y: float) -> bool:
        """Whether the straight way is open, apart from its ends."""
        steps = int(distance(x, y, to_x, to_y) / _CELL) + 1
        for step in range(1, steps):
            share = step / steps
            if not self._cell_at(x + (to_x - x) * share, y + (to_y - y) * share).is_open:
                return False
        return True

    def extra_length(self, x: float, y: float, to_x: float, to_y: float) -> float:
        """How much longer the way is than over open ground: far longer than any field if there is none."""
        if self.is_clear(x, y, to_x, to_y):
            return 0.0
        start = self._open_cell_near(x, y)
        goal = self._open_cell_near(to_x, to_y)
        return (self._costs_to(goal)[start.index] - start.steps_to(goal)) * _CELL / _STRAIGHT

    def along(self, x: float, y: float, to_x: float, to_y: float, length: float) -> tuple[float, float]:
        """The point about that far along the way or, if there is no way, the goal itself."""
        cell = self._open_cell_near(x, y)
        costs = self._costs_to(self._open_cell_near(to_x, to_y))
        walked = 0.0
        while 0 < costs[cell.index] < _UNREACHED:
            best = cell
            least = 1e9
            for other in cell.neighbours:
                if costs[other.index] + cell.steps_to(other) == costs[cell.index]:
                    left = distance(other.x, other.y, to_x, to_y)
                    if left < least:
                        best = other
                        least = left
            cell = best
            walked += distance(x, y, cell.x, cell.y)
            x = cell.x
            y = cell.y
            if walked >= length:
                return x, y
        return to_x, to_y


def _is_walled(terrain: list[Terrain], x: float, y: float, radius: float) -> bool:
    return any(
        piece.flags & terrain_flags.IMPASSABLE and is_on_piece(terrain, piece, x, y, radius)
        for piece in terrain
    )


def _find_foothold(cell: GridCell, terrain: list[Terrain], table: Box, radius: float) -> None:
    for across, down in _FOOTHOLDS:
        x = (cell.column + across) * _CELL
        y = (cell.row + down) * _CELL
        if table.holds_circle(x, y, radius) and not _is_walled(terrain, x, y, radius):
            cell.x = x
            cell.y = y
            cell.is_open = True
            return


_known: Final[dict[Hashable, Detours]] = {}


def detours_for(state: GameState, radius: float) -> Detours:
    """Games on the same field share the answer."""
    terrain = [piece for piece in state.terrain if piece.flags & _WAYS]
    shapes = tuple([(piece.flags, tuple(piece.shape.points)) for piece in terrain])
    key = (shapes, state.table.right, state.table.bottom, radius)
    detours = _known.get(key)
    if detours is None:
        if len(_known) >= _MOST_FIELDS:
            _known.clear()
        detours = _known[key] = Detours(terrain, state.table, radius)
    return detours
