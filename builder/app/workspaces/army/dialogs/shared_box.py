"""Checking that several armies can be on the table at once, out of one collection, and printing them."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from builder.app.shell.document_chooser import DocumentChoice, DocumentChooser
from builder.app.shell.workspace import Shell
from builder.app.ui.check_list import CheckList
from builder.app.ui.dialogs import disposing
from builder.app.ui.icons import glyph
from builder.app.ui.session import AppSession
from builder.app.ui.theme import colours, styled
from builder.app.ui.widgets import button, column, default_button, label, row
from builder.app.workspaces.army.dialogs.collection import CollectionDialog
from builder.app.workspaces.army.model import ArmyModel
from builder.app.workspaces.army.printouts import SeatedArmy, preview_rosters
from builder.app.workspaces.army.seat import ScenarioSeat
from builder.army.checks import check_army
from builder.army.collection import Shortage, boxes_in_words, shortages
from builder.english.words import counted
from builder.model.army import Army
from builder.packs.pairing import catalogue_for

PICTURE = 52


def _seat_of(choice: DocumentChoice[Army]) -> ScenarioSeat | None:
    model = choice.tab.document_model if choice.tab else None
    return model.seat if isinstance(model, ArmyModel) else None


class SharedBoxDialog(QDialog):
    """Says what is short if the ticked armies are all fielded at once. Those in open tabs start ticked."""

    # With a `SeatedArmy` for each tick.
    print_wanted = Signal(object)

    def __init__(
        self, session: AppSession, chooser: DocumentChooser[Army], parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Check and print armies together")
        self.session, self._chooser = session, chooser
        self._offered: dict[str, DocumentChoice[Army]] = {}
        self.choices = CheckList[str]("Armies")
        self.choices.setSpacing(3)
        self.boxes = label(role="muted", wrap=True)
        self.verdict = label(wrap=True)
        self.missing = QListWidget()
        self.missing.setAccessibleName("Shortages")
        self.missing.setIconSize(QSize(PICTURE, PICTURE))
        self.missing.setWordWrap(True)
        self.missing.setSpacing(3)
        adding = row(
            (button("Add files…", lambda: self._add(chooser.add_files), glyph="open"), 1),
            (button("Paste a list", lambda: self._add(chooser.add_copied), glyph="paste"), 1),
        )
        left = column(label("Armies", "heading"), (self.choices, 1), adding)
        collection = button("My collection…", self._edit_collection, glyph="box")
        self.print_button = default_button(
            "Print their rosters…", lambda: self.print_wanted.emit(self.ticked())
        )
        self.setLayout(
            column(
                label("Can they share the box?", "title"),
                self.boxes,
                (row((left, 2), (column(self.verdict, (self.missing, 99), None), 3), spacing=16), 1),
                row(collection, None, button("Close", self.accept), self.print_button),
                margin=20,
            )
        )
        self.resize(860, 520)
        self.choices.changed.connect(self._check)
        self._tick_too(chooser.tabs())

    def ticked(self) -> list[SeatedArmy]:
        choices = (self._offered[key] for key in self.choices.ticked())
        return [(choice.document, _seat_of(choice)) for choice in choices]

    def _add(self, ask: Callable[[QWidget], list[DocumentChoice[Army]]]) -> None:
        self._tick_too(ask(self))

    def _tick_too(self, more: list[DocumentChoice[Army]]) -> None:
        choices = self._chooser.choices()
        self._offered = {choice.key: choice for choice in choices}
        self.choices.set_items((choice.title, choice.key) for choice in choices)
        self.choices.tick([*self.choices.ticked(), *(choice.key for choice in more)])

    def _edit_collection(self) -> None:
        with disposing(CollectionDialog(self.session, self)) as dialog:
            dialog.exec()
        self._check()

    def _check(self) -> None:
        catalogue, collection, ticked = (
            self.session.catalogue,
            self.session.settings.collection,
            self.ticked(),
        )
        armies = [seat.fielded(army) if seat else army for army, seat in ticked]
        singles = ", with your singles" if collection.has_singles else ""
        self.boxes.setText(f"Out of {boxes_in_words(collection.boxes, catalogue)}{singles}.")
        self.print_button.setEnabled(bool(armies))
        short = shortages(armies, catalogue, collection)
        self.missing.clear()
        for shortage in short:
            self._list_shortage(shortage, armies)
        for army, seat in ticked:
            if faults := (seat.check(army, catalogue, None) if seat else check_army(army, catalogue)).errors:
                mark = QIcon(glyph("error", 22, self.devicePixelRatioF(), colours().error))
                QListWidgetItem(mark, f"{army.name} is not legal yet.\n{faults[0].message}", self.missing)
        self.missing.setVisible(self.missing.count() > 0)
        if not armies:
            text, role = "Tick the armies that will share the table, or add their files.", "muted"
        elif short:
            text, role = f"{counted(sum(each.missing for each in short), 'piece')} short", "warning"
        else:
            text, role = "✓ There is enough of everything", "good"
        styled(self.verdict, role).setText(text)

    def _list_shortage(self, shortage: Shortage, armies: list[Army]) -> None:
        users = [(army, needed) for army, needed in zip(armies, shortage.by_army, strict=True) if needed]
        pictures = self.session.pictures_for(catalogue_for(users[0][0], self.session.catalogue))
        face = pictures.face(shortage.entry, PICTURE, PICTURE, self.devicePixelRatioF())
        shares = " · ".join(f"{needed} in {army.name}" for army, needed in users)
        QListWidgetItem(QIcon(face), f"{shortage.message}\n{shares}", self.missing)


def show_shared_box(window: Shell) -> None:
    def print_rosters(armies: list[SeatedArmy]) -> None:
        preview_rosters(window.current, armies, window.session.settings.collection)

    with disposing(SharedBoxDialog(window.session, DocumentChooser.of(window, Army), window)) as dialog:
        dialog.print_wanted.connect(print_rosters)
        dialog.exec()
