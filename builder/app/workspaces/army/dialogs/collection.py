"""My collection: boxes owned, plus or minus single disks."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QWidget

from builder.app.shell.workspace import Shell
from builder.app.ui.dialogs import disposing
from builder.app.ui.number_fields import IntegerBox
from builder.app.ui.shelf import Shelf
from builder.app.ui.shelf_painter import Look
from builder.app.ui.widgets import button, column, default_button, label, row, scrolling_past, search_box
from builder.app.workspaces.army.panels.filters import search
from builder.army.collection import owned
from builder.english.words import signed
from builder.model.collection import Collection

MOST = 99


class CollectionDialog(QDialog):
    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self.setWindowTitle("My collection")
        self.session = session = window.session
        self.collection = session.settings.collection
        self.use = QCheckBox("Keep armies within it")
        # Whoever comes here with nothing entered yet has come to switch it on.
        self.use.setChecked(session.settings.use_collection or self.collection == Collection())
        form = QFormLayout()
        self.boxes = {pack: IntegerBox() for pack in session.catalogue.packs}
        for pack, count in self.boxes.items():
            count.setAccessibleName(session.catalogue.packs[pack].name)
            count.setRange(0, MOST)
            count.setValue(self.collection.boxes.get(pack, 0))
            count.valueChanged.connect(partial(self._count_boxes, pack))
            form.addRow(label(session.catalogue.packs[pack].name, wrap=True), count)
        self.search = search_box("Search disks")
        self.search.textChanged.connect(self._show)
        self.shelf = Shelf(session, "Disks owned", self._look, picture=104, caption_lines=2, text_height=44)
        self.shelf.empty_text = "No disk matches."
        self.shelf.chosen.connect(partial(self._adjust, 1))
        self.shelf.more.connect(partial(self._adjust, 1))
        self.shelf.fewer.connect(partial(self._adjust, -1))
        self.save_button = default_button("Save", self._save)
        effect = "The catalogue, completion, random armies and the checks then count only what you own."
        singles = (
            "Click a disk for one more than your boxes hold. Click its − or press Del for one that is lost."
        )
        side = QWidget()
        side.setFixedWidth(250)
        side.setLayout(
            column(
                label("My collection", "title"),
                self.use,
                label(effect, "muted", wrap=True),
                label("Boxes", "heading"),
                scrolling_past(200, column(form)),
                label("Single disks", "heading"),
                label(singles, "muted", wrap=True),
                button("Forget single disks", self._forget),
                None,
                row((button("Cancel", self.reject), 1), (self.save_button, 1)),
            )
        )
        self.setLayout(row(side, (column(self.search, self.shelf), 1), margin=20, spacing=20))
        self.resize(1000, 620)
        self._show()

    def _show(self) -> None:
        catalogue = self.session.catalogue
        self.shelf.show_keys(
            {d.id: d.name for d in search(catalogue.disks.values(), self.search.text(), catalogue)}
        )

    def _look(self, key: str) -> Look:
        disk = self.session.catalogue.disks[key]
        count, change = owned(disk, self.session.catalogue, self.collection), self.collection.disks.get(key)
        detail = f"own {count}" + (f" ({signed(change)})" if change else "")
        return Look(disk, disk.name, detail, count, faded=not count, removable=count > 0)

    def _count_boxes(self, pack: str, count: int) -> None:
        self.collection = self.collection.but(boxes=self.collection.boxes | {pack: count})
        self._show()

    def _adjust(self, step: int, key: str) -> None:
        change = self.collection.disks.get(key, 0) + step
        if abs(change) <= MOST and self._look(key).count + step >= 0:
            disks = self.collection.disks | {key: change}
            self.collection = self.collection.but(disks={disk: by for disk, by in disks.items() if by})
            self._show()

    def _forget(self) -> None:
        self.collection = self.collection.but(disks={})
        self._show()

    def _save(self) -> None:
        self.session.update_settings(collection=self.collection, use_collection=self.use.isChecked())
        self.accept()


def show_collection(window: Shell) -> None:
    with disposing(CollectionDialog(window)) as dialog:
        dialog.exec()
