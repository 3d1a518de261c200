"""Checking that several armies can be on the table at once, out of one collection, and printing them."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem

from builder.app.shell.document_workspace import open_documents
from builder.app.shell.opening import read_as
from builder.app.shell.workspace import Shell
from builder.app.ui.check_list import Ticks
from builder.app.ui.dialogs import choose_files, disposing
from builder.app.ui.icons import glyph
from builder.app.ui.theme import colours, styled
from builder.app.ui.widgets import button, column, default_button, label, row
from builder.app.workspaces.army.dialogs.collection import show_collection
from builder.app.workspaces.army.printouts import preview_rosters
from builder.army.checks import check_army
from builder.army.collection import shortages
from builder.english.words import counted, join
from builder.formats.documents import read_document
from builder.model.army import Army


class SharingDialog(QDialog):
    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self.setWindowTitle("Check and print armies together")
        self._window, self.session = window, window.session
        self._armies: list[Army] = []
        self.choices = Ticks[int]("Armies")
        self.choices.setSpacing(3)
        self.boxes = label(role="muted", wrap=True)
        self.verdict = label(wrap=True)
        self.missing = QListWidget()
        self.missing.setAccessibleName("Shortages")
        self.missing.setIconSize(QSize(52, 52))
        self.missing.setWordWrap(True)
        self.missing.setSpacing(3)
        for workspace in open_documents(window, "army"):
            self._offer(workspace.named)
        self.choices.changed.connect(self._check)
        self.session.settings_changed.connect(self._check)
        left = column(
            label("Armies", "heading"), (self.choices, 1), button("Add files…", self._add, glyph="open")
        )
        collection = button("My collection…", partial(show_collection, window), glyph="box")
        self.print_button = default_button("Print their rosters…", self._print)
        self.setLayout(
            column(
                label("Can they share the box?", "title"),
                self.boxes,
                (row((left, 2), (column(self.verdict, (self.missing, 99), None), 3), spacing=16), 1),
                row(collection, None, button("Close", self.accept), self.print_button),
                margin=20,
            )
        )
        self.resize(820, 480)
        self._check()

    def _offer(self, army: Army) -> None:
        self._armies.append(army)
        self.choices.offer((each.name, place) for place, each in enumerate(self._armies))
        self.choices.tick([*self.choices.ticked(), len(self._armies) - 1])

    def _add(self) -> None:
        for path in choose_files(self, "Add armies"):
            if army := read_as(Army, self, path.name, partial(read_document, path, self.session.catalogue)):
                self._offer(army.but(name=army.name or path.name[:200]))
        self._check()

    def _ticked(self) -> list[Army]:
        return [self._armies[place] for place in self.choices.ticked()]

    def _print(self) -> None:
        preview_rosters(self._window.current, self._ticked())

    def _check(self) -> None:
        catalogue, collection = (
            self.session.catalogue,
            self.session.settings.collection,
        )
        packs = catalogue.packs
        boxes = [
            f"{count} × {packs[box].name}"
            for box, count in collection.boxes.items()
            if count and box in packs
        ]
        singles = ", with your single disks" * bool(collection.disks)
        self.boxes.setText(f"Out of {join(boxes) if boxes else 'no boxes'}{singles}.")
        ticked = self._ticked()
        self.print_button.setEnabled(bool(ticked))
        short = shortages(ticked, catalogue, collection)
        self.missing.clear()
        for shortage in short:
            users = (f"{n} in {army.name}" for army, n in zip(ticked, shortage.by_army, strict=True) if n)
            face = self.session.pictures_for(catalogue).face(shortage.entry, 52, 52, self.devicePixelRatioF())
            QListWidgetItem(QIcon(face), f"{shortage.message}\n{' · '.join(users)}", self.missing)
        for army in ticked:
            if faults := check_army(army, catalogue).errors:
                QListWidgetItem(
                    QIcon(glyph("error", 22, self.devicePixelRatioF(), colours().error)),
                    f"{army.name} is not legal yet.\n{faults[0].message}",
                    self.missing,
                )
        self.missing.setVisible(self.missing.count() > 0)
        if not ticked:
            text, role = "Tick the armies that will share the table, or add their files.", "muted"
        elif short:
            text, role = f"{counted(sum(each.missing for each in short), 'piece')} short", "error"
        else:
            text, role = "✓ There is enough of everything", "good"
        styled(self.verdict, role).setText(text)


def show_sharing(window: Shell) -> None:
    with disposing(SharingDialog(window)) as dialog:
        dialog.exec()
