"""What all workspaces share: the user's library, the active catalogue and its pictures."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication, QPixmapCache

from builder.app.ui.pictures import Pictures
from builder.app.ui.theme import apply_theme
from builder.library.documents.folder import DocumentFolder
from builder.library.lab_results import LabResults
from builder.library.user_library import Library
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.settings import MOST_RECENT, Settings


class AppSession(QObject):
    """The library, settings and catalogue of one window, with signals for their changes."""

    catalogue_changed = Signal()
    settings_changed = Signal()
    lab_results_changed = Signal()
    # Carries each old path with its new one.
    files_moved = Signal(object)

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        self.lists_folder = DocumentFolder(library)
        self.lab_results = LabResults(library.folder)
        self.catalogue = library.catalogue()
        self.pictures = Pictures(self.catalogue)
        self._other_pictures = lru_cache(maxsize=16)(Pictures)
        self._follow_theme()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_theme)

    @property
    def settings(self) -> Settings:
        return self.library.settings

    @property
    def collection(self) -> Collection | None:
        """What the user owns, if armies are to keep within it."""
        return self.settings.collection if self.settings.use_collection else None

    def pictures_for(self, catalogue: Catalogue | None) -> Pictures:
        """For a document that carries packs of its own."""
        return self.pictures if catalogue in (None, self.catalogue) else self._other_pictures(catalogue)

    def switch_pack(self, pack_id: str, on: bool) -> None:
        self.library.switch(pack_id, on)
        self.reload_catalogue()
        self.settings_changed.emit()

    def update_settings(self, **changes: Any) -> None:
        self.library.update_settings(**changes)
        self._follow_settings()

    def refresh_settings(self) -> None:
        """Takes up what another copy of the app has saved, such as a new place for the lists folder."""
        before = self.settings
        self.library.refresh_settings()
        if self.settings != before:
            self._follow_settings()

    def _follow_settings(self) -> None:
        self._follow_theme()
        self.reload_catalogue()
        self.settings_changed.emit()

    def reload_catalogue(self) -> None:
        """Call this after changing the library's packs or rules. Every open workspace follows."""
        catalogue = self.library.catalogue()
        if catalogue is not self.catalogue:
            self.catalogue = catalogue
            self.pictures = Pictures(catalogue)
            # Nearly all of it is the old catalogue's faces, which would stay until the cache was full.
            QPixmapCache.clear()
            self.catalogue_changed.emit()

    def add_recent_file(self, path: Path) -> None:
        """Puts a file first among the recent ones. One outside the lists folder stays on the start page."""
        recent = (str(path), *(name for name in self.settings.recent if Path(name) != path))
        self._set_files(recent, (*self.settings.lists_elsewhere, *recent))

    def list_files(self, paths: Iterable[Path]) -> None:
        self._set_files(self.settings.recent, (*self.settings.lists_elsewhere, *map(str, paths)))

    def forget_files(self, paths: Iterable[Path]) -> None:
        """Takes them out of the recent files and, if they are elsewhere, off the start page."""
        unwanted, settings = set(paths), self.settings
        self._set_files(
            (name for name in settings.recent if Path(name) not in unwanted),
            (name for name in settings.lists_elsewhere if Path(name) not in unwanted),
        )

    def follow_moves(self, moves: Mapping[Path, Path]) -> None:
        """Call this after moving or renaming documents' files. The settings and every open tab follow."""
        settings, names = self.settings, {str(old): str(new) for old, new in moves.items()}

        def now(name: str) -> str:
            return names.get(name, name)

        seats = {
            now(army): seat.but(scenario=now(seat.scenario)) for army, seat in settings.army_seats.items()
        }
        self._set_files(map(now, settings.recent), map(now, settings.lists_elsewhere), army_seats=seats)
        self.files_moved.emit(moves)

    def _set_files(self, recent: Iterable[str], listed: Iterable[str], **changes: Any) -> None:
        folder = self.lists_folder
        latest = [name for name in dict.fromkeys(recent) if not folder.is_deleted(Path(name))]
        paths = map(Path, dict.fromkeys(listed))
        elsewhere = [str(path) for path in paths if not (folder.holds(path) or folder.is_deleted(path))]
        self.update_settings(recent=latest[:MOST_RECENT], lists_elsewhere=elsewhere, **changes)

    def _follow_theme(self) -> None:
        apply_theme(self.settings.theme)
