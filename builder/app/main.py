"""Starts the app."""

import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from builder import compiled
from builder.app.crash_guard import CrashGuard
from builder.app.desktop.single_instance import FileReceiver, InstanceLock, hand_over
from builder.app.garbage_collector import GarbageCollector
from builder.app.shell import jobs
from builder.app.shell.window import MainWindow
from builder.app.ui.dialogs import APP_ID, APP_NAME
from builder.app.ui.icons import app_icon
from builder.app.ui.session import AppSession
from builder.app.workspaces.plugins import PLUGINS
from builder.library.user_library import Library, user_folder

# After the window has painted, and before anyone has a list to print.
WARM_UP_DELAY_MS = 1200
TIDY_DELAY_MS = 2000


def warm_up_printing(_: jobs.Job) -> None:
    from builder.printing.pdf import PdfUnavailable, warm_up

    # The preview gives the advice, when it is wanted.
    with suppress(PdfUnavailable):
        warm_up()


def launch(paths: list[Path], lock: InstanceLock | None = None) -> MainWindow:
    """Shows the window, with any recovered work and these files open. Last time's tabs follow.

    With a lock, it also takes the files that are opened from the desktop later.
    """
    window = MainWindow(AppSession(Library()), PLUGINS)
    guard = CrashGuard(window)
    guard.install()
    window.show()
    if lock:
        FileReceiver(window, lock, window.open_paths)
    steps: list[Callable[[], None]] = [window.tab_memory.restore, window.recover]
    steps += [partial(window.open_paths, [path]) for path in paths if not path.is_dir()]
    if folders := [path for path in paths if path.is_dir()]:
        # Its dialog would hold up the rest of the start for as long as it was open.
        QTimer.singleShot(0, window, partial(window.open_paths, folders))
    for step in steps:
        # Outside the event loop an error would end the program, and a bad draft would do so at every launch.
        try:
            step()
        except Exception as error:
            guard.caught(type(error), error, None)
    return window


def run(paths: list[Path], *, new_window: bool = False) -> int:
    if sys.platform == "win32":
        from builder.app.desktop.windows_shell import claim_taskbar_button

        claim_taskbar_button()
    app = QApplication(sys.argv[:1])
    lock = InstanceLock(user_folder())
    if paths and not new_window and hand_over(lock, paths):
        return 0
    # Settled before any worker starts, since the engine may be compiling in the background.
    compiled.in_use()
    app.setApplicationName(APP_NAME)
    app.setDesktopFileName(APP_ID)
    app.setWindowIcon(app_icon())
    # Qt's loop never lets Python see Ctrl-C. Unsaved work is in its draft.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = launch(paths, lock)
    GarbageCollector(window)
    QTimer.singleShot(WARM_UP_DELAY_MS, window, lambda: jobs.Job(window, warm_up_printing))
    tidy = window.session.lists_folder.clear_leftovers
    QTimer.singleShot(TIDY_DELAY_MS, window, lambda: jobs.Job(window, lambda _: tidy()))
    code = app.exec()
    jobs.stop_all()
    return code
