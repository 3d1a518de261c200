"""What happens on an error that nothing expected."""

import sys
from types import TracebackType

from PySide6.QtCore import QTimer

from builder.app.shell.window import MainWindow
from builder.app.ui.dialogs import tell
from builder.library.error_log import log_error


class CrashGuard:
    """The exception hook: it logs the error, saves drafts, says so, and lets the app go on."""

    def __init__(self, window: MainWindow) -> None:
        self.window = window
        self._told: set[str] = set()

    def install(self) -> None:
        sys.excepthook = self.caught

    def caught(self, kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        folder = self.window.session.library.folder
        where = log_error(folder, error)
        for workspace in self.window.workspaces():
            try:
                workspace.save_draft()
            except Exception as failure:
                log_error(folder, failure)
        summary = f"{kind.__name__}: {error}"[:300]
        # An error in painting comes again with every frame, and no dialog may open in the middle of one.
        if summary not in self._told:
            self._told.add(summary)
            detail = f"Your work is still open. {where}\n\nIf you report it, quote this: {summary}"
            QTimer.singleShot(0, self.window, lambda: tell(self.window, "Something went wrong.", detail))
