"""The page of packs."""

from PySide6.QtWidgets import QWidget

from builder.app.ui.forms.entry_list import EntryList
from builder.app.ui.menus import pop_under
from builder.app.ui.widgets import button, column, row
from builder.app.workspaces.workshop.model import WorkshopModel
from builder.app.workspaces.workshop.pack_commands import PackCommands
from builder.app.workspaces.workshop.panels.base import WorkshopPanel
from builder.app.workspaces.workshop.panels.entry_editor import EntryEditor
from builder.app.workspaces.workshop.panels.entry_sidebar import EntrySidebar
from builder.app.workspaces.workshop.panels.pack_header import PackHeader
from builder.app.workspaces.workshop.panels.pack_list import PackListPanel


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
        selected_pack = column(
            self.header, (row(listing, (self.editor, 1), self.sidebar, spacing=4), 1), spacing=6
        )
        self.setLayout(row(self.pack_list, (selected_pack, 1), margin=(10, 8), spacing=10))

    def refresh(self) -> None:
        model = self.model
        if model.pack_id != self._shown_pack:
            self._shown_pack = model.pack_id
            self.entries.search.clear()
        self.entries.show_entries(model.entries, model.catalogue, model.entry_key)
        self.sidebar.setVisible(model.entry is not None)
