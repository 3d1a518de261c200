"""The dialogs about how a typed list or roster was read."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QComboBox, QDialog, QPlainTextEdit, QWidget

from builder.app.dialogs import disposing
from builder.app.widgets import button, column, combo, framed, label, row, scrolling
from builder.formats.draft import LEAVE_OUT, Doubt
from builder.formats.errors import quoted
from builder.formats.names import key_of
from builder.model.catalogue import Catalogue


class DoubtsDialog(QDialog):
    """Nothing is chosen beforehand, so no name is ever settled by accident."""

    def __init__(self, parent: QWidget, doubts: Sequence[Doubt], catalogue: Catalogue) -> None:
        super().__init__(parent)
        self.setWindowTitle("Names in doubt")
        self._catalogue = catalogue
        self.boxes: dict[str, QComboBox] = {}
        rows = []
        for doubt in doubts:
            candidates = [(candidate.name, candidate.key) for candidate in doubt.candidates]
            box = combo(doubt.text, [("Choose…", None), *candidates, ("Leave it out", LEAVE_OUT)])
            box.setFixedWidth(240)
            box.currentIndexChanged.connect(self._chosen)
            self.boxes[doubt.key] = box
            browse = button(
                "Another…", partial(self._browse, doubt), glyph="search", hint="Pick from the whole catalogue"
            )
            why = "could be several things" if doubt.ambiguous else "is not a known disk or card"
            words = column(
                label(quoted(doubt.text), "heading", wrap=True), label(f"Line {doubt.line} {why}", "muted")
            )
            words.setSpacing(0)
            rows.append(framed(row((words, 1), box, browse, margin=10)))
        self.open_button = button("Open the list", self.accept)
        self.open_button.setDefault(True)
        self.setLayout(
            column(
                label("Which did you mean?", "title"),
                (scrolling(column(*rows, None)), 1),
                row(None, button("Cancel", self.reject), self.open_button),
                margin=20,
                spacing=12,
            )
        )
        self.resize(720, min(600, 140 + 72 * len(doubts)))
        self._chosen()

    def choices(self) -> dict[str, str]:
        return {key: box.currentData() for key, box in self.boxes.items()}

    def _browse(self, doubt: Doubt) -> None:
        from builder.app.entry_list import StartDialog

        catalogue = self._catalogue
        zones = (*catalogue.deployment_cards.values(), catalogue.plain_zone)
        entries = [*catalogue.disks.values(), *catalogue.command_cards.values(), *zones]
        with disposing(StartDialog(self, "Which did you mean?", catalogue, entries, name=None)) as dialog:
            if dialog.exec() and (entry := dialog.entries.current):
                box, key = self.boxes[doubt.key], key_of(entry)
                if box.findData(key) < 0:
                    box.insertItem(1, entry.name, key)
                box.setCurrentIndex(box.findData(key))

    def _chosen(self) -> None:
        self.open_button.setEnabled(all(self.choices().values()))


def show_notes(parent: QWidget, notes: Sequence[str]) -> None:
    with disposing(QDialog(parent)) as dialog:
        dialog.setWindowTitle("How the list was read")
        text = QPlainTextEdit("\n".join(notes))
        text.setReadOnly(True)
        dialog.setLayout(column(text, row(None, button("Close", dialog.accept)), margin=20))
        dialog.resize(620, 420)
        dialog.exec()
