"""Draws a battle's disks and cards ahead of need, so that no frame has to make a whole hand or reserve."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer

from builder.app.ui.pictures import Pictures
from builder.model.components import CommandCard, Disk, Entry

_INTERVAL_MS = 4


def preload_pictures(owner: QObject, pictures: Pictures, entries: Sequence[Entry]) -> None:
    """Draws one face between each two frames, for as long as `owner` lives."""
    waiting = [(entry, False) for entry in entries if isinstance(entry, Disk | CommandCard)]
    waiting += [(entry, True) for entry in entries if isinstance(entry, Disk)]

    def draw_next() -> None:
        if waiting:
            pictures.drawing(*waiting.pop())
            QTimer.singleShot(_INTERVAL_MS, owner, draw_next)

    draw_next()
