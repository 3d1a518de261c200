"""The selected pack at a glance."""

from PySide6.QtCore import QPoint

from builder.app.ui.shelf.painter import ShelfItem
from builder.app.ui.shelf.view import Shelf
from builder.app.ui.widgets import column, label
from builder.app.workspaces.workshop.model import WorkshopModel
from builder.app.workspaces.workshop.panels.base import WorkshopPanel
from builder.english.components import contents_line
from builder.model.components import Entry, KeywordDefinition, Race
from builder.packs.checks import entry_key

_FOR_A_BOX = (
    "Click whatever differs from your copy, and correct it. For anything of your own, start a new pack."
)
_FOR_A_NEW_PACK = (
    "Add a race, then a hero to lead it and units to follow. Or give an existing race something new."
)


class PackOverview(WorkshopPanel):
    """What the pack holds and what to do next, over the faces of its pieces. Clicking one selects it."""

    def __init__(self, model: WorkshopModel) -> None:
        super().__init__(model)
        self._pieces: dict[str, Entry] = {}
        self._contents, self._advice = label(role="sentence", wrap=True), label(role="muted", wrap=True)
        self.shelf = Shelf(
            model.session, "Pieces", self._item, picture=124, caption_lines=2, text_height=34, enlarged=True
        )
        self.shelf.chosen.connect(self._select)
        self.setLayout(column(self._contents, self._advice, (self.shelf, 1), margin=(10, 4), spacing=4))

    def select_at(self, on_screen: QPoint) -> None:
        if (index := self.shelf.indexAt(self.shelf.viewport().mapFromGlobal(on_screen))).isValid():
            self._select(self.shelf.keys[index.row()])

    def _select(self, key: str) -> None:
        self.model.select(self.model.pack_id, self._pieces[key])

    def _item(self, key: str) -> ShelfItem:
        return ShelfItem(self._pieces[key], self._pieces[key].name)

    def refresh(self) -> None:
        model, entries = self.model, self.model.entries
        self._pieces = {entry_key(e): e for e in entries if not isinstance(e, Race | KeywordDefinition)}
        self._contents.setText(f"It holds {contents_line(model.pack.holding(entries))}.")
        usual = "Click any piece to change it." if self._pieces else _FOR_A_NEW_PACK
        self._advice.setText(_FOR_A_BOX if model.is_box else model.pack.note or usual)
        self.shelf.catalogue = model.catalogue
        self.shelf.show_keys({key: entry.name for key, entry in self._pieces.items()})
