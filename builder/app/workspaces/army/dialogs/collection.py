"""My collection: boxes owned, plus or minus single disks, cards and terrain."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QWidget

from builder.app.shell.workspace import Shell
from builder.app.ui.dialogs import disposing
from builder.app.ui.number_fields import IntegerBox
from builder.app.ui.piece_search import search
from builder.app.ui.session import AppSession
from builder.app.ui.shelf.painter import ShelfItem
from builder.app.ui.shelf.view import Shelf
from builder.app.ui.widgets import (
    DocumentTabs,
    button,
    column,
    default_button,
    label,
    row,
    scrolling_past,
    search_box,
)
from builder.army.collection import Ownable, boxes_owned, owned
from builder.army.house_designs import is_house_design
from builder.model.catalogue import Catalogue
from builder.model.collection import MOST_SINGLES, Collection
from builder.model.components import Disk

_GAINED_OR_LOST = "Click {} for one more than your boxes hold. Click its − or press Del for one that is lost."
_PRINTED = "A house design is in no box. Click one that you have printed, and it counts as yours."


class SinglesPage(QWidget):
    """One kind of component, with how many of each are owned."""

    # With the component, and 1 or -1.
    adjusted = Signal(object, int)

    def __init__(self, session: AppSession, name: str, entries: Iterable[Ownable], hint: str) -> None:
        super().__init__()
        self.name = name
        self._catalogue: Catalogue = session.catalogue
        self._entries = {entry.id: entry for entry in entries}
        self._collection = Collection()
        self.search = search_box(f"Search {name.lower()}")
        self.search.textChanged.connect(self._refresh)
        is_round = all(isinstance(entry, Disk) for entry in self._entries.values())
        self.shelf = Shelf(
            session,
            f"{name} owned",
            self._look,
            picture=104 if is_round else 164,
            round=is_round,
            caption_lines=2,
            text_height=44 if is_round else 47,
        )
        self.shelf.empty_text = "Nothing matches."
        for signal, step in ((self.shelf.chosen, 1), (self.shelf.more, 1), (self.shelf.fewer, -1)):
            signal.connect(partial(self._adjust, step))
        self.setLayout(column(label(hint, "muted", wrap=True), self.search, self.shelf, margin=(0, 8)))

    def show_collection(self, collection: Collection) -> None:
        self._collection = collection
        self._refresh()

    def _refresh(self) -> None:
        found = search(self._entries.values(), self.search.text(), self._catalogue)
        self.shelf.show_keys({entry.id: entry.name for entry in found})

    def _look(self, key: str) -> ShelfItem:
        entry = self._entries[key]
        count, singles = owned(entry, self._catalogue, self._collection), self._collection.singles_of(entry)
        if is_house_design(entry):
            detail = f"House design: {count} printed" if count else "House design"
        else:
            detail = f"{abs(singles)} {'extra' if singles > 0 else 'lost'}" if singles else ""
        return ShelfItem(entry, entry.name, detail, count, faded=not count, removable=count > 0)

    def _adjust(self, step: int, key: str) -> None:
        if self._look(key).count + step >= 0:
            self.adjusted.emit(self._entries[key], step)


class CollectionDialog(QDialog):
    """Edits what the player owns, and whether armies keep within it and use house designs."""

    def __init__(self, session: AppSession, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("My collection")
        self.session, catalogue = session, session.catalogue
        self.collection = session.settings.collection
        self.use = QCheckBox("Keep armies within it")
        # Whoever comes here with nothing entered yet has come to switch it on.
        self.use.setChecked(session.settings.use_collection or session.library.entered_collection is None)
        self.house_designs = QCheckBox("Use house designs")
        self.house_designs.setChecked(session.settings.house_designs)
        # A pack of corrections holds no pieces of its own, so it is nothing to count.
        filled = {catalogue.box_of(entry) for pack in catalogue.packs.values() for entry in pack.entries}
        self.boxes = {pack: IntegerBox() for pack in catalogue.packs if pack in filled}
        self.pages = (
            SinglesPage(session, "Disks", catalogue.disks.values(), _GAINED_OR_LOST.format("a disk")),
            SinglesPage(
                session, "Command cards", catalogue.command_cards.values(), _GAINED_OR_LOST.format("a card")
            ),
            SinglesPage(session, "Deployment cards", catalogue.deployment_cards.values(), _PRINTED),
            SinglesPage(session, "Terrain", catalogue.terrain.values(), _GAINED_OR_LOST.format("a piece")),
        )
        self.tabs = DocumentTabs()
        for page in self.pages:
            self.tabs.addTab(page, page.name)
            page.adjusted.connect(lambda entry, step: self._show(self.collection.with_singles(entry, step)))
        self.forget = button(
            "Forget extra and lost pieces", lambda: self._show(self.collection.without_singles())
        )
        self.save_button = default_button("Save", self._save)
        self.setLayout(row(self._side_panel(), (self.tabs, 1), margin=20, spacing=20))
        self.resize(1040, 640)
        self._show(self.collection)

    def _side_panel(self) -> QWidget:
        catalogue, form = self.session.catalogue, QFormLayout()
        for pack, count in self.boxes.items():
            count.setAccessibleName(catalogue.packs[pack].name)
            count.setRange(0, MOST_SINGLES)
            count.setValue(boxes_owned(pack, catalogue, self.collection))
            count.valueChanged.connect(partial(self._count_boxes, pack))
            form.addRow(label(catalogue.packs[pack].name, wrap=True), count)
        within = "You are then offered only what you own."
        house = "Random and improved armies may then take deployment cards of our own design."
        side = QWidget()
        side.setFixedWidth(250)
        side.setLayout(
            column(
                label("My collection", "title"),
                self.use,
                label(within, "muted", wrap=True),
                label("Boxes", "heading"),
                scrolling_past(200, column(form)),
                self.house_designs,
                label(house, "muted", wrap=True),
                None,
                self.forget,
                row((button("Cancel", self.reject), 1), (self.save_button, 1)),
            )
        )
        return side

    def _show(self, collection: Collection) -> None:
        self.collection = collection
        self.forget.setEnabled(collection.has_singles)
        for page in self.pages:
            page.show_collection(collection)

    def _count_boxes(self, pack: str, count: int) -> None:
        self._show(self.collection.but(boxes=self.collection.boxes | {pack: count}))

    def _save(self) -> None:
        self.session.update_settings(
            collection=self.collection,
            use_collection=self.use.isChecked(),
            house_designs=self.house_designs.isChecked(),
        )
        self.accept()


def show_collection(window: Shell) -> None:
    with disposing(CollectionDialog(window.session, window)) as dialog:
        dialog.exec()
