"""What the two pages of the logbook dialog share."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from builder.app.ui import dialogs
from builder.app.ui.widgets import tip
from builder.app.workspaces.home.logbook_model import LogbookModel
from builder.formats.errors import Unreadable, cause_of
from builder.library.documents.logbook import ListVersion, RealGame


class LogbookPage(QWidget):
    """A page with a table of the logbook's entries."""

    def __init__(self, model: LogbookModel, name: str, columns: dict[str, bool]) -> None:
        """`columns` has each one's title, and whether it shares the room that the others do not need."""
        super().__init__()
        self.model = model
        self.table = QTreeWidget()
        self.table.setAccessibleName(name)
        self.table.setRootIsDecorated(False)
        self.table.setHeaderLabels(list(columns))
        header, mode = self.table.header(), QHeaderView.ResizeMode
        header.setStretchLastSection(False)
        for place, stretches in enumerate(columns.values()):
            header.setSectionResizeMode(place, mode.Stretch if stretches else mode.ResizeToContents)

    @property
    def row(self) -> int:
        return self.table.currentIndex().row()

    def show_rows(self, rows: Iterable[Sequence[str]]) -> None:
        """A column with nothing in it gives its room to the others."""
        self.table.clear()
        rows = list(rows)
        for cells in rows:
            item = QTreeWidgetItem(self.table, list(cells))
            for place, text in enumerate(cells):
                item.setToolTip(place, tip(text))
        for place in range(1, self.table.columnCount()):
            self.table.setColumnHidden(place, bool(rows) and not any(cells[place] for cells in rows))
        if first := self.table.topLevelItem(0):
            self.table.setCurrentItem(first)

    def save(self, change: Callable[[], None]) -> bool:
        try:
            change()
        except (OSError, Unreadable) as error:
            dialogs.tell(self, "That could not be saved.", cause_of(error))
            return False
        return True

    def remove(self, entry: ListVersion | RealGame, what: str) -> None:
        if dialogs.confirm_loss(self, f"Remove {what}?", "This cannot be undone.", "Remove"):
            self.save(lambda: self.model.remove(entry))
