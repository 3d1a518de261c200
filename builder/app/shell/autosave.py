"""Autosave: unsaved work goes to a draft in the library, off the UI thread. `recovery` reopens drafts."""

import json
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from uuid import uuid4

from PySide6.QtCore import QObject, Signal

from builder.app.shell.jobs import SWITCH_SECONDS
from builder.app.ui.widgets import delayed
from builder.formats.atomic import write_atomically
from builder.model.base import Frozen

if TYPE_CHECKING:
    from filelock import BaseFileLock

# A change is safe this long after it is made, and the time that it takes to write.
DELAY_MS = 500
# One thread, so that drafts reach the disk in the order they were made.
_writer = ThreadPoolExecutor(1, "autosave")


class UnsavedWork(NamedTuple):
    """What goes into a draft."""

    # Runs on the autosave thread, since making a battle's record can take many frames.
    make_document: Callable[[], Frozen]
    path: Path | None
    # Of the file at `path`, when the work on it began.
    fingerprint: str | None


class DraftFile:
    """A file of unsaved work, with a lock that is held by the process that is editing it.

    A draft whose lock can be taken was left behind, so two copies of the app never take each other's work,
    nor both recover the same draft. The lock is the system's, so it ends with its process, whatever the lock
    file holds.
    """

    def __init__(self, library_folder: Path, name: str = "") -> None:
        self.file = library_folder / "recovery" / f"{name or uuid4().hex}.draft"
        self._lock_file = self.file.with_suffix(".lock")
        self._lock: BaseFileLock | None = None

    def claim(self) -> bool:
        """Takes the lock, unless a live process has it. Raises `OSError` if there can be no lock."""
        from filelock import FileLock, Timeout

        # The library's folder may have been deleted since.
        if self._lock is None or not self._lock_file.exists():
            self.release()
            lock = FileLock(self._lock_file, timeout=0, thread_local=False)
            try:
                lock.acquire()
            except Timeout:
                return False
            self._lock = lock
        return True

    def release(self) -> None:
        if self._lock is not None:
            self._lock.release()
            self._lock = None

    def write(self, work: UnsavedWork) -> None:
        """Raises `OSError`."""
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.claim()
        home = json.dumps({"path": work.path and str(work.path), "fingerprint": work.fingerprint})
        write_atomically(self.file, f"{home}\n{work.make_document().model_dump_json()}".encode())

    def discard(self) -> None:
        # The folder may have become read-only, which must not stop a tab from closing.
        with suppress(OSError):
            self.file.unlink()
        self.release()
        with suppress(OSError):
            self._lock_file.unlink()


class Autosave(QObject):
    """One tab's autosave, which keeps its draft up to date. `unsaved_work` gives None if all is saved."""

    failed = Signal(OSError)

    def __init__(
        self, owner: QObject, library_folder: Path, unsaved_work: Callable[[], UnsavedWork | None]
    ) -> None:
        super().__init__(owner)
        self.draft = DraftFile(library_folder)
        self._unsaved_work = unsaved_work
        self._timer = delayed(self, DELAY_MS, self._on_timer)
        self._writing: Future[None] | None = None
        self._is_due = False

    @property
    def is_safe(self) -> bool:
        """Whether the draft holds every change so far."""
        return not self._is_due and self._writing is None

    def schedule(self) -> None:
        """Notes a change. It is cheap enough to call on every one."""
        self._is_due = True
        if not self._timer.isActive():
            self._timer.start()

    def save_now(self) -> None:
        """Returns once the draft is up to date."""
        self._stop()
        self._start_writing()
        self._finish_writing()

    def discard(self) -> None:
        self._stop()
        self.draft.discard()

    def _stop(self) -> None:
        """Waits for any writing, so that it cannot bring back a draft that is then discarded."""
        self._timer.stop()
        if self._writing:
            wait([self._writing])
        self._writing, self._is_due = None, False

    def _on_timer(self) -> None:
        if self._writing and self._writing.done():
            self._finish_writing()
        if self._is_due and self._writing is None:
            self._start_writing()
        if not self.is_safe:
            self._timer.start()

    def _start_writing(self) -> None:
        self._is_due = False
        if work := self._unsaved_work():
            sys.setswitchinterval(SWITCH_SECONDS)
            self._writing = _writer.submit(self.draft.write, work)
        else:
            self.draft.discard()

    def _finish_writing(self) -> None:
        writing, self._writing = self._writing, None
        try:
            if writing:
                writing.result()
        except OSError as error:
            self.failed.emit(error)
