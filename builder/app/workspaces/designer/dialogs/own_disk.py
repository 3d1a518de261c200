"""Making a disk for one scenario: a wagon, a chest, a gate or anything else."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from builder.app.ui.dialogs import disposing
from builder.app.ui.entries.entry_forms import DiskForm
from builder.app.ui.entries.entry_preview import WIDTH, EntryPreview
from builder.app.ui.widgets import button, column, default_button, label, row, scrolling, show_if_any
from builder.app.workspaces.designer.model import DesignerModel
from builder.model.components import Disk
from builder.model.scenario import StartingDisk
from builder.scenarios.editing.own_disks import free_disk_id, with_own_disk
from builder.scenarios.story.starts import disk_starts

_TILE = 44


class _OwnDiskForm(DiskForm):
    """The form of a disk that comes in no box."""

    def _add_copies(self) -> None:
        pass


class OwnDiskDialog(QDialog):
    """The workshop's form for a disk. A new one can start from any of a few ready-made ones."""

    def __init__(self, parent: QWidget, model: DesignerModel, disk: Disk | None) -> None:
        super().__init__(parent)
        self._model = model
        title = "Change the disk" if disk else "Make a disk"
        self.setWindowTitle(title)
        starts = [] if disk else disk_starts(next(iter(model.catalogue.races)))
        self.form, self._preview = _OwnDiskForm(model.catalogue, model.unit), EntryPreview()
        self.form.asks_source = False
        self.form.changed.connect(self._show_preview)
        self._preview.setFixedWidth(WIDTH)
        self._problem = label(role="error-text")
        about = label(
            "It travels in this scenario's file, and can be printed to cut out. No army can recruit it.",
            "muted",
        )
        done = default_button("Done" if disk else "Place it", self.accept)
        self.setLayout(
            column(
                label(title, "title"),
                about,
                row(*map(self._start_button, starts)),
                (row((scrolling(column(self.form, None, margin=(4, 0))), 1), self._preview, spacing=16), 1),
                row(self._problem, None, button("Cancel", self.reject), done),
                margin=20,
            )
        )
        self.resize(940, 620)
        self._start_from(disk or starts[0])

    def _start_button(self, disk: Disk) -> QPushButton:
        made = button(disk.name, partial(self._start_from, disk))
        made.setIcon(QIcon(self._model.pictures.face(disk, _TILE, _TILE, self.devicePixelRatioF())))
        made.setIconSize(QSize(_TILE, _TILE))
        return made

    def _start_from(self, disk: Disk) -> None:
        self.form.show_subject(disk)
        self._show_preview(disk)
        if self.form.name_field:
            self.form.name_field.setFocus()
            self.form.name_field.selectAll()

    def _show_preview(self, disk: Disk) -> None:
        self._problem.hide()
        self._preview.show_entry(disk, self._model.catalogue, self._model.unit)

    def accept(self) -> None:
        if self.form.value.name.strip():
            super().accept()
        else:
            show_if_any(self._problem, "Give the disk a name first.")


def make_disk(parent: QWidget, model: DesignerModel) -> None:
    """The new disk is then in hand, with a name of its own, to be placed."""
    with disposing(OwnDiskDialog(parent, model, None)) as dialog:
        if dialog.exec():
            disk = dialog.form.value
            disk = disk.but(id=free_disk_id(disk.name, model.document, model.catalogue))
            model.edit("new disk", with_own_disk(model.document, disk))
            name = f"the {disk.name.lower().strip().removeprefix('the ')}"[:200]
            model.choose_tool("place", StartingDisk(id="disk", disk=disk.id, x=0, y=0, name=name))


def change_disk(parent: QWidget, model: DesignerModel, disk: Disk) -> None:
    with disposing(OwnDiskDialog(parent, model, disk)) as dialog:
        if dialog.exec():
            model.edit("change of disk", with_own_disk(model.document, dialog.form.value))
