"""The window's end of a `worker` process."""

import json
import pickle
import sys
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QProcess, Signal

from builder.battles.session import Session
from builder.battles.timeline import Reel

Answered = Callable[[Any], object]


class Thinker(QObject):
    """Only the latest question is answered. The process starts with the first."""

    failed = Signal(str)

    def __init__(self, owner: QObject, reel: Reel) -> None:
        super().__init__(owner)
        self._reel = reel
        self._mirrored: Session | None = None
        self._process: QProcess | None = None
        self._busy = False
        self._answered: Answered | None = None
        self._next: tuple[bytes, Answered] | None = None

    def ask(self, question: str, detail: object, answered: Answered) -> None:
        """About the game as it now stands."""
        if self._mirrored is not self._reel.session:
            self.stop()
            self._mirrored = self._reel.session
        moves = [tuple(step.action) for step in self._reel.steps if step.action]
        self.forget()
        self._next = (pickle.dumps((moves, question, detail)), answered)
        self._send()

    def forget(self) -> None:
        self._answered = self._next = None

    def stop(self) -> None:
        self.forget()
        process, self._process, self._busy = self._process, None, False
        if process is not None:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()
            process.deleteLater()

    def _start(self) -> QProcess:
        session, process = self._mirrored, QProcess(self)
        assert session is not None
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._died)
        process.errorOccurred.connect(self._died)
        # -P keeps the folder that the app was started in out of the import path.
        process.start(sys.executable, ["-P", "-m", "builder.app.workspaces.table.worker"])
        game = (session.catalogue, session.matchup.scenario, session.matchup.armies)
        process.write(pickle.dumps((*game, session.seed, session.sandbox)))
        return process

    def _send(self) -> None:
        if self._next and not self._busy:
            (request, self._answered), self._next, self._busy = self._next, None, True
            self._process = self._process or self._start()
            self._process.write(request)

    def _read(self) -> None:
        if self._process and self._process.canReadLine():
            answer = json.loads(bytes(self._process.readLine().data()))
            answered, self._answered, self._busy = self._answered, None, False
            self._send()
            if answered:
                answered(answer)

    def _died(self) -> None:
        if process := self._process:
            said = bytes(process.readAllStandardError().data()).decode(errors="replace").strip()
            why = said.splitlines()[-1] if said else process.errorString()
            self.stop()
            self.failed.emit(why)
