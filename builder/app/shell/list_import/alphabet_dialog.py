"""Asking which spelling is right, for a file that does not say what alphabet it is in."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDialog, QTreeWidget, QTreeWidgetItem, QWidget

from builder.app.ui.widgets import button, column, default_button, label, row
from builder.formats.code_pages import Spelling

_LONGEST = 60


class AlphabetDialog(QDialog):
    """The same few words of the file in each alphabet that it could be in."""

    def __init__(self, parent: QWidget, what: str, spellings: Sequence[Spelling]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Which spelling is right?")
        self._spellings = spellings
        self.table = QTreeWidget()
        self.table.setAccessibleName("Spellings")
        self.table.setRootIsDecorated(False)
        self.table.setHeaderLabels(["Spelling", "Alphabet"])
        self.table.setColumnWidth(0, 330)
        rows = [QTreeWidgetItem(self.table, [each.words[:_LONGEST], each.alphabet]) for each in spellings]
        self.table.setCurrentItem(rows[0])
        self.table.itemDoubleClicked.connect(self.accept)
        self.use_button = default_button("Use this spelling", self.accept)
        why = f"{what} does not say which alphabet it is in. Pick the line in which its words look right."
        self.setLayout(
            column(
                label(self.windowTitle(), "title"),
                label(why, "muted", wrap=True),
                (self.table, 1),
                row(None, button("Cancel", self.reject), self.use_button),
                margin=20,
            )
        )
        self.resize(640, 480)

    @property
    def code_page(self) -> str:
        return self._spellings[self.table.currentIndex().row()].code_page
