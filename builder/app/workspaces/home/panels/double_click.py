"""Keeping the second half of a double click from the tab that its first half opened."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QMouseEvent
from PySide6.QtWidgets import QWidget

_CLICKS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease)


class SecondClickFilter(QObject):
    """Drops clicks that closely follow this one in the same place. There they might recruit a disk."""

    def __init__(self, widget: QWidget, click: QMouseEvent) -> None:
        super().__init__(widget)
        self._hints = QGuiApplication.styleHints()
        self._place, self._time = click.globalPosition(), click.timestamp()
        self._window = widget.window().windowHandle()
        self._window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _CLICKS or not isinstance(event, QMouseEvent):
            return False
        # By the events' own times, since opening the tab may take longer than a double click does.
        is_soon = 0 <= event.timestamp() - self._time < self._hints.mouseDoubleClickInterval()
        if (
            is_soon
            and (event.globalPosition() - self._place).manhattanLength() < self._hints.startDragDistance()
        ):
            return True
        self._window.removeEventFilter(self)
        self.deleteLater()
        return False
