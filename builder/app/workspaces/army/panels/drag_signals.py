"""The drags that start on any of a panel's shelves, as one set of signals."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtGui import QPixmap

from builder.app.ui.shelf.view import Shelf
from builder.app.workspaces.army.model import Offered, Slot


class DragSignals(QObject):
    """Each signal names the `Slot` or `Offered` that is being dragged, and a point on the screen."""

    moved = Signal(object, QPixmap, QPoint)
    dropped = Signal(object, QPoint)
    cancelled = Signal()

    def watch(self, shelf: Shelf, subject: Callable[[str], Slot | Offered]) -> None:
        """`subject` says what one of the shelf's keys stands for. A vacancy cannot be dragged."""
        pictures: dict[str, QPixmap] = {}

        def moved(key: str, point: QPoint) -> None:
            if key not in pictures and (entry := shelf.item_for(key).entry):
                pictures[key] = shelf.pixmap(entry)
            if key in pictures:
                self.moved.emit(subject(key), pictures[key], point)

        def dropped(key: str, point: QPoint) -> None:
            if pictures.pop(key, None) is not None:
                self.dropped.emit(subject(key), point)

        shelf.dragged.connect(moved)
        shelf.dropped.connect(dropped)
        shelf.drag_cancelled.connect(pictures.clear)
        shelf.drag_cancelled.connect(self.cancelled)
