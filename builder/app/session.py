"""What all workspaces share: the user's library, the active catalogue and its pictures."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from builder.app.ui.pictures import Pictures
from builder.app.ui.theme import apply_theme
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

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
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
        self._follow_theme()
        self.reload_catalogue()
        self.settings_changed.emit()

    def reload_catalogue(self) -> None:
        """Call this after changing the library's packs or rules. Every open workspace follows."""
        catalogue = self.library.catalogue()
        if catalogue is not self.catalogue:
            self.catalogue = catalogue
            self.pictures = Pictures(catalogue)
            self.catalogue_changed.emit()

    def add_recent_file(self, path: Path) -> None:
        """Puts a file first among the recent ones."""
        others = (name for name in self.settings.recent if Path(name) != path)
        self.update_settings(recent=(str(path), *others)[:MOST_RECENT])

    def _follow_theme(self) -> None:
        apply_theme(self.settings.theme)
