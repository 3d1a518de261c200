"""Remembering the open tabs, and opening them again at the next launch."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from builder.app.shell.document_workspace import DocumentWorkspace
from builder.app.shell.opening import reopen_file
from builder.app.shell.registry import call
from builder.app.shell.workspace import Shell, Workspace
from builder.app.ui.widgets import delayed
from builder.english.words import join
from builder.library.last_tabs import read_last_tabs, write_last_tabs

# Long enough for the window to paint, and to answer the player, between two tabs.
PAUSE_MS = 60
SAVE_DELAY_MS = 1000


class TabMemory(QObject):
    """Last time's tabs. They open one at a time behind the start page, so that the launch waits for none."""

    def __init__(self, shell: Shell, in_background: Callable[[], AbstractContextManager[None]]) -> None:
        super().__init__(shell)
        self._shell, self._in_background = shell, in_background
        self._folder = shell.session.library.folder
        self._lost: list[str] = []
        self.waiting: list[str] = []
        self._next_timer = delayed(self, PAUSE_MS, self._restore_next)
        self._save_timer = delayed(self, SAVE_DELAY_MS, self.save)

    def restore(self) -> None:
        self.waiting = read_last_tabs(self._folder)
        # The pause counts from when the window is free to paint, however long the launch takes.
        QTimer.singleShot(0, self, self._next_timer.start)

    def note_change(self) -> None:
        """The tabs are saved soon, so that they outlive a crash too."""
        self._save_timer.start()

    def save(self) -> None:
        self._save_timer.stop()
        keys = filter(None, map(self._key, self._shell.workspaces()))
        write_last_tabs(self._folder, list(dict.fromkeys((*keys, *self.waiting))))

    def stop(self) -> None:
        self.save()
        self._next_timer.stop()

    def _key(self, tab: Workspace) -> str:
        if isinstance(tab, DocumentWorkspace):
            return str(tab.path or tab.example or "")
        name = type(tab).__name__
        return name if self._shell.registry.reopener_for(name) else ""

    def _restore_next(self) -> None:
        if not self.waiting:
            return
        self._next_timer.start()
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            return
        key = self.waiting.pop(0)
        with self._in_background():
            if reopener := self._shell.registry.reopener_for(key):
                call(reopener, self._shell)
            elif Path(key).is_absolute() and not reopen_file(self._shell, Path(key)):
                self._lost.append(Path(key).name)
        # Again, since opening the tab may have used the pause up.
        self._next_timer.start()
        if self._lost and not self.waiting:
            self._shell.current.notify("tabs", f"{join(self._lost)} could not be opened again.")
