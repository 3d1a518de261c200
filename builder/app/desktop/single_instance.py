"""Files that are opened from the desktop go to the window that is already open on the same library."""

import json
import os
import sys
import time
from collections.abc import Callable
from hashlib import blake2b
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QEvent, QLockFile, QObject, QStandardPaths, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtNetwork import QLocalServer, QLocalSocket
from PySide6.QtWidgets import QApplication, QWidget

# Long enough for the other copy to start, since choosing several files starts one copy for each.
PATIENCE_MS = 10_000
_RETRY_MS = 500
_RECEIVED = b"\n"


class InstanceLock:
    """Held by the one copy of the app that takes files for this user, screen and library."""

    def __init__(self, library_folder: Path) -> None:
        screen = [os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "SESSIONNAME")]
        owner = ascii((Path.home(), library_folder.resolve(), screen, QApplication.platformName()))
        self.name = f"diskwars-{blake2b(owner.encode(), digest_size=8).hexdigest()}"
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.TempLocation)
        self._file = QLockFile(f"{folder}/{self.name}.lock")
        # Only its owner's death frees a lock, never its age.
        self._file.setStaleLockTime(0)

    def claim(self) -> bool:
        return self._file.isLocked() or self._file.tryLock(0)

    def release(self) -> None:
        self._file.unlock()

    def is_held_elsewhere(self) -> bool:
        """Claims it if it is free."""
        return not self.claim() and self._file.error() == QLockFile.LockError.LockFailedError


def hand_over(lock: InstanceLock, paths: list[Path]) -> bool:
    """Whether another copy of the app has taken these files."""
    deadline, socket = QDeadlineTimer(PATIENCE_MS), QLocalSocket()
    while lock.is_held_elsewhere() and not deadline.hasExpired():
        socket.connectToServer(lock.name)
        if socket.waitForConnected(_RETRY_MS):
            if sys.platform == "win32":
                from builder.app.desktop.windows_shell import let_others_come_forward

                let_others_come_forward()
            socket.write(json.dumps([str(path.absolute()) for path in paths]).encode() + b"\n")
            socket.flush()
            is_taken = socket.waitForReadyRead(PATIENCE_MS)
            socket.abort()
            return is_taken
        time.sleep(0.05)
    return False


class FileReceiver(QObject):
    """Opens the files that later copies hand over, and on macOS those that the system sends."""

    def __init__(self, window: QWidget, lock: InstanceLock, open_paths: Callable[[list[Path]], None]) -> None:
        super().__init__(window)
        self._window, self._lock, self._open_paths = window, lock, open_paths
        self._waiting: list[Path] = []
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        self._listen()
        app = QApplication.instance()
        assert app is not None
        app.aboutToQuit.connect(self.close)
        # A filter sees every event of the app, so only the system that needs it pays for it.
        if sys.platform == "darwin":
            app.installEventFilter(self)

    def close(self) -> None:
        self._server.close()
        self._lock.release()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._receive([Path(event.file())])
            return True
        return False

    def _listen(self) -> None:
        if self._lock.claim():
            # A copy that was killed leaves its socket behind.
            QLocalServer.removeServer(self._lock.name)
            self._server.listen(self._lock.name)
        else:
            # This window takes over when the first one closes.
            QTimer.singleShot(_RETRY_MS, self, self._listen)

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.readyRead.connect(self._read)
            socket.disconnected.connect(socket.deleteLater)
        self._read()

    def _read(self) -> None:
        sockets: list[QLocalSocket] = list(self._server.findChildren(QLocalSocket))
        for socket in sockets:
            if socket.canReadLine():
                names = json.loads(bytes(socket.readLine().data()))
                socket.write(_RECEIVED)
                socket.flush()
                self._receive([Path(name) for name in names])

    def _receive(self, paths: list[Path]) -> None:
        self._waiting += paths
        self._window.setWindowState(self._window.windowState() & ~Qt.WindowState.WindowMinimized)
        self._window.raise_()
        (QApplication.activeModalWidget() or self._window).activateWindow()
        QTimer.singleShot(0, self, self._open_waiting)

    def _open_waiting(self) -> None:
        # A dialog or menu belongs to the tab in front, which must not change under it.
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            QTimer.singleShot(_RETRY_MS, self, self._open_waiting)
        else:
            paths, self._waiting = self._waiting, []
            self._open_paths(paths)
