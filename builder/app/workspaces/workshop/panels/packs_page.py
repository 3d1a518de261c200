"""The page of packs."""

from pathlib import Path

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtWidgets import QWidget

from builder.app.ui.dialogs import tell
from builder.app.ui.entries.entry_list import EntryList
from builder.app.ui.looks.photo_drops import PhotoDropTarget
from builder.app.ui.menus import pop_under
from builder.app.ui.widgets import button, column, row
from builder.app.workspaces.workshop.model import WorkshopModel
from builder.app.workspaces.workshop.pack_commands import PackCommands
from builder.app.workspaces.workshop.panels.base import WorkshopPanel
from builder.app.workspaces.workshop.panels.entry_editor import EntryEditor
from builder.app.workspaces.workshop.panels.entry_sidebar import EntrySidebar
from builder.app.workspaces.workshop.panels.fair_cost import FairCostPanel
from builder.app.workspaces.workshop.panels.pack_header import PackHeader
from builder.app.workspaces.workshop.panels.pack_list import PackListPanel
from builder.app.workspaces.workshop.panels.pack_overview import PackOverview
from builder.model.components import Disk


class PacksPage(WorkshopPanel):
    """From left to right: the packs, the selected one's entries, and an entry's form and picture."""

    def __init__(self, model: WorkshopModel, commands: PackCommands) -> None:
        super().__init__(model)
        self._shown_pack = model.pack_id
        self.pack_list, self.header = PackListPanel(model, commands), PackHeader(model, commands)
        self.entries = EntryList("Search this pack")
        self.entries.picked.connect(lambda entry: model.select(model.pack_id, entry))
        self._add = button("Add…", lambda: pop_under(self._add, commands.add_menu()), role="primary")
        commands.pack_added.connect(self._add.setFocus)
        listing = QWidget()
        listing.setFixedWidth(226)
        listing.setLayout(column(self._add, self.entries, spacing=6))
        self.editor, self.sidebar = EntryEditor(model, self.entries.view), EntrySidebar(model, commands)
        self.fair_cost = FairCostPanel(model)
        self.overview = PackOverview(model)
        middle = column((self.overview, 1), (self.editor, 1), self.fair_cost, spacing=4)
        selected_pack = column(
            self.header, (row(listing, (middle, 1), self.sidebar, spacing=4), 1), spacing=6
        )
        self.setLayout(row(self.pack_list, (selected_pack, 1), margin=(10, 8), spacing=10))
        PhotoDropTarget(self, self._take_photo)

    def _take_photo(self, path: Path, at: QPoint) -> None:
        """The picture is for the entry that it was dropped on, or else for the selected one."""
        rows = self.entries.view.viewport()
        spot = at - rows.mapTo(self, QPointF()).toPoint()
        if rows.rect().contains(spot) and (index := self.entries.view.indexAt(spot)).isValid():
            self.entries.view.setCurrentIndex(index)
        elif self.overview.isVisible():
            self.overview.select_at(self.mapToGlobal(at))
        if self.model.entry and self.editor.form:
            self.editor.form.photos.take(path)
        else:
            tell(
                self,
                "Choose what the picture is of first.",
                "Drop it on a disk, card or terrain in the list.",
            )

    def refresh(self) -> None:
        model = self.model
        if model.pack_id != self._shown_pack:
            self._shown_pack = model.pack_id
            self.entries.search.clear()
        self.entries.show_entries(model.entries, model.catalogue, model.entry_key)
        self.overview.setVisible(model.entry is None)
        self.editor.setVisible(model.entry is not None)
        self.sidebar.setVisible(model.entry is not None)
        self.fair_cost.setVisible(isinstance(model.entry, Disk))
