"""A searchable list of entries with their faces, and the dialog that starts a new one."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QDialog, QLineEdit, QListView, QWidget

from builder.app.ui.icons import glyph
from builder.app.ui.pictures import cached, draw_centred, entry_svg
from builder.app.ui.shelf.painter import Index
from builder.app.ui.widgets import button, column, default_button, label, row, search_box
from builder.english.components import KIND_NAMES
from builder.english.nouns import race_name
from builder.english.words import capitalised
from builder.formats.lists.names import fold
from builder.model.catalogue import Catalogue, standing
from builder.model.components import Disk, Entry, KeywordDefinition, Race
from builder.packs.checks import entry_key

FACE = 38
_ROOT = QModelIndex()


def kind_name(entry: Entry) -> str:
    if isinstance(entry, Disk):
        return "hero" if entry.is_hero else "unit"
    return KIND_NAMES[type(entry)]


class _EntryListModel(QAbstractListModel):
    """The list's rows. Only the faces that come into view are drawn."""

    catalogue: Catalogue

    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self.view = view
        self.entries: list[Entry] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        entry = self.entries[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            mark = {"corrected": "Corrected", "added": "Added"}.get(standing(entry))
            if entry.is_checked:
                mark = "Checked"
            race = race_name(entry.race, self.catalogue) if isinstance(entry, Disk) else ""
            detail = " · ".join(filter(None, (capitalised(kind_name(entry)), mark or race)))
            return f"{entry.name or 'Unnamed'}\n{detail}"
        return self._icon(entry) if role == Qt.ItemDataRole.DecorationRole else None

    def _icon(self, entry: Entry) -> QIcon:
        ratio, catalogue = self.view.devicePixelRatioF(), self.catalogue
        square = QPixmap(QSize(FACE, FACE) * ratio)
        square.setDevicePixelRatio(ratio)
        square.fill(Qt.GlobalColor.transparent)
        with QPainter(square) as painter:
            if isinstance(entry, Race):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(entry.colour))
                painter.drawRoundedRect(6, 6, FACE - 12, FACE - 12, 7, 7)
            elif isinstance(entry, KeywordDefinition):
                draw_centred(painter, QPointF(FACE / 2, FACE / 2), glyph("book", FACE - 12, ratio))
            else:
                key = f"entry|{hash((entry, catalogue.races.get(getattr(entry, 'race', ''))))}"
                face = cached(key, lambda: entry_svg(entry, catalogue, simple=True), FACE, FACE, ratio)
                draw_centred(painter, QPointF(FACE / 2, FACE / 2), face)
        icon = QIcon(square)
        icon.addPixmap(square, QIcon.Mode.Selected)
        return icon


class EntryList(QWidget):
    """A searchable list of entries. `picked` gives the one that the user goes to."""

    picked = Signal(object)

    def __init__(self, prompt: str) -> None:
        super().__init__()
        self._all: Sequence[Entry] = ()
        self._keys: list[str] = []
        self._showing = False
        self.search = search_box(prompt)
        self.view = QListView()
        self.model = _EntryListModel(self.view)
        self.view.setModel(self.model)
        self.view.setAccessibleName("Entries")
        self.view.setUniformItemSizes(True)
        self.view.setIconSize(QSize(FACE, FACE))
        self.view.setSpacing(1)
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.selectionModel().currentChanged.connect(self._moved)
        self.search.textChanged.connect(self._searched)
        self.nothing = label("Nothing here matches.", "muted")
        self.setLayout(column(self.search, self.nothing, self.view, spacing=6))

    @property
    def current(self) -> Entry | None:
        index = self.view.currentIndex()
        return self.model.entries[index.row()] if index.isValid() else None

    def show_entries(self, entries: Sequence[Entry], catalogue: Catalogue, current: str = "") -> None:
        """`current` is the key of the one to be on, which the search never hides."""
        same_races = bool(self._all) and self.model.catalogue.races == catalogue.races
        self._all, self.model.catalogue, self._showing = entries, catalogue, True
        shown = list(entries)
        if words := fold(self.search.text()).split():
            shown = [e for e in shown if entry_key(e) == current or self._matches(e, words)]
        keys = list(map(entry_key, shown))
        if keys == self._keys:
            before, self.model.entries = self.model.entries, shown
            changed = [place for place, entry in enumerate(shown) if entry is not before[place]]
            if same_races and len(changed) == 1:
                self.view.update(self.model.index(changed[0]))
            else:
                self.view.viewport().update()
        else:
            self.model.beginResetModel()
            self.model.entries, self._keys = shown, keys
            self.model.endResetModel()
        self.view.setCurrentIndex(self.model.index(keys.index(current)) if current in keys else _ROOT)
        self.nothing.setVisible(bool(entries and not shown))
        self._showing = False

    def _matches(self, entry: Entry, words: list[str]) -> bool:
        race = race_name(entry.race, self.model.catalogue) if isinstance(entry, Disk) else ""
        text = fold(" ".join((entry.name, *entry.aliases, kind_name(entry), race, standing(entry))))
        return all(word in text for word in words)

    def _searched(self, text: str) -> None:
        held = entry_key(self.current) if self.current and not text else ""
        self.show_entries(self._all, self.model.catalogue, held)
        if text and self.model.entries:
            self.view.setCurrentIndex(self.model.index(0))

    def _moved(self) -> None:
        if not self._showing and self.current:
            self.picked.emit(self.current)


class NewEntryDialog(QDialog):
    """A dialog for a name, and perhaps an entry to copy. If `name` is None, it asks only for an entry."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        catalogue: Catalogue,
        entries: Sequence[Entry] = (),
        *,
        name: str | None = "",
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._needs_name = name is not None
        self.name = QLineEdit(name or "")
        self.name.setAccessibleName("Name")
        self.name.setPlaceholderText("Its name")
        self.name.setMaxLength(200)
        self.name.selectAll()
        self.entries = EntryList("Search the catalogue")
        self.entries.show_entries(entries, catalogue)
        self.go = default_button("Create" if self._needs_name else "Choose", self.accept)
        hint = label("It starts from nothing, or as a copy of one that you pick here.", "muted", wrap=True)
        buttons = row(None, button("Cancel", self.reject), self.go)
        self.setLayout(column(label(title, "title"), self.name, hint, (self.entries, 1), buttons, margin=20))
        self.name.setVisible(self._needs_name)
        hint.setVisible(self._needs_name and bool(entries))
        self.entries.setVisible(bool(entries))
        self.resize(440, 560 if entries else 100)
        self.name.textChanged.connect(self._filled)
        self.entries.picked.connect(self._filled)
        self.entries.search.textChanged.connect(self._filled)
        self.entries.view.doubleClicked.connect(self.go.click)
        self._filled()

    def _filled(self) -> None:
        self.go.setEnabled(bool(self.name.text().strip() if self._needs_name else self.entries.current))
