"""One list's versions and real games, while they are on show. It knows no widget."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from builder.app.ui.session import AppSession
from builder.app.workspaces.home.differences import list_differences
from builder.library.documents.logbook import (
    ListVersion,
    Logbook,
    RealGame,
    change_logbook,
    read_logbook,
    record_in_words,
)
from builder.model.army import Army


class LogbookModel(QObject):
    """The logbook of `army`, whose file is `path`.

    A change is saved at once, or raises `OSError` or `Unreadable`.
    """

    changed = Signal()

    def __init__(self, session: AppSession, path: Path, army: Army) -> None:
        super().__init__()
        self._session, self._path, self.army = session, path, army
        self.logbook = read_logbook(session.lists_folder.logbook_of(path))

    @property
    def current_version(self) -> ListVersion | None:
        return self.logbook.version_of(self.army)

    def differences(self, version: ListVersion, other: ListVersion | None) -> list[str]:
        """From a version to another, or with none, to the list as it is now."""
        return list_differences(version.army, other.army if other else self.army, self._session.catalogue)

    def results_of(self, version: ListVersion) -> str:
        record = record_in_words(game for game in self.logbook.games if game.version == version.name)
        lab_result = self._session.lab_results.last_for(version.army)
        return " · ".join(filter(None, (record, f"lab {lab_result.win_rate:.0%}" if lab_result else "")))

    def keep_version(self, name: str) -> None:
        self._change(lambda logbook: logbook.with_version(name, self.army, date.today()))

    def keep_before_going_back(self, version: ListVersion) -> None:
        """The list as it is now is kept too, unless it already is."""
        if self.current_version is None:
            self.keep_version(f"Before going back to {version.name}")

    def add_game(self, game: RealGame) -> None:
        self._change(lambda logbook: logbook.but(games=(*logbook.games, game)))

    def remove(self, unwanted: ListVersion | RealGame) -> None:
        self._change(lambda logbook: logbook.without(unwanted))

    def _change(self, change: Callable[[Logbook], Logbook]) -> None:
        self.logbook = change_logbook(self._session.lists_folder, self._path, change)
        self.changed.emit()
