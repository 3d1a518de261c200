"""The list of packs, with the faults of the selected one."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from builder.app.ui.faults_panel import FaultsPanel
from builder.app.ui.widgets import button, column, row
from builder.app.workspaces.workshop.model import WorkshopModel
from builder.app.workspaces.workshop.pack_commands import PackCommands
from builder.app.workspaces.workshop.panels.base import WorkshopPanel
from builder.english.words import counted
from builder.model.catalogue import CORE_BOX
from builder.model.report import Fault

_PACK_ID = Qt.ItemDataRole.UserRole
_WIDTH = 204


class PackListPanel(WorkshopPanel):
    """The packs, each with a tick that switches it on."""

    def __init__(self, model: WorkshopModel, commands: PackCommands) -> None:
        super().__init__(model)
        self._listed: list[str] = []
        self.view = QListWidget()
        self.view.setAccessibleName("Packs")
        self.view.setSpacing(3)
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.currentRowChanged.connect(self._on_row_changed)
        # A click on the pack that is already selected leads back to all its pieces.
        self.view.itemClicked.connect(lambda item: self._on_row_changed(self.view.row(item)))
        self.view.itemChanged.connect(self._on_ticked)
        self.checks = FaultsPanel("No faults", _WIDTH, 200)
        self.checks.followed.connect(self._go_to_fault)
        new = button("New pack", commands.new_pack, glyph="plus")
        add = button("Import", commands.import_packs, glyph="open", hint="Add a pack from a file")
        self.setFixedWidth(_WIDTH)
        self.setLayout(column(row(new, add, spacing=4), (self.view, 1), self.checks, spacing=6))
        model.check_due.connect(self._show_faults)

    def refresh(self) -> None:
        packs = self.model.library.packs
        self.view.blockSignals(True)
        if list(packs) != self._listed:
            self._listed = list(packs)
            self.view.clear()
            for pack_id in packs:
                QListWidgetItem(self.view).setData(_PACK_ID, pack_id)
        for place, pack in enumerate(packs.values()):
            item, is_on = self.view.item(place), pack.id == CORE_BOX or self.model.library.is_on(pack.id)
            item.setText(pack.name or "Unnamed")
            item.setCheckState(Qt.CheckState.Checked if is_on else Qt.CheckState.Unchecked)
        self.view.setCurrentRow(self._listed.index(self.model.pack_id))
        self.view.blockSignals(False)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._show_faults()

    def _show_faults(self) -> None:
        model = self.model
        self.checks.setVisible(not model.is_box and bool(model.pack.entries))
        if not model.is_box:
            waiting = model.unmeasured()
            unchecked = f"{counted(waiting, 'cost')} not checked yet" if waiting else ""
            self.checks.show_faults(*model.check(), unchecked=unchecked)

    def _on_row_changed(self, place: int) -> None:
        if place >= 0:
            self.model.select(self._listed[place])

    def _on_ticked(self, item: QListWidgetItem) -> None:
        self.model.switch_pack(item.data(_PACK_ID), item.checkState() == Qt.CheckState.Checked)

    def _go_to_fault(self, fault: Fault) -> None:
        self.model.select(self.model.pack_id, self.model.find_entry(fault.place.item))
