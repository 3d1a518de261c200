"""What happens on an error that nothing expected."""

import logging
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer

from builder.app.dialogs import tell
from builder.app.window import MainWindow

log = logging.getLogger("builder")


class CrashGuard:
    """Logs the error, makes unsaved work recoverable, says so, and lets the app go on."""

    def __init__(self, window: MainWindow) -> None:
        self.window = window
        self.log_file: Path = window.session.library.folder / "diskwars.log"
        self._told: set[str] = set()
        self.handler = RotatingFileHandler(
            self.log_file, maxBytes=1_000_000, backupCount=1, encoding="utf-8", delay=True
        )
        self.handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))

    def install(self) -> None:
        log.addHandler(self.handler)
        sys.excepthook = self.caught

    def caught(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        for workspace in self.window.workspaces():
            try:
                workspace.keep_draft()
            except Exception:
                log.exception("A draft could not be kept")
        try:
            self.log_file.parent.mkdir(parents=True, exist_ok=True)
            log.error("Unexpected error", exc_info=(kind, error, trace))
        except OSError:
            sys.__excepthook__(kind, error, trace)
        summary = f"{kind.__name__}: {error}"[:300]
        # An error in painting comes again with every frame, and no dialog may open in the middle of one.
        if summary not in self._told:
            self._told.add(summary)
            detail = (
                f"{summary}\n\nYour work is still open, and will be recovered if the app has to close. "
                f"The details are in {self.log_file}"
            )
            QTimer.singleShot(0, self.window, lambda: tell(self.window, "Something went wrong.", detail))
