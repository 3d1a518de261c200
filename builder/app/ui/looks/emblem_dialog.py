"""Composing a disk's emblem from parts."""

from functools import partial
from typing import Any, get_args

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QDialog, QLabel, QListView, QListWidget, QListWidgetItem, QTabWidget, QWidget

from builder.app.ui.pictures import cached, entry_svg, render
from builder.app.ui.widgets import button, column, default_button, label, row
from builder.art.disk import race_colour
from builder.art.emblems.choosing import emblem_of, usual_emblem
from builder.english.words import capitalised
from builder.model.catalogue import Catalogue
from builder.model.components import Disk
from builder.model.emblem import Banner, Beast, Emblem, Head, Mount, WarEngine, Weapon

_PARTS = {
    "head": Head,
    "weapon": Weapon,
    "mount": Mount,
    "beast": Beast,
    "engine": WarEngine,
    "banner": Banner,
}
_TILE, _LARGE, _SMALL = 72, 232, 35


class EmblemDialog(QDialog):
    """A page of choices for each kind of part, beside the disk as it will look."""

    def __init__(self, parent: QWidget, disk: Disk, catalogue: Catalogue) -> None:
        super().__init__(parent)
        self.setWindowTitle("Compose the emblem")
        self._disk, self._catalogue = disk.without_photos(), catalogue
        self._emblem = emblem_of(disk)
        self.tabs = QTabWidget()
        self.pages = {kind: self._add_page(kind) for kind in _PARTS}
        self._previews = {_LARGE: QLabel(), _SMALL: QLabel()}
        for preview in self._previews.values():
            preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.summary = label(role="muted", wrap=True)
        self.summary.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.summary.setFixedWidth(_LARGE)
        beside = column(None, *self._previews.values(), self.summary, None)
        usual = button("The usual one", partial(self._show_emblem, usual_emblem(disk)))
        buttons = row(usual, None, button("Cancel", self.reject), default_button("Use it", self.accept))
        hint = label(
            "Take a part from any of the pages. Two or three parts are clearest on the table.", "muted"
        )
        body = row((self.tabs, 1), beside, spacing=16)
        self.setLayout(column(label("Compose the emblem", "title"), hint, (body, 1), buttons, margin=20))
        self.resize(1000, 620)
        self._show_emblem(self._emblem)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        page = self.pages["head"]
        page.scrollToItem(page.currentItem(), QListView.ScrollHint.PositionAtCenter)

    def emblem(self) -> Emblem | None:
        """What to keep on the disk, which is nothing if it is the usual one."""
        return None if self._emblem == usual_emblem(self._disk) else self._emblem

    def _add_page(self, kind: str) -> QListWidget:
        page = QListWidget()
        page.setAccessibleName(capitalised(kind))
        page.setViewMode(QListView.ViewMode.IconMode)
        page.setMovement(QListView.Movement.Static)
        page.setResizeMode(QListView.ResizeMode.Adjust)
        page.setIconSize(QSize(_TILE, _TILE))
        for part in _choices(kind):
            item = QListWidgetItem(self._tile(kind, part), capitalised(_words(part or "none")))
            item.setSizeHint(QSize(_TILE + 48, _TILE + 34))
            page.addItem(item)
        page.currentRowChanged.connect(partial(self._choose, kind))
        self.tabs.addTab(page, capitalised(kind))
        return page

    def _tile(self, kind: str, part: Any) -> QIcon:
        bare = self._disk.but(traits=(), emblem=Emblem(**{kind: part}))
        key = f"part|{kind}|{part}|{race_colour(bare.race, self._catalogue)}"
        pixmap = cached(
            key, lambda: entry_svg(bare, self._catalogue, True), _TILE, _TILE, self.devicePixelRatioF()
        )
        icon = QIcon(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)
        return icon

    def _choose(self, kind: str, place: int) -> None:
        if (part := _choices(kind)[place]) != getattr(self._emblem, kind):
            self._show_emblem(self._emblem.but(**{kind: part}))

    def _show_emblem(self, emblem: Emblem) -> None:
        self._emblem = emblem
        for kind, page in self.pages.items():
            page.setCurrentRow(_choices(kind).index(getattr(emblem, kind)))
        disk = self._disk.but(emblem=emblem)
        for size, preview in self._previews.items():
            svg = entry_svg(disk, self._catalogue, size == _SMALL)
            preview.setPixmap(render(svg, size, size, self.devicePixelRatioF()))
        self.summary.setText(capitalised(", ".join(_words(part) for _, part in emblem if part) or "no parts"))


def _choices(kind: str) -> tuple[str | None, ...]:
    return None, *get_args(_PARTS[kind])


def _words(part: str) -> str:
    return part.replace("-", " ")
