"""Taking pictures that are dragged in from the desktop."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QMimeDatabase, QObject, QPoint, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

_DRAGGING = (QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop)


def _dragged_picture(data: QMimeData) -> Path | None:
    """The first file that is named as a picture, even of a kind that cannot be read, so as to say why not."""
    files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()]
    kinds, by_name = QMimeDatabase(), QMimeDatabase.MatchMode.MatchExtension
    return next(
        (Path(f) for f in files if kinds.mimeTypeForFile(f, by_name).name().startswith("image/")), None
    )


class PhotoDropTarget(QObject):
    """Lets a widget take dropped pictures. Other files go on to the window."""

    def __init__(self, widget: QWidget, take: Callable[[Path, QPoint], None]) -> None:
        super().__init__(widget)
        self._take = take
        widget.setAcceptDrops(True)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _DRAGGING or not isinstance(event, QDropEvent):
            return False
        if (path := _dragged_picture(event.mimeData())) is None:
            return False
        event.acceptProposedAction()
        if event.type() == QEvent.Type.Drop:
            # The program that it came from waits until the drop is over, so no dialog opens before that.
            QTimer.singleShot(0, self, partial(self._take, path, event.position().toPoint()))
        return True
